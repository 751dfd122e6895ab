"""Set a link's joint."""

import json
from math import hypot, pi
from typing import Any

from bpy.props import BoolProperty, EnumProperty, FloatProperty, FloatVectorProperty, StringProperty

from ..core.data_paths import section
from ..core.errors import KinelintError
from ..model.dictionary import DRIVEN, LIMITED, URDF_JOINT_TYPES
from ..scene.links import clear_pose, joint_name, joint_of, shape_bone
from ..scene.placing import editable
from ..scene.properties import AXIAL_JOINTS, link_of, remove_properties, role_of, set_property, write_properties
from ..scene.records import read_bone
from ..scene.transforms import tidy, unit_of
from .base import Editing, selected_links

_AXES = {"X": (1.0, 0.0, 0.0), "Y": (0.0, 1.0, 0.0), "Z": (0.0, 0.0, 1.0)}
_LIMITS = ("lower", "upper", "effort", "velocity")
_FIELDS = ("type", "axis", "direction", *_LIMITS)


def write_joint(link: Any, joint: dict[str, Any], unit: float) -> None:
    """Replaces the type, axis and limits. Dynamics, mimics and annotations stay."""
    for key in ("type", "axis", "limits"):
        remove_properties(link, f"joint/{key}")
    if "name" not in joint_of(link):
        link["joint/name"] = joint_name(link)
    write_properties(link, "joint/", joint)
    clear_pose(link)
    shape_bone(link, joint, unit)
    link.update_tag()


def _present_joint(link: Any, unit: float) -> dict[str, Any]:
    """The type, axis and limits of a link that moves, side by side. The bone fills in what the properties omit."""
    joint = joint_of(link)
    if (kind := joint.get("type", "fixed")) == "fixed":
        return {}
    found: dict[str, Any] = {"type": kind}
    if bone := read_bone(link) if link.type == "ARMATURE" else None:
        found["axis"] = [round(value, 6) + 0.0 for value in bone.direction]
        spans, factor = (bone.slide, unit) if kind == "prismatic" else (bone.turn, 1.0)
        if kind in LIMITED and spans and spans[1]:
            found |= {"lower": tidy(spans[1][0] * factor), "upper": tidy(spans[1][1] * factor)}
    if isinstance(axis := joint.get("axis"), list) and len(axis) == 3:
        found["axis"] = axis
    return found | {key: value for key, value in section(joint, "limits").items() if isinstance(value, int | float)}


def _as_angle(name: str) -> Any:
    return FloatProperty(
        name=name.title(),
        subtype="ANGLE",
        get=lambda self: getattr(self, name),
        set=lambda self, value: setattr(self, name, value),
        options={"SKIP_SAVE"},
    )


class KINELINT_OT_set_joint(Editing):
    """Set the joint between each selected link and its parent. Each joint keeps the values that you do not change"""

    bl_idname = "kinelint.set_joint"
    bl_label = "Set Joint"

    name: StringProperty(
        name="Name",
        description="Leave it empty to keep the name, or to name a new joint after its link",
        options={"SKIP_SAVE"},
    )
    type: EnumProperty(name="Type", items=[(kind, kind.title(), "") for kind in URDF_JOINT_TYPES])
    axis: EnumProperty(
        name="Axis",
        description="In the link's own frame",
        items=[*((name, name, "") for name in _AXES), ("OTHER", "Other", "")],
        default="Z",
    )
    direction: FloatVectorProperty(name="Direction", default=(0, 0, 1))
    lower: FloatProperty(name="Lower", description="In radians or metres", default=-pi / 2, precision=3)
    upper: FloatProperty(name="Upper", description="In radians or metres", default=pi / 2, precision=3)
    lower_angle: _as_angle("lower")
    upper_angle: _as_angle("upper")
    effort: FloatProperty(name="Effort", description="The motor's maximum torque or force", default=10, min=0)
    velocity: FloatProperty(name="Velocity", description="The motor's maximum speed", default=1, min=0)
    overwrite: BoolProperty(
        name="Same for All",
        description="Give every selected joint all of these values, not only those that you change",
        options={"SKIP_SAVE"},
    )
    shown: StringProperty(description="The values that the dialog opened with", options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Any, event: Any) -> Any:
        link = link_of(context.view_layer.objects.active)
        joint = _present_joint(link, unit_of(context.scene)) if link else {}
        if joint.get("type") in URDF_JOINT_TYPES:
            for name in joint.keys() & {"type", *_LIMITS}:
                setattr(self, name, joint[name])
            if axis := joint.get("axis"):
                self.direction = axis
                self.axis = next((name for name, known in _AXES.items() if known == tuple(axis)), "OTHER")
        self.shown = json.dumps(self._values())
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set")

    def _values(self) -> dict[str, Any]:
        return {name: list(self.direction) if name == "direction" else getattr(self, name) for name in _FIELDS}

    def _changed(self) -> set[str]:
        """What the user changed in the dialog, or what a script passed."""
        if self.overwrite:
            return set(_FIELDS)
        if self.shown:
            changed = {name for name, value in self._values().items() if value != json.loads(self.shown)[name]}
        else:
            changed = {name for name in _FIELDS if self.properties.is_property_set(name)}
        return changed | {"axis"} if "direction" in changed else changed

    def draw(self, context: Any) -> None:
        layout, slides = self.layout, self.type == "prismatic"
        layout.use_property_split = True
        layout.prop(self, "name")
        layout.prop(self, "type")
        if self.type in (*DRIVEN, "planar"):
            layout.row().prop(self, "axis", expand=True)
            if self.axis == "OTHER":
                layout.prop(self, "direction")
        if self.type in LIMITED:
            column = layout.column(align=True)
            for end in ("lower", "upper"):
                column.prop(self, end if slides else f"{end}_angle", text=end.title() + (" (m)" if slides else ""))
        if self.type in DRIVEN:
            layout.prop(self, "effort", text="Effort (N)" if slides else "Effort (N·m)")
            layout.prop(self, "velocity", text="Velocity (m/s)" if slides else "Velocity (rad/s)")
        if len(set(map(link_of, context.selected_objects))) > 1:
            layout.prop(self, "overwrite")

    def run(self, context: Any) -> None:
        links = [editable(link) for link in selected_links(context) if link_of(link.parent)]
        if not links:
            raise KinelintError("a joint connects a link to its parent. Use Attach to Link first")
        if self.name and len(links) > 1:
            raise KinelintError("several joints cannot share one name. Select one link, or leave the name empty")
        unit, changed = unit_of(context.scene), self._changed()
        present = {link: _present_joint(link, unit) for link in links}
        if present[links[0]] and changed <= {"effort", "velocity"}:  # a new motor does not make a fixed joint move
            links = [link for link in links if present[link]]
        joints = {link: self._joint(link.name, present[link], changed) for link in links}
        for link, joint in joints.items():
            if self.name:
                set_property(link, "joint/name", self.name)
            write_joint(link, joint, unit)

    def _joint(self, link: str, present: dict[str, Any], changed: set[str]) -> dict[str, Any]:
        kept = {name: value for name, value in present.items() if name not in changed}
        kind = kept.get("type", self.type)
        if (kind == "prismatic") != (present.get("type") == "prismatic"):  # the limits are in other units
            kept = {name: value for name, value in kept.items() if name == "axis"}
        joint: dict[str, Any] = {"type": kind}
        if kind in AXIAL_JOINTS:
            axis = _AXES.get(self.axis) or tuple(self.direction)
            if not (length := hypot(*axis)):
                raise KinelintError("the axis must not be zero")
            joint["axis"] = kept.get("axis") or [value / length for value in axis]
        if kind in DRIVEN:
            names = _LIMITS[0 if kind in LIMITED else 2 :]
            joint["limits"] = {name: kept.get(name, tidy(getattr(self, name))) for name in names}
            if kind in LIMITED and joint["limits"]["lower"] > joint["limits"]["upper"]:
                raise KinelintError(f"the lower limit of `{link}` would be above its upper limit")
        elif kind not in URDF_JOINT_TYPES:  # such as a screw, whose limits the dialog does not make up
            limits = {name: value for name, value in present.items() if name not in ("type", "axis")}
            limits |= {name: tidy(getattr(self, name)) for name in changed.intersection(_LIMITS)}
            joint |= {"limits": limits} if limits else {}
        return joint


class KINELINT_OT_rest_pose(Editing):
    """Put every joint back to zero, or to its nearest limit if its range excludes zero"""

    bl_idname = "kinelint.rest_pose"
    bl_label = "Rest Pose"

    def run(self, context: Any) -> None:
        for obj in context.scene.objects:
            if role_of(obj) == "link":
                clear_pose(obj)


classes = (KINELINT_OT_set_joint, KINELINT_OT_rest_pose)
