"""The rules about the text of xacro macros."""

import pytest
from ros_robots import joint, link, said, write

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
