"""Finds and reads profiles."""

from pathlib import Path

from ..core.constraints.checked_files import read_checked
from ..core.data_files import BUILT_IN, cached_by_file
from ..core.errors import SettingsError
from ..core.wording import listing, suggestion
from .rule import Profile
from .rule_names import check_rule_names

EFFECTS = ("refuses", "drops", "changes")


def built_in_profiles() -> list[str]:
    return sorted(file.stem for file in (BUILT_IN / "profiles").glob("*.yaml"))


def profile_file(name: str) -> Path:
    if name in (names := built_in_profiles()):
        return BUILT_IN / "profiles" / f"{name}.yaml"
    if not Path(name).is_file():
        choices = f"Choose {listing(names, 10).replace(' and ', ' or ')}, or give a profile's file."
        raise SettingsError(f"there is no profile `{name}`.{suggestion(name, names)} {choices}")
    return Path(name)


def load_profile(name: str | None) -> Profile:
    return _read_profile(profile_file(name)) if name else Profile("", (), {}, {}, {})


@cached_by_file
def _read_profile(path: Path) -> Profile:
    from .conditions import CONDITIONS

    file = read_checked(path, "profile")
    data = file.data
    check_rule_names(file)
    effects = {effect: data[effect] for effect in EFFECTS if data.get(effect)}
    for effect, conditions in effects.items():
        for name in conditions:
            if name not in CONDITIONS:
                cause = f"there is no condition `{name}`.{suggestion(name, CONDITIONS)}"
                raise SettingsError(cause, path, file.line((effect, name)))
    enable = tuple(f"target.{effect}" for effect in effects)
    return Profile(data["consumer"], enable, data.get("severity") or {}, data.get("thresholds") or {}, effects)
