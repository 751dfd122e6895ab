"""`kinelint check` on .blend files, and scripts/validate.py on a real `blender`."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest
from blender_tools import EXAMPLES, bpy, open_example, open_file, save
from inputs import ROOT, shared

import kinelint

SCRIPT = ROOT / "scripts" / "validate.py"
# Any Blender can make this, whereas an old one cannot open the examples.
ONE_LINK = """
import bpy
bpy.ops.object.armature_add()
link = bpy.context.object
link["phobostype"], link["model/name"] = 1, "one"
bpy.ops.object.empty_add()
weight = bpy.context.object
weight.parent, weight["phobostype"], weight["mass"], weight["inertia"] = link, 2, {}, [1.0, 0, 0, 1, 0, 1]
"""


def check(*arguments):
    done = subprocess.run([sys.executable, "-m", "kinelint", "check", *arguments], capture_output=True, timeout=200)
    return done.returncode, done.stdout


def blender(*before, options=(), script=SCRIPT):
    if not shutil.which("blender"):
        pytest.skip("needs `blender` on the PATH")
    command = ["blender", "--background", "--factory-startup", "--disable-autoexec", *before, "--python", script]
    # A distribution's Blender takes the first Python on the PATH for its own.
    environment = {"PATH": f"{shutil.which('blender').rpartition('/')[0]}:/usr/bin:/bin", "LANG": "C.UTF-8"}
    return subprocess.run([*command, "--", *options], capture_output=True, text=True, timeout=200, env=environment)


def test_each_bad_file_gets_a_finding_and_the_batch_goes_on(tmp_path):
    for name in ("simple_walker", "empty_2_79", "simple_walker_finished"):
        shutil.copy(shared(f"phobos/{name}.blend"), tmp_path)
    (tmp_path / "cut.blend").write_bytes((tmp_path / "simple_walker_finished.blend").read_bytes()[:50_000])
    (tmp_path / "note.blend").write_text("not a scene")
    # A scene without mark-up is a mesh's source when a folder is checked, so the files are named.
    status, output = check(*sorted(tmp_path.iterdir()), "--format", "json")
    errors = [
        [finding["rule"] for finding in report["findings"] if finding["severity"] == "error"]
        for report in json.loads(output)["models"]
    ]
    assert status == 1
    assert errors == [["input.readable"], ["scene.has_model"], ["input.readable"], ["scene.has_model"], []]
    assert b".blend1" in output


def test_a_negative_mass_fails_the_check_and_the_export(tmp_path):
    open_file(shared("phobos/simple_walker_finished.blend"))
    bpy.data.objects["inertial_visual_leg0_0_link"]["mass"] = -2.0
    path = save(tmp_path / "walker.blend")
    status, output = check(path)
    assert (status, b"[inertial_visual_leg0_0_link] error" in output) == (1, True)
    done = subprocess.run([sys.executable, "-m", "kinelint", "export", path, tmp_path / "out/a.urdf"], check=False)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [path])


def test_scripts_in_a_blend_are_not_run(tmp_path):
    objects, witness = open_example("arm"), tmp_path / "ran"
    text = bpy.data.texts.new("start.py")
    text.from_string(f"open({str(witness)!r}, 'w')")
    text.use_module = True
    objects["base"].driver_add("location", 0).driver.expression = f"open({str(witness)!r}, 'w') and 0"
    path = save(tmp_path / "arm.blend")
    witness.unlink(missing_ok=True)
    assert check(path)[0] == 0
    assert not witness.exists()


def test_the_faulty_example_fails():
    assert check(EXAMPLES / "faulty_arm.blend")[0] == 1


def test_without_the_bpy_module_a_blender_on_the_path_reads_the_file(monkeypatch, tmp_path):
    if not shutil.which("blender"):
        pytest.skip("needs `blender` on the PATH")
    monkeypatch.setattr("kinelint.formats.blend.reader._has_bpy", lambda: False)
    venv.create(tmp_path)  # a Python without numpy, as pyenv or conda put first on the PATH
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    (robot,) = kinelint.load(shared("phobos/simple_walker_finished.blend"))
    assert kinelint.validate(robot).mass == pytest.approx(61.5)


def test_the_script_validates_the_walker_in_a_real_blender(tmp_path):
    options = ["--format", "json", "--output", tmp_path / "report.json"]
    done = blender(shared("phobos/simple_walker_finished.blend"), options=options)
    assert done.returncode == 0, done.stdout + done.stderr
    (report,) = json.loads((tmp_path / "report.json").read_text())["models"]
    assert (report["counts"]["links"], report["mass"], report["rules"]["joint.actuation"]) == (23, 61.5, "fail")


@pytest.mark.parametrize(("mass", "options", "status"), [(1.0, [], 0), (-1.0, [], 1), (1.0, ["--no-such"], 2)])
def test_the_scripts_exit_status(mass, options, status):
    done = blender("--python-expr", ONE_LINK.format(mass), options=options)
    assert done.returncode == status, done.stdout + done.stderr


def test_a_crash_of_the_script_is_not_a_pass(tmp_path):
    (tmp_path / "scripts").mkdir()
    done = blender(script=shutil.copy(SCRIPT, tmp_path / "scripts"))  # away from its package
    assert (done.returncode, "Traceback" in done.stderr) == (2, True)
