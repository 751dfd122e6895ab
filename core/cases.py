"""A case is what a reader or a rule reports about one place. Findings are made of cases."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from .data_paths import Path

Severity = Literal["error", "warning", "note"]
Verdict = Literal["pass", "fail", "unknown", "not_applicable"]


class Place(NamedTuple):
    kind: str  # link, joint, sensor, material, model, object, file, …
    name: str
    object: str | None = None  # the Blender object
    file: str | None = None
    line: int | None = None
    path: Path = ()  # into the dictionary


Edit = dict[str, Any]
"""One change, as plain data, which `fixes` applies to a dictionary, a URDF's text or a scene:

- {"op": "set", "path": [...], "value": v} stores a value, making the mappings on the way. The paths in use end in a
  joint's `axis`, `limits`, a link's `inertial`, a shape's `pose` or `geometry`, a whole new collision, or any leaf.
- {"op": "rename", "path": [collection, key], "value": name} renames an entry and all that refers to it. The path
  ["name"] renames the robot.
- {"op": "add_hull", "path": ["links", link, "collision", name], "value": [visual keys]} adds their convex hull.
- {"op": "decompose", "path": [... a collision]} replaces its mesh by convex pieces.
- {"op": "decimate", "path": [... a collision], "value": faces} replaces its mesh by one with at most that many faces.
- {"op": "exclude_pair", "path": ["disabled_collisions", link, link]} lets two links pass through each other.
- {"op": "flip_normals", "path": [... the shape]} turns the shape's mesh right side out.
- {"op": "apply_scale", "object": name} bakes a Blender object's scale in.
"""


class Fix(NamedTuple):
    """A safe fix changes no name, and nothing about how the robot moves, weighs or collides, except to replace an
    impossible value by the only one that it can have meant."""

    description: str  # what will change, with the numbers, starting with a verb
    edits: list[Edit]
    safe: bool = True
    basis: tuple[Path, ...] = ()  # the values that it is computed from; it is withheld while a rule doubts one
    brings: tuple[str, ...] = ()  # the new findings that a trial of the fix showed
    obstacle: str | None = None  # why kinelint cannot apply it to this source; it completes a sentence after "because"

    @property
    def explained(self) -> str:
        """The description, followed by the new findings that the fix would cause."""
        return f"{self.description}. It would cause {'; '.join(self.brings)}" if self.brings else self.description


def set_value(path: Path, value: Any) -> Edit:
    return {"op": "set", "path": list(path), "value": value}


@dataclass(slots=True)
class Case:
    """A failure or an open question at one place.

    `message` follows the place's name ("link `forearm`: …"): it gives the numbers, what will go wrong and what to
    do. `cause` is a stable code, which holds no name and no number. Cases of one rule with the same `cause` and
    `group` become one finding, except those that are `alone`. The rule declares each of its causes. `extent` says
    how bad the fault is, so that a baseline notices when it grows. `evidence` is plain JSON data; its `draw` list
    holds marks from `geometry.marks`.
    """

    verdict: Literal["fail", "unknown"]
    severity: Severity | None  # None: the rule's own
    message: str
    places: tuple[Place, ...]
    cause: str | None = None
    fix: Fix | None = None
    evidence: dict[str, Any] = field(default_factory=dict)
    follows: bool = False  # unknown only because of a fault that is reported elsewhere
    group: str = ""
    extent: float | None = None
    alone: bool = False  # always a finding of its own
    other_fix: Fix | None = None  # a second remedy, for the user to choose instead


Where = Place | Iterable[Place]


def _places(where: Where) -> tuple[Place, ...]:
    return (where,) if isinstance(where, Place) else tuple(where)


def fail(
    where: Where,
    message: str,
    *,
    cause: str | None = None,
    group: str = "",
    extent: float | None = None,
    alone: bool = False,
    fix: Fix | None = None,
    **evidence: Any,
) -> Case:
    """A failure with the rule's own severity."""
    return Case("fail", None, message, _places(where), cause, fix, evidence, False, group, extent, alone)


def warn(where: Where, message: str, **details: Any) -> Case:
    """A failure that is only a warning, in a rule that also has errors. It takes the arguments of `fail`."""
    return replace(fail(where, message, **details), severity="warning")


def note(where: Where, message: str, **details: Any) -> Case:
    """Something that is true and worth knowing, but often intended. It takes the arguments of `fail`."""
    return replace(fail(where, message, **details), severity="note")


def excused(case: Case, reason: str | None) -> Case:
    """The case as a note, if there is a reason to think that it is intended. The reason completes a sentence after
    "because"."""
    return (
        replace(case, severity="note", message=f"{case.message} This is a note, because {reason}.") if reason else case
    )


def unknown(where: Where, message: str, **details: Any) -> Case:
    """A case that this rule cannot decide. It takes the arguments of `fail`."""
    return replace(fail(where, message, **details), verdict="unknown", severity="warning")


def blocked(where: Where, reason: str, quietly: bool = False) -> Case:
    """Unknown because something else is broken. All rules that give the same reason share one finding.

    `quietly` leaves the rule's verdict unknown without a finding, where the broken thing does not affect the physics.
    """
    return Case("unknown", "note" if quietly else "warning", reason, _places(where), reason, follows=True)
