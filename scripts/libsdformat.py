"""Loads SDFormat files in libsdformat, and prints their links as JSON: `libsdformat.py sdf FILE…`. See consumers.py."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from consumers import Loaded, main

Named = Iterator[tuple[str, dict[str, Any]]]


def _vector(vector: Any) -> list[float]:
    return [vector.x(), vector.y(), vector.z()]


def _rows(matrix: Any, size: int) -> list[list[float]]:
    return [[matrix(row, column) for column in range(size)] for row in range(size)]


def _matrix(pose: Any) -> list[list[float]]:
    return _rows(import_module("gz.math8").Matrix4d(pose), 4)


def _in_model(part: Any) -> Any:
    return part.semantic_pose().resolve("__model__")


def _links(model: Any, origin: Any, prefix: str) -> Named:
    """Everything is given in the world."""
    for link in map(model.link_by_index, range(model.link_count())):
        pose, own = origin * _in_model(link), link.inertial()
        inertial = import_module("gz.math8").Inertiald(own.mass_matrix(), pose * own.pose())
        shapes = map(link.collision_by_index, range(link.collision_count()))
        found = {
            "pose": _matrix(pose),
            "mass": inertial.mass_matrix().mass(),
            "centre": _vector(inertial.pose().pos()),
            "tensor": _rows(inertial.moi(), 3),
            "collisions": {shape.name(): _matrix(origin * _in_model(shape)) for shape in shapes},
        }
        yield prefix + link.name(), found
    for inner in map(model.model_by_index, range(model.model_count())):
        yield from _links(inner, origin * _in_model(inner), f"{prefix}{inner.name()}::")


def _axes(model: Any, origin: Any) -> Named:
    for joint in map(model.joint_by_index, range(model.joint_count())):
        if axis := joint.axis(0):
            direction = origin.rot().rotate_vector(axis.resolve_xyz("__model__"))
            yield joint.name(), {"axis": _vector(direction), "at": _vector((origin * _in_model(joint)).pos())}


def sdf(file: str) -> Loaded:
    """`model://` names the folders beside the file's own, and those in a folder `models` there."""
    library, above = import_module("sdformat15"), Path(file).parents[1]
    config, root = library.ParserConfig(), library.Root()
    for scheme in ("model://", ""):
        config.add_uri_path(scheme, f"{above}:{above / 'models'}")
    root.load(file, config)
    world = root.world_by_index(0) if root.world_count() else None
    found = {}
    for model in map(world.model_by_index, range(world.model_count())) if world else [root.model()]:
        origin = model.semantic_pose().resolve("world") if world else model.raw_pose()
        found[model.name()] = {"links": dict(_links(model, origin, "")), "joints": dict(_axes(model, origin))}
    return {"models": found}


if __name__ == "__main__":
    main({"sdf": (sdf, "sdformat15")})
