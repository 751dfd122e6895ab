"""Set the motor, the dynamics and the mimic of several joints at once."""

import json
from typing import Any

from bpy.props import EnumProperty, FloatProperty, StringProperty

from ..core.data_paths import section
from ..core.errors import KinelintError
from ..core.wording import suggestion
from ..model.dictionary import DRIVEN
from ..scene.links import joint_of
from ..scene.parts import links_below
from ..scene.placing import editable
from ..scene.properties import (
    complete_mimic,
    custom_properties,
    link_of,
    remove_properties,
    root_of,
    set_property,
    store,
    without_prefix,
)
from ..scene.transforms import tidy
from .base import Editing, selected_links

_MOTORS = ("position", "velocity", "effort")
_NUMBERS = {
    **{name: f"joint/limits/{name}" for name in ("effort", "velocity")},
    **{name: f"joint/dynamics/{name}" for name in ("damping", "friction", "armature")},
    **{name: f"joint/mimic/{name}" for name in ("multiplier", "offset")},
}
_FIELDS = ("motor", "mimic", *_NUMBERS)


def _name(link: Any) -> str:
    return without_prefix(joint_of(link).get("name", link.name))


def _moving_joints(link: Any) -> dict[str, Any]:
    links = links_below(root_of(link)) if link else []
    return {_name(each): each for each in links if joint_of(each).get("type") in DRIVEN}


def _leaders(self: Any, context: Any, text: str) -> list[str]:
    return list(_moving_joints(link_of(context.view_layer.objects.active)))


def _amount(name: str, description: str) -> Any:
    return FloatProperty(name=name, description=description, min=0, precision=4, options={"SKIP_SAVE"})


class KINELINT_OT_set_drive(Editing):
    """Set the motor, dynamics and mimic of the selected links' joints. Each keeps the values that you do not change"""

    bl_idname = "kinelint.set_drive"
    bl_label = "Set Drive"

    motor: EnumProperty(
        name="Motor",
        items=[
            ("none", "None", "The joint has no motor of its own"),
            *((kind, kind.title(), f"A motor that is commanded by {kind}") for kind in _MOTORS),
            ("other", "Unchanged", "Keep the motor as it is"),
        ],
        options={"SKIP_SAVE"},
    )
    effort: _amount("Effort", "The maximum torque in N·m, or force in N")
    velocity: _amount("Velocity", "The maximum speed in rad/s or m/s")
    damping: _amount("Damping", "Viscous friction, in N·m·s/rad or N·s/m")
    friction: _amount("Friction", "Dry friction, in N·m or N")
    armature: _amount("Armature", "The rotor's inertia times the square of the gear ratio, in kg·m² or kg")
    mimic: StringProperty(
        name="Mimic",
        description="The joint that this one follows. Leave it empty for none",
        search=_leaders,
        options={"SKIP_SAVE"},
    )
    multiplier: FloatProperty(name="Multiplier", default=1, precision=4, options={"SKIP_SAVE"})
    offset: FloatProperty(name="Offset", description="In radians or metres", precision=4, options={"SKIP_SAVE"})
    shown: StringProperty(description="The values that the dialog opened with", options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Any, event: Any) -> Any:
        link = link_of(context.view_layer.objects.active)
        present = custom_properties(link) if link else {}
        for name, key in _NUMBERS.items():
            if isinstance(present.get(key), int | float):
                setattr(self, name, present[key])
        if any(key.startswith("motor/") for key in present):
            self.motor = present["motor/type"] if present.get("motor/type") in _MOTORS else "other"
        self.mimic = without_prefix(present.get("joint/mimic/joint", ""))
        self.shown = json.dumps({name: getattr(self, name) for name in _FIELDS})
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set")

    def draw(self, context: Any) -> None:
        self.layout.use_property_split = True
        mimic = ("mimic", "multiplier", "offset") if self.mimic else ("mimic",)
        for group in (("motor", "effort", "velocity"), ("damping", "friction", "armature"), mimic):
            column = self.layout.column(align=True)
            for name in group:
                column.prop(self, name)

    def run(self, context: Any) -> None:
        if not (links := [editable(link) for link in selected_links(context) if joint_of(link).get("type") in DRIVEN]):
            raise KinelintError("select links that have a moving joint. Set Joint makes one")
        if self.shown:
            changed = {name for name, value in json.loads(self.shown).items() if value != getattr(self, name)}
        else:
            changed = {name for name in _FIELDS if self.properties.is_property_set(name)}
        for link in links if "mimic" in changed and self.mimic else ():
            self._check_leader(link)
        for link in links:
            if "mimic" in changed and not self.mimic:
                remove_properties(link, "joint/mimic")
            elif "mimic" in changed:
                set_property(link, "joint/mimic/joint", self.mimic)
            for name in changed.intersection(_NUMBERS):
                if name not in ("multiplier", "offset") or "mimic" in joint_of(link):
                    set_property(link, _NUMBERS[name], tidy(getattr(self, name)))
            if changed & {"mimic", "multiplier", "offset"}:
                store(link, omit=None)
                complete_mimic(link)
            if "motor" in changed and self.motor == "none":
                remove_properties(link, "motor")
                store(link, motor=None)
            elif "motor" in changed and self.motor in _MOTORS:
                set_property(link, "motor/name", custom_properties(link).get("motor/name", f"{_name(link)}_motor"))
                set_property(link, "motor/type", self.motor)
                store(link, motor=None)  # the gains of an imported actuator belong to its old type
            link.update_tag()

    def _check_leader(self, link: Any) -> None:
        joints, leader = _moving_joints(link), self.mimic
        if leader not in joints:
            raise KinelintError(f"the robot has no moving joint `{leader}`.{suggestion(leader, joints)}")
        while leader in joints:
            if (next_link := joints.pop(leader)) == link:
                raise KinelintError(f"`{_name(link)}` would follow itself. Select only the joints that follow")
            leader = without_prefix(section(joint_of(next_link), "mimic").get("joint"))


classes = (KINELINT_OT_set_drive,)
