"""Reads a constraints file, and refuses a broken one with its line."""

import re
from pathlib import Path as FilePath
from typing import Any

from ..cases import Severity
from ..data_files import cached_by_file, read_settings_yaml
from ..data_paths import Path
from ..errors import SettingsError
from ..wording import listing, suggestion
from ..yaml_file import YamlFile
from .interpreter import KIND_NAMES, NO_DEFAULT, Constraints, Node, kind_of

ROOT_KEYS = ("ModelConstraints", "DictConstraints")
SELECTION = "$selection__"
REPEATABLE = ("$reference",)
_KEYWORDS = (
    *("$forElem", "$reference", "$min", "$max", "$oneOf", "$pattern", "$length"),
    *("$optional", "$severity", "$message", "$kind", "$closed"),
)
# Phobos read these files as YAML 1.1, where these words are booleans.
_FLAG_WORDS = {"yes": True, "on": True, "no": False, "off": False}


@cached_by_file
def load_constraints(path: FilePath) -> Constraints:
    """Raises SettingsError."""
    return Constraints(_Parser(read_settings_yaml(path, gather=REPEATABLE)).root())


def _is_constraint(value: Any) -> bool:
    """Distinguishes a child that is called `default` from a default value."""
    return isinstance(value, dict) and any(key in ("required", "default") or key.startswith("$") for key in value)


class _Parser:
    def __init__(self, file: YamlFile) -> None:
        self.file = file
        self.structures: dict[str, tuple[dict[str, Any], Path]] = {}
        self.expanding: list[str] = []
        self.nodes = 0

    def error(self, cause: str, path: Path) -> SettingsError:
        return SettingsError(cause, self.file.file, self.file.line(path))

    def root(self) -> Node:
        data = self.file.data
        if not isinstance(data, dict) or len(data) != 1 or (top := next(iter(data))) not in ROOT_KEYS:
            stray = next((key for key in data if key not in ROOT_KEYS), "") if isinstance(data, dict) else ""
            raise self.error(f"a constraints file has one top-level key, `{'` or `'.join(ROOT_KEYS)}`", (stray,))
        body = dict(self.mapping(data[top], (top,)))
        for name, entry in list(body.items()):
            if isinstance(entry, dict) and "isReference" in entry:
                rest = {key: value for key, value in entry.items() if key != "isReference"}
                body[name] = rest
                if self.flag(entry["isReference"], (top, name, "isReference")):
                    self.structures[name] = (body.pop(name), (top, name))
        for name, (_, path) in self.structures.items():
            self.structure(name, path, "error", None)  # refuses a broken one even if nothing uses it
        root = self.node(body, (top,), "error", None)
        root.kinds = root.kinds or ("mapping",)
        return root

    def mapping(self, value: Any, path: Path) -> dict[str, Any]:
        if value is not None and not isinstance(value, dict):
            known = ("required", "default", "isReference")
            advice = suggestion(path[-1], known) or " For a leaf, write `{required: true}` or `{default: …}`."
            raise self.error(f"`{path[-1]}` must be a mapping, but is `{value}`.{advice}", path)
        return value or {}

    def flag(self, value: Any, path: Path) -> bool:
        value = _FLAG_WORDS.get(value.lower(), value) if isinstance(value, str) else value
        if not isinstance(value, bool):
            raise self.error(f"`{path[-1]}` must be true or false", path)
        return value

    def structure(self, name: Any, path: Path, severity: Severity, message: str | None) -> Node:
        if not isinstance(name, str) or name not in self.structures:
            advice = suggestion(name, self.structures) or " It needs a top-level entry with `isReference: true`."
            raise self.error(f"the reference `{name}` is unknown.{advice}", path)
        if name in self.expanding:
            raise self.error(f"the references are circular: {' → '.join([*self.expanding, name])}", path)
        self.expanding.append(name)
        node = self.node(*self.structures[name], severity, message)
        self.expanding.pop()
        return node

    def node(self, value: Any, path: Path, severity: Severity, message: str | None) -> Node:
        self.nodes += 1
        if self.nodes > 100_000 or len(self.expanding) > 20:
            raise self.error("the references expand past the limit of 100,000 constraints or 20 levels", path)
        body = self.mapping(value, path)
        severity = body.get("$severity", severity)
        if severity not in ("error", "warning", "note"):
            raise self.error("`$severity` must be `error`, `warning` or `note`", (*path, "$severity"))
        message = str(body["$message"]) if "$message" in body else message
        node = Node(self.file.file, self.file.line(path), severity, message)
        required = None
        for key, item in body.items():
            here = (*path, key)
            if key == "required" and not isinstance(item, dict):
                required = self.flag(item, here)
            elif key == "default" and not _is_constraint(item):
                node.default = item
            elif key == "$forElem":
                node.each = self.node(item, here, severity, message)
            elif key == "$reference":
                for index, name in enumerate(item):
                    node.references.append((name, self.structure(name, (*here, index), severity, message)))
            elif key.startswith(SELECTION):
                node.selections[key.removeprefix(SELECTION)] = self.cases(item, here, node)
            elif key.startswith("$"):
                self.keyword(node, key, item, here)
            else:
                node.children[key] = self.node(item, here, severity, message)
        for sibling in node.selections:
            if sibling not in node.children:
                cause = f"`{SELECTION}{sibling}` needs a sibling key `{sibling}`.{suggestion(sibling, node.children)}"
                raise self.error(cause, (*path, SELECTION + sibling))
        node.kinds = node.kinds or self.implied_kinds(node)
        node.finish()
        node.optional = self.flag(body.get("$optional", False), (*path, "$optional"))
        node.required = not node.optional and (
            any(m.required for _, m in node.members) if required is None else required
        )
        return node

    def implied_kinds(self, node: Node) -> tuple[str, ...]:
        if node.children or node.references or node.closed:
            return ("mapping",)
        if node.default is not NO_DEFAULT and (kind := kind_of(node.default)):
            return (kind,)
        return ("mapping", "list") if node.each else ()

    def cases(self, value: Any, path: Path, owner: Node) -> dict[str, Node] | None:
        cases = self.mapping(value, path)
        if cases:
            return {name: self.node(case, (*path, name), owner.severity, owner.message) for name, case in cases.items()}
        if "sensors" not in path:
            raise self.error(f"`{path[-1]}` has no cases; cases are generated only under `sensors`", path)
        return None

    def keyword(self, node: Node, key: str, value: Any, path: Path) -> None:
        if key not in _KEYWORDS:
            known = (*_KEYWORDS, f"{SELECTION}type")
            advice = suggestion(key, known) or f" Known: {listing(known, 20)}."
            raise self.error(f"`{key}` is not a keyword.{advice}", path)
        if key in ("$min", "$max"):
            if kind_of(value) != "number" or value != value:
                raise self.error(f"`{key}` must be a number", path)
            setattr(node, "minimum" if key == "$min" else "maximum", value)
            if node.minimum is not None and node.maximum is not None and node.minimum > node.maximum:
                raise self.error("`$min` is above `$max`, so nothing could pass", path)
        elif key == "$oneOf":
            if not isinstance(value, list) or not value:
                raise self.error("`$oneOf` must be a list of the allowed values", path)
            node.one_of = value
        elif key == "$pattern":
            node.pattern = self.pattern(value, path)
        elif key == "$length":
            node.length = self.length(value, path)
        elif key == "$closed":
            node.closed = self.flag(value, path)
        elif key == "$kind":
            node.kinds = tuple(map(str, value if isinstance(value, list) else [value]))
            if not set(node.kinds) <= set(KIND_NAMES):
                raise self.error(f"`$kind` must be one or more of {listing(KIND_NAMES)}", path)

    def pattern(self, value: Any, path: Path) -> re.Pattern[str]:
        if not isinstance(value, str):
            raise self.error("`$pattern` must be text; put it in quotes", path)
        try:
            return re.compile(value)
        except (re.error, OverflowError, RecursionError) as error:
            raise self.error(f"`$pattern` is not a regular expression: {error}", path) from None

    def length(self, value: Any, path: Path) -> tuple[int, float]:
        bounds = value if isinstance(value, list) else [value, value]
        sound = len(bounds) == 2 and type(bounds[0]) is int and (type(bounds[1]) is int or bounds[1] == float("inf"))
        if not sound or not 0 <= bounds[0] <= bounds[1]:
            raise self.error("`$length` must be a count, or `[minimum, maximum]`", path)
        return bounds[0], bounds[1]
