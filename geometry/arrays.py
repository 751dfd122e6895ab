"""Gets numbers out of a dictionary that may hold anything. What is not a finite number comes out as NaN."""

from collections.abc import Sequence
from math import isfinite, nan
from typing import Any

import numpy as np

from .triangle_mesh import Floats


def number(value: Any, absent: float = nan) -> float:
    if type(value) is float:
        return value if isfinite(value) else nan
    if value is None:
        return absent
    is_number = isinstance(value, int | float | np.integer | np.floating) and not isinstance(value, bool)
    return float(value) if is_number and abs(value) < 1e308 else nan  # type: ignore[arg-type]


def stack(values: Sequence[Any], *shape: int) -> Floats:
    """One row of that shape for each value. A value of another shape, or with a bad number in it, is all NaN."""
    table = _array(values, (len(values), *shape))
    if table is None:
        rows = (_array(value, shape) for value in values)
        table = np.array([np.full(shape, nan) if row is None else row for row in rows]).reshape(len(values), *shape)
    table[~finite(table)] = nan
    return table


def finite(table: Floats) -> Any:
    """Which rows hold only finite numbers."""
    return np.isfinite(table).all(axis=tuple(range(1, table.ndim)))


def lengths(vectors: Floats) -> Floats:
    if getattr(vectors, "ndim", 0) == 1:  # einsum is slow to start
        return np.sqrt(vectors.dot(vectors))
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def unit(vectors: Floats) -> Floats:
    return vectors / lengths(vectors)[..., None]


def dots(first: Floats, second: Floats) -> Floats:
    """The dot products of the columns of two 3×N arrays."""
    return np.einsum("in,in->n", first, second)


def face_normals(a: Floats, b: Floats, c: Floats) -> Floats:
    """3×N, for corners that are 3×N each. A normal's length is twice its face's area."""
    u, v, normals = b - a, c - a, np.empty_like(a)
    for axis in range(3):
        np.subtract(u[axis - 2] * v[axis - 1], u[axis - 1] * v[axis - 2], out=normals[axis])
    return normals


def _array(value: Any, shape: tuple[int, ...]) -> Floats | None:
    try:
        array = np.array(value)
    except ValueError:
        return None
    return array.astype(float, copy=False) if array.shape == shape and array.dtype.kind in "fiu" else None


def quantile(values: Any, share: float) -> float:
    """As `np.quantile`, which imports all of `numpy.ma` for one test. It is NaN without values, or if one is NaN."""
    ordered = np.sort(values)
    if not len(ordered) or np.isnan(ordered[-1]):
        return nan
    row, part = divmod((len(ordered) - 1) * share, 1)
    low = float(ordered[int(row)])
    return low + (float(ordered[int(row) + 1]) - low) * part if part else low


def median(values: Any) -> float:
    return quantile(values, 0.5)
