"""The rules about Gazebo's plugins and sensors, and the hardware of ros2_control."""

import pytest
from ros_robots import arm, findings, frame, interface, joint, link, plugin, ros2_control, said, tags, trolley, write

import kinelint

TOOL = "<package><name>bot</name><buildtool_depend>{}</buildtool_depend></package>"
SIDES = {"left_joint": "left", "right_joint": "right"}
P3D, LASER, CAMERA = "libgazebo_ros_p3d.so", "libgazebo_ros_laser.so", "libgazebo_ros_camera.so"


def sensor(kind, inner=""):
    return f'<gazebo reference="fore"><sensor name="s" type="{kind}">{inner}</sensor></gazebo>\n'


def inner_plugin(file, **values):
    return f'<plugin name="p" filename="{file}">{tags(**values)}</plugin>'


@pytest.mark.parametrize(
    ("tool", "body", "expected"),
    [
        ("catkin", plugin(P3D, bodyName="fore", topicName="pose", alwaysOn="true"), []),
        ("catkin", plugin(P3D, body_name="fore"), ["misspelt"]),
        ("ament_cmake", plugin(P3D, body_name="fore", updateRate=10), ["misspelt"]),
        ("ament_cmake", plugin(P3D, body_name="fore", updateRate=10, update_rate=10, gaussianNoise=0.0), []),
        ("ament_cmake", plugin(P3D, body_name="fore", topicName="pose"), ["misspelt"]),
        ("ament_cmake", plugin(P3D, bodyName="fore"), ["misspelt?"]),
        ("catkin", plugin(P3D, frameId="map"), ["misspelt"]),
        ("catkin", plugin(P3D, bodyName="fore", topicName="pose", frameId="map", frameName="map"), []),
        ("catkin", plugin("libhector_gazebo_ros_gps.so", frameName="gps"), ["misspelt"]),
        ("catkin", plugin("libgazebo_ros_diff_drive.so", torque=5), ["misspelt"]),
        ("catkin", plugin("libgazebo_ros_diff_drive.so", topicName="drive"), ["misspelt"]),
        ("catkin", plugin("libgazebo_ros_diff_drive.so", topicName="cmd_vel"), []),
        ("catkin", sensor("camera", inner_plugin(CAMERA, cameraName="eye", imageTopicName="eye/image")), ["doubled"]),
        ("catkin", sensor("camera", inner_plugin(CAMERA, cameraName="eye", imageTopicName="/eye/image")), []),
        ("catkin", plugin("libgazebo_ros_contrl.so"), ["file"]),
        ("catkin", plugin("libgazebo_ros_f3d.so") + plugin("libmy_own.so", body_name="fore"), []),
        ("catkin", sensor("ray", inner_plugin(LASER)), []),
        ("catkin", sensor("gpu_ray", inner_plugin(LASER)), ["sensor_type"]),
        ("catkin", plugin(LASER), ["sensor_type"]),
        ("ament_cmake", sensor("ray", inner_plugin(LASER)) + plugin(P3D, body_name="fore"), ["other_version"]),
        ("ament_cmake", plugin("gz-sim-diff-drive-system", "ignition::gazebo::systems::DiffDrive", **SIDES), []),
        ("ament_cmake", plugin("gz-sim-diff-drive-system", "diff_drive"), ["class"]),
        (
            "ament_cmake",
            plugin("gz-sim-mecanum-drive-system", "gz::sim::systems::MecanumDrive", wheel_base=1),
            ["misspelt"],
        ),
    ],
)
def test_plugins(tmp_path, tool, body, expected):
    assert (
        said(write(tmp_path, arm() + body, {"package.xml": TOOL.format(tool)}), "control.plugin_settings") == expected
    )


def scan(**values):
    return tags(ray=tags(scan=tags(horizontal=tags(**values))))


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (sensor("ray", scan(min_angle=0, max_angle=6.3, samples=360) + tags(pose="0 0 0 0 0 3.14")), []),
        (sensor("ray", scan(min_angle=-90, max_angle=0)), ["degrees"]),
        (sensor("ray", scan(min_angle=1, max_angle=-1)), ["swapped"]),
        (sensor("ray", scan(samples="1,5")), ["number"]),
        (sensor("ray", tags(pose="0 0 0")), ["number"]),
        (sensor("ray", tags(pose="0 0 0 0 0 90")), ["degrees"]),
        (sensor("ray", '<pose degrees="true">0 0 0 0 0 90</pose>'), []),
        (sensor("camera", tags(updateRate=30)), ["misspelt"]),
        (sensor("camera", tags(horizontal_fov=1.0)), ["misspelt"]),
        (sensor("camera", scan(samples=3)), ["type"]),
        (sensor("Camera"), ["type"]),
        (sensor("rgbd"), []),
        (sensor("ray") + plugin("gz-sim-sensors-system"), ["type"]),
    ],
)
def test_sensors(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), "control.sensor_settings") == expected


def friction(link, attribute="reference"):
    return f'<gazebo {attribute}="{link}"><mu1>1</mu1></gazebo>\n'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (friction("upper") + friction("fore") + '<gazebo reference="fore"><mu2>1</mu2></gazebo>', []),
        (friction("fore") + friction("fore"), ["repeated"]),
        (friction("fore").replace(">1<", ">0,5<"), ["number"]),
        (friction("fore").replace(">1<", ">-1<"), []),
        (friction("fore", "name"), ["no_reference"]),
        ('<gazebo><sensor name="s" type="imu"/></gazebo>', ["no_reference"]),
    ],
)
def test_each_setting_has_one_link(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), "control.gazebo_settings") == expected


def hardware(kind="mock_components/GenericSystem", inner="", name="arm"):
    return f'<ros2_control name="{name}" type="system">{tags(hardware=tags(plugin=kind))}{inner}</ros2_control>\n'


def follower(multiplier):
    return (
        f'<joint name="elbow"><param name="mimic">shoulder</param><param name="multiplier">{multiplier}</param></joint>'
    )


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (hardware() + hardware("my_robot/GenericSystem", name="hand"), []),
        (hardware("mock_components/GenericSytem"), ["plugin"]),
        (hardware("gz_ros2_control/GazeboSystem"), ["plugin"]),
        (hardware("gz_ros2_control/GazeboSimSystem") + plugin("gz_ros2_control-system"), []),
        (hardware("gz_ros2_control/GazeboSimSystem") + plugin("libgazebo_ros2_control.so"), ["simulator"]),
        (hardware("gz_ros2_control/GazeboSimSystem"), ["simulator?"]),
        (hardware() + hardware(), ["repeated"]),
        (hardware(name="my-arm"), ["name"]),
        (hardware(inner='<joint name="elbow"><comand_interface name="position"/></joint>'), ["misspelt"]),
        (hardware(inner='<state_interface name="position"/>'), ["misspelt"]),
        (hardware(inner=follower(-1.01)), []),
        (hardware(inner=follower(1)), ["mimic"]),
    ],
)
def test_hardware(tmp_path, body, expected):
    assert (
        said(write(tmp_path, arm('<mimic joint="shoulder" multiplier="-1"/>') + body), "control.hardware") == expected
    )


@pytest.mark.parametrize(
    ("kind", "inner", "expected"),
    [
        ("SimpleTransmission", "<hardwareInterface>EffortJointInterface</hardwareInterface>", []),
        ("SimpleTransmision", "<hardwareInterface>EffortJointInterface</hardwareInterface>", ["type"]),
        ("SimpleTransmission", "", ["no_interface"]),
    ],
)
def test_a_transmission_has_a_type_and_an_interface(tmp_path, kind, inner, expected):
    kind = f"transmission_interface/{kind}"
    ends = f'<joint name="elbow">{inner}</joint><actuator name="m"/>'
    body = f'<transmission name="t"><type>{kind}</type>{ends}</transmission>'
    assert said(write(tmp_path, arm() + body), "control.transmission") == expected


@pytest.mark.parametrize(("reach", "expected"), [(2, ["copied"]), (1.1, [])])
def test_soft_limits_that_were_copied_from_another_joint(tmp_path, reach, expected):
    safety = '<safety_controller k_velocity="1" soft_lower_limit="-0.95" soft_upper_limit="0.95"/></joint>'
    first, second = arm().replace("</joint>", safety).split('<joint name="elbow"')
    body = f'{first}<joint name="elbow"' + second.replace('lower="-1" upper="1"', f'lower="-{reach}" upper="{reach}"')
    assert said(model := write(tmp_path, body), "control.safety") == expected
    assert [each.places[0].name for each in findings(model, "control.safety")] == ["elbow"] * len(expected)


def chain(*insides):
    """One revolute joint from -1 to 1 for each text, which goes into it."""
    joints = (joint(f"j{at}", f"l{at}", f"l{at + 1}", "revolute", more=text) for at, text in enumerate(insides))
    return "".join(link(f"l{at}") for at in range(len(insides) + 1)) + "".join(joints)


@pytest.mark.parametrize(
    ("reaches", "expected"),
    [((0.9, 0.9, 0.9, 0.84), ["narrow"]), ((0.9, 0.9, 0.9, 0.86), []), ((0.9, 0.95, 0.9, 0.84), [])],
)
def test_one_joint_has_another_margin_than_all_others(tmp_path, reaches, expected):
    safety = '<safety_controller k_velocity="1" soft_lower_limit="-{0}" soft_upper_limit="{0}"/>'
    assert said(write(tmp_path, chain(*map(safety.format, reaches))), "control.safety") == expected


@pytest.mark.parametrize(
    ("listed", "middle", "expected"),
    [("02", "", ["left_out"]), ("012", "", []), ("01", "", []), ("02", '<mimic joint="j0"/>', [])],
)
def test_a_joint_between_two_controlled_ones(tmp_path, listed, middle, expected):
    body = chain("", middle, "") + ros2_control(**{f"j{at}": interface("state") for at in listed})
    assert said(write(tmp_path, body), "control.interfaces") == expected


PUBLISHER = plugin("libgazebo_ros_joint_state_publisher.so", joint_name="tip_joint")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (PUBLISHER, ["fixed_joint"]),
        (PUBLISHER + '<gazebo reference="tip_joint"><preserveFixedJoint>true</preserveFixedJoint></gazebo>', []),
        (sensor("force_torque").replace('"fore"', '"tip_joint"'), ["fixed_joint?"]),
        (sensor("force_torque", "<topic>wrench</topic>").replace('"fore"', '"tip_joint"'), ["fixed_joint"]),
        (plugin("libgripper.so", left_joint="tip_joint"), ["fixed_joint"]),
        (plugin("libmimic_joint.so", mimicJoint="tip_joint"), ["fixed_joint?"]),
        (plugin(P3D, "ground truth", ros=""), ["invalid"]),
        (plugin(P3D, "ground truth"), []),
    ],
)
def test_what_gazebo_and_ros_2_cannot_find(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + frame("tip", "fore") + body), "control.plugins") == expected


def test_the_sensors_of_sdformat_are_judged_too(tmp_path):
    inner = f"\n{scan(min_angle=-90, max_angle=0)}\n{inner_plugin(LASER)}"
    (tmp_path / "model.sdf").write_text(
        f'<sdf version="1.6"><model name="m"><link name="a"><sensor name="s" type="gpu_ray">{inner}</sensor></link>'
        "</model></sdf>"
    )
    found = findings(kinelint.load(tmp_path / "model.sdf")[0], "control")
    assert [(each.cases[0].cause, each.places[0].line) for each in found] == [("sensor_type", 3), ("degrees", 2)]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (friction("left_wheel") + friction("right_wheel").replace(">1<", ">1.0<"), []),
        (friction("left_wheel") + friction("right_wheel").replace(">1<", ">0.1<"), ["differs"]),
        (friction("left_wheel"), ["missing"]),
        (ros2_control(left=interface("state"), right=interface("state")), []),
        (ros2_control(left=interface("state"), right=""), ["missing"]),
    ],
)
def test_both_sides_have_the_same_settings(tmp_path, body, expected):
    assert said(write(tmp_path, trolley() + body), "symmetry.settings") == expected


@pytest.mark.parametrize(("topic", "expected"), [("__default_topic__", []), ("imu", ["topic"])])
def test_the_default_topic_is_no_name(tmp_path, topic, expected):
    imu = sensor("imu", f"<topic>{topic}</topic>")
    assert said(write(tmp_path, arm() + imu + imu.replace("fore", "upper")), "control.plugins") == expected


@pytest.mark.parametrize(("topic", "expected"), [("rear", []), ("scan", ["topic"])])
def test_two_sensors_are_remapped_to_one_topic(tmp_path, topic, expected):
    remapped = '<plugin name="{0}{1}"><ros><remapping>~/out:={0}</remapping></ros></plugin>'
    body = sensor("ray", remapped.format("scan", 1)) + sensor("ray", remapped.format(topic, 2)).replace("fore", "upper")
    assert said(write(tmp_path, arm() + body), "control.plugins") == expected


def drive(**more):
    settings = {"left_joint": "left", "right_joint": "right", "wheel_separation": 0.4, "wheel_radius": 0.1}
    return plugin("gz-sim-diff-drive-system", "gz::sim::systems::DiffDrive", **settings | more)


def grip(name, mu):
    return f'<gazebo reference="{name}">{tags(mu1=mu, mu2=mu)}</gazebo>\n'


def caster(kind="fixed"):
    return link("caster", '<sphere radius="0.03"/>') + joint("ball", "base_link", "caster", kind, "-0.2 0 -0.07")


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        (caster() + drive(), ["caster"]),
        (caster() + drive() + grip("caster", 0.01), []),
        (caster("continuous") + drive(), []),
        (caster(), []),
    ],
)
def test_a_caster_that_drags(tmp_path, more, expected):
    assert said(write(tmp_path, trolley() + more), "control.gazebo_settings") == expected


INERTIAL = '<inertial><mass value="1"/><inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/></inertial></link>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (trolley().replace("</link>", INERTIAL) + grip("left_wheel", 0.01), []),
        (trolley().replace("</link>", INERTIAL, 2), ["no_grip"]),
        (trolley().replace("collision>", "visual>"), ["no_grip"]),
        (trolley() + grip("left_wheel", 0), ["no_grip"]),
        (trolley() + grip("left_wheel", 0) + plugin("libgazebo_ros_planar_move.so", "mover"), []),
    ],
)
def test_a_driven_wheel_needs_grip(tmp_path, body, expected):
    assert said(write(tmp_path, body + drive()), "control.drive") == expected


NEW_CONTROL = "gz_ros2_control-system", "gz_ros2_control::GazeboSimROS2ControlPlugin"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (drive(), []),
        (drive(right_joint="left"), ["same_joint"]),
        (plugin(*NEW_CONTROL, parameters="controllers.yaml"), []),
        (plugin(*NEW_CONTROL), ["incomplete"]),
        (plugin(NEW_CONTROL[0], "gz_ros2_control", parameters="controllers.yaml"), ["class"]),
    ],
)
def test_plugins_of_the_new_gazebo(tmp_path, body, expected):
    assert said(write(tmp_path, trolley() + body), "control.plugin_settings") == expected


def shared_name(reference):
    return f'<gazebo reference="{reference}"><visual>{inner_plugin("libglow.so")}</visual></gazebo>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (plugin("libmine.so", link="left_wheel", palm_link="elsewhere"), []),
        (plugin("libmine.so", link="base"), ["unknown_link"]),
        (plugin("libmine.so", link="Left_Wheel"), ["unknown_link"]),
        (plugin("libmine.so", link="wheel"), []),
        (plugin("libmine.so", channel=tags(joint_name="Right")), ["unknown_joint"]),
        (f'<gazebo reference="gone"><plugin name="p" filename="f">{tags(frameName="gone")}</plugin></gazebo>', []),
        (shared_name("left_wheel") + shared_name("right_wheel"), []),
    ],
)
def test_names_in_a_projects_own_plugin(tmp_path, body, expected):
    assert said(write(tmp_path, trolley() + body), "control.plugins") == expected


@pytest.mark.parametrize(("gain", "driven", "expected"), [(0, "elbow", ["zero_gain"]), (1, "elbow", []), (0, "", [])])
def test_a_safety_controller_without_a_gain(tmp_path, gain, driven, expected):
    guard = f'<safety_controller k_position="{gain}" k_velocity="0" soft_lower_limit="-0.9" soft_upper_limit="0.9"/>'
    transmission = f'<transmission name="t"><joint name="{driven}"/></transmission>'
    assert said(write(tmp_path, arm(guard) + transmission), "control.safety") == expected


@pytest.mark.parametrize(
    ("name", "inner", "expected"),
    [("horn", "mu1", ["unknown?"]), ("horn", "sensor", ["unknown"]), ("uper", "material", ["unknown"])],
)
def test_a_leftover_setting_is_a_note(tmp_path, name, inner, expected):
    block = f'<gazebo reference="{name}">{tags(**{inner: 1})}</gazebo>'
    assert said(write(tmp_path, arm() + block), "structure.references") == expected


def test_a_link_with_settings_of_its_own_was_not_meant(tmp_path):
    blocks = "".join(f'<gazebo reference="{name}">{tags(mu1=2)}</gazebo>' for name in ("upper", "upper2"))
    (finding,) = findings(write(tmp_path, arm() + blocks), "structure.references")
    assert (finding.severity, "Did you mean" in finding.message) == ("note", False)


@pytest.mark.parametrize(("parts", "expected"), [(1, ["named_collision"]), (2, ["named_collision?"])])
def test_friction_that_a_chassis_loses(tmp_path, parts, expected):
    body = arm().replace("<collision>", '<collision name="shell">', 1)
    body += "".join(frame(f"mount{index}", "base_link") for index in range(parts))
    body += f'<gazebo reference="base_link">{tags(mu1=0.3)}</gazebo>'
    assert said(write(tmp_path, body), "control.gazebo_settings") == expected


@pytest.mark.parametrize(("name", "is_offered"), [("bace_link", True), ("camera_link", False)])
def test_a_usual_suffix_does_not_make_a_suggestion(tmp_path, name, is_offered):
    (finding,) = findings(write(tmp_path, arm() + plugin(P3D, bodyName=name)), "control.plugins")
    assert ("`base_link`" in finding.message) == is_offered
