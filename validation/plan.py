"""Decides which rules are reported, and with which severities."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.cases import Severity
from ..core.settings import Settings
from .rule import Profile, Rule, matches


class Step(NamedTuple):
    rule: Rule
    regraded: list[tuple[str, Severity]]  # by the profile, then the settings; each for one cause, or "" for all

    def severity_for(self, cause: str | None) -> Severity | None:
        return next((severity for wanted, severity in reversed(self.regraded) if wanted in ("", cause)), None)


def matches_any(rule: str, patterns: tuple[str, ...]) -> bool:
    return any(matches(rule, pattern) for pattern in patterns)


def wants_simulation(settings: Settings) -> bool:
    return settings.simulate or any(pattern.startswith("simulation") for pattern in settings.select)


def plan_for(rules: Iterable[Rule], settings: Settings, profile: Profile, always: str | None = None) -> list[Step]:
    severities = [(*key.partition(":")[::2], to) for key, to in (*profile.severity.items(), *settings.severity.items())]
    plan = []
    for rule in rules:
        selected = not settings.select or matches_any(rule.id, settings.select)
        offered = not rule.opt_in or matches_any(rule.id, profile.enable)
        if matches(rule.id, "simulation"):
            offered = wants_simulation(settings)
        if rule.id == always or (selected and offered and not matches_any(rule.id, settings.ignore)):
            plan.append(Step(rule, [(cause, to) for pattern, cause, to in severities if matches(rule.id, pattern)]))
    return plan
