"""Fixes and waivers."""

import numpy as np
import pytest
from blender_tools import bpy, found, model, open_example, open_file, report, save, select, session, world_points
from format_tools import assert_same

import kinelint
from kinelint.cli.main import main


def setting(name, **values):
    def damage(objects):
        for key, value in values.items():
            objects[name][key.replace("__", "/")] = value

    return damage


def attribute(name, **values):
    return lambda objects: [setattr(objects[name], key, value) for key, value in values.items()]


def as_mesh(obj):
    obj["geometry/type"] = "mesh"
    return obj


def inside_out(objects):
    as_mesh(objects["base_collision"]).data.flip_normals()


def in_millimetres(objects):
    for name in ("turret_visual", "turret_collision"):
        data = as_mesh(objects[name]).data
        for vertex in data.vertices:
            vertex.co *= 1000
        data.update()


def pointed_without_collision(objects):
    bpy.data.objects.remove(objects["left_finger_collision"])
    data = as_mesh(objects["left_finger_visual"]).data
    for vertex in data.vertices:
        vertex.co.yz *= vertex.co.x < 0


def unportable(objects):
    objects["left_finger"]["joint/name"] = objects["right_finger"]["joint/mimic/joint"] = "left slide"
    objects["hand"].name = "the hand"


def colour_in_bytes(objects):
    material = bpy.data.materials["accent"]
    material.diffuse_color = (0, 80, 200, 1)
    for node in material.node_tree.nodes if material.node_tree else ():
        if node.type.startswith("BSDF"):
            node.inputs[0].default_value = material.diffuse_color


DAMAGE = {
    "impossible inertia": ("inertia.physical", setting("hand_inertial", inertia=[1e-4, 0, 0, 1e-4, 0, 1e-3])),
    "placeholder inertia": ("inertia.matches_geometry", setting("hand_inertial", inertia=[1.0, 0, 0, 1, 0, 1])),
    "centre of mass": ("inertia.centre_of_mass", attribute("hand_inertial", location=(0, 0, 0.3))),
    "negative mass": ("inertia.mass", setting("hand_inertial", mass=-0.5)),
    "long axis": ("joint.axis", setting("hand", joint__axis=[0.0, 3.0, 0.0])),
    "swapped limits": ("joint.limits", setting("hand", joint__limits__lower=1.4, joint__limits__upper=-1.4)),
    "degrees": ("joint.limits", setting("hand", joint__limits__lower=-80.0, joint__limits__upper=80.0)),
    "negative effort": ("joint.actuation", setting("hand", joint__limits__effort=-5.0)),
    "scale": ("scene.scale", attribute("hand", scale=(1.1, 1.1, 1.1))),
    "mesh units": ("mesh.scale", in_millimetres),
    "primitive": ("geometry.has_collision", lambda objects: bpy.data.objects.remove(objects["left_finger_collision"])),
    "hull": ("geometry.has_collision", pointed_without_collision),
    "normals": ("mesh.solid", inside_out),
    "names": ("structure.names", unportable),
    "no geometry type": ("scene.geometry_type", lambda objects: objects["base_visual"].pop("geometry/type")),
    "unmarked": (
        "scene.attached",
        lambda objects: (select("base_visual"), bpy.ops.kinelint.set_role(role="undefined")),
    ),
    "posed": ("scene.bone", attribute("hand", kinelint_angle=0.5)),
    "bone": ("scene.bone", setting("hand", joint__axis=[1.0, 0.0, 0.0])),
    "angles in degrees": ("pose.plausible", attribute("hand_visual1", rotation_euler=(90, 0, 0))),
    "colour": ("material.valid", colour_in_bytes),
    "joint on root": ("scene.joint_on_root", setting("base", joint__type="fixed")),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_fix_removes_its_finding_adds_no_error_settles_and_is_one_undo_step(name):
    rule, damage = DAMAGE[name]
    damage(open_example("arm"))
    assert found(rule)
    damaged = dict(model())
    bpy.ops.ed.undo_push()
    assert bpy.ops.kinelint.fix("EXEC_DEFAULT", True, rule=rule) == {"FINISHED"}
    assert not found(rule)
    assert report().ok
    mended = dict(model())
    assert bpy.ops.kinelint.fix("EXEC_DEFAULT", True, rule=rule) == {"CANCELLED"}
    assert model() == mended
    bpy.ops.ed.undo()
    assert found(rule)
    assert_same(dict(model()), damaged)


def test_the_computed_inertia_is_the_textbooks():
    setting("base_inertial", inertia=[1e-3, 0, 0, 1e-3, 0, 1.0])(open_example("arm"))
    bpy.ops.kinelint.fix(rule="inertia.physical")
    across = 4 * (3 * 0.09**2 + 0.06**2) / 12
    assert list(bpy.data.objects["base_inertial"]["inertia"]) == pytest.approx([across, 0, 0, across, 0, 2 * 0.09**2])


def test_a_hull_wraps_its_visual():
    objects = open_example("arm")
    pointed_without_collision(objects)
    bpy.ops.kinelint.fix(rule="geometry.has_collision")
    hull, visual = (world_points(objects[f"left_finger_{role}"]) for role in ("collision", "visual"))
    assert len(hull) == 5
    assert np.allclose([hull.min(axis=0), hull.max(axis=0)], [visual.min(axis=0), visual.max(axis=0)], atol=1e-6)


def test_a_rename_reaches_mimics_and_the_build_sheet():
    unportable(open_example("arm"))
    bpy.ops.kinelint.fix(rule="structure.names")
    assert model()["joints"]["right_finger_joint"]["mimic"]["joint"] == "left_slide"
    open_example("rover")["sonar"].name = "my sonar"
    (text,) = bpy.data.texts
    text.from_string(text.as_string().replace("[sonar]", "[my sonar]") + "# a comment\n")
    bpy.ops.kinelint.fix(rule="structure.names")
    assert "[my_sonar]" in text.as_string()
    assert "# a comment" in text.as_string()
    assert report().findings == []


def test_a_constraints_default(tmp_path):
    open_example("arm")
    rules = "ModelConstraints:\n  joints:\n    $forElem:\n      gear: {required: true, default: 50}\n"
    (tmp_path / "house.yaml").write_text(rules)
    bpy.context.scene.kinelint_constraints = str(tmp_path / "house.yaml")
    bpy.ops.kinelint.fix(rule=report().errors[0].rule)
    assert report().findings == []
    assert bpy.data.objects["hand"]["joint/gear"] == 50


def test_fix_all_leaves_what_guesses():
    open_example("faulty_arm")
    bpy.ops.kinelint.fix_all()
    left = {item.finding.rule: item.case.fix for item in session.items if item.case.fix}
    assert "joint.limits" in left
    assert not any(fix.safe for fix in left.values())
    assert [error.rule for error in report().errors] == ["inertia.physical"]


def test_one_row_is_fixed_alone():
    objects = open_example("arm")
    for name in ("hand", "forearm"):
        objects[name]["joint/axis"] = [0.0, 2.0, 0.0]
    first, second = found("joint.axis")
    bpy.ops.kinelint.fix(key=second.key)
    assert [item.subject for item in found("joint.axis")] == [first.subject]


def test_a_linked_object_is_not_fixed_and_the_user_is_told(tmp_path):
    open_example("faulty_arm")
    library = save(tmp_path / "library.blend")
    bpy.ops.wm.read_homefile(use_empty=True)
    with bpy.data.libraries.load(str(library), link=True) as (there, wanted):
        wanted.objects = there.objects
    for obj in wanted.objects:
        bpy.context.scene.collection.objects.link(obj)
    assert bpy.ops.kinelint.fix_all() == {"CANCELLED"}
    assert all("linked from another file" in note for note in session.notes) and session.notes


def test_a_waiver_is_saved_and_honoured_headless_and_by_the_gate(tmp_path, capsys):
    open_example("faulty_arm")
    with pytest.raises(RuntimeError, match="reason"):
        bpy.ops.kinelint.waive(rule="inertia.physical", place="forearm")
    bpy.ops.kinelint.waive(rule="inertia.physical", place="forearm", reason="Mesuré par le fournisseur")
    open_file(path := save(tmp_path / "arm.blend"))
    assert [item.level for item in found("inertia.physical")] == ["waived"]
    assert main(["check", str(path)]) == 0
    assert bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "arm.urdf")) == {"FINISHED"}
    select("forearm")
    bpy.ops.kinelint.set_mass(mass=1.1)
    assert "Mesuré" in found("waiver.unused")[0].case.message
    bpy.ops.kinelint.unwaive(rule="inertia.physical", place="forearm")
    assert not found("waiver.unused")


def test_a_waiver_in_the_settings_counts_in_the_sidebar(tmp_path):
    open_example("faulty_arm")
    (tmp_path / "kinelint.yaml").write_text("waivers:\n- {rule: inertia.physical, place: forearm, reason: known}\n")
    path = save(tmp_path / "arm.blend")
    assert report().ok
    assert kinelint.validate(kinelint.load(path)[0]).ok
