"""Parses the tokens of a PROTO. The body is read around its template code, with all branches taken at once."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from ...core.errors import ReadError
from ...core.wording import suggestion
from .syntax import FIELD_KINDS, TYPES, WIDTHS, Field, Node, Value, misfit
from .tokens import Token, Tokens

MAX_DEPTH = 200

IDENTIFIER = re.compile(r"""[^\s\d+\-.,"'#\\\[\]{}][^\s.,"'#\\\[\]{}]*""")
RESERVED = ("DEF", "USE", "IS", "PROTO", "EXTERNPROTO", "TRUE", "FALSE", "NULL", "ROUTE", "TO", "field", *TYPES)
_LITERALS = {"TRUE": True, "FALSE": False, "NULL": None}


@dataclass
class Parsed:
    name: str = ""
    line: int = 1
    externals: list[str] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)
    root: Node | None = None  # None if the body could not be parsed
    root_type: str | None = None  # often known even then
    body_error: ReadError | None = None
    links: list[tuple[str, int]] = field(default_factory=list)  # each name after IS, with its line
    code: list[tuple[int, str]] = field(default_factory=list)


class Parser:
    def __init__(self, tokens: Tokens, file: str) -> None:
        self.tokens = tokens.items
        self.comments = tokens.comments
        self.file = file
        self.at = 0
        self.defined: dict[str, Node] = {}
        self.parsed = Parsed(code=tokens.code)

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self) -> Token:
        token = self.next
        self.at += token.kind != "end"
        return token

    def accept(self, text: str) -> bool:
        return self.next.text == text and bool(self.take())

    def error(self, wanted: str, advice: str = "") -> ReadError:
        token = self.next
        found = "the file ends" if token.kind == "end" else f"found `{token.text.split()[0][:40]}`"
        return ReadError(f"expected {wanted}, but {found}.{advice}", self.file, token.line)

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.error(f"`{text}`")

    def identifier(self, what: str) -> str:
        if self.next.kind != "word" or not IDENTIFIER.fullmatch(self.next.text) or self.next.text in RESERVED:
            raise self.error(what)
        return self.take().text

    def parse(self) -> Parsed:
        """Raises ReadError for a fault before the body."""
        parsed = self.parsed
        while self.accept("IMPORTABLE") or self.next.text == "EXTERNPROTO":
            self.expect("EXTERNPROTO")
            if self.next.kind != "string":
                raise self.error("an address in double quotes")
            parsed.externals.append(_unquoted(self.take().text))
        parsed.line = self.next.line
        self.expect("PROTO")
        parsed.name = self.identifier("the PROTO's name")
        self.expect("[")
        while not self.accept("]"):
            parsed.fields.append(self.declaration())
        self.expect("{")
        self.survey([token for token in self.tokens[self.at :] if token.kind != "code"])
        try:
            root = self.node(0)
            self.skip_code()
            self.expect("}")
            if self.next.kind != "end":
                raise self.error("the end of the file")
            parsed.root = root
        except ReadError as error:
            parsed.body_error = error
        return parsed

    def survey(self, body: list[Token]) -> None:
        """The facts that are known without parsing the body."""
        pairs = pairwise(body)
        self.parsed.links = [
            (name.text, name.line) for word, name in pairs if word.text == "IS" and name.kind == "word"
        ]
        first = body[2] if body[0].text == "DEF" and len(body) > 2 else body[0]
        if first.kind == "word" and not first.conditional:
            self.parsed.root_type = first.text

    def declaration(self) -> Field:
        line = self.next.line
        if self.next.text not in FIELD_KINDS:
            raise self.error("`field` or `]`", suggestion(self.next.text, FIELD_KINDS))
        kind = self.take().text
        if self.next.text not in TYPES:
            raise self.error("a field's type", suggestion(self.next.text, TYPES))
        type, allowed = self.take().text, None
        if self.accept("{"):
            allowed = []
            while not self.accept("}"):
                allowed += self.item(0)
                self.accept("+")
            if len(allowed) % WIDTHS[type[2:]] or misfit(Value(line, allowed, bracketed=True), "M" + type[1:]):
                raise ReadError(f"the restriction lists values that are not of the type `{type}`.", self.file, line)
        name_line, name = self.next.line, self.identifier("the field's name")
        if self.next.text in (*FIELD_KINDS, "]", "IS"):
            raise self.error(f"a default value for `{name}`")
        default = self.value(0)
        if default.computed:
            raise ReadError(
                "there is template code among the fields, but it is allowed only in the body.", self.file, line
            )
        comment = self.comments.get(self.tokens[self.at - 1].line) or self.comments.get(name_line, "")
        return Field(kind, type, name, name_line, default, allowed, comment)

    def skip_code(self) -> None:
        while self.next.kind == "code":
            self.take()

    def node(self, depth: int) -> Node:
        self.skip_code()
        line, label = self.next.line, None
        if depth > MAX_DEPTH:
            raise ReadError(f"the nodes are nested deeper than the limit of {MAX_DEPTH} levels.", self.file, line)
        if self.accept("USE"):
            if self.next.kind == "computed":
                return Node(None, self.take().line, open=True)
            if (name := self.identifier("a name after `USE`")) not in self.defined:
                cause = f"`USE {name}` has no `DEF {name}` before it.{suggestion(name, self.defined)}"
                if not any("%" in known for known in self.defined):
                    raise ReadError(cause, self.file, line)
            return self.defined.get(name) or Node(None, line, open=True)
        if self.accept("DEF"):
            label = self.take().text if self.next.kind == "computed" else self.identifier("a name after `DEF`")
        node = Node(None if self.next.kind == "computed" and self.take() else self.identifier("a node"), line)
        self.skip_code()
        self.expect("{")
        while not self.accept("}"):
            if self.next.kind in ("code", "computed"):
                if self.take().kind == "computed":
                    node.open = True
                continue
            conditional = self.next.conditional
            if node.type is not None and self.accept("hidden"):  # Webots saves a PROTO's inner state this way
                self.take()
                self.value(depth + 1)
                continue
            name = self.identifier(f"a field of the `{node.type}` from line {line}, or `}}`")
            value = self.value(depth + 1)
            value.computed |= conditional
            node.fields.append((name, value))
        if label:
            self.defined[label] = node
        return node

    def value(self, depth: int) -> Value:
        value = Value(self.next.line, computed=self.next.kind == "code")
        self.skip_code()
        if self.accept("IS"):
            if self.next.kind == "computed" and self.take():
                value.computed = True
            else:
                value.link = self.identifier("a field's name after `IS`")
        elif self.accept("["):
            value.bracketed = True
            while not self.accept("]"):
                self.add_item(value, depth)
        else:
            self.add_item(value, depth)
            while self.continues(value):
                self.add_item(value, depth)
        return value

    def continues(self, value: Value) -> bool:
        """A value without brackets goes on as long as literals follow, also in the next branch of a template."""
        after = self.at
        while self.tokens[after].kind == "code":
            after += 1
        kind = self.tokens[after].kind
        if kind == "computed":
            return self.tokens[after].line == self.tokens[self.at - 1].line
        return kind in ("numbers", "string") or self.tokens[after].text in _LITERALS

    def add_item(self, value: Value, depth: int) -> None:
        if self.next.kind == "code" or (self.next.kind == "computed" and self.tokens[self.at + 1].text != "{"):
            self.take()
            value.computed = True
        else:
            value.items += self.item(depth)

    def item(self, depth: int) -> list[Any]:
        token = self.next
        if token.kind == "numbers":
            return list(map(float, self.take().text.replace(",", " ").split()))
        if token.kind == "string":
            return [_unquoted(self.take().text)]
        if token.text in _LITERALS:
            return [_LITERALS[self.take().text]]
        is_node = token.kind in ("word", "computed") and self.tokens[self.at + 1].text.startswith(("{", "%"))
        if not (is_node or token.text in ("DEF", "USE")):
            raise self.error("a value", " Write it in capitals." if token.text.upper() in _LITERALS else "")
        return [self.node(depth)]


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], text[1:-1])
