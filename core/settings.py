"""What a run is configured with."""

import re
from dataclasses import dataclass, field, replace
from os import PathLike
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from .cases import Severity
from .errors import SettingsError


class Waiver(NamedTuple):
    rule: str
    place: str  # the name of a link, joint, …; `*` matches anything
    reason: str
    model: str = "*"  # the model's name
    file: str | None = None  # where the waiver is written
    line: int | None = None


@dataclass(frozen=True)
class Settings:
    """The keys of kinelint.yaml. `settings_file.settings_for` finds and reads one; `dataclasses.replace` varies it."""

    select: tuple[str, ...] = ()  # rule ids, families or patterns; empty: all
    ignore: tuple[str, ...] = ()
    strict: bool = False
    profile: str | None = None  # a built-in name, or a file
    constraints: tuple[Path, ...] = ()
    sensors: tuple[Path, ...] = ()  # more sensor definitions
    chassis: tuple[Path, ...] = ()  # more chassis types
    severity: dict[str, Severity] = field(default_factory=dict)
    thresholds: dict[str, dict[str, float]] = field(default_factory=dict)
    waivers: tuple[Waiver, ...] = ()
    packages: dict[str, Path] = field(default_factory=dict)
    xacro_args: dict[str, str] = field(default_factory=dict)
    build: Path | None = None  # a build sheet, in place of NAME.build.yaml
    exclude: tuple[str, ...] = ()  # patterns of files that a folder's check passes over
    baseline: Path | None = None
    file: Path | None = None  # where these were read from
    variants: dict[Path, tuple[dict[str, str], ...]] = field(default_factory=dict)  # xacro arguments, by real path
    simulate: bool = False  # adds the `simulation.*` rules; it is not a key of kinelint.yaml

    def __post_init__(self) -> None:
        # One name where a list of names belongs would otherwise be read letter by letter.
        for key in ("select", "ignore", "constraints", "sensors", "chassis", "exclude", "waivers"):
            value = getattr(self, key)
            several = (value,) if isinstance(value, str | PathLike | Waiver) else tuple(value or ())
            is_files = key in ("constraints", "sensors", "chassis")
            object.__setattr__(self, key, tuple(map(Path, several)) if is_files else several)

    def variants_of(self, path: Path | str) -> tuple[dict[str, str], ...]:
        """The sets of xacro arguments under which a file is checked. Without variants, that is one empty set."""
        return self.variants.get(Path(realpath(path))) or ({},)

    def with_xacro_args(self, arguments: dict[str, str]) -> "Settings":
        """Keeps the variants that agree with the arguments. Where none does, the arguments override the first."""
        variants = {}
        for file, sets in self.variants.items():
            agreeing = [
                each for each in sets if all(each.get(name, value) == value for name, value in arguments.items())
            ]
            exact = [each for each in agreeing if arguments.keys() <= each.keys()]
            variants[file] = tuple(each | arguments for each in exact or agreeing or sets[:1])
        return replace(self, xacro_args=self.xacro_args | arguments, variants=variants)


def variant_name(arguments: dict[str, str]) -> str:
    return "`" + " ".join(f"{name}={value}" for name, value in arguments.items()) + "`" if arguments else "the defaults"


def parse_xacro_args(text: str) -> dict[str, str]:
    """Reads `NAME=VALUE` or `NAME:=VALUE` pairs. Quotes keep the spaces in a value."""
    words = [word.partition("=") for word in re.findall(r"""(?:"[^"]*"|'[^']*'|\S)+""", text)]
    if wrong := [name for name, equals, _ in words if not (name and equals)]:
        raise SettingsError(f"the xacro argument `{wrong[0]}` is not of the form NAME=VALUE")
    return {name.removesuffix(":"): value.strip("\"'") for name, _, value in words}
