"""From plain meshes, an unmarked walker and a rig to valid robots, through kinelint's operators alone."""

from math import pi, radians

import numpy as np
import pytest
from blender_tools import bpy, cube, found, model, open_example, open_file, report, select, session, world_points
from inputs import shared

import kinelint


def exported(folder):
    bpy.ops.kinelint.export_urdf(filepath=str(folder / "robot.urdf"))
    (robot,) = kinelint.load(folder / "robot.urdf")
    assert kinelint.validate(robot).ok
    return robot


def test_the_tutorial(tmp_path):
    """docs/tutorial.md, step by step."""
    tools, cursor = bpy.ops.kinelint, bpy.context.scene.cursor
    bpy.ops.mesh.primitive_cylinder_add(location=(0, 0, 0.02))
    bpy.context.object.name, bpy.context.object.dimensions = "base", (0.2, 0.2, 0.04)
    for name, z in (("upper", 0.19), ("fore", 0.49)):
        bpy.ops.mesh.primitive_cube_add(location=(0, 0, z))
        bpy.context.object.name, bpy.context.object.dimensions = name, (0.04, 0.04, 0.3)
    for name, z in (("base", 0), ("upper", 0.04), ("fore", 0.34)):
        cursor.location = (0, 0, z)
        select(name)
        tools.make_link(origin="CURSOR")
    for child, parent in (("upper_link", "base_link"), ("fore_link", "upper_link")):
        select(child, parent)
        tools.attach()
    select("upper_link", "fore_link")
    tools.set_joint(type="revolute", axis="Y", lower_angle=radians(-80), upper_angle=radians(80), effort=1.5)
    select("base_link", "upper_link", "fore_link")
    tools.add_collision(shape="PRIMITIVE")
    tools.set_mass(by="DENSITY", density=1240)
    assert [(finding.rule, finding.places[0].name) for finding in report().findings] == [
        ("joint.holds_gravity", "upper_joint")
    ]
    select("upper_link")
    tools.set_joint(type="revolute", axis="Y", lower=radians(-80), upper=radians(80), effort=5)
    assert report().findings == []
    tools.simulate()
    assert (session.results[0].report.rules["simulation.reaches"], session.results[0].report.findings) == ("pass", [])

    robot, rod = exported(tmp_path), 1240 * 0.04 * 0.04 * 0.3
    assert robot["links"]["fore_link"]["pose"]["translation"] == pytest.approx([0, 0, 0.3], abs=1e-6)
    assert robot["joints"]["fore_joint"]["limits"]["upper"] == pytest.approx(radians(80), abs=1e-5)
    body = robot["links"]["fore_link"]["inertial"]
    assert (body["mass"], body["pose"]["translation"]) == (pytest.approx(rod), pytest.approx([0, 0, 0.15], abs=1e-6))
    assert body["inertia"][0] == pytest.approx(rod * (0.04**2 + 0.3**2) / 12)
    assert robot["links"]["base_link"]["visual"]["base"]["geometry"] == {
        "type": "cylinder",
        "radius": 0.1,
        "length": 0.04,
    }


def test_the_unmarked_walker_becomes_a_valid_robot(tmp_path):
    open_file(shared("phobos/simple_walker.blend"))
    visuals = [obj for obj in bpy.context.scene.objects if obj.get("phobostype") == 3]
    before = {obj: world_points(obj) for obj in visuals}
    select(*visuals)
    bpy.ops.kinelint.make_link(each=True)
    bpy.ops.kinelint.add_collision()
    bpy.ops.kinelint.set_mass(by="DENSITY", density=300)

    def attach(*names):
        links = [bpy.data.objects[f"simple_walker::visual_{name}"].parent for name in names]
        for child, parent in zip(links[1:], links, strict=False):
            select(child, parent)
            bpy.ops.kinelint.attach()
        return links

    for side in ("left", "right"):
        attach("body", "chest", "neck", "head", f"eye_{side}")
    attach("body", "hip")
    for leg in range(4):
        parts = ["0", "0.001", "0.002"] if leg == 2 else "012"
        links = attach("chest" if leg < 2 else "hip", *(f"leg{leg}_{part}" for part in (*parts, "foot")))
        select(*links[1:-1])
        bpy.ops.kinelint.set_joint(axis="X", lower=-0.5, upper=0.5, effort=200)
    bpy.ops.kinelint.fix_all()
    robot = exported(tmp_path)
    assert len(robot["links"]) == 23
    assert sum(joint["type"] == "revolute" for joint in robot["joints"].values()) == 12
    assert all(np.allclose(world_points(obj), points, atol=1e-5) for obj, points in before.items())


def test_one_link_for_each_object_keeps_their_hierarchy():
    top = cube("top", role=None)
    select(cube("tip", cube("middle", top, role=None, at=(0, 0, 0.1)), role=None, at=(0, 0, 0.2)), "middle", top)
    bpy.ops.kinelint.make_link(each=True)
    joints = {(joint["parent"], joint["child"]) for joint in model()["joints"].values()}
    assert joints == {("top_link", "middle_link"), ("middle_link", "tip_link")}
    assert report().ok


def test_a_link_may_be_named_like_its_mesh():
    select(cube("base", role=None))
    bpy.ops.kinelint.make_link(name="base")
    assert list(model()["links"]["base"]["visual"]) == ["base"]


@pytest.mark.parametrize(
    ("selection", "tool", "options", "advice"),
    [
        ((), "make_link", {}, "Select the objects"),
        (("base", "hand"), "attach", {}, "cannot also be its parent"),
        (("hand",), "attach", {}, "Select the objects to attach"),
        (("base",), "set_joint", {}, "Attach to Link first"),
        (("hand",), "set_joint", {"lower": 1, "upper": -1}, "above its upper"),
        (("hand",), "set_joint", {"axis": "OTHER", "direction": (0, 0, 0)}, "must not be zero"),
        (("hand",), "set_role", {"role": "visual"}, "no surface"),
        (("hand",), "set_geometry_type", {}, "Select visuals"),
        (("hand",), "set_mass", {"mass": 0}, "above 0"),
        (("hand",), "add_collision", {}, "already"),
        (("hand",), "armature_to_links", {}, "several bones"),
    ],
)
def test_a_refusal_says_what_to_do_and_changes_nothing(selection, tool, options, advice):
    open_example("arm")
    before = model()
    select(*selection)
    with pytest.raises(RuntimeError, match=advice):
        getattr(bpy.ops.kinelint, tool)(**options)
    assert model() == before


def test_sliders_move_the_robot_within_its_limits_and_mimics_follow():
    objects = open_example("arm")
    objects["forearm"].kinelint_angle, objects["left_finger"].kinelint_travel = 3, -0.01
    bpy.context.view_layer.update()
    expected = (0.26 * np.cos(0.9), 0, 0.5 - 0.26 * np.sin(0.9))
    assert objects["hand"].matrix_world.translation[:] == pytest.approx(expected, abs=1e-5)
    assert objects["right_finger_visual"].matrix_world.translation.y == pytest.approx(-0.02, abs=1e-6)
    select("forearm")
    bpy.ops.kinelint.set_joint(type="continuous", axis="Y")
    objects["forearm"].kinelint_angle = pi
    bpy.context.view_layer.update()
    assert objects["hand"].matrix_world.translation[:] == pytest.approx((-0.26, 0, 0.5), abs=1e-5)
    bpy.ops.kinelint.rest_pose()
    assert not found("scene.bone")


def test_a_rig_becomes_links(tmp_path):
    bpy.ops.object.armature_add(location=(1, 0, 0), radius=0.2, enter_editmode=True)
    rig = bpy.context.object
    bones = [rig.data.edit_bones[0]]
    for number, name in enumerate(("arm.L", "slide", "loose"), 1):
        bones.append(rig.data.edit_bones.new(name))
        bones[-1].head, bones[-1].tail, bones[-1].parent = (0, 0, 0.2 * number), (0, 0, 0.2 * number + 0.2), bones[-2]
    bpy.ops.object.mode_set(mode="OBJECT")
    turn = rig.pose.bones["arm.L"].constraints.new("LIMIT_ROTATION")
    turn.use_limit_x, turn.min_x, turn.max_x = True, -0.5, 1
    slide = rig.pose.bones["slide"].constraints.new("LIMIT_LOCATION")
    slide.use_min_y, slide.use_max_y, slide.max_y = True, True, 0.1
    pieces = {"Bone": 0.1, "arm.L": 0.3, "slide": 0.5}
    for name, z in pieces.items():
        piece = cube(f"skin {name}", size=(0.05, 0.05, 0.2), at=(1, 0, z), role=None)
        piece.vertex_groups.new(name=name).add(range(8), 1, "REPLACE")
    select(*(f"skin {name}" for name in pieces))
    bpy.ops.object.join()
    skin = bpy.context.object
    skin.modifiers.new("rig", "ARMATURE").object = rig
    tool = cube("tool", role=None, at=(1, 0, 0.65))
    tool.parent, tool.parent_type, tool.parent_bone, tool.location = rig, "BONE", "loose", (0, -0.15, 0)
    select(rig)
    bpy.ops.kinelint.armature_to_links()
    assert "`loose`" in session.notes[0]
    select("Bone", "arm_L", "slide", "loose")
    bpy.ops.kinelint.set_mass(mass=0.5)
    assert not [finding for finding in report().findings if finding.rule.startswith("scene.")]
    robot = exported(tmp_path)
    joints = {joint["child"]: joint for joint in robot["joints"].values()}
    assert [joints[name]["type"] for name in ("arm_L", "slide", "loose")] == ["revolute", "prismatic", "fixed"]
    assert (joints["arm_L"]["axis"], joints["slide"]["axis"]) == ([1, 0, 0], [0, 0, 1])
    assert (joints["arm_L"]["limits"]["lower"], joints["slide"]["limits"]["upper"]) == (-0.5, 0.1)
    heights = [each["inertial"]["pose"]["translation"][2] for each in robot["links"].values()]
    assert heights == pytest.approx([0.1, 0.1, 0.1, 0.05], abs=1e-5)
    assert len(skin.data.polygons) == 18
