"""The rule `assembly.wheels_clear_other_parts`."""

from collections.abc import Iterator
from math import degrees

import numpy as np

from ....analysis.facts import fact
from ....analysis.kinematics import ghost_of
from ....analysis.mobile.assembly import Assembly, Part, assembly
from ....analysis.mobile.clearance import OutOfBudget, Rub, SweptShape, is_shaft
from ....analysis.mobile.running_gear import Runner
from ....analysis.mobile.stance import stance
from ....analysis.mobile.wells import NotClosed, wells_of
from ....analysis.tree import robot
from ....core.cases import Case, blocked, excused, fail, unknown
from ....geometry import marks
from ...mobile_evidence import GEAR_DOUBTS, in_stance, trusted_gear
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import in_degrees
from ._obstacles import OPEN_MESH, obstacles_of, shapes_of, unshaped

_TUMBLES = "a wheel does not turn about its own axis"


@rule(
    "assembly.wheels_clear_other_parts",
    "error",
    causes={
        "rubs": "Wheel rubs against a part",
        "rubs_steered": "Wheel rubs against a part when steered",
        "budget": ("Steering range was not fully checked", "The search stopped early, so the wheel may still rub."),
    },
    builds_on=(*GEAR_DOUBTS, "geometry.wheel_axis"),
    budget=Threshold(20_000, "Exact tests for each of a wheel's shapes. A plain steered wheel needs about fifty."),
)
def wheels_clear_other_parts(facts: RobotFacts, budget: float) -> Cases:
    """A wheel or a track collides with another part, outside that part's wells. A wheel is tested over a full rotation
    and its whole steering range, and a caster over its whole swivel range. It is a note if the wheels were inferred.

    Why: The wheel rubs or jams. A simulator that ignores contacts between neighbouring links will not show it.

    Fix: Move the wheel or the part, narrow the steering range, or state the wheel arch as a `well`.
    """
    built = assembly(facts)
    runners = [each for each in trusted_gear(facts).of_kind("wheel", "track") if each.rolls or each.axle is not None]
    for runner in needs(runners):
        if reason := next((_misturned(facts)[link] for link in runner.links if link in _misturned(facts)), None):
            yield blocked(runner.places[0], reason)
        else:
            yield from _rubbing(facts, runner, _in_the_way(facts, built, runner), budget)
    yield from unshaped(facts, built) if built else ()


@fact
def _misturned(facts: RobotFacts) -> dict[int, str]:
    """The links that rub only because their shape lies the wrong way, which has its own finding."""
    tumbling = [case for case in facts.failures("geometry.wheel_axis") if case.evidence.get("tilt", 0) > 45]
    found = {robot(facts).index[str(case.places[1].path[1])]: _TUMBLES for case in tumbling}
    return found | in_degrees(facts, "collision")


def _in_the_way(facts: RobotFacts, built: Assembly | None, runner: Runner) -> dict[int, Part | None]:
    """The shapes to judge, each with its part."""
    if built:
        others = [part for part in (built.chassis, *built.placed()) if part is not runner.part]
        return {shape: part for part in others for shape in shapes_of(facts, part.links).tolist()}
    # Without a sheet the recesses are unknown, so casters and the links that hold a wheel are skipped.
    pose = stance(facts)
    own = set(pose.carried_by(runner.pivot or runner.axle or 0))
    shapes = shapes_of(facts, [link for link in range(len(pose.frames)) if runner.rolls and link not in own])
    return dict.fromkeys(shape for shape in shapes.tolist() if not is_shaft(pose, obstacles_of(facts), runner, shape))


def _rubbing(facts: RobotFacts, runner: Runner, others: dict[int, Part | None], budget: float) -> Iterator[Case]:
    pose, obstacles = stance(facts), obstacles_of(facts)
    spinning = pose.carried_by(runner.axle) if runner.kind == "wheel" and runner.axle else runner.links
    steered = pose.carried_by(runner.pivot) if runner.pivot else ()
    rubs: dict[object, tuple[Rub, SweptShape, int]] = {}
    for shape in shapes_of(facts, [link for link in runner.links if link in spinning]).tolist():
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
                yield blocked(facts.place(*obstacles.shapes.paths[other]), OPEN_MESH)
            except OutOfBudget as spent:
                message = (
                    f"the budget ran out {degrees(spent.angle):.0f}° into its steering range. Fix: raise the "
                    "`budget` threshold."
                )
                yield unknown(runner.places, message, cause="budget")
                break
    for rub, swept, other in rubs.values():
        yield _rubbed(facts, runner, rub, swept, other, others[other])


def _rubbed(facts: RobotFacts, runner: Runner, rub: Rub, swept: SweptShape, other: int, owner: Part | None) -> Case:
    pose, path = stance(facts), obstacles_of(facts).shapes.paths[other]
    drawn, when, advice = [marks.point(rub.point, "rubs here")], "", "move one of them"
    if runner.pivot is not None and (turned := rub.angle - pose.positions[runner.pivot]):
        when, advice = (
            f"steered to {rub.angle:.3g} rad ({degrees(rub.angle):.3g}°), ",
            "narrow the steering range, move the part",
        )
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
    reason = "collision shapes seldom model a wheel's recess, and there is no build sheet to say so"
    return excused(in_stance(facts, case, *drawn), reason if trusted_gear(facts).inferred else None)
