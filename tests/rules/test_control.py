"""The `control` rules."""

import pytest
from robots import verdict
from ros_robots import (
    arm,
    findings,
    frame,
    interface,
    joint,
    link,
    plugin,
    ros2_control,
    said,
    tags,
    trolley,
    wheel,
    write,
)

import kinelint

CLASSIC, GZ = "libgazebo_ros_diff_drive.so", "gz-sim-diff-drive-system"
SIDES = {"left_joint": "left", "right_joint": "right"}
SIZES = {"wheel_separation": 0.4, "wheel_radius": 0.1}
POSITION = interface("command") + interface("state")
ARM = arm() + ros2_control(shoulder=POSITION, elbow=POSITION)
WHEELS = trolley() + ros2_control(left=interface("command", "velocity"), right=interface("command", "velocity"))


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (-1, -1, ["empty"]),
        (-1.019, 1, []),
        (-0.5, 1.03, ["beyond"]),
        (-6, 6, ["beyond?"]),
        ("x", 1, ["number"]),
        ("-inf", 1, []),
    ],
)
def test_command_range(tmp_path, low, high, expected):
    model = write(tmp_path, arm() + ros2_control(elbow=interface("command", min=low, max=high)))
    assert said(model, "control.range") == expected


@pytest.mark.parametrize(("value", "expected"), [(1.001, []), (1.01, ["beyond"])])
def test_initial_value(tmp_path, value, expected):
    model = write(tmp_path, arm() + ros2_control(elbow=interface("state", initial_value=value)))
    assert said(model, "control.initial_value") == expected
    assert said(model, "state.limits") == []


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (ARM, []),
        (arm() + ros2_control(elbow=POSITION + interface("state")), ["repeated"]),
        (arm() + ros2_control(elbow=interface("state", "postion")), ["misspelt"]),
        (arm() + ros2_control(elbow=interface("state", "position_kp")), []),
        (arm() + frame("tip", "fore") + ros2_control(tip_joint=POSITION), ["fixed"]),
        (arm('<mimic joint="shoulder"/>') + ros2_control(elbow=POSITION), ["mimic"]),
        (ARM.replace('<joint name="elbow">', '<joint name="elbow" mimic="true">'), ["not_mimic"]),
    ],
)
def test_interfaces(tmp_path, body, expected):
    assert said(write(tmp_path, body), "control.interfaces") == expected


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(-1.01, 0.9, []), (0, 0, ["empty"]), (-0.9, 1.2, ["beyond"]), (-2, 2, ["beyond?"]), (0, 0.5, ["narrow?"])],
)
def test_soft_limits(tmp_path, low, high, expected):
    safety = f'<safety_controller k_velocity="1" soft_lower_limit="{low}" soft_upper_limit="{high}"/>'
    assert said(write(tmp_path, arm(safety)), "control.safety") == expected


@pytest.mark.parametrize(("count", "bare", "expected"), [(5, 0, ["left_out"]), (4, 0, []), (5, 4, [])])
def test_one_joint_has_no_safety_controller(tmp_path, count, bare, expected):
    body, safety = link("l0"), '<safety_controller k_velocity="1"/>'
    for n in range(count):
        body += link(f"l{n + 1}") + joint(f"j{n}", f"l{n}", f"l{n + 1}", "revolute", more=safety * (n != bare))
    assert said(write(tmp_path, body), "control.safety") == expected


def test_safety_controller_needs_its_gain(tmp_path):
    assert said(write(tmp_path, arm("<safety_controller/>")), "control.safety") == ["no_gain"]


def transmission(name, joint, motor, ratio=1):
    return (
        f'<transmission name="{name}"><type>transmission_interface/SimpleTransmission</type>'
        f'<joint name="{joint}">{tags(hardwareInterface="EffortJointInterface")}</joint>'
        f'<actuator name="{motor}">{tags(mechanicalReduction=ratio)}</actuator></transmission>'
    )


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (("b", "elbow", "n"), []),
        (("b", "shoulder", "n"), ["twice"]),
        (("b", "elbow", "m"), ["repeated"]),
        (("b", "elbow", "n", 0), ["zero"]),
    ],
)
def test_transmissions(tmp_path, second, expected):
    model = write(tmp_path, arm() + transmission("a", "shoulder", "m") + transmission(*second))
    assert said(model, "control.transmission") == expected


def controller(kind, settings):
    return f"controller_manager:\n  ros__parameters:\n    c:\n      type: {kind}\nc:\n  ros__parameters:\n{settings}"


def trajectory(joints, command="position"):
    settings = f"    joints: [{joints}]\n    command_interfaces: [{command}]\n"
    return {"config/controllers.yaml": controller("joint_trajectory_controller/JointTrajectoryController", settings)}


def diff_drive(radius):
    settings = f"    left_wheel_names: [left]\n    right_wheel_names: [right]\n    wheel_radius: {radius}\n"
    return controller("diff_drive_controller/DiffDriveController", settings + "    wheel_separation: 0.4\n")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (trajectory("shoulder, elbow"), []),
        (trajectory("shoulder, elbow, gripper"), ["unknown?"]),
        (trajectory("shoulder, shoulder"), ["repeated"]),
        (trajectory("shoulder, elbow", "effort"), ["interface"]),
        (trajectory("hip, knee, shoulder"), []),
        ({"config/controllers.yaml": "type: a/BController\n\t{"}, []),
    ],
)
def test_controllers(tmp_path, files, expected):
    assert said(write(tmp_path, ARM, files), "control.controllers") == expected


def test_an_unknown_joint_has_a_place_in_the_yaml(tmp_path):
    model, file = write(tmp_path, ARM, trajectory("shoulder, elbw")), str(tmp_path / "config/controllers.yaml")
    (finding,) = findings(model, "control.controllers")
    assert finding.severity == "warning"
    assert ("elbw", file, 7) in [(place.name, place.file, place.line) for place in finding.places]
    assert model.observed["companions"] == [file]


def test_a_ros1_controller_needs_its_transmission(tmp_path):
    files = {"c.yaml": "c:\n  type: effort_controllers/JointTrajectoryController\n  joints: [shoulder, elbow]\n"}
    model = write(tmp_path, arm() + transmission("a", "shoulder", "m"), files)
    assert said(model, "control.controllers") == ["undeclared"]


def test_each_robot_of_a_repository_gets_its_own_controller(tmp_path):
    files = {".git/HEAD": "", "config/bot.yaml": diff_drive(0.1), "config/bot_xl.yaml": diff_drive(0.2)}
    large = write(tmp_path, WHEELS, files, "urdf/bot_xl.urdf")
    assert said(large, "control.drive") == ["radius"]
    assert said(write(tmp_path, WHEELS, name="urdf/bot.urdf"), "control.drive") == []


@pytest.mark.parametrize(
    ("fitting", "other", "expected"),
    [
        ("small_wheels", "large_tyres", ["radius?"]),
        ("drive_sim", "drive_real", ["radius"]),
        ("drive", "drive_2", ["radius"]),
    ],
)
def test_a_file_for_other_wheels(tmp_path, fitting, other, expected):
    files = {f"config/{fitting}.yaml": diff_drive(0.1), f"config/{other}.yaml": diff_drive(0.2)}
    assert said(write(tmp_path, WHEELS, files), "control.drive") == expected


def test_the_file_that_a_plugin_names_comes_first(tmp_path):
    files = {"config/a.yaml": diff_drive(0.1), "other/b.yaml": diff_drive(0.2)}
    model = write(tmp_path, WHEELS + plugin("libgazebo_ros2_control.so", parameters="other/b.yaml"), files)
    assert said(model, "control.drive") == ["radius"]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("elbow: {has_velocity_limits: true, max_velocity: 2.03}", []),
        ("elbow: {has_velocity_limits: true, max_velocity: 2.1}", ["velocity?"]),
        ("elbow: {has_velocity_limits: true, max_velocity: 4.0}", ["velocity?"]),
        ("elbow: {has_velocity_limits: true, max_velocity: 4.1}", ["velocity"]),
        ("elbow: {has_velocity_limits: false, max_velocity: 9}", []),
        ("elbow: {has_acceleration_limits: true, max_acceleration: 0}", ["zero"]),
        ("elbow: {has_position_limits: true, max_position: 1.5}", ["position"]),
        ("elbo: {}", ["unknown"]),
        ("elbo: {has_velocity_limits: false}", ["unknown?"]),
    ],
)
def test_moveit_limits(tmp_path, entry, expected):
    files = {
        "bot_support/package.xml": "<package><name>bot_support</name></package>",
        "x_moveit_config/.setup_assistant": "package: bot_support\nrelative_path: bot.urdf\nrelative_path: c/x.srdf",
        "x_moveit_config/c/x.srdf": '<robot name="x"/>',
        "x_moveit_config/c/joint_limits.yaml": f"joint_limits:\n  shoulder: {{has_velocity_limits: false}}\n  {entry}",
    }
    assert said(write(tmp_path, arm(), files, "bot_support/bot.urdf"), "control.moveit_limits") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (trolley() + plugin(CLASSIC, **SIDES, wheel_separation=0.409, wheel_diameter=0.196), []),
        (trolley() + plugin(CLASSIC, **SIDES, wheel_separation=0.2, wheel_diameter=0.1), ["radius", "separation"]),
        (trolley() + plugin(GZ, **SIDES, wheel_separation=0.6, wheel_radius=0.1), ["separation"]),
        (trolley() + plugin(GZ, **SIDES, wheel_separation=0.4, wheel_diameter=0.2), ["ignored"]),
        (trolley(right="0 -1 0") + plugin(GZ, **SIDES, **SIZES), ["opposed"]),
        (trolley("0 -1 0", "0 -1 0") + plugin(GZ, **SIDES, **SIZES), ["backwards"]),
        (trolley() + plugin(GZ, left_joint="right", right_joint="left", **SIZES), ["swapped"]),
        (
            trolley() + plugin(CLASSIC, leftJoint="right", rightJoint="left", wheelSeparation=0.4, wheelDiameter=0.2),
            ["swapped?"],
        ),
        (trolley(kind="revolute") + plugin(GZ, **SIDES), ["not_a_wheel"]),
    ],
)
def test_drive(tmp_path, body, expected):
    model = write(tmp_path, body)
    assert said(model, "control.drive") == expected
    assert all(case.evidence["draw"] for each in findings(model, "control.drive") for case in each.cases)


@pytest.mark.parametrize(("separation", "expected"), [(0.7, []), (0.3, ["separation"])])
def test_skid_steering_may_claim_a_wider_track(tmp_path, separation, expected):
    joints = {"leftFrontJoint": "left", "rightFrontJoint": "right", "leftRearJoint": "a", "rightRearJoint": "b"}
    drive = plugin("libgazebo_ros_skid_steer_drive.so", **joints, wheelSeparation=separation, wheelDiameter=0.2)
    model = write(tmp_path, trolley() + wheel("a", -0.25, 0.2) + wheel("b", -0.25, -0.2) + drive)
    assert said(model, "control.drive") == expected


@pytest.mark.parametrize(("kind", "expected"), [("revolute", []), ("fixed", ["backwards", "separation"])])
def test_wheels_on_pivots_may_rest_at_an_angle(tmp_path, kind, expected):
    body = link("base_link")
    for name, side in (("left", 1), ("right", -1)):
        body += frame(
            f"{name}_pivot", "base_link", kind=kind, xyz=f"0 {side * 0.2} 0", rpy=f"0 0 {side * 0.7}", axis="0 0 1"
        )
        body += wheel(name, 0, 0).replace("base_link", f"{name}_pivot")
    assert said(write(tmp_path, body + plugin(GZ, **SIDES, **SIZES)), "control.drive") == expected


def test_a_drive_is_undecided_in_a_broken_tree(tmp_path):
    assert verdict(write(tmp_path, trolley() + '<link name="x"/>' + plugin(GZ, **SIDES)), "control.drive") == "unknown"


def sensor(on, name, **values):
    return f'<gazebo reference="{on}"><sensor name="{name}" type="imu">{tags(**values)}</sensor></gazebo>'


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (sensor("fore", "a") + sensor("tip", "a"), ["repeated"]),
        (sensor("fore", "a") + sensor("upper", "a"), []),
        (sensor("fore", "a", topic="t") + sensor("upper", "b", topic="t"), ["topic"]),
        (plugin("a.so", ros="") + plugin("b.so"), ["repeated"]),
        (plugin("a.so") + plugin("b.so"), ["repeated?"]),
        (plugin("a.so", jointName="elbow, knee"), ["unknown_joint"]),
        (plugin("a.so", frameName="/tip", bodyName="toe"), ["unknown_link"]),
    ],
)
def test_plugins(tmp_path, more, expected):
    assert said(write(tmp_path, arm() + frame("tip", "fore") + more), "control.plugins") == expected


@pytest.mark.parametrize(("red", "expected"), [(0.54, []), (0.9, ["two_colours"])])
def test_one_material_name_with_two_colours(tmp_path, red, expected):
    paint = '<material name="paint"><color rgba="{} 0 0 1"/></material>'
    body = paint.format(0.5) + arm().replace("</visual>", paint.format(red) + "</visual>", 1)
    assert said(write(tmp_path, body), "control.material_colours") == expected


def test_a_dictionary_without_its_source_gives_the_same_findings(tmp_path):
    model = write(tmp_path, trolley() + plugin(GZ, **SIDES, wheel_separation=0.4, wheel_radius=0.2))
    assert said(kinelint.Model(dict(model)), "control.drive") == ["radius"]
