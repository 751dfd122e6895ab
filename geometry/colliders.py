"""Exact (narrow-phase) overlap tests of two shapes, with FCL.

FCL says whether surfaces meet. Each shape is shrunk by a margin first, so that faces which merely touch do not count,
and a winding number finds a shape that lies wholly inside a mesh.
"""

from typing import Any, NamedTuple

import numpy as np

from .arrays import lengths, unit
from .mesh_measures import bounds, integrals, welded, winding_number
from .shape_kinds import BOX, CAPSULE, CYLINDER
from .transforms import apply, inverse
from .triangle_mesh import Floats, Mesh

_PROBES = 6


class Collider:
    """A shrunk shape, centred on its bounding box."""

    def __init__(self, geometry: Any, half: Floats, margin: float, mesh: Mesh | None = None) -> None:
        import fcl

        # One for each side of a query, because two shapes may share a mesh.
        self.objects = [fcl.CollisionObject(geometry), fcl.CollisionObject(geometry)]
        self.half, self.margin, self.mesh = half, margin, mesh
        # Points of the shape: if no surfaces meet, each piece is wholly inside the other shape or wholly outside.
        self.probes = np.zeros((1, 3))
        if mesh:
            self.probes = mesh.vertices[mesh.faces[np.linspace(0, len(mesh.faces) - 1, _PROBES).astype(int), 0]]

    def at(self, frame: Floats, side: int) -> Any:
        placed = self.objects[side]
        placed.setRotation(frame[:3, :3])
        placed.setTranslation(frame[:3, 3])
        return placed

    def holds(self, points: Floats) -> Floats | None:
        """One of these points, in this shape's frame, that is inside its mesh."""
        if self.mesh:
            for point in points[(np.abs(points) < self.half).all(axis=1)]:
                if abs(winding_number(self.mesh, point)) > 0.75:
                    return point
        return None


def margins(half: Floats, touch: float) -> Floats:
    """`touch` is a fraction of each shape's diagonal; a thin shape keeps most of its thickness."""
    return np.minimum(touch * 2 * lengths(half), np.maximum(half.min(axis=-1) / 2, 1e-9))


def primitive_collider(kind: int, half: Floats, touch: float) -> Collider:
    import fcl

    margin = float(margins(half, touch))
    x, y, z = np.maximum(half - margin, half / 2).tolist()
    if kind == BOX:
        geometry = fcl.Box(2 * x, 2 * y, 2 * z)
    elif kind == CYLINDER:
        geometry = fcl.Cylinder(x, 2 * z)
    elif kind == CAPSULE and z > x:
        geometry = fcl.Capsule(x, 2 * (z - x))
    else:
        geometry = fcl.Sphere(x) if x == y == z else fcl.Ellipsoid(x, y, z)
    return Collider(geometry, half, margin)


def mesh_collider(mesh: Mesh, scale: tuple[float, ...], touch: float) -> Collider:
    import fcl

    joined, (low, high) = mesh.measured(welded), np.multiply(mesh.measured(bounds), scale)
    vertices, half = joined.vertices * scale - (low + high) / 2, np.abs(high - low) / 2
    margin = float(margins(half, touch))
    a, b, c = (vertices[corner] for corner in joined.faces.T)
    facing = np.nan_to_num(unit(np.cross(b - a, c - a)))
    normals: Any = np.stack(
        [np.bincount(joined.faces.ravel(), np.repeat(each, 3), len(vertices)) for each in facing.T], 1
    )
    outward = np.sign(mesh.measured(integrals).volume * np.prod(scale))
    vertices = vertices - np.nan_to_num(unit(normals)) * margin * outward
    faces = joined.faces[facing.any(axis=1)] if facing.any() else joined.faces[:1]
    geometry = fcl.BVHModel()
    geometry.beginModel(len(faces), len(vertices))
    geometry.addSubModel(vertices, faces)
    geometry.endModel()
    return Collider(geometry, half, margin, Mesh(vertices, faces))


class Placed(NamedTuple):
    collider: Collider
    frame: Floats


def _collide(first: Placed, second: Placed, contacts: int = 0) -> Any:
    import fcl

    result = fcl.CollisionResult()
    request = fcl.CollisionRequest(num_max_contacts=contacts or 1, enable_contact=contacts > 0)
    fcl.collide(first.collider.at(first.frame, 0), second.collider.at(second.frame, 1), request, result)
    return result


def surfaces_meet(first: Placed, second: Placed) -> bool:
    """For primitives this is the whole answer: FCL takes them as solid."""
    return bool(_collide(first, second).is_collision)


def _buried_point(first: Placed, second: Placed) -> Floats | None:
    for outer, inner in ((first, second), (second, first)):
        if outer.collider.mesh:
            point = outer.collider.holds(apply(inverse(outer.frame) @ inner.frame, inner.collider.probes))
            if point is not None:
                return apply(outer.frame, point)
    return None


def overlap(first: Placed, second: Placed) -> bool:
    return surfaces_meet(first, second) or _buried_point(first, second) is not None


def contact_point(first: Placed, second: Placed) -> Floats:
    """A point in the middle of the contact between two shapes that overlap."""
    points = np.array([contact.pos for contact in _collide(first, second, contacts=32).contacts]).reshape(-1, 3)
    if not len(points) or not np.isfinite(points).all():
        buried = _buried_point(first, second)
        return second.frame[:3, 3] if buried is None else buried
    middle = points.mean(axis=0)
    return points[np.argmin(lengths(points - middle))] if first.collider.mesh or second.collider.mesh else middle


def depth(first: Placed, second: Placed) -> float:
    """The penetration depth: the shortest movement that separates the shapes, along the contact's normal, the line of
    centres and both boxes' axes. FCL's own depth is between single triangles, which says nothing about meshes."""
    normals = [contact.normal for contact in _collide(first, second, contacts=1).contacts]
    lines = np.array(
        [*normals, second.frame[:3, 3] - first.frame[:3, 3], *first.frame[:3, :3].T, *second.frame[:3, :3].T]
    )
    lines = unit(lines[lengths(lines) > 0])
    best = float(2 * (lengths(first.collider.half) + lengths(second.collider.half)))

    def moved(shift: Floats) -> Placed:
        frame = second.frame.copy()
        frame[:3, 3] += shift
        return Placed(second.collider, frame)

    # A shape that is wholly inside a mesh is clear of its surface before it has moved at all.
    stuck = surfaces_meet if normals else overlap
    for direction in np.concatenate([lines, -lines]):
        if stuck(first, moved(direction * best * 0.98)):
            continue
        inside, clear = 0.0, best
        while clear - inside > 0.01 * (clear + first.collider.margin):
            middle = (inside + clear) / 2
            inside, clear = (middle, clear) if stuck(first, moved(direction * middle)) else (inside, middle)
        if clear < best and _buried_point(first, moved(direction * clear)) is None:
            best = clear
    return best + first.collider.margin + second.collider.margin
