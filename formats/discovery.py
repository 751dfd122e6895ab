"""Tells the models in a folder from their parts and from other programs' files."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ReadError
from ..core.xml_file import Node, read_xml
from .readers import format_of, head_of
from .ros.packages import Packages

_NOT_SOURCES = ("node_modules", "__pycache__")
_SPEC_KEY = re.compile(r"""(?m)^[{ ]{0,2}["']?(objects|robots|environment)["']?[ \t]*:""")
_FIND = re.compile(r"\$\(find ([^)]*)\)")


class Survey(NamedTuple):
    models: list[Path]  # with the broken files and the folders that cannot be listed, so that reading them reports it
    passed_over: dict[Path, str]  # the files in a robot format that are not checked by themselves, and why


def survey(folder: Path) -> Survey:
    models, nameless, parts, passed_over = list[Path](), list[Path](), set[str](), dict[Path, str]()
    for path in _files_in(folder):
        format = format_of(path)
        if format is None:
            models += [path] * os.path.isdir(path)
            continue
        is_model = True
        with suppress(ReadError):
            if format == "smurf":
                from .smurf.reader import files_of

                parts.update(map(os.path.realpath, files_of(path)))
            elif format == "proto":
                from .webots.reader import is_webots

                is_model = is_webots(head_of(path))
            elif format == "hebi":
                from .hebi.config import is_hebi

                is_model = is_hebi(head_of(path))
            elif format == "spec":  # OpenAPI and others use the suffix too
                is_model = bool(_SPEC_KEY.search(head_of(path)))
            elif format in ("xacro", "mjcf") or path.suffix.lower() == ".xml":
                root = read_xml(path)
                is_model = _holds_robot(root, format)
                if is_model or format == "xacro":
                    parts.update(map(os.path.realpath, _included_parts(root, path, format)))
                if not is_model:
                    passed_over[path] = "it holds no complete robot"
                    nameless += [path] * (format == "xacro" and _is_robot_without_name(root))
        if is_model:
            models.append(path)
    passed_over |= {
        path: "it is checked as a part of another model" for path in models if os.path.realpath(path) in parts
    }
    models = sorted(path for path in (*models, *nameless) if os.path.realpath(path) not in parts)
    return Survey(models, {path: passed_over[path] for path in sorted(passed_over.keys() - set(models))})


def _files_in(folder: Path) -> Iterator[Path]:
    """Follows symbolic links, each folder once. A folder that cannot be listed is given like a file."""
    seen, pending, linked = set[str](), [folder], list[Path]()
    while pending or linked:
        parent = (pending or linked).pop()  # a folder is reached by its own name, if it has one here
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


def _is_robot_without_name(root: Node) -> bool:
    """A fragment hangs from a link of the file that includes it. This file has its own links, and they are joined."""
    links = {node.attributes.get("name") for node in root.children if node.tag == "link"}
    joints = [node for node in root.children if node.tag == "joint"]
    ends = {end.attributes.get("link") for joint in joints for end in joint.children if end.tag in ("parent", "child")}
    return root.tag == "robot" and bool(joints) and ends == links


def _holds_robot(root: Node, format: str) -> bool:
    if format == "mjcf":
        return any(node.tag in ("body", "include") for node in root.walk())
    if format == "urdf":
        return root.find("link") is not None
    # xacro takes the robot's name from the top file, so one without a name is there to be included.
    if root.tag != "robot" or "name" not in root.attributes or ".srdf" in Path(root.file).name:
        return False
    return any(_makes_links(child) for child in root.children)


def _makes_links(node: Node) -> bool:
    if node.tag in ("xacro:if", "xacro:unless"):
        return any(_makes_links(child) for child in node.children)
    return node.tag == "link" or (node.tag.startswith("xacro:") and node.tag[6:] not in ("macro", "property", "arg"))


def _included_parts(root: Node, path: Path, format: str) -> Iterator[Path]:
    """The files that are checked as part of this one."""
    packages = Packages(path.parent)
    tag, attribute = ("include", "file") if format == "mjcf" else ("xacro:include", "filename")
    for node in root.walk():
        if node.tag == tag and (name := node.attributes.get(attribute)):
            name = _FIND.sub(lambda found: str(next(iter(packages.find(found[1])), found[0])), name)
            if os.path.realpath(path.parent / name) != os.path.realpath(path):
                yield path.parent / name
