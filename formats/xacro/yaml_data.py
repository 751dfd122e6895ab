"""Reads YAML for `xacro.load_yaml`. Like xacro, it follows YAML 1.1: `no` is false, and `010` is 8."""

import math
from collections.abc import Callable
from typing import Any

import yaml

from ...core.errors import ReadError
from ...core.text_file import read_text
from ...core.yaml_file import MAX_YAML_BYTES, parse_yaml

_UNITS = {"radians": 1, "degrees": math.pi / 180, "meters": 1, "millimeters": 0.001, "foot": 0.3048, "inches": 0.0254}


def load_yaml(file: str, evaluate: Callable[[str], Any]) -> Any:
    """`evaluate` works out the expression after a unit tag, as in `!radians pi/2`."""
    text = read_text(file, MAX_YAML_BYTES)
    parse_yaml(text, file, tolerate_repeats=True)  # enforces the limits on nesting and aliases

    class Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
        pass

    def with_unit(loader: Any, node: Any) -> float:
        return float(evaluate(loader.construct_scalar(node))) * _UNITS[node.tag[1:]]

    for unit in _UNITS:
        Loader.add_constructor(f"!{unit}", with_unit)
    Loader.add_constructor("tag:yaml.org,2002:binary", Loader.construct_undefined)  # expressions do not bound bytes
    try:
        return yaml.load(text, Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise ReadError(f"xacro cannot load this YAML: {error.problem}", file, line) from None
