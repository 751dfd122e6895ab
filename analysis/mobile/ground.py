"""Where the robot touches the ground, and at what height the ground therefore is."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Floats
from ..facts import Undecided
from .running_gear import Gear, Runner

NO_CONTACTS = "the robot has no wheel, track or foot that shows where the ground is"
SHAPELESS = "a wheel or track has no shape to stand on"
OFF_THE_PLANE = "the robot does not stand on one plane"


@dataclass
class Ground:
    """The horizontal plane that most contacts share. The lower plane wins a tie."""

    level: float
    tolerance: float
    contacts: Floats
    runners: list[Runner]  # of each contact

    @property
    def heights(self) -> Floats:
        return self.contacts[:, 2] - self.level

    @property
    def off(self) -> Any:
        return np.abs(self.heights) > self.tolerance

    def below(self, point: Floats) -> Floats:
        """The point on the ground straight below or above."""
        return np.array([point[0], point[1], self.level])

    def outline(self, *also: Floats) -> Floats:
        """A rectangle of ground around the contacts, for drawing."""
        points = np.vstack([self.contacts, *also])[:, :2]
        spare = max(0.25 * np.ptp(points, axis=0).max(), 10 * self.tolerance)
        (left, back), (right, front) = points.min(axis=0) - spare, points.max(axis=0) + spare
        return np.array([[x, y, self.level] for x, y in ((left, back), (right, back), (right, front), (left, front))])


def ground_under(gear: Gear, tolerance: float) -> Ground:
    if shapeless := [runner.places[0] for runner in gear.runners if not len(runner.contacts)]:
        raise Undecided(SHAPELESS, *shapeless)
    if not gear.runners:
        raise Undecided(NO_CONTACTS)
    contacts = np.concatenate([runner.contacts for runner in gear.runners])
    heights = np.sort(contacts[:, 2])
    starts, ends = np.searchsorted(heights, heights - tolerance), np.searchsorted(heights, heights + tolerance, "right")
    fullest = np.argmax(ends - starts)
    level = float(heights[(starts[fullest] + ends[fullest] - 1) // 2])
    return Ground(level, tolerance, contacts, [runner for runner in gear.runners for _ in runner.contacts])
