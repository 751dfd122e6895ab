"""Makes specifications of the objects in a NAME.spec.yaml."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from operator import or_
from typing import Any

from ..core.data_paths import Path, section
from ..core.wording import listing, suggestion
from ..core.yaml_file import YamlFile
from ..model.assets import Assets
from ..model.document import Location
from . import connections
from .annotations import Part, SemanticAnnotation
from .bodies import BodySpecification, RegionSpecification, Specification
from .errors import SpecificationError
from .shapes import Box, ConvexHull, Cylinder, Mesh, ShapeCollection, Sphere
from .values import DegreeOfFreedomLimits, Event, HomogeneousTransformationMatrix, Inertial

SHAPES = ("box", "sphere", "cylinder", "mesh", "points", "boxes")
_OF_BODIES = ("mass", "density", "center_of_mass", "inertia", "visuals")
_OF_USUAL_SHAPES = ("thickness", "wall_thickness")
_CONNECTIONS: dict[str, Any] = {
    "fixed": connections.FixedConnectionSpecification,
    "6dof": connections.Connection6DoFSpecification,
    "prismatic": connections.PrismaticConnectionSpecification,
    "revolute": connections.RevoluteConnectionSpecification,
    "screw": connections.ScrewConnectionSpecification,
}


def given(data: dict[str, Any] | None) -> dict[str, Any]:
    """A key without a value counts as absent."""
    return {key: value for key, value in (data or {}).items() if value is not None}


def pose_in(data: dict[str, Any] | None) -> HomogeneousTransformationMatrix:
    xyz, rpy = (given(data).get(key, (0, 0, 0)) for key in ("xyz", "rpy"))
    return HomogeneousTransformationMatrix.from_xyz_rpy(*xyz, *rpy)


def is_object(value: Any) -> bool:
    """A field holds a body or a region where it has a shape."""
    return isinstance(value, dict) and any(key in value for key in SHAPES)


def objects_below(data: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """This object, and its children, parts and fields at any depth."""
    yield path, data
    if not isinstance(data, dict):
        return
    held = [((*path, "children"), data["children"])] if isinstance(data.get("children"), list) else []
    held += [((*path, "parts", key), value) for key, value in section(data, "parts").items()]
    held += [((*path, "fields", key), value) for key, value in section(data, "fields").items() if is_object(value)]
    for here, value in held:
        for inner in (
            [((*here, at), each) for at, each in enumerate(value)] if isinstance(value, list) else [(here, value)]
        ):
            yield from objects_below(inner[1], inner[0])


class ObjectReader:
    """The data has passed constraints/shapes/spec_object.yaml."""

    def __init__(self, file: YamlFile, assets: Assets, types: dict[str, type[SemanticAnnotation]]) -> None:
        self.file, self.assets, self.types = file, assets, types

    @contextmanager
    def at(self, path: Path) -> Iterator[None]:
        """Gives an error the line of this value, unless it has a place already."""
        try:
            yield
        except SpecificationError as error:
            if error.line:
                raise
            raise type(error)(str(error), self.file.file, self.file.line(path)) from None

    def type_named(self, name: str) -> type[SemanticAnnotation]:
        if name not in self.types:
            advice = (
                suggestion(name, self.types)
                or f" The known types are {listing(self.types, 20)}. Add your own under `types`."
            )
            raise SpecificationError(f"`{name}` is not an annotation type.{advice}")
        return self.types[name]

    def specification(self, data: dict[str, Any], path: Path, usual_type: str | None = None) -> Specification[Any]:
        data = given(data)
        with self.at(path):
            if "parent" in data and len(path) > 2:
                raise SpecificationError(
                    "`parent` is only for top-level objects. A nested object is attached to the object that contains it"
                )
            name, type_name = data.get("name"), data.get("type", usual_type)
            if name is None and path[-2] != "fields":
                raise SpecificationError("the object needs a `name`")
            if type_name is None:
                _refuse(data, ("parts", "fields"), "needs an annotation `type`")
                return self.root(data, path, None)
            kind = self.type_named(type_name)
            fields = {
                key: self.specification(value, (*path, "fields", key)) if is_object(value) else value
                for key, value in section(data, "fields").items()
            }
            parts = {
                key: self.part(kind, key, value, (*path, "parts", key)) for key, value in section(data, "parts").items()
            }
            root = self.root(data, path, kind)
            return kind.get_specification(str(name), root, part_specifications=parts, annotation_kwargs=fields)

    def part(self, whole: type[SemanticAnnotation], key: str, value: Any, path: Path) -> Any:
        """A part's type may be left out where its field takes only one."""
        declared = whole.declared(Part).get(key)
        usual = declared.type.__name__ if declared and declared.type.__name__ in self.types else None
        if declared is None:
            return None  # the annotation's specification refuses the key
        if isinstance(value, list):
            return [self.specification(each, (*path, at), usual) for at, each in enumerate(value)]
        return self.specification(value, path, usual)

    def root(self, data: dict[str, Any], path: Path, kind: type[SemanticAnnotation] | None) -> Any:
        made: Any = kind.root_type if kind else BodySpecification
        made = RegionSpecification if data.get("region") else made
        children = enumerate(data.get("children", ()))
        options: dict[str, Any] = {
            "color": data.get("color"),
            "parent_T_self": pose_in(data),
            "connection_specification": _connection(given(data.get("connection"))),
            "child_specifications": [self.specification(child, (*path, "children", at)) for at, child in children],
            "location": Location(self.file.file, self.file.line(path)),
        }
        if made is RegionSpecification:
            _refuse(data, _OF_BODIES, "does not apply to a region")
        if inertial := {key: data[key] for key in _OF_BODIES[:4] if key in data}:
            options["inertial"] = Inertial(**inertial)
        if "visuals" in data:
            visuals = [given(visual) for visual in data["visuals"]]
            options["visual_shapes"] = [
                shape for each in visuals for shape in self.shapes(each, origin=pose_in(each), color=each.get("color"))
            ]
        if kind is None or is_object(data) or made is not kind.root_type:
            _refuse(data, _OF_USUAL_SHAPES, "applies only to a type's default shape")
            return made(data.get("name"), self.shapes(data), **options)
        parameters = inspect.signature(kind.default_shapes).parameters
        unused = [key for key in (*_OF_USUAL_SHAPES, "minus") if key not in parameters]
        _refuse(data, unused, f"does not apply to the default shape of a {kind.__name__}")
        own = {key: data[key] for key in _OF_USUAL_SHAPES if key in data}
        return kind.get_default_root_specification(data.get("scale"), **own, **options)

    def shapes(self, data: dict[str, Any], **common: Any) -> ShapeCollection:
        if len(kinds := [key for key in SHAPES if key in data]) > 1:
            raise SpecificationError(
                f"{listing(kinds)} are given, and an object has one shape; use `children` for more"
            )
        if "mesh" not in data:
            _refuse(data, ("scale",), "applies only to a `mesh`, or to a type's default shape")
        if "boxes" in data or ("minus" in data and "box" in data):
            whole = _union(data.get("boxes", [{"size": data.get("box")}]))
            return ShapeCollection.from_event(whole - _union(data.get("minus", [])))
        _refuse(data, ("minus",), "applies only to `box` and `boxes`")
        if "mesh" in data:
            return Mesh(data["mesh"], data.get("scale", (1, 1, 1)), assets=self.assets, **common).as_shape_collection()
        if "cylinder" in data:
            return Cylinder(**data["cylinder"], **common).as_shape_collection()
        classes: dict[str, Any] = {"box": Box, "sphere": Sphere, "points": ConvexHull}
        return ShapeCollection([classes[key](data[key], **common) for key in kinds])


def _refuse(data: dict[str, Any], keys: Any, why: str) -> None:
    if key := next((key for key in keys if key in data), None):
        raise SpecificationError(f"`{key}` {why}")


def _union(boxes: list[dict[str, Any]]) -> Event:
    return reduce(or_, (Event.box(box["size"], box.get("xyz") or (0, 0, 0)) for box in boxes), Event())


def _connection(data: dict[str, Any]) -> connections.ConnectionSpecification | None:
    if "limits" in data:
        data["dof_limits"] = DegreeOfFreedomLimits(**given(data.pop("limits")))
    return _CONNECTIONS[data.pop("type")](**data) if data else None
