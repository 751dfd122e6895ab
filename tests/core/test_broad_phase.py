import numpy as np
import pytest

from kinelint.geometry import broad_phase
from kinelint.geometry.broad_phase import BroadPhase, Motions
from kinelint.geometry.transforms import rotation_about

WAYS = {"table": (10**9, 0), "neighbours": (0, 1), "trees": (0, 10**9)}


@pytest.fixture(params=WAYS)
def spheres(request, monkeypatch):
    monkeypatch.setattr(broad_phase, "_MOST_CELLS", WAYS[request.param][0])
    monkeypatch.setattr(broad_phase, "_MANY_SWEEPS", WAYS[request.param][1])
    random = np.random.default_rng(6)
    return random.uniform(0, 1.5, (200, 3)), random.uniform(0.05, 0.1, 200)


def test_each_search_finds_the_spheres_that_overlap(spheres):
    centres, radii = spheres
    near = np.linalg.norm(centres[:, None] - centres, axis=2) <= radii[:, None] + radii
    assert np.array_equal(BroadPhase(*spheres).at_rest(np.inf), np.nonzero(np.triu(near, 1)))
    assert BroadPhase(*spheres).at_rest(10) is None


@pytest.mark.parametrize("travel", [0.04, 2.0])
def test_each_search_finds_the_spheres_that_a_sampled_sweep_meets(spheres, travel):
    (centres, radii), random = spheres, np.random.default_rng(7)
    start, axes = random.integers(0, 190, 20), random.normal(size=(20, 3))
    motions = Motions(
        *(start, start + random.integers(1, 10, 20), centres[start], axes / np.linalg.norm(axes, axis=1)[:, None]),
        *(random.random(20) < 0.7, -random.uniform(0, travel, 20), random.uniform(0, travel, 20)),
    )
    gaps = {}
    for row, (first, end, point, axis, turns, lower, upper) in enumerate(zip(*motions, strict=True)):
        positions = np.linspace(lower, upper, 500)
        for a in range(first, end):
            turned = rotation_about(axis, positions) @ (centres[a] - point) + point
            path = turned if turns else centres[a] + positions[:, None] * axis
            gap = np.linalg.norm(path[:, None] - centres, axis=2).min(axis=0) - radii[a] - radii
            gaps |= {(row, a, b): gap[b] for b in range(200) if not first <= b < end}
    broad = BroadPhase(*spheres)
    found = list(zip(*broad.swept(motions, np.inf), strict=True))
    certain = {key for key, gap in gaps.items() if gap < 0}
    assert len(certain) > 50 and certain <= set(found) and found == sorted(found)
    assert all(gaps[key] < 1e-3 for key in found)
    assert BroadPhase(*spheres).swept(motions, broad.tests - 1) is None
