"""Where a finding is, as CI systems want it."""

import os
from pathlib import Path
from typing import Any

from . import ModelReport


def repository_path(file: str) -> str:
    """From the working directory, with forward slashes. A file outside it keeps its absolute path."""
    path, here = Path(os.path.normpath(Path(file).absolute())), Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def file_of(place: dict[str, Any], report: ModelReport) -> str:
    """Empty for a scene that was never saved."""
    file = place["file"] or report["source"]
    return repository_path(file) if file else ""
