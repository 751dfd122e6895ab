"""The rule `joint.holds_gravity`."""

import numpy as np

from ....analysis.gravity import GravitySearch, Load
from ....analysis.kinematics import ghost_of, kinematics
from ....analysis.loops import reachable_range
from ....analysis.masses import masses
from ....analysis.proportions import link_reach
from ....analysis.tree import robot
from ....core.cases import Case, blocked, excused, fail, unknown
from ....core.reasons import BAD_NUMBER, ODD_MASS
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.transforms import apply
from ....model.extensions import extensions
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import JOINT_DOUBTS, blocked_joints, doubtful_joints, failing_links, mask_of, misplaced_links

_TRUNK = 2.5  # a trunk is balanced near upright, so it may be this much weaker again
_MOST_DETAILED = 20  # findings with their pose; on a long chain each costs a pass over all links


@rule(
    "joint.holds_gravity",
    "warning",
    causes={
        "weak": "Joint is too weak to hold its load",
        "budget": ("Gravity load was not fully checked", "The search stopped early, so a heavier pose may exist."),
    },
    builds_on=(*JOINT_DOUBTS, "pose.plausible", "inertia.density", "inertia.centre_of_mass"),
    tolerance=Threshold(0.02, "As a fraction of the effort limit, which data sheets give to two digits."),
    most_overload=Threshold(2.0, "A smaller load, in multiples of the effort, is only a note."),
    budget=Threshold(
        300_000, "The number of link poses that the search may compute. This is enough for every joint of a humanoid."
    ),
)
def holds_gravity(facts: RobotFacts, tolerance: float, most_overload: float, budget: float) -> Cases:
    """In some pose within the joint limits, the gravity torque or force on a joint exceeds its effort limit. It is a
    note up to twice the limit, up to five times for a trunk that carries several limbs, and for a link with Gazebo's
    `turnGravityOff`.

    Why: The limb sags or falls in that pose, however well the controller is tuned.

    Fix: Give the effort after the gearbox, in N·m or N; or check the masses, or narrow the limits.
    """
    motion, table = kinematics(facts), masses(facts)
    shape = motion.tree
    efforts = np.array([joint.limits.effort or 0.0 for joint in shape.joints])
    stuck = doubtful_joints(facts)
    powered = (motion.free | mask_of(facts, stuck)) & ~(efforts <= 0) & (shape.carried(table.present.astype(float)) > 0)
    needs(np.flatnonzero(powered))
    yield from blocked_joints(facts, stuck | dict.fromkeys(np.flatnonzero(np.isnan(efforts)).tolist(), BAD_NUMBER))
    unsure = failing_links(facts, "inertia.density", ODD_MASS) | misplaced_links(facts)
    far = [
        case for case in facts.failures("inertia.centre_of_mass") if case.evidence["outside"] > 3 * _reach(facts, case)
    ]
    unsure |= {robot(facts).index[str(case.places[0].path[1])]: ODD_MASS for case in far}
    unsure |= dict.fromkeys(np.flatnonzero(~table.usable).tolist(), BAD_NUMBER)
    for link, reason in unsure.items():
        if (powered[: link + 1] & (shape.end[: link + 1] > link)).any():
            yield blocked(facts.place("links", robot(facts).keys[link]), reason)
    # A joint that is too weak without the doubtful masses is reported all the same.
    doubtful = shape.nearest_above(mask_of(facts, misplaced_links(facts))) >= 0
    doubtful |= mask_of(facts, unsure)
    judged = powered & ~mask_of(facts, stuck) & (efforts > 0)
    mass, centre = np.where(doubtful, 0, table.mass), np.where(doubtful[:, None], 0, table.centre)
    lower, upper = (np.where(motion.free & ~mask_of(facts, stuck), end, motion.rest) for end in reachable_range(facts))
    search = GravitySearch(motion, mass, centre, (lower, upper), np.array(robot(facts).gravity))
    found, unsettled = search.worst(np.where(judged, efforts * (1 + tolerance), np.inf), budget)
    worst_first = sorted(found, key=lambda link: -found[link].value / efforts[link])
    for rank, link in enumerate(worst_first):
        case = _overloaded(facts, search, link, found[link], float(efforts[link]), rank < _MOST_DETAILED)
        overload = found[link].value / efforts[link]
        is_slight = overload < most_overload or (overload < _TRUNK * most_overload and _carries_limbs(search, link))
        excuse = "robots often have springs, or avoid their heaviest poses" if is_slight else None
        yield excused(case, "Gazebo is told to turn its gravity off" if _is_weightless(facts, link) else excuse)
    for link in unsettled:
        message = "the search for its heaviest pose ran out of budget. Fix: raise the `budget` threshold."
        yield unknown(facts.place("joints", shape.joint_keys[link]), message, cause="budget")


def _is_weightless(facts: RobotFacts, link: int) -> bool:
    blocks = (each for each in extensions(facts.model, "gazebo") if each.get("reference") == robot(facts).keys[link])
    return any(switch.text.lower() in ("true", "1") for each in blocks for switch in each.children("turnGravityOff"))


def _carries_limbs(search: GravitySearch, link: int) -> bool:
    """Whether two limbs, each with a twentieth of the load or more, hang from one body that the joint carries."""
    shape, below = search.motion.tree, np.arange(link + 1, search.motion.tree.end[link])
    limbs = below[(shape.body[below] == below) & (search.carried[below] > 0.05 * search.carried[link])]
    return len(set(shape.body[shape.parent[limbs]].tolist())) < len(limbs)


def _reach(facts: RobotFacts, case: Case) -> float:
    return link_reach(facts, str(case.places[0].path[1]))


def _overloaded(facts: RobotFacts, search: GravitySearch, link: int, load: Load, effort: float, detailed: bool) -> Case:
    motion = search.motion
    keys, units = motion.tree.joint_keys, "N·m" if motion.turns[link] else "N"
    case = fail(
        facts.place("joints", keys[link], "limits", "effort"),
        f"holding the {search.carried[link]:.3g} kg that it carries takes up to {load.value:.3g} {units}, but its "
        f"effort limit is {effort:g}, so it sags. Fix: give the effort after the gearbox, or check the masses.",
        cause="weak",
        extent=load.value / effort,
        needed=load.value,
        effort=effort,
    )
    if detailed:
        frames, carried = motion.frames(load.positions), np.arange(link, motion.tree.end[link])
        centre = search.mass[carried] @ apply(frames[carried], search.centre[carried]) / search.carried[link]
        down = centre + unit(search.gravity) * link_reach(facts, robot(facts).keys[link])
        moved = np.flatnonzero(np.abs(load.positions) > 1e-9)
        case.evidence["pose"] = {keys[each]: round(float(load.positions[each]), 6) for each in moved}
        case.evidence["draw"] = [
            ghost_of(facts, frames, carried, "heaviest pose"),
            marks.point(apply(frames[link], motion.anchor[link]), f"{load.value:.3g} {units} of {effort:g}"),
            marks.arrow(centre, down, f"{search.carried[link]:.3g} kg", "context"),
        ]
    return case
