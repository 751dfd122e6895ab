"""What the sidebar lists, and how. It lives on the window manager, so it is no part of the user's file."""

from typing import Any

import bpy
from bpy.props import BoolProperty, CollectionProperty, EnumProperty, IntProperty, PointerProperty, StringProperty

from ..operators.navigate import reveal
from ..scene.properties import link_of, uid
from ..scene.session import Item, session
from .preferences import preference


class Row(bpy.types.PropertyGroup):
    """A finding, or the heading of a group. A heading's `name` is the group's."""

    item: IntProperty(default=-1)
    size: IntProperty()
    level: StringProperty()


_folded: set[str] = set()


def item_of(row: Any) -> Item | None:
    return session.items[row.item] if 0 <= row.item < len(session.items) else None


def items_of(obj: Any) -> list[Item]:
    """The findings on this object and on its link."""
    if not obj:
        return []
    own, link = uid(obj), link_of(obj)
    keys = {
        (id(result), key)
        for result in session.results
        for key, seen in getattr(result.model, "observed", {}).get("links", {}).items()
        if link and session.uids.get(seen["object"]) == uid(link)
    }
    return [
        item for item in session.items if own in item.objects or any((id(item.result), k) in keys for k in item.links)
    ]


def _group_of(item: Item, grouping: str) -> str:
    if grouping == "RULE":
        return item.finding.rule
    name = item.link or "The whole robot"
    return f"{item.result.report.name}: {name}" if len(session.results) > 1 else name


def fill_rows(state: Any) -> None:
    words = state.search.lower().split()
    groups: dict[str, list[tuple[int, Item]]] = {}
    for index, item in enumerate(session.items):
        text = f"{item.finding.rule} {item.subject} {item.case.message}".lower()
        if getattr(state, f"show_{item.level}") and all(word in text for word in words):
            groups.setdefault("" if state.grouping == "NONE" else _group_of(item, state.grouping), []).append(
                (index, item)
            )
    state.rows.clear()
    for name, members in groups.items():
        if name:
            heading = state.rows.add()
            heading.name, heading.size, heading.level = name, len(members), members[0][1].level
        for index, item in () if name in _folded else members:
            row = state.rows.add()
            row.name, row.item, row.level = item.subject, index, item.level


def is_folded(row: Any) -> bool:
    return row.name in _folded


def _current_row(state: Any) -> int:
    return next(
        (index for index, row in enumerate(state.rows) if session.current and item_of(row) is session.current), -1
    )


def _click_row(state: Any, index: int) -> None:
    if not 0 <= index < len(state.rows):
        return
    if item := item_of(state.rows[index]):
        session.current = item
        reveal(bpy.context, item, preference("frame"))
    else:
        _folded.symmetric_difference_update({state.rows[index].name})
        fill_rows(state)
    redraw()


def redraw(state: Any = None, context: Any = None) -> None:
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()


def _shown(name: str, default: bool = True) -> Any:
    return BoolProperty(name=name, description="List and highlight these findings", default=default, update=_refresh)


def _refresh(state: Any = None, context: Any = None) -> None:
    fill_rows(bpy.context.window_manager.kinelint)
    redraw()


class State(bpy.types.PropertyGroup):
    rows: CollectionProperty(type=Row)
    index: IntProperty(name="Finding", get=_current_row, set=_click_row)
    grouping: EnumProperty(
        name="Group",
        items=[
            ("NONE", "By Severity", "One list, errors first", "SORTSIZE", 0),
            ("RULE", "By Rule", "", "PRESET", 1),
            ("LINK", "By Link", "", "BONE_DATA", 2),
        ],
        update=_refresh,
    )
    search: StringProperty(
        name="Search", description="In rules, names and messages", options={"TEXTEDIT_UPDATE"}, update=_refresh
    )
    show_error: _shown("Errors")
    show_warning: _shown("Warnings")
    show_undecided: _shown("Undecided")
    show_waived: _shown("Waived", False)
    highlight: BoolProperty(
        name="Highlight Findings", description="Tint and badge what fails", default=True, update=redraw
    )
    evidence: BoolProperty(name="Draw Evidence", description="Of the selected finding", default=True, update=redraw)
    let_phobos_through: BoolProperty(
        name="Let Phobos Export Despite Errors",
        description="Let Phobos export a robot that has errors, or that it would write wrongly",
    )


classes = (Row, State)


def register() -> None:
    setattr(bpy.types.WindowManager, "kinelint", PointerProperty(type=State, options={"SKIP_SAVE"}))  # noqa: B010
    session.listeners.append(_refresh)


def unregister() -> None:
    session.listeners.remove(_refresh)
    bpy.context.window_manager.property_unset("kinelint")
    delattr(bpy.types.WindowManager, "kinelint")
    _folded.clear()
