"""Decides which rules run, with which severities."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from ..core.cases import Severity
from ..core.settings import Settings
from .catalogue import rules_for
from .profiles import load_profile
from .rule import Rule


class Step(NamedTuple):
    rule: Rule
    severity: Severity | None  # set where the settings or the profile regrade the rule


def matches(rule: str, pattern: str) -> bool:
    """A pattern is a rule's id, a family (`joint`), or has wildcards (`joint.*`)."""
    return rule == pattern or rule.startswith(pattern + ".") or ("*" in pattern and fnmatchcase(rule, pattern))


def _matches_any(rule: str, patterns: tuple[str, ...]) -> bool:
    return any(matches(rule, pattern) for pattern in patterns)


def is_ignored(rule: str, settings: Settings) -> bool:
    return _matches_any(rule, settings.ignore)


def plan_for(format: str, settings: Settings, always: str | None = None) -> list[Step]:
    profile = load_profile(settings.profile)
    severities = [*profile.severity.items(), *settings.severity.items()]
    plan = []
    for rule in rules_for(format):
        selected = not settings.select or _matches_any(rule.id, settings.select)
        offered = not rule.opt_in or _matches_any(rule.id, profile.enable)
        if rule.id != always and (not selected or not offered or is_ignored(rule.id, settings)):
            continue
        regraded = [severity for pattern, severity in severities if matches(rule.id, pattern)]
        plan.append(Step(rule, regraded[-1] if regraded else None))
    return plan
