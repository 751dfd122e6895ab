"""Files that MuJoCo or Gazebo read in spite of a fault, and faults that must not hide the rest of a file."""

import json

import mujoco
import pytest
from ros_robots import findings

import kinelint
from kinelint.cli.main import main

BODY = '<worldbody><body><joint name="j"/><geom size="1"/></body></worldbody>'


def load(folder, text, name="m.xml"):
    (folder / name).write_text(text, "utf-8")
    return kinelint.load(folder / name)[0]


def said(model):
    return [(each.cases[0].cause, each.severity, each.places[0].line) for each in findings(model, "input.readable")]


@pytest.mark.parametrize(
    "text",
    [
        '<option timestep="0.01"gravity="0 0 -1"/></mujoco>',
        "< option/></mujoco>",
        '<custom><text name="a&b" data="a<b"/></custom></mujoco>',
        "</mujoco></mujoco>",
    ],
)
@pytest.mark.parametrize("is_included", [False, True])
def test_what_mujoco_reads_is_a_warning(tmp_path, text, is_included):
    (tmp_path / "part.xml").write_text(part := f"<mujoco>{BODY}\n{text}")
    model = load(tmp_path, '<mujoco><include file="part.xml"/></mujoco>' if is_included else part)
    assert mujoco.MjModel.from_xml_path(model.source).njnt == 1
    assert (said(model), list(model["joints"])) == ([("not_strict", "warning", 2)], ["j"])


@pytest.mark.parametrize("text", ['<option a="1"a="2"/></mujoco>', "<option></mujoco>", "</mujoco> text"])
def test_what_mujoco_refuses_stays_an_error(tmp_path, text):
    model = load(tmp_path, f"<mujoco>{BODY}\n{text}")
    with pytest.raises(ValueError, match="XML"):
        mujoco.MjModel.from_xml_path(model.source)
    assert said(model) == [("unreadable", "error", 2)]


@pytest.mark.parametrize(
    ("name", "expected"), [("apirate", ("removed", "warning", 2)), ("timestp", ("unreadable", "error", 2))]
)
@pytest.mark.parametrize("is_included", [False, True])
def test_a_refused_attribute_does_not_hide_the_model(tmp_path, name, expected, is_included):
    (tmp_path / "part.xml").write_text(part := f'<mujoco><!-- é -->{BODY}\n<option {name}="1"/></mujoco>', "utf-8")
    model = load(tmp_path, '<mujoco><include file="part.xml"/></mujoco>' if is_included else part)
    assert (said(model), list(model["joints"])) == ([expected], ["j"])


def test_sdformat_is_read_leniently(tmp_path):
    text = '<sdf version="1.6">\n<model name="m"canonical_link="a"><link name="a"/></model></sdf>'
    assert said(load(tmp_path, text, "m.sdf")) == [("not_strict", "warning", 2)]


def test_a_joint_finds_its_parent_in_an_enclosing_model(tmp_path):
    joint = '<joint name="j" type="fixed"><parent>body::a</parent><child>b</child></joint>'
    body = f'<model name="body"><link name="a"/><model name="head"><link name="b"/>{joint}</model></model>'
    text = f'<sdf version="1.6"><model name="top"><model name="middle">{body}</model></model></sdf>'
    assert load(tmp_path, text, "m.sdf")["joints"]["middle::body::head::j"]["parent"] == "middle::body::a"


@pytest.mark.parametrize(
    "fault",
    [
        '<include file="absent.xml"/>',
        '<keyframe><key qpos="1 2 3"/></keyframe>',
        '<worldbody><body><geom size="1,0"/></body></worldbody>',
        '<worldbody><body><geom size="0"/></body></worldbody>',
        "<worldbody><body><joint/></body></worldbody>",
        "<worldbody><goem/></worldbody>",
        '<worldbody><body><joint name="j"/><geom size="1"/></body></worldbody>',
    ],
)
def test_a_refusal_is_placed_in_the_included_file(tmp_path, fault):
    (tmp_path / "part.xml").write_text(f"<mujoco>\n\n\n{fault}</mujoco>")
    (found,) = findings(load(tmp_path, f'<mujoco>{BODY}\n<include file="part.xml"/></mujoco>'), "input.readable")
    assert (found.places[0].name, found.places[0].line) == ("part.xml", 4)
    assert (found.places[-1].name, found.places[-1].line) == ("m.xml", 2)


def test_a_shape_without_a_name_has_its_line_in_an_included_file(tmp_path):
    body = '<body name="a">\n<body><geom size="3"/></body>\n<geom size="1"/>\n<geom size="2"/></body>'
    (tmp_path / "part.xml").write_text(f"<mujoco><worldbody>{body}</worldbody></mujoco>")
    model = load(tmp_path, '<mujoco><include file="part.xml"/></mujoco>')
    shapes = model["links"]["a"]["collision"]
    assert [model.locate(("links", "a", "collision", key)).line for key in shapes] == [3, 4]


@pytest.mark.parametrize(("parent", "expected"), [("torso", "fragment"), ("base_link", "unknown")])
def test_a_limb_in_sdformat_is_undecided_in_a_folder(tmp_path, capsys, parent, expected):
    joint = f'<joint name="j" type="fixed"><parent>{parent}</parent><child>a</child></joint>'
    load(tmp_path, f'<sdf version="1.6"><model name="leg"><link name="a"/>{joint}</model></sdf>', "leg.sdf")
    main(["check", str(tmp_path), "--no-cache", "--format", "json"])
    assert json.loads(capsys.readouterr().out)["models"][0]["findings"][0]["cause"] == expected
