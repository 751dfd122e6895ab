"""Decides which inertials can be compared with their link's shapes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ....analysis.facts import Undecided, fact
from ....analysis.masses import dummy_masses, equivalent_box, masses
from ....analysis.proportions import link_sizes, robot_size, specks
from ....analysis.solids import Moments, Solids, mass_solids, own_solids
from ....analysis.tree import robot, tree
from ....core.reasons import BAD_MESH, BAD_NUMBER
from ....geometry.arrays import median
from ...rule import RobotFacts, needs
from ...suspects import doubtful_shapes, mask_of


@fact
def has_real_mass(facts: RobotFacts) -> Any:
    """The links with more than a dummy mass."""
    table = masses(facts)
    typical = median(table.mass[table.mass > 0]) if (table.mass > 0).any() else 0
    least = facts.threshold("inertia.physical", "negligible_mass") * min(table.total, 100 * typical)
    return table.usable & (table.mass > least) & ~dummy_masses(facts)


@fact
def comparable(facts: RobotFacts) -> tuple[Any, dict[int, str]]:
    """The links that have a mass and shapes to compare it with, and those where either is in doubt."""
    table, doubts = masses(facts), doubtful_shapes(facts)
    # Where only a visual's file is missing, the collision shapes are enough to judge by.
    solid = own_solids(facts)["collision"].present
    doubtful = {link: why for link, why in doubts["visual"].items() if not (why == BAD_MESH and solid[link])}
    doubtful |= doubts["collision"]
    shaped = np.logical_or.reduce([mask_of(facts, doubtful), *(each.present for each in mass_solids(facts))])
    needs(np.flatnonzero(shaped & table.present & (table.mass != 0)))
    unsure = {link: reason for link, reason in doubtful.items() if table.mass[link] != 0}
    unsure |= dict.fromkeys(np.flatnonzero(shaped & ~table.usable).tolist(), BAD_NUMBER)
    marked_only = in_every_reading(facts, [specks(facts)[each.role] for each in mass_solids(facts)])
    return shaped & has_real_mass(facts) & ~marked_only & ~mask_of(facts, unsure), unsure


def in_every_reading(facts: RobotFacts, faults: list[Any]) -> Any:
    """A fault counts only if the collisions, the visuals, and each with what is fixed to the link, all show it."""
    readings = mass_solids(facts)
    shown = [fault | ~each.present for fault, each in zip(faults, readings, strict=True)]
    return np.logical_and.reduce([np.ones(len(robot(facts).bodies), dtype=bool), *shown])


def faulty_in_every_reading(facts: RobotFacts, suspects: Any, is_faulty: Callable[[Solids, Moments], Any]) -> Any:
    """As `in_every_reading`, for a fault that needs the moments. A reading is measured only for the links that the
    earlier ones have not cleared. The masks may have a row for each of several faults."""
    for each in mass_solids(facts):
        if (suspects & each.present).any():
            suspects = suspects & (
                is_faulty(each, each.moments_of(np.atleast_2d(suspects).any(axis=0))) | ~each.present
            )
    return suspects


def is_minor_part(facts: RobotFacts, link: int, moment: float) -> bool:
    """Whether so much inertia is lost in that of the other links which the link is fixed to."""
    try:
        body = tree(facts).body
    except Undecided:
        return False
    others = np.nansum(masses(facts).moments[body == body[link]]) - np.nansum(masses(facts).moments[link])
    return bool(moment < 0.1 * others)


def why_shape_is_a_token(facts: RobotFacts, link: int) -> str | None:
    """A reason, if the link's primitive is too small for its mass, and its inertia is that of a larger part. The
    primitive must be tiny or thin, unless it stands in for a visual mesh that cannot be read."""
    table, body, most = masses(facts), robot(facts).bodies[link], facts.threshold("inertia.density", "most")
    is_unseen = link in doubtful_shapes(facts)["visual"]
    if any(shape.geometry.filename for shape in (*(() if is_unseen else body.visuals), *body.collisions)):
        return None
    own = [each for each in own_solids(facts).values() if each.present[link]]
    shown = max((each.moments_at(link)[0] for each in own), default=0)
    implied = equivalent_box(table.moments[link], table.mass[link]).prod()
    is_thin = all(each.sides[link].min() < 0.002 * robot_size(facts) for each in own)
    is_small = is_unseen or is_thin or link_sizes(facts)[link] < 0.03 * robot_size(facts)
    is_token = is_small and shown < table.mass[link] / most < implied
    return "its small shape seems to stand for a larger part" if is_token else None
