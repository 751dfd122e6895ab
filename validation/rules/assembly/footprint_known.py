"""The rule `assembly.footprint_known`."""

import numpy as np

from ....analysis.mobile.running_gear import part_places
from ....analysis.mobile.stance import stance
from ....analysis.solids import DIRECTIONS
from ....core.cases import fail
from ....core.reasons import BAD_MESH
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, rule
from ...suspects import SHAPE_DOUBTS
from ._obstacles import unshaped


@rule("assembly.footprint_known", "error", causes={"no_area": "Robot has no footprint"}, builds_on=SHAPE_DOUBTS)
def footprint_known(facts: RobotFacts) -> Cases:
    """The robot has no footprint, because none of its collision shapes covers any area of the ground.

    Why: A planner cannot tell which gaps the robot fits through.

    Fix: Give the chassis and the parts collision shapes.
    """
    built, standing = stated_assembly(facts), stance(facts).standing["collision"]
    low, high = standing.shapes.extents(np.arange(len(standing.shapes)), standing.frames, DIRECTIONS[[0, 1, 3, 4]])
    if ((high - low).min(axis=1) > 1e-9).any() or BAD_MESH in standing.shapes.broken.values():
        return unshaped(facts, built)
    message = "no collision shape has an area, so the robot has no footprint. Fix: add collision shapes."
    return [fail(part_places(facts, built.chassis), message, cause="no_area", alone=True)]
