"""SDFormat through Blender, and Export > ROS 2 Package."""

import pytest
from blender_tools import bpy, open_example
from format_tools import read, write

import kinelint
from kinelint.cli.main import main

BODY = """<inertial><mass>1</mass><inertia><ixx>0.002</ixx><iyy>0.002</iyy><izz>0.002</izz></inertia></inertial>
<collision name="c"><geometry><box><size>0.1 0.1 0.1</size></box></geometry>
<max_contacts>3</max_contacts></collision>"""
LAMP = f"""<sdf version="1.9"><model name="lamp"><pose>0 0 1 0 0 0</pose><link name="base">{BODY}</link>
<model name="top"><link name="head"><pose>0 0 0.11 0 0 1</pose>{BODY}<sensor name="eye" type="imu"><topic>t</topic>
</sensor></link></model><joint name="neck" type="revolute"><parent>base</parent><child>top::head</child>
<pose>0 0 -0.05 0 0 0</pose><axis><xyz>1 0 0</xyz></axis></joint><plugin name="p" filename="f"/></model></sdf>"""


def test_sdformat_comes_back_from_a_scene(tmp_path):
    bpy.ops.wm.read_homefile(use_empty=True)
    source, target = write(tmp_path / "lamp.sdf", LAMP), tmp_path / "out" / "model.sdf"
    assert bpy.ops.kinelint.import_robot(filepath=str(source)) == {"FINISHED"}
    assert bpy.ops.kinelint.export_sdf(filepath=str(target)) == {"FINISHED"}
    again = read(target.with_name("model.config"))
    assert not kinelint.compare(read(source), again)["differences"]
    assert list(again["links"]) == ["base", "top__head"]
    assert again["joints"]["neck"]["anchor"] == pytest.approx([0, 0, -0.05], abs=1e-6)
    assert all(kept in target.read_text() for kept in ("<max_contacts>3<", "<topic>t<", '<plugin name="p"'))


def test_a_scene_becomes_a_package_without_findings(tmp_path):
    open_example("rover")
    folder = tmp_path / "rover_description"
    assert bpy.ops.kinelint.export_package(filepath=str(folder), ros2_control=True) == {"FINISHED"}
    assert (folder / "config" / "controllers.yaml").is_file()
    assert main(["check", str(folder), "--strict", "--profile", "ros", "--no-cache"]) == 0


def test_both_exports_go_through_the_gate(tmp_path):
    open_example("faulty_arm")
    for export in (bpy.ops.kinelint.export_sdf, bpy.ops.kinelint.export_package):
        with pytest.raises(RuntimeError, match="othing was exported"):
            export(filepath=str(tmp_path / "arm"))
    assert not list(tmp_path.iterdir())
