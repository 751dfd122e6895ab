"""The values of Gazebo's sensors, and where the sensors are."""

from math import tan

import pytest
from robots import verdict
from ros_robots import arm, findings, frame, link, said, tags, write

RULE = "control.sensor_settings"
FOCAL = 320 / tan(0.5)  # for 640 pixels and a field of view of 1 rad


def sensor(kind, inner, name="s"):
    return f'<gazebo reference="fore"><sensor name="{name}" type="{kind}">{inner}</sensor></gazebo>\n'


def camera(view=1, outside="", **more):
    inner = tags(horizontal_fov=view, image=tags(width=640, height=480, format=more.pop("format", "R8G8B8")), **more)
    return sensor("camera", tags(camera=inner) + outside)


def lens(**values):
    return tags(intrinsics=tags(**values))


def scan(**values):
    return sensor("ray", tags(ray=tags(scan=tags(horizontal=tags(**values)))))


NOISE = tags(noise=tags(stddev=0.1))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (camera(lens=lens(fx=1.09 * FOCAL, cx=330, cy=250)), []),
        (camera(lens=lens(fx=1.11 * FOCAL)), ["intrinsics"]),
        (camera(lens=lens(cx=640)), ["intrinsics"]),
        (camera(view=2.8, lens=lens(fx=285)), []),
        (camera(lens=tags(type="equidistant") + lens(fx=640 * 2)), []),
        (camera(outside=f'<plugin name="p" filename="f">{tags(focalLength=0, Cx=0)}</plugin>'), []),
        (camera(outside=f'<plugin name="p" filename="f">{tags(focalLength=FOCAL / 2)}</plugin>'), ["intrinsics"]),
        (camera(format="RGB888"), ["choice"]),
        (camera(clip=tags(near=0.001, far=9)), []),
        (camera(clip=tags(near=0, far=9)), ["empty"]),
        (camera(camera_info_topic="front/camera_info", outside=tags(topic="/front/image")), []),
        (camera(camera_info_topic="rear/camera_info", outside=tags(topic="/front/image")), ["info_topic"]),
        (camera(outside=tags(topic="front camera")), ["choice"]),
        (scan(samples=2, resolution=0.5, min_angle=0, max_angle=0.1), []),
        (scan(samples=1, resolution=0.5), ["empty"]),
        (scan(samples=1, min_angle=0, max_angle=0), []),
        (scan(samples=360, min_angle=3.14, max_angle=3.14), ["empty"]),
        (sensor("imu", tags(imu=tags(enable_orientation=0, angular_velocity=tags(x=NOISE)))), []),
        (sensor("imu", tags(enable_orientation=0, imu="")), ["misspelt"]),
        (sensor("imu", tags(enable_orientation=0, imu=tags(enable_orientation=0))), []),
        (sensor("imu", tags(imu=tags(angular_velocity=tags(x=tags(noise=tags(std_dev=1)))))), ["misspelt"]),
        (sensor("imu", tags(my_own_setting=1)), []),
    ],
)
def test_values(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), RULE) == expected


def test_a_misplaced_setting_is_sent_to_the_nearest_parent_that_reads_it(tmp_path):
    (found,) = findings(write(tmp_path, arm() + sensor("imu", tags(imu=tags(angular_velocity=NOISE)))), RULE)
    assert "move it into `<x>`" in found.message


# The arm fills 1 × 1 × 0.9 m, whose diagonal is 1.676 m. Its plate ends at x = 0.5, and `fore` is at x = 0.
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (sensor("camera", tags(pose="1.33 0 0 0 0 0")), []),
        (sensor("camera", tags(pose="1.35 0 0 0 0 0")), ["stray"]),
        (sensor("camera", tags(pose="-3 0 2 0 0 0"), name="chase_camera"), []),
        (frame("imu_link", "fore", xyz="1.35 0 0"), ["stray"]),
        (frame("goal", "fore", xyz="1.35 0 0"), []),
    ],
)
def test_a_sensor_far_outside_the_robot(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), "pose.plausible") == expected


def test_a_sensor_may_be_on_a_part_whose_mesh_is_absent(tmp_path):
    mast = frame("mast", "fore").replace(link("mast"), link("mast", '<mesh filename="package://absent/mast.stl"/>'))
    model = write(tmp_path, arm() + mast + frame("gps", "mast", xyz="0 0 3"))
    assert verdict(model, "pose.plausible") != "fail"


def with_topics(images, info):
    topics = tags(imageTopicName=images, cameraInfoTopicName=info)
    return camera(outside=f'<plugin name="p" filename="libgazebo_ros_camera.so">{topics}</plugin>')


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (camera(noise=tags(type="gaussian")), []),
        (camera(noise=tags(type="gussian")), ["choice"]),
        (sensor("imu", tags(imu=tags(angular_velocity=tags(x='<noise type="normal"/>')))), ["choice"]),
        (scan(min_angle=-3.2, max_angle=3.2), []),
        (scan(min_angle=-6.28, max_angle=6.28), ["turns"]),
        (scan(samples=2, min_angle=0, max_angle=0), []),
        (with_topics("rgb/image_raw", "/camera/rgb/camera_info"), []),
        (with_topics("rgb/image/compressed", "rgb/camera_info"), []),
        (with_topics("rgb/image_raw", "color/camera_info"), ["info_topic"]),
    ],
)
def test_noises_scans_and_topics(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), RULE) == expected
