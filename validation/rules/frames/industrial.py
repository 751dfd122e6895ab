"""The rule `frames.industrial`."""

import numpy as np

from ....analysis.kinematics import kinematics, zero_frames
from ....analysis.proportions import robot_size
from ....analysis.tree import robot, tree
from ....core.cases import Case, excused, fail
from ....geometry import marks
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import angle, arrows, places_of


@rule(
    "frames.industrial",
    "warning",
    causes={
        "direction": "Tool frame does not point out of the flange",
        "moves": "Standard frame is on the wrong link",
    },
    most_tilt=Threshold(3.0, "In degrees. A right angle typed as 1.57 is 0.05° off."),
)
def industrial(facts: RobotFacts, most_tilt: float) -> Cases:
    """In an arm that has a `tool0`, the frames do not follow ROS-Industrial: z of `tool0` and x of `flange` point out
    along the last axis, both are fixed to the last link, and `base` is fixed to `base_link`.

    Why: Tools are attached to `flange`, and poses from the robot's controller are those of `tool0` in `base`. With
    other axes, a tool is mounted sideways and taught poses are wrong.

    Fix: Rotate the frame, or attach it to the right link.
    """
    keys, index = robot(facts).keys, robot(facts).index
    for prefix in needs([key.removesuffix("tool0") for key in keys if key.endswith("tool0")]):
        shape, tool = tree(facts), index[f"{prefix}tool0"]
        for name, partner in (("base", "base_link"), ("flange", "tool0")):
            link, other = index.get(prefix + name), index.get(prefix + partner)
            if link is not None and other is not None and shape.body[link] != shape.body[other]:
                yield fail(
                    [*places_of(facts, link), *places_of(facts, other)],
                    f"a joint moves it against `{keys[other]}`. Fix: attach both to the same link.",
                    cause="moves",
                    draw=[marks.point(zero_frames(facts)[each, :3, 3], keys[each]) for each in (link, other)],
                )
        for link, column in ((tool, 2), (index.get(f"{prefix}flange"), 0)):
            if link is not None and (case := _points_out(facts, link, column, most_tilt)):
                yield excused(
                    case,
                    None if f"{prefix}base" in index else "the arm has no `base`, so it may follow another convention",
                )


def _points_out(facts: RobotFacts, link: int, column: int, most_tilt: float) -> Case | None:
    shape, frames, motion = tree(facts), zero_frames(facts), kinematics(facts)
    last = int(shape.body[link])
    if not motion.turns[last]:
        return None
    axis, own, at = frames[last, :3, :3] @ motion.axis[last], frames[link, :3, column], frames[link, :3, 3]
    size = robot_size(facts)
    if np.linalg.norm(np.cross(at - frames[last, :3, 3], axis)) > 0.002 * size:
        return None  # the last joint does not turn the flange about its own centre
    wrist, out = last, 0.0
    while wrist and abs(out) < 0.002 * size:
        out, wrist = float((at - frames[wrist, :3, 3]) @ axis), int(shape.body[shape.parent[wrist]])
    wanted = axis * (np.sign(out if abs(out) >= 0.002 * size else own @ axis) or 1)
    if (off := angle(own, wanted)) <= most_tilt:
        return None
    return fail(
        places_of(facts, link),
        f"its {'xyz'[column]} axis is {off:.0f}° from the direction in which `{shape.joint_keys[last]}` points out of "
        "the arm. Fix: rotate the frame.",
        cause="direction",
        extent=off,
        draw=arrows(facts, link, own, wanted, "xyz"[column]),
    )
