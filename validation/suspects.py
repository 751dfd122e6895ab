"""What other rules have found implausible. A rule that built on it would only repeat the fault in other words."""

from typing import Any

import numpy as np

from ..analysis.facts import fact
from ..analysis.kinematics import kinematics
from ..analysis.shape_table import shapes
from ..analysis.tree import robot
from ..core.cases import blocked
from ..core.reasons import BAD_NUMBER, ODD_LIMITS, ODD_POSE, UNSOLVED_LOOP, WRONG_UNITS
from .rule import Cases, RobotFacts

# What a rule builds on, by the function of this module that it uses.
SHAPE_DOUBTS = ("geometry.overall_size", "mesh.scale", "pose.plausible")
JOINT_DOUBTS = ("joint.limits",)


def failing_links(facts: RobotFacts, rule: str, reason: str, part: str | None = None) -> dict[int, str]:
    index = robot(facts).index
    paths = sorted({case.places[0].path for case in facts.failures(rule) if case.places[0].path[0] == "links"}, key=str)
    return {index[str(path[1])]: reason for path in paths if part is None or path[2] == part}


@fact
def doubtful_shapes(facts: RobotFacts) -> dict[str, dict[int, str]]:
    """By role: the links whose shapes cannot be trusted, with the reason."""
    oversized = (
        dict.fromkeys(range(len(robot(facts).bodies)), WRONG_UNITS) if facts.failures("geometry.overall_size") else {}
    )
    return {
        role: oversized
        | failing_links(facts, "mesh.scale", WRONG_UNITS, role)
        | failing_links(facts, "pose.plausible", ODD_POSE, role)
        | table.broken
        for role, table in shapes(facts).items()
    }


@fact
def misplaced_links(facts: RobotFacts) -> dict[int, str]:
    return failing_links(facts, "pose.plausible", ODD_POSE, "pose")


@fact
def misturned_links(facts: RobotFacts) -> dict[int, str]:
    """The links whose wrong rotation may make them overlap others. A link that is only far away causes no false
    overlap."""
    return in_degrees(facts, "pose")


def in_degrees(facts: RobotFacts, part: str) -> dict[int, str]:
    """The links where the angles of that part, "pose" or a role, look like degrees."""
    paths = [case.places[0].path for case in facts.failures("pose.plausible") if case.cause == "degrees"]
    return {robot(facts).index[str(path[1])]: ODD_POSE for path in paths if path[:3:2] == ("links", part)}


@fact
def in_other_units(facts: RobotFacts) -> set[str]:
    """The joints whose limits look like degrees or millimetres."""
    failures = facts.failures("joint.limits")
    return {str(case.places[0].path[1]) for case in failures if case.cause in ("degrees", "millimetres")}


@fact
def doubtful_joints(facts: RobotFacts) -> dict[int, str]:
    """The links whose joint has no usable range."""
    motion, odd = kinematics(facts), in_other_units(facts)
    found = {link: ODD_LIMITS for link, key in enumerate(motion.tree.joint_keys) if key in odd}
    found |= {link: UNSOLVED_LOOP for each in motion.mechanisms if each.trouble for link in each.joints.tolist()}
    return found | dict.fromkeys(np.flatnonzero(motion.unusable).tolist(), BAD_NUMBER)


def mask_of(facts: RobotFacts, chosen: dict[int, str]) -> Any:
    mask = np.zeros(len(robot(facts).bodies), dtype=bool)
    mask[list(chosen)] = True
    return mask


def blocked_links(facts: RobotFacts, chosen: dict[int, str]) -> Cases:
    return [blocked(facts.place("links", robot(facts).keys[link]), reason) for link, reason in chosen.items()]


def blocked_joints(facts: RobotFacts, chosen: dict[int, str]) -> Cases:
    keys = kinematics(facts).tree.joint_keys
    return [blocked(facts.place("joints", keys[link]), reason) for link, reason in chosen.items()]
