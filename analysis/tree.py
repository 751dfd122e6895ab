"""The typed robot, and its kinematic tree as arrays."""

import re
from typing import Any

import numpy as np

from ..core.reasons import BROKEN_TREE
from ..core.records import record
from ..geometry.triangle_mesh import Floats, Ints
from ..model.document import Model
from ..model.extensions import gazebo_plugins
from ..model.robot import Joint, Robot
from ..model.robot_builder import build_robot
from .facts import Facts, Undecided, fact, fact_without_poses
from .pose_table import poses


@fact
def robot(facts: Facts[Model]) -> Robot:
    return build_robot(facts.model, poses(facts).matrix, facts.remembered)


@record
class Tree:
    """Link 0 is the root, and the links from i up to end[i] are link i and all that it carries."""

    parent: Ints  # the root's is itself
    end: Ints
    body: Ints  # the topmost link that a link is rigidly joined to
    joint_keys: list[str]  # of the joint above each link; the root's is empty
    joints: list[Joint]

    def carries(self, upper: int, lower: int) -> bool:
        """A link carries itself too."""
        return bool(upper <= lower < self.end[upper])

    def carried(self, values: Floats) -> Floats:
        """For each link, the sum of `values` over it and all that it carries."""
        below = np.cumsum(np.concatenate([values, np.zeros_like(values[:1])])[::-1], axis=0)[::-1]
        return below[:-1] - below[self.end]

    def nearest_above(self, chosen: Any) -> Ints:
        """For each link, the nearest chosen link strictly above it, or -1."""
        above, parents, is_chosen = [-1], self.parent.tolist(), chosen.tolist()
        for parent in parents[1:]:
            above.append(parent if is_chosen[parent] else above[parent])
        return np.array(above)


@fact_without_poses
def tree(facts: Facts[Model]) -> Tree:
    built = robot(facts)
    wired = built.wiring
    if not wired.sound:
        raise Undecided(BROKEN_TREE)
    joint_keys = ["", *(wired.parents[key][0] for key in built.keys[1:])]
    joints = [Joint("", "fixed"), *(built.joints[key] for key in joint_keys[1:])]
    parent = [0, *(built.index[str(joint.parent)] for joint in joints[1:])]
    body, end = list(range(len(parent))), list(range(1, len(parent) + 1))
    for link, joint in enumerate(joints):
        if joint.type == "fixed":
            body[link] = body[parent[link]]
    for link in range(len(parent) - 1, 0, -1):
        end[parent[link]] = max(end[parent[link]], end[link])
    return Tree(np.array(parent), np.array(end), np.array(body), joint_keys, joints)


def is_rotor(facts: Facts[Model], link: int) -> bool:
    """Whether the link spins as a rotor, a propeller or a thruster, by its name or by a plugin that gives it lift."""
    built = robot(facts)
    spins = any(built.joints[key].type == "continuous" for key in built.wiring.parents.get(built.keys[link], ()))
    name = built.keys[link].lower()
    is_named = "wheel" not in name and any(word in name for word in ("rotor", "prop", "thrust"))
    return spins and (is_named or built.keys[link] in _links_with_lift(facts))


@fact_without_poses
def _links_with_lift(facts: Facts[Model]) -> set[str]:
    plugins = (
        each for each in gazebo_plugins(facts.model) if re.search("(?i)lift.?drag|motor.?model", each.get("filename"))
    )
    return {each.text.rpartition("::")[2] for plugin in plugins for each in plugin.children("link_name", "linkName")}
