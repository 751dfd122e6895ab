"""Finds what would stop xacro in the branches that these arguments do not take."""

import ast
import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.wording import listing, suggestion
from ...core.xml_file import Node
from .macros import EXPRESSION, Macro, Sources, called_by

_CONDITIONS = ("xacro:if", "xacro:unless")
# Older xacro has no `xacro.fatal`, so authors stop it with an undefined name that spells out the message.
_STOPS_ON_PURPOSE = re.compile(r"(?i)(error|fatal|abort|invalid|unsupported)(_|$)")
_OWN_TAGS = ("if", "unless", "macro", "property", "arg", "include", "insert_block", "call", "element", "attribute")


def broken_branches(sources: Sources, visited: Container[tuple[str, int]], built_in: Container[str]) -> Iterator[Case]:
    """`visited` has the file and line of each element that was expanded."""
    skipped = [node for _, node in sources.in_use if node.tag in _CONDITIONS and (node.file, node.line) in visited]
    skipped = [
        each
        for node in skipped
        if not any((child.file, child.line) in visited for child in node.children if child.line != node.line)
        for child in node.children
        for each in child.walk()
    ]
    # A file that only another branch includes may define anything.
    is_complete = not any(
        node.tag == "xacro:include" and (node.file, node.line) not in visited for node in sources.nodes
    )
    for node in skipped:
        for message in (*_call(node, sources, is_complete), *(_names(node, sources, built_in) if is_complete else ())):
            place = Place("file", Path(node.file).name, None, node.file, node.line)
            yield fail(place, f"with other arguments, xacro stops here: {message}", cause="broken", group=message)


def _call(node: Node, sources: Sources, is_complete: bool) -> Iterator[str]:
    if not (name := called_by(node)) or name in _OWN_TAGS or _STOPS_ON_PURPOSE.match(name):
        return
    macros: list[Macro] = sources.by_name.get(name, [])
    if not macros and is_complete:
        yield f"the macro `{name}` is not defined.{suggestion(name, sources.by_name) or ' Fix: include its file.'}"
    elif len(macros) == 1 and is_complete:
        if extra := [key for key in node.attributes if key not in macros[0].defaults and not key.startswith("xmlns")]:
            yield f"the macro `{name}` has no parameter {listing(extra)}. Fix: correct the call."
        elif lacking := [key for key in macros[0].required if key not in node.attributes]:
            yield f"the call of `{name}` lacks {listing(lacking)}. Fix: pass that."


def _names(node: Node, sources: Sources, built_in: Container[str]) -> Iterator[str]:
    texts = (node.text, *(text for key, text in node.attributes.items() if key != "params"))
    for expression in (each for text in texts if "$$" not in text for each in EXPRESSION.findall(text)):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # it may hold `$(…)`, which comes first
            names = [
                each for each in ast.walk(ast.parse(expression.strip(), mode="eval")) if isinstance(each, ast.Name)
            ]
            bound = {each.id for each in names if isinstance(each.ctx, ast.Store)}
            for name in sorted({each.id for each in names} - bound if "lambda" not in expression else ()):
                is_known = name in sources.names or name in sources.namespaces or name in built_in
                if not is_known and not _STOPS_ON_PURPOSE.match(name):
                    yield f"`{name}` is not defined.{suggestion(name, sources.names) or ' Fix: define it.'}"
