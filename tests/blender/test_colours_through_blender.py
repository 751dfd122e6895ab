"""What lies inside mesh files, and beside a URDF, comes out of Blender again."""

import bpy
import pytest
from blender_tools import cube, link, save
from format_tools import read, with_mesh, write
from painted_meshes import COLOURS, looks_in, two_tone

from kinelint.formats.export import write_model


def exported_meshes(folder, **options):
    bpy.ops.kinelint.export_urdf(filepath=str(folder / "r.urdf"), force=True, **options)
    return sorted(file for file in folder.glob("meshes/*/*") if file.suffix not in (".mtl", ".png"))


@pytest.mark.parametrize("unit", [1, 0.001])
@pytest.mark.parametrize(("source", "written"), [("obj", "auto"), ("dae", "auto"), ("glb", "dae"), ("gltf", "glb")])
def test_an_imported_mesh_keeps_its_colours(tmp_path, source, written, unit):
    bpy.context.scene.unit_settings.scale_length = unit
    file = write(tmp_path / "in/r.urdf", with_mesh(two_tone(tmp_path / "in", source).name))
    bpy.ops.kinelint.import_robot(filepath=str(file))
    (mesh,) = exported_meshes(tmp_path / "out", mesh_format=written)
    assert looks_in(mesh) == COLOURS


def test_colours_and_the_srdf_come_out_of_a_saved_file(tmp_path):
    file = write(tmp_path / "in/r.urdf", with_mesh(two_tone(tmp_path / "in", "dae").name))
    write(tmp_path / "in/r.srdf", '<robot name="arm"><group name="g"><joint name="shoulder"/></group></robot>')
    bpy.ops.kinelint.import_robot(filepath=str(file))
    write_model(read(save(tmp_path / "r.blend")), tmp_path / "out/r.urdf")
    assert looks_in(tmp_path / "out/meshes/obj/part.obj") == COLOURS
    assert '<group name="g">' in (tmp_path / "out/r.srdf").read_text()


def test_an_object_with_two_materials_and_a_changed_colour(tmp_path):
    part = cube("part", link("base"), kind="mesh")
    for name, colour in (("red", (1, 0, 0, 1)), ("blue", (0, 0, 1, 1))):
        part.data.materials.append(material := bpy.data.materials.new(name))
        material.diffuse_color = colour
    part.data.polygons[0].material_index = 1
    assert looks_in(*exported_meshes(tmp_path)) == {(255, 0, 0): 10, (0, 0, 255): 2}
    material.diffuse_color = (0, 1, 0, 1)
    assert looks_in(*exported_meshes(tmp_path)) == {(255, 0, 0): 10, (0, 255, 0): 2}


def test_duplicates_share_one_file(tmp_path):
    base = link("base")
    for index in range(3):
        cube(f"part{index}", base, at=(index, 0, 0), kind="mesh").data.name = f"wheel.00{index + 1}"
    assert [file.name for file in exported_meshes(tmp_path)] == ["wheel.stl"]
