"""Decides, without expanding it, whether a xacro file is a robot or only a part of one."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ...core.xml_file import Node, read_xml
from ..registry import Inspection
from ..ros.packages import Packages

_FIND = re.compile(r"\$\(find ([^)]*)\)")


def inspect_xacro(path: Path) -> Inspection:
    root = read_xml(path)
    is_model = _holds_robot(root) or _is_robot_without_name(root)
    return Inspection("model" if is_model else "part", list(_included_parts(root, path)))


def _is_robot_without_name(root: Node) -> bool:
    """A fragment hangs from a link of the file that includes it. This file has its own links, and they are joined."""
    links = {node.attributes.get("name") for node in root.children if node.tag == "link"}
    joints = [node for node in root.children if node.tag == "joint"]
    ends = {end.attributes.get("link") for joint in joints for end in joint.children if end.tag in ("parent", "child")}
    return root.tag == "robot" and bool(joints) and ends == links


def _holds_robot(root: Node) -> bool:
    # xacro takes the robot's name from the top file, so one without a name is there to be included.
    if root.tag != "robot" or "name" not in root.attributes or ".srdf" in Path(root.file).name:
        return False
    return any(_makes_links(child) for child in root.children)


def _makes_links(node: Node) -> bool:
    if node.tag in ("xacro:if", "xacro:unless"):
        return any(_makes_links(child) for child in node.children)
    return node.tag == "link" or (node.tag.startswith("xacro:") and node.tag[6:] not in ("macro", "property", "arg"))


def _included_parts(root: Node, path: Path) -> Iterator[Path]:
    """The files that are checked as part of this one."""
    packages = Packages(path.parent)
    for node in root.walk():
        if node.tag == "xacro:include" and (name := node.attributes.get("filename")):
            name = _FIND.sub(lambda found: str(next(iter(packages.find(found[1])), found[0])), name)
            if os.path.realpath(path.parent / name) != os.path.realpath(path):
                yield path.parent / name
