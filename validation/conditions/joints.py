"""Conditions on joints."""

from collections.abc import Callable, Iterator
from typing import Any

from ...analysis.tree import robot, tree
from ...core.data_paths import Path, section
from ...geometry.arrays import lengths, number, stack
from ...model.dictionary import DEFAULT_AXIS, DRIVEN, JOINT_TYPES, LIMITED, URDF_JOINT_TYPES, entries
from ..rule import RobotFacts
from .condition import Found, condition, is_urdf_text

_RANGE = "give its range, lower limit first"


def _where(facts: RobotFacts, types: tuple[str, ...], part: str, holds: Callable[[Any], Any], fault: str) -> Found:
    """Finds the joints of these types that have that part, and for which `holds` is true."""
    for key, joint in entries(facts.model, "joints"):
        if joint.get("type") in types and isinstance(joint.get(part), dict) and holds(joint[part]):
            yield ("joints", key, part), fault


def _ends(limits: dict[str, Any]) -> tuple[float, float]:
    return number(limits.get("lower"), 0.0), number(limits.get("upper"), 0.0)


@condition("use one of URDF's six types")
def unknown_joint_type(facts: RobotFacts) -> Found:
    """A joint's type is not one of URDF's."""
    for key, joint in entries(facts.model, "joints"):
        if joint.get("type") not in (URDF_JOINT_TYPES if is_urdf_text(facts) else JOINT_TYPES):
            yield ("joints", key, "type"), f"its type is `{joint.get('type')}`"


@condition("use one of URDF's six types")
def pybullet_joint_type(facts: RobotFacts) -> Found:
    """A joint's type is not one of URDF's, nor `spherical`."""
    return [
        (path, fault)
        for path, fault in unknown_joint_type(facts)
        if robot(facts).joints[str(path[1])].type != "spherical"
    ]


def _of_type(facts: RobotFacts, kind: str) -> Found:
    found = entries(facts.model, "joints")
    return [(("joints", key, "type"), f"it is {kind}") for key, joint in found if joint.get("type") == kind]


@condition("remove it, and let the simulator free the base")
def floating_joint(facts: RobotFacts) -> Found:
    """A joint is floating."""
    return _of_type(facts, "floating")


@condition("use two prismatic joints and a continuous one")
def planar_joint(facts: RobotFacts) -> Found:
    """A joint is planar."""
    return _of_type(facts, "planar")


@condition("attach it to the root, or use three prismatic and three revolute joints")
def nested_floating_joint(facts: RobotFacts) -> Found:
    """A floating joint has a parent link that moves."""
    for path, _ in floating_joint(facts):
        shape = tree(facts)
        if shape.body[shape.parent[shape.joint_keys.index(str(path[1]))]]:
            yield path, "it is floating, below a link that moves"


@condition("add `<limit>`, or make it continuous")
def no_limits(facts: RobotFacts) -> Found:
    """A revolute or prismatic joint has no limits."""
    for key, joint in entries(facts.model, "joints"):
        gets_limits = joint.get("unlimited") and not facts.model.traits.is_urdf  # when it is exported
        if joint.get("type") in LIMITED and joint.get("limits") is None and not gets_limits:
            yield ("joints", key), f"it is {joint['type']} and has no limits"


@condition("give both")
def no_effort_or_velocity(facts: RobotFacts) -> Found:
    """A `<limit>` lacks its effort or its velocity."""
    types, fault = URDF_JOINT_TYPES if is_urdf_text(facts) else (), "its `<limit>` lacks `effort` or `velocity`"
    return _where(facts, types, "limits", lambda given: not {"effort", "velocity"} <= set(given), fault)


@condition(_RANGE)
def one_sided_limits(facts: RobotFacts) -> Found:
    """A `<limit>` lacks its lower or its upper end."""
    types, fault = LIMITED if is_urdf_text(facts) else (), "its `<limit>` lacks `lower` or `upper`"
    return _where(facts, types, "limits", lambda given: not {"lower", "upper"} <= set(given), fault)


@condition(_RANGE)
def swapped_limits(facts: RobotFacts) -> Found:
    """A lower limit is above the upper limit."""
    fault = "its lower limit is above its upper limit"
    return _where(
        facts, LIMITED, "limits", lambda given: number(given.get("lower")) > number(given.get("upper")), fault
    )


@condition("give its range, or make it fixed")
def equal_limits(facts: RobotFacts) -> Found:
    """Both limits are the same."""
    fault = "its limits are equal"
    return _where(
        facts, LIMITED, "limits", lambda given: number(given.get("lower")) == number(given.get("upper")), fault
    )


@condition("move the joint's zero into its range")
def range_excludes_zero(facts: RobotFacts) -> Found:
    """A revolute joint's range excludes zero."""

    def excludes(given: dict[str, Any]) -> bool:
        lower, upper = _ends(given)
        return lower < upper and not lower <= 0 <= upper

    return _where(facts, ("revolute",), "limits", excludes, "its range excludes zero")


@condition("give the motor's effort limit")
def zero_effort(facts: RobotFacts) -> Found:
    """An effort limit is zero."""
    return _where(facts, DRIVEN, "limits", lambda given: number(given.get("effort")) == 0, "its effort limit is 0")


@condition("make it positive")
def negative_velocity(facts: RobotFacts) -> Found:
    """A velocity limit is negative."""
    fault = "its velocity limit is negative"
    return _where(facts, DRIVEN, "limits", lambda given: number(given.get("velocity")) < 0, fault)


@condition("make it positive")
def negative_damping(facts: RobotFacts) -> Found:
    """A damping is negative."""
    return _where(facts, DRIVEN, "dynamics", lambda given: number(given.get("damping")) < 0, "its damping is negative")


@condition("model it as damping, or in the controller")
def joint_friction(facts: RobotFacts) -> Found:
    """A joint has friction."""
    return _where(facts, DRIVEN, "dynamics", lambda given: number(given.get("friction")) > 0, "it has friction")


@condition("give a damping or a friction, or remove it")
def empty_dynamics(facts: RobotFacts) -> Found:
    """A `<dynamics>` has neither damping nor friction."""
    types = URDF_JOINT_TYPES if is_urdf_text(facts) else ()
    return _where(facts, types, "dynamics", lambda given: not given, "its `<dynamics>` is empty")


@condition("give the direction of its motion")
def zero_axis(facts: RobotFacts) -> Found:
    """A moving joint's axis is zero."""
    for key, joint in entries(facts.model, "joints"):
        if joint.get("type") in DRIVEN and lengths(stack([joint.get("axis", DEFAULT_AXIS)], 3))[0] < 1e-8:
            yield ("joints", key, "axis"), "its axis is zero"


@condition("couple the joints in the simulator, or in the controller")
def mimic(facts: RobotFacts) -> Found:
    """A joint mimics another."""
    return _where(facts, DRIVEN, "mimic", bool, "it mimics another joint")


@condition("name a moving joint")
def unknown_mimic(facts: RobotFacts) -> Found:
    """A joint mimics a joint that does not exist."""
    joints, fault = section(facts.model, "joints"), "the joint that it mimics does not exist"
    return _where(facts, DRIVEN, "mimic", lambda given: str(given.get("joint")) not in joints, fault)


@condition("enforce it in the controller")
def safety_controller(facts: RobotFacts) -> Found:
    """A joint has a `<safety_controller>` or a `<calibration>`."""
    for key, joint in entries(facts.model, "joints"):
        for tag in {each.get("tag") for each in joint.get("extensions") or ()} & {"safety_controller", "calibration"}:
            yield ("joints", key), f"it has a `<{tag}>`"


def _transmitted(facts: RobotFacts) -> Iterator[tuple[Path, str]]:
    for index, element in enumerate(facts.model.get("extensions") or ()):
        children = element.get("children", ()) if element.get("tag") == "transmission" else ()
        types = [each.get("text", "") for each in children if each.get("tag") == "type"]
        if "SimpleTransmission" in " ".join([*types, section(element, "attributes").get("type", "")]):
            joints = [section(each, "attributes").get("name", "") for each in children if each.get("tag") == "joint"]
            yield from ((("extensions", index), name) for name in joints)


@condition("name an existing joint")
def unknown_transmission(facts: RobotFacts) -> Found:
    """A `SimpleTransmission` names a joint that does not exist."""
    joints = section(facts.model, "joints")
    return [(path, f"a transmission names `{name}`") for path, name in _transmitted(facts) if name not in joints]


@condition("add a `<transmission>` of that type, and an effort")
def no_transmission(facts: RobotFacts) -> Found:
    """A joint with an effort has no `SimpleTransmission`."""
    driven = {name for _, name in _transmitted(facts)}
    for key, joint in entries(facts.model, "joints"):
        powered = joint.get("type") in DRIVEN and number(section(joint, "limits").get("effort")) > 0
        if powered and key not in driven and not joint.get("mimic"):
            yield ("joints", key), "it has an effort but no `SimpleTransmission`"
