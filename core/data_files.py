"""Locates and caches the YAML files that configure a run."""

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
        return read_yaml(path, gather=gather)
    except ReadError as error:
        raise SettingsError(error.cause, error.file, error.line) from None
