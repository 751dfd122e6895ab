"""Addresses and reads values in nested data that may be malformed."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

Path = tuple[str | int, ...]
"""Keys from the dictionary's top down to one value, such as ("joints", "elbow", "limits", "lower")."""

_SCALARS = frozenset({float, str, int, bool, type(None)})


def dotted(path: Path) -> str:
    return ".".join(map(str, path))


def section(owner: Mapping[str, Any], key: str) -> dict[str, Any]:
    """The mapping under `key`, or an empty one."""
    found = owner.get(key)
    return found if isinstance(found, dict) else {}


def store(data: Any, path: Sequence[str | int], value: Any) -> None:
    for key in path[:-1]:
        if isinstance(data, dict) and not isinstance(data.get(key), dict | list):
            data[key] = {}
        data = data[key]
    data[path[-1]] = copied(value)


def copied(value: Any) -> Any:
    """A deep copy. On plain data, it is several times faster than `deepcopy`."""
    kind = type(value)
    if kind is dict:
        return {key: item if type(item) in _SCALARS else copied(item) for key, item in value.items()}
    if kind is list:
        return [item if type(item) in _SCALARS else copied(item) for item in value]
    return value if kind in _SCALARS else deepcopy(value)
