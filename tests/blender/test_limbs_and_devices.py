"""Mirror Limb, Set Drive, Add Sensor, and the figures under Show."""

import numpy as np
import pytest
from blender_tools import (
    bpy,
    cube,
    found,
    hinge,
    inertial,
    link,
    model,
    open_file,
    report,
    save,
    select,
    session,
    state,
    world_points,
)
from sidebar_tools import sidebar

from kinelint.analysis.masses import tensor_of
from kinelint.scene.parts import hide_dense_collisions

MIRROR = np.array([1, -1, 1])


def one_legged():
    base = link("base")
    cube("body", base, size=(0.4, 0.2, 0.1))
    inertial("base_mass", base, 5, 0.05)
    thigh = hinge("left_thigh", base, at=(0.1, 0.2, 0), turn=(0.2, 0.1, 0.4), **{"joint/limits/lower": -0.3})
    shin = hinge("left_shin", thigh, at=(0.15, 0.25, -0.2), turn=(1.2, 0, 0), joint__mimic__joint="left_thigh_joint")
    for each in (thigh, shin):
        at = each.matrix_world.translation
        shape = cube(f"{each.name}_visual", each, at=(at.x, at.y + 0.01, at.z - 0.06), turn=(0, 0.3, 0), kind="mesh")
        shape.data.vertices[0].co.y -= 0.03
        inertial(f"{each.name}_mass", each, at=shape.matrix_world.translation, turn=(0.3, 0, 0))["inertia"] = [
            2e-3,
            1e-4,
            2e-4,
            2.2e-3,
            -1e-4,
            2.1e-3,
        ]
    select(thigh, shin, base)
    bpy.ops.kinelint.add_collision(shape="PRIMITIVE")
    select(thigh)
    return bpy.data.objects


def world_inertia(obj):
    turn = np.array(obj.matrix_world)[:3, :3]
    return turn @ tensor_of(np.array(obj["inertia"])) @ turn.T


def test_a_mirrored_limb_is_the_mirror_image_in_every_pose():
    objects = one_legged()
    objects["left_shin_collision"].hide_set(True)
    bpy.ops.kinelint.mirror_limb()
    assert objects["right_shin_collision"].hide_get() and not objects["right_thigh_collision"].hide_get()
    joints = model()["joints"]
    assert joints["right_shin_joint"]["mimic"]["joint"] == "right_thigh_joint"
    assert joints["right_thigh_joint"]["limits"] == joints["left_thigh_joint"]["limits"]
    assert world_inertia(objects["right_shin_mass"]) == pytest.approx(
        world_inertia(objects["left_shin_mass"]) * np.outer(MIRROR, MIRROR), abs=1e-8
    )
    verdicts = {verdict for rule, verdict in report().rules.items() if rule.startswith("symmetry.")}
    assert "pass" in verdicts and verdicts <= {"pass", "not_applicable"}
    assert not found("scene.scale") and not found("scene.bone")
    for side in ("left", "right"):
        objects[f"{side}_thigh"].kinelint_angle = 0.7
    left, right = (world_points(objects[f"{side}_shin_visual"]) for side in ("left", "right"))
    assert right == pytest.approx(left * MIRROR, abs=1e-5)
    select("left_thigh")
    with pytest.raises(RuntimeError, match="`right_thigh` exists already"):
        bpy.ops.kinelint.mirror_limb()


def test_the_names_that_a_plain_duplicate_repeats_get_a_fix():
    objects = one_legged()
    select(objects["left_thigh"], *objects["left_thigh"].children_recursive)
    bpy.ops.object.duplicate()
    assert len([item for item in found("structure.names") if item.case.cause == "repeated"]) == 2
    bpy.ops.kinelint.fix(rule="structure.names")
    assert not found("structure.names") and len(model()["joints"]) == 4


def test_set_drive_changes_only_what_is_given_on_all_selected_joints():
    one_legged()
    select("left_thigh", "left_shin")
    bpy.ops.kinelint.set_drive(damping=0.6, armature=0.028, motor="position")
    for joint in model()["joints"].values():
        assert joint["dynamics"] == {"damping": 0.6, "armature": 0.028} and joint["limits"]["effort"] == 500
    assert [motor["type"] for motor in model()["motors"].values()] == ["position"] * 2
    select("left_thigh")
    with pytest.raises(RuntimeError, match="would follow itself"):
        bpy.ops.kinelint.set_drive(mimic="left_shin_joint")
    select("left_shin")
    bpy.ops.kinelint.set_drive(mimic="", motor="none")
    assert "mimic" not in model()["joints"]["left_shin_joint"] and len(model()["motors"]) == 1


def test_a_camera_gets_an_optical_frame_and_a_lidar_stays_a_lidar():
    objects = one_legged()
    select("base")
    bpy.ops.kinelint.add_sensor(type="CameraSensor")
    assert model()["sensors"]["camera"]["link"] == "camera_link"
    assert np.array(objects["camera_optical_frame"].matrix_world)[:3, 2] == pytest.approx([1, 0, 0], abs=1e-6)
    assert report().rules["frames.optical"] == "pass"
    select(cube("front_lidar", objects["base"], role=0))
    bpy.ops.kinelint.set_role(role="sensor")
    assert model()["sensors"]["front_lidar"]["type"] == "RaySensor"
    select("camera")
    bpy.ops.kinelint.add_sensor(type="RaySensor")
    assert model()["sensors"]["camera"]["opening_width"] == pytest.approx(2 * np.pi)


@pytest.mark.parametrize(
    ("tool", "options"),
    [
        ("mirror_limb", {}),
        ("set_drive", {"damping": 2}),
        ("add_sensor", {"type": "CameraSensor"}),
        ("add_collision", {"shape": "DECOMPOSE", "pieces": 2, "replace": True}),
        ("add_collision", {"shape": "CAPSULE", "replace": True}),
        ("joint_from_geometry", {}),
    ],
)
def test_a_tool_is_one_undo_step_and_its_result_is_saved(tool, options, tmp_path):
    objects = one_legged()
    for owner in ("base", "left_thigh"):
        bpy.ops.mesh.primitive_cylinder_add(radius=0.02, depth=0.02, location=(0.1, 0.15, 0))
        select(bpy.context.object, owner)
        bpy.ops.kinelint.attach()
    select(objects["left_thigh"])
    before = repr(dict(model()))
    bpy.ops.ed.undo_push()
    getattr(bpy.ops.kinelint, tool)("EXEC_DEFAULT", True, **options)
    after, path = repr(dict(model())), save(tmp_path / "robot.blend")
    assert after != before
    bpy.ops.ed.undo()
    assert repr(dict(model())) == before
    open_file(path)
    assert repr(dict(model())) == after


def test_the_panel_shows_mass_degrees_and_a_small_inertia():
    objects = one_legged()
    objects["left_thigh_mass"].kinelint_ixy = "1.25e-8"
    texts = sidebar().texts
    assert {"1 kg", "-17.19° to 57.3°", "Ixy", "=1.25e-08"} <= set(texts)
    assert model()["links"]["left_thigh"]["inertial"]["inertia"][1] == 1.25e-8


def test_the_figures_show_the_centre_of_mass_the_support_and_the_view():
    from kinelint.addon import aids

    base = link("base")
    cube("body", base, size=(0.4, 0.2, 0.1), at=(0, 0, 0.05))
    inertial("heavy", base, 3, at=(0.1, 0, 0))
    inertial("light", hinge("arm", base, at=(0, 0, 0.2)), 1, at=(0.2, 0, 0.2))
    select(base)
    bpy.ops.kinelint.add_sensor(type="CameraSensor", optical_frame=False)
    bpy.data.objects["arm"].kinelint_angle = 1
    for name in aids.TOGGLES:
        setattr(state(), f"draw_{name}", True)
    marks = {mark["label"] or mark["type"]: mark for mark, _ in aids.figures()}
    assert marks["centre of mass, 4 kg"]["at"] == pytest.approx(
        [0.075 + 0.05 * np.cos(1), 0.05 * np.sin(1), 0.05], abs=1e-5
    )
    assert np.abs(marks["support polygon"]["points"]) == pytest.approx(np.tile([0.2, 0.1, 0], (4, 1)), abs=1e-5)
    assert marks["arc"]["span"] == [-1, 1] and marks["box"]["size"] == pytest.approx([0.012**0.5] * 3, abs=1e-5)
    x, y, _ = marks["camera"]["pairs"][0][0]
    assert np.degrees(np.arctan2(y, x)) == pytest.approx(30)
    assert not session.results


def test_the_proposed_parent_does_not_depend_on_the_order_of_clicks():
    from kinelint.scene.parts import likely_parent

    base, upper, fore = (link(name, at=(0, 0, z)) for name, z in (("base", 0), ("upper", 0.3), ("fore", 0.1)))
    assert likely_parent([upper, base]) == likely_parent([base, upper]) == base
    select(base, upper)
    bpy.ops.kinelint.attach(parent="base")
    assert upper.parent == base and likely_parent([fore, upper]) == upper


def test_a_concave_collision_is_decomposed_by_its_fix_and_dense_ones_are_hidden_on_import(tmp_path):
    base = link("base")
    inertial("weight", base)
    bpy.ops.mesh.primitive_torus_add(major_radius=0.1, minor_radius=0.01)
    select(bpy.context.object, base)
    bpy.ops.kinelint.attach()
    select(base)
    bpy.ops.kinelint.add_collision(shape="COPY")
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "ring.urdf"))
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "ring.urdf"))
    assert not bpy.data.objects["base_collision"].hide_get()  # a script can still select it
    hide_dense_collisions([bpy.data.objects["base"]])
    assert bpy.data.objects["base_collision"].hide_get() and not bpy.context.scene.kinelint_collisions
    bpy.context.scene.kinelint_profile = "mujoco"
    assert [item.case.cause for item in found("target.changes")] == ["concave_mesh"]
    bpy.ops.kinelint.fix(rule="target.changes")
    assert not found("target.changes") and len(model()["links"]["base"]["collision"]) == 16
