"""Which files an export, a fix and `--output` may replace."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import trimesh
from format_tools import ARM, changed, read, with_mesh, write

import kinelint
from kinelint.cli.main import main
from kinelint.core.atomic_write import write_files
from kinelint.core.errors import ExportError
from kinelint.formats.export import write_model

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and owners")


def cube(size):
    return trimesh.creation.box([size] * 3).export(file_type="stl")


def robot(folder, size, name="arm"):
    write(folder / "base.stl", cube(size))
    return read(write(folder / "r.urdf", changed(with_mesh("base.stl"), 'name="arm"', f'name="{name}"')))


def mesh_of(file):
    model = read(file)
    return model.assets.locate(model["links"]["upper"]["visual"]["upper_visual"]["geometry"]["filename"])


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def forget_records(folder):
    """Leaves the folder as version 0.1 wrote it."""
    for record in folder.glob(".*.kinelint"):
        record.unlink()


@pytest.mark.parametrize("recorded", [True, False])
def test_a_shared_mesh_is_not_changed_for_the_other_robot(tmp_path, recorded):
    out = tmp_path / "out"
    for name in "ab":
        write_model(robot(tmp_path / name, 0.1, name), out / f"{name}.urdf")
    if not recorded:
        forget_records(out)
    write_model(robot(tmp_path / "a", 0.2, "a"), out / "a.urdf")
    assert [mesh_of(out / f"{name}.urdf").read_bytes() for name in "ab"] == [cube(0.2), cube(0.1)]


def test_a_hand_made_model_needs_overwrite_and_its_mesh_always_stays(tmp_path):
    target = write(tmp_path / "pkg/r.urdf", with_mesh("meshes/stl/base.stl"))
    theirs = write(tmp_path / "pkg/meshes/stl/base.stl", cube(0.1))
    before = contents(tmp_path / "pkg")
    with pytest.raises(ExportError, match="no earlier export"):
        write_model(robot(tmp_path / "new", 0.1), target)
    assert contents(tmp_path / "pkg") == before
    write_model(robot(tmp_path / "new", 0.1), target, overwrite=True)  # uses their mesh, which is the same
    write_model(robot(tmp_path / "new", 0.2), target)
    assert (theirs.read_bytes(), mesh_of(target).read_bytes()) == (cube(0.1), cube(0.2))


def test_a_hand_made_model_that_is_restored_is_protected_again(tmp_path):
    target = write(tmp_path / "pkg/r.urdf", ARM)
    write_model(robot(tmp_path, 0.1), target, overwrite=True)
    with pytest.raises(ExportError, match="in the way"):
        write_model(robot(tmp_path, 0.1), write(target, ARM))


def test_a_smurf_does_not_replace_a_hand_made_urdf(tmp_path, capsys):
    theirs = write(tmp_path / "pkg/urdf/r.urdf", ARM)
    command = ["export", str(write(tmp_path / "cad/r.urdf", ARM)), str(tmp_path / "pkg/smurf/r.smurf")]
    assert (main(command), theirs.read_text("utf-8")) == (2, ARM)
    assert "--force" in capsys.readouterr().err
    assert (main([*command, "--force"]), main(command)) == (0, 0)


@pytest.mark.parametrize("name", ["r.urdf", "smurf/r.smurf", "R.proto"])
def test_an_export_without_a_record_is_replaced_by_the_same_robot_only(tmp_path, name):
    def export(size, robot_name="arm"):
        model = robot(tmp_path / "in", size, robot_name)
        model["joints"]["shoulder"]["limits"]["upper"] = size
        model |= {"build": {"version": 1, "payload": size}, "description": f"{size}"}
        return write_model(model, tmp_path / "out" / name).files

    first = export(0.1)
    forget_records(tmp_path / "out")
    with pytest.raises(ExportError, match="in the way"):
        export(0.2, "other")
    export(0.1)
    assert export(0.2) == export(0.3) == first


def test_an_edited_export_is_kept_but_line_endings_are_no_edit(tmp_path):
    target = write_model(robot(tmp_path, 0.1), tmp_path / "out/r.urdf").files[0]
    write(target, target.read_bytes().replace(b"\n", b"\r\n"))
    write_model(robot(tmp_path, 0.1), target)
    write(target, target.read_bytes().replace(b'effort="10"', b'effort="12"'))
    with pytest.raises(ExportError, match="changed after"):
        write_model(robot(tmp_path, 0.1), target)


STOPPED = """
import os, pathlib, signal, sys, kinelint
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job inherits an ignored SIGINT.
replace, calls = pathlib.Path.replace, []
def stopping(source, target):
    calls.append(target)
    if len(calls) == 3:
        os.kill(os.getpid(), int(sys.argv[3]))
    return replace(source, target)
pathlib.Path.replace = stopping
kinelint.export(kinelint.load(sys.argv[1])[0], sys.argv[2], force=True)
"""


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_export(tmp_path, name):
    number, target = getattr(signal, name), tmp_path / "out/r.urdf"
    write_model(robot(tmp_path / "in", 0.1), target)
    files = set(contents(target.parent))
    source = Path(robot(tmp_path / "in", 0.2).source)
    write(source, changed(source.read_text("utf-8"), 'effort="10"', 'effort="12"'))
    process = subprocess.run([sys.executable, "-c", STOPPED, source, target, str(int(number))], capture_output=True)
    assert process.returncode == -number
    if name == "SIGKILL":
        assert set(contents(target.parent)) > files
        write_model(read(source), target)
    assert set(contents(target.parent)) == files
    assert mesh_of(target).read_bytes() == cube(0.2)
    assert read(target)["joints"]["shoulder"]["limits"]["effort"] == 12


@posix
def test_an_edit_keeps_hard_links_and_the_owner(tmp_path):
    linked, owned = write(tmp_path / "a", "a long text"), write(tmp_path / "owned", "before")
    os.link(linked, tmp_path / "b")
    owned.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(owned, 1234, 5678)
    before = owned.stat()
    write_files({linked: b"after", owned: b"after"})
    assert contents(tmp_path) == {Path(name): b"after" for name in ("a", "b", "owned")}
    assert (owned.stat().st_mode, *owned.stat()[4:6]) == (before.st_mode, *before[4:6])


def test_a_mesh_that_changes_after_the_check_is_checked_again(tmp_path):
    model = robot(tmp_path, 0.1)
    assert kinelint.validate(model).ok
    write(tmp_path / "base.stl", cube(0.1)[:200])
    with pytest.raises(ExportError, match="since it was checked"):
        write_model(model, tmp_path / "out/r.urdf")
    with pytest.raises(kinelint.InvalidModelError, match="cut short"):
        kinelint.export(model, tmp_path / "out/r.urdf")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("base.stl", None),
        ("kinelint.yaml", "strict: false\n"),
        ("r.srdf", '<robot name="arm"/>'),
        ("r.build.yaml", "version: 1\n"),
        ("common.inc", '<?xml version="1.0"?>\n<robot/>'),
        ("sizes.yml", "length: 1\n"),
        ("sizes.json", '{"length": 1}'),
    ],
)
@pytest.mark.parametrize("command", ["check", "dump"])
def test_output_never_replaces_an_input(tmp_path, name, content, command):
    source = robot(tmp_path, 0.1).source
    if content:
        write(tmp_path / name, content)
    before = contents(tmp_path)
    assert main([command, source, "--output", str(tmp_path / name)]) == 2
    assert contents(tmp_path) == before


def test_output_replaces_an_earlier_report(tmp_path):
    source, output = robot(tmp_path, 0.1).source, ["--output", str(tmp_path / "report.xml")]
    for format in ("text", "json", "sarif", "junit", "html", "github", "text"):
        assert main(["check", source, "--format", format, *output]) == 0
    assert main(["dump", source, *output]) == main(["dump", source, *output]) == 0


def test_the_srdf_is_kept_whole(tmp_path):
    rest = (
        '<group name="g"><chain base_link="base" tip_link="upper"/></group>'
        '<group_state name="home" group="g"><joint name="shoulder" value="0.5"/></group_state>'
        '<end_effector name="hand" parent_link="palm" group="g"/>'
    )
    pairs = (
        '<disable_collisions link1="base" link2="upper" reason="Adjacent"/><disable_collisions link1="base" link2="x"/>'
    )
    write(tmp_path / "in/r.srdf", f'<robot name="arm">{rest}{pairs}</robot>')
    notes = " ".join(write_model(robot(tmp_path / "in", 0.1), tmp_path / "out/r.urdf").notes)
    assert "`palm`" in notes
    assert "1 pair" in notes
    smurf = write_model(read(tmp_path / "out/r.urdf"), tmp_path / "s/r.smurf").files[0]
    shutil.rmtree(tmp_path / "out")
    write_model(read(smurf), tmp_path / "last/r.urdf")
    written = "".join(map(str.strip, (tmp_path / "last/r.srdf").read_text().splitlines()))
    assert rest in written
    assert 'reason="Adjacent"' in written
