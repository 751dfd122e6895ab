"""FCL's search trees for a mesh, built only for the pieces of it that another shape comes near.

Adding a triangle to a tree takes some microseconds, and most triangles of a robot are never near a contact.
"""

from typing import Any, NamedTuple

import numpy as np

from .triangle_mesh import Floats, Ints

_PIECE_FACES, _MOST_SPLITS = 32, 10
_FEW_FACES = 600  # their whole tree costs as much as a few queries by pieces
_FEW_PAIRS = 2000  # of boxes; comparing them all costs as much as one more round of leaving some out
_SLACK = 1e-9  # against rounding, as a fraction of a shape's size


class Body:
    """An FCL geometry. It has an object for each side of a query, because two shapes may share a mesh."""

    def __init__(self, geometry: Any) -> None:
        import fcl

        self.objects = fcl.CollisionObject(geometry), fcl.CollisionObject(geometry)


def transform_of(frame: Floats | None) -> Any:
    """FCL's form of a frame. None is the identity."""
    import fcl

    transform = fcl.Transform()
    if frame is not None:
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
    """Boxes along the axes of one frame, with a column for each.

    Another box overlaps one of them if its bounds (low, −high) are all at most the column of `limits` (high, −low).
    """

    form: Floats  # 8×N: centre and 1, half sides and 0
    limits: Floats  # 6×N

    @classmethod
    def between(cls, low: Floats, high: Floats) -> "Boxes":
        centre, half, ones = (low + high) / 2, (high - low) / 2, np.ones((1, low.shape[1]))
        half += _SLACK * (half.max() + np.abs(centre).max())
        return cls(np.vstack([centre, ones, half, 0 * ones]), np.vstack([centre + half, half - centre]))

    def bounds_from(self, frame: Floats) -> Floats:
        """6×N: their bounds along the axes of another frame, in which their own is at the 3×4 `frame`."""
        matrix = np.empty((6, 8))
        matrix[:3, :4], matrix[3:, :4] = frame, -frame
        matrix[:3, 4:] = matrix[3:, 4:] = -np.abs(frame)
        return matrix.dot(self.form)


class Pieces:
    """The triangles of a mesh, in groups of equal number that lie close together."""

    def __init__(self, vertices: Floats, faces: Ints) -> None:
        a, b, c = (vertices.T.take(corner, axis=1) for corner in faces.T)
        low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
        self.vertices, self.faces, self.groups = vertices, faces, _groups((low + high).astype(np.float32))
        low, high = low.take(self.groups.T, axis=1).min(axis=1), high.take(self.groups.T, axis=1).max(axis=1)
        self.boxes = Boxes.between(low, high)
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


def near_pairs(first: Boxes, second: Boxes, between: Floats) -> list[tuple[int, int]]:
    """The pairs of boxes that may overlap, the most deeply overlapping first. `between` is the second side's 3×4
    frame in the first's."""
    limits, bounds = first.limits, second.bounds_from(between)
    b = _within(bounds, limits)
    if not len(b):
        return []
    back = np.empty((3, 4))
    back[:, :3], back[:, 3] = between[:, :3].T, -between[:, 3].dot(between[:, :3])
    bounds, back_limits, back_bounds = bounds.take(b, axis=1), second.limits.take(b, axis=1), first.bounds_from(back)
    a = _within(back_bounds, back_limits)
    if not len(a):
        return []
    limits = limits.take(a, axis=1)
    if len(a) * len(b) > _FEW_PAIRS:
        kept = _within(bounds, limits)
        b, bounds = b[kept], bounds.take(kept, axis=1)
    rows, columns = np.divmod(np.logical_and.reduce(bounds[:, None] <= limits[:, :, None]).ravel().nonzero()[0], len(b))
    if not len(rows):
        return []
    a, b = a[rows], b[columns]
    excess = np.maximum.reduce(back_bounds.take(a, axis=1) - second.limits.take(b, axis=1))
    order = excess.argsort(kind="stable")[: np.count_nonzero(excess <= 0)]
    return list(zip(a[order].tolist(), b[order].tolist(), strict=True))


def _within(bounds: Floats, limits: Floats) -> Ints:
    """The columns of `bounds` that overlap the box around all of `limits`."""
    return np.logical_and.reduce(bounds <= np.maximum.reduce(limits, axis=1, keepdims=True)).nonzero()[0]
