"""The errors that reach users as a message instead of a traceback."""

from collections.abc import Sequence


class KinelintError(Exception):
    """A wrong call or bad input. The text names the cause; `file` and `line` name the place."""

    def __init__(self, cause: str, file: object = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = None if file is None else str(file)
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause
        return f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"


class ReadError(KinelintError):
    """A file cannot be opened, decoded or parsed, or is past a limit."""

    related: Sequence[tuple[str, int]] = ()  # the files and lines of other places at which the fault may lie


class MissingInputError(ReadError):
    """A file may be sound, but it cannot be read without an argument, a ROS package or a program."""

    def __init__(
        self,
        cause: str,
        file: object = None,
        line: int | None = None,
        arguments: Sequence[str] = (),
        packages: Sequence[str] = (),
    ) -> None:
        super().__init__(cause, file, line)
        self.arguments = list(arguments)
        self.packages = list(packages)
        self.suspicion: str | None = None  # a message, if the file itself seems to be at fault


class NoRobotError(ReadError):
    """A file is well-formed but has no links. It may be a part of another model."""


class SettingsError(KinelintError):
    """The settings, a constraints file or an option is broken."""


class ExportError(KinelintError):
    """A model cannot be written. Nothing on disk has changed."""


class UnfitEdit(KinelintError):
    """An edit cannot be made here. The cause reads on from "… because"."""
