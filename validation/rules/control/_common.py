"""Places and marks that the rules about controllers and named configurations share."""

from math import inf, isnan

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.proportions import link_reach
from ....analysis.tree import robot
from ....core.cases import Place
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.transforms import apply, perpendicular, rotate
from ....model.extensions import Element
from ....model.robot import Joint
from ...rule import RobotFacts
from ..joint._common import joint_marks

Fault = tuple[Element, str, str]  # the place, the cause and the message


def named(facts: RobotFacts, collection: str, name: str, setting: Place) -> list[Place]:
    """The places of a setting about a joint or link: first the setting under that name, which may be unknown."""
    entry = facts.place(collection, name) if name in facts.model.get(collection, ()) else None
    places = [setting._replace(kind=collection[:-1], name=name, object=entry.object if entry else setting.object)]
    return [*places, *([setting] if setting.kind == "file" else []), *([entry] if entry else [])]


def carrier(facts: RobotFacts, link: str) -> list[Place]:
    """The link that a sensor or a plugin is on, if it is on one."""
    return [facts.place("links", link)] if link in robot(facts).index else []


def link_marks(facts: RobotFacts, *links: str) -> list[marks.Mark]:
    return [marks.point(at[:3, 3], link) for link in links if (at := frame_to_draw(facts, link)) is not None]


def travel(joint: Joint) -> tuple[float, float]:
    """The joint's range. It is endless where there is none, or where `joint.limits` reports it as unusable."""
    lower, upper = joint.limits.range
    is_limited = joint.type in ("revolute", "prismatic") and not isnan(lower + upper) and lower < upper
    return (lower, upper) if is_limited else (-inf, inf)


def excess(joint: Joint, *positions: float) -> float:
    """How far the positions pass the joint's limits, as a fraction of its range."""
    lower, upper = travel(joint)
    return max(0.0, lower - min(positions), max(positions) - upper) / (upper - lower)


def stated_range(joint: Joint) -> str:
    return "{:g} to {:g}".format(*joint.limits.range)


def drawn(facts: RobotFacts, name: str, *span: float) -> list[marks.Mark]:
    """The joint with its limits, and the position or the range that a setting asks for."""
    joint = robot(facts).joints.get(name)
    frame = frame_to_draw(facts, joint.child) if joint else None
    if joint is None or frame is None:
        return []
    found = joint_marks(facts, joint, with_limits=bool(span) and joint.limits.has_range)
    at, axis = apply(frame, np.nan_to_num(joint.anchor)), rotate(frame, unit(np.array(joint.axis)))
    if not span or not np.isfinite(axis).all():
        return found
    label, ends = " to ".join(f"{each:g}" for each in span), (0.0, *span)[-2:]
    if joint.type == "prismatic":
        asked = marks.segments([[at + axis * end for end in ends]], label)
    else:
        zero = perpendicular(axis) * link_reach(facts, str(joint.child)) * 0.9
        asked = marks.arc(at, axis, zero, np.clip(ends, -2 * np.pi, 2 * np.pi), label)
    return [*(mark | {"role": "expected"} for mark in found), asked]
