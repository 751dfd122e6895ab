"""Finds the XML comments that stop gazebo_ros2_control, which hands the whole description to a YAML parser."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...core.cases import Case, Place, excused, warn
from ...core.errors import ReadError
from ...core.text_file import read_text
from ...core.xml_file import Node, parse_xml, read_xml_text
from ...model.document import Model
from ..folder_search import Search, root_of

_COMMENT_OR_TAG = re.compile(r"<!--(.*?)(?:-->|\Z)|<(/?[^\s<>!?]+)", re.DOTALL)
_YAML_SYNTAX = re.compile(r":(?=\s)|(?<=\s)#")
_REMOVES_COMMENTS = re.compile(r"(?i)<!--|(remove|strip)_?\w*comment|COMMENT_NODE")
_KEEP_COMMENTS = ("xacro:macro", "xacro:if", "xacro:unless")
_PYTHON_FILES = Search((".py",), ("include",), most_folders=1500)


def breaking_comments(model: Model, path: Path) -> list[Case]:
    lines: dict[str, set[int | None]] = {}
    for location in model.locations.values():
        if location.file and location.file != model.observed.get("srdf"):
            lines.setdefault(location.file, set()).add(location.line)
    found = []
    for file in lines:
        with suppress(ReadError):
            text = read_xml_text(file)
            kept = _lines_with_their_comments(parse_xml(text, file), is_main=file == model.place().file)
            found += [(file, *each) for each in _before_elements(text, lines[file] & kept)]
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


def _lines_with_their_comments(root: Node, is_main: bool) -> set[int]:
    """Each starts one plain element. xacro drops a comment before its own tags and before a call's block."""
    starts = Counter(node.line for node in root.walk())
    parents = (each for each in root.walk() if each.tag in _KEEP_COMMENTS or not each.tag.startswith("xacro:"))
    nodes = [root] * is_main + [node for parent in parents for node in parent.children]
    plain = (node for node in nodes if not node.tag.startswith("xacro:"))
    return {node.line for node in plain if sum(each.line == node.line for each in node.walk()) == starts[node.line]}


def _before_elements(text: str, element_lines: set[int | None]) -> Iterator[tuple[int, str]]:
    """The line and the sign."""
    pending: list[tuple[int, str]] = []
    line, at = 1, 0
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
