"""Finds the ground plane, and the contacts that are not on it."""

import numpy as np

from ....analysis.facts import fact
from ....analysis.mobile.ground import Ground, ground_under
from ....analysis.mobile.running_gear import Runner
from ....analysis.tree import tree
from ....core.cases import excused, fail
from ....core.wording import distance
from ....geometry import marks
from ....geometry.triangle_mesh import Floats
from ...mobile_evidence import in_stance, trusted_gear
from ...rule import Cases, RobotFacts

_CASTER_PLAY = 0.02  # of the distance between the contacts; the robot then tilts by about a degree


@fact
def trusted_ground(facts: RobotFacts) -> Ground:
    return ground_under(trusted_gear(facts), facts.threshold("assembly.wheels_touch_one_plane", "tolerance"))


def plane_marks(ground: Ground, *also: Floats) -> marks.Mark:
    return marks.polygon(ground.outline(*also), "ground", "context")


def _has_caster(ground: Ground) -> bool:
    return any(not runner.rolls or "caster" in runner.name.lower() for runner in ground.runners)


def off_the_plane(facts: RobotFacts, runners: list[Runner], advice: str) -> Cases:
    ground = trusted_ground(facts)
    for runner in runners:
        rows = [row for row in np.flatnonzero(ground.off) if ground.runners[row] is runner]
        if not rows:
            continue
        worst = max(rows, key=lambda row: abs(ground.heights[row]))
        height, point = float(ground.heights[worst]), ground.contacts[worst]
        what = "an end of its ground contact" if runner.kind == "track" else "its lowest point"
        side, effect = ("above", "carries no load") if height > 0 else ("below", "lifts or tilts the robot")
        case = fail(
            runner.places,
            f"{what} is {distance(abs(height))} {side} the ground that the other contacts share, so it {effect}. "
            f"Fix: {advice}.",
            cause=side,
            extent=abs(height),
            height=height,
            height_mm=round(height * 1000, 3),
            ground=ground.level,
        )
        gap = marks.segments([[point, ground.below(point)]])
        case = in_stance(facts, case, plane_marks(ground), gap, marks.point(point, distance(height)))
        is_slight = trusted_gear(facts).inferred and abs(height) < _CASTER_PLAY * np.ptp(ground.contacts, axis=0).max()
        if is_slight and _has_caster(ground):
            yield excused(case, "a caster is often set a little off the ground")
        else:
            is_sprung = trusted_gear(facts).inferred and runner.kind == "wheel" and _is_sprung(facts, runner)
            yield excused(case, "it hangs on a spring, which sets its height" if is_sprung else None)


def _is_sprung(facts: RobotFacts, runner: Runner) -> bool:
    shape, link = tree(facts), runner.axle or 0
    return any(
        joint.dynamics.spring_stiffness for top, joint in enumerate(shape.joints[: link + 1]) if shape.end[top] > link
    )
