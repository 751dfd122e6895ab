"""Moves one joint at a time from rest to its limits, and finds where a link first collides with another."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ..geometry.arrays import lengths
from ..geometry.broad_phase import Motions, boxes_overlap, may_meet, within_reach
from ..geometry.colliders import Placed, contact_point, surfaces_meet
from ..geometry.transforms import CORNERS, apply, rotate
from ..geometry.triangle_mesh import Floats, Ints
from .kinematics import Kinematics
from .linkage import joint_factors, joint_terms
from .loops import reachable_range
from .overlaps import CollisionWorld

_STEP_ANGLE = np.radians(6)
_SLIDING_STEPS = 24
_MOST_SUBSTEPS = 8
_JOINTS_AT_ONCE = 256
_STEPS_AT_ONCE = 12
# What the cheaper tests cost in the budget, whose unit is one exact test of two shapes.
_SPHERE_COST, _BOX_COST, _JOINT_COST = 1 / 200, 1 / 30, 50

# (the joint's positions, rows of them, shapes) → the frame of each shape's box at its row. The last two broadcast.
BoxesAt = Callable[[Floats, Ints, Ints], Floats]
T = TypeVar("T")


class Hit(NamedTuple):
    joint: int  # the link below it
    position: float
    moving: int  # shapes
    other: int
    point: Floats | None  # of contact, if the report will be drawn


class Sweeper:
    def __init__(self, world: CollisionWorld, motion: Kinematics, frames: Floats, resting: Ints, budget: float) -> None:
        """`resting` are the pairs of links that overlap already; they are skipped."""
        self.world, self.motion, self.frames, self.resting, self.budget = world, motion, frames, resting, budget
        self.rest = motion.rest
        self.lower, self.upper = reachable_range(world.facts)
        self.start, self.end = (
            np.searchsorted(world.shapes.link, each) for each in (np.arange(len(frames)), motion.tree.end)
        )
        self.axes = rotate(frames, motion.axis)
        self.anchors = apply(frames, motion.anchor)
        self.thinnest, self.radii = world.core.min(axis=1), lengths(world.core)
        self.unsettled: list[int] = []

    def hits(self, joints: Ints) -> Iterator[list[Hit]]:
        """Yields the first contact in each direction, for each joint that has one. Afterwards, see `unsettled`."""
        leads = np.isin(joints, self.motion.leader[self.motion.leader != np.arange(len(self.frames))])
        for mechanism in self.motion.mechanisms:
            leads |= np.isin(joints, mechanism.joints)
        alone = joints[~leads & (self.end[joints] > self.start[joints])]
        for start in range(0, len(alone), _JOINTS_AT_ONCE):
            yield from self._hits_alone(alone[start : start + _JOINTS_AT_ONCE])
        for joint in joints[leads].tolist():
            yield from self._hits_with_followers(joint)

    def _hits_alone(self, joints: Ints) -> Iterator[list[Hit]]:
        motion, broad, rest = self.motion, self.world.broad, self.rest[joints]
        motions = Motions(
            *(self.start[joints], self.end[joints], self.anchors[joints], self.axes[joints]),
            *(motion.turns[joints], motion.lower[joints] - rest, motion.upper[joints] - rest),
        )
        before = broad.tests
        near = broad.swept(motions, before + self.budget / _SPHERE_COST / 2) if self.budget > 0 else None
        self.budget -= (broad.tests - before) * _SPHERE_COST
        if near is None:
            self.unsettled += joints.tolist()
            return
        judged, boxes, core = self._judged(*near[1:]), self.world.boxes, self.world.core
        rows, a, b = (column[judged] for column in near)
        self.budget -= len(rows) * _BOX_COST
        for test in (within_reach, may_meet):
            close = test(motions, rows, (boxes[a], core[a]), (boxes[b], core[b]))
            rows, a, b = rows[close], a[close], b[close]
        starts, serials = np.searchsorted(rows, np.arange(len(joints) + 1)).tolist(), self.world.serials
        pairs, moves = np.column_stack([a, b, serials[a], serials[b]]), np.column_stack([joints, rest, *motions[2:]])
        for row, joint in enumerate(joints.tolist()):
            if (own := slice(starts[row], starts[row + 1])).stop > own.start:
                key = moves[row].tobytes(), pairs[own].tobytes()
                yield from self._once(key, partial(self._search_alone, joint, a[own], b[own]))

    def _search_alone(self, joint: int, a: Ints, b: Ints) -> list[list[Hit]]:
        return list(self._search(joint, a, b, self._rigid_motion(joint), None))

    def _once(self, key: tuple[bytes, ...], search: Callable[[], T]) -> T:
        """An earlier run's result counts against the budget as it did then, so that the verdict is the same."""
        known: list[Any] = self.world.facts.remembered(key, None, list)
        if known and known[1] < self.budget:
            self.budget -= known[1]
            return known[0]
        before, found = self.budget, search()
        if self.budget > 0:
            known[:] = found, before - self.budget
        return found

    def _hits_with_followers(self, joint: int) -> Iterator[list[Hit]]:
        world, count = self.world, len(self.world.shapes)
        passive = [link for each in self.motion.mechanisms if joint in each.joints for link in each.passive]
        driven = np.flatnonzero(np.isin(self.motion.leader, [joint, *passive]))
        moves = np.zeros(count, dtype=bool)
        for link in driven:
            moves[self.start[link] : self.end[link]] = True
        self.budget -= moves.sum() * count * _SPHERE_COST + len(self.frames)
        if self.budget <= 0:
            self.unsettled.append(joint)
            return

        @lru_cache(1)  # both shapes of a pair ask for the same positions, and closing a loop is slow
        def all_boxes(positions: tuple[float, ...]) -> Floats:
            poses = np.tile(self.rest, (len(positions), 1))
            poses[:, joint] = positions
            return world.shapes.boxes(self.motion.frames(poses))

        def boxes_at(positions: Floats, rows: Ints, chosen: Ints) -> Floats:
            return all_boxes(tuple(positions.tolist()))[rows, chosen]

        a, b = np.nonzero(moves[:, None] & (~moves | (np.arange(count)[:, None] < np.arange(count))))
        judged = self._judged(a, b)
        yield from self._search(joint, a[judged], b[judged], boxes_at, boxes_at)

    def _judged(self, a: Ints, b: Ints) -> Any:
        return self.world.may_collide(a, b) & ~np.isin(self.world.link_pairs(a, b), self.resting)

    def _rigid_motion(self, joint: int) -> BoxesAt:
        turns, rest = self.motion.turns[joint], self.rest[joint]
        terms = joint_terms(np.eye(4)[None], self.axes[joint, None], self.anchors[joint, None], turns[None])[0]

        def boxes_at(positions: Floats, rows: Ints, chosen: Ints) -> Floats:
            frames = (joint_factors(positions - rest, turns) @ terms).reshape(-1, 4, 4)
            return frames.take(rows, axis=0) @ self.world.boxes.take(chosen, axis=0)

        return boxes_at

    def _search(self, joint: int, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt | None) -> Iterator[list[Hit]]:
        found = []
        for limit in (self.upper[joint], self.lower[joint]):
            if limit != self.rest[joint] and len(a) and self.budget > 0:
                self.budget -= _JOINT_COST
                found.append(self._first_hit(joint, float(limit), a, b, moving, other))
        if hits := sorted(filter(None, found), key=lambda hit: abs(hit.position - self.rest[joint])):
            yield hits
        elif self.budget <= 0 and len(a):
            self.unsettled.append(joint)

    def _still(self, _: Floats, rows: Ints, chosen: Ints) -> Floats:
        return self.world.boxes.take(chosen, axis=0)

    def _first_hit(
        self, joint: int, limit: float, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt | None
    ) -> Hit | None:
        """Without `other`, the shapes `b` stand still, and the shapes `a` move as one rigid body."""
        rest = float(self.rest[joint])
        steps = int(np.ceil(abs(limit - rest) / _STEP_ANGLE)) if self.motion.turns[joint] else _SLIDING_STEPS
        positions = np.linspace(rest, limit, steps + 1)
        self.budget -= steps * len(a) * _SPHERE_COST * 4
        if self.budget <= 0:
            return None
        step, pair, stride = self._close_steps(positions, a, b, moving, other)
        if not len(step):
            return None
        a, b = a[pair], b[pair]
        search = partial(self._first_in_steps, joint, positions, step, stride, a, b, moving, other or self._still)
        if other or self.world.facts.memory is None:
            return search()
        # An edit on one side of a joint leaves the search towards its other limit as it was.
        line = np.array([joint, self.motion.turns[joint], *self.axes[joint], *self.anchors[joint]])
        parts = line, positions, step, stride, a, b, self.world.serials[a], self.world.serials[b]
        return self._once(tuple(part.tobytes() for part in parts), search)

    def _first_in_steps(
        self,
        joint: int,
        positions: Floats,
        step: Ints,
        stride: Floats,
        a: Ints,
        b: Ints,
        moving: BoxesAt,
        other: BoxesAt,
    ) -> Hit | None:
        """Each candidate is a step with its stride, and two shapes whose boxes may meet during it."""
        rest, limit, steps = float(positions[0]), float(positions[-1]), len(positions) - 1
        thickness = self.thinnest[a] + self.thinnest[b]
        substeps = np.zeros(steps)
        np.maximum.at(substeps, step, np.clip(np.ceil(stride / thickness), 1, _MOST_SUBSTEPS))
        numbers = np.flatnonzero(substeps)
        for batch in (numbers[at : at + _STEPS_AT_ONCE] for at in range(0, len(numbers), _STEPS_AT_ONCE)):
            counts = substeps[batch].astype(int)
            within = np.repeat(batch, counts)  # the step of each substep
            width = (limit - rest) / steps / substeps[within]
            ends = positions[within] + width * (
                np.arange(len(within)) - np.repeat(counts.cumsum() - counts, counts) + 1
            )
            rows, chosen = np.nonzero(within[:, None] == step)
            if met := self._first_meeting(ends, rows, a[chosen], b[chosen], moving, other):
                end, span = float(ends[met[0]]), float(width[met[0]])
                hits = (self._closed_in(joint, end, span, *shapes, moving, other) for shapes in met[1])
                return min(hits, key=lambda hit: abs(hit.position - rest))
            if self.budget <= 0:
                break
        return None

    def _close_steps(
        self, positions: Floats, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt | None
    ) -> tuple[Ints, Ints, Floats]:
        """Each step and pair whose boxes may meet during that step, with the stride: the farthest that any of their
        points moves in it. Boxes that are grown by the stride miss nothing in between."""
        core, rows = self.world.core, np.arange(len(positions))[:, None]
        ours, row_a = _distinct(a)
        boxes_a = moving(positions, rows, ours)
        if other:
            theirs, row_b = _distinct(b)
            boxes_b = other(positions, rows, theirs)
            stride = _strides(boxes_a, core[ours])[:, row_a] + _strides(boxes_b, core[theirs])[:, row_b]
            centres_b = boxes_b[1:, :, :3, 3].take(row_b, axis=1)
        else:  # all steps of a rigid motion are alike
            stride = _strides(boxes_a[:2], core[ours])[:, row_a].repeat(len(positions) - 1, axis=0)
            centres_b = self.world.boxes[b, :3, 3]
        gaps = lengths(boxes_a[1:, :, :3, 3].take(row_a, axis=1) - centres_b)
        step, pair = np.nonzero(gaps <= self.radii[a] + self.radii[b] + stride)
        self.budget -= len(step) * _BOX_COST
        stride = stride[step, pair]
        second = boxes_b[step + 1, row_b[pair]] if other else self.world.boxes.take(b[pair], axis=0)
        grown = core.take(a[pair], axis=0) + stride[:, None]
        close = boxes_overlap(boxes_a[step + 1, row_a[pair]], grown, second, core.take(b[pair], axis=0))
        return step[close], pair[close], stride[close]

    def _closed_in(self, joint: int, end: float, width: float, a: int, b: int, moving: BoxesAt, other: BoxesAt) -> Hit:
        """Finds the first contact by bisection, to a sixty-fourth of the substep that ends in contact."""
        positions = np.linspace(end - width, end, 65)
        ours, theirs = moving(positions, np.arange(65), np.full(65, a)), other(positions, np.arange(65), np.full(65, b))

        def placed(row: int) -> tuple[Placed, Placed]:
            return self.world.placed(a, ours[row]), self.world.placed(b, theirs[row])

        row = bisect_left(range(64), True, 1, key=lambda row: surfaces_meet(*placed(row)))
        self.budget -= 10
        return Hit(joint, float(positions[row]), a, b, contact_point(*placed(row)) if self.world.facts.draws else None)

    def _first_meeting(
        self, positions: Floats, rows: Ints, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt
    ) -> tuple[int, list[tuple[int, int]]] | None:
        """Each trial is two shapes at one position. Returns the first position with a contact, and all pairs that touch
        there."""
        world, boxes_a, boxes_b = self.world, moving(positions, rows, a), other(positions, rows, b)
        self.budget -= 5 + len(rows) * _BOX_COST
        met: list[tuple[int, int]] = []
        row = -1
        close = boxes_overlap(boxes_a, world.core.take(a, axis=0), boxes_b, world.core.take(b, axis=0))
        for trial in np.flatnonzero(close).tolist():
            if met and rows[trial] != row:
                break
            self.budget -= 1
            first, second = int(a[trial]), int(b[trial])
            if surfaces_meet(world.placed(first, boxes_a[trial]), world.placed(second, boxes_b[trial])):
                row = int(rows[trial])
                met.append((first, second))
        return (row, met) if met else None


def _distinct(shapes: Ints) -> tuple[Ints, Ints]:
    """As `np.unique` with its inverse, which takes longer."""
    distinct = np.bincount(shapes).nonzero()[0]
    return distinct, distinct.searchsorted(shapes)


def _strides(boxes: Floats, half: Floats) -> Floats:
    change = boxes[1:, :, :3] - boxes[:-1, :, :3]
    moves = (change[..., :3] * half[:, None]) @ CORNERS.T + change[..., 3:]
    return np.sqrt((moves * moves).sum(axis=2).max(axis=2)) * 1.01  # an arc is a little longer than its chord
