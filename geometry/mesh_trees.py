"""FCL's search trees for a mesh, built only for the pieces of it that another shape comes near.

Adding a triangle to a tree takes some microseconds, and most triangles of a robot are never near a contact.
"""

from typing import Any, NamedTuple

import numpy as np

from .triangle_mesh import Floats, Ints

_PIECE_FACES, _MOST_SPLITS = 48, 10
_FEW_FACES = 400  # their whole tree costs as much as a few queries by pieces
_FEW_PAIRS = 2000  # of boxes; comparing them all costs as much as one more round of leaving some out
_SLACK = 1e-9  # against rounding, as a fraction of a box's sides


class Body:
    """An FCL geometry. It has an object for each side of a query, because two shapes may share a mesh."""

    def __init__(self, geometry: Any) -> None:
        import fcl

        self.objects = fcl.CollisionObject(geometry), fcl.CollisionObject(geometry)


def transform_of(frame: Floats) -> Any:
    import fcl

    transform = fcl.Transform()
    transform.setRotation(frame[:3, :3])
    transform.setTranslation(frame[:3, 3])
    return transform


def tree_of(vertices: Floats, faces: Ints) -> Body:
    import fcl

    # FCL's binding is slow to read a vertex, so it gets only those that are used. It reads faces faster from a list.
    corners = faces.ravel().tolist()
    used = {vertex: number for number, vertex in enumerate(dict.fromkeys(corners))}
    numbers = map(used.__getitem__, corners)
    geometry = fcl.BVHModel()
    geometry.beginModel(len(faces), len(used))
    geometry.addSubModel(
        np.ascontiguousarray(vertices.T.take(list(used), axis=1).T), list(zip(numbers, numbers, numbers, strict=True))
    )
    geometry.endModel()
    return Body(geometry)


def is_small(faces: Ints) -> bool:
    return len(faces) <= _FEW_FACES


class Boxes(NamedTuple):
    """Boxes along the axes of one frame, as 3×N arrays."""

    centres: Floats
    halves: Floats

    def seen_from(self, frame: Floats) -> "Boxes":
        """The boxes around them along the axes of another frame, in which their own is at `frame`."""
        turn = frame[:3, :3]
        return Boxes(turn @ self.centres + frame[:3, 3:], (np.abs(turn) + _SLACK) @ self.halves)

    def taken(self, chosen: Ints) -> "Boxes":
        return Boxes(self.centres.take(chosen, axis=1), self.halves.take(chosen, axis=1))

    def room(self, others: "Boxes") -> Floats:
        """How deeply each overlaps its counterpart. It is negative if they are apart."""
        return np.minimum.reduce(self.halves + others.halves - np.abs(self.centres - others.centres))

    def around_all(self) -> "Boxes":
        low = np.minimum.reduce(self.centres - self.halves, axis=1, keepdims=True)
        high = np.maximum.reduce(self.centres + self.halves, axis=1, keepdims=True)
        return Boxes((low + high) / 2, (high - low) * (0.5 + _SLACK))


class Pieces:
    """The triangles of a mesh, in groups of equal number that lie close together."""

    def __init__(self, vertices: Floats, faces: Ints) -> None:
        a, b, c = (vertices.T.take(corner, axis=1) for corner in faces.T)
        low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
        self.vertices, self.faces, self.groups = vertices, faces, _groups((low + high).astype(np.float32))
        low, high = low.take(self.groups.T, axis=1).min(axis=1), high.take(self.groups.T, axis=1).max(axis=1)
        self.boxes = Boxes((low + high) / 2, (high - low) * (0.5 + _SLACK))
        self.trees: dict[int, Body] = {}

    def tree(self, piece: int) -> Body:
        if piece not in self.trees:
            self.trees[piece] = tree_of(self.vertices, self.faces.take(self.groups[piece], axis=0))
        return self.trees[piece]


def _groups(middles: Any) -> Ints:
    """Halves all groups along their longest sides, again and again. A few triangles are in two groups, so that the
    groups are the rows of one array."""
    count = middles.shape[1]
    splits = min(max(round(np.log2(count / _PIECE_FACES)), 0), _MOST_SPLITS)
    groups = (np.arange(-(-count >> splits) << splits) % count)[None]
    for _ in range(splits):
        size = groups.shape[1]
        sample = middles.take(groups[:, :: max(size // 16, 1)].T, axis=1)
        longest = np.argmax(sample.max(axis=1) - sample.min(axis=1), axis=0)
        order = np.argpartition(middles.take(groups + count * longest[:, None]), size // 2, axis=1)
        groups = groups.take(order + size * np.arange(len(groups))[:, None]).reshape(-1, size // 2)
    return groups


def near_pairs(first: Boxes, second: Boxes, forth: Floats, back: Floats) -> list[tuple[int, int]]:
    """The pairs of boxes that may overlap, the most deeply overlapping first. `forth` is the second side's frame in
    the first's, and `back` is its inverse."""
    second_seen, first_seen = second.seen_from(forth), first.seen_from(back)
    a, b = np.arange(first.centres.shape[1]), np.arange(second.centres.shape[1])
    ours, theirs, before = first, second_seen, np.inf
    while _FEW_PAIRS < len(a) * len(b) < before / 2:
        before = len(a) * len(b)
        b = b[theirs.room(ours.around_all()) >= 0]
        if len(b):
            a = a[first_seen.taken(a).room(second.taken(b).around_all()) >= 0]
        ours, theirs = first.taken(a), second_seen.taken(b)
    close = (ours.centres - ours.halves)[:, :, None] <= (theirs.centres + theirs.halves)[:, None]
    close &= (ours.centres + ours.halves)[:, :, None] >= (theirs.centres - theirs.halves)[:, None]
    found = np.logical_and.reduce(close).ravel().nonzero()[0]
    if not len(found):
        return []
    a, b = a[found // len(b)], b[found % len(b)]
    room = first_seen.taken(a).room(second.taken(b))
    order = (-room).argsort(kind="stable")[: np.count_nonzero(room >= 0)]
    return list(zip(a[order].tolist(), b[order].tolist(), strict=True))
