"""PLY, through trimesh."""

import io
import re
from pathlib import Path

import trimesh

from ...core.text_file import decode
from ...geometry.triangle_mesh import Mesh
from ...model.assets import AssetError
from .arrays import joined
from .gltf import from_trimesh


def load(data: bytes, path: Path) -> Mesh:
    if b"format ascii" in data[:200].replace(b"\0", b""):
        data = decode(data).encode()
    found = trimesh.load(io.BytesIO(data), "ply", process=False, skip_materials=True)
    mesh = from_trimesh(found) if isinstance(found, trimesh.Trimesh) else joined([])
    announced = re.search(rb"element face (\d+)", data[:65536])
    if announced and len(mesh.faces) < int(announced[1]):
        raise AssetError(
            "corrupt", f"is cut short: it declares {int(announced[1]):,} faces and holds {len(mesh.faces):,}"
        )
    return mesh
