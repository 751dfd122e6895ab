"""The rule `geometry.joint_sweep`."""

from dataclasses import replace
from functools import partial

import numpy as np

from ....analysis.kinematics import ghost_of, kinematics, rest_frames
from ....analysis.overlaps import CollisionWorld
from ....analysis.sweeps import Hit, Sweeper
from ....analysis.tree import robot
from ....core.cases import Case, excused, fail, note, unknown
from ....core.wording import joint_position
from ....geometry import marks
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import JOINT_DOUBTS, SHAPE_DOUBTS, blocked_joints, blocked_links, doubtful_joints, mask_of
from ._meant_overlaps import PASSES_THROUGH, joints_between
from .self_collision import MOST_MEASURED, doubtful_links, overlaps_at_rest, world_at_rest


@rule(
    "geometry.joint_sweep",
    "warning",
    causes={
        "contact": (
            "Self-collision within the joint limits",
            "Most limbs can reach another part of the robot. A motion planner or the controller has to avoid that.",
        ),
        "jammed": ("Joint is jammed", "With self-collision on, the joint hardly moves at all."),
        "obstructed": (
            "Joint loses most of its range to a neighbour",
            "The limits promise a range that the parts around the joint do not allow.",
        ),
        "budget": (
            "Joint range was not fully checked",
            "The search stopped early, so the joint may still cause a self-collision.",
        ),
    },
    builds_on=(*SHAPE_DOUBTS, *JOINT_DOUBTS, "geometry.collision_matches_visual"),
    least_free=Threshold(0.5, "As a fraction of the range, or of one turn. Less is not the range that was meant."),
    jammed=Threshold(0.05, "As a fraction of the range, or of one turn."),
    budget=Threshold(40_000, "In exact tests of two shapes, with cheaper tests counted in. A humanoid needs 15,000."),
)
def joint_sweep(facts: RobotFacts, least_free: float, jammed: float, budget: float) -> Cases:
    """Moving one joint within its limits, with the others at rest, causes a self-collision. The pairs that
    `geometry.self_collision` skips or reports are skipped. It is a warning if a link that is at most two joints away
    jams the joint. In MJCF, so is a jam by a link three joints away, and a nearer link that takes most of the range.
    Otherwise it is a note.

    Why: A controller that trusts the limits will crash the robot into itself.

    Fix: Narrow the limit to the position of first contact. If a planner avoids the collision, waive the finding.
    """
    motion, stuck = kinematics(facts), doubtful_joints(facts)
    needs(np.flatnonzero(motion.free | mask_of(facts, stuck)))
    yield from blocked_links(facts, doubtful_links(facts))
    yield from blocked_joints(facts, stuck)
    if (world := world_at_rest(facts)) is None:
        return
    pairs, settled = overlaps_at_rest(facts)
    resting = world.link_pairs(*np.array(pairs, dtype=np.int64).reshape(-1, 2).T)
    sweeper = Sweeper(world, motion, rest_frames(facts), resting, budget if settled else 0)
    for rank, hits in enumerate(sweeper.hits(np.flatnonzero(motion.free & ~mask_of(facts, stuck)))):
        hit, paths = hits[0], world.shapes.paths
        point = None if hit.point is None else hit.point.tolist()
        contacts = [(each.position, paths[each.moving], paths[each.other]) for each in hits]
        inputs = facts.version, contacts, point, least_free, jammed
        case = facts.remembered(("swept", hit.joint), inputs, partial(_judged, facts, world, hits, least_free, jammed))
        drawn = {}
        if rank < MOST_MEASURED and hit.point is not None:
            drawn["draw"] = [_ghost(facts, hit), marks.point(hit.point, "first contact")]
        yield replace(case, evidence=case.evidence | drawn)
    for link in sweeper.unsettled:
        message = "the budget ran out before its whole range was tried. Fix: raise the `budget` threshold."
        yield unknown(facts.place("joints", motion.tree.joint_keys[link]), message, cause="budget")


def _judged(facts: RobotFacts, world: CollisionWorld, hits: list[Hit], least_free: float, jammed: float) -> Case:
    """Poses reach it only through the hits, so the case is kept while those stay the same."""
    free = _free_share(facts, hits)
    apart = max(len(joints_between(facts, *world.shapes.link[[hit.moving, hit.other]])) for hit in hits)
    cause = (
        "jammed" if free < jammed and apart <= 3 else "obstructed" if free < least_free and apart <= 2 else "contact"
    )
    return excused(_swept(facts, world, hits, cause, free), _why_meant(facts, cause, apart))


def _why_meant(facts: RobotFacts, cause: str, apart: int) -> str | None:
    if cause == "contact" or facts.model.traits.is_mujoco:  # MuJoCo will make this contact
        return None
    if facts.model.observed.get("ignores_self_collision"):
        return PASSES_THROUGH
    if apart <= 2 and cause == "jammed":
        return None
    return "the other joints may be able to clear the way"


def _free_share(facts: RobotFacts, hits: list[Hit]) -> float:
    """How much of its range, or of one turn, the joint can travel before a contact."""
    motion, link = kinematics(facts), hits[0].joint
    lower, upper, rest = (float(each[link]) for each in (motion.lower, motion.upper, motion.rest))
    low = max([lower, *(hit.position for hit in hits if hit.position < rest)])
    high = min([upper, *(hit.position for hit in hits if hit.position >= rest)])
    return (high - low) / (min(upper - lower, 2 * np.pi) if motion.turns[link] else upper - lower)


def _swept(facts: RobotFacts, world: CollisionWorld, hits: list[Hit], cause: str, free: float) -> Case:
    motion, paths, hit = kinematics(facts), world.shapes.paths, hits[0]
    link, key = hit.joint, motion.tree.joint_keys[hit.joint]
    stated = partial(joint_position, turns=motion.turns[link])

    limit = motion.upper[link] if hit.position > motion.rest[link] else motion.lower[link]
    endless = motion.tree.joints[link].type == "continuous"
    within = "" if endless else f", before its limit of {stated(float(limit))}"
    left = "" if cause == "contact" else f"Only {free:.0%} of its range is free. "
    return (note if cause == "contact" else fail)(
        [facts.place("joints", key, "limits"), facts.place(*paths[hit.moving]), facts.place(*paths[hit.other])],
        f"at {stated(hit.position)}{within}, it drives `{paths[hit.moving][1]}` into `{paths[hit.other][1]}`. "
        f"{left}Fix: {'give it limits' if endless else 'narrow the limit'}, or move the shapes.",
        cause=cause,
        extent=abs(float(limit) - hit.position),
        position=hit.position,
        point=None if hit.point is None else hit.point.tolist(),
        contacts=[{"position": each.position, "links": [paths[each.moving][1], paths[each.other][1]]} for each in hits],
    )


def _ghost(facts: RobotFacts, hit: Hit) -> marks.Mark:
    motion, link = kinematics(facts), hit.joint
    carried, label = slice(link, motion.tree.end[link]), joint_position(hit.position, turns=motion.turns[link])

    def posed() -> marks.Mark:
        positions = motion.rest
        positions[link] = hit.position
        return ghost_of(facts, motion.frames(positions), np.arange(link, carried.stop), label)

    if (motion.leader == link).sum() > 1 or motion.mechanisms:
        return posed()
    frames = rest_frames(facts)[carried].tobytes()
    return facts.remembered(("ghost", link), (hit.position, frames, robot(facts).keys[carried]), posed)
