"""Checks data against parsed constraints."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..cases import Severity
from ..data_paths import Path, dotted
from ..records import record
from ..wording import listing, suggestion

NO_DEFAULT: Any = object()
KIND_NAMES = {
    "number": "a number",
    "text": "text",
    "boolean": "true or false",
    "list": "a list",
    "mapping": "a mapping",
}
_KINDS = {bool: "boolean", int: "number", float: "number", str: "text", list: "list", tuple: "list", dict: "mapping"}


def kind_of(value: Any) -> str | None:
    return _KINDS.get(type(value)) or next((kind for cls, kind in _KINDS.items() if isinstance(value, cls)), None)


def sensor_type_key(name: str) -> str:
    """`Camera`, `camera` and `CameraSensor` are one type."""
    return re.sub(r"[^a-z0-9]", "", name.lower()).removesuffix("sensor")


@dataclass(eq=False, repr=False)
class Node:
    """The constraints on one value."""

    file: str
    line: int
    severity: Severity = "error"
    message: str | None = None
    required: bool = False
    optional: bool = False
    default: Any = NO_DEFAULT
    kinds: tuple[str, ...] = ()
    numeric_booleans: bool = False  # 0 and 1 count as booleans
    minimum: float | None = None
    maximum: float | None = None
    one_of: list[Any] | None = None
    pattern: re.Pattern[str] | None = None
    length: tuple[int, float] | None = None
    closed: bool = False
    children: dict[str, "Node"] = field(default_factory=dict)
    references: list[tuple[str, "Node"]] = field(default_factory=list)
    each: "Node | None" = None
    # By sibling key: the cases, or None where they come from the sensor definitions.
    selections: dict[str, dict[str, "Node"] | None] = field(default_factory=dict)
    # Worked out by `finish`, so that checking a plain leaf is one comparison.
    members: list[tuple[str, "Node"]] = field(default_factory=list)
    passing_types: frozenset[type] = frozenset()  # a value of one of these passes, whatever it holds

    def finish(self) -> "Node":
        self.members = [*self.children.items(), *self.references]
        tests = (self.minimum, self.maximum, self.one_of, self.pattern, self.length, self.each)
        if all(test is None for test in tests) and not (self.members or self.selections or self.closed):
            self.passing_types = frozenset(cls for cls, kind in _KINDS.items() if kind in (self.kinds or (kind,)))
        return self


class Violation(NamedTuple):
    check: str  # required, kind, selection, range, one_of, pattern, length or unknown_key
    path: Path
    message: str
    severity: Severity
    file: str  # of the constraint
    line: int
    default: Any = NO_DEFAULT  # what could be filled in, where a value is missing


@record
class Constraints:
    root: Node

    def check(
        self, data: Any, sensors: Mapping[str, Node] | None = None, sound: Container[int] = ()
    ) -> list[Violation]:
        """`sound` holds the ids of entries that are known to pass, which are skipped."""
        run = _Run(sensors or {}, sound)
        run.visit(self.root, data, ())
        return run.violations


def _shown(value: Any) -> str:
    text = f"{value:g}" if isinstance(value, float) else str(value).lower() if isinstance(value, bool) else str(value)
    return f"`{text[:60]}…`" if len(text) > 60 else f"`{text}`"


def _leaves(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in _leaves(item)] if isinstance(value, list | tuple) else [value]


def _default_of(node: Node) -> Any:
    """A leaf's default, or a branch made of the defaults of its required members, if they all have one."""
    if node.default is not NO_DEFAULT or not node.members:
        return node.default
    parts = {key: _default_of(member) for key, member in node.members if member.required}
    return NO_DEFAULT if any(part is NO_DEFAULT for part in parts.values()) else parts


class _Run:
    def __init__(self, sensors: Mapping[str, Node], sound: Container[int]) -> None:
        self.sensors, self.sound = sensors, sound
        self.violations: list[Violation] = []

    def report(self, check: str, node: Node, path: Path, fault: str, default: Any = NO_DEFAULT) -> None:
        message = f"`{dotted(path)}` {fault}" if path else f"the file {fault}"
        if node.message:
            message += f" {node.message}"
        self.violations.append(Violation(check, path, message, node.severity, node.file, node.line, default))

    def visit(self, node: Node, value: Any, path: Path) -> None:
        kind = "mapping" if type(value) is dict else kind_of(value)
        if node.kinds and kind not in node.kinds and not (node.numeric_booleans and value in (0, 1)):
            wanted = " or ".join(KIND_NAMES[name] for name in node.kinds)
            found = "empty" if value is None else "the text " * (kind == "text") + _shown(value)
            self.report("kind", node, path, f"must be {wanted}, but is {found}.")
            return
        if node.length:
            self.check_length(node, value, path)
        if node.minimum is not None or node.maximum is not None or node.one_of is not None or node.pattern:
            self.check_value(node, value, path)
        if node.each and kind in ("mapping", "list"):
            for key, element in value.items() if kind == "mapping" else enumerate(value):
                if id(element) not in self.sound:
                    self.visit(node.each, element, (*path, key))
        if kind == "mapping":
            known = self.visit_members(node, value, path)
            if node.closed and known is not None:
                self.check_keys(node, value, path, known)

    def visit_members(self, node: Node, value: dict[str, Any], path: Path) -> list[Node] | None:
        """Returns the nodes that applied, or None if a selection had no case."""
        for key, member in node.members:
            found = value.get(key)
            if found is None:
                if member.required:
                    self.report("required", member, (*path, key), "is required, but missing.", _default_of(member))
                elif member.each and member.length and not member.optional:
                    self.check_length(member, (), (*path, key))
            elif type(found) not in member.passing_types:
                self.visit(member, found, (*path, key))
        applied: list[Node] | None = [node]
        for key, cases in node.selections.items():
            case = self.select(node, key, cases, value.get(key), path)
            nested = self.visit_members(case, value, path) if case else None
            applied = applied + nested if applied and nested else None
        return applied

    def select(self, node: Node, key: str, cases: Mapping[str, Node] | None, choice: Any, path: Path) -> Node | None:
        sibling = node.children[key]
        if choice is None and not sibling.required and sibling.default is not NO_DEFAULT:
            choice = sibling.default
        if choice is None or (sibling.kinds and kind_of(choice) not in sibling.kinds):
            return None  # the sibling's own constraint has said so
        name = str(choice).lower() if isinstance(choice, bool) else str(choice)
        if cases is None:
            cases = self.sensors
            key_of_choice = sensor_type_key(name)
            case = cases.get(name) or next((cases[n] for n in cases if sensor_type_key(n) == key_of_choice), None)
        else:
            case = cases.get(name)
        if case is None:
            fault = f"is {_shown(choice)}, which is not one of {listing(cases, 50)}.{suggestion(name, cases)}"
            self.report("selection", sibling, (*path, key), fault)
        return case

    def check_keys(self, node: Node, value: dict[str, Any], path: Path, applied: list[Node]) -> None:
        known = [key for each in applied for key, _ in each.members]
        for key in value:
            if key not in known:
                advice = suggestion(key, known) or f" The known keys are {listing(known, 20)}."
                self.report("unknown_key", node, (*path, key), f"is not a known key.{advice}")

    def check_length(self, node: Node, value: Any, path: Path) -> None:
        least, most = node.length or (0, 0)
        if not isinstance(value, str | list | tuple | dict):
            self.report("kind", node, path, f"must be a list, a mapping or text, but is {_shown(value)}.")
        elif not least <= len(value) <= most:
            wanted = least if least == most else f"at least {least}" if most == float("inf") else f"{least} to {most}"
            self.report("length", node, path, f"has a length of {len(value)}, but must have {wanted}.")

    def check_value(self, node: Node, value: Any, path: Path) -> None:
        verb = "holds" if isinstance(value, list | tuple) else "is"
        if node.one_of is not None and isinstance(value, list) and value in node.one_of:
            return
        for leaf in _leaves(value):
            if violated := _violated(node, leaf):
                self.report(violated[0], node, path, f"{verb} {_shown(leaf)}, {violated[1]}")
                return


def _violated(node: Node, value: Any) -> tuple[str, str] | None:
    kind = kind_of(value)
    if node.minimum is not None or node.maximum is not None:
        if kind != "number":
            return "kind", "which is not a number."
        if node.minimum is not None and value < node.minimum:
            return "range", f"which is below the minimum, {node.minimum:g}."
        if node.maximum is not None and value > node.maximum:
            return "range", f"which is above the maximum, {node.maximum:g}."
    if node.one_of is not None and not any(value == choice and kind == kind_of(choice) for choice in node.one_of):
        return "one_of", f"which is not one of {listing(node.one_of, 50)}.{suggestion(value, map(str, node.one_of))}"
    if node.pattern:
        if kind != "text":
            return "kind", "which is not text."
        if not node.pattern.fullmatch(value):
            return "pattern", f"which does not match `{node.pattern.pattern}`."
    return None
