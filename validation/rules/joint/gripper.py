"""The rule `joint.gripper`."""

import re

import numpy as np

from ....analysis.kinematics import kinematics, rest_frames
from ....analysis.solids import body_solids
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.transforms import apply, rotate
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, needs, rule

_FINGER = re.compile(r"(?i)finger|grip|jaw|claw|knuckle")


@rule("joint.gripper", "warning", causes={"same_way": "Both fingers of a gripper move the same way"})
def gripper(facts: RobotFacts) -> Cases:
    """A finger mimics the finger opposite it, and both move in the same direction along the line between them.

    Why: The gripper shifts sideways, and never opens or closes.

    Fix: Reverse the sign of the mimic's multiplier, or of the joint's axis.
    """
    fingers = needs([key for key, joint in robot(facts).joints.items() if joint.mimic and _FINGER.search(key)])
    shape, motion = tree(facts), kinematics(facts)
    for key in fingers:
        link = shape.joint_keys.index(key)
        leader = int(motion.leader[link])
        siblings = np.flatnonzero(
            (motion.leader == leader) & (shape.body[shape.parent] == shape.body[shape.parent[link]])
        )
        if sorted(siblings.tolist()) != sorted((link, leader)) or not motion.gain[link]:
            continue
        (own, own_way), (other, other_way) = _motion(facts, link), _motion(facts, leader)
        across = unit(own - other)
        if (own_way @ across) * (other_way @ across) > 0.8:
            reach = float(np.linalg.norm(own - other))
            yield fail(
                [facts.place("joints", key, "mimic"), facts.place("joints", shape.joint_keys[leader])],
                f"it moves the same way as `{shape.joint_keys[leader]}`, so the gripper does not close. "
                "Fix: reverse the sign of its multiplier or its axis.",
                cause="same_way",
                draw=[marks.arrow(at, at + way * reach) for at, way in ((own, own_way), (other, other_way))],
            )


def _motion(facts: RobotFacts, link: int) -> tuple[Floats, Floats]:
    """The middle of a finger and its direction of motion. They are NaN if it has no shapes."""
    motion, frame = kinematics(facts), rest_frames(facts)[link]
    visual, collision = body_solids(facts).values()
    middle = (visual if visual.present[link] else collision).middle[link]
    way = motion.axis[link] if motion.slides[link] else np.cross(motion.axis[link], middle - motion.anchor[link])
    return apply(frame, middle), unit(rotate(frame, way * motion.gain[link]))
