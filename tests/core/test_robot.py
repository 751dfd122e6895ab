"""The typed robot, and what it has a place for."""

import ast
import shutil
import subprocess
import sys
from dataclasses import FrozenInstanceError

import numpy as np
import pytest
from inputs import ROOT
from robots import Robot, arm, box, check, only, verdict

import kinelint
from kinelint.analysis.facts import Facts
from kinelint.analysis.kinematics import kinematics
from kinelint.analysis.tree import robot as typed
from kinelint.model.pose import pose_from_xyz_rpy
from kinelint.validation.catalogue import all_rules


def facts_of(model):
    return Facts(model, kinelint.Settings())


def anchored():
    """The forearm's frame is at its centre of mass, and its joint is 0.2 m below that."""
    robot = arm()
    del robot["links"]["fore"], robot["joints"]["fore_joint"]
    at_centre = {"xyz": (0, 0, 0.6), "anchor": [0.0, 0.0, -0.2], "limits": (-3.0, 3.0)}
    return robot.add("fore", box(0.04, 0.04, 0.4), 1.0, parent="upper", joint="revolute", **at_centre)


def test_it_is_frozen_and_depth_first():
    model = arm().add("lamp", parent="base").add("hand", parent="fore")
    robot = typed(facts_of(model))
    assert robot.keys == ["base", "upper", "fore", "hand", "lamp"]
    assert (robot.joints["fore_joint"].limits.range, robot.joints["hand_joint"].limits.effort) == ((-1, 1), None)
    with pytest.raises(FrozenInstanceError):
        robot.bodies[0].name = "other"
    with pytest.raises(ValueError, match="read-only"):
        robot.bodies[0].pose[0, 3] = 1


def test_mypy_catches_a_misspelt_field_of_a_joint(tmp_path):
    pytest.importorskip("mypy")
    for folder in ("core", "geometry", "model"):
        shutil.copytree(ROOT / folder, tmp_path / "kinelint" / folder)
    (tmp_path / "kinelint/__init__.py").touch()
    (tmp_path / "use.py").write_text(
        "from kinelint.model.robot import Joint\ndef f(j: Joint) -> object:\n    return j.limits.uper\n"
    )
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--follow-imports=silent",
        "--no-site-packages",
        "--ignore-missing-imports",
        "use.py",
    ]
    assert (
        '"Limits" has no attribute "uper"'
        in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    )


def test_a_joint_turns_about_its_anchor_here_and_in_an_export(tmp_path):
    expected = [0.2 * np.sin(0.7), 0, 0.5 + 0.2 * np.cos(0.7)]
    assert kinematics(facts_of(anchored())).frames(np.array([0, 0, 0.7]))[2, :3, 3] == pytest.approx(expected)
    pinocchio = pytest.importorskip("pinocchio")
    kinelint.export(anchored(), tmp_path / "r.urdf")
    loaded = pinocchio.buildModelFromUrdf(str(tmp_path / "r.urdf"))
    pinocchio.framesForwardKinematics(loaded, data := loaded.createData(), np.array([0, 0.7]))
    assert data.oMf[loaded.getFrameId("fore")].translation == pytest.approx(expected)


def test_gravity_loads_are_taken_about_the_anchor():
    robot = anchored()
    robot.joint("fore")["limits"]["effort"] = 1.0
    assert only(robot, "joint.holds_gravity").evidence["needed"] == pytest.approx(9.81 * 0.2, rel=1e-3)


def test_a_tilted_base_is_loaded_only_if_gravity_is_stated_in_the_world():
    robot = Robot().add("wall", box(0.1, 0.1, 0.1), 1.0)
    turntable = {"joint": "revolute", "axis": (0, 0, 1), "effort": 1.0, "xyz": (0, 0, 0.1)}
    robot.add("boom", box(1, 0.05, 0.05, xyz=(0.5, 0, 0)), 1.0, parent="wall", **turntable)
    robot["links"]["wall"]["pose"] = pose_from_xyz_rpy(rpy=(np.pi / 2, 0, 0))
    assert verdict(robot, "joint.holds_gravity") == "pass"
    robot["gravity"] = [0.0, 0.0, -1.62 * 3]
    assert only(robot, "joint.holds_gravity").evidence["needed"] == pytest.approx(1.62 * 3 * 0.5, rel=1e-3)


def test_collisions_are_judged_at_home_and_not_between_the_bodies_of_a_closure():
    robot = arm()
    robot.joint("fore")["limits"] |= {"lower": -3.2, "upper": 3.2}
    robot["links"]["fore"]["collision"]["collision"] = box(0.04, 0.04, 0.45, xyz=(0, 0, 0.225))
    assert verdict(robot, "geometry.self_collision") == "pass"
    robot |= {"configurations": {"folded": {"fore_joint": np.pi}}, "home": "folded"}
    assert only(robot, "geometry.self_collision").evidence["depth"] > 0
    robot["closures"] = {"pin": {"type": "ball", "parent": "base", "child": "fore"}}
    assert verdict(robot, "geometry.self_collision") == "pass"


def test_neighbours_collide_if_their_pair_is_enabled():
    robot = arm()
    robot["links"]["fore"]["pose"] = pose_from_xyz_rpy((0, 0, 0.35))
    assert verdict(robot, "geometry.self_collision") == "pass"
    robot["enabled_collisions"] = [["upper", "fore"]]
    assert only(robot, "geometry.self_collision").evidence["depth"] > 0


@pytest.mark.parametrize("example", ["differential", "mecanum", "quadruped"])
def test_each_rule_alone_gives_the_same_verdict_so_it_declares_what_it_builds_on(example):
    (model,) = kinelint.load(ROOT / f"examples/mobile/{example}.urdf")
    model["links"]["base_link"]["inertial"]["mass"] *= 1000
    together = check(model).rules
    assert {rule: check(model, select=rule).rules[rule] for rule in together} == together


def test_a_rules_id_leads_to_its_file_and_every_rule_is_listed():
    rules = ROOT / "validation/rules"
    for id, rule in all_rules().items():
        family, name = id.split(".")
        assert rule.check.__module__.removeprefix("kinelint.validation.rules.") in (family, f"{family}.{name}")
        assert set(rule.builds_on) <= set(all_rules())
    calls = [
        node
        for file in rules.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]
    assert {call.args[0].value for call in calls if getattr(call.func, "id", "") == "rule"} == set(all_rules())
