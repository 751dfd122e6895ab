"""Draws over the viewport: a tint and a badge on what fails, and the selected finding's evidence.

Nothing here touches the user's data. Severity shows in a badge's shape as well as its colour.
"""

from math import cos, sin, tau
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import blf as _blf
import bpy
import gpu as _gpu
import numpy as np
from bpy_extras.view3d_utils import location_3d_to_region_2d
from mathutils import Matrix, Vector

from ..core.data_paths import section
from ..geometry.marks import Mark
from ..geometry.triangle_mesh import Mesh
from ..operators.navigate import evidence_of
from ..scene.figures import Figure
from ..scene.session import Item, objects_by_uid, session
from ..scene.transforms import unit_of
from . import aids

# Their stubs lack the constructors and the return types.
blf: Any = _blf
gpu: Any = _gpu

_LEVELS = {
    "error": (1.0, 0.16, 0.14),
    "warning": (1.0, 0.68, 0.1),
    "undecided": (0.55, 0.6, 1.0),
    "note": (0.4, 0.8, 0.75),
    "waived": (0.6, 0.6, 0.6),
}
# The number of corners, and the sign.
_BADGES = {"error": (8, "×"), "warning": (3, "!"), "undecided": (4, "?"), "note": (24, "i"), "waived": (24, "–")}
_ROLES = {"fault": (1.0, 0.3, 0.75), "expected": (0.25, 1.0, 0.5), "context": (0.45, 0.85, 1.0)}
_MOST_BADGES = 100

_handles: list[Any] = []
_batches: "WeakKeyDictionary[Mesh, Any]" = WeakKeyDictionary()


class Highlights(NamedTuple):
    tints: dict[int, str]  # the worst level, by the uid of a shape
    badges: dict[int, str]


def _shape_uids(item: Item, objects: dict[int, Any]) -> list[int]:
    """The shapes that the finding names, if they are in view; else the visuals of its links."""
    reader, seen = session.reader, section(getattr(item.result.model, "observed", {}), "links")
    named = [key for key in item.objects if reader and (record := reader.record(key)) and record.mesh]
    if named := [key for key in named if key in objects and objects[key].visible_get()]:
        return named
    for link in item.links:
        shapes = section(seen, link).get("shapes", ())
        shown = [shape for shape in shapes if shape["role"] == "visual"] or shapes
        named += [session.uids[shape["object"]] for shape in shown if shape["object"] in session.uids]
    return named


def highlights(state: Any, objects: dict[int, Any]) -> Highlights:
    """While a finding or a cause is selected, only its own objects are tinted."""
    found = Highlights({}, {})
    for item in session.items if state.highlight and not session.file else ():
        if getattr(state, f"show_{item.level}"):
            shapes = _shape_uids(item, objects)
            for key in shapes if session.is_selected(item) else ():
                found.tints.setdefault(key, item.level)
            for key in shapes[:1] or item.objects[:1]:
                found.badges.setdefault(key, item.level)
    return found


def _evidence(state: Any, objects: dict[int, Any]) -> tuple[Any, list[tuple[Mark, Figure]]]:
    matrix, figures = evidence_of(session.current if state.evidence and not session.file else None, objects)
    return Matrix(matrix.tolist()), figures


def _batch(kind: str, points: Any, faces: Any = None) -> Any:
    layout = gpu.types.GPUVertFormat()
    layout.attr_add(id="pos", comp_type="F32", len=3, fetch_mode="FLOAT")
    vertices = gpu.types.GPUVertBuf(layout, len(points))
    vertices.attr_fill("pos", np.ascontiguousarray(points, dtype=np.float32))
    if faces is None:
        return gpu.types.GPUBatch(type=kind, buf=vertices)
    corners = gpu.types.GPUIndexBuf(type=kind, seq=np.ascontiguousarray(faces, dtype=np.int32))
    return gpu.types.GPUBatch(type=kind, buf=vertices, elem=corners)


def _fill(batch: Any, colour: tuple[float, ...], alpha: float) -> None:
    shader = gpu.shader.from_builtin("UNIFORM_COLOR")
    shader.bind()
    shader.uniform_float("color", (*colour, alpha))
    batch.draw(shader)


def _stroke(batch: Any, colour: tuple[float, ...], width: float) -> None:
    shader = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR")
    shader.bind()
    shader.uniform_float("viewportSize", gpu.state.viewport_get()[2:])
    for shade, pixels in (((0, 0, 0, 0.6), width + 2), ((*colour, 1), width)):
        shader.uniform_float("lineWidth", pixels * bpy.context.preferences.system.ui_scale)
        shader.uniform_float("color", shade)
        batch.draw(shader)


def _is_on(context: Any) -> bool:
    return bool(((session.items and not session.file) or aids.figures()) and context.space_data.overlay.show_overlays)


def _draw_in_space() -> None:
    context: Any = bpy.context
    if not _is_on(context):
        return
    state, objects, view = context.window_manager.kinelint, objects_by_uid(), context.region_data
    gpu.state.blend_set("ALPHA")
    gpu.state.depth_test_set("LESS_EQUAL")
    matrix, figures = _evidence(state, objects)
    # Drawn slightly nearer to the camera, to avoid z-fighting between the tint and its surface.
    nearer = Matrix.Scale(0.997, 4) if view.is_perspective else Matrix.Translation((0, 0, view.view_distance * 0.003))
    for key, level in highlights(state, objects).tints.items():
        obj, record = objects.get(key), session.reader and session.reader.record(key)
        if (
            obj
            and record
            and (mesh := record.mesh)
            and len(mesh.faces)
            and obj.visible_get(viewport=context.space_data)
        ):
            if mesh not in _batches:
                _batches[mesh] = _batch("TRIS", mesh.vertices, mesh.faces)
            with gpu.matrix.push_pop():
                gpu.matrix.load_matrix(nearer @ view.view_matrix @ obj.matrix_world)
                _fill(_batches[mesh], _LEVELS[level], 0.15 if session.stale or figures else 0.4)
    gpu.state.depth_test_set("NONE")
    _draw_figures(Matrix.Scale(1 / unit_of(context.scene), 4), aids.figures())
    _draw_figures(matrix, figures)
    gpu.state.blend_set("NONE")


def _draw_figures(matrix: Any, figures: list[tuple[Mark, Figure]]) -> None:
    with gpu.matrix.push_pop():
        gpu.matrix.multiply_matrix(matrix)
        for mark, figure in figures:
            if len(figure.triangles):
                _fill(
                    _batch("TRIS", figure.triangles), _ROLES[mark["role"]], 0.06 if mark["role"] == "context" else 0.15
                )
            if len(figure.lines):
                _stroke(_batch("LINES", figure.lines), _ROLES[mark["role"]], 2.5 if mark["role"] == "fault" else 1.5)


def _disc(at: Vector, radius: float, corners: int, colour: tuple[float, ...]) -> None:
    """A regular polygon with a dark rim. A triangle and a diamond point up."""
    angles = [tau * (0.25 + (index + 0.5 * (corners > 4)) / corners) for index in range(corners)]
    faces = [(0, index, index + 1) for index in range(1, corners - 1)]
    gpu.state.blend_set("ALPHA")
    for size, shade in ((radius + 1.5 / cos(tau / 2 / corners), (0.05, 0.05, 0.05)), (radius, colour)):
        _fill(_batch("TRIS", [(at.x + size * cos(a), at.y + size * sin(a), 0) for a in angles], faces), shade, 1)


def _text(text: str, x: float, y: float, colour: tuple[float, ...]) -> None:
    blf.color(0, *colour, 1)
    blf.position(0, x, y, 0)
    blf.draw(0, text)


def _label(text: str, at: Vector, colour: tuple[float, ...], taken: list[tuple[float, ...]], scale: float) -> None:
    """On a dark plate beside the point, below any label that is in the way."""
    left, bottom, height = at.x + 9 * scale, at.y + 4 * scale, 19 * scale
    right = left + blf.dimensions(0, text)[0] + 10 * scale
    while any(left < r and right > le and abs(bottom - b) < height for le, r, b in taken):
        bottom -= height + scale
    taken.append((left, right, bottom))
    gpu.state.blend_set("ALPHA")
    plate = [(x, y, 0) for x in (left, right) for y in (bottom, bottom + height)]
    _fill(_batch("TRIS", plate, [(0, 1, 2), (1, 3, 2)]), (0.02, 0.02, 0.02), 0.8)
    _text(text, left + 5 * scale, bottom + 5 * scale, tuple(0.45 + 0.55 * part for part in colour))


def _draw_on_screen() -> None:
    context: Any = bpy.context
    if not _is_on(context):
        return
    state, objects, scale = context.window_manager.kinelint, objects_by_uid(), context.preferences.system.ui_scale

    def on_screen(point: Any) -> Any:
        return location_3d_to_region_2d(context.region, context.region_data, point)

    blf.size(0, 12 * scale)
    matrix, figures = _evidence(state, objects)
    drawn: list[Vector] = []
    for key, level in () if figures else highlights(state, objects).badges.items():  # the worst come first
        obj = objects.get(key)
        at = obj and on_screen(obj.matrix_world @ ((Vector(obj.bound_box[0]) + Vector(obj.bound_box[6])) / 2))
        if at and len(drawn) < _MOST_BADGES and all((at - other).length > 24 * scale for other in drawn):
            drawn.append(at)
            corners, sign = _BADGES[level]
            _disc(at, (12 if corners == 3 else 10) * scale, corners, _LEVELS[level])
            _text(sign, at.x - blf.dimensions(0, sign)[0] / 2, at.y - 4 * scale, (0, 0, 0))
    taken: list[tuple[float, ...]] = []
    to_world = Matrix.Scale(1 / unit_of(context.scene), 4)
    placed = [(matrix, *each) for each in figures] + [(to_world, *each) for each in aids.figures()]
    for place, mark, figure in placed:
        if at := on_screen(place @ Vector(figure.anchor.tolist())):
            if mark["type"] == "point":
                _disc(at, 5 * scale, 24 if mark["role"] == "fault" else 4, _ROLES[mark["role"]])
            if mark["label"]:
                _label(mark["label"], at, _ROLES[mark["role"]], taken, scale)
    gpu.state.blend_set("NONE")


def register() -> None:
    for draw, stage in ((_draw_in_space, "POST_VIEW"), (_draw_on_screen, "POST_PIXEL")):
        _handles.append(bpy.types.SpaceView3D.draw_handler_add(draw, (), "WINDOW", stage))


def unregister() -> None:
    while _handles:
        bpy.types.SpaceView3D.draw_handler_remove(_handles.pop(), "WINDOW")
    _batches.clear()
