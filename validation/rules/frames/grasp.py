"""The rule `frames.grasp`."""

import numpy as np

from ....analysis.kinematics import rest_frames
from ....analysis.solids import own_solids
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....core.patterns import deferred
from ....core.wording import distance
from ....geometry import marks
from ....geometry.arrays import lengths, unit
from ....geometry.transforms import apply
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, blocked_links, doubtful_shapes
from ._common import places_of

_GRASP = deferred(r"(?i)grasp|pinch|(?<![a-z])tcp(?![a-z])|tool_?cent")
_FINGER = deferred(r"(?i)finger|grip|jaw|claw|knuckle")


@rule(
    "frames.grasp",
    "warning",
    causes={"beside": "Grasp frame is not between the fingers"},
    builds_on=SHAPE_DOUBTS,
    slack=Threshold(0.6, "As a fraction of a finger's size. Unequal or bent fingers move the middle by less."),
)
def grasp(facts: RobotFacts, slack: float) -> Cases:
    """A frame that is named as a grasp frame or a tool centre point (TCP) lies beside the line from the palm through
    the middle of two or three fingers.

    Why: A planner brings this frame to the object, so the fingers close on nothing.

    Fix: Give the frame's offset along the axis in which the fingers point.
    """
    built = robot(facts)
    named = needs([link for link, body in enumerate(built.bodies) if _GRASP.search(body.key) and not body.collisions])
    shape, frames, visual, judged = tree(facts), rest_frames(facts), own_solids(facts)["visual"], []
    for link in (link for link in named if link and shape.joints[link].type == "fixed"):
        palm = int(shape.body[link])
        moving = [each for each in range(palm + 1, shape.end[palm]) if shape.body[each] != palm]
        fingers = [each for each in moving if shape.body[shape.parent[each]] == palm]
        if len(fingers) not in (2, 3) or not all(_FINGER.search(built.keys[each]) for each in fingers):
            continue
        judged.append(link)
        if unsure := {each: why for each, why in doubtful_shapes(facts)["visual"].items() if each in moving}:
            yield from blocked_links(facts, unsure)
        elif seen := [each for each in moving if visual.present[each]]:
            middle = apply(frames[seen], visual.middle[seen]).mean(axis=0)
            forward, at = middle - frames[shape.parent[fingers[0]], :3, 3], frames[link, :3, 3]
            reach, beside = slack * visual.size[seen].max(), float(lengths(np.cross(at - middle, unit(forward))))
            if lengths(forward) > reach / 2 and beside > reach:
                yield fail(
                    places_of(facts, link),
                    f"it is {distance(beside)} beside the line that the fingers point along. Fix: put it between them.",
                    cause="beside",
                    extent=beside,
                    draw=[marks.point(at, built.keys[link]), marks.point(middle, "between the fingers", "expected")],
                )
    needs(judged)
