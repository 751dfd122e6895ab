"""The zip, in a fresh Blender profile."""

import json
import os
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from blender_tools import EXAMPLES, bpy
from inputs import ROOT

import kinelint

MANIFEST = tomllib.loads((ROOT / "blender_manifest.toml").read_text())
TRIAL = """
import importlib, json, os, pkgutil, sys
import bpy

archive, example, folder = sys.argv[1:]
name = "bl_ext.user_default.kinelint"

def traces():
    types = [each for each in dir(bpy.types) if each.startswith("KINELINT")]
    owners = bpy.types.Object, bpy.types.Scene, bpy.types.WindowManager
    lists = [getattr(bpy.app.handlers, each) for each in dir(bpy.app.handlers)]
    lists += [getattr(vars(menu).get("draw"), "_draw_funcs", []) for menu in bpy.types.Menu.__subclasses__()]
    hooks = [f.__name__ for each in lists if isinstance(each, list) for f in each if f.__module__.startswith(name)]
    return types + hooks + [key for owner in owners for key in owner.bl_rna.properties.keys() if "kinelint" in key]

bpy.ops.extensions.package_install_files(filepath=archive, repo="user_default", enable_on_install=True)
seen = {"enabled": len(traces())}
bpy.ops.wm.open_mainfile(filepath=example)
bpy.ops.kinelint.validate()
seen["rules"] = sys.modules[name + ".scene.session"].session.results[0].report.rules
bpy.ops.kinelint.fix(rule="inertia.physical")
bpy.ops.kinelint.export_urdf(filepath=folder + "/arm.urdf")
bpy.ops.kinelint.check_file(filepath=example.replace("faulty_arm.blend", "kitchen.spec.yaml"))
seen["command"] = sys.modules[name + ".addon.command"].run_command(["check", "--strict"])
seen["files"] = [importlib.import_module(each).__file__ for each in "yaml fcl manifold3d trimesh collada xacro".split()]
bpy.ops.kinelint.import_robot(filepath=folder + "/arm.urdf")
for module in pkgutil.walk_packages(sys.modules[name].__path__, name + "."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
bpy.ops.preferences.addon_disable(module=name)
seen["left"] = traces()
bpy.ops.preferences.addon_enable(module=name)
seen["again"] = len(traces())
with open(folder + "/seen.json", "w") as file:
    json.dump(seen, file)
os._exit(0)
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder, python = tmp_path_factory.mktemp("dist"), "{}.{}".format(*sys.version_info)
    command = [sys.executable, ROOT / "scripts/build_extension.py", "--python", python, "--output", folder]
    subprocess.run(command, check=True, timeout=600)
    return next(folder.glob("*.zip"))


def test_the_manifest_and_the_wheels_follow_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = {re.split("[<>=]", line)[0] for line in project["dependencies"]} - {"numpy"}
    assert wanted <= {line.split("==")[0] for line in (ROOT / "requirements-extension.txt").read_text().splitlines()}
    assert (MANIFEST["version"], MANIFEST["license"]) == (kinelint.__version__, [f"SPDX:{project['license']}"])


def test_blender_accepts_the_zip(archive):
    """With the program behind `blender --command extension validate`."""
    (tool,) = Path(bpy.utils.resource_path("LOCAL")).glob("scripts/addons_core/bl_pkg/cli/blender_ext.py")
    done = subprocess.run([sys.executable, tool, "validate", archive], capture_output=True, text=True)
    assert (done.returncode, "Success" in done.stdout) == (0, True), done.stdout
    assert not [name for name in zipfile.ZipFile(archive).namelist() if re.match("tests|scripts|.*pyc$", name)]


def test_it_installs_validates_exports_and_leaves_nothing_behind(archive, tmp_path):
    # Only what a real Blender has: no kinelint, and none of the libraries that the zip must bring.
    site, installed = tmp_path / "site", Path(sys.modules["numpy"].__file__).parents[1]
    site.mkdir()
    for name in ("bpy", "numpy", "numpy.libs", "requests", "urllib3", "idna", "certifi", "charset_normalizer"):
        (site / name).symlink_to(installed / name)
    (tmp_path / "profile").mkdir()
    environment = os.environ | {"BLENDER_USER_RESOURCES": str(tmp_path / "profile"), "PYTHONPATH": str(site)}
    command = [sys.executable, "-S", "-c", TRIAL, archive, EXAMPLES / "faulty_arm.blend", tmp_path]
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    seen = json.loads((tmp_path / "seen.json").read_text())
    assert seen["rules"] == kinelint.validate(kinelint.load(EXAMPLES / "faulty_arm.blend")[0]).rules
    assert all(Path(file).is_relative_to(tmp_path / "profile") for file in seen["files"])
    assert (seen["command"], seen["left"]) == (1, [])
    assert seen["again"] == seen["enabled"] > 0
    assert kinelint.validate(kinelint.load(tmp_path / "arm.urdf")[0]).ok
