"""The rule `joint.axis`."""

from math import hypot, isnan

import numpy as np

from ....analysis.kinematics import TURNING
from ....core.cases import Fix, blocked, excused, fail, set_value, warn
from ....core.reasons import BAD_NUMBER
from ....core.wording import vector
from ....geometry.arrays import lengths
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import joint_marks, of_type

_WITH_AXIS = (*TURNING, "prismatic", "planar")


@rule(
    "joint.axis",
    "error",
    causes={"zero": "Joint axis is zero", "length": "Joint axis is not normalised"},
    tolerance=Threshold(1e-3, "A unit vector printed to three digits can differ this much from length 1."),
)
def axis(facts: RobotFacts, tolerance: float) -> Cases:
    """A moving joint's axis is zero. An axis that is not a unit vector is a warning, or a note for a slope such as
    `1 0 -0.5` in SDFormat.

    Why: A zero axis gives NaN or is refused. Most programs normalise any other axis, but some multiply the joint's
    motion by its length.

    Fix: Give the direction as a unit vector in the child link's frame.
    """
    joints = of_type(facts, _WITH_AXIS)
    axes = np.array([joint.axis for joint in joints])
    for row in np.flatnonzero(~(np.abs(lengths(axes) - 1) <= tolerance)):
        place, length = facts.place("joints", joints[row].key, "axis"), hypot(*axes[row])
        if isnan(length):
            yield blocked(place, BAD_NUMBER)
            continue
        evidence = {"axis": axes[row].tolist(), "length": length, "draw": joint_marks(facts, joints[row])}
        if length < 1e-8:
            message = (
                "its axis is zero, so simulators refuse it or compute NaN. Fix: give the direction of the joint's "
                "motion."
            )
            yield fail(place, message, cause="zero", alone=True, **evidence)
        else:
            normal = np.round(axes[row] / length, 12).tolist()
            case = warn(
                place,
                f"its axis {vector(axes[row])} has length {length:.4g}, and not every consumer normalises it. "
                f"Fix: use {vector(normal)}.",
                cause="length",
                fix=Fix(f"Set the axis of `{place.name}` to {vector(normal)}", [set_value(place.path, normal)]),
                **evidence,
            )
            is_diagonal = facts.model.traits.is_sdf and np.abs(axes[row]).max() == 1
            yield excused(case, "it is written as a slope, which SDFormat normalises" if is_diagonal else None)
