"""Finds the element that MuJoCo refuses. For one in an included file, MuJoCo gives neither the file nor the line."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...core.xml_file import Node, escape_attribute

_MOST_DEPTH = 300


def refused_element(message: str, root: Node, included: Mapping[Node, Node]) -> Node | None:
    """For a refusal by MuJoCo's parser. `included` has the root of the file that each `<include>` brings in.

    The model is parsed again as one text, with a tag on each line.
    """
    import mujoco

    lines = list(_lines(root, included, 0))
    if "Element 'include'" in message:
        unread = (node for node, _ in lines if node.tag == "include")
        return next((node for node in unread if Path(node.attributes.get("file", "")).name in message), None)
    try:
        if included:
            mujoco.MjSpec.from_string("\n".join(text for _, text in lines))
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        if line and str(error).partition("\n")[0] == message.partition("\n")[0] and 0 < int(line[1]) <= len(lines):
            return lines[int(line[1]) - 1][0]
    return None


def _lines(node: Node, included: Mapping[Node, Node], depth: int) -> Iterator[tuple[Node, str]]:
    attributes = "".join(f' {key}="{escape_attribute(value)}"' for key, value in node.attributes.items())
    yield from [(node, f"<{node.tag}{attributes}>")] * (node not in included)
    for child in included.get(node, node).children if depth < _MOST_DEPTH else ():
        yield from _lines(child, included, depth + 1)
    yield from [(node, f"</{node.tag}>")] * (node not in included)


def elements_meant(cause: str, line: int, roots: list[Node]) -> list[Node]:
    """By the words of the message. `line` is 0 if MuJoCo gives none."""
    nodes = [node for root in roots for node in root.walk()]
    if "top-level default class" in cause:
        tops = (child for node in nodes if node.tag in ("mujoco", "mujocoinclude") for child in node.children)
        return [node for node in tops if node.tag == "default" and node.attributes.get("class", "main") != "main"]
    tag, quoted = re.search(r"Element '(\w+)'", cause), set(re.findall(r"'([^']+)'", cause))
    if tag and line:
        return [node for node in nodes if node.tag == tag[1] and node.line == line]
    quoted -= {tag[1]} if tag else set()
    named = (node for node in nodes if quoted & {node.tag, *node.attributes, *node.attributes.values()})
    return [] if line else [node for node in named if not tag or node.tag == tag[1]][:1]
