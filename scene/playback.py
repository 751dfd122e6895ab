"""The poses of a recorded motion at any time, in the root link's frame and in metres."""

from typing import Any

import numpy as np
from mathutils import Matrix, Quaternion, Vector

from ..geometry.triangle_mesh import Floats
from .session import Item, session

Motion = dict[str, Any]


def playing_item() -> Item | None:
    """The selected finding, or the first one of the selected cause, if it has a motion."""
    item = session.current or next(iter(session.in_row(session.current_row) if session.current_row else ()), None)
    return item if item and "motion" in item.case.evidence and not session.file else None


def frame_at(motion: Motion, time: float) -> tuple[dict[str, Any], Floats]:
    """Each link's matrix, interpolated between two recorded times, and the contact points of the nearer one."""
    position = float(np.interp(time, motion["times"], np.arange(len(motion["times"]))))
    before, share = int(position), position % 1
    after, matrices = min(before + 1, len(motion["times"]) - 1), {}
    for key, start, end in zip(motion["links"], motion["poses"][before], motion["poses"][after], strict=True):
        turn = Quaternion(start[3:]).normalized().slerp(Quaternion(end[3:]).normalized(), share)
        matrices[key] = Matrix.LocRotScale(Vector(start[:3]).lerp(end[:3], share), turn, None)
    return matrices, np.array(motion["contacts"][round(position)], dtype=float).reshape(-1, 3)
