"""Locates and caches the YAML files that configure a run."""

import json
from binascii import crc32
from collections.abc import Callable, Container
from functools import lru_cache, wraps
from pathlib import Path
from typing import TypeVar

from .errors import ReadError, SettingsError
from .yaml_file import YamlFile, read_yaml

BUILT_IN = Path(__file__).resolve().parents[1] / "constraints"
T = TypeVar("T")


def cached_by_file(read: Callable[[Path], T]) -> Callable[[Path], T]:
    """Reads a file again only after it has changed: Blender stays open while users edit theirs."""

    @lru_cache(maxsize=64)
    def cached(path: Path, _stamp: object) -> T:
        return read(path)

    @wraps(read)
    def fresh(path: Path) -> T:
        try:
            status = Path(path).stat()
        except OSError:
            return read(Path(path))
        return cached(Path(path), (status.st_ino, status.st_mtime_ns, status.st_size))

    return fresh


def read_settings_yaml(path: Path, gather: Container[str] = ()) -> YamlFile:
    try:
        return _stored_form(path) or read_yaml(path, gather=gather)
    except ReadError as error:
        raise SettingsError(error.cause, error.file, error.line) from None


def parsed_form(path: Path, gather: Container[str] = ()) -> str:
    """A built-in YAML file as JSON. If that is stored beside it, it is read in its place."""
    file = read_yaml(path, gather=gather)
    return json.dumps({"checksum": _checksum(path), "data": file.data, "lines": list(file.lines.items())}) + "\n"


def _stored_form(path: Path) -> YamlFile | None:
    if path.parent != BUILT_IN or not path.with_suffix(".json").is_file():
        return None
    stored = json.loads(path.with_suffix(".json").read_bytes())
    if stored["checksum"] != _checksum(path):
        return None
    return YamlFile(stored["data"], {tuple(key): line for key, line in stored["lines"]}, str(path), [])


def _checksum(path: Path) -> int:
    return crc32(path.read_text("utf-8").encode())  # as text, so that the line endings of a checkout do not count
