import os
import sys
import time

import numpy as np
import pytest
import trimesh
from format_tools import SAVED_AS, check, findings, with_mesh, write
from inputs import corpus

from kinelint.formats.file_assets import FileAssets
from kinelint.formats.meshes import WRITTEN_FORMATS, dae, load_mesh, mesh_bytes
from kinelint.formats.meshes.primitives import rounded_mesh
from kinelint.geometry.triangle_mesh import Mesh
from kinelint.model.assets import AssetError

BOX = trimesh.creation.box([0.08, 0.1, 0.12])
MESH = Mesh(np.array(BOX.vertices), np.array(BOX.faces), np.random.default_rng(0).random((12, 3, 2)))
STL = BOX.export(file_type="stl")
DAE = mesh_bytes(MESH, "dae").decode()


def measures(mesh):
    solid = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    return [len(solid.faces), solid.area, solid.volume, *solid.bounds.ravel()]


@pytest.mark.parametrize(("suffix", "kind"), [(s, s) for s in ("stl", "obj", "ply", "dae")] + [("STL", "stl_ascii")])
def test_reads_what_trimesh_writes(tmp_path, suffix, kind):
    assert measures(load_mesh(write(tmp_path / f"a.{suffix}", BOX.export(file_type=kind)))) == pytest.approx(
        measures(BOX)
    )


@pytest.mark.parametrize("format", WRITTEN_FORMATS)
def test_writes_what_trimesh_reads(tmp_path, format):
    path = write(tmp_path / f"a.{format}", mesh_bytes(MESH, format))
    theirs, ours = trimesh.load(path, force="mesh"), load_mesh(path)
    assert theirs.extents == pytest.approx([0.08, 0.12, 0.1] if format == "glb" else BOX.extents)  # glTF is y up
    assert theirs.volume == pytest.approx(BOX.volume)
    assert np.allclose(ours.vertices[ours.faces], MESH.vertices[MESH.faces])
    assert format == "stl" or np.allclose(ours.uv, MESH.uv, atol=1e-6)


def test_corpus_meshes_agree_with_trimesh_and_pycollada():
    files = [path for path in sorted(corpus().rglob("*.*")) if path.suffix.lower() in (".dae", ".stl", ".obj")]
    for path in [path for path in files if path.stat().st_size < 300_000][::6]:
        is_dae = path.suffix.lower() == ".dae"
        theirs = (
            dae.load_with_pycollada(path.read_bytes()) if is_dae else trimesh.load(path, force="mesh", process=False)
        )
        assert measures(load_mesh(path)) == pytest.approx(measures(theirs), rel=1e-3, abs=1e-6), path.name


def test_binary_stl_that_starts_with_solid(tmp_path):
    mesh = load_mesh(write(tmp_path / "a.stl", b"solid facet".ljust(80) + STL[80:]))
    assert (len(mesh.faces), mesh.encoding) == (12, "binary")


def test_obj_polygons_negative_indices_and_mixed_corners(tmp_path):
    text = "o a\r\nv 0 0 0 1 0 0\nv 2 0 0\n v 2 1 0\nv 0 1 0 # top\nvt 0 0\nf -4/1 -3//1 -2 \\\n -1/1/1\n"
    text += "o b\nv 0 0 5\nf\t1 2 -1\nl 1 5\n"
    mesh = load_mesh(write(tmp_path / "a.obj", text))
    assert mesh.faces.tolist() == [[0, 1, 2], [0, 2, 3], [0, 1, 4]]
    assert (mesh.objects, mesh.loose_edges.tolist()) == (2, [[0, 4]])


def test_dae_units_apply_and_its_up_axis_does_not(tmp_path):
    text = DAE.replace('meter="1"', 'meter="0.001"').replace("Z_UP", "Y_UP")
    assert np.allclose(load_mesh(write(tmp_path / "a.dae", text)).vertices, MESH.vertices / 1000)


def test_dae_node_transforms_agree_with_pycollada(tmp_path):
    steps = "<translate>1 2 3</translate><rotate>0 1 0 40</rotate><scale>-1 2 1</scale>"
    text = DAE.replace('<node id="node">', f'<node id="node">{steps}')
    ours = load_mesh(write(tmp_path / "a.dae", text))
    assert measures(ours) == pytest.approx(measures(dae.load_with_pycollada(text.encode())), rel=1e-4)
    assert measures(ours)[2] == pytest.approx(2 * BOX.volume)


def test_dae_strips_go_to_pycollada(tmp_path):
    start, end = DAE.index("<triangles"), DAE.index("</mesh>")
    strip = '<tristrips count="1"><input semantic="VERTEX" source="#vertices" offset="0"/><p>0 1 2 3</p></tristrips>'
    assert len(load_mesh(write(tmp_path / "a.dae", DAE[:start] + strip + DAE[end:])).faces) == 2


def test_capsule_and_ellipsoid_are_closed_and_of_the_right_size():
    capsule = rounded_mesh({"type": "capsule", "radius": 1, "length": 2})
    assert measures(capsule)[2] == pytest.approx(2 * np.pi + 4 / 3 * np.pi, rel=0.02)
    assert trimesh.Trimesh(capsule.vertices, capsule.faces).is_volume
    assert measures(rounded_mesh({"type": "ellipsoid", "size": [2, 4, 6]}))[2] == pytest.approx(8 * np.pi, rel=0.02)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.stl", b"", "empty"),
        ("a.stl", STL[:-1], "declares 12 faces and holds 11"),
        ("a.stl", bytes(84), "no faces"),
        ("a.stl", BOX.export(file_type="stl_ascii")[:-200], "cut short"),
        ("a.stl", STL[:96] + b"\xff\xff\xff\x7f" + STL[100:], "finite"),
        ("a.stl", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.obj", "v 0 0 0\nf 1 2 3\n", "out of range"),
        ("a.obj", "v 0 0 x\n", "not valid OBJ"),
        ("a.dae", DAE[:-300], "cut short"),
        ("a.glb", mesh_bytes(MESH, "glb")[:-20], "cut short"),
        ("a.ply", BOX.export(file_type="ply")[:-20], "PLY"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_mesh_readable_fails(tmp_path, name, content, cause):
    write(tmp_path / name, content)
    (error,) = check(write(tmp_path / "a.urdf", with_mesh(name))).errors
    assert (error.rule, error.places[0].name) == ("mesh.readable", "upper")
    assert cause in error.message


@pytest.mark.parametrize(
    ("filename", "found", "portable", "readable"),
    [
        ("../meshes/a b.stl", "pass", "pass", "pass"),
        ("../meshes/a%20b.stl", "pass", "pass", "pass"),
        ("package://pkg/meshes/a b.stl", "pass", "pass", "pass"),
        ("package:///pkg/meshes/a b.stl", "pass", "pass", "pass"),
        ("..\\meshes\\a b.stl", "pass", "fail", "pass"),
        ("file://{root}/meshes/a b.stl", "pass", "fail", "pass"),
        ("$(find pkg)/meshes/a b.stl", "pass", "fail", "pass"),
        ("C:/Users/me/a.stl", "fail", "fail", "unknown"),
        ("package://pkg/meshes/gone.stl", "fail", "pass", "unknown"),
        ("package://other/a.stl", "unknown", "pass", "unknown"),
        ("../meshes/a.fbx", "pass", "pass", "unknown"),
        ("x" * 300 + ".stl", "fail", "pass", "unknown"),
    ],
    ids=lambda value: value[:30],
)
def test_mesh_verdicts(tmp_path, filename, found, portable, readable):
    root = tmp_path / "pkg"
    write(root / "meshes/a b.stl", STL)
    write(root / "meshes/a.fbx", STL)
    rules = check(write(root / "urdf/a.urdf", with_mesh(filename.format(root=root)))).rules
    assert [rules[f"mesh.{name}"] for name in ("found", "portable", "readable")] == [found, portable, readable]


def test_letter_case_is_named(tmp_path):
    write(tmp_path / "Meshes/a.STL", STL)
    if (tmp_path / "meshes").exists():
        pytest.skip("this file system ignores case")
    (finding,) = findings(check(write(tmp_path / "a.urdf", with_mesh("meshes/a.stl"))), "mesh.found")
    assert "letter case from the file, `Meshes/a.STL`" in finding.message


@pytest.mark.parametrize("way", ["option", "ROS_PACKAGE_PATH", "AMENT_PREFIX_PATH", "package.xml", "workspace"])
def test_package_lookup(tmp_path, monkeypatch, way):
    home = tmp_path / "ws/src/robot/urdf"
    home.mkdir(parents=True)
    with pytest.raises(AssetError, match="--package parts=DIR"):
        FileAssets(home).locate("package://parts/a.stl")
    folder = {"AMENT_PREFIX_PATH": "far/share/parts", "package.xml": "ws/src/robot", "workspace": "ws/src/a/b"}
    mesh = write(tmp_path / folder.get(way, "far/deep/checkout") / "a.stl", STL)
    write(mesh.with_name("package.xml"), "<package><!-- <name>old</name> --><name>parts</name></package>")
    if way.isupper():
        monkeypatch.setenv(way, str(tmp_path / "far"))
    assert FileAssets(home, {"parts": mesh.parent} if way == "option" else None).locate("package://parts/a.stl") == mesh


def test_meshes_are_shared_by_content_within_a_bound(tmp_path, monkeypatch):
    monkeypatch.setattr("kinelint.formats.meshes.recent._KEPT_FACES", 30)
    small, middle, large = (trimesh.creation.box([side] * 3).export(file_type="stl") for side in (1, 2, 3))
    first = load_mesh(write(tmp_path / "a.stl", small))
    assert load_mesh(write(tmp_path / "b.stl", small)) is first
    assert [load_mesh(write(tmp_path / "a.stl", data)).vertices.max() for data in (middle, large)] == [1, 1.5]
    assert load_mesh(tmp_path / "b.stl") is not first


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize(
    ("suffix", "options"), [("stl_ascii", {}), ("obj", {}), ("dae", {}), ("ply", {"encoding": "ascii"})]
)
def test_text_meshes_saved_another_way(tmp_path, suffix, options, saved):
    ball = trimesh.creation.icosphere(2)
    text = ball.export(file_type=suffix, **options)
    mesh = load_mesh(
        write(tmp_path / f"a.{suffix[:3]}", SAVED_AS[saved](text if isinstance(text, str) else text.decode()))
    )
    assert mesh.vertices[mesh.faces] == pytest.approx(ball.triangles, abs=1e-5)


@pytest.mark.parametrize("inserted", ["<!-- <p> --> ", "&#32;", "<![CDATA[ ]]>"])
def test_markup_inside_a_long_dae_array(tmp_path, inserted):
    ball = trimesh.creation.icosphere(3)
    text = ball.export(file_type="dae").decode()
    for end in ("</p>", "</float_array>"):
        at = text.rindex(" ", 0, text.index(end) - 100)
        text = f"{text[:at]} {inserted}{text[at:]}"
    mesh = load_mesh(write(tmp_path / "a.dae", text))
    assert mesh.vertices[mesh.faces] == pytest.approx(ball.triangles, abs=1e-5)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps no time of the last change")
def test_an_unchanged_file_is_not_read_again_but_a_changed_one_is(tmp_path, monkeypatch):
    small, large = (trimesh.creation.box([side] * 3).export(file_type="stl") for side in (5, 7))
    file = write(tmp_path / "a.stl", small)
    monkeypatch.setattr("kinelint.formats.file_stamps._COARSEST_CLOCK", 20_000_000)
    time.sleep(0.05)
    first, status = load_mesh(file), file.stat()
    with monkeypatch.context() as patch:
        patch.delattr("kinelint.formats.meshes.read_bytes")
        assert load_mesh(file) is first
    file.write_bytes(large)
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    time.sleep(0.05)
    assert load_mesh(file).vertices.max() == 3.5


def test_obj_vertices_with_colours_or_weights(tmp_path):
    text = "v 0 0 0 1 0 0\nv 1 0 0\nv 0 2 0 1\nvt 0.5\nvt 0.25 0.75 0\nvt 1 1 1\nf 1/1 2/2 3/3\n"
    mesh = load_mesh(write(tmp_path / "a.obj", text))
    assert mesh.vertices.tolist() == [[0, 0, 0], [1, 0, 0], [0, 2, 0]]
    assert mesh.uv.tolist() == [[[0.5, 0], [0.25, 0.75], [1, 1]]]
