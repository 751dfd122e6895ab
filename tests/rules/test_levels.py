"""What is a warning, and what is only a note. Each pair differs in the one thing that decides it."""

import numpy as np
import pytest
import trimesh
from robots import Robot, arm, box, check, cylinder, mesh_arm, shape, sphere, verdict

import kinelint
from kinelint.core.settings import Waiver
from kinelint.model.pose import pose_from_xyz_rpy


def level(robot, rule, **settings):
    report = check(robot, select=rule, **settings)
    (found,) = (each for each in report.findings + report.notes if each.verdict == "fail")
    return found.severity, found.cases[0].cause


def test_a_note_blocks_nothing_and_is_listed_apart():
    robot = arm()
    robot.joint("fore")["limits"]["lower"] = 0.2
    report = check(robot, strict=True)
    assert (report.findings, report.rules["joint.limits"]) == ([], "pass")
    assert [each["cause"] for each in report.to_json()["notes"]] == ["excludes_zero"]
    assert check(robot, waivers=[Waiver("joint.limits", "fore_joint", "Known.")]).findings == []
    for severity in ({"joint.limits": "error"}, {"joint.limits:excludes_zero": "error"}):
        assert not check(robot, severity=severity).ok
    assert check(robot, severity={"joint.limits:degrees": "error"}).ok
    robot |= {"configurations": {"ready": {"fore_joint": 0.5}}, "home": "ready"}
    assert check(robot).notes == []


def test_a_rule_can_be_lowered_to_a_note():
    robot = arm()
    robot.joint("fore")["axis"] = [0.0, 0.0, 0.0]
    report = check(robot, severity={"joint.axis": "note"}, select="joint.axis")
    assert (report.findings, len(report.notes)) == ([], 1)


def slider(free, joints_away):
    """A cube that slides towards a wall, which it meets after that fraction of its range of 1 m."""
    robot, parent = Robot().add("wall", box(0.1, 0.1, 0.1, xyz=(0.1 + free, 0, 0)), 1.0), "wall"
    for number in range(1, joints_away):
        robot.add(
            f"stage{number}", sphere(0.01, xyz=(0, number, 0)), 1.0, parent=parent, joint="revolute", limits=(0, 1e-6)
        )
        parent = f"stage{number}"
    return robot.add("cube", box(0.1, 0.1, 0.1), 1.0, parent=parent, joint="prismatic", axis=(1, 0, 0), limits=(0, 1))


@pytest.mark.parametrize(
    ("free", "joints_away", "expected"),
    [
        (0.04, 2, ("warning", "jammed")),
        (0.04, 3, ("note", "jammed")),
        (0.06, 3, ("note", "contact")),
        (0.04, 4, ("note", "contact")),
        (0.48, 2, ("note", "obstructed")),
        (0.52, 2, ("note", "contact")),
    ],
)
def test_sweeps(free, joints_away, expected):
    assert level(slider(free, joints_away), "geometry.joint_sweep") == expected


def test_an_obstructed_joint_is_a_warning_only_in_mjcf():
    robot = slider(0.48, 2)
    robot.update(configurations={"ready": {"cube_joint": 0.0}}, home="ready")
    assert level(robot, "geometry.joint_sweep") == ("note", "obstructed")
    robot.format = "mjcf"
    assert level(robot, "geometry.joint_sweep") == ("warning", "obstructed")


def with_inertial(link="fore", **values):
    robot = arm()
    robot.inertial(link).update(values)
    return robot


@pytest.mark.parametrize(
    ("inertia", "expected"),
    [  # the rod's moments add up to 0.0272
        ([0.1, 0, 0, 0.1, 0, 0.1], ("note", "placeholder")),  # 11 times
        ([0.2, 0, 0, 0.2, 0, 0.2], ("warning", "placeholder")),  # 22 times
        ([0.07, 0, 0, 0.07, 0, 0.075], ("note", "large")),  # 7.9 times
        ([0.07, 0, 0, 0.07, 0, 0.08], ("warning", "large")),  # 8.1 times
        ([0.22, 0.01, 0, 0.22, 0, 0.23], ("note", "large")),  # 24.6 times
        ([0.22, 0.01, 0, 0.23, 0, 0.24], ("warning", "large")),  # 25.4 times
        ([0.1, 1e-5, 0, 0.1, 0, 0.1], ("note", "large")),
        ([0.1, 1e-5, 0, 0.11, 0, 0.1], ("warning", "large")),
    ],
)
def test_inertias_that_are_too_large(inertia, expected):
    assert level(with_inertial(inertia=inertia), "inertia.matches_geometry") == expected


@pytest.mark.parametrize(("mass", "expected"), [(1e-4, "note"), (5e-3, "note"), (7e-3, "warning")])
def test_a_token_mass_may_have_no_inertia(mass, expected):
    assert level(with_inertial(mass=mass, inertia=[0.0] * 6), "inertia.physical") == (expected, "zero")


@pytest.mark.parametrize(("side", "expected"), [(0.005, "note"), (0.02, "warning")])
def test_a_centre_of_mass_that_is_slightly_outside(side, expected):
    """The arm is 0.5 m from its base to its last joint, so an error of 7.5 mm is slight."""
    robot = arm().add("tip", box(side * 1.2, side * 1.2, side * 1.2), 0.01, parent="fore", joint="revolute")
    for role in ("visual", "collision"):  # no marker
        next(iter(robot["links"]["tip"][role].values()))["geometry"]["size"][2] *= 2
    robot.inertial("tip")["pose"] = pose_from_xyz_rpy([side * 1.4, 0, 0])
    assert level(robot, "inertia.centre_of_mass") == (expected, "outside")


@pytest.mark.parametrize(("name", "expected"), [("wrist_ft", "note"), ("wrist_lift", "warning")])
def test_a_joint_that_is_locked_for_a_force_sensor(name, expected):
    robot = arm().add(name, box(0.04, 0.04, 0.04), 0.1, parent="fore", joint="revolute", limits=(0, 0), effort=0)
    assert [level(robot, rule)[0] for rule in ("joint.limits", "joint.actuation")] == [expected] * 2


def sunk(depth=0.03, **joint):
    """The third cube is that deep in the first."""
    cube, hinge = box(0.1, 0.1, 0.1), {"joint": "revolute", "axis": (0, 0, 1), "limits": (0.0, 0.01)}
    robot = Robot().add("a", cube, 1.0).add("b", cube, 1.0, parent="a", xyz=(0, 0, 0.25), **hinge)
    return robot.add("c", cube, 1.0, parent="b", xyz=(0, 0, -0.15 - depth), **(hinge | joint))


def coarse():
    robot = sunk()
    robot.visual("c")["geometry"]["size"] = [0.1, 0.1, 0.03]
    return robot


def at_home():
    return sunk(joint="prismatic", limits=(0, 0.04)) | {"configurations": {"h": {"c_joint": 0.0}}, "home": "h"}


@pytest.mark.parametrize(
    ("robot", "severity"),
    [
        (sunk(0.0056), "warning"),  # 3% of the diagonal is 5.2 mm
        (sunk(0.0048), "note"),
        (sunk(joint="continuous"), "note"),
        (sunk(mimic={"joint": "b_joint"}), "note"),
        (sunk(joint="prismatic", limits=(0, 0.04)), "note"),
        (sunk(joint="prismatic", limits=(0, 0.02)), "warning"),
        (at_home(), "warning"),
        (coarse(), "note"),
    ],
)
def test_overlaps(robot, severity):
    assert level(robot, "geometry.self_collision")[0] == severity


def test_mujoco_makes_every_contact_and_takes_any_name():
    robot = sunk(0.0048).add("my link", parent="a")
    robot.joint("my link")["name"] = "mount"
    assert level(robot, "structure.names")[0] == "warning"
    assert level(robot, "geometry.self_collision", profile="mujoco")[0] == "warning"
    robot.format = "mjcf"
    assert level(robot, "geometry.self_collision")[0] == "warning"
    assert verdict(robot, "structure.names") == "pass"


@pytest.mark.parametrize(("bare", "severity"), [(["fore"], "warning"), (["base"], "note"), (["fore", "upper"], "note")])
def test_missing_collisions(bare, severity):
    robot = arm()
    for link in bare:
        robot["links"][link]["collision"] = {}
    assert level(robot, "geometry.has_collision")[0] == severity


@pytest.mark.parametrize(
    ("collision", "severity"),
    [
        (sphere(0.001, xyz=(0, 0, 0.2)), "note"),
        (sphere(0.02, xyz=(0, 0, 0.2)), "warning"),
        (box(0.04, 0.04, 0.4), "warning"),
    ],
)
def test_collisions_unlike_their_visuals(collision, severity):
    robot = arm()
    robot["links"]["fore"]["collision"]["collision"] = collision
    assert level(robot, "geometry.collision_matches_visual")[0] == severity


@pytest.mark.parametrize(("massless", "severity"), [(["fore"], "warning"), (["upper", "fore"], "note")])
def test_missing_masses(massless, severity):
    robot = arm()
    for link in massless:
        del robot["links"][link]["inertial"]
    assert level(robot, "inertia.mass")[0] == severity


@pytest.mark.parametrize(("joint", "severity"), [("fixed", "note"), ("revolute", "warning")])
@pytest.mark.parametrize(("rule", "moment"), [("inertia.physical", 0.0), ("inertia.matches_geometry", 1.1e-4)])
def test_the_inertia_of_a_small_part(joint, severity, rule, moment):
    robot = arm().add("lamp", cylinder(0.01, 0.01), 0.02, parent="fore", joint=joint, xyz=(0, 0, 0.405))
    robot.inertial("lamp")["inertia"] = [moment, 0, 0, moment, 0, moment]
    assert level(robot, rule)[0] == severity


@pytest.mark.parametrize(("overload", "severity"), [(1.9, "note"), (2.1, "warning")])
def test_weak_motors(overload, severity):
    robot = arm()
    robot.joint("fore")["limits"]["effort"] = 9.81 * 0.2 / overload
    assert level(robot, "joint.holds_gravity")[0] == severity


@pytest.mark.parametrize(("driven", "severity"), [("upper_joint", "note"), ("fore_joint", "warning")])
def test_no_effort(driven, severity):
    robot = arm()
    robot.joint("fore")["limits"]["effort"] = 0.0
    robot["motors"]["motor"] = {"name": "motor", "joint": driven}
    assert level(robot, "joint.actuation")[0] == severity


@pytest.mark.parametrize(
    ("faces", "expected"), [(np.s_[2:], ("note", "open")), (np.s_[:, ::-1], ("warning", "inverted"))]
)
def test_mesh_defects(faces, expected):
    robot, rod = arm(), trimesh.creation.box([0.04, 0.04, 0.4])
    broken = trimesh.Trimesh(rod.vertices, rod.faces[faces], process=False)
    robot["links"]["fore"]["collision"]["collision"] = robot.mesh(broken, xyz=(0, 0, 0.2))
    assert level(robot, "mesh.solid") == expected


def test_an_absent_visual_mesh_leaves_nothing_undecided_and_hides_no_fault(tmp_path):
    robot = arm()
    robot.inertial("fore")["pose"] = pose_from_xyz_rpy((0, 0, 0.7))
    robot["links"]["fore"]["visual"]["visual"] = shape({"type": "mesh", "filename": "gone.stl"})
    assert [each.rule for each in check(robot).findings] == ["mesh.found", "inertia.centre_of_mass"]
    robot = mesh_arm()
    robot.assets.meshes.clear()
    assert kinelint.validate(robot).undecided


@pytest.mark.parametrize(("mass", "expected"), [(1.6, "fail"), (1.4, "pass")])
def test_a_mass_that_was_changed_without_its_inertia(mass, expected):
    assert verdict(with_inertial(mass=mass), "inertia.matches_geometry") == expected


@pytest.mark.parametrize(("x", "expected"), [(0.15, "fail"), (0.13, "pass")])
def test_an_sdf_joint_that_is_far_from_both_primitives(tmp_path, x, expected):
    """The box around a ball has a diagonal of 0.173 m, and half of that is 0.087 m."""
    ball = '<visual name="v"><geometry><sphere><radius>0.05</radius></sphere></geometry></visual>'
    links = f'<link name="a">{ball}</link><link name="b"><pose>0 0.1 0 0 0 0</pose>{ball}</link>'
    ends = f"<parent>a</parent><child>b</child><pose>{x} 0 0 0 0 0</pose><axis><xyz>0 1 0</xyz></axis>"
    model = f'<model name="m">{links}<joint name="j" type="continuous">{ends}</joint></model>'
    (tmp_path / "m.sdf").write_text(f'<sdf version="1.8">{model}</sdf>')
    assert check(kinelint.load(tmp_path / "m.sdf")[0]).rules["geometry.links_meet"] == expected


@pytest.mark.parametrize(("factor", "expected"), [(3, "fail"), (1.4, "pass")])
def test_a_rod_with_two_wrong_moments(factor, expected):
    across, along = (0.4**2 + 0.04**2) / 12, 2 * 0.04**2 / 12
    robot = with_inertial(inertia=[factor * across, 0, 0, factor * across, 0, along])
    assert verdict(robot, "inertia.matches_geometry") == expected


@pytest.mark.parametrize(("degrees", "expected"), [(40, "fail"), (10, "pass")])
def test_a_thin_rod_whose_inertia_is_turned(degrees, expected):
    robot = with_inertial(inertia=[0.015, 0, 0, 0.015, 0, 0.001])
    robot.inertial("fore")["pose"] = pose_from_xyz_rpy([0, 0, 0.2], [np.radians(degrees), 0, 0])
    assert verdict(robot, "inertia.matches_geometry") == expected


@pytest.mark.parametrize(("reach", "expected"), [(12.56, "fail"), (6.28, "not_applicable")])
def test_a_hand_wheel_with_limits_turns_about_its_own_axis(reach, expected):
    robot = arm().add("valve", cylinder(0.1, 0.02), 0.1, parent="fore", joint="revolute", limits=(-reach, reach))
    assert verdict(robot, "geometry.wheel_axis") == expected


@pytest.mark.parametrize(("axis", "expected"), [((1, 0, 0), "note"), ((0, 1, 0), "warning")])
def test_links_that_overlap_at_a_joint_of_two_axes(axis, expected):
    cube, hinge = box(0.1, 0.1, 0.1), {"joint": "revolute", "limits": (0.0, 0.01)}
    robot = Robot().add("shin", cube, 1.0).add("cross", sphere(0.01), 0.1, parent="shin", xyz=(0, 0, 0.05), **hinge)
    robot.add("foot", cube, 1.0, parent="cross", axis=axis, **hinge)
    assert level(robot, "geometry.self_collision") == (expected, "overlap")


@pytest.mark.parametrize(("is_seen", "expected"), [(False, "note"), (True, "warning")])
def test_an_unseen_margin_may_overlap(is_seen, expected):
    robot = arm().add("margin", sphere(0.1), 0.1, parent="fore", xyz=(0, 0, -0.4))
    for link in ("upper", "fore"):
        robot.joint(link)["limits"] |= {"lower": 0.0, "upper": 0.01}
    robot["links"]["margin"] |= {} if is_seen else {"visual": {}}
    assert level(robot, "geometry.self_collision") == (expected, "overlap")


@pytest.mark.parametrize(("joint", "expected"), [("continuous", "note"), ("revolute", "warning")])
def test_a_fork_needs_no_collision_shape(joint, expected):
    robot = arm().add("wheel", sphere(0.05), 0.1, parent="fore", joint=joint, xyz=(0, 0, 0.45))
    robot["links"]["fore"]["collision"] = {}
    assert level(robot, "geometry.has_collision") == (expected, "missing")


@pytest.mark.parametrize(("moment", "expected"), [(1e-4, "note"), (1e-6, "warning")])
def test_a_tiny_primitive_may_stand_for_a_larger_part(moment, expected):
    robot = arm().add("tool", box(0.014, 0.014, 0.01), 0.12, parent="fore", xyz=(0, 0, 0.4))
    robot.inertial("tool")["inertia"] = [moment, 0, 0, moment, 0, moment]
    assert level(robot, "inertia.density") == (expected, "dense")
    assert check(robot, select="inertia.matches_geometry").rules["inertia.matches_geometry"] != "fail"


@pytest.mark.parametrize(("mass", "expected"), [(5e-4, "note"), (1e-3, "note"), (1.1e-3, "warning")])
def test_a_token_mass_may_be_lighter_than_air(mass, expected):
    assert level(with_inertial(mass=mass), "inertia.density") == (expected, "light")
