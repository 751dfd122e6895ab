"""Reads the XML that TinyXML-2 accepts although it is not well-formed. MuJoCo and Gazebo use that parser."""

import re
from pathlib import Path
from typing import NamedTuple

from .cases import Case, Place, warn
from .errors import ReadError
from .patterns import deferred
from .xml_file import Node, parse_xml, read_xml_text

_ATTRIBUTE = deferred(r"""(\s*+)([\w:.-]++\s*+=\s*+)("[^"]*+"|'[^']*+')""")
_AMPERSAND = deferred(r"&(?!#?\w+;)")
_MARKUP = deferred(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<closing></[\w:.-]++\s*+>)|"
    r"""<(?P<gap>[ \t]*+)(?P<tag>[\w:.-]++)(?P<attributes>(?:\s*+[\w:.-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'))*+)"""
    r"(?P<end>\s*+/?>)|(?P<ampersand>&(?!#?\w+;))",
    re.DOTALL,
)


class Lenient(NamedTuple):
    root: Node
    text: str  # well-formed, with the same lines as the file
    faults: list[Case]  # for the rule `input.readable`


def read_lenient(path: Path | str) -> Lenient:
    return parse_lenient(read_xml_text(path), str(path))


def parse_lenient(text: str, file: str) -> Lenient:
    """Raises ReadError."""
    try:
        return Lenient(parse_xml(text, file), text, [])
    except ReadError:
        mended, slips = _mended(text)
        if not slips:
            raise
    line, previous, faults = 1, 0, []
    for offset, slip in slips:
        line, previous = line + text.count("\n", previous, offset), offset
        message = f"{slip}. The simulator accepts that, but strict XML parsers refuse the file. Fix: correct this line."
        faults.append(warn(Place("file", Path(file).name, None, file, line), message, cause="not_strict", group=slip))
    return Lenient(parse_xml(mended, file), mended, faults)


def _mended(text: str) -> tuple[str, list[tuple[int, str]]]:
    pieces, slips, depth, done = list[str](), list[tuple[int, str]](), 0, 0
    for found in _MARKUP.finditer(text):
        written = found[0]
        if found["ampersand"]:
            written = "&amp;"
            slips.append((found.start(), "a `&` is not written as `&amp;`"))
        elif found["tag"]:
            depth += not found["end"].endswith("/>")
            written = f"<{found['tag']}{_ATTRIBUTE.sub(_mended_attribute, found['attributes'])}{found['end']}"
            if written != found[0]:
                slips.append((found.start(), _slip_in(found)))
        pieces += [text[done : found.start()], written]
        done = found.end()
        if found["closing"] and not (depth := depth - 1):
            # The parser stops at a closing tag that closes nothing.
            if second := re.match(r"\s*+(?=</)", text[done:]):
                return "".join(pieces), [*slips, (done + second.end(), "the root element is closed a second time")]
            break
    return "".join(pieces) + text[done:], slips


def _slip_in(tag: re.Match[str]) -> str:
    if tag["gap"]:
        return f"a space stands before the name in `<{tag['tag']}>`"
    if not all(each[1] for each in _ATTRIBUTE.finditer(tag["attributes"])):
        return f"two attributes of `<{tag['tag']}>` have no space between them"
    return f"a value in `<{tag['tag']}>` has a `&` or a `<` that is not escaped"


def _mended_attribute(found: re.Match[str]) -> str:
    return (found[1] or " ") + found[2] + _AMPERSAND.sub("&amp;", found[3]).replace("<", "&lt;")
