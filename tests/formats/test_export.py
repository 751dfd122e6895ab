import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import trimesh
import yaml
from format_tools import ARM, SAVED_AS, assert_same, changed, check, findings, read, refusal, with_mesh, write
from inputs import shared

from kinelint.core.atomic_write import write_files
from kinelint.core.errors import ExportError
from kinelint.formats.export import write_model
from kinelint.geometry.triangle_mesh import Mesh
from kinelint.model.pose import pose_from_xyz_rpy

BOX = trimesh.creation.box([0.08, 0.1, 0.12])


@pytest.fixture
def arm(tmp_path):
    return read(write(tmp_path / "source/arm.urdf", ARM))


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def enrich(model):
    """Adds one of everything that URDF cannot hold."""
    model["joints"]["shoulder"] |= {"type": "screw", "screw": {"thread_pitch": 1e-05}}
    model["joints"]["shoulder"]["dynamics"] = {"damping": 0.1, "spring_stiffness": 4.0}
    collision = model["links"]["upper"]["collision"]["upper_collision"]
    collision |= {"geometry": {"type": "capsule", "radius": 0.05, "length": 0.02}, "bitmask": 3}
    model["links"]["base"]["inertial"]["weighed"] = "no"
    pose = pose_from_xyz_rpy([0.0, 0.0, 0.1], [0.1, 0.2, 0.3])
    model["sensors"]["eye"] = {"name": "eye", "type": "CameraSensor", "link": "upper", "pose": pose}
    model["motors"]["m"] = {"name": "m", "joint": "shoulder", "p": 2}
    model |= {
        "annotations": {"Mine/x": [{"a": "1e3"}]},
        "semantics": {"tool": {"link": "upper"}},
        "house": {"a": "é😀"},
    }
    model["disabled_collisions"] = [["base", "upper"]]
    return model


def test_smurf_holds_everything(arm, tmp_path):
    exported = write_model(enrich(arm), tmp_path / "out/arm.smurf")
    assert_same(dict(arm), dict(read(exported.files[0])))
    for file in exported.files:
        if file.suffix in (".yml", ".smurf"):
            assert yaml.safe_load(file.read_text("utf-8")) == json.loads(file.read_text("utf-8"))


def test_urdf_says_what_it_cannot_hold(arm, tmp_path):
    exported = write_model(enrich(arm), tmp_path / "out/arm.urdf")
    notes = " ".join(exported.notes)
    for lost in (
        "screw",
        "thread_pitch",
        "spring_stiffness",
        "capsule",
        "bitmask",
        "weighed",
        "eye",
        "motors",
        "house",
    ):
        assert lost in notes
    again = read(exported.files[0])
    assert again["disabled_collisions"] == [["base", "upper"]]
    capsule = again.assets.mesh(again["links"]["upper"]["collision"]["upper_collision"]["geometry"]["filename"])
    assert capsule.vertices.max(axis=0) == pytest.approx([0.05, 0.05, 0.06])
    if shutil.which("check_urdf"):
        subprocess.run(["check_urdf", exported.files[0]], check=True, capture_output=True)


def test_the_build_sheet_travels(arm, tmp_path):
    arm["build"] = {"version": 1, "chassis": {"type": "no", "links": ["1e3"]}}
    write_model(arm, tmp_path / "arm.urdf")
    sheet = tmp_path / "arm.build.yaml"
    assert yaml.safe_load(sheet.read_text()) == arm["build"]
    write(sheet, "# mine\n" + sheet.read_text())
    write_model(arm, tmp_path / "arm.urdf")
    assert sheet.read_text().startswith("# mine")
    again = read(write_model(arm, tmp_path / "s/arm.smurf").files[0])
    assert again["build"] == arm["build"]
    assert again.place("build", "chassis", "type")[3:5] == (str(tmp_path / "s/arm_build.yml"), 5)


def test_a_foreign_srdf_is_left_alone(arm, tmp_path):
    srdf = write(tmp_path / "arm.srdf", '<robot name="arm"><group name="g"/></robot>')
    assert any("left alone" in note for note in write_model(enrich(arm), tmp_path / "arm.urdf").notes)
    assert "group" in srdf.read_text()


def test_extensions_survive(tmp_path):
    text = changed(ARM, "</robot>", '<gazebo reference="base"><mu1>a &lt; b</mu1></gazebo></robot>')
    text = changed(text, "<robot", '<robot xmlns:drake="urn:d"', "<limit", '<limit current="3"')
    text = changed(text, '<sphere radius="0.06"/>', '<sphere radius="0.06"><drake:hint a="1"/></sphere>')
    written = write_model(read(write(tmp_path / "a.urdf", text)), tmp_path / "b.urdf").files[0].read_text("utf-8")
    for kept in ('xmlns:drake="urn:d"', 'velocity="3" current="3"', '<drake:hint a="1"/>', "<mu1>a &lt; b</mu1>"):
        assert kept in written
    assert "<collision>" in written


def test_names_stay_text(arm, tmp_path):
    arm["name"] = '"/><link name="x"/>&\n'
    assert read(write_model(arm, tmp_path / "a.urdf").files[0])["name"] == arm["name"]


@pytest.mark.parametrize("format", [None, "stl", "obj", "dae", "glb"])
def test_meshes_and_textures_in_memory(arm, tmp_path, format):
    arm["links"]["base"]["visual"]["base_visual"]["geometry"] = {"type": "mesh", "filename": "../../Würfel 1.stl"}
    arm.assets.meshes["../../Würfel 1.stl"] = Mesh(np.array(BOX.vertices), np.array(BOX.faces), np.zeros((12, 3, 2)))
    arm["materials"]["grün"]["diffuseTexture"], arm.assets.images["wood.png"] = "wood.png", b"pixels"
    exported = write_model(arm, tmp_path / "pkg/urdf/arm.urdf", mesh_format=format, ros_package="pkg")
    again, suffix = read(exported.files[0]), format or "obj"
    filename = again["links"]["base"]["visual"]["base_visual"]["geometry"]["filename"]
    assert filename == f"package://pkg/meshes/{suffix}/Wurfel_1.{suffix}"
    assert again.assets.mesh(filename).vertices.max(axis=0) == pytest.approx([0.04, 0.05, 0.06])
    assert again.assets.locate(again["materials"]["grün"]["diffuseTexture"]).read_bytes() == b"pixels"
    assert bool(exported.notes) == (format == "stl")


def test_mesh_files_are_copied_with_what_they_use(tmp_path):
    write(tmp_path / "in/a.obj", "mtllib a.mtl\n" + BOX.export(file_type="obj"))
    write(tmp_path / "in/a.mtl", "newmtl m\nmap_Kd -s 1 1 1 maps/wood.png\n")
    write(tmp_path / "in/maps/wood.png", b"pixels")
    write_model(read(write(tmp_path / "in/a.urdf", with_mesh("a.obj"))), tmp_path / "out/a.urdf")
    for name in ("a.obj", "a.mtl", "maps/wood.png"):
        assert (tmp_path / "out/meshes/obj" / name).read_bytes() == (tmp_path / "in" / name).read_bytes()


def test_replaces_its_own_meshes_and_not_another_robots(tmp_path):
    def export(name, size):
        write(tmp_path / "in/part.stl", trimesh.creation.box([size] * 3).export(file_type="stl"))
        model = read(write(tmp_path / "in/a.urdf", with_mesh("part.stl")))
        return write_model(model, tmp_path / f"out/{name}.urdf").files[1].name

    assert [export("a", 1), export("b", 2), export("a", 3), export("b", 4)] == ["part.stl", "part_2.stl"] * 2


def test_a_missing_mesh_keeps_its_name(tmp_path):
    exported = write_model(read(write(tmp_path / "a.urdf", with_mesh("package://far/a.stl"))), tmp_path / "b.urdf")
    assert "package://far/a.stl" in exported.notes[0]
    assert "package://far/a.stl" in exported.files[0].read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "options"), [("a.usd", {}), ("a.urdf", {"mesh_format": "x"}), ("a.urdf", {"ros_package": "a b"})]
)
def test_wrong_calls(arm, tmp_path, name, options):
    with pytest.raises(ExportError):
        write_model(arm, tmp_path / name, **options)


def test_a_failed_write_changes_nothing(tmp_path, monkeypatch):
    old, last = write(tmp_path / "old", "before"), write(tmp_path / "last", "before")
    before, replace = snapshot(tmp_path), Path.replace

    def failing(source, target):
        if target == last:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    with pytest.raises(ExportError):
        write_files({old: b"after", tmp_path / "new/a": b"", last / "below": b""})
    assert snapshot(tmp_path) == before
    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(ExportError, match="No space"):
        write_files({old: b"after", tmp_path / "new/a": b"", last: b"after"})
    assert snapshot(tmp_path) == before


def test_phobos_smurf(tmp_path):
    model = read(shared("phobos/example_mechanism/smurf/example_mechanism.smurf"))
    assert (len(model["links"]), len(model["joints"]), model.noted) == (5, 4, {})
    assert model["sensors"]["camera_in_z"]["pose"]["translation"] == [0, 0, 0.5]
    assert model["materials"]["red"]["shininess"] == 40
    assert len(model["annotations"]["submechanisms"]) == 2
    assert_same(dict(model), dict(read(write_model(model, tmp_path / "smurf/a.smurf").files[0])))


def smurf(folder, annotations, save=str.encode):
    write(folder / "a.urdf", ARM)
    write(folder / "notes é.yml", save(annotations))
    return write(folder / "a.smurf", save("modelname: arm\nfiles:\n  - a.urdf\n  - notes é.yml\n"))


@pytest.mark.parametrize("saved", SAVED_AS)
def test_smurf_saved_another_way(tmp_path, saved):
    model = read(smurf(tmp_path, "materials:\n  - name: grün\n    shininess: 1e-3\n", SAVED_AS[saved]))
    assert model["materials"]["grün"]["shininess"] == 0.001
    assert model.place("materials", "grün", "shininess").line == 3


def test_smurf_faults(tmp_path):
    text = (
        "joints:\n  - name: sholder\nlinks: 3\nsensors:\n  - {name: s, type: IMU, link: base, position_offset: [1]}\n"
    )
    report = check(smurf(tmp_path, text))
    assert "Did you mean `shoulder`" in findings(report, "structure.references")[0].message
    assert [(error.rule, error.places[0].line) for error in report.errors] == [
        ("input.readable", 3),
        ("input.numbers", 5),
    ]
    (tmp_path / "notes é.yml").unlink()
    assert [(error.rule, error.places[0].line) for error in check(tmp_path / "a.smurf").errors] == [
        ("input.readable", 4)
    ]
    (tmp_path / "a.urdf").unlink()
    assert "does not exist" in refusal(read(tmp_path / "a.smurf"))[0]


def test_a_smurf_takes_the_srdf_of_its_urdf(tmp_path):
    write(tmp_path / "urdf/arm.urdf", ARM)
    write(tmp_path / "urdf/arm.srdf", '<robot name="arm"><disable_collisions link1="base" link2="upper"/></robot>')
    path = write(tmp_path / "smurf/other.smurf", "modelname: other\nfiles: [../urdf/arm.urdf]\n")
    assert read(path)["disabled_collisions"] == [["base", "upper"]]


def test_a_smurf_does_not_replace_the_urdf_that_it_is_made_from(tmp_path):
    source = write(tmp_path / "urdf/arm.urdf", ARM)
    before = source.read_bytes()
    with pytest.raises(ExportError, match="its own source"):
        write_model(read(source), tmp_path / "arm.smurf")
    assert (source.read_bytes(), list(tmp_path.glob("*.smurf"))) == (before, [])


@pytest.mark.parametrize("height", [0.0, 0.8])
def test_a_urdf_says_that_it_leaves_out_the_pose_of_the_root(arm, tmp_path, height):
    next(iter(arm["links"].values()))["pose"] = pose_from_xyz_rpy([0, 0, height])
    notes = write_model(arm, tmp_path / "arm.urdf").notes
    assert any("pose of the root link" in note for note in notes) == bool(height)
