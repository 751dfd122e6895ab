"""Convex hulls, against Qhull."""

import numpy as np
import pytest
import trimesh
from inputs import corpus
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from kinelint.formats.meshes import load_mesh, mesh_bytes
from kinelint.geometry import convex_hull as hulls
from kinelint.geometry.mesh_measures import hull, hull_of, integrals, solid

SHAPES = {
    "sphere": trimesh.creation.icosphere(3),
    "box": trimesh.creation.box([1, 2, 3]).subdivide().subdivide().subdivide(),
    "plate": trimesh.creation.box([1, 1, 1e-4]).subdivide(),
    "ring": trimesh.creation.annulus(0.5, 1, 0.1, sections=500),
    "fine cone": trimesh.creation.cone(1, 2, sections=21_000),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("shape", SHAPES)
def test_the_volume_is_that_of_qhull(shape, seed):
    points = Rotation.random(random_state=seed).apply(np.array(SHAPES[shape].triangles).reshape(-1, 3))
    points = points.astype(np.float32).astype(float)
    volume = np.pi * 2 / 3 if shape == "fine cone" else ConvexHull(points).volume
    assert integrals(hull_of(points)).volume == pytest.approx(volume, rel=1e-3)


def test_repeated_points_do_not_reach_quickhull(monkeypatch):
    """They are what makes it quadratic, and an STL repeats each vertex six times."""
    counts, quickhull = [], hulls._quickhull
    monkeypatch.setattr(hulls, "_quickhull", lambda points: counts.append(len(points)) or quickhull(points))
    hull_of(SHAPES["sphere"].triangles.reshape(-1, 3))
    assert counts == [len(SHAPES["sphere"].vertices)]


def test_a_surface_that_is_not_convex_is_made_again(monkeypatch):
    quickhull, calls = hulls._quickhull, []

    def dented_at_first(points):
        found = quickhull(points)
        if not calls:
            found.vertices[0] *= 0.9
        calls.append(found)
        return found

    monkeypatch.setattr(hulls, "_quickhull", dented_at_first)
    assert integrals(hull_of(SHAPES["sphere"].vertices)).volume == pytest.approx(SHAPES["sphere"].volume)
    assert len(calls) == 2


@pytest.mark.parametrize("points", [[], [[0, 0, 0]] * 5, [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]])
def test_flat_points_have_no_faces(points):
    assert not len(hull_of(np.array(points, float).reshape(-1, 3)).faces)


@pytest.mark.parametrize("name", ["bolt_hip_fe_right_side.stl", "link1_no_head.stl", "ankle-pitch.stl"])
def test_an_exported_hull_of_a_cad_part_fills_its_own_hull(tmp_path, name):
    """manifold3d alone gives these parts four to eight times their hull's volume."""
    for file in corpus().rglob(name):
        part = load_mesh(file)
        (tmp_path / "hull.stl").write_bytes(mesh_bytes(hull(part), "stl"))
        written, volume = load_mesh(tmp_path / "hull.stl"), ConvexHull(part.vertices).volume
        assert [solid(written).volume, solid(hull(written)).volume] == pytest.approx([volume] * 2, rel=1e-4)
