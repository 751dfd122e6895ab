"""The Python API, which `kinelint` re-exports."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .core.errors import KinelintError
from .core.settings import Settings
from .fixes.trials import try_safe_fixes
from .model.document import Document, Model
from .validation.engine import run_rules
from .validation.report import Report
from .validation.rule_names import check_rule_choices
from .validation.settings_file import settings_for

if TYPE_CHECKING:
    from .formats.export import Exported


class InvalidModelError(KinelintError):
    """The model has errors. `report` holds them."""

    def __init__(self, report: Report) -> None:
        from .reports.text import describe_errors

        super().__init__(describe_errors(report))
        self.args = (report,)
        self.report = report


def load(path: str | Path, settings: Settings | None = None) -> list[Document]:
    """The models in a file. One that cannot be read as a whole comes back empty, and validating it says why."""
    from .formats.readers import read_documents

    if not Path(path).exists():
        raise KinelintError("there is no such file", path)
    return read_documents(path, settings or settings_for(path))


def validate(model: Mapping[str, Any], settings: Settings | None = None) -> Report:
    """Checks a loaded model or a plain model dictionary. By default, the kinelint.yaml nearest its file applies."""
    document = _as_document(model)
    settings = settings or (settings_for(document.source) if document.source else Settings())
    check_rule_choices(settings)
    if isinstance(document, Model):
        document.assets.refresh()
    return try_safe_fixes(document, run_rules(document, settings), settings)


def ensure_valid(model: Mapping[str, Any], settings: Settings | None = None) -> Report:
    """The gate for exporters: returns the report, or raises InvalidModelError if it has errors."""
    report = validate(model, settings)
    if not report.ok:
        raise InvalidModelError(report)
    return report


def export(
    model: Mapping[str, Any],
    path: str | Path,
    settings: Settings | None = None,
    *,
    force: bool = False,
    overwrite: bool = False,
    mesh_format: str | None = None,
    ros_package: str | None = None,
    base: str | None = None,
) -> "Exported":
    """Validates the model and writes it in the format that the suffix names. Errors block it unless `force` is set.

    It replaces only files that an earlier export of this robot wrote, unless `overwrite` or `force` is set.
    """
    from .formats.export import write_model
    from .validation.waivers import with_waivers

    document = _as_document(model)
    if not isinstance(document, Model):
        raise KinelintError("only a robot can be exported", document.source)
    document.assets.refresh()
    report = validate(document, settings) if force and not document.stopped_by else ensure_valid(document, settings)
    if document.stopped_by:
        raise KinelintError("there is no robot to export", document.source)
    return write_model(
        with_waivers(document, report),
        path,
        mesh_format=mesh_format,
        ros_package=ros_package,
        overwrite=overwrite or force,
        base=base,
    )


def compare(a: Mapping[str, Any], b: Mapping[str, Any]) -> dict[str, Any]:
    """The physical differences between two robots, as `kinelint diff --format json` gives them."""
    from .reports.diff import diff_report, robot_diff

    first, second = _as_document(a), _as_document(b)
    return diff_report(robot_diff(first, second), first.source, second.source)


def _as_document(model: Mapping[str, Any]) -> Document:
    model = getattr(model, "model", model)  # a `spec.World` holds one
    if isinstance(model, Document):
        return model
    if not isinstance(model, Mapping):
        raise TypeError(f"expected one model, not a {type(model).__name__}; `load` gives a list of them")
    from .formats.file_assets import FileAssets

    plain = Model(model)
    plain.assets = FileAssets(Path.cwd())
    return plain
