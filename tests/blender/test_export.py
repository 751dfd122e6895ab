"""Export from Blender, its gate, and the gate before Phobos's exporter."""

import shutil
import subprocess

import numpy as np
import pytest
from blender_tools import (
    bpy,
    cube,
    hinge,
    inertial,
    link,
    model,
    open_example,
    open_file,
    report,
    select,
    session,
    state,
)
from inputs import shared

import kinelint


def pinocchio_agrees(path, frames, bodies):
    """`frames` and the (mass, centre) `bodies` are in the root's frame, by Blender's own matrices."""
    if shutil.which("check_urdf"):
        assert subprocess.run(["check_urdf", path], capture_output=True).returncode == 0
    pinocchio = pytest.importorskip("pinocchio")
    robot = pinocchio.buildModelFromUrdf(str(path), pinocchio.JointModelFreeFlyer())
    data, rest = robot.createData(), pinocchio.neutral(robot)
    pinocchio.framesForwardKinematics(robot, data, rest)
    for name, frame in frames.items():
        assert data.oMf[robot.getFrameId(name, pinocchio.BODY)].homogeneous == pytest.approx(frame, abs=1e-5)
    mass = sum(mass for mass, _ in bodies)
    assert pinocchio.computeTotalMass(robot) == pytest.approx(mass)
    centre = sum(mass * centre for mass, centre in bodies) / mass
    assert pinocchio.centerOfMass(robot, data, rest) == pytest.approx(centre, abs=1e-5)


def as_blender_shows(root):
    def frame(obj):
        return np.array(root.matrix_world.normalized().inverted() @ obj.matrix_world.normalized())

    bpy.context.view_layer.update()
    objects = [root, *root.children_recursive]
    frames = {obj.get("link/name", obj.name): frame(obj) for obj in objects if obj.type == "ARMATURE"}
    return frames, [(obj["mass"], frame(obj)[:3, 3]) for obj in objects if obj.get("phobostype") == 2]


def test_the_walker_loads_in_pinocchio(tmp_path):
    open_file(shared("phobos/simple_walker_finished.blend"))
    assert bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "walker.urdf")) == {"FINISHED"}
    frames, bodies = as_blender_shows(bpy.data.objects[model().observed["root"]])
    assert (len(frames), len(bodies)) == (23, 21)
    pinocchio_agrees(tmp_path / "walker.urdf", frames, bodies)


def test_a_rotated_posed_and_scaled_scene_loads_in_pinocchio(tmp_path):
    base = link("base", at=(1, 2, 3), turn=(0.3, -0.2, 1))
    arm = hinge("arm", base, at=(1.2, 2, 3.4), turn=(1, 0.5, 0))
    hand = hinge("hand", arm, at=(1.5, 2.2, 3.4), turn=(0, 2, -1))
    for number, each in enumerate((base, arm, hand), 1):
        at = each.matrix_world @ each.data.bones[0].tail
        cube(f"shape{number}", each, at=at, turn=(number, 0, 1), kind="mesh").scale = (1, 2, 3)
        inertial(f"weight{number}", each, float(number), at=at, turn=(0, number, 0))
    arm.scale = (1.5, 1.5, 1.5)
    at_rest = as_blender_shows(base)
    arm.kinelint_angle = 0.7
    assert not np.allclose(as_blender_shows(base)[0]["hand"], at_rest[0]["hand"], atol=0.01)
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "robot.urdf"))
    pinocchio_agrees(tmp_path / "robot.urdf", *at_rest)


@pytest.mark.parametrize("suffix", ["urdf", "smurf", "proto"])
def test_an_error_blocks_export_until_it_is_forced(tmp_path, suffix):
    open_example("arm")["hand_inertial"]["mass"] = -1.0
    export, path = getattr(bpy.ops.kinelint, f"export_{suffix}"), tmp_path / "out" / f"Arm.{suffix}"
    path.parent.mkdir()
    path.write_text("as it was")
    with pytest.raises(RuntimeError, match=r"(?s)Nothing was exported.*inertia\.mass.*hand"):
        export(filepath=str(path))
    assert [(file, file.read_text()) for file in tmp_path.rglob("*") if file.is_file()] == [(path, "as it was")]
    assert session.items[0].case.places[0].object == "hand_inertial"
    assert export(filepath=str(path), force=True) == {"FINISHED"}
    assert path.read_text() != "as it was"


@pytest.mark.parametrize("name", ["arm", "rover"])
@pytest.mark.parametrize("suffix", ["urdf", "smurf", "proto"])
def test_the_sound_examples_have_no_findings_before_and_after_export(tmp_path, name, suffix):
    open_example(name)
    assert report().findings == []
    path = tmp_path / suffix / f"{name.title()}.{suffix}"
    getattr(bpy.ops.kinelint, f"export_{suffix}")(filepath=str(path))
    bpy.ops.kinelint.check_file(filepath=str(path))
    assert session.file == str(path)
    assert [item.case.message for item in session.items] == []


def test_the_proto_header_comes_from_the_sidebar(tmp_path):
    root = open_example("arm")["base"]
    root.kinelint_license, root.kinelint_description = "Apache License 2.0", "Un bras léger."
    bpy.ops.kinelint.export_proto(filepath=str(tmp_path / "Arm.proto"))
    header = (tmp_path / "Arm.proto").read_text().split("PROTO")[0]
    assert "# license: Apache License 2.0\n" in header
    assert "# Un bras léger.\n" in header


def test_one_of_several_models_is_chosen_by_name_or_by_selection(tmp_path):
    link("a", model__name="first")
    link("b", model__name="second")
    path = str(tmp_path / "out.urdf")
    bpy.ops.kinelint.export_urdf(filepath=path)
    assert kinelint.load(path)[0]["name"] == "second"
    with pytest.raises(RuntimeError, match="another robot, `second`"):
        bpy.ops.kinelint.export_urdf(filepath=path, model="first")
    bpy.ops.kinelint.export_urdf(filepath=path, model="first", overwrite=True)
    assert kinelint.load(path)[0]["name"] == "first"
    with pytest.raises(RuntimeError, match="Did you mean `first`"):
        bpy.ops.kinelint.export_urdf(filepath=path, model="frist")
    select()
    with pytest.raises(RuntimeError, match="Name one"):
        bpy.ops.kinelint.export_urdf(filepath=path)


@pytest.mark.parametrize("mesh_format", ["auto", "stl", "obj", "dae", "glb"])
def test_meshes_colours_and_textures_are_written(tmp_path, mesh_format):
    material = bpy.data.materials.new("skin")
    if not material.node_tree:
        material.use_nodes = True
    image = material.node_tree.nodes.new("ShaderNodeTexImage")
    image.image = bpy.data.images.new("grid", 4, 4)
    material.node_tree.links.new(image.outputs[0], material.node_tree.nodes["Principled BSDF"].inputs[0])
    base = link("base")
    cube("shape", base, size=(0.1, 0.2, 0.3), kind="mesh").active_material = material
    cube("plain", base).active_material = bpy.data.materials.new("red")
    bpy.data.materials["red"].diffuse_color = (1, 0, 0, 1)
    path = tmp_path / "bot" / "urdf" / "robot.urdf"
    bpy.ops.kinelint.export_urdf(filepath=str(path), mesh_format=mesh_format, ros_package="bot")
    (robot,) = kinelint.load(path)
    filename = robot["links"]["base"]["visual"]["shape"]["geometry"]["filename"]
    assert filename.startswith("package://bot/")
    assert filename.endswith("obj" if mesh_format == "auto" else mesh_format)
    assert np.ptp(robot.assets.mesh(filename).vertices, axis=0) == pytest.approx([0.1, 0.2, 0.3])
    assert robot["materials"]["red"]["diffuseColor"] == [1, 0, 0, 1]
    assert robot.assets.locate(robot["materials"]["skin"]["diffuseTexture"]).read_bytes().startswith(b"\x89PNG")


def test_what_urdf_cannot_hold_is_reported(tmp_path):
    link("ball", link("base"), joint__type="ball", joint__name="socket")
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "robot.urdf"))
    assert any("socket" in note for note in session.notes)


@pytest.mark.parametrize("phobos_first", [True, False])
def test_phobos_is_gated_in_either_order_and_restored(phobos_first):
    """With a stand-in for Phobos's operator."""
    exported = []
    if phobos_first:
        kinelint.unregister()

    class Export(bpy.types.Operator):
        bl_idname, bl_label = "phobos.export_model", "Export"
        modelname: bpy.props.StringProperty()
        exportall: bpy.props.BoolProperty()

        def execute(self, context):
            exported.append(self.modelname)
            return {"FINISHED"}

    bpy.utils.register_class(Export)
    if phobos_first:
        kinelint.register()
    try:
        link("a", model__name="sound")
        inertial("weight", link("b", model__name="broken"), mass=-1.0)
        bpy.ops.phobos.export_model(modelname="sound")
        for options in ({"modelname": "broken"}, {"modelname": "sound", "exportall": True}):
            with pytest.raises(RuntimeError, match="Nothing was exported"):
                bpy.ops.phobos.export_model(**options)
        assert exported == ["sound"]
        state().let_phobos_through = True
        bpy.ops.phobos.export_model(modelname="broken")
        state().let_phobos_through = False
        kinelint.unregister()
        try:
            bpy.ops.phobos.export_model(modelname="broken")
        finally:
            kinelint.register()
        assert exported == ["sound", "broken", "broken"]
    finally:
        bpy.utils.unregister_class(Export)


@pytest.mark.parametrize("operator", ["export_urdf", "import_robot", "check_file"])
def test_a_file_operator_needs_a_files_name(tmp_path, operator):
    link("base")
    for path in ("", f"{tmp_path}/"):
        with pytest.raises(RuntimeError, match="ive a file's name"):
            getattr(bpy.ops.kinelint, operator)(filepath=path)
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("ignore:.*blend relative")
def test_a_path_may_start_at_the_blend_file(tmp_path):
    link("base")
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "robot.blend"))
    bpy.ops.kinelint.export_urdf(filepath="//robot.urdf")
    bpy.ops.kinelint.check_file(filepath="//robot.urdf")
    assert session.results[0].report.counts["links"] == 1
    assert session.file == str(tmp_path / "robot.urdf")
