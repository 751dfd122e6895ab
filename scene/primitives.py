"""Fits a primitive to a mesh, and measures how well it fits."""

from itertools import product
from typing import Any

import numpy as np

from ..geometry.triangle_mesh import Floats, Mesh
from .transforms import tidy

_DIRECTIONS = np.array([d for d in product((-1.0, 0.0, 1.0), repeat=3) if any(d)])
_VOLUME_OF_BOUNDS = {"box": 1.0, "cylinder": np.pi / 4, "sphere": np.pi / 6}

Scale = tuple[float, ...]


def bounds(mesh: Mesh) -> tuple[Floats, Floats]:
    """The centre and the size of the bounding box."""
    if not len(mesh.vertices):
        return np.zeros(3), np.zeros(3)
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    return (low + high) / 2, high - low


def dimensions(kind: str, size: Floats) -> dict[str, Any]:
    x, y, z = (tidy(value) for value in size.tolist())
    if kind in ("box", "ellipsoid", "plane"):
        return {"size": [x, y] if kind == "plane" else [x, y, z]}
    if kind == "sphere":
        return {"radius": x / 2}
    return {"radius": x / 2, "length": z if kind == "cylinder" else tidy(z - x)}


def misfit(mesh: Mesh, kind: str, scale: Scale) -> float:
    """The largest relative difference between the extents of the mesh and of the primitive, over 26 directions."""
    centre, size = mesh.measured(bounds)
    half = size * np.abs(scale) / 2
    if kind == "plane":
        return float(half[2] / half.max()) if half.max() > 0 else 0.0
    if not (half > 0).all():
        return 0.0  # geometry.dimensions speaks of it
    directions = _DIRECTIONS / half
    points = (mesh.vertices - centre) * np.abs(scale)
    reach = np.array([(points @ direction).max() for direction in directions])
    length, upward = np.linalg.norm(directions, axis=1), np.abs(directions[:, 2])
    expected = {
        "box": np.abs(directions) @ half,
        "cylinder": half[0] * np.linalg.norm(directions[:, :2], axis=1) + half[2] * upward,
        "sphere": half[0] * length,
        "capsule": half[0] * length + max(half[2] - half[0], 0) * upward,
        "ellipsoid": np.linalg.norm(_DIRECTIONS, axis=1),
    }[kind]
    return float(np.abs(reach / expected - 1).max())


def hollowness(mesh: Mesh, kind: str, scale: Scale) -> float:
    """How deep the deepest face lies inside the primitive, as a share of the way to its centre.

    A bore or a gap does not change how far a mesh reaches, so `misfit` cannot see it.
    """
    centre, size = mesh.measured(bounds)
    half = size * np.abs(scale) / 2
    if kind == "plane" or not len(mesh.faces) or not (half > 0).all():
        return 0.0
    points = np.abs(mesh.vertices[mesh.faces].mean(axis=1) - centre) * np.abs(scale)
    if kind == "capsule":
        points[:, 2] = np.maximum(points[:, 2] - max(half[2] - half[0], 0), 0)
        half = np.array([half[0], half[1], min(half[0], half[2])])
    points /= half
    if kind == "box":
        level = points.max(axis=1)
    elif kind == "cylinder":
        level = np.maximum(np.linalg.norm(points[:, :2], axis=1), points[:, 2])
    else:
        level = np.linalg.norm(points, axis=1)
    return float(1 - level.min())


def fits(mesh: Mesh, kind: str, scale: Scale) -> bool:
    """Whether the mesh is the primitive, apart from the facets of a round one and wherever its origin is."""
    centre, size = mesh.measured(bounds)
    if kind in _VOLUME_OF_BOUNDS and len(mesh.faces) and (size > 0).all():
        volume = abs(np.linalg.det(mesh.vertices[mesh.faces] - centre).sum()) / 6
        if volume < 0.9 * _VOLUME_OF_BOUNDS[kind] * size.prod():  # a side is missing
            return False
    return misfit(mesh, kind, scale) < 0.03 and hollowness(mesh, kind, scale) < (0.02 if kind == "box" else 0.05)


def true_type(mesh: Mesh, scale: Scale) -> str:
    """The primitive that the mesh really is, about its own origin; or "mesh"."""
    centre, size = mesh.measured(bounds)
    if not len(mesh.faces) or not (size > 0).all() or (np.abs(centre) > 0.01 * size).any():
        return "mesh"
    share = abs(np.linalg.det(mesh.vertices[mesh.faces]).sum()) / 6 / size.prod()
    for kind, expected in _VOLUME_OF_BOUNDS.items():
        if abs(share / expected - 1) < 0.05 and fits(mesh, kind, scale):
            return kind
    return "mesh"
