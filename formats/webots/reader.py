"""Reads a PROTO into a document, together with the local PROTOs that it names."""

import os
import re
from contextlib import suppress
from pathlib import Path as FilePath

from ...core.cases import Place, fail
from ...core.data_paths import Path
from ...core.errors import ReadError
from ...core.text_file import read_text
from ...model.document import Document, Location
from ..file_assets import FileAssets
from ..file_names import is_absolute
from .nodes import PARENTS, field_type
from .parser import Parsed, Parser
from .syntax import Field, Node
from .tokens import tokenize

HEADER_KEYS = ("license", "license url", "documentation url", "keywords", "tags", "template language")
MAX_EXTERNALS = 200

_PROTOCOL_BUFFERS = re.compile(r"(?m)^[ \t]*((syntax|edition)\s*=|(package|message|import|option|enum|service)\s)")


class Proto(Document):
    """The dictionary holds `name`, `header`, `description` and a summary of `fields`; `parsed` holds the nodes."""

    def __init__(self, source: str) -> None:
        super().__init__({"name": FilePath(source).stem, "header": {}, "fields": {}}, format="proto", source=source)
        self.parsed = Parsed()
        self.others: dict[str, Parsed] = {}  # the EXTERNPROTOs that could be read, by name
        self.assets = FileAssets(FilePath(source).parent)

    def describe(self, path: Path) -> tuple[str, str]:
        return ("field", str(path[1])) if len(path) > 1 and path[0] == "fields" else ("proto", self["name"])

    def at(self, line: int | None) -> Place:
        return Place("proto", self["name"], None, self.source, line)

    def place_of(self, field: Field) -> Place:
        return Place("field", field.name, None, self.source, field.line, ("fields", field.name))

    def listed(self, key: str) -> list[str]:
        return [word.strip() for word in self["header"].get(key, "").split(",") if word.strip()]

    def field(self, name: str | None) -> Field | None:
        return next((field for field in self.parsed.fields if field.name == name), None)

    @property
    def release(self) -> str:
        found = re.search(r"R\d{4}[a-z]", self.get("first_line", ""))
        return found[0] if found else ""

    def base_of(self, node_type: str | None) -> str | None:
        """The base node at the bottom of a node type, or None if that lies in a PROTO that was not read."""
        for _ in range(len(self.others) + 1):
            if node_type in PARENTS or node_type not in self.others:
                break
            node_type = self.others[node_type].root_type
        return node_type if node_type in PARENTS else None

    def type_of(self, node: Node, name: str) -> str | None:
        if node.type in self.others:
            return next((field.type for field in self.others[node.type].fields if field.name == name), None)
        if name == "controllerArgs" and self.release < "R2021a":  # it was one string for long
            return None
        return field_type(node.type, name)


def read_proto(path: FilePath, _settings: object = None) -> Proto:
    proto = Proto(str(path))
    try:
        text = read_text(path)
        _read_header(proto, text)
        proto.parsed = parsed = _parse(text, path)
    except ReadError as error:
        cause = error.cause
        if error.line and not is_webots(text) and _PROTOCOL_BUFFERS.search(text):
            cause = "this is a Protocol Buffers file, not a Webots PROTO"
        message = f"{cause.rstrip('.')}{'' if cause.endswith('?') else '.'} Webots cannot load it."
        proto.give_up("webots.syntax", fail(proto.at(error.line), message, cause="unreadable", alone=True))
        return proto
    proto["name"] = parsed.name
    proto["root"] = parsed.root_type
    proto.locations["name",] = Location(str(path), parsed.line)
    for field in parsed.fields:
        default = [item.type if isinstance(item, Node) else item for item in field.default.items]
        proto["fields"][field.name] = {"type": field.type, "default": default, "comment": field.comment}
    _read_externals(proto, path)
    return proto


def is_webots(text: str) -> bool:
    """Protocol Buffers files have the same suffix."""
    return bool(re.search(r"(?m)^[ \t]*(#[ \t]*VRML|(EXTERN)?PROTO\s)", text))


def _parse(text: str, path: FilePath) -> Parsed:
    return Parser(tokenize(text, str(path)), str(path)).parse()


def _read_header(proto: Proto, text: str) -> None:
    proto["first_line"] = text.partition("\n")[0].rstrip()[:200]
    found = re.match(r"(?:#.*\n?)*", text.lstrip())
    first = text[: len(text) - len(text.lstrip())].count("\n") + 1
    description = []
    for number, line in enumerate(found[0].splitlines() if found else (), first):
        key, colon, value = line[1:].strip().partition(":")
        if colon and key in HEADER_KEYS:
            proto["header"].setdefault(key, value.strip())
            proto.locations.setdefault(("header", key), Location(proto.source, number))
        elif not key.startswith("VRML"):
            description.append(line[1:].strip())
    proto["description"] = "\n".join(description).strip()
    proto.locations[()] = Location(proto.source, 1)


def _read_externals(proto: Proto, path: FilePath) -> None:
    pending, seen = [(path, proto.parsed)], {os.path.realpath(path)}
    for file, parsed in pending:
        for address in parsed.externals:
            other = file.parent / address
            if "://" in address or is_absolute(address) or not address.lower().endswith(".proto") or "\0" in address:
                continue
            if os.path.realpath(other) not in seen and len(seen) <= MAX_EXTERNALS:
                seen.add(os.path.realpath(other))
                with suppress(ReadError):
                    pending.append((other, _parse(read_text(other), other)))
                    proto.others.setdefault(pending[-1][1].name, pending[-1][1])
