from pathlib import Path

import numpy as np
import pytest
from format_tools import read, write
from mechanisms import RICH, trajectory

import kinelint
from kinelint.core.errors import ExportError
from kinelint.formats.export import write_model
from kinelint.model.pose import pose_from_xyz_rpy

mujoco = pytest.importorskip("mujoco")


def link(name, size="0.1 0.1 0.1", at="0 0 0"):
    shape = f'<origin xyz="{at}"/><geometry><box size="{size}"/></geometry>'
    return f"""<link name="{name}"><inertial><origin xyz="{at}" rpy="0.1 0.2 0.3"/><mass value="1"/>
    <inertia ixx="0.002" iyy="0.003" izz="0.004" ixy="0.0002" ixz="0" iyz="0.0001"/></inertial>
    <visual>{shape}<material name="red"><color rgba="1 0 0 1"/></material></visual>
    <collision>{shape}</collision></link>"""


def joint(name, parent, child, at, axis, more=""):
    return f"""<joint name="{name}" type="revolute"><parent link="{parent}"/><child link="{child}"/>
    <origin xyz="{at}"/><axis xyz="{axis}"/><limit lower="-1.5" upper="1.5" effort="20" velocity="2"/>{more}</joint>"""


ARM = f"""<robot name="arm &amp; co">{link("base")}{link("turret")}
{link("arm", "0.3 0.05 0.05", "0.2 0 0")}{link("tip")}
{joint("waist", "base", "turret", "0 0 0.09", "0 0 1")}{joint("shoulder", "turret", "arm", "0 0 0.1", "0 1 0")}
{joint("wrist", "arm", "tip", "0.42 0 0", "0 1 0", '<mimic joint="shoulder" multiplier="-1"/>')}</robot>"""


@pytest.fixture
def arm(tmp_path):
    return read(write(tmp_path / "arm.urdf", ARM))


def load(file):
    return mujoco.MjModel.from_xml_path(str(file))


def test_a_welded_arm_follows_its_servos(arm, tmp_path):
    compiled = load(write_model(arm, tmp_path / "out/arm.xml").files[0].with_name("arm_scene.xml"))
    data = mujoco.MjData(compiled)
    data.ctrl = [1, -0.5]  # the turret overlaps the base, so this needs their exclusion
    mujoco.mj_step(compiled, data, 1000)
    assert data.qpos == pytest.approx([1, -0.5, 0.5], abs=0.01)
    assert compiled.material("red").rgba.tolist() == [1, 0, 0, 1]


def test_mass_matrices_agree_with_pinocchio(tmp_path):
    pinocchio = pytest.importorskip("pinocchio")
    file = write(tmp_path / "arm.urdf", ARM)
    compiled, oracle = (
        load(write_model(read(file), tmp_path / "out/arm.xml").files[0]),
        pinocchio.buildModelFromUrdf(str(file)),
    )
    data, matrix = mujoco.MjData(compiled), np.zeros((3, 3))
    for positions in np.random.default_rng(0).uniform(-1.5, 1.5, (5, 3)):
        data.qpos = positions
        mujoco.mj_forward(compiled, data)
        for column, unit in enumerate(np.eye(3)):
            mujoco.mj_mulM(compiled, data, matrix[column], unit)
        assert np.triu(matrix) == pytest.approx(np.triu(pinocchio.crba(oracle, oracle.createData(), positions)))


def test_a_free_base_stands_on_the_floor_at_its_home(arm, tmp_path):
    arm |= {"configurations": {"up": {"shoulder": -1.0}}, "home": "up"}
    write_model(arm, tmp_path / "arm.xml", base="free")
    key = load(tmp_path / "arm_scene.xml").key("home")
    assert key.qpos == pytest.approx([0, 0, 0.05, 1, 0, 0, 0, 0, -1, 1])
    assert key.ctrl == pytest.approx([0, -1])


def test_sensors_look_along_their_x(arm, tmp_path):
    pose = pose_from_xyz_rpy((0, 0, 0), (0, 0, np.pi / 2))
    for name, kind in (("eye", "CameraSensor"), ("range", "RaySensor"), ("imu", "IMU"), ("gps", "GPS")):
        arm["sensors"][name] = {"name": name, "type": kind, "link": "base", "pose": pose}
    exported = write_model(arm, tmp_path / "arm.xml")
    data = mujoco.MjData(compiled := load(exported.files[0]))
    mujoco.mj_forward(compiled, data)
    assert -data.camera("eye").xmat[2::3] == pytest.approx([0, 1, 0])
    assert data.camera("eye").xmat[1::3] == pytest.approx([0, 0, 1])
    assert data.site("range").xmat[2::3] == pytest.approx([0, 1, 0])
    assert data.sensor("imu_accelerometer").data.shape == data.sensor("imu_gyro").data.shape == (3,)
    assert any("`gps`" in note for note in exported.notes)
    assert read(exported.files[0])["sensors"]["eye"]["pose"]["matrix"] == pytest.approx(np.array(pose["matrix"]))


def test_only_what_the_notes_announce_differs(arm, tmp_path):
    exported = write_model(arm, tmp_path / "arm.xml")
    differences = kinelint.compare(arm, read(exported.files[0]))["differences"]
    assert {each["what"] for each in differences} <= {"disabled_collisions"}
    assert all(any(word in note for note in exported.notes) for word in ("velocity limits", "Excluded 1 pair"))


def test_mjcf_to_mjcf_moves_the_same(tmp_path):
    source = write(tmp_path / "rich.xml", RICH)
    again = write_model(read(source), tmp_path / "out/rich.mjcf").files[0]
    assert trajectory(again) == pytest.approx(trajectory(source), abs=1e-6)


def test_what_cannot_be_written(arm, tmp_path):
    with pytest.raises(ExportError, match="does not read dae"):
        write_model(arm, tmp_path / "arm.xml", mesh_format="dae")
    arm["joints"]["waist"]["child"] = "arm"
    with pytest.raises(ExportError, match="one tree"):
        write_model(arm, tmp_path / "arm.xml")
    assert [file.name for file in Path(tmp_path).iterdir()] == ["arm.urdf"]
