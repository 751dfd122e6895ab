"""Converts any geometry to a mesh, for convex hulls and for formats that lack that shape."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Floats, Mesh
from ...model.assets import Assets
from .arrays import placed

_SECTORS = 32
_RINGS = 8  # on each half


def scaled_mesh(geometry: Mapping[str, Any], assets: Assets) -> Mesh:
    """A mesh geometry with its `scale` applied. Raises AssetError."""
    return placed(assets.mesh(geometry["filename"]), np.diag([*geometry.get("scale", (1.0, 1.0, 1.0)), 1.0]))


def surface_points(geometry: Mapping[str, Any], assets: Assets) -> Floats:
    """Points whose convex hull is that of the geometry."""
    kind = geometry["type"]
    if kind == "mesh":
        mesh = scaled_mesh(geometry, assets)
        return mesh.vertices[np.unique(mesh.faces)]
    if kind in ("box", "plane"):
        return np.array(list(product((-0.5, 0.5), repeat=3))) * [*geometry["size"], 0.0][:3]
    if kind == "cylinder":
        around, radius = np.linspace(0, 2 * np.pi, _SECTORS, endpoint=False), geometry["radius"]
        return np.array(
            [(radius * np.cos(a), radius * np.sin(a), z * geometry["length"]) for a in around for z in (-0.5, 0.5)]
        )
    return rounded_mesh(geometry).vertices


def rounded_mesh(geometry: Mapping[str, Any]) -> Mesh:
    """A sphere, an ellipsoid or a capsule."""
    if geometry["type"] == "ellipsoid":
        return _rounded([extent / 2 for extent in geometry["size"]], 0.0)
    return _rounded([geometry["radius"]] * 3, geometry["length"] if geometry["type"] == "capsule" else 0.0)


def _rounded(radii: Sequence[float], length: float) -> Mesh:
    """An ellipsoid whose halves are `length` apart along z."""
    upper = np.linspace(0, np.pi / 2, _RINGS + 1)[1:]
    polar = np.concatenate([upper, np.pi - upper[::-1][0 if length else 1 :]])[:, None]
    shift = np.where(np.arange(len(polar)) < _RINGS, length / 2, -length / 2)[:, None]
    around = np.linspace(0, 2 * np.pi, _SECTORS, endpoint=False)
    x, y = radii[0] * np.sin(polar) * np.cos(around), radii[1] * np.sin(polar) * np.sin(around)
    rings = np.stack([x, y, np.broadcast_to(radii[2] * np.cos(polar) + shift, x.shape)], axis=2).reshape(-1, 3)
    tip = radii[2] + length / 2
    here = np.arange(len(rings)).reshape(-1, _SECTORS)
    beside = np.roll(here, -1, axis=1)
    top, bottom = np.full(_SECTORS, len(rings)), np.full(_SECTORS, len(rings) + 1)
    triangles = [
        (here[:-1], here[1:], beside[1:]),
        (here[:-1], beside[1:], beside[:-1]),
        (top, here[0], beside[0]),
        (bottom, beside[-1], here[-1]),
    ]
    faces = np.concatenate([np.stack(corners, axis=-1).reshape(-1, 3) for corners in triangles])
    return Mesh(np.vstack([rings, [0, 0, tip], [0, 0, -tip]]), faces.astype(np.int64))
