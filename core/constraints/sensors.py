"""Generates the cases of `$selection__type: {}` from sensor definitions, ours or in Phobos's own format."""

from pathlib import Path
from typing import Any

from ..data_files import BUILT_IN, cached_by_file
from ..data_paths import section
from .checked_files import read_checked
from .interpreter import Node, kind_of, sensor_type_key

_NOT_PARAMETERS = ("aliases", "general", "mars", "sdf")


def sensor_cases(extra_files: tuple[Path, ...] = ()) -> dict[str, Node]:
    """The sensor definitions, under each name of each type. A later definition of a type adds its parameters to the
    earlier one's."""
    cases: dict[str, Node] = {}
    spelling: dict[str, str] = {}
    for file in (BUILT_IN / "sensors.yaml", *extra_files):
        for name, node in _definitions(file):
            name = spelling.setdefault(sensor_type_key(name), name)
            earlier = cases[name].children if name in cases else {}
            cases[name] = Node(node.file, node.line, children=earlier | node.children).finish()
    return cases


@cached_by_file
def _definitions(path: Path) -> list[tuple[str, Node]]:
    file = read_checked(path, "sensors")
    definitions = []
    for name, definition in file.data["sensors"].items():
        node = Node(file.file, file.line(("sensors", name)))
        for key, default in definition.items():
            if key not in _NOT_PARAMETERS:
                node.children[key] = _parameter(default, file.file, file.line(("sensors", name, key)))
        phobos_names = [section(definition, part).get("type") for part in ("general", "mars")]
        names = [name, *(definition.get("aliases") or ()), *filter(None, phobos_names)]
        definitions += [(str(each), node) for each in names]
    return definitions


def _parameter(default: Any, file: str, line: int) -> Node:
    # Phobos evaluates `&…&` as Python and fills `$…` in from the selection. Neither says the value's kind.
    computed = isinstance(default, str) and default.startswith(("&", "$"))
    kind = None if computed else kind_of(default)
    kinds = () if kind is None else ("list", "mapping") if kind in ("list", "mapping") else (kind,)
    return Node(file, line, "warning", kinds=kinds, numeric_booleans=kind == "boolean").finish()
