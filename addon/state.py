"""What the sidebar lists, and how. It lives on the window manager, so it is no part of the user's file."""

from typing import Any

import bpy
from bpy.props import BoolProperty, CollectionProperty, EnumProperty, IntProperty, PointerProperty, StringProperty

from ..operators.navigate import reveal
from ..scene.properties import link_of, uid
from ..scene.session import Item, session
from .aids import TOGGLES, refresh
from .preferences import preference


class Row(bpy.types.PropertyGroup):
    """One place of a finding, or the heading of a group: a cause or a link. A heading's `name` is its title."""

    key: StringProperty()  # of the group, or of the item
    item: IntProperty(default=-1)
    size: IntProperty()  # 0 unless it is a heading
    level: StringProperty()


_folded: set[str] = set()  # links, which start open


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


def _group_of(item: Item, grouping: str) -> tuple[str, str]:
    """The key and the title of the item's group."""
    if grouping == "RULE":
        return item.row, item.finding.title.replace("`", "")
    if grouping == "NONE":
        return "", ""
    name = item.link or "The whole robot"
    name = f"{item.result.report.name}: {name}" if len(session.results) > 1 else name
    return name, name


Groups = dict[tuple[str, str], list[tuple[int, Item]]]  # by key and title: the items, each with its index


def _listed_groups(state: Any) -> Groups:
    words = state.search.lower().split()
    groups: Groups = {}
    for index, item in enumerate(session.items):
        text = f"{item.finding.rule} {item.finding.title} {item.subject} {item.case.message}".lower()
        if getattr(state, f"show_{item.level}") and all(word in text for word in words):
            groups.setdefault(_group_of(item, state.grouping), []).append((index, item))
    return groups


def is_open(state: Any, key: str) -> bool:
    return key == session.open_row if state.grouping == "RULE" else key not in _folded


def fill_rows(state: Any) -> None:
    groups = _listed_groups(state)
    state.rows.clear()
    for (key, title), members in groups.items():
        is_single = state.grouping == "RULE" and len(members) == 1  # its heading stands for its only place
        if key:
            row = state.rows.add()
            row.key, row.name, row.size, row.level = key, title, len(members), members[0][1].level
            row.item = members[0][0] if is_single else -1
        for index, item in members if is_open(state, key) and not is_single else ():
            row = state.rows.add()
            row.key, row.name, row.item, row.level = item.key, item.subject, index, item.level
    session.next_up = _following(groups)


def _following(groups: Groups) -> list[str]:
    """What to select once the selection is fixed or waived: the rest of its group, then the other groups."""
    order = [each for (key, _), members in groups.items() for each in (key, *(item.key for _, item in members))]
    selected = session.current.key if session.current else session.current_row
    at = order.index(selected) + 1 if selected and selected in order else 0
    return order[at:] + order[:at]


def _move_on(state: Any) -> None:
    wanted, session.move_to = session.move_to, []
    groups = _listed_groups(state)
    remaining = {item.key: item for members in groups.values() for _, item in members if item.level != "waived"}
    causes = {key: members for (key, _), members in groups.items() if state.grouping == "RULE"}
    for key in wanted:
        members = [item for _, item in causes.get(key, ()) if item.key in remaining]
        if len(members) > 1:
            session.current, session.current_row = None, key
            return
        if item := members[0] if members else remaining.get(key):
            select_item(state, item)
            return


def select_item(state: Any, item: Item) -> None:
    session.current, session.current_row = item, ""
    if state.grouping == "RULE":
        session.open_row = item.row
    else:
        _folded.discard(_group_of(item, state.grouping)[0])
    fill_rows(state)
    reveal(bpy.context, item, preference("frame"))
    redraw()


def listed_items(state: Any) -> list[Item]:
    """In the list's order, including those in closed groups."""
    return [item for members in _listed_groups(state).values() for _, item in members]


def _current_row(state: Any) -> int:
    if session.current:
        own = (index for index, row in enumerate(state.rows) if item_of(row) is session.current)
        if (index := next(own, -1)) >= 0:
            return index
    key = _group_of(session.current, state.grouping)[0] if session.current else session.current_row
    return next((index for index, row in enumerate(state.rows) if key and row.key == key), -1)


def _click_row(state: Any, index: int) -> None:
    if not 0 <= index < len(state.rows):
        return
    if item := item_of(state.rows[index]):
        select_item(state, item)
        return
    key = state.rows[index].key
    if state.grouping == "RULE":
        session.open_row = "" if key == session.open_row else key
        session.current, session.current_row = None, key
    else:
        _folded.symmetric_difference_update({key})
    fill_rows(state)
    redraw()


def redraw(state: Any = None, context: Any = None) -> None:
    for window in bpy.context.window_manager.windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()


def _shown(name: str, default: bool = True) -> Any:
    description = "List and highlight these findings. The number counts findings, and each can have several places"
    return BoolProperty(name=name, description=description, default=default, update=_refresh)


def _refresh(state: Any = None, context: Any = None) -> None:
    state = bpy.context.window_manager.kinelint
    if session.move_to:
        _move_on(state)
    fill_rows(state)
    redraw()


def _aid(key: str) -> Any:
    return BoolProperty(name=TOGGLES[key][0], description=TOGGLES[key][1], update=lambda state, context: refresh())


class State(bpy.types.PropertyGroup):
    rows: CollectionProperty(type=Row)
    index: IntProperty(name="Finding", get=_current_row, set=_click_row)
    grouping: EnumProperty(
        name="Group",
        items=[
            ("RULE", "By Cause", "One row for each cause, which opens to show its places", "PRESET", 1),
            ("LINK", "By Link", "One group for each link", "BONE_DATA", 2),
            ("NONE", "By Severity", "One row for each place, with errors first", "SORTSIZE", 0),
        ],
        default="RULE",
        update=_refresh,
    )
    search: StringProperty(
        name="Search",
        description="Search in titles, rules, names and messages",
        options={"TEXTEDIT_UPDATE"},
        update=_refresh,
    )
    show_error: _shown("Errors")
    show_warning: _shown("Warnings")
    show_undecided: _shown("Undecided")
    show_note: _shown("Notes", False)
    show_waived: _shown("Waived", False)
    highlight: BoolProperty(
        name="Highlight Findings",
        description="Tint the objects that have findings, and mark them with a badge",
        default=True,
        update=redraw,
    )
    evidence: BoolProperty(
        name="Draw Evidence",
        description="Draw the measurements behind the selected finding in the viewport",
        default=True,
        update=redraw,
    )
    draw_centres: _aid("centres")
    draw_inertias: _aid("inertias")
    draw_axes: _aid("axes")
    draw_support: _aid("support")
    draw_views: _aid("views")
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
