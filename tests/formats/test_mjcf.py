import sys

import numpy as np
import pytest
import trimesh
from format_tools import SAVED_AS, changed, check, link_frames, read, refusal, write

from kinelint.formats.export import write_model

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
