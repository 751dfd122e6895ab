"""Reads XML with line numbers, and writes it. It loads no external entity, and bounds nesting and entities."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict
from xml.parsers import expat

from .errors import ReadError
from .patterns import deferred
from .text_file import LFS_POINTER, decode, read_bytes


class XmlElement(TypedDict, total=False):
    """An element that kinelint does not model, kept for the round trip."""

    tag: str
    attributes: dict[str, str]
    text: str
    children: list["XmlElement"]


MAX_DEPTH = 100
MAX_ELEMENTS = 3_000_000
MAX_ENTITY_EXPANSION = 16 * 1024 * 1024
_DECLARATION = deferred(r"\ufeff?\s*<\?xml\s[^>]*>")
_ENCODING = deferred(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")
_COMMENT = deferred(r"<!--(.*?)(?=-->|\Z)", re.DOTALL)
_WORDS = deferred(r">\s*+[^<]")
_NAME = deferred(r"[^\W\d][\w.:-]*")
_FORBIDDEN = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"  # slow to compile, and only writing needs it
_TEXT_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", ord("\r"): "&#13;"}
_ATTRIBUTE_ESCAPES = _TEXT_ESCAPES | {ord('"'): "&quot;", ord("\n"): "&#10;", ord("\t"): "&#9;"}
_CUT_SHORT = ("no element found", "unclosed token", "partial character", "unclosed CDATA section")


class Node:
    """An element. `start` and `end` are where the parser stood at its two tags, in bytes of UTF-8."""

    __slots__ = ("attributes", "children", "end", "file", "line", "start", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], file: str, line: int, start: int = 0) -> None:
        self.tag = tag
        self.attributes = attributes
        self.children: list[Node] = []
        self.text = ""
        self.file = file
        self.line = line
        self.start = self.end = start

    def find(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def plain(self) -> XmlElement:
        children = [child.plain() for child in self.children]
        return {"tag": self.tag, "attributes": dict(self.attributes), "text": self.text, "children": children}


def declared_encoding(data: bytes) -> str | None:
    found = _ENCODING.match(data[:400])
    return found[1].decode() if found else None


def read_xml_text(path: Path | str) -> str:
    data = read_bytes(path)
    if data.startswith(LFS_POINTER):
        raise ReadError("this is a Git LFS pointer, not the file itself. Run `git lfs pull`", path)
    return decode(data, declared_encoding(data))


def read_xml(path: Path | str) -> Node:
    return parse_xml(read_xml_text(path), str(path))


def parse_xml(text: str, file: str, text_nodes: bool = False) -> Node:
    """Raises ReadError. Like ROS's parser, it takes blank lines before the declaration and `--` inside comments.

    With `text_nodes`, text keeps its place among an element's children, as nodes with the tag `#text`.
    """
    text = without_declaration(text)
    try:
        return _parse(text, file, text_nodes)
    except ReadError:
        if (mended := without_double_hyphens(text)) == text:
            raise
    return _parse(mended, file, text_nodes)


def without_declaration(text: str) -> str:
    """Blanks the declaration, whose encoding no longer applies. Nothing else moves."""
    found = _DECLARATION.match(text)
    return re.sub(r"[!-~]", " ", found[0]) + text[found.end() :] if found else text


def without_double_hyphens(text: str) -> str:
    return _COMMENT.sub(lambda comment: "<!--" + comment[1].replace("-", "~"), text)


def guard_entities(parser: Any, references: int, file: str) -> None:
    """Makes an expat parser refuse entities that read other files, nest, or could expand past the limit."""

    def declared(name: str, is_parameter: bool, value: str | None, *_: Any) -> None:
        if value is None or is_parameter:
            cause = f"the XML entity `{name}` refers to another file, which kinelint does not load; use xacro:include"
        elif re.search(r"&(?!(amp|lt|gt|quot|apos);|#)", value):
            cause = f"the XML entity `{name}` contains other entities, and only one level of entities is allowed"
        elif len(value) * references > MAX_ENTITY_EXPANSION:
            cause = f"the XML entity `{name}` may expand past the limit of {MAX_ENTITY_EXPANSION >> 20} MiB"
        else:
            return
        raise ReadError(cause, file, parser.CurrentLineNumber)

    parser.EntityDeclHandler = declared


def _parse(text: str, file: str, text_nodes: bool) -> Node:
    if text.count("<") - text.count("</") > MAX_ELEMENTS:
        raise ReadError(f"the XML has more elements than the limit of {MAX_ELEMENTS:,}", file)
    parser = expat.ParserCreate("utf-8")
    open_nodes = [Node("", {}, file, 0)]
    pieces: list[str] = []

    def add_text(parent: Node) -> None:
        if words := "".join(pieces).strip():
            if text_nodes:
                parent.children.append(Node("#text", {}, file, parser.CurrentLineNumber))
                parent.children[-1].text = "".join(pieces)
            else:
                parent.text += words
        pieces.clear()

    def start(tag: str, attributes: dict[str, str]) -> None:
        node = Node(tag, attributes, file, parser.CurrentLineNumber, parser.CurrentByteIndex)
        if len(open_nodes) > MAX_DEPTH:
            raise ReadError(f"the XML is nested deeper than the limit of {MAX_DEPTH} levels", file, node.line)
        if pieces:
            add_text(open_nodes[-1])
        open_nodes[-1].children.append(node)
        open_nodes.append(node)

    def end(_: str) -> None:
        node = open_nodes.pop()
        node.end = parser.CurrentByteIndex
        if pieces:
            add_text(node)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    if "<![CDATA[" in text or _WORDS.search(text):  # most robots have only indentation between their tags
        parser.CharacterDataHandler = pieces.append
    guard_entities(parser, text.count("&"), file)
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        raise ReadError(_explain(error, text, open_nodes[-1]), file, error.lineno) from None
    finally:
        # The handlers and the parser hold each other, and with them the whole tree.
        parser.StartElementHandler = parser.EndElementHandler = parser.EntityDeclHandler = None
    return open_nodes[0].children[0]


def _explain(error: expat.ExpatError, text: str, innermost: Node) -> str:
    problem = expat.ErrorString(error.code)
    if not text.strip():
        return "the file is empty"
    if problem in _CUT_SHORT and innermost.tag:
        return f"the file is truncated: `<{innermost.tag}>` from line {innermost.line} is never closed"
    if problem == "mismatched tag":
        return f"this is not valid XML: the closing tag does not match `<{innermost.tag}>` from line {innermost.line}"
    line = "".join(text.split("\n", error.lineno)[error.lineno - 1 : error.lineno])
    near = "".join(filter(str.isprintable, line[max(error.offset - 20, 0) : error.offset + 20])).strip()
    return f"this is not valid XML: {problem}, in column {error.offset + 1}" + (f" near `{near}`" if near else "")


def element(tag: str, attributes: dict[str, Any] | None = None, *children: XmlElement) -> XmlElement:
    """An element to write. Attributes that are None are left out."""
    written = {key: words_of(value) for key, value in (attributes or {}).items() if value is not None}
    return {"tag": tag, "attributes": written, "children": list(children)}


def words_of(value: Any) -> str:
    """Keeps text unchanged. Writes numbers with 15 digits, which removes rounding noise and keeps every typed digit."""
    if isinstance(value, list | tuple):
        return " ".join(map(words_of, value))
    return f"{value + 0.0:.15g}" if isinstance(value, float) else str(value)


def escape_attribute(value: object) -> str:
    return re.sub(_FORBIDDEN, "\ufffd", str(value)).translate(_ATTRIBUTE_ESCAPES)


def xml_lines(node: XmlElement, indent: str = "", step: str = "  ") -> Iterator[str]:
    """Raises ValueError on a tag or attribute name that XML cannot hold."""
    tag, attributes, children = node.get("tag"), node.get("attributes") or {}, node.get("children")
    for name in (tag, *attributes):
        if not _NAME.fullmatch(str(name)):
            raise ValueError(f"`{name}` is not a name that XML allows")
    opening = f"{indent}<{tag}" + "".join(f' {key}="{escape_attribute(value)}"' for key, value in attributes.items())
    text = re.sub(_FORBIDDEN, "\ufffd", str(node.get("text") or "")).translate(_TEXT_ESCAPES)
    if not children:
        yield f"{opening}>{text}</{tag}>" if text else f"{opening}/>"
        return
    yield f"{opening}>{text}"
    for child in children:
        yield from xml_lines(child, indent + step, step)
    yield f"{indent}</{tag}>"


def xml_bytes(root: XmlElement) -> bytes:
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *xml_lines(root), ""]).encode()
