"""What other rules have found implausible. A rule that built on it would only repeat the fault in other words."""

from typing import Any

import numpy as np

from ..analysis.facts import fact
from ..analysis.kinematics import kinematics
from ..analysis.shape_table import shapes
from ..analysis.tree import links
from ..core.cases import blocked
from ..core.reasons import BAD_NUMBER, ODD_LIMITS, ODD_POSE, WRONG_UNITS
from .rule import Cases, RobotFacts, Rule
from .rules.geometry.overall_size import overall_size
from .rules.joint.limits import in_other_units
from .rules.mesh.scale import scale
from .rules.pose import plausible


def failing_links(facts: RobotFacts, rule: Rule, reason: str, part: str | None = None) -> dict[int, str]:
    index = links(facts).index
    paths = sorted({case.places[0].path for case in rule.failures(facts) if case.places[0].path[0] == "links"}, key=str)
    return {index[str(path[1])]: reason for path in paths if part is None or path[2] == part}


@fact
def doubtful_shapes(facts: RobotFacts) -> dict[str, dict[int, str]]:
    """By role: the links whose shapes cannot be trusted, with the reason."""
    oversized = dict.fromkeys(range(len(links(facts))), WRONG_UNITS) if overall_size.failures(facts) else {}
    return {
        role: oversized
        | failing_links(facts, scale, WRONG_UNITS, role)
        | failing_links(facts, plausible, ODD_POSE, role)
        | table.broken
        for role, table in shapes(facts).items()
    }


@fact
def misplaced_links(facts: RobotFacts) -> dict[int, str]:
    return failing_links(facts, plausible, ODD_POSE, "pose")


@fact
def misturned_links(facts: RobotFacts) -> dict[int, str]:
    """The misplaced links that may have swung into others. One that floats away overlaps only what it is meant to."""
    return in_degrees(facts, "pose")


def in_degrees(facts: RobotFacts, part: str) -> dict[int, str]:
    """The links where the angles of that part, "pose" or a role, look like degrees."""
    paths = [case.places[0].path for case in plausible.failures(facts) if case.cause == "degrees"]
    return {links(facts).index[str(path[1])]: ODD_POSE for path in paths if path[:3:2] == ("links", part)}


@fact
def doubtful_joints(facts: RobotFacts) -> dict[int, str]:
    """The links whose joint cannot be moved through a range that means anything."""
    motion, odd = kinematics(facts), in_other_units(facts)
    found = {link: ODD_LIMITS for link, key in enumerate(motion.tree.joint_keys) if key in odd}
    return found | dict.fromkeys(np.flatnonzero(motion.unusable).tolist(), BAD_NUMBER)


def mask_of(facts: RobotFacts, chosen: dict[int, str]) -> Any:
    mask = np.zeros(len(links(facts)), dtype=bool)
    mask[list(chosen)] = True
    return mask


def blocked_links(facts: RobotFacts, chosen: dict[int, str]) -> Cases:
    return [blocked(facts.place("links", links(facts).keys[link]), reason) for link, reason in chosen.items()]


def blocked_joints(facts: RobotFacts, chosen: dict[int, str]) -> Cases:
    keys = kinematics(facts).tree.joint_keys
    return [blocked(facts.place("joints", keys[link]), reason) for link, reason in chosen.items()]
