"""Plays the selected finding's motion over the viewport. It moves no object, and sets no keyframe."""

from time import monotonic
from typing import Any, cast

import bpy
import gpu as _gpu
import numpy as np
from gpu_extras.batch import batch_for_shader
from mathutils import Matrix

from ..geometry.marks import ghost
from ..model.document import Model
from ..operators.navigate import evidence_of
from ..scene.figures import figure_of
from ..scene.playback import Motion, frame_at, playing_item
from ..scene.session import Item, objects_by_uid

gpu: Any = _gpu  # its stubs lack the return types

SHORTEST_CLIP, PAUSE, FRAME = 2.0, 0.6, 1 / 30  # seconds. A shorter motion plays in slow motion.
_NAMED, _OTHER, _CONTACT = (1.0, 0.3, 0.75), (0.45, 0.85, 1.0), (1.0, 0.9, 0.1, 1.0)
_LIGHT = np.array([0.36, -0.48, 0.8])
_DIAMOND = np.array([np.diag(signs) for signs in np.indices((2, 2, 2)).reshape(3, 8).T * 2 - 1]).reshape(-1, 3)

_handles: list[Any] = []


class Player:
    item: Item | None = None
    started = 0.0
    batches: dict[str, Any] = {}


def time_shown(motion: Motion) -> float:
    controls, length = cast("Any", bpy.context.window_manager).kinelint_playback, motion["times"][-1]
    if not controls.play:
        return controls.position * length
    clip = max(length, SHORTEST_CLIP)
    return min((monotonic() - Player.started) % (clip + PAUSE) / clip, 1.0) * length


def _link_batch(item: Item, key: str, shader: Any) -> Any:
    """The link's collision shapes, which are what MuJoCo sees, shaded by the direction of each face."""
    figure = figure_of(ghost({key: np.eye(4)}), cast("Model", item.result.model))
    if figure is None:
        return None
    corners = figure.triangles.reshape(-1, 3, 3)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    shade = 0.45 + 0.55 * np.abs(normals @ _LIGHT) / (np.linalg.norm(normals, axis=1) + 1e-30)
    colours = np.column_stack([np.outer(shade, _NAMED if key in item.links else _OTHER), np.full(len(shade), 0.3)])
    content: Any = {"pos": np.ascontiguousarray(figure.triangles, "f"), "color": colours.repeat(3, axis=0).astype("f")}
    return batch_for_shader(shader, "TRIS", content)


def _draw() -> None:
    context: Any = bpy.context
    if not (item := playing_item()) or not context.space_data.overlay.show_overlays:
        return
    motion, shader = item.case.evidence["motion"], gpu.shader.from_builtin("SMOOTH_COLOR")
    if Player.item is not item:
        Player.item, Player.started = item, monotonic()
        Player.batches = {key: batch for key in motion["links"] if (batch := _link_batch(item, key, shader))}
    if context.window_manager.kinelint_playback.play and not bpy.app.timers.is_registered(_redraw):
        bpy.app.timers.register(_redraw, first_interval=FRAME)
    to_world = evidence_of(item, objects_by_uid())[0]
    matrices, contacts = frame_at(motion, time_shown(motion))
    gpu.state.blend_set("ALPHA")
    gpu.state.depth_test_set("NONE")
    with gpu.matrix.push_pop():
        gpu.matrix.multiply_matrix(Matrix(to_world.tolist()))
        for key, batch in Player.batches.items():
            with gpu.matrix.push_pop():
                gpu.matrix.multiply_matrix(matrices[key])
                batch.draw(shader)
        if len(contacts):
            size = 0.006 * context.region_data.view_distance / np.linalg.norm(to_world[:3, 0])
            points = (contacts[:, None] + size * _DIAMOND).reshape(-1, 3).astype("f")
            batch_for_shader(shader, "TRIS", {"pos": points, "color": [_CONTACT] * len(points)}).draw(shader)
    gpu.state.blend_set("NONE")


def _redraw() -> None:
    """Each drawing asks for the next, so the timer ends by itself when nothing is played."""
    for window in cast("Any", bpy.context.window_manager).windows:
        for area in window.screen.areas:
            if area.type == "VIEW_3D":
                area.tag_redraw()


def register() -> None:
    _handles.append(bpy.types.SpaceView3D.draw_handler_add(_draw, (), "WINDOW", "POST_VIEW"))


def unregister() -> None:
    while _handles:
        bpy.types.SpaceView3D.draw_handler_remove(_handles.pop(), "WINDOW")
    if bpy.app.timers.is_registered(_redraw):
        bpy.app.timers.unregister(_redraw)
    Player.item, Player.batches = None, {}
