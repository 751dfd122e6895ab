"""The rules about controllers, frames and states judge an imported robot as they judge its file."""

import trimesh
from blender_tools import bpy, found, model
from ros_robots import arm, frame, interface, joint, link, plugin, ros2_control, trolley, write


def test_a_drive_and_a_camera_are_checked_in_the_scene(tmp_path):
    sizes = {"wheel_radius": 0.2, "wheel_separation": 0.4}
    drive = plugin("gz-sim-diff-drive-system", left_joint="left", right_joint="right", **sizes)
    write(tmp_path, trolley() + frame("eye_optical", "base_link") + drive)
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "bot.urdf"))
    for rule in ("control.drive", "frames.optical"):
        (item,) = found(rule)
        assert item.figures


def test_states_and_initial_values_are_checked_in_the_scene(tmp_path):
    state = '<group_state name="up" group="arm"><joint name="elbow" value="2"/></group_state>'
    control = ros2_control(shoulder=interface("state", initial_value=1.5))
    write(tmp_path, arm() + control, {"bot.srdf": f'<robot name="bot"><group name="arm"/>{state}</robot>'})
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "bot.urdf"))
    assert model()["home"] == "initial_value"
    for rule in ("state.limits", "control.initial_value"):
        (item,) = found(rule)
        assert item.figures


def test_the_controller_files_of_an_imported_robot_are_checked_in_the_scene(tmp_path):
    controller = "arm:\n  type: position_controllers/JointGroupPositionController\n  joints: [shoulder, elbwo]\n"
    write(tmp_path, arm() + ros2_control(shoulder="", elbow=""), {"config/controllers.yaml": controller})
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "bot.urdf"))
    (item,) = found("control.controllers")
    assert "Did you mean `elbow`?" in item.finding.message
    (tmp_path / "bot.urdf").unlink()
    assert "which is gone" in model().noted["input.readable"][0].message


def test_frames_and_limits_are_checked_against_the_shapes_in_the_scene(tmp_path):
    rod = '<mesh filename="rod.stl"/>'
    body = trolley() + frame("base_footprint", "base_link", rpy="0 0 0.5") + link("upper", rod) + link("fore", rod)
    body += joint("mount", "base_link", "upper") + joint("elbow", "upper", "fore", "revolute", "0 0 0.4", reach=3.14)
    stl = trimesh.creation.box([0.04, 0.04, 0.4]).apply_translation([0, 0, 0.2]).export(file_type="stl_ascii")
    write(tmp_path, body, {"rod.stl": stl})
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "bot.urdf"))
    for rule in ("frames.heading", "geometry.folds_through"):
        (item,) = found(rule)
        assert item.figures
