"""The `frames` rules."""

import pytest
from robots import verdict
from ros_robots import arm, frame, joint, link, said, trolley, write

OPTICAL = "-1.5708 0 -1.5708"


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
