"""The rules about the YAML files of ros2_control, ros_control and MoveIt."""

import pytest
import yaml
from robots import verdict
from ros_robots import AMENT, arm, findings, frame, interface, joint, link, plugin, ros2_control, said, trolley, write

POSITION = interface("command") + interface("state")
ARM = arm() + ros2_control(shoulder=POSITION, elbow=POSITION)
ROVER = trolley() + ros2_control(left=interface("command", "velocity"), right=interface("command", "velocity"))
JOINTS = ["shoulder", "elbow"]
TRAJECTORY, DRIVE = "joint_trajectory_controller/JointTrajectoryController", "diff_drive_controller/DiffDriveController"
SOUND = {"joints": JOINTS, "command_interfaces": ["position"], "state_interfaces": ["position"]}
WHEELS = {"left_wheel_names": ["left"], "right_wheel_names": ["right"], "wheel_separation": 0.4, "wheel_radius": 0.1}
RULE = "control.controller_settings"


def controllers(kind=TRAJECTORY, parameters=SOUND, name="arm", section=None):
    manager = {"controller_manager": {"ros__parameters": {"update_rate": 100, name: {"type": kind}}}}
    return yaml.safe_dump(manager | {section or name: {"ros__parameters": parameters}}, sort_keys=False)


def without(settings, key):
    return {name: value for name, value in settings.items() if name != key}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (controllers(), []),
        (controllers("joint_trajectory_controller/JointTrajectoryControler"), ["type"]),
        (controllers("my_controllers/JointTrajectoryController", {"joints": JOINTS}), []),
        (controllers(parameters=without(SOUND, "state_interfaces")), ["missing"]),
        (
            controllers(parameters=without(SOUND, "command_interfaces") | {"command_interface": ["position"]}),
            ["misspelt"],
        ),
        (controllers(parameters=SOUND | {"constraints": {"goal_time": 1}}), ["integer"]),
        (controllers(parameters=SOUND | {"constraints": {"goal_time": "1.0"}}), ["integer"]),
        (controllers(parameters=SOUND | {"constraints": {"goal_time": 1.0, "elbow": {"goal": 0.1}}}), []),
        (controllers(parameters=SOUND | {"gains": {"elbow": {"p": 10}}}), ["integer"]),
        (controllers(parameters=SOUND | {"constraints": {"left_elbow": {"goal": 0.1}}}), ["unknown_name"]),
        (controllers(section="arm_"), ["no_section"]),
        (controllers(section="unrelated"), ["no_section?"]),
        (controllers().replace("arm:\n  ros__parameters", "arm:\n  ros_parameters"), ["outside"]),
        (controllers() + "  open_loop_control: true\n", ["outside"]),
        (controllers() + "    state_interfaces: [position]\n", ["repeated_key"]),
        (controllers(name="velocity_arm"), ["other_interface"]),
        (controllers(parameters=SOUND | {"command_interfaces": ["effort"]}, name="position_arm"), []),
    ],
)
def test_a_trajectory_controller(tmp_path, text, expected):
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(("package", "expected"), [("diff_drive_controller", []), ("other", ["missing"])])
def test_a_repository_may_replace_a_standard_controller(tmp_path, package, expected):
    files = {".git/HEAD": "", "diff_drive_controller/package.xml": AMENT.replace("bot", package)}
    files["config/control.yaml"] = controllers(DRIVE, {"joints": ["left", "right"]})
    assert said(write(tmp_path, ROVER, files), RULE) == expected


def test_parameters_under_the_manager_are_not_read(tmp_path):
    text = yaml.safe_dump({"controller_manager": {"ros__parameters": {"arm": {"type": TRAJECTORY, **SOUND}}}})
    (found,) = findings(write(tmp_path, ARM, {"config/control.yaml": text}), RULE)
    assert "under `controller_manager`" in found.message


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"linear.x.max_velocity": 1.0, "linear.x.min_velocity": 0.0, "linear.y.max_velocity": 1.0}, []),
        ({"linear.x.max_velocity": 1.0, "linear.x.min_velocity": 1.0}, ["empty_range"]),
        ({"pose_covariance_diagonal": [0.1, 0.1, 0, 0.1, 0.1, 0.1]}, ["integer"]),
        ({"base_frame_id": "base_footprint"}, ["unknown_name"]),
        ({"wheel_seperation_multiplier": 1.1}, ["misspelt"]),
        ({"static_covariance": [0.1, 0.0, 0.0, 0.1, 0.0, 0.0, 0.0, 0.0, 0.1]}, ["covariance"]),
        ({"static_covariance": [0.1, 0.0, 0.0, 0.0, 0.1, 0.0, 0.0, 0.0, 0.1]}, []),
    ],
)
def test_a_drive_controller(tmp_path, more, expected):
    assert said(write(tmp_path, ROVER, {"config/control.yaml": controllers(DRIVE, WHEELS | more)}), RULE) == expected


@pytest.mark.parametrize(("key", "expected"), [("joint", []), ("joints", ["misspelt"])])
def test_ros_1_takes_whole_numbers(tmp_path, key, expected):
    text = f"elbow:\n  type: effort_controllers/JointPositionController\n  {key}: elbow\n  pid: {{p: 10}}\n"
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(("package", "expected"), [("pupper_bot_config", ["missing_file"]), ("other", [])])
def test_the_file_that_a_plugin_names_is_in_a_package_of_a_like_name(tmp_path, package, expected):
    body = arm() + plugin("libgazebo_ros2_control.so", parameters=f"package://{package}/config/control.yaml")
    files = {"package.xml": AMENT.replace("bot", "pupper_bot_gazebo"), "config/control.yaml": "{}"}
    assert said(write(tmp_path / "pupper_bot_gazebo", body, files), RULE) == expected


@pytest.mark.parametrize(("prefixes", "expected"), [("L", ["unknown"]), ("LR", ["unknown?"])])
def test_one_controller_file_for_two_arms(tmp_path, prefixes, expected):
    body = link("base_link") + plugin("libgazebo_ros2_control.so", parameters="control.yaml")
    for side in prefixes:
        body += link(side) + joint(f"{side}_elbow", "base_link", side, "revolute")
    model = write(tmp_path, body, {"control.yaml": controllers(parameters=SOUND | {"joints": ["elbow"]})})
    assert said(model, "control.controllers") == expected


def test_the_file_that_a_plugin_names_must_exist_and_be_yaml(tmp_path):
    body = ARM + plugin("libgazebo_ros2_control.so", parameters="package://bot/config/control.yaml")
    assert said(write(tmp_path, body, {"package.xml": AMENT}), RULE) == ["missing_file"]
    (found,) = findings(write(tmp_path, body, {"config/control.yaml": controllers() + "  - oops\n"}), "input.readable")
    assert (found.severity, found.places[0].name) == ("warning", "control.yaml")
    assert (
        findings(write(tmp_path, body, {"config/control.yaml": controllers() + "{% if x %}"}), "input.readable") == []
    )


def test_a_file_whose_joints_were_all_renamed_still_belongs_to_the_robot(tmp_path):
    text = controllers(parameters=SOUND | {"joints": ["shoulder_j", "elbow_j"]})
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), "control.controllers") == ["unknown"]


@pytest.mark.parametrize("encode", [lambda text: "\ufeff" + text, lambda text: text.replace("\n", "\r\n")])
def test_a_bom_or_crlf_changes_nothing(tmp_path, encode):
    text = encode(controllers(parameters=SOUND | {"cmd_timeout": 1}))
    assert said(write(tmp_path / "bras é", ARM, {"config/control.yaml": text}), RULE) == ["integer"]


def with_moveit(folder, srdf='<robot name="bot"/>', **files):
    files = {f"config/{name}.yaml": text for name, text in files.items()}
    return write(folder, arm(), {"package.xml": AMENT, "config/bot.srdf": srdf, **files}, "urdf/bot.urdf")


ENTRY = {"type": "FollowJointTrajectory", "action_ns": "follow_joint_trajectory", "joints": JOINTS}


@pytest.mark.parametrize(
    ("name", "entry", "expected"),
    [
        ("arm", ENTRY, []),
        ("arm", without(ENTRY, "action_ns"), ["incomplete"]),
        ("arm", ENTRY | {"action_ns": "gripper_cmd"}, ["action"]),
        ("arm", ENTRY | {"joints": ["elbow"]}, ["joints"]),
        ("arm_controller", ENTRY, ["name"]),
    ],
)
def test_moveit_and_ros2_control_agree(tmp_path, name, entry, expected):
    listed = yaml.safe_dump({"moveit_simple_controller_manager": {"controller_names": [name], name: entry}})
    model = with_moveit(tmp_path, moveit_controllers=listed, ros2_controllers=controllers())
    assert said(model, "control.moveit_controllers") == expected


def test_moveits_only_controller_is_described_under_another_name(tmp_path):
    listed = yaml.safe_dump({"moveit_simple_controller_manager": {"controller_names": ["arm"], "other": ENTRY}})
    assert said(with_moveit(tmp_path, moveit_controllers=listed), "control.moveit_controllers") == ["incomplete"]


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ("has_velocity_limits: true, max_velocity: 2.0", []),
        ("has_velocity_limits: true, max_velocity: 2", ["integer"]),
        ("has_acceleration_limits: false, max_acceleration: 0", []),
        ("has_acceleration_limits: true", ["missing"]),
        ("has_velocity_limits: true, max_velocity: 1.0, max_velocity: 2.0", ["repeated_key"]),
    ],
)
def test_the_form_of_moveits_limits(tmp_path, limits, expected):
    model = with_moveit(tmp_path, joint_limits=f"joint_limits:\n  elbow: {{{limits}}}\n")
    assert said(model, "control.moveit_limits") == expected


def test_moveit_refuses_a_position_limit_on_a_continuous_joint(tmp_path):
    text = "joint_limits:\n  left: {has_position_limits: true, max_position: 1.0}\n"
    assert said(write(tmp_path, trolley(), {"joint_limits.yaml": text}), "control.moveit_limits") == ["continuous"]


FOOTPRINT = frame("base_link", "base_footprint").replace(
    '<link name="base_link"></link>', '<link name="base_footprint"/>'
)


@pytest.mark.parametrize(
    ("more", "expected"),
    [({}, ["two_parents"]), ({"base_frame_id": "base_footprint"}, []), ({"enable_odom_tf": False}, [])],
)
def test_odometry_is_for_the_root_link(tmp_path, more, expected):
    model = write(tmp_path, ROVER + FOOTPRINT, {"config/control.yaml": controllers(DRIVE, WHEELS | more)})
    assert said(model, "frames.odometry") == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"robotBaseFrame": "base_link"}, ["two_parents"]),
        ({"robot_base_frame": "base_link"}, []),
        ({"robot_base_frame": "base_link", "publish_odom_tf": "true"}, ["two_parents"]),
    ],
)
def test_a_plugins_odometry_is_for_the_root_link(tmp_path, settings, expected):
    body = trolley() + FOOTPRINT + plugin("libgazebo_ros_diff_drive.so", **settings)
    assert said(write(tmp_path, body), "frames.odometry") == expected


def test_odometry_is_undecided_without_one_root(tmp_path):
    body = trolley() + '<link name="stray"/>' + plugin("libgazebo_ros_diff_drive.so", robotBaseFrame="base_link")
    assert verdict(write(tmp_path, body), "frames.odometry") == "unknown"


def test_the_files_of_a_workspace_are_found_for_a_robot_without_a_hardware_interface(tmp_path):
    (tmp_path / ".git").mkdir()
    files = {"src/bringup/config/control.yaml": controllers(DRIVE, WHEELS | {"wheel_radius": 0.2})}
    assert said(write(tmp_path, trolley(), files, "src/description/urdf/bot.urdf"), "control.drive") == ["radius"]


def test_the_hardwares_file_is_checked_beside_the_one_that_a_plugin_names(tmp_path):
    other = controllers(parameters=SOUND | {"command_interfaces": ["effort"], "cmd_timeout": 1})
    files = {"package.xml": AMENT, "config/sim.yaml": controllers(), "config/real.yaml": other}
    body = ARM + plugin("libgazebo_ros2_control.so", parameters="package://bot/config/sim.yaml")
    model = write(tmp_path / "bot", body, files)
    assert (said(model, RULE), said(model, "control.controllers")) == (["integer"], [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (controllers().replace("update_rate: 100", "update_rate: 100.0"), ["type_of_value"]),
        (controllers().replace("update_rate", "updateRate"), ["misspelt"]),
        (controllers().replace("controller_manager", "controller_manger"), ["misspelt"]),
        (controllers(parameters=SOUND | {"command_interfaces": "position"}), ["type_of_value"]),
        (controllers("mine/WalkController", {"joints": JOINTS, "feet": ["fore"], "frame": "odom"}), []),
        (controllers("mine/WalkController", {"joints": JOINTS, "feet": ["FORE"]}), ["unknown_name"]),
    ],
)
def test_the_manager_and_the_types_of_values(tmp_path, text, expected):
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(("count", "expected"), [(6, []), (5, ["type_of_value"])])
def test_a_covariance_has_six_numbers(tmp_path, count, expected):
    text = controllers(DRIVE, WHEELS | {"pose_covariance_diagonal": [0.1] * count})
    assert said(write(tmp_path, ROVER, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(
    ("gains", "expected"),
    [
        ({"shoulder": {"p": 1, "d": 0}, "elbow": {"p": 0, "i": 0.1}}, []),
        ({"shoulder": {"p": 1}, "elbow": {"p": 0, "i": 0}}, ["gains"]),
        ({"shoulder": {"p": 1}}, ["gains"]),
        ({}, ["gains?"]),  # another file may have them
    ],
)
def test_an_effort_controller_needs_gains(tmp_path, gains, expected):
    text = yaml.safe_dump(
        {"arm": {"type": "effort_controllers/JointTrajectoryController", "joints": JOINTS, "gains": gains}}
    )
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(("more", "expected"), [("cmd_timeout: 1.0", []), ("joints: [elbow]", ["repeated_key"])])
def test_ros_2_merges_the_sections_of_one_node(tmp_path, more, expected):
    text = controllers() + f"arm:\n  ros__parameters:\n    {more}\n"
    found = findings(write(tmp_path, ARM, {"config/control.yaml": text}), RULE)
    assert [each.cases[0].cause for each in found] == expected
    assert [each.cases[0].places[0].line for each in found] == [text.count("\n")] * len(expected)


def ros_control(joints=JOINTS, **more):
    return {"arm": {"type": "position_controllers/JointTrajectoryController", "joints": joints}} | more


def transmissions(*joints):
    kind = "<hardwareInterface>hardware_interface/PositionJointInterface</hardwareInterface>"
    return "".join(
        f'<transmission name="t_{name}"><joint name="{name}">{kind}</joint></transmission>' for name in joints
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ("/bot", "bot", []),
        ("/lab/bot/", "bot", []),
        ("/", "bot", []),
        ("/rover", None, []),
        ("/rover", "bot", ["namespace"]),
        ("/bot", "rover", ["namespace?"]),
    ],
)
def test_the_namespace_of_gazebos_ros_control(tmp_path, ours, theirs, expected):
    body = arm() + transmissions(*JOINTS) + plugin("libgazebo_ros_control.so", robotNamespace=ours)
    text = yaml.safe_dump({theirs: ros_control()} if theirs else ros_control())
    assert said(write(tmp_path, body, {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(("name", "expected"), [("elbow", []), ("Elbow", ["unknown_name"]), ("gripper", [])])
def test_gazebos_gains_name_the_joints(tmp_path, name, expected):
    text = yaml.safe_dump(ros_control(gazebo_ros_control={"pid_gains": {name: {"p": 100}}}))
    assert said(write(tmp_path, arm() + transmissions(*JOINTS), {"config/control.yaml": text}), RULE) == expected


@pytest.mark.parametrize(
    ("listed", "driven", "expected"),
    [
        (["shoulder", "wrist"], [*JOINTS, "wrist"], ["left_out"]),
        (["shoulder", "wrist"], ["shoulder", "wrist"], []),
        (JOINTS, [*JOINTS, "wrist"], []),
    ],
)
def test_a_trajectory_controller_has_no_gap(tmp_path, listed, driven, expected):
    body = arm() + link("hand") + joint("wrist", "fore", "hand", "revolute") + transmissions(*driven)
    model = write(tmp_path, body, {"config/control.yaml": yaml.safe_dump(ros_control(listed))})
    assert said(model, "control.controllers") == expected


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (ENTRY, []),
        (ENTRY | {"joints": ["elbow"]}, ["joints"]),
        (ENTRY | {"action_ns": "follow_trajectory"}, ["action"]),
        (ENTRY | {"name": "", "action_ns": "joint_trajectory_action"}, []),
    ],
)
def test_moveit_1_and_ros_control_agree(tmp_path, entry, expected):
    listed = yaml.safe_dump({"controller_list": [{"name": "arm"} | entry]})
    model = with_moveit(tmp_path, controllers=listed, ros_controllers=yaml.safe_dump(ros_control()))
    assert said(model, "control.moveit_controllers") == expected


KDL = "kdl_kinematics_plugin/KDLKinematicsPlugin"


@pytest.mark.parametrize(
    ("solvers", "expected"),
    [
        ({"arm": KDL}, []),
        ({"arm": "bot_ikfast/IKFastKinematicsPlugin"}, []),
        ({"arm": KDL.replace("KinematicsP", "KinematicP")}, ["solver"]),
        ({"manipulator": KDL}, ["solver"]),
        ({"arm": KDL, "left_arm": KDL}, ["solver?"]),
    ],
)
def test_moveits_solvers_are_for_the_groups_of_the_srdf(tmp_path, solvers, expected):
    text = yaml.safe_dump({group: {"kinematics_solver": solver} for group, solver in solvers.items()})
    srdf = '<robot name="bot"><group name="arm"><joint name="elbow"/></group></robot>'
    assert said(with_moveit(tmp_path, srdf, kinematics=text), "srdf.groups") == expected


def test_an_empty_second_section_takes_nothing_away(tmp_path):
    text = controllers(parameters=SOUND | {"cmd_timeout": 1}) + "arm:\n  ros__parameters:\n"
    assert said(write(tmp_path, ARM, {"config/control.yaml": text}), RULE) == ["integer"]


@pytest.mark.parametrize(("loaded", "expected"), [("real", ["unknown_name"]), ("sim", ["unknown_name?"])])
def test_a_file_that_the_model_does_not_load_may_have_other_frames(tmp_path, loaded, expected):
    real = controllers(DRIVE, WHEELS | {"base_frame_id": "chassis"})
    files = {"package.xml": AMENT, "config/sim.yaml": controllers(DRIVE, WHEELS), "config/real.yaml": real}
    body = ROVER + plugin("libgazebo_ros2_control.so", parameters=f"package://bot/config/{loaded}.yaml")
    assert said(write(tmp_path / "bot", body, files), RULE) == expected


@pytest.mark.parametrize(("package", "mark"), [("bot_gazebo", "?"), ("bot_bringup", "")])
def test_a_simulations_controller_for_a_description_without_plugins(tmp_path, package, mark):
    text = controllers(parameters=SOUND | {"command_interfaces": ["effort"]})
    model = write(tmp_path, ARM, {".git/HEAD": "", f"{package}/config/controllers.yaml": text}, "bot/urdf/bot.urdf")
    assert said(model, "control.controllers") == ["interface" + mark]


@pytest.mark.parametrize(("indent", "expected"), [("  ", []), ("", ["outside"])])
def test_a_ros_1_setting_beside_its_controller(tmp_path, indent, expected):
    text = "arm:\n  type: position_controllers/JointTrajectoryController\n  joints: [shoulder, elbow]\n"
    files = {"config/controllers.yaml": f"{text}{indent}constraints: {{goal_time: 1.0}}\n"}
    assert said(write(tmp_path, arm() + '<transmission name="t"/>', files), RULE) == expected


def test_a_folder_with_the_name_of_another_package(tmp_path):
    body = ARM + plugin("libgazebo_ros2_control.so", parameters="$(find crane)/config/control.yaml")
    assert said(write(tmp_path, body, {"package.xml": AMENT}, "models/crane/bot.urdf"), RULE) == []
