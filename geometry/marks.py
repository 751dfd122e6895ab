"""Evidence that the viewport and the HTML report can draw, in the root link's frame with all joints at rest.

A mark's `role` is "fault" (what is wrong), "expected" (what would be right) or "context".
"""

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

Mark = dict[str, Any]
Role = Literal["fault", "expected", "context"]


def _mark(kind: str, role: Role, label: str, **numbers: ArrayLike) -> Mark:
    plain = {key: np.round(np.asarray(value, dtype=float), 7).tolist() for key, value in numbers.items()}
    return {"type": kind, "role": role, "label": label, **plain}


def point(at: ArrayLike, label: str = "", role: Role = "fault") -> Mark:
    return _mark("point", role, label, at=at)


def segments(pairs: ArrayLike, label: str = "", role: Role = "fault") -> Mark:
    """Separate lines, N×2×3."""
    return _mark("segments", role, label, pairs=pairs)


def arrow(start: ArrayLike, end: ArrayLike, label: str = "", role: Role = "fault") -> Mark:
    return _mark("arrow", role, label, start=start, end=end)


def polygon(points: ArrayLike, label: str = "", role: Role = "fault") -> Mark:
    """A closed, flat, convex outline."""
    return _mark("polygon", role, label, points=points)


def box(matrix: ArrayLike, size: ArrayLike, label: str = "", role: Role = "fault") -> Mark:
    return _mark("box", role, label, matrix=matrix, size=size)


def arc(
    centre: ArrayLike, axis: ArrayLike, zero: ArrayLike, span: ArrayLike, label: str = "", role: Role = "fault"
) -> Mark:
    """The path of `centre + zero` when turned about the unit `axis` from span[0] to span[1]."""
    return _mark("arc", role, label, centre=centre, axis=axis, zero=zero, span=span)


def cone(apex: ArrayLike, reach: ArrayLike, angle: float, label: str = "", role: Role = "fault") -> Mark:
    """A cone from `apex` along the vector `reach`, with that full opening angle."""
    return _mark("cone", role, label, apex=apex, reach=reach, angle=angle)


def ghost(frames: dict[str, ArrayLike], label: str = "", role: Role = "fault") -> Mark:
    """The shapes of these links, each link at the given 4×4 frame instead of its own."""
    links = {name: np.round(np.asarray(frame, dtype=float), 7).tolist() for name, frame in frames.items()}
    return {"type": "ghost", "role": role, "label": label, "links": links}
