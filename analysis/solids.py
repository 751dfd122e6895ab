"""The combined shapes of each link: their extents, and the mass properties that they imply."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from ..geometry.arrays import lengths, unit
from ..geometry.shape_kinds import MESH
from ..geometry.transforms import apply, inverse, transposed
from ..geometry.triangle_mesh import Floats, Ints
from ..model.document import Model
from .facts import Facts, Undecided, fact
from .kinematics import zero_frames
from .masses import masses
from .shape_table import Shapes, shapes
from .tree import robot, tree

# The three axes first, then the face and space diagonals of a cube.
DIRECTIONS = unit(
    np.array(
        [
            *([1.0, 0, 0], [0, 1, 0], [0, 0, 1]),
            *([1, 1, 0], [1, -1, 0], [1, 0, 1], [1, 0, -1], [0, 1, 1], [0, 1, -1]),
            *([1, 1, 1], [1, 1, -1], [1, -1, 1], [1, -1, -1]),
        ]
    )
)


class Moments(NamedTuple):
    """For each link, of its shapes at a uniform density. Where shapes overlap, the overlap counts twice."""

    volume: Floats
    centroid: Floats
    covariance: Floats


@dataclass
class Solids:
    """The shapes of one role, gathered by the link that owns them, in its frame. Arrays run over the links."""

    role: str
    shapes: Shapes
    owner: Ints  # per shape
    pose: Floats  # per shape
    count: int

    @cached_property
    def present(self) -> Any:
        return np.bincount(self.owner, minlength=self.count) > 0

    @cached_property
    def extents(self) -> tuple[Floats, Floats]:
        """The extents along DIRECTIONS. They are NaN for a link without shapes."""
        each_low, each_high = self.shapes.extents(np.arange(len(self.shapes)), self.pose, DIRECTIONS)
        low, high = np.full((2, self.count, len(DIRECTIONS)), np.nan)
        order = np.argsort(self.owner, kind="stable")
        starts = np.flatnonzero(np.diff(self.owner[order], prepend=-1))
        if len(starts):
            low[self.present] = np.minimum.reduceat(each_low[order], starts)
            high[self.present] = np.maximum.reduceat(each_high[order], starts)
        return low, high

    @cached_property
    def sides(self) -> Floats:
        low, high = self.extents
        return (high - low)[:, :3]

    @cached_property
    def middle(self) -> Floats:
        low, high = self.extents
        return (high + low)[:, :3] / 2

    @cached_property
    def size(self) -> Floats:
        """The greatest width, which unlike a box's diagonal hardly depends on how the link's frame is turned."""
        low, high = self.extents
        return (high - low).max(axis=1)

    @property
    def moments(self) -> Moments:
        return self.moments_of(self.present)

    def moments_at(self, link: int) -> tuple[float, Floats, Floats]:
        if self._unmeasured[link]:
            self.moments_of(np.arange(self.count) == link)
        return float(self._moments.volume[link]), self._moments.centroid[link], self._moments.covariance[link]

    def moments_of(self, wanted: Any) -> Moments:
        """The rows of the other links may be NaN. Measuring a large mesh is slow, and most visuals never need it."""
        if (links := self._unmeasured & wanted).any():
            has_mesh = np.bincount(self.owner, self.shapes.kind == MESH, self.count) > 0
            self._measure(links | (self._unmeasured & ~has_mesh))
        return self._moments

    @cached_property
    def _unmeasured(self) -> Any:
        return self.present.copy()

    @cached_property
    def _moments(self) -> Moments:
        return Moments(*(np.full((self.count, *shape), np.nan) for shape in ((), (3,), (3, 3))))

    def _measure(self, links: Any) -> None:
        chosen = np.flatnonzero(links[self.owner])
        volume, centroid, covariance = self.shapes.solids(chosen)
        owner, pose = self.owner[chosen], self.pose[chosen]
        rotation, centroid = pose[:, :3, :3], apply(pose, centroid)
        weight = np.maximum(volume, 1e-60)  # a flat mesh has none, and may be all there is
        rows = np.flatnonzero(links).searchsorted(owner)

        def mean(values: Floats) -> Floats:
            total = np.zeros((rows.max() + 1, *values.shape[1:]))
            np.add.at(total, rows, (values.T * weight).T)
            return (total.T / np.bincount(rows, weight)).T

        centre = mean(centroid)
        offset = centroid - centre[rows]
        spread = rotation @ covariance @ transposed(rotation) + offset[:, :, None] * offset[:, None, :]
        for column, values in zip(self._moments, (np.bincount(rows, volume), centre, mean(spread)), strict=True):
            column[links] = values
        self._unmeasured[links] = False

    def distance_from_hull(self, link: int, point: Floats, precision: float, near: float = 0.0) -> float:
        """A lower bound of the point's distance from the convex hull of the link's shapes (Gilbert's algorithm). It
        is not refined once the distance is known to be at most `near`."""
        owned = np.flatnonzero(self.owner == link).tolist()

        def farthest(direction: Floats) -> Floats:
            return max((self.shapes.farthest(shape, self.pose[shape], direction) for shape in owned), key=direction.dot)

        nearest, least = (farthest(DIRECTIONS[9]) + farthest(-DIRECTIONS[9])) / 2, 0.0
        for _ in range(100):
            if (most := float(lengths(point - nearest))) - least <= precision or most <= near:
                break
            direction = (point - nearest) / most
            step = farthest(direction) - nearest
            least = max(least, most - float(step @ direction))
            nearest = nearest + step * min(max(float((point - nearest) @ step / (step @ step or 1)), 0.0), 1.0)
        return least


@fact
def own_solids(facts: Facts[Model]) -> dict[str, Solids]:
    return {
        role: facts.remembered(
            ("solids", role), each, partial(Solids, role, each, each.link, each.pose, len(robot(facts).bodies))
        )
        for role, each in shapes(facts).items()
    }


def solids_owned_by(facts: Facts[Model], owner: Ints) -> dict[str, Solids]:
    """The solids with each link's shapes assigned to `owner[link]`, a link that it is rigidly joined to."""
    if (owner == np.arange(len(owner))).all():
        return own_solids(facts)
    frames = zero_frames(facts)
    handed = inverse(frames[owner]) @ frames
    handed[owner == np.arange(len(owner))] = np.eye(4)
    return {
        role: Solids(role, each, owner[each.link], handed[each.link] @ each.pose, len(owner))
        for role, each in shapes(facts).items()
    }


@fact
def body_solids(facts: Facts[Model]) -> dict[str, Solids]:
    """The solids of each group of rigidly joined links, assigned to its topmost link."""
    return solids_owned_by(facts, tree(facts).body)


@fact
def mass_solids(facts: Facts[Model]) -> list[Solids]:
    """Everything that a link's inertial may describe, collisions first.

    Authors often put one inertial on a link and the shapes that it stands for on massless links fixed to it.
    """
    readings = [own_solids(facts)[role] for role in ("collision", "visual")]
    try:
        shape, mass = tree(facts), np.nan_to_num(masses(facts).mass)
        by_weight = np.argsort(mass, kind="stable")
        heaviest = np.zeros(len(mass), dtype=np.int64)
        heaviest[shape.body[by_weight]] = by_weight
        above = shape.nearest_above(mass > 0)
        carrier = np.where((above >= 0) & (shape.body[above] == shape.body), above, heaviest[shape.body])
        carried = solids_owned_by(facts, np.where(mass > 0, np.arange(len(mass)), carrier))
        readings += [each for each in reversed(carried.values()) if (each.owner != each.shapes.link).any()]
    except Undecided:
        pass
    return [reading for reading in readings if len(reading.shapes)]
