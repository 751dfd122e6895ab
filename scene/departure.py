"""Measures how far collision shapes depart from the visuals, at points spread over both surfaces."""

from typing import Any

import numpy as np
from mathutils.bvhtree import BVHTree

from ..geometry.arrays import lengths
from ..geometry.mesh_measures import integrals, winding_number
from ..geometry.triangle_mesh import Mesh

_SAMPLES = 2000


def farthest_outside(surface: Mesh, solid: Mesh) -> float:
    """The greatest distance from `solid` of a point on `surface` that is outside it."""
    corners, random = surface.vertices[surface.faces], np.random.default_rng(0)
    areas = lengths(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    if not areas.sum() > 0 or not len(solid.faces):
        return 0.0
    chosen = corners[random.choice(len(areas), _SAMPLES, p=areas / areas.sum())]
    spread = np.einsum("nk,nki->ni", random.dirichlet((1, 1, 1), _SAMPLES), chosen)
    points = np.concatenate([spread, surface.vertices[:: len(surface.vertices) // _SAMPLES + 1]])
    tree: Any = BVHTree.FromPolygons(solid.vertices.tolist(), solid.faces.tolist())
    outward, found = np.sign(solid.measured(integrals).volume) or 1, []
    for point in points:
        nearest, normal, _, distance = tree.find_nearest(point.tolist())
        if distance and outward * (point - np.array(nearest)) @ np.array(normal) > 0:
            found.append((distance, point))
    # The nearest face may belong to another part than the one that holds the point, so the winding number decides.
    found.sort(key=lambda each: -each[0])
    return next((distance for distance, point in found if abs(winding_number(solid, point)) < 0.5), 0.0)
