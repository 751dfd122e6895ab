"""Runs V-HACD. It is also a script, because V-HACD holds Python's lock and cannot be stopped within a process.

It imports nothing of kinelint, whose package has another name inside Blender.
"""

import sys
from typing import Any

import numpy as np

_VOXELS = 400_000


def hull_corners(vertices: Any, faces: Any, pieces: int, corners: int) -> list[Any]:
    """The corners of each convex piece."""
    from vhacdx import compute_vhacd

    cells = np.column_stack([np.full(len(faces), 3), faces]).astype(np.uint32).ravel()
    options = {"maxConvexHulls": pieces, "maxNumVerticesPerCH": corners, "resolution": _VOXELS, "asyncACD": False}
    return [points for points, _ in compute_vhacd(np.ascontiguousarray(vertices), cells, **options)]


if __name__ == "__main__":
    with np.load(sys.argv[1]) as job:
        np.savez(sys.argv[2], *hull_corners(job["vertices"], job["faces"], int(job["pieces"]), int(job["corners"])))
