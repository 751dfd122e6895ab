"""The commands that take one model: dump, export, package and init-build."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .. import api
from ..core.errors import KinelintError
from ..core.settings import Settings, variant_name
from ..core.wording import count, listing, suggestion
from ..model.document import Document, Model
from ..reports import text
from ..reports.json_report import plain
from .output import emit, text_report

if TYPE_CHECKING:
    from ..formats.export import Exported


def _chosen(arguments: Namespace, settings: Settings) -> list[Document]:
    if len(variants := settings.variants_of(arguments.input)) > 1:
        which = f"the first of {len(variants)} variants, {variant_name(variants[0])}"
        print(text.printable(f"note: Using {which}. Choose another with --xacro-arg NAME=VALUE."), file=sys.stderr)
    documents = api.load(arguments.input, settings)
    if arguments.model is None or any(document.stopped_by for document in documents):
        return documents
    names = [str(document.get("name")) for document in documents]
    if arguments.model not in names:
        cause = f"there is no model `{arguments.model}`; it holds {listing(names)}.{suggestion(arguments.model, names)}"
        raise KinelintError(cause, arguments.input)
    return [documents[names.index(arguments.model)]]


def one_model(arguments: Namespace, settings: Settings) -> Document:
    documents = _chosen(arguments, settings)
    if len(documents) > 1:
        names = listing(document.get("name") for document in documents)
        raise KinelintError(f"it holds {len(documents)} models, {names}; choose one with --model", arguments.input)
    return documents[0]


def _is_unreadable(document: Document, settings: Settings) -> bool:
    if document.stopped_by:
        sys.stderr.write(text.render([api.validate(document, settings).to_json()]))
    return bool(document.stopped_by)


def dump(arguments: Namespace, settings: Settings) -> int:
    documents = _chosen(arguments, settings)
    if any(_is_unreadable(document, settings) for document in documents):
        return 1
    emit(json.dumps(plain(documents if len(documents) > 1 else documents[0]), indent=2) + "\n", arguments.output)
    return 0


def export(arguments: Namespace, settings: Settings) -> int:
    from ..formats.export import write_model
    from ..formats.registry import WRITERS

    if arguments.output.suffix.lower() not in WRITERS:
        raise KinelintError(f"OUT must end in one of {', '.join(WRITERS)}", arguments.output)
    return _write(arguments, settings, partial(write_model, ros_package=arguments.ros_package, base=arguments.base))


def package(arguments: Namespace, settings: Settings) -> int:
    from ..formats.ros_package.writer import write_package

    return _write(arguments, settings, partial(write_package, name=arguments.name, ros2_control=arguments.ros2_control))


def _write(arguments: Namespace, settings: Settings, write: Callable[..., "Exported"]) -> int:
    """The gate: a model with errors is not written."""
    from ..formats.export import WouldReplaceError, is_source
    from ..validation.waivers import with_waivers

    document = one_model(arguments, settings)
    if is_source(document, arguments.output) and not arguments.force:
        cause = "OUT is IN, which would lose its comments and layout. Name another file, or override with --force"
        raise KinelintError(cause, arguments.output)
    report = api.validate(document, settings)
    emit(text_report([report.to_json()]), None)
    blocking = report.errors + (report.warnings if settings.strict else [])
    if document.stopped_by or (blocking and not arguments.force):
        override = "" if document.stopped_by else " Fix them, or override with --force."
        print(f"Nothing was written, because of {count(len(blocking), 'finding')}.{override}", file=sys.stderr)
        return 1
    if not isinstance(document, Model):
        raise KinelintError("only a robot can be exported", document.source)
    try:
        exported = write(
            with_waivers(document, report),
            arguments.output,
            overwrite=arguments.force or arguments.overwrite,
            mesh_format=arguments.mesh_format,
        )
    except WouldReplaceError as error:
        raise WouldReplaceError(error.objection, error.file, "replace it with --overwrite or --force") from None
    for note in exported.notes:
        print(f"note: {text.printable(note)}")
    others = len(exported.files) - 1
    print(f"Wrote {exported.files[0]}" + (f" and {count(others, 'other file')}." if others else "."))
    return 0


def init_build(arguments: Namespace, settings: Settings) -> int:
    from ..analysis.mobile.sheet_draft import first_sheet
    from ..formats.build_sheet import sheet_beside, sheet_text

    document = one_model(arguments, settings)
    if _is_unreadable(document, settings):
        return 1
    if not isinstance(document, Model):
        raise KinelintError("only a robot has a build sheet", arguments.input)
    target = arguments.output or sheet_beside(Path(arguments.input))
    if target.exists() and not arguments.force:
        raise KinelintError("the sheet exists already; --force replaces it", target)
    sheet = first_sheet(document, settings)
    emit(sheet_text(sheet), target)
    print(
        f"Wrote {target}, with the chassis type `{sheet['chassis']['type']}` and {count(len(sheet['parts']), 'part')}."
    )
    print("The roles are inferred. Check them, then add the motors, drivers and battery.")
    return 0
