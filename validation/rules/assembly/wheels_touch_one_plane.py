"""The rule `assembly.wheels_touch_one_plane`."""

from ...mobile_evidence import GEAR_DOUBTS, trusted_gear
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._ground import off_the_plane


@rule(
    "assembly.wheels_touch_one_plane",
    "error",
    causes={"above": "Wheel is above the ground", "below": "Wheel is below the ground"},
    builds_on=GEAR_DOUBTS,
    tolerance=Threshold(
        0.002, "In metres, for every rule about the ground. A tyre compresses by about this much under load."
    ),
)
def wheels_touch_one_plane(facts: RobotFacts, tolerance: float) -> Cases:
    """A wheel, or an end of a track, does not touch the horizontal ground plane that the other contacts share. If the
    wheels were inferred, it is a note for one that hangs on a spring.

    Why: The robot rocks or stands tilted, and a driven wheel in the air spins without traction.

    Fix: Move the wheel's joint, or correct its radius.
    """
    return off_the_plane(facts, needs(trusted_gear(facts).of_kind("wheel", "track")), "move it, or correct its size")
