"""Fits a collision primitive around a link's visuals."""

from typing import Any

import numpy as np

from ..geometry.mesh_measures import hull_of, solid
from ..geometry.transforms import frame
from ..geometry.triangle_mesh import Floats
from ..model.pose import pose_from_matrix
from .solids import DIRECTIONS, Solids

_AROUND = np.arange(24) * (np.pi / 24)


def fitted_primitive(visuals: Solids, link: int) -> tuple[dict[str, Any], float]:
    """The `pose` and `geometry` of the smallest box, cylinder or sphere found, and its volume."""
    owned = np.flatnonzero(visuals.owner == link)

    def reach(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        low, high = visuals.shapes.extents(owned, visuals.pose[owned], directions)
        return low.min(axis=0), high.max(axis=0)

    principal = np.linalg.eigh(np.nan_to_num(visuals.moments_at(link)[2]))[1]
    principal[:, 0] *= np.sign(np.linalg.det(principal))
    candidates = []
    # The link's own axes win a near tie, because their numbers are the easiest to read.
    for axes, penalty in ((np.eye(3), 1.0), (visuals.pose[owned[0], :3, :3], 1.02), (principal, 1.1)):
        low, high = reach(axes.T)
        centre, sides = axes @ (low + high) / 2, np.maximum(high - low, (high - low).max() * 1e-3)
        candidates.append((sides.prod(), penalty, axes, centre, {"type": "box", "size": _tidy(sides)}))
        for turned in (np.roll(axes, shift, axis=1) for shift in range(3)):
            around = np.outer(np.cos(_AROUND), turned[:, 0]) + np.outer(np.sin(_AROUND), turned[:, 1])
            radius = float(np.abs(np.array(reach(around)) - around @ centre).max())
            length = float(np.abs(turned[:, 2] @ axes) @ sides)
            geometry = {"type": "cylinder", "radius": _tidy(radius), "length": _tidy(length)}
            candidates.append((np.pi * radius**2 * length, penalty, turned, centre, geometry))
    low, high = visuals.extents
    centre = visuals.middle[link]
    radius = float(np.abs(np.array([low[link], high[link]]) - DIRECTIONS @ centre).max())
    candidates.append((4 / 3 * np.pi * radius**3, 1.05, np.eye(3), centre, {"type": "sphere", "radius": _tidy(radius)}))
    volume, _, axes, centre, geometry = min(candidates, key=lambda each: each[0] * each[1])
    return {"pose": pose_from_matrix(frame(axes, centre.round(9)).tolist()), "geometry": geometry}, float(volume)


def fitted_capsule(points: Floats) -> dict[str, Any]:
    """The `pose` and `geometry` of the smallest capsule found around the points."""
    outer = hull_of(points)
    points = outer.vertices if len(outer.faces) else points
    spread = outer.measured(solid).covariance if len(outer.faces) else np.cov(points.T)
    principal = np.linalg.eigh(spread)[1]
    principal[:, 0] *= np.sign(np.linalg.det(principal))
    candidates = []
    for axes in (np.roll(each, shift, axis=1) for each in (np.eye(3), principal) for shift in range(3)):
        local = points @ axes
        middle = (local.min(axis=0) + local.max(axis=0)) / 2
        across = np.linalg.norm((local - middle)[:, :2], axis=1)
        for radius in across.max() * np.linspace(1, 1.5, 11):  # a wider capsule can be much shorter
            cap = np.sqrt(np.maximum(radius**2 - across**2, 0))
            low, high = (local[:, 2] + cap).min(), (local[:, 2] - cap).max()
            length, centre = max(high - low, radius / 100), axes @ [*middle[:2], (low + high) / 2]
            candidates.append((radius**2 * (length + 4 / 3 * radius), radius, length, axes, centre))
    _, radius, length, axes, centre = min(candidates, key=lambda each: _tidy(each[0]))
    geometry = {"type": "capsule", "radius": _tidy(radius), "length": _tidy(length)}
    return {"pose": pose_from_matrix(frame(axes, centre.round(9)).tolist()), "geometry": geometry}


def _tidy(value: Any) -> Any:
    return [_tidy(each) for each in value] if np.ndim(value) else float(f"{value:.6g}")
