"""Checks one file, in this process or in a worker."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..core.cases import fail, unknown
from ..core.errors import SettingsError
from ..formats.readers import read_documents
from ..formats.registry import FORMATS
from ..model.document import Document, Model
from ..reports import ModelReport
from ..reports.json_report import plain
from ..validation.baseline import entries_for
from .job import Job


def check_file(job: Job) -> list[ModelReport]:
    try:
        if not (changes := job.changes) and _uses_cache(job):
            return _check_through_cache(job)
        documents = _to_check(read_documents(job.path, job.settings), job)
        if not changes:
            return check_documents(documents, job)
        documents = [document for document in documents if changes.reach(document, job.settings)]
        reports = check_documents(documents, job)
        for document, report in zip(documents, reports, strict=True):
            if diff := changes.physical_diff(document, job.settings):
                report["diff"] = diff
        return reports
    except SettingsError as error:
        # Only a file's own saved choices get here; the others were checked before any model was read.
        return failed(job, f"its saved settings are broken: {error}")


def _uses_cache(job: Job) -> bool:
    return job.cache and not os.environ.get("KINELINT_NO_CACHE")


def _check_through_cache(job: Job) -> list[ModelReport]:
    from .cache import stored_report
    from .outlines import outlines, read_and_outline

    if known := outlines(Path(job.path), job.settings):
        wanted = _to_check(known, job)
        reports = [report for each in wanted if (report := stored_report(each, job))]
        if len(reports) == len(wanted):
            return reports
    return check_documents(_to_check(read_and_outline(job.path, job.settings), job), job)


def _to_check(documents: list[Document], job: Job) -> list[Document]:
    return documents if job.role == "named" else [_as_found(each) for each in documents if not _is_a_part(each, job)]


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


def _mount_of(document: Document) -> str | None:
    """The one undefined link that all links hang from. A robot that lacks its own base link is broken, not a part."""
    links, joints = document.get("links", {}), document.get("joints", {}).values()
    outside = {str(joint.get("parent")) for joint in joints} - set(links)
    has_root = bool(set(links) - {joint.get("child") for joint in joints})
    mount = outside.pop() if len(outside) == 1 and not has_root else None
    return None if mount in ("None", "base", "base_link", "base_footprint") else mount


def _as_found(document: Document) -> Document:
    """In a folder, a file that needs an argument, a package or the rest of its robot is undecided, not failed."""
    takes_arguments = document.format in FORMATS and FORMATS[document.format].takes_arguments
    if (takes_arguments or document.traits.is_sdf) and (mount := _mount_of(document)):
        message = (
            f"it is attached to the link `{mount}`, which it does not define, so it seems to be a part of another "
            "robot. Check the file that includes it, or name this file on the command line."
        )
        document.give_up("input.readable", unknown(document.place(), message, cause="fragment"))
    for case in document.noted[document.stopped_by] if document.stopped_by else ():
        if case.verdict == "unknown":
            case.severity = "warning"
    return document


def check_documents(documents: Sequence[Document], job: Job) -> list[ModelReport]:
    if _uses_cache(job):
        from .cache import through_cache

        return [through_cache(_report, document, job) for document in documents]
    return [_report(document, job) for document in documents]


def _report(document: Document, job: Job) -> ModelReport:
    from ..fixes.trials import try_safe_fixes
    from ..validation.engine import run_rules

    known = job.known.get(str(document.get("name") or ""), ())
    report = run_rules(document, job.settings, known=known, draws=job.draws)
    try_safe_fixes(document, report, job.settings)
    result = report.to_json()
    if job.case_keys:
        found = (each for finding in report.findings if not finding.waived for each in finding.by_rule())
        if document.stopped_by:
            result["baseline_of_part"] = entries_for(each for each in found if each[0] != document.stopped_by)
        else:
            result["baseline"] = entries_for(found)
    if job.picture and isinstance(document, Model):
        from ..reports.picture import picture

        result["picture"] = picture(document, job.settings)
    return plain(result)


def failed(job: Job, message: str) -> list[ModelReport]:
    """The report of a file that could not be checked."""
    document = Model(source=job.path)
    place = document.place()._replace(kind="file", name=job.path)
    document.give_up("input.readable", fail(place, message, cause="unreadable"))
    return [_report(document, Job(job.path, job.settings))]
