"""The sidebar's panel for the active object: its findings and its properties."""

from math import degrees
from typing import Any

from bpy.utils import escape_identifier

from ..scene.links import TURNING, joint_of, limits_of
from ..scene.parts import members
from ..scene.properties import custom_properties, link_of, role_of
from .findings import ICONS
from .panels import Panel
from .state import items_of

_MOST_FINDINGS = 8
_MOMENTS = ("Ixx", "Ixy", "Ixz", "Iyy", "Iyz", "Izz")
_SHOWN_AS_TEXT = ("joint/type", "joint/axis", "joint/limits/lower", "joint/limits/upper", "inertia", "type")
_EDITED = {
    "link": ("joint/", "motor/", "link/"),
    "inertial": ("mass",),
    "visual": ("geometry/type", "geometry/primitive"),
    "collision": ("geometry/type", "geometry/primitive", "bitmask"),
    "sensor": ("",),
}


def _label(key: str) -> str:
    words = key.split("/")
    words = words[-1:] if words[1:2] in (["limits"], ["dynamics"]) or words[-1] == "multiplier" else words[-2:]
    return " ".join(words).replace("_", " ").capitalize()


def _row(layout: Any, label: str) -> Any:
    row = layout.split(factor=0.48, align=True)
    row.label(text=label)
    return row


def _draw_joint(layout: Any, joint: dict[str, Any]) -> None:
    """These are changed by Set Joint, which shapes the bone too."""
    lines = {"Joint": str(joint.get("type", "no type")).capitalize()}
    if isinstance(axis := joint.get("axis"), list) and all(isinstance(value, int | float) for value in axis):
        lines["Axis"] = ", ".join(f"{round(value, 2) + 0.0:g}" for value in axis)
    if span := limits_of(joint):
        turns = joint.get("type") in TURNING
        lines["Range"] = " to ".join(f"{degrees(end):.4g}°" if turns else f"{end:.4g} m" for end in span)
    for label, text in lines.items():
        _row(layout, label).label(text=text, translate=False)


def _draw_inertial(layout: Any, obj: Any) -> None:
    layout.label(text="Inertia (kg·m²)")
    for label in _MOMENTS:
        _row(layout, label).prop(obj, f"kinelint_{label.lower()}", text="")


class KINELINT_PT_object(Panel):
    bl_label = "Active Object"
    bl_order = 1
    bl_options = {"DEFAULT_CLOSED"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(context.view_layer.objects.active)

    def draw(self, context: Any) -> None:
        layout, obj = self.layout, context.view_layer.objects.active
        role, link = role_of(obj), link_of(obj)
        layout.label(text=f"{obj.name}: {'no role' if role == 'undefined' else role}", translate=False)
        if link and link != obj:
            layout.operator("kinelint.select_links", text=f"Select {link.name}", icon="BONE_DATA", translate=False)
        items, column = items_of(obj), layout.column(align=True)
        for item in items[:_MOST_FINDINGS]:
            title = item.finding.title.replace("`", "")
            column.operator("kinelint.show", text=title, icon=ICONS[item.level]).key = item.key
        if len(items) > _MOST_FINDINGS:
            column.label(text=f"and {len(items) - _MOST_FINDINGS} more")
        column, inertials = layout.column(align=True), members(link, "inertial") if link else []
        if link and role != "inertial":
            masses = [custom_properties(each).get("mass") for each in inertials]
            total = sum(mass for mass in masses if isinstance(mass, int | float))
            _row(column, "Link's mass").label(text=f"{total:.4g} kg" if masses else "None")
        if role == "link" and link_of(obj.parent):
            _draw_joint(column, joint_of(obj))
        if role == "sensor":
            text = str(obj.get("type", "No type"))
            _row(column, "Type").operator_menu_enum("kinelint.add_sensor", "type", text=text)
        for key in sorted(obj.keys(), key=lambda key: (not key.endswith(("name", "type")), key)):
            spelt = key.removeprefix("$").removeprefix("inertial/")
            is_own = key.startswith(("phobos", "kinelint", "_", "cycles"))
            if spelt.startswith(_EDITED.get(role, ())) and not is_own and spelt not in _SHOWN_AS_TEXT:
                _row(column, _label(spelt)).prop(obj, f'["{escape_identifier(key)}"]', text="")
        if role == "inertial" or (role == "link" and len(inertials) == 1):
            _draw_inertial(column, obj if role == "inertial" else inertials[0])


classes = (KINELINT_PT_object,)
