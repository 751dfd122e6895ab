"""Finds the numbers of an MJCF file that MuJoCo accepts, but does not use as they were meant."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...core.cases import Case, warn
from ...core.xml_file import Node
from ...model.extensions import number_in
from ..node_places import place_of

_NUMBERS = frozenset(
    (
        *("pos", "quat", "euler", "axis", "size", "fromto", "scale", "mass", "density", "diaginertia", "fullinertia"),
        *("range", "damping", "stiffness", "armature", "frictionloss", "friction"),
        *("gear", "kp", "kv", "ctrlrange", "forcerange"),
    )
)
_RANGES = ("range", "ctrlrange", "forcerange", "actrange", "actuatorfrcrange")


def idle_numbers(roots: Iterable[Node], mj: Any) -> Iterator[Case]:
    """`mj` is the compiled model."""
    for node in (node for root in roots for node in root.walk()):
        for key, value in node.attributes.items():
            if key in _NUMBERS and not value.strip():
                message = f"its `{key}` is empty, so MuJoCo uses the default. Fix: give the value, or remove it."
                yield warn(place_of(node), message, cause="empty", group=key)
            elif key in _RANGES and _is_reversed(value):
                message = f"its `{key}`, {value.strip()}, is reversed, so MuJoCo applies no limit. Fix: swap the two."
                yield warn(place_of(node), message, cause="reversed", group=key)
        if node.tag == "key" and (given := len(node.attributes.get("qpos", "").split())) not in _tree_starts(mj):
            message = f"its `qpos` has {given} of the model's {mj.nq} values, and MuJoCo fills in the rest."
            yield warn(place_of(node), f"{message} Fix: give a value for each joint, in order.", cause="short_keyframe")


def _is_reversed(text: str) -> bool:
    ends = [number_in(word) or 0.0 for word in text.split()]
    return len(ends) == 2 and ends[0] > ends[1]


def _tree_starts(mj: Any) -> set[int]:
    """A scene may add objects after a robot whose keyframes do not know them."""
    trees = mj.body_rootid[mj.jnt_bodyid].tolist()
    return {0, mj.nq, *(int(mj.jnt_qposadr[trees.index(tree)]) for tree in set(trees))}
