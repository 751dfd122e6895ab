"""Unions and differences of axis-aligned boxes."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Self

import numpy as np

from ..geometry.triangle_mesh import Floats
from .errors import SpecificationError
from .values import Point3, Scale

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
