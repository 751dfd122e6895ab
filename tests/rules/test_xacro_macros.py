"""The rules about the text of xacro macros."""

import pytest
from ros_robots import findings, joint, link, said, write

PART = link("${prefix}a") + link("${prefix}b") + joint("${prefix}j", "${prefix}a", "${prefix}b")
HELPERS = """<xacro:arg name="size" default="1"/>
<xacro:macro name="sees_caller"><gazebo><mu1>${size}</mu1></gazebo></xacro:macro>
<xacro:macro name="inherits" params="size:=^"><gazebo><mu1>${size}</mu1></gazebo></xacro:macro>
<xacro:macro name="paint" params="prefix:=''"><gazebo reference="${prefix}a"/></xacro:macro>
<xacro:macro name="never_called" params="origin"/>
"""


@pytest.mark.parametrize(
    ("params", "body", "expected"),
    [
        ("", PART, []),
        ("size:=2", PART, ["unused?"]),
        ("xyz:='0 0 1'", PART, ["unused"]),
        ("size:=2", PART + "<xacro:sees_caller/>", []),
        ("size:=2", PART + "<xacro:inherits/>", []),
        ("size:=2", PART + "<gazebo><mu1>$(arg size)</mu1></gazebo>", ["global_argument"]),
        ("", PART.replace('parent link="${prefix}a', 'parent link="a'), ["reference"]),
        ("", PART + '<gazebo reference="b"/>', ["reference"]),
        ("", PART + link("c") + joint("${prefix}k", "${prefix}b", "c"), ["definition"]),
        ("update_rate:=2", PART + "<gazebo><updateRate>9</updateRate></gazebo>", ["fixed_value"]),
        ("", PART + '<gazebo reference="${prefix}${prefix}b"/>', ["doubled"]),
        ("", PART + '<transmission name="t"><joint name="${prefix}j"/></transmission>', ["definition"]),
        ("", PART + '<gazebo reference="${prefix}b"><plugin name="p"><ros/></plugin></gazebo>', ["definition"]),
        ("", PART + '<gazebo reference="${prefix}b"><plugin name="p"/></gazebo>', []),
        ("", PART + "<xacro:paint/>", ["not_passed"]),
        ("", PART + '<xacro:paint prefix="${prefix}"/>', []),
    ],
)
def test_macros(tmp_path, params, body, expected):
    text = f'{HELPERS}<xacro:macro name="part" params="prefix {params}">{body}</xacro:macro><xacro:part prefix=""/>'
    assert said(write(tmp_path, text, name="bot.xacro"), "xacro") == expected


@pytest.mark.parametrize(
    ("declared", "name", "expected"),
    [
        ('<xacro:arg name="robot_name" default="r"/>', "$(arg robot_name)", ["reference"]),
        ('<xacro:property name="robot_name" value="r"/>', "${robot_name}", []),
    ],
)
def test_a_name_that_is_right_only_for_the_default_of_an_argument(tmp_path, declared, name, expected):
    text = declared + link(f"{name}_base") + '<gazebo reference="r_base"/>'
    assert said(write(tmp_path, text, name="bot.xacro"), "xacro") == expected


def test_a_fixed_value_in_place_of_an_argument(tmp_path):
    text = '<xacro:arg name="port" default="a"/><ros2_control><param name="port">b</param></ros2_control>'
    assert said(write(tmp_path, link("base") + text, name="bot.xacro"), "xacro") == ["fixed_value"]


def definitions(*pairs):
    return "".join(f'<xacro:property name="{name}" value="{value}"/>\n' for name, value in pairs)


def mesh(path):
    return link("a", f'<mesh filename="{path}/a.stl"/>')


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (definitions(("PI", 3.14), ("DEG2RAD", 0.01745)) + link("a"), []),
        (definitions(("M_PI", 3.11459)) + link("a"), ["constant"]),
        (definitions(("y", 0.1), ("z", 0.2), ("y", 0)) + link("a"), ["redefined"]),
        (definitions(("y", 0.1), ("y", 0.10)) + link("a"), []),
        (definitions(("y", 0.1)) + link("a${y}") + definitions(("y", 0)), []),
        (mesh("file://$(find bot)"), []),
        (mesh("$(find bot)"), ["no_scheme"]),
        (mesh("package://$(find bot)"), ["no_scheme"]),
        (definitions(("folder", "$(find bot)")) + mesh("${folder}"), ["no_scheme"]),
        (definitions(("folder", "$(find bot)")) + mesh("file://${folder}"), []),
        (
            definitions(("ns", "x")) + link("a") + '<xacro:if value="0"><gazebo name="($ns)"/></xacro:if>',
            ["expression"],
        ),
        (definitions(("ns", "x")) + link("a") + '<xacro:if value="0"><gazebo name="${ns}"/></xacro:if>', []),
    ],
)
def test_properties_and_paths(tmp_path, body, expected):
    model = write(tmp_path, body, {"package.xml": "<package><name>bot</name></package>"}, name="bot.xacro")
    assert said(model, "xacro.slips") == expected


@pytest.mark.parametrize(("unused", "expected"), [("cam_yaw", ["unused"]), ("cam_size", ["unused?"])])
def test_one_part_of_a_pose_is_not_used(tmp_path, unused, expected):
    mount = joint("j", "a", "b", rpy="${cam_roll} 0 1.57")
    text = (
        f'<xacro:macro name="m" params="cam_roll:=0 {unused}:=0">{link("a")}{link("b")}{mount}</xacro:macro><xacro:m/>'
    )
    assert said(write(tmp_path, text, name="bot.xacro"), "xacro") == expected


def test_an_unused_origin_is_also_placed_at_the_joint_that_needs_it(tmp_path):
    body = link("a") + link("b") + joint("j", "a", "b")  # the joint is in line 5
    text = f'<xacro:macro name="m" params="*origin">\n{body}</xacro:macro><xacro:m><origin/></xacro:m>'
    (found,) = findings(write(tmp_path, text, name="bot.xacro"), "xacro.parameters")
    assert {place.line for place in found.places} == {2, 5}


@pytest.mark.parametrize(("given", "expected"), [("", ["not_passed"]), ("$(arg prefix)", [])])
def test_the_robots_prefix_reaches_its_parts(tmp_path, given, expected):
    text = f'<xacro:arg name="prefix" default=""/><xacro:macro name="part" params="prefix">{PART}</xacro:macro>'
    text += f'<xacro:part prefix="{given}"/><material name="$(arg prefix)red"/>'
    assert said(write(tmp_path, text, name="bot.xacro"), "xacro.prefix") == expected


@pytest.mark.parametrize(("call", "expected"), [('prefix="${prefix}" ', []), ("", ["reference"])])
def test_a_macro_that_gets_the_prefix_may_add_it_to_its_parent(tmp_path, call, expected):
    inner = (
        """<xacro:macro name="inner" params="parent prefix:=^"><gazebo reference="${prefix}${parent}"/></xacro:macro>"""
    )
    text = f'{inner}<xacro:macro name="part" params="prefix">{PART}<xacro:inner {call}parent="a"/></xacro:macro>'
    assert said(write(tmp_path, text + '<xacro:part prefix=""/>', name="bot.xacro"), "xacro.prefix") == expected
