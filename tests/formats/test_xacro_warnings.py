"""kinelint says something exactly where xacro itself prints a warning."""

import pytest
import xacro
from ros_robots import arm, findings, said, write

PART = '<robot xmlns:xacro="http://ros.org/wiki/xacro" xmlns:sensor="{}"/>'
FILES = {"part.xacro": PART.format("urn:a"), "other.xacro": PART.format("urn:b"), "sizes.yaml": "mu: 1"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<xacro:include filename="part.xacro"/>', []),
        ('<xacro:include filename="part.xacro"/><xacro:include filename="other.xacro"/>', ["noisy?"]),
        ('<xacro:include filename="part.xacro"><xacro:arg name="side" value="${side}"/></xacro:include>', ["noisy?"]),
        ('<xacro:include filename="part.xacro"><xacro:arg name="side" value="left"/></xacro:include>', ["ignored"]),
        ('<xacro:macro name="m" param="size"/><xacro:m/>', ["ignored"]),
        ('<xacro:macro name="xacro:m"/><xacro:m/>', ["noisy?"]),
        ('<xacro:property name="size" value="1" scope="parent"/>', ["ignored"]),
        ('<xacro:property name="tau" value="1"/>', ["noisy?"]),
        ('<xacro:property name="pi" value="3.14159265"/>', ["built_in?"]),
        ("<gazebo><mu1>${load_yaml('sizes.yaml')['mu']}</mu1></gazebo>", ["noisy?"]),
        ("<gazebo><mu1>${xacro.load_yaml('sizes.yaml')['mu']}</mu1></gazebo>", []),
    ],
)
def test_a_warning_of_xacro(tmp_path, capsys, text, expected):
    model = write(tmp_path, text + arm(), FILES, "bot.xacro")
    assert capsys.readouterr().err == ""
    xacro.process_file(str(tmp_path / "bot.xacro"))
    assert bool(capsys.readouterr().err) == bool(expected)
    assert said(model, "xacro.slips") == expected


def test_the_place_is_the_element_that_xacro_warns_of(tmp_path):
    text = '\n\n<xacro:property name="size" value="1" units="m"/>\n'
    (found,) = findings(write(tmp_path, text + arm(), name="bot.xacro"), "xacro.slips")
    assert (found.places[0].line, "`units`" in found.message) == (4, True)
