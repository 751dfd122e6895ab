"""The rule `geometry.joint_sweep`."""

from math import degrees

import numpy as np

from ....analysis.kinematics import ghost_of, kinematics, rest_frames
from ....analysis.overlaps import CollisionWorld
from ....analysis.sweeps import Hit, Sweeper
from ....analysis.tree import robot
from ....core.cases import Case, fail, unknown
from ....core.wording import distance
from ....geometry import marks
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import JOINT_DOUBTS, SHAPE_DOUBTS, blocked_joints, blocked_links, doubtful_joints, mask_of
from .self_collision import MOST_MEASURED, doubtful_links, overlaps_at_rest, world_at_rest


@rule(
    "geometry.joint_sweep",
    "warning",
    causes={
        "contact": "Self-collision within the joint limits",
        "budget": (
            "Joint range was not fully checked",
            "The search stopped early, so the joint may still cause a self-collision.",
        ),
    },
    builds_on=(*SHAPE_DOUBTS, *JOINT_DOUBTS, "geometry.collision_matches_visual"),
    budget=Threshold(40_000, "In exact tests of two shapes, with cheaper tests counted in. A humanoid needs 15,000."),
)
def joint_sweep(facts: RobotFacts, budget: float) -> Cases:
    """Moving one joint within its limits, with the others at rest, causes a self-collision. The pairs that
    `geometry.self_collision` skips or reports are skipped.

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
        yield _swept(facts, world, hits, rank < MOST_MEASURED)
    for link in sweeper.unsettled:
        message = "the budget ran out before its whole range was tried. Fix: raise the `budget` threshold."
        yield unknown(facts.place("joints", motion.tree.joint_keys[link]), message, cause="budget")


def _swept(facts: RobotFacts, world: CollisionWorld, hits: list[Hit], drawn: bool) -> Case:
    motion, paths, hit = kinematics(facts), world.shapes.paths, hits[0]
    link, key = hit.joint, motion.tree.joint_keys[hit.joint]

    def stated(position: float) -> str:
        return f"{position:.3g} rad ({degrees(position):.0f}°)" if motion.turns[link] else distance(position)

    limit = motion.upper[link] if hit.position > motion.rest[link] else motion.lower[link]
    endless = motion.tree.joints[link].type == "continuous"
    within = "" if endless else f", before its limit of {stated(float(limit))}"
    case = fail(
        [facts.place("joints", key, "limits"), facts.place(*paths[hit.moving]), facts.place(*paths[hit.other])],
        f"at {stated(hit.position)}{within}, it drives `{paths[hit.moving][1]}` into `{paths[hit.other][1]}`. "
        f"Fix: {'give it limits' if endless else 'narrow the limit'}, or move the shapes.",
        cause="contact",
        extent=abs(float(limit) - hit.position),
        position=hit.position,
        point=hit.point.tolist(),
        contacts=[{"position": each.position, "links": [paths[each.moving][1], paths[each.other][1]]} for each in hits],
    )
    if drawn:
        case.evidence["draw"] = [_ghost(facts, hit, stated(hit.position)), marks.point(hit.point, "first contact")]
    return case


def _ghost(facts: RobotFacts, hit: Hit, label: str) -> marks.Mark:
    motion, link = kinematics(facts), hit.joint
    carried = slice(link, motion.tree.end[link])

    def posed() -> marks.Mark:
        positions = motion.rest
        positions[link] = hit.position
        return ghost_of(facts, motion.frames(positions), np.arange(link, carried.stop), label)

    if (motion.leader == link).sum() > 1:
        return posed()
    frames = rest_frames(facts)[carried].tobytes()
    return facts.remembered(("ghost", link), (hit.position, frames, robot(facts).keys[carried]), posed)
