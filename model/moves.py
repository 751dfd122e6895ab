"""Tells whether a model has changed in nothing but its poses. Most edits in Blender move or turn an object."""

from collections.abc import Mapping
from operator import is_
from typing import Any

from .dictionary import ROLES
from .document import Model

# The ways from the model to its poses, which end in None. "*" stands for every key.
_OWNER: dict[str, Any] = {"pose": None}
_LINK = _OWNER | {"inertial": _OWNER} | {role: {"*": _OWNER} for role in ROLES}
_POSES = {"links": {"*": _LINK}, "sensors": {"*": _OWNER}}
_NO_POSES: dict[str, Any] = {}


def has_only_moved(old: Model, new: Model) -> bool:
    """In any doubt, the models differ. So a model differs from itself, because it may have been edited in place."""
    return (
        old is not new
        and _same_mapping(old, new, _POSES)
        and old.locations == new.locations
        and _same(_attributes(old), _attributes(new))
    )


def _attributes(model: Model) -> dict[str, Any]:
    return vars(model) | {"locations": None, "assets": (type(model.assets), vars(model.assets))}


def _same(old: Any, new: Any, poses: Mapping[str, Any] | None = _NO_POSES) -> bool:
    """Stricter than `==`, for which 1 is True and the order of keys does not matter."""
    if old is new:
        return True
    if type(old) is not type(new):
        return False
    if type(old) is dict:
        return poses is None or _same_mapping(old, new, poses)
    if type(old) in (list, tuple):
        return len(old) == len(new) and all(map(_same, old, new))
    return type(old) in (str, int, float, bytes) and old == new


def _same_mapping(old: dict[Any, Any], new: dict[Any, Any], poses: Mapping[str, Any]) -> bool:
    if list(old) != list(new):
        return False
    if all(map(is_, old.values(), new.values())):
        return True
    others = poses.get("*", _NO_POSES)
    return all(_same(value, new[key], poses.get(key, others)) for key, value in old.items() if value is not new[key])
