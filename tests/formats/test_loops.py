import json
from math import acos, pi, sin

import numpy as np
import pytest
from format_tools import changed, check, read, write
from mechanisms import CRANK, GROUND, four_bar

from kinelint import validate
from kinelint.fixes.dictionary import apply_edits
from kinelint.formats.export import write_model

pytest.importorskip("mujoco")


def cases(report, rule="joint.loop"):
    return [case for finding in (*report.findings, *report.notes) if finding.rule == rule for case in finding.cases]


@pytest.fixture
def checked(tmp_path):
    return lambda text: check(write(tmp_path / "four.xml", text))


def home(qpos):
    return f'<keyframe><key name="home" qpos="{qpos}"/></keyframe>'


def test_a_parallelogram_is_sound_and_its_pin_is_no_collision(checked):
    report = checked(four_bar(tail=home("0.3 -0.3 0.3")))
    assert (report.findings, cases(report), cases(report, "geometry.joint_sweep")) == ([], [], [])


@pytest.mark.parametrize(("angle", "is_open"), [(0.009, False), (0.011, True)])
def test_a_loop_that_is_open_at_home(checked, angle, is_open):
    found = cases(checked(four_bar(tail=home(f"0 0 {angle}"))))
    assert [case.cause for case in found] == ["open"] * is_open
    assert [case.evidence["gap"] for case in found] == [pytest.approx(2 * 0.1 * sin(angle / 2))] * is_open


def test_the_fix_closes_the_loop(tmp_path):
    model = read(write(tmp_path / "four.xml", four_bar(tail=home("0 0 0.2"))))
    apply_edits(model, cases(validate(model))[0].fix.edits)
    a, b, c = (model["configurations"]["home"][joint] for joint in "abc")
    assert (b, c) == pytest.approx((-a, a), abs=1e-4)
    assert cases(validate(model)) == []


def test_a_loop_that_cannot_close(tmp_path):
    model = read(write(tmp_path / "four.xml", four_bar()))
    model["closures"]["pin"]["child_pose"]["matrix"][1][3] = 0.05  # out of the plane
    report = validate(model)
    assert [(case.cause, case.fix) for case in cases(report)] == [("open", None)]


@pytest.mark.parametrize(("beyond", "binds"), [(-0.01, False), (0.01, True)])
def test_it_binds_where_coupler_and_rocker_are_in_line(checked, beyond, binds):
    reach = 0.25 + 0.1
    dead = acos((CRANK**2 + GROUND**2 - reach**2) / (2 * CRANK * GROUND)) - pi / 2  # the law of cosines
    found = cases(checked(four_bar(f"{-dead - beyond} 0.1", coupler=0.25)))
    assert [(case.cause, case.evidence["position"]) for case in found] == [
        ("binds", pytest.approx(-dead, abs=2e-3))
    ] * binds


def test_another_joints_limit_stops_it(checked):
    (case,) = cases(checked(four_bar(rocker_joint='axis="0 1 0" range="-0.5 0.1"')))
    assert (case.cause, case.evidence["position"]) == ("stopped", pytest.approx(0.1, abs=2e-3))
    assert "`c`" in case.message


def test_a_tilted_axis_locks_it(tmp_path):
    model = read(write(tmp_path / "four.xml", four_bar(rocker_joint='axis="0.1 1 0"')))
    assert [case.cause for case in cases(validate(model))] == ["locked"]


def test_a_ball_joint_in_the_loop_is_undecided(checked):
    (case,) = cases(checked(four_bar(rocker_joint='type="ball"')))
    assert (case.cause, case.verdict) == ("unsolved", "unknown")


def test_the_motor_carries_the_whole_loop(checked):
    (case,) = cases(checked(four_bar(effort=0.3)), "joint.holds_gravity")
    # By virtual work: the crank's and the rocker's centres are at half the length, and the coupler moves with the tip.
    assert case.evidence["needed"] == pytest.approx(9.81 * CRANK * (0.5 + 1 + 0.5) * sin(0.5), rel=1e-2)


def test_a_sweep_moves_the_whole_loop(checked):
    block = f"""<body name="block"><joint name="s" type="slide" range="0 .001"/>
    <geom size=".02" pos="{GROUND + 0.07} 0 .05"/></body>"""
    hits = cases(checked(four_bar("-0.1 1", extra=block)), "geometry.joint_sweep")
    # The rocker touches the ball when its line is 0.04 from the ball's centre.
    angle = np.arctan2(0.07, 0.05) - np.arcsin(0.04 / np.hypot(0.07, 0.05))
    assert [(case.places[0].name, case.evidence["position"]) for case in hits] == [
        ("a", pytest.approx(angle, abs=0.02))
    ]


def test_exports_keep_the_loop_or_say_that_they_lose_it(tmp_path):
    model = read(write(tmp_path / "four.xml", four_bar(tail=home("0.3 -0.3 0.3"))))
    exported = write_model(model, tmp_path / "urdf/four.urdf")
    assert any("left open: `pin`" in note for note in exported.notes)
    again = read(exported.files[0])
    assert again["configurations"][again["home"]] == {"a": 0.3, "b": -0.3, "c": 0.3}
    assert read(write_model(model, tmp_path / "smurf/four.smurf").files[0])["closures"] == model["closures"]


@pytest.mark.parametrize("kind", ["joints", "submechanisms"])
def test_phobos_loop_annotations(tmp_path, kind):
    model = read(write(tmp_path / "four.xml", changed(four_bar(), 'name="pin"', 'name="pin" active="false"')))
    urdf = write_model(model, tmp_path / "out/four.urdf").files[0]
    axes = [{"name": "x", "axis": [0, 0, 0, 1, 0, 0]}, {"name": "z", "axis": [0, 0, 0, 0, 0, 1]}]
    joint = {"name": "cut", "cut_joint": True, "parent": "coupler", "child": "rocker", "constraint_axes": axes}
    loop = {"cut_joint": "cut", "predecessor_body": "coupler", "successor_body": "rocker", "constraint_axes": axes}
    write(
        urdf.with_name("loops.yml"), json.dumps({kind: [joint if kind == "joints" else {"loop_constraints": [loop]}]})
    )
    smurf = read(write(urdf.with_suffix(".smurf"), "files: [four.urdf, loops.yml]"))
    closure = smurf["closures"]["cut"]
    assert (closure["type"], closure["parent"], closure["child"]) == ("ball", "coupler", "rocker")
    assert closure["parent_pose"]["translation"] == pytest.approx([GROUND, 0, -CRANK])
    assert cases(validate(smurf), "structure.references") == []
