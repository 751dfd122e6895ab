"""Writes a model in the format that the output's suffix names. `api.export` validates the model first."""

import os
import re
from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import NamedTuple

from ..core.atomic_write import clear_up, write_files
from ..core.errors import ExportError
from ..model.document import Document, Model
from ..model.joint_anchors import without_anchors
from .bundle import Bundle, holds
from .meshes import WRITTEN_FORMATS
from .registry import FORMATS, WRITERS, load


class Exported(NamedTuple):
    files: list[Path]  # the model's own file first
    notes: list[str]  # what the format cannot store, and how it was handled


class WouldReplaceError(ExportError):
    """The export would replace an existing file. `objection` says why that is not allowed."""

    def __init__(self, objection: str, file: object, remedy: str = "pass `overwrite=True`") -> None:
        super().__init__(
            f"this file is in the way: {objection}. Nothing was written. Export elsewhere, or {remedy}", file
        )
        self.args = (objection, file, remedy)
        self.objection = objection


def is_source(model: Document, file: Path) -> bool:
    return bool(model.source) and os.path.realpath(model.source) == os.path.realpath(file)


def write_model(
    model: Model,
    path: Path | str,
    *,
    mesh_format: str | None = None,
    ros_package: str | None = None,
    overwrite: bool = False,
    base: str | None = None,
    writer: Callable[..., Bundle] | None = None,
) -> Exported:
    """Writes every file or none, and raises ExportError. Without a `mesh_format`, mesh files are copied as they are.

    Unless `overwrite` is set, only files that an earlier export of this robot wrote are replaced.
    """
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in WRITERS:
        raise ExportError(f"the output's name must end in {', '.join(WRITERS)}", path)
    if mesh_format not in (None, *WRITTEN_FORMATS):
        raise ExportError(f"`{mesh_format}` is not a mesh format that kinelint writes ({', '.join(WRITTEN_FORMATS)})")
    if ros_package and not re.fullmatch(r"[A-Za-z0-9][\w-]*", ros_package):
        raise ExportError(f"`{ros_package}` is not the name of a ROS package: use letters, digits and `_`")
    has_anchors = any(format.has_anchors for format in FORMATS.values() if suffix in format.export_suffixes)
    if base not in (None, "fixed", "free"):
        raise ExportError(f"the base is `fixed` or `free`, not `{base}`")
    if base:
        model = copy(model)
        model["base"] = base
    try:
        bundle: Bundle = (writer or load(WRITERS[suffix]))(
            model if has_anchors else without_anchors(model), path, mesh_format, ros_package or None
        )
    except (ValueError, TypeError, KeyError, IndexError) as error:
        # A forced export can meet values that validation would have rejected.
        raise ExportError(f"the model has errors that prevent writing it ({error}). Fix them first", path) from error
    for package in model.observed.get("skipped_packages", ()):
        bundle.notes.append(f"The package `{package}` was not found, so the files included from it are left out.")
    bundle.notes += [f"Left out: {what}." for what in model.observed.get("left_out", ())]
    for file in bundle.files:
        if file != path and is_source(model, file):  # a SMURF's URDF has the same path as a ROS package's
            raise ExportError("the export would replace this file, which is its own source. Use another folder", file)
    if changed := model.assets.changed():
        raise ExportError("this mesh has changed since it was checked. Export again", changed[0])
    # An identical existing asset may belong to someone else, so it is reused but not recorded as written.
    written = {file: data for file, data in bundle.files.items() if not (file in bundle.assets and holds(file, data))}
    for file, data in () if overwrite else written.items():
        if file not in bundle.assets and not holds(file, data) and (objection := bundle.ownership.objection(file)):
            raise WouldReplaceError(objection, file)
    record = {bundle.ownership.record_file: bundle.ownership.record(written, bundle.assets)}
    clear_up([bundle.root / "urdf", bundle.root / "smurf", bundle.root / "textures", *bundle.root.glob("meshes/*")])
    # The record is written first and the model last, so that an interrupted export refers to no missing file.
    order = sorted(written, key=lambda file: (file not in bundle.assets, file == path))
    write_files(record | {file: written[file] for file in order}, same_file=False)
    return Exported(sorted(bundle.files, key=lambda file: file != path), list(dict.fromkeys(bundle.notes)))
