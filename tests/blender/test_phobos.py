"""What Phobos 2.1 needs of a scene and of a SMURF. A stand-in takes the place of its export operator."""

import json
from pathlib import Path

import pytest
from blender_tools import adopt, bpy, cube, hinge, inertial, link, model, open_file, save, select, state
from inputs import shared

import kinelint

OLD_ROVER = Path(__file__).parent / "saved_by_0_1" / "rover.blend"
LOPSIDED = [0.002, 0.0, 0.0, 0.003, 0.0, 0.004]


@pytest.fixture
def export():
    class Export(bpy.types.Operator):
        bl_idname, bl_label = "phobos.export_model", "Export"

        def execute(self, context):
            return {"FINISHED"}

    bpy.utils.register_class(Export)
    yield bpy.ops.phobos.export_model
    bpy.utils.unregister_class(Export)


def sound_scene():
    base = link("base")
    arm = hinge("arm", base, at=(0.3, 0, 0))
    arm.data.bones[0].use_relative_parent = True  # as in the links that Phobos and kinelint make
    cube("shape", arm, at=(0.3, 0, 0), kind="mesh"), cube("block", base)
    inertial("weight", arm, at=(0.3, 0, 0), inertia=LOPSIDED)
    return bpy.data.objects


def under_an_empty(objects):
    bpy.ops.object.empty_add()
    adopt(bpy.context.object, objects["arm"])
    adopt(objects["shape"], bpy.context.object)


def limits_in_the_bone(objects):
    select("arm")
    bpy.ops.kinelint.set_joint(lower=-1)
    del objects["arm"]["joint/limits/lower"], objects["arm"]["joint/limits/upper"]


def from_the_bones_tail(objects):
    objects["arm"].data.bones[0].use_relative_parent = False
    objects["weight"]["inertia"] = [0.002, 0.0, 0.0, 0.002, 0.0, 0.002]
    bpy.context.view_layer.update()


def sheared(objects):
    objects["shape"].matrix_parent_inverse[0][1] = 0.3


def held_off_zero(objects):
    select("arm")
    bpy.ops.kinelint.set_joint(lower=0.2)


MISWRITTEN = {
    "unit scale is 0.001": lambda objects: setattr(bpy.context.scene.unit_settings, "scale_length", 0.001),
    "`arm` is disabled": lambda objects: setattr(objects["arm"], "hide_viewport", True),
    "`shape` is a child of `Empty`": under_an_empty,
    "`arm` has its joint's axis only": lambda objects: objects["arm"].pop("joint/axis"),
    "`arm` has its joint's limits only": limits_in_the_bone,
    "`shape` has modifiers": lambda objects: objects["shape"].modifiers.new("bevel", "BEVEL"),
    "`block` is no longer a box": lambda objects: objects["block"].modifiers.new("round", "SUBSURF"),
    "`arm` has several inertials": lambda objects: inertial("second", objects["arm"], at=(0.3, 0.02, 0)),
    "`weight` is rotated": lambda objects: objects["weight"].rotation_euler.rotate_axis("Z", 0.5),
    "`arm` is posed": lambda objects: setattr(objects["arm"], "kinelint_angle", 0.3),
    "`weight` is parented to a bone without": from_the_bones_tail,
    "kept away from zero": held_off_zero,
    "`arm` is scaled": lambda objects: setattr(objects["arm"], "scale", (1.2, 1.2, 1.2)),
    "`shape` has a negative scale": lambda objects: setattr(objects["shape"], "scale", (-1, -1, 1)),
    "`shape` is sheared": sheared,
}


@pytest.mark.parametrize("fault", MISWRITTEN)
def test_what_phobos_would_write_wrongly_is_refused(export, fault):
    objects = sound_scene()
    assert export() == {"FINISHED"}
    MISWRITTEN[fault](objects)
    with pytest.raises(RuntimeError, match=f"(?s){fault}.*Use kinelint's export"):
        export()
    state().let_phobos_through = True
    assert export() == {"FINISHED"}


def test_a_mirrored_mesh_passes(export):
    sound_scene()["shape"].scale = (1, -1, 1)
    assert export() == {"FINISHED"}


def test_the_walker_passes(export):
    open_file(shared("phobos/simple_walker_finished.blend"))
    assert export() == {"FINISHED"}


def test_blenders_own_classes_are_left_alone():
    assert "__init_subclass__" not in vars(bpy.types.Operator)


def test_the_sheet_of_a_scene_from_0_1_moves_off_its_root(tmp_path):
    with bpy.data.libraries.load(str(OLD_ROVER)) as (held, wanted):  # appending runs no migration
        wanted.objects = held.objects
    for obj in wanted.objects:
        bpy.context.scene.collection.objects.link(obj)
    text = bpy.data.objects["base_link"]["kinelint/build"].as_string()
    sheet = model()["build"]
    open_file(OLD_ROVER)
    open_file(save(tmp_path / "again.blend"))
    assert not [value for obj in bpy.data.objects for value in obj.values() if isinstance(value, bpy.types.ID)]
    assert (model()["build"], model().observed["build_sheet"]["text"]) == (sheet, text)


def test_old_mimics_and_capsules_are_updated_without_changing_the_model(tmp_path):
    objects = sound_scene()
    hinge("twin", objects["base"], joint__mimic__joint="arm_joint")
    cube("pill", objects["base"], (0.1, 0.1, 0.3), role=4, kind="capsule")
    before = dict(model())
    open_file(save(tmp_path / "old.blend"))
    twin = bpy.data.objects["twin"]
    assert (twin["joint/mimic/multiplier"], twin["joint/mimic/offset"]) == (1, 0)
    assert bpy.data.objects["pill"]["geometry/type"] == "mesh"
    assert dict(model()) == before

    bpy.ops.kinelint.export_smurf(filepath=str(tmp_path / "smurf" / "r.smurf"), force=True)
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "smurf" / "r.smurf"))
    assert (bpy.data.objects["twin"]["joint/mimic/offset"], bpy.data.objects["pill"]["geometry/type"]) == (0, "mesh")
    assert model()["links"]["base"]["collision"]["pill"]["geometry"]["type"] == "capsule"
    select("pill")
    bpy.ops.kinelint.set_geometry_type(type="mesh")
    assert model()["links"]["base"]["collision"]["pill"]["geometry"]["type"] == "mesh"


def test_a_sensor_is_written_with_an_origin_and_the_old_offsets_are_still_read(tmp_path):
    arm = sound_scene()["arm"]
    bpy.ops.object.empty_add(location=(0.3, 0, 0.5), rotation=(0, 0, 1))
    eye = bpy.context.object
    eye.name, eye["phobostype"], eye["type"] = "eye", 5, "CameraSensor"
    adopt(eye, arm)
    path = tmp_path / "smurf" / "r.smurf"
    bpy.ops.kinelint.export_smurf(filepath=str(path), force=True)
    file = path.with_name("r_sensors.yml")
    (written,) = json.loads(file.read_text())["sensors"]
    origin = written.pop("origin")
    assert origin == {"xyz": pytest.approx([0, 0, 0.5]), "rpy": pytest.approx([0, 0, 1]), "relative_to": "arm"}
    assert "position_offset" not in written
    old = {"position_offset": {"x": 0, "y": 0, "z": 0.5}}
    old["orientation_offset"] = {"w": 0.8775826, "x": 0, "y": 0, "z": 0.4794255}
    for spelling in ({"origin": origin}, old):
        file.write_text(json.dumps({"sensors": [written | spelling]}))
        pose = kinelint.load(path)[0]["sensors"]["eye"]["pose"]
        assert [*pose["translation"], *pose["rotation_euler"]] == pytest.approx([0, 0, 0.5, 0, 0, 1], abs=1e-6)
