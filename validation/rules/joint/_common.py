"""Selects joints by type, and draws their axes and limits."""

import re
from math import degrees, isnan, pi

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.proportions import link_reach
from ....analysis.tree import robot
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.transforms import apply, perpendicular, rotate
from ....model.extensions import gazebo_plugins, simulated_sensors
from ....model.robot import Joint
from ...rule import RobotFacts, needs


def of_type(facts: RobotFacts, types: tuple[str, ...]) -> list[Joint]:
    return needs([joint for joint in robot(facts).joints.values() if joint.type in types])


def joint_marks(facts: RobotFacts, joint: Joint, with_limits: bool = False) -> list[marks.Mark]:
    """The joint's axis and, if asked, the stretch between its limits."""
    if not facts.draws or (frame := frame_to_draw(facts, joint.child)) is None:
        return []
    at, reach = apply(frame, np.nan_to_num(joint.anchor)), link_reach(facts, str(joint.child))
    direction = rotate(frame, unit(np.array(joint.axis)))
    if not np.isfinite(direction).all():
        return [marks.point(at, "no axis")]
    drawn = [marks.arrow(at, at + direction * reach, "axis", "context" if with_limits else "fault")]
    lower, upper = joint.limits.range
    if with_limits and not isnan(lower + upper):
        if joint.type == "prismatic":
            drawn.append(
                marks.segments([[at + direction * lower, at + direction * upper]], f"{lower:g} to {upper:g} m")
            )
        else:
            label = f"{degrees(lower):.0f}° to {degrees(upper):.0f}°"
            span = np.clip([lower, upper], -2 * pi, 2 * pi)
            drawn.append(marks.arc(at, direction, perpendicular(direction) * reach * 0.7, span, label))
    return drawn


def why_locked(facts: RobotFacts, joint: Joint) -> str | None:
    """The reason to think that a joint has no range on purpose."""
    if joint.limits.range != (0, 0):
        return None
    if re.search(r"(?i)sensor|(?<![a-z])ft(?![a-z])", joint.key) or joint.key in _measured_joints(facts):
        return "Gazebo measures forces only in a joint that is not fixed, so such a joint is often locked instead"
    return (
        "SDFormat had no fixed joints at first, and many models still lock one" if facts.model.traits.is_sdf else None
    )


def _measured_joints(facts: RobotFacts) -> set[str]:
    plugins = (each for each in gazebo_plugins(facts.model) if "ft_sensor" in each.get("filename"))
    named = {each.text for plugin in plugins for each in plugin.children("jointName", "joint_name")}
    return named | {key for key, sensor in simulated_sensors(facts.model) if sensor.get("type") == "force_torque"}
