"""Finds the element that was copied from its neighbour, and in which one name was not edited."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from ..core.cases import Case, Place, fail
from ..core.patterns import deferred
from ..core.xml_file import Node

_TOKEN = deferred(r"[A-Z]?[a-z]+|[A-Z]+|\d+(?:\.\d*)?|.", re.DOTALL)
# With its space, a number in a list or in a formula does not equal the number of a part.
_TOKEN_OR_VALUE = deferred(rf"^-?[\d.]+\s|\s-?[\d.]+(?!\S)|{_TOKEN.pattern}", re.DOTALL)
# What tells like parts apart: a number, a side, or the code of a leg.
_LABEL = deferred(r"(?i)\d+|left|right|front|rear|back|hind|[frhbm]?[lr]|[lr][fhbm]")
_LABELS = deferred(rf"(?i)(?<![a-z])(?:{_LABEL.pattern[4:]})(?![a-z])|\d+")
_WORDS = deferred(r"[A-Za-z]{2}|[A-Za-z]\d\b")
_MOST_COPIES = 40
_NAMING = ("name", "reference", "prefix", "side", "joint", "joint_name")
# Two parts may well have the same one of these.
_SHARED_TAGS = ("mesh", "texture", "parent", "mimic", "material", "uri")
_SHARED_KEYS = ("parent", "parent_link", "mesh", "material", "class", "childclass", "file", "relative_to", "joint2")


def name_of(node: Node) -> str:
    keys = _NAMING if node.tag.startswith("xacro:") else _NAMING[:2]
    return next((node.attributes[key] for key in keys if key in node.attributes), "")


def unedited_copies(parents: Iterable[Node], defined: Container[str]) -> Iterator[Case]:
    """Compares the children of each parent. `defined` has the names that a text may refer to."""
    for parent in parents:
        alike: dict[tuple[str, str], list[Node]] = {}
        for node in parent.children if len(parent.children) > 1 else ():
            if node.tag != "xacro:macro" and (name := name_of(node)):
                alike.setdefault((node.tag, _LABELS.sub("#", name)), []).append(node)
        for group in (group for group in alike.values() if 1 < len(group) <= _MOST_COPIES):
            by_form: dict[object, list[Node]] = {}
            for node in group:
                form = (len(_TOKEN.findall(name_of(node))), *((each.tag, *each.attributes) for each in node.walk()))
                by_form.setdefault(form, []).append(node)
            for copies in (copies for copies in by_form.values() if len(copies) > 1):
                yield from _unedited(copies, defined, parent)


def _texts(copy: Node) -> list[tuple[Node, str]]:
    nodes = list(copy.walk())
    shared = {inner for node in nodes if node.tag in _SHARED_TAGS for inner in node.walk()}
    return [
        (node, "" if node in shared else text.strip())
        for node in nodes
        for key, text in (("", node.text), *node.attributes.items())
        if key not in _SHARED_KEYS
    ]


def _form(text: str, labels: Container[str]) -> tuple[str, ...]:
    """The text with a gap for each of the labels. A digit counts only as a part of a name."""
    return tuple(["" if token in labels else token for token in _tokens(text)])


@lru_cache(maxsize=4096)
def _tokens(text: str) -> list[str]:
    return (_TOKEN_OR_VALUE if "${" in text else _TOKEN).findall(text) if _WORDS.search(text) else []


def _unedited(copies: list[Node], defined: Container[str], parent: Node) -> Iterator[Case]:
    names = [_TOKEN.findall(name_of(copy)) for copy in copies]
    labels = [[token for token, *others in zip(own, *names, strict=True) if len(set(others)) > 1] for own in names]
    for column in zip(*map(_texts, copies), strict=True):
        if not _WORDS.search(" ".join([text for _, text in column])):
            continue
        forms = [_form(text, own) for (_, text), own in zip(column, labels, strict=True)]
        if forms.count(forms[0]) == len(forms):
            continue
        outlines = [_LABELS.sub("#", text) for _, text in column]
        usual, votes = next(iter(Counter(form for form in forms if "" in form).most_common(1)), ((), 0))
        for odd in (at for at, form in enumerate(forms) if form != usual and votes):
            node, text = column[odd]
            peers = outlines.count(outlines[odd])  # the others may have another kind of value, such as a number
            twin = next((at for at, other in enumerate(labels) if at != odd and _form(text, other) == usual), None)
            if twin is None or not 2 * votes >= peers <= votes + 2:
                continue
            renamed = dict(zip(labels[twin], labels[odd], strict=True))
            # The `1` of `hand1_` stays in `hand1_finger2`, although its twin is finger 1.
            own = len(list(takewhile(bool, map(str.__eq__, _tokens(text), names[odd]))))
            meant = "".join(token if at < own else renamed.get(token, token) for at, token in enumerate(_tokens(text)))
            if meant == text or ("${" in text and _has_another_role(meant, parent, copies)):
                continue
            new = set(_names_in(meant)) - set(_names_in(text))
            read = {word for _, each in _texts(copies[odd]) if "${" in each for word in _names_in(each)}
            # Of two or three copies, one may refer to another on purpose, unless there is such a name for each.
            is_most = 2 * votes >= len(copies) <= votes + 2
            if votes > 2 or not new.isdisjoint(read) or (is_most and any(word in defined for word in new)):
                place = Place("file", Path(node.file).name, None, node.file, node.line)
                yield fail(
                    [place._replace(kind=copies[odd].tag.rpartition(":")[2], name=name_of(copies[odd])), place],
                    f"it has `{text[:60]}`, which fits `{name_of(copies[twin])}`, so it seems to be a copy of that. "
                    f"Fix: write `{meant[:60]}`.",
                    cause="copied",
                    group=f"{node.file} {copies[odd].line} {name_of(copies[odd])}",
                )


def _has_another_role(text: str, parent: Node, copies: list[Node]) -> bool:
    """Several neighbours of the copies have this very text, so its number does not count the copies."""
    return sum(each == text for node in parent.children if node not in copies for _, each in _texts(node)) > 2


def _names_in(text: str) -> list[str]:
    return [text, *re.findall(r"\w+", text)]


def unedited_copies_in(roots: Iterable[Node]) -> Iterator[Case]:
    """For files without macros."""
    nodes = [node for root in roots for node in root.walk() if node.children or "name" in node.attributes]
    return unedited_copies(nodes, {node.attributes.get("name", "") for node in nodes})
