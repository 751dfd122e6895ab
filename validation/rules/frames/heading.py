"""The rule `frames.heading`."""

import numpy as np

from ....analysis.kinematics import kinematics, zero_frames
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....core.reasons import BAD_NUMBER
from ....geometry.transforms import rotate
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import blocked_joints
from ._common import angle, arrows, places_down_to, wheel_links


@rule(
    "frames.heading",
    "warning",
    causes={"askew": "Base frame does not point where the robot drives"},
    slack=Threshold(2.0, "In degrees. Rounded angles and the toe-in of a wheel are smaller."),
)
def heading(facts: RobotFacts, slack: float) -> Cases:
    """The wheels on a robot's base have parallel axles, which do not lie along the y axis of `base_footprint` or
    `base_link`.

    Why: REP 103 has x point forward. Drive controllers and navigation take a speed along x for straight ahead, so the
    robot drives sideways on the map.

    Fix: Turn the body against the base frame so that x points forward and the axles lie along y.
    """
    keys = robot(facts).keys
    bases = [link for end in ("base_footprint", "base_link") for link, key in enumerate(keys) if key.endswith(end)]
    needs([key for key, joint in robot(facts).joints.items() if bases and joint.type == "continuous"][1:])
    shape, motion, frames = tree(facts), kinematics(facts), zero_frames(facts)
    wheels = [link for link in wheel_links(facts) if shape.joints[link].type == "continuous"]
    holders = shape.body[shape.parent[wheels]].tolist()
    base = needs([link for link in bases if holders.count(shape.body[link]) > 1])[0]
    wheels = [link for link, holder in zip(wheels, holders, strict=True) if holder == shape.body[base]]
    if broken := {link: BAD_NUMBER for link in wheels if motion.unusable[link]}:
        yield from blocked_joints(facts, broken)
        return
    axles, left = rotate(frames[wheels], motion.axis[wheels]), frames[base, :3, 1]
    axle = axles[0] * (1 if axles[0] @ left >= 0 else -1)
    across = np.ptp(frames[wheels, :3, 3] @ axle) > 0.1 * np.ptp(frames[wheels, :3, 3], axis=0).max()
    # If the wheels are not side by side along their axles, it is the axles that are wrong.
    if across and (np.abs(axles @ axle) > 0.9995).all() and (turn := angle(axle, left)) > slack:
        yield fail(
            places_down_to(facts, base, wheels[0]),
            f"its y axis is {turn:.0f}° from the wheels' axles, so the robot does not drive along its x axis. "
            "Fix: turn the body against this frame.",
            cause="askew",
            extent=turn,
            draw=arrows(facts, base, left, axle, "y"),
        )
