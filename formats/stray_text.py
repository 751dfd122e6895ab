"""Finds text between the tags of a robot description, which every parser skips."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from ..core.cases import Case, Place, excused, fail
from ..core.patterns import deferred
from ..core.xml_file import Node, parse_xml

# Elements of URDF, its common extensions and xacro that hold only other elements.
URDF_CONTAINERS = (
    *("robot", "link", "inertial", "visual", "collision", "geometry", "origin", "parent", "child", "axis", "limit"),
    *("dynamics", "mimic", "mass", "inertia", "mesh", "box", "cylinder", "sphere"),
    *("gazebo", "transmission", "ros2_control", "xacro:macro"),
)
_BESIDE_A_TAG = deferred(
    r"(?:/>|</[\w:]+>|-->|<(?:robot|link|joint|visual|collision|inertial|origin|axis|body|model)\b[^>]*>)\s*+[^<]"
)
_ANY_TEXT = deferred(r">\s*+[^<]")  # much faster, and most robots have none
_COMMENT = deferred(r"<!--.*?-->", re.DOTALL)


def stray_text_in(text: str, file: str, containers: Container[str] | None = None, anywhere: bool = False) -> list[Case]:
    """The text must be valid XML. Without `containers`, no element may hold text. `anywhere` is for a format whose
    values are text, so that one may stand in any container in place of its element."""
    plain = _COMMENT.sub("", text) if "<!--" in text else text
    if not (_ANY_TEXT.search(plain) and (anywhere or _BESIDE_A_TAG.search(plain))):
        return []
    return list(stray_text(parse_xml(text, file, text_nodes=True), containers))


def stray_text(parent: Node, containers: Container[str] | None) -> Iterator[Case]:
    """The tree must have its text as nodes."""
    has_elements = any(each.tag != "#text" for each in parent.children)
    is_container = containers is None or parent.tag in containers or (parent.tag == "joint" and has_elements)
    for node in parent.children:
        if node.tag == "#text" and is_container and _is_stray(node, parent, has_elements):
            words, line = " ".join(node.text.split()), node.line - node.text.lstrip().count("\n")
            case = fail(
                Place("file", Path(node.file).name, None, node.file, line),
                f"the text `{words[:40]}` stands between the tags in `<{parent.tag}>`, where parsers skip it. "
                "Fix: remove it, move it into its tag, or make it a comment.",
                cause="stray",
                group=node.file,
            )
            yield excused(case, "it is written as a comment" if words.startswith(("#", "//")) else None)
        elif node.tag == "gazebo" and containers:
            yield from stray_text(node, ("gazebo",))
        elif node.tag != "#text" and (is_container or parent.tag in ("xacro:if", "xacro:unless")):
            yield from stray_text(node, containers)


def _is_stray(text: Node, parent: Node, has_elements: bool) -> bool:
    """A macro may give text, and xacro evaluates an expression wherever it stands."""
    return not re.search(r"\$[{(]", text.text) and (has_elements or parent.tag != "xacro:macro")
