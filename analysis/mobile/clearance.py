"""Clearance tests for parts that are fixed to the base, and for the swept volume of a wheel."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...geometry.arrays import lengths
from ...geometry.broad_phase import boxes_overlap
from ...geometry.colliders import Placed, contact_point, overlap, primitive_collider, surfaces_meet
from ...geometry.shape_kinds import CYLINDER, ELLIPSOID
from ...geometry.transforms import CORNERS, apply, frame, perpendicular, rotation_about
from ...geometry.triangle_mesh import Floats, Ints
from ..overlaps import collider_of
from .running_gear import Runner
from .stance import Stance
from .wells import Well, without_wells

_SPINS = np.radians(np.arange(0, 360, 5))
_AROUND = np.radians(np.arange(0, 180, 7.5))
_FINEST = np.radians(0.05)


class OutOfBudget(Exception):
    def __init__(self, angle: float) -> None:
        self.angle = angle


class Rub(NamedTuple):
    angle: float  # of the pivot
    point: Floats


class Obstacles:
    """The collision shapes in the stance."""

    def __init__(self, pose: Stance, touch: float) -> None:
        self.standing, self.touch = pose.standing["collision"], touch
        self.shapes = self.standing.shapes
        self.boxes = self.shapes.boxes(pose.frames)

    def whole(self, shape: int) -> Placed:
        return Placed(collider_of(self.shapes, shape, self.touch), self.boxes[shape])

    def cut(self, shape: int, wells: list[Well]) -> Placed | None:
        """Raises NotClosed."""
        near = [well for well in wells if boxes_overlap(*well, self.boxes[shape], self.shapes.half[shape])]
        if not near:
            return self.whole(shape)
        return without_wells(self.shapes, shape, self.standing.frames[shape], near, self.touch)

    def overlapping(self, ours: Ints, theirs: Ints) -> Iterator[tuple[int, int]]:
        half = self.shapes.half
        close = boxes_overlap(self.boxes[ours, None], half[ours, None], self.boxes[theirs], half[theirs])
        for first, second in zip(*np.nonzero(close), strict=True):
            if overlap(self.whole(ours[first]), self.whole(theirs[second])):
                yield int(ours[first]), int(theirs[second])


def _turn(point: Floats, axis: Floats, angle: Floats | float) -> Floats:
    rotation = rotation_about(axis, np.asarray(angle))
    return frame(rotation, point - rotation @ point)


class SweptShape:
    """One of a wheel's shapes, as it spins on its axle and steers about its pivot.

    A bounding cylinder of the spinning shape excludes most obstacles at once. Enlarged by its largest movement
    within a part of the steering range, it excludes them for that whole part.
    """

    def __init__(self, pose: Stance, obstacles: Obstacles, runner: Runner, shape: int, budget: float) -> None:
        self.pose, self.touch, self.pivot, self.budget = pose, obstacles.touch, runner.pivot, budget
        self.obstacles, self.shape = obstacles, shape
        table, box = obstacles.shapes, obstacles.boxes[shape]
        self.spins = np.eye(4)[None]
        hub, axis = box[:3, 3], box[:3, 2]
        if runner.kind == "wheel" and runner.axle is not None:
            hub, axis = pose.origin(runner.axle), pose.axis(runner.axle)
            ball = table.kind[shape] == ELLIPSOID and not np.ptp(table.half[shape])
            coaxial = table.kind[shape] == CYLINDER and lengths(np.cross(box[:3, 2], axis)) < 2e-3
            if not (ball or coaxial) or lengths(np.cross(box[:3, 3] - hub, axis)) > self.touch * table.size[shape]:
                self.spins = _turn(hub, axis, _SPINS)
        across = perpendicular(axis)
        directions = np.vstack([axis, rotation_about(axis, _AROUND) @ across])
        extents = table.extents(np.array([shape]), obstacles.standing.frames[[shape]], directions)
        low, high = (each[0] - directions @ hub for each in extents)
        radius = max(high[1:].max(), -low[1:].min()) / np.cos(_AROUND[1] / 2)
        self.half = np.array([radius, radius, (high[0] - low[0]) / 2])
        self.frame = frame(np.array([across, np.cross(axis, across), axis]).T, hub + axis * (high[0] + low[0]) / 2)
        # How far a point of it can be from the pivot.
        self.reach = 0.0
        if self.pivot is not None:
            self.reach = float(lengths(self.frame[:3, 3] - pose.origin(self.pivot)) + lengths(self.half))

    def near(self, others: Ints) -> Ints:
        """The shapes whose bounding boxes it may reach."""
        at, half = self.frame, self.half
        if self.pivot is not None:
            at, half = frame(np.eye(3), self.pose.origin(self.pivot)), np.full(3, self.reach)
        return others[boxes_overlap(at, half, self.obstacles.boxes[others], self.obstacles.shapes.half[others])]

    def first_rub(self, obstacle: Placed, steers: bool) -> Rub | None:
        """The contact that is nearest to the stance. Raises OutOfBudget."""
        held = 0.0 if self.pivot is None else float(self.pose.positions[self.pivot])
        if (point := self._rubs(obstacle, 0.0)) is not None:
            return Rub(held, point)
        if self.pivot is None or not steers:
            return None
        limits = self.pose.motion.upper[self.pivot], self.pose.motion.lower[self.pivot]
        rubs = [rub for limit in limits if (rub := self._search(obstacle, 0.0, float(limit) - held))]
        nearest = min(rubs, key=lambda rub: abs(rub.angle), default=None)
        return nearest and nearest._replace(angle=nearest.angle + held)

    def steered(self, angle: float) -> Floats:
        return (
            np.eye(4) if self.pivot is None else _turn(self.pose.origin(self.pivot), self.pose.axis(self.pivot), angle)
        )

    def _search(self, obstacle: Placed, start: float, end: float) -> Rub | None:
        middle = (start + end) / 2
        if not self._may_rub(obstacle, middle, self.reach * abs(end - middle)):
            return None
        if abs(end - start) > _FINEST:
            return self._search(obstacle, start, middle) or self._search(obstacle, middle, end)
        point = self._rubs(obstacle, end)
        return None if point is None else Rub(end, point)

    def _may_rub(self, obstacle: Placed, angle: float, slack: float) -> bool:
        self._spend(angle)
        envelope = primitive_collider(CYLINDER, self.half + slack, self.touch)
        return overlap(Placed(envelope, self.steered(angle) @ self.frame), obstacle)

    def _rubs(self, obstacle: Placed, angle: float) -> Floats | None:
        if not self._may_rub(obstacle, angle, 0.0):
            return None
        collider, box = self.obstacles.whole(self.shape)
        for step, at in enumerate(self.steered(angle) @ self.spins @ box):
            self._spend(angle)
            # A moving shape crosses a surface before it is buried, so only the stance needs the slow test for that.
            if (surfaces_meet if angle or step else overlap)(Placed(collider, at), obstacle):
                return contact_point(Placed(collider, at), obstacle)
        return None

    def _spend(self, angle: float) -> None:
        self.budget -= 1
        if self.budget < 0:
            raise OutOfBudget(angle)


def is_shaft(pose: Stance, obstacles: Obstacles, runner: Runner, shape: int) -> bool:
    """Whether a shape lies along the wheel's axle and within its rim, as a motor or a hub does."""
    if runner.axle is None:
        return False
    hub, axis, box = pose.origin(runner.axle), pose.axis(runner.axle), obstacles.boxes[shape]
    corners = apply(box, obstacles.shapes.half[shape] * CORNERS)
    return bool(lengths(np.cross(corners - hub, axis)).max() < hub[2] - runner.contacts[0, 2])
