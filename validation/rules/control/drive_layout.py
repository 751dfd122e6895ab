"""The rule `control.drive_layout`."""

import numpy as np

from ....analysis.drive_layouts import Layout, Role, layouts
from ....analysis.drives import Claim
from ....analysis.kinematics import kinematics, zero_frames
from ....analysis.tree import robot, tree
from ....core.cases import Case, blocked, fail
from ....core.reasons import BAD_NUMBER
from ....core.wording import distance
from ....geometry import marks
from ....geometry.transforms import apply, rotate
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, named

# For x and y: the words for the positive end, and for the negative end.
_ENDS = ((("front",), ("rear", "back")), (("left",), ("right",)))


@rule(
    "control.drive_layout",
    "warning",
    causes={
        "corner": ("Drive names a joint of another corner", "That wheel gets another wheel's speed or angle."),
        "wheelbase": "Drive's wheelbase differs from the wheels",
    },
    slack=Threshold(0.1, "As a fraction of the measured length. A calibrated value differs by less."),
)
def drive_layout(facts: RobotFacts, slack: float) -> Cases:
    """In a drive of three or more joints, some joints are not on the side or at the end that their settings say. Or the
    wheelbase of a steered or mecanum drive differs from the distance between the axles. The steering controllers of
    ros2_controllers list the right joint first. Only a robot whose axles lie along y is judged.

    Why: The robot turns on another radius than commanded, its tyres slip, and its odometry is wrong.

    Fix: Name each joint in the setting for its place, and give the measured distance.
    """
    joints = robot(facts).joints
    # `control.controllers` and `control.plugins` report unknown joints.
    for layout in needs([each for each in layouts(facts) if all(role.joint in joints for role in each.roles)]):
        links = [_wheel_below(facts, role.joint) for role in layout.roles]
        frames, motion = zero_frames(facts)[links], kinematics(facts)
        hubs, axes = apply(frames, motion.anchor[links]), rotate(frames, motion.axis[links])
        if not np.isfinite([hubs, axes]).all():
            yield blocked([facts.place("joints", role.joint) for role in layout.roles], BAD_NUMBER)
        elif (np.abs(axes[:, 1]) > 0.9).all():
            yield from _corners(facts, layout, hubs)
            length, width, _ = np.ptp(hubs, axis=0).tolist()
            for claim, measured in ((layout.wheelbase, length), (layout.reach, (length + width) / 2)):
                if claim and claim.value and length > 1e-3 and abs(claim.value / measured - 1) > slack:
                    yield _wrong_length(facts, layout, claim, measured, hubs)


def _wheel_below(facts: RobotFacts, joint: str) -> int:
    """The link of this joint or, for a steering joint, of the first moving joint that it carries."""
    shape = tree(facts)
    link = shape.joint_keys.index(joint)
    is_level = abs(rotate(zero_frames(facts)[link], kinematics(facts).axis[link])[1]) > 0.9
    below = (each for each in range(link + 1, shape.end[link]) if shape.body[each] == each)
    return link if is_level else next(below, link)


def _corners(facts: RobotFacts, layout: Layout, hubs: Floats) -> Cases:
    """If all joints are on the other side, `control.drive` reports that."""
    offsets = hubs - (hubs.min(axis=0) + hubs.max(axis=0)) / 2
    for axis, (positive, negative) in enumerate(_ENDS):
        claimed = [_says(role, positive) - _says(role, negative) for role in layout.roles]
        agreement = np.array(claimed) * offsets[:, axis]
        clear = 0.25 * np.ptp(hubs[:, axis]) + 1e-3
        for at in np.flatnonzero(agreement < -clear).tolist() if (agreement > clear).any() else ():
            role, (said, actual) = layout.roles[at], (positive[0], negative[0])[:: claimed[at]]
            yield fail(
                named(facts, "joints", role.joint, role.place),
                f"`{layout.name}` takes it for a {said} joint, but it is at the {actual}. Fix: name the {said} one.",
                cause="corner",
                group=layout.name,
                draw=drawn(facts, role.joint),
            )


def _says(role: Role, words: tuple[str, ...]) -> bool:
    return any(word in role.words for word in words)


def _wrong_length(facts: RobotFacts, layout: Layout, claim: Claim, measured: float, hubs: Floats) -> Case:
    middle, half = (hubs.min(axis=0) + hubs.max(axis=0)) / 2, np.array([[-0.5, 0, 0], [0.5, 0, 0]])
    return fail(
        [claim.place, *(facts.place("joints", role.joint) for role in layout.roles)],
        f"`{claim.key}` of `{layout.name}` is {claim.value:g}, but the wheels give {measured:.4g} m. "
        "Fix: make them agree.",
        cause="wheelbase",
        alone=True,
        extent=abs(claim.value / measured - 1),
        claimed=claim.value,
        measured=measured,
        draw=[
            marks.segments([middle + half * claim.value], distance(claim.value), "fault"),
            marks.segments([middle + half * measured], distance(measured), "expected"),
        ],
    )
