"""One unit of work for `kinelint check`."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ..core.settings import Settings

if TYPE_CHECKING:
    from ..validation.baseline import Known
    from .changes import Changes


@dataclass(frozen=True, eq=False)
class Job:
    """A file, and how to check it."""

    path: str
    settings: Settings
    picture: bool = False  # add what the HTML report draws
    draws: bool = True  # the report may be drawn, here or by a program that reads it
    cache: bool = False
    case_keys: bool = False  # add what a baseline records
    known: "dict[str, list[Known]]" = field(default_factory=dict)  # the baseline's cases, by model
    role: Literal["named", "found", "possible_part"] = "named"  # `found`: by a search of a folder
    variant: dict[str, str] = field(default_factory=dict)  # its xacro arguments, which `settings` holds too
    changes: "Changes | None" = None  # check the file only if these reach it
