"""How the links hang together."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.reasons import BROKEN_TREE
from ..geometry.triangle_mesh import Floats, Ints
from ..model.dictionary import entries
from ..model.document import Model
from .facts import Facts, Undecided, fact


@dataclass
class Wiring:
    """What the joints say, whether or not it makes a tree."""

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


@fact
def wiring(facts: Facts[Model]) -> Wiring:
    all_links = dict(entries(facts.model, "links"))
    unnamed = [key for key, link in all_links.items() if "#" in key and link.get("name") != key]
    children: dict[str, list[str]] = {key: [] for key in all_links}
    for key in unnamed:
        del children[key]
    joints = dict(entries(facts.model, "joints"))
    dangling, parents = [], dict[str, list[str]]()
    for key, joint in joints.items():
        ends = [end for end in ("parent", "child") if not isinstance(joint.get(end), str) or joint[end] not in children]
        dangling += [(key, end) for end in ends]
        if "child" not in ends:
            parents.setdefault(joint["child"], []).append(key)
            if not ends and len(parents[joint["child"]]) == 1:
                children[joint["parent"]].append(joint["child"])
    roots = [key for key in children if key not in parents]
    order, pending = [], roots[::-1]
    while pending:
        order.append(pending.pop())
        pending += reversed(children[order[-1]])
    return Wiring(dangling, parents, roots, order, _loops(joints, parents, set(order)), unnamed)


def _loops(joints: dict[str, dict[str, Any]], parents: dict[str, list[str]], seen: set[str]) -> list[list[str]]:
    loops = []
    for link in parents:
        trail = []
        while link in parents and link not in seen:
            seen.add(link)
            trail.append(link)
            link = str(joints[parents[link][0]].get("parent"))
        if link in trail:
            loops.append([parents[member][0] for member in trail[trail.index(link) :]])
    return loops


@dataclass
class Links:
    """Numbers the links. Every per-link array is in this order: depth first, if they form a tree."""

    keys: list[str]
    entries: list[dict[str, Any]]
    index: dict[str, int]

    def __len__(self) -> int:
        return len(self.keys)


@fact
def links(facts: Facts[Model]) -> Links:
    by_key = dict(entries(facts.model, "links"))
    keys = wiring(facts).order if wiring(facts).sound else list(by_key)
    return Links(keys, [by_key[key] for key in keys], {key: index for index, key in enumerate(keys)})


@dataclass
class Tree:
    """Link 0 is the root, and the links from i up to end[i] are link i and all that it carries."""

    parent: Ints  # the root's is itself
    end: Ints
    body: Ints  # the topmost link that a link is rigidly joined to
    joint_keys: list[str]  # of the joint above each link; the root's is empty
    joints: list[dict[str, Any]]

    def carried(self, values: Floats) -> Floats:
        """For each link, the sum of `values` over it and all that it carries."""
        below = np.cumsum(np.concatenate([values, np.zeros_like(values[:1])])[::-1], axis=0)[::-1]
        return below[:-1] - below[self.end]

    def nearest_above(self, chosen: Any) -> Ints:
        """For each link, the nearest chosen link strictly above it, or -1."""
        above, parents, is_chosen = [-1], self.parent.tolist(), chosen.tolist()
        for parent in parents[1:]:
            above.append(parent if is_chosen[parent] else above[parent])
        return np.array(above)


@fact
def tree(facts: Facts[Model]) -> Tree:
    wired, numbered = wiring(facts), links(facts)
    if not wired.sound:
        raise Undecided(BROKEN_TREE)
    joint_keys = ["", *(wired.parents[key][0] for key in numbered.keys[1:])]
    joints = [{"type": "fixed"}, *(facts.model["joints"][key] for key in joint_keys[1:])]
    parent = [0, *(numbered.index[joint["parent"]] for joint in joints[1:])]
    body, end = list(range(len(parent))), list(range(1, len(parent) + 1))
    for link, joint in enumerate(joints):
        if joint.get("type") == "fixed":
            body[link] = body[parent[link]]
    for link in range(len(parent) - 1, 0, -1):
        end[parent[link]] = max(end[parent[link]], end[link])
    return Tree(np.array(parent), np.array(end), np.array(body), joint_keys, joints)
