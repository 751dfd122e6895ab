"""Checks the build sheet itself: its structure, and that each name in it refers to something that exists."""

from collections.abc import Collection, Iterator
from math import isfinite
from typing import Any, NamedTuple

from ...core.constraints import load_constraints
from ...core.data_files import BUILT_IN
from ...core.data_paths import Path, dotted, section
from ...core.wording import listing, nearest, suggestion
from ...geometry.arrays import number
from ...model.dictionary import entries
from ...model.document import Model
from ..facts import Facts, Undecided, fact
from .chassis_types import chassis_types

BAD_SHEET = "the build sheet has an error"
_POWER_FIELDS = ("driver", "supply", "bus", "buses", "voltage", "stall_current", "channels", "channel_current")
_OTHER_FIELDS = ("kind", "links", "glue", "model", "skids", "connectors", "type", "hub", "run", "foot", "range")


class Fault(NamedTuple):
    path: Path  # in the sheet
    message: str

    @property
    def topics(self) -> tuple[str, ...]:
        """The topic that can no longer be checked: "assembly", "power" or "task"."""
        top, field = self.path[:1], str(self.path[2]) if len(self.path) > 2 else ""
        if top == ("parts",) and field:
            meant = nearest(field, _POWER_FIELDS + _OTHER_FIELDS)
            if meant != "kind":
                return ("power",) if meant in _POWER_FIELDS else ("assembly",)
        elif top in (("task",), ("chassis",), ("stance",)):
            return ("task",) if top == ("task",) else ("assembly",)
        return "assembly", "power", "task"


def has_sheet(model: Model) -> bool:
    return model.get("build") is not None or "build.sheet" in model.noted


def sound_sheet(facts: Facts[Model], topic: str) -> dict[str, Any]:
    """The sheet, without its empty values; empty if there is none. Raises Undecided if an error affects the topic."""
    places = [place for case in facts.model.noted.get("build.sheet", ()) for place in case.places]
    places += [facts.place("build", *fault.path) for fault in sheet_faults(facts) if topic in fault.topics]
    if places:
        raise Undecided(BAD_SHEET, places[0])
    return _sheet(facts) or {}


@fact
def _sheet(facts: Facts[Model]) -> Any:
    return _tidied(facts.model.get("build"))


def _tidied(value: Any, key: str = "") -> Any:
    """`deck:` alone is a connector with default values. Any other key without a value counts as absent."""
    if not isinstance(value, dict):
        return value
    kept: dict[str, Any] = {
        str(name): {} if item is None and key == "connectors" else item for name, item in value.items()
    }
    return {name: _tidied(item, name) for name, item in kept.items() if item is not None}


@fact
def sheet_faults(facts: Facts[Model]) -> list[Fault]:
    if (sheet := _sheet(facts)) is None:
        return []
    violations = load_constraints(BUILT_IN / "shapes" / "build.yaml").check(sheet)
    misspelt = {each.path[:-1] for each in violations if each.check == "unknown_key"}
    faults = [
        Fault(each.path, each.message)
        for each in violations
        if not (each.check == "required" and each.path[:-1] in misspelt)
    ]
    if isinstance(sheet, dict):
        told = {fault.path[:end] for fault in faults for end in range(len(fault.path) + 1)}
        found = [*_unusable_numbers(sheet, ()), *_Meanings(facts, sheet).faults(misspelt)]
        faults += [Fault(path, f"`{dotted(path)}` {message}") for path, message in found if path not in told]
    return faults


def _unusable_numbers(value: Any, path: Path) -> Iterator[Fault]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unusable_numbers(item, (*path, key))
    elif isinstance(value, int | float) and not (abs(value) < 1e15 and isfinite(value)):
        yield Fault(path, "must be a finite number of a sensible size.")


class _Meanings:
    """Tolerates a sheet with the wrong structure, so that one run shows every fault."""

    def __init__(self, facts: Facts[Model], sheet: dict[str, Any]) -> None:
        self.sheet, self.chassis, self.parts = sheet, section(sheet, "chassis"), dict(entries(sheet, "parts"))
        self.links, self.joints = dict(entries(facts.model, "links")), dict(entries(facts.model, "joints"))
        self.types = chassis_types(facts.settings.chassis)
        self.connectors = dict(entries(self.chassis, "connectors"))

    def faults(self, misspelt: set[Path]) -> Iterator[Fault]:
        yield from self.named(("chassis", "type"), self.chassis, self.types, "chassis type")
        yield from self.named(("chassis", "feet"), self.chassis, self.links, "link of the model")
        yield from self.stance()
        for name, walker in entries(self.chassis, "walkers"):
            for key in section(walker, "legs"):
                yield from _unknown(("chassis", "walkers", name, "legs", key), key, self.connectors, "connector")
        owners: dict[str, str] = {}
        for path, owner in [(("chassis",), self.chassis), *((("parts", k), v) for k, v in self.parts.items())]:
            yield from self.owner(path, owner)
            for index, link in _listed(owner.get("links")):
                if owners.setdefault(link, path[-1]) != path[-1]:
                    message = f"is `{link}`, which belongs to `{owners[link]}` already. List each link once."
                    yield Fault((*path, "links", *index), message)
        for name, part in self.parts.items():
            yield from self.part(("parts", name), part, complete=("parts", name) not in misspelt)

    def named(self, path: Path, owner: dict[str, Any], known: Collection[str], what: str) -> Iterator[Fault]:
        for index, name in _listed(owner.get(str(path[-1]))):
            yield from _unknown((*path, *index), name, known, what)

    def stance(self) -> Iterator[Fault]:
        for name, position in section(self.sheet, "stance").items():
            yield from _unknown(("stance", name), name, self.joints, "joint of the model")
            joint = self.joints.get(name, {})
            lower, upper = (number(section(joint, "limits").get(end)) for end in ("lower", "upper"))
            if joint.get("type") == "fixed":
                yield Fault(("stance", name), "is a fixed joint, which has no position.")
            elif joint.get("type") != "continuous" and abs(number(position) - (lower + upper) / 2) > (
                abs(upper - lower) / 2 + 1e-3
            ):
                yield Fault(("stance", name), f"is {position:g}, outside the joint's limits of {lower:g} to {upper:g}.")

    def owner(self, path: Path, owner: dict[str, Any]) -> Iterator[Fault]:
        yield from self.named((*path, "links"), owner, self.links, "link of the model")
        mounts = [name for name, connector in self.connectors.items() if connector.get("mount")]
        for name, connector in entries(owner, "connectors"):
            yield from self.named((*path, "connectors", name, "kingpin"), connector, self.joints, "joint of the model")
            yield from self.named((*path, "connectors", name, "drives"), connector, mounts, "mount of the chassis")

    def part(self, path: Path, part: dict[str, Any], complete: bool) -> Iterator[Fault]:
        if path[-1] == "chassis":
            yield Fault(path, "has the name that glue uses for the chassis. Rename the part.")
        yield from self.named((*path, "foot"), part, self.links, "link of the model")
        yield from self.named((*path, "hub"), part, self.joints, "joint of the model")
        for field, kind in (("driver", "driver"), ("supply", "battery")):
            # A part whose own kind is misspelt has been reported.
            fitting = [name for name, each in self.parts.items() if nearest(each.get("kind", kind), [kind])]
            yield from self.named((*path, field), part, fitting, f"{kind} of the sheet")
        least, nominal, most = (number(section(part, "voltage").get(key)) for key in ("min", "nominal", "max"))
        if least > most or least > nominal or nominal > most:
            yield Fault((*path, "voltage"), "is out of order: `min` is the lowest and `max` the highest.")
        if number(part.get("channels")) % 1 > 0:
            yield Fault((*path, "channels"), "must be a whole number.")
        if complete and part.get("kind") == "motor" and not {"bus", "stall_current"} & set(part):
            yield Fault((*path, "stall_current"), "is required for a motor without a `bus`.")
        if complete and part.get("kind") == "driver" and part.get("channels") and "channel_current" not in part:
            yield Fault((*path, "channel_current"), "is required for a driver with channels.")


def _listed(value: Any) -> list[tuple[Path, str]]:
    """A name or a list of names, each with the rest of its path."""
    items: list[tuple[Path, Any]] = (
        [((i,), v) for i, v in enumerate(value)] if isinstance(value, list) else [((), value)]
    )
    return [(index, str(item)) for index, item in items if isinstance(item, str | int | float)]


def _unknown(path: Path, name: str, known: Collection[str], what: str) -> Iterator[Fault]:
    if name not in known:
        advice = (
            suggestion(name, known) or f" There {'are' if len(known) > 1 else 'is'} {listing(known, 10) or 'none'}."
        )
        yield Fault(path, f"names `{name}`, which is not a {what}.{advice}")
