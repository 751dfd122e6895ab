"""The inertials, as arrays over the links."""

from functools import partial
from typing import Any

import numpy as np

from ..core.records import record
from ..geometry.arrays import finite
from ..geometry.transforms import transposed
from ..geometry.triangle_mesh import Floats
from ..model.document import Model
from ..model.robot import Inertial
from .facts import Facts, Undecided, fact
from .tree import robot, tree

_NO_INERTIAL = Inertial(np.eye(4), 0.0, (0.0,) * 6)
_TENSOR = np.array([[0, 1, 2], [1, 3, 4], [2, 4, 5]])


def tensor_of(six: Floats) -> Floats:
    return six[..., _TENSOR]


def six_of(tensor: Floats) -> list[float]:
    return tensor[np.triu_indices(3)].tolist()


def inertia_of(spread: Floats) -> Floats:
    """The tensor that has these second moments, ∫x xᵀ dm."""
    return np.trace(spread, axis1=-2, axis2=-1)[..., None, None] * np.eye(3) - spread


def equivalent_box(moments: Floats, mass: Floats | float) -> Floats:
    """The sides of the solid box that has these principal moments and this mass."""
    squares = 6 * (moments.sum(axis=-1, keepdims=True) - 2 * moments) / np.asarray(mass)[..., None]
    return np.sqrt(np.maximum(squares, 0))


@record
class Masses:
    present: Any
    mass: Floats  # 0 without an inertial; NaN where it is missing or unreadable
    six: Floats  # as written
    centre: Floats  # in the link's frame, like the tensor and the axes
    tensor: Floats
    moments: Floats  # principal, smallest first
    axes: Floats  # principal, as columns
    usable: Any  # the mass is not negative, and the centre is known

    @property
    def total(self) -> float:
        return float(self.mass[self.usable].sum())


@fact
def masses(facts: Facts[Model]) -> Masses:
    inputs = (
        [body.inertial for body in robot(facts).bodies],
        robot(facts).keys,
        facts.model.observed.get("unknown_masses"),
    )
    return facts.remembered("masses", inputs, partial(_masses, facts))


def _masses(facts: Facts[Model]) -> Masses:
    bodies = robot(facts).bodies
    present = np.array([body.inertial is not None for body in bodies], dtype=bool)
    inertials = [body.inertial or _NO_INERTIAL for body in bodies]
    mass = np.array([each.mass for each in inertials], dtype=float)
    # MuJoCo derives these from a mesh that is missing.
    mass[[robot(facts).index[key] for key in facts.model.observed.get("unknown_masses", ())]] = np.nan
    six = np.array([each.inertia or (np.nan,) * 6 for each in inertials]).reshape(-1, 6)
    pose = np.array([each.pose for each in inertials]).reshape(-1, 4, 4)
    rotation, known = pose[:, :3, :3], finite(six)
    moments, axes = np.linalg.eigh(tensor_of(np.where(known[:, None], six, 0)))
    moments[~known] = np.nan
    tensor = rotation @ tensor_of(six) @ transposed(rotation)
    return Masses(present, mass, six, pose[:, :3, 3], tensor, moments, rotation @ axes, (mass >= 0) & finite(pose))


@fact
def dummy_masses(facts: Facts[Model]) -> Any:
    """The links with a dummy mass: a power of ten that is negligible beside the mass of their rigid body."""
    mass = np.nan_to_num(masses(facts).mass)
    try:
        body = tree(facts).body
    except Undecided:
        return np.zeros(len(mass), dtype=bool)
    exponent = np.log10(np.where(mass > 0, mass, 3))
    return (np.abs(exponent - np.rint(exponent)) < 1e-6) & (mass < 0.005 * np.bincount(body, mass, len(mass))[body])
