import ast
import os
import shutil
import site
import subprocess
import sys
import tomllib
import venv
import zipfile

import pytest
from inputs import ROOT

NOT_SHIPPED = ("tests", "scripts", "docs", "examples")


def tracked():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs a git clone")
    return subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True).stdout.splitlines()


def shipped():
    return [name for name in tracked() if "/" in name and not name.startswith((*NOT_SHIPPED, "."))]


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    folders = {name.rpartition("/")[0].replace("/", ".") for name in shipped() if name.endswith(".py")}
    assert {f"kinelint.{folder}" for folder in folders} <= set(listed)


def test_only_the_blender_folders_import_blender():
    for name in shipped():
        if name.endswith(".py") and not name.startswith(("addon/", "operators/", "scene/")):
            nodes = list(ast.walk(ast.parse((ROOT / name).read_text(encoding="utf-8"))))
            imported = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
            imported |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
            assert not imported & {"bpy", "mathutils", "bmesh"}, name


def test_a_robot_of_primitives_loads_no_heavy_library():
    program = "import sys, kinelint; kinelint.validate(kinelint.load(sys.argv[1])[0]); print(*sys.modules)"
    command = [sys.executable, "-c", program, ROOT / "examples/mobile/mecanum.urdf"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"bpy", "trimesh", "collada", "xacro", "scipy", "mujoco", "manifold3d"} & set(loaded)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs_outside_the_checkout(tmp_path, source):
    """Of the last commit. It borrows this environment's libraries, so that nothing is downloaded."""
    files, environment = shipped(), tmp_path / "environment"
    venv.create(environment)
    python, pip = environment / "bin" / "python", [sys.executable, "-m", "pip", "--quiet"]
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, wanted], check=True)
        (wanted,) = tmp_path.glob("*.whl")
        committed = subprocess.run(
            ["git", "ls-tree", "-r", "--name-only", "HEAD"], cwd=ROOT, capture_output=True, text=True
        )
        expected = set(files) & set(committed.stdout.splitlines())
        assert {f"kinelint/{name}" for name in expected} <= set(zipfile.ZipFile(wanted).namelist())
    libraries = environment / "lib" / f"python{sys.version_info[0]}.{sys.version_info[1]}" / "site-packages"
    subprocess.run([*pip, "install", "--no-deps", "--no-build-isolation", "--target", libraries, wanted], check=True)
    (libraries / "borrowed.pth").write_text(os.linesep.join(site.getsitepackages()))
    shutil.copytree(ROOT / "examples" / "mobile", tmp_path / "robots")
    where = subprocess.run(
        [python, "-c", "import kinelint; print(kinelint.__file__)"], cwd=tmp_path, capture_output=True
    )
    assert str(environment) in where.stdout.decode()
    for format in ("text", "html"):
        command = [python, libraries / "bin" / "kinelint", "check", "robots", "--profile", "ros", "--format", format]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, done.stderr, "quadruped" in done.stdout) == (0, "", True)
