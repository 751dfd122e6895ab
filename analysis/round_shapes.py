"""Recognises wheels and balls by their shape."""

from typing import NamedTuple

import numpy as np

from ..geometry.arrays import lengths, unit
from ..geometry.mesh_measures import columns
from ..geometry.shape_kinds import CYLINDER, ELLIPSOID, MESH
from ..geometry.transforms import apply, inverse, perpendicular, rotate
from ..geometry.triangle_mesh import Floats, Mesh
from ..model.document import Model
from .facts import Facts, fact
from .kinematics import zero_frames
from .shape_table import Shapes, shapes
from .tree import tree

_ROUNDNESS = 0.06  # how much the radius may vary: treads and a 12-sided wheel pass, an octagon does not
_ANGLES = np.arange(48) * (2 * np.pi / 48) + 0.02


class Round(NamedTuple):
    centre: Floats
    axis: Floats | None  # None for a ball
    radius: float
    width: float

    def moved(self, frame: Floats) -> "Round":
        axis = None if self.axis is None else rotate(frame, self.axis)
        return self._replace(centre=apply(frame, self.centre), axis=axis)


def _round_mesh(mesh: Mesh, scale: tuple[float, ...]) -> Round | None:
    points = mesh.measured(columns) * np.array(scale)[:, None]
    _, principal = np.linalg.eigh(np.cov(points))
    found = [each for axis in (*np.eye(3), principal[:, 0], principal[:, 2]) if (each := _round_about(points, axis))]
    if len(found) >= 3 and abs(found[0].width / (2 * found[0].radius) - 1) < _ROUNDNESS:
        return found[0]._replace(axis=None)
    # A disc that is tilted in its file looks round along a coordinate axis too, but wider.
    return next((each for each in found if each.width <= 1.1 * min(other.width for other in found)), None)


def _round_about(points: Floats, axis: Floats) -> Round | None:
    first = perpendicular(axis)
    second = unit(np.cross(axis, first))
    basis = np.array([first, second, axis])
    local = basis @ points
    low, high = local.min(axis=1), local.max(axis=1)
    if not 1 - 2 * _ROUNDNESS < (high[0] - low[0]) / (high[1] - low[1]) < 1 + 2 * _ROUNDNESS:
        return None
    flat = local[:2] - (low + high)[:2, None] / 2
    rim = flat[:, lengths(flat.T) > 0.4 * (high[0] - low[0])]
    radii = np.array([(np.cos(angle) * rim[0] + np.sin(angle) * rim[1]).max() for angle in _ANGLES])
    if np.ptp(radii) > _ROUNDNESS * radii.max():
        return None
    return Round((low + high) / 2 @ basis, axis, float(radii.max()), float(high[2] - low[2]))


def round_of(table: Shapes, shape: int) -> Round | None:
    """The wheel or ball in its link's frame, or None if the shape is not round."""
    half, found = table.half[shape], None
    if table.kind[shape] == MESH:
        found = table.meshes[shape].measured(_round_mesh, tuple(table.scale[shape].tolist()))
    elif table.kind[shape] == CYLINDER:
        found = Round(np.zeros(3), np.array([0.0, 0, 1]), float(half[0]), float(2 * half[2]))
    elif table.kind[shape] == ELLIPSOID and half[0] == half[1] == half[2]:
        found = Round(np.zeros(3), None, float(half[0]), float(2 * half[0]))
    return found and found.moved(table.pose[shape])


class Rounds:
    def __init__(self, facts: Facts[Model]) -> None:
        self.tables, self.body, self.frames = shapes(facts), tree(facts).body, zero_frames(facts)

    def of_body(self, link: int, role: str) -> tuple[Round, int] | None:
        """The largest shape of the rigid body that starts at `link`, in that link's frame, if that shape is round."""
        table = self.tables[role]
        return self.largest(table, np.flatnonzero(self.body[table.link] == link), link)

    def of_link(self, link: int, role: str) -> tuple[Round, int] | None:
        return self.largest(self.tables[role], self.tables[role].of_link(link), link)

    def largest(self, table: Shapes, chosen: np.ndarray, link: int) -> tuple[Round, int] | None:
        if not len(chosen):
            return None
        shape = int(chosen[np.argmax(lengths(table.half[chosen]))])
        found = round_of(table, shape)
        return (found.moved(inverse(self.frames[link]) @ self.frames[table.link[shape]]), shape) if found else None


@fact
def rounds(facts: Facts[Model]) -> Rounds:
    return Rounds(facts)
