"""The expected verdicts are those of urdfdom 6.0's check_urdf, and one test asks it again where it is installed."""

import subprocess
from pathlib import Path

import pytest
from format_tools import ARM, changed, check, findings, read, write

import kinelint

CHECK_URDF = Path(__file__).parents[2] / ".venv-urdfdom/bin/check_urdf"
RPY, QUATERNION = 'rpy="0.1 0.2 0.3"', 'quat_xyzw="0 0 0.7071068 0.7071068"'
CAPSULE = ('<sphere radius="0.06"/>', '<capsule radius="0.05" length="0.02"/>')
# The version, the change, whether urdfdom loads the robot, and the cause that kinelint gives.
CASES = [
    ("1.0", (), True, None),
    ("01.00", (), True, None),
    ("1.3", (), False, "unknown_version"),
    ("1", (), False, "unknown_version"),
    ("1.0", (RPY, QUATERNION), True, "ignored_quaternion"),
    ("1.1", (RPY, QUATERNION), True, None),
    ("1.1", (RPY, f"{RPY} {QUATERNION}"), False, "two_rotations"),
    ("1.1", CAPSULE, True, None),
    ("1.1", ('lower="-1" ', ""), True, None),
    ("1.2", ('lower="-1" ', ""), False, "no_range"),
    ("1.2", (' effort="10" velocity="3"', ""), True, None),
    ("1.1", ('velocity="3"', 'velocity="3" jerk="-2"'), True, None),
    ("1.2", ('velocity="3"', 'velocity="3" jerk="-2"'), False, "bad_limit"),
    ("1.2", ('velocity="3"', 'velocity="3" acceleration="0" deceleration="2"'), True, None),
]


def arm(folder, version, *change):
    return write(folder / "arm.urdf", changed(ARM, 'name="arm"', f'name="arm" version="{version}"', *change))


@pytest.mark.parametrize(("version", "change", "loads", "cause"), CASES)
def test_causes(tmp_path, version, change, loads, cause):
    report = check(arm(tmp_path, version, *change))
    assert [each.cases[0].cause for each in findings(report, "input.urdf_version")] == [cause] * bool(cause)
    assert report.ok == (loads or cause == "unknown_version")  # Drake and others ignore the version
    assert not findings(report, "joint.actuation")


@pytest.mark.skipif(not CHECK_URDF.exists(), reason="urdfdom is not installed: python3 scripts/dev.py peers")
def test_urdfdom_agrees(tmp_path):
    for version, change, loads, _ in CASES:
        run = subprocess.run([CHECK_URDF, arm(tmp_path, version, *change)], capture_output=True)
        assert (run.returncode == 0) == loads, (version, change)


@pytest.mark.parametrize(("version", "yaw"), [("1.0", 0), ("1.1", 1.5707963)])
def test_a_quaternion_applies_from_version_1_1(tmp_path, version, yaw):
    pose = read(arm(tmp_path, version, RPY, QUATERNION))["links"]["upper"]["pose"]
    assert pose["rotation_euler"] == pytest.approx([0, 0, yaw], abs=1e-6)


def test_an_export_keeps_the_version_and_its_features(tmp_path):
    source = arm(tmp_path, "1.2", ' effort="10" velocity="3"', ' jerk="4"', *CAPSULE)
    kinelint.export(read(source), tmp_path / "out/arm.urdf")
    text = (tmp_path / "out/arm.urdf").read_text("utf-8")
    assert all(part in text for part in ('version="1.2"', 'jerk="4"', "<capsule "))
    assert "effort" not in text


POINT = ('<collision><geometry><sphere radius="0.06"/>', '<collision><geometry><sphere radius="0"/>')
INVISIBLE = ('size="0.1 0.1 0.1"', 'size="0 0 0"')
WORLD = ("</robot>", '<joint name="weld" type="fixed"><parent link="world"/><child link="base"/></joint></robot>')


@pytest.mark.parametrize(("change", "refusing"), [(INVISIBLE, "drake"), (WORLD, "ros")])
def test_what_one_consumer_accepts_is_an_error_only_for_another(tmp_path, change, refusing):
    path = arm(tmp_path, "1.0", *change)
    assert check(path).ok
    assert not check(path, profile=refusing).ok


@pytest.mark.parametrize("change", [POINT, WORLD])
def test_drake_accepts_its_own_idioms(tmp_path, change):
    assert check(arm(tmp_path, "1.0", *change), profile="drake").ok


@pytest.mark.parametrize("change", [POINT, INVISIBLE])
def test_version_1_2_forbids_shapes_without_volume(tmp_path, change):
    assert [each.rule for each in check(arm(tmp_path, "1.2", *change)).errors] == ["geometry.dimensions"]


def test_a_declaration_after_a_comment_is_a_warning(tmp_path):
    report = check(write(tmp_path / "a.urdf", "<!-- é -->\n" + ARM))
    assert report.counts["links"] == 2
    assert [(each.severity, each.places[0].line) for each in findings(report, "input.readable")] == [("warning", 2)]


def test_only_a_file_for_drake_may_leave_a_slider_unlimited(tmp_path):
    slider = ("revolute", "prismatic", '<limit lower="-1" upper="2" effort="10" velocity="3"/>', "")
    assert not check(arm(tmp_path, "1.0", *slider)).ok
    path = arm(tmp_path, "1.0", *slider, "<robot ", '<robot xmlns:drake="http://drake.mit.edu" ')
    assert check(path).ok
    assert not check(path, profile="ros").ok
