"""The rule `control.drive`."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ....analysis.drives import Claim, Drive, drives
from ....analysis.kinematics import kinematics, zero_frames
from ....analysis.round_shapes import rounds
from ....analysis.tree import robot, tree
from ....core.cases import Place, blocked, excused, fail
from ....core.wording import distance, listing
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.transforms import apply, perpendicular, rotate
from ....geometry.triangle_mesh import Floats
from ....model.extensions import extensions, gazebo_plugins, number_in
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, doubtful_shapes
from ._common import drawn, named

_MOVES_THE_BASE = re.compile("planar_move|based_move|velocity.control")  # these plugins need no wheels
_DEPLOYMENTS = {"sim", "simulation", "gazebo", "gz", "ign", "fake", "mock", "real", "hw", "hardware", "robot"}
_MOST_SKID = 3.0  # a skid-steered robot turns as if its track were wider, by a factor of up to about two


class Wheel(NamedTuple):
    joint: str
    hub: Floats
    centre: Floats
    axis: Floats
    radii: list[float]  # of its collision and its visual
    doubt: str | None


@rule(
    "control.drive",
    "warning",
    causes={
        "radius": "Drive's wheel radius differs from the wheels",
        "separation": "Drive's wheel separation differs from the wheels",
        "ignored": ("Drive plugin ignores its wheel size", "The plugin uses its default size instead."),
        "not_a_wheel": ("Drive joint cannot turn freely", "The robot does not move, or stops at the joint's limit."),
        "no_grip": (
            "Driven wheel cannot push the robot",
            "The wheel turns, and the simulated robot stays where it is.",
        ),
        "opposed": ("Drive wheels turn against each other", "A command to drive straight turns the robot on the spot."),
        "swapped": ("Drive's left and right are swapped", "The robot turns the opposite way to the command."),
        "backwards": ("Drive does not move along x", "ROS expects a positive speed to move the base along its x axis."),
    },
    builds_on=SHAPE_DOUBTS,
    slack=Threshold(
        0.05,
        "As a fraction of the measured length. Up to twice this is a note. A plugin gets half.",
    ),
)
def drive(facts: RobotFacts, slack: float) -> Cases:
    """The wheel radius, the wheel separation or the direction in a drive controller or a Gazebo drive plugin differs
    from the robot's geometry. Or a simulated wheel lacks its collision shape, its inertial or its friction. A
    skid-steered robot may have a wider separation. Multipliers count as calibration. A file that the model does not
    load gets a note if another file beside it fits, and their names tell two variants apart.

    Why: The robot drives and turns at another speed than commanded, and its odometry is wrong by the same factor.

    Fix: Give the controller the measured values, and make both wheel axes point to the robot's left.
    """
    joints, measured = robot(facts).joints, []
    for each in needs(drives(facts)):
        for claim, read in each.ignored:
            message = f"the plugin does not read `<{claim.key}>`. Fix: give `<{read}>` instead."
            yield fail(_places(facts, each, claim.place), message, cause="ignored", draw=drawn(facts, each.left[0]))
        names = (*each.left, *each.right)
        if not all(name in joints for name in names):
            continue  # `control.controllers` and `control.plugins` report that
        stuck = [name for name in names if not _turns_freely(facts, name)]
        for name in stuck:
            message = f"`{each.name}` drives it as a wheel, but it cannot turn without end. Fix: make it continuous."
            yield fail(named(facts, "joints", name, each.place), message, cause="not_a_wheel", draw=drawn(facts, name))
        if not stuck:
            yield from _without_grip(facts, each, names) if gazebo_plugins(facts.model) else ()
            left, right = ([_wheel(facts, name) for name in side] for side in (each.left, each.right))
            are_aligned = not _are_steered_apart(facts, left + right)
            measured.append((each, list(_sizes(facts, each, left, right, slack, are_aligned))))
            yield from _direction(facts, each, left, right) if are_aligned else ()
    fitting = [each for each, cases in measured if each.radius and all(case.severity == "note" for case in cases)]
    for each, cases in measured:
        reason = _why_for_other_wheels(facts, each, fitting)
        yield from (
            excused(case, reason) if case.verdict == "fail" and case.severity != "note" else case for case in cases
        )


def _sizes(
    facts: RobotFacts, drive: Drive, left: list[Wheel], right: list[Wheel], slack: float, are_aligned: bool
) -> Cases:
    allowed = slack / 2 if drive.place.kind == "plugin" else slack  # a simulated robot needs no calibration
    if drive.radius:
        yield from _graded(_radius(facts, drive, drive.radius, left + right, allowed), 2 * allowed)
    if drive.separation and are_aligned:
        yield from _graded(_separation(facts, drive, drive.separation, left, right, allowed), 2 * allowed)


def _are_steered_apart(facts: RobotFacts, wheels: list[Wheel]) -> bool:
    """Whether the wheels are on pivots whose zero is not straight ahead."""
    shape = tree(facts)
    holders = {shape.body[shape.parent[shape.joint_keys.index(wheel.joint)]] for wheel in wheels}
    return len(holders) > 1 and any(abs(wheel.axis @ wheels[0].axis) < 0.9 for wheel in wheels)


def _why_for_other_wheels(facts: RobotFacts, drive: Drive, fitting: list[Drive]) -> str | None:
    """Files in one folder are for different wheels, unless their names only tell the simulation from the hardware."""
    named_files = {each["file"] for each in facts.model.observed.get("controllers", ()) if each["is_named"]}
    if drive.place.kind == "plugin" or drive.place.file in named_files:
        return None
    own = Path(drive.place.file or "")
    for other in (Path(each.place.file or "") for each in fitting if each.place.kind != "plugin"):
        ours, theirs = ({*re.findall("[a-z0-9]+", file.stem.lower())} - _DEPLOYMENTS for file in (own, other))
        if other.parent == own.parent and ours - theirs and theirs - ours:
            return f"`{other.name}` fits these wheels, so this file may be for others"
    return None


def _without_grip(facts: RobotFacts, drive: Drive, names: tuple[str, ...]) -> Cases:
    built, shape = robot(facts), tree(facts)
    frictionless = {
        block.get("reference")
        for block in extensions(facts.model, "gazebo")
        if all(number_in(block.child(tag)) == 0 for tag in ("mu1", "mu2"))
    }
    if any(_MOVES_THE_BASE.search(plugin.get("filename")) for plugin in gazebo_plugins(facts.model)):
        return
    for name in names:
        link = shape.joint_keys.index(name)
        parts = built.bodies[link : shape.end[link]]
        if not any(part.collisions for part in parts):
            fault = "has no collision shape. Fix: give it one"
        elif not any(part.inertial for part in parts) and any(body.inertial for body in built.bodies):
            fault = "has no inertial, so Gazebo drops it. Fix: give it one"
        elif len(parts) == 1 and parts[0].key in frictionless:
            fault = "has a friction of 0. Fix: give it a `<mu1>` and a `<mu2>` near 1"
        else:
            continue
        places = [facts.place("links", parts[0].key), facts.place("joints", name)]
        yield fail(places, f"`{drive.name}` drives it, but it {fault}.", cause="no_grip", draw=drawn(facts, name))


def _graded(cases: Cases, most: float) -> Cases:
    for case in cases:
        is_small = case.extent is not None and case.extent <= most
        yield excused(
            case, "a value that was calibrated on the real robot may differ by this much" if is_small else None
        )


def _turns_freely(facts: RobotFacts, name: str) -> bool:
    joint = robot(facts).joints[name]
    lower, upper = joint.limits.range
    return joint.type == "continuous" or (joint.type == "revolute" and not 0 < upper - lower < 100)


def _places(facts: RobotFacts, drive: Drive, setting: Place) -> list[Place]:
    known = robot(facts).joints
    return [setting, *(facts.place("joints", name) for name in (*drive.left, *drive.right) if name in known)]


def _wheel(facts: RobotFacts, joint: str) -> Wheel:
    link, motion = tree(facts).joint_keys.index(joint), kinematics(facts)
    frame, doubts = zero_frames(facts)[link], doubtful_shapes(facts)
    found = [each[0].moved(frame) for role in ("collision", "visual") if (each := rounds(facts).of_body(link, role))]
    hub, axis = apply(frame, motion.anchor[link]), rotate(frame, motion.axis[link])
    has_rollers = (tree(facts).body[link : tree(facts).end[link]] != link).any()
    radii = [] if has_rollers else [each.radius for each in found]
    doubt = doubts["collision"].get(link) or (None if found else doubts["visual"].get(link))
    return Wheel(joint, hub, found[0].centre if found else hub, axis, radii, doubt)


def _radius(facts: RobotFacts, drive: Drive, claim: Claim, wheels: list[Wheel], slack: float) -> Cases:
    if doubt := next((wheel.doubt for wheel in wheels if wheel.doubt), None):
        yield blocked(claim.place, doubt, quietly=True)
        return
    wrong = [each for each in wheels if each.radii and all(abs(claim.value / r - 1) > slack for r in each.radii)]
    if wrong:
        factor, measured = 2 if "diameter" in claim.key.lower() else 1, wrong[0].radii[0]
        circles = (
            marks.arc(each.centre, each.axis, perpendicular(each.axis) * size, (0, 2 * np.pi), distance(size), role)
            for each in wrong
            for size, role in _both(claim.value, each.radii[0])
        )
        yield fail(
            _places(facts, drive, claim.place),
            f"{claim.title} of `{drive.name}` is {claim.value * factor:g}, but the wheel of `{wrong[0].joint}` "
            f"measures {measured * factor:.4g} m, so the speed and the odometry are wrong. Fix: make them agree.",
            cause="radius",
            alone=True,
            extent=abs(claim.value / measured - 1),
            claimed=claim.value,
            measured=measured,
            draw=list(circles),
        )


def _both(claimed: float, measured: float) -> list[tuple[float, marks.Role]]:
    return [(claimed, "fault"), (measured, "expected")]


def _separation(
    facts: RobotFacts, drive: Drive, claim: Claim, left: list[Wheel], right: list[Wheel], slack: float
) -> Cases:
    across = left[0].axis
    pairs = [((a.centre, b.centre), (a.hub, b.hub)) for a in left for b in right]
    tracks = [abs(float((a - b) @ across)) for pair in pairs for a, b in pair]
    if any(wheel.doubt for wheel in left + right) or tracks[0] < 1e-6:
        return
    most = max(tracks) * (_MOST_SKID if len(left) > 1 else 1 + slack)
    if not min(tracks) * (1 - slack) <= claim.value <= most:
        middle = (left[0].centre + right[0].centre) / 2
        yield fail(
            _places(facts, drive, claim.place),
            f"{claim.title} of `{drive.name}` is {claim.value:g}, but the wheels are {tracks[0]:.4g} m apart, so the "
            "turning rate and the odometry are wrong. Fix: make them agree.",
            cause="separation",
            alone=True,
            extent=abs(claim.value / tracks[0] - 1),
            claimed=claim.value,
            measured=tracks[0],
            draw=[
                marks.segments([[middle - across * size / 2, middle + across * size / 2]], distance(size), role)
                for size, role in _both(claim.value, tracks[0])
            ],
        )


def _direction(facts: RobotFacts, drive: Drive, left: list[Wheel], right: list[Wheel]) -> Cases:
    up, wheels = -unit(np.array(robot(facts).gravity)), left + right
    signs = [drive.left_radius_multiplier] * len(left) + [drive.right_radius_multiplier] * len(right)
    rolls = np.array([np.cross(wheel.axis, up) * np.sign(sign) for wheel, sign in zip(wheels, signs, strict=True)])
    if not (np.linalg.norm(rolls, axis=1) > 0.9).all():
        return  # the axles are not level, so the robot is not upright as it is drawn
    aside = left[0].centre - right[0].centre
    reach, excuse = float(np.linalg.norm(aside)) / 2, None
    if (rolls @ rolls[0] < -0.9).any():
        ahead = np.cross(aside, up)
        against = listing(wheel.joint for wheel, roll in zip(wheels, rolls, strict=True) if roll @ ahead < 0)
        cause, message = "opposed", f"a positive speed rolls {against} backwards, and the other wheels forwards."
        message += " Fix: reverse that axis."
    elif np.cross(up, rolls[0]) @ aside < 0 and rolls[0][0] > -0.9:
        cause, message = "swapped", f"its left wheel `{left[0].joint}` is on the right. Fix: swap the two sides."
        excuse = "this plugin swapped the sides itself before ROS Melodic" if drive.may_swap_sides else None
    elif rolls[0][0] < 0.9:
        way = "backwards" if rolls[0][0] < -0.9 else "sideways"
        cause, message = "backwards", f"a positive speed moves the robot {way}, not along x."
        message += " Fix: make the wheel axes point along the base's y axis."
    else:
        return
    arrows = [marks.arrow(w.centre, w.centre + roll * reach, w.joint) for w, roll in zip(wheels, rolls, strict=True)]
    case = fail(_places(facts, drive, drive.place), f"in `{drive.name}`, {message}", cause=cause, draw=arrows)
    yield excused(case, excuse)
