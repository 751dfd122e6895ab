"""The cache's folder, and the digests that its keys are made of.

An entry is one file, written whole by renaming, that starts with its own checksum. So runs can share the folder, and
a damaged entry is only a miss.
"""

import hashlib
import json
import os
import shutil
import sys
from contextlib import suppress
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from ..formats.file_stamps import Stamp, settled_stamp, stamp

MOST_BYTES = 64 * 2**20
MOST_ENTRIES = 5000
_LIBRARIES = ("mujoco", "numpy", "fcl", "manifold3d", "trimesh", "collada", "bpy")
_OWN_FOLDERS = (
    "analysis",
    "cli",
    "constraints",
    "core",
    "fixes",
    "formats",
    "geometry",
    "model",
    "reports",
    "scene",
    "spec",
    "validation",
)


def cache_folder() -> Path:
    if chosen := os.environ.get("KINELINT_CACHE_DIR"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "kinelint"


def key_of(*parts: object) -> str:
    return hashlib.sha256(repr((_program(), parts)).encode(errors="backslashreplace")).hexdigest()


def fetch(key: str) -> Any:
    """The data that was stored under the key, or None."""
    with suppress(OSError, RuntimeError):
        entry = cache_folder() / f"{key}.report"
        checksum, _, stored = entry.read_bytes().partition(b"\n")
        if checksum == _checksum(key, stored):
            entry.touch()
            return json.loads(stored)
    return None


def store(key: str, data: object) -> None:
    stored = json.dumps(data).encode()
    with suppress(OSError, RuntimeError):
        (folder := cache_folder()).mkdir(parents=True, exist_ok=True)
        partial = folder / f"{key}.{os.urandom(4).hex()}.report"  # trimmed like any other, if left behind
        partial.write_bytes(_checksum(key, stored) + b"\n" + stored)
        partial.replace(folder / f"{key}.report")
        _trim(folder)


def _checksum(key: str, stored: bytes) -> bytes:
    return hashlib.sha256(key.encode() + stored).hexdigest().encode()


def _trim(folder: Path) -> None:
    found = []
    for file in os.scandir(folder):
        with suppress(OSError):
            found += [(file.stat().st_mtime_ns, file.stat().st_size, file.path)] * file.name.endswith(".report")
    total = 0
    for rank, (_, size, path) in enumerate(sorted(found, reverse=True)):
        total += size
        if total > MOST_BYTES or rank >= MOST_ENTRIES:
            Path(path).unlink(missing_ok=True)


def digest(file: Path | str) -> str | None:
    """Of a file's contents, or None if it is no regular file. Raises OSError."""
    if not os.path.isfile(file):
        return None
    return _remembered_digest(str(file), state) if (state := settled_stamp(file)) else _digest(file)


@lru_cache(maxsize=4096)
def _remembered_digest(file: str, _: Stamp) -> str:
    return _digest(file)


def _digest(file: Path | str) -> str:
    with Path(file).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def _program() -> str:
    """Changes whenever kinelint, Blender or a library that it computes with is edited, installed or upgraded."""
    root, own = Path(__file__).resolve().parents[1], hashlib.sha256()
    for top in _OWN_FOLDERS:
        for folder, _, names in sorted(os.walk(root / top)):
            for name in sorted(name for name in names if name.endswith((".py", ".yaml"))):
                own.update(Path(folder, name).read_bytes())
    programs = [spec.origin for name in _LIBRARIES if (spec := PathFinder.find_spec(name))] + [shutil.which("blender")]
    states = [(file, state.size, state.modified) for file in programs if file and (state := stamp(file))]
    return repr((own.hexdigest(), states))
