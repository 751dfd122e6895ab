"""Follows the user's edits: marks results as stale, and validates live and on save."""

from collections.abc import Generator
from typing import Any

import bpy
from bpy.app.handlers import persistent

from ..core.errors import KinelintError
from ..operators.base import sentence
from ..operators.validate import advance
from ..scene.properties import role_of, uid
from ..scene.session import session
from ..scene.transforms import unit_of
from .phobos_gate import look_for_phobos
from .preferences import preference

_PAUSE = 0.25  # seconds without an edit before a live run starts
_WATCH = 1.0  # seconds between two looks at what Blender does not announce
_running: list[Generator[float, None, None]] = []


@persistent
def _after_update(scene: Any, graph: Any) -> None:
    look_for_phobos()
    if session.busy or not session.reader:
        return
    touched = set()
    for update in graph.updates:
        block = update.id.original
        moved = update.is_updated_transform or update.is_updated_geometry
        if isinstance(block, bpy.types.Material):
            touched.add(uid(block))
        elif isinstance(block, bpy.types.Object):
            record = session.reader.record(uid(block))
            if moved or not record or record.name != block.name:
                touched.add(uid(block))
    if touched or len(bpy.data.objects) != session.object_count:
        session.edited(touched)


def _differs_unannounced() -> bool:
    """Typing in a text block and changing the unit scale update no object."""
    for result in () if session.file else session.results:
        seen = getattr(result.model, "observed", {})
        sheet, scene = seen.get("build_sheet"), bpy.data.scenes.get(seen.get("scene", ""))
        if sheet and (
            sheet["name"] not in bpy.data.texts or bpy.data.texts[sheet["name"]].as_string() != sheet["text"]
        ):
            return True
        if scene and unit_of(scene) != seen["unit"]:
            return True
    return False


def watch() -> float:
    look_for_phobos()
    if not session.stale and _differs_unannounced():
        session.edited(set())
    return _WATCH


def _on_edit() -> None:
    _stop()
    if preference("live") and session.results and not session.file:
        bpy.app.timers.register(live_step, first_interval=_PAUSE)


def _stop() -> None:
    if bpy.app.timers.is_registered(live_step):
        bpy.app.timers.unregister(live_step)
    if _running:
        _running.pop().close()
        session.progress = None


def live_step() -> float | None:
    """One slice of a live run. Returns the seconds until the next, as Blender's timers do."""
    if not _running:
        if not session.stale or session.progress is not None:
            return None
        if any(window.modal_operators for window in bpy.context.window_manager.windows):  # such as a drag
            return _PAUSE
        _running.append(session.run(trust_updates=True))
    running = _running.pop()
    try:
        if not advance(running):
            _running.append(running)
    except KinelintError as error:
        session.notes = [sentence(str(error))]
        session.changed()
    return 0.0 if _running else None


@persistent
def _after_undo(*_: Any) -> None:
    session.edited(None)


@persistent
def _after_frame(*_: Any) -> None:
    session.touched = None  # animation moves objects without an update


@persistent
def _after_load(*_: Any) -> None:
    from ..scene.phobos_markup import update_markup

    look_for_phobos()
    update_markup()
    _stop()
    session.reset()
    session.changed()


@persistent
def _after_save(*_: Any) -> None:
    if preference("on_save") and any(role_of(obj) == "link" for obj in bpy.data.objects):
        try:
            session.validate()
        except KinelintError as error:
            session.notes = [sentence(str(error))]
            session.changed()


_HANDLERS = {
    "depsgraph_update_post": _after_update,
    "undo_post": _after_undo,
    "redo_post": _after_undo,
    "frame_change_post": _after_frame,
    "load_post": _after_load,
    "save_post": _after_save,
}


def register() -> None:
    for event, handler in _HANDLERS.items():
        getattr(bpy.app.handlers, event).append(handler)
    session.edit_listeners.append(_on_edit)
    bpy.app.timers.register(watch, first_interval=_WATCH, persistent=True)


def unregister() -> None:
    _stop()
    if bpy.app.timers.is_registered(watch):
        bpy.app.timers.unregister(watch)
    session.edit_listeners.remove(_on_edit)
    for event, handler in _HANDLERS.items():
        if handler in (handlers := getattr(bpy.app.handlers, event)):
            handlers.remove(handler)
