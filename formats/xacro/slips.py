"""Finds slips of the hand in a robot's xacro files: a copy that was not fully edited, and a broken expression."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node
from .macros import EXPRESSION, Sources, called_by

_TOKEN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+(?:\.\d*)?|.", re.DOTALL)
_SIDES = ("left", "right", "front", "rear", "back")
_MOST_COPIES = 40
_BROKEN = re.compile(r"\$\s+\{(\w+)\}|\$(\w+)|(?<!\$)\{\$?(\w+)\}|(?<!\$)\(arg (\w+)\)")
_SHARED = ("mesh", "texture", "parent", "mimic", "material")  # two parts may well have the same one


def slips(sources: Sources, robot: Node) -> Iterator[Case]:
    """`robot` is the result of the expansion."""
    yield from _broken_expressions(sources, robot)
    yield from _redefinitions(sources)
    parents = [*sources.roots, *(macro.node for macro in sources.used), *(node for _, node in sources.in_use)]
    for parent in (each for each in parents if len(each.children) > 1):
        copies: dict[object, list[Node]] = {}
        for node in parent.children:
            if node.tag not in ("xacro:macro", "#text") and (name := _name(node)):
                form = [(each.tag, *each.attributes) for each in node.walk()]
                pattern = ["" if _is_label(token) else token for token in _TOKEN.findall(name)]
                copies.setdefault((*form, *pattern), []).append(node)
        for group in (group for group in copies.values() if 1 < len(group) <= _MOST_COPIES):
            yield from _unedited(group, sources)


def _place(node: Node) -> Place:
    return Place("file", Path(node.file).name, None, node.file, node.line)


def _broken_expressions(sources: Sources, robot: Node) -> Iterator[Case]:
    for node in robot.walk():
        for text in (
            text for text in (node.text, *node.attributes.values()) if "$" in text or "{" in text or "(" in text
        ):
            for found in (each for each in _BROKEN.finditer(text) if each[each.lastindex or 0] in sources.names):
                wanted = f"$(arg {found[4]})" if found[4] else f"${{{found[found.lastindex or 0]}}}"
                message = f"xacro does not replace `{found[0]}` in `<{node.tag}>`. Fix: write `{wanted}`."
                yield fail(_place(node), message, cause="expression", group=found[0])


def _redefinitions(sources: Sources) -> Iterator[Case]:
    """Two included files give one global property different values, and each has a macro that reads it."""
    seen: dict[str, Node] = {}
    for node in (node for root in sources.roots[1:] for node in root.children if node.tag == "xacro:property"):
        name, value = node.attributes.get("name", ""), node.attributes.get("value")
        first = seen.setdefault(name, node)
        readers = {macro.node.file for macro in sources.used if name in macro.inherits} if first is not node else set()
        if (
            {first.file, node.file} <= readers
            and first.file != node.file
            and _differ(first.attributes.get("value"), value)
        ):
            yield fail(
                [_place(each)._replace(kind="property", name=name) for each in (node, first)],
                f"{Path(first.file).name} sets it to `{first.attributes['value']}` and {Path(node.file).name} to "
                f"`{value}`. The macros of both files get the later value. Fix: rename one.",
                cause="redefined",
                group=node.file,
            )


def _differ(first: str | None, second: str | None) -> bool:
    try:
        return abs(float(str(first)) - float(str(second))) > 1e-3 * abs(float(str(first)))
    except ValueError:
        return False


def _name(node: Node) -> str:
    keys = ("name", "reference", *(("prefix", "side", "joint", "joint_name") if called_by(node) else ()))
    return next((node.attributes[key] for key in keys if key in node.attributes), "")


def _is_label(token: str) -> bool:
    return token.isdigit() or token.lower() in _SIDES


def _texts(copy: Node) -> Iterator[tuple[Node, str]]:
    for node in copy.walk():
        for key, text in (("", node.text), *node.attributes.items()):
            yield node, "" if node.tag in _SHARED or key in ("parent", "parent_link", "mesh") else text.strip()


def _unedited(copies: list[Node], sources: Sources) -> Iterator[Case]:
    """The copies are told apart by a number or a side in their names. One text still has another copy's."""
    names = [_TOKEN.findall(_name(copy)) for copy in copies]
    labels = [{token for token, *others in zip(own, *names, strict=True) if len(set(others)) > 1} for own in names]
    for column in zip(*map(_texts, copies), strict=True):
        words = [_labels_in(text) for _, text in column]
        forms = [
            tuple("" if token in own else token for token in tokens) for tokens, own in zip(words, labels, strict=True)
        ]
        usual, votes = Counter(forms).most_common(1)[0]
        fitting = [form for form in forms if "" in form]
        if len(copies) == 2 and len(fitting) == 1:
            usual = fitting[0]
        elif "" not in usual or votes != len(copies) - 1:
            continue
        odd = next(index for index, form in enumerate(forms) if form != usual)
        node, text = column[odd]
        twin = next((index for index, (_, other) in enumerate(column) if other == text and index != odd), None)
        if twin is not None and (len(copies) > 2 or _has_counterpart(text, labels[twin], labels[odd], sources)):
            yield fail(
                [_place(node)._replace(kind="element", name=_name(copies[odd])), _place(node)],
                f"it has `{text[:60]}`, as `{_name(copies[twin])}` does, unlike the others of its kind. "
                "It seems to be copied. Fix: correct the number or the side in it.",
                cause="copied",
                alone=True,
            )


def _labels_in(text: str) -> list[str]:
    """The text's tokens, or none if it is only numbers. A digit counts only as a part of a name."""
    return _TOKEN.findall(text) if re.search(r"[A-Za-z_]\d|(?i:left|right|front|rear|back)", text) else []


def _has_counterpart(text: str, theirs: set[str], own: set[str], sources: Sources) -> bool:
    """Of two copies, one may refer to the other on purpose. It does not if a property is there for each."""
    if len(theirs) != 1 or len(own) != 1:
        return False
    (old,), (new,) = theirs, own
    read = set(re.findall(r"\w+", " ".join(EXPRESSION.findall(text)))) & sources.names
    return any(old in name and name.replace(old, new) in sources.names for name in read)
