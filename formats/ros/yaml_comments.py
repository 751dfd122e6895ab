"""Finds the XML comments that stop gazebo_ros2_control, which hands the whole description to a YAML parser."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...core.cases import Case, Place, excused, warn
from ...core.errors import ReadError
from ...core.text_file import read_text
from ...core.xml_file import read_xml_text
from ...model.document import Model
from ..folder_search import Search, root_of

_COMMENT_OR_TAG = re.compile(r"<!--(.*?)(?:-->|\Z)|<(/?[^\s<>!?]+)", re.DOTALL)
_YAML_SYNTAX = re.compile(r":(?=\s)|(?<=\s)#")
_REMOVES_COMMENTS = re.compile(r"(?i)<!--|(remove|strip)_?\w*comment|COMMENT_NODE")
_PYTHON_FILES = Search((".py",), ("include",), most_folders=1500)


def breaking_comments(model: Model, path: Path) -> list[Case]:
    lines: dict[str, set[int | None]] = {}
    for location in model.locations.values():
        if location.file and location.file != model.observed.get("srdf"):
            lines.setdefault(location.file, set()).add(location.line)
    found = [(file, *each) for file in lines for each in _before_elements(file, lines[file])]
    remover = _launch_file_that_removes_comments(path) if found else None
    cases = (
        warn(
            Place("file", Path(file).name, None, file, line),
            f"a comment has {'a colon before a space' if sign == ':' else 'a `#` after a space'}. gazebo_ros2_control "
            f"reads the robot as YAML in ROS 2 Humble and Iron, so no controller starts. Fix: remove the `{sign}`.",
            cause="yaml_syntax",
        )
        for file, line, sign in found
    )
    return [excused(case, f"`{remover.name}` seems to remove comments" if remover else None) for case in cases]


def _before_elements(file: str, element_lines: set[int | None]) -> Iterator[tuple[int, str]]:
    """The line and the sign. Only a comment before one of the robot's own elements is sure to outlast xacro."""
    pending: list[tuple[int, str]] = []
    with suppress(ReadError):
        text, line, at = read_xml_text(file), 1, 0
        for found in _COMMENT_OR_TAG.finditer(text):
            line, at = line + text.count("\n", at, found.start()), found.start()
            if found[2]:
                yield from pending if line in element_lines and not found[2].startswith(("xacro:", "/")) else ()
                pending = []
            elif sign := _YAML_SYNTAX.search(found[1]):
                pending.append((line + found[1].count("\n", 0, sign.start()), sign[0]))


def _launch_file_that_removes_comments(path: Path) -> Path | None:
    root = root_of(path.absolute())
    for file in _PYTHON_FILES.files_below(root) if root else ():
        with suppress(ReadError):
            if "launch" in f"{file.parent.name}/{file.name}" and _REMOVES_COMMENTS.search(read_text(file)):
                return file
    return None
