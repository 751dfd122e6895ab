"""Reads the values of SDFormat elements, and collects the elements that were not read."""

from math import isnan, nan, radians

import numpy as np

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node, XmlElement, xml_lines
from ...geometry.triangle_mesh import Floats
from ...model.pose import pose_from_quaternion, pose_from_xyz_rpy

OWN = "kinelint:"  # the prefix of the attributes and elements that only kinelint reads


def is_true(text: str | None) -> bool:
    return (text or "").strip().lower() in ("true", "1")


def children(node: Node, tag: str) -> list[Node]:
    return [child for child in node.children if child.tag == tag]


def text_of(node: Node, tag: str) -> str:
    return found.text if (found := node.find(tag)) else ""


def _number(word: str) -> float:
    try:
        return float(word) if word.isascii() and "_" not in word else nan
    except ValueError:
        return nan


class Values:
    """Remembers which elements were read, so that the others can be kept for an export."""

    def __init__(self) -> None:
        self.taken: set[Node] = set()
        self.opened: set[Node] = set()  # some of their children were read
        self.faults: dict[Node, Case] = {}

    def take(self, node: Node | None, path: str) -> Node | None:
        """The element at a path such as `limit/lower`."""
        if found := self.open(node, path):
            self.taken.add(found)
        return found

    def open(self, node: Node | None, path: str) -> Node | None:
        for tag in path.split("/"):
            if node := node and node.find(tag):
                self.opened.add(node)
        return node

    def text(self, node: Node | None, path: str) -> str:
        return found.text if (found := self.take(node, path)) else ""

    def number(self, node: Node | None, path: str, default: float) -> float:
        return self.numbers(node, path, [default])[0]

    def numbers(self, node: Node | None, path: str, default: list[float]) -> list[float]:
        found = self.take(node, path)
        return self.parse(found, len(default)) if found and found.text else list(default)

    def parse(self, node: Node, count: int) -> list[float]:
        """What cannot be read is NaN, and is recorded in `faults`."""
        words = node.text.split()
        values = list(map(_number, words))
        if len(values) == count and not any(map(isnan, values)):
            return values
        if "," in node.text:
            cause, fault = "comma", "has a comma. Fix: write decimals with a point, and spaces between numbers."
        elif len(values) != count:
            cause = "length"
            fault = f"must hold {count} {'numbers' if count > 1 else 'number'}, not {len(values)}. Fix: correct it."
        else:
            cause, fault = "not_a_number", "is not a number. Fix: write it in SI units, without the unit."
        message = f"`<{node.tag}>{' '.join(words)[:60]}</{node.tag}>` {fault}"
        self.faults[node] = fail(Place("element", node.tag, None, node.file, node.line), message, cause=cause)
        return values if len(values) == count else [nan] * count

    def matrix(self, pose: Node | None) -> Floats:
        """A `<pose>`, in the frame that it is relative to."""
        if pose is None or not pose.text:
            return np.eye(4)
        if pose.attributes.get("rotation_format") == "quat_xyzw":
            x, y, z, *vector, w = self.parse(pose, 7)
            return np.array(pose_from_quaternion((x, y, z), (w, *vector))["matrix"])
        x, y, z, *angles = self.parse(pose, 6)
        angles = list(map(radians, angles)) if is_true(pose.attributes.get("degrees")) else angles
        return np.array(pose_from_xyz_rpy((x, y, z), angles)["matrix"])

    def unread(self, node: Node) -> list[XmlElement]:
        """The children that were not read. Of one that was read in part, only the rest is given."""
        found = []
        for child in node.children:
            if child not in self.taken:
                rest = self._rest(child, ()) if child in self.opened else child.plain()
                found += [rest] if rest else []
        return found

    def kept(self, node: Node, *read_attributes: str) -> dict[str, str]:
        """The `sdf` annotation of an entry: the XML of what was not read, if there is any."""
        rest = self._rest(node, ("name", *read_attributes))
        return {"sdf": "".join(xml_lines(rest, "", ""))} if rest else {}

    def _rest(self, node: Node, read: tuple[str, ...]) -> XmlElement | None:
        attributes = {key: value for key, value in node.attributes.items() if key not in read and OWN not in key}
        inner = self.unread(node)
        return {"tag": node.tag, "attributes": attributes, "children": inner} if attributes or inner else None
