"""Splits a PROTO into tokens. Template code is set aside as text, and never run."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core.errors import ReadError

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_TEMPLATE = r"%<.*?(?:>%|\Z)|%\{.*?(?:\}%|\Z)"
_TOKEN = re.compile(
    rf"""[\s,]*+(?:
      (?P<comment>\#[^\n]*)
    | (?P<bracket>[\[\]{{}}])
    | (?P<numbers>(?:(?>{_NUMBER})(?![^\s,\[\]{{}}\#])[\s,]*+)++)
    | (?P<string>"(?:%<=?[^\n]*?>%|%\{{[^\n]*?\}}%|[^"\\\n]|\\[^\n])*+"?)
    | (?P<code>(?!%[<{{]=)(?:{_TEMPLATE}))
    | (?P<word>(?:(?=%[<{{]=)(?:{_TEMPLATE})|(?!%[<{{])[^\s,\[\]{{}}\#"])++)
    | \Z)""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_TEMPLATES = re.compile(_TEMPLATE, re.DOTALL)
_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_JAVASCRIPT_TEXT = re.compile(rf"{_QUOTED}|//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)")
_LUA_TEXT = re.compile(rf"{_QUOTED}|--\[\[[\s\S]*?(?:\]\]|\Z)|--[^\n]*")


class Token(NamedTuple):
    kind: str  # bracket, numbers, string, word, end; code; or computed, for a word or string with a template in it
    text: str
    line: int
    conditional: bool  # inside a branch or loop of template code


@dataclass
class Tokens:
    items: list[Token] = field(default_factory=list)
    comments: dict[int, str] = field(default_factory=dict)  # by line
    code: list[tuple[int, str]] = field(default_factory=list)  # each template's line and code, without its comments


def tokenize(text: str, file: str) -> Tokens:
    """Raises ReadError."""
    tokens, line, position, depth = Tokens(), 1, 0, 0
    for found in _TOKEN.finditer(text):
        if (kind := found.lastgroup) is None:
            break
        word = found[kind]
        line += text.count("\n", position, found.start(kind))
        position = found.start(kind)
        if kind == "comment":
            tokens.comments[line] = word.lstrip("#").strip()
            continue
        templates = _TEMPLATES.findall(word) if kind != "numbers" else []
        if kind == "string":
            templates = [template for template in templates if template.endswith((">%", "}%"))]
            _check_string(_TEMPLATES.sub("", word) if templates else word, file, line)
        for template in templates:
            if len(template) < 4 or not template.endswith((">%", "}%")):
                raise ReadError(f"the template that opens with `{template[:2]}` is never closed", file, line)
            is_lua = template[1] == "{"
            code = (_LUA_TEXT if is_lua else _JAVASCRIPT_TEXT).sub('""', template[2:-2])
            tokens.code.append((line, code))
            depth = max(depth + _blocks_opened(code, is_lua), 0)
        tokens.items.append(Token("computed" if templates and kind != "code" else kind, word, line, depth > 0))
    tokens.items.append(Token("end", "", text.rstrip().count("\n") + 1, False))
    return tokens


def _check_string(word: str, file: str, line: int) -> None:
    if not re.fullmatch(r'"(?:[^"\\]|\\.)*"', word):
        raise ReadError("a string is not closed on its line", file, line)
    for escape in re.findall(r"\\.", word):
        if escape[1] not in '"\\n':
            raise ReadError(f'a string holds `{escape}`, and only `\\"`, `\\\\` and `\\n` are escapes', file, line)


def _blocks_opened(code: str, is_lua: bool) -> int:
    if is_lua:
        return len(re.findall(r"\b(?:if|do|function|repeat)\b", code)) - len(re.findall(r"\b(?:end|until)\b", code))
    return code.count("{") - code.count("}")
