"""What mesh files hold and refer to beside their triangles. trimesh reads the exports back."""

import io
import json

import numpy as np
import pytest
import trimesh
from format_tools import changed, check, findings, read, with_mesh, write
from painted_meshes import COLOURS, looks_in, png, two_tone

from kinelint.cli.main import main
from kinelint.formats.export import write_model
from kinelint.geometry.triangle_mesh import Mesh

BOX = trimesh.creation.box([0.1] * 3)
PLAIN = "".join(line for line in io.StringIO(BOX.export(file_type="obj")) if line.startswith(("v ", "f ")))


def visual_files(file):
    model = read(file)
    shapes = [shape["geometry"] for link in model["links"].values() for shape in link["visual"].values()]
    return [model.assets.locate(shape["filename"]) for shape in shapes if "filename" in shape]


def two_parts(folder, first, second):
    return read(
        write(folder / "r.urdf", changed(with_mesh(second), '<box size="0.1 0.1 0.1"/>', f'<mesh filename="{first}"/>'))
    )


def test_material_libraries_of_the_same_name_stay_apart(tmp_path):
    for name, colour in (("red", "1 0 0"), ("blue", "0 0 1")):
        write(tmp_path / name / "part.obj", f"mtllib material.mtl\nusemtl m\n{PLAIN}")
        write(tmp_path / name / "material.mtl", f"newmtl m\nKd {colour}\n")
    exported = write_model(two_parts(tmp_path, "red/part.obj", "blue/part.obj"), tmp_path / "out/r.urdf")
    assert [looks_in(file) for file in visual_files(exported.files[0])] == [{(255, 0, 0): 12}, {(0, 0, 255): 12}]


def test_listed_libraries_and_far_textures_are_copied_and_missing_ones_noted(tmp_path):
    write(tmp_path / "a/b/c/d/p.obj", f"mtllib a.mtl my b.mtl gone.mtl\nusemtl m\n{PLAIN}")
    write(tmp_path / "a/b/c/d/a.mtl", "newmtl m\nmap_Kd -s 1 1 1 ../../../../old wood.png\n# map_Kd no.png\n")
    write(tmp_path / "a/b/c/d/my b.mtl", "newmtl n\n")
    write(tmp_path / "old wood.png", png())
    exported = write_model(read(write(tmp_path / "r.urdf", with_mesh("a/b/c/d/p.obj"))), tmp_path / "out/r.urdf")
    assert {file.name for file in exported.files} == {"r.urdf", "p.obj", "a.mtl", "my b.mtl", "old wood.png"}
    assert "map_Kd -s 1 1 1 old wood.png\n" in (tmp_path / "out/meshes/obj/a.mtl").read_text()
    assert ["gone.mtl" in note for note in exported.notes] == [True]


@pytest.mark.parametrize("written", [None, "obj", "dae", "glb"])
@pytest.mark.parametrize("source", ["obj", "dae", "glb", "gltf"])
def test_colours_and_textures_survive_a_conversion(tmp_path, source, written):
    model = read(write(tmp_path / "in/r.urdf", with_mesh(two_tone(tmp_path / "in", source).name)))
    (file,) = visual_files(write_model(model, tmp_path / "out/r.urdf", mesh_format=written).files[0])
    assert looks_in(file) == COLOURS


def test_stl_says_that_it_loses_colours(tmp_path):
    model = read(write(tmp_path / "r.urdf", with_mesh(two_tone(tmp_path, "dae").name)))
    assert "loses the materials" in write_model(model, tmp_path / "out/r.urdf", mesh_format="stl").notes[0]


def test_identical_meshes_are_written_once(tmp_path):
    model = two_parts(tmp_path, "wheel.002.stl", "wheel.001.stl")
    for name in ("wheel.001.stl", "wheel.002.stl"):
        model.assets.meshes[name] = Mesh(np.array(BOX.vertices), np.array(BOX.faces))
    assert [file.name for file in write_model(model, tmp_path / "out/r.urdf").files] == ["r.urdf", "wheel.stl"]


@pytest.mark.parametrize(("suffix", "kind"), [("obj", "obj"), ("stl", "stl_ascii"), ("dae", "dae"), ("ply", "ply")])
def test_conflict_markers_are_an_error(tmp_path, suffix, kind):
    text = BOX.export(file_type=kind, **({"encoding": "ascii"} if kind == "ply" else {}))
    lines = (text if isinstance(text, str) else text.decode()).splitlines()
    write(tmp_path / f"a.{suffix}", "\n".join([*lines[:4], "<<<<<<< HEAD", "=======", ">>>>>>> other", *lines[4:]]))
    (finding,) = findings(check(write(tmp_path / "r.urdf", with_mesh(f"a.{suffix}"))), "mesh.readable")
    assert (finding.severity, "merge conflict, from line 5" in finding.message) == ("error", True)


def test_the_cache_depends_on_a_gltf_buffer(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("KINELINT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("KINELINT_NO_CACHE", raising=False)
    small, large = (
        trimesh.creation.box([size] * 3).export(file_type="gltf", merge_buffers=True) for size in (0.1, 100)
    )
    tree = json.loads(small["model.gltf"])
    name, tree["buffers"][0]["uri"] = tree["buffers"][0]["uri"], "the%20box.BIN"
    write(tmp_path / "a.gltf", json.dumps(tree))
    source, outputs = write(tmp_path / "r.urdf", with_mesh("a.gltf")), []
    for files in (small, large):
        write(tmp_path / "the box.BIN", files[name])
        for options in ([], ["--no-cache"]):
            main(["check", str(source), *options])
            outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1] != outputs[2] == outputs[3]


@pytest.mark.parametrize(("suffix", "kind"), [("obj", "obj"), ("stl", "stl_ascii")])
@pytest.mark.parametrize("line", ["Traceback (most recent call last):", "=======", ""])
def test_a_line_that_means_nothing_is_a_warning(tmp_path, suffix, kind, line):
    lines = BOX.export(file_type=kind).splitlines()
    write(tmp_path / f"a.{suffix}", "\n".join([*lines[:3], line, *lines[3:]]))
    found = findings(check(write(tmp_path / "r.urdf", with_mesh(f"a.{suffix}"))), "mesh.readable")
    assert [(each.severity, "line 4 " in each.message) for each in found] == [("warning", True)] * bool(line)
