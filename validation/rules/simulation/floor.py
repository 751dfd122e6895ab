"""A free robot stands and drives in MuJoCo."""

from math import degrees

from ....analysis.drives import drives as controllers
from ....analysis.mobile.base import legs
from ....analysis.mobile.inference import seen_wheels
from ....analysis.tree import robot
from ....core.cases import Case, blocked, excused
from ....core.wording import distance
from ....simulation.plan import Event
from ...rule import Cases, RobotFacts, rule
from ._common import UNSTABLE, effort, explained, failed, judged, subject

_STANCE = ("assembly.wheels_touch_one_plane", "assembly.feet_touch_the_ground", "assembly.links_clear_the_ground")
_WHEELS = ("control.drive", "geometry.wheel_axis", "assembly.axles_horizontal", *_STANCE)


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
    builds_on=("statics.mass_inside_the_wheel_contacts", *_STANCE),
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
        facts, failed(subject(facts, event), message, event), ("statics.mass_inside_the_wheel_contacts", *_STANCE)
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


@rule(
    "simulation.drives",
    "warning",
    causes={
        "veers": "The base does not go straight",
        "backwards": "The base drives backwards",
        "speed": "The base does not drive at the commanded speed",
        "wrong_way": "The base turns the wrong way",
        "turn_rate": "The base does not turn at the commanded rate",
        "wheel_stalls": "A wheel does not turn",
        **UNSTABLE,
    },
    builds_on=_WHEELS,
)
def drives(facts: RobotFacts) -> Cases:
    """In MuJoCo, a wheeled base does not go straight, or does not move as its controller's numbers claim. Without a
    controller, the wheels' own radii and axes are used, and turning is not tried.

    Why: The odometry is wrong, and a navigation stack steers the robot off its path.

    Fix: Check the wheels' axes and collision shapes, and the controller's wheel radius, separation and sides.
    """
    return judged(facts, "drives", _astray)


def _astray(facts: RobotFacts, event: Event) -> Case | None:
    cause, place = event["cause"], subject(facts, event)
    if cause == "fallen":
        return blocked(place, "the robot does not stay upright", quietly=True)
    drive = None if event["drive"] is None else controllers(facts)[event["drive"]]
    numbers = f"by the numbers of `{drive.name}`" if drive else "by the radii of its wheels"
    ahead = f"told to drive straight at {event['wanted']:.3g} m/s {numbers}, the base"
    left = f"told to turn left at {event['wanted']:.3g} rad/s {numbers}, the base"
    if cause == "wheel_stalls":
        what = (
            f"it turns at {max(event['share'], 0):.0%} of the commanded rate, "
            f"with an effort of {effort(facts, event['joint'], event['effort'])}",
            "its effort limit and damping, and what its collision shape touches",
        )
    else:
        what = {
            "veers": (
                f"{ahead} turns at {degrees(event['turn']):.0f}°/s",
                "that the wheels' axes point the same way, and their radii",
            ),
            "backwards": (f"{ahead} goes backwards at {-event['speed']:.3g} m/s", "the direction of the wheels' axes"),
            "speed": (
                f"{ahead} makes {event['speed']:.3g} m/s",
                "the wheel radius, and that the wheels carry the robot",
            ),
            "wrong_way": (f"{left} turns right at {-event['turn']:.3g} rad/s", "which wheels are left and right"),
            "turn_rate": (f"{left} makes {event['turn']:.3g} rad/s", "the wheel separation"),
        }[cause]
    message = f"in MuJoCo, {what[0]} after {event['time']:g} s. Fix: check {what[1]}."
    case = explained(facts, failed([place, *([drive.place] if drive else [])], message, event), _WHEELS)
    if event.get("skids"):
        return excused(case, "the wheels must slip in a turn, so the rate depends on the simulator's friction")
    if drive and drive.may_swap_sides and cause in ("wrong_way", "backwards"):
        return excused(case, "old versions of this plugin swap the sides")
    return case
