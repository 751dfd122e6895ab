"""The robot as it stands: its frames and shapes with the joints where the servos hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...geometry.arrays import unit
from ...geometry.transforms import apply, rotate
from ...geometry.triangle_mesh import Floats, Ints
from ...model.document import Model
from ..facts import Facts, fact
from ..kinematics import Kinematics, kinematics, rest_frames
from ..shape_table import Shapes, shapes
from .sheet_checks import sound_sheet

UP = np.array([0.0, 0.0, 1.0])
MOST_TILT = 45  # degrees: past this an axis is upright rather than level
# Looking down at a slant from each side finds the edges of a flat sole or a wide tyre, even if it is not quite level.
_SLANTS = unit(np.array([[1.0, 0, -20], [-1, 0, -20], [0, 1, -20], [0, -1, -20]]))


@dataclass
class Standing:
    """The shapes of one role, in the stance."""

    shapes: Shapes
    frames: Floats  # of each shape

    @cached_property
    def bottoms(self) -> Floats:
        return self.shapes.extents(np.arange(len(self.shapes)), self.frames, UP[None])[0][:, 0]

    def of_links(self, links: Iterable[int]) -> Ints:
        return np.flatnonzero(np.isin(self.shapes.link, list(links)))

    def farthest(self, chosen: Ints, direction: Floats) -> Floats:
        points = np.array([self.shapes.farthest(shape, self.frames[shape], direction) for shape in chosen])
        return points[np.argmax(points @ direction)]

    def sole(self, chosen: Ints) -> Floats:
        """The front, back, left and right ends of the lowest part of these shapes."""
        return np.array([self.farthest(chosen, slant) for slant in _SLANTS])

    def lowest_point(self, chosen: Ints) -> Floats:
        """In the middle, where the shapes touch along a line or with a face."""
        sole = self.sole(chosen)
        return np.array([sole[:2, 0].mean(), sole[2:, 1].mean(), self.bottoms[chosen].min()])


@dataclass
class Stance:
    motion: Kinematics
    positions: Floats
    frames: Floats  # of each link
    standing: dict[str, Standing]  # by role

    def axis(self, link: int) -> Floats:
        return rotate(self.frames[link], self.motion.axis[link])

    def origin(self, link: int) -> Floats:
        """The position of the link's parent joint."""
        return apply(self.frames[link], self.motion.anchor[link])

    def joint(self, name: object) -> int:
        """The link below that joint."""
        return self.motion.tree.joint_keys.index(str(name))

    def carried_by(self, link: int) -> range:
        return range(link, self.motion.tree.end[link])

    def joints_above(self, link: int) -> list[int]:
        """The moving joints from a link up to the root, each as the link below it."""
        tree, found = self.motion.tree, []
        while link := int(tree.body[link]):
            found.append(link)
            link = int(tree.parent[link])
        return found

    def best_shapes(self, links: Iterable[int]) -> tuple[Standing, Ints]:
        """The links' collisions, or else their visuals."""
        collisions, visuals = self.standing["collision"], self.standing["visual"]
        chosen = collisions.of_links(links)
        return (collisions, chosen) if len(chosen) else (visuals, visuals.of_links(links))


def tilt_from_level(direction: Floats) -> float:
    """The elevation of a unit vector in degrees: 0 is horizontal and 90 is vertical."""
    return float(np.degrees(np.arcsin(min(abs(direction[2]), 1.0))))


@fact
def stance(facts: Facts[Model]) -> Stance:
    motion, held = kinematics(facts), sound_sheet(facts, "assembly").get("stance", {})
    positions = motion.rest
    for name, position in held.items():
        positions[motion.tree.joint_keys.index(name)] = position
    frames = motion.frames(positions) if held else rest_frames(facts)
    standing = {role: Standing(table, frames[table.link] @ table.pose) for role, table in shapes(facts).items()}
    return Stance(motion, positions, frames, standing)
