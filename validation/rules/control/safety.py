"""The rule `control.safety`."""

from typing import Any

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.data_paths import section
from ....core.spelling import near_miss
from ....model.dictionary import entries
from ....model.extensions import Element, extensions, number_in
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, excess, stated_range, travel


@rule(
    "control.safety",
    "warning",
    causes={
        "no_gain": ("Safety controller has no `k_velocity`", "urdfdom refuses the joint, and with it the robot."),
        "zero_gain": ("Safety controller's gain is zero", "ros_control then allows the joint no velocity."),
        "misspelt": ("Attribute of a safety controller is misspelt", "urdfdom takes it to be 0."),
        "left_out": ("One joint has no safety controller", "Nothing slows that joint down before its hard stop."),
        "empty": "Soft limits leave no room",
        "beyond": "Soft limits are outside the joint's limits",
        "narrow": "Soft limits leave little of the range",
        "copied": "Soft limits are those of another joint",
    },
    slack=Threshold(0.01, "As a fraction of the joint's range. Limits are often rounded differently in two places."),
)
def safety(facts: RobotFacts, slack: float) -> Cases:
    """The soft limits of a `<safety_controller>` are empty, are outside the joint's limits, or fit another joint's
    limits and not its own; or an attribute is misspelt, `k_velocity` is missing, or `k_position` is 0 for a joint with
    a transmission. Or one revolute joint of five or more has no safety controller. Soft limits that only contain the
    joint's range, or that leave less than half of it, are a note, unless all other joints keep one small margin.

    Why: MoveIt and ros_control use the soft limits. Outside the hard limits they protect nothing, and where they are
    too narrow the joint loses its travel. They are often forgotten when the limits change.

    Fix: Put the soft limits a little inside the joint's limits.
    """
    found = [
        (robot(facts).joints[key], element)
        for key, entry in entries(facts.model, "joints")
        for element in extensions(entry, "safety_controller", path=("joints", key))
    ]
    yield from _left_out(facts, {joint.key for joint, _ in needs(found)})
    driven = {joint.name for each in extensions(facts.model, "transmission") for joint in each.children("joint")}
    for joint, element in found:
        place, (lower, upper) = facts.place(*element.path), travel(joint)
        if misspelt := list(_misspelt(facts, joint, element)):
            yield from misspelt
            continue
        if not element.get("k_velocity"):
            message = "its `<safety_controller>` has no `k_velocity`, so urdfdom refuses the robot. Fix: add it."
            yield fail(place, message, cause="no_gain", draw=drawn(facts, joint.key))
        elif number_in(element.get("k_position")) == 0 and joint.key in driven and upper - lower < 1e9:
            message = "its `k_position` is 0, so ros_control limits its velocity to 0. Fix: give a gain, such as 100."
            yield fail(place, message, cause="zero_gain", draw=drawn(facts, joint.key))
        written = [element.get(f"soft_{end}_limit") for end in ("lower", "upper")]
        low, high = (number_in(each or 0) for each in written)
        if low is None or high is None or not any(written) or upper - lower > 1e9:
            continue
        said = f"its soft limits, {low:g} to {high:g},"
        advice = f"its limits, {stated_range(joint)}. Fix: put them a little inside those."
        evidence: dict[str, Any] = {"lower": low, "upper": high, "draw": drawn(facts, joint.key, low, high)}
        if low >= high:
            yield fail(place, f"{said} leave no room between {advice}", cause="empty", **evidence)
        elif (over := excess(joint, low, high)) > slack:
            case = fail(place, f"{said} are outside {advice}", cause="beyond", extent=over, **evidence)
            if low < lower and high > upper:
                yield excused(case, "they only have no effect")
            else:
                is_squeeze = joint.type == "prismatic" and low < lower == 0
                yield excused(case, "a gripper may be meant to squeeze" if is_squeeze else None)
        elif high - low < 0.85 * (upper - lower) and (other := _fitting(found, element, low, high)):
            message = f"{said} are those of `{other.key}`, and leave out much of {advice}"
            yield fail(place, message, cause="copied", **evidence)
        elif high - low < 0.85 * (upper - lower) and (usual := _usual_margin(found, element)) is not None:
            message = f"{said} are far inside {advice} Every other joint keeps a margin of {usual:.3g}."
            yield fail(place, message, cause="narrow", **evidence)
        elif high - low < 0.5 * (upper - lower):
            case = fail(place, f"{said} leave less than half of {advice}", cause="narrow", **evidence)
            yield excused(case, "a joint may be restricted on purpose")


def _misspelt(facts: RobotFacts, joint: Joint, element: Element) -> Cases:
    lacking = [name for name in ("soft_lower_limit", "soft_upper_limit", "k_position") if not element.get(name)]
    for name in section(element.data, "attributes"):
        if name not in ("soft_lower_limit", "soft_upper_limit") and (meant := near_miss(name, lacking)):
            message = f"its `<safety_controller>` has `{name}`, so `{meant}` is 0. Fix: write `{meant}`."
            yield fail(facts.place(*element.path), message, cause="misspelt", draw=drawn(facts, joint.key))


def _left_out(facts: RobotFacts, guarded: set[str]) -> Cases:
    joints = [joint for joint in robot(facts).joints.values() if joint.type == "revolute" and not joint.mimic]
    lacking = [joint for joint in joints if joint.key not in guarded]
    carrying = {joint.parent for joint in joints}  # a finger or a tool often comes from another package
    for joint in lacking if len(lacking) == 1 and len(joints) >= 5 and lacking[0].child in carrying else ():
        message = "it has no `<safety_controller>`, unlike every other revolute joint. Fix: add one."
        yield fail(facts.place("joints", joint.key), message, cause="left_out", draw=drawn(facts, joint.key))


def _usual_margin(found: list[tuple[Joint, Element]], own: Element) -> float | None:
    """The one small distance between soft and hard limits that all other joints have, if they are at least three."""
    margins = []
    for joint, element in found:
        (lower, upper), soft = (
            travel(joint),
            [number_in(element.get(f"soft_{end}_limit")) for end in ("lower", "upper")],
        )
        if element is not own and soft[0] is not None and soft[1] is not None and upper - lower < 1e9:
            if soft[1] - soft[0] < 0.85 * (upper - lower):
                return None
            margins += [soft[0] - lower, upper - soft[1]]
    return margins[0] if len(margins) >= 6 and max(margins) - min(margins) < 1e-3 and min(margins) > 0 else None


def _fitting(found: list[tuple[Joint, Element]], own: Element, low: float, high: float) -> Joint | None:
    """Another joint with these soft limits, which are only a little inside its own limits."""
    for joint, element in found:
        is_same = all(element.get(key) == own.get(key) for key in ("soft_lower_limit", "soft_upper_limit"))
        lower, upper = travel(joint)
        if is_same and lower <= low and high <= upper and high - low > 0.9 * (upper - lower):
            return joint
    return None
