"""What a thing means: the base of annotation types, and their fields."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from dataclasses import Field as DataclassField
from math import isfinite
from typing import TYPE_CHECKING, Any, ClassVar

from ..core.data_paths import section
from .bodies import BodySpecification, EntitySpecification
from .connections import ActiveConnectionSpecification, ConnectionSpecification, FixedConnectionSpecification
from .entities import Entity, View
from .errors import ParameterError, SpecificationError
from .shapes import Box, ShapeCollection
from .values import Inertial, Scale, Vector3
from .world import World

if TYPE_CHECKING:
    from .annotation_specification import SemanticAnnotationWithRootSpecification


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
        """How this type is usually attached. A moving one takes an axis (z by default) and its other parameters."""
        if issubclass(cls.default_connection, ActiveConnectionSpecification):
            return cls.default_connection(Vector3.Z() if axis is None else axis, **options)
        if axis is not None or options:
            given = "axis" if axis is not None else next(iter(options))
            raise ParameterError(f"a {cls.__name__} is attached without a moving axis, so `{given}` does not apply")
        return cls.default_connection()

    @classmethod
    def default_shapes(cls, scale: Scale) -> ShapeCollection:
        """The usual shape, centred on the origin. A type's own version may take more parameters."""
        return Box(scale).as_shape_collection()

    @classmethod
    def get_default_root_specification(cls, scale: Scale | None = None, **options: Any) -> Any:
        """The type's usual shape, without a name. It takes a body's options, and those of the type's shape."""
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
        from .annotation_specification import SemanticAnnotationWithRootSpecification

        root = cls.get_default_root_specification() if root_specification is None else root_specification
        made = SemanticAnnotationWithRootSpecification(
            name, cls, root, annotation_kwargs or {}, part_specifications or {}
        )
        if parent_connection_specification is not None:
            made.root_specification.connection_specification = parent_connection_specification
            made.root_specification.__post_init__()
        return made
