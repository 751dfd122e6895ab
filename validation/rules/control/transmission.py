"""The rule `control.transmission`."""

from collections.abc import Iterator
from difflib import get_close_matches

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.spelling import near_miss, respelling
from ....model.extensions import Element, extensions, gazebo_plugins, kept_joints, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn, named

_SIMPLE = "transmission_interface/SimpleTransmission"
_PACKAGE = "hardware_interface"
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
        "incomplete": ("Transmission lacks an element", "ros_control skips the transmission, or cannot load it."),
        "type": "Transmission's type is misspelt",
        "zero": "Transmission has a reduction of zero",
    },
)
def transmission(facts: RobotFacts) -> Cases:
    """Two transmissions drive one joint through the same interface, share a name or share an actuator; or a
    transmission has a misspelt or missing type, no name, joint or actuator, a misspelt or missing interface, or a
    reduction of zero. One that drives a fixed joint is a note, unless the robot loads gazebo_ros_control.

    Why: ros_control finds joints and actuators by name, so one entry replaces the other, and the joint that was meant
    is not driven. It refuses a reduction of zero.

    Fix: Give each joint one transmission and one actuator, with names of their own.
    """
    seen: dict[tuple[str, ...], Element] = {}
    for element in needs(extensions(facts.model, "transmission")):
        joint = element.child("joint")
        if not (joint and joint.name) and _SIMPLE in (each.text for each in element.children("type")):
            place = facts.place(*element.path)._replace(kind="transmission", name=element.name)
            message = 'it names no joint, so ros_control skips it. Fix: give it a `<joint name="…">`.'
            yield fail(place, message, cause="incomplete")
        elif joint and joint.name in robot(facts).joints:
            for at, cause, message, excuse in _faults(facts, element, joint, seen):
                places = named(facts, "joints", joint.name, facts.place(*at.path))
                yield excused(fail(places, message, cause=cause, draw=drawn(facts, joint.name)), excuse)


def _faults(
    facts: RobotFacts, element: Element, joint: Element, seen: dict[tuple[str, ...], Element]
) -> Iterator[tuple[Element, str, str, str | None]]:
    written = element.descendants("hardwareInterface")
    interfaces = sorted({each.text.rpartition("/")[2] for each in written})
    if (first := seen.setdefault(("joint", joint.name, *interfaces), element)) is not element:
        message = f"the transmissions `{first.name}` and `{element.name}` both drive it. Fix: correct or remove one."
        yield joint, "twice", message, None
        return
    for each in (element, *element.children("actuator")):
        other = seen.setdefault((each.tag, each.name), joint)
        if each.name and other.name != joint.name:
            message = f"its {each.tag} `{each.name}` has the same name as that of `{other.name}`. Fix: rename one."
            yield each, "repeated", message, None
    for each in written:
        if meant := _interface_meant(each.text):
            yield each, "interface", f"its transmission names `{each.text}`. Fix: write `{meant}`.", None
    kinds = [each.text for each in element.children("type")]
    for meant in filter(None, (near_miss(kind, (_SIMPLE,)) for kind in kinds)):
        yield element, "type", f"its transmission's type is `{kinds[0]}`. Fix: write `{meant}`.", None
    has_ros2_control = bool(extensions(facts.model, "ros2_control"))
    needs_interface = _SIMPLE in kinds and not has_ros2_control
    if needs_interface and not interfaces:
        message = "its transmission has no `<hardwareInterface>`. Fix: add one to the transmission's `<joint>`."
        yield joint, "no_interface", message, None
    elif needs_interface and not joint.child("hardwareInterface"):
        message = "its transmission's `<joint>` has no `<hardwareInterface>`, which ros_control needs since ROS Indigo."
        yield joint, "no_interface", f"{message} Fix: add it there too.", None
    is_ros1 = written and not element.get("type") and not has_ros2_control
    for tag in (tag for tag in ("type", "actuator") if is_ros1 and not element.child(tag)):
        yield element, "incomplete", f"its transmission has no `<{tag}>`, so ros_control skips it. Fix: add one.", None
    for each in (each for each in (element, *element.children("actuator")) if is_ros1 and not each.name):
        yield each, "incomplete", f"its `<{each.tag}>` has no `name`, so ros_control skips it. Fix: add one.", None
    for each in (each for actuator in element.children("actuator") for each in actuator.children()):
        if is_ros1 and (meant := respelling(each.tag, ("mechanicalReduction", "hardwareInterface"))):
            yield each, "incomplete", f"ros_control does not read its `<{each.tag}>`. Fix: write `<{meant}>`.", None
    if robot(facts).joints[joint.name].type == "fixed":
        message = f"it is fixed, so the transmission `{element.name}` drives nothing. Fix: remove the transmission."
        if _is_simulated(facts) and joint.name not in kept_joints(facts.model) and _SIMPLE in kinds:
            message = f"it is fixed, so Gazebo removes it, and gazebo_ros_control stops at `{element.name}`."
            yield joint, "fixed", f"{message} Fix: remove the transmission, or let the joint move.", None
        else:
            yield joint, "fixed", message, "a joint is often fixed for one variant of a robot"
    for each in element.walk():
        if each.tag == "mechanicalReduction" and number_in(each) == 0:
            yield each, "zero", "its transmission has a reduction of 0. Fix: give the gear ratio, or 1.", None


def _interface_meant(written: str) -> str | None:
    package, _, name = written.rpartition("/")
    close = next(iter(get_close_matches(name, _INTERFACES, 1, 0.9)), None)
    is_misspelt = package != _PACKAGE and get_close_matches(package.lower(), (_PACKAGE,), 1, 0.7)
    return f"{_PACKAGE}/{close}" if close and (close != name or is_misspelt) else None


def _is_simulated(facts: RobotFacts) -> bool:
    files = {plugin.get("filename") for plugin in gazebo_plugins(facts.model)}
    return "libgazebo_ros_control.so" in files and facts.model.observed.get("ros_version") != 2
