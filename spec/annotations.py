"""The base class of semantic annotations, and their fields."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, replace
from dataclasses import Field as DataclassField
from functools import reduce
from math import isfinite
from operator import or_
from typing import Any, ClassVar

import numpy as np

from ..core.data_paths import section
from ..core.wording import listing, suggestion
from .bodies import BodySpecification, EntitySpecification, Specification
from .connections import (
    ActiveConnectionSpecification,
    ConnectionSpecification,
    FixedConnectionSpecification,
    Transform,
    attach,
)
from .entities import Entity, View
from .errors import ParameterError, SpecificationError
from .merging import merge
from .shapes import Box, Shape, ShapeCollection
from .values import Event, Inertial, Scale, Vector3
from .world import World


class Part:
    """A field for an annotation that is mounted on this one, or with `many` for a list of them."""

    def __init__(self, type: type["SemanticAnnotation"], many: bool = False) -> None:
        self.type, self.many = type, many

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, annotation: "SemanticAnnotation | None", owner: type) -> Any:
        if annotation is None:
            return self
        stored = section(annotation.entry, "parts").get(self.name)
        if self.many:
            return [annotation.world.view("semantics", name) for name in stored or ()]
        return annotation.world.view("semantics", stored) if stored else None

    def __set__(self, annotation: "SemanticAnnotation", value: object) -> None:
        raise SpecificationError(f"`{self.name}` is a part: mount it through `part_specifications`")


class Field:
    """A plain field. It holds plain data, or a body, region or annotation of the same world."""

    def __init__(self, default: Any = None) -> None:
        self.default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, annotation: "SemanticAnnotation | None", owner: type) -> Any:
        if annotation is None:
            return self
        return _restored(section(annotation.entry, "fields").get(self.name, self.default), annotation.world)

    def __set__(self, annotation: "SemanticAnnotation", value: object) -> None:
        stored = _stored(value, annotation.world)
        annotation.entry.setdefault("fields", {})[self.name] = stored


def _stored(value: Any, world: World) -> Any:
    if isinstance(value, Entity):
        return {"link": world.own(value).name}
    if isinstance(value, SemanticAnnotation):
        world.own(value)
        return {"annotation": value.name}
    if isinstance(value, Mapping):
        return {str(key): _stored(item, world) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_stored(item, world) for item in value]
    if isinstance(value, str | int | None) or (isinstance(value, float) and isfinite(value)):
        return value
    raise ParameterError(f"a field holds plain data, a body, a region or an annotation, but not `{value}`")


def _restored(value: Any, world: World) -> Any:
    if isinstance(value, dict):
        for collection, key in (("links", "link"), ("semantics", "annotation")):
            if list(value) == [key]:
                return world.view(collection, value[key])
        return {key: _restored(item, world) for key, item in value.items()}
    return [_restored(item, world) for item in value] if isinstance(value, list) else value


class SemanticAnnotation(View):
    """Subclass it for a type of your own. `Part(…)` declares a part, and an annotated attribute a plain field."""

    collection = "semantics"
    default_scale: ClassVar[Scale] = Scale(0.1, 0.1, 0.1)
    default_density: ClassVar[float | None] = None  # kg/m³, of the default shape
    default_connection: ClassVar[type[ConnectionSpecification]] = FixedConnectionSpecification
    root_type: ClassVar[type[EntitySpecification[Any]]] = BodySpecification

    def __init_subclass__(cls) -> None:
        for name, hint in inspect.get_annotations(cls).items():
            default = vars(cls).get(name)
            if isinstance(default, DataclassField):
                made = default.default_factory() if callable(default.default_factory) else None
                default = made if default.default is MISSING else default.default
            if not (hasattr(SemanticAnnotation, name) or "ClassVar" in str(hint) or isinstance(default, Part | Field)):
                setattr(cls, name, field := Field(default))
                field.__set_name__(cls, name)

    @property
    def root(self) -> Any:
        """Its body, or its region."""
        return self.world.view("links", self.entry["link"])

    @classmethod
    def declared(cls, kind: type[Part] | type[Field]) -> dict[str, Any]:
        return dict(inspect.getmembers(cls, lambda member: isinstance(member, kind)))

    @classmethod
    def parent_connection_specification(cls, axis: Vector3 | None = None, **options: Any) -> ConnectionSpecification:
        """The default connection of this type. A moving connection takes an axis (z by default) and its other
        parameters."""
        if issubclass(cls.default_connection, ActiveConnectionSpecification):
            return cls.default_connection(Vector3.Z() if axis is None else axis, **options)
        if axis is not None or options:
            given = "axis" if axis is not None else next(iter(options))
            raise ParameterError(f"a {cls.__name__} is attached without a moving axis, so `{given}` does not apply")
        return cls.default_connection()

    @classmethod
    def default_shapes(cls, scale: Scale) -> ShapeCollection:
        """The default shape, centred on the origin. A type's own version may take more parameters."""
        return Box(scale).as_shape_collection()

    @classmethod
    def get_default_root_specification(cls, scale: Scale | None = None, **options: Any) -> Any:
        """The type's default shape, without a name. It takes a body's options, and those of the type's shape."""
        own = {
            key: options.pop(key)
            for key in list(inspect.signature(cls.default_shapes).parameters)[1:]
            if key in options
        }
        if cls.default_density and issubclass(cls.root_type, BodySpecification):
            options.setdefault("inertial", Inertial(density=cls.default_density))
        shapes = cls.default_shapes(Scale.of(cls.default_scale if scale is None else scale), **own)
        return cls.root_type(options.pop("name", None), shapes, **options)

    @classmethod
    def get_specification(
        cls,
        name: str,
        root_specification: EntitySpecification[Any] | None = None,
        *,
        parent_connection_specification: ConnectionSpecification | None = None,
        part_specifications: Mapping[str, "Any | Sequence[Any]"] | None = None,
        annotation_kwargs: Mapping[str, Any] | None = None,
    ) -> "SemanticAnnotationWithRootSpecification":
        root = cls.get_default_root_specification() if root_specification is None else root_specification
        made = SemanticAnnotationWithRootSpecification(
            name, cls, root, annotation_kwargs or {}, part_specifications or {}
        )
        if parent_connection_specification is not None:
            made.root_specification.connection_specification = parent_connection_specification
            made.root_specification.__post_init__()
        return made


CARRIER = "mechanical_joint"
APERTURES = "apertures"


@dataclass
class SemanticAnnotationWithRootSpecification(Specification[Any]):
    """A part's pose is in the frame of its whole. The root gets the annotation's name."""

    name: str
    semantic_annotation_type: type[SemanticAnnotation]
    root_specification: EntitySpecification[Any]
    annotation_kwargs: Mapping[str, Any] = field(default_factory=dict)
    part_specifications: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._check()
        self.root_specification = replace(self.root_specification)
        self.annotation_kwargs = dict(self.annotation_kwargs)
        self.part_specifications = {
            key: list(value) if isinstance(value, list | tuple) else value
            for key, value in self.part_specifications.items()
        }

    def _check(self) -> None:
        kind = self.semantic_annotation_type
        if not (isinstance(kind, type) and issubclass(kind, SemanticAnnotation)):
            raise ParameterError(f"`{kind}` is not an annotation type, such as `Drawer`")
        if not isinstance(self.root_specification, kind.root_type):
            raise ParameterError(f"the root of a {kind.__name__} must be a {kind.root_type.__name__}")
        parts, fields = kind.declared(Part), kind.declared(Field)
        for key, value in self.annotation_kwargs.items():
            if key in parts or isinstance(value, SemanticAnnotationWithRootSpecification):
                raise SpecificationError(f"`{key}` is given a part: mount it through `part_specifications`")
            if key not in fields:
                raise SpecificationError(f"a {kind.__name__} has no field `{key}`.{_advice(key, fields)}")
        for key, value in self.part_specifications.items():
            if key not in parts:
                raise SpecificationError(f"a {kind.__name__} has no part `{key}`.{_advice(key, parts)}")
            if isinstance(value, list | tuple) and not parts[key].many:
                raise SpecificationError(f"a {kind.__name__} has one `{key}`, so it cannot take a list")
            for part in self._parts(key):
                is_annotation = isinstance(part, SemanticAnnotationWithRootSpecification)
                if not (is_annotation and issubclass(part.semantic_annotation_type, parts[key].type)):
                    raise ParameterError(f"`{key}` takes the specification of a {parts[key].type.__name__}")

    def _parts(self, key: str) -> list["SemanticAnnotationWithRootSpecification"]:
        value = self.part_specifications.get(key, [])
        return list(value) if isinstance(value, list | tuple) else [value]

    def build(
        self,
        world: World,
        name: str | None,
        parent: Entity | None,
        pose: Transform | None,
        load: ShapeCollection | None = None,
    ) -> Any:
        self._check()
        kind, root = self.semantic_annotation_type, self._root()
        pose, parts = Transform(root.parent_T_self if pose is None else pose), dict[str, Any]()
        for carrier in self._parts(CARRIER):
            if not isinstance(root.connection_specification, FixedConnectionSpecification):
                raise SpecificationError(f"`{self.name}` moves by its `{CARRIER}`, so it cannot also move by itself")
            whole_T_joint = Transform(carrier.root_specification.parent_T_self)
            placed = [replace(shape, origin=whole_T_joint.inverse() @ shape.origin) for shape in root.shapes]
            own_name = world.free_name(carrier.name, also_taken={self.name if name is None else name})
            joint = carrier.build(world, own_name, parent, pose @ whole_T_joint, ShapeCollection(placed))
            parent, pose, parts[CARRIER] = joint.root, whole_T_joint.inverse(), joint.name
        body = root.build_carrying(world, self.name if name is None else name, parent, pose, load or root.shapes)
        annotation = register(world, body.name, kind, body)
        for key in [key for key in self.part_specifications if key != CARRIER]:
            names = [part.build(world, None, body, None).name for part in self._parts(key)]
            parts[key] = names if getattr(kind, key).many else names[0]
        if parts:
            annotation.entry["parts"] = parts
        for key, value in self.annotation_kwargs.items():
            setattr(annotation, key, _made(value, body, f"{body.name}_{key}"))
        return annotation

    def _root(self) -> EntitySpecification[Any]:
        """The root specification as it is spawned: with its attachment, and cut around its apertures."""
        root, kind = self.root_specification, self.semantic_annotation_type
        connection = root.connection_specification or kind.parent_connection_specification()
        root = replace(root, connection_specification=connection)
        if holes := [_bounds(part.root_specification) for part in self._parts(APERTURES)]:
            hole = reduce(or_, holes)
            if not all(map(_is_upright_box, root.shapes)):
                raise SpecificationError(f"`{self.name}` can be cut around its apertures only if it is made of boxes")
            root.shapes = _cut(root.shapes, hole)
            if not root.shapes:
                raise SpecificationError(f"the apertures of `{self.name}` cut away its whole shape")
            if isinstance(root, BodySpecification) and root.visual_shapes:
                root.visual_shapes = _cut(root.visual_shapes, hole)
        return root


def register(world: World, name: str, kind: type[SemanticAnnotation], root: Entity) -> Any:
    bases = [base.__name__ for base in kind.__mro__[1:] if issubclass(base, SemanticAnnotation)][:-1]
    entry = {"type": kind.__name__, **({"is_a": bases} if bases else {}), "link": root.name}
    world.model.setdefault("semantics", {})[name] = entry
    world.types.setdefault(kind.__name__, kind)
    if location := world.model.locations.get(("links", root.name)):
        world.model.locations["semantics", name] = location
    annotation = object.__new__(kind)
    annotation.world, annotation.name = world, name
    world.views["semantics", name] = annotation
    return annotation


def _advice(key: str, known: Mapping[str, Any]) -> str:
    return suggestion(key, known) or (f" It has {listing(known)}." if known else "")


def _made(value: Any, owner: Entity, name: str) -> Any:
    """A specification in a field is spawned on the owner, and an entity that is attached to nothing is copied there."""
    world = owner.world
    if isinstance(value, Specification):
        return value.build(world, value.name or name, owner, None)
    if isinstance(value, Entity) and value.world.is_detached and value is value.world.root:
        copy = world.view("links", merge(world, value.world.model)["links"][value.name])
        attach(owner, copy, {"type": "fixed"}, Transform(copy.entry["pose"]["matrix"]))
        return copy
    return [_made(item, owner, name) for item in value] if isinstance(value, list | tuple) else value


def _bounds(aperture: EntitySpecification[Any]) -> Event:
    """Its bounding box, in its parent's frame."""
    pose = np.array(aperture.parent_T_self)
    low, high = aperture.shapes.reach(pose[:3, :3])
    return Event.box(high - low, (low + high) / 2 + pose[:3, 3])


def _is_upright_box(shape: Shape) -> bool:
    return isinstance(shape, Box) and bool(np.abs(np.array(shape.origin)[:3, :3]).max(axis=0).min() > 1 - 1e-9)


def _cut(shapes: ShapeCollection, hole: Event) -> ShapeCollection:
    pieces: list[Shape] = []
    for shape in shapes:
        if not _is_upright_box(shape):
            pieces.append(shape)
        elif (rest := Event.box(shape.as_shape_collection().scale, shape.origin.to_position()) - hole).boxes:
            pieces += ShapeCollection.from_event(rest, shape.color)
    return ShapeCollection(pieces)
