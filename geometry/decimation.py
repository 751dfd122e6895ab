"""Reduces the number of a mesh's faces."""

import numpy as np

from .mesh_measures import diagonal, mesh_of, welded
from .triangle_mesh import Mesh


def decimated(mesh: Mesh, faces: int) -> Mesh:
    """The mesh with at most `faces` faces. A watertight mesh stays so, unless its holes alone need more faces."""
    from manifold3d import Manifold, Mesh64

    joined, size = mesh.measured(welded), mesh.measured(diagonal)
    try:
        solid = Manifold(Mesh64(np.ascontiguousarray(joined.vertices), joined.faces.astype(np.uint64)))
    except Exception:  # the mesh is not watertight. manifold3d 4 raises its own error, and 3 gives an empty solid
        solid = Manifold()
    for tolerance in size * np.geomspace(1e-4, 0.02, 14):
        if 0 < (simple := solid.simplify(tolerance)).num_tri() <= faces:
            return mesh_of(simple)
    cell = size / 500
    while len((clustered := _clustered(joined, cell)).faces) > faces:
        cell *= 1.2
    return clustered


def _clustered(mesh: Mesh, cell: float) -> Mesh:
    """Merges the vertices in each cell of a grid."""
    cells = ((mesh.vertices - mesh.vertices.min(axis=0)) / cell).astype(np.int64)
    _, group, sizes = np.unique(cells @ [1 << 40, 1 << 20, 1], return_inverse=True, return_counts=True)
    vertices = np.column_stack([np.bincount(group, column) / sizes for column in mesh.vertices.T])
    faces = group[mesh.faces]
    return Mesh(vertices, faces[(faces != faces[:, [1, 2, 0]]).all(axis=1)])
