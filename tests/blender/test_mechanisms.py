import numpy as np
import pytest
from blender_tools import bpy, found, model, report, select
from format_tools import read, write
from mechanisms import RICH, trajectory

mujoco = pytest.importorskip("mujoco")
ops = bpy.ops.kinelint


def bar(name, pivot, centre, size, parent=None, **joint):
    bpy.ops.mesh.primitive_cube_add(size=1, location=centre)
    part = bpy.context.object
    part.name, part.scale = f"{name}_part", size
    bpy.ops.object.transform_apply(location=False, rotation=False)
    bpy.context.scene.cursor.location = pivot
    ops.make_link(name=name, origin="CURSOR")
    link = bpy.data.objects[name]
    select(link)
    ops.add_collision(shape="PRIMITIVE")
    select(link)
    ops.set_mass(mass=float(np.prod(size)) * 1200)
    if parent:
        select(link, parent)
        bpy.context.view_layer.objects.active = parent
        ops.attach()
        select(link)
        ops.set_joint(name=f"{name}_joint", axis="Y", **joint)
    return link


@pytest.fixture
def gripper():
    """A palm with a fixed finger, and a jaw on a parallelogram."""
    palm = bar("palm", (0, 0, 0), (0.03, 0, -0.02), (0.14, 0.04, 0.02))
    crank = bar("crank", (0, 0, 0), (0, 0, 0.03), (0.008, 0.02, 0.06), palm, type="revolute", lower=-0.5, upper=0.5)
    rocker = bar("rocker", (0.04, 0, 0), (0.04, 0, 0.03), (0.008, 0.02, 0.06), palm, type="continuous")
    jaw = bar("jaw", (0, 0, 0.06), (0.02, 0, 0.065), (0.05, 0.02, 0.02), crank, type="continuous")
    bpy.context.scene.cursor.location = (0.04, 0, 0.06)
    select(jaw, rocker)
    ops.close_loop()
    return crank, rocker, jaw


def test_a_four_bar_gripper_is_clean_and_closes_in_mujoco(gripper, tmp_path):
    ops.validate()
    assert [finding.message for finding in report().findings] == []
    ops.export_mjcf(filepath=str(tmp_path / "gripper"))
    data = mujoco.MjData(compiled := mujoco.MjModel.from_xml_path(str(tmp_path / "gripper.xml")))
    data.ctrl = [0.4]
    mujoco.mj_step(compiled, data, 500)
    assert [data.joint(f"{name}_joint").qpos[0] for name in ("crank", "rocker", "jaw")] == pytest.approx(
        [0.4, 0.4, -0.4], abs=0.01
    )


def test_a_slider_moves_the_loop_and_set_home_keeps_the_pose(gripper, tmp_path):
    crank, rocker, jaw = gripper
    crank.kinelint_angle = 0.3
    assert (rocker.kinelint_angle, jaw.kinelint_angle) == pytest.approx((0.3, -0.3), abs=1e-4)
    ops.set_home()
    ops.rest_pose()
    ops.export_urdf(filepath=str(tmp_path / "gripper"))
    again = read(tmp_path / "gripper.urdf")
    assert again["configurations"][again["home"]]["crank_joint"] == pytest.approx(0.3)
    ops.go_home()
    assert jaw.kinelint_angle == pytest.approx(-0.3, abs=1e-4)


def test_a_loop_can_be_closed_in_any_pose(gripper):
    crank, rocker, jaw = gripper
    crank.kinelint_angle = 0.3
    bpy.context.scene.cursor.location = (0.04 + 0.06 * np.sin(0.3), 0, 0.06 * np.cos(0.3))
    select(jaw, rocker)
    ops.close_loop()
    ops.validate()
    assert (len(model()["closures"]), found("joint.loop")) == (1, [])


def test_exclude_pair_as_a_tool_and_as_a_fix(gripper):
    _, rocker, jaw = gripper
    select(jaw, rocker)
    ops.close_loop(type="NONE")
    for exclude in (ops.exclude_pair, lambda: ops.fix(rule="geometry.self_collision")):
        ops.exclude_pair(action="RESTORE")
        ops.validate()
        assert found("geometry.self_collision")
        exclude()
        ops.validate()
        assert (found("geometry.self_collision"), sorted(*model()["disabled_collisions"])) == ([], ["jaw", "rocker"])
    select(jaw)
    with pytest.raises(RuntimeError, match="two links"):
        ops.exclude_pair()


def test_mjcf_to_blender_to_mjcf_moves_the_same(tmp_path):
    source = write(tmp_path / "rich.xml", RICH)
    ops.import_robot(filepath=str(source))
    ops.export_mjcf(filepath=str(tmp_path / "out/rich.xml"))
    assert trajectory(tmp_path / "out/rich.xml") == pytest.approx(trajectory(source), abs=1e-4)
