"""Turns cases into findings, so that each cause is reported once."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..core.cases import Case
from ..core.wording import count, listing
from .report import Finding
from .rule import CRASH, Rule

OLD_SYNTAX = "xacro.old_syntax"

_CHASSIS = ("chassis", "chassis")  # a build sheet has one, and it has no name of its own


def gather_findings(judged: Iterable[tuple[str, Case, bool]], rules: Mapping[str, Rule]) -> list[Finding]:
    """Takes (rule, case, waived). Errors come first, then warnings, then undecided findings. A cause comes before its
    consequences."""
    groups: dict[object, list[tuple[str, Case, bool]]] = {}
    for index, (rule, case, waived) in enumerate(judged):
        if os.environ.get("KINELINT_DEBUG"):
            _refuse_undeclared(rules[rule], case)
        key: object = index
        if case.follows:
            key = (case.cause, waived)
        elif case.cause is not None and not case.alone:
            key = (rule, case.verdict, case.severity, case.cause, case.group, waived)
        groups.setdefault(key, []).append((rule, case, waived))
    findings = [_finding(group, rules) for group in groups.values()]
    return sorted(findings, key=lambda f: (f.waived, f.severity != "error", f.verdict != "fail", bool(f.merged)))


def _refuse_undeclared(rule: Rule, case: Case) -> None:
    if not case.follows and case.cause != CRASH and case.cause not in rule.causes:
        raise LookupError(f"the rule `{rule.id}` does not declare the cause `{case.cause}`: {case.message}")


def _finding(group: list[tuple[str, Case, bool]], known: Mapping[str, Rule]) -> Finding:
    rule, first, waived = group[0]
    cases = [case for _, case, _ in group]
    if first.follows:
        rules = list(dict.fromkeys(rule for rule, _, _ in group))
        places = tuple(dict.fromkeys(place for case in cases for place in case.places))
        what = listing(rules) if len(rules) < 3 else f"{count(len(rules), 'rule')} ({listing(rules, 4)})"
        text = f"{what} could not be decided, because {first.message}."
        cases = [replace(first, message=text, places=places, evidence={"rules": rules})]
        names = list(dict.fromkeys(place.name for place in places))
        message = f"{subject(cases[0])}: {text}" + _also_at(names[1:])
    else:
        others = dict.fromkeys(_unlike(case, first) for case in cases[1:] if place_names(case) != place_names(first))
        message = f"{subject(first)}: {first.message}" + _also_at(list(others))
    merged = [(rule, case) for rule, case, _ in group if case.follows]
    title = first.message[:1].upper() + first.message[1:] if first.follows else known[rule].explain(first.cause).title
    return Finding(rule, first.verdict, first.severity or "error", message, cases, waived, merged, title)


def subject(case: Case) -> str:
    place = case.places[0]
    return f"{place.kind} `{place.name}`" if place.name and (place.kind, place.name) != _CHASSIS else place.kind


def _unlike(case: Case, first: Case) -> str:
    """The subject alone, if the other places are those that the message has named."""
    name, shared = case.places[0].name, {place.name for place in first.places[1:]} - {first.places[0].name}
    return name if all(place.name == name or place.name in shared for place in case.places) else place_names(case)


def place_names(case: Case) -> str:
    """Names exactly this case's places, as a waiver would: `elbow`, or `hand + torso`."""
    return " + ".join(dict.fromkeys(place.name for place in case.places))


def _also_at(names: list[str]) -> str:
    return f" Also at: {listing(names)}." if names else ""
