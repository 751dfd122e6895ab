"""Reads a NAME.spec.yaml, and builds its world."""

import re
from pathlib import Path as FilePath
from typing import Any

from ..core.cases import Place, fail
from ..core.constraints import load_constraints
from ..core.data_files import BUILT_IN
from ..core.data_paths import Path
from ..core.errors import ReadError
from ..core.settings import Settings
from ..core.wording import suggestion
from ..core.yaml_file import YamlFile, read_yaml
from ..formats.file_assets import FileAssets
from ..formats.file_names import beside, split_package
from ..model.assets import AssetError
from ..model.document import Location, Model
from .annotation_types import ANNOTATION_TYPES, is_free_member
from .annotations import Field, Part, SemanticAnnotation
from .errors import SpecificationError
from .world import World
from .world_specification import RobotSpecification, WorldSpecification
from .yaml_objects import ObjectReader, given, objects_below, pose_in


def is_specification(text: str) -> bool:
    """OpenAPI and other tools use the same suffix."""
    return bool(re.search(r"""(?m)^[{ ]{0,2}["']?(objects|robots|environment)["']?[ \t]*:""", text))


def read_spec(path: FilePath, settings: Settings) -> Model:
    """Raises KinelintError. A file with the wrong structure gives an empty model that notes every fault."""
    file = read_yaml(path)
    if not isinstance(file.data, dict):
        raise ReadError("a specification is a mapping with `objects`, `robots` or an `environment`", path, 1)
    if faults := _faults(file):
        model = Model(format="spec", source=str(path))
        for where, message in faults:
            model.give_up(
                "input.readable",
                fail(
                    Place("file", path.name, None, str(path), file.line(where)), message, cause="unreadable", alone=True
                ),
            )
        return model
    if not any(file.data.get(key) for key in ("environment", "objects", "robots")):
        raise ReadError("the specification has no `objects`, `robots` or `environment`", path, 1)
    model = _build(file, path, settings).model
    model.source = str(path)
    model.locations[()] = Location(str(path), 1)
    return model


def _faults(file: YamlFile) -> list[tuple[Path, str]]:
    whole, one = (load_constraints(BUILT_IN / "shapes" / f"{name}.yaml") for name in ("spec", "spec_object"))
    faults = [(violation.path, violation.message) for violation in whole.check(file.data)]
    for index, top in enumerate(objects if isinstance(objects := file.data.get("objects"), list) else ()):
        for path, data in objects_below(top, ("objects", index)):
            faults += [
                ((*path, *each.path), each.message.replace("the file ", "an object ", 1)) for each in one.check(data)
            ]
    return faults


def _build(file: YamlFile, path: FilePath, settings: Settings) -> World:
    data, assets = given(file.data), FileAssets(path.parent, settings.packages)
    reader = ObjectReader(file, assets, dict(ANNOTATION_TYPES))
    for name, declared in data.get("types", {}).items():
        with reader.at(("types", name)):
            reader.types[name] = _own_type(name, given(declared), reader)
    with reader.at(("environment",)):
        environment = _located(data["environment"], assets) if "environment" in data else None
        name = data.get("name") or beside(path, "").name
        world = WorldSpecification(environment, name=name, settings=settings).to_domain_object()
    for index, robot in enumerate(data.get("robots", ())):
        with reader.at(("robots", index)):
            RobotSpecification(
                _located(robot["description"], assets),
                pose_in(robot.get("odom")),
                pose_in(robot.get("start")),
                mobile=robot.get("mobile"),
                settings=settings,
                location=Location(file.file, file.line(("robots", index))),
            ).spawn(world, robot.get("name"))
    for index, entry in enumerate(data.get("objects", ())):
        specification = reader.specification(entry, ("objects", index))
        with reader.at(("objects", index)):
            parent, links = entry.get("parent"), world.model["links"]
            if parent is not None and parent not in links:
                raise SpecificationError(f"its parent `{parent}` is not defined above it.{suggestion(parent, links)}")
            specification.spawn(world, entry["name"], None if parent is None else world.view("links", parent))
    return world


def _located(name: str, assets: FileAssets) -> FilePath:
    try:
        return (assets.locate(name) if split_package(name) else None) or assets.folder / name.replace("\\", "/")
    except AssetError as error:
        raise SpecificationError(error.cause) from None


def _own_type(name: str, declared: dict[str, Any], reader: ObjectReader) -> type[SemanticAnnotation]:
    if name in reader.types or not name.isidentifier():
        raise SpecificationError(f"`{name}` is a built-in type, or is not one word")
    base = reader.type_named(declared["base"]) if "base" in declared else SemanticAnnotation
    members: dict[str, Any] = {key: Field() for key in declared.get("fields", ())}
    members |= {key: Part(SemanticAnnotation) for key in declared.get("parts", ())}
    members |= {key: Part(SemanticAnnotation, many=True) for key in declared.get("part_lists", ())}
    if taken := next((key for key in members if not is_free_member(base, key)), None):
        raise SpecificationError(f"`{name}` cannot declare `{taken}`: the name is in use")
    return type(name, (base,), members)
