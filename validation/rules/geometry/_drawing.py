"""Draws the bounding box of a link's shapes."""

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.solids import Solids
from ....analysis.tree import robot
from ....geometry import marks
from ....geometry.transforms import frame
from ...rule import RobotFacts


def outline(facts: RobotFacts, solids: Solids, link: int, label: str, role: marks.Role) -> list[marks.Mark]:
    at = frame_to_draw(facts, robot(facts).keys[link])
    if at is None or not solids.present[link]:
        return []
    return [marks.box(at @ frame(np.eye(3), solids.middle[link]), solids.sides[link], label, role)]
