"""The `frames` rules."""

import json

import pytest
from robots import verdict
from ros_robots import arm, findings, frame, joint, link, said, trolley, write

import kinelint
from kinelint.cli.main import main

OPTICAL = "-1.5708 0 -1.5708"
WAIVER = "{rule: frames.sides, place: left_optical, reason: The driver swaps them.}"


def camera(rpy=OPTICAL, mount="0 0 0"):
    return trolley() + frame("eye", "base_link", rpy=mount) + frame("eye_optical", "eye", rpy=rpy)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (camera(), []),
        (camera("-2.05 0 -1.5708"), []),
        (camera(mount="0 0 3.14"), []),
        (camera("0 0 0", mount=OPTICAL), []),
        (camera("0 0 0"), ["axes"]),
        (camera("-1.5708 0 0"), ["axes"]),
        (camera("1.5708 0 1.5708"), ["axes?"]),
    ],
)
def test_optical_frames(tmp_path, body, expected):
    assert said(write(tmp_path, body), "frames.optical") == expected


@pytest.mark.parametrize(("rpy", "may_be_right"), [("-1.5708 0 1.5708", True), ("0 0 0", False)])
def test_a_camera_that_looks_backwards_is_not_turned_around(tmp_path, rpy, may_be_right):
    (found,) = findings(write(tmp_path, camera(rpy)), "frames.optical")
    assert (found.cases[0].fix is None) == may_be_right


@pytest.mark.parametrize(
    ("on", "stamp", "pose", "expected"),
    [
        ("eye", "eye_optical", "", []),
        ("eye", "eye", "", ["sensor"]),
        ("eye_optical", "eye_optical", "", ["sensor"]),
        ("eye_optical", "eye_optical", "<pose>0 0 0 0 -1.5708 1.5708</pose>", []),
    ],
)
def test_a_simulated_camera_looks_along_its_optical_frame(tmp_path, on, stamp, pose, expected):
    sensor = f'<sensor name="s" type="depth">{pose}<plugin name="p"><frameName>{stamp}</frameName></plugin></sensor>'
    assert said(write(tmp_path, f'{camera()}<gazebo reference="{on}">{sensor}</gazebo>'), "frames.optical") == expected


@pytest.mark.parametrize(
    ("pose", "expected"),
    [({"xyz": "0 0 -0.104"}, []), ({}, ["height"]), ({"xyz": "0 0 -0.1", "rpy": "0.2 0 0"}, ["tilted"])],
)
def test_the_footprint_is_on_the_floor(tmp_path, pose, expected):
    model = write(tmp_path, trolley() + frame("base_footprint", "base_link", **pose))
    assert said(model, "frames.footprint") == expected


def test_the_footprint_is_undecided_without_the_wheels_meshes(tmp_path):
    body = trolley().replace('<cylinder radius="0.1" length="0.04"/>', '<mesh filename="absent.stl"/>')
    assert verdict(write(tmp_path, body + frame("base_footprint", "base_link")), "frames.footprint") == "unknown"


@pytest.mark.parametrize(
    ("flange", "tool", "base_on", "expected"),
    [
        ("0 -1.57 0", "0 0 0", "base_link", []),
        ("0 0 0", "0 0 0", "base_link", ["direction"]),
        ("0 -1.57 0", "3.14 0 0", "base_link", ["direction"]),
        ("0 -1.57 0", "0 0 0", "upper", ["moves"]),
    ],
)
def test_industrial_frames(tmp_path, flange, tool, base_on, expected):
    wrist = link("hand") + joint("wrist", "fore", "hand", "revolute", "0 0 0.4", axis="0 0 -1")
    frames = frame("flange", "hand", rpy=flange) + frame("tool0", "hand", rpy=tool) + frame("base", base_on)
    assert said(write(tmp_path, arm() + wrist + frames), "frames.industrial") == expected


def test_a_suspension_leaves_the_footprints_height_open(tmp_path):
    body = trolley().replace('<parent link="base_link"/>', '<parent link="axle"/>')
    body += frame("axle", "base_link", kind="prismatic", axis="0 0 1") + frame("base_footprint", "base_link")
    assert said(write(tmp_path, body), "frames.footprint") == []


@pytest.mark.parametrize(("height", "expected"), [(0.05, ["height"]), (0, [])])
def test_the_footprint_is_not_above_the_axles_of_wheels_of_unknown_size(tmp_path, height, expected):
    body = trolley().replace('<cylinder radius="0.1" length="0.04"/>', '<mesh filename="absent.stl"/>')
    model = write(tmp_path, body + frame("base_footprint", "base_link", xyz=f"0 0 {height}"))
    assert said(model, "frames.footprint") == expected


@pytest.mark.parametrize(("height", "expected"), [(-0.1, []), (-0.08, ["height"])])
def test_the_footprint_of_a_robot_with_fixed_wheels(tmp_path, height, expected):
    body = trolley().replace("continuous", "fixed") + frame("base_footprint", "base_link", xyz=f"0 0 {height}")
    assert said(write(tmp_path, body), "frames.footprint") == expected


@pytest.mark.parametrize(("yaw", "expected"), [(0.03, []), (0.04, ["askew"]), (1.5708, ["askew"]), (3.1416, [])])
def test_the_base_frame_points_where_the_robot_drives(tmp_path, yaw, expected):
    model = write(tmp_path, trolley() + frame("base_footprint", "base_link", rpy=f"0 0 {yaw}"))
    assert said(model, "frames.heading") == expected


def test_wrong_axles_say_nothing_about_the_base_frame(tmp_path):
    assert verdict(write(tmp_path, trolley("1 0 0", "1 0 0")), "frames.heading") == "pass"
    assert verdict(write(tmp_path, trolley("0 0 0")), "frames.heading") == "unknown"
    assert verdict(write(tmp_path, trolley() + link("stray")), "frames.heading") == "unknown"


def stereo_head(y, yaw=0):
    body = arm() + frame("head", "fore", rpy=f"0 0 {yaw}")
    for name, side in (("left", 1), ("right", -1)):
        body += frame(f"{name}_optical", "head", xyz=f"0 {side * y} 0", rpy=OPTICAL)
    return body


@pytest.mark.parametrize(
    ("y", "yaw", "expected"), [(0.06, 0, []), (-0.002, 0, []), (-0.06, 0, ["stereo"]), (-0.06, 3.1416, [])]
)
def test_the_left_camera_is_on_the_left_unless_it_looks_backwards(tmp_path, y, yaw, expected):
    model = write(tmp_path, stereo_head(y, yaw))
    assert said(model, "frames.optical") == expected
    assert said(model, "frames.sides") == [f"{cause}?" for cause in expected]


@pytest.mark.parametrize(("more", "status"), [("", 1), ("baseline: known.json", 0), (f"waivers: [{WAIVER}]", 0)])
def test_what_was_stored_about_swapped_cameras_in_the_rule_for_sides(tmp_path, more, status):
    place = "left_optical + left_optical_joint + right_optical + right_optical_joint + head + head_joint"
    entry = {"source": "bot.urdf", "model": "bot", "rule": "frames.sides", "verdict": "fail", "severity": "error"}
    known = {"version": 2, "findings": [entry | {"place": place, "cause": "stereo", "cases": 1}]}
    settings = f"select: [frames.sides, waiver]\nstrict: true\nseverity: {{'frames.sides:stereo': error}}\n{more}"
    write(tmp_path, stereo_head(-0.06), {"kinelint.yaml": settings, "known.json": json.dumps(known)})
    assert main(["check", str(tmp_path / "bot.urdf")]) == status


@pytest.mark.parametrize(("y", "expected"), [(0.03, []), (-0.03, ["stereo"])])
def test_the_left_camera_of_an_mjcf_model(tmp_path, y, expected):
    # A MuJoCo camera looks along its -z axis, so these look along +x, with +y to their left.
    eyes = "".join(
        f'<camera name="eye_{side}" pos="0 {at} 0" xyaxes="0 -1 0 0 0 1"/>' for side, at in (("left", y), ("right", -y))
    )
    head = f'<body name="head"><freejoint/><geom size="0.1"/>{eyes}</body>'
    (tmp_path / "bot.xml").write_text(f"<mujoco><worldbody>{head}</worldbody></mujoco>")
    assert said(kinelint.load(tmp_path / "bot.xml")[0], "frames.optical") == expected


def gripper(xyz, finger='<box size="0.01 0.01 0.1"/>'):
    """Its fingers are 0.1 m long, and point along z."""
    body = link("palm", '<box size="0.1 0.1 0.02"/>') + frame("tcp", "palm", xyz=xyz)
    for name, y in (("finger_a", 0.03), ("finger_b", -0.03)):
        body += link(name, finger, "0 0 0.05") + joint(f"{name}_joint", "palm", name, "revolute", f"0 {y} 0.01")
    return body


@pytest.mark.parametrize(("xyz", "expected"), [("0 0 0.3", []), ("0.055 0 0.1", []), ("0.1 0 0", ["beside"])])
def test_the_grasp_frame_is_between_the_fingers(tmp_path, xyz, expected):
    assert said(write(tmp_path, gripper(xyz)), "frames.grasp") == expected


def test_the_grasp_frame_needs_the_fingers_and_their_poses(tmp_path):
    assert verdict(write(tmp_path, gripper("0.1 0 0", '<mesh filename="absent.stl"/>')), "frames.grasp") == "unknown"
    assert verdict(write(tmp_path, gripper("0.1 0 0") + link("stray")), "frames.grasp") == "unknown"


def test_thrusters_are_no_wheels(tmp_path):
    body = trolley().replace("_wheel", "_thruster") + frame("base_footprint", "base_link")
    assert said(write(tmp_path, body), "frames.footprint") == []
    assert said(write(tmp_path, body.replace("_thruster", "_drum")), "frames.footprint") == ["height"]
