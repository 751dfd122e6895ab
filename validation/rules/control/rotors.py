"""The rule `control.rotors`."""

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.masses import masses
from ....analysis.tree import robot
from ....core.cases import Case, Place, blocked, fail
from ....core.reasons import BAD_NUMBER
from ....core.wording import distance
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.transforms import Floats, apply, rotate
from ....model.extensions import Element, gazebo_plugins, plugin_place
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn

_NUMBER = ("actuator_number", "motorNumber")
_DIRECTIONS = ("cw", "ccw")


@rule(
    "control.rotors",
    "warning",
    causes={
        "repeated": ("Two motors have one number or one joint", "One rotor gets another's command, or none."),
        "link": ("Motor's link is not the one that its joint turns", "The thrust acts at another rotor."),
        "direction": "Rotors' directions do not cancel",
        "balance": ("Centre of mass is not between the rotors", "Some rotors carry most of the weight."),
    },
    slack=Threshold(0.25, "As a fraction of a rotor's distance from the middle. A camera moves the centre by less."),
)
def rotors(facts: RobotFacts, slack: float) -> Cases:
    """Two of Gazebo's motor plugins for rotors have the same number or joint, or one names a link that its joint does
    not turn. On a multicopter of four, six or eight rotors, more of them turn one way than the other, a quadcopter's
    opposite rotors turn differently, or the centre of mass is far from the middle of the rotors.

    Why: The aircraft spins or flips when it takes off.

    Fix: Give each motor its own number, joint and link. Let neighbouring rotors turn opposite ways.
    """
    built = robot(facts)
    plugins = (each for each in gazebo_plugins(facts.model) if each.child("turningDirection"))
    motors = needs([each for each in plugins if _text(each, "jointName") in built.joints])
    faults = [*_repeated(facts, motors), *_other_links(facts, motors)]
    yield from faults
    if faults or len(motors) not in (4, 6, 8):
        return
    joints = [built.joints[_text(each, "jointName")] for each in motors]
    frames = zero_frames(facts)[[built.index[str(joint.child)] for joint in joints]]
    hubs, axes = frames[:, :3, 3], rotate(frames, np.array([joint.axis for joint in joints]))
    if not np.isfinite([hubs, axes]).all():
        yield blocked([facts.place("joints", joint.key) for joint in joints], BAD_NUMBER)
    elif (np.abs(axes[:, 2]) > 0.9).all():  # otherwise, some of them push a wing
        yield from _directions(facts, motors, hubs)
        yield from _balance(facts, hubs, slack)


def _text(motor: Element, *tags: str) -> str:
    return each.text if (each := motor.child(*tags)) else ""


def _case(facts: RobotFacts, motors: list[Element], tags: tuple[str, ...], cause: str, message: str) -> Case:
    """At these settings of the motors, and at their joints."""
    places: list[Place] = []
    for motor in motors:
        places += [plugin_place(facts.model, motor, each) for each in motor.children(*tags)]
    joints = [_text(motor, "jointName") for motor in motors]
    drawing = [mark for joint in joints for mark in drawn(facts, joint)]
    return fail([*places, *(facts.place("joints", joint) for joint in joints)], message, cause=cause, draw=drawing)


def _repeated(facts: RobotFacts, motors: list[Element]) -> Cases:
    for tags in (_NUMBER, ("jointName",)):
        seen: dict[tuple[str, str, str], Element] = {}
        for motor in (each for each in motors if _text(each, *tags)):
            value = _text(motor, *tags)
            key = motor.get("filename"), _text(motor, "commandSubTopic"), value
            if (first := seen.setdefault(key, motor)) is not motor:
                what = "number" if tags is _NUMBER else "joint"
                message = f"its {what} is `{value}`, as that of another motor is. Fix: give each motor its own."
                yield _case(facts, [motor, first], tags, "repeated", message)


def _other_links(facts: RobotFacts, motors: list[Element]) -> Cases:
    turned = {_text(each, "jointName"): robot(facts).joints[_text(each, "jointName")].child for each in motors}
    for motor in motors:
        joint, link = _text(motor, "jointName"), _text(motor, "linkName")
        if link != turned[joint] and link in turned.values():
            message = f"its link is `{link}`, but its joint `{joint}` turns `{turned[joint]}`. Fix: correct one name."
            yield _case(facts, [motor], ("linkName", "jointName"), "link", message)


def _directions(facts: RobotFacts, motors: list[Element], hubs: Floats) -> Cases:
    ways = [_text(each, "turningDirection") for each in motors]
    opposite = int(np.argmax(lengths(hubs - hubs[0])))
    if not set(ways) <= set(_DIRECTIONS):
        fault = "a `<turningDirection>` is neither `cw` nor `ccw`"
    elif 2 * ways.count("cw") != len(ways):
        fault = f"{ways.count('cw')} of the {len(ways)} rotors turn clockwise, so their torques do not cancel"
    elif len(ways) == 4 and ways[0] != ways[opposite]:
        fault = "opposite rotors turn different ways, so the aircraft cannot yaw without tilting"
    else:
        return
    message = f"{fault}. Fix: let `cw` and `ccw` take turns around the aircraft."
    yield _case(facts, motors, ("turningDirection",), "direction", message)


def _balance(facts: RobotFacts, hubs: Floats, slack: float) -> Cases:
    table, keys = masses(facts), robot(facts).keys
    if not table.usable[table.present].all():
        yield blocked(facts.place(), BAD_NUMBER)
    elif table.total > 0:
        centres, middle = apply(zero_frames(facts), table.centre), hubs.mean(axis=0)
        centre = table.mass @ np.nan_to_num(centres) / table.total
        if (apart := float(np.hypot(*(centre - middle)[:2]))) > slack * np.hypot(*(hubs - middle).T[:2]).mean():
            link = int(np.nanargmax(table.mass * ((centres - middle)[:, :2] @ (centre - middle)[:2])))
            yield fail(
                facts.place("links", keys[link], "inertial", "pose"),
                f"the aircraft's centre of mass is {distance(apart)} beside the middle of its rotors, and this link "
                "moves it most. Fix: check its centre of mass, and the rotors' origins.",
                cause="balance",
                extent=apart,
                draw=[marks.point(centre, "centre of mass"), marks.point(middle, "between the rotors", "expected")],
            )
