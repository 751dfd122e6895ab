"""Turns the marks of `geometry.marks` into lines and triangles, in the root link's frame and in metres."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ..core.data_paths import section
from ..formats.meshes.primitives import scaled_mesh
from ..geometry.marks import Mark
from ..geometry.transforms import apply, perpendicular
from ..geometry.triangle_mesh import Floats
from ..model.assets import AssetError
from ..model.dictionary import entries
from ..model.document import Model
from .mesh_data import primitive_polygons

_NONE = np.zeros((0, 3))
_CORNERS = np.indices((2, 2, 2)).reshape(3, 8).T - 0.5
_EDGES = [end for a in range(8) for bit in (1, 2, 4) if not a & bit for end in (a, a | bit)]


class Figure(NamedTuple):
    anchor: Floats  # where the label goes
    lines: Floats = _NONE  # two points for each
    triangles: Floats = _NONE  # three points for each


def figure_of(mark: Mark, model: Model) -> Figure | None:
    """The figure for a mark, or None if the mark holds something that is not a number."""
    with np.errstate(all="ignore"):
        if mark["type"] == "ghost":
            figure = _ghost(mark["links"], model)
        else:
            numbers = {key: np.array(value, dtype=float) for key, value in mark.items() if not isinstance(value, str)}
            figure = _FIGURES[mark["type"]](**numbers) if all(each.size for each in numbers.values()) else None
    return figure if figure and all(np.isfinite(part).all() for part in figure) else None


def _strip(points: Floats) -> Floats:
    return np.repeat(points, 2, axis=0)[1:-1]


def _fan(apex: Floats, rim: Floats) -> Floats:
    return np.stack([np.broadcast_to(apex, rim[1:].shape), rim[:-1], rim[1:]], axis=1).reshape(-1, 3)


def _turned(axis: Floats, zero: Floats, angles: Floats) -> Floats:
    along: Any = axis * (axis @ zero)
    return along + np.outer(np.cos(angles), zero - along) + np.outer(np.sin(angles), np.cross(axis, zero))


def _rim(reach: Floats, radius: float) -> Floats:
    axis = reach / (np.linalg.norm(reach) or 1)
    return _turned(axis, np.nan_to_num(perpendicular(axis)) * radius, np.linspace(0, 2 * np.pi, 33))


def _arrow(start: Floats, end: Floats) -> Figure:
    reach = end - start
    head = end - reach * 0.14 + _rim(reach, float(np.linalg.norm(reach)) * 0.04)
    return Figure(end, np.concatenate([[start, end], _strip(head), _strip(_fan(end, head[::8]))]), _fan(end, head))


def _polygon(points: Floats) -> Figure:
    closed = np.concatenate([points, points[:1]])
    return Figure(points[0], _strip(closed), _fan(points.mean(axis=0), closed))


def _box(matrix: Floats, size: Floats) -> Figure:
    corners = apply(matrix, _CORNERS * size)
    return Figure(corners[np.argmax(corners[:, 2])], corners[_EDGES])


def _arc(centre: Floats, axis: Floats, zero: Floats, span: Floats) -> Figure:
    start, sweep = span[0], np.clip(span[1] - span[0], -2 * np.pi, 2 * np.pi)
    rim = centre + _turned(axis, zero, start + np.linspace(0, sweep, 49))
    return Figure(rim[-1], _strip(np.concatenate([[centre], rim, [centre]])), _fan(centre, rim))


def _cone(apex: Floats, reach: Floats, angle: Floats) -> Figure:
    rim = apex + reach * np.cos(angle / 2) + _rim(reach, float(np.linalg.norm(reach) * np.sin(angle / 2)))
    sides = np.stack([np.broadcast_to(apex, (8, 3)), rim[:-1:4]], axis=1).reshape(-1, 3)
    return Figure(apex + reach / 2, np.concatenate([_strip(rim), sides]), _fan(apex, rim))


def shape_triangles(shape: dict[str, Any], model: Model) -> Iterator[Floats]:
    """Three points for each triangle, in the link's frame. Yields nothing for a shape that is broken."""
    geometry = section(shape, "geometry")
    if polygons := primitive_polygons(geometry):
        corners = [(face[0], *pair) for face in polygons[1] for pair in pairwise(face[1:])]
        points = polygons[0][np.array(corners)]
    elif geometry.get("type") == "mesh":
        try:
            mesh = scaled_mesh(geometry, model.assets)
        except AssetError:
            return
        points = mesh.vertices[mesh.faces]
    else:
        return
    yield apply(np.array(shape["pose"]["matrix"]), points.reshape(-1, 3))


def link_triangles(link: dict[str, Any], model: Model) -> Iterator[Floats]:
    for _, shape in entries(link, "collision" if link.get("collision") else "visual"):
        yield from shape_triangles(shape, model)


def _ghost(frames: dict[str, Any], model: Model) -> Figure | None:
    links = section(model, "links")
    parts = [
        apply(np.array(at), part) for key, at in frames.items() for part in link_triangles(section(links, key), model)
    ]
    return Figure(parts[0].mean(axis=0), triangles=np.concatenate(parts)) if parts else None


_FIGURES: dict[str, Callable[..., Figure]] = {
    "point": lambda at: Figure(at),
    "segments": lambda pairs: Figure(pairs[0].mean(axis=0), pairs.reshape(-1, 3)),
    "arrow": _arrow,
    "polygon": _polygon,
    "box": _box,
    "arc": _arc,
    "cone": _cone,
}
