"""Finds and reads kinelint.yaml."""

import os
from pathlib import Path
from typing import Any

from ..core.data_files import cached_by_file
from ..core.errors import SettingsError
from ..core.settings import Settings, Waiver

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
    from ..core.constraints.checked_files import read_checked
    from .profiles import built_in_profiles, load_profile
    from .rule_names import as_tuple, check_rule_names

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
    for name in data.get("variants", ()):
        if not beside(name).is_file():
            raise SettingsError(f"`variants` names `{name}`, which is not a file", path, file.line(("variants", name)))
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
        select=as_tuple(data.get("select")),
        ignore=as_tuple(data.get("ignore")),
        strict=data.get("strict", False),
        profile=profile,
        constraints=tuple(map(beside, as_tuple(data.get("constraints")))),
        sensors=tuple(map(beside, as_tuple(data.get("sensors")))),
        chassis=tuple(map(beside, as_tuple(data.get("chassis")))),
        severity=data.get("severity", {}),
        thresholds=data.get("thresholds", {}),
        waivers=tuple(waivers),
        packages={name: beside(folder) for name, folder in data.get("packages", {}).items()},
        xacro_args={name: _as_argument(value) for name, value in data.get("xacro_args", {}).items()},
        exclude=as_tuple(data.get("exclude")),
        baseline=beside(data["baseline"]) if "baseline" in data else None,
        file=path,
        variants={
            Path(os.path.realpath(beside(name))): tuple(
                {argument: _as_argument(value) for argument, value in each.items()} for each in sets
            )
            for name, sets in data.get("variants", {}).items()
        },
    )


def check_settings(settings: Settings) -> None:
    """Reads every file that the settings name, so that a broken one is refused before any model is read."""
    if settings == Settings():
        return
    from ..core.constraints import load_constraints
    from ..core.constraints.checked_files import read_checked
    from ..core.constraints.sensors import sensor_cases
    from .profiles import load_profile
    from .rule_names import check_rule_choices

    check_rule_choices(settings)
    load_profile(settings.profile)
    for file in settings.constraints:
        load_constraints(file)
    if settings.sensors:
        sensor_cases(settings.sensors)
    for file in settings.chassis:
        read_checked(file, "chassis")


def _as_argument(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
