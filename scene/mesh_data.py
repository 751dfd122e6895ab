"""Makes Blender mesh data from a triangle mesh or a primitive."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

import bpy
import numpy as np

from ..geometry.triangle_mesh import Floats, Mesh, Paint
from .materials import material_for

SEGMENTS = 32
_BOX_FACES = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]]
_NUMBERS = {"box": 3, "ellipsoid": 3, "plane": 2}


def primitive_polygons(geometry: Mapping[str, Any]) -> tuple[Floats, list[list[int]]] | None:
    """Vertices and faces; None for a primitive that cannot exist."""
    kind = geometry.get("type")
    if kind in _NUMBERS:
        numbers = geometry.get("size")
        if not isinstance(numbers, list | tuple) or len(numbers) != _NUMBERS[kind]:
            return None
    elif kind in ("sphere", "cylinder", "capsule"):
        numbers = [geometry.get("radius"), geometry.get("length") if kind != "sphere" else 1]
    else:
        return None
    if not all(isinstance(value, int | float) and isfinite(value) and 0 < value < 1e30 for value in numbers):
        return None
    if kind == "box":
        return (np.indices((2, 2, 2), float).reshape(3, 8).T - 0.5) * np.array(numbers, float), _BOX_FACES
    if kind == "plane":
        return np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]) * [*numbers, 0] / 2, [[0, 1, 2, 3]]
    if kind == "cylinder":
        return _lathe([(numbers[0], -numbers[1] / 2), (numbers[0], numbers[1] / 2)])
    radius, gap = (0.5 if kind == "ellipsoid" else numbers[0]), (numbers[1] / 2 if kind == "capsule" else 0)
    upper = [(radius * np.cos(a), gap + radius * np.sin(a)) for a in np.arange(SEGMENTS // 4) * 2 * np.pi / SEGMENTS]
    lower = [(across, -up) for across, up in reversed(upper if gap else upper[1:])]
    vertices, faces = _lathe(lower + upper, gap + radius)
    return (vertices * numbers if kind == "ellipsoid" else vertices), faces


def _lathe(profile: list[tuple[float, float]], pole: float | None = None) -> tuple[Floats, list[list[int]]]:
    angles = np.arange(SEGMENTS) * 2 * np.pi / SEGMENTS
    vertices = [(across * np.cos(a), across * np.sin(a), up) for across, up in profile for a in angles]
    steps = [(i, (i + 1) % SEGMENTS) for i in range(SEGMENTS)]
    last, count = len(vertices) - SEGMENTS, len(vertices)
    faces = [[r + i, r + j, r + SEGMENTS + j, r + SEGMENTS + i] for r in range(0, last, SEGMENTS) for i, j in steps]
    if pole is None:
        return np.array(vertices), [*faces, list(reversed(range(SEGMENTS))), list(range(last, count))]
    faces += [[count, j, i] for i, j in steps] + [[count + 1, last + i, last + j] for i, j in steps]
    return np.array([*vertices, (0, 0, -pole), (0, 0, pole)]), faces


def primitive_data(name: str, geometry: Mapping[str, Any], unit: float) -> Any:
    """The mesh data of a primitive. It has no faces if the dimensions are invalid."""
    data = bpy.data.meshes.new(name)
    if polygons := primitive_polygons(geometry):
        data.from_pydata((polygons[0] / unit).tolist(), [], polygons[1])
        _shade(data)
    return data


def mesh_data(name: str, mesh: Mesh, unit: float) -> Any:
    """Joins the vertices that coincide, so that an STL can be edited."""
    points = np.ascontiguousarray(mesh.vertices / unit + 0.0, dtype=np.float32)
    _, first, index = np.unique(points.view("V12").ravel(), return_index=True, return_inverse=True)
    faces, vertices = index[mesh.faces], points[first]
    # Blender cannot hold a face that uses a vertex twice. It gets vertices of its own, and stays a fault to report.
    collapsed = (faces == faces[:, [1, 2, 0]]).any(axis=1)
    vertices = np.concatenate([vertices, vertices[faces[collapsed].ravel()]])
    faces[collapsed] = np.arange(len(first), len(vertices)).reshape(-1, 3)
    data: Any = bpy.data.meshes.new(name)
    data.vertices.add(len(vertices))
    data.attributes["position"].data.foreach_set("vector", vertices.ravel())
    if mesh.loose_edges is not None:
        edges = index[mesh.loose_edges]
        edges = edges[edges[:, 0] != edges[:, 1]]
        data.edges.add(len(edges))
        data.edges.foreach_set("vertices", edges.astype(np.int32).ravel())
    data.loops.add(faces.size)
    data.loops.foreach_set("vertex_index", faces.astype(np.int32).ravel())
    data.polygons.add(len(faces))
    data.polygons.foreach_set("loop_start", np.arange(0, faces.size, 3, dtype=np.int32))
    data.update(calc_edges=True)
    if mesh.uv is not None:
        data.uv_layers.new().uv.foreach_set("vector", mesh.uv.astype(np.float32).ravel())
    if mesh.paint and mesh.has_colours:
        _paint(data, mesh.paint)
    _shade(data)
    return data


def _paint(data: Any, paint: Paint) -> None:
    """The first slot is left to the model's own material, which shows on the faces that the file gives none."""
    data.materials.append(None)
    slots = np.zeros(len(paint.looks), np.int32)
    for index, look in enumerate(paint.looks):
        if not look.is_blank:
            slots[index] = len(data.materials)
            data.materials.append(material_for(look))
    data.polygons.foreach_set("material_index", slots[paint.faces])


def _shade(data: Any) -> None:
    data.shade_smooth()
    data.set_sharp_from_angle(angle=0.5)
