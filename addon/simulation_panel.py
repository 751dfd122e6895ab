"""The Test Drive panel: the button, the verdict of each trial, and the controls of the playback."""

from typing import Any

import bpy
from bpy.props import BoolProperty, FloatProperty, PointerProperty

from ..operators.simulate import Drive
from ..scene.playback import playing_item
from ..scene.session import session
from .playback import time_shown

_TRIALS = {
    "simulation.starts": "Starts calmly",
    "simulation.holds": "Holds its home pose",
    "simulation.reaches": "Joints cross their ranges",
    "simulation.follows": "Mimics and loops follow",
    "simulation.settles": "Stands on the floor",
    "simulation.drives": "Drives as commanded",
}
_ICONS = {"pass": "CHECKMARK", "fail": "ERROR", "unknown": "QUESTION"}


class KINELINT_PG_playback(bpy.types.PropertyGroup):
    play: BoolProperty(name="Play", description="Play the motion again and again", default=True)
    position: FloatProperty(name="Time", description="The moment to show", min=0, max=1, default=1, subtype="FACTOR")


class KINELINT_PT_test_drive(bpy.types.Panel):
    layout: Any
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "kinelint"
    bl_label = "Test Drive"
    bl_order = 6

    def draw(self, context: Any) -> None:
        row = self.layout.row(align=True)
        row.scale_y = 1.3
        if Drive.is_running:
            row.progress(factor=session.progress or 0.0, text="Simulating. Esc stops")
            row.operator("kinelint.stop_simulation", text="", icon="X")
        else:
            row.operator("kinelint.simulate", icon="PHYSICS")
        for result in session.results:
            _draw_verdicts(self.layout.column(align=True), result)
        if item := playing_item():
            motion, controls = item.case.evidence["motion"], context.window_manager.kinelint_playback
            row = self.layout.row(align=True)
            row.prop(controls, "play", text="", icon="PAUSE" if controls.play else "PLAY")
            text = f"{time_shown(motion):.2f} of {motion['times'][-1]:.2f} s"
            if controls.play:
                row.label(text=text)
            else:
                row.prop(controls, "position", text=text)


def _draw_verdicts(layout: Any, result: Any) -> None:
    verdicts = {rule: verdict for rule in _TRIALS if (verdict := result.report.rules.get(rule)) in _ICONS}
    if verdicts and len(session.results) > 1:
        layout.label(text=result.report.name, translate=False)
    for rule, verdict in verdicts.items():
        row = layout.row(align=True)
        row.label(text=_TRIALS[rule], icon=_ICONS[verdict])
        items = (item for item in session.items if item.result is result and item.finding.rule == rule)
        if item := next((item for item in items if "motion" in item.case.evidence), None):
            row.operator("kinelint.show", text="", icon="PLAY").key = item.key


def register() -> None:
    bpy.types.WindowManager.kinelint_playback = PointerProperty(type=KINELINT_PG_playback)  # type: ignore[attr-defined]


def unregister() -> None:
    del bpy.types.WindowManager.kinelint_playback  # type: ignore[attr-defined]


classes = (KINELINT_PG_playback, KINELINT_PT_test_drive)
