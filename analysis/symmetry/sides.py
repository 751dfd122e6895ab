"""What is compared of one robot. Two sides may be in the same robot, or in two files."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from ...geometry.transforms import inverse
from ...geometry.triangle_mesh import Floats, Mesh
from ...model.dictionary import ROLES
from ...model.document import Model
from ..facts import Facts
from ..kinematics import kinematics, zero_frames
from ..masses import equivalent_box, masses
from ..proportions import link_sizes
from ..shape_table import shapes
from ..solids import own_solids
from ..tree import robot, tree


class Side:
    def __init__(self, facts: Facts[Model]) -> None:
        self.facts, self.robot, self.tree = facts, robot(facts), tree(facts)
        self.motion, self.frames, self.masses = kinematics(facts), zero_frames(facts), masses(facts)
        self.solids, self.inverse_origins = own_solids(facts), inverse(self.motion.origin)
        self._meshes: dict[int, tuple[object, Floats] | None] = {}
        self.children: list[list[int]] = [[] for _ in self.robot.keys]
        for link, parent in enumerate(self.tree.parent.tolist()[1:], 1):
            self.children[parent].append(link)

    @cached_property
    def sizes(self) -> Floats:
        """Of each link, by its shapes, or else by its inertia."""
        by_inertia = equivalent_box(self.masses.moments, self.masses.mass).max(axis=1)
        return np.where(link_sizes(self.facts) > 0, link_sizes(self.facts), by_inertia)

    @cached_property
    def structure(self) -> list[int]:
        """Limbs whose moving joints are arranged alike get the same number. One that has none gets 0."""
        numbers = [0] * len(self.children)
        known: dict[tuple[bool, tuple[int, ...]], int] = {(False, ()): 0}
        for link in reversed(range(len(numbers))):
            below = tuple(sorted(numbers[child] for child in self.children[link] if numbers[child]))
            numbers[link] = known.setdefault((self.tree.joints[link].type != "fixed", below), len(known))
        return numbers

    def has_all_shapes(self, link: int, role: str) -> bool:
        return link not in self.solids[role].shapes.broken

    def mesh_of(self, link: int) -> tuple[object, Floats] | None:
        """What identifies the link's first mesh, and where that mesh is."""
        if link not in self._meshes:
            self._meshes[link] = self._first_mesh(link)
        return self._meshes[link]

    def _first_mesh(self, link: int) -> tuple[object, Floats] | None:
        for role in ROLES:
            table = shapes(self.facts)[role]
            loaded = {table.sources[row]: table.meshes.get(row) for row in table.of_link(link).tolist()}
            for shape in self.robot.bodies[link].shapes(role):
                if shape.geometry.filename:
                    identity = mesh.measured(_fingerprint) if (mesh := loaded.get(shape)) else shape.geometry.filename
                    return (identity, shape.geometry.scale or (1, 1, 1)), shape.pose
        return None


def _fingerprint(mesh: Mesh) -> tuple[int, bytes]:
    """Two copies of a file are the same part."""
    return len(mesh.faces), mesh.vertices[mesh.faces[:: len(mesh.faces) // 16 + 1]].astype(np.float32).tobytes()


class Pair(NamedTuple):
    """A link on the first side, its counterpart on the second, and the map between their own frames."""

    a: int
    b: int
    map: Floats  # 4×4; its determinant is -1 for a mirror image


class Difference(NamedTuple):
    what: str
    pair: Pair
    a: Any  # the two values, each in its own link's frame
    b: Any
    size: float  # larger is worse
    role: str = ""  # for shapes
    sign: float = 1.0  # for a joint: the second side's position is this times the first's
    parent_map: Floats | None = None  # for a joint's origin and angle
