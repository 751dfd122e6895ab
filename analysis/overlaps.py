"""Which collision shapes overlap with the robot at rest."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, TypeVar

import numpy as np

from ..geometry.broad_phase import BroadPhase, boxes_overlap
from ..geometry.colliders import Collider, Placed, margins, mesh_collider, overlap, primitive_collider
from ..geometry.triangle_mesh import Floats, Ints
from ..model.document import Model
from ..model.robot import Robot
from .facts import Facts
from .kinematics import rest_frames
from .shape_table import Shapes, shapes
from .tree import robot, tree


def collider_of(shapes: Shapes, shape: int, touch: float) -> Collider:
    if shape in shapes.meshes:
        return shapes.meshes[shape].measured(mesh_collider, tuple(shapes.scale[shape].tolist()), touch)
    return primitive_collider(shapes.kind[shape], shapes.half[shape], touch)


T = TypeVar("T")
_SERIALS = count()


@dataclass(eq=False, repr=False)
class CollisionWorld:
    """The collision shapes at rest, and which of them a simulator would let collide."""

    shapes: Shapes
    boxes: Floats  # the frames of their bounding boxes
    core: Floats  # half the sides of those boxes, less the margin for touching
    touch: float
    broad: BroadPhase
    body: Ints
    anchor: Ints  # the nearest body above that has shapes: its neighbour, even through frames in between
    masks: Ints  # S×3: bitmask, contype, conaffinity
    skipped: Any  # shapes that are not to be judged
    disabled: Ints  # pairs of links, each as one number
    required: Ints
    facts: Facts[Model]
    colliders: dict[int, Collider] = field(default_factory=dict)

    @cached_property
    def serials(self) -> Ints:
        """A number for each shape, which it keeps in a later run if it is the same shape in the same place."""
        table = self.shapes
        rows = np.column_stack([self.boxes.reshape(-1, 16), table.half, table.scale, table.kind])
        keys = (("shape", row.tobytes(), table.meshes.get(shape), self.touch) for shape, row in enumerate(rows))
        return np.array([self.facts.remembered(key, None, _SERIALS.__next__) for key in keys], dtype=np.int64)

    def of_pair(self, query: Callable[[Placed, Placed], T], first: int, second: int) -> T:
        key = (query, self.serials[first], self.serials[second])
        return self.facts.remembered(key, None, lambda: query(self.placed(first), self.placed(second)))

    def may_collide(self, a: Ints, b: Ints) -> Any:
        (bits_a, type_a, affinity_a), (bits_b, type_b, affinity_b) = self.masks[a].T, self.masks[b].T
        allowed = (bits_a & bits_b != 0) & ((type_a & affinity_b) | (type_b & affinity_a) != 0)
        allowed &= (self.body[a] != self.body[b]) & (self.anchor[a] != self.body[b]) & (self.anchor[b] != self.body[a])
        if len(self.required):
            allowed |= np.isin(self.link_pairs(a, b), self.required)
        allowed &= ~(self.skipped[a] | self.skipped[b])
        return allowed & ~np.isin(self.link_pairs(a, b), self.disabled) if len(self.disabled) else allowed

    def link_pairs(self, a: Ints, b: Ints) -> Ints:
        return _pair_numbers(self.shapes.link[a], self.shapes.link[b])

    def placed(self, shape: int, frame: Floats | None = None) -> Placed:
        if shape not in self.colliders:
            self.colliders[shape] = collider_of(self.shapes, shape, self.touch)
        return Placed(self.colliders[shape], self.boxes[shape] if frame is None else frame)

    def overlapping(self, budget: float) -> tuple[list[tuple[int, int]], bool]:
        """One pair of shapes for each pair of links that overlap, and whether all pairs were tested within the
        budget."""
        near = self.broad.at_rest(self.broad.tests + 200 * budget)
        if near is None:
            return [], False
        allowed = self.may_collide(*near)
        a, b = near[0][allowed], near[1][allowed]
        close = boxes_overlap(self.boxes[a], self.core[a], self.boxes[b], self.core[b])
        a, b = a[close], b[close]
        found: dict[int, tuple[int, int]] = {}
        for first, second, pair in list(zip(a.tolist(), b.tolist(), self.link_pairs(a, b).tolist(), strict=True))[
            : int(budget)
        ]:
            if pair not in found and self.of_pair(overlap, first, second):
                found[pair] = (first, second)
        return list(found.values()), len(a) <= budget


def _pair_numbers(a: Ints, b: Ints) -> Ints:
    return np.minimum(a, b) << 32 | np.maximum(a, b)


def _numbered(built: Robot, pairs: Iterable[tuple[str, str]]) -> Ints:
    links = np.array([[built.index.get(name, -1) for name in pair] for pair in pairs], dtype=np.int64).reshape(-1, 2)
    return _pair_numbers(*links.T)


def collision_world(facts: Facts[Model], touch: float, skipped: Any) -> CollisionWorld:
    table, shape, built = shapes(facts)["collision"], tree(facts), robot(facts)
    boxes = table.boxes(rest_frames(facts))
    solid_bodies = np.zeros(len(shape.body), dtype=bool)
    solid_bodies[shape.body[[*table.link, *table.broken]]] = True
    body = shape.body[table.link]
    # A mesh shrinks along its normals, which at a corner takes less than the margin off its box.
    shrinks = margins(table.half, touch) * np.array([0.0 if row in table.meshes else 1.0 for row in range(len(table))])
    return CollisionWorld(
        table,
        boxes,
        table.half - shrinks[:, None],
        touch,
        BroadPhase(boxes[:, :3, 3], table.size / 2),
        body,
        shape.nearest_above(solid_bodies)[body],
        np.array([source.masks for source in table.sources], dtype=np.int64),
        skipped,
        _numbered(built, [*built.excluded_pairs, *((each.parent, each.child) for each in built.closures)]),
        _numbered(built, built.required_pairs),
        facts,
    )
