"""Takes a robot's PROTO header from NAME.webots.yaml, for formats that have no place for one."""

from pathlib import Path

from ...core.cases import Place, warn
from ...core.errors import SettingsError
from ...model.document import Model
from ..file_names import beside, is_file


def attach_header(model: Model, path: Path) -> None:
    """A header that the model has itself comes first."""
    file = beside(path, ".webots.yaml")
    if model.get("webots") or not is_file(file):
        return
    from ...core.constraints.checked_files import read_checked

    try:
        model["webots"] = {key: value for key, value in read_checked(file, "webots").data.items() if key != "version"}
        model.observed["webots_header"] = str(file)
    except SettingsError as error:
        place = Place("file", file.name, None, str(file), error.line)
        model.note(
            "input.readable",
            warn(place, f"{error.cause} The PROTO header in it is not used.", cause="sidecar", alone=True),
        )
