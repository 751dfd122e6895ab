"""Finds the numbers of an MJCF file that were left empty, which MuJoCo reads as not given."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ...core.cases import Case, Place, warn
from ...core.xml_file import Node

_NUMBERS = frozenset(
    (
        *("pos", "quat", "euler", "axis", "size", "fromto", "scale", "mass", "density", "diaginertia", "fullinertia"),
        *("range", "damping", "stiffness", "armature", "frictionloss", "friction"),
        *("gear", "kp", "kv", "ctrlrange", "forcerange"),
    )
)


def empty_numbers(roots: Iterable[Node]) -> Iterator[Case]:
    for node in (node for root in roots for node in root.walk()):
        for key in (key for key, value in node.attributes.items() if not value.strip() and key in _NUMBERS):
            name = node.attributes.get("name")
            place = Place(node.tag if name else "file", name or Path(node.file).name, None, node.file, node.line)
            message = f"its `{key}` is empty, so MuJoCo uses the default. Fix: give the value, or remove the attribute."
            yield warn(place, message, cause="empty", group=key)
