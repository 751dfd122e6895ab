"""The rule `assembly.parts_clear_each_other`."""

from itertools import combinations

from ....analysis.mobile.assembly import Part
from ....analysis.mobile.running_gear import part_places
from ....analysis.mobile.stance import stance
from ....analysis.mobile.wells import NotClosed, wells_of
from ....core.cases import Case, blocked, fail
from ....core.wording import distance
from ....geometry import marks
from ....geometry.colliders import contact_point, depth, overlap
from ...mobile_evidence import in_stance, stated_assembly
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS
from ._obstacles import OPEN_MESH, obstacles_of, shapes_of, unshaped


@rule(
    "assembly.parts_clear_each_other",
    "warning",
    causes={"overlap": "Parts overlap"},
    builds_on=SHAPE_DOUBTS,
    touch=Threshold(
        0.0005,
        "As a fraction of each shape's diagonal. A smaller overlap counts as touching. This also applies to wheels.",
    ),
)
def parts_clear_each_other(facts: RobotFacts, touch: float) -> Cases:
    """The collision shapes of two parts that are fixed to the base overlap, outside any declared `well` (recess). The
    chassis counts as a part.

    Why: The real parts cannot occupy the same space.

    Fix: Move one of them. If one has a recess that its shape does not show, state it as a connector's `well`.
    """
    built, pose, obstacles = stated_assembly(facts), stance(facts), obstacles_of(facts)
    body = pose.motion.tree.body
    parts = [built.chassis, *needs([part for part in built.placed() if not part.rolls])]
    fixed = [[link for link in part.links if body[link] == body[built.chassis.links[0]]] for part in parts]
    shaped = [(part, shapes_of(facts, own)) for part, own in zip(parts, fixed, strict=True) if own]
    for (first, ours), (second, theirs) in combinations(shaped, 2):
        if case := _clash(facts, first, second, list(obstacles.overlapping(ours, theirs))):
            yield case
    yield from unshaped(facts, built)


def _clash(facts: RobotFacts, first: Part, second: Part, pairs: list[tuple[int, int]]) -> Case | None:
    obstacles, wells = obstacles_of(facts), wells_of(stance(facts), first) + wells_of(stance(facts), second)
    for ours, theirs in pairs:
        for cut, whole in ((ours, theirs), (theirs, ours)):
            try:
                left, other = obstacles.cut(cut, wells), obstacles.whole(whole)
                break
            except NotClosed:
                continue
        else:
            return blocked(facts.place(*obstacles.shapes.paths[ours]), OPEN_MESH)
        if left and overlap(left, other):
            point, deep = contact_point(left, other), depth(left, other)
            case = fail(
                part_places(facts, second) + part_places(facts, first),
                f"it overlaps `{first.name}` by {distance(deep)}{', outside their wells' * bool(wells)}. "
                "Fix: move it, or state the recess that it sits in as a `well`.",
                cause="overlap",
                alone=True,
                point=point.tolist(),
                depth=deep,
            )
            return in_stance(facts, case, marks.point(point, distance(deep)))
    return None
