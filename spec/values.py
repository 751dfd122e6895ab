"""The small values that specifications are made of. None of them can be changed. Units are SI."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields
from itertools import permutations
from math import isfinite
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ..geometry.transforms import inverse
from ..geometry.triangle_mesh import Floats
from ..model.dictionary import Pose
from ..model.pose import pose_from_matrix, pose_from_xyz_rpy
from .errors import ParameterError, SpecificationError


def finite(value: Any, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not isfinite(value):
        raise SpecificationError(f"{what} must be a finite number, but is `{value}`")
    return float(value)


def positive(value: Any, what: str) -> float:
    if finite(value, what) <= 0:
        raise SpecificationError(f"{what} must be above 0, but is {value:g}")
    return float(value)


@dataclass(frozen=True)
class _Numbers:
    def __post_init__(self) -> None:
        for field in fields(self):
            value = finite(getattr(self, field.name), f"a {type(self).__name__}'s {field.name}")
            object.__setattr__(self, field.name, value)

    def __iter__(self) -> Iterator[float]:
        return iter(astuple(self))

    def to_np(self) -> Floats:
        return np.array(astuple(self))

    @classmethod
    def of(cls, value: Iterable[float]) -> Self:
        """Takes a plain sequence too."""
        numbers = list(value) if isinstance(value, Iterable) else []
        if not 3 <= len(numbers) <= len(fields(cls)):
            raise ParameterError(f"expected a {cls.__name__} or its numbers, but got `{value}`")
        return cls(*numbers)


@dataclass(frozen=True)
class Point3(_Numbers):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


@dataclass(frozen=True)
class Vector3(_Numbers):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @classmethod
    def X(cls) -> Self:
        return cls(x=1.0)

    @classmethod
    def Y(cls) -> Self:
        return cls(y=1.0)

    @classmethod
    def Z(cls) -> Self:
        return cls(z=1.0)


@dataclass(frozen=True)
class Scale(_Numbers):
    """Full extents."""

    x: float = 1.0
    y: float = 1.0
    z: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        if min(self) < 0:
            raise SpecificationError(f"a Scale cannot be negative, but is {astuple(self)}")

    def to_simple_event(self) -> "Event":
        """A box of this size about the origin."""
        return Event.box(self)


@dataclass(frozen=True)
class Color(_Numbers):
    R: float = 1.0
    G: float = 1.0
    B: float = 1.0
    A: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        if min(self) < 0 or max(self) > 1:
            raise SpecificationError(f"a Color's components must be between 0 and 1, but are {astuple(self)}")


class HomogeneousTransformationMatrix:
    """A rigid transform. `a_T_b` is the pose of b in a's frame, so `a_T_b @ b_T_c` is `a_T_c`."""

    def __init__(self, matrix: "ArrayLike | HomogeneousTransformationMatrix | None" = None) -> None:
        try:
            array = np.eye(4) if matrix is None else np.array(matrix, dtype=float)
        except (TypeError, ValueError):
            array = np.zeros(0)
        if array.shape != (4, 4) or not np.isfinite(array).all():
            raise ParameterError("a pose must be a HomogeneousTransformationMatrix, or 4×4 finite numbers")
        rotation = array[:3, :3]
        is_rotation = np.abs(rotation @ rotation.T - np.eye(3)).max() < 5e-3 and np.linalg.det(rotation) > 0
        if not is_rotation or np.abs(array[3] - (0, 0, 0, 1)).max() > 1e-9:
            raise SpecificationError("a pose must be a rotation and a translation, without scale or shear")
        self._matrix = array

    @classmethod
    def from_xyz_rpy(
        cls, x: float = 0, y: float = 0, z: float = 0, roll: float = 0, pitch: float = 0, yaw: float = 0
    ) -> Self:
        """Turns about the fixed axes x, y and z, in radians, as URDF does."""
        numbers = [finite(value, "each part of a pose") for value in (x, y, z, roll, pitch, yaw)]
        return cls(pose_from_xyz_rpy(numbers[:3], numbers[3:])["matrix"])

    def __matmul__(self, other: "HomogeneousTransformationMatrix") -> Self:
        return type(self)(self._matrix @ other._matrix)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Floats:
        return self._matrix.astype(dtype or float)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HomogeneousTransformationMatrix) and np.array_equal(self._matrix, other._matrix)

    def __hash__(self) -> int:
        return hash(tuple(self._matrix.flat))

    def __repr__(self) -> str:
        pose = self.to_pose()
        numbers = ", ".join(f"{value:g}" for value in (*pose["translation"], *pose["rotation_euler"]))
        return f"HomogeneousTransformationMatrix.from_xyz_rpy({numbers})"

    def inverse(self) -> Self:
        return type(self)(inverse(self._matrix))

    def to_np(self) -> Floats:
        return self._matrix.copy()

    def to_position(self) -> Point3:
        return Point3(*self._matrix[:3, 3])

    def to_pose(self) -> Pose:
        """The pose as an entry of the model dictionary."""
        return pose_from_matrix(self._matrix.tolist())


@dataclass(frozen=True)
class Inertial:
    """A mass or a density. What is left out comes from the body's shapes, at a uniform density."""

    mass: float | None = None
    center_of_mass: Point3 | None = None
    inertia: Any = None  # about the centre of mass: 3×3, or ixx, ixy, ixz, iyy, iyz, izz
    density: float | None = None

    def __post_init__(self) -> None:
        if (self.mass is None) == (self.density is None):
            raise ParameterError("an Inertial takes either a mass or a density")
        positive(self.density if self.mass is None else self.mass, "a mass or density")
        if self.center_of_mass is not None:
            object.__setattr__(self, "center_of_mass", Point3.of(self.center_of_mass))
        if self.inertia is not None:
            given = np.array(self.inertia, dtype=object)
            if given.shape != (6,) and not (given.shape == (3, 3) and np.allclose(*np.array([given, given.T], float))):
                raise ParameterError("an inertia is a symmetric 3×3 matrix, or ixx, ixy, ixz, iyy, iyz, izz")
            six = given if given.shape == (6,) else given[np.triu_indices(3)]
            object.__setattr__(self, "inertia", tuple(finite(value, "a moment of inertia") for value in six))


@dataclass(frozen=True)
class DerivativeMap:
    """One end of a range: a position, and the greatest speed towards it."""

    position: float | None = None
    velocity: float | None = None


@dataclass(frozen=True)
class DegreeOfFreedomLimits:
    """The limits, in radians or metres. File formats require an effort and a velocity, so those default to generous
    values."""

    lower: float | DerivativeMap | None = None
    upper: float | DerivativeMap | None = None
    velocity: float | None = None  # 10 m/s or rad/s
    effort: float = 1000.0  # N or N·m

    def __post_init__(self) -> None:
        speeds = []
        for name in ("lower", "upper"):
            if isinstance(end := getattr(self, name), DerivativeMap):
                speeds += [] if end.velocity is None else [abs(finite(end.velocity, "a velocity limit"))]
                end = end.position
            object.__setattr__(self, name, None if end is None else finite(end, f"the {name} limit"))
        velocity = min(speeds, default=10.0) if self.velocity is None else self.velocity
        object.__setattr__(self, "velocity", positive(velocity, "a velocity limit"))
        positive(self.effort, "an effort limit")
        if (self.lower is None) != (self.upper is None):
            raise ParameterError("give both the lower and the upper limit, or neither")
        if isinstance(self.lower, float) and isinstance(self.upper, float) and self.lower > self.upper:
            raise SpecificationError(f"the lower limit {self.lower:g} is above the upper limit {self.upper:g}")


Bounds = tuple[tuple[float, ...], tuple[float, ...]]
MAX_CELLS = 4_000_000
_DIGITS = 9  # faces closer than a nanometre are one face


@dataclass(frozen=True)
class Event:
    """A set of points. Combine sets with `|`, `-` and `&`."""

    boxes: tuple[Bounds, ...] = ()  # the low and high corners; they do not overlap

    @classmethod
    def box(cls, scale: Iterable[float], center: Iterable[float] = (0.0, 0.0, 0.0)) -> Self:
        half, middle = Scale.of(scale).to_np() / 2, Point3.of(center).to_np()
        low, high = (tuple(corner.round(_DIGITS).tolist()) for corner in (middle - half, middle + half))
        return cls(((low, high),) if all(a < b for a, b in zip(low, high, strict=True)) else ())

    def as_composite_set(self) -> Self:
        """Every event here is one already."""
        return self

    def __or__(self, other: "Event") -> "Event":
        return self._combined(other, np.logical_or)

    def __and__(self, other: "Event") -> "Event":
        return self._combined(other, np.logical_and)

    def __sub__(self, other: "Event") -> "Event":
        return self._combined(other, np.greater)

    def _combined(self, other: "Event", operation: Any) -> "Event":
        corners = np.array([*self.boxes, *other.boxes]).reshape(-1, 3)
        if not len(corners):
            return Event()
        planes = [np.unique(along) for along in corners.T]
        if np.prod([float(len(along)) for along in planes]) > MAX_CELLS:
            raise SpecificationError(f"the boxes cut space into more cells than the limit of {MAX_CELLS:,}")
        cells = operation(self._cells(planes), other._cells(planes))
        fewest = min((_merged(cells, order) for order in permutations(range(3))), key=len)
        return Event(tuple((_corner(planes, low), _corner(planes, high)) for low, high in fewest))

    def _cells(self, planes: list[Floats]) -> Any:
        cells = np.zeros([len(along) - 1 for along in planes], dtype=bool)
        for low, high in self.boxes:
            cells[tuple(slice(*np.searchsorted(planes[axis], (low[axis], high[axis]))) for axis in range(3))] = True
        return cells


def _corner(planes: list[Floats], indices: list[int]) -> tuple[float, ...]:
    return tuple(float(along[index]) for along, index in zip(planes, indices, strict=True))


def _merged(cells: Any, order: tuple[int, ...]) -> list[tuple[list[int], list[int]]]:
    """Covers the cells with boxes, each grown as far as it goes along the axes in that order."""
    left, boxes = cells.copy(), []
    while left.any():
        low = [int(index) for index in np.unravel_index(np.argmax(left), left.shape)]
        span = [slice(index, index + 1) for index in low]
        for axis in order:
            onward = left[(*span[:axis], slice(low[axis], None), *span[axis + 1 :])]
            is_full = onward.all(axis=tuple({0, 1, 2} - {axis}))
            span[axis] = slice(low[axis], low[axis] + int(np.argmin(np.append(is_full, False))))
        left[tuple(span)] = False
        boxes.append((low, [along.stop for along in span]))
    return boxes
