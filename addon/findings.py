"""The list of findings, and the card of the selected one."""

from pathlib import Path
from typing import Any

import bpy
from bpy.props import IntProperty

from ..core.wording import count, listing
from ..operators.base import Operator, paragraph, sentence
from ..operators.fix import fixable
from ..operators.navigate import sheet_text_of
from ..scene.session import Item, objects_by_uid, session
from .state import is_open, item_of, listed_items, select_item

ICONS = {"error": "CANCEL", "warning": "ERROR", "undecided": "QUESTION", "note": "INFO", "waived": "CHECKMARK"}


def text_width(context: Any, boxed: bool = False) -> float:
    return context.region.width / context.preferences.system.ui_scale - (62 if boxed else 50)


def _place_label(item: Item) -> str:
    path = item.case.places[0].path
    is_shape = len(item.case.places) == 1 and path[2:3] in (("visual",), ("collision",))
    label = f"{item.subject} ({path[2]})" if is_shape else item.subject
    return f"{item.result.report.name}: {label}" if len(session.results) > 1 else label


class KINELINT_UL_findings(bpy.types.UIList):
    def draw_item(self, context: Any, layout: Any, state: Any, row: Any, icon: Any, owner: Any, name: Any) -> None:  # type: ignore[override]
        line, item = layout.row(align=True), item_of(row)
        if row.size:
            line.label(text=row.name, icon=ICONS[row.level], translate=False)
            end = line.row(align=True)
            end.alignment = "RIGHT"
            arrow = "" if item else " ▾" if is_open(state, row.key) else " ▸"
            end.label(text=f"{row.size}{arrow}", translate=False)
        elif item and state.grouping == "RULE":
            line.label(text=_place_label(item), icon="BLANK1", translate=False)
        elif item and state.grouping == "LINK":
            line.label(icon="BLANK1")
            line.label(text=item.finding.title.replace("`", ""), icon=ICONS[item.level], translate=False)
        elif item:
            line = line.split(factor=0.45)
            line.label(text=_place_label(item), icon=ICONS[item.level], translate=False)
            line.label(text=item.finding.title.replace("`", ""), translate=False)

    def draw_filter(self, context: Any, layout: Any) -> None:
        """The filters are above the list, where they are always in view."""


class KINELINT_OT_step(Operator):
    """Go to the next or the previous finding in the list"""

    bl_idname = "kinelint.step"
    bl_label = "Next Finding"

    by: IntProperty(name="By", description="1 for the next, -1 for the previous", default=1)

    def run(self, context: Any) -> None:
        state = context.window_manager.kinelint
        if items := listed_items(state):
            if session.current in items:
                at = items.index(session.current) + self.by
            else:
                at = next((index for index, item in enumerate(items) if session.is_selected(item)), 0) - (self.by < 0)
            select_item(state, items[at % len(items)])


class KINELINT_OT_overview(Operator):
    """Close this finding, and highlight all findings again"""

    bl_idname = "kinelint.overview"
    bl_label = "Overview"

    def run(self, context: Any) -> None:
        session.current, session.current_row = None, ""


def draw_list(layout: Any, state: Any) -> None:
    row = layout.row()
    row.prop(state, "search", text="", icon="VIEWZOOM")
    row.row(align=True).prop(state, "grouping", expand=True, icon_only=True)
    arrows = row.row(align=True)
    arrows.operator("kinelint.step", text="", icon="TRIA_UP").by = -1
    arrows.operator("kinelint.step", text="", icon="TRIA_DOWN").by = 1
    rows = min(max(len(state.rows), 3), 10)
    layout.template_list("KINELINT_UL_findings", "", state, "rows", state, "index", rows=rows, maxrows=rows)


def _card(layout: Any, context: Any, item: Item) -> Any:
    box, rule = layout.box(), item.finding.rule
    heading = box.row()
    heading.label(text=rule, icon=ICONS[item.level], translate=False)
    heading.operator("kinelint.explain", text="", icon="HELP", emboss=False).rule = rule
    heading.operator("kinelint.overview", text="", icon="X", emboss=False)
    if not item.case.follows:
        paragraph(box, f"{item.level.title()}: {item.finding.title}", text_width(context, boxed=True))
    return box


def draw_cause_card(layout: Any, context: Any, items: list[Item]) -> None:
    """Shows all places of one cause, with buttons that act on all of them."""
    from ..validation.catalogue import all_rules

    first, width = items[0], text_width(context, boxed=True)
    box = _card(layout, context, first)
    why = all_rules()[first.finding.rule].explain(first.case.cause).why
    paragraph(box, sentence(first.case.message) if first.case.follows else why, width)
    names = listing(map(_place_label, items), 3)
    paragraph(box, f"{count(len(items), 'place')}: {names}", width)
    if not (session.file or first.result.model.stopped_by):
        _draw_cause_buttons(box, items)


def _draw_cause_buttons(box: Any, items: list[Item]) -> None:
    buttons, row = box.row(align=True), items[0].row
    if fixes := sum(item.row == row for item in fixable(unsafe=True)):
        buttons.operator("kinelint.fix", text=f"Fix {fixes}", icon="MODIFIER").row = row
    if items[0].level == "waived":
        buttons.operator("kinelint.unwaive", text=f"Remove {count(len(items), 'Waiver')}").row = row
    elif items[0].finding.rule != "waiver.unused":
        buttons.operator("kinelint.waive", text=f"Waive {len(items)}").row = row


def draw_card(layout: Any, context: Any, item: Item) -> None:
    box, case, place = _card(layout, context, item), item.case, item.case.places[0]
    width = text_width(context, boxed=True)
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
    if case.other_fix and item.level != "waived":
        other = box.operator("kinelint.fix", text="Fix the Other Side Instead", icon="MOD_MIRROR")
        other.key, other.other_side = item.key, True
    if item.finding.rule == "waiver.unused":
        remove = row.operator("kinelint.unwaive")
        remove.rule, remove.place, remove.model = case.evidence["rule"], item.subject, item.result.report.name
    else:
        row.operator("kinelint.unwaive" if item.level == "waived" else "kinelint.waive").key = item.key


classes = (KINELINT_UL_findings, KINELINT_OT_step, KINELINT_OT_overview)
