"""Convex hulls that are checked before they are used.

manifold3d's QuickHull takes quadratic time on repeated points, and on some CAD parts, whose points lie in common
planes, it returns a surface that folds over itself. So repeats are removed first, and a hull that is not convex is made
again from slightly moved points, as Qhull's option `QJ` does.
"""

import numpy as np

from .arrays import lengths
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
    points = points[np.unique(_keys(points), return_index=True)[1]]
    offsets = points - points.mean(axis=0)
    offsets /= np.abs(offsets).max() or 1.0
    aligned = offsets @ np.linalg.eigh(offsets.T @ offsets)[1]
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
    a, b, c = (corners - points.mean(axis=0))[found.faces.T]
    is_mirrored = np.einsum("ni,ni->", a, np.cross(b, c)) < 0  # the principal axes may be left-handed
    return Mesh(corners, np.ascontiguousarray(found.faces[:, ::-1]) if is_mirrored else found.faces)


def _keys(points: Floats) -> Ints:
    """A hash of each point's 192 bits, because one column sorts much faster than three."""
    keys = np.zeros(len(points), np.uint64)
    for column in np.ascontiguousarray(points + 0.0).view(np.uint64).T:
        keys ^= column
        for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
            keys = (keys ^ keys >> np.uint64(31)) * np.uint64(factor)
    return keys.view(np.int64)


def _quickhull(points: Floats) -> Mesh:
    from manifold3d import Manifold

    solid = Manifold.hull_points(np.ascontiguousarray(points)).to_mesh64()
    return Mesh(np.array(solid.vert_properties[:, :3]), np.array(solid.tri_verts, dtype=np.int64))


def _is_hull(found: Mesh, points: Floats) -> bool:
    """A closed surface is convex if it is convex at every edge and goes round an inner point exactly once."""
    centre, faces = found.vertices.mean(axis=0), found.faces
    vertices = found.vertices - centre
    a, b, c = vertices[faces.T]
    normals = np.cross(b - a, c - a)
    la, lb, lc = lengths(vertices)[faces.T]
    below = la * lb * lc + (a * b).sum(axis=1) * lc + (b * c).sum(axis=1) * la + (c * a).sum(axis=1) * lb
    if abs(np.abs(np.arctan2((a * normals).sum(axis=1), below)).sum() / (2 * np.pi) - 1) > 1e-4:
        return False
    starts, ends, count = faces.ravel(), faces[:, [1, 2, 0]].ravel(), len(vertices)
    own, opposite = np.argsort(starts * count + ends), np.argsort(ends * count + starts)
    tips, areas = vertices[faces[:, [2, 0, 1]].ravel()[opposite]], lengths(normals)
    rise = np.einsum("ni,ni->n", tips - vertices[starts[own]], normals[own // 3])
    if (rise > _TOLERANCE * np.maximum(areas[own // 3], areas[opposite // 3]) + 1e-14).any():
        return False
    directions = np.random.default_rng(0).normal(size=(16, 3))
    return all((points @ each).max() <= (found.vertices @ each).max() + 10 * _TOLERANCE for each in directions)
