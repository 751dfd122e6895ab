"""The sidebar's panels for validating and exporting."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import bpy

from ..core.wording import count
from ..operators.background import InBackground
from ..operators.base import notes_panel, paragraph
from ..operators.fix import fixable
from ..scene.properties import role_of, root_of
from ..scene.session import LEVELS, count_levels, objects_by_uid, session
from .controls import HEADER
from .findings import ICONS, draw_card, draw_cause_card, draw_list, text_width
from .menus import EXPORTS
from .phobos_gate import phobos_is_enabled
from .preferences import draw_preferences

_MOST_NOTES = 6


@cache
def _has_mujoco() -> bool:
    return find_spec("mujoco") is not None


class Panel(bpy.types.Panel):
    layout: Any
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "kinelint"


def active_root(context: Any) -> Any:
    """The root link of the active object, or else of the only robot that was validated."""
    if root := root_of(context.view_layer.objects.active):
        return root
    if len(session.results) == 1 and not session.file:
        root = objects_by_uid().get(session.uids.get(session.results[0].model.locate(()).object or "", 0))
    return root if root and role_of(root) == "link" else None


def draw_notes(layout: Any, context: Any, panel: str) -> None:
    """The last tool's notes, in the panel that has its button."""
    if session.notes and notes_panel() == panel:
        box = layout.box()
        for note in session.notes[:_MOST_NOTES]:
            paragraph(box, note, text_width(context, boxed=True), "INFO")
        if len(session.notes) > _MOST_NOTES:
            box.label(text=f"{len(session.notes) - _MOST_NOTES} more in the Info editor", icon="BLANK1")


def draw_progress(layout: Any) -> None:
    if InBackground.running:
        layout.progress(factor=InBackground.running[0], text=InBackground.running[1])
        layout.label(text="Esc stops it")


class KINELINT_PT_validate(Panel):
    bl_label = "Validate"
    bl_order = 4

    def draw(self, context: Any) -> None:
        layout = self.layout
        row = layout.row(align=True)
        row.scale_y = 1.3
        if session.progress is None:
            button = row.row(align=True)
            button.alert = session.stale
            text, icon = ("Out of date", "FILE_REFRESH") if session.stale else ("Validate", "PLAY")
            button.operator("kinelint.validate", text=text, icon=icon)
        else:
            row.progress(factor=session.progress, text="Validating. Esc stops")
        row.operator("kinelint.check_file", text="", icon="FILEBROWSER")
        row.operator("kinelint.compare", text="", icon="ARROW_LEFTRIGHT", depress=session.compared is not None)
        row.operator("kinelint.clear", text="", icon="X")
        self._findings(context)
        draw_notes(layout, context, "validate")

    def _findings(self, context: Any) -> None:
        layout, state = self.layout, context.window_manager.kinelint
        if not session.results:
            layout.label(text="Not validated yet", icon="INFO")
            return
        self._summary(context)
        if not session.items:
            layout.label(text="No findings", icon="CHECKMARK")
            return
        counts, row = count_levels(session.results), layout.row(align=True)
        for level in LEVELS:
            row.prop(state, f"show_{level}", text=str(counts[level]), icon=ICONS[level], toggle=True)
        if not (counts["error"] or counts["warning"] or counts["undecided"] or state.rows or state.search):
            hidden = "Click a count above to list the notes or the waived findings."
            paragraph(layout, f"No findings. {hidden}", text_width(context), "CHECKMARK")
            return
        draw_list(layout, state)
        if session.current:
            draw_card(layout, context, session.current)
        elif items := session.in_row(session.current_row):
            draw_cause_card(layout, context, items)
        if safe := len(fixable()):
            layout.operator("kinelint.fix_all", text=f"Fix All ({safe} Safe)", icon="MODIFIER")

    def _summary(self, context: Any) -> None:
        if session.file:
            self.layout.label(text=Path(session.file).name, icon="FILE", translate=False)
        for report in (result.report for result in session.results if result.report.counts["links"]):
            figures = f"{count(report.counts['links'], 'link')}, {report.degrees_of_freedom} DoF, {report.mass:.4g} kg"
            paragraph(self.layout, f"{report.name}: {figures}", text_width(context), "ARMATURE_DATA")


class KINELINT_PT_settings(Panel):
    bl_label = "Settings"
    bl_parent_id = "KINELINT_PT_validate"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        layout, state = self.layout, context.window_manager.kinelint
        layout.prop(context.scene, "kinelint_profile")
        layout.prop(context.scene, "kinelint_constraints")
        column = layout.column(align=True)
        draw_preferences(column)
        column.prop(state, "highlight")
        column.prop(state, "evidence")


class KINELINT_PT_robot(Panel):
    bl_label = "Export"
    bl_order = 7

    def draw(self, context: Any) -> None:
        layout = self.layout
        if root := active_root(context):
            layout.prop(root, "kinelint_name")
        if not _has_mujoco():
            text = "MuJoCo is not available for this platform, so MJCF can be exported but not imported or simulated."
            paragraph(layout, text, text_width(context), "INFO")
        column = layout.column(align=True)
        for index, (suffix, name) in enumerate({**EXPORTS, "package": "ROS 2 Package"}.items()):
            if index % 2 == 0:
                row = column.row(align=True)
            row.operator(f"kinelint.export_{suffix}", text=name.removeprefix("Webots ").removesuffix(" Package"))
        draw_notes(layout, context, "export")
        if phobos_is_enabled():
            layout.prop(context.window_manager.kinelint, "let_phobos_through")


class RobotSubpanel(Panel):
    bl_parent_id = "KINELINT_PT_robot"
    bl_options = {"DEFAULT_CLOSED"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(active_root(context))


class KINELINT_PT_header(RobotSubpanel):
    bl_label = "PROTO Header"

    def draw(self, context: Any) -> None:
        self.layout.use_property_split, self.layout.use_property_decorate = True, False
        root = active_root(context)
        for key in HEADER:
            self.layout.prop(root, f"kinelint_{key}")


class KINELINT_PT_hebi(RobotSubpanel):
    bl_label = "HEBI Config"

    def draw(self, context: Any) -> None:
        self.layout.prop(active_root(context), "kinelint_hebi", text="", placeholder="Config file, if any")


classes = (KINELINT_PT_validate, KINELINT_PT_settings, KINELINT_PT_robot, KINELINT_PT_header, KINELINT_PT_hebi)
