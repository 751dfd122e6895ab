"""Approximate convex decomposition, at once or in another process."""

import hashlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..core.errors import UnfitEdit
from . import vhacd_worker
from .convex_hull import convex_hull
from .mesh_measures import welded
from .triangle_mesh import Floats, Mesh

PIECES, FACES = 16, 64  # the default budget: pieces for each mesh, and faces for each piece
_MOST_KEPT = 256
_kept: dict[tuple[bytes, int, int], list[Mesh]] = {}


def convex_pieces(mesh: Mesh, pieces: int = PIECES, faces: int = FACES) -> list[Mesh]:
    """At most `pieces` convex meshes of at most `faces` triangles each. Raises UnfitEdit."""
    if (key := _key(mesh, pieces, faces)) not in _kept:
        joined = mesh.measured(welded)
        try:
            _keep(key, vhacd_worker.hull_corners(joined.vertices, joined.faces, pieces, _corners(faces)))
        except ImportError:
            raise UnfitEdit("convex decomposition needs the package `vhacdx`") from None
    if not _kept[key]:
        raise UnfitEdit("the mesh is flat, so it has no convex pieces")
    return _kept[key]


def prepare_pieces(mesh: Mesh, pieces: int, faces: int) -> Generator[None, None, None]:
    """Yields while another process works, after which `convex_pieces` answers at once. Closing it ends the process.
    If the process fails, `convex_pieces` does the work itself."""
    if (key := _key(mesh, pieces, faces)) in _kept or not sys.executable:
        return
    with tempfile.TemporaryDirectory() as folder, suppress(OSError):
        job, result, joined = Path(folder, "job.npz"), Path(folder, "result.npz"), mesh.measured(welded)
        np.savez(job, vertices=joined.vertices, faces=joined.faces, pieces=pieces, corners=_corners(faces))
        command = [sys.executable, "-P", vhacd_worker.__file__, str(job), str(result)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                while process.poll() is None:
                    yield
            finally:
                process.kill()
        if process.returncode == 0:
            with np.load(result) as found:
                _keep(key, [found[name] for name in found.files])


def _corners(faces: int) -> int:
    return max(faces // 2 + 2, 4)  # Euler's formula for a closed surface of triangles


def _key(mesh: Mesh, pieces: int, faces: int) -> tuple[bytes, int, int]:
    return hashlib.sha256(mesh.vertices.tobytes() + mesh.faces.tobytes()).digest(), pieces, faces


def _keep(key: tuple[bytes, int, int], clouds: list[Floats]) -> None:
    if len(_kept) >= _MOST_KEPT:
        del _kept[next(iter(_kept))]
    _kept[key] = [hull for hull in map(convex_hull, clouds) if len(hull.faces)]
