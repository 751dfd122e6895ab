"""The rule `control.range`."""

from typing import Any

import numpy as np

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....model.dictionary import entries
from ....model.extensions import Element, controlled_joints, number_in
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, excess, named, stated_range, travel
from ._servos import servo_gear, servo_target


@rule(
    "control.range",
    "warning",
    causes={
        "empty": ("Command range is empty", "The controller can send at most one value, so the joint cannot be moved."),
        "number": ("Command range is not a number", "ros2_control refuses it, or does not apply the limit."),
        "beyond": "Command range passes the joint's limits",
        "odd": ("One command range differs from its joint's", "The value was probably copied from another joint."),
        "torque": ("Motor's range is its joint's range of positions", "A `<motor>` takes a torque, not a position."),
        "short": ("Servo reaches only a part of the range", "The joint cannot be commanded to its other positions."),
    },
    slack=Threshold(0.01, "As a fraction of the joint's range. Limits are often rounded differently in two places."),
)
def command_range(facts: RobotFacts, slack: float) -> Cases:
    """The `min` and `max` of a ros2_control command interface, or the `ctrlrange` of an MJCF position servo, are not
    numbers, leave no room or pass the joint's limits. Or one range differs from its joint's, where all others repeat
    theirs. Or an MJCF `<motor>` has its joint's limits as its range. A ros2_control range that is wider at both ends is
    only a note. So is a servo's, also if it passes one end slightly, or one end of a sliding joint by at most its
    travel.

    Why: A command past the limit presses the joint against its stop with full effort. ros2_control keeps only what both
    ranges allow, so the joint loses a part of its travel.

    Fix: Give the joint's own limits, or a range inside them.
    """
    joints = robot(facts).joints
    interfaces = [
        (joints[each.name], interface)
        for each in controlled_joints(facts.model)
        for interface in each.children("command_interface")
        if each.name in joints
    ]
    servos = [(key, motor) for key, motor in entries(facts.model, "motors") if "ctrlrange" in motor]
    needs(interfaces or servos)
    for joint, interface in interfaces:
        yield from _interface(facts, joint, interface, slack)
    yield from _odd_one(facts, [each for each in interfaces if each[1].name == "position"], slack)
    for key, motor in servos:
        ends = [number_in(end) for end in motor["ctrlrange"]] if isinstance(motor["ctrlrange"], list) else []
        if servo_gear(facts, motor) and len(ends) == 2 and ends[0] != ends[1] and None not in ends:
            low, high = sorted(servo_target(facts, motor, end or 0.0) for end in ends)
            yield from _servo(facts, key, joints[motor["joint"]], low, high, slack)
        elif motor.get("type") == "motor" and len(ends) == 2 and motor.get("joint") in joints:
            yield from _motor(facts, key, joints[motor["joint"]], *(end or 0.0 for end in ends))


def _motor(facts: RobotFacts, key: str, joint: Joint, *ends: float) -> Cases:
    """A range such as -1 to 1 may be the joint's by chance."""
    if np.allclose(ends, travel(joint), rtol=1e-3, atol=0) and any(round(end, 1) != end for end in ends):
        setting = facts.place("motors", key, "ctrlrange")
        yield fail(
            [*named(facts, "joints", joint.key, setting), setting],
            f"the `ctrlrange` of `{setting.name}` is its range, {stated_range(joint)}, but a `<motor>` reads that as a "
            "torque. Fix: use a `<position>` actuator, or give the motor's torque.",
            cause="torque",
            draw=drawn(facts, joint.key),
        )


def _interface(facts: RobotFacts, joint: Joint, interface: Element, slack: float) -> Cases:
    for each in filter(None, map(interface.param, ("min", "max"))):
        if number_in(each) is None and each.text.lower().lstrip("+-") != "inf":
            places = named(facts, "joints", joint.key, facts.place(*each.path))
            message = f"the `{each.name}` of its {interface.name} command is `{each.text[:60]}`, which is not a number."
            advice = "write `$` before `{`" if each.text.startswith("{") else "correct it"
            yield fail(places, f"{message} Fix: {advice}.", cause="number", draw=drawn(facts, joint.key))
    given = interface.param("min")
    low, high = number_in(given), number_in(interface.param("max"))
    if given is None or low is None or high is None:
        return
    places = named(facts, "joints", joint.key, facts.place(*given.path))
    said = f"its {interface.name} command range, {low:g} to {high:g},"
    evidence: dict[str, Any] = {
        "min": low,
        "max": high,
        "draw": drawn(facts, joint.key, *[low, high] * (interface.name == "position")),
    }
    lower, upper = travel(joint)
    if low >= high:
        message = f"{said} is empty, so it cannot be commanded. Fix: make `min` lower than `max`."
        yield fail(places, message, cause="empty", **evidence)
    elif interface.name == "position" and (over := excess(joint, low, high)) > slack:
        message = f"{said} passes its limits, {stated_range(joint)}. Fix: give the same range in both places."
        case = fail(places, message, cause="beyond", extent=over, **evidence)
        room = slack * (upper - lower)
        is_loose = low < lower - room and high > upper + room
        yield excused(case, "the joint's own limits are tighter, and ros2_control applies those" if is_loose else None)


def _odd_one(facts: RobotFacts, interfaces: list[tuple[Joint, Element]], slack: float) -> Cases:
    stated = [
        (joint, given, low, high)
        for joint, interface in interfaces
        if (given := interface.param("min")) and joint.limits.has_range
        if (low := number_in(given)) is not None and (high := number_in(interface.param("max"))) is not None
    ]
    unlike = [each for each in stated if not np.allclose(each[2:], travel(each[0]), rtol=slack, atol=1e-3)]
    for joint, given, low, high in unlike if len(unlike) == 1 and len(stated) > 3 else ():
        if low < high and excess(joint, low, high) <= slack:
            yield fail(
                named(facts, "joints", joint.key, facts.place(*given.path)),
                f"its command range, {low:g} to {high:g}, is narrower than its limits, {stated_range(joint)}, while "
                "every other joint has the same range in both places. Fix: correct one of them.",
                cause="odd",
                draw=drawn(facts, joint.key, low, high),
            )


def _servo(facts: RobotFacts, key: str, joint: Joint, low: float, high: float, slack: float) -> Cases:
    setting = facts.place("motors", key, "ctrlrange")
    places = [*named(facts, "joints", joint.key, setting), setting]
    said = f"the `ctrlrange` of `{setting.name}` asks for {low:g} to {high:g}, and its limits are {stated_range(joint)}"
    lower, upper = travel(joint)
    evidence: dict[str, Any] = {"min": low, "max": high, "draw": drawn(facts, joint.key, low, high)}
    if (over := excess(joint, low, high)) > slack:
        message = f'{said}, so the servo can press it against its stop. Fix: use `inheritrange="1"`.'
        case = fail(places, message, cause="beyond", extent=over, **evidence)
        squeezes = joint.type == "prismatic" and low <= lower and upper <= high and over <= 1
        is_margin = over < 0.1 or (low < lower and high > upper) or squeezes
        yield excused(case, "a servo is often given room to press at the ends of the range" if is_margin else None)
    elif joint.limits.has_range and upper - lower < 1e9 and high - low < 0.5 * (upper - lower):
        case = fail(places, f"{said}. Fix: widen the `ctrlrange`.", cause="short", **evidence)
        yield excused(case, "a servo may be restricted on purpose")
