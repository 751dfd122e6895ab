"""Tells the inertials that hardly act in a simulation, or are stand-ins on purpose, from those that are mistakes."""

from math import log10
from typing import Any

import numpy as np

from ....analysis.facts import Undecided, fact
from ....analysis.masses import masses
from ....analysis.proportions import robot_size
from ....analysis.tree import robot, tree
from ....geometry.triangle_mesh import Floats
from ...rule import RobotFacts
from ...suspects import doubtful_shapes

_TOKEN_SHARE, _LIGHT_SHARE, _ACCESSORY_SHARE = 1e-4, 1e-3, 1e-2  # of the robot's mass
_TOKEN_MASS = 1e-5  # kg
_SLIGHT_INERTIA = 1e-3  # of the robot's mass times its size squared
_ARM_JOINTS = 5


def why_idle(facts: RobotFacts, link: int, is_gross: bool = False) -> str | None:
    """The reason why an error in the link's inertial changes no robot's motion. A gross one in a base counts all the
    same, because the robot may be mounted on a vehicle."""
    if not is_gross and link in _bolted_links(facts):
        return "the link belongs to a base that is bolted down, so its inertial does not act"
    if _is_plain_object(facts):
        return "the model is a plain object for a world, and such objects seldom need an exact inertial"
    mass = masses(facts).mass[link]
    return "its mass is only a token" if mass < _TOKEN_SHARE * masses(facts).total or mass == _TOKEN_MASS else None


@fact
def _is_plain_object(facts: RobotFacts) -> bool:
    built = robot(facts)
    is_rigid = all(joint.type in ("fixed", "floating") for joint in built.joints.values())
    return facts.model.traits.is_sdf and is_rigid and not built.sensors


@fact
def _bolted_links(facts: RobotFacts) -> set[int]:
    """Those that are fixed to the world, or form the base of a single arm. A model without a moving joint has none,
    because it is a part that will be mounted on something else."""
    try:
        shape, built = tree(facts), robot(facts)
    except Undecided:
        return set()
    moving = [link for link in range(1, len(built.keys)) if shape.body[link] == link]
    shown = shape.carried(np.array([float(bool(body.visuals or body.collisions)) for body in built.bodies]))
    first = [shape.joints[link].type for link in moving if shown[link] and not shape.body[shape.parent[link]]]
    is_arm = first == ["revolute"] and len(moving) >= _ARM_JOINTS
    is_bolted = built.base == "fixed" or (built.base is None and (built.keys[0] == "world" or is_arm))
    return set(np.flatnonzero(shape.body == 0).tolist()) if is_bolted and moving else set()


def why_too_light_to_matter(facts: RobotFacts, link: int, moment: float) -> str | None:
    """For an error of `moment` in the inertia of a light link. One that a joint moves by itself must be lighter."""
    table, built = masses(facts), robot(facts)
    is_fixed = any(built.joints[key].type == "fixed" for key in built.wiring.parents.get(built.keys[link], ()))
    is_light = table.mass[link] < (_ACCESSORY_SHARE if is_fixed else _LIGHT_SHARE) * table.total
    is_slight = is_light and moment < _SLIGHT_INERTIA * table.total * robot_size(facts) ** 2
    return "the link is light, and the error is slight for the robot's mass and size" if is_slight else None


def why_partly_seen(facts: RobotFacts, link: int) -> str | None:
    """For a mass that seems to lie beyond the link's shapes."""
    has_mesh = any(shape.geometry.filename for shape in robot(facts).bodies[link].collisions)
    is_partial = link in doubtful_shapes(facts)["visual"] and not has_mesh
    return "its visual cannot be read, and its collision primitives may cover only a part of it" if is_partial else None


def is_placeholder(six: Floats) -> Any:
    """Of N tensors: the same round number on the whole diagonal, and no products."""
    value = six[:, 0]
    leading = value / 10.0 ** np.floor(np.log10(value) + 1e-9)
    is_round = np.abs(leading - np.rint(leading)) < 1e-6
    return is_round & (six[:, 3] == value) & (six[:, 5] == value) & ~six[:, [1, 2, 4]].any(axis=1)


def share_of_body(facts: RobotFacts, link: int) -> float:
    """The link's part of the mass of all the links that are fixed to each other."""
    try:
        body = tree(facts).body
    except Undecided:
        return 1.0
    mass = masses(facts).mass
    return float(mass[link] / np.nansum(np.abs(mass[body == body[link]])))


def is_power_of_ten(value: float) -> bool:
    return value > 0 and abs(log10(value) - round(log10(value))) < 1e-6
