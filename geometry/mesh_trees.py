"""FCL's search trees for a mesh, built only for the pieces of it that another shape comes near."""

from typing import Any

import numpy as np

from .triangle_mesh import Floats, Ints, Mesh

_PIECE_FACES, _MOST_SPLITS = 1000, 6
# The cost of one query by pieces, and of each pair of pieces in it, in triangles added to a tree.
QUERY_COST, PAIR_COST = 30, 6


class Body:
    """An FCL geometry. It has an object for each side of a query, because two shapes may share a mesh."""

    def __init__(self, geometry: Any) -> None:
        import fcl

        self.objects = [fcl.CollisionObject(geometry), fcl.CollisionObject(geometry)]

    def at(self, frame: Floats, side: int) -> Any:
        placed = self.objects[side]
        placed.setRotation(frame[:3, :3])
        placed.setTranslation(frame[:3, 3])
        return placed


def tree_of(vertices: Floats, faces: Ints) -> Body:
    import fcl

    geometry = fcl.BVHModel()
    geometry.beginModel(len(faces), len(vertices))
    geometry.addSubModel(vertices, faces)
    geometry.endModel()
    return Body(geometry)


def is_large(mesh: Mesh) -> bool:
    return len(mesh.faces) > 4 * _PIECE_FACES


class Pieces:
    """The triangles of a large mesh, in groups of equal number that lie close together."""

    def __init__(self, mesh: Mesh) -> None:
        a, b, c = (mesh.vertices.T[:, corner] for corner in mesh.faces.T)
        low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
        middles, self.groups = low + high, [np.arange(len(mesh.faces))]
        for _ in range(min(int(np.log2(len(mesh.faces) / _PIECE_FACES)), _MOST_SPLITS)):
            self.groups = [half for group in self.groups for half in _halves(group, middles)]
        order, starts = np.concatenate(self.groups), np.cumsum([0, *map(len, self.groups[:-1])])
        low, high = np.minimum.reduceat(low[:, order], starts, 1).T, np.maximum.reduceat(high[:, order], starts, 1).T
        self.mesh, self.centres, self.halves = mesh, (low + high) / 2, (high - low) / 2
        self.trees: dict[int, Body] = {}

    def tree(self, piece: int) -> Body:
        if piece not in self.trees:
            used, faces = np.unique(self.mesh.faces[self.groups[piece]], return_inverse=True)
            self.trees[piece] = tree_of(self.mesh.vertices[used], faces.reshape(-1, 3))
        return self.trees[piece]


def _halves(group: Ints, middles: Floats) -> list[Ints]:
    along = middles[np.argmax(np.ptp(middles[:, group[:: len(group) // 64]], axis=1)), group]
    return np.split(group[np.argpartition(along, len(group) // 2)], [len(group) // 2])


def near_pairs(first: tuple[Floats, Floats], second: tuple[Floats, Floats], between: Floats) -> list[tuple[int, int]]:
    """The pairs of boxes that may overlap, the most deeply overlapping first. Each side is the centres and half sides
    of boxes along its own axes, and `between` is the second side's frame in the first's."""
    (centres_a, halves_a), (centres_b, halves_b), turn = first, second, between[:3, :3]
    offsets, spread = (centres_b @ turn.T + between[:3, 3]) - centres_a[:, None], np.abs(turn) + 1e-9
    a, b = np.nonzero((np.abs(offsets) <= halves_a[:, None] + halves_b @ spread.T).all(axis=2))
    room = (halves_a[a] @ spread + halves_b[b] - np.abs(offsets[a, b] @ turn)).min(axis=1)
    order = np.argsort(-room, kind="stable")[: np.count_nonzero(room >= 0)]
    return list(zip(a[order].tolist(), b[order].tolist(), strict=True))
