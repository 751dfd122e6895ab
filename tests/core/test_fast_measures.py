"""The fast ways to weld a mesh, find its defects and move a robot, each against a plain way."""

from collections import Counter

import numpy as np
import pytest

from kinelint.analysis.linkage import Linkage, joint_terms
from kinelint.geometry.arrays import quantile
from kinelint.geometry.hashing import representatives
from kinelint.geometry.mesh_measures import defects, welded
from kinelint.geometry.triangle_mesh import Mesh

trimesh = pytest.importorskip("trimesh")


@pytest.mark.parametrize("keys", [[], [0], [0, 0, -1], np.arange(5000) << 42, np.arange(20_000) % 3001])
def test_equal_keys_and_only_those_share_a_representative(keys):
    keys = np.array(keys, dtype=np.int64)
    found = representatives(keys)
    assert (keys[found] == keys).all()
    assert len(set(found.tolist())) == len(set(keys.tolist()))


@pytest.mark.parametrize(("removed", "flipped", "doubled"), [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1), (9, 9, 9)])
def test_defects_agree_with_counting_the_edges(removed, flipped, doubled):
    ball = trimesh.creation.icosphere(2)
    faces = np.random.default_rng(0).permutation(ball.faces)[removed:]
    faces[:flipped] = faces[:flipped, ::-1]
    corners = np.array(ball.vertices)[np.concatenate([faces, faces[len(faces) - doubled :]])]
    soup = Mesh(corners.reshape(-1, 3), np.arange(corners.size // 3).reshape(-1, 3))
    joined = soup.measured(welded)
    assert len(joined.vertices) == len(ball.vertices)
    assert (joined.vertices[joined.faces] == corners).all()
    uses = Counter((face[at - 1], face[at]) for face in joined.faces.tolist() for at in range(3))
    for edges, times in zip(defects(soup)[:2], (1, 2), strict=True):
        expected = [sorted((a, b)) for (a, b), count in uses.items() if count == times and (b, a) not in uses]
        assert edges.tolist() == sorted(expected)


@pytest.mark.parametrize("poses", [1, 200])  # few poses and many are chained in different ways
def test_a_linkage_multiplies_the_joints_motions(poses):
    random, turning = np.random.default_rng(1), trimesh.transformations.rotation_matrix
    parent, turns = np.array([0, 0, 1, 2, 3, 2, 5, 0]), np.array([0, 1, 1, 0, 1, 1, 0, 1], dtype=bool)
    origin = np.array([np.eye(4), *(turning(1.0, *random.normal(size=(2, 3))) for _ in parent[1:])])
    axis, anchor = trimesh.unitize(random.normal(size=(8, 3))), random.normal(size=(8, 3))
    leader, gain, offset = np.array([0, 1, 2, 3, 4, 4, 6, 7]), np.array([0, 1, 1, 1, 1, -2, 1, 1]), np.eye(8)[5]
    linkage = Linkage(parent, joint_terms(origin, axis, anchor, turns), turns, (leader, gain, offset))
    positions, expected = random.normal(size=(poses, 8)), [np.eye(4)]
    for link, position in list(enumerate(gain * positions[-1, leader] + offset))[1:]:
        slid = trimesh.transformations.translation_matrix(axis[link] * position)
        moved = turning(position, axis[link], anchor[link]) if turns[link] else slid
        expected.append(expected[parent[link]] @ origin[link] @ moved)
    assert linkage.frames(positions)[-1] == pytest.approx(np.array(expected))
    part = np.array([0, 1, 2, 5, 6])
    assert linkage.part(part).frames(positions)[-1] == pytest.approx(np.array(expected)[part])


@pytest.mark.parametrize(
    "values", [[3.0], [4, 1], [5.0, 1.0, 2.0], [0.3, 9.0, -2.0, 0.7, 0.7, 1e6], [1.0, np.nan, 2.0]]
)
def test_quantiles_are_those_of_numpy(values):
    for share in (0, 0.5, 0.75, 1):
        assert quantile(values, share) == pytest.approx(np.quantile(values, share), rel=1e-14, nan_ok=True)
    assert np.isnan(quantile([], 0.5))
