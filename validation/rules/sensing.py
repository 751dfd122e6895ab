"""The `sensing` rules."""

from math import degrees

import numpy as np

from ...analysis.mobile.running_gear import part_frame, part_places
from ...analysis.mobile.stance import UP, stance
from ...core.cases import blocked, fail
from ...core.wording import distance
from ...geometry import marks
from ...geometry.arrays import lengths, unit
from ..mobile_evidence import GEAR_DOUBTS, in_stance, stated_assembly
from ..rule import Cases, RobotFacts, needs, rule
from .assembly._ground import plane_marks, trusted_ground


@rule(
    "sensing.range_clears_the_ground",
    "warning",
    causes={"ground": "Range sensor sees the ground"},
    builds_on=GEAR_DOUBTS,
)
def range_clears_the_ground(facts: RobotFacts) -> Cases:
    """A range sensor's cone meets the ground within its range.

    Why: It reports the floor as an obstacle, and cannot see anything beyond.

    Fix: Raise the sensor or tilt it up, or use a shorter range. For a cliff sensor, waive the finding.
    """
    sensors = needs(stated_assembly(facts).placed("range_sensor"))
    ground = trusted_ground(facts)
    for sensor in sensors:
        if not sensor.links:
            yield blocked(facts.place(*sensor.path), "a range sensor has no link that gives its direction")
            continue
        at, reach, opening = part_frame(stance(facts), sensor), sensor.entry["range"], sensor.entry["field_of_view"]
        apex, ahead = at[:3, 3], at[:3, 0]
        height, dip = float(apex[2] - ground.level), min(np.arcsin(np.clip(-ahead[2], -1, 1)) + opening / 2, np.pi / 2)
        if height > reach * np.sin(dip) and height > 0:
            continue
        met = float(height / np.sin(dip)) if height > 0 else 0.0
        level = unit(ahead * (1, 1, 0)) if lengths(ahead[:2]) > 1e-9 else np.zeros(3)
        point = apex + met * (np.cos(dip) * level - np.sin(dip) * UP)
        case = fail(
            part_places(facts, sensor),
            f"at a height of {distance(height)}, the edge of its cone points {degrees(dip):.3g}° down and meets the "
            f"ground at {distance(met)}, within its range of {distance(reach)}. Fix: raise it, or tilt it up.",
            cause="ground",
            alone=True,
            distance=met,
            range=reach,
            height=height,
        )
        cone = marks.cone(apex, ahead * reach, opening, "range", "context")
        yield in_stance(facts, case, plane_marks(ground, point), cone, marks.point(point, distance(met)))
