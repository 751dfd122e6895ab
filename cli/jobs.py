"""Checks one file, in this process or in a worker."""

import os
from collections.abc import Sequence

from ..core.cases import fail
from ..core.errors import SettingsError
from ..formats.readers import read_documents
from ..model.document import Document, Model
from ..reports import ModelReport
from ..reports.json_report import plain
from ..validation.baseline import entries_for
from .job import Job


def check_file(job: Job) -> list[ModelReport]:
    try:
        documents = read_documents(job.path, job.settings)
        if job.role != "named":
            documents = [_as_found(document) for document in documents if not _is_a_part(document, job)]
        return check_documents(documents, job)
    except SettingsError as error:
        # Only a file's own saved choices get here; the others were checked before any model was read.
        return failed(job, f"its saved settings are broken: {error}")


def _is_a_part(document: Document, job: Job) -> bool:
    """Some files show only when they are read that they are no robot: macros, or the Blender source of a mesh."""
    if document.stopped_by:
        no_robot = (
            document.stopped_by == "scene.has_model" or document.noted[document.stopped_by][0].cause == "no_robot"
        )
        return no_robot or job.role == "possible_part"
    links = document.get("links", {})
    return job.role == "possible_part" and any(
        joint.get("parent") not in links for joint in document["joints"].values()
    )


def _as_found(document: Document) -> Document:
    """In a folder, a file that needs an argument or a package is undecided instead of failing."""
    for case in document.noted[document.stopped_by] if document.stopped_by else ():
        if case.verdict == "unknown":
            case.severity = "warning"
    return document


def check_documents(documents: Sequence[Document], job: Job) -> list[ModelReport]:
    if job.cache and not os.environ.get("KINELINT_NO_CACHE"):
        from .cache import through_cache

        return [through_cache(_report, document, job) for document in documents]
    return [_report(document, job) for document in documents]


def _report(document: Document, job: Job) -> ModelReport:
    from ..fixes.trials import try_safe_fixes
    from ..validation.engine import run_rules

    report = run_rules(document, job.settings, known=job.known.get(str(document.get("name") or ""), ()))
    try_safe_fixes(document, report, job.settings)
    result = report.to_json()
    if job.case_keys and not document.stopped_by:
        result["baseline"] = entries_for(
            each for found in report.findings if not found.waived for each in found.by_rule()
        )
    if job.picture and isinstance(document, Model):
        from ..reports.picture import picture

        result["picture"] = picture(document, job.settings)
    return plain(result)


def failed(job: Job, cause: str) -> list[ModelReport]:
    """The report of a file that could not be checked."""
    document = Model(source=job.path)
    document.give_up("input.readable", fail(document.place()._replace(kind="file", name=job.path), cause))
    return [_report(document, Job(job.path, job.settings))]
