"""Comments that stop gazebo_ros2_control. The verdicts are those of xacro itself and a YAML parser."""

import pytest
import xacro
import yaml
from ros_robots import arm, findings, link, plugin, said, write

import kinelint

CONTROL = plugin("libgazebo_ros2_control.so")
INSERT = '<xacro:macro name="insert" params="*part"><xacro:insert_block name="part"/></xacro:macro>'
RULE = "input.stray_text"


def is_yaml(text):
    try:
        list(yaml.parse(text))
    except yaml.YAMLError:
        return False
    return True


@pytest.mark.parametrize(
    ("body", "is_sound"),
    [
        ("<!-- Note: heavy -->\n" + arm(), False),
        ("<!-- Masses:\n2 kg -->\n<!-- from CAD -->\n" + arm(), False),
        ("<!-- motor #2 -->\n" + arm(), False),
        ("<!-- ratio 1:50, see doc.html#gears -->\n" + arm(), True),
        ('<!-- Note: heavy -->\n<xacro:property name="m" value="2"/>\n' + arm(), True),
        (f'<xacro:if value="0">\n<!-- Note: heavy -->\n{link("tool")}</xacro:if>\n{arm()}', True),
        (f'<xacro:macro name="a">\n<!-- Note: heavy -->\n{arm()}</xacro:macro>\n<xacro:a/>', False),
        (f'<xacro:if value="0"><!-- Note: heavy -->{link("tool").strip()}</xacro:if>{arm()}', True),
        (f"{INSERT}\n<xacro:insert>\n<!-- Note: heavy -->\n{link('tool')}</xacro:insert>\n", True),
        ('<xacro:include filename="part.xacro"/>\n', True),
    ],
)
def test_a_comment_that_yaml_refuses(tmp_path, body, is_sound):
    model = write(tmp_path, body + CONTROL, {"part.xacro": f"<!-- By: us -->\n<robot>{arm()}</robot>"}, "bot.xacro")
    assert is_yaml(xacro.process_file(str(tmp_path / "bot.xacro")).toprettyxml(indent="  ")) == is_sound
    assert said(model, RULE) == ["yaml_syntax"] * (not is_sound)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_place_is_the_line_of_the_colon(tmp_path, newline):
    body = f"<!-- An arm.\nMass: 2 kg -->\n{arm()}{CONTROL}".replace("\n", newline)
    (found,) = findings(write(tmp_path / "bras é", body), RULE)
    assert found.places[0].line == 3


def test_a_comment_before_the_robot_counts_too(tmp_path):
    (tmp_path / "bot.urdf").write_text(f'<!-- By: us -->\n<robot name="bot">\n{arm()}{CONTROL}</robot>')
    assert said(kinelint.load(tmp_path / "bot.urdf")[0], RULE) == ["yaml_syntax"]


def test_other_plugins_take_any_comment(tmp_path):
    assert said(write(tmp_path, "<!-- Note: heavy -->\n" + arm() + plugin("gz_ros2_control-system")), RULE) == []


def test_a_launch_file_may_remove_the_comments(tmp_path):
    files = {".git/HEAD": "", "launch/sim.launch.py": 'text = re.sub("<!--.*?-->", "", text)'}
    assert said(write(tmp_path, "<!-- Note: heavy -->\n" + arm() + CONTROL, files), RULE) == ["yaml_syntax?"]
