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
        ("", PART + "<xacro:paint/>", ["not_passed"]),
        ("", PART + '<xacro:paint prefix="${prefix}"/>', []),
    ],
)
def test_macros(tmp_path, params, body, expected):
    text = f'{HELPERS}<xacro:macro name="part" params="prefix {params}">{body}</xacro:macro><xacro:part prefix=""/>'
    assert said(write(tmp_path, text, name="bot.xacro"), "xacro") == expected
