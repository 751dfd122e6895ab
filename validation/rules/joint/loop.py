"""Closed loops: that they close at home, and where they bind."""

from functools import partial

import numpy as np

from ....analysis.kinematics import ghost_of, kinematics
from ....analysis.loops import loop_stops
from ....analysis.mechanisms import MOST_JOINTS, Mechanism, Pin, Stop
from ....analysis.tree import robot
from ....core.cases import Case, Fix, Place, excused, fail, set_value, unknown
from ....core.wording import distance, joint_position, listing
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.transforms import apply
from ...rule import Cases, RobotFacts, Threshold, needs, rule

_SLIGHT_GAP = 0.01  # of the loop's size


@rule(
    "joint.loop",
    "warning",
    causes={
        "open": ("Loop is open at home", "A simulator snaps the loop shut in its first step, which throws the parts."),
        "locked": ("Loop cannot move", "Its joints fight each other, so the simulated loop is stiff or bends."),
        "binds": "Loop binds within the joint limits",
        "stopped": ("Loop is stopped by another joint's limit", "The driving joint cannot reach its own limit."),
        "unsolved": ("Loop could not be solved", "Its joints are not swept, and their gravity loads are not known."),
    },
    builds_on=("joint.limits", "joint.axis"),
    gap=Threshold(0.001, "In metres, and in radians times the loop's size. Rounded joint positions leave less."),
    most_lost=Threshold(0.25, "If another joint's limit takes less of the range, that is only a note."),
)
def loop(facts: RobotFacts, gap: float, most_lost: float) -> Cases:
    """A closed loop does not close in the home configuration, cannot move, or binds before the joint that drives it
    reaches its limits. The driving joints are those with a motor, else with an effort limit, else those nearest to the
    root. A gap of less than 1% of the loop's size is a note, and so is a joint without a motor that another limit
    stops. A loop that has a ball, planar or floating joint in the tree is undecided.

    Why: A motor that drives a loop past the point where it binds pulls the loop apart.

    Fix: Set a home in which the loop is closed, make the axes of a planar loop parallel, or narrow the limits.
    """
    needs(robot(facts).closures)
    for mechanism in kinematics(facts).mechanisms:
        place = facts.place("closures", mechanism.pins[0].closure.key)
        if mechanism.trouble == "unsupported":
            message = (
                f"it could not be followed. kinelint solves loops of up to {MOST_JOINTS} turning and sliding joints, "
                "whose axes and limits are valid."
            )
            yield unknown(place, message, cause="unsolved")
            continue
        yield from _open(facts, mechanism, gap)
        if not mechanism.trouble and len(mechanism.joints) and not len(mechanism.drivers):
            yield _locked(facts, mechanism, place)
        for driver in () if mechanism.trouble else mechanism.drivers.tolist():
            if stops := loop_stops(facts)[driver]:
                yield _binds(facts, mechanism, driver, stops, most_lost)


def _open(facts: RobotFacts, mechanism: Mechanism, tolerance: float) -> Cases:
    motion, home = kinematics(facts), robot(facts).home
    keys, positions = motion.tree.joint_keys, motion.rest
    if home and not mechanism.trouble:  # a joint that the home leaves out follows the loop
        unstated = [link for link in mechanism.joints.tolist() if keys[link] not in home]
        positions[unstated] = mechanism.start[unstated]
    frames = kinematics(facts).open_frames(positions)
    pin = max(mechanism.pins, key=lambda pin: np.abs(pin.misfit(frames, mechanism.size)).max())
    place = facts.place("closures", pin.closure.key)
    if lengths(pin.misfit(frames, mechanism.size)) * mechanism.size <= tolerance:
        if mechanism.trouble:
            yield unknown(place, "it closes only roughly, so it could not be followed.", cause="unsolved")
        return
    first, second = (end[:3, 3] for end in pin.ends(frames))
    apart = float(lengths(first - second))
    how = f"are {distance(apart)} apart" if apart > tolerance else "are turned against each other"
    advice = "No position nearby closes it. Fix: correct the lengths or the closing joint's place."
    case = fail(
        place,
        f"at home, its ends on `{pin.closure.parent}` and `{pin.closure.child}` {how}. "
        + (advice if mechanism.trouble else "Fix: set a home in which it is closed, or correct the lengths."),
        cause="open",
        gap=apart,
        fix=None if mechanism.trouble else _closed_home(facts, mechanism, pin),
        draw=[marks.point(first, pin.closure.parent), marks.point(second, pin.closure.child)],
    )
    is_slight = not mechanism.trouble and tolerance < apart < _SLIGHT_GAP * mechanism.size
    yield excused(case, "the gap is slight for the loop's size, as rounded positions leave it" if is_slight else None)


def _closed_home(facts: RobotFacts, mechanism: Mechanism, pin: Pin) -> Fix:
    keys, name = kinematics(facts).tree.joint_keys, str(facts.model.get("home") or "home")
    edits = [set_value(("configurations", name, keys[link]), float(mechanism.start[link])) for link in mechanism.joints]
    return Fix(f"Set a home that closes `{pin.closure.key}`", [*edits, set_value(("home",), name)], safe=False)


def _locked(facts: RobotFacts, mechanism: Mechanism, place: Place) -> Case:
    names = [kinematics(facts).tree.joint_keys[link] for link in sorted(mechanism.joints)]
    message = (
        f"it leaves {listing(names)} no freedom to move. Fix: make the axes of a planar loop parallel, or add a "
        "joint. If it is a rigid brace, make its joints fixed."
    )
    is_weld = all(pin.closure.type == "fixed" for pin in mechanism.pins)
    case = fail(place, message, cause="locked", joints=names)
    return excused(case, "a weld is usually meant to hold the joints still" if is_weld else None)


def _binds(facts: RobotFacts, mechanism: Mechanism, driver: int, stops: list[Stop], most_lost: float) -> Case:
    motion, stop = (
        kinematics(facts),
        max(stops, key=lambda stop: (stop.stopped_by is None, abs(stop.limit - stop.position))),
    )
    joint, pin = motion.tree.joints[driver], mechanism.pins[0]
    stated = partial(joint_position, turns=motion.turns[driver])

    why = f"the loop `{pin.closure.key}` binds"
    if stop.stopped_by is not None:
        why = f"the loop `{pin.closure.key}` brings `{motion.tree.joint_keys[stop.stopped_by]}` to its limit"
    is_endless = joint.type == "continuous" or not joint.limits.has_range
    positions = mechanism.start.copy()
    positions[driver] = stop.position
    frames, place = motion.frames(positions), facts.place("joints", joint.key, "limits")
    edits = [
        set_value((*place.path, "upper" if each.limit > each.position else "lower"), round(each.position, 3))
        for each in stops
    ]
    case = fail(
        place,
        f"at {stated(stop.position)}{'' if is_endless else f', before its limit of {stated(stop.limit)}'}, {why}. "
        f"Fix: {'give it limits' if is_endless else 'narrow the limit'}, or change the lengths of the links.",
        cause="binds" if stop.stopped_by is None else "stopped",
        fix=None if is_endless else Fix(f"Narrow the limits of `{joint.key}`", edits, safe=False),
        position=stop.position,
        stops=[each.position for each in stops],
        draw=[
            ghost_of(facts, frames, np.sort(mechanism.joints), stated(stop.position)),
            marks.point(apply(frames[pin.parent], pin.closure.parent_pose[:3, 3]), pin.closure.key),
        ],
    )
    lost = sum(abs(each.limit - each.position) for each in stops) / (motion.upper - motion.lower)[driver]
    is_driven = joint.limits.effort or any(each.joint == joint.key for each in robot(facts).actuators)
    if is_endless or (stop.stopped_by and not is_driven):
        return excused(case, None if is_driven else "no motor drives the joint directly")
    return excused(case, "a limit may be meant as the loop's stop" if stop.stopped_by and lost < most_lost else None)
