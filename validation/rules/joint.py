"""Rules about single joints."""

from math import degrees, hypot, isnan, pi, radians
from typing import Any

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import TURNING, frame_to_draw
from ...analysis.proportions import link_reach, robot_size
from ...core.cases import Case, Fix, Place, blocked, fail, set_value, warn
from ...core.data_paths import section
from ...core.reasons import BAD_NUMBER, ODD_LIMITS
from ...core.wording import listing, nearest, suggestion, vector
from ...geometry import marks
from ...geometry.arrays import lengths, number, stack, unit
from ...geometry.transforms import perpendicular, rotate
from ...model.dictionary import DEFAULT_AXIS, DRIVEN, JOINT_TYPES, LIMITED, entries
from ...model.document import URDF_TEXT
from ..rule import Cases, RobotFacts, Threshold, needs, rule

_WITH_AXIS = (*TURNING, "prismatic", "planar")


@fact
def _joints(facts: RobotFacts) -> dict[str, dict[str, Any]]:
    return dict(entries(facts.model, "joints"))


def _of_type(facts: RobotFacts, types: tuple[str, ...]) -> dict[str, dict[str, Any]]:
    return needs({key: joint for key, joint in _joints(facts).items() if joint.get("type") in types})


def joint_marks(facts: RobotFacts, joint: dict[str, Any], with_limits: bool = False) -> list[marks.Mark]:
    """The joint's axis and, if asked, the stretch between its limits."""
    frame = frame_to_draw(facts, joint.get("child"))
    if frame is None:
        return []
    at, reach = frame[:3, 3], link_reach(facts, joint["child"])
    direction = rotate(frame, unit(stack([joint.get("axis", DEFAULT_AXIS)], 3)[0]))
    if not np.isfinite(direction).all():
        return [marks.point(at, "no axis")]
    drawn = [marks.arrow(at, at + direction * reach, "axis", "context" if with_limits else "fault")]
    lower, upper = (number(section(joint, "limits").get(end), 0.0) for end in ("lower", "upper"))
    if with_limits and not isnan(lower + upper):
        if joint["type"] == "prismatic":
            drawn.append(
                marks.segments([[at + direction * lower, at + direction * upper]], f"{lower:g} to {upper:g} m")
            )
        else:
            label = f"{degrees(lower):.0f}° to {degrees(upper):.0f}°"
            span = np.clip([lower, upper], -2 * pi, 2 * pi)
            drawn.append(marks.arc(at, direction, perpendicular(direction) * reach * 0.7, span, label))
    return drawn


@rule("joint.type", "error")
def joint_type(facts: RobotFacts) -> Cases:
    """A joint's type is missing or unknown.

    Why: Nothing says how the link moves, and parsers refuse the robot.

    Fix: Set it to revolute, continuous, prismatic, fixed, floating or planar. A scene or SMURF may also have ball,
    screw, universal and gearbox, which URDF cannot hold.
    """
    for key, joint in needs(_joints(facts)).items():
        if (kind := joint.get("type")) not in JOINT_TYPES:
            fault = f"`{kind}` is not a joint type" if kind else "it has no type"
            advice = suggestion(kind or "", JOINT_TYPES) or f" Fix: choose one of {listing(JOINT_TYPES[:6])}."
            yield fail(facts.place("joints", key, "type"), f"{fault}, so parsers refuse the robot.{advice}")


@rule("joint.axis", "error", tolerance=Threshold(1e-3, "A unit vector printed to three digits is this far from 1."))
def axis(facts: RobotFacts, tolerance: float) -> Cases:
    """A moving joint's axis is zero. A warning: it is not of unit length.

    Why: A zero axis gives NaN or is refused. Most consumers normalise any other, but some scale the motion by it.

    Fix: Give the direction as a unit vector in the child link's frame.
    """
    joints = _of_type(facts, _WITH_AXIS)
    keys, axes = list(joints), stack([joint.get("axis", DEFAULT_AXIS) for joint in joints.values()], 3)
    for row in np.flatnonzero(~(np.abs(lengths(axes) - 1) <= tolerance)):
        place, length = facts.place("joints", keys[row], "axis"), hypot(*axes[row])
        if isnan(length):
            yield blocked(place, BAD_NUMBER)
            continue
        evidence = {"axis": axes[row].tolist(), "length": length, "draw": joint_marks(facts, joints[keys[row]])}
        if length < 1e-8:
            message = "its axis is zero, so simulators refuse it or compute NaN. Fix: give the direction it moves in."
            yield fail(place, message, **evidence)
        else:
            normal = np.round(axes[row] / length, 12).tolist()
            yield warn(
                place,
                f"its axis {vector(axes[row])} has length {length:.4g}, and not every consumer normalises it. "
                f"Fix: use {vector(normal)}.",
                cause="length",
                fix=Fix(f"Set the axis of `{place.name}` to {vector(normal)}", [set_value(place.path, normal)]),
                **evidence,
            )


@rule(
    "joint.limits",
    "error",
    most_radians=Threshold(13.0, "Just over two turns: wrists go that far, but little else does."),
    most_travel=Threshold(10.0, "In robot sizes. Only a gantry's rail is longer, and it is then part of the robot."),
    zero_tolerance=Threshold(1e-3, "A limit this close to zero, as a share of the range, is rounding."),
)
def limits(facts: RobotFacts, most_radians: float, most_travel: float, zero_tolerance: float) -> Cases:
    """A revolute or prismatic joint has no limits, or its lower limit is above its upper. A warning: they are equal,
    exclude zero, or look like degrees or millimetres.

    Why: Parsers refuse a missing limit. Swapped limits lock the joint in one simulator and free it in another, and a
    joint that starts outside its range is thrown back in on the first step.

    Fix: Give lower and upper in radians or metres. A joint that turns without end is `continuous`.
    """
    for key, joint in _of_type(facts, LIMITED).items():
        given, turns = section(joint, "limits"), joint["type"] == "revolute"
        lower, upper = number(given.get("lower"), 0.0), number(given.get("upper"), 0.0)
        farthest, slack = max(abs(lower), abs(upper)), zero_tolerance * (upper - lower)
        if lower < upper and lower <= slack and upper >= -slack and farthest <= (most_radians if turns else 0.0):
            continue
        place, units = facts.place("joints", key, "limits"), "rad" if turns else "m"
        stated, case = f"{lower:g} to {upper:g} {units}", None
        if joint.get("unlimited") is True:
            continue
        if isnan(lower + upper):
            yield blocked(place, BAD_NUMBER)
        elif not given or not ({"lower", "upper"} & set(given) or facts.model.format in URDF_TEXT):
            endless = ", or make it `continuous`" if turns else ""
            case = fail(
                place, f"it is {joint['type']} and has no limits, so parsers refuse it. Fix: add them{endless}."
            )
        elif lower > upper:
            case = _swapped(place, key, lower, upper, stated)
        elif lower == upper:
            message = f"both limits are {lower:g}, so it cannot move, or is taken as unlimited. Fix: give its range."
            case = warn(place, message, cause="equal")
        elif turns and most_radians < farthest <= 1080 and not _is_whole_turns(lower, upper):
            # One end such as -3.14 beside 180 is in radians already.
            both = all(abs(end) > 2 * pi or end == round(end) for end in (lower, upper))
            case = warn(
                place,
                f"its limits, {stated}, allow {(upper - lower) / (2 * pi):.0f} turns and look like degrees. "
                + (f"Fix: use {radians(lower):.4g} to {radians(upper):.4g}." if both else "Fix: give both in radians."),
                cause="degrees",
                fix=_set_limits(place.name, key, radians(lower), radians(upper), safe=False) if both else None,
            )
        elif not turns and most_travel * robot_size(facts) < farthest < 1000 * robot_size(facts) * 2:
            case = warn(
                place,
                f"its limits, {stated}, are far beyond a robot of {robot_size(facts):.2g} m and look like "
                f"millimetres. Fix: use {lower / 1000:g} to {upper / 1000:g}.",
                cause="millimetres",
                fix=_set_limits(place.name, key, lower / 1000, upper / 1000, safe=False),
            )
        elif lower > slack or upper < -slack:
            message = (
                f"its range, {stated}, excludes zero, where simulators start it, so it jumps on the first step. "
                "Fix: set a start position there, or move the joint's zero into the range."
            )
            case = warn(place, message, cause="excludes_zero")
        if case:
            case.evidence = {"lower": lower, "upper": upper, "draw": joint_marks(facts, joint, with_limits=True)}
            yield case


def _swapped(place: Place, key: str, lower: float, upper: float, stated: str) -> Case:
    """Only limits on both sides of zero are certainly swapped. Otherwise, one of them may have the wrong sign."""
    message = f"its lower limit {lower:g} is above its upper limit {upper:g}. "
    message += "Simulators lock the joint, free it or swap them."
    fix = None
    if lower > 0 > upper:
        fix, advice = _set_limits(place.name, key, upper, lower, safe=True), "swap them"
    else:
        signed = f"{-lower:g} to {upper:g}" if lower > 0 else f"{lower:g} to {-upper:g}"
        advice = f"check whether {upper:g} to {lower:g} or {signed} was meant"
    return fail(place, f"{message} Fix: {advice}.", cause="swapped", group=stated, fix=fix)


@fact
def in_other_units(facts: RobotFacts) -> set[str]:
    """The joints whose limits look like degrees or millimetres."""
    return {str(case.places[0].path[1]) for case in limits.failures(facts) if case.cause in ("degrees", "millimetres")}


def _is_whole_turns(lower: float, upper: float) -> bool:
    """Multiples of π that are not whole numbers were meant as radians."""
    ends = [end for end in (lower, upper) if end]
    return all(abs(end / pi - round(end / pi)) < 2e-3 * abs(end) / pi and end != round(end) for end in ends)


def _set_limits(name: str, key: str, lower: float, upper: float, safe: bool) -> Fix:
    edits = [set_value(("joints", key, "limits", end), value) for end, value in (("lower", lower), ("upper", upper))]
    return Fix(f"Set the limits of `{name}` to {lower:.6g} and {upper:.6g}", edits, safe)


@rule("joint.actuation", "error")
def actuation(facts: RobotFacts) -> Cases:
    """A joint's effort, velocity, damping or friction is negative. A warning: its effort or velocity is zero, or
    missing where it has limits.

    Why: Negative damping adds energy until the simulation explodes. A zero limit means "cannot move" to one consumer
    and "unlimited" to the next.

    Fix: Take effort and velocity from the motor's data sheet, after the gearbox.
    """
    for key, joint in _of_type(facts, (*DRIVEN, "screw", "gearbox")).items():
        given, idle = section(joint, "limits"), []
        for part, name in (
            ("limits", "effort"),
            ("limits", "velocity"),
            ("dynamics", "damping"),
            ("dynamics", "friction"),
        ):
            value = number(section(joint, part).get(name), 0.0)
            if isnan(value):
                yield blocked(facts.place("joints", key, part, name), BAD_NUMBER)
            elif value < 0:
                place = facts.place("joints", key, part, name)
                effect = "simulators refuse or misread it" if part == "limits" else "the joint would gain energy"
                fix = Fix(f"Set the {name} of `{place.name}` to {-value:g}", [set_value(place.path, -value)], False)
                # SDFormat writes -1 for "no limit", so it says nothing about the real value.
                offered = None if value == -1 and part == "limits" else fix
                message = f"its {name} is {value:g}, so {effect}. Fix: give its real, positive value."
                yield fail(place, message, fix=offered, value=value)
            elif value == 0 and part == "limits" and given and (name in given or facts.model.format != "mjcf"):
                idle.append(name)
        if idle:
            yield _idle(facts, key, given, idle)


def _idle(facts: RobotFacts, key: str, given: dict[str, Any], idle: list[str]) -> Case:
    place, absent = facts.place("joints", key, "limits"), [name for name in idle if name not in given]
    if absent and facts.model.format in URDF_TEXT:
        message = f"its `<limit>` has no {' and no '.join(absent)}, which ROS's parser demands. Fix: add the motor's."
        return warn(place, message, cause="absent", missing=absent)
    message = (
        f"its {' and '.join(idle)} {'limits are' if idle[1:] else 'limit is'} 0, so some simulators cannot move it "
        "and others treat it as unlimited. Fix: give the motor's limits."
    )
    return warn(place, message, cause="zero", missing=idle)


@rule("joint.mimic", "error", tolerance=Threshold(0.01, "As a share of the joint's range: ratios are often rounded."))
def mimic(facts: RobotFacts, tolerance: float) -> Cases:
    """A joint mimics one that is unknown or fixed, or mimics form a loop. A warning: following its target takes the
    joint outside its own limits.

    Why: No position can be derived for the joint, so its links have no transform; or the limit fights the coupling.

    Fix: Name a moving joint, and check the sign of the multiplier against both joints' limits.
    """
    joints = _joints(facts)
    # Every consumer ignores a mimic on a fixed joint.
    followers = {key: joint["mimic"] for key, joint in joints.items() if section(joint, "mimic")}
    followers = needs({key: value for key, value in followers.items() if joints[key].get("type") != "fixed"})
    seen: set[str] = set()
    for key, coupling in followers.items():
        place, target = facts.place("joints", key, "mimic"), str(coupling.get("joint") or "")
        if target not in joints:
            # A macro often forgets its prefix, so the joint that is meant is named much like the follower.
            meant = nearest(key, [name for name in joints if name != key and target and target in name])
            advice = (
                suggestion(meant or target, [name for name in joints if name != key]) or " Fix: name a moving joint."
            )
            yield fail(place, f"it mimics `{target}`, which is not a joint, so it has no position.{advice}")
        elif joints[target].get("type") == "fixed":
            yield fail(place, f"it mimics `{target}`, which is fixed, so it has no position. Fix: name a moving joint.")
        elif loop := _mimic_loop(key, followers, seen):
            message = f"the mimics of {listing(loop)} form a loop, so nothing drives them. Fix: remove one mimic."
            yield fail([facts.place("joints", member, "mimic") for member in loop], message)
        elif joints[key].get("type") in LIMITED and joints[target].get("type") in LIMITED:
            yield from _mimic_range(facts, key, target, tolerance)


def _mimic_loop(key: str, followers: dict[str, dict[str, Any]], seen: set[str]) -> list[str]:
    trail = []
    while key in followers and key not in seen:
        seen.add(key)
        trail.append(key)
        key = str(followers[key].get("joint"))
    return trail[trail.index(key) :] if key in trail else []


def _mimic_range(facts: RobotFacts, key: str, target: str, tolerance: float) -> Cases:
    joint, place = _joints(facts)[key], facts.place("joints", key, "mimic")
    (lower, upper), leading = (
        [number(section(each, "limits").get(end), 0.0) for end in ("lower", "upper")]
        for each in (joint, _joints(facts)[target])
    )
    gain, offset = number(joint["mimic"].get("multiplier"), 1.0), number(joint["mimic"].get("offset"), 0.0)
    least, most = sorted(gain * end + offset for end in leading)
    slack = tolerance * (upper - lower)
    if isnan(least + most + slack) or slack < 0:
        yield blocked(place, BAD_NUMBER)
    elif lower == upper or (lower - slack <= least and most <= upper + slack):
        return
    elif target in in_other_units(facts):
        yield blocked(place, ODD_LIMITS)
    else:
        yield warn(
            place,
            f"following `{target}` takes it from {least + 0:.4g} to {most + 0:.4g}, outside its own limits of "
            f"{lower:g} to {upper:g}. Fix: check the multiplier's sign, or widen the limits.",
            cause="range",
            extent=max(lower - least, most - upper),
            reached=[least, most],
            draw=joint_marks(facts, joint, with_limits=True),
        )
