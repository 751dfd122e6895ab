"""What can be measured on one mesh. Call these through `Mesh.measured`, which keeps the result."""

from typing import Any, NamedTuple

import numpy as np

from .arrays import dots, face_normals, lengths
from .convex_hull import convex_hull
from .hashing import representatives, scrambled
from .triangle_mesh import Floats, Ints, Mesh

_CHUNK = 1 << 13  # faces at a time, so that temporary arrays stay in the processor's cache


def coordinates(mesh: Mesh) -> Floats:
    """3×N: the vertices as rows of x, y and z, which numpy handles several times faster than rows of three numbers.

    This is no copy if the vertices are stored that way, as those of mesh files are.
    """
    return np.ascontiguousarray(mesh.vertices.T)


def columns(mesh: Mesh) -> Floats:
    """3×N: the coordinates of the vertices that faces use."""
    used = np.zeros(len(mesh.vertices), dtype=bool)
    used[mesh.faces] = True
    return coordinates(mesh) if used.all() else coordinates(mesh).compress(used, axis=1)


def bounds(mesh: Mesh) -> tuple[Floats, Floats]:
    points = mesh.measured(columns)
    return points.min(axis=1), points.max(axis=1)


def diagonal(mesh: Mesh) -> float:
    low, high = mesh.measured(bounds)
    return float(lengths(high - low))


def extents(mesh: Mesh, directions: bytes) -> tuple[Floats, Floats]:
    """The least and the greatest coordinate along each direction, given as the bytes of a K×3 array."""
    points, along = mesh.measured(columns), np.frombuffer(directions).reshape(-1, 3)
    low, high = np.full(len(along), np.inf), np.full(len(along), -np.inf)
    for start in range(0, points.shape[1], 4096):
        heights = along @ points[:, start : start + 4096]
        low, high = np.minimum(low, heights.min(axis=1)), np.maximum(high, heights.max(axis=1))
    return low, high


class Integrals(NamedTuple):
    volume: float  # negative if the mesh is inside out
    centroid: Floats
    covariance: Floats  # ∫(x − c)(x − c)ᵀ dV / V
    leak: float  # about the area of the holes, as a share of the surface; cracks without area do not count
    flat: Any  # which faces have no area


def integrals(mesh: Mesh) -> Integrals:
    """Sums the signed tetrahedra between each face and the middle of the bounding box."""
    middle = np.mean(mesh.measured(bounds), axis=0)
    points = coordinates(mesh) - middle[:, None]
    volume, first, second, net = 0.0, np.zeros(3), np.zeros((3, 3)), np.zeros(3)
    areas, flux = np.empty(len(mesh.faces)), np.zeros((3, 3))
    for start in range(0, len(mesh.faces), _CHUNK):
        a, b, c = (points.take(corner, axis=1) for corner in mesh.faces[start : start + _CHUNK].T)
        normals = face_normals(a, b, c)
        volumes, corners = dots(a, normals) / 6, a + b + c
        volume += volumes.sum()
        first += corners @ volumes / 4
        second += sum((each * volumes) @ each.T for each in (a, b, c, corners)) / 20
        areas[start : start + _CHUNK] = np.sqrt(dots(normals, normals)) / 2
        net += normals.sum(axis=1) / 2
        flux += normals @ corners.T / 6
    centroid = first / volume
    covariance = second / volume - np.outer(centroid, centroid)
    # Over a closed surface ∮n dA = 0 and ∮n xᵀ dA = V·1. The second also sees holes that face each other, as in a tube.
    size = mesh.measured(diagonal)
    leak = float(max(lengths(net), np.abs(flux - volume * np.eye(3)).max() / size) / areas.sum())
    flat = areas <= 1e-16 * size**2
    return Integrals(float(volume), centroid + middle, covariance, leak, flat)


def hull(mesh: Mesh) -> Mesh:
    return hull_of(mesh.measured(columns).T)


def hull_of(points: Floats) -> Mesh:
    """The convex hull. Flat points have one without volume, or without faces."""
    return convex_hull(points)


def mesh_of(manifold: Any) -> Mesh:
    solid = manifold.to_mesh64()
    return Mesh(np.array(solid.vert_properties[:, :3]), np.array(solid.tri_verts, dtype=np.int64))


def solid(mesh: Mesh) -> Integrals:
    """The volume integrals of the mesh itself if it encloses a volume, else of its hull. The volume is never
    negative."""
    own = mesh.measured(integrals)
    low, high = mesh.measured(bounds)
    encloses = own.leak < 1e-3 and abs(own.volume) > 1e-4 * np.prod(high - low) and np.isfinite(own.covariance).all()
    if encloses and np.linalg.eigvalsh(own.covariance)[0] > 0:
        return own._replace(volume=abs(own.volume))
    if len(mesh.measured(hull).faces) and (outer := mesh.measured(hull).measured(integrals)).volume > 0:
        return outer
    return own._replace(volume=0.0, centroid=(low + high) / 2, covariance=np.diag((high - low) ** 2 / 12))


def welded(mesh: Mesh) -> Mesh:
    """The mesh with its coincident vertices merged, to a millionth of its size."""
    points = coordinates(mesh)
    low = points.min(axis=1)
    step, keys = float((points.max(axis=1) - low).max()) / 2**20 or 1.0, np.zeros(points.shape[1], np.int64)
    for row, least in zip(points, low, strict=True):
        keys <<= 21
        keys |= np.rint((row - least) / step).astype(np.int64)
    alike = representatives(keys)
    kept = (alike == np.arange(len(alike))).nonzero()[0]
    renumbered = np.empty(len(alike), dtype=np.int64)
    renumbered[kept] = np.arange(len(kept))
    return Mesh(points.take(kept, axis=1).T, renumbered.take(alike).take(mesh.faces))


class Defects(NamedTuple):
    open_edges: Ints  # of the welded mesh: edges with a face on one side only
    flipped_edges: Ints  # between two faces that face opposite ways
    degenerate: Ints  # faces without area


def defects(mesh: Mesh) -> Defects:
    joined = mesh.measured(welded)
    faces, count = joined.faces, len(joined.vertices)
    starts = np.ascontiguousarray(faces.T)
    ends = starts[[1, 2, 0]]
    if (collapsed := (starts == ends).any(axis=0)).any():
        starts, ends = starts.compress(~collapsed, axis=1), ends.compress(~collapsed, axis=1)
    degenerate = np.flatnonzero(collapsed | mesh.measured(integrals).flat)
    if _is_balanced(starts, ends, count):
        return Defects(np.zeros((0, 2), np.int64), np.zeros((0, 2), np.int64), degenerate)
    # The lowest bit is the direction, so one sort groups each edge's uses and counts both ways.
    keys = ((np.minimum(starts, ends) * count + np.maximum(starts, ends)) * 2 + (starts < ends)).ravel()
    keys = keys.astype(np.uint32) if 2 * count**2 < 2**32 else keys  # shorter numbers sort faster
    keys.sort()
    edges, repeats = keys >> 1, np.zeros(len(keys) + 2, dtype=bool)  # `repeats[i]`: use i is of the edge before it
    np.equal(edges[1:], edges[:-1], out=repeats[1:-2])
    is_first = ~repeats[:-2]
    once = is_first & ~repeats[1:-1]
    twice_alike = (is_first & ~repeats[2:])[:-1] & (keys[1:] == keys[:-1])
    found = (
        np.stack(np.divmod(each.astype(np.int64), count), axis=1) for each in (edges[once], edges[:-1][twice_alike])
    )
    return Defects(next(found), next(found), degenerate)


def _is_balanced(starts: Ints, ends: Ints, count: int) -> bool:
    """Whether each edge is used equally often in both directions, as in most meshes. This needs no sorting: each use
    adds a random-looking number, which a use in the other direction takes away again."""
    first, second = (scrambled(np.arange(2 * count, dtype=np.uint64)) | np.uint64(1)).reshape(2, count)
    return not (first.take(starts) * second.take(ends) - first.take(ends) * second.take(starts)).sum()


def winding_number(mesh: Mesh, point: Floats) -> float:
    """The winding number: about ±1 inside and 0 outside, even if the mesh has small holes (Van Oosterom and Strackee's
    solid angle)."""
    offsets = coordinates(mesh) - point[:, None]
    a, b, c = (offsets.take(corner, axis=1) for corner in mesh.faces.T)
    la, lb, lc = np.sqrt(dots(offsets, offsets)).take(mesh.faces.T)
    below = la * lb * lc + dots(a, b) * lc + dots(b, c) * la + dots(c, a) * lb
    return float(np.arctan2(dots(a, face_normals(a, b, c)), below).sum() / (2 * np.pi))
