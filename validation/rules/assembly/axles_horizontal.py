"""The rule `assembly.axles_horizontal`."""

import numpy as np

from ....analysis.mobile.stance import stance, tilt_from_level
from ....core.cases import blocked, excused, fail
from ....core.wording import vector
from ....geometry.arrays import unit
from ...mobile_evidence import GEAR_DOUBTS, in_stance, trusted_gear
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import NO_AXLE, axis_marks

_MOST_CAMBER = 5.0  # degrees


@rule(
    "assembly.axles_horizontal",
    "error",
    causes={"tilt": "Axle is not horizontal"},
    builds_on=GEAR_DOUBTS,
    most_tilt=Threshold(1.0, "In degrees. A right angle typed as 1.57 is 0.05° off; raise it for deliberate camber."),
)
def axles_horizontal(facts: RobotFacts, most_tilt: float) -> Cases:
    """The axle of a rolling wheel, or of a track's hub, is not horizontal. Without a build sheet, what looks like
    camber is a note.

    Why: The wheel runs on its edge, scrubs, or turns on the spot without driving.

    Fix: Correct the joint's axis or the rotation of its origin.
    """
    rolling = needs([each for each in trusted_gear(facts).runners if each.rolls])
    for runner in rolling:
        if runner.axis is None:
            yield blocked(runner.places[0], NO_AXLE)
        elif (tilt := tilt_from_level(runner.axis)) > most_tilt:
            keys = stance(facts).motion.tree.joint_keys
            case = fail(
                runner.places + [facts.place("joints", keys[axle], "axis") for axle in [runner.axle] if axle],
                f"its axle points along {vector(runner.axis.round(4))}, {tilt:.3g}° from horizontal, so the wheel "
                "does not roll straight. Fix: correct the joint's axis or origin.",
                cause="tilt",
                tilt=tilt,
            )
            level = np.nan_to_num(unit(runner.axis * (1, 1, 0)))
            case = in_stance(facts, case, *axis_marks(facts, runner.axle or runner.links[0], runner.axis, level))
            alike = sum(abs(tilt_from_level(each.axis) - tilt) < 0.1 for each in rolling if each.axis is not None)
            is_camber = trusted_gear(facts).inferred and tilt < _MOST_CAMBER and alike > 1
            yield excused(case, "several wheels lean by the same small angle, as with camber" if is_camber else None)
