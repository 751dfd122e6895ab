"""Rules about whether a mobile robot stands, and what else meets the ground."""

from math import degrees, radians
from typing import Any

import numpy as np

from ...analysis.facts import Undecided, fact
from ...analysis.masses import masses
from ...analysis.mobile.assembly import MISGLUED, assembly
from ...analysis.mobile.ground import OFF_THE_PLANE, Ground, ground_under
from ...analysis.mobile.running_gear import Runner, part_frame, part_places
from ...analysis.mobile.stance import UP, stance
from ...analysis.mobile.support import Support, centre_of_mass, seen_skids, support
from ...analysis.tree import links
from ...core.cases import Case, blocked, fail, unknown
from ...core.wording import distance, listing
from ...geometry import marks
from ...geometry.arrays import lengths, unit
from ...geometry.triangle_mesh import Floats
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..running_gear import in_stance, stated_assembly, trusted_gear, unusable_links
from ..suspects import blocked_links


@fact
def _ground(facts: RobotFacts) -> Ground:
    return ground_under(trusted_gear(facts), wheels_touch_one_plane.threshold(facts, "tolerance"))


def _plane(ground: Ground, *also: Floats) -> marks.Mark:
    return marks.polygon(ground.outline(*also), "ground", "context")


def _off_the_plane(facts: RobotFacts, runners: list[Runner], advice: str) -> Cases:
    ground = _ground(facts)
    for runner in runners:
        rows = [row for row in np.flatnonzero(ground.off) if ground.runners[row] is runner]
        if not rows:
            continue
        worst = max(rows, key=lambda row: abs(ground.heights[row]))
        height, point = float(ground.heights[worst]), ground.contacts[worst]
        what = "an end of its run" if runner.kind == "track" else "its lowest point"
        side, effect = ("above", "carries nothing") if height > 0 else ("below", "lifts or tilts the robot")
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
        yield in_stance(facts, case, _plane(ground), gap, marks.point(point, distance(height)))


@rule(
    "assembly.wheels_touch_one_plane",
    "error",
    tolerance=Threshold(0.002, "In metres, for every rule about the ground: about what a tyre gives under load."),
)
def wheels_touch_one_plane(facts: RobotFacts, tolerance: float) -> Cases:
    """A wheel, or an end of a track's run, is off the level ground plane that the other contacts share.

    Why: The robot rocks or stands tilted, and a driven wheel in the air spins without traction.

    Fix: Move the wheel's joint, or correct its radius.
    """
    return _off_the_plane(facts, needs(trusted_gear(facts).of_kind("wheel", "track")), "move it, or correct its size")


@rule("assembly.feet_touch_the_ground", "error")
def feet_touch_the_ground(facts: RobotFacts) -> Cases:
    """A foot, the chassis's own or a placed leg's, is off the ground plane in the stance.

    Why: The robot starts by falling onto that foot.

    Fix: Correct the leg's positions under `stance`, or its lengths.
    """
    stated_assembly(facts)
    return _off_the_plane(
        facts, needs(trusted_gear(facts).of_kind("foot")), "correct the `stance`, or the leg's length"
    )


@rule("assembly.links_clear_the_ground", "error")
def links_clear_the_ground(facts: RobotFacts) -> Cases:
    """A collision shape other than a foot reaches below the ground. A wheel that does is reported by
    `assembly.wheels_touch_one_plane`.

    Why: The robot rests on that shape, and its wheels or feet lose the ground.

    Fix: Raise or shrink the shape, or use larger wheels.
    """
    ground, pose = _ground(facts), stance(facts)
    standing, chosen = pose.best_shapes(range(len(pose.frames)))
    unsure = unusable_links(facts)
    yield from blocked_links(facts, unsure)
    sunk = chosen[standing.bottoms[chosen] < ground.level - ground.tolerance]
    for row, runner in enumerate(ground.runners):
        if runner.standing is standing and (runner.kind != "track" or ground.off[row]):
            sunk = np.setdiff1d(sunk, runner.shapes)
    sunk = sunk[np.argsort(standing.bottoms[sunk], kind="stable")]
    for shape in sunk[np.sort(np.unique(standing.shapes.link[sunk], return_index=True)[1])]:
        if standing.shapes.link[shape] not in unsure:
            point = standing.lowest_point(np.array([shape]))
            depth = float(ground.level - point[2])
            case = fail(
                facts.place(*standing.shapes.paths[shape]),
                f"it reaches {distance(depth)} below the ground, so the robot rests on it. Fix: raise or shrink it.",
                cause="below",
                depth=depth,
                depth_mm=round(depth * 1000, 3),
                ground=ground.level,
            )
            yield in_stance(facts, case, _plane(ground, point), marks.point(point, distance(-depth)))


@rule(
    "statics.mass_inside_the_wheel_contacts",
    "error",
    most_lean=Threshold(10.0, "In degrees. A base that leans farther before a skid stops it has fallen over."),
)
def mass_inside_the_wheel_contacts(facts: RobotFacts, most_lean: float) -> Cases:
    """The centre of mass is not strictly inside the polygon of the contacts and skids, or a skid reaches below the
    contacts. A slightly raised skid counts if the base can lean over and rest on it.

    Why: The robot tips over as soon as it is put down.

    Fix: Move mass inwards, widen the wheelbase, or add a caster or a skid on that side.
    """
    found, ground, pose = trusted_gear(facts), _ground(facts), stance(facts)
    if (built := assembly(facts)) and (lost := built.misglued("wheel", "track", "leg")):
        raise Undecided(MISGLUED, facts.place(*lost[0].path))
    if ground.off.any():
        raise Undecided(OFF_THE_PLANE, *(ground.runners[row].places[0] for row in np.flatnonzero(ground.off)))
    if sunk := [(place, point) for place, point in found.skids if point[2] < ground.level - ground.tolerance]:
        for place, point in sunk:
            depth = float(ground.level - point[2])
            message = f"a skid reaches {distance(depth)} below the contacts, and lifts them. Fix: raise it."
            case = fail(place, message, cause="skid", depth=depth, depth_mm=round(depth * 1000, 3))
            yield in_stance(facts, case, _plane(ground, point), marks.point(point, distance(-depth)))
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
    built, heaviest = assembly(facts), links(facts).keys[np.argmax(masses(facts).mass)]
    base = part_places(facts, built.chassis) if built else [facts.place("links", heaviest)]
    places = base + [place for runner in ends for place in runner.places]
    drawn = [
        _plane(ground, centre),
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
        return in_stance(facts, unknown(places, message, **evidence), *drawn)
    where = f"{distance(-held.margin)} outside" if held.margin < -1e-6 else "right on the edge of"
    message = (
        f"the robot's centre of mass is {where} the support polygon, so it tips over the edge from `{names[0]}` to "
        f"`{names[1]}`. Fix: move mass inwards, or support that side."
    )
    drawn.append(marks.polygon(points[held.corners], "support polygon", "expected"))
    return in_stance(facts, fail(places, message, **evidence), *drawn)


@rule("sensing.range_clears_the_ground", "warning")
def range_clears_the_ground(facts: RobotFacts) -> Cases:
    """A range sensor's cone meets the ground within its range.

    Why: It reports the floor as an obstacle, and cannot see anything beyond.

    Fix: Raise the sensor or tilt it up, or use a shorter range. For a cliff sensor, waive the finding.
    """
    sensors = needs(stated_assembly(facts).placed("range_sensor"))
    ground = _ground(facts)
    for sensor in sensors:
        if not sensor.links:
            yield blocked(facts.place(*sensor.path), "a range sensor names no link to point along")
            continue
        at, reach, opening = part_frame(stance(facts), sensor), sensor.entry["range"], sensor.entry["field_of_view"]
        apex, ahead = at[:3, 3], at[:3, 0]
        height, dip = float(apex[2] - ground.level), min(np.arcsin(np.clip(-ahead[2], -1, 1)) + opening / 2, np.pi / 2)
        if height > reach * np.sin(dip) and height > 0:
            continue
        met = float(height / np.sin(dip)) if height > 0 else 0.0
        level = unit(ahead * (1, 1, 0)) if lengths(ahead[:2]) > 1e-9 else np.zeros(3)
        point = apex + met * (np.cos(dip) * level - np.sin(dip) * UP)
        case = fail(
            part_places(facts, sensor),
            f"from {distance(height)} up, the edge of its cone dips {degrees(dip):.3g}° and meets the ground at "
            f"{distance(met)}, within its range of {distance(reach)}. Fix: raise it, or tilt it up.",
            distance=met,
            range=reach,
            height=height,
        )
        cone = marks.cone(apex, ahead * reach, opening, "range", "context")
        yield in_stance(facts, case, _plane(ground, point), cone, marks.point(point, distance(met)))
