"""Finds the axes of holes and shafts in a mesh."""

from typing import NamedTuple

import numpy as np

from .arrays import lengths, unit
from .mesh_measures import welded
from .transforms import perpendicular
from .triangle_mesh import Floats, Ints, Mesh

_SHARP = np.cos(np.radians(25))
_ROUNDNESS = 0.01  # the greatest error of a circle's fit, as a share of its radius
_LEAST_ARC = np.radians(100)
_LEAST_POINTS = 6  # the corners of any rectangle lie on a circle too
_PARALLEL = np.cos(np.radians(0.5))


class Circle(NamedTuple):
    centre: Floats
    axis: Floats
    radius: float


def _fit(points: Floats, axis: Floats) -> tuple[float, Circle]:
    """The least-squares circle of the points as seen along the axis, after its relative error."""
    middle, first = points.mean(axis=0), perpendicular(axis)
    plane = np.array([first, np.cross(axis, first)])
    flat = (points - middle) @ plane.T
    centre = np.linalg.lstsq(np.column_stack([2 * flat, np.ones(len(flat))]), (flat**2).sum(axis=1), rcond=None)[0][:2]
    radii = lengths(flat - centre)
    error = float(np.ptp(radii) / 2 / radii.mean()) if radii.mean() > 0 else np.inf
    return error, Circle(middle + centre @ plane, axis * np.sign(axis[np.argmax(np.abs(axis))]), float(radii.mean()))


def _principal(vectors: Floats) -> Floats:
    """As rows, beginning with the direction in which the vectors reach least."""
    return np.linalg.eigh(vectors.T @ vectors)[1].T


def circles(points: Floats, edges: Ints) -> list[Circle]:
    """The circles and long arcs among these edges, the largest first."""
    both = np.concatenate([edges, edges[:, ::-1]])
    both = both[np.bincount(both[:, 0], minlength=len(points))[both[:, 0]] == 2]
    both = both[np.argsort(both[:, 0], kind="stable")]
    at, before, after = both[::2, 0], both[::2, 1], both[1::2, 1]
    a, b = points[before] - points[at], points[after] - points[at]
    normal = np.cross(a, b)
    with np.errstate(all="ignore"):
        turn = np.arccos(np.clip(-(unit(a) * unit(b)).sum(axis=1), -1, 1))
        offset = np.cross(lengths(a)[:, None] ** 2 * b - lengths(b)[:, None] ** 2 * a, normal)
        offset /= 2 * lengths(normal)[:, None] ** 2
    bent = np.flatnonzero((turn > 0.005) & (turn < np.radians(61)))
    rows, centres, found = dict(zip(at[bent].tolist(), bent.tolist(), strict=True)), points[at] + offset, []
    while rows:  # neighbours that have the same centre of curvature form an arc
        arc = [rows.popitem()[1]]
        for row in arc:
            for other in (before[row], after[row]):
                if other in rows and lengths(centres[rows[other]] - centres[row]) < 0.1 * lengths(offset[row]):
                    arc.append(rows.pop(other))
        if len(arc) >= _LEAST_POINTS - 2 and turn[arc].sum() >= _LEAST_ARC:
            rim = points[np.unique([at[arc], before[arc], after[arc]])]
            error, circle = _fit(rim, _principal(rim - rim.mean(axis=0))[0])
            if error < _ROUNDNESS and np.ptp(rim @ circle.axis) < _ROUNDNESS * circle.radius:
                found.append(circle)
    return sorted(found, key=lambda circle: -circle.radius)


def rims(mesh: Mesh) -> list[Circle]:
    """The circles among the mesh's sharp edges."""
    if not len(mesh.faces):
        return []
    joined = mesh.measured(welded)
    a, b, c = joined.vertices[joined.faces.T]
    normals = np.cross(b - a, c - a)
    faces, normals = joined.faces[normals.any(axis=1)], unit(normals[normals.any(axis=1)])
    edges = np.sort(np.stack([faces.ravel(), faces[:, [1, 2, 0]].ravel()], axis=1), axis=1)
    order = np.lexsort(edges.T)
    same = (edges[order[1:]] == edges[order[:-1]]).all(axis=1)
    first, second = order[:-1][same], order[1:][same]
    sharp = (normals[first // 3] * normals[second // 3]).sum(axis=1) < _SHARP
    return circles(joined.vertices, np.unique(edges[first[sharp]], axis=0))


def selected_circle(points: Floats, outline: Ints, normals: Floats) -> Circle | None:
    """The circle of a rim, of a cylindrical face, or of the largest rim of a flat face. `outline` has the edges that
    bound the selection, and `normals` are those of its faces."""
    if len(points) < 3:
        return None
    offsets = points - points.mean(axis=0)
    axes = _principal(offsets)
    spans = np.ptp(offsets @ axes.T, axis=0)
    if spans[1] <= 1e-4 * spans[2]:
        return None
    is_flat = spans[0] < _ROUNDNESS * spans[2]
    candidates = axes[:1] if is_flat else [*axes, *(_principal(normals)[:1] if len(normals) else ())]
    error, circle = min((_fit(points, axis) for axis in candidates), key=lambda fit: fit[0])
    if error < _ROUNDNESS and (len(points) >= _LEAST_POINTS or not len(normals)):
        return circle
    return next(iter(circles(points, outline)), None)


def shared_axes(first: list[Circle], second: list[Circle], tolerance: float) -> list[Circle]:
    """The lines on which both parts have a rim, the most likely first: large rims that are close to each other.
    Each is given by the first part's rim."""
    if not first or not second:
        return []
    centres, axes, radii = (np.array(column) for column in zip(*second, strict=True))
    scored = []
    for circle in first:
        offsets = centres - circle.centre
        coaxial = (np.abs(axes @ circle.axis) > _PARALLEL) & (lengths(np.cross(offsets, circle.axis)) < tolerance)
        if coaxial.any():
            size = np.sqrt(radii * circle.radius)
            scored.append(((size / (1 + lengths(offsets) / (4 * size)))[coaxial].max(), circle))
    found: list[Circle] = []
    for _, circle in sorted(scored, key=lambda each: -each[0]):
        if not any(
            abs(known.axis @ circle.axis) > _PARALLEL
            and lengths(np.cross(circle.centre - known.centre, known.axis)) < 2 * tolerance
            for known in found
        ):
            found.append(circle)
    return found
