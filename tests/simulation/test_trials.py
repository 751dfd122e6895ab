"""Each trial has a faulty robot that fails it for the right reason. The expected numbers come from formulas."""

import json
from math import asin, pi
from pathlib import Path

import numpy as np
import pytest
import trimesh
from robots import ALONG_Y, Robot, arm, box, check, cylinder, sphere
from ros_robots import plugin

import kinelint
from kinelint.cli.main import main
from kinelint.simulation import run

pytest.importorskip("mujoco")
MOBILE = sorted((Path(__file__).parents[2] / "examples" / "mobile").glob("*.urdf"))


def drive(model, **settings):
    return check(model, select=("simulation",), **settings)


def causes(findings):
    return [f"{each.rule.removeprefix('simulation.')}:{each.cases[0].cause}" for each in findings]


def fault(model, cause):
    """The evidence of the only finding."""
    report = drive(model)
    assert causes(report.findings) == [cause]
    return report.findings[0].cases[0].evidence


def as_urdf(model, folder, more=""):
    file = kinelint.export(model, folder / "bot.urdf", force=True).files[0]
    file.write_text(file.read_text().replace("</robot>", more + "</robot>"))
    return kinelint.load(file)[0]


def mjcf(folder, bodies, more=""):
    (file := folder / "bot.xml").write_text(f"<mujoco><worldbody>{bodies}</worldbody>{more}</mujoco>")
    return kinelint.load(file)[0]


def turret(sunk=0.01):
    robot = Robot().add("base", box(0.2, 0.2, 0.1), 5.0)
    where = {"xyz": (0, 0, 0.1 - sunk), "axis": (0, 0, 1), "effort": 5.0}
    return robot.add("turret", box(0.1, 0.1, 0.1, xyz=(0.02, 0, 0)), 1.0, parent="base", joint="revolute", **where)


def boom(effort, hanging=False):
    """A rod of 1 kg and 0.4 m, whose weight needs 1.962 N·m when it is level."""
    rod = box(0.02, 0.02, 0.4, xyz=(0, 0, -0.2)) if hanging else box(0.4, 0.02, 0.02, xyz=(0.2, 0, 0))
    robot = Robot().add("base", box(0.1, 0.1, 0.1, xyz=(0, 0.2, 0)), 5.0)
    return robot.add("rod", rod, 1.0, parent="base", joint="revolute", effort=effort, limits=(-1.5, 1.5))


def cart(left=(0, 1, 0), right=(0, 1, 0), centre=-0.08, effort=5.0):
    """Its wheels have a radius of 0.1 m and are 0.4 m apart."""
    robot = Robot().add("base", box(0.1, 0.2, 0.05, xyz=(centre, 0, 0.1)), 5.0)
    for name, y, axis in (("left", 0.2, left), ("right", -0.2, right)):
        where = {"xyz": (0, y, 0), "axis": axis, "effort": effort}
        robot.add(name, cylinder(0.1, 0.01, rpy=ALONG_Y), 0.5, parent="base", joint="continuous", **where)
    return robot.add("ball", sphere(0.03), 0.1, parent="base", xyz=(-0.25, 0, -0.07))


def controller(radius=0.1, separation=0.4, left="left_joint", right="right_joint"):
    numbers = {"wheel_radius": radius, "wheel_separation": separation}
    return plugin("gz-sim-diff-drive-system", left_joint=left, right_joint=right, **numbers)


def test_nothing_is_simulated_unless_asked():
    assert "simulation.starts" not in check(arm()).rules
    assert check(arm(), simulate=True).rules["simulation.reaches"] == "pass"


@pytest.mark.parametrize("file", MOBILE, ids=lambda file: file.stem)
def test_the_examples_pass_as_they_are_and_as_exported(file, tmp_path):
    (model,) = kinelint.load(file)
    for each in (model, kinelint.load(kinelint.export(model, tmp_path / "bot.xml").files[0])[0]):
        report = drive(each)
        assert not report.findings + report.notes
        assert report.rules["simulation.settles"] == "pass"


def test_a_welded_base_blocks_its_child_in_a_urdf_but_not_in_an_export(tmp_path):
    evidence = fault(as_urdf(turret(), tmp_path), "reaches:welded_base")
    assert evidence["links"] == ["base", "turret"]
    assert abs(evidence["reached"]) < 0.1
    assert fault(as_urdf(arm(), tmp_path / "arm"), "reaches:welded_base")["links"] == ["base", "upper"]
    assert not drive(turret()).findings
    assert not drive(as_urdf(turret(sunk=-0.001), tmp_path)).findings


def test_an_overlap_throws_parts_apart():
    robot = boom(100.0)
    robot.add("other", box(0.4, 0.02, 0.02, xyz=(0.2, 0, 0)), 1.0, parent="base", joint="revolute", xyz=(0, 0, 0.01))
    for link in ("rod", "other"):
        robot["motors"][link] = {"name": link, "type": "motor", "joint": f"{link}_joint"}
    evidence = fault(robot, "starts:thrown")
    assert evidence["depth"] == pytest.approx(0.01)
    assert evidence["motion"]["contacts"][0]


def test_hulls_that_overlap_throw_a_urdf_apart_but_not_an_export(tmp_path):
    robot = Robot().add("post", cylinder(0.02, 0.2), 5.0)
    robot.add(
        "slider",
        box(0.01, 0.01, 0.01, xyz=(0.3, 0, 0)),
        1.0,
        parent="post",
        joint="prismatic",
        axis=(0, 0, 1),
        limits=(-0.2, 0.2),
    )
    ring = robot.mesh(trimesh.creation.torus(0.1, 0.02))
    robot.add(
        "ring",
        ring,
        1.0,
        parent="slider",
        joint="continuous",
        axis=(0, 0, 1),
        like=cylinder(0.1, 0.04),
        xyz=(0, 0, 0.1),
    )
    assert fault(as_urdf(robot, tmp_path), "starts:thrown")["links"] == ["post", "ring"]
    assert not drive(robot).findings


LIGHT = '<body name="a"><joint name="j" axis="0 1 0" {}/><geom size="0.01" pos="0.02 0 0"/></body>'


def test_a_stiff_spring_diverges(tmp_path):
    report = drive(mjcf(tmp_path, LIGHT.format('stiffness="1000"')))
    assert causes(report.findings) == ["starts:diverges", "holds:the simulation diverges"]


def test_a_servo_with_too_much_damping_buzzes_at_half_the_step_rate(tmp_path):
    servo = '<actuator><position joint="j" kp="1" kv="1" forcerange="-0.01 0.01"/></actuator>'
    assert fault(mjcf(tmp_path, LIGHT.format(""), servo), "starts:buzzes")["frequency"] == pytest.approx(250, rel=0.4)


def test_holding_needs_the_torque_of_the_weight():
    assert fault(boom(1.5), "holds:effort")["effort"] == 1.5
    assert fault(boom(0.5), "holds:effort")["explained_by"] == "joint.holds_gravity"
    assert drive(boom(2.0)).rules["simulation.holds"] == "pass"


def test_a_joint_that_gives_way_is_not_blamed_on_the_contact_that_catches_it():
    robot = boom(0.5).add("table", box(0.1, 0.1, 0.1, xyz=(0.3, 0, -0.3)), 1.0, parent="base")
    robot.add("tip", box(0.02, 0.1, 0.02), 0.1, parent="rod", joint="revolute", xyz=(0.4, 0, 0), axis=(1, 0, 0))
    assert fault(robot, "holds:effort")["joint"] == "rod_joint"


def test_a_soft_position_actuator_sags(tmp_path):
    body = (
        '<body name="a"><joint name="j" axis="0 1 0" damping="0.5"/><geom size="0.02" pos="0.2 0 0" mass="1"/></body>'
    )
    servo = '<actuator><position joint="j" kp="{}"/></actuator>'
    moved = fault(mjcf(tmp_path, body, servo.format(10)), "holds:soft_servo")["moved"]
    assert 10 * moved == pytest.approx(1.962 * np.cos(moved), rel=0.02)
    assert not drive(mjcf(tmp_path, body, servo.format(21))).findings


def test_a_weak_joint_stops_where_the_weight_matches_its_effort():
    robot = boom(1.0, hanging=True)
    robot.joint("rod")["dynamics"] = {"damping": 0.4}
    report = drive(robot)
    (finding,) = report.findings + report.notes
    assert causes([finding]) == ["reaches:effort"]
    assert abs(finding.cases[0].evidence["reached"]) == pytest.approx(asin(1 / 1.962), rel=0.1)


def test_a_contact_late_in_the_range_is_a_note():
    robot = boom(20.0).add("post", box(0.1, 0.1, 0.1, xyz=(0.3, 0, 0.3)), 1.0, parent="base")
    robot.add("tip", box(0.02, 0.1, 0.02), 1.0, parent="rod", joint="revolute", xyz=(0.4, 0, 0), axis=(1, 0, 0))
    report = drive(robot)
    assert (causes(report.findings), causes(report.notes)) == ([], ["reaches:contact"])
    assert -pi / 4 < report.notes[0].cases[0].evidence["reached"] < -0.5


@pytest.mark.parametrize(("reach", "found"), [(0.3, True), (1.0, False)])
def test_a_mimic_is_stopped_by_its_own_limit(reach, found):
    robot = arm()
    robot.joint("fore")["mimic"] = {"joint": "upper_joint", "multiplier": 1.0, "offset": 0.0}
    robot.joint("fore")["limits"] |= {"lower": -reach, "upper": reach}
    report = drive(robot)
    assert [each.cases[0].evidence["explained_by"] for each in report.findings] == ["joint.mimic"] * found


@pytest.mark.parametrize(("solref", "verdict"), [("1 1", "fail"), ("0.005 1", "pass")])
def test_a_soft_loop_comes_apart(tmp_path, solref, verdict):
    bodies = (
        '<body name="a"><geom size="0.02" pos="0 0.1 0"/><body name="b"><joint axis="0 1 0"/>'
        '<geom size="0.02" pos="0.2 0 0"/></body>'
        '<body name="c" pos="0 1 0"><joint name="other"/><geom size="0.02"/></body></body>'
    )
    loop = f'<equality><connect body1="b" body2="a" anchor="0.2 0 0" solref="{solref}"/></equality>'
    model = mjcf(tmp_path, bodies, loop + '<actuator><motor joint="other"/></actuator>')
    assert drive(model).rules["simulation.follows"] == verdict


def test_a_robot_with_its_mass_ahead_of_its_wheels_tips():
    assert fault(cart(centre=0.05), "settles:tips")["explained_by"] == "statics.mass_inside_the_wheel_contacts"


def test_weak_legs_collapse():
    (model,) = kinelint.load(next(file for file in MOBILE if file.stem == "quadruped"))
    for joint in model["joints"].values():
        joint.get("limits", {})["effort"] = 0.1
    assert "settles:collapses" in causes(drive(model).findings)


@pytest.mark.parametrize(
    ("robot", "numbers", "cause", "key", "expected"),
    [
        (cart(), controller(radius=0.05), "speed", "speed", 0.3),
        (cart(), controller(separation=0.2), "turn_rate", "turn", 1.5),
        (cart(), controller(left="right_joint", right="left_joint"), "wrong_way", "turn", -1.5),
        (cart(left=(0, -1, 0)), controller(), "veers", "turn", 1.5),
        (cart((0, -1, 0), (0, -1, 0)), controller(), "backwards", "speed", -0.3),
    ],
)
def test_a_base_does_not_move_as_its_controller_claims(tmp_path, robot, numbers, cause, key, expected):
    evidence = fault(as_urdf(robot, tmp_path, numbers), f"drives:{cause}")
    assert evidence[key] == pytest.approx(expected, rel=0.06)
    assert evidence["explained_by"] == "control.drive"


def test_a_base_with_nearly_right_numbers_drives(tmp_path):
    assert drive(as_urdf(cart(), tmp_path, controller(0.105, 0.38))).rules["simulation.drives"] == "pass"


def test_a_braked_wheel_stalls():
    robot = cart()
    robot.joint("left")["dynamics"] = {"damping": 10.0}
    assert "drives:wheel_stalls" in causes(drive(robot).findings)


def test_the_motion_starts_at_home_in_the_frame_of_the_root(tmp_path):
    body = (
        '<body name="a" pos="1 2 3" euler="0 0 90"><geom size="0.01"/><body name="b" pos="0.5 0 0">'
        '<joint name="j" axis="0 1 0"/><geom size="0.02" pos="0.2 0 0" mass="1"/></body></body>'
    )
    motor = '<actuator><motor joint="j" ctrlrange="-1 1"/></actuator>'
    motion = fault(mjcf(tmp_path, body, motor), "holds:effort")["motion"]
    assert motion["links"] == ["a", "b"]
    assert motion["poses"][0] == [[0, 0, 0, 1, 0, 0, 0], [0.5, 0, 0, 1, 0, 0, 0]]
    assert len(motion["times"]) == len(motion["poses"]) == len(motion["contacts"]) <= 60
    *_, w, x, y, z = motion["poses"][-1][1]
    assert (x, z, w * y > 0) == (0, 0, True)


def test_results_repeat_exactly(tmp_path, capsys):
    file = as_urdf(cart(left=(0, -1, 0)), tmp_path, controller()).source
    reports = []
    for _ in range(2):
        main(["check", file, "--simulate", "--format", "json"])
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1]
    assert "simulation.drives" in json.dumps(json.loads(reports[0]))


@pytest.mark.parametrize(
    ("program", "reason"), [("import os; os._exit(9)", "crashed (exit code 9)"), ("while True: pass", "did not finish")]
)
def test_a_crash_or_a_hang_costs_one_finding(tmp_path, monkeypatch, program, reason):
    answer = "open('answers.jsonl', 'w').write('{\"starts\": []}\\n')\n"
    (child := tmp_path / "child.py").write_text(answer + program)
    monkeypatch.setattr(run, "CHILD", child)
    report = drive(arm(), thresholds={"simulation.starts": {"time_limit": 2}})
    (finding,) = report.findings
    assert reason in finding.message
    assert (report.rules["simulation.starts"], report.rules["simulation.holds"]) == ("pass", "unknown")


def test_a_urdf_that_mujoco_refuses_is_undecided_unless_its_inertias_can_be_repaired(tmp_path):
    robot = boom(5.0)
    robot.inertial("rod")["inertia"] = [1.0, 0, 0, 0.01, 0, 0.01]
    assert causes(drive(as_urdf(robot, tmp_path)).notes) == ["starts:repaired"]
    robot.collision("rod")["geometry"] = {"type": "mesh", "filename": "absent.stl"}
    assert set(drive(as_urdf(robot, tmp_path)).rules.values()) == {"unknown"}
