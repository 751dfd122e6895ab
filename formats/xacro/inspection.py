"""Decides, without expanding it, whether a xacro file is a robot or only a part of one."""

import os
import re
from contextlib import suppress
from glob import escape
from pathlib import Path

from ...core.errors import MissingInputError
from ...core.xml_file import Node, read_xml
from ..registry import Inspection
from ..ros.packages import Packages
from ..urdf.reader import is_one_tree
from ..urdf.schema import EXTENSION_TAGS
from .files import XacroFiles
from .old_syntax import modernise

_FIND = re.compile(r"\$\(find ([\w-]+)\)")
_VARIABLE = re.compile(r"\$\{[^}]*\}|\$\([^)]*\)")
_WITHOUT_LINKS = ("xacro:macro", "xacro:property", "xacro:arg", "joint", "material", *EXTENSION_TAGS)


def inspect_xacro(path: Path) -> Inspection:
    modernise(root := read_xml(path), [])
    files, includes, patterns = XacroFiles(Packages(path.parent)), [], []
    for node in root.walk():
        if node.tag == "xacro:include" and (name := node.attributes.get("filename")):
            with suppress(MissingInputError):
                file = files.resolve(_FIND.sub(lambda package: files.find(package[1]), name), str(path))
                if "$" in file:  # a variable can stand for any folder, so only the file's name is compared
                    patterns.append(_VARIABLE.sub("*", escape(file)).rpartition(os.sep)[2])
                elif os.path.realpath(file) != os.path.realpath(path):
                    includes.append(Path(file))
    return Inspection("model" if _may_hold_robot(root) else "part", includes, patterns)


def _may_hold_robot(root: Node) -> bool:
    if root.tag == "sdf":
        return bool(root.find("model") or root.find("world"))
    if root.tag != "robot" or ".srdf" in Path(root.file).name:
        return False
    if "name" not in root.attributes:  # xacro takes the name from the top file, so this one is usually included
        return root.find("joint") is not None and is_one_tree(root)
    return any(map(_may_make_links, root.children))


def _may_make_links(node: Node) -> bool:
    if node.tag in ("xacro:if", "xacro:unless"):
        return any(map(_may_make_links, node.children))
    return node.tag not in _WITHOUT_LINKS
