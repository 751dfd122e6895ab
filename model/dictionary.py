"""Constants and helpers for the Phobos-style model dictionary, which docs/model.md describes."""

from collections.abc import Container, Iterator, Mapping
from typing import Any, TypedDict

from ..core.data_paths import Path

URDF_JOINT_TYPES = ("revolute", "continuous", "prismatic", "fixed", "floating", "planar")
JOINT_TYPES = (*URDF_JOINT_TYPES, "ball", "screw", "universal", "gearbox")
LIMITED = ("revolute", "prismatic")
DRIVEN = (*LIMITED, "continuous")
GEOMETRY_TYPES = ("box", "cylinder", "sphere", "mesh", "plane", "capsule", "ellipsoid")
DEFAULT_AXIS = (1.0, 0.0, 0.0)


class Pose(TypedDict):
    matrix: list[list[float]]
    translation: list[float]
    rotation_euler: list[float]  # fixed axes x, y, z: URDF's rpy
    rotation_quaternion: list[float]  # w first


def free_key(name: str, taken: Container[str]) -> str:
    """The key under which an entry called `name` joins a collection."""
    if name and name not in taken:
        return name
    count = 2 if name else 1
    while f"{name}#{count}" in taken:
        count += 1
    return f"{name}#{count}"


def entries(owner: Mapping[str, Any], collection: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The keys and entries of a collection, passing over whatever is not a mapping."""
    found = owner.get(collection)
    if isinstance(found, dict):
        for key, entry in found.items():
            if isinstance(entry, dict):
                yield key, entry


ROLES = ("visual", "collision")


def shape_entries(model: Mapping[str, Any]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Every visual and collision, with its path: ("links", link, role, key)."""
    for link_key, link in entries(model, "links"):
        for role in ROLES:
            if isinstance(shapes := link.get(role), dict):  # as `entries` does, without a generator for each link
                for key, shape in shapes.items():
                    if isinstance(shape, dict):
                        yield ("links", link_key, role, key), shape
