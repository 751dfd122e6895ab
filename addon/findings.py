"""The list of findings, and the card of the selected one."""

from pathlib import Path
from typing import Any

import bpy
from bpy.props import IntProperty

from ..operators.base import Operator, paragraph, sentence
from ..operators.fix import fixable
from ..operators.navigate import sheet_text_of
from ..scene.session import Item, objects_by_uid, session
from .state import is_folded, item_of

ICONS = {"error": "CANCEL", "warning": "ERROR", "undecided": "QUESTION", "waived": "CHECKMARK"}


def text_width(context: Any, boxed: bool = False) -> float:
    return context.region.width / context.preferences.system.ui_scale - (62 if boxed else 50)


class KINELINT_UL_findings(bpy.types.UIList):
    def draw_item(self, context: Any, layout: Any, state: Any, row: Any, icon: Any, owner: Any, name: Any) -> None:  # type: ignore[override]
        line = layout.row(align=True)
        if not (item := item_of(row)):
            arrow = "RIGHTARROW" if is_folded(row) else "DOWNARROW_HLT"
            line.label(text=f"{row.name}  ({row.size})", icon=arrow, translate=False)
            line.label(icon=ICONS[row.level])
            return
        if state.grouping != "NONE":
            line.label(icon="BLANK1")
        line.label(icon=ICONS[item.level])
        if state.grouping == "NONE":
            line = line.split(factor=0.42)
        if state.grouping != "LINK":
            path = item.case.places[0].path
            is_shape = len(item.case.places) == 1 and path[2:3] in (("visual",), ("collision",))
            line.label(text=f"{item.subject} ({path[2]})" if is_shape else item.subject, translate=False)
        if state.grouping != "RULE":
            line.label(text=item.finding.rule, translate=False)

    def draw_filter(self, context: Any, layout: Any) -> None:
        """The filters are above the list, where they are always in view."""


class KINELINT_OT_step(Operator):
    """Go to the next or the previous finding in the list"""

    bl_idname = "kinelint.step"
    bl_label = "Next Finding"

    by: IntProperty(name="By", description="1 for the next, -1 for the previous", default=1)

    def run(self, context: Any) -> None:
        state = context.window_manager.kinelint
        if rows := [index for index, row in enumerate(state.rows) if item_of(row)]:
            here = rows.index(state.index) if state.index in rows else -1 if self.by > 0 else 0
            state.index = rows[(here + self.by) % len(rows)]


class KINELINT_OT_overview(Operator):
    """Close this finding, and highlight all again"""

    bl_idname = "kinelint.overview"
    bl_label = "Overview"

    def run(self, context: Any) -> None:
        session.current = None


def draw_list(layout: Any, state: Any) -> None:
    row = layout.row()
    row.prop(state, "search", text="", icon="VIEWZOOM")
    row.row(align=True).prop(state, "grouping", expand=True, icon_only=True)
    arrows = row.row(align=True)
    arrows.operator("kinelint.step", text="", icon="TRIA_UP").by = -1
    arrows.operator("kinelint.step", text="", icon="TRIA_DOWN").by = 1
    rows = min(max(len(state.rows), 3), 8)
    layout.template_list("KINELINT_UL_findings", "", state, "rows", state, "index", rows=rows, maxrows=rows)


def draw_card(layout: Any, context: Any, item: Item) -> None:
    box, case, place, rule = layout.box(), item.case, item.case.places[0], item.finding.rule
    width = text_width(context, boxed=True)
    title = box.row()
    title.label(text=f"{item.level.title()}: {rule}", icon=ICONS[item.level], translate=False)
    title.operator("kinelint.explain", text="", icon="HELP", emboss=False).rule = rule
    title.operator("kinelint.overview", text="", icon="X", emboss=False)
    paragraph(box, sentence(f"{' '.join(dict.fromkeys((place.kind, place.name)))}: {case.message}"), width)
    if place.object:
        obj = objects_by_uid().get(session.uids.get(place.object, 0))
        box.label(text=obj.name if obj else f"{place.object} (deleted)", icon="OBJECT_DATA", translate=False)
    if place.line:
        row = box.row()
        row.label(text=f"{Path(place.file or '').name}, line {place.line}", icon="TEXT", translate=False)
        if sheet_text_of(item):
            row.operator("kinelint.edit_sheet", text="", icon="GREASEPENCIL")
    if reason := case.evidence.get("waiver"):
        paragraph(box, f"Waived: {reason}", width)
    if session.file or item.result.model.stopped_by:
        return
    row = box.row(align=True)
    if case.fix and item.level != "waived":
        row.operator("kinelint.fix", text="Fix" if case.fix.safe else "Fix (Unsafe)", icon="MODIFIER").key = item.key
        if (alike := len(fixable(rule, unsafe=True))) > 1:
            row.operator("kinelint.fix", text=f"Fix These {alike}").rule = rule
    unused = rule == "waiver.unused"
    waive = row.operator("kinelint.unwaive" if unused or item.level == "waived" else "kinelint.waive")
    waive.rule, waive.place = case.evidence["rule"] if unused else rule, item.subject
    waive.model = item.result.report.name


classes = (KINELINT_UL_findings, KINELINT_OT_step, KINELINT_OT_overview)
