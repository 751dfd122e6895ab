"""The `statics` rules."""

from math import radians
from typing import Any

import numpy as np

from ...analysis.facts import Undecided
from ...analysis.masses import masses
from ...analysis.mobile.assembly import MISGLUED, assembly
from ...analysis.mobile.ground import OFF_THE_PLANE, Ground
from ...analysis.mobile.running_gear import part_places
from ...analysis.mobile.stance import stance
from ...analysis.mobile.support import Support, centre_of_mass, seen_skids, support
from ...analysis.tree import robot
from ...core.cases import Case, fail, unknown
from ...core.wording import distance, listing
from ...geometry import marks
from ...geometry.triangle_mesh import Floats
from ..mobile_evidence import GEAR_DOUBTS, in_stance, trusted_gear, unusable_links
from ..rule import Cases, RobotFacts, Threshold, rule
from .assembly._ground import plane_marks, trusted_ground


@rule(
    "statics.mass_inside_the_wheel_contacts",
    "error",
    causes={"tips": "Robot tips over", "skid": "Skid lifts the wheels", "balancing": "Robot stands only by balancing"},
    builds_on=GEAR_DOUBTS,
    most_lean=Threshold(10.0, "In degrees. A base that leans farther before a skid stops it has fallen over."),
)
def mass_inside_the_wheel_contacts(facts: RobotFacts, most_lean: float) -> Cases:
    """The robot is not statically stable: its centre of mass is not strictly inside the support polygon of its contacts
    and skids, or a skid reaches below the contacts. A slightly raised skid counts if the base can lean over and rest on
    it.

    Why: The robot tips over as soon as it is put down.

    Fix: Move mass inwards, widen the wheelbase, or add a caster or a skid on that side.
    """
    found, ground, pose = trusted_gear(facts), trusted_ground(facts), stance(facts)
    for link, reason in unusable_links(facts).items() if found.inferred else ():  # it may be a caster or a skid
        raise Undecided(reason, facts.place("links", robot(facts).keys[link]))
    if (built := assembly(facts)) and (lost := built.misglued("wheel", "track", "leg")):
        raise Undecided(MISGLUED, facts.place(*lost[0].path))
    if ground.off.any():
        raise Undecided(OFF_THE_PLANE, *(ground.runners[row].places[0] for row in np.flatnonzero(ground.off)))
    if sunk := [(place, point) for place, point in found.skids if point[2] < ground.level - ground.tolerance]:
        for place, point in sunk:
            depth = float(ground.level - point[2])
            message = f"a skid reaches {distance(depth)} below the contacts, and lifts them. Fix: raise it."
            case = fail(place, message, cause="skid", depth=depth, depth_mm=round(depth * 1000, 3))
            yield in_stance(facts, case, plane_marks(ground, point), marks.point(point, distance(-depth)))
        return
    skids = (
        seen_skids(pose, found, ground) if found.inferred else np.reshape([each for _, each in found.skids], (-1, 3))
    )
    held = support(pose, ground, skids, centre_of_mass(facts), radians(most_lean))
    if held.lean is None:
        yield _falling(facts, ground, skids, held)


def _falling(facts: RobotFacts, ground: Ground, skids: Floats, held: Support) -> Case:
    centre, points = centre_of_mass(facts), np.array([ground.below(each) for each in (*ground.contacts, *skids)])
    ends = [ground.runners[end] for end in held.edge if end < len(ground.runners)]
    names = [runner.name for runner in ends] + ["skid"] * (2 - len(ends))
    built, heaviest = assembly(facts), robot(facts).keys[np.argmax(masses(facts).mass)]
    base = part_places(facts, built.chassis) if built else [facts.place("links", heaviest)]
    places = base + [place for runner in ends for place in runner.places]
    drawn = [
        plane_marks(ground, centre),
        marks.arrow(centre, ground.below(centre), "centre of mass"),
        marks.segments([points[list(held.edge)]], "tips over this edge"),
    ]
    evidence: dict[str, Any] = {"margin": held.margin, "margin_mm": round(held.margin * 1000, 3), "edge": names}
    evidence |= {"centre_of_mass": centre.tolist(), "polygon": points[held.corners].tolist()}
    if len(held.corners) < 3:
        message = (
            f"the robot's contacts ({listing(dict.fromkeys(runner.name for runner in ground.runners))}) are in one "
            "line, and no skid would catch its fall. It stands only if it balances itself. Fix: add a caster or a skid."
        )
        return in_stance(facts, unknown(places, message, cause="balancing", alone=True, **evidence), *drawn)
    where = f"{distance(-held.margin)} outside" if held.margin < -1e-6 else "right on the edge of"
    message = (
        f"the robot's centre of mass is {where} the support polygon, so it tips over the edge from `{names[0]}` to "
        f"`{names[1]}`. Fix: move mass inwards, or support that side."
    )
    drawn.append(marks.polygon(points[held.corners], "support polygon", "expected"))
    return in_stance(facts, fail(places, message, cause="tips", alone=True, **evidence), *drawn)
