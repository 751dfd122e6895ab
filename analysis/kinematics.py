"""Forward kinematics: the links' poses in the root's frame, for any joint positions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING, Any

import numpy as np

from ..core.reasons import BAD_NUMBER
from ..geometry.arrays import finite, lengths, unit
from ..geometry.marks import Mark, ghost
from ..geometry.transforms import apply
from ..geometry.triangle_mesh import Floats, Ints
from ..model.dictionary import DEFAULT_AXIS, JOINT_TYPES, LIMITED
from ..model.document import Model
from ..model.robot import Joint, Robot
from .facts import Facts, Undecided, fact
from .linkage import Linkage, joint_terms
from .tree import Tree, robot, tree

if TYPE_CHECKING:
    from .mechanisms import Mechanism

TURNING = ("revolute", "continuous", "gearbox", "screw")


@dataclass(eq=False, repr=False)
class Kinematics:
    """Arrays with one row per link, for its parent joint. Joints with several degrees of freedom stay at zero."""

    tree: Tree
    origin: Floats
    axis: Floats  # of unit length, in the link's frame
    anchor: Floats  # the point that the joint turns about, in the link's frame
    turns: Any
    slides: Any
    lower: Floats  # a full turn where a turning joint has no limits
    upper: Floats
    leader: Ints  # the joint that drives this one through mimics, or itself
    gain: Floats  # position = gain × the leader's + offset
    offset: Floats
    unusable: Any  # joints whose type, axis, limits or mimic are broken; they stay at zero
    home: Floats
    mechanisms: "Sequence[Mechanism]" = ()  # the closed loops

    @property
    def free(self) -> Any:
        """The joints that can be moved on their own."""
        free = (self.upper > self.lower) & (self.leader == np.arange(len(self.leader)))
        for mechanism in self.mechanisms:
            free[mechanism.passive] = False
        return free

    @property
    def rest(self) -> Floats:
        """The home configuration, kept within the limits. Without one, each joint is at zero."""
        return np.clip(self.home, self.lower, self.upper)

    def closed(self, positions: Floats) -> Floats:
        """The positions, with those of the passive joints in closed loops derived."""
        for mechanism in self.mechanisms:
            positions = positions if mechanism.trouble else mechanism.solved(positions)
        return positions

    def followed(self, positions: Floats) -> Floats:
        """The positions, with those of the passive joints and of the mimic joints derived."""
        return self.gain * self.closed(positions)[..., self.leader] + self.offset

    def frames(self, positions: Floats | None = None) -> Floats:
        """The link frames (…×N×4×4) for …×N joint positions, which default to zero. Passive and mimic joints follow."""
        return self.open_frames(None if positions is None else self.closed(positions))

    def open_frames(self, positions: Floats | None = None) -> Floats:
        """As `frames`, but the loops are not closed."""
        if positions is None:
            return self.linkage.chained(self.origin[:, None].copy())[:, 0]
        return self.linkage.frames(positions)

    @cached_property
    def linkage(self) -> Linkage:
        terms = joint_terms(self.origin, self.axis, self.anchor, self.turns)
        return Linkage(self.tree.parent, terms, self.turns, (self.leader, self.gain, self.offset))

    def carrying(self, links: Sequence[int]) -> Ints:
        """These links and all above them."""
        numbers = np.arange(len(self.origin))[:, None]
        return np.flatnonzero(((numbers <= links) & (self.tree.end[:, None] > links)).any(axis=1))


@fact
def kinematics(facts: Facts[Model]) -> Kinematics:
    shape, built = tree(facts), robot(facts)
    origin = np.array([body.pose for body in built.bodies])
    origin[0] = np.eye(4)
    if (bad := np.flatnonzero(~finite(origin))).size:
        raise Undecided(BAD_NUMBER, *(facts.place("links", built.keys[link]) for link in bad))
    types = [joint.type for joint in shape.joints]
    turns = np.array([kind in TURNING for kind in types])
    slides = np.array([kind == "prismatic" for kind in types])
    axis = unit(np.array([joint.axis for joint in shape.joints]))
    anchor = np.array([joint.anchor for joint in shape.joints])
    home = np.nan_to_num([built.home.get(key, 0.0) for key in shape.joint_keys])
    lower, upper = np.array([_travel(*each) for each in zip(shape.joints, home.tolist(), strict=True)]).T
    rest = np.clip(home, lower, upper)
    endless = turns & (upper - lower > 4 * np.pi)
    lower = np.where(endless, np.maximum(lower, rest - 2 * np.pi), lower)
    upper = np.where(endless, np.minimum(upper, rest + 2 * np.pi), upper)
    leader, gain, offset = _mimics(shape, turns | slides)
    sound = finite(axis) & finite(anchor) & (lower <= upper) & (upper - lower < 1e15) & np.isfinite(gain + offset)
    unusable = ((turns | slides) & ~sound) | np.array([kind not in JOINT_TYPES for kind in types])
    still = unusable | ~(turns | slides)
    axis[still], lower[still], upper[still], gain[still], offset[still] = DEFAULT_AXIS, 0, 0, 0, 0
    anchor[still] = 0
    motion = Kinematics(
        shape, origin, axis, anchor, turns & ~still, slides & ~still, lower, upper, leader, gain, offset, unusable, home
    )
    motion.mechanisms = _mechanisms(motion, built) if built.closures else ()
    return motion


def _mechanisms(motion: Kinematics, built: Robot) -> "list[Mechanism]":
    from .mechanisms import MOST_JOINTS, SOLVED_TYPES, Mechanism, Pin, misfit_of

    shape, numbers = motion.tree, np.arange(len(built.keys))
    groups: list[tuple[list[Pin], Any]] = []
    for closure in (each for each in built.closures if {each.parent, each.child} <= built.index.keys()):
        pins = [Pin(closure, built.index[closure.parent], built.index[closure.child])]
        first, second = ((numbers <= link) & (shape.end > link) for link in pins[0][1:])
        around = (first ^ second) & (shape.body == numbers)
        around[motion.leader[around]] = True
        for group in [group for group in groups if (group[1] & around).any()]:
            pins, around = group[0] + pins, group[1] | around
            groups = [other for other in groups if other is not group]
        groups.append((pins, around))
    motors, frames, found = {each.joint for each in built.actuators}, motion.open_frames(motion.rest), []
    depth = ((numbers[:, None] < numbers) & (shape.end[:, None] > numbers) & (shape.body == numbers)[:, None]).sum(0)
    for pins, around in groups:
        joints = sorted(
            np.flatnonzero(around & motion.free).tolist(),
            key=lambda link: (
                *(shape.joint_keys[link] in motors, bool(shape.joints[link].limits.effort)),
                *(shape.joints[link].type != "continuous", -depth[link], -link),
            ),
        )
        points = [*apply(frames, motion.anchor)[around], *(end[:3, 3] for pin in pins for end in pin.ends(frames))]
        size = max(float(lengths(np.ptp(points, axis=0))), 1e-3)
        scale = np.where(motion.slides, size, 1.0)
        links = motion.carrying([link for pin in pins for link in pin[1:]])
        own_pins = [Pin(pin.closure, *np.searchsorted(links, pin[1:]).tolist()) for pin in pins]
        misfit = partial(misfit_of, own_pins, motion.linkage.part(links), size)
        mechanism = Mechanism(pins, np.array(joints, dtype=np.int64), misfit, size, scale, motion.rest)
        is_simple = (motion.turns | motion.slides)[around].all() and len(joints) <= MOST_JOINTS
        if (
            is_simple
            and all(pin.closure.type in SOLVED_TYPES for pin in pins)
            and np.isfinite(mechanism.misfit(motion.rest)).all()
        ):
            unstated = [link for link in joints if shape.joint_keys[link] not in built.home]
            mechanism.assemble(unstated if built.home else unstated[:-1])
        else:
            mechanism.trouble = "unsupported"
        found.append(mechanism)
    return found


def _travel(joint: Joint, home: float) -> tuple[float, float]:
    if joint.unlimited and joint.type == "prismatic":
        return home, home
    if joint.type == "continuous" or not joint.limits.has_range:
        return (-inf, inf) if joint.type in LIMITED else (home - np.pi, home + np.pi)
    return joint.limits.range


def _mimics(shape: Tree, moves: Any) -> tuple[Ints, Floats, Floats]:
    count = len(shape.joints)
    leader, gain, offset = np.arange(count), np.ones(count), np.zeros(count)
    index = {key: link for link, key in enumerate(shape.joint_keys)}
    followers = [link for link, joint in enumerate(shape.joints) if moves[link] and joint.mimic]
    for link in followers:
        if mimic := shape.joints[link].mimic:
            leader[link], gain[link], offset[link] = index.get(mimic.joint, 0), mimic.multiplier, mimic.offset
    for _ in range(len(followers).bit_length()):
        gain, offset, leader = gain * gain[leader], gain * offset[leader] + offset, leader[leader]
    gain[~moves[leader] | np.isin(leader, followers)] = np.nan
    return leader, gain, offset


@fact
def zero_frames(facts: Facts[Model]) -> Floats:
    """The link frames with every joint at zero, which is how the model is drawn."""
    return kinematics(facts).frames()


@fact
def rest_frames(facts: Facts[Model]) -> Floats:
    """The link frames in the home configuration."""
    motion = kinematics(facts)
    return (
        motion.frames(motion.rest)
        if motion.rest.any() or motion.offset.any() or motion.mechanisms
        else zero_frames(facts)
    )


@fact
def _drawn_frames(facts: Facts[Model]) -> Floats | None:
    try:
        return zero_frames(facts)
    except Undecided:
        return None


def frame_to_draw(facts: Facts[Model], link: object) -> Floats | None:
    """A link's frame for marks, or None if it cannot be computed. The finding is then reported without marks."""
    frames, index = _drawn_frames(facts), robot(facts).index.get(str(link))
    return None if frames is None or index is None else frames[index]


def ghost_of(facts: Facts[Model], frames: Floats, chosen: Sequence[int] | Ints, label: str) -> Mark:

    keys = robot(facts).keys
    return ghost({keys[link]: frames[link] for link in chosen[:60]}, label)
