"""Rough sizes, so that thresholds and marks scale with the robot."""

from typing import Any

import numpy as np

from ..geometry.arrays import lengths, quantile
from ..geometry.shape_kinds import MESH
from ..geometry.triangle_mesh import Floats
from ..model.document import Model
from .facts import Facts, Undecided, fact
from .kinematics import zero_frames
from .solids import own_solids
from .tree import robot


@fact
def link_sizes(facts: Facts[Model]) -> Floats:
    """The greatest width of each link's shapes; NaN without any."""
    return np.fmax(*(solids.size for solids in own_solids(facts).values()))


@fact
def skeleton_size(facts: Facts[Model]) -> float:
    """The diagonal of the box around the links' origins, leaving out a root that is only a frame in the world."""
    try:
        origins = zero_frames(facts)[:, :3, 3]
    except Undecided:
        return np.nan
    root = robot(facts).bodies[0]
    if len(origins) > 1 and not (root.visuals or root.collisions or root.inertial):
        origins = origins[1:]
    return float(lengths(np.ptp(origins, axis=0)))


@fact
def robot_size(facts: Facts[Model]) -> float:
    """The robot's approximate size, or NaN if nothing indicates one."""
    return float(np.fmax.reduce([skeleton_size(facts), *link_sizes(facts)])) or np.nan


@fact
def specks(facts: Facts[Model]) -> dict[str, Any]:
    """By role: the links whose shape only marks a frame. Such a shape is a tiny sphere or cube, not the real part."""
    sizes = link_sizes(facts)
    typical = quantile(sizes[sizes > 0], 0.75)
    found = {}
    for role, solids in own_solids(facts).items():
        plain = np.bincount(solids.owner, solids.shapes.kind == MESH, solids.count) == 0
        even = np.ptp(solids.sides, axis=1) < 0.01 * solids.size
        found[role] = plain & (solids.sides.max(axis=1) < np.where(even, 0.08, 0.02) * typical)
    return found


def link_reach(facts: Facts[Model], link: str) -> float:
    """A good length for a mark on this link."""
    size = np.fmin(link_sizes(facts)[robot(facts).index[link]] * 0.75, robot_size(facts) * 0.3)
    return float(np.nan_to_num(size, nan=0.1))
