"""Holds every claim of the built-in profiles against the consumer itself."""

from functools import cache
from math import inf

import pytest
from consumers import load_in
from robots import arm, check, mesh_arm
from rule_pages import only_read
from scenarios import write_scenarios

import kinelint
from kinelint.core.errors import SettingsError
from kinelint.validation.conditions import CONDITIONS
from kinelint.validation.profiles import built_in_profiles, load_profile

RUN = ("ros", "gazebo", "mujoco", "pybullet", "drake", "webots", "isaac")
# urdf2webots stops at this too, at whichever attribute it happens to read first.
UNPREDICTED = {"webots": {"no_ixy"}}
# sdformat opens no mesh, so test_gazebo_server.py confirms these.
BY_THE_SERVER = {"gazebo": {"missing_mesh", "obj_without_normals"}}


def free(loaded):
    return loaded["joints"]["elbow"]["range"] is None


def says(text):
    return lambda loaded: text in loaded["said"]


def mass_is(mass):
    return lambda loaded: loaded["links"]["fore"]["mass"] == pytest.approx(mass)


def loses(text):
    return lambda loaded: text not in loaded["proto"]


def has_no_shapes(loaded):
    return loaded["links"].get("fore", {}).get("shapes", 0) == 0


def uncoupled(loaded):
    return not loaded["couplings"]


NOT_PARSED = says("Could not parse")
WATER_SPHERE = 0.4 * (3 / (4000 * 3.141592653589793)) ** (2 / 3)
# For what a consumer drops or changes: the scenario, and what must be true of the robot that it loads.
EFFECTS = {
    "ros": {
        "two_parents": ("two_parents", lambda loaded: not loaded["said"].strip()),
        "bad_link_number": ("comma_in_mass", NOT_PARSED),
        "incomplete_inertial": ("no_ixy", NOT_PARSED),
        "unknown_shape": ("unknown_shape", NOT_PARSED),
        "capsule": ("capsule", NOT_PARSED),
    },
    "gazebo": {
        "massless_body": ("bare_link_with_moving_child", lambda loaded: set(loaded["links"]) == {"base", "upper"}),
        "bad_link_number": ("comma_in_mass", has_no_shapes),
        "incomplete_inertial": ("no_ixy", has_no_shapes),
        "unknown_shape": ("unknown_shape", has_no_shapes),
        "capsule": ("capsule", has_no_shapes),
        "swapped_limits": ("swapped", lambda loaded: loaded["joints"]["elbow"]["range"] == [-1, 1]),
        "size_not_positive": ("zero_size", says("Using default value of 1, 1, 1")),
    },
    "mujoco": {
        "no_limits": ("no_limit", free),
        "one_sided_limits": ("no_lower", free),
        "swapped_limits": ("swapped", free),
        "equal_limits": ("equal", free),
        "unknown_mimic": ("mimic_unknown", uncoupled),
        "mujoco_visual_only": ("no_collision", has_no_shapes),
        "several_objects": ("two_objects", lambda loaded: loaded["mesh_faces"] == [12]),
        "shapes_without_inertial": ("no_inertial", mass_is(0.04 * 0.04 * 0.4 * 1000)),
        "hulls_overlap": ("ring_around_base", lambda loaded: loaded["contacts_when_moved"] > 0),
        "blocked_by_welded_base": ("no_gap_at_base", lambda loaded: loaded["contacts_when_moved"] > 0),
        "mujoco_package_path": ("package", lambda loaded: "rod.stl" in loaded["refused"]),
    },
    "isaac": {
        "missing_mesh": ("missing_mesh", has_no_shapes),
        "capsule": ("capsule", has_no_shapes),
        "unknown_shape": ("unknown_shape", has_no_shapes),
        "gltf_mesh": ("visual_glb", says("Unsupported mesh format")),
        "floating_joint": ("floating", lambda loaded: "elbow" not in loaded["joints"]),
        "special_characters": ("odd_name", lambda loaded: any(name.startswith("tn__") for name in loaded["joints"])),
        "no_limits": ("no_limit", lambda loaded: loaded["joints"]["elbow"]["range"] == [0, 0]),
        "shapes_without_inertial": ("no_inertial", lambda loaded: loaded["links"]["fore"]["mass"] is None),
        "concave_mesh": ("concave", lambda loaded: loaded["links"]["fore"]["hulls"] == 1),
    },
    "pybullet": {
        "mimic": ("mimic", uncoupled),
        "swapped_limits": ("swapped", free),
        "ascii_stl": ("ascii_stl", says("cannot extract mesh")),
        "no_inertial": ("bare_frame", lambda loaded: loaded["links"]["tip"]["mass"] == 1),
        "root_of_zero_mass": ("massless_root", lambda loaded: not loaded["base_falls"]),
        "floating_joint": ("floating", says("creating a fixed joint")),
        "decimal_comma": ("comma_in_mass", mass_is(1)),
        "tensor_unlike_collisions": ("large_tensor", lambda loaded: loaded["links"]["fore"]["moments"][2] < 0.014),
    },
    "drake": {
        "no_transmission": ("transmission", lambda loaded: loaded["actuated"] == ["elbow"]),
        "joint_friction": ("friction", says("friction")),
        "safety_controller": ("safety", says("will be ignored")),
        "floating_joint": ("floating", lambda loaded: "elbow" not in loaded["joints"]),
        "no_limits": ("no_limit", lambda loaded: loaded["joints"]["elbow"]["range"] == [-inf, inf]),
        "one_sided_limits": ("no_lower", lambda loaded: loaded["joints"]["elbow"]["range"] == [-inf, 1]),
        "impossible_inertial": (
            "triangle",
            lambda it: it["links"]["fore"]["moments"][2] == pytest.approx(WATER_SPHERE),
        ),
        "decimal_comma": ("comma_in_mass", mass_is(1)),
    },
    "webots": {
        "floating_joint": ("floating", loses('"fore"')),
        "planar_joint": ("planar", loses('"fore"')),
        "unknown_link": ("unknown_parent", loses('"fore"')),
        "several_roots": ("two_roots", loses("stray")),
        "empty_link": ("bare_link", loses('"elbow"')),
        "degenerate_diagonal": ("identity_tensor", lambda loaded: loaded["proto"].count("inertiaMatrix") == 2),
        "equal_limits": ("equal", lambda loaded: loaded["proto"].count("maxPosition") == 1),
        "mimic": (
            "mimic",
            lambda loaded: loaded["proto"].count("RotationalMotor") == 2 and "::" not in loaded["proto"],
        ),
        "unknown_shape": ("unknown_shape", lambda loaded: loaded["proto"].count("boundingObject") == 2),
        "capsule": ("capsule", lambda loaded: loaded["proto"].count("boundingObject") == 2),
        "tiny_mass": ("tiny_mass", lambda loaded: "mass 0.000000" in loaded["proto"]),
        "zero_effort": ("zero_effort", lambda loaded: "maxTorque 10000" in loaded["proto"]),
        "range_excludes_zero": ("excludes_zero", lambda loaded: "position 0.75" in loaded["proto"]),
    },
}
UNRUN = {
    "root_with_inertial": "sound",
    "floating_joint": "floating",
    "planar_joint": "planar",
    "concave_mesh": "concave",
    "gltf_mesh": "visual_glb",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_scenarios(tmp_path_factory.mktemp("scenarios"))


@pytest.fixture(scope="module")
def predicted(files):
    models = {name: kinelint.load(file)[0] for name, file in files.items()}

    @cache
    def conditions(profile, scenario, effects=("drops", "changes")):
        report = check(models[scenario], profile=profile, select=tuple(f"target.{each}" for each in effects))
        return {each.evidence["condition"] for each in report.findings if each.verdict == "fail"}

    return conditions


@pytest.fixture(scope="module", params=RUN)
def consumer(request, files):
    try:
        return request.param, dict(zip(files, load_in(request.param, list(files.values())), strict=True))
    except ModuleNotFoundError as missing:
        pytest.skip(f"{missing}; `python3 scripts/dev.py peers` installs it")


def test_a_profile_says_that_its_consumer_refuses_exactly_when_it_does(consumer, predicted):
    name, loaded = consumer
    scenarios = set(loaded) - UNPREDICTED.get(name, set()) - {"package"}
    later = BY_THE_SERVER.get(name, set())
    ours = {each: predicted(name, each, ("refuses",)) - later for each in scenarios}
    assert {each for each in scenarios if ours[each]} == {each for each in scenarios if loaded[each]["refused"]}
    assert set().union(*ours.values()) == set(load_profile(name).effects["refuses"]) - later


def test_what_a_consumer_drops_and_changes(consumer, predicted):
    name, loaded = consumer
    effects = load_profile(name).effects
    assert {*effects.get("drops", ()), *effects.get("changes", ())} == {*EFFECTS[name], *only_read(name)}
    for condition, (scenario, holds) in EFFECTS[name].items():
        assert condition in predicted(name, scenario)
        assert holds(loaded[scenario]), condition
    assert predicted(name, "sound") <= {"root_with_inertial", "no_transmission"}


@pytest.mark.parametrize("profile", built_in_profiles())
def test_the_claims_that_were_only_read_are_at_least_made(profile, predicted):
    for condition in only_read(profile):
        assert condition in predicted(profile, UNRUN[condition])
    assert profile in RUN or only_read(profile)


def test_every_condition_is_used_and_documented():
    used = {name for each in built_in_profiles() for names in load_profile(each).effects.values() for name in names}
    assert used == set(CONDITIONS)
    assert all(each.test.__doc__ for each in CONDITIONS.values())


def test_target_rules_run_only_under_a_profile_and_wait_for_a_sound_tree():
    robot = mesh_arm()
    assert not any(rule.startswith("target.") for rule in check(robot).rules)
    assert check(robot, profile="mujoco").rules["target.refuses"] == "pass"
    robot.add("stray")
    assert check(robot, profile="mujoco").rules["target.refuses"] == "unknown"


def test_a_welded_base_is_reported_unless_the_pair_is_excluded_or_the_base_is_free():
    def found(**changes):
        robot = mesh_arm()
        robot.update(changes)
        return [each.evidence["condition"] for each in check(robot, profile="mujoco", select="target.changes").findings]

    assert found() == ["blocked_by_welded_base"]
    assert found(disabled_collisions=[["base", "upper"]]) == found(base="free") == []


@pytest.mark.parametrize(("normals", "verdict"), [("", "fail"), ("vn 0 0 1\n", "pass")])
def test_gazebo_needs_normals_in_a_collision_obj(tmp_path, normals, verdict):
    file = kinelint.export(mesh_arm(), tmp_path / "arm.urdf", mesh_format="obj").files[0]
    (mesh,) = tmp_path.rglob("*.obj")
    mesh.write_text(f"v 0 0 0\nv 1 0 0\nv 0 1 0\n{normals}f 1 2 3\n")
    assert check(kinelint.load(file)[0], profile="gazebo").rules["target.refuses"] == verdict


def test_users_can_write_a_profile(tmp_path):
    file, robot = tmp_path / "ours.yaml", arm()
    robot.joint("fore")["dynamics"] = {"friction": 0.1}
    file.write_text("consumer: Our simulator\nrefuses: {joint_friction: will not start}\n")
    (finding,) = check(robot, profile=str(file)).errors
    assert finding.message.startswith("joint `fore_joint`: it has friction, so Our simulator will not start. Fix:")
    file.write_text("consumer: Ours\nrefuses:\n  joint_fiction: no\n")
    with pytest.raises(SettingsError, match=r"ours.yaml:3.*Did you mean `joint_friction`"):
        check(robot, profile=str(file))
