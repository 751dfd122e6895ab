"""The rule `geometry.wheel_axis`."""

from math import degrees

import numpy as np

from ....analysis.kinematics import kinematics, zero_frames
from ....analysis.round_shapes import Round, rounds
from ....analysis.solids import own_solids
from ....analysis.tree import robot, tree
from ....core.cases import Case, fail
from ....core.reasons import BAD_NUMBER
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.transforms import angle_between_lines, apply
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, blocked_joints, blocked_links, doubtful_shapes
from ._drawing import outline
from ._meant_overlaps import joints_between

_ARM_JOINTS = 4  # a wheel has at most a suspension and a steering joint above its own


@rule(
    "geometry.wheel_axis",
    "warning",
    causes={
        "tilt": "Wheel axis differs from the joint axis",
        "offset": "Wheel is off-centre",
        "radius": (
            "Wheel rolls on another radius than it shows",
            "The robot floats above the floor or sinks into it, and drives at another speed than its wheels suggest.",
        ),
    },
    builds_on=SHAPE_DOUBTS,
    most_tilt=Threshold(3.0, "In degrees. A right angle typed as 1.57 is 0.05° off."),
    most_offset=Threshold(
        0.08, "As a fraction of the radius. A tyre's tread makes the measured centre this uncertain."
    ),
)
def wheel_axis(facts: RobotFacts, most_tilt: float, most_offset: float) -> Cases:
    """A round link on a continuous joint, or one of more than three turns, does not rotate about its own axis of
    symmetry. It counts as a wheel if it is no longer than it is wide, the joint passes through it, it carries no other
    joint, and it is not at the end of an arm. A link that is named as a wheel counts wherever its joint is. Or a
    wheel's collision shape has another radius than its visual.

    Why: The wheel tumbles or wobbles instead of rolling. A URDF cylinder lies along z, and the default axis is x.

    Fix: Set the joint's axis to the wheel's, or rotate the shape, and put the joint's origin at its centre.
    """
    shape, doubts = tree(facts), doubtful_shapes(facts)
    moving_below = shape.carried((shape.body == np.arange(len(shape.body))).astype(float))
    ends = [link for link, joint in enumerate(shape.joints) if _spins(joint) and moving_below[link] == 1]
    motion, judged = kinematics(facts), []
    for link in needs(ends):
        if motion.unusable[link]:
            judged.append(link)
            yield from blocked_joints(facts, {link: BAD_NUMBER})
            continue
        radii = {}
        for role in ("collision", "visual"):
            if unsure := {each: why for each, why in doubts[role].items() if shape.body[each] == link}:
                judged.append(link)
                yield from blocked_links(facts, unsure)
            elif (found := rounds(facts).of_body(link, role)) and _is_wheel(facts, link, found[0]):
                judged.append(link)
                if case := _wobble(facts, link, role, found[0], most_tilt, most_offset):
                    yield case
                    break
                radii[role] = found[0].radius
        if len(radii) == 2:
            yield from _other_radius(facts, link, radii["collision"], radii["visual"])
    needs(judged)


def _other_radius(facts: RobotFacts, link: int, rolled: float, shown: float) -> Cases:
    """A mesh may have a tread, which the collision leaves out. `geometry.collision_matches_visual` has the gross
    differences."""
    body = robot(facts).bodies[link]
    slack = 0.12 if any(shape.geometry.filename for shape in (*body.visuals, *body.collisions)) else 0.03
    if "wheel" in body.key.lower() and body.collisions and slack < abs(rolled / shown - 1) < 0.5:
        yield fail(
            facts.place("links", body.key, "collision", body.collisions[0].key),
            f"its collision shape has a radius of {distance(rolled)}, but its visual one of {distance(shown)}. "
            "Fix: give both the tyre's radius.",
            cause="radius",
            extent=abs(rolled - shown),
            draw=outline(facts, own_solids(facts)["collision"], link, "collision", "fault"),
        )


def _spins(joint: Joint) -> bool:
    lower, upper = joint.limits.range
    is_endless = joint.type == "continuous" or (joint.type == "revolute" and upper - lower > 6 * np.pi)
    return is_endless and not joint.dynamics.spring_stiffness


def _is_wheel(facts: RobotFacts, link: int, round_: Round) -> bool:
    axis, anchor, name = kinematics(facts).axis[link], kinematics(facts).anchor[link], robot(facts).keys[link].lower()
    # A caster's wheel is sometimes fixed to its fork, and swivels with it.
    is_named = "wheel" in name and round_.axis is not None and abs(round_.axis @ axis) > 0.99
    is_pierced = lengths(np.cross(round_.centre - anchor, axis)) < round_.radius * 0.9
    is_tool = "wheel" not in name and len(joints_between(facts, 0, link)) >= _ARM_JOINTS
    return bool(round_.width <= 2.001 * round_.radius and (is_pierced or is_named) and not is_tool)


def _wobble(facts: RobotFacts, link: int, role: str, wheel: Round, most_tilt: float, most_offset: float) -> Case | None:
    motion, at = kinematics(facts), zero_frames(facts)[link]
    axis, key = motion.axis[link], motion.tree.joint_keys[link]
    tilt = 0.0 if wheel.axis is None else degrees(angle_between_lines(axis, wheel.axis))
    offset = float(lengths(np.cross(wheel.centre - motion.anchor[link], axis)))
    if tilt > most_tilt and wheel.axis is not None:
        fault = (
            f"its axis {vector(axis)} is {tilt:.0f}° off the axis {vector(wheel.axis.round(4))} of the wheel's {role}"
        )
        fault += " shape, so the wheel tumbles. Fix: set the joint's axis, or rotate the shape."
    elif offset > most_offset * wheel.radius:
        fault = f"its axis passes {distance(offset)} from the centre of the wheel's {role} shape, so the wheel wobbles."
        fault += " Fix: put the shape's centre on the axis."
    else:
        return None
    placed, turning = wheel.moved(at), at[:3, :3] @ axis * wheel.radius * 1.5
    hub = apply(at, motion.anchor[link])
    own = turning if placed.axis is None else placed.axis * wheel.radius * 1.5
    return fail(
        [facts.place("joints", key, "axis"), facts.place("links", robot(facts).keys[link])],
        fault,
        cause="tilt" if tilt > most_tilt else "offset",
        extent=tilt if tilt > most_tilt else offset,
        tilt=tilt,
        offset=offset,
        draw=[
            marks.arrow(hub - turning, hub + turning, "joint axis"),
            marks.arrow(placed.centre - own, placed.centre + own, "wheel axis", "expected"),
        ],
    )
