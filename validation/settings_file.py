"""Finds and reads kinelint.yaml."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from ..core.cases import Severity
from ..core.constraints.checked_files import read_checked
from ..core.data_files import cached_by_file
from ..core.data_paths import Path as DataPath
from ..core.errors import SettingsError
from ..core.settings import Settings, Waiver
from ..core.wording import listing, suggestion
from .catalogue import all_rules
from .plan import matches
from .profiles import built_in_profiles, load_profile

if TYPE_CHECKING:
    from ..core.yaml_file import YamlFile

SETTINGS_NAME = "kinelint.yaml"


def settings_for(path: str | Path) -> Settings:
    """The settings in the nearest kinelint.yaml at or above a file or folder; the defaults if there is none."""
    start = Path(os.path.realpath(path))  # `resolve` raises on a looping link, which reading should report
    for folder in (start, *start.parents):
        if os.path.isfile(folder / SETTINGS_NAME):
            return read_settings(folder / SETTINGS_NAME)
    return Settings()


@cached_by_file
def read_settings(path: Path) -> Settings:
    file = read_checked(path, "settings")
    check_rule_names(file)
    data = {key: value for key, value in file.data.items() if value is not None}

    def beside(name: str) -> Path:
        return path.parent / Path(name.replace("\\", "/")).expanduser()

    profile = data.get("profile")
    if profile and profile not in built_in_profiles() and beside(profile).is_file():
        profile = str(beside(profile))
    try:
        load_profile(profile)
    except SettingsError as error:
        raise (error if error.file else SettingsError(error.cause, path, file.line(("profile",)))) from None
    waivers = (
        Waiver(
            entry["rule"],
            str(entry["place"]),
            entry["reason"],
            str(entry.get("model", "*")),
            str(path),
            file.line(("waivers", index)),
        )
        for index, entry in enumerate(data.get("waivers", ()))
    )
    return Settings(
        select=_as_tuple(data.get("select")),
        ignore=_as_tuple(data.get("ignore")),
        strict=data.get("strict", False),
        profile=profile,
        constraints=tuple(map(beside, _as_tuple(data.get("constraints")))),
        sensors=tuple(map(beside, _as_tuple(data.get("sensors")))),
        chassis=tuple(map(beside, _as_tuple(data.get("chassis")))),
        severity=data.get("severity", {}),
        thresholds=data.get("thresholds", {}),
        waivers=tuple(waivers),
        packages={name: beside(folder) for name, folder in data.get("packages", {}).items()},
        xacro_args={name: _as_argument(value) for name, value in data.get("xacro_args", {}).items()},
        exclude=_as_tuple(data.get("exclude")),
        baseline=beside(data["baseline"]) if "baseline" in data else None,
        file=path,
    )


def check_settings(settings: Settings) -> None:
    """Reads every file that the settings name, so that a broken one is refused before any model is read."""
    from ..core.constraints import load_constraints
    from ..core.constraints.sensors import sensor_cases

    check_rule_choices(settings)
    load_profile(settings.profile)
    for file in settings.constraints:
        load_constraints(file)
    if settings.sensors:
        sensor_cases(settings.sensors)
    for file in settings.chassis:
        read_checked(file, "chassis")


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
        named += [((key, index), pattern) for index, pattern in enumerate(_as_tuple(data.get(key)))]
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
    if any(matches(rule, pattern) for rule in rules):
        return None
    families = {rule.partition(".")[0] for rule in rules}
    return f"no rule matches `{pattern}`.{suggestion(pattern, [*rules, *families])} `kinelint rules` lists them."


def _as_tuple(value: Any) -> tuple[str, ...]:
    return () if value is None else (value,) if isinstance(value, str) else tuple(value)


def _as_argument(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
