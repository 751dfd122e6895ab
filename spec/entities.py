"""The entities of a world. Each is a view of an entry in the world's model dictionary, and holds nothing itself."""

from typing import TYPE_CHECKING, Any

import numpy as np

from ..analysis.masses import tensor_of
from ..core.data_paths import section
from ..model.dictionary import DEFAULT_AXIS, entries
from .shapes import ShapeCollection, shape_from
from .values import HomogeneousTransformationMatrix, Inertial, Point3, Vector3

if TYPE_CHECKING:
    from .world import World


class View:
    """`World.view` makes one for each entry, so that the same thing is always the same object."""

    collection: str
    world: "World"
    name: str

    @property
    def entry(self) -> dict[str, Any]:
        return self.world.model[self.collection][self.name]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r})"


class Entity(View):
    """A body or a region: a link of the model."""

    collection = "links"

    @property
    def parent_connection(self) -> "Connection | None":
        """The parent connection. It is None for the root and for an unattached entity."""
        joints = entries(self.world.model, "joints")
        key = next((key for key, joint in joints if joint.get("child") == self.name), None)
        return None if key is None else self.world.view("joints", key)

    @property
    def children(self) -> list["Entity"]:
        return [connection.child for connection in self.world.connections if connection.parent is self]

    @property
    def global_pose(self) -> HomogeneousTransformationMatrix:
        return self.world.compute_forward_kinematics(self.world.root, self)

    @property
    def shapes(self) -> ShapeCollection:
        """The shapes that it occupies: a body's collision shapes, or a region's area."""
        raise NotImplementedError


class Body(Entity):
    @property
    def collision(self) -> ShapeCollection:
        return ShapeCollection([shape_from(shape, self.world.model) for _, shape in entries(self.entry, "collision")])

    @property
    def visual(self) -> ShapeCollection:
        return ShapeCollection([shape_from(shape, self.world.model) for _, shape in entries(self.entry, "visual")])

    @property
    def shapes(self) -> ShapeCollection:
        return self.collision

    @property
    def inertial(self) -> Inertial | None:
        """The inertial, with its tensor in the body's axes."""
        inertial = section(self.entry, "inertial")
        if not inertial.get("mass"):
            return None
        pose = np.array(inertial["pose"]["matrix"])
        tensor = pose[:3, :3] @ tensor_of(np.array(inertial["inertia"])) @ pose[:3, :3].T
        return Inertial(inertial["mass"], Point3(*pose[:3, 3]), tensor)


class Region(Entity):
    """A named volume. It has no mass and no visual, and collides with nothing."""

    @property
    def area(self) -> ShapeCollection:
        return ShapeCollection([shape_from(shape, self.world.model) for shape in self.entry["region"]["shapes"]])

    @property
    def shapes(self) -> ShapeCollection:
        return self.area


class Connection(View):
    """A joint of the model."""

    collection = "joints"

    @property
    def parent(self) -> Entity:
        return self.world.view("links", self.entry["parent"])

    @property
    def child(self) -> Entity:
        return self.world.view("links", self.entry["child"])

    @property
    def origin(self) -> HomogeneousTransformationMatrix:
        """The child's pose in the parent's frame, at rest."""
        return HomogeneousTransformationMatrix(self.child.entry["pose"]["matrix"])


class FixedConnection(Connection):
    pass


class Connection6DoF(Connection):
    pass


class PlanarConnection(Connection):
    """The drive of a mobile robot."""


class ActiveConnection(Connection):
    """One degree of freedom, along or about an axis."""

    @property
    def axis(self) -> Vector3:
        return Vector3(*self.entry.get("axis", DEFAULT_AXIS))

    @property
    def multiplier(self) -> float:
        return section(self.entry, "dof").get("multiplier", 1.0)

    @property
    def offset(self) -> float:
        return section(self.entry, "dof").get("offset", 0.0)


class PrismaticConnection(ActiveConnection):
    pass


class RevoluteConnection(ActiveConnection):
    pass


class ScrewConnection(ActiveConnection):
    @property
    def screw_pitch(self) -> float:
        """The screw's pitch, in metres per turn."""
        return self.entry["screw"]["thread_pitch"]


CONNECTIONS: dict[str, type[Connection]] = {
    "fixed": FixedConnection,
    "floating": Connection6DoF,
    "planar": PlanarConnection,
    "prismatic": PrismaticConnection,
    "revolute": RevoluteConnection,
    "continuous": RevoluteConnection,
    "screw": ScrewConnection,
}
