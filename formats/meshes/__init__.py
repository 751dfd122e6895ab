"""Reads and writes meshes. For speed, numpy reads STL, OBJ and plain COLLADA; trimesh and pycollada read the rest."""

import re
import warnings
from importlib import import_module
from pathlib import Path

import numpy as np

from ...core.errors import ReadError
from ...core.text_file import LFS_POINTER, decode, read_bytes
from ...geometry.triangle_mesh import Mesh
from ...model.assets import AssetError
from ..file_stamps import settled_stamp
from .recent import RecentMeshes

MAX_MESH_BYTES = 1024 * 1024 * 1024
MAX_FACES = 20_000_000
WRITTEN_FORMATS = ("stl", "obj", "dae", "glb")

_MODULES = {"stl": "stl", "obj": "obj", "dae": "dae", "glb": "gltf", "gltf": "gltf", "ply": "ply"}

_recent = RecentMeshes()


def load_mesh(path: Path) -> Mesh:
    """Raises AssetError, whose cause continues a sentence that starts with the file's name."""
    format = path.suffix.lower().lstrip(".")
    if format not in _MODULES:
        raise AssetError("unsupported", f"is not in a format that kinelint reads ({', '.join(_MODULES)})")
    stamp = settled_stamp(path)
    if mesh := _recent.of_file((format, stamp)):
        return mesh
    try:
        data = read_bytes(path, MAX_MESH_BYTES)
    except ReadError as error:
        raise AssetError("unsupported", f"cannot be read: {error.cause}") from None
    if not data or data.isspace():
        raise AssetError("corrupt", "is empty")
    if data.startswith(LFS_POINTER):
        raise AssetError("corrupt", "is a Git LFS pointer, not the mesh. Run `git lfs pull`")
    if format == "gltf":  # its geometry may lie in other files
        return _parse(data, path, format)
    content = (format, len(data), hash(data))
    mesh = _recent.of_content(content) or _parse(data, path, format)
    _recent.keep(mesh, content, stamp and (format, stamp))
    return mesh


def _refuse_a_conflict(data: bytes) -> None:
    """A reader that skips unknown lines would merge both sides of the conflict into one mesh."""
    # Seven equal bytes always fill one aligned word of four, and numpy finds that faster than Python finds the text.
    has_marker = int.from_bytes(b"<<<<") in np.frombuffer(data, np.uint32, len(data) // 4) and b"<<<<<<< " in data
    if has_marker or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        found = re.search(r"(?m)^<{7} ", text := decode(data))
        if found and "\0" not in text[: found.end()] and "\n>>>>>>> " in text:
            line = text.count("\n", 0, found.start()) + 1
            raise AssetError("corrupt", f"has the markers of an unresolved merge conflict, from line {line}")


def _parse(data: bytes, path: Path, format: str) -> Mesh:
    _refuse_a_conflict(data)
    try:
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            # numpy 1 only warns where text is not a number.
            warnings.filterwarnings("error", "string or file could not be read")
            mesh: Mesh = import_module(f".{_MODULES[format]}", __package__).load(data, path)
    except AssetError:
        raise
    except (ImportError, MemoryError) as error:
        raise AssetError("unsupported", f"cannot be read here: {error or 'out of memory'}") from None
    except Exception as error:  # the libraries can raise any exception on a damaged file
        detail = error.cause if isinstance(error, ReadError) else str(error) or type(error).__name__
        if detail.startswith("string or file could not"):
            detail = "a list of numbers holds a value that is not a number"
        raise AssetError("corrupt", f"is not valid {format.upper()}: {detail[:200]}") from None
    if not len(mesh.faces):
        raise AssetError("corrupt", "has no faces")
    if len(mesh.faces) > MAX_FACES:
        raise AssetError("unsupported", f"has more faces than the limit of {MAX_FACES:,}")
    if mesh.faces.min() < 0 or mesh.faces.max() >= len(mesh.vertices):
        raise AssetError("corrupt", "has a face whose vertex index is out of range")
    if not np.isfinite(mesh.vertices).all():
        raise AssetError("corrupt", "has a vertex that is not a finite number")
    mesh.vertices = np.asfortranarray(mesh.vertices)  # so that `coordinates` needs no copy
    return mesh


def mesh_bytes(mesh: Mesh, format: str) -> bytes:
    """The file's contents, in one of WRITTEN_FORMATS."""
    return import_module(f".{_MODULES[format]}", __package__).dump(mesh)
