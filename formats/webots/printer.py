"""Nodes to write, and their text."""

import re
from collections.abc import Iterator, Sequence
from math import atan2, hypot, isfinite
from typing import Any, NamedTuple

from ...model.pose import pose_from_matrix


class Out(NamedTuple):
    type: str
    fields: dict[str, Any]  # None and empty lists are left out; a tuple is one vector


class Is(NamedTuple):
    name: str


def node(type: str, /, **fields: Any) -> Out:
    return Out(type, fields)


def placement(matrix: Any) -> dict[str, Any]:
    """The `translation` and `rotation` fields of a 4×4 matrix, each left out where it is the default."""
    pose = pose_from_matrix(matrix)
    w, *axis = pose["rotation_quaternion"]
    sine = hypot(*axis)
    return {
        "translation": tuple(pose["translation"]) if hypot(*pose["translation"]) > 1e-12 else None,
        "rotation": (*(value / sine for value in axis), 2 * atan2(sine, w)) if not sine <= 1e-12 else None,
    }


def plain_text(text: object) -> str:
    """A quoted string on one line, with nothing that Webots would run as a template."""
    return re.sub(r"%(?=[<{])", "% ", re.sub(r"[\x00-\x1f\x7f\x85\u2028\u2029]+", " ", str(text)))


def literal(value: Any) -> str:
    if isinstance(value, Is):
        return f"IS {value.name}"
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, str):
        return '"' + plain_text(value).replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, tuple):
        return " ".join(map(literal, value))
    if not isfinite(value):
        raise ValueError("a number is not finite")
    return "0" if abs(value) < 1e-15 else f"{value:.10g}"


def lines(value: Any, indent: str, opening: str = "") -> Iterator[str]:
    if isinstance(value, Out):
        yield f"{indent}{opening}{value.type} {{"
        for name, inner in value.fields.items():
            if inner is not None and inner != []:
                yield from lines(inner, indent + "  ", f"{name} ")
        yield f"{indent}}}"
    elif isinstance(value, list):
        yield f"{indent}{opening}["
        for item in value:
            yield from lines(item, indent + "  ")
        yield f"{indent}]"
    else:
        yield f"{indent}{opening}{literal(value)}"


def vector(values: Sequence[float] | Any) -> tuple[float, ...]:
    return tuple(float(value) for value in values)
