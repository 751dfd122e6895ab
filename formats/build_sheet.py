"""Finds a robot's build sheet, and puts it into the model under `build`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.cases import Place, fail
from ..core.errors import ReadError
from ..core.yaml_file import YamlFile, parse_yaml, read_yaml
from ..model.document import Location, Model
from .file_names import beside

if TYPE_CHECKING:
    from ..core.settings import Settings

RULE = "build.sheet"


def sheet_beside(robot: Path) -> Path:
    return beside(robot, ".build.yaml")


def attach_sheet_beside(model: Model, robot: Path, settings: "Settings") -> None:
    """Takes the sheet named in the settings, or else the model's own sheet, or else the one beside its file."""
    files = (sheet_beside(robot), beside(robot, ".build.yml"))
    found = [] if "build" in model else [file for file in files if file.is_file()]
    if file := settings.build or next(iter(found), None):
        try:
            attach_sheet(model, read_yaml(file))
        except ReadError as error:
            _note_unreadable(model, error)


def attach_sheet_text(model: Model, text: str, name: str) -> None:
    try:
        attach_sheet(model, parse_yaml(text, name))
    except ReadError as error:
        _note_unreadable(model, error)


def attach_sheet(model: Model, file: YamlFile) -> None:
    """An empty file is ignored. A top-level `build:` key, as in a SMURF annotation, is removed."""
    if file.data is None:
        return
    wrapped = isinstance(file.data, dict) and list(file.data) == ["build"]
    _forget_sheet(model)
    model["build"] = file.data["build"] if wrapped else file.data
    model.locations["build",] = Location(file.file, 1)
    for path, line in file.lines.items():
        model.locations[path if wrapped else ("build", *path)] = Location(file.file, line)


def _forget_sheet(model: Model) -> None:
    model.noted.pop(RULE, None)
    if model.pop("build", None) is not None:
        model.locations = {path: found for path, found in model.locations.items() if path[:1] != ("build",)}


def _note_unreadable(model: Model, error: ReadError) -> None:
    _forget_sheet(model)
    place = Place("sheet", Path(error.file or "").name, None, error.file, error.line, ("build",))
    model.note(
        RULE, fail(place, f"the build sheet cannot be read: {error.cause.rstrip('.')}.", cause="unreadable", alone=True)
    )


def sheet_text(sheet: dict[str, Any]) -> str:
    from ..core.yaml_writer import yaml_bytes

    return "# A kinelint build sheet. Units are SI; z is up and x is forward.\n" + yaml_bytes(sheet).decode()
