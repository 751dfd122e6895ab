"""Rules about the input itself."""

from collections.abc import Iterator
from math import isnan
from typing import Any

import numpy as np

from ...analysis.facts import Facts
from ...analysis.pose_table import FORMS, poses
from ...core.cases import fail
from ...core.data_paths import Path, dotted, section
from ...geometry.arrays import finite, number, stack
from ...model.dictionary import entries, shape_entries
from ...model.document import URDF_TEXT, Model
from ..rule import Cases, RobotFacts, rule

_JOINT_NUMBERS = {
    "limits": ("lower", "upper", "effort", "velocity"),
    "dynamics": ("damping", "friction", "spring_stiffness", "spring_reference"),
    "mimic": ("multiplier", "offset"),
    "screw": ("thread_pitch",),
}


@rule("input.readable", "error")
def readable(facts: Facts[Any]) -> Cases:
    """The file cannot be parsed, is cut short, holds no robot, or is past a stated limit.

    Why: No consumer can load it either, and nothing in it has been checked.

    Fix: Mend the line that the finding names, or save or export the file again.
    """
    return ()  # only the reader can tell


@rule("input.numbers", "error")
def numbers(facts: RobotFacts) -> Cases:
    """A number is not finite or is not a number (`0,435`, an unexpanded `${x}`), or a vector has the wrong length.

    Why: Parsers refuse it, or read what they can and silently drop the rest of the element.

    Fix: Write plain decimal numbers with a point, separated by spaces. Run xacro on a file that has `${…}` in it.
    """
    cases = [case for name in ("input.numbers", "inertia.mass") for case in facts.model.noted.get(name, ())]
    noted = {place.path for case in cases for place in case.places}
    # A reader names the value as the file has it; here it may have spread to the other forms of a pose.
    told = {path[: path.index("pose") + 1] if "pose" in path else path for path in noted if path}
    for path, value, shape in _bad_numbers(facts):
        if any(path[:end] in told for end in range(len(path) + 1)) or any(each[: len(path)] == path for each in told):
            continue
        wanted = f"{'×'.join(map(str, shape))} finite numbers" if shape else "a finite number"
        message = f"`{dotted(path[2:])}` must be {wanted}, but is `{str(value)[:80]}`. Fix: correct the value."
        yield fail(facts.place(*path), message, path=list(path))


@rule("input.unknown_element", "warning", formats=URDF_TEXT)
def unknown_element(facts: RobotFacts) -> Cases:
    """An element or attribute is a near miss of a known one. Real extensions, such as `gazebo`, are kept silently.

    Why: Parsers skip what they do not know, so a misspelt `<colision>` or `<orgin>` is lost without a word.

    Fix: Correct the spelling, or move the element to where it belongs.
    """
    return ()  # only the reader can tell


def _bad_numbers(facts: RobotFacts) -> Iterator[tuple[Path, Any, tuple[int, ...]]]:
    table, told = poses(facts), set()
    for form in ("translation", "rotation_euler", "rotation_quaternion", "matrix"):
        for row in np.flatnonzero(~finite(table.forms[form])):
            if table.entries[row].get(form) is not None and row not in told:
                told.add(row)
                yield (*table.paths[row], "pose", form), table.entries[row][form], FORMS[form]
    yield from facts.of_changed("numbers", _bad_fields)


def _bad_fields(model: Model) -> Iterator[tuple[Path, Any, tuple[int, ...]]]:
    vectors: dict[int, list[tuple[Path, Any]]] = {}
    for path, owner, fields in _numeric_fields(model):
        for key, length in fields:
            if (value := owner.get(key)) is None:
                continue
            if length:
                vectors.setdefault(length, []).append(((*path, key), value))
            elif isnan(number(value)):
                yield (*path, key), value, ()
    for length, found in vectors.items():
        for row in np.flatnonzero(~finite(stack([value for _, value in found], length))):
            yield found[row][0], found[row][1], (length,)


def _numeric_fields(model: Model) -> Iterator[tuple[Path, dict[str, Any], tuple[tuple[str, int], ...]]]:
    """Mappings that hold numbers, with each key and its length (0 for a single number)."""
    for key, link in entries(model, "links"):
        yield ("links", key, "inertial"), section(link, "inertial"), (("mass", 0), ("inertia", 6))
    for path, shape in shape_entries(model):
        geometry = section(shape, "geometry")
        size = ("size", 2 if geometry.get("type") == "plane" else 3)
        yield (*path, "geometry"), geometry, (size, ("radius", 0), ("length", 0), ("scale", 3))
    parts = {part: tuple((name, 0) for name in names) for part, names in _JOINT_NUMBERS.items()}
    for key, joint in entries(model, "joints"):
        yield ("joints", key), joint, (("axis", 3),)
        for part, fields in parts.items():
            if part in joint:
                yield ("joints", key, part), section(joint, part), fields
    for key, material in entries(model, "materials"):
        yield ("materials", key), material, (("diffuseColor", 4),)
