"""The rule `control.hardware`."""

import re
from collections.abc import Iterator

from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.spelling import near_miss, respelling
from ....core.wording import nearest
from ....model.extensions import Element, extensions, gazebo_plugins, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ._common import Fault, drawn, named

# The simulated hardware, and the Gazebo plugins that can load it.
_SIMULATED = {
    "gazebo_ros2_control/GazeboSystem": ("gazebo_ros2_control",),
    "gz_ros2_control/GazeboSimSystem": ("gz_ros2_control", "ign_ros2_control"),
    "ign_ros2_control/IgnitionSystem": ("ign_ros2_control", "gz_ros2_control"),
}
_STOCK = (*_SIMULATED, "mock_components/GenericSystem", "fake_components/GenericSystem")
_CHILDREN = {
    "ros2_control": ("hardware", "joint", "sensor", "gpio", "transmission"),
    "hardware": ("plugin", "param", "group"),
    "joint": ("command_interface", "state_interface", "param", "limits"),
    "sensor": ("command_interface", "state_interface", "param"),
    "gpio": ("command_interface", "state_interface", "param"),
    "command_interface": ("param", "limits"),
    "state_interface": ("param",),
}
_NAMED = ("ros2_control", "joint", "sensor", "gpio", "command_interface", "state_interface", "param")
_TYPES = ("system", "actuator", "sensor")


@rule(
    "control.hardware",
    "warning",
    causes={
        "plugin": "Hardware plugin does not exist",
        "simulator": "Hardware and Gazebo plugin do not fit together",
        "repeated": "Two hardware components have one name",
        "name": "Hardware component's name is not a valid ROS name",
        "misspelt": "ros2_control element is misspelt or misplaced",
        "incomplete": "ros2_control element lacks its name or its plugin",
        "parameter": ("Hardware parameter is given twice", "Only one of the two values is used."),
        "quoted": ("Hardware parameter is in quotation marks", "The driver gets the quotation marks too."),
        "mimic": ("ros2_control and the joint disagree about a mimic", "The joint moves unlike what RViz shows."),
    },
)
def hardware(facts: RobotFacts) -> Cases:
    """A `<ros2_control>` block names a standard hardware plugin wrongly, is for another Gazebo than the
    robot's plugin, has an invalid or repeated name, has a misspelt or incomplete element or a quoted or repeated
    parameter, or states another mimic than the joint does.

    Why: The controller manager cannot load the hardware, so no controller starts.

    Fix: Correct the name. Gazebo Classic needs `gazebo_ros2_control`, and the new Gazebo needs `gz_ros2_control`, both
    in `<hardware>` and in `<gazebo>`.
    """
    blocks, seen = needs(extensions(facts.model, "ros2_control")), set()
    loaders = [each for each in gazebo_plugins(facts.model) if "ros2_control" in each.get("filename")]
    for block in blocks:
        faults = [*_plugin(block, loaders), *(list(_spelling(block)) or _incomplete(block))]
        if block.name in seen:
            faults.append((block, "repeated", "another `<ros2_control>` has this name. Fix: rename one."))
        seen.add(block.name)
        marks = [mark for joint in block.children("joint")[:12] for mark in drawn(facts, joint.name)] if faults else []
        for at, cause, message in faults:
            involved = [at, *(loaders if cause == "simulator" else ())]
            places = [facts.place(*each.path)._replace(kind="hardware", name=block.name) for each in involved]
            case = fail(places, message, cause=cause, draw=marks)
            may_be_added = cause == "simulator" and not gazebo_plugins(facts.model)
            yield excused(case, "the robot has no plugins, so another file may add them" if may_be_added else None)
        for joint in block.children("joint"):
            for at, cause, message in _mimic(facts, joint):
                places = named(facts, "joints", joint.name, facts.place(*at.path))
                yield fail(places, message, cause=cause, draw=drawn(facts, joint.name))


def _plugin(block: Element, loaders: list[Element]) -> Iterator[Fault]:
    files = " ".join(each.get("filename") for each in loaders)
    if block.get("type") not in _TYPES:
        yield block, "misspelt", f"its type is `{block.get('type')}`. Fix: use `system`, `actuator` or `sensor`."
    if re.search(r"[\s-]", block.name):
        message = (
            "ros2_control names a node after it since ROS 2 Jazzy, and a node's name cannot have a space or a `-`."
        )
        yield block, "name", f"{message} Fix: use `_`."
    for plugin in (each for holder in block.children("hardware") for each in holder.children("plugin")):
        of_package = [each for each in _STOCK if each.partition("/")[0] == plugin.text.partition("/")[0]]
        if plugin.text not in _STOCK and (meant := near_miss(plugin.text, _STOCK) or nearest(plugin.text, of_package)):
            yield plugin, "plugin", f"there is no hardware plugin `{plugin.text}`. Did you mean `{meant}`?"
        elif (fitting := _SIMULATED.get(plugin.text)) and not any(name in files for name in fitting):
            message = f"`{plugin.text}` needs the Gazebo plugin of `{fitting[0]}`, which the robot lacks."
            yield plugin, "simulator", f"{message} Fix: add that plugin, or choose the matching hardware."


def _spelling(parent: Element) -> Iterator[Fault]:
    known = _CHILDREN[parent.tag]
    for each in parent.children():
        if each.tag == "param" and (first := parent.param(each.name)) and first.text != each.text:
            yield each, "parameter", f"the parameter `{each.name}` is given twice. Fix: rename or remove one."
        elif each.tag in known and each.tag in _CHILDREN:
            yield from _spelling(each)
        elif each.tag == "param" and parent.tag.endswith("_interface"):
            if meant := respelling(each.name, ("initial_value",)):
                yield each, "misspelt", f"the parameter `{each.name}` is not read. Fix: write `{meant}`."
        elif each.tag == "param" and re.fullmatch(r'"[^"]+"', each.text):
            message = f"the quotation marks in the parameter `{each.name}` are a part of its value. Fix: remove them."
            yield each, "quoted", message
        elif each.tag not in known:
            homes = [home for home, tags in _CHILDREN.items() if each.tag in tags]
            if homes or (meant := near_miss(each.tag, known)):
                advice = f"move it into `<{homes[0]}>`" if homes else f"write `<{meant}>`"
                yield each, "misspelt", f"ros2_control does not read `<{each.tag}>` in `<{parent.tag}>`. Fix: {advice}."


def _incomplete(block: Element) -> Iterator[Fault]:
    for each in block.walk():
        if each.tag in _NAMED and not each.name:
            yield (
                each,
                "incomplete",
                f"a `<{each.tag}>` has no `name`, so ros2_control refuses the robot. Fix: add one.",
            )
        elif each.tag == "hardware" and not each.child("plugin"):
            yield each, "incomplete", "its `<hardware>` has no `<plugin>`, so nothing drives it. Fix: name the plugin."


def _mimic(facts: RobotFacts, element: Element) -> Iterator[Fault]:
    joints = robot(facts).joints
    if not (leader := element.param("mimic")) or element.name not in joints:
        return
    stated, factor = joints[element.name].mimic, element.param("multiplier")
    multiplier = number_in(factor) if factor else 1.0
    if leader.text not in joints:
        yield leader, "mimic", f"ros2_control lets it follow `{leader.text}`, which is not a joint. Fix: correct that."
    elif stated and stated.joint == leader.text and multiplier and abs(multiplier - stated.multiplier) > 0.02:
        message = f"its multiplier is {multiplier:g} in ros2_control, but {stated.multiplier:g} in its `<mimic>`."
        yield factor or leader, "mimic", f"{message} Fix: make them agree."
