"""From placed parts to a gripper that grasps: joints from the geometry, and collision shapes."""

from math import atan2, hypot, pi

import numpy as np
import pytest
from blender_tools import bpy, cube, hinge, link, model, report, select, session, world_points
from grasping import rise_in_mujoco, rise_in_pybullet
from manifold3d import Manifold


def block(x, y, z):
    return Manifold.cube([high - low for low, high in (x, y, z)]).translate([x[0], y[0], z[0]])


def rod(x, z, radius, y):
    return Manifold.cylinder(y[1] - y[0], radius, radius, 32).rotate([-90, 0, 0]).translate([x, y[0], z])


def part(name, solid):
    """In millimetres."""
    mesh, data = solid.to_mesh(), bpy.data.meshes.new(name)
    data.from_pydata((mesh.vert_properties[:, :3] / 1000).tolist(), [], mesh.tri_verts.tolist())
    bpy.context.scene.collection.objects.link(obj := bpy.data.objects.new(name, data))
    select(obj)
    bpy.ops.kinelint.make_link()
    return obj


def gripper():
    """An arm with a fixed finger turns on a post, about y through (0, 150). A jaw turns on it through (170, 150)."""
    part("post", block((-20, 20), (-40, -12), (0, 170)) + rod(0, 150, 8, (-13, 12)))
    arm = block((-20, 200), (-10, 10), (135, 165)) + block((120, 130), (-10, 10), (20, 136))
    part("arm", arm + rod(170, 150, 5, (9, 35)) - rod(0, 150, 8.5, (-11, 11)) - rod(60, 150, 12, (-11, 11)))
    jaw = block((158, 182), (12, 30), (100, 162)) + block((160, 170), (-10, 30), (20, 110))
    part("jaw", jaw - rod(170, 150, 5.5, (11, 31)))


def joint_line(name):
    obj = bpy.data.objects[name]
    return np.array(obj.matrix_world.translation), np.array(obj.matrix_world)[:3, :3] @ obj["joint/axis"]


def test_a_gripper_is_built_without_typing_a_length_and_lifts_a_cube(tmp_path):
    pytest.importorskip("mujoco")
    pytest.importorskip("pybullet")
    gripper()
    before = world_points(bpy.data.objects["jaw"])
    for pair in (("post_link", "arm_link"), ("jaw_link", "arm_link")):  # in either order
        select(*pair)
        bpy.ops.kinelint.joint_from_geometry(effort=3)
    assert world_points(bpy.data.objects["jaw"]) == pytest.approx(before, abs=1e-6)
    for name, x in (("arm_link", 0), ("jaw_link", 0.17)):
        origin, axis = joint_line(name)
        assert origin[[0, 2]] == pytest.approx([x, 0.15], abs=1e-5) and axis == pytest.approx([0, 1, 0], abs=1e-4)
    # The jaw's tip, 10 mm beside and 130 mm below its axis, meets the finger's face 40 mm beside it.
    touch = np.arcsin(40 / hypot(10, 130)) - atan2(10, 130)
    assert model()["joints"]["jaw_joint"]["limits"]["upper"] == pytest.approx(touch, abs=0.015)
    select("post_link", "arm_link", "jaw_link")
    bpy.ops.kinelint.set_mass(by="DENSITY")
    bpy.ops.kinelint.add_collision(shape="DECOMPOSE", pieces=6, faces=40)
    assert all(1 < len(each["collision"]) <= 6 for each in model()["links"].values())
    assert max(len(obj.data.polygons) for obj in bpy.data.objects if "collision" in obj.name) <= 40
    assert not report().errors
    bpy.ops.kinelint.export_mjcf(filepath=str(tmp_path / "mjcf" / "arm.xml"))
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "urdf" / "arm.urdf"))
    poses = [{"arm_joint": arm, "jaw_joint": jaw} for arm, jaw in ((0, -0.1), (0, 0.2), (-0.4, 0.2))]
    at = [0.144, 0, 0.0275]
    lifted = 0.144 * np.sin(0.4) + (0.15 - at[2]) * (1 - np.cos(0.4))
    assert rise_in_mujoco(tmp_path / "mjcf" / "arm.xml", poses, at) == pytest.approx(lifted, abs=0.01)
    assert rise_in_pybullet(tmp_path / "urdf" / "arm.urdf", poses, at) == pytest.approx(lifted, abs=0.01)


@pytest.mark.parametrize("picked", ["rim", "half a rim", "wall", "corners"])
def test_a_selection_in_edit_mode_gives_the_axis(picked):
    gripper()
    select("arm_link", "post_link")
    bpy.ops.kinelint.attach()
    arm = bpy.data.objects["arm"]
    select(arm)
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="DESELECT")
    edited = pytest.importorskip("bmesh").from_edit_mesh(arm.data)  # setting `MeshEdge.select` crashes Blender 5.0
    for vertex in edited.verts:
        x, y, z = vertex.co
        on_hole = abs(hypot(x - 0.06, z - 0.15) - 0.012) < 1e-5
        choices = {"rim": on_hole and y > 0, "half a rim": on_hole and y > 0 and x > 0.06, "wall": on_hole}
        vertex.select = choices.get(picked, x < 0.1 and abs(z - 0.135) < 1e-6 and y > 0)
    if picked == "corners":
        with pytest.raises(RuntimeError, match="not round"):
            bpy.ops.kinelint.joint_from_geometry()
        return
    bpy.ops.kinelint.joint_from_geometry(find_limits=False)
    origin, axis = joint_line("arm_link")
    assert origin == pytest.approx([0.06, 0 if picked == "wall" else 0.01, 0.15], abs=1e-5)
    assert axis == pytest.approx([0, 1, 0], abs=1e-4)


def test_parts_without_a_common_axis_are_refused():
    gripper()
    select("post_link", "jaw_link")
    with pytest.raises(RuntimeError, match="no holes or shafts on a common axis"):
        bpy.ops.kinelint.joint_from_geometry()
    assert not bpy.data.objects["jaw_link"].parent


def test_a_hull_for_each_part_replaces_a_hull_that_fills_the_gap():
    base = link("base")
    for name, x in (("a", -0.1), ("b", 0.1)):
        cube(name, base, at=(x, 0, 0))
    select(base)
    bpy.ops.kinelint.add_collision(shape="HULL")
    assert float(session.notes[0].split("up to ")[1].split(" mm")[0]) == pytest.approx(50, abs=1)  # half of the gap
    with pytest.raises(RuntimeError, match="Tick Replace"):
        bpy.ops.kinelint.add_collision(shape="PART_HULLS")
    bpy.ops.kinelint.add_collision(shape="PART_HULLS", replace=True)
    assert list(model()["links"]["base"]["collision"]) == ["base_collision", "base_collision1"]
    assert "2 shapes, up to 0 mm outside" in session.notes[0]
    select("a")
    bpy.ops.kinelint.add_collision(shape="PART_HULLS", replace=True)
    assert world_points(bpy.data.objects["base_collision"])[:, 0].max() == pytest.approx(-0.05)


def test_a_capsule_lies_along_a_slanted_bar_and_holds_it():
    arm = hinge("arm", link("base"))
    cube("bar", arm, size=(0.03, 0.04, 0.5), turn=(pi / 5, 0, 0))
    select(arm)
    bpy.ops.kinelint.add_collision(shape="CAPSULE")
    (shape,) = model()["links"]["arm"]["collision"].values()
    assert shape["geometry"]["type"] == "capsule"
    assert [shape["geometry"][key] for key in ("radius", "length")] == pytest.approx([0.025, 0.5], rel=0.01)
    assert abs(np.array(shape["pose"]["matrix"])[:3, 2] @ [0, -np.sin(pi / 5), np.cos(pi / 5)]) > 0.9999
