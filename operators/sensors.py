"""Add a sensor of a known type, with its parameters."""

from functools import cache
from math import pi, radians, tau
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty

from ..core.constraints.checked_files import read_checked
from ..core.constraints.interpreter import sensor_type_key
from ..core.data_files import BUILT_IN
from ..core.errors import KinelintError
from ..model.pose import pose_from_xyz_rpy
from ..scene.links import attach_link, link_maker
from ..scene.placing import editable, hang_at_rest, reparent, rigid_world, set_world, shown_world
from ..scene.properties import link_of, remove_properties, role_of, set_role, without_prefix
from ..scene.transforms import split
from .base import Editing, select_only, selected, selected_links

_LABELS = {"CameraSensor": "Camera", "RaySensor": "Lidar", "Joint6DOF": "Force and Torque", "NodeContact": "Contact"}
_STARTING_VALUES = {
    "RaySensor": {"width": 360, "opening_width": tau, "opening_height": radians(1), "min_distance": 0.1}
}
_OF_THE_DISPLAY = ("aliases", "show_cam", "hud_idx", "hud_width", "hud_height", "draw_rays")
_OPTICAL_TURN = pose_from_xyz_rpy((0, 0, 0), (-pi / 2, 0, -pi / 2))["matrix"]  # REP 103


@cache
def _types() -> dict[str, dict[str, Any]]:
    return read_checked(BUILT_IN / "sensors.yaml", "sensors").data["sensors"]


@cache  # Blender needs the strings of a dynamic enum kept alive
def _choices() -> list[tuple[str, str, str]]:
    return [(name, _LABELS.get(name, name), "") for name in _types()]


def type_named_in(obj: Any) -> str | None:
    """The sensor type that the object's kind or name suggests."""
    if obj.type == "CAMERA":
        return "CameraSensor"
    words = {sensor_type_key(word) for word in bpy.path.clean_name(obj.name).split("_")}
    spellings = {name: {name, *entry.get("aliases", ())} for name, entry in _types().items()}
    return next((name for name, own in spellings.items() if words & set(map(sensor_type_key, own))), None)


class KINELINT_OT_add_sensor(Editing):
    """Add a sensor to the selected link at the 3D cursor, or change the type of the selected sensor. It looks along its
    x axis. Its parameters are under Active Object"""

    bl_idname = "kinelint.add_sensor"
    bl_label = "Add Sensor"

    type: EnumProperty(name="Type", items=lambda self, context: _choices())
    optical_frame: BoolProperty(
        name="Optical Frame",
        description="Give a new camera a link of its own, and an optical frame with z forward, as ROS expects",
        default=True,
    )

    def invoke(self, context: Any, event: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set")

    def draw(self, context: Any) -> None:
        self.layout.use_property_split = True
        self.layout.prop(self, "type")
        if self.type.endswith(("Camera", "CameraSensor")):
            self.layout.prop(self, "optical_frame")

    def run(self, context: Any) -> None:
        sensors = [editable(obj) for obj in selected(context) if role_of(obj) == "sensor"]
        if not sensors and len(links := selected_links(context)) > 1:
            raise KinelintError("select the one link that carries the sensor")
        sensors = sensors or [self._new(context, links[0])]
        for sensor in sensors:
            defaults = _types()[self.type] | _STARTING_VALUES.get(self.type, {})
            if sensor.get("type") != self.type:  # the same parameter has other units in another type
                for key in _types().get(str(sensor.get("type")), ()):
                    remove_properties(sensor, key)
            sensor["type"] = self.type
            for key, value in defaults.items():
                if key not in _OF_THE_DISPLAY and key not in sensor:
                    sensor[key] = value
            sensor.update_tag()
        select_only(context, sensors)

    def _new(self, context: Any, link: Any) -> Any:
        stem = bpy.path.clean_name(_LABELS.get(self.type, self.type)).lower()
        names = (f"{stem}_{number}" if number > 1 else stem for number in range(1, len(bpy.data.objects) + 2))
        taken = {without_prefix(obj.name) for obj in bpy.data.objects}
        name = next(name for name in names if not taken & {name, f"{name}_link", f"{name}_optical_frame"})
        size, collection = max(link.dimensions) / 2 or 0.05, link.users_collection[0]
        sensor: Any = bpy.data.objects.new(name, None)
        collection.objects.link(sensor)
        sensor.empty_display_type, sensor.empty_display_size = "ARROWS", size
        set_role(sensor, "sensor")
        world = split(shown_world(link))[0]
        world[:3, 3] = context.scene.cursor.location
        set_world(sensor, world)
        if self.optical_frame and self.type.endswith(("Camera", "CameraSensor")):
            with link_maker() as make:
                body, optical = (make(f"{name}_{end}", collection, size) for end in ("link", "optical_frame"))
            set_world(body, world)
            attach_link(body, link)
            attach_link(optical, body)
            hang_at_rest(optical, body, rigid_world(body) @ _OPTICAL_TURN)
            hang_at_rest(sensor, body, rigid_world(body))
        else:
            reparent(sensor, link_of(link))
        return sensor


classes = (KINELINT_OT_add_sensor,)
