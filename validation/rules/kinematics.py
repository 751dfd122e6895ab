"""The `kinematics` rules."""

from math import degrees
from typing import Any

import numpy as np

from ...analysis.mobile.assembly import Assembly
from ...analysis.mobile.gait import gait, matching_walkers, servos
from ...analysis.mobile.running_gear import gear, part_places
from ...analysis.mobile.sheet_checks import sound_sheet
from ...analysis.mobile.stance import UP, stance, tilt_from_level
from ...core.cases import blocked, fail, unknown
from ...core.wording import listing, vector
from ...geometry.arrays import unit
from ...geometry.transforms import angle_between_lines
from ..mobile_evidence import GEAR_DOUBTS, stated_assembly, trusted_gear
from ..rule import Cases, NotApplicable, RobotFacts, Threshold, needs, rule
from .assembly._common import NO_AXLE


@rule(
    "kinematics.omni_wheels_span_the_plane",
    "error",
    causes={"parallel": "Omni wheels are all parallel", "no_wheels": "No omni wheel is placed"},
    builds_on=GEAR_DOUBTS,
    least_angle=Threshold(1.0, "In degrees. A smaller angle between two wheels is a rounding error."),
)
def omni_wheels_span_the_plane(facts: RobotFacts, least_angle: float) -> Cases:
    """An omni base's wheels all roll along one line.

    Why: An omni wheel slides freely along its axle, so nothing drives or brakes the base across that line.

    Fix: Turn the wheels to different headings, such as 120° apart.
    """
    built = stated_assembly(facts)
    if "omni" not in built.type.takes and not (built.type.holonomic and built.takes == ("omni",)):
        raise NotApplicable
    wheels = [each for each in trusted_gear(facts).of_kind("wheel") if each.part and each.part.type == "omni"]
    axes = [each.axis for each in wheels if each.axis is not None and tilt_from_level(each.axis) < 89]
    rolls = unit(np.cross(np.reshape(axes, (-1, 3)), UP))
    spread = degrees(angle_between_lines(rolls[:, None], rolls).max(initial=0))
    if not wheels:
        yield unknown(
            part_places(facts, built.chassis),
            "no omni wheel is placed. Fix: glue them to its mounts.",
            cause="no_wheels",
            alone=True,
        )
    elif spread < least_angle and len(axes) < len(wheels):
        yield blocked(facts.place(*built.chassis.path), NO_AXLE)
    elif spread < least_angle:
        yield fail(
            [facts.place(*built.chassis.path), *(place for wheel in wheels for place in wheel.places)],
            f"its omni wheels all roll along {vector(rolls[0].round(4))}, so nothing drives it across that line. "
            "Fix: turn them to different headings.",
            cause="parallel",
            alone=True,
            spread=spread,
        )


def _task(facts: RobotFacts, *keys: str) -> tuple[Assembly, dict[str, Any]]:
    task = sound_sheet(facts, "task").get("task", {})
    asked = needs({key: task[key] for key in keys if task.get(key)})
    return stated_assembly(facts), asked


def _too_slow(facts: RobotFacts, built: Assembly, key: str, asked: dict[str, float]) -> Cases:
    """`asked` has a speed for each of the gait's directions; 0 asks only that the gait supports that direction."""
    speeds = gait(built) or {}
    for direction, speed in asked.items():
        top = speeds.get(direction, 0)
        if top <= 0 or top < speed:
            has = f"the gait reaches {top:g} m/s" if top > 0 else "the gait does not support that direction"
            fault = f"{has}. Fix: change the task or the gait" if speeds else _no_gait(built)
            yield fail(
                [facts.place("build", "task", key), facts.place(*built.chassis.path, "gait")],
                f"`{key}` needs `{direction}`{f' at {speed:g} m/s' if speed else ''}, and {fault}.",
                cause="gait",
                alone=True,
                direction=direction,
                asked=speed,
                top_speed=top,
            )


def _no_gait(built: Assembly) -> str:
    if "walkers" in built.chassis.entry and not matching_walkers(built):
        return "its legs match none of the `walkers`, so it has no gait. Fix: check each leg's `model` and `glue`"
    return "the chassis has no `gait`. Fix: state its top speeds"


def _cannot(facts: RobotFacts, built: Assembly, key: str, motion: str) -> Cases:
    message = f"it has `{key}`, and the type `{built.type.name}` cannot {motion}. Fix: change the task or the base."
    return [
        fail(
            [facts.place("build", "task", key), facts.place(*built.chassis.path, "type")],
            message,
            cause="base",
            alone=True,
        )
    ]


@rule(
    "kinematics.spin_supported",
    "error",
    causes={"base": "Base cannot turn in place", "gait": "Gait cannot turn in place"},
)
def spin_supported(facts: RobotFacts) -> Cases:
    """The task requires turning in place, but the base or its gait cannot do so.

    Why: The command would be refused, or executed as a wide arc.

    Fix: Remove `spin` from the task, or use a base that can turn in place.
    """
    built, task = _task(facts, "spin")
    if built.type.legged:
        return _too_slow(facts, built, "spin", {f"turn_{side}": 0 for side in task["spin"]})
    return () if built.type.spins else _cannot(facts, built, "spin", "turn in place")


@rule(
    "kinematics.strafe_supported",
    "error",
    causes={"base": "Base cannot move sideways", "gait": "Gait is too slow sideways"},
)
def strafe_supported(facts: RobotFacts) -> Cases:
    """The task requires moving sideways, but the base is not holonomic, or its gait is too slow to that side.

    Why: The sideways part of the command would be dropped.

    Fix: Remove `strafe` from the task, or use a mecanum, omni or legged base.
    """
    built, task = _task(facts, "strafe")
    if built.type.legged:
        return _too_slow(facts, built, "strafe", task["strafe"])
    return () if built.type.holonomic else _cannot(facts, built, "strafe", "move sideways")


@rule("kinematics.walk_supported", "error", causes={"gait": "Gait does not support the task"})
def walk_supported(facts: RobotFacts) -> Cases:
    """A walker's gait lacks the direction or the speed that `advance`, `back_up` or `navigate` asks for. To navigate it
    must go forward and turn both ways.

    Why: The robot cannot do its task.

    Fix: Lower the task's speeds, or use a gait that supports them.
    """
    built, task = _task(facts, "advance", "back_up", "navigate")
    if not built.type.legged:
        raise NotApplicable
    for key, value in task.items():
        asked = {"advance": {"forward": value}, "back_up": {"backward": value}}
        yield from _too_slow(
            facts, built, key, asked.get(key, dict.fromkeys(("forward", "turn_left", "turn_right"), 0))
        )


@rule(
    "kinematics.gait_walks_the_feet",
    "error",
    causes={"feet": "Wrong number of feet for a gait", "servos": "Leg has too few servos"},
)
def gait_walks_the_feet(facts: RobotFacts) -> Cases:
    """A chassis with a gait stands on fewer than four feet or on an odd number, or a foot has fewer than two servos.

    Why: A gait lifts half of the feet at a time, and each needs one servo to lift it and one to swing it.

    Fix: Add the missing legs or joints, or remove the `gait`.
    """
    built, found = stated_assembly(facts), gear(facts)
    if gait(built) is None or found is None:
        raise NotApplicable
    feet = found.of_kind("foot")
    if len(feet) < 4 or len(feet) % 2:
        yield fail(
            facts.place(*built.chassis.path, "gait"),
            f"it has a gait and stands on {len(feet)} {'foot' if len(feet) == 1 else 'feet'}. A gait needs an even "
            "number, and at least four. Fix: add legs, or remove the gait.",
            cause="feet",
            alone=True,
            feet=len(feet),
        )
    keys = stance(facts).motion.tree.joint_keys
    for foot, own in zip(feet, servos(stance(facts), built, feet), strict=True):
        if len(own) < 2:
            has = f"only one servo, {listing(keys[joint] for joint in own)}" if own else "no servo of its own"
            message = f"the foot has {has}, and needs one to lift it and one to swing it. Fix: add a joint."
            yield fail(foot.places, message, cause="servos", servos=len(own))


@rule(
    "kinematics.tracks_state_their_travel",
    "error",
    causes={"travel": "Belt travel is not positive", "unstated": "Belt travel is not given"},
)
def tracks_state_their_travel(facts: RobotFacts) -> Cases:
    """A track's stated belt travel for one turn of its hub is not positive.

    Why: This value converts hub speed into ground speed, for driving and for odometry.

    Fix: Set `travel_per_turn` to the sprocket's number of teeth times the belt's pitch.
    """
    for track in needs(stated_assembly(facts).placed("track")):
        places = [facts.place(*track.path, "travel_per_turn"), *part_places(facts, track)[1:]]
        if (travel := track.entry.get("travel_per_turn")) is None:
            yield unknown(places, "it states no `travel_per_turn`, so its speed is not known.", cause="unstated")
        elif travel <= 0:
            message = f"its `travel_per_turn` is {travel:g} m. Fix: give the sprocket's teeth times the belt's pitch."
            yield fail(places, message, cause="travel", travel_per_turn=travel)
