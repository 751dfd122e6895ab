"""A bounded cache of reports, keyed by the content of everything that a report depends on.

An entry is one file, written whole by renaming, that starts with its own checksum. So runs can share the folder, and
a damaged entry is only a miss.
"""

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from ..core.data_paths import section
from ..formats.dependencies import asset_names, settings_files
from ..formats.registry import FORMATS
from ..formats.related_files import related_files
from ..model.assets import AssetError
from ..model.document import Document, Model
from ..reports import ModelReport
from ..validation.plan import wants_simulation
from .job import Job

MOST_BYTES = 64 * 2**20
MOST_ENTRIES = 5000
_LIBRARIES = ("mujoco", "numpy", "fcl", "manifold3d", "trimesh", "collada")


def cache_folder() -> Path:
    if chosen := os.environ.get("KINELINT_CACHE_DIR"):
        return Path(chosen)
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "kinelint"


def through_cache(check: Callable[[Document, Job], ModelReport], document: Document, job: Job) -> ModelReport:
    format = FORMATS.get(document.format)
    if not isinstance(document, Model) or not (format and format.cacheable) or document.stopped_by:
        return check(document, job)
    if wants_simulation(job.settings):  # the result depends on MuJoCo, and on a time limit
        return check(document, job)
    if related_files(Path(document.source)):  # the report then depends on those files too
        return check(document, job)
    try:
        entry = cache_folder() / f"{_key(document, job)}.report"
    except (OSError, RuntimeError):
        return check(document, job)
    with suppress(OSError):
        checksum, _, stored = entry.read_bytes().partition(b"\n")
        if checksum == _checksum(entry, stored):
            entry.touch()
            return json.loads(stored)
    report = check(document, job)
    if not any(found["verdict"] == "unknown" and found["severity"] == "error" for found in report["findings"]):
        with suppress(OSError):
            _store(entry, json.dumps(report).encode())
    return report


def _checksum(entry: Path, stored: bytes) -> bytes:
    return hashlib.sha256(entry.name.encode() + stored).hexdigest().encode()


def _store(entry: Path, stored: bytes) -> None:
    entry.parent.mkdir(parents=True, exist_ok=True)
    partial = entry.with_name(f"{entry.stem}.{os.urandom(4).hex()}.report")  # trimmed like any other, if left behind
    partial.write_bytes(_checksum(entry, stored) + b"\n" + stored)
    partial.replace(entry)
    found = []
    for file in os.scandir(entry.parent):
        with suppress(OSError):
            found += [(file.stat().st_mtime_ns, file.stat().st_size, file.path)] * file.name.endswith(".report")
    total = 0
    for rank, (_, size, path) in enumerate(sorted(found, reverse=True)):
        total += size
        if total > MOST_BYTES or rank >= MOST_ENTRIES:
            Path(path).unlink(missing_ok=True)


def _key(model: Model, job: Job) -> str:
    saved = section(model.observed, "settings")  # what a scene has chosen in the sidebar
    files = [*settings_files(job.settings), *map(Path, saved.get("constraints", ()))]
    source = (model.source, dict(model), model.locations, model.noted, model.observed, model.waivers)
    choices = (job.settings, job.picture, job.case_keys, job.known, [_digest(file) for file in files])
    parts = (_program(), source, choices, list(_assets(model)))
    with np.printoptions(threshold=sys.maxsize, floatmode="unique"):
        return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def _assets(model: Model) -> Iterator[object]:
    folders = set()
    for name in asset_names(model):
        try:
            file = model.assets.locate(name)
        except AssetError as error:
            yield error.args
            continue
        if not file:
            yield _held_digest(model, name)
            continue
        yield file, _digest(file)
        folders.add(file.parent)
        if file.suffix.lower() != ".stl":
            from ..formats.meshes.companions import referenced

            yield [(name, other and _digest(other)) for name, other in referenced(file)]
    yield [sorted(os.listdir(folder)) for folder in sorted(folders)]  # `mesh.assignment` looks at the neighbours


def _held_digest(model: Model, name: str) -> list[str]:
    """Of a mesh or an image that has no file, because it comes from a scene or from MuJoCo's compiler."""
    mesh = model.assets.meshes.get(name)
    arrays = (mesh.vertices, mesh.faces, mesh.loose_edges) if mesh else ()
    contents = [each.tobytes() for each in arrays if each is not None] or [model.assets.images[name]]
    return [hashlib.sha256(each).hexdigest() for each in contents]


def _digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@cache
def _program() -> list[object]:
    """Changes whenever kinelint or a library that it computes with is edited, installed or upgraded."""
    from importlib.util import find_spec

    root = Path(__file__).resolve().parents[1]
    folders = (
        "analysis",
        "cli",
        "constraints",
        "core",
        "fixes",
        "formats",
        "geometry",
        "model",
        "reports",
        "validation",
    )
    files = [file for folder in folders for kind in ("*.py", "*.yaml") for file in (root / folder).rglob(kind)]
    libraries = [Path(spec.origin) for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    return [*map(_digest, sorted(files)), *((file, file.stat().st_mtime_ns) for file in libraries)]
