"""Withholds the fixes that would be computed from a value which another rule doubts."""

from dataclasses import replace
from typing import Any

from ..analysis.facts import Facts, fact
from ..core.cases import Case
from ..core.data_paths import Path
from .catalogue import rules_for


@fact
def _doubted(facts: Facts[Any]) -> dict[Path, set[str]]:
    """The rules that doubt a value, under the value's path and under every beginning of that path."""
    doubted: dict[Path, set[str]] = {}
    for rule in rules_for(facts.model.format):
        for case in rule.failures(facts) if rule.doubts else ():
            path = case.places[0].path
            for end in range(len(path) + 1):
                doubted.setdefault(path[:end], set()).add(rule.id)
    return doubted


def without_doubtful_fix(facts: Facts[Any], rule: str, case: Case) -> Case:
    if not (case.fix and case.fix.basis):
        return case
    doubters = sorted({each for path in case.fix.basis for each in _doubted(facts).get(path, ())} - {rule})
    if not doubters:
        return case
    message = f"{case.message} First correct what `{doubters[0]}` reports, because this fix would build on that value."
    return replace(case, message=message, fix=None, evidence=case.evidence | {"fix_waits_for": doubters})
