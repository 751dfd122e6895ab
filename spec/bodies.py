"""Specifications of bodies and regions."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import numpy as np

from ..analysis.masses import inertia_of, six_of
from ..model.document import Location
from ..model.pose import pose_from_xyz_rpy
from .connections import ConnectionSpecification, FixedConnectionSpecification, Transform, attach
from .entities import Body, Entity, Region, View
from .errors import ParameterError, SpecificationError
from .shapes import Box, ConvexHull, Cylinder, Mesh, ShapeCollection, Sphere
from .values import Color, Event, Inertial, Point3, Scale
from .world import World

V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Entity)


class Specification(Generic[V]):
    """A reusable description. Spawning never changes it, and the spawned objects share no data with it."""

    name: str | None

    def spawn(
        self,
        world: World,
        name: str | None = None,
        parent: View | None = None,
        parent_T_self: Transform | None = None,
    ) -> V:
        """Makes the object and its children, on `parent` or the root. If that fails, the world is unchanged.

        A `name` given here must be free. The specification's own names get a number where they are taken.
        """
        if not isinstance(world, World):
            raise ParameterError(f"expected a World, but got `{world}`")
        above = world.root if parent is None else world.own(parent)
        if name is not None:
            world.free_name(name, insist=True)
        with world.all_or_nothing():
            return self.build(world, name, above, None if parent_T_self is None else Transform(parent_T_self))

    def to_domain_object(self, name: str | None = None) -> V:
        """Makes the object and its children, attached to nothing. A connection's `connect` puts it into a world."""
        return self.build(World.detached(), name, None, None)

    def build(self, world: World, name: str | None, parent: Entity | None, pose: Transform | None) -> V:
        raise NotImplementedError


@dataclass
class EntitySpecification(Specification[E]):
    name: str | None = None
    shapes: ShapeCollection = field(default_factory=ShapeCollection)
    _: KW_ONLY
    color: Color | None = None  # of the shapes that have none of their own
    parent_T_self: Transform = field(default_factory=Transform)
    connection_specification: ConnectionSpecification | None = None  # None: fixed, or its annotation's default
    child_specifications: Sequence[Specification[Any]] = field(default_factory=list)
    location: Location | None = field(default=None, repr=False, compare=False)  # where a file says this

    def __post_init__(self) -> None:
        self.shapes = ShapeCollection(self.shapes)  # type: ignore[arg-type]
        self.color = None if self.color is None else Color.of(self.color)
        self.parent_T_self = Transform(self.parent_T_self)
        if not isinstance(self.connection_specification, ConnectionSpecification | None):
            raise ParameterError(f"`{self.connection_specification}` is not a connection specification")
        children = self.child_specifications or ()
        if not isinstance(children, Sequence) or not all(isinstance(child, Specification) for child in children):
            raise ParameterError("`child_specifications` must be a list of specifications")
        self.child_specifications = list(children)

    @classmethod
    def box(cls, name: str | None, scale: Scale, **options: Any) -> Self:
        return cls(name, Box(scale).as_shape_collection(), **options)

    @classmethod
    def sphere(cls, name: str | None, radius: float, **options: Any) -> Self:
        return cls(name, Sphere(radius).as_shape_collection(), **options)

    @classmethod
    def cylinder(cls, name: str | None, width: float, height: float, **options: Any) -> Self:
        return cls(name, Cylinder(width, height).as_shape_collection(), **options)

    @classmethod
    def mesh(cls, name: str | None, filename: str | Path, scale: Scale | None = None, **options: Any) -> Self:
        return cls(name, Mesh(filename, scale or Scale()).as_shape_collection(), **options)

    @classmethod
    def from_3d_points(cls, name: str | None, points_3d: Iterable[Point3], **options: Any) -> Self:
        """The convex hull of the points, as one shape."""
        return cls(name, ConvexHull(tuple(points_3d)).as_shape_collection(), **options)

    @classmethod
    def from_event(cls, name: str | None, event: Event, **options: Any) -> Self:
        """A union or difference of boxes, as boxes that do not overlap."""
        return cls(name, ShapeCollection.from_event(event), **options)

    @property
    def scale(self) -> Scale:
        """The extents of the collision shapes, or of the region."""
        return self.shapes.scale

    def build(self, world: World, name: str | None, parent: Entity | None, pose: Transform | None) -> E:
        return self.build_carrying(world, name, parent, pose, self.shapes)

    def build_carrying(
        self, world: World, name: str | None, parent: Entity | None, pose: Transform | None, load: ShapeCollection
    ) -> E:
        """A prismatic connection without limits travels the length of `load`."""
        name = world.free_name(self.name if name is None else name)
        connection = self.connection_specification or FixedConnectionSpecification()
        pose = Transform(self.parent_T_self if pose is None else pose)
        entity = world.add_link(name, pose=pose.to_pose(), **self.content(world, name))
        if self.location:
            world.model.locations["links", name] = self.location
        if parent is not None:
            attach(parent, entity, *connection.joint(name, load, pose))
        for child in self.child_specifications:
            child.build(world, None, entity, None)
        return entity

    def content(self, world: World, name: str) -> dict[str, Any]:
        """The link's own keys."""
        raise NotImplementedError


@dataclass
class RegionSpecification(EntitySpecification[Region]):
    """A named volume. It has no inertia and no visual, and collides with nothing."""

    def content(self, world: World, name: str) -> dict[str, Any]:
        return {"region": {"shapes": self.shapes.inlined()}}


@dataclass
class BodySpecification(EntitySpecification[Body]):
    _: KW_ONLY
    inertial: Inertial | None = None
    visual_shapes: ShapeCollection | None = None  # None: it looks as it collides

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.visual_shapes is not None:
            self.visual_shapes = ShapeCollection(self.visual_shapes)  # type: ignore[arg-type]
        if not isinstance(self.inertial, Inertial | None):
            raise ParameterError(f"`inertial` must be an Inertial, such as `Inertial(mass=2)`, not `{self.inertial}`")

    def content(self, world: World, name: str) -> dict[str, Any]:
        looks = self.shapes if self.visual_shapes is None else self.visual_shapes
        content: dict[str, Any] = {"visual": {}, "collision": {}}
        for role, shapes in (("visual", looks), ("collision", self.shapes)):
            for index, shape in enumerate(shapes):
                key = f"{name}_{role}" + (f"_{index}" if index else "")
                geometry = shape.geometry(world.assets, name)
                content[role][key] = {"name": key, "pose": shape.origin.to_pose(), "geometry": geometry}
                if role == "visual" and (color := shape.color or self.color):
                    content[role][key]["material"] = _material(world, Color.of(color))
        if self.inertial:
            content["inertial"] = _inertial(name, self.inertial, self.shapes or looks)
        return content


def _material(world: World, color: Color) -> str:
    name, materials = "color_" + "".join(f"{round(255 * part):02x}" for part in color), world.model["materials"]
    while materials.setdefault(name, {"name": name, "diffuseColor": list(color)}).get("diffuseColor") != list(color):
        name += "_2"
    return name


def _inertial(name: str, given: Inertial, shapes: ShapeCollection) -> dict[str, Any]:
    volume, centroid, covariance = shapes.moments() if shapes else (0.0, np.zeros(3), np.zeros((3, 3)))
    if not volume > 0 and (given.mass is None or given.inertia is None):
        raise SpecificationError(f"`{name}` has no solid shape to take its inertia from: give a mass and an inertia")
    mass = float(given.mass or volume * (given.density or 0))
    centre = list(given.center_of_mass or np.nan_to_num(centroid).round(12) + 0.0)
    computed = inertia_of(mass * covariance)
    computed[np.abs(computed) < 1e-12 * np.trace(computed)] = 0.0
    inertia = list(given.inertia or six_of(computed))
    pose = pose_from_xyz_rpy([float(value) for value in centre])
    return {"name": f"{name}_inertial", "pose": pose, "mass": mass, "inertia": inertia}
