import sys

import numpy as np
import pytest
import trimesh
from format_tools import SAVED_AS, changed, check, findings, link_frames, read, refusal, write

import kinelint
from kinelint.cli.main import main
from kinelint.core.errors import UnfitEdit
from kinelint.formats.export import write_model
from kinelint.formats.mjcf.editor import edit_mjcf
from kinelint.model.pose import pose_from_xyz_rpy

mujoco = pytest.importorskip("mujoco")

MJCF = """<mujoco model="pièce">
  <default><joint damping="0.5"/></default>
  <asset><mesh name="tip" file="tip.stl"/></asset>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="upper" pos="0 0 1" euler="10 20 30">
      <joint name="a" axis="0 1 0" range="-30 60" ref="10"/>
      <joint name="b" axis="1 0 0" pos="0 0 0.05"/>
      <geom type="capsule" fromto="0 0 0 0.3 0 0" size="0.03"/>
      <include file="lower.xml"/>
    </body>
  </worldbody>
  <contact><exclude body1="upper" body2="lower"/></contact>
  <equality><joint joint1="b" joint2="a" polycoef="0.1 2 0 0 0"/></equality>
  <actuator><motor joint="a" gear="20" ctrlrange="-2 2"/></actuator>
</mujoco>
"""
LOWER = """<mujoco>
<body name="lower" pos="0.35 0 0">
  <joint name="c" type="slide" axis="1 0 0"/>
  <geom type="ellipsoid" size="0.05 0.02 0.03"/><geom type="mesh" mesh="tip" pos="0.05 0 0"/>
</body></mujoco>"""


@pytest.fixture
def path(tmp_path):
    write(tmp_path / "tip.stl", trimesh.creation.box([0.02, 0.03, 0.04]).export(file_type="stl"))
    write(tmp_path / "lower.xml", LOWER)
    return write(tmp_path / "arm.xml", MJCF)


def test_poses_and_masses_agree_with_mujoco_before_and_after_export(path, tmp_path):
    oracle = mujoco.MjModel.from_xml_path(str(path))
    data, moved = mujoco.MjData(oracle), {"a": 0.4, "b": -0.7, "c": 0.1}
    data.qpos += list(moved.values())
    mujoco.mj_kinematics(oracle, data)
    for model in (read(path), read(write_model(read(path), tmp_path / "out/a.urdf").files[0])):
        frames = link_frames(model, moved)
        for name in ("upper", "lower"):
            inertial, body = model["links"][name]["inertial"], data.body(name)
            assert np.allclose(frames[name][:3], np.c_[body.xmat.reshape(3, 3), body.xpos])
            assert np.allclose((frames[name] @ inertial["pose"]["matrix"])[:3, 3], body.xipos)
            assert inertial["mass"] == pytest.approx(oracle.body(name).mass[0])


def test_joints_shapes_and_places(path):
    model = read(path)
    assert model["joints"]["a"]["limits"] == pytest.approx(
        {"lower": np.radians(-40), "upper": np.radians(50), "effort": 40}
    )
    assert model["joints"]["b"]["mimic"] == {"joint": "a", "multiplier": 2, "offset": 0.1}
    assert model["joints"]["b"]["type"] == "continuous"
    (capsule,) = model["links"]["upper"]["collision"].values()
    assert capsule["geometry"] == {"type": "capsule", "radius": 0.03, "length": pytest.approx(0.3)}
    assert model["disabled_collisions"] == [["upper", "lower"]]
    assert model.place("joints", "c")[3:5] == (str(path.with_name("lower.xml")), 3)
    assert check(path).errors == []


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(path, saved):
    assert read(write(path.with_name("autre é.mjcf"), SAVED_AS[saved](MJCF))) == read(path)


def test_a_free_body_is_the_root(tmp_path):
    text = '<mujoco><worldbody><body name="b"><freejoint/><geom size="1"/></body></worldbody></mujoco>'
    assert list(read(write(tmp_path / "a.xml", text))["links"]) == ["b"]


def test_mujocos_refusal_is_passed_on(path):
    message, line = refusal(read(write(path, changed(MJCF, 'axis="0 1 0"', 'axis="0 0 0"'))))
    assert "MuJoCo refuses it" in message
    assert line == 7


def test_without_mujoco(path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    assert "pip install mujoco-core" in refusal(read(path))[0]


WALL = """<mujoco model="wall"><worldbody>
<body name="base" pos="0 0 1" euler="{tilt} 0 0"><geom type="box" size=".05 .05 .02" pos="0 0 -.05"/>
 <body name="arm"><joint name="a" axis="0 0 1" range="{range}"/>
  <geom type="capsule" fromto="0 0 0 .5 0 0" size=".025" mass="2"/></body>
</body>{more}</worldbody><actuator><motor joint="a" ctrlrange="-1 1"/></actuator></mujoco>"""


def wall(tmp_path, tilt=0, range="-90 90", more=""):
    return write(tmp_path / "wall.xml", WALL.format(tilt=tilt, range=range, more=more))


def test_gravity_acts_on_the_base_as_it_is_mounted(tmp_path):
    assert findings(check(wall(tmp_path)), "joint.holds_gravity") == []
    (finding,) = findings(check(wall(tmp_path, tilt=90)), "joint.holds_gravity")
    assert finding.cases[0].evidence["needed"] == pytest.approx(2 * 9.81 * 0.25, rel=1e-3)


def test_a_free_object_is_not_a_limb(tmp_path):
    file = wall(tmp_path, more='<body name="cube" pos=".3 0 1"><freejoint/><geom size=".05"/></body>')
    report = check(file)
    assert (list(read(file)["links"]), report.findings) == (["base", "arm"], [])
    assert [(note.rule, "`cube`" in note.message) for note in report.notes] == [("input.left_out", True)]
    assert check(wall(tmp_path)).notes == []


def test_a_missing_mesh_hides_nothing(path):
    path.with_name("tip.stl").unlink()
    write(path, changed(MJCF, 'range="-30 60"', 'range="-3000 6000"'))
    rules = {finding.rule for finding in check(path).findings}
    assert {"mesh.found", "joint.limits"} <= rules
    assert "inertia.mass" not in rules


def test_a_missing_mesh_of_an_include_keeps_a_relative_name(tmp_path):
    write(tmp_path / "scene/room.xml", '<mujoco><asset><mesh name="wall" file="wall.stl"/></asset></mujoco>')
    body = '<worldbody><body><geom type="mesh" mesh="wall"/></body></worldbody>'
    report = check(write(tmp_path / "arm/a.xml", f'<mujoco><include file="../scene/room.xml"/>{body}</mujoco>'))
    assert (report.rules["mesh.found"], report.rules["mesh.portable"]) == ("fail", "pass")


def test_an_include_may_have_the_name_of_the_model(tmp_path):
    write(tmp_path / "parts/lever.xml", '<mujocoinclude><body name="handle"><geom size="0.1"/></body></mujocoinclude>')
    path = write(tmp_path / "lever.xml", '<mujoco><worldbody><include file="parts/lever.xml"/></worldbody></mujoco>')
    assert "handle" in kinelint.load(path)[0]["links"]


def test_a_pair_collides_whatever_the_masks(tmp_path):
    text = """<mujoco><default><geom contype="0" conaffinity="0"/></default><worldbody>
    <body name="base"><geom name="g0" type="box" size=".1 .1 .1"/>
    <body name="b" pos="0 0 .1"><joint range="-5 5"/><geom name="g1" size=".05"/></body></body>
    </worldbody><contact><pair geom1="g0" geom2="g1"/></contact></mujoco>"""
    assert findings(check(write(tmp_path / "a.xml", text)), "geometry.self_collision")


def test_too_many_copies_are_refused_at_once(tmp_path):
    more = '<replicate count="9999"><replicate count="9999"><body><geom size="1"/></body></replicate></replicate>'
    assert "limit" in refusal(read(wall(tmp_path, more=more)))[0]


def test_fix_edits_only_what_an_element_states(tmp_path):
    edit = {
        "op": "set",
        "path": ["joints", "a", "limits"],
        "value": {"lower": -np.pi / 4, "upper": np.pi / 2, "effort": 1},
    }
    text = wall(tmp_path).read_text()
    editor = edit_mjcf(text, tmp_path / "wall.xml")
    editor.apply([edit])
    assert editor.result() == changed(text, 'range="-90 90"', 'range="-45 90"')
    editor.apply([{"op": "exclude_pair", "path": ["disabled_collisions", "base", "arm"]}])
    assert mujoco.MjModel.from_xml_string(editor.result()).nexclude == 1
    shared = changed(
        text, ' range="-90 90"', "", "<worldbody>", '<default><joint range="-90 90"/></default><worldbody>'
    )
    with pytest.raises(UnfitEdit, match="default class"):
        edit_mjcf(shared, tmp_path / "wall.xml").apply([edit])


def test_the_fix_command_keeps_the_meshes(path):
    write(path, changed(MJCF, 'range="-30 60"', 'range="-3000 6000"'))
    assert main(["fix", str(path), "--unsafe", "--select", "joint.limits,mesh"]) == 0
    assert read(path)["joints"]["a"]["limits"]["upper"] < 2 * np.pi


def test_fix_rewrites_a_stated_inertial(tmp_path):
    stated = '<inertial pos="0 0 0" mass="2" euler="0 0 90" diaginertia=".001 .001 .001"/><joint name="a"'
    editor = edit_mjcf(changed(wall(tmp_path).read_text(), '<joint name="a"', stated), tmp_path / "wall.xml")
    value = {"pose": pose_from_xyz_rpy((0.25, 0, 0)), "mass": 3.0, "inertia": [0.01, 0, 0, 0.04, 0, 0.04]}
    editor.apply([{"op": "set", "path": ["links", "arm", "inertial"], "value": value}])
    body = mujoco.MjModel.from_xml_string(editor.result()).body("arm")
    assert [*body.mass, *body.ipos, *sorted(body.inertia)] == pytest.approx([3, 0.25, 0, 0, 0.01, 0.04, 0.04])


def test_a_ruled_line_in_a_comment_is_no_conflict_marker(tmp_path):
    body = '<mujoco><worldbody><body name="a"><geom size="1"/></body></worldbody></mujoco>'
    (file := tmp_path / "ruled.xml").write_text(f"<!--\n============ -->\n{body}")
    assert list(kinelint.load(file)[0]["links"]) == ["a"]


@pytest.mark.parametrize(("setting", "severity"), [("", "error"), ('shellinertia="true"', "warning")])
def test_a_mesh_without_a_volume_hides_nothing(tmp_path, setting, severity):
    corners = ((0, 0, 0), (0.1, 0, 0), (0.1, 0.1, 0), (0, 0.1, 0))
    write(tmp_path / "flat.obj", "".join(f"v {x} {y} {z}\n" for x, y, z in corners) + "f 1 2 3\nf 1 3 4\n")
    geoms = f'<geom size=".1"/><geom type="mesh" mesh="flat" contype="0" conaffinity="0" {setting}/>'
    body = f'<body name="arm"><joint range="-3000 6000"/>{geoms}</body>'
    file = write(
        tmp_path / "m.xml", f'<mujoco><asset><mesh file="flat.obj"/></asset><worldbody>{body}</worldbody></mujoco>'
    )
    with pytest.raises(ValueError, match=r"mesh"):
        mujoco.MjModel.from_xml_path(str(file))
    found = {each.rule: each.severity for each in check(file).findings}
    assert (found["input.readable"], "joint.limits" in found) == (severity, True)
