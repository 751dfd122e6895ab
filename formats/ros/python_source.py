"""Reads the strings that a setup.py or a launch file builds, from its syntax tree. No code is run."""

import ast
import warnings
from pathlib import Path

from ...core.errors import ReadError
from ...core.text_file import read_text

UNKNOWN = "\0"  # stands for a part of a string that only running the file would give
MAX_SOURCE_BYTES = 1024 * 1024
MAX_STEPS = 100_000
MAX_TEXT = 20_000

_PATH_JOINS = ("join", "PathJoinSubstitution", "Path")
_PACKAGE_LOOKUPS = ("FindPackageShare", "get_package_share_directory", "get_package_share_path")
_WRAPPERS = ("str", "Command", "TextSubstitution", "FindExecutable", "PathSubstitution", "perform_substitution", "glob")


class PythonSource:
    """Strings come out in the syntax of XML launch files: `$(find package)` and `$(var argument)`."""

    def __init__(self, path: Path) -> None:
        try:
            with warnings.catch_warnings(action="ignore"):
                self.nodes = list(ast.walk(ast.parse(read_text(path, MAX_SOURCE_BYTES))))
        except (ReadError, SyntaxError, ValueError, RecursionError, MemoryError):
            self.nodes = []
        self.steps = 0
        self.assigned: dict[str, ast.expr] = {}
        for node in self.nodes:
            if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
                self.assigned.setdefault(target.id, node.value)

    def calls(self, *names: str) -> list[ast.Call]:
        return [node for node in self.nodes if isinstance(node, ast.Call) and _name_of(node) in names]

    def resolved(self, node: ast.expr | None) -> ast.expr | None:
        return self.assigned.get(node.id) if isinstance(node, ast.Name) else node

    def items(self, node: ast.expr | None) -> list[ast.expr]:
        node = self.resolved(node)
        return node.elts if isinstance(node, ast.List | ast.Tuple) else []

    def text(self, node: ast.expr | None, depth: int = 0) -> str:
        self.steps += 1
        if depth > 20 or self.steps > MAX_STEPS:
            return UNKNOWN
        match node:
            case ast.Constant(value):
                return str(value).lower() if isinstance(value, bool) else str(value)
            case ast.Name(name):
                return self.text(self.assigned.get(name), depth + 1)
            case ast.List(parts) | ast.Tuple(parts) | ast.JoinedStr(parts):
                return self.joined("", parts, depth)
            case ast.FormattedValue(inner):
                return self.text(inner, depth + 1)
            case ast.BinOp(left, ast.Add() | ast.Div() as operator, right):
                return self.joined("/" if isinstance(operator, ast.Div) else "", [left, right], depth)
            case ast.Call():
                return self.result_of(node, depth + 1)
        return UNKNOWN

    def joined(self, separator: str, parts: list[ast.expr], depth: int) -> str:
        return separator.join(self.text(part, depth + 1) for part in parts)[:MAX_TEXT]

    def result_of(self, call: ast.Call, depth: int) -> str:
        name, owner = _name_of(call), call.func.value if isinstance(call.func, ast.Attribute) else None
        first = next(iter([*call.args, *(keyword.value for keyword in call.keywords)]), None)
        if name == "join" and isinstance(owner, ast.Constant):
            return self.joined(str(owner.value), self.items(first), depth) or UNKNOWN
        if name in _PATH_JOINS:
            return self.joined("/", self.items(first) or call.args, depth)
        if name in _PACKAGE_LOOKUPS:
            return f"$(find {self.text(first, depth)})"
        if name == "LaunchConfiguration":
            return f"$(var {self.text(first, depth)})"
        if name in ("perform", "find"):
            return self.text(owner, depth)
        return self.text(first, depth) if name in _WRAPPERS else UNKNOWN


def keyword_of(call: ast.Call, name: str) -> ast.expr | None:
    return next((keyword.value for keyword in call.keywords if keyword.arg == name), None)


def _name_of(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")
