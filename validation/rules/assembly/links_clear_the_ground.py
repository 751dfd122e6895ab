"""The rule `assembly.links_clear_the_ground`."""

import numpy as np

from ....analysis.mobile.stance import stance
from ....core.cases import fail
from ....core.wording import distance
from ....geometry import marks
from ...mobile_evidence import GEAR_DOUBTS, in_stance, unusable_links
from ...rule import Cases, RobotFacts, rule
from ...suspects import blocked_links
from ._ground import plane_marks, trusted_ground


@rule(
    "assembly.links_clear_the_ground", "error", causes={"below": "Link reaches below the ground"}, builds_on=GEAR_DOUBTS
)
def links_clear_the_ground(facts: RobotFacts) -> Cases:
    """A collision shape other than a foot reaches below the ground. A wheel that does is reported by
    `assembly.wheels_touch_one_plane`.

    Why: The robot rests on that shape, and its wheels or feet lose contact with the ground.

    Fix: Raise or shrink the shape, or use larger wheels.
    """
    ground, pose = trusted_ground(facts), stance(facts)
    standing, chosen = pose.best_shapes(range(len(pose.frames)))
    unsure = unusable_links(facts)
    yield from blocked_links(facts, unsure)
    sunk = chosen[standing.bottoms[chosen] < ground.level - ground.tolerance]
    for row, runner in enumerate(ground.runners):
        if runner.standing is standing and (runner.kind != "track" or ground.off[row]):
            sunk = np.setdiff1d(sunk, runner.shapes)
    sunk = sunk[np.argsort(standing.bottoms[sunk], kind="stable")]
    for shape in sunk[np.sort(np.unique(standing.shapes.link[sunk], return_index=True)[1])]:
        if standing.shapes.link[shape] not in unsure:
            point = standing.lowest_point(np.array([shape]))
            depth = float(ground.level - point[2])
            case = fail(
                facts.place(*standing.shapes.paths[shape]),
                f"it reaches {distance(depth)} below the ground, so the robot rests on it. Fix: raise or shrink it.",
                cause="below",
                depth=depth,
                depth_mm=round(depth * 1000, 3),
                ground=ground.level,
            )
            yield in_stance(facts, case, plane_marks(ground, point), marks.point(point, distance(-depth)))
