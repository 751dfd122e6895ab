"""Rules about links that run into each other."""

from math import degrees

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import ghost_of, kinematics, rest_frames, zero_frames
from ...analysis.overlaps import CollisionWorld, collision_world
from ...analysis.shape_table import shapes
from ...analysis.sweeps import Hit, Sweeper
from ...analysis.tree import links, tree
from ...core.cases import Case, fail, unknown
from ...core.reasons import ODD_POSE
from ...core.wording import distance
from ...geometry import marks
from ...geometry.colliders import contact_point, depth
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..suspects import blocked_joints, blocked_links, doubtful_joints, doubtful_shapes, mask_of, misturned_links
from .geometry import collision_matches_visual

_MOST_MEASURED = 30  # overlaps with their depth, and sweeps with their ghost


@fact
def _unsure(facts: RobotFacts) -> dict[int, str]:
    index, table = links(facts).index, shapes(facts)["collision"]
    needs(np.unique(tree(facts).body[[*table.link, *table.broken]])[1:])
    oversized = [case for case in collision_matches_visual.failures(facts) if case.evidence["ratio"] > 9]
    found = {index[str(case.places[0].path[1])]: ODD_POSE for case in oversized}
    return found | misturned_links(facts) | doubtful_shapes(facts)["collision"]


@fact
def _world(facts: RobotFacts) -> CollisionWorld | None:
    table = shapes(facts)["collision"]
    skipped = mask_of(facts, _unsure(facts))[table.link]
    return collision_world(facts, self_collision.threshold(facts, "touch"), skipped) if len(table) else None


@fact
def _at_rest(facts: RobotFacts) -> tuple[list[tuple[int, int]], bool]:
    world = _world(facts)
    return world.overlapping(self_collision.threshold(facts, "budget")) if world else ([], True)


@rule(
    "geometry.self_collision",
    "warning",
    touch=Threshold(0.002, "As a share of each shape's diagonal: about the error of a faceted mesh. Less is touching."),
    budget=Threshold(20_000, "Exact tests of two shapes. A humanoid needs about a hundred."),
)
def self_collision(facts: RobotFacts, touch: float, budget: float) -> Cases:
    """Links that are not neighbours overlap at rest, by their true collision shapes. Links that are rigidly joined, and
    pairs that an SRDF or a bitmask excludes, are skipped.

    Why: With self-collision on, the simulator throws them apart on the first step, and a planner refuses to start.

    Fix: Shrink or move the collision shapes, or exclude the pair in the SRDF.
    """
    yield from blocked_links(facts, _unsure(facts))
    world, (pairs, settled) = _world(facts), _at_rest(facts)
    if world:
        cases = [_overlap(facts, world, *pair, rank < _MOST_MEASURED) for rank, pair in enumerate(pairs)]
        yield from sorted(cases, key=lambda case: -(case.evidence["depth"] or 0))
    if not settled:
        message = "so many shapes are close together that the budget ran out. Fix: raise the `budget` threshold."
        yield unknown(facts.place(), message)


def _overlap(facts: RobotFacts, world: CollisionWorld, first: int, second: int, measured: bool) -> Case:
    paths, point = world.shapes.paths, world.of_pair(contact_point, second, first)
    deep = world.of_pair(depth, second, first) if measured else None
    drawn = [marks.point(point, distance(deep) if deep else "overlap")]
    pair, frames = world.shapes.link[[first, second]], rest_frames(facts)
    if not np.allclose(frames[pair], zero_frames(facts)[pair]):
        drawn.append(ghost_of(facts, frames, pair, "at rest, within the limits"))
    return fail(
        [facts.place(*paths[second]), facts.place(*paths[first])],
        f"at rest it overlaps `{paths[first][1]}`{f' by {distance(deep)}' if deep else ''}, so a simulator throws them "
        "apart. Fix: shrink or move the collision shapes, or exclude the pair.",
        cause="overlap",
        extent=deep,
        point=point.tolist(),
        depth=deep,
        draw=drawn,
    )


@rule(
    "geometry.joint_sweep",
    "warning",
    budget=Threshold(40_000, "In exact tests of two shapes, with cheaper tests counted in. A humanoid needs 15,000."),
)
def joint_sweep(facts: RobotFacts, budget: float) -> Cases:
    """Moving one joint within its limits, with the others at rest, drives a link into another. The pairs that
    `geometry.self_collision` skips or reports are skipped.

    Why: A controller that trusts the limits will crash the robot into itself.

    Fix: Narrow the limit to the position of first contact. If a planner avoids the collision, waive the finding.
    """
    motion, stuck = kinematics(facts), doubtful_joints(facts)
    needs(np.flatnonzero(motion.free | mask_of(facts, stuck)))
    yield from blocked_links(facts, _unsure(facts))
    yield from blocked_joints(facts, stuck)
    if (world := _world(facts)) is None:
        return
    pairs, settled = _at_rest(facts)
    resting = world.link_pairs(*np.array(pairs, dtype=np.int64).reshape(-1, 2).T)
    sweeper = Sweeper(world, motion, rest_frames(facts), resting, budget if settled else 0)
    for rank, hits in enumerate(sweeper.hits(np.flatnonzero(motion.free & ~mask_of(facts, stuck)))):
        yield _swept(facts, world, hits, rank < _MOST_MEASURED)
    for link in sweeper.unsettled:
        message = "the budget ran out before its whole range was tried. Fix: raise the `budget` threshold."
        yield unknown(facts.place("joints", motion.tree.joint_keys[link]), message, cause="budget")


def _swept(facts: RobotFacts, world: CollisionWorld, hits: list[Hit], drawn: bool) -> Case:
    motion, paths, hit = kinematics(facts), world.shapes.paths, hits[0]
    link, key = hit.joint, motion.tree.joint_keys[hit.joint]

    def stated(position: float) -> str:
        return f"{position:.3g} rad ({degrees(position):.0f}°)" if motion.turns[link] else distance(position)

    limit = motion.upper[link] if hit.position > motion.rest[link] else motion.lower[link]
    endless = motion.tree.joints[link].get("type") == "continuous"
    within = "" if endless else f", short of its limit of {stated(float(limit))}"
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
    return facts.remembered_for(hit, (frames, *links(facts).keys[carried]), posed)
