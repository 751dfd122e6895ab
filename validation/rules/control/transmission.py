"""The rule `control.transmission`."""

from collections.abc import Iterator
from difflib import get_close_matches

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.spelling import near_miss
from ....model.extensions import Element, extensions, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn, named

_SIMPLE = "transmission_interface/SimpleTransmission"
_INTERFACES = [f"{kind}JointInterface" for kind in ("Position", "Velocity", "Effort", "PosVel", "PosVelAcc")]


@rule(
    "control.transmission",
    "warning",
    causes={
        "twice": "Joint has two transmissions",
        "repeated": "Transmission or actuator name is used twice",
        "fixed": "Transmission drives a fixed joint",
        "interface": ("Hardware interface is misspelt", "gazebo_ros_control does not register the joint."),
        "no_interface": ("Transmission has no hardware interface", "gazebo_ros_control does not register the joint."),
        "type": "Transmission's type is misspelt",
        "zero": "Transmission has a reduction of zero",
    },
)
def transmission(facts: RobotFacts) -> Cases:
    """Two transmissions drive one joint through the same interface, share a name or share an actuator; or a
    transmission has a misspelt type, a misspelt or missing interface, or a reduction of zero. One that drives a fixed
    joint is a note.

    Why: ros_control finds joints and actuators by name, so one entry replaces the other, and the joint that was meant
    is not driven. It refuses a reduction of zero.

    Fix: Give each joint one transmission and one actuator, with names of their own.
    """
    seen: dict[tuple[str, ...], Element] = {}
    for element in needs(extensions(facts.model, "transmission")):
        if (joint := element.child("joint")) and joint.name in robot(facts).joints:
            for at, cause, message, excuse in _faults(facts, element, joint, seen):
                places = named(facts, "joints", joint.name, facts.place(*at.path))
                yield excused(fail(places, message, cause=cause, draw=drawn(facts, joint.name)), excuse)


def _faults(
    facts: RobotFacts, element: Element, joint: Element, seen: dict[tuple[str, ...], Element]
) -> Iterator[tuple[Element, str, str, str | None]]:
    interfaces = sorted({each.text.rpartition("/")[2] for each in element.walk() if each.tag == "hardwareInterface"})
    if (first := seen.setdefault(("joint", joint.name, *interfaces), element)) is not element:
        message = f"the transmissions `{first.name}` and `{element.name}` both drive it. Fix: correct or remove one."
        yield joint, "twice", message, None
        return
    for each in (element, *element.children("actuator")):
        other = seen.setdefault((each.tag, each.name), joint)
        if each.name and other.name != joint.name:
            message = f"its {each.tag} `{each.name}` has the same name as that of `{other.name}`. Fix: rename one."
            yield each, "repeated", message, None
    for name in (name for name in interfaces if name not in _INTERFACES):
        for close in get_close_matches(name, _INTERFACES, 1, 0.9):
            yield joint, "interface", f"its transmission names `{name}`. Fix: write `{close}`.", None
    kinds = [each.text for each in element.children("type")]
    for meant in filter(None, (near_miss(kind, (_SIMPLE,)) for kind in kinds)):
        yield element, "type", f"its transmission's type is `{kinds[0]}`. Fix: write `{meant}`.", None
    if _SIMPLE in kinds and not interfaces and not extensions(facts.model, "ros2_control"):
        message = "its transmission has no `<hardwareInterface>`. Fix: add one to the transmission's `<joint>`."
        yield joint, "no_interface", message, None
    if robot(facts).joints[joint.name].type == "fixed":
        message = f"it is fixed, so the transmission `{element.name}` drives nothing. Fix: remove the transmission."
        yield joint, "fixed", message, "a joint is often fixed for one variant of a robot"
    for each in element.walk():
        if each.tag == "mechanicalReduction" and number_in(each) == 0:
            yield each, "zero", "its transmission has a reduction of 0. Fix: give the gear ratio, or 1.", None
