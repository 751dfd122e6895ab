"""Convex hulls that are checked before they are used.

manifold3d's QuickHull takes quadratic time on repeated points, and on some CAD parts, whose points lie in common
planes, it returns a surface that folds over itself. So repeats are removed first, and a hull that is not convex is made
again from slightly moved points, as Qhull's option `QJ` does.
"""

import numpy as np

from .arrays import dots, face_normals, lengths
from .hashing import representatives, scrambled
from .triangle_mesh import Floats, Ints, Mesh

# These are fractions of the points' extent.
_JOGGLES = (0.0, 1e-6, 3e-6, 1e-5, 3e-5, 1e-4, 3e-4, 1e-3)
_TOLERANCE = 1e-5
_FLAT = 1e-10
_MANY = 20_000  # points, from which large flat sides take quadratic time unless the points are moved
_CELLS = 2048  # along each axis, for that many points: the hull is then right to 0.1% of their extent
_NO_HULL = Mesh(np.zeros((0, 3)), np.zeros((0, 3), np.int64))


def convex_hull(points: Floats) -> Mesh:
    """The convex hull, whose vertices are some of the points. Flat points have a hull without volume, or without
    faces."""
    points = np.asarray(points, dtype=np.float64)
    if len(points) < 4 or not np.isfinite(points).all():
        return _NO_HULL
    distinct = (representatives(keys := _keys(points)) == np.arange(len(points))).nonzero()[0]
    # Stored by coordinate, because numpy is slow along rows of three.
    points = points.T.take(distinct[np.argsort(keys[distinct])], axis=1).T
    offsets = points - points.mean(axis=0)
    offsets /= np.abs(offsets).max() or 1.0
    aligned = (np.linalg.eigh(offsets.T @ offsets)[1].T @ offsets.T).T
    extent = np.ptp(aligned, axis=0)
    if extent.min() <= _FLAT * extent.max():
        return _NO_HULL
    aligned /= extent
    if is_large := len(points) > _MANY:
        # Of the points in one cell the outermost stays. This bounds how many lie on the rim of a flat side.
        outermost = np.argsort(-lengths(aligned))
        kept = np.sort(outermost[np.unique(_keys(np.rint(aligned[outermost] * _CELLS)), return_index=True)[1]])
        points, aligned = points[kept], aligned[kept]
    for attempt, joggle in enumerate(_JOGGLES[is_large:]):
        # The first attempt keeps common planes exact, so that a flat side gets few faces.
        moved = aligned + np.random.default_rng(attempt).uniform(-joggle, joggle, points.shape) if joggle else offsets
        found = _quickhull(moved)
        if len(found.faces) and _is_hull(found, moved):
            break
    keys = _keys(moved)
    order = np.argsort(keys)
    corners = points[order[np.searchsorted(keys[order], _keys(found.vertices))]]
    a, b, c = ((corners - points.mean(axis=0)).T.take(corner, axis=1) for corner in found.faces.T)
    is_mirrored = np.vdot(a, face_normals(a, b, c)) < 0  # the principal axes may be left-handed
    return Mesh(corners, np.ascontiguousarray(found.faces[:, ::-1]) if is_mirrored else found.faces)


def _keys(points: Floats) -> Ints:
    """A hash of each point's 192 bits, because one column sorts much faster than three."""
    keys = np.zeros(len(points), np.uint64)
    for column in np.ascontiguousarray(points.T + 0.0).view(np.uint64):
        keys = scrambled(keys ^ column)
    return keys.view(np.int64)


def _quickhull(points: Floats) -> Mesh:
    from manifold3d import Manifold

    solid = Manifold.hull_points(np.ascontiguousarray(points)).to_mesh64()
    return Mesh(np.array(solid.vert_properties[:, :3]), np.array(solid.tri_verts, dtype=np.int64))


def _is_hull(found: Mesh, points: Floats) -> bool:
    """A closed surface is convex if it is convex at every edge and goes round an inner point exactly once."""
    corners, faces = np.ascontiguousarray(found.vertices.T), found.faces
    vertices = corners - corners.mean(axis=1, keepdims=True)
    a, b, c = (vertices.take(corner, axis=1) for corner in faces.T)
    normals = face_normals(a, b, c)
    la, lb, lc = np.sqrt(dots(vertices, vertices)).take(faces.T)
    below = la * lb * lc + dots(a, b) * lc + dots(b, c) * la + dots(c, a) * lb
    if abs(np.abs(np.arctan2(dots(a, normals), below)).sum() / (2 * np.pi) - 1) > 1e-4:
        return False
    starts, ends, count = faces.ravel(), faces.take([1, 2, 0], axis=1).ravel(), len(found.vertices)
    own, opposite = np.argsort(starts * count + ends), np.argsort(ends * count + starts)
    tips, areas = faces.take([2, 0, 1], axis=1).take(opposite), np.sqrt(dots(normals, normals))
    rise = dots(vertices.take(tips, axis=1) - vertices.take(starts[own], axis=1), normals.take(own // 3, axis=1))
    if (rise > _TOLERANCE * np.maximum(areas[own // 3], areas[opposite // 3]) + 1e-14).any():
        return False
    directions = np.random.default_rng(0).normal(size=(16, 3))
    return all((each @ points.T).max() <= (each @ corners).max() + 10 * _TOLERANCE for each in directions)
