"""The built-in annotation types. An object's front faces +x, and its default shape is centred on its origin."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from ..core.data_paths import section
from .annotations import Field, Part, SemanticAnnotation
from .bodies import RegionSpecification
from .connections import PrismaticConnectionSpecification, RevoluteConnectionSpecification
from .errors import SpecificationError
from .shapes import ShapeCollection
from .values import Event, Scale, positive
from .world import World

_WOOD, _ALUMINIUM, _BRICK, _MILK = 600.0, 2700.0, 1800.0, 1030.0  # kg/m³


def _hollowed(scale: Scale, less: tuple[float, ...], center: tuple[float, ...], what: str) -> ShapeCollection:
    inner = scale.to_np() - less
    if inner.min() <= 0:
        raise SpecificationError(f"`{what}` leaves no hollow in a shape of {' × '.join(f'{side:g}' for side in scale)}")
    return ShapeCollection.from_event(Event.box(scale) - Event.box(inner, center))


class Milk(SemanticAnnotation):
    default_scale = Scale(0.07, 0.07, 0.2)
    default_density = _MILK


class Handle(SemanticAnnotation):
    default_scale = Scale(0.04, 0.12, 0.02)
    default_density = _ALUMINIUM

    @classmethod
    def default_shapes(cls, scale: Scale, thickness: float = 0.005) -> ShapeCollection:
        """A bar along y on two posts, which point back along -x."""
        positive(thickness, "a handle's thickness")
        return _hollowed(scale, (thickness, 2 * thickness, 0), (-thickness / 2, 0, 0), "thickness")


class MechanicalJoint(SemanticAnnotation):
    """A hinge or a slider. As an object's `mechanical_joint`, it carries that object."""

    default_scale = Scale(0.02, 0.02, 0.02)
    default_density = _ALUMINIUM


class Hinge(MechanicalJoint):
    default_connection = RevoluteConnectionSpecification


class Slider(MechanicalJoint):
    default_connection = PrismaticConnectionSpecification


class Drawer(SemanticAnnotation):
    default_scale = Scale(0.4, 0.5, 0.15)
    default_density = _WOOD
    handle = Part(Handle)
    mechanical_joint = Part(MechanicalJoint)

    @classmethod
    def default_shapes(cls, scale: Scale, wall_thickness: float = 0.01) -> ShapeCollection:
        """A case that is open at the top."""
        wall = positive(wall_thickness, "a wall's thickness")
        return _hollowed(scale, (2 * wall, 2 * wall, wall), (0, 0, wall / 2), "wall_thickness")


class Door(SemanticAnnotation):
    default_scale = Scale(0.04, 0.9, 2.0)
    default_density = _WOOD
    handle = Part(Handle)
    mechanical_joint = Part(MechanicalJoint)


class Table(SemanticAnnotation):
    default_scale = Scale(0.8, 1.2, 0.75)
    default_density = _WOOD
    supporting_surface = Field()

    @classmethod
    def default_shapes(cls, scale: Scale, thickness: float = 0.04) -> ShapeCollection:
        """A top on four legs. Where there is no room for legs, the top alone."""
        if min(scale) <= 3 * positive(thickness, "a table's thickness"):
            return super().default_shapes(scale)
        x, y, z = (scale.to_np() - thickness) / 2
        boxes = Event.box((scale.x, scale.y, thickness), (0, 0, z)).boxes
        for corner in product((-x, x), (-y, y), [-thickness / 2]):
            boxes += Event.box((thickness, thickness, 2 * z), corner).boxes
        return ShapeCollection.from_event(Event(boxes))


class Aperture(SemanticAnnotation):
    """An opening. The wall that it is a part of is cut around its bounding box."""

    default_scale = Scale(0.1, 0.9, 1.2)
    root_type = RegionSpecification


class Wall(SemanticAnnotation):
    default_scale = Scale(0.1, 4.0, 2.5)
    default_density = _BRICK
    apertures = Part(Aperture, many=True)


class Robot(SemanticAnnotation):
    """What a `RobotSpecification` makes. Its root is the description's root link."""

    odom = Field()


ANNOTATION_TYPES: dict[str, type[SemanticAnnotation]] = {
    kind.__name__: kind for kind in (Aperture, Door, Drawer, Handle, Hinge, Milk, Slider, Table, Wall)
}
"""The annotation types that have a default shape, by name."""


def type_of_entry(entry: Mapping[str, Any], own: dict[str, type[SemanticAnnotation]]) -> type[SemanticAnnotation]:
    """The class of a stored annotation. An unknown class is created from the entry, and added to `own`."""
    known = ANNOTATION_TYPES | {"Robot": Robot, "MechanicalJoint": MechanicalJoint} | own
    if (name := str(entry.get("type"))) in known:
        return known[name]
    base = next((known[each] for each in entry.get("is_a") or () if each in known), SemanticAnnotation)
    members: dict[str, Any] = {key: Field() for key in section(entry, "fields")}
    members |= {
        key: Part(SemanticAnnotation, isinstance(value, list)) for key, value in section(entry, "parts").items()
    }
    own[name] = type(name, (base,), {key: each for key, each in members.items() if is_free_member(base, key)})
    return own[name]


def is_free_member(base: type[SemanticAnnotation], name: str) -> bool:
    return not (name.startswith("_") or name in ("name", "world") or hasattr(base, name))


World.annotation_class = type_of_entry
