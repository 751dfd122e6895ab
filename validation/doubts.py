"""Withholds the fixes that would be computed from a value which another rule doubts."""

from dataclasses import replace
from functools import cached_property

from ..core.cases import Case
from ..core.data_paths import Path
from .runner import Runner


class Doubts:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner

    @cached_property
    def by_path(self) -> dict[Path, set[str]]:
        """The rules that doubt a value, under the value's path and under every beginning of that path. Those under
        the empty path doubt the whole model."""
        doubted: dict[Path, set[str]] = {}
        for rule in self.runner.facts.rules.values():
            for case in self.runner.failures(rule.id) if rule.doubts else ():
                path = case.places[0].path
                for end in range(bool(path), len(path) + 1):
                    doubted.setdefault(path[:end], set()).add(rule.id)
        return doubted

    def without_doubtful_fix(self, rule: str, case: Case) -> Case:
        if not (case.fix and case.fix.basis):
            return case
        doubters = sorted({each for path in ((), *case.fix.basis) for each in self.by_path.get(path, ())} - {rule})
        if not doubters:
            return case
        advice = f"First correct what `{doubters[0]}` reports, because this fix would build on that value."
        return replace(
            case, message=f"{case.message} {advice}", fix=None, evidence=case.evidence | {"fix_waits_for": doubters}
        )
