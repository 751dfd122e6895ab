"""Keeps the figures for the toggles under Show up to date."""

from typing import TYPE_CHECKING, Any

import bpy
import numpy as np

from ..core.errors import KinelintError
from ..model.dictionary import entries
from ..scene.placing import pose_offset, shown_world
from ..scene.session import session
from ..scene.transforms import split

if TYPE_CHECKING:
    from ..scene.aids import Aids, Drawn

TOGGLES = {
    "centres": ("Centres of Mass", "Mark the centre of mass of each link, and of the whole robot"),
    "inertias": ("Inertia Boxes", "Draw the solid box that has each link's mass and inertia"),
    "axes": ("Joint Axes", "Draw each joint's axis and range"),
    "support": ("Support Polygon", "Outline the lowest points of the robot, and show where its weight falls"),
    "views": ("Fields of View", "Draw what the cameras and lidars see"),
}
_DELAY = 0.3  # seconds after an edit
_measured: "list[Aids]" = []
_drawn: "list[Drawn]" = []


def _wanted() -> list[str]:
    state = bpy.context.window_manager.kinelint
    return [name for name in TOGGLES if getattr(state, f"draw_{name}")]


def figures() -> "list[Drawn]":
    """In the world, in metres."""
    return _drawn


def refresh() -> None:
    """Reads the scene, which a draw handler must not do."""
    from ..scene.aids import Aids

    _measured.clear()
    if _wanted():
        try:
            _measured.extend(Aids(model) for model in session.read(trust_updates=True) if not model.stopped_by)
        except KinelintError:  # a timer cannot report, and validating does
            _measured.clear()
    _place()
    for area in (area for window in bpy.context.window_manager.windows for area in window.screen.areas):
        area.tag_redraw()


def _place() -> None:
    _drawn.clear()
    for aids in _measured:
        joints, links = dict[str, Any](), dict[str, Any]()
        for key, seen in entries(aids.model.observed, "links"):
            if seen["editable"] and (obj := bpy.data.objects.get(seen["object"])):
                world, in_metres = shown_world(obj), np.diag([aids.model.observed["unit"]] * 3 + [1])
                joints[key], links[key] = (
                    split(in_metres @ m, obj.scale)[0] for m in (world, world @ pose_offset(obj))
                )
        _drawn.extend(aids.figures(_wanted(), joints, links))


def refresh_soon(*_: Any) -> None:
    if (_measured or _wanted()) and not bpy.app.timers.is_registered(refresh):
        bpy.app.timers.register(refresh, first_interval=_DELAY)


def register() -> None:
    session.listeners.append(refresh_soon)
    session.edit_listeners.append(refresh_soon)


def unregister() -> None:
    session.listeners.remove(refresh_soon)
    session.edit_listeners.remove(refresh_soon)
    if bpy.app.timers.is_registered(refresh):
        bpy.app.timers.unregister(refresh)
    _measured.clear()
    _drawn.clear()
