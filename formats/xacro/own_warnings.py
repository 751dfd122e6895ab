"""Turns the warnings that xacro itself prints into cases."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from ...core.cases import Case, Place, fail, note
from ...core.xml_file import Node

DEPRECATED_YAML = "load_yaml"
_IN_INCLUDE = "Child elements of"
# By the start of xacro's text: the fault, and its fix.
_LOSSES = {
    r"(\S+): unknown attribute\(s\): ([^,]*)": ("`<{0}>` has no attribute `{1}`", "correct it, or remove it"),
    _IN_INCLUDE: ("xacro ignores the elements inside `<xacro:include>`", "remove them, or pass the values to a macro"),
    r"(\S+): no parent scope": ("there is no parent scope here, so `{0}` is not set", "remove its `scope`"),
}
_HARMLESS = {
    r"inconsistent namespace redefinitions for (\S+):": ("two files declare `{0}` differently", "use one text in both"),
    "macro names must not contain prefix": ("a macro's name starts with `xacro:`", "remove that prefix"),
    r"redefining global symbol: (?!pi$)(\w+)": ("`{0}` is a built-in name of xacro", "choose another name"),
    DEPRECATED_YAML: ("`load_yaml` is deprecated", "write `xacro.load_yaml`"),
}
_NOISE = "xacro warns of this on every run, which stops a ROS 2 launch file that runs it with `Command`"


def warning_cases(warnings: Iterable[tuple[str, str, int]], trees: Mapping[str, Node]) -> Iterator[Case]:
    """Each warning has its text, its file and its line."""
    for text, file, line in warnings:
        place = Place("file", Path(file).name, None, file, line)
        for pattern, advice in (_LOSSES | _HARMLESS).items():
            if found := re.match(pattern, text):
                fault, fix = advice[0].format(*found.groups()), advice[1]
                if pattern in _HARMLESS or (pattern == _IN_INCLUDE and _only_passes_on(trees[file], line)):
                    yield note(place, f"{fault}. {_NOISE}. Fix: {fix}.", cause="noisy", group=fault)
                else:
                    yield fail(place, f"{fault}. Fix: {fix}.", cause="ignored", group=fault)


def _only_passes_on(tree: Node, line: int) -> bool:
    """The included file sees an argument or a property of the same name anyway."""
    includes = (node for node in tree.walk() if (node.tag, node.line) == ("xacro:include", line))
    given = (child.attributes for node in includes for child in node.children if child.tag != "#text")
    return all(each.get("value") in (f"${{{each.get('name')}}}", f"$(arg {each.get('name')})") for each in given)
