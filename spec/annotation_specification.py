"""The specification of an annotation, with its root and its parts."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Any

import numpy as np

from ..core.wording import listing, suggestion
from .annotations import Field, Part, SemanticAnnotation
from .bodies import BodySpecification, EntitySpecification, Specification
from .box_regions import Event
from .connections import FixedConnectionSpecification, Transform, attach
from .entities import Entity
from .errors import ParameterError, SpecificationError
from .merging import merge
from .shapes import Box, Shape, ShapeCollection
from .world import World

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
        """As it is spawned: with its attachment, and cut around its apertures."""
        root, kind = self.root_specification, self.semantic_annotation_type
        connection = root.connection_specification or kind.parent_connection_specification()
        root = replace(root, connection_specification=connection)
        if holes := [_bounds(part.root_specification) for part in self._parts(APERTURES)]:
            hole = reduce(or_, holes)
            if not all(map(_is_upright_box, root.shapes)):
                raise SpecificationError(f"`{self.name}` can be cut around its apertures only if it is made of boxes")
            root.shapes = _cut(root.shapes, hole)
            if not root.shapes:
                raise SpecificationError(f"the apertures of `{self.name}` leave nothing of it")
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
    """The box around it, in its parent's frame."""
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
