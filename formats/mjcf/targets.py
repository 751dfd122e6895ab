"""Finds the actuators and sensors of an MJCF file that are named for one joint or quantity, but have another."""

import re
from collections.abc import Iterable, Iterator

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node

_ROLES = re.compile(r"joint|jnt|motor|act(uator)?|servo|ctrl|sensor|pos(ition)?|vel(ocity)?|torque|frc|force")
_POSITION, _VELOCITY, _FORCE = {"pos", "position"}, {"vel", "velocity"}, {"frc", "force", "torque"}
_GYRO, _ACCELEROMETER = {"gyro", "gyroscope"}, {"acc", "accel", "accelerometer"}
# By the kind of sensor: the words for what it measures, and for what its usual neighbours do.
_QUANTITIES = {
    **dict.fromkeys(("jointpos", "actuatorpos", "tendonpos"), (_POSITION, _VELOCITY | _FORCE)),
    **dict.fromkeys(("jointvel", "actuatorvel", "tendonvel"), (_VELOCITY, _POSITION | _FORCE)),
    **dict.fromkeys(("jointactuatorfrc", "actuatorfrc"), (_FORCE, _POSITION | _VELOCITY)),
    "gyro": (_GYRO, _ACCELEROMETER),
    "accelerometer": (_ACCELEROMETER, _GYRO),
}


def other_targets(roots: Iterable[Node]) -> Iterator[Case]:
    """Only if the joint of its name is left without such an element."""
    nodes = [node for root in roots for node in root.walk()]
    joints = {_stem(name): name for node in nodes if node.tag == "joint" and (name := node.attributes.get("name"))}
    users = [each for node in nodes if node.tag in ("actuator", "sensor") for each in node.children]
    users = [node for node in users if node.attributes.keys() >= {"name", "joint"}]
    stems = [(_stem(node.attributes["name"]), _stem(node.attributes["joint"])) for node in users]
    served = {(node.tag, target) for node, (own, target) in zip(users, stems, strict=True) if own == target}
    for node, (own, target) in zip(users, stems, strict=True):
        if own and own != target and own in joints and (node.tag, own) not in served and 2 * len(served) >= len(users):
            name, joint = node.attributes["name"], node.attributes["joint"]
            message = (
                f"it is named for `{joints[own]}`, but its joint is `{joint}`. Fix: name the joint that was meant."
            )
            yield fail(Place(node.tag, name, None, node.file, node.line), message, cause="copied", group=name)


def other_quantities(roots: Iterable[Node]) -> Iterator[Case]:
    """A sensor whose name ends in the quantity of another kind of sensor, such as a `<jointpos>` called `knee_vel`."""
    sensors = (each for root in roots for node in root.children if node.tag == "sensor" for each in node.children)
    for node in (each for each in sensors if each.tag in _QUANTITIES and "name" in each.attributes):
        name, (own, others) = node.attributes["name"], _QUANTITIES[node.tag]
        words = [word for word in re.findall(r"[a-z]+", name.lower()) if word != "sensor"]
        is_of_target = name in (value for key, value in node.attributes.items() if key != "name")
        if others.intersection(words[-1:]) and own.isdisjoint(words) and not is_of_target:
            message = f"it is named for `{words[-1]}`, but is a `<{node.tag}>`. Fix: correct its kind or its name."
            yield fail(Place("sensor", name, None, node.file, node.line), message, cause="copied", group=name)


def _stem(name: str) -> tuple[str, ...]:
    return tuple(word for word in re.findall(r"[a-z]+|\d+", name.lower()) if not _ROLES.fullmatch(word))
