"""`<inertial auto="true">`: the inertial of a link's collision shapes, each of uniform density."""

from collections.abc import Iterable
from math import pi
from typing import Any

import numpy as np

from ...analysis.masses import inertia_of, six_of
from ...geometry.mesh_measures import solid
from ...geometry.triangle_mesh import Floats
from ...model.assets import Assets
from ...model.pose import pose_from_xyz_rpy
from ..meshes.primitives import scaled_mesh


def inertial_of(shapes: Iterable[tuple[dict[str, Any], float]], assets: Assets, mass: float | None) -> dict[str, Any]:
    """Takes each shape with its density. A given mass scales the result. Raises AssetError."""
    total, first, second = 0.0, np.zeros(3), np.zeros((3, 3))
    for shape, density in shapes:
        volume, centre, spread = _solid(shape["geometry"], assets)
        matrix = np.array(shape["pose"]["matrix"])
        turn, weight = matrix[:3, :3], density * volume
        centre = turn @ centre + matrix[:3, 3]
        total, first = total + weight, first + weight * centre
        second += weight * (turn @ spread @ turn.T + np.outer(centre, centre))
    centre = first / (total or 1.0)
    tensor = inertia_of(second - total * np.outer(centre, centre)) * (mass / total if mass and total else 1.0)
    return {"pose": pose_from_xyz_rpy(centre.tolist()), "mass": mass or total, "inertia": six_of(tensor)}


def _solid(geometry: dict[str, Any], assets: Assets) -> tuple[float, Floats, Floats]:
    """The volume, the centroid, and the second moments about it for each unit of volume."""
    kind, origin = geometry["type"], np.zeros(3)
    if kind == "mesh":
        found = solid(scaled_mesh(geometry, assets))
        return found.volume, found.centroid, found.covariance
    if "size" in geometry:
        size = np.array([*geometry["size"], 0.0][:3])
        share, divisor = (pi / 6, 20) if kind == "ellipsoid" else (1.0, 12)
        return share * float(size.prod()), origin, np.diag(size**2 / divisor)
    radius, length = geometry["radius"], geometry.get("length", 0.0)
    square = radius * radius
    tube, ball = pi * square * length, 0.0 if kind == "cylinder" else 4 / 3 * pi * square * radius
    across = tube * square / 4 + ball * square / 5
    along = tube * length * length / 12 + ball * (square / 5 + 3 / 8 * radius * length + length * length / 4)
    return tube + ball, origin, np.diag([across, across, along]) / (tube + ball or 1.0)
