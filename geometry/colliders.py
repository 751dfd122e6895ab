"""Exact (narrow-phase) overlap tests of two shapes, with FCL.

FCL says whether surfaces meet. Each shape is shrunk by a margin first, so that faces which merely touch do not count,
and a winding number finds a shape that lies wholly inside a mesh.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np

from .arrays import dots, face_normals, lengths, unit
from .mesh_measures import bounds, coordinates, integrals, welded, winding_number
from .mesh_trees import Body, Boxes, Pieces, is_small, near_pairs, transform_of, tree_of
from .shape_kinds import BOX, CAPSULE, CYLINDER
from .transforms import apply, inverse
from .triangle_mesh import Floats, Mesh

_PROBES = 6
_ROUNDING = 2.0**20  # adding it rounds a length or a cosine to 2e-10
_MOST_ANSWERS = 30_000
_SERIALS = count()
_answers: dict[tuple[int, int, bytes], bool] = {}
# The cost of one query by pieces, and of each pair of pieces in it, in triangles added to a tree.
_QUERY_COST, _PAIR_COST = 5, 0.3


class Collider:
    """A shrunk shape, centred on its bounding box."""

    def __init__(self, half: Floats, margin: float, shape: Body | Mesh) -> None:
        self.half, self.margin = half, margin
        self.mesh = shape if isinstance(shape, Mesh) else None
        self.whole = shape if isinstance(shape, Body) else None  # a mesh gets it when that pays
        self.is_split = self.mesh is not None and not is_small(self.mesh.faces)
        self.spent = 0.0  # on queries by pieces
        self.serial = next(_SERIALS)
        self.last_met: Body | None = None
        # Points of the shape: if no surfaces meet, each piece is wholly inside the other shape or wholly outside.
        self.probes = np.zeros((1, 3))
        if mesh := self.mesh:
            self.probes = mesh.vertices[mesh.faces[np.linspace(0, len(mesh.faces) - 1, _PROBES).astype(int), 0]]
            if not self.is_split:
                self.whole = tree_of(mesh.vertices, mesh.faces)

    @cached_property
    def pieces(self) -> Pieces:
        assert self.mesh
        return Pieces(self.mesh.vertices, self.mesh.faces)

    @cached_property
    def box(self) -> Boxes:
        # Shrinking can move a vertex of a thin part outwards.
        reach = self.half[:, None] + self.margin
        return Boxes.between(-reach, reach)

    def body(self, piece: int, by_pieces: bool) -> Body:
        found = self.pieces.tree(piece) if by_pieces else self.whole
        assert found
        return found

    def spend(self, cost: float) -> None:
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
    return Collider(half, margin, Body(geometry))


def mesh_collider(mesh: Mesh, scale: tuple[float, ...], touch: float) -> Collider:
    joined, (low, high) = mesh.measured(welded), np.multiply(mesh.measured(bounds), scale)
    points = coordinates(joined) * np.array(scale)[:, None] - (low + high)[:, None] / 2
    half, corners = np.abs(high - low) / 2, np.ascontiguousarray(joined.faces.T)
    margin = float(margins(half, touch))
    facing = _unit_or_zero(face_normals(*(points.take(corner, axis=1) for corner in corners)))
    normals: Any = np.array([np.bincount(corners.ravel(), np.tile(each, 3), points.shape[1]) for each in facing])
    points -= _unit_or_zero(normals) * (margin * np.sign(mesh.measured(integrals).volume * np.prod(scale)))
    has_area = facing.any(axis=0)
    faces = joined.faces if has_area.all() else joined.faces[has_area] if has_area.any() else joined.faces[:1]
    return Collider(half, margin, Mesh(points.T, faces))


def _unit_or_zero(vectors: Floats) -> Floats:
    """Of 3×N vectors."""
    size = np.sqrt(dots(vectors, vectors))
    return vectors / np.where(size > 0, size, np.inf)


class _Meeting(NamedTuple):
    ours: Body
    theirs: Body
    contacts: list[Any]


class Placed(NamedTuple):
    collider: Collider
    frame: Floats


def _near_bodies(ours: Collider, theirs: Collider, between: Floats, for_contacts: bool) -> Iterator[tuple[Body, Body]]:
    """The pairs of pieces that may meet. Contacts always come from the pieces, so that they do not depend on which
    trees earlier queries have built."""
    a, b = (each.is_split and (for_contacts or not each.whole) for each in (ours, theirs))
    pairs = [(0, 0)]
    if a or b:
        pairs = near_pairs(ours.pieces.boxes if a else ours.box, theirs.pieces.boxes if b else theirs.box, between)
        for each in (ours, theirs):
            each.spend(_QUERY_COST + _PAIR_COST * len(pairs))
    return ((ours.body(i, a), theirs.body(j, b)) for i, j in pairs)


def _relative(first: Placed, second: Placed) -> Floats:
    """3×4: the second's frame in the first's."""
    moved = second.frame[:3].copy()
    moved[:, 3] -= first.frame[:3, 3]
    return first.frame[:3, :3].T.dot(moved)


def _meetings(pairs: Iterable[tuple[Body, Body]], here: Any, there: Any, contacts: int = 0) -> Iterator[_Meeting]:
    """The pairs that meet, at two of FCL's transforms."""
    import fcl

    request, result = fcl.CollisionRequest(contacts or 1, contacts > 0), fcl.CollisionResult()
    for ours, theirs in pairs:
        a, b = ours.objects[0], theirs.objects[1]
        a.setTransform(here)
        b.setTransform(there)
        if fcl.collide(a, b, request, result):
            yield _Meeting(ours, theirs, result.contacts)
            result = fcl.CollisionResult()


def _contacts(first: Placed, second: Placed, most: int) -> list[Any]:
    pairs = _near_bodies(first.collider, second.collider, _relative(first, second), True)
    meetings = _meetings(pairs, transform_of(first.frame), transform_of(second.frame), most)
    return list(islice((contact for each in meetings for contact in each.contacts), most))


def surfaces_meet(first: Placed, second: Placed) -> bool:
    """For primitives this is the whole answer: FCL takes them as solid."""
    ours, theirs = first.collider, second.collider
    if not (ours.is_split or theirs.is_split):
        pairs = [(ours.body(0, False), theirs.body(0, False))]
        return any(_meetings(pairs, transform_of(first.frame), transform_of(second.frame)))
    between = _relative(first, second)
    # Equal limbs and the variants of a robot ask the same questions, except for rounding errors.
    key = ours.serial, theirs.serial, (between + _ROUNDING).tobytes()
    if key not in _answers:
        if len(_answers) >= _MOST_ANSWERS:
            _answers.clear()
        _answers[key] = _meet_by_pieces(ours, theirs, between)
    return _answers[key]


def _meet_by_pieces(ours: Collider, theirs: Collider, between: Floats) -> bool:
    def pairs() -> Iterator[tuple[Body, Body]]:
        # A search asks about many similar poses, so the pieces that met last are likely to meet again.
        if ours.last_met and theirs.last_met:
            yield ours.last_met, theirs.last_met
        yield from _near_bodies(ours, theirs, between, False)

    for meeting in _meetings(pairs(), transform_of(None), transform_of(between)):
        ours.last_met, theirs.last_met = meeting.ours, meeting.theirs
        return True
    return False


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
