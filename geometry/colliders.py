"""Exact (narrow-phase) overlap tests of two shapes, with FCL.

FCL says whether surfaces meet. Each shape is shrunk by a margin first, so that faces which merely touch do not count,
and a winding number finds a shape that lies wholly inside a mesh.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from .arrays import lengths, unit
from .mesh_measures import bounds, integrals, welded, winding_number
from .mesh_trees import PAIR_COST, QUERY_COST, Body, Pieces, is_large, near_pairs, tree_of
from .shape_kinds import BOX, CAPSULE, CYLINDER
from .transforms import apply, inverse
from .triangle_mesh import Floats, Mesh

_PROBES = 6


class Collider:
    """A shrunk shape, centred on its bounding box."""

    def __init__(self, whole: Body | None, half: Floats, margin: float, mesh: Mesh | None = None) -> None:
        self.whole = whole  # a large mesh starts without it
        self.pieces = Pieces(mesh) if mesh and not whole else None
        self.spent = 0  # on queries by pieces, in triangles that could have been added to a tree instead
        self.half, self.margin, self.mesh = half, margin, mesh
        # Points of the shape: if no surfaces meet, each piece is wholly inside the other shape or wholly outside.
        self.probes = np.zeros((1, 3))
        if mesh:
            self.probes = mesh.vertices[mesh.faces[np.linspace(0, len(mesh.faces) - 1, _PROBES).astype(int), 0]]

    def boxes(self, by_pieces: bool) -> tuple[Floats, Floats]:
        if by_pieces and self.pieces:
            return self.pieces.centres, self.pieces.halves
        return np.zeros((1, 3)), self.half[None] + self.margin  # shrinking can move a vertex of a thin part outwards

    def body(self, piece: int, by_pieces: bool) -> Body:
        found = self.pieces.tree(piece) if by_pieces and self.pieces else self.whole
        assert found
        return found

    def spend(self, cost: int) -> None:
        """Once the queries by pieces have cost as much as the whole tree would, that tree is built."""
        self.spent += cost
        if self.mesh and not self.whole and self.spent > len(self.mesh.faces):
            self.whole = tree_of(self.mesh.vertices, self.mesh.faces)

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
    return Collider(Body(geometry), half, margin)


def mesh_collider(mesh: Mesh, scale: tuple[float, ...], touch: float) -> Collider:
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
    shrunk = Mesh(vertices, faces)
    return Collider(None if is_large(shrunk) else tree_of(vertices, faces), half, margin, shrunk)


class Placed(NamedTuple):
    collider: Collider
    frame: Floats


def _query(first: Any, second: Any, contacts: int) -> Any:
    import fcl

    result = fcl.CollisionResult()
    fcl.collide(
        first, second, fcl.CollisionRequest(num_max_contacts=contacts or 1, enable_contact=contacts > 0), result
    )
    return result


def _results(first: Placed, second: Placed, contacts: int = 0) -> Iterator[Any]:
    """FCL's result for each pair of pieces that may meet. Contacts always come from the pieces, so that they do not
    depend on which trees earlier queries have built."""
    sides = (first.collider, second.collider)
    a, b = (bool(each.pieces) and (contacts > 0 or not each.whole) for each in sides)
    pairs = (
        near_pairs(sides[0].boxes(a), sides[1].boxes(b), inverse(first.frame) @ second.frame) if a or b else [(0, 0)]
    )
    for each in sides if a or b else ():
        each.spend(QUERY_COST + PAIR_COST * len(pairs))
    for ours, theirs in pairs:
        yield _query(sides[0].body(ours, a).at(first.frame, 0), sides[1].body(theirs, b).at(second.frame, 1), contacts)


def _contacts(first: Placed, second: Placed, most: int) -> list[Any]:
    return list(islice((contact for result in _results(first, second, most) for contact in result.contacts), most))


def surfaces_meet(first: Placed, second: Placed) -> bool:
    """For primitives this is the whole answer: FCL takes them as solid."""
    return any(result.is_collision for result in _results(first, second))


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
    points = np.array([contact.pos for contact in _contacts(first, second, 32)]).reshape(-1, 3)
    if not len(points) or not np.isfinite(points).all():
        buried = _buried_point(first, second)
        return second.frame[:3, 3] if buried is None else buried
    middle = points.mean(axis=0)
    return points[np.argmin(lengths(points - middle))] if first.collider.mesh or second.collider.mesh else middle


def depth(first: Placed, second: Placed) -> float:
    """The penetration depth: the shortest movement that separates the shapes, along the contact's normal, the line of
    centres and both boxes' axes. FCL's own depth is between single triangles, which says nothing about meshes."""
    normals = [contact.normal for contact in _contacts(first, second, 1)]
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
