"""`urdfdom.refuses`, against urdfdom's own `check_urdf`."""

import shutil
import subprocess

import pytest
from ros_robots import arm, findings, frame, joint, link, plugin, said, write

RED = '<material name="red"><color rgba="1 0 0 1"/></material>'
PAINTED = arm().replace("</geometry></visual>", "</geometry>{}</visual>", 1)
CASES = [
    (arm('<dynamics damping="0"/>') + RED, []),
    (PAINTED.format(RED) + RED, []),
    (PAINTED.format(RED.replace("red", "")), []),
    (PAINTED.format(RED.replace(' name="red"', "")), ["unnamed_material"]),
    (arm() + RED + RED, ["repeated_material"]),
    (arm("<dynamics/>"), ["empty_dynamics"]),
    (arm() + frame("tip", "fore", more='<limit effort="0" velocity="0"/>'), []),
    (arm() + frame("tip", "fore", more='<limit lower="0" upper="0"/>'), ["incomplete_limit"]),
    (arm('<calibration rising="1e-3"/>'), []),
    (arm('<calibration rising="0,1"/>'), ["number"]),
    (arm('<safety_controller k_velocity="k"/>'), ["number"]),
]


@pytest.mark.parametrize(("body", "expected"), CASES)
def test_what_urdfdom_refuses(tmp_path, body, expected):
    assert said(write(tmp_path, body), "urdfdom.refuses") == expected


@pytest.mark.skipif(not shutil.which("check_urdf"), reason="check_urdf is not installed")
@pytest.mark.parametrize(("body", "expected"), CASES)
def test_urdfdom_agrees(tmp_path, body, expected):
    write(tmp_path, body)
    run = subprocess.run(["check_urdf", tmp_path / "bot.urdf"], capture_output=True, text=True)
    assert ("Error" in run.stderr) == bool(expected)


def test_a_file_of_materials_that_is_included_twice(tmp_path):
    body = '<xacro:include filename="colours.xacro"/>\n' * 2 + arm()
    (found,) = findings(write(tmp_path, body, {"colours.xacro": f"<robot>{RED}</robot>"}, "bot.xacro"), "urdfdom")
    assert [place.line for place in found.places if place.file.endswith("bot.xacro")] == [2, 3]


@pytest.mark.parametrize(
    ("more", "expected"), [("", ["massless?"]), (plugin("libgazebo_ros_control.so"), ["massless"])]
)
def test_gazebo_drops_what_hangs_from_a_massless_frame(tmp_path, more, expected):
    tensor = '<inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/>'
    hand = f'<link name="hand"><inertial><mass value="1"/>{tensor}</inertial></link>'
    joints = joint("pan", "base", "cross", "revolute") + joint("tilt", "cross", "hand", "revolute")
    assert said(write(tmp_path, link("base") + link("cross") + hand + joints + more), "inertia.mass") == expected
