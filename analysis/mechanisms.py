"""Solves closed loops: where the passive joints must be for the closing joints to hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from ..geometry.arrays import lengths, unit
from ..geometry.transforms import rotate
from ..geometry.triangle_mesh import Floats, Ints
from ..model.robot import Closure

SOLVED_TYPES = ("ball", "universal", "revolute", "continuous", "prismatic", "fixed")
MOST_JOINTS = 40
CLOSED = 1e-4  # the largest gap of a closed loop, as a fraction of its size
_RANK_TOLERANCE = 1e-4  # above the noise of the single-precision numbers in Blender and of rounded ones in files
_STEP = 0.15  # rad. Larger steps can jump to another way of assembling the loop.
_DIFFERENCE = 1e-6
_SCAN_STEPS = 48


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
        gap, axis = (second[..., :3, 3] - first[..., :3, 3]) / size, unit(np.array(self.closure.axis))
        if kind in ("ball", "universal"):
            return gap
        if kind in ("revolute", "continuous"):
            return np.concatenate([gap, rotate(second - first, axis)], axis=-1)
        if kind == "prismatic":
            gap = np.cross(gap, rotate(first, axis))
        return np.concatenate([gap, (second - first)[..., :3, :3].reshape(*gap.shape[:-1], 9) / 2], axis=-1)


class Stop(NamedTuple):
    """Where a driving joint cannot go on."""

    position: float
    limit: float
    stopped_by: int | None  # the passive joint that reaches a limit, or None if the loop itself binds


@dataclass
class Mechanism:
    """Loops that share joints. Joints are numbered by the link below them."""

    pins: list[Pin]
    joints: Ints  # from the most likely to be passive to the most likely to be driven
    open_frames: Callable[[Floats], Floats]
    size: float
    scale: Floats  # for every joint, the travel that counts as much as one radian
    start: Floats  # all positions at home; after `assemble`, with the loops closed
    trouble: Literal["unsupported", "open"] | None = None
    passive: Ints = field(default_factory=lambda: np.zeros(0, dtype=np.int64))

    @property
    def drivers(self) -> Ints:
        return np.setdiff1d(self.joints, self.passive)

    def misfit(self, positions: Floats) -> Floats:
        frames = self.open_frames(positions)
        return np.concatenate([pin.misfit(frames, self.size) for pin in self.pins], axis=-1)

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
        positions = positions.copy()
        for _ in range(rounds if len(joints) else 0):
            misfit, slopes = self._linearised(positions, joints)
            step = (np.linalg.pinv(slopes, rcond=_RANK_TOLERANCE) @ misfit[..., None])[..., 0]
            positions[..., joints] -= step / np.maximum(lengths(step)[..., None] / (2 * _STEP), 1) * self.scale[joints]
            if np.abs(step).max() < 1e-7:
                break
        return positions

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

    def stop(self, driver: int, limit: float, lower: Floats, upper: Floats) -> Stop | None:
        """Moves one driver from home towards a limit. `lower` and `upper` are infinite for an endless joint."""
        current, rest = self.start, float(self.start[driver])
        slack = 1e-3 * self.scale[self.passive]
        low, high = np.minimum(lower, current)[self.passive] - slack, np.maximum(upper, current)[self.passive] + slack
        step, stopped = (limit - rest) / _SCAN_STEPS, None
        while abs(limit - current[driver]) > 1e-9 * self.scale[driver]:
            trial = current.copy()
            trial[driver] += np.copysign(min(abs(step), abs(limit - trial[driver]), _STEP * self.scale[driver]), step)
            trial = self.corrected(trial, self.passive, 12)
            beyond = np.flatnonzero((trial[self.passive] < low) | (trial[self.passive] > high))
            if (is_closed := self.is_closed(trial)) and not len(beyond):
                current = trial
                continue
            stopped = Stop(float(current[driver]), limit, int(self.passive[beyond[0]]) if is_closed else None)
            if abs(step := step / 2) < 1e-4 * self.scale[driver]:
                return stopped
        return None
