"""The rule `geometry.self_collision`."""

import numpy as np

from ....analysis.facts import fact
from ....analysis.kinematics import ghost_of, rest_frames, zero_frames
from ....analysis.overlaps import CollisionWorld, collision_world
from ....analysis.proportions import robot_size
from ....analysis.shape_table import shapes
from ....analysis.tree import robot, tree
from ....core.cases import Case, Fix, excused, fail, unknown
from ....core.reasons import ODD_POSE
from ....core.wording import distance
from ....geometry import marks
from ....geometry.colliders import contact_point, depth
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, blocked_links, doubtful_shapes, mask_of, misturned_links
from ._meant_overlaps import why_meant

_SLIGHT = 0.01  # of the robot's size
MOST_MEASURED = 30  # overlaps with their depth, and sweeps with their ghost


@fact
def doubtful_links(facts: RobotFacts) -> dict[int, str]:
    index, table = robot(facts).index, shapes(facts)["collision"]
    needs(np.flatnonzero(np.bincount(tree(facts).body[[*table.link, *table.broken]]))[1:])
    oversized = [case for case in facts.failures("geometry.collision_matches_visual") if case.evidence["ratio"] > 9]
    found = {index[str(case.places[0].path[1])]: ODD_POSE for case in oversized}
    return found | misturned_links(facts) | doubtful_shapes(facts)["collision"]


@fact
def world_at_rest(facts: RobotFacts) -> CollisionWorld | None:
    table = shapes(facts)["collision"]
    skipped = mask_of(facts, doubtful_links(facts))[table.link]
    return collision_world(facts, facts.threshold("geometry.self_collision", "touch"), skipped) if len(table) else None


@fact
def overlaps_at_rest(facts: RobotFacts) -> tuple[list[tuple[int, int]], bool]:
    world = world_at_rest(facts)
    return world.overlapping(facts.threshold("geometry.self_collision", "budget")) if world else ([], True)


@rule(
    "geometry.self_collision",
    "warning",
    causes={
        "overlap": "Self-collision at rest",
        "budget": ("Self-collision was not fully checked", "The search stopped early, so more links may overlap."),
    },
    builds_on=(*SHAPE_DOUBTS, "geometry.collision_matches_visual"),
    touch=Threshold(
        0.002,
        "As a fraction of each shape's diagonal. This is about the error of a faceted mesh, so a smaller overlap "
        "counts as touching.",
    ),
    shallow=Threshold(
        0.03, "As a fraction of the smaller shape's diagonal. Parts that fit together overlap this much."
    ),
    budget=Threshold(20_000, "The number of exact tests of two shapes. A humanoid needs about a hundred."),
)
def self_collision(facts: RobotFacts, touch: float, shallow: float, budget: float) -> Cases:
    """The robot is in self-collision at rest: the collision shapes of two links that are not adjacent overlap. Links
    that are rigidly joined, and pairs that an SRDF or a bitmask excludes, are skipped. It is only a note for wheels,
    coupled linkages, joints of two axes, unseen safety margins, tiny stand-in shapes and overlaps that are shallow for
    the shapes or for the robot, for links that are apart in other joint positions, and where the visuals do not
    overlap. In MJCF it is a warning, unless the links belong to separate free bodies.

    Why: With self-collision on, the simulator pushes the links apart violently on the first step, and a motion planner
    refuses to start.

    Fix: Shrink or move the collision shapes, or exclude the pair: in the SRDF, in MJCF's `<contact>`, or with Exclude
    Pair in Blender.
    """
    yield from blocked_links(facts, doubtful_links(facts))
    world, (pairs, settled) = world_at_rest(facts), overlaps_at_rest(facts)
    if world:
        cases = [_overlap(facts, world, *pair, rank < MOST_MEASURED, shallow) for rank, pair in enumerate(pairs)]
        yield from sorted(cases, key=lambda case: -(case.evidence["depth"] or 0))
    if not settled:
        message = "so many shapes are close together that the budget ran out. Fix: raise the `budget` threshold."
        yield unknown(facts.place(), message, cause="budget", alone=True)


def _overlap(facts: RobotFacts, world: CollisionWorld, first: int, second: int, measured: bool, shallow: float) -> Case:
    paths, point = world.shapes.paths, world.of_pair(contact_point, second, first)
    deep = world.of_pair(depth, second, first) if measured else None
    drawn = [marks.point(point, distance(deep) if deep else "overlap")]
    pair, frames = world.shapes.link[[first, second]], rest_frames(facts)
    if not np.allclose(frames[pair], zero_frames(facts)[pair]):
        drawn.append(ghost_of(facts, frames, pair, "at rest, within the limits"))
    case = fail(
        [facts.place(*paths[second]), facts.place(*paths[first])],
        f"it is in self-collision at rest: it overlaps `{paths[first][1]}`{f' by {distance(deep)}' if deep else ''}, "
        "so a simulator pushes them apart. Fix: shrink or move the collision shapes, or exclude the pair.",
        cause="overlap",
        fix=exclusion(str(paths[first][1]), str(paths[second][1])),
        extent=deep,
        point=point.tolist(),
        depth=deep,
        draw=drawn,
    )
    slight = max(shallow * world.shapes.size[[first, second]].min(), _SLIGHT * robot_size(facts))
    is_shallow = deep is not None and 0 < deep < slight
    return excused(case, why_meant(facts, world, (first, second), is_shallow))


def exclusion(first: str, second: str) -> Fix:
    edit = {"op": "exclude_pair", "path": ["disabled_collisions", first, second]}
    return Fix(f"Exclude the pair `{first}` and `{second}` from collisions", [edit], safe=False)
