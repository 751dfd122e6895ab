"""The user's preferences."""

from typing import Any

import bpy
from bpy.props import BoolProperty

from .. import __package__ as extension

_DEFAULTS = {"live": False, "on_save": False, "frame": True}


class Preferences(bpy.types.AddonPreferences):
    bl_idname = str(extension)

    live: BoolProperty(
        name="Validate Live",
        description="Validate again after each edit. Only the changed parts are recomputed",
        default=False,
    )
    on_save: BoolProperty(name="Validate on Save", description="Validate whenever a robot is saved", default=False)
    frame: BoolProperty(name="Frame on Click", description="Move the view to a finding when you click it", default=True)

    def draw(self, context: Any) -> None:
        draw_preferences(self.layout)


def _preferences() -> Any:
    """None where the package was registered by a script instead of being enabled as an extension."""
    entry = bpy.context.preferences.addons.get(str(extension))
    return entry and entry.preferences


def preference(name: str) -> bool:
    return getattr(_preferences(), name, _DEFAULTS[name])


def draw_preferences(layout: Any) -> None:
    for name in _DEFAULTS if _preferences() else ():
        layout.prop(_preferences(), name)


classes = (Preferences,)
