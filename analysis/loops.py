"""What the closed loops do to a robot's motion: which joints follow, and how far the others can go."""

from typing import TYPE_CHECKING

import numpy as np

from ..geometry.triangle_mesh import Floats
from ..model.document import Model
from .facts import Facts, fact
from .kinematics import kinematics

if TYPE_CHECKING:
    from .mechanisms import Stop

_MARGIN = 0.05  # of the travel. At the very point where a loop binds, its forces are infinite.


def passive_joints(facts: Facts[Model]) -> set[str]:
    """The joints that a loop moves. In a loop that cannot be solved, those are the joints without an effort limit."""
    motion, found = kinematics(facts), list[int]()
    for each in motion.mechanisms:
        idle = [link for link in each.joints.tolist() if not motion.tree.joints[link].limits.effort]
        found += idle if each.trouble else each.passive.tolist()
    return {motion.tree.joint_keys[link] for link in found}


@fact
def loop_stops(facts: Facts[Model]) -> "dict[int, list[Stop]]":
    """For each joint that drives a loop, where it is stopped before its limits."""
    motion, found = kinematics(facts), {}
    endless = np.array([joint.type == "continuous" or not joint.limits.has_range for joint in motion.tree.joints])
    lower, upper = np.where(endless, -np.inf, motion.lower), np.where(endless, np.inf, motion.upper)
    for mechanism in (each for each in motion.mechanisms if not each.trouble):
        drivers = mechanism.drivers
        limits = np.column_stack([motion.lower, motion.upper])[drivers].ravel()
        stops = mechanism.stops(np.repeat(drivers, 2), limits, lower, upper)
        for row, driver in enumerate(drivers.tolist()):
            found[driver] = [stop for stop in stops[2 * row : 2 * row + 2] if stop]
    return found


def reachable_range(facts: Facts[Model]) -> tuple[Floats, Floats]:
    """The lower and upper limits, narrowed to what the loops allow."""
    motion = kinematics(facts)
    lower, upper, rest = motion.lower.copy(), motion.upper.copy(), motion.rest
    for driver, stops in loop_stops(facts).items():
        for stop in stops:
            margin = _MARGIN * (stop.position - rest[driver]) * (stop.stopped_by is None)
            (upper if stop.limit > stop.position else lower)[driver] = stop.position - margin
    return lower, upper
