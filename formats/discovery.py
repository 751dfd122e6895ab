"""Finds the models in a folder, and tells them from their parts and from other programs' files."""

import os
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ReadError
from ..core.text_file import head_of
from .registry import Inspection, format_of, load

_NOT_SOURCES = ("node_modules", "__pycache__")


class Survey(NamedTuple):
    models: list[Path]  # includes broken files and folders that cannot be listed, so that reading them reports it
    passed_over: dict[Path, str]  # the files in a robot format that are not checked by themselves, with the reason
    possible_parts: set[Path]  # models that another file may include, depending on its arguments


def survey(folder: Path) -> Survey:
    found = {path: inspect(path) for path in sorted(files_in(folder))}
    included = {os.path.realpath(part) for each in found.values() for part in each.includes}
    result = Survey([], {}, set())
    # A pattern such as `*.xacro` says nothing about a particular file.
    patterns = {pattern for each in found.values() for pattern in each.may_include if pattern.split(".")[0].strip("*")}
    for path, (role, *_) in found.items():
        if role == "part":
            result.passed_over[path] = "it holds no complete robot"
        elif role == "model" and os.path.realpath(path) in included:
            result.passed_over[path] = "it is checked as a part of another model"
        elif role == "model":
            result.models.append(path)
            if any(fnmatchcase(path.name, pattern) for pattern in patterns):
                result.possible_parts.add(path)
    return result


def discover(folder: Path | str) -> list[Path]:
    """Returns the models in a folder and its subfolders, sorted."""
    return survey(Path(folder)).models


def inspect(path: Path) -> Inspection:
    format = format_of(path)
    if format is None:
        return Inspection("model" if os.path.isdir(path) else "foreign")
    if format.recogniser and not load(format.recogniser)(head_of(path)):
        return Inspection("foreign")
    try:
        return load(format.inspector)(path) if format.inspector else Inspection()
    except ReadError:
        return Inspection()


def files_in(folder: Path) -> Iterator[Path]:
    """Follows symbolic links, and visits each folder once. A folder that cannot be listed is yielded like a file."""
    seen, pending, linked = set[str](), [folder], list[Path]()
    while pending or linked:
        parent = (pending or linked).pop()  # prefer the real name of a folder to a link to it
        if (real := os.path.realpath(parent)) in seen:
            continue
        seen.add(real)
        try:
            names = sorted(name for name in os.listdir(parent) if not name.startswith("."))
        except OSError:
            yield parent
            continue
        for path in (parent / name for name in names if name not in _NOT_SOURCES):
            if not os.path.isdir(path):
                yield path
            elif not path.is_symlink():
                pending.append(path)
            elif not Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(path)):
                linked.append(path)
