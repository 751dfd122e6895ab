"""The rule `assembly.feet_touch_the_ground`."""

from ...mobile_evidence import GEAR_DOUBTS, stated_assembly, trusted_gear
from ...rule import Cases, RobotFacts, needs, rule
from ._ground import off_the_plane


@rule(
    "assembly.feet_touch_the_ground",
    "error",
    causes={
        "above": "Foot is above the ground",
        "below": ("Foot is below the ground", "The foot lifts or tilts the robot."),
    },
    builds_on=GEAR_DOUBTS,
)
def feet_touch_the_ground(facts: RobotFacts) -> Cases:
    """A foot of the chassis or of a placed leg does not touch the ground plane in the stance.

    Why: The robot starts by falling onto that foot.

    Fix: Correct the leg's positions under `stance`, or its lengths.
    """
    stated_assembly(facts)
    return off_the_plane(facts, needs(trusted_gear(facts).of_kind("foot")), "correct the `stance`, or the leg's length")
