"""Rules about the room that a mobile robot's parts take up."""

from collections.abc import Iterator
from itertools import combinations
from math import degrees

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import ghost_of
from ...analysis.mobile.assembly import Assembly, Part, assembly
from ...analysis.mobile.clearance import Obstacles, OutOfBudget, Rub, SweptShape, is_shaft
from ...analysis.mobile.running_gear import Runner, part_places
from ...analysis.mobile.stance import stance
from ...analysis.mobile.wells import NotClosed, wells_of
from ...analysis.solids import DIRECTIONS
from ...analysis.tree import links
from ...core.cases import Case, blocked, fail, unknown
from ...core.data_paths import section
from ...core.reasons import BAD_MESH
from ...core.wording import distance
from ...geometry import marks
from ...geometry.colliders import contact_point, depth, overlap
from ...geometry.triangle_mesh import Ints
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..running_gear import in_stance, stated_assembly, trusted_gear, unusable_links
from ..suspects import blocked_links, in_degrees
from .geometry import wheel_axis

_NO_SHAPE = "a placed part has no collision shape"
_TUMBLES = "a wheel does not turn about its own axis"
_OPEN_MESH = "a well cannot be cut out of a mesh that is not closed"


@fact
def _obstacles(facts: RobotFacts) -> Obstacles:
    return Obstacles(stance(facts), parts_clear_each_other.threshold(facts, "touch"))


def _shapes_of(facts: RobotFacts, chosen: list[int]) -> Ints:
    return _obstacles(facts).standing.of_links(link for link in chosen if link not in unusable_links(facts))


def _unshaped(facts: RobotFacts, built: Assembly) -> Iterator[Case]:
    entries = links(facts).entries
    for part in built.placed():
        if not any(section(entries[link], "collision") for link in part.links):
            yield blocked(facts.place(*part.path), _NO_SHAPE)
    owned = {link for part in (built.chassis, *built.placed()) for link in part.links}
    yield from blocked_links(facts, {link: why for link, why in unusable_links(facts).items() if link in owned})


@rule("assembly.footprint_known", "error")
def footprint_known(facts: RobotFacts) -> Cases:
    """The collision shapes do not bound a footprint, because none of them covers any area of the ground.

    Why: A planner cannot tell which gaps the robot fits through.

    Fix: Give the chassis and the parts collision shapes.
    """
    built, standing = stated_assembly(facts), stance(facts).standing["collision"]
    low, high = standing.shapes.extents(np.arange(len(standing.shapes)), standing.frames, DIRECTIONS[[0, 1, 3, 4]])
    if ((high - low).min(axis=1) > 1e-9).any() or BAD_MESH in standing.shapes.broken.values():
        return _unshaped(facts, built)
    message = "no collision shape has an area, so the robot has no footprint. Fix: add collision shapes."
    return [fail(part_places(facts, built.chassis), message)]


@rule(
    "assembly.parts_clear_each_other",
    "warning",
    touch=Threshold(0.0005, "As a share of each shape's diagonal, for wheels too. A smaller overlap is touching."),
)
def parts_clear_each_other(facts: RobotFacts, touch: float) -> Cases:
    """The collision shapes of two parts that are fixed to the base, the chassis among them, overlap outside a well of
    either.

    Why: The real parts cannot both be there.

    Fix: Move one of them. If one has a recess that its shape does not show, state it as a connector's `well`.
    """
    built, pose, obstacles = stated_assembly(facts), stance(facts), _obstacles(facts)
    body = pose.motion.tree.body
    parts = [built.chassis, *needs([part for part in built.placed() if not part.rolls])]
    fixed = [[link for link in part.links if body[link] == body[built.chassis.links[0]]] for part in parts]
    shaped = [(part, _shapes_of(facts, own)) for part, own in zip(parts, fixed, strict=True) if own]
    for (first, ours), (second, theirs) in combinations(shaped, 2):
        if case := _clash(facts, first, second, list(obstacles.overlapping(ours, theirs))):
            yield case
    yield from _unshaped(facts, built)


def _clash(facts: RobotFacts, first: Part, second: Part, pairs: list[tuple[int, int]]) -> Case | None:
    obstacles, wells = _obstacles(facts), wells_of(stance(facts), first) + wells_of(stance(facts), second)
    for ours, theirs in pairs:
        for cut, whole in ((ours, theirs), (theirs, ours)):
            try:
                left, other = obstacles.cut(cut, wells), obstacles.whole(whole)
                break
            except NotClosed:
                continue
        else:
            return blocked(facts.place(*obstacles.shapes.paths[ours]), _OPEN_MESH)
        if left and overlap(left, other):
            point, deep = contact_point(left, other), depth(left, other)
            case = fail(
                part_places(facts, second) + part_places(facts, first),
                f"it overlaps `{first.name}` by {distance(deep)}{', outside their wells' * bool(wells)}. "
                "Fix: move it, or state the recess that it sits in as a `well`.",
                point=point.tolist(),
                depth=deep,
            )
            return in_stance(facts, case, marks.point(point, distance(deep)))
    return None


@rule(
    "assembly.wheels_clear_other_parts",
    "error",
    budget=Threshold(20_000, "Exact tests for each of a wheel's shapes. A plain steered wheel needs about fifty."),
)
def wheels_clear_other_parts(facts: RobotFacts, budget: float) -> Cases:
    """Another part's collision shape, outside its wells, is in the space that a wheel turns through over its whole
    steering lock, or in a track. A caster's lock is its swivel's.

    Why: The wheel rubs or jams. A simulator that ignores contacts between neighbouring links will not show it.

    Fix: Move the wheel or the part, narrow the steering lock, or state the wheel arch as a `well`.
    """
    built = assembly(facts)
    runners = [each for each in trusted_gear(facts).of_kind("wheel", "track") if each.rolls or each.axle is not None]
    for runner in needs(runners):
        if reason := next((_misturned(facts)[link] for link in runner.links if link in _misturned(facts)), None):
            yield blocked(runner.places[0], reason)
        else:
            yield from _rubbing(facts, runner, _in_the_way(facts, built, runner), budget)
    yield from _unshaped(facts, built) if built else ()


@fact
def _misturned(facts: RobotFacts) -> dict[int, str]:
    """The links that rub only because their shape lies the wrong way, which has its own finding."""
    tumbling = [case for case in wheel_axis.failures(facts) if case.evidence["tilt"] > 45]
    found = {links(facts).index[str(case.places[1].path[1])]: _TUMBLES for case in tumbling}
    return found | in_degrees(facts, "collision")


def _in_the_way(facts: RobotFacts, built: Assembly | None, runner: Runner) -> dict[int, Part | None]:
    """The shapes to judge, each with its part."""
    if built:
        others = [part for part in (built.chassis, *built.placed()) if part is not runner.part]
        return {shape: part for part in others for shape in _shapes_of(facts, part.links).tolist()}
    # Nothing says where the recesses are, so what holds a wheel is left out, and casters, which sit in one.
    pose = stance(facts)
    own = set(pose.carried_by(runner.pivot or runner.axle or 0))
    shapes = _shapes_of(facts, [link for link in range(len(pose.frames)) if runner.rolls and link not in own])
    return dict.fromkeys(shape for shape in shapes.tolist() if not is_shaft(pose, _obstacles(facts), runner, shape))


def _rubbing(facts: RobotFacts, runner: Runner, others: dict[int, Part | None], budget: float) -> Iterator[Case]:
    pose, obstacles = stance(facts), _obstacles(facts)
    spinning = pose.carried_by(runner.axle) if runner.kind == "wheel" and runner.axle else runner.links
    steered = pose.carried_by(runner.pivot) if runner.pivot else ()
    rubs: dict[object, tuple[Rub, SweptShape, int]] = {}
    for shape in _shapes_of(facts, [link for link in runner.links if link in spinning]).tolist():
        swept = SweptShape(pose, obstacles, runner, shape, budget)
        for other in swept.near(np.array(list(others), dtype=np.int64)).tolist():
            owner, link = others[other], int(obstacles.shapes.link[other])
            if (owner or link) in rubs or (runner.kind == "wheel" and link in spinning):
                continue
            try:
                left = obstacles.cut(other, wells_of(pose, owner) + wells_of(pose, runner.part))
                if left and (rub := swept.first_rub(left, steers=link not in steered)):
                    rubs[owner or link] = (rub, swept, other)
            except NotClosed:
                yield blocked(facts.place(*obstacles.shapes.paths[other]), _OPEN_MESH)
            except OutOfBudget as spent:
                message = (
                    f"the budget ran out {degrees(spent.angle):.0f}° into its lock. Fix: raise the `budget` threshold."
                )
                yield unknown(runner.places, message, cause="budget")
                break
    for rub, swept, other in rubs.values():
        yield _rubbed(facts, runner, rub, swept, other, others[other])


def _rubbed(facts: RobotFacts, runner: Runner, rub: Rub, swept: SweptShape, other: int, owner: Part | None) -> Case:
    pose, path = stance(facts), _obstacles(facts).shapes.paths[other]
    drawn, when, advice = [marks.point(rub.point, "rubs here")], "", "move one of them"
    if runner.pivot is not None and (turned := rub.angle - pose.positions[runner.pivot]):
        when, advice = f"steered to {rub.angle:.3g} rad ({degrees(rub.angle):.3g}°), ", "narrow the lock, move the part"
        moved = list(pose.carried_by(runner.pivot))
        drawn.append(ghost_of(facts, swept.steered(turned) @ pose.frames, moved, f"{degrees(rub.angle):.0f}°"))
    name = owner.name if owner else path[1]
    case = fail(
        [*runner.places, *([facts.place(*owner.path)] if owner else []), facts.place(*path)],
        f"{when}it rubs against `{name}`. Fix: {advice}, or state the recess as a `well` in the build sheet.",
        cause="rubs_steered" if when else "rubs",
        group=f"{name} {bool(when)}",
        angle=rub.angle,
        angle_degrees=degrees(rub.angle),
        point=rub.point.tolist(),
    )
    return in_stance(facts, case, *drawn)
