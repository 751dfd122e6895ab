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

from ..core.data_paths import section
from ..formats.registry import FORMATS
from ..formats.related_files import related_files
from ..model.assets import AssetError
from ..model.dictionary import entries, shape_entries
from ..model.document import Document, Model
from ..reports import ModelReport
from ..validation.plan import wants_simulation
from .job import Job

MOST_BYTES = 64 * 2**20
MOST_ENTRIES = 5000
_LIBRARIES = ("numpy", "fcl", "manifold3d", "trimesh", "collada")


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
    settings = job.settings
    files = [*settings.constraints, *settings.sensors, *settings.chassis]
    files += [Path(settings.profile)] if settings.profile and Path(settings.profile).is_file() else []
    known = job.known
    parts: tuple[object, ...] = (
        _program(),
        model.source,
        dict(model),
        model.locations,
        model.noted,
        model.observed,
        model.waivers,
    )
    parts += (settings, job.picture, job.case_keys, known, [_digest(file) for file in files], list(_assets(model)))
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def _assets(model: Model) -> Iterator[object]:
    names = [section(shape, "geometry").get("filename") for _, shape in shape_entries(model)]
    names += [name for _, each in entries(model, "materials") for key, name in each.items() if key.endswith("Texture")]
    for name in dict.fromkeys(name for name in names if isinstance(name, str)):
        try:
            file = model.assets.locate(name)
        except AssetError as error:
            yield error.args
            continue
        yield file, file and _digest(file)
        if file and file.suffix.lower() != ".stl":
            from ..formats.meshes.companions import referenced

            yield [(name, other and _digest(other)) for name, other in referenced(file)]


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
