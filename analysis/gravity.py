"""Searches for the pose in which gravity loads each joint most."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..geometry.arrays import lengths
from ..geometry.transforms import apply, rotate
from ..geometry.triangle_mesh import Floats, Ints
from .kinematics import Kinematics

_LINK_POSES_AT_ONCE = 20_000
_WORTH_REFINING = 0.5  # a random sample of poses comes at least this close to the worst


class Load(NamedTuple):
    value: float  # N·m, or N for a sliding joint
    positions: Floats


class GravitySearch:
    def __init__(
        self, motion: Kinematics, mass: Floats, centre: Floats, ranges: tuple[Floats, Floats], gravity: Floats
    ) -> None:
        self.gravity = gravity
        self.motion, self.mass, self.centre = motion, mass, centre
        self.carried = motion.tree.carried(mass)
        self.lower, self.upper = ranges
        self.mechanisms = [each for each in motion.mechanisms if not each.trouble]

    def loads(self, positions: Floats) -> Floats:
        """K×N: the gravity torque or force on each joint in each of K poses."""
        positions = self.motion.closed(positions)
        frames = self.motion.open_frames(positions)
        moment = apply(frames, self.centre) * self.mass[:, None]
        lever = self.motion.tree.carried(moment.swapaxes(0, 1)).swapaxes(0, 1) - self.carried[:, None] * apply(
            frames, self.motion.anchor
        )
        axis = rotate(frames, self.motion.axis)
        torque = (axis * (lever @ np.cross(np.eye(3), self.gravity))).sum(axis=-1)
        loads = np.where(self.motion.turns, torque, axis @ self.gravity * self.carried)
        for mechanism in self.mechanisms:  # by virtual work, the drivers carry the passive joints' loads
            gains = self.motion.gain[:, None] * (self.motion.leader[:, None] == mechanism.passive)
            loads[:, mechanism.drivers] += np.einsum("kp,kpd->kd", loads @ gains, mechanism.ratios(positions))
            loads[~mechanism.is_closed(positions)] = 0
        return np.abs(loads)

    def bounds(self) -> Floats:
        """An upper bound of the load, with all links stretched out horizontally."""
        motion = self.motion
        travel = np.maximum(np.abs(self.lower), np.abs(self.upper))[motion.leader] * np.abs(motion.gain)
        anchor = lengths(motion.anchor)
        offset = lengths(motion.origin[:, :3, 3]) + 2 * anchor + (travel + np.abs(motion.offset)) * motion.slides
        levers = motion.tree.carried(self.mass * lengths(self.centre) + self.carried * offset) - self.carried * offset
        bounds = lengths(self.gravity) * np.where(motion.turns, levers + self.carried * anchor, self.carried)
        for mechanism in self.mechanisms:
            bounds[mechanism.drivers] = np.inf
        return bounds

    def worst(self, efforts: Floats, budget: float) -> tuple[dict[int, Load], list[int]]:
        """The joints that are overloaded in some pose, and those left undecided when the budget (in link poses) ran
        out."""
        open_joints = np.flatnonzero(self.bounds() > efforts)
        if not len(open_joints):
            return {}, []
        count = len(self.mass)
        samples = int(np.clip(_LINK_POSES_AT_ONCE // count, 4, 192))
        positions = self._spread(samples)
        loads = self.loads(positions)
        found, unsettled = {}, []
        for joint in open_joints.tolist():
            best = Load(float(loads[:, joint].max()), positions[np.argmax(loads[:, joint].round(9))])
            if best.value > _WORTH_REFINING * efforts[joint] or samples < 32:
                if budget >= (cost := 6 * 32 * count):
                    budget -= cost
                    best = self._refined(joint, best)
                elif best.value <= efforts[joint]:
                    unsettled.append(joint)
            if best.value > efforts[joint]:
                found[joint] = best
        return found, unsettled

    def _spread(self, samples: int) -> Floats:
        """The rest pose, then poses in which each joint is at rest, at a limit, a quarter turn away or anywhere."""
        choice, share = noise(2, samples, len(self.mass))
        rest, anywhere = self.motion.rest, self.lower + share * (self.upper - self.lower)
        quarter = np.clip(np.sign(share - 0.5) * np.pi / 2, self.lower, self.upper)
        positions = np.select([choice < 0.35, choice < 0.6], [np.broadcast_to(rest, share.shape), quarter], anywhere)
        positions[0] = rest
        return positions

    @cached_property
    def _trials(self) -> Floats:
        return noise(6, 2, 32, len(self.mass))

    def _load_on(self, joint: int, related: Ints) -> Callable[[Floats], Floats]:
        """One column of `loads`. For speed, it moves only the related links: those above and below the joint."""
        if self.mechanisms:
            return lambda positions: self.loads(positions)[:, joint]
        motion, own = self.motion, int(np.searchsorted(related, joint))
        linkage, across = motion.linkage.part(related), np.cross(np.eye(3), self.gravity)
        moments = np.column_stack([self.centre, np.ones(len(self.mass))]) * self.mass[:, None]
        moments[joint, :3] -= self.carried[joint] * motion.anchor[joint]
        moments[joint, 3] -= self.carried[joint]

        def load(positions: Floats) -> Floats:
            frames = linkage.frames(positions)[:, own:, :3]
            axis = frames[:, 0, :, :3] @ motion.axis[joint]
            if not motion.turns[joint]:
                return np.abs(axis @ self.gravity * self.carried[joint])
            lever = np.einsum("klij,lj->ki", frames, moments[joint : motion.tree.end[joint]])
            return np.abs((axis * (lever @ across)).sum(axis=1))

        return load

    def _refined(self, joint: int, best: Load) -> Load:
        """Hill climbing with shrinking steps. It moves only the joints above and below this one."""
        shape = self.motion.tree
        numbers = np.arange(len(self.mass))
        related = ((numbers <= joint) & (shape.end > joint)) | ((numbers > joint) & (numbers < shape.end[joint]))
        matters = np.isin(numbers, self.motion.leader[related])
        for mechanism in self.mechanisms:
            matters[mechanism.joints] |= matters[mechanism.joints].any()
        best = best._replace(positions=np.where(matters, best.positions, self.motion.rest))
        span = (
            np.where(self.motion.turns, np.minimum(self.upper - self.lower, np.pi), self.upper - self.lower) * matters
        )
        load = self._load_on(joint, np.flatnonzero(related))
        for round_, (chosen, share) in enumerate(self._trials):
            steps = (2 * share - 1) * span * 0.6**round_ * (chosen < 0.5)
            positions = np.clip(best.positions + steps, self.lower, self.upper)
            # The gains of single trials add up, so their weighted sum is tried too.
            gains = load(positions) - best.value
            slope = (gains - gains.mean()) @ steps / (np.abs(gains - gains.mean()).sum() or 1)
            leaps = np.clip(best.positions + np.outer([0.5, 1, 2, 4], slope), self.lower, self.upper)
            gains = np.concatenate([gains, load(leaps) - best.value])
            if gains.max() > 1e-9 * best.value:
                best = Load(best.value + float(gains.max()), np.concatenate([positions, leaps])[np.argmax(gains)])
        return best


def noise(*shape: int) -> Floats:
    """Uniform numbers in [0, 1) from SplitMix64, so that verdicts are the same on every machine and numpy version."""
    state = np.arange(1, np.prod(shape) + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
    return ((state >> np.uint64(11)) / 2.0**53).reshape(shape)
