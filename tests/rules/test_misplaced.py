"""Elements, attributes and settings that are valid somewhere, but not where or how they are written."""

import pytest
from ros_robots import arm, findings, frame, interface, joint, link, plugin, ros2_control, said, tags, trolley, write

import kinelint


def load(folder, name, text):
    (folder / name).write_text(text)
    return kinelint.load(folder / name)[0]


def sdf(folder, in_link="", in_collision="", in_model=""):
    ball = f'<collision name="c"><geometry><sphere><radius>1</radius></sphere></geometry>{in_collision}</collision>'
    model = f'<model name="m"><link name="a">{ball}{in_link}</link>{in_model}</model>'
    return load(folder, "m.sdf", f'<sdf version="1.6">{model}</sdf>')


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<link name="a"><gazebo/></link>', ["misplaced"]),
        ('<link name="a"/><plugin/>', ["misplaced"]),
        ('<link name="a"><origin xyz="0 0 1"/></link>', ["misplaced"]),
        ('<link name="a"><origin xyz="0 0 0" rpy="0 -0 0.0"/></link>', ["misplaced?"]),
        ('<link name="a"><contact/><sensor/></link>', []),
        (link("a", '<sphere radius="1" xyz="0 0 1"/>'), ["misplaced"]),
        (arm("<damping>1</damping>"), ["misplaced"]),
        (arm("<pose>0 0 1 0 0 0</pose>"), ["misspelt_element"]),
        (arm('<safety_controller k_velocity="1"/>'), []),
    ],
)
def test_in_urdf(tmp_path, body, expected):
    assert said(write(tmp_path, body), "input.unknown_element") == expected


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"in_collision": "<surface><friction><ode><mu>1</mu></ode></friction></surface>"}, []),
        ({"in_collision": "<surface><friction><mu>1</mu></friction></surface>"}, ["misplaced"]),
        ({"in_collision": "<surface><friction><ode><kp>1</kp></ode></friction></surface>"}, ["misplaced"]),
        ({"in_collision": "<surface><friction><ode><mu1>1</mu1></ode></friction></surface>"}, ["misspelt_element"]),
        ({"in_link": '<inertial><mass value="2"/></inertial>'}, ["attribute"]),
        ({"in_link": "<gravity>1</gravity><gravity>1</gravity>"}, ["repeated?"]),
        ({"in_model": "<gazebo/>"}, ["misplaced"]),
        ({"in_model": "<static>False</static>"}, []),
        ({"in_model": "<static>flase</static>"}, ["switch"]),
        ({"in_model": '<sensor name="s" type="imu"/>'}, ["misplaced"]),
    ],
)
def test_in_sdformat(tmp_path, parts, expected):
    assert said(sdf(tmp_path, **parts), "input.sdf_elements") == expected


@pytest.mark.parametrize(("watched", "expected"), [("c", []), ("a_collision", ["contact"])])
def test_a_contact_sensor_in_sdformat(tmp_path, watched, expected):
    sensor = f'<sensor name="s" type="contact"><contact><collision>{watched}</collision></contact></sensor>'
    assert said(sdf(tmp_path, sensor), "control.gazebo_settings") == expected


@pytest.mark.parametrize(
    ("second", "inner", "expected"),
    [("u", "", []), ("t", "", ["topic"]), ("t", '<plugin name="{}" filename="libgazebo_ros_range.so"/>', ["topic?"])],
)
def test_the_topics_of_sensors_in_sdformat(tmp_path, second, inner, expected):
    pairs = (("a", "t"), ("b", second))
    sensors = "".join(f'<sensor name="{n}" type="ray"><topic>{t}</topic>{inner.format(n)}</sensor>' for n, t in pairs)
    assert said(sdf(tmp_path, sensors), "control.plugins") == expected


@pytest.mark.parametrize(
    ("owner", "inner", "expected"),
    [
        ("fore", tags(mu1=1, material="Gazebo/Grey"), []),
        ("elbow", tags(provideFeedback="true"), []),
        ("elbow", tags(mu1=1), ["misplaced"]),
        ("elbow", '<sensor name="s" type="camera"/>', ["misplaced"]),
        ("fore", tags(preserveFixedJoint="true"), ["misplaced"]),
        ("fore", tags(mu=0.5), ["misspelt"]),
        ("fore", tags(mu=1), ["misspelt?"]),
        ("fore", tags(material="Grey"), ["material"]),
        ("fore", tags(material="Gazebo/LightGrey"), ["material"]),
        ("fore", tags(material="Acme/LightGrey"), []),
    ],
)
def test_gazebos_settings(tmp_path, owner, inner, expected):
    model = write(tmp_path, f'{arm()}<gazebo reference="{owner}">{inner}</gazebo>')
    assert said(model, "control.gazebo_settings") == expected


def camera(inner, kind='type="depth"'):
    return f'{arm()}<gazebo reference="fore"><sensor name="s" {kind}>{tags(update_rate=30)}{inner}</sensor></gazebo>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (camera(tags(update_rate=30)), []),
        (camera(tags(update_rate=5)), ["repeated"]),
        (camera("<camera><plugin/></camera>"), ["misspelt"]),
        (camera("", ""), ["type"]),
    ],
)
def test_a_sensors_settings(tmp_path, body, expected):
    assert said(write(tmp_path, body), "control.sensor_settings") == expected


def kinect(inner):
    return camera(f'<plugin name="p" filename="libgazebo_ros_openni_kinect.so">{inner}</plugin>')


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (kinect(tags(updateRate=15)), ["rate"]),
        (kinect(tags(updateRate=16)), []),
        (kinect(tags(updateRate=15)).replace("openni_kinect", "camera"), []),
        (kinect(tags(updateRate=0, imageTopicName="a", depthImageTopicName="b")), []),
        (kinect(tags(imageTopicName="a", depthImageTopicName="a")), ["topic"]),
        (kinect(tags(frameName="fore") + tags(frameName="upper")), ["repeated"]),
        (camera('<plugin filename="libown.so"/>'), ["incomplete"]),
        (arm() + plugin("libown.so", ros=tags(remapping="a=b")), ["remapping"]),
        (arm() + plugin("libown.so", ros=tags(remapping="a:=b")), []),
    ],
)
def test_a_plugins_settings(tmp_path, body, expected):
    assert said(write(tmp_path, body), "control.plugin_settings") == expected


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        ('<param name="ip">"host"</param>', ["quoted"]),
        ('<param name="ip">""</param>', []),
        (interface("command", min=-1, max=1).replace("max", "min"), ["parameter"]),
    ],
)
def test_the_parameters_of_hardware(tmp_path, inner, expected):
    assert said(write(tmp_path, arm() + ros2_control(elbow=inner)), "control.hardware") == expected


def transmission(name="elbow", package="hardware_interface/", actuator='<actuator name="m"/>'):
    driven = f'<joint name="{name}">{tags(hardwareInterface=package + "EffortJointInterface")}</joint>'
    kind = tags(type="transmission_interface/SimpleTransmission")
    return f'{arm()}{frame("tip", "fore")}<transmission name="t">{kind}{driven}{actuator}</transmission>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (transmission(), []),
        (transmission(package="hardwareInterface/"), ["interface"]),
        (transmission(package="acme/"), []),
        (transmission(actuator=""), ["incomplete"]),
        (transmission(actuator=tags(actuator=tags(mechanicalreduction=2))), ["incomplete"]),
        (transmission("tip_joint"), ["fixed?"]),
        (transmission("tip_joint") + plugin("libgazebo_ros_control.so"), ["fixed"]),
    ],
)
def test_transmissions(tmp_path, body, expected):
    assert said(write(tmp_path, body), "control.transmission") == expected


@pytest.mark.parametrize(("ends", "expected"), [(("world", "a"), []), (("a", "world"), ["world_is_child"])])
def test_the_world_is_the_root(tmp_path, ends, expected):
    assert said(write(tmp_path, link("a") + link("world") + joint("j", *ends)), "structure.tree") == expected


@pytest.mark.parametrize(
    ("links", "joints", "expected"),
    [
        ("left_knuckle right_knuckle", "left_knuckle_joint right_knuckle_joint", []),
        ("left_knuckle b", "left_knuckle_joint right_knuckler_joint", ["misspelt"]),
        ("rear_mount top_mount", "rear_moint_joint top_mount_joint", ["misspelt"]),
        ("waist wrist", "a wrist_joint", []),
        ("left_finger b", "left_finger_joint right_fingers_joint", []),
        ("a b", "c d/", ["stray"]),
    ],
)
def test_slips_in_names(tmp_path, links, joints, expected):
    pairs = zip(links.split(), joints.split(), strict=True)
    body = link("base") + "".join(link(child) + joint(name, "base", child) for child, name in pairs)
    assert said(write(tmp_path, body), "naming.slips") == expected


def test_a_leading_slash_is_a_note(tmp_path):
    assert said(write(tmp_path, link("/base")), "structure.names") == ["portable?"]


@pytest.mark.parametrize(
    ("condition", "expected"), [("on == 'true'", ["text_comparison"]), ("on == 'true' or on", []), ("on == True", [])]
)
def test_a_boolean_is_compared_with_text(tmp_path, condition, expected):
    body = f'<xacro:property name="on" value="true"/><xacro:if value="${{{condition}}}"/>{arm()}'
    assert said(write(tmp_path, body, name="bot.xacro"), "xacro.slips") == expected


def test_old_syntax_names_each_tag_and_line(tmp_path):
    body = '<property name="a" value="1"/>\n<property name="b" value="1"/>\n<if value="1"><link name="a"/></if>'
    (found,) = findings(write(tmp_path, body, name="bot.xacro"), "xacro.old_syntax")
    assert {(each.name, each.line) for each in found.places if each.line} == {
        ("property", 2),
        ("property", 3),
        ("if", 4),
    }


@pytest.mark.parametrize(("declared", "expected"), [("", ["unbound_prefix"]), ('xmlns:xacro="x"', [])])
def test_the_xacro_prefix_is_declared(tmp_path, declared, expected):
    text = f'<robot name="bot" {declared}><xacro:property name="a" value="1"/>{arm()}</robot>'
    assert said(load(tmp_path, "bot.xacro", text), "input.readable") == expected


@pytest.mark.parametrize(("read", "expected"), [(4, ["copied"]), (6, [])])
def test_a_copy_among_elements_with_other_values(tmp_path, read, expected):
    ends = {1: (-1, 1), 2: (-2, 2), 3: (-3, 3), 4: ("${-j4_end}", "${j4_end}"), 5: (-1, 1)}
    ends[6] = (f"${{-j{read}_end}}", "${j6_end}")
    block = ros2_control(**{f"joint_{at}": interface("command", min=a, max=b) for at, (a, b) in ends.items()})
    body = '<xacro:property name="j4_end" value="1"/><xacro:property name="j6_end" value="2"/>' + arm() + block
    assert said(write(tmp_path, body, name="bot.xacro"), "structure.copied") == expected


def mjcf(folder, more="", geom=""):
    bodies = "".join(f'<body><joint name="{name}"/><geom size="1" {geom}/></body>' for name in ("hip", "knee", "toe"))
    return load(folder, "m.xml", f'<mujoco><compiler angle="radian"/><worldbody>{bodies}</worldbody>{more}</mujoco>')


@pytest.mark.parametrize(
    ("geom", "rule", "expected"),
    [
        ('mass=""', "input.numbers", ["empty"]),
        ('material=""', "input.numbers", []),
        ('euler="0 0 90"', "input.angle_units", ["degrees"]),
        ('euler="0 0 6.28"', "input.angle_units", []),
    ],
)
def test_numbers_in_mjcf(tmp_path, geom, rule, expected):
    assert said(mjcf(tmp_path, geom=geom), rule) == expected


@pytest.mark.parametrize(("last", "expected"), [("toe", []), ("knee", ["copied"])])
def test_a_motor_drives_the_joint_of_its_name(tmp_path, last, expected):
    pairs = (("hip", "hip"), ("knee", "knee"), ("toe", last))
    motors = "".join(f'<motor name="{name}_motor" joint="{driven}"/>' for name, driven in pairs)
    assert said(mjcf(tmp_path, f"<actuator>{motors}</actuator>"), "structure.copied") == expected


def test_text_that_is_written_as_a_comment_is_a_note(tmp_path):
    assert said(write(tmp_path, "# the arm\n" + arm()), "input.stray_text") == ["stray?"]


@pytest.mark.parametrize(("more", "expected"), [("", ["mimic"]), ('<param name="mimic">shoulder</param>', ["mimic?"])])
def test_a_mimic_joint_for_an_earlier_ros_2(tmp_path, more, expected):
    body = arm('<mimic joint="shoulder"/>') + ros2_control(elbow=more + interface("command"))
    assert said(write(tmp_path, body), "control.interfaces") == expected


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ('<actuator><motor joint="hip" ctrlrange="1 -1"/></actuator>', ["reversed"]),
        ('<actuator><motor joint="hip" ctrlrange="0 0"/></actuator>', []),
        (
            '<worldbody><body><joint/><joint axis="1 0 0"/><geom size="1"/></body></worldbody>'
            '<keyframe><key qpos="0 0 0 0"/></keyframe>',
            ["short_keyframe"],
        ),
        ('<keyframe><key qpos="0 0"/><key/></keyframe>', []),
    ],
)
def test_numbers_that_mujoco_does_not_use_as_meant(tmp_path, more, expected):
    assert said(mjcf(tmp_path, more), "input.numbers") == expected


@pytest.mark.parametrize(("radius", "expected"), [(0.102, []), (0.104, ["radius?"]), (0.106, ["radius"])])
def test_a_wheel_radius_that_may_be_calibrated(tmp_path, radius, expected):
    drive = plugin(
        "gz-sim-diff-drive-system", left_joint="left", right_joint="right", wheel_radius=radius, wheel_separation=0.4
    )
    assert said(write(tmp_path, trolley() + drive), "control.drive") == expected


def hinged(version=1.7, in_axis="", in_joint="", more=""):
    ends = f"<parent>a</parent><child>b</child><axis><xyz>0 0 1</xyz>{in_axis}</axis>{in_joint}"
    body = f'<link name="a"/><link name="b"/><joint name="j" type="revolute">{ends}</joint>{more}'
    return f'<sdf version="{version}"><model name="m">{body}</model></sdf>'


IMU = '<model name="imu"><link name="chip"><sensor name="s" type="imu"/></link></model>'
IN_MODEL_FRAME = tags(use_parent_model_frame=1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (hinged(1.6, IN_MODEL_FRAME), []),
        (hinged(1.7, IN_MODEL_FRAME), ["removed"]),
        (hinged(in_joint='<pose frame="">0 0 0 0 0 0</pose>'), []),
        (hinged(in_joint='<pose frame="a">0 0 0 0 0 0</pose>'), ["removed"]),
        (hinged(in_joint=tags(physics=tags(ode=tags(implicit_spring_damper=1, limit=tags(cfm=0))))), []),
        (hinged(in_joint=tags(physics=tags(ode=tags(implicitSpringDamper=1)))), ["misspelt_element"]),
        (hinged(more=IMU), ["unattached"]),
        (hinged(more=f'{IMU}<joint name="k" type="fixed">{tags(parent="a", child="imu::chip")}</joint>'), []),
    ],
)
def test_joints_and_nested_models_in_sdformat(tmp_path, text, expected):
    assert said(load(tmp_path, "m.sdf", text), "input.sdf_elements") == expected


def with_inertial(xyz, rpy):
    inertial = f'<inertial><origin xyz="{xyz}" rpy="{rpy}"/><mass value="1"/></inertial></link>'
    return link("rod", '<box size="0.04 0.04 0.4"/>', "0 0 0.2").replace("</link>", inertial)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (with_inertial("0 0 0", "0 0 0.17"), ["swapped"]),
        (with_inertial("0 0 0", "0 0 0.16"), []),
        (with_inertial("0 0 0.2", "0 0 0.2"), []),
        (arm() + frame("eye", "fore", xyz="-1.57 0 -1.57"), ["swapped"]),
        (arm() + frame("eye", "fore", xyz="0 0 1.5708"), ["swapped"]),
        (arm() + frame("eye", "fore", xyz="0 0 1.57"), []),
        (arm() + frame("eye", "fore", xyz="0.1 0 1.5708"), []),
    ],
)
def test_a_position_and_its_angles_are_swapped(tmp_path, body, expected):
    assert said(write(tmp_path, body), "pose.plausible") == expected


def test_a_name_may_hold_its_label_twice(tmp_path):
    """The `r` of `r_gripper` is the hand's, also beside the finger `l`."""
    body = "".join(f'<screw name="r_gripper_{finger}"><body>r_gripper_motor</body></screw>' for finger in "rl")
    motors = link("r_gripper_motor") + link("l_gripper_motor")
    assert said(write(tmp_path, motors + body), "structure.copied") == []
