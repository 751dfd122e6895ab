"""Finds the angles of an MJCF file that are not in the unit that its compiler reads."""

from collections.abc import Iterable, Iterator
from math import degrees, pi, radians
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node
from ...model.dictionary import entries
from ...model.document import Model
from ...model.extensions import number_in

_ADVICE = 'Fix: give degrees, or set `<compiler angle="radian"/>`.'


def angles_in_degrees(roots: Iterable[Node]) -> Iterator[Case]:
    """`joint.limits` judges the ranges."""
    for node in (node for root in roots for node in root.walk()):
        if word := next((word for word in _angles(node) if _is_round_in_degrees(word)), None):
            message = f"its angle of {word} looks like degrees, but is read as radians."
            yield fail(_place(node), f"{message} Fix: write {radians(float(word)):.6g}.", cause="degrees")


def fields_of_view_in_radians(roots: Iterable[Node]) -> Iterator[Case]:
    """`fovy` is in degrees whatever the compiler reads, but is a length for an orthographic camera."""
    cameras = [node for root in roots for node in root.walk() if node.tag == "camera"]
    if any(each.attributes.get("orthographic") == "true" or "projection" in each.attributes for each in cameras):
        return
    for node in cameras:
        if 0.3 < (view := number_in(node.attributes.get("fovy")) or 0) < pi and _is_uneven(view):
            message = f"its `fovy` of {view:g} looks like radians, but is always read as degrees."
            yield fail(_place(node), f"{message} Fix: write {degrees(view):.3g}.", cause="radians")


def angles_in_radians(model: Model, roots: Iterable[Node]) -> Iterator[Case]:
    for node in (node for root in roots for node in root.walk()):
        if word := next(filter(_is_quarter_turn, _angles(node)), None):
            message = f"its angle of {word} looks like radians, but is read as degrees. {_ADVICE}"
            yield fail(_place(node), message, cause="radians")
    ranges = {
        key: [degrees(joint["limits"][end]) for end in ("lower", "upper")]
        for key, joint in entries(model, "joints")
        if joint["type"] == "revolute" and "upper" in joint.get("limits", {})
    }
    # A joint that is meant to be nearly rigid gets a round or a tiny range.
    small = {
        key: ends for key, ends in ranges.items() if 0.5 < max(map(abs, ends)) < 6.3 and any(map(_is_uneven, ends))
    }
    for key, ends in small.items():
        if 2 * len(small) > len(ranges) or any(_is_quarter_turn(str(end)) for end in ends):
            message = f"its range, {ends[0]:g} to {ends[1]:g}, looks like radians, but is read as degrees. {_ADVICE}"
            yield fail(model.place("joints", key, "limits"), message, cause="radians")


def _angles(node: Node) -> list[str]:
    return [*node.attributes.get("euler", "").split(), *node.attributes.get("axisangle", "").split()[3:]]


def _place(node: Node) -> Place:
    return Place(node.tag, node.attributes.get("name") or Path(node.file).name, None, node.file, node.line)


def _is_round_in_degrees(word: str) -> bool:
    angle = abs(number_in(word) or 0)
    return 0 < angle <= 360 and angle % 15 == 0


def _is_quarter_turn(word: str) -> bool:
    eighths = abs(number_in(word) or 0) / (pi / 4)
    return round(eighths) in (1, 2, 4, 6, 8) and abs(eighths / round(eighths) - 1) < 0.002


def _is_uneven(angle: float) -> bool:
    return abs(2 * angle - round(2 * angle)) > 1e-6
