"""The rule `control.drive_layout`, and `control.drive` for the steering controllers."""

import pytest
import yaml
from robots import verdict
from ros_robots import interface, joint, link, plugin, ros2_control, said, trolley, wheel, write

RULE = "control.drive_layout"
BODY = link("base_link", '<box size="0.8 0.2 0.1"/>')
# The axles are 0.6 m apart, the track is 0.4 m, and the wheels have a radius of 0.1 m.
REAR = wheel("rl", -0.3, 0.2) + wheel("rr", -0.3, -0.2)
FOUR = BODY + REAR + wheel("fl", 0.3, 0.2) + wheel("fr", 0.3, -0.2)


def steered(name, y):
    """The kingpin is 0.1 m ahead of its wheel."""
    knuckle = link(f"{name}_knuckle") + joint(
        name, "base_link", f"{name}_knuckle", "revolute", f"0.4 {y} 0", axis="0 0 1"
    )
    return knuckle + wheel(f"{name}_roll", -0.1, 0).replace("base_link", f"{name}_knuckle")


CAR = BODY + REAR + steered("sl", 0.2) + steered("sr", -0.2)


def mecanum(body=FOUR, **changes):
    settings = {"front_left_joint": "fl", "front_right_joint": "fr", "back_left_joint": "rl", "back_right_joint": "rr"}
    return body + plugin("gz-sim-mecanum-drive-system", **settings | {"wheelbase": 0.6} | changes)


def ackermann(**changes):
    settings = {"left_joint": "rl", "right_joint": "rr", "left_steering_joint": "sl", "right_steering_joint": "sr"}
    return CAR + plugin("gz-sim-ackermann-steering-system", **settings | {"wheel_base": 0.6} | changes)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (mecanum(), []),
        (mecanum(wheelbase=0.659), []),
        (mecanum(wheelbase=0.661), ["wheelbase"]),
        (mecanum(back_left_joint="rr", back_right_joint="rl"), ["corner"]),
        (mecanum(front_left_joint="rl", back_left_joint="fl"), ["corner"]),
        (mecanum(back_left_joint="fl"), ["corner"]),
        (mecanum(front_left_joint="fr", front_right_joint="fl", back_left_joint="rr", back_right_joint="rl"), []),
        (mecanum(FOUR.replace('axis xyz="0 1 0"', 'axis xyz="1 0 0"'), wheelbase=0.4), []),
        (ackermann(), []),
        (ackermann(wheel_base=0.7), ["wheelbase"]),
        (ackermann(left_steering_joint="sr", right_steering_joint="sl"), ["corner"]),
    ],
)
def test_a_plugin(tmp_path, body, expected):
    assert said(write(tmp_path, body), RULE) == expected


def controlled(folder, body, kind, parameters):
    manager = {"controller_manager": {"ros__parameters": {"drive": {"type": kind}}}}
    text = yaml.safe_dump(manager | {"drive": {"ros__parameters": parameters}})
    return write(folder, body + ros2_control(rl=interface("command", "velocity")), {"config/drive.yaml": text})


TODAY = {"traction_joints_names": ["rr", "rl"], "steering_joints_names": ["sr", "sl"], "wheelbase": 0.6}
EARLIER = {"rear_wheels_names": ["rr", "rl"], "front_wheels_names": ["sr", "sl"], "wheelbase": 0.6}


@pytest.mark.parametrize(
    ("parameters", "layout", "drive"),
    [
        (TODAY | {"traction_track_width": 0.4, "traction_wheels_radius": 0.1}, [], []),
        (TODAY | {"traction_track_width": 0.2, "traction_wheels_radius": 0.2}, [], ["radius", "separation"]),
        (TODAY | {"wheelbase": 0.3}, ["wheelbase"], []),
        (TODAY | {"steering_joints_names": ["sl", "sr"]}, ["corner"], []),
        (TODAY | {"steering_joints_names": ["sl", "sr"], "traction_joints_names": ["rl", "rr"]}, [], ["swapped"]),
        (EARLIER | {"rear_wheel_track": 0.4, "rear_wheels_radius": 0.1}, [], []),
        (EARLIER | {"rear_wheels_radius": 0.05}, [], ["radius"]),
    ],
)
def test_a_steering_controller(tmp_path, parameters, layout, drive):
    model = controlled(tmp_path, CAR, "ackermann_steering_controller/AckermannSteeringController", parameters)
    assert (said(model, RULE), said(model, "control.drive")) == (layout, drive)


@pytest.mark.parametrize(("reach", "expected"), [(0.3 + 0.2, []), (0.6 + 0.4, ["wheelbase"])])
def test_a_mecanum_controller_takes_half_of_both_lengths(tmp_path, reach, expected):
    corners = {"front_left": "fl", "front_right": "fr", "rear_left": "rl", "rear_right": "rr"}
    parameters = {f"{corner}_wheel_command_joint_name": name for corner, name in corners.items()}
    parameters["kinematics"] = {"sum_of_robot_center_projection_on_X_Y_axis": reach}
    model = controlled(tmp_path, FOUR, "mecanum_drive_controller/MecanumDriveController", parameters)
    assert said(model, RULE) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (mecanum(FOUR.replace("0.3 0.2 0", "0.3 x 0")), "unknown"),
        (mecanum(FOUR + link("loose")), "unknown"),
        (mecanum(back_left_joint="missing"), "not_applicable"),
        (trolley() + plugin("gz-sim-diff-drive-system", left_joint="left", right_joint="right"), "not_applicable"),
    ],
)
def test_when_it_cannot_judge(tmp_path, body, expected):
    assert verdict(write(tmp_path, body), RULE) == expected
