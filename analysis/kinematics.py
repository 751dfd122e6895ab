"""Where the links are, in the root's frame, for any joint positions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from ..core.data_paths import section
from ..core.reasons import BAD_NUMBER
from ..geometry.arrays import finite, number, stack, unit
from ..geometry.marks import Mark, ghost
from ..geometry.transforms import frame, rotation_about
from ..geometry.triangle_mesh import Floats, Ints
from ..model.dictionary import DEFAULT_AXIS, JOINT_TYPES, LIMITED
from ..model.document import Model
from .facts import Facts, Undecided, fact
from .pose_table import poses
from .tree import Tree, links, tree

TURNING = ("revolute", "continuous", "gearbox", "screw")


@dataclass
class Kinematics:
    """Arrays over the links, each for the joint above it. Joints with several freedoms stay at zero."""

    tree: Tree
    origin: Floats
    axis: Floats  # of unit length, in the link's frame
    turns: Any
    slides: Any
    lower: Floats  # a full turn where a turning joint has no limits
    upper: Floats
    leader: Ints  # the joint that drives this one through mimics, or itself
    gain: Floats  # position = gain × the leader's + offset
    offset: Floats
    unusable: Any  # joints whose type, axis, limits or mimic are broken; they stay at zero

    @property
    def free(self) -> Any:
        """The joints that can be moved on their own."""
        return (self.upper > self.lower) & (self.leader == np.arange(len(self.leader)))

    @property
    def rest(self) -> Floats:
        """Zero, or the nearest limit."""
        return np.clip(0.0, self.lower, self.upper)

    def frames(self, positions: Floats | None = None) -> Floats:
        """…×N×4×4 for …×N positions, of which a mimicking joint's is not read. By default all are zero."""
        frames = self.origin
        if positions is not None:
            followed = self.gain * positions[..., self.leader] + self.offset
            rotations = rotation_about(self.axis, followed * self.turns)
            frames = frames @ frame(rotations, self.axis * (followed * self.slides)[..., None])
        # Each round doubles the stretch of the chain that a frame covers, so a long chain needs only log n rounds.
        above = self.tree.parent
        while above.any():
            frames = frames[..., above, :, :] @ frames
            above = above[above]
        return frames


@fact
def kinematics(facts: Facts[Model]) -> Kinematics:
    shape, keys = tree(facts), links(facts).keys
    origin = poses(facts).matrices([("links", key) for key in keys])
    origin[0] = np.eye(4)
    if (bad := np.flatnonzero(~finite(origin))).size:
        raise Undecided(BAD_NUMBER, *(facts.place("links", keys[link]) for link in bad))
    types = [joint.get("type") for joint in shape.joints]
    turns = np.array([kind in TURNING for kind in types])
    slides = np.array([kind == "prismatic" for kind in types])
    axis = unit(stack([joint.get("axis", DEFAULT_AXIS) for joint in shape.joints], 3))
    lower, upper = np.array([_travel(joint) for joint in shape.joints]).T
    rest = np.clip(0.0, lower, upper)
    endless = turns & (upper - lower > 4 * np.pi)
    lower = np.where(endless, np.maximum(lower, rest - 2 * np.pi), lower)
    upper = np.where(endless, np.minimum(upper, rest + 2 * np.pi), upper)
    leader, gain, offset = _mimics(shape, turns | slides)
    sound = finite(axis) & (lower <= upper) & (upper - lower < 1e15) & np.isfinite(gain + offset)
    unusable = ((turns | slides) & ~sound) | np.array([kind not in JOINT_TYPES for kind in types])
    still = unusable | ~(turns | slides)
    axis[still], lower[still], upper[still], gain[still], offset[still] = DEFAULT_AXIS, 0, 0, 0, 0
    return Kinematics(
        shape, origin, axis, turns & ~still, slides & ~still, lower, upper, leader, gain, offset, unusable
    )


def _travel(joint: dict[str, Any]) -> tuple[float, float]:
    limits = section(joint, "limits")
    if joint.get("unlimited") is True and joint.get("type") == "prismatic":
        return 0.0, 0.0
    if joint.get("type") == "continuous" or not ("lower" in limits or "upper" in limits):
        return (-inf, inf) if joint.get("type") in LIMITED else (-np.pi, np.pi)
    return number(limits.get("lower"), 0.0), number(limits.get("upper"), 0.0)


def _mimics(shape: Tree, moves: Any) -> tuple[Ints, Floats, Floats]:
    count = len(shape.joints)
    leader, gain, offset = np.arange(count), np.ones(count), np.zeros(count)
    index = {key: link for link, key in enumerate(shape.joint_keys)}
    followers = [link for link, joint in enumerate(shape.joints) if moves[link] and section(joint, "mimic")]
    for link in followers:
        mimic = shape.joints[link]["mimic"]
        leader[link] = index.get(str(mimic.get("joint")), 0)
        gain[link], offset[link] = number(mimic.get("multiplier"), 1.0), number(mimic.get("offset"), 0.0)
    for _ in range(len(followers).bit_length()):
        gain, offset, leader = gain * gain[leader], gain * offset[leader] + offset, leader[leader]
    gain[~moves[leader] | np.isin(leader, followers)] = np.nan
    return leader, gain, offset


@fact
def zero_frames(facts: Facts[Model]) -> Floats:
    """With every joint at zero, which is how the model is drawn."""
    return kinematics(facts).frames()


@fact
def rest_frames(facts: Facts[Model]) -> Floats:
    """With every joint at zero or its nearest limit, which is where a simulator holds it."""
    motion = kinematics(facts)
    return motion.frames(motion.rest) if motion.rest.any() or motion.offset.any() else zero_frames(facts)


@fact
def _drawn_frames(facts: Facts[Model]) -> Floats | None:
    try:
        return zero_frames(facts)
    except Undecided:
        return None


def frame_to_draw(facts: Facts[Model], link: object) -> Floats | None:
    """A link's frame for marks, or None where nobody can say: a finding does not wait for the rest to be sound."""
    frames, index = _drawn_frames(facts), links(facts).index.get(str(link))
    return None if frames is None or index is None else frames[index]


def ghost_of(facts: Facts[Model], frames: Floats, chosen: Sequence[int] | Ints, label: str) -> Mark:

    keys = links(facts).keys
    return ghost({keys[link]: frames[link] for link in chosen[:60]}, label)
