"""What a run keeps for the next one, as Validate Live does, never changes a report."""

import copy
from dataclasses import replace

import numpy as np
import pytest
from inputs import ROOT, corpus
from robots import Robot, arm, box, mesh_arm

import kinelint
from kinelint.analysis.mesh_loading import mesh_uses
from kinelint.analysis.tree import robot, tree
from kinelint.model.dictionary import ROLES
from kinelint.model.moves import has_only_moved
from kinelint.model.pose import pose_from_xyz_rpy
from kinelint.model.summary import summary
from kinelint.validation.catalogue import all_rules
from kinelint.validation.engine import run_rules
from kinelint.validation.malformed import stopped_if_malformed
from kinelint.validation.preconditions import idle_modules
from kinelint.validation.profiles import load_profile
from kinelint.validation.reuse import READ_NO_POSE, may_have_read_poses
from kinelint.validation.rule import RuleFacts
from kinelint.validation.runner import Runner

SETTINGS = kinelint.Settings()


def fence():
    """Three posts that can swing into each other."""
    model = Robot("fence").add("base", box(0.8, 0.2, 0.1, xyz=(0, 0, -0.05)), 5.0)
    for index in range(3):
        post = box(0.04, 0.04, 0.4, xyz=(0, 0, 0.2))
        model.add(f"post{index}", post, 1.0, parent="base", joint="revolute", xyz=(0.25 * index - 0.25, 0, 0))
    return model


def example(name):
    return lambda: kinelint.load(ROOT / "examples" / name)[0]


MODELS = {
    "arm": arm,
    "mesh arm": mesh_arm,
    "fence": fence,
    "faulty rover": example("faulty_rover.urdf"),
    "mecanum": example("mobile/mecanum.urdf"),
    "quadruped": example("mobile/quadruped.urdf"),
}


def with_value(model, path, value):
    """A copy that shares all other entries, as the scene reader's next model does."""

    def changed(owner, path):
        return {**owner, path[0]: changed(owner[path[0]], path[1:]) if path[1:] else value}

    edited = copy.copy(model)
    edited.update(changed(model, path))
    return edited


def pose_owners(model):
    for key, link in model["links"].items():
        yield ("links", key), link
        if "inertial" in link:
            yield ("links", key, "inertial"), link["inertial"]
        yield from ((("links", key, role, name), each) for role in ROLES for name, each in link.get(role, {}).items())
    yield from ((("sensors", key), each) for key, each in model.get("sensors", {}).items() if "pose" in each)


def random_edit(model, original, random):
    def one(options):
        return list(options)[random.integers(len(options))]

    path, owner = one(list(pose_owners(original)))
    joint, link = one(model["joints"]), one([key for key, link in model["links"].items() if "inertial" in link])
    if random.random() < 0.7:
        near = np.add(owner["pose"]["translation"], random.normal(0, one([0.001, 0.05]), 3)).tolist()
        far = pose_from_xyz_rpy(random.normal(0, 30, 3).tolist(), (0, 90, 0))
        nudged = pose_from_xyz_rpy(near, owner["pose"]["rotation_euler"])
        other = one(list(pose_owners(original)))[1]["pose"]
        return (*path, "pose"), one([nudged] * 8 + [far, other, {**far, "matrix": "lost"}, None])
    return one(
        [
            (("joints", joint, "axis"), one([[0.0, 0.0, 0.0], [0.0, 1.0, 0.0]])),
            (("joints", joint, "limits"), {"lower": -2.0, "upper": 2.0, "effort": one([0, 9.0]), "velocity": 1.0}),
            (("links", link, "inertial", "mass"), one([-1.0, 2.0])),
            (("links", link, "name"), one([link, "two words"])),
            (("disabled_collisions",), one([[], "malformed"])),
        ]
    )


@pytest.mark.parametrize("name", MODELS)
def test_after_random_edits_the_report_is_that_of_a_fresh_run(name):
    model = original = MODELS[name]()
    memory, random, seen = {}, np.random.default_rng(3), set()
    for _ in range(40):
        model = with_value(original if random.random() < 0.3 else model, *random_edit(model, original, random))
        report = str(run_rules(model, SETTINGS, memory).to_json())
        assert report == str(run_rules(model, SETTINGS).to_json())
        seen.add(report)
    assert len(seen) > 5


def rules_that_run(monkeypatch, model, memory, settings=SETTINGS):
    ran, run = set(), Runner._run
    with monkeypatch.context() as patch:
        patch.setattr(Runner, "_run", lambda runner, rule: ran.add(rule.id) or run(runner, rule))
        run_rules(model, settings, memory)
    return ran


def test_a_rule_that_reads_no_pose_is_spared_only_after_a_move(monkeypatch):
    model, memory = arm(), {}
    assert "structure.names" in rules_that_run(monkeypatch, model, memory)
    model = with_value(model, ("links", "fore", "pose"), pose_from_xyz_rpy((0, 0, 0.41)))
    ran = rules_that_run(monkeypatch, model, memory)
    assert "pose.plausible" in ran
    assert not ran & READ_NO_POSE
    model = with_value(model, ("links", "fore", "inertial", "mass"), 1.1)
    assert "structure.names" in rules_that_run(monkeypatch, model, memory)
    assert "structure.names" in rules_that_run(monkeypatch, copy.copy(model), memory, replace(SETTINGS, strict=True))


def test_a_listed_rule_runs_again_if_it_has_asked_for_a_fact_about_poses(monkeypatch):
    model, memory = MODELS["mecanum"](), {}  # `joint.slips` compares the directions of its four wheels
    assert run_rules(model, SETTINGS, memory).rules["joint.slips"] == "pass"
    assert rules_that_run(monkeypatch, copy.copy(model), memory) & {"joint.slips", "joint.type"} == {"joint.slips"}


def test_what_counts_as_a_move():
    model, pose = mesh_arm(), pose_from_xyz_rpy((1, 2, 3))
    assert all(has_only_moved(model, with_value(model, (*path, "pose"), pose)) for path, _ in pose_owners(model))
    assert not has_only_moved(model, model)
    others = {
        ("links", "fore", "pose"): None,
        ("links", "fore", "inertial", "mass"): True,  # which equals 1.0
        ("links",): dict(reversed(model["links"].items())),
        ("joints", next(iter(model["joints"])), "pose"): pose,
    }
    assert not any(has_only_moved(model, with_value(model, *edit)) for edit in others.items())
    for name, value in (("observed", {"unit": 2}), ("assets", mesh_arm().assets), ("locations", {(): ("a", 1, None)})):
        setattr(other := copy.copy(model), name, value)
        assert not has_only_moved(model, other)


class PoseWasRead(BaseException):
    pass


def _spring(*_, **__):
    raise PoseWasRead


_METHODS = "getattribute getitem contains iter len eq bool repr array matmul rmatmul"
Trap = type("Trap", (), {f"__{name}__": _spring for name in _METHODS.split()})


def facts_with_traps(model):
    def trapped(owner):
        return owner and replace(owner, pose=Trap())

    built = robot(RuleFacts(model, SETTINGS))
    bodies = tuple(
        replace(
            trapped(body),
            inertial=trapped(body.inertial),
            visuals=tuple(map(trapped, body.visuals)),
            collisions=tuple(map(trapped, body.collisions)),
        )
        for body in built.bodies
    )
    for path, _ in list(pose_owners(model)):
        model = with_value(model, (*path, "pose"), Trap())
    facts = RuleFacts(model, SETTINGS)
    facts.derived[robot.__wrapped__] = replace(built, bodies=bodies, sensors=tuple(map(trapped, built.sensors)))
    facts.rules, facts.profile = all_rules(), load_profile(None)
    return facts


def rules_that_spring_a_trap(model, ids):
    """Not counting those that come to it through a fact, since the engine sees that for itself."""
    sprung = set()
    for id in ids:
        facts = facts_with_traps(model)
        try:
            Runner(facts)._run(facts.rules[id])
        except PoseWasRead:
            sprung |= set() if may_have_read_poses(facts) else {id}
    return sprung


PUBLISHED = {"panda": "panda_description/urdf/panda.urdf", "solo": "solo_description/robots/solo12.urdf"}


@pytest.mark.parametrize("name", [*MODELS, *PUBLISHED, "faulty_arm.blend", "rover.blend"])
def test_what_outlasts_a_move_reads_no_pose(name):
    if name.endswith(".blend"):
        pytest.importorskip("bpy")
    model = kinelint.load(corpus(PUBLISHED[name]))[0] if name in PUBLISHED else MODELS.get(name, example(name))()
    assert rules_that_spring_a_trap(model, [*READ_NO_POSE, "geometry.repeated"]) == {"geometry.repeated"}
    facts = facts_with_traps(model)
    assert len(tree(facts).parent) == summary(facts.model)[0]["links"]
    assert mesh_uses(facts) == mesh_uses(RuleFacts(model, SETTINGS))
    assert idle_modules(facts.model, SETTINGS) == idle_modules(model, SETTINGS)
    assert stopped_if_malformed(facts.model) is facts.model
