"""The rule `simulation.drives`."""

from math import degrees

from ....analysis.drives import drives as controllers
from ....core.cases import Case, blocked, excused
from ....simulation.plan import Event
from ...rule import Cases, RobotFacts, rule
from ._common import STANCE_RULES, UNSTABLE, effort, explained, failed, judged, subject

_WHEELS = ("control.drive", "geometry.wheel_axis", "assembly.axles_horizontal", *STANCE_RULES)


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
