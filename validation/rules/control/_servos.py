"""Recognises MuJoCo's position servos among the motors."""

from typing import Any

from ....analysis.tree import robot
from ....core.data_paths import section
from ....model.extensions import number_in
from ...rule import RobotFacts


def servo_gear(facts: RobotFacts, motor: dict[str, Any]) -> float | None:
    """The gear of a position servo on a hinge or slide, whose control is gear × position. None for other motors."""
    joint = robot(facts).joints.get(str(motor.get("joint")))
    if motor.get("type") != "position" or not joint or joint.type not in ("revolute", "continuous", "prismatic"):
        return None
    gear = motor.get("gear", 1.0)
    return number_in(gear[0] if isinstance(gear, list) and gear else gear)


def servo_target(facts: RobotFacts, motor: dict[str, Any], control: float) -> float:
    """The position that a servo's control asks for. MuJoCo counts from the joint's `ref`, and the model from zero."""
    joint = section(section(facts.model, "joints"), str(motor["joint"]))
    return control / (servo_gear(facts, motor) or 1.0) - (number_in(section(joint, "mujoco").get("ref")) or 0.0)
