"""How far some meshes can turn about an axis before they touch others."""

from itertools import product

import numpy as np

from .colliders import Placed, mesh_collider, surfaces_meet
from .mesh_measures import bounds
from .transforms import frame, rotation_about
from .triangle_mesh import Floats, Mesh

_STEP = np.radians(2)
# Parts of a joint touch at its bearing, so each pair is shrunk until it is apart: by these shares of a part's size.
_SHRINKS = (0.002, 0.005, 0.012)


def _placed(mesh: Mesh, shrink: float) -> Placed:
    collider = mesh.measured(mesh_collider, (1.0, 1.0, 1.0), shrink)
    return Placed(collider, frame(np.eye(3), np.mean(mesh.measured(bounds), axis=0)))


def free_turn(moving: list[Mesh], still: list[Mesh], point: Floats, axis: Floats) -> tuple[list[float | None], int]:
    """The last angle before a contact, backwards and forwards, or None where a full turn is free. Also the number of
    pairs that overlap from the start, which are left out."""
    pairs, overlapping = [], 0

    def meet(ours: Placed, theirs: Placed, angle: float) -> bool:
        turn = rotation_about(axis, np.array(angle))
        return surfaces_meet(Placed(ours.collider, frame(turn, point - turn @ point) @ ours.frame), theirs)

    for ours, theirs in product(moving, still):
        shrunk = ((_placed(ours, shrink), _placed(theirs, shrink)) for shrink in _SHRINKS)
        # A pair that is stopped at once in both directions rubs at the bearing.
        if pair := next((p for p in shrunk if not meet(*p, 0) and not (meet(*p, -_STEP) and meet(*p, _STEP))), None):
            pairs.append(pair)
        else:
            overlapping += 1

    def last_free(step: float) -> float | None:
        for angle in np.arange(1, round(2 * np.pi / _STEP)) * step:
            if touching := [pair for pair in pairs if meet(*pair, angle)]:
                finer = angle - step + np.arange(1, 9) * step / 8
                return float(next((a for a in finer if any(meet(*p, a) for p in touching)), angle) - step / 8)
        return None

    return [last_free(-_STEP), last_free(_STEP)], overlapping
