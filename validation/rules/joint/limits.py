"""The rule `joint.limits`."""

from math import degrees, isnan, pi, radians

from ....analysis.proportions import robot_size
from ....analysis.tree import robot
from ....core.cases import Case, Fix, Place, blocked, excused, fail, note, set_value, warn
from ....core.reasons import BAD_NUMBER
from ....model.dictionary import LIMITED
from ....model.robot import NO_LIMITS
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import joint_marks, of_type, why_locked


@rule(
    "joint.limits",
    "error",
    causes={
        "missing": ("Joint limits are missing", "Parsers refuse a revolute or prismatic joint without limits."),
        "swapped": (
            "Joint limits are swapped",
            "Swapped limits lock the joint in one simulator and free it in another.",
        ),
        "equal": ("Joint limits are equal", "Some simulators lock such a joint, and others treat it as unlimited."),
        "degrees": (
            "Joint limits look like degrees",
            "Limits are read as radians, so the joint can turn far beyond its real range.",
        ),
        "millimetres": (
            "Joint limits look like millimetres",
            "Limits are read as metres, so the joint can slide far beyond its real range.",
        ),
        "excludes_zero": (
            "Joint range excludes zero",
            "Simulators start a joint at zero, and then push it into its range abruptly.",
        ),
    },
    most_radians=Threshold(
        13.0, "In radians. This is just over two turns: some wrists turn that far, but few other joints do."
    ),
    most_travel=Threshold(
        10.0, "As a multiple of the robot's size. A gantry travels far, but its rail counts towards that size."
    ),
    zero_tolerance=Threshold(1e-3, "As a fraction of the range. A limit this close to zero is a rounding error."),
)
def limits(facts: RobotFacts, most_radians: float, most_travel: float, zero_tolerance: float) -> Cases:
    """A revolute or prismatic joint has no limits, or its lower limit is above its upper limit. It is a warning if the
    limits are equal, or look like degrees or millimetres. ±1000 stands for no limit. A range that excludes zero is a
    note, and so is a joint that seems to be locked on purpose.

    Why: Parsers refuse a missing limit. Swapped limits lock the joint in one simulator and free it in another, and a
    joint that starts outside its range jumps into it on the first simulation step.

    Fix: Give the lower and upper limits in radians or metres. A joint that rotates without limits has the type
    `continuous`.
    """
    for joint in of_type(facts, LIMITED):
        key, turns, (lower, upper) = joint.key, joint.type == "revolute", joint.limits.range
        farthest, slack = max(abs(lower), abs(upper)), zero_tolerance * (upper - lower)
        if lower < upper and lower <= slack and upper >= -slack and farthest <= (most_radians if turns else 0.0):
            continue
        place, units = facts.place("joints", key, "limits"), "rad" if turns else "m"
        stated, case = f"{lower:g} to {upper:g} {units}", None
        if joint.unlimited:
            continue
        if isnan(lower + upper):
            yield blocked(place, BAD_NUMBER)
        elif joint.limits == NO_LIMITS or not (joint.limits.has_range or facts.model.traits.is_urdf):
            endless = ", or make it `continuous`" if turns else ""
            case = fail(
                place,
                f"it is {joint.type} and has no limits, so parsers refuse it. Fix: add them{endless}.",
                cause="missing",
                alone=True,
            )
        elif lower > upper:
            case = _swapped(place, key, lower, upper, stated)
        elif lower == upper:
            message = f"both limits are {lower:g}, so it cannot move, or is taken as unlimited. Fix: give its range."
            case = excused(warn(place, message, cause="equal"), why_locked(facts, joint))
        elif turns and most_radians < farthest <= 1080 and not _is_meant_as_radians(lower, upper):
            # One end such as -3.14 beside 180 is in radians already.
            both = all(abs(end) > 2 * pi or end == round(end) for end in (lower, upper))
            case = warn(
                place,
                f"its limits, {stated}, allow {(upper - lower) / (2 * pi):.0f} turns and look like degrees. "
                + (f"Fix: use {radians(lower):.4g} to {radians(upper):.4g}." if both else "Fix: give both in radians."),
                cause="degrees",
                fix=_set_limits(place.name, key, radians(lower), radians(upper), safe=False) if both else None,
            )
        elif not turns and most_travel < farthest / robot_size(facts) < 2000 and not _is_no_limit(lower, upper):
            case = warn(
                place,
                f"its limits, {stated}, are far beyond a robot of {robot_size(facts):.2g} m and look like "
                f"millimetres. Fix: use {lower / 1000:g} to {upper / 1000:g}.",
                cause="millimetres",
                fix=_set_limits(place.name, key, lower / 1000, upper / 1000, safe=False),
            )
        elif (lower > slack or upper < -slack) and key not in robot(facts).home:
            message = (
                f"its range, {stated}, excludes zero, where simulators start it, so it jumps on the first step. "
                "Fix: set a start position there, or move the joint's zero into the range."
            )
            start, home = lower if lower > 0 else upper, str(facts.model.get("home") or "home")
            edits = [set_value(("configurations", home, key), start), set_value(("home",), home)]
            fix = Fix(f"Set the home of `{place.name}` to {start:g}", edits, safe=False)
            case = note(place, message, cause="excludes_zero", fix=fix)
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


def _is_no_limit(lower: float, upper: float) -> bool:
    return -lower == upper and upper in (999, 1000)


def _is_meant_as_radians(lower: float, upper: float) -> bool:
    """Multiples of π that are not whole numbers are, and round angles that were converted."""
    if _is_no_limit(lower, upper):
        return True
    ends = [end for end in (lower, upper) if end]
    is_round = all(end != round(end, 1) and abs(degrees(end) - round(degrees(end), -1)) < 0.05 for end in ends)
    if is_round and max(map(abs, ends)) < 6 * pi:  # beyond three turns, the angle was probably converted twice
        return True
    return all(abs(end / pi - round(end / pi)) < 2e-3 * abs(end) / pi and end != round(end) for end in ends)


def _set_limits(name: str, key: str, lower: float, upper: float, safe: bool) -> Fix:
    edits = [set_value(("joints", key, "limits", end), value) for end, value in (("lower", lower), ("upper", upper))]
    return Fix(f"Set the limits of `{name}` to {lower:.6g} and {upper:.6g}", edits, safe)
