"""Comparing the scene with a file, and a limb with its twin."""

import pytest
from blender_tools import bpy, found, model, open_example, session


def test_the_scene_is_compared_with_a_file_until_it_is_cleared(tmp_path):
    objects, file = open_example("arm"), str(tmp_path / "arm.urdf")
    bpy.ops.kinelint.export_urdf(filepath=file)
    assert (bpy.ops.kinelint.compare(filepath=file), found("copies.drifted")) == ({"FINISHED"}, [])
    objects["hand"].location.x += 0.012
    (item,) = found("copies.drifted")
    assert "it has moved by 12 mm" in item.case.message
    ((mark, figure),) = item.figures
    assert (mark["role"], len(figure.triangles) > 100) == ("expected", True)
    bpy.ops.kinelint.clear()
    assert (found("copies.drifted"), session.compared) == ([], None)
    (tmp_path / "broken.urdf").write_text("<robot")
    with pytest.raises(RuntimeError, match=r"broken\.urdf"):
        bpy.ops.kinelint.compare(filepath=str(tmp_path / "broken.urdf"))


@pytest.mark.parametrize("other_side", [False, True])
def test_either_side_is_copied_to_the_other(other_side):
    objects = open_example("rover")
    sound = objects["left_wheel"]["joint/limits/effort"]
    objects["right_wheel"]["joint/limits/effort"] = 10 * sound
    (item,) = found("symmetry.joint")
    bpy.ops.kinelint.fix(key=item.key, other_side=other_side)
    efforts = [model()["joints"][f"{side}_wheel_joint"]["limits"]["effort"] for side in ("left", "right")]
    assert efforts == pytest.approx([10 * sound if other_side else sound] * 2)
