"""The rule `symmetry.joint`."""

from math import degrees
from typing import Any

import numpy as np

from ....core.cases import Edit, set_value
from ....core.wording import distance, vector
from ....geometry import marks
from ....model.pose import pose_from_matrix
from ...rule import Cases, RobotFacts, Threshold, rule
from ...suspects import JOINT_DOUBTS, in_other_units, misplaced_links
from ..joint._common import joint_marks
from ._common import Odd, are_other_parts, odd_ones, report, twin_name

_SLIGHT_TILT = np.radians(12)
_FIELDS = {
    "axis": ("axis",),
    "type": ("type",),
    "limits": ("limits",),
    "effort": ("limits", "effort"),
    "velocity": ("limits", "velocity"),
}


@rule(
    "symmetry.joint",
    "warning",
    causes={
        "origin": "Joint origin differs from its twin",
        "angle": "Joint orientation differs from its twin",
        "axis": "Joint axis differs from its twin",
        "type": "Joint type differs from its twin",
        "limits": "Joint limits are not symmetric",
        "effort": "Effort limit differs from its twin",
        "velocity": "Velocity limit differs from its twin",
    },
    builds_on=(*JOINT_DOUBTS, "pose.plausible"),
    position=Threshold(0.015, "As a fraction of the limb's size. Calibration moves a joint by less."),
    angle=Threshold(3.0, "In degrees. Calibration turns a joint by less."),
    limits=Threshold(0.05, "As a fraction of the range."),
    ratio=Threshold(1.2, "Of two effort or velocity limits. Two motors of one type differ by less."),
)
def joint(facts: RobotFacts, position: float, angle: float, limits: float, ratio: float) -> Cases:
    """In two limbs that are otherwise mirror images or copies of each other, a joint differs in its origin,
    orientation, axis, type, limits, effort or velocity. Motion is compared, not numbers: an opposite axis with opposite
    limits is the same joint, and so is a hinge whose origin is slid along its axis while the link stays in place. The
    origins of three like limbs in a ring are not compared. The position of a mount, or of a frame without a collision
    shape, is only a note. So are limits that seem to be measured, and the type or the motor of limbs that are named as
    different parts. So are half a turn about the joint's own axis, a limited joint's axis that is less than 12° off,
    and the free axes of a ball joint.

    Why: One side was usually edited without the other, or copied without changing a sign. The robot then moves
    differently on its two sides.

    Fix: Correct the side that is wrong. The offered fixes copy either side to the other.
    """
    for odd in odd_ones(facts, (*_FIELDS, "origin", "angle")):
        both = (odd, odd.reversed())
        here = [each for each in both if each.own.facts is facts]
        if any(
            each.joint in in_other_units(facts) or each.difference.pair.b in misplaced_links(facts) for each in here
        ):
            continue
        field = _FIELDS.get(odd.difference.what, ())
        places = [each.own.facts.place("joints", each.joint, *field) for each in both]
        drawn = joint_marks(facts, odd.own.tree.joints[odd.difference.pair.b], odd.difference.what == "limits")
        drawn.append(marks.point(odd.to_root[:3, 3], "by its twin", "expected"))
        yield report(odd, _text(odd), places, [_edits(each) for each in both], *drawn, why_meant=_why_meant(odd))


def _why_meant(odd: Odd) -> str | None:
    found, link = odd.difference, odd.difference.pair.b
    if found.what in ("type", "effort", "velocity") and are_other_parts(odd):
        return "the two limbs are named as different parts, so they may be built differently"
    if found.what == "limits":
        return _why_other_limits(odd)
    if found.what in ("axis", "angle") and (reason := _why_turned(odd)):
        return reason
    if found.what not in ("origin", "angle") or odd.own.tree.joints[link].type != "fixed":
        return None
    if odd.own.structure[link]:
        is_mount = odd.own.tree.body[link] == odd.twin.tree.body[odd.difference.pair.a]
        return "two limbs are often mounted unequally on purpose" if is_mount else None
    is_same = np.allclose(odd.own.motion.origin[link], odd.twin.motion.origin[odd.difference.pair.a])
    is_solid = odd.own.robot.bodies[link].collisions
    return None if is_solid and not is_same else "sensors and frames are often placed unequally on purpose"


def _why_turned(odd: Odd) -> str | None:
    found, side, link = odd.difference, odd.own, odd.difference.pair.b
    if not side.motion.turns[link]:
        return None
    if found.what == "angle":
        turn = side.motion.origin[link, :3, :3].T @ _expected(odd)[:3, :3]
        is_about_axis = turn @ side.motion.axis[link] @ side.motion.axis[link] > 0.99
        is_reversed = is_about_axis and found.size > np.radians(175)
        return "the same limb is often mounted half a turn about its joint on the other side" if is_reversed else None
    is_free = side.motion.turns & (side.motion.upper - side.motion.lower > 2 * np.pi - 0.01)
    neighbours = ((side.tree.parent[link], link), *((link, child) for child in side.children[link]))
    if any(is_free[[top, end]].all() and np.allclose(side.motion.origin[end, :3, 3], 0) for top, end in neighbours):
        return "the joint is one of several free axes of a ball joint, which may point anywhere"
    is_slight = found.size < _SLIGHT_TILT and not is_free[link]
    return "the two sides are often exported from separate drawings that differ this little" if is_slight else None


def _why_other_limits(odd: Odd) -> str | None:
    found, side = odd.difference, odd.own
    carried = slice(found.pair.b, side.tree.end[found.pair.b])
    if not any(body.visuals or body.collisions for body in side.robot.bodies[carried]) and found.a == found.b:
        is_driver = any(each.mimic and each.mimic.joint == odd.joint for each in side.tree.joints)
        return "the joint moves no shape, and only drives other joints" if is_driver else None
    ends = np.abs([*found.a, *found.b])
    is_measured = len(set(ends.round(4).tolist())) == 4 and found.size < 0.15 * (found.a[1] - found.a[0])
    return "all four limits differ a little, so they may have been measured" if is_measured else None


def _expected(odd: Odd) -> Any:
    """The twin's value, as this side would state it."""
    found = odd.difference
    if found.what in ("origin", "angle"):
        assert found.parent_map is not None
        origin = odd.own.motion.origin[found.pair.b].copy()
        image = found.parent_map @ odd.twin.motion.origin[found.pair.a] @ np.linalg.inv(found.pair.map)
        part = np.s_[:3, 3] if found.what == "origin" else np.s_[:3, :3]
        origin[part] = image[part]
        return origin.round(12) + 0.0
    if found.what == "axis":
        turn = found.pair.map[:3, :3]
        return (turn @ found.a * (np.linalg.det(turn) if odd.own.motion.turns[found.pair.b] else 1)).round(9) + 0.0
    return np.sort(found.sign * np.array(found.a)) + 0.0 if found.what == "limits" else found.a


def _text(odd: Odd) -> str:
    found, twin, expected = odd.difference, twin_name(odd, "joint"), _expected(odd)
    if found.what == "origin":
        apart = f"{distance(found.size)} from {vector(expected[:3, 3])}"
        return f"its origin {vector(found.b)} is {apart}, where {twin} puts it."
    if found.what == "angle":
        return (
            f"its frame is turned by {degrees(found.size):.3g}° against that of {twin}, together with what it carries."
        )
    if found.what == "axis":
        return f"its axis {vector(found.b)} is {degrees(found.size):.3g}° from {vector(expected)}, which {twin} gives."
    if found.what == "limits":
        own, wanted = (f"{lower:g} to {upper:g}" for lower, upper in (found.b, expected))
        return f"its range is {own}, but the motion of {twin} corresponds to {wanted}."
    if found.what == "type":
        return f"it is {found.b}, but {twin} is {found.a}."
    return f"its {found.what} limit is {found.b:g}, but that of {twin} is {found.a:g}."


def _edits(odd: Odd) -> list[Edit]:
    what, expected = odd.difference.what, _expected(odd)
    if what in ("origin", "angle"):
        return [set_value(("links", odd.link, "pose"), pose_from_matrix(expected))]
    if what == "limits":
        return [
            set_value(("joints", odd.joint, "limits", end), float(expected[at]))
            for at, end in enumerate(("lower", "upper"))
        ]
    if what == "type":  # another type needs other limits too
        return []
    return [set_value(("joints", odd.joint, *_FIELDS[what]), np.asarray(expected).tolist())]
