"""Export > ROS 2 Package."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from bpy.props import BoolProperty

from .import_export import Export

if TYPE_CHECKING:
    from ..formats.export import Exported
    from ..model.document import Model


class KINELINT_OT_export_package(Export):
    """Validate the robot, and write a ROS 2 description package into the folder of this name"""

    bl_idname = "kinelint.export_package"
    bl_label = "Export ROS 2 Package"
    filename_ext = ""
    check_extension = None
    ros2_control: BoolProperty(name="ros2_control", description="Add mock hardware, controllers and their launch file")

    def draw(self, context: Any) -> None:
        Export.draw(self, context)
        self.layout.prop(self, "ros2_control")

    def write(self, model: "Model", path: Path, **options: Any) -> "Exported":
        from ..formats.ros_package.writer import write_package

        name = options.pop("ros_package")
        return write_package(model, path, name=name, ros2_control=self.ros2_control, **options)


classes = (KINELINT_OT_export_package,)
