"""Finds the source lines of a place, and the value in them that a finding is about."""

import re
from typing import Any, NamedTuple

from ..core.errors import KinelintError
from ..core.text_file import read_text

Span = tuple[int, int]
_MOST_LINES = 8  # of one start tag
_MOST_BYTES = 32 << 20
_START_TAG = re.compile(r"""<([\w:.-]+)(?:"[^"]*"|'[^']*'|[^<>"'])*>?""")
_ATTRIBUTE = re.compile(r"""([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')""")
_YAML_VALUE = re.compile(r"\s*(?:- )?[\w\"'./$-]+:[ \t]+([^#\s].*?)\s*(?: #.*)?$")
_TENSOR = ("ixx", "ixy", "ixz", "iyy", "iyz", "izz", "diaginertia", "fullinertia")
# The URDF and MJCF attributes that hold a field of the model, where their names differ from the field's.
_ATTRIBUTES = {
    "limits": ("lower", "upper", "range"),
    "axis": ("xyz", "axis"),
    "pose": ("xyz", "rpy", "pos", "quat", "euler"),
    "mass": ("value", "mass"),
    "inertia": _TENSOR,
    "mimic": ("joint", "multiplier", "offset"),
    "parent": ("link",),
    "child": ("link",),
    "geometry": ("filename", "scale", "size", "radius", "length", "mesh"),
    "filename": ("filename", "file", "mesh"),
    "diffuseColor": ("rgba",),
    "diffuseTexture": ("filename",),
}
# Some causes are about one part of their field.
_BY_CAUSE = {
    ("joint.actuation", "zero"): ("effort", "velocity"),
    ("joint.actuation", "absent"): (),
    ("pose.plausible", "degrees"): ("rpy", "euler"),
    ("pose.plausible", "floating"): ("xyz", "pos"),
    ("inertia.centre_of_mass", "outside"): ("xyz", "pos"),
}


class SourceLine(NamedTuple):
    number: int
    text: str
    marks: list[Span]


def lines_of(file: str) -> list[str]:
    """The list is empty if the file cannot be read or is not text."""
    try:
        text = read_text(file, _MOST_BYTES)
    except (OSError, KinelintError):
        return []
    return [] if "\0" in text else text.split("\n")


def excerpt(finding: dict[str, Any], lines: list[str]) -> list[SourceLine]:
    """Selects the lines of the finding's first place from the lines of its file."""
    first = finding["places"][0]["line"]
    if not lines or first > len(lines) or not lines[first - 1].strip():
        return []
    shown = lines[first - 1 : first - 1 + _MOST_LINES]
    text = "\n".join(shown)
    spans = _in_xml(text, finding) if shown[0].lstrip().startswith("<") else _in_plain_text(shown[0])
    found, start = [], 0
    for number, line in enumerate(shown, first):
        end = start + len(line)
        marks = [(max(a, start) - start, min(b, end) - start) for a, b in spans if a < end and b > start]
        if number == first or any(b > start for _, b in spans):
            found.append(SourceLine(number, line, marks))
        start = end + 1
    return found


def _in_plain_text(line: str) -> list[Span]:
    if value := _YAML_VALUE.match(line):
        return [value.span(1)]
    return [(len(line) - len(line.lstrip()), len(line.rstrip()))]


def _in_xml(text: str, finding: dict[str, Any]) -> list[Span]:
    """The values of the attributes that the finding is about, or else the element's tag."""
    place, evidence = finding["places"][0], finding["evidence"]
    field = str((place.get("path") or [""])[-1])
    wanted = _BY_CAUSE.get((finding["rule"], finding["cause"]), _ATTRIBUTES.get(field, (field,)))
    if finding["rule"] == "joint.actuation" and wanted and "missing" in evidence:
        wanted = tuple(evidence["missing"])
    if finding["rule"].startswith("input."):  # these rules are about the file's own text, and name the attribute
        wanted = tuple(re.findall(r"[\w:-]+", finding["message"]))
    line_end = len(text.partition("\n")[0])
    tags = [tag for tag in _START_TAG.finditer(text) if tag.start() < line_end]
    # Several elements can share a line. The search then starts at the one that has the place's name.
    named = next((index for index, tag in enumerate(tags) if _values(tag, ("name",), place["name"])), None)
    tags = tags[named:]
    element = evidence.get("element") or {"limits": "limit", "pose": "origin"}.get(field, field)
    tags = [tag for tag in tags if tag[1] == element] or tags
    if not tags:
        return _in_plain_text(text[:line_end])
    spans = next(filter(None, (_values(tag, wanted) for tag in tags)), None)
    return spans or _values(tags[0], ("name",), place["name"]) or [(tags[0].start(), tags[0].end(1))]


def _values(tag: re.Match[str], names: tuple[str, ...], value: str | None = None) -> list[Span]:
    attributes = _ATTRIBUTE.finditer(tag.string, tag.start(), tag.end())
    return [each.span(2) for each in attributes if each[1] in names and value in (None, each[2][1:-1])]
