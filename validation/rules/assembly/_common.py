"""Places and marks that several rules about mobile robots use."""

from typing import Any

from ....analysis.mobile.assembly import Part
from ....analysis.mobile.running_gear import part_places
from ....analysis.mobile.stance import stance
from ....analysis.proportions import link_reach
from ....analysis.tree import robot
from ....core.cases import Place
from ....geometry import marks
from ...rule import RobotFacts


def glue_places(facts: RobotFacts, part: Part) -> list[Place]:
    return [facts.place(*part.path, "glue"), *part_places(facts, part)[1:]]


NO_AXLE = "a wheel or track has no turning joint or round shape that defines its axle"


def axis_marks(facts: RobotFacts, link: int, axis: Any, expected: Any) -> list[marks.Mark]:
    at, reach = stance(facts).origin(link), link_reach(facts, robot(facts).keys[link])
    return [
        marks.arrow(at - axis * reach, at + axis * reach, "axis"),
        *[marks.arrow(at - each * reach, at + each * reach, "", "expected") for each in [expected] if each.any()],
    ]
