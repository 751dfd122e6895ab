import numpy as np

from kinelint.geometry.broad_phase import BroadPhase, Motions


def test_many_short_sweeps_find_the_pairs_that_each_finds_alone():
    random = np.random.default_rng(6)
    centres, radii = random.uniform(0, 2, (400, 3)), random.uniform(0.05, 0.1, 400)
    start, axes = random.integers(0, 380, 60), random.normal(size=(60, 3))
    motions = Motions(
        *(start, start + random.integers(1, 20, 60), centres[start], axes / np.linalg.norm(axes, axis=1)[:, None]),
        *(random.random(60) < 0.7, -random.uniform(0, 0.03, 60), random.uniform(0, 0.03, 60)),
    )
    shared, single = BroadPhase(centres, radii), BroadPhase(centres, radii)
    alone = [single.swept(Motions(*(column[[row]] for column in motions)), np.inf) for row in range(60)]
    expected = [(row, a, b) for row, found in enumerate(alone) for a, b in zip(*found[1:], strict=True)]
    assert len(expected) > 300 and list(zip(*shared.swept(motions, np.inf), strict=True)) == expected
    assert shared.tests < single.tests
    assert BroadPhase(centres, radii).swept(motions, shared.tests - 1) is None
