"""What all operators share: errors become messages, and long text wraps."""

import textwrap
from typing import Any

import bpy
from bpy_extras import io_utils

from ..core.errors import KinelintError
from ..core.wording import count
from ..scene.placing import object_mode
from ..scene.properties import link_of
from ..scene.session import Result, count_levels, session

FileToRead: Any = io_utils.ImportHelper
FileToWrite: Any = io_utils.ExportHelper


class Operator(bpy.types.Operator):
    """Subclasses implement `run`."""

    layout: Any
    panel = "validate"  # the panel that shows its notes
    told: tuple[list[str], str] = [], panel

    def run(self, context: Any) -> None:
        raise NotImplementedError

    def execute(self, context: Any) -> Any:
        try:
            self.run(context)
        except KinelintError as error:
            self.report({"ERROR"}, sentence(str(error)))
            return {"CANCELLED"}
        finally:
            session.changed()
        return {"FINISHED"}

    @property
    def is_interactive(self) -> bool:
        """False if a script called it. A script may select what it has just made, so that must not be hidden."""
        return self.options.is_invoke or self.options.is_repeat

    def tell(self, notes: list[str]) -> None:
        session.notes, Operator.told = notes, (notes, self.panel)
        for note in notes:
            self.report({"WARNING"}, note)


class Editing(Operator):
    """Changes the scene, in one undo step. It refuses before it changes anything."""

    bl_options = {"REGISTER", "UNDO"}
    panel = "markup"

    def execute(self, context: Any) -> Any:
        object_mode()
        context.view_layer.update()
        outcome = super().execute(context)
        context.view_layer.update()
        return outcome


def notes_panel() -> str:
    notes, panel = Operator.told
    return panel if notes is session.notes else Operator.panel


def file_named(filepath: str) -> str:
    """An operator's `filepath`, in which `//` is the folder of the .blend."""
    if not bpy.path.basename(filepath):
        raise KinelintError(f"`{filepath}` is a folder. Give a file's name" if filepath else "give a file's name")
    return bpy.path.abspath(filepath)


def selected(context: Any) -> list[Any]:
    """The active object first."""
    objects = context.view_layer.objects
    return sorted(objects.selected, key=lambda obj: obj != objects.active)


def selected_links(context: Any) -> list[Any]:
    """The selected links, and those that hold a selected object."""
    if not (links := list(dict.fromkeys(filter(None, map(link_of, selected(context)))))):
        raise KinelintError("select a link, or one of its shapes, first")
    return links


def select_only(context: Any, objects: list[Any]) -> None:
    """The first becomes active. What is hidden stays hidden."""
    layer = context.view_layer
    layer.update()
    for obj in list(layer.objects.selected):
        obj.select_set(False)
    present = [obj for obj in objects if layer.objects.get(obj.name) == obj]
    for obj in present:
        obj.select_set(True)
    if present:
        layer.objects.active = present[0]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def tally(results: list[Result]) -> str:
    levels = count_levels(results)
    parts = [count(levels[level], level) for level in ("error", "warning") if levels[level]]
    parts += [f"{levels['undecided']} undecided"] * bool(levels["undecided"])
    return ", ".join((parts or ["No findings"]) + [count(levels["note"], "note")] * bool(levels["note"]))


def paragraph(layout: Any, text: str, width: float, icon: str = "NONE") -> None:
    """Blender's labels do not wrap. `width` is in pixels at a UI scale of 1."""
    column = layout.column(align=True)
    column.scale_y = 0.8
    room = width - (22 if icon != "NONE" else 0)
    for index, line in enumerate(textwrap.wrap(text.replace("`", ""), max(int(room / 5.8), 12))):
        column.label(text=line, icon=icon if not index or icon == "NONE" else "BLANK1", translate=False)
