"""`kinelint package`."""

import ast
import shutil
import subprocess

import pytest
import trimesh
import yaml
from format_tools import ARM, changed, link_frames, read, with_mesh, write

from kinelint.cli.main import main

SENSOR = "{sensors: [{name: eye, type: CameraSensor, link: upper, origin: {xyz: [0.05, 0, 0], rpy: [0, 0, 0]}}]}"


@pytest.fixture
def robot(tmp_path):
    write(tmp_path / "in" / "arm.urdf", changed(with_mesh("ball.stl"), 'lower="-1"', 'lower="0.5"'))
    trimesh.creation.icosphere(2, 0.06).export(tmp_path / "in" / "ball.stl")
    write(tmp_path / "in" / "sensors.yml", SENSOR)
    return str(write(tmp_path / "in" / "arm.smurf", "{modelname: arm, files: [arm.urdf, sensors.yml]}"))


def test_kinelint_finds_nothing_in_a_package(tmp_path, robot):
    folder = tmp_path / "arm_description"
    assert main(["package", robot, str(folder), "--ros2-control"]) == 0
    assert main(["check", str(folder), "--strict", "--profile", "ros", "--no-cache"]) == 0
    model = read(folder / "urdf" / "arm.urdf")
    assert "package://arm_description/meshes/stl/ball.stl" in (folder / "urdf" / "arm.urdf").read_text()
    frames = link_frames(model, {})
    assert frames["eye_frame"][:3, 3] == pytest.approx((frames["upper"] @ [0.05, 0, 0, 1])[:3])
    assert frames["eye_optical_frame"][:3, 2] == pytest.approx(frames["eye_frame"][:3, 0])
    controllers = yaml.safe_load((folder / "config" / "controllers.yaml").read_text())
    assert controllers["trajectory_controller"]["ros__parameters"]["joints"] == ["shoulder"]
    rviz = yaml.safe_load((folder / "rviz" / "display.rviz").read_text())
    assert rviz["Visualization Manager"]["Global Options"]["Fixed Frame"] == "root"
    for name in ("display", "control"):
        assert (
            ast.parse((folder / "launch" / f"{name}.launch.py").read_text()).body[-1].name
            == "generate_launch_description"
        )


def test_the_package_builds_with_ament(tmp_path, robot):
    main(["package", robot, str(tmp_path / "src"), "--name", "arm_description"])
    options = ["-S", "src", "-B", "build", "-DCMAKE_INSTALL_PREFIX=install", "-DPython3_EXECUTABLE=/usr/bin/python3"]
    run = shutil.which("cmake") and subprocess.run(["cmake", *options], cwd=tmp_path, capture_output=True, text=True)
    if not run or "Findament_cmake.cmake" in run.stderr:
        pytest.skip("needs ament_cmake")
    assert run.returncode == 0, run.stderr
    subprocess.run(["cmake", "--install", "build"], cwd=tmp_path, check=True, capture_output=True)
    for name in (
        "package.xml",
        "urdf/arm.urdf",
        "meshes/stl/ball.stl",
        "launch/display.launch.py",
        "rviz/display.rviz",
    ):
        assert (tmp_path / "install" / "share" / "arm_description" / name).is_file()


def test_an_edited_manifest_is_kept_and_another_package_is_not_touched(tmp_path, robot):
    manifest = tmp_path / "arm" / "package.xml"
    main(["package", robot, str(manifest.parent)])
    write(manifest, edited := manifest.read_text().replace("TODO", "MIT"))
    assert main(["package", robot, str(manifest.parent)]) == 0
    assert main(["package", robot, str(manifest.parent), "--name", "other"]) == 2
    assert manifest.read_text() == edited


def test_errors_and_bad_names_write_nothing(tmp_path, robot):
    broken = write(tmp_path / "broken.urdf", changed(ARM, 'value="1"', 'value="-1"'))
    assert main(["package", str(broken), str(tmp_path / "out")]) == 1
    assert main(["package", robot, str(tmp_path / "out"), "--name", 'a")']) == 2
    assert not (tmp_path / "out").exists()
