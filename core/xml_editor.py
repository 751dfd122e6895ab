"""Changes XML in place: only the bytes of what changes are touched."""

import re

from .errors import UnfitEdit
from .xml_file import Node, XmlElement, escape_attribute, xml_lines

_START_TAG = re.compile(rb"""<[^\s/>]+((?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*)(\s*)(/?)>""")
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")


class XmlEditor:
    """Collects changes to the nodes that were parsed from `text`. `result` gives the new text."""

    def __init__(self, text: str, root: Node) -> None:
        self.data = text.encode()
        self.newline = found[0] if (found := re.search(r"\r\n|\n|\r", text)) else "\n"
        self.step = (root.children and self.indent(root.children[0])) or "  "
        self.splices: dict[tuple[int, int, str], str] = {}
        self.appended: dict[Node, list[XmlElement]] = {}

    def start_tag(self, node: Node) -> re.Match[bytes]:
        found = _START_TAG.match(self.data, node.start)
        if not found:
            raise UnfitEdit(f"`<{node.tag}>` comes from an XML entity")
        return found

    def end_of(self, node: Node) -> int:
        tag = self.start_tag(node)
        return tag.end() if tag[3] else self.data.index(b">", node.end) + 1

    def indent(self, node: Node) -> str | None:
        """The element's indentation, or None if the element does not start its line."""
        return self.indent_at(node.start)

    def indent_at(self, position: int) -> str | None:
        start = position
        while start and self.data[start - 1] in b" \t":
            start -= 1
        return self.data[start:position].decode() if not start or self.data[start - 1] in b"\r\n" else None

    def set_attribute(self, node: Node, name: str, value: str | None) -> None:
        """None removes it."""
        tag = self.start_tag(node)
        written = list(_ATTRIBUTE.finditer(self.data, *tag.span(1)))
        found = next((each for each in written if each[1] == name.encode()), None)
        if value is None:
            if found:
                self.splices[*found.span(), name] = ""
            return
        quote = chr((found or written[0])[2][0]) if written else '"'
        quoted = quote + escape_attribute(value).replace("'", "&apos;" if quote == "'" else "'") + quote
        if found:
            self.splices[*found.span(2), name] = quoted
        else:
            self.splices[tag.end(1), tag.end(1), name] = f" {name}={quoted}"

    def set_text(self, node: Node, old: str, new: str) -> None:
        start = self.data.find(escape_attribute(old).encode(), self.start_tag(node).end(), node.end)
        if start < 0:
            raise UnfitEdit(f"the text of `<{node.tag}>` on line {node.line} is written with escapes")
        self.splices[start, start + len(escape_attribute(old).encode()), ""] = escape_attribute(new)

    def replace(self, node: Node, element: XmlElement) -> None:
        text = self.written(element, self.indent(node)).lstrip()
        self.splices[node.start, self.end_of(node), ""] = text

    def append(self, parent: Node, element: XmlElement) -> None:
        self.start_tag(parent)
        self.appended.setdefault(parent, []).append(element)

    def written(self, element: XmlElement, indent: str | None) -> str:
        """On lines of its own, or all in one line where its neighbours are."""
        if indent is None:
            return "".join(xml_lines(element, "", ""))
        return "".join(self.newline + line for line in xml_lines(element, indent, self.step))

    def result(self) -> str:
        splices = dict(self.splices)
        for parent, elements in self.appended.items():
            tag, own = self.start_tag(parent), self.indent(parent)
            closing = own if tag[3] else self.indent_at(parent.end)
            inner = None if closing is None else closing + self.step
            if parent.children and closing is not None:
                inner = self.indent(parent.children[0]) or inner
            text = "".join(self.written(element, inner) for element in elements)
            if tag[3]:
                before = "" if own is None else self.newline + own
                splices[tag.start(2), tag.end(), "~"] = f">{text}{before}</{parent.tag}>"
            else:
                end = parent.end
                while closing is not None and self.data[end - 1] in b" \t\r\n":
                    end -= 1
                splices[end, end, "~"] = text
        pieces, position = [], 0
        for (start, end, _), text in sorted(splices.items(), key=lambda splice: splice[0][:2]):
            pieces += [self.data[position:start], text.encode()]
            position = end
        return b"".join([*pieces, self.data[position:]]).decode()
