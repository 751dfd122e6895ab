"""The rule `simulation.settles`."""

from ....analysis.mobile.base import legs
from ....analysis.mobile.inference import seen_wheels
from ....analysis.tree import robot
from ....core.cases import Case, excused
from ....core.wording import distance
from ....simulation.plan import Event
from ...rule import Cases, RobotFacts, rule
from ._common import STANCE_RULES, UNSTABLE, effort, explained, failed, judged, subject


@rule(
    "simulation.settles",
    "warning",
    causes={
        "tips": "The robot tips over",
        "collapses": "The robot collapses under its own weight",
        "soft_servo": "The position actuators are too soft to carry the robot",
        "creeps": "The robot does not stay put",
        **UNSTABLE,
    },
    builds_on=("statics.mass_inside_the_wheel_contacts", *STANCE_RULES),
)
def settles(facts: RobotFacts) -> Cases:
    """In MuJoCo, a free robot that is set on the floor in its home pose tips over, collapses or does not come to rest.
    It is a note for a robot that must balance, and for a legged robot without a home pose.

    Why: The robot falls or wanders off before its controller has done anything.

    Fix: Check the centre of mass, the collision shapes that touch the floor, and the effort limits of the legs.
    """
    return judged(facts, "settles", _unsettled)


def _unsettled(facts: RobotFacts, event: Event) -> Case:
    cause, key = event["cause"], event.get("joint")
    if cause == "creeps":
        message = (
            f"on the floor in MuJoCo, the robot still moves at {distance(event['speed'])}/s after {event['time']:g} s. "
            "Fix: check the friction, and the collision shapes that touch the floor."
        )
    else:
        message = (
            f"on the floor in MuJoCo, the robot has tilted by {event['tilt']:.0f}° and sunk by "
            f"{distance(max(event['drop'], 0))} after {event['time']:g} s"
        )
        if cause == "soft_servo":
            message += ". It stands with stiffer servos of the same effort. Fix: raise `kp` of the position actuators."
        elif key:
            message += f". This joint gave way first, at {effort(facts, key, event['effort'])}. "
            message += "Fix: check its effort limit, and the masses."
        else:
            message += ". Fix: check the centre of mass, and the collision shapes that should touch the floor."
    case = explained(
        facts, failed(subject(facts, event), message, event), ("statics.mass_inside_the_wheel_contacts", *STANCE_RULES)
    )
    return excused(case, _may_fall(facts, cause))


def _may_fall(facts: RobotFacts, cause: str) -> str | None:
    feet, wheels = len(legs(facts)), len(seen_wheels(facts))
    if not (feet or wheels):
        return "the robot has neither wheels nor legs to stand on"
    if (feet or wheels) <= 2 and cause != "collapses":
        return "a robot on two legs or wheels may be meant to balance"
    if feet and not robot(facts).home:
        return "the model has no home pose, so this may not be a pose to stand in"
    return None
