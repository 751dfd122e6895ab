"""The rule `joint.slips`."""

import re
from collections.abc import Iterator
from math import pi

from ....analysis.kinematics import frame_to_draw
from ....analysis.proportions import robot_size
from ....analysis.tree import robot
from ....core.cases import fail
from ....core.data_paths import section
from ....core.patterns import deferred
from ....core.wording import vector
from ....geometry.arrays import median, unit
from ....model.dictionary import DEFAULT_AXIS
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import joint_marks, of_type

Fault = tuple[Joint, str, str, str]  # the joint, the field, the cause and the message

_WHEEL = deferred(r"(?i)wheel")
_NOT_ROLLING = deferred(r"(?i)steer|rocker|suspen|drop|fork|swivel|pivot|arm|leg|hinge|yaw|turn|module|bogie|cast")
_TURN = deferred(r"roll(?!er|ing)|pitch|yaw")
_STILL_SENSOR = deferred(r"(?i)(?<![a-z])(imu|gps|gnss|optical)(_link|_frame|_\d)?$")
_STANDS_FOR_NO_LIMIT = (100, 200, 500, 999, 1000)


@rule(
    "joint.slips",
    "warning",
    causes={
        "no_axis": ("Joint has no axis", "The joint turns about x, which is URDF's default."),
        "parallel": ("Joints for roll, pitch or yaw are parallel", "The limb cannot turn in one of these ways."),
        "one_way": ("One limit seems to be lost", "The joint has only half of its range."),
        "ignored_limits": ("Continuous joint has a range", "The range is ignored, so the joint turns without end."),
        "limited_wheel": ("Wheel cannot turn without end", "The robot stops when the wheel reaches its limit."),
        "reversed_wheel": ("One wheel turns the other way", "The same command drives it against the other wheels."),
        "name": ("Joint is named for other links", "Either the name misleads, or the joint holds the wrong link."),
        "loose_sensor": ("Sensor turns freely", "It swings in a simulation, and TF has no transform for it."),
        "fast": ("Velocity limit looks like degrees or an effort", "Planners and simulators get no useful limit."),
    },
    fastest=Threshold(60.0, "In rad/s. The quickest joints of legged robots reach about 50."),
)
def slips(facts: RobotFacts, fastest: float) -> Cases:
    """A joint is valid, but probably not as it was meant. It has no axis where the others have one, is named for roll,
    pitch or yaw and parallel to the previous joint, is the only one whose range ends at zero, or is continuous and has
    a range. It is a wheel's, and stops within a few turns or turns against all other wheels. Its velocity limit is far
    above those of the other joints, or its name, such as `a_to_b`, is that of other links than it joins. Or it is
    continuous, and carries only an IMU, a satellite receiver or an optical frame.

    Why: No parser complains, and the robot moves unlike the real one.

    Fix: Give the axis. Use `revolute` for a joint with a range, and `continuous` for a wheel. Give velocities in rad/s.
    """
    joints = of_type(facts, ("revolute", "continuous", "prismatic"))
    for joint, field, cause, message in (
        *_axes(facts, joints),
        *_crossed_axes(facts, joints),
        *_lost_limits(joints),
        *_ranges(facts, joints),
        *_speeds(facts, joints, fastest),
        *_directions(facts, joints),
        *_names(facts),
    ):
        places = [facts.place("joints", joint.key, field), facts.place("joints", joint.key)]
        yield fail(places, message, cause=cause, draw=joint_marks(facts, joint, with_limits=field != "axis"))


def _axes(facts: RobotFacts, joints: list[Joint]) -> Iterator[Fault]:
    stated = section(facts.model, "joints") if facts.model.traits.is_urdf else {}
    without = [joint for joint in joints if stated and "axis" not in stated[joint.key]]
    others = {tuple(map(abs, joint.axis)) for joint in joints if "axis" in stated[joint.key]} if without else set()
    turning = [joint for joint in without if joint.type != "prismatic"]
    is_one_way = len(others) == 1 and DEFAULT_AXIS not in others and 3 * len(without) <= len(joints)
    rest = f"the other joints about {vector(*others)}" if is_one_way else "the other joints state their axes"
    for joint in turning if is_one_way or (len(turning) == 1 and 4 * len(without) <= len(joints)) else ():
        yield joint, "axis", "no_axis", f"it has no `<axis>`, so it turns about x, and {rest}. Fix: give its axis."


def _crossed_axes(facts: RobotFacts, joints: list[Joint]) -> Iterator[Fault]:
    """A joint for roll and the next one for pitch cannot turn about the same direction."""
    named = {joint.child: (joint, words[0]) for joint in joints if len(words := _TURN.findall(joint.key.lower())) == 1}
    for joint, word in named.values():
        above, other = named.get(joint.parent, (joint, word))
        if other != word and (at := frame_to_draw(facts, joint.child)) is not None:
            own, theirs = unit(at[:3, :3] @ joint.axis), frame_to_draw(facts, above.child)
            if theirs is not None and abs(own @ unit(theirs[:3, :3] @ above.axis)) > 0.999:
                message = f"it is named for {word} and `{above.key}` for {other}, but their axes are parallel."
                yield joint, "axis", "parallel", f"{message} Fix: correct the axis of one of them."


def _lost_limits(joints: list[Joint]) -> Iterator[Fault]:
    """An elbow may start at zero, but does not then turn through nearly half a circle in a robot of even ranges."""
    turning = [joint for joint in joints if joint.type == "revolute" and not joint.mimic]
    uneven = [joint for joint in turning if abs(sum(joint.limits.range)) > 1e-3]
    for joint in uneven if len(turning) >= 5 and len(uneven) == 1 else ():
        lower, upper = joint.limits.range
        if 0 in (lower, upper) and 0.9 * pi < upper - lower < 0.99 * pi:
            message = f"its range is {lower:g} to {upper:g}, but every other joint turns equally far both ways."
            yield joint, "limits", "one_way", f"{message} Fix: check whether ±{upper - lower:g} was meant."


def _is_wheel(facts: RobotFacts, joint: Joint) -> bool:
    names = f"{joint.key} {joint.child}"
    return bool(_WHEEL.search(str(joint.child)) and not _NOT_ROLLING.search(names)) and not any(
        other.parent == joint.child and other.type != "fixed" for other in robot(facts).joints.values()
    )


def _ranges(facts: RobotFacts, joints: list[Joint]) -> Iterator[Fault]:
    for joint in (joint for joint in joints if joint.type != "prismatic" and not joint.mimic):
        lower, upper = joint.limits.range
        if joint.type == "continuous" and 0 < upper - lower < 1.9 * pi and not _WHEEL.search(str(joint.child)):
            message = f"it is continuous, so its range, {lower:g} to {upper:g}, is ignored. Fix: make it revolute."
            yield joint, "limits", "ignored_limits", message
        elif joint.type == "revolute" and 0.9 * pi < upper - lower < 5 * pi and _is_wheel(facts, joint):
            message = f"it turns a wheel, but only from {lower:g} to {upper:g} rad. Fix: make it continuous."
            yield joint, "limits", "limited_wheel", message
        elif joint.type == "continuous" and _STILL_SENSOR.search(str(joint.child)) and _is_leaf(facts, joint):
            yield joint, "type", "loose_sensor", f"it lets `{joint.child}` turn without end. Fix: make it fixed."


def _is_leaf(facts: RobotFacts, joint: Joint) -> bool:
    return all(each.parent != joint.child for each in robot(facts).joints.values())


def _speeds(facts: RobotFacts, joints: list[Joint], fastest: float) -> Iterator[Fault]:
    turning = {joint.key: joint for joint in joints if joint.type == "revolute" and not joint.mimic}
    speeds = {key: joint.limits.velocity or 0 for key, joint in turning.items()}
    fast = {key: speed for key, speed in speeds.items() if fastest < speed < 1000 and speed not in _STANDS_FOR_NO_LIMIT}
    usual = median(list(speeds.values())) if fast else 0
    for joint, speed in ((turning[key], speed) for key, speed in fast.items()):
        is_data_sheet = len(set(fast.values())) > 2 and robot_size(facts) > 0.5
        if (speed > 20 * usual > 0 or is_data_sheet) and joint.limits.range[1] - joint.limits.range[0] < 5 * pi:
            message = f"its velocity limit of {speed:g} rad/s is {speed / (2 * pi):.0f} turns in a second."
            yield joint, "limits", "fast", f"{message} Fix: if that is in degrees, use {speed * pi / 180:.4g}."


def _directions(facts: RobotFacts, joints: list[Joint]) -> Iterator[Fault]:
    wheels = [joint for joint in joints if joint.type == "continuous" and _is_wheel(facts, joint)]
    frames = [frame_to_draw(facts, joint.child) for joint in wheels] if 4 <= len(wheels) <= 12 else []
    axes = [at[:3, :3] @ joint.axis for at, joint in zip(frames, wheels, strict=False) if at is not None]
    cosines = [float(axis @ axes[0]) for axis in axes]
    if len(axes) == len(wheels) and all(abs(each) > 0.99 for each in cosines):
        for joint, cosine in zip(wheels, cosines, strict=True):
            if sum(each * cosine > 0 for each in cosines) == 1 and len(wheels) >= 4:
                yield (
                    joint,
                    "axis",
                    "reversed_wheel",
                    "its axis is opposite to that of every other wheel. Fix: reverse it.",
                )


def _names(facts: RobotFacts) -> Iterator[Fault]:
    links = robot(facts).index
    for joint in robot(facts).joints.values():
        ends = re.split("_to_|-", joint.key.removesuffix("_joint")) if "_to_" in joint.key or "-" in joint.key else []
        named = [next((each for each in (end, f"{end}_link") if each in links), None) for end in ends]
        # A prefix stands only before the first of the two names.
        is_right = joint.child in named or (ends and f"_{joint.child}".endswith(f"_{ends[-1]}"))
        if len(named) == len(set(named)) == 2 and all(named) and not is_right and joint.child in links:
            message = f"it is named for `{named[0]}` and `{named[1]}`, but joins `{joint.parent}` and `{joint.child}`."
            yield joint, "child", "name", f"{message} Fix: correct the name or the links."
