"""Reads a HEBI gains file: its number of modules, and what hebi-py would refuse or misread."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ...core.errors import ReadError
from ...core.wording import count, suggestion
from ...core.xml_file import Node, read_xml
from .results import Contents, Fault

_LOOPS = ("position", "velocity", "effort")
_GAINS = (
    *("kp", "ki", "kd", "feed_forward", "dead_zone", "i_clamp", "punch", "min_target", "max_target"),
    *("target_lowpass", "min_output", "max_output", "output_lowpass", "d_on_error"),
)
_NUMBER = (re.compile(r"[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf(inity)?|nan)", re.I | re.ASCII), "a number")
_VALUES = {
    "control_strategy": (re.compile(r"[-+]?[0-9]+"), "a whole number"),
    "d_on_error": (re.compile(r"0|1|true|false"), "0, 1, true or false"),
}


def read_gains(path: Path) -> Contents:
    gains = Contents()
    try:
        root = read_xml(path)
    except ReadError as error:
        return Contents(faults=[Fault(f"{error.cause}.", error.file, error.line)])
    if root.tag != "group_gains":
        gains.add(root, f"it starts with `<{root.tag}>`, so no gains are read from it. Fix: use `<group_gains>`.")
        return gains
    lists = [leaf for leaf in _leaves(root, ("control_strategy", *_LOOPS), gains) if leaf.text]
    lengths = {leaf: len(leaf.text.split()) for leaf in lists if _is_readable(leaf, gains)}
    usual = Counter(lengths.values()).most_common(1)[0][0] if lengths else 0
    odd = {leaf: length for leaf, length in lengths.items() if length != usual}
    for leaf, length in odd.items():
        found = f"`<{leaf.tag}>` has {count(length, 'value')} and the other lists have {usual}"
        gains.add(leaf, f"{found}, so hebi-py refuses the file. Fix: give one value for each module.")
    gains.count = None if odd or (lists and not lengths) else usual
    return gains


def _leaves(parent: Node, known: tuple[str, ...], gains: Contents) -> Iterator[Node]:
    seen = set()
    for node in parent.children:
        if node.tag not in known:
            advice = suggestion(node.tag, known) or " Fix: remove it."
            gains.add(node, f"`<{node.tag}>` does not belong in `<{parent.tag}>`, and is silently skipped.{advice}")
        elif node.tag in seen:
            gains.add(node, f"`<{node.tag}>` is repeated, and only the first is read. Fix: keep one.")
        else:
            seen.add(node.tag)
            yield from _leaves(node, _GAINS, gains) if node.tag in _LOOPS else [node]


def _is_readable(leaf: Node, gains: Contents) -> bool:
    pattern, wanted = _VALUES.get(leaf.tag, _NUMBER)
    word = next((word for word in leaf.text.split() if not pattern.fullmatch(word)), None)
    if word and "," in word:
        advice = "Fix: put spaces between the values, and write decimals with a point."
        gains.add(leaf, f"`<{leaf.tag}>` contains `{word[:40]}`, which is read only up to the comma. {advice}")
    elif word:
        gains.add(leaf, f"`<{leaf.tag}>` contains `{word[:40]}`, which is not {wanted}. Fix: correct it.")
    return word is None
