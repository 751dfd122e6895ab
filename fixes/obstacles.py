"""Finds the fixes that kinelint cannot apply to a model's source, so that they are not counted as fixable."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..core.cases import Case, Edit
from ..core.data_paths import section
from ..core.errors import KinelintError, UnfitEdit
from ..formats.registry import FORMATS
from ..model.document import Model
from .new_meshes import rehearsed
from .source_text import editor_for


def mark_obstacles(model: Model, cases: list[Case]) -> None:
    try:
        rehearse = _rehearsal(model)
    except KinelintError as error:
        rehearse = partial(_refuse, error.cause)
    for case in cases:
        try:
            if case.fix:
                rehearse(case.fix.edits)
        except UnfitEdit as error:
            case.fix = case.fix and case.fix._replace(obstacle=error.cause)


def _rehearsal(model: Model) -> Callable[[list[Edit]], None]:
    """Returns a function that raises UnfitEdit for the edits that the source cannot take. It changes nothing."""
    if model.format == "blend":
        return partial(_in_scene, model)
    editor = editor_for(FORMATS.get(model.format), Path(model.source))
    if any(list(editor.model[key]) != list(model.get(key, ())) for key in ("links", "joints")):
        raise UnfitEdit("the model is no longer the one in its file")
    return lambda edits: editor.apply(rehearsed(edits))


def _refuse(cause: str, edits: list[Edit]) -> None:
    raise UnfitEdit(cause)


def _in_scene(model: Model, edits: list[Edit]) -> None:
    for path in (edit["path"] for edit in edits if len(edit.get("path", ())) > 1):
        link = section(section(model, "joints"), path[1]).get("child") if path[0] == "joints" else path[1]
        seen = section(section(model.observed, "links"), str(link))
        if path[0] in ("links", "joints") and seen.get("editable") is False:
            raise UnfitEdit(f"`{seen['object']}` is part of a collection instance")
