"""Refuses settings and profiles that name a rule, a severity or a threshold which does not exist."""

from typing import TYPE_CHECKING, Any, get_args

from ..core.cases import Severity
from ..core.data_paths import Path as DataPath
from ..core.errors import SettingsError
from ..core.settings import Settings
from ..core.wording import listing, suggestion
from .catalogue import all_rules
from .rule import matches

if TYPE_CHECKING:
    from ..core.yaml_file import YamlFile


def check_rule_choices(settings: Settings) -> None:
    """Refuses settings that name a rule, a severity or a threshold which does not exist."""
    for pattern in (*settings.select, *settings.ignore, *settings.severity, *(each.rule for each in settings.waivers)):
        if cause := _unknown_rule(str(pattern)):
            raise SettingsError(cause)
    for pattern, severity in settings.severity.items():
        if severity not in get_args(Severity):
            raise SettingsError(
                f"the severity of `{pattern}` is `{severity}`, not one of {listing(get_args(Severity))}"
            )
    for rule, values in settings.thresholds.items():
        for name in (None, *(values or ())):
            if cause := _unknown_threshold(rule, name):
                raise SettingsError(cause)


def check_rule_names(file: "YamlFile") -> None:
    """Refuses a settings or profile file that names a rule or threshold which does not exist."""
    data = file.data
    named: list[tuple[DataPath, str]] = []
    for key in ("select", "ignore"):
        named += [((key, index), pattern) for index, pattern in enumerate(as_tuple(data.get(key)))]
    named += [(("severity", pattern), pattern) for pattern in data.get("severity") or ()]
    named += [(("waivers", index, "rule"), entry["rule"]) for index, entry in enumerate(data.get("waivers") or ())]
    for path, pattern in named:
        if cause := _unknown_rule(pattern):
            raise SettingsError(cause, file.file, file.line(path))
    for rule, values in (data.get("thresholds") or {}).items():
        for name in (None, *(values or ())):
            if cause := _unknown_threshold(rule, name):
                raise SettingsError(cause, file.file, file.line(("thresholds", rule, name or "")))


def _unknown_threshold(rule: str, name: str | None) -> str | None:
    if rule not in (rules := all_rules()):
        return f"there is no rule `{rule}`.{suggestion(rule, rules)}"
    known = rules[rule].thresholds
    return (
        None
        if name is None or name in known
        else f"`{rule}` has no threshold `{name}`. It has {listing(known) or 'none'}."
    )


def _unknown_rule(pattern: str) -> str | None:
    rules = all_rules()
    name, colon, cause = pattern.partition(":")
    if matching := [rule for id, rule in rules.items() if matches(id, name)]:
        causes = {code: None for rule in matching for code in rule.causes} if colon else {}
        if not colon or cause in causes:
            return None
        return f"`{name}` has no cause `{cause}`.{suggestion(cause, causes) or f' It has {listing(causes, 12)}.'}"
    families = {rule.partition(".")[0] for rule in rules}
    return f"no rule matches `{pattern}`.{suggestion(pattern, [*rules, *families])} `kinelint rules` lists them."


def as_tuple(value: Any) -> tuple[str, ...]:
    return () if value is None else (value,) if isinstance(value, str) else tuple(value)
