"""Cuts wheel wells out of collision shapes."""

from typing import Any, NamedTuple

import numpy as np

from ...geometry.arrays import lengths
from ...geometry.colliders import Placed, mesh_collider
from ...geometry.mesh_measures import bounds, integrals, mesh_of, welded
from ...geometry.shape_kinds import BOX, CAPSULE, CYLINDER
from ...geometry.transforms import frame
from ...geometry.triangle_mesh import Floats
from ..shape_table import Shapes
from .assembly import Part
from .running_gear import part_frame
from .stance import Stance

_SEGMENTS = 96


class Well(NamedTuple):
    frame: Floats
    half: Floats


class NotClosed(Exception):
    """A mesh is not watertight, so nothing can be cut from it."""


def wells_of(pose: Stance, part: Part | None) -> list[Well]:
    wells = [connector["well"] for connector in part.connectors.values() if "well" in connector] if part else []
    return [
        Well(
            part_frame(pose, part) @ frame(np.eye(3), np.array(well.get("xyz", (0, 0, 0)))), np.divide(well["size"], 2)
        )
        for well in wells
        if part and min(well["size"]) > 0
    ]


def without_wells(shapes: Shapes, shape: int, at: Floats, wells: list[Well], touch: float) -> Placed | None:
    """The shape at the frame `at`, minus the wells; None if nothing is left."""
    from manifold3d import Manifold

    solid = _solid(shapes, shape).transform(at[:3])
    for well in wells:
        # A little larger, so that a well that is flush with a face leaves no skin.
        sides = 2 * (well.half + touch * lengths(well.half))
        solid -= Manifold.cube(tuple(sides), True).transform(well.frame[:3])
    if solid.is_empty():
        return None
    mesh = mesh_of(solid)
    return Placed(mesh_collider(mesh, (1.0, 1.0, 1.0), touch), frame(np.eye(3), np.mean(bounds(mesh), axis=0)))


def _solid(shapes: Shapes, shape: int) -> Any:
    from manifold3d import Manifold, Mesh64

    kind, half = shapes.kind[shape], shapes.half[shape]
    if shape in shapes.meshes:
        mesh = shapes.meshes[shape].measured(welded)
        faces = mesh.faces if shapes.meshes[shape].measured(integrals).volume > 0 else mesh.faces[:, ::-1]
        try:
            solid = Manifold(Mesh64(np.array(mesh.vertices, order="C"), np.ascontiguousarray(faces, dtype=np.uint64)))
        except Exception:  # newer versions raise their own error, older ones give an empty solid
            raise NotClosed from None
        if solid.is_empty():
            raise NotClosed
        return solid.scale(tuple(shapes.scale[shape]))
    if kind == BOX:
        return Manifold.cube(tuple(2 * half), True)
    if kind == CYLINDER:
        return Manifold.cylinder(2 * half[2], half[0], half[0], _SEGMENTS, True)
    ball = Manifold.sphere(1.0, _SEGMENTS // 2)
    if kind == CAPSULE:
        cap, reach = ball.scale((half[0],) * 3), half[2] - half[0]
        return (cap.translate((0, 0, reach)) + cap.translate((0, 0, -reach))).hull()
    return ball.scale(tuple(half))
