"""`kinelint diff`."""

import os
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from ..api import compare
from ..core.errors import KinelintError
from ..core.settings import Settings
from ..model.document import Document, Model
from ..reports.diff import WRITERS, DiffReport
from ..validation.report import Report
from .arguments import settings_from
from .convert import one_model
from .output import emit
from .revisions import files_at, repository_of


def diff(arguments: Namespace) -> int:
    """Returns 0 if A and B are the same robot, and 1 if they differ."""
    with ExitStack() as revisions:
        a = _read(arguments.a, arguments.b, arguments, revisions)
        b = _read(arguments.b, arguments.a, arguments, revisions)
        report = compare(a, b) | {"a": arguments.a, "b": arguments.b}
        text = _page(b, report) if arguments.format == "html" else WRITERS[arguments.format](report)
    emit(text, arguments.output)
    return int(bool(report["differences"]))


def _page(robot: Document, diff: DiffReport) -> str:
    """The second robot's picture, beside the differences."""
    from ..reports import html
    from ..reports.json_report import plain
    from ..reports.picture import picture

    assert isinstance(robot, Model)
    page = Report(diff["b"], str(robot.get("name") or "")).to_json()
    return html.render([plain(page | {"diff": diff, "picture": picture(robot, Settings())})])


def _read(name: str, other: str, arguments: Namespace, revisions: ExitStack) -> Document:
    """`name` is a file, REVISION:FILE, or a revision of the other file."""
    path = Path(name)
    if not os.path.exists(name):
        revision, _, file = name.partition(":")
        if not file and (not os.path.isfile(other) or path.suffix[1:].isalpha()):
            raise KinelintError("there is no such file", name)
        repository = repository_of(Path(file or other))
        root = revisions.enter_context(files_at(repository, revision))
        relative = os.path.relpath(os.path.realpath(file or other), repository)
        # As in git, the file may also be named from the top of the repository.
        path = next((each for each in (root / relative, root / file) if each.is_file()), root / relative)
        if not path.is_file():
            raise KinelintError(f"the revision `{revision}` does not have this file", file or other)
    return one_model(Namespace(**vars(arguments), input=str(path)), settings_from(arguments, path))
