"""A robot as its rigid bodies: the links that are fixed to each other count as one."""

import re
from typing import NamedTuple

import numpy as np

from ...geometry.arrays import lengths
from ...geometry.transforms import apply, rotate, transposed
from ...geometry.triangle_mesh import Floats
from ...model.document import Model
from ..facts import Facts
from ..kinematics import kinematics, zero_frames
from ..masses import inertia_of, masses
from ..shape_table import shapes
from ..solids import DIRECTIONS
from ..tree import robot, tree


class Lump(NamedTuple):
    """In the root's frame, with all joints at zero."""

    mass: float
    centre: Floats
    tensor: Floats


class RigidBodies:
    """Each body is known by its topmost link. Raises Undecided if the links do not form a tree."""

    def __init__(self, facts: Facts[Model]) -> None:
        self.facts, self.robot, self.tree = facts, robot(facts), tree(facts)
        self.motion, self.frames, self.masses = kinematics(facts), zero_frames(facts), masses(facts)
        self._volumes: dict[str, Floats] = {}
        self.members: dict[int, list[int]] = {}
        self.children: dict[int, list[int]] = {}
        for link, top in enumerate(self.tree.body.tolist()):
            self.members.setdefault(top, []).append(link)
            if link and link == top:
                self.children.setdefault(int(self.tree.body[self.tree.parent[link]]), []).append(link)
        self.base, self.mounting = 0, self.robot.base or ("fixed" if self.robot.keys[0] == "world" else None)
        below = self.children.get(0, [])
        if len(below) == 1 and self.tree.joints[below[0]].type == "floating" and not self.lump(0).mass:
            self.base, self.mounting = below[0], "free"  # which other formats state without a joint
        self.moving = [top for top in self.members if top > self.base]
        self.anchors, self.axes = apply(self.frames, self.motion.anchor), rotate(self.frames, self.motion.axis)

    def lump(self, top: int) -> Lump:
        links, table = self.members[top], self.masses
        mass, frames = np.nan_to_num(table.mass[links]), self.frames[links]
        if not mass.sum():
            return Lump(0.0, self.frames[top, :3, 3], np.zeros((3, 3)))
        centres = apply(frames, np.nan_to_num(table.centre[links]))
        centre = mass @ centres / mass.sum()
        offsets, turns = centres - centre, frames[:, :3, :3]
        tensors = turns @ np.nan_to_num(table.tensor[links]) @ transposed(turns)
        tensors += mass[:, None, None] * inertia_of(offsets[:, :, None] * offsets[:, None, :])
        return Lump(float(mass.sum()), centre, tensors.sum(axis=0))

    def name_of(self, top: int) -> str:
        """That of its heaviest link, or else of its first real one."""
        real = [link for link in self.members[top] if not self.robot.bodies[link].virtual] or [top]
        return self.robot.keys[max(real, key=lambda link: np.nan_to_num(self.masses.mass[link]))]

    def outline(self, top: int, role: str, view: Floats) -> Floats | None:
        """How far the body's shapes reach in 26 directions of the frame `view`, and last the cube root of their volume.

        It is empty without shapes, and None if one of them cannot be loaded.
        """
        table = shapes(self.facts)[role]
        if any(link in table.broken for link in self.members[top]):
            return None
        chosen = np.concatenate([table.of_link(link) for link in self.members[top]])
        if not len(chosen):
            return np.empty(0)
        low, high = table.extents(chosen, view @ self.frames[table.link[chosen]] @ table.pose[chosen], DIRECTIONS)
        if role not in self._volumes:
            # A visual may be cut into open pieces, one for each colour, which have no volume to compare.
            self._volumes[role] = (
                table.solids(np.arange(len(table)))[0] if role == "collision" else np.zeros(len(table))
            )
        return np.concatenate([low.min(axis=0), high.max(axis=0), [np.cbrt(self._volumes[role][chosen].sum())]])

    def distance_from_axis(self, top: int, point: Floats) -> float:
        """Moving a joint's origin along its own axis does not change the joint."""
        offset = point - self.anchors[top]
        if self.motion.slides[top]:
            return 0.0
        return float(lengths(np.cross(offset, self.axes[top]) if self.motion.turns[top] else offset))


def match_joints(a: RigidBodies, b: RigidBodies) -> dict[int, int]:
    """By the joint's name, by its child's, by those names without a prefix, and last by its place in the tree."""
    matched = {a.base: b.base}
    namings = (
        lambda side: {top: side.tree.joint_keys[top] for top in side.moving},
        lambda side: {top: side.robot.keys[top] for top in side.moving},
        lambda side: _without_common_parts({top: side.tree.joint_keys[top] for top in side.moving}),
    )
    for naming in namings:
        taken = set(matched.values())
        theirs = {name: top for top, name in naming(b).items() if top not in taken}
        matched |= {top: theirs.pop(name) for top, name in naming(a).items() if top not in matched and name in theirs}
    taken = set(matched.values())
    for parent in (a.base, *a.moving):
        ours = [top for top in a.children.get(parent, ()) if top not in matched]
        others = [top for top in b.children.get(matched.get(parent, -1), ()) if top not in taken]
        for top in ours if len(ours) == len(others) else ():
            matched[top] = min(others, key=lambda other: float(lengths(b.anchors[other] - a.anchors[top])))
            others.remove(matched[top])
    return matched


def _without_common_parts(names: dict[int, str]) -> dict[int, str]:
    words = {top: re.findall(r"[a-z]+|\d+", name.lower()) for top, name in names.items()}
    common = set.intersection(*map(set, words.values())) if len(words) > 1 else set()
    return {top: " ".join(word for word in own if word not in common and word != "joint") for top, own in words.items()}
