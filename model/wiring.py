"""How the joints connect the links, whether or not that makes a tree."""

from collections.abc import Mapping
from typing import NamedTuple

Ends = Mapping[str, tuple[str | None, str | None]]  # each joint's parent and child


class Wiring(NamedTuple):
    dangling: list[tuple[str, str]]  # (joint, "parent" or "child") that names no link
    parents: dict[str, list[str]]  # the joints above each link
    roots: list[str]
    order: list[str]  # the links that a root reaches, depth first
    loops: list[list[str]]  # of joints
    unnamed: list[str]  # links whose name is missing or taken, so that no joint can mean them

    @property
    def sound(self) -> bool:
        twice = any(len(joints) > 1 for joints in self.parents.values())
        return len(self.roots) == 1 and not (self.dangling or twice or self.loops or self.unnamed)


def wiring_of(names: Mapping[str, object], joints: Ends) -> Wiring:
    """`names` holds each link's name under its key."""
    unnamed = [key for key, name in names.items() if "#" in key and name != key]
    children: dict[str, list[str]] = {key: [] for key in names}
    for key in unnamed:
        del children[key]
    dangling, parents = [], dict[str, list[str]]()
    for key, (parent, child) in joints.items():
        if parent not in children:
            dangling.append((key, "parent"))
        if child is None or child not in children:
            dangling.append((key, "child"))
            continue
        parents.setdefault(child, []).append(key)
        if parent is not None and parent in children and len(parents[child]) == 1:
            children[parent].append(child)
    roots = [key for key in children if key not in parents]
    order, pending = [], roots[::-1]
    while pending:
        order.append(pending.pop())
        pending += reversed(children[order[-1]])
    return Wiring(dangling, parents, roots, order, _loops(joints, parents, set(order)), unnamed)


def _loops(joints: Ends, parents: dict[str, list[str]], seen: set[str]) -> list[list[str]]:
    loops = []
    for link in parents:
        trail = []
        while link in parents and link not in seen:
            seen.add(link)
            trail.append(link)
            link = str(joints[parents[link][0]][0])
        if link in trail:
            loops.append([parents[member][0] for member in trail[trail.index(link) :]])
    return loops
