"""Settings for Gazebo, ros_control, ros2_control and MoveIt that lack a part, or that their reader passes over."""

import pytest
import yaml
from ros_robots import AMENT, arm, findings, interface, joint, plugin, said, trolley, write

CATKIN = AMENT.replace("ament_cmake", "catkin")
JOINTS = ["shoulder", "elbow"]
ODE = "<friction><ode><mu>0.1</mu></ode></friction>"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        (f"<collision><surface>{ODE}</surface></collision>", []),
        (f"<collision>{ODE}</collision>", ["misplaced"]),
        (f"<surface>{ODE}</surface>", ["misplaced"]),
        (f"<collision><surfase>{ODE}</surfase></collision>", ["misspelt"]),
        ("<selfCollide>True</selfCollide>", []),
        ("<selfCollide>ture</selfCollide>", ["switch"]),
        ('<sensr name="imu" type="imu"/>', ["misspelt"]),
    ],
)
def test_what_sdformat_copies_from_a_gazebo_element(tmp_path, inner, expected):
    model = write(tmp_path, f'{arm()}<gazebo reference="fore">{inner}</gazebo>')
    assert said(model, "control.gazebo_settings") == expected


@pytest.mark.parametrize(
    "block",
    [f'<gazebo reference="elbow"><surface>{ODE}</surface></gazebo>', "<gazebo><gravity>0 0 -9.8</gravity></gazebo>"],
)
def test_advice_for_a_link_is_not_given_to_anything_else(tmp_path, block):
    assert said(write(tmp_path, arm() + block), "control.gazebo_settings") == []


# The causes follow from whether libsdformat 15 gives the visual the link's material.
@pytest.mark.parametrize(
    ("name", "kind", "colour", "expected"),
    [
        ("", "fixed", "", []),
        ("ball_visual", "fixed", "", []),
        ("ball_c", "continuous", "", []),
        ("ball_c", "fixed", "", ["named_visual"]),
        ("shell", "continuous", "", ["named_visual"]),
        ("shell", "continuous", '<material name="red"><color rgba="1 0 0 1"/></material>', ["named_visual?"]),
    ],
)
def test_a_material_reaches_a_visual_by_its_name(tmp_path, name, kind, colour, expected):
    visual = f'<visual{f" name={name!r}" * bool(name)}><geometry><sphere radius="0.1"/></geometry>{colour}</visual>'
    body = f'<link name="base"/><link name="ball">{visual}</link>{joint("j", "base", "ball", kind)}'
    body += '<gazebo reference="ball"><material>Gazebo/Red</material></gazebo>'
    assert said(write(tmp_path, body), "control.gazebo_settings") == expected


@pytest.mark.parametrize(
    ("name", "inner", "expected"),
    [
        ('name="eye"', "<clip><near>0.1</near></clip>", []),
        ("", "", ["unnamed"]),
        ('name="eye"', "<clip><naer>0.1</naer></clip>", ["misspelt"]),
        ('name="eye"', "<distortion><k4>0.1</k4></distortion>", []),
    ],
)
def test_a_camera(tmp_path, name, inner, expected):
    body = f'{arm()}<gazebo reference="fore"><sensor {name} type="camera"><camera>{inner}</camera></sensor></gazebo>'
    assert said(write(tmp_path, body), "control.sensor_settings") == expected


@pytest.mark.parametrize(
    ("package", "file", "settings", "expected"),
    [
        (CATKIN, "libgazebo_ros_p3d.so", {"bodyName": "base_link", "topicName": "pose"}, []),
        (CATKIN, "libgazebo_ros_p3d.so", {"bodyName": "base_link"}, ["incomplete"]),
        (AMENT, "libgazebo_ros_p3d.so", {"body_name": "base_link"}, []),
        (AMENT, "libgazebo_ros_p3d.so", {"update_rate": 10}, ["incomplete"]),
        (AMENT, "gz-sim-diff-drive-system", {"name": "gz::sim::systems::DiffDrive", "left_joint": "l"}, ["incomplete"]),
    ],
)
def test_a_plugin_has_what_it_needs_to_start(tmp_path, package, file, settings, expected):
    model = write(tmp_path / "bot", trolley() + plugin(file, **settings), {"package.xml": package})
    assert said(model, "control.plugin_settings") == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"wheel_radius": 0.1, "wheel_separation": 0.4}, []),
        ({"wheel_separation": 0.4}, ["radius"]),
        ({"wheel_radius": 0.1}, ["separation"]),
        ({"wheel_radus": 0.1, "wheel_separation": 0.4}, []),  # `control.plugin_settings` reports that
    ],
)
def test_a_drive_plugins_defaults_are_compared_with_the_wheels(tmp_path, settings, expected):
    drive = plugin("gz-sim-diff-drive-system", left_joint="left", right_joint="right", **settings)
    assert said(model := write(tmp_path, trolley() + drive), "control.drive") == expected
    assert all("the default `wheel_" in each.message for each in findings(model, "control.drive"))


def test_a_default_that_fits_the_wheels_is_no_fault(tmp_path):
    drive = plugin("gz-sim-diff-drive-system", left_joint="left", right_joint="right", wheel_separation=0.4)
    assert said(write(tmp_path, trolley().replace('radius="0.1"', 'radius="0.2"') + drive), "control.drive") == []


MOCK = "<hardware><plugin>mock_components/GenericSystem</plugin></hardware>"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        (f'{MOCK}<sensor name="imu">{interface("state")}</sensor>', []),
        ("<hardware/>", ["incomplete"]),
        (f'{MOCK}<joint name="elbow"><state_interface/></joint>', ["incomplete"]),
        (f'{MOCK}<sensor name="imu"><state_interfase name="x"/></sensor>', ["misspelt"]),
    ],
)
def test_a_hardware_component_is_complete(tmp_path, inner, expected):
    model = write(tmp_path, f'{arm()}<ros2_control name="arm" type="system">{inner}</ros2_control>')
    assert said(model, "control.hardware") == expected


EFFORT = "<hardwareInterface>hardware_interface/EffortJointInterface</hardwareInterface>"
DRIVEN = f'<joint name="elbow">{EFFORT}</joint>'


@pytest.mark.parametrize(
    ("name", "inner", "expected"),
    [
        ('name="t"', f'{DRIVEN}<actuator name="m"/>', []),
        ("", f'{DRIVEN}<actuator name="m"/>', ["incomplete"]),
        ('name="t"', f"{DRIVEN}<actuator/>", ["incomplete"]),
        ('name="t"', '<actuator name="m"/>', ["incomplete"]),
        ('name="t"', f'<joint name="elbow"/><actuator name="m">{EFFORT}</actuator>', ["no_interface"]),
    ],
)
def test_a_transmission_is_complete(tmp_path, name, inner, expected):
    body = f"<transmission {name}><type>transmission_interface/SimpleTransmission</type>{inner}</transmission>"
    assert said(write(tmp_path, arm() + body), "control.transmission") == expected


@pytest.mark.parametrize(("upper", "expected"), [("soft_upper_limit", []), ("soft_uper_limit", ["misspelt"])])
def test_the_attributes_of_a_safety_controller(tmp_path, upper, expected):
    guard = f'<safety_controller k_position="9" k_velocity="1" soft_lower_limit="-0.9" {upper}="0.9"/>'
    assert said(write(tmp_path, arm(guard)), "control.safety") == expected


def with_files(folder, package=AMENT, srdf="", **files):
    texts = {f"config/{name}.yaml": yaml.safe_dump(data, sort_keys=False) for name, data in files.items()}
    texts |= {"package.xml": package, "config/bot.srdf": f'<robot name="bot">{srdf}</robot>'}
    return write(folder / "bot", arm(), texts, "urdf/bot.urdf")


FOLLOWING = {"type": "effort_controllers/JointTrajectoryController", "joints": JOINTS}
GAINS = {"gains": {name: {"p": 10} for name in JOINTS}}


@pytest.mark.parametrize(
    ("controller", "expected"),
    [
        (FOLLOWING | GAINS, []),
        (FOLLOWING | {"type": "position_controllers/JointTrajectoryController"}, []),
        (FOLLOWING | {"gains": {"shoulder": {"p": 10}, "elbow": {"d": 1}}}, ["gains"]),
        (FOLLOWING, ["gains?"]),
        (FOLLOWING | {"gains/shoulder": {"p": 10}, "gains/elbow/p": 10}, []),
        (FOLLOWING | {"gains": {"shoulder": {"p": 10}, "elbw": {"p": 10}}}, ["unknown_name"]),
        (FOLLOWING | GAINS | {"state_publish_rat": 25}, ["misspelt"]),
        ({"type": "effort_controllers/JointPositionController", "joint": "elbow", "p": 10}, ["gains"]),
        ({"typ": FOLLOWING["type"], "joints": JOINTS}, ["missing"]),
    ],
)
def test_a_controller_of_ros_1(tmp_path, controller, expected):
    other = {"type": "position_controllers/JointPositionController", "joint": "shoulder"}
    model = with_files(tmp_path, CATKIN, control={"arm": controller, "other": other})
    assert said(model, "control.controller_settings") == expected


@pytest.mark.parametrize(
    ("command", "state", "expected"),
    [
        (["velocity"], ["position", "velocity"], []),
        (["velocity"], ["velocity"], ["type_of_value"]),
        (["velocity", "acceleration"], ["position"], ["type_of_value"]),
        (["position"], ["position", "velocty"], ["type_of_value"]),
    ],
)
def test_the_interfaces_of_a_trajectory_controller(tmp_path, command, state, expected):
    kind = {"type": "joint_trajectory_controller/JointTrajectoryController"}
    settings = {"joints": JOINTS, "command_interfaces": command, "state_interfaces": state}
    control = {"controller_manager": {"ros__parameters": {"arm": kind}}, "arm": {"ros__parameters": settings}}
    assert said(with_files(tmp_path, control=control), "control.controller_settings") == expected


@pytest.mark.parametrize(
    ("kind", "advice"),
    [
        (
            "effort_controllers/JointGroupEfortController",
            "Did you mean `effort_controllers/JointGroupEffortController`",
        ),
        ("effort_controllers/JointGroupPositionController", "Fix: use `position_controllers/JointGroupPosition"),
        ("effort_controllers/JointPositionController", "Fix: choose"),
    ],
)
def test_no_controller_is_suggested_that_takes_other_commands(tmp_path, kind, advice):
    control = {"controller_manager": {"ros__parameters": {"arm": {"type": kind}}}}
    control["arm"] = {"ros__parameters": {"joints": JOINTS}}
    (found,) = findings(with_files(tmp_path, control=control), "control.controller_settings")
    assert advice in found.message


ENTRY = {"name": "arm", "action_ns": "follow_joint_trajectory", "type": "FollowJointTrajectory", "joints": JOINTS}


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (ENTRY, []),
        ({"name": "fake_arm", "joints": JOINTS}, []),
        ({key: value for key, value in ENTRY.items() if key != "action_ns"}, ["incomplete"]),
        (ENTRY | {"type": "FollowJointTrajectry"}, ["action"]),
    ],
)
def test_a_controller_of_moveit_1(tmp_path, entry, expected):
    model = with_files(tmp_path, CATKIN, controllers={"controller_list": [entry]})
    assert said(model, "control.moveit_controllers") == expected


OFF = {"has_velocity_limits": False}


@pytest.mark.parametrize(
    ("package", "limits", "expected"),
    [
        (AMENT, {"has_acceleration_limits": False, "max_acceleration": 1.0}, []),
        (AMENT, {"max_acceleration": 1.0}, ["unread"]),
        (AMENT, {"has_acceleration_limit": True, "max_acceleration": 1.0}, ["unread"]),
        (CATKIN, {"max_acceleration": 1.0}, []),
        (CATKIN, {"max_postion": 0.5}, ["unread"]),
    ],
)
def test_moveit_reads_a_limit(tmp_path, package, limits, expected):
    model = with_files(tmp_path, package, joint_limits={"joint_limits": {"elbow": limits, "shoulder": OFF}})
    assert said(model, "control.moveit_limits") == expected


@pytest.mark.parametrize(
    ("srdf", "expected"),
    [
        ('<virtual_joint name="v" type="Planar" parent_frame="world" child_link="base_link"/>', []),
        ('<virtual_joint name="v" type="free" parent_frame="world" child_link="base_link"/>', ["incomplete"]),
        ('<virtual_joint name="v" type="fixed" child_link="base_link"/>', ["incomplete"]),
        ('<group name="arm"><chain base_link="base_link"/></group>', ["incomplete"]),
    ],
)
def test_an_srdf_entry_is_complete(tmp_path, srdf, expected):
    assert said(with_files(tmp_path, srdf=srdf), "srdf.groups") == expected
