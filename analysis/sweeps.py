"""Moves one joint at a time from rest to its limits, and finds where a link first collides with another."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ..geometry.arrays import lengths
from ..geometry.broad_phase import Motions, boxes_overlap, may_meet, within_reach
from ..geometry.colliders import Placed, contact_point, surfaces_meet
from ..geometry.transforms import CORNERS, apply, frame, rotate, rotation_about
from ..geometry.triangle_mesh import Floats, Ints
from .kinematics import Kinematics
from .loops import reachable_range
from .overlaps import CollisionWorld

_STEP_ANGLE = np.radians(6)
_SLIDING_STEPS = 24
_MOST_SUBSTEPS = 8
_JOINTS_AT_ONCE = 256
_STEPS_AT_ONCE = 12
# What the cheaper tests cost in the budget, whose unit is one exact test of two shapes.
_SPHERE_COST, _BOX_COST, _JOINT_COST = 1 / 200, 1 / 30, 50

BoxesAt = Callable[[Floats, Ints], Floats]  # (K positions, P shapes) → K×P×4×4


class Hit(NamedTuple):
    joint: int  # the link below it
    position: float
    moving: int  # shapes
    other: int
    point: Floats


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
                yield from self._search_once((moves[row].tobytes(), pairs[own].tobytes()), joint, a[own], b[own])

    def _search_once(self, key: tuple[bytes, bytes], joint: int, a: Ints, b: Ints) -> list[list[Hit]]:
        """An earlier run's result counts against the budget as it did then, so that the verdict is the same."""
        known: list[Any] = self.world.facts.remembered(key, None, list)
        if known and known[1] < self.budget:
            self.budget -= known[1]
            return known[0]
        before, found = self.budget, list(self._search(joint, a, b, self._rigid_motion(joint), None))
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

        def boxes_at(positions: Floats, chosen: Ints) -> Floats:
            poses = np.tile(self.rest, (len(positions), 1))
            poses[:, joint] = positions
            return world.shapes.boxes(self.motion.frames(poses))[:, chosen]

        a, b = np.nonzero(moves[:, None] & (~moves | (np.arange(count)[:, None] < np.arange(count))))
        judged = self._judged(a, b)
        yield from self._search(joint, a[judged], b[judged], boxes_at, boxes_at)

    def _judged(self, a: Ints, b: Ints) -> Any:
        return self.world.may_collide(a, b) & ~np.isin(self.world.link_pairs(a, b), self.resting)

    def _rigid_motion(self, joint: int) -> BoxesAt:
        axis, point = self.axes[joint], self.anchors[joint]

        def boxes_at(positions: Floats, chosen: Ints) -> Floats:
            travel = positions - self.rest[joint]
            if self.motion.turns[joint]:
                turn = rotation_about(axis, travel)
                return frame(turn, point - turn @ point)[:, None] @ self.world.boxes[chosen]
            return frame(np.eye(3), travel[:, None] * axis)[:, None] @ self.world.boxes[chosen]

        return boxes_at

    def _search(self, joint: int, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt | None) -> Iterator[list[Hit]]:
        def still(positions: Floats, chosen: Ints) -> Floats:
            return np.broadcast_to(self.world.boxes[chosen], (len(positions), len(chosen), 4, 4))

        found = []
        for limit in (self.upper[joint], self.lower[joint]):
            if limit != self.rest[joint] and len(a) and self.budget > 0:
                self.budget -= _JOINT_COST
                found.append(self._first_hit(joint, float(limit), a, b, moving, other or still))
        if hits := sorted(filter(None, found), key=lambda hit: abs(hit.position - self.rest[joint])):
            yield hits
        elif self.budget <= 0 and len(a):
            self.unsettled.append(joint)

    def _first_hit(self, joint: int, limit: float, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt) -> Hit | None:
        world, rest = self.world, float(self.rest[joint])
        steps = int(np.ceil(abs(limit - rest) / _STEP_ANGLE)) if self.motion.turns[joint] else _SLIDING_STEPS
        positions = np.linspace(rest, limit, steps + 1)
        self.budget -= steps * len(a) * _SPHERE_COST * 4
        if self.budget <= 0:
            return None
        (ours, row_a), (theirs, row_b) = np.unique(a, return_inverse=True), np.unique(b, return_inverse=True)
        boxes_a, boxes_b = moving(positions, ours), other(positions, theirs)
        # The farthest that any point of a shape moves in a step: boxes grown by it miss nothing in between.
        stride = _strides(boxes_a, world.core[ours])[:, row_a] + _strides(boxes_b, world.core[theirs])[:, row_b]
        gaps = lengths(boxes_a[1:, :, :3, 3][:, row_a] - boxes_b[1:, :, :3, 3][:, row_b])
        step, pair = np.nonzero(gaps <= lengths(world.core[a]) + lengths(world.core[b]) + stride)
        self.budget -= len(step) * _BOX_COST
        grown = world.core[a[pair]] + stride[step, pair, None]
        close = boxes_overlap(
            boxes_a[step + 1, row_a[pair]], grown, boxes_b[step + 1, row_b[pair]], world.core[b[pair]]
        )
        step, pair = step[close], pair[close]
        thickness = world.core[a].min(axis=1) + world.core[b].min(axis=1)
        substeps = np.zeros(steps)
        np.maximum.at(substeps, step, np.clip(np.ceil(stride[step, pair] / thickness[pair]), 1, _MOST_SUBSTEPS))
        numbers = np.flatnonzero(substeps)
        for batch in np.split(numbers, range(_STEPS_AT_ONCE, len(numbers), _STEPS_AT_ONCE)) if len(numbers) else ():
            counts = substeps[batch].astype(int)
            within = np.repeat(batch, counts)  # the step of each substep
            width = (limit - rest) / steps / substeps[within]
            ends = positions[within] + width * (
                np.arange(len(within)) - np.repeat(counts.cumsum() - counts, counts) + 1
            )
            rows, chosen = np.nonzero(within[:, None] == step)
            if met := self._first_meeting(ends, rows, a[pair[chosen]], b[pair[chosen]], moving, other):
                end, span = float(ends[met[0]]), float(width[met[0]])
                hits = (self._closed_in(joint, end, span, *shapes, moving, other) for shapes in met[1])
                return min(hits, key=lambda hit: abs(hit.position - rest))
            if self.budget <= 0:
                break
        return None

    def _closed_in(self, joint: int, end: float, width: float, a: int, b: int, moving: BoxesAt, other: BoxesAt) -> Hit:
        """Finds the first contact by bisection, to a sixty-fourth of the substep that ends in contact."""
        positions = np.linspace(end - width, end, 65)
        ours, theirs = moving(positions, np.array([a]))[:, 0], other(positions, np.array([b]))[:, 0]

        def placed(row: int) -> tuple[Placed, Placed]:
            return self.world.placed(a, ours[row]), self.world.placed(b, theirs[row])

        row = bisect_left(range(64), True, 1, key=lambda row: surfaces_meet(*placed(row)))
        self.budget -= 10
        return Hit(joint, float(positions[row]), a, b, contact_point(*placed(row)))

    def _first_meeting(
        self, positions: Floats, rows: Ints, a: Ints, b: Ints, moving: BoxesAt, other: BoxesAt
    ) -> tuple[int, list[tuple[int, int]]] | None:
        """Each trial is two shapes at one position. Returns the first position with a contact, and all pairs that touch
        there."""
        (ours, column_a), (theirs, column_b) = np.unique(a, return_inverse=True), np.unique(b, return_inverse=True)
        boxes_a, boxes_b = moving(positions, ours)[rows, column_a], other(positions, theirs)[rows, column_b]
        world = self.world
        self.budget -= 5 + len(rows) * _BOX_COST
        met: list[tuple[int, int]] = []
        row = -1
        for trial in np.flatnonzero(boxes_overlap(boxes_a, world.core[a], boxes_b, world.core[b])).tolist():
            if met and rows[trial] != row:
                break
            self.budget -= 1
            first, second = int(a[trial]), int(b[trial])
            if surfaces_meet(world.placed(first, boxes_a[trial]), world.placed(second, boxes_b[trial])):
                row = int(rows[trial])
                met.append((first, second))
        return (row, met) if met else None


def _strides(boxes: Floats, half: Floats) -> Floats:
    corners = apply(boxes[:, :, None], half[:, None] * CORNERS)
    return lengths(np.diff(corners, axis=0)).max(axis=2) * 1.01  # an arc is a little longer than its chord
