"""The rule `joint.mimic`."""

from math import isnan

from ....analysis.tree import robot
from ....core.cases import blocked, excused, fail, warn
from ....core.reasons import BAD_NUMBER, ODD_LIMITS
from ....core.wording import listing, nearest, suggestion
from ....model.dictionary import LIMITED
from ....model.robot import Joint, Mimic
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import JOINT_DOUBTS, in_other_units
from ._common import joint_marks

_SLIGHT = 0.25  # of the range


@rule(
    "joint.mimic",
    "error",
    causes={
        "unknown_target": "Mimicked joint does not exist",
        "fixed_target": "Mimicked joint is fixed",
        "loop": "Mimic joints form a loop",
        "range": (
            "Mimic joint exceeds its limits",
            "The joint's limits and the mimic coupling act against each other.",
        ),
    },
    builds_on=JOINT_DOUBTS,
    tolerance=Threshold(0.01, "As a fraction of the joint's range, because multipliers are often rounded."),
)
def mimic(facts: RobotFacts, tolerance: float) -> Cases:
    """A mimic joint follows a joint that is unknown or fixed, or mimic joints form a loop. A mimic joint that is driven
    outside its own limits is a warning, or a note if it exceeds them by less than a quarter of its range.

    Why: No position can be derived for the joint, so its links have no transform.

    Fix: Name a moving joint, and check the sign of the multiplier against both joints' limits.
    """
    joints = robot(facts).joints
    # Every consumer ignores a mimic on a fixed joint.
    followers = needs({key: joint.mimic for key, joint in joints.items() if joint.mimic and joint.type != "fixed"})
    seen: set[str] = set()
    for key, coupling in followers.items():
        place, target = facts.place("joints", key, "mimic"), coupling.joint
        if target not in joints:
            # A macro often forgets its prefix, so the joint that is meant is named much like the follower.
            meant = nearest(key, [name for name in joints if name != key and target and target in name])
            advice = (
                suggestion(meant or target, [name for name in joints if name != key]) or " Fix: name a moving joint."
            )
            yield fail(
                place,
                f"it mimics `{target}`, which is not a joint, so it has no position.{advice}",
                cause="unknown_target",
                alone=True,
            )
        elif joints[target].type == "fixed":
            yield fail(
                place,
                f"it mimics `{target}`, which is fixed, so it has no position. Fix: name a moving joint.",
                cause="fixed_target",
                alone=True,
            )
        elif loop := _mimic_loop(key, followers, seen):
            message = f"the mimics of {listing(loop)} form a loop, so nothing drives them. Fix: remove one mimic."
            yield fail([facts.place("joints", member, "mimic") for member in loop], message, cause="loop", alone=True)
        elif joints[key].type in LIMITED and joints[target].type in LIMITED:
            yield from _mimic_range(facts, joints[key], coupling, tolerance)


def _mimic_loop(key: str, followers: dict[str, Mimic], seen: set[str]) -> list[str]:
    trail = []
    while key in followers and key not in seen:
        seen.add(key)
        trail.append(key)
        key = followers[key].joint
    return trail[trail.index(key) :] if key in trail else []


def _mimic_range(facts: RobotFacts, joint: Joint, coupling: Mimic, tolerance: float) -> Cases:
    place, target, (lower, upper) = facts.place("joints", joint.key, "mimic"), coupling.joint, joint.limits.range
    least, most = sorted(
        coupling.multiplier * end + coupling.offset for end in robot(facts).joints[target].limits.range
    )
    slack = tolerance * (upper - lower)
    if isnan(least + most + slack) or slack < 0:
        yield blocked(place, BAD_NUMBER)
    elif lower == upper or (lower - slack <= least and most <= upper + slack):
        return
    elif target in in_other_units(facts):
        yield blocked(place, ODD_LIMITS)
    else:
        excess = max(lower - least, most - upper)
        case = warn(
            place,
            f"following `{target}` takes it from {least + 0:.4g} to {most + 0:.4g}, outside its own limits of "
            f"{lower:g} to {upper:g}. Fix: check the multiplier's sign, or widen the limits.",
            cause="range",
            extent=excess,
            reached=[least, most],
            draw=joint_marks(facts, joint, with_limits=True),
        )
        is_slight = excess < _SLIGHT * (upper - lower)
        yield excused(case, "a linear mimic only approximates a linkage near its ends" if is_slight else None)
