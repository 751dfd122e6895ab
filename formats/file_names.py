"""File names as models write them."""

import os
import re
from pathlib import Path

from ..core.patterns import deferred

_IN_PACKAGE = deferred(r"(?:(?:package|model)://+([^/]*)|(?:file://)?\$\(find ([^)]*)\))/*(.*)", re.DOTALL)
DRIVE = deferred(r"/?[a-zA-Z]:/")


def split_package(filename: str) -> tuple[str, str] | None:
    """Returns the package and the path inside it, for `package://`, `model://` and `$(find …)` names."""
    found = _IN_PACKAGE.fullmatch(filename.replace("\\", "/"))
    return (found[1] or found[2] or "", found[3]) if found else None


def is_absolute(filename: str) -> bool:
    """Recognises the absolute paths of every operating system."""
    path = filename.replace("\\", "/").removeprefix("file://")
    return path.startswith(("/", "~/")) or bool(DRIVE.match(path))


def exists(path: Path | str) -> bool:
    """Unlike `Path.exists`, this never raises, whatever the name is."""
    return os.path.exists(path)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)


def beside(model_file: Path, suffix: str) -> Path:
    """arm.urdf, arm.urdf.xacro and arm.spec.yaml all give `arm` with that suffix."""
    return model_file.parent / (model_file.stem.removesuffix(".urdf").removesuffix(".spec") + suffix)
