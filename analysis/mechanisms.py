"""Solves closed loops: where the passive joints must be for the closing joints to hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from ..geometry.arrays import lengths, unit
from ..geometry.transforms import rotate
from ..geometry.triangle_mesh import Floats, Ints
from ..model.robot import Closure
from .linkage import Linkage

SOLVED_TYPES = ("ball", "universal", "revolute", "continuous", "prismatic", "fixed")
MOST_JOINTS = 40
CLOSED = 1e-4  # the largest gap of a closed loop, as a fraction of its size
_RANK_TOLERANCE = 1e-4  # above the noise of the single-precision numbers in Blender and of rounded ones in files
_STEP = 0.15  # rad. Larger steps can jump to another way of assembling the loop.
_DIFFERENCE = 1e-6
_SCAN_STEPS = 48
_SETTLED = 1e-5  # the error after a step is about the square of that step


class Pin(NamedTuple):
    closure: Closure
    parent: int  # links
    child: int

    def ends(self, frames: Floats) -> tuple[Floats, Floats]:
        closure = self.closure
        return frames[..., self.parent, :, :] @ closure.parent_pose, frames[..., self.child, :, :] @ closure.child_pose

    def misfit(self, frames: Floats, size: float) -> Floats:
        """Zero if the pin holds. Distances are fractions of `size`, so that they compare with angles."""
        (first, second), kind = self.ends(frames), self.closure.type
        gap = (second[..., :3, 3] - first[..., :3, 3]) / size
        if kind in ("ball", "universal"):
            return gap
        axis = unit(np.array(self.closure.axis))
        if kind in ("revolute", "continuous"):
            return np.concatenate([gap, rotate(second - first, axis)], axis=-1)
        if kind == "prismatic":
            gap = np.cross(gap, rotate(first, axis))
        return np.concatenate([gap, (second - first)[..., :3, :3].reshape(*gap.shape[:-1], 9) / 2], axis=-1)


def misfit_of(pins: Sequence[Pin], linkage: Linkage, size: float, positions: Floats) -> Floats:
    """The pins' links are numbered as in `linkage`."""
    frames = linkage.frames(positions)
    return np.concatenate([pin.misfit(frames, size) for pin in pins], axis=-1)


def _least_squares(slopes: Floats, misfit: Floats) -> Floats:
    """The pseudo-inverse of `slopes` times `misfit`, for each of K. `np.linalg.pinv` takes twice as long."""
    left, values, right = np.linalg.svd(slopes, full_matrices=False)
    values = np.where(values > _RANK_TOLERANCE * values[:, :1], values, np.inf)
    return ((misfit[:, None] @ left / values[:, None]) @ right)[:, 0]


class Stop(NamedTuple):
    """Where a driving joint cannot go on."""

    position: float
    limit: float
    stopped_by: int | None  # the passive joint that reaches a limit, or None if the loop itself binds


@dataclass(eq=False, repr=False)
class Mechanism:
    """Loops that share joints. Joints are numbered by the link below them."""

    pins: list[Pin]
    joints: Ints  # from the most likely to be passive to the most likely to be driven
    misfit: Callable[[Floats], Floats]  # of all pins, at some positions
    size: float
    scale: Floats  # for every joint, the travel that counts as much as one radian
    start: Floats  # all positions at home; after `assemble`, with the loops closed
    trouble: Literal["unsupported", "open"] | None = None
    passive: Ints = field(default_factory=lambda: np.zeros(0, dtype=np.int64))

    @property
    def drivers(self) -> Ints:
        return np.setdiff1d(self.joints, self.passive)

    def is_closed(self, positions: Floats) -> Any:
        return np.abs(self.misfit(positions)).max(axis=-1) < CLOSED

    def _linearised(self, positions: Floats, joints: Ints) -> tuple[Floats, Floats]:
        """The misfit, and its derivatives (…×R×J) by the joints' scaled positions."""
        trials = np.repeat(positions[..., None, :], len(joints) + 1, axis=-2)
        trials[..., np.arange(1, len(joints) + 1), joints] += _DIFFERENCE * self.scale[joints]
        misfits = self.misfit(trials)
        return misfits[..., 0, :], np.swapaxes(misfits[..., 1:, :] - misfits[..., :1, :], -1, -2) / _DIFFERENCE

    def corrected(self, positions: Floats, joints: Ints, rounds: int) -> Floats:
        """Gauss-Newton steps of limited length."""
        poses = positions.reshape(-1, positions.shape[-1]).copy()
        moving = np.arange(len(poses) if len(joints) else 0)
        for _ in range(rounds):
            if not len(moving):
                break
            misfit, slopes = self._linearised(poses[moving], joints)
            step = _least_squares(slopes, misfit)
            shortened = step / np.maximum(lengths(step)[..., None] / (2 * _STEP), 1)
            poses[moving[:, None], joints] -= shortened * self.scale[joints]
            moving = moving[np.abs(step).max(axis=1) >= _SETTLED]
        return poses.reshape(positions.shape)

    def assemble(self, unstated: Sequence[int]) -> None:
        """Closes the loops near home, moving if possible only the joints that home leaves out, and picks the passive
        joints."""
        for joints in (np.intersect1d(self.joints, unstated).astype(np.int64), self.joints):
            if self.is_closed(closed := self.corrected(self.start, joints, 40)):
                self.start = closed
                break
        else:
            self.trouble = "open"
            return
        slopes, chosen = self._linearised(self.start, self.joints)[1], list[int]()
        for column in range(len(self.joints)):
            if np.linalg.matrix_rank(slopes[:, [*chosen, column]], tol=_RANK_TOLERANCE) > len(chosen):
                chosen.append(column)
        self.passive = self.joints[chosen]

    def solved(self, positions: Floats) -> Floats:
        """Moves the drivers there from home in small steps, and the passive joints with them."""
        drivers, current = self.drivers, positions.copy()
        current[..., self.passive] = self.start[self.passive]
        travel = positions[..., drivers] - self.start[drivers]
        steps = int(np.ceil(np.abs(travel / self.scale[drivers]).max(initial=0) / _STEP))
        for step in range(1, steps + 1):
            current[..., drivers] = self.start[drivers] + travel * step / steps
            current = self.corrected(current, self.passive, 12 if step == steps else 2)
        return current

    def ratios(self, positions: Floats) -> Floats:
        """…×P×D: how far each passive joint moves for a unit of each driver's travel."""
        passive, drivers = self.passive, self.drivers
        slopes = self._linearised(positions, np.concatenate([passive, drivers]))[1]
        scaled = -np.linalg.pinv(slopes[..., : len(passive)], rcond=_RANK_TOLERANCE) @ slopes[..., len(passive) :]
        return scaled * self.scale[passive, None] / self.scale[drivers]

    def stops(self, drivers: Ints, limits: Floats, lower: Floats, upper: Floats) -> list[Stop | None]:
        """Moves each of these drivers alone from home towards its limit; for speed, all of them side by side. `lower`
        and `upper` are infinite for an endless joint."""
        passive, scale, rows = self.passive, self.scale[drivers], np.arange(len(drivers))
        slack = 1e-3 * self.scale[passive]
        low, high = np.minimum(lower, self.start)[passive] - slack, np.maximum(upper, self.start)[passive] + slack
        current, step = np.tile(self.start, (len(drivers), 1)), (limits - self.start[drivers]) / _SCAN_STEPS
        found: list[Stop | None] = [None] * len(drivers)
        while len(rows := rows[np.abs(limits[rows] - current[rows, drivers[rows]]) > 1e-9 * scale[rows]]):
            trials, reached = current[rows], current[rows, drivers[rows]]
            travel = np.minimum(np.minimum(np.abs(step[rows]), np.abs(limits[rows] - reached)), _STEP * scale[rows])
            trials[np.arange(len(rows)), drivers[rows]] += np.copysign(travel, step[rows])
            trials = self.corrected(trials, passive, 12)
            beyond, is_closed = (trials[:, passive] < low) | (trials[:, passive] > high), self.is_closed(trials)
            is_free = is_closed & ~beyond.any(axis=1)
            current[rows[is_free]] = trials[is_free]
            step[rows[~is_free]] /= 2
            is_stopped = ~is_free & (np.abs(step[rows]) < 1e-4 * scale[rows])
            for at in np.flatnonzero(is_stopped):
                stopped_by = int(passive[np.argmax(beyond[at])]) if is_closed[at] else None
                found[rows[at]] = Stop(float(reached[at]), float(limits[rows[at]]), stopped_by)
            rows = rows[~is_stopped]
        return found
