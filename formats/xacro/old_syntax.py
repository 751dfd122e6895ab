"""Recognises what xacro accepted up to ROS Melodic: tags without the prefix, odd names, and use before definition."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node
from ..urdf.schema import ATTRIBUTES, EXTENSION_TAGS

RENAMED = "old"  # put before a property's `__name`, which xacro now refuses
# The attribute that tells each keyword from an element of the same name in another vocabulary, such as SDFormat's.
_KEYWORDS = {
    "macro": "name",
    "if": "value",
    "unless": "value",
    "insert_block": "name",
    "property": "name",
    "arg": "default",
    "include": "filename",
}
_ALSO_IN_PLUGINS = ("property", "arg", "include")


class OldSyntax(NamedTuple):
    description: str  # what was found, and what today's xacro does with it
    file: str
    line: int
    tag: str = ""  # if it is a tag without the prefix


def old_syntax_cases(found: Iterable[OldSyntax]) -> Iterator[Case]:
    """One for each file and tag, with all of its lines."""
    alike: dict[tuple[str, str], list[OldSyntax]] = {}
    for each in dict.fromkeys(found):
        alike.setdefault((each.file, each.tag), []).append(each)
    for (file, tag), uses in alike.items():
        whole = Place("file", Path(file).name, None, file)
        named = whole._replace(kind="tag", name=tag) if tag else whole
        yield fail(
            [*(named._replace(line=each.line) for each in uses), *[whole] * bool(tag)],
            f"{uses[0].description}. kinelint checked the robot as it was meant. Fix: update the syntax; "
            "`kinelint explain xacro.old_syntax` says how.",
            cause="old_syntax",
            extent=len(uses),
        )


def modernise(node: Node, found: list[OldSyntax], in_extension: bool = False) -> None:
    """Rewrites old keywords and property names in place, and records each in `found`."""
    if _KEYWORDS.get(node.tag) in node.attributes and not (in_extension and node.tag in _ALSO_IN_PLUGINS):
        found.append(without_prefix(node.tag, node.file, node.line))
        node.tag = f"xacro:{node.tag}"
    if node.tag == "xacro:property" and (name := node.attributes.get("name", "")).startswith("__"):
        description = f"the property `{name}` starts with two underscores, which today's xacro refuses"
        found.append(OldSyntax(description, node.file, node.line))
        node.attributes["name"] = RENAMED + name
    for child in node.children:
        modernise(child, found, in_extension or node.tag in EXTENSION_TAGS)


def without_prefix(tag: str, file: str, line: int) -> OldSyntax:
    return OldSyntax(f"`<{tag}>` has no `xacro:` prefix, so today's xacro ignores it", file, line, tag)


def is_call_without_prefix(element: Any, macro: Any) -> bool:
    """A macro is often named after the element that it writes, so the element must fit the macro's parameters."""
    if element.tagName in ATTRIBUTES or element.tagName in EXTENSION_TAGS:
        return False
    given = set(element.attributes.keys())
    required = {name for name in macro.params if name[0] != "*" and name not in macro.defaultmap}
    blocks = sum(child.nodeType == child.ELEMENT_NODE for child in element.childNodes)
    return required <= given <= set(macro.params) and blocks == sum(name[0] == "*" for name in macro.params)


class WithOldNames:
    """Lets an expression find a renamed property under its `__name`."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self.names = names

    def __getitem__(self, name: str) -> Any:
        return self.names[RENAMED + name if name.startswith("__") and name not in self.names else name]
