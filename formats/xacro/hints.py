"""Looks for the definition that a failed expansion was meant to use."""

import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from ...core.errors import ReadError
from ...core.xml_file import Node, read_xml
from ..folder_search import Search
from ..ros.packages import package_name

_UNKNOWN = re.compile(r"unknown macro name: (?:xacro:)?([\w.-]+)|name '(\w+)' is not defined|`(\w+)` is not defined")
_SEARCH = Search((".xacro",), (), most_folders=200)


def what_was_meant(failure: str, trees: Iterable[Node], model: Path) -> tuple[str, list[tuple[str, int]]]:
    """A sentence with a leading space, and the places that it speaks of. `failure` is xacro's own message."""
    if not (found := _UNKNOWN.search(failure)):
        return "", []
    name, tag = found[found.lastindex or 0], "xacro:macro" if found[1] else "xacro:property"
    roots = list(trees)
    defined = _definitions(roots, tag)
    if name not in defined and (other := _elsewhere(name, tag, model, {root.file for root in roots})):
        return f" {Path(other.file).name} defines it, but is not included.", [(str(model), 1), (other.file, other.line)]
    # After a rename, the other name is defined and never used, and it may be less alike.
    texts = (text for root in roots for node in root.walk() for text in (node.tag, node.text, *_used_values(node)))
    unused = defined.keys() - set(re.findall(r"[\w-]+", " ".join(texts)))
    for close in get_close_matches(name, defined, 1, 0.8) or get_close_matches(name, sorted(unused), 1, 0.6):
        node = defined[close]
        return f" Line {node.line} of {Path(node.file).name} defines `{close}`.", [(node.file, node.line)]
    return "", []


def _used_values(node: Node) -> list[str]:
    return [value for key, value in node.attributes.items() if key != "name" or "$" in value]


def _definitions(roots: Iterable[Node], tag: str) -> dict[str, Node]:
    return {node.attributes.get("name", ""): node for root in roots for node in root.walk() if node.tag == tag}


def _elsewhere(name: str, tag: str, model: Path, read: set[str]) -> Node | None:
    package = next((each for each in list(model.absolute().parents)[:5] if package_name(each)), None)
    for file in _SEARCH.files_below(package) if package else ():
        with suppress(ReadError):
            tops = read_xml(file).children if str(file) not in read else []
            if node := next((each for each in tops if (each.tag, each.attributes.get("name")) == (tag, name)), None):
                return node
    return None
