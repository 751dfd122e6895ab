"""Selects joints by type, and draws their axes and limits."""

from math import degrees, isnan, pi
from typing import Any

import numpy as np

from ....analysis.facts import fact
from ....analysis.kinematics import frame_to_draw
from ....analysis.proportions import link_reach
from ....core.data_paths import section
from ....geometry import marks
from ....geometry.arrays import number, stack, unit
from ....geometry.transforms import perpendicular, rotate
from ....model.dictionary import DEFAULT_AXIS, entries
from ...rule import RobotFacts, needs


@fact
def all_joints(facts: RobotFacts) -> dict[str, dict[str, Any]]:
    return dict(entries(facts.model, "joints"))


def of_type(facts: RobotFacts, types: tuple[str, ...]) -> dict[str, dict[str, Any]]:
    return needs({key: joint for key, joint in all_joints(facts).items() if joint.get("type") in types})


def joint_marks(facts: RobotFacts, joint: dict[str, Any], with_limits: bool = False) -> list[marks.Mark]:
    """The joint's axis and, if asked, the stretch between its limits."""
    frame = frame_to_draw(facts, joint.get("child"))
    if frame is None:
        return []
    at, reach = frame[:3, 3], link_reach(facts, joint["child"])
    direction = rotate(frame, unit(stack([joint.get("axis", DEFAULT_AXIS)], 3)[0]))
    if not np.isfinite(direction).all():
        return [marks.point(at, "no axis")]
    drawn = [marks.arrow(at, at + direction * reach, "axis", "context" if with_limits else "fault")]
    lower, upper = (number(section(joint, "limits").get(end), 0.0) for end in ("lower", "upper"))
    if with_limits and not isnan(lower + upper):
        if joint["type"] == "prismatic":
            drawn.append(
                marks.segments([[at + direction * lower, at + direction * upper]], f"{lower:g} to {upper:g} m")
            )
        else:
            label = f"{degrees(lower):.0f}° to {degrees(upper):.0f}°"
            span = np.clip([lower, upper], -2 * pi, 2 * pi)
            drawn.append(marks.arc(at, direction, perpendicular(direction) * reach * 0.7, span, label))
    return drawn
