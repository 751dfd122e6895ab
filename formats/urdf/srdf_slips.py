"""Finds the elements and attributes of an SRDF that are misspelt, and which MoveIt therefore skips."""

from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.spelling import near_miss
from ...core.xml_file import Node

_ATTRIBUTES = {
    "group": ("name",),
    "chain": ("base_link", "tip_link"),
    "link": ("name",),
    "joint": ("name", "value"),
    "passive_joint": ("name",),
    "group_state": ("name", "group"),
    "end_effector": ("name", "group", "parent_link", "parent_group"),
    "virtual_joint": ("name", "type", "parent_frame", "child_link"),
    "disable_collisions": ("link1", "link2", "reason"),
    "enable_collisions": ("link1", "link2", "reason"),
    "disable_default_collisions": ("link",),
}
_KEYS = {tag: frozenset(names) for tag, names in _ATTRIBUTES.items()}


def misspellings(root: Node) -> Iterator[Case]:
    for node in (node for top in root.children for node in (top, *top.children)):
        if node.tag in _KEYS and _KEYS[node.tag].issuperset(node.attributes):
            continue
        place = Place("file", Path(node.file).name, None, node.file, node.line)
        if meant := near_miss(node.tag, _ATTRIBUTES):
            message = f"`<{node.tag}>` is not part of SRDF, so MoveIt skips it. Did you mean `<{meant}>`?"
            yield fail(place, message, cause="misspelt_element", group=node.tag)
        for name in node.attributes if node.tag in _KEYS else ():
            if (meant := near_miss(name, _ATTRIBUTES[node.tag])) and meant not in node.attributes:
                message = f"`<{node.tag}>` has no attribute `{name}`, so MoveIt skips it. Did you mean `{meant}`?"
                yield fail(place, message, cause="misspelt_attribute", group=name)
