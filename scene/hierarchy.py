"""Sorts a scene's objects under their links, and unfolds collection instances."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

import numpy as np

from ..geometry.triangle_mesh import Floats
from ..model.dictionary import GEOMETRY_TYPES
from .properties import without_prefix
from .records import SHAPE_ROLES, Record

NEEDS_A_LINK = ("visual", "collision", "inertial", "sensor", "approxsphere")
_PRIMITIVES = tuple(kind for kind in GEOMETRY_TYPES if kind != "mesh")


@dataclass(eq=False)
class Node:
    """An object in one place. An object of a collection that is instanced four times has four nodes."""

    record: Record
    link: "Node | None"  # the nearest link above
    chain: tuple[Record | tuple[float, ...], ...]  # the path from that link: objects, and the offsets of instances
    owner: Record  # what the user can select: the object itself, or its instancer
    prefix: str = ""  # keeps apart the names of several instances
    members: list["Node"] = field(default_factory=list)  # for a link: its descendants, down to the next links
    children: list["Node"] = field(default_factory=list)  # of a link: the next links

    @cached_property
    def matrix(self) -> Floats:
        """The node's transform in the frame of its link's object, or in the world if it has no link."""
        result = np.eye(4)
        for step in self.chain:
            if isinstance(step, Record):
                result = result @ step.local
            else:
                result[:3, 3] -= result[:3, :3] @ step
        return result

    @cached_property
    def makeup(self) -> tuple:
        """The records that this link is read from."""
        members = ((member.chain, member.prefix) for member in self.members)
        return self.chain, self.prefix, self.owner, not self.link, *members

    @cached_property
    def meshes(self) -> list["Node"]:
        """The shapes of this link that may be exported as mesh files."""
        shapes = (member for member in self.members if member.record.mesh)
        return [
            shape
            for shape in shapes
            if shape.record.follows_shape or shape.record.properties.get("geometry/type") not in _PRIMITIVES
        ]

    def name(self, kind: str) -> str:
        properties = self.record.properties
        own = properties.get("name", self.record.name) if kind not in ("link", "joint") else self.record.name
        return self.prefix + without_prefix(properties.get(f"{kind}/name", own))


@dataclass
class Hierarchy:
    roots: list[Node] = field(default_factory=list)
    loose: list[Node] = field(default_factory=list)  # what has no link above it
    users: dict[int, list[Node]] = field(default_factory=dict)  # by uid: the nodes that have the object in their chain

    def replace(self, changed: list[tuple[Record, Record]]) -> None:
        """Takes new records that sort like the old ones. Only for a hierarchy without instances."""
        for old, new in changed:
            for node in self.users.get(old.uid, ()):
                node.chain = tuple(new if step is old else step for step in node.chain)
                if node.record is old:
                    node.record = node.owner = new
                for each, cached in product(filter(None, (node, node.link)), ("matrix", "makeup", "meshes")):
                    vars(each).pop(cached, None)


def sort_objects(records: dict[int, Record], in_scene: set[int]) -> Hierarchy:
    """`records` also holds the parents and instanced objects that are not in the scene themselves."""
    below: dict[int | None, list[Record]] = {}
    for record in sorted(records.values(), key=lambda record: record.name):
        below.setdefault(record.parent, []).append(record)
    instancers = [record for record in records.values() if record.instanced]
    patterns = {member for record in instancers for member in record.instanced}
    replicas = {
        record for record in instancers if record.uid not in patterns and _is_replica(record, records, in_scene)
    }
    uses = Counter(member for record in instancers if record not in replicas for member in record.instanced)
    found = Hierarchy()
    # A collection's own objects only serve as the pattern for its instances, unless they are children of a link.
    tops = [record for record in below.get(None, ()) if record.uid not in uses]
    pending: list[tuple[Record, Node | None, tuple, Record | None, str, frozenset[int], int]] = []
    pending += [(record, None, (), None, "", frozenset(), 0) for record in reversed(tops)]
    while pending:
        record, link, chain, instancer, prefix, within, depth = pending.pop()
        node = Node(record, link, (*chain, record), instancer or record, prefix)
        for step in () if uses else node.chain:
            found.users.setdefault(step.uid, []).append(node)  # type: ignore[union-attr]
        present = instancer is not None or record.uid in in_scene
        if record.role == "link" and present:
            (link.children if link else found.roots).append(node)
            link, chain = node, ()
        else:
            chain = node.chain
            if present:
                (link.members if link else found.loose).append(node)
        for child in reversed(below.get(record.uid, ())):
            if instancer is None or child.uid in within:
                pending.append((child, link, chain, instancer, prefix, within, depth))
        if record.instanced and present and record.role not in SHAPE_ROLES and record not in replicas and depth < 32:
            members = frozenset(record.instanced)
            repeated = any(uses[member] > 1 for member in members)
            inner = f"{prefix}{without_prefix(record.name)}_" if repeated else prefix
            for member in (records[key] for key in record.instanced):
                if member.parent not in members:
                    way = (*chain, record.instance_offset, *_above(member, records))
                    pending.append((member, link, way, node.owner, inner, members, depth + 1))
    return found


def _is_replica(instancer: Record, records: dict[int, Record], in_scene: set[int]) -> bool:
    """Whether the node belongs to no robot, and is only another instance of objects in the scene."""
    unattached = all(each.role != "link" for each in _above(instancer, records))
    return instancer.role == "undefined" and unattached and in_scene.issuperset(instancer.instanced)


def _above(record: Record, records: dict[int, Record]) -> list[Record]:
    above = []
    while record.parent is not None:
        record = records[record.parent]
        above.append(record)
    return above[::-1]
