"""Matches cases against a baseline: the faults that a model had already, so that only new or worse ones fail."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.cases import Case
from .findings import OLD_SYNTAX, place_names

MOST_GROWTH = 1.5  # editing a model changes its known faults a little, and that must not fail a check
# Their other places are only hints, which earlier releases gave in another number or order.
_KNOWN_BY_FIRST_PLACE = ("input.readable", "frames.footprint", "frames.sides", "control.controller_settings")
_RANKS = {"warning": 1, "error": 2}


class Known(NamedTuple):
    """One entry of a baseline. It holds no line, so that edits elsewhere in the file do not change it."""

    rule: str
    verdict: str
    severity: str
    place: str
    cause: str
    item: str = ""  # the mesh or the name that the fault is about, where a place can have several
    cases: int | None = None  # None in an entry of version 1, which stands for any number
    extent: float | None = None


def _item(case: Case) -> str:
    return str(case.evidence.get("mesh") or case.evidence.get("name") or "")


def _cause(case: Case) -> str:
    return "" if case.follows or case.alone else case.cause or ""


def entries_for(cases: Iterable[tuple[str, Case]]) -> list[Known]:
    alike: dict[Known, list[Case]] = {}
    for rule, case in cases:
        severity = str(case.evidence.get("severity_in_full", case.severity))  # if only a part of the robot was read
        key = Known(rule, case.verdict, severity, place_names(case), _cause(case), _item(case))
        alike.setdefault(key, []).append(case)
    return [key._replace(cases=len(found), extent=_worst(found)) for key, found in alike.items()]


def _worst(cases: list[Case]) -> float | None:
    extents = [case.extent for case in cases if case.extent is not None and 0 < case.extent < 1e300]
    return float(f"{max(extents):.3g}") if extents else None


class Baseline:
    def __init__(self, known: Sequence[Known]) -> None:
        self.by_place: dict[tuple[str, str], list[Known]] = {}
        for entry in known:
            self.by_place.setdefault(_key(entry.rule, entry.place), []).append(entry)
        # One entry, named for a file, used to stand for all the old syntax of a model.
        self.has_old_syntax = any(entry.rule == OLD_SYNTAX and " + " not in entry.place for entry in known)
        self.left = {entry: entry.cases for entry in known if entry.cases is not None}

    def excuses(self, rule: str, case: Case) -> bool:
        """Each entry excuses as many cases as it recorded. A case that has become worse is not excused, and its message
        says so."""
        if rule == OLD_SYNTAX and self.has_old_syntax:
            return True
        for entry in self.by_place.get(_key(rule, place_names(case)), ()) if self.by_place else ():
            if not _is_as_serious(entry, case):
                continue
            if entry.cases is None:
                if _had_cause(entry.cause, case):
                    return True
            elif _is_same_fault(entry, case) and (self.left[entry] or case.follows):
                if entry.extent and case.extent and case.extent > MOST_GROWTH * entry.extent:
                    case.message += f" It is {case.extent / entry.extent:,.1f} times as bad as the baseline recorded."
                    return False
                self.left[entry] -= 1
                return True
        return False


def _key(rule: str, place: str) -> tuple[str, str]:
    return rule, place.partition(" + ")[0] if rule in _KNOWN_BY_FIRST_PLACE else place


def _is_same_fault(entry: Known, case: Case) -> bool:
    """Earlier releases took some misplaced elements for misspelt ones."""
    was_misread = entry.cause.startswith("misspelt_") and case.cause == "misplaced"
    return (was_misread or entry.cause == _cause(case)) and entry.item == _item(case)


def _is_as_serious(entry: Known, case: Case) -> bool:
    verdict = entry.verdict in (case.verdict, "fail")
    return verdict and _RANKS.get(entry.severity, 0) >= _RANKS.get(str(case.severity), 0)


def _had_cause(recorded: str, case: Case) -> bool:
    """Version 1 recorded a word, a name, a sentence or nothing. Sentences have been reworded, so they match any."""
    if not recorded or len(recorded.split()) > 2 or case.follows:
        return True
    if recorded == "contact":  # the causes of a sweep have since been told apart
        return True
    return recorded in (case.group, f"{case.cause} {case.group}") or recorded.replace(" ", "_") == case.cause
