"""The rule `control.interfaces`."""

from collections.abc import Iterator
from difflib import get_close_matches

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....model.extensions import Element, controlled_joints
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn, named

_STANDARD = ("position", "velocity", "effort", "acceleration")


@rule(
    "control.interfaces",
    "warning",
    causes={
        "repeated": "ros2_control interface is declared twice",
        "misspelt": "ros2_control interface is misspelt",
        "fixed": "ros2_control lists a fixed joint",
        "mimic": "Mimic joint has a command interface",
        "not_mimic": "Joint is marked as a mimic, but follows none",
        "left_out": ("Joint is left out of ros2_control", "Nothing drives it, and TF lacks every link after it."),
    },
)
def interfaces(facts: RobotFacts) -> Cases:
    """A `<ros2_control>` block declares an interface twice or misspells it, lists a fixed joint, commands a mimic
    joint, marks a joint as a mimic that is none, or leaves out a joint between two that it lists.

    Why: ros2_control refuses the hardware, or a controller cannot claim its interface. Fixed joints and commanded
    mimic joints are refused since ROS 2 Jazzy.

    Fix: Declare each interface once, and only for joints that move on their own.
    """
    seen: set[tuple[str, str, str]] = set()
    for element in needs(controlled_joints(facts.model)):
        if joint := robot(facts).joints.get(element.name):
            for at, cause, message in _faults(joint, element, seen):
                places = named(facts, "joints", joint.key, facts.place(*at.path))
                case = fail(places, message, cause=cause, draw=drawn(facts, joint.key))
                is_older = cause == "mimic" and element.param("mimic")
                yield excused(case, "its `mimic` parameter is written for ROS 2 Humble or Iron" if is_older else None)
    for joint, above, below in _left_out(facts):
        places = [facts.place("joints", joint.key), facts.place(*below.path)]
        message = f"`<ros2_control>` lists `{above.name}` before it and `{below.name}` after it, but not this joint."
        yield fail(places, f"{message} Fix: add it.", cause="left_out", draw=drawn(facts, joint.key))


def _left_out(facts: RobotFacts) -> Iterator[tuple[Joint, Element, Element]]:
    """Each with the entries of the moving joints before and after it."""
    listed, built = {each.name: each for each in controlled_joints(facts.model)}, robot(facts)
    holder = {joint.child: joint for joint in built.joints.values()}

    def before(joint: Joint) -> Joint | None:
        for _ in holder:  # a loop of joints must not hang the search
            if (found := holder.get(joint.parent)) is None or found.type != "fixed":
                return found
            joint = found
        return None

    seen = set()
    for below in (built.joints[name] for name in listed if name in built.joints):
        joint = before(below)
        if not joint or joint.key in listed or joint.key in seen or joint.mimic or joint.type != "revolute":
            continue
        if (above := before(joint)) and above.key in listed:
            seen.add(joint.key)
            yield joint, listed[above.key], listed[below.key]


def _faults(joint: Joint, element: Element, seen: set[tuple[str, str, str]]) -> Iterator[tuple[Element, str, str]]:
    for each in element.children("command_interface", "state_interface"):
        if (key := (joint.key, each.tag, each.name)) in seen:
            yield each, "repeated", f"its {each.tag} `{each.name}` is declared twice. Fix: remove or rename one."
        seen.add(key)
        close = [] if each.name in _STANDARD else get_close_matches(each.name.lower(), _STANDARD, 1, 0.85)
        if close and abs(len(close[0]) - len(each.name)) < 2 and each.name != "deceleration":
            yield each, "misspelt", f"no standard controller uses its interface `{each.name}`. Fix: write `{close[0]}`."
    mimic = element.get("mimic").lower()
    if joint.type == "fixed":
        yield element, "fixed", "it is fixed, so ros2_control refuses it. Fix: remove the entry, or change the type."
    elif joint.mimic and mimic != "false" and (command := element.child("command_interface")):
        message = (
            f"it mimics `{joint.mimic.joint}` and has a command interface, which ros2_control refuses since Jazzy."
        )
        yield command, "mimic", f'{message} Fix: remove the interface, or set `mimic="false"`.'
    elif mimic == "true" and not joint.mimic:
        yield element, "not_mimic", 'it has `mimic="true"` but no `<mimic>`, which ros2_control refuses. Fix: add one.'
