"""`kinelint check`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import KinelintError
from ..core.wording import count
from ..reports import ModelReport, text
from .arguments import settings_from
from .job import Job
from .output import emit, text_report
from .planning import NO_MODELS, job_for, jobs_for
from .variants import tell_shared_findings_once

if TYPE_CHECKING:
    from ..model.document import Model

_WRITERS = {
    "json": "json_report",
    "sarif": "sarif",
    "junit": "junit",
    "html": "html",
    "github": "github",
    "markdown": "markdown",
}
_SHOW_DIFFERENCES = ("json", "html", "markdown")


def check(arguments: Namespace, open_documents: Callable[[], Sequence["Model"]] | None = None) -> int:
    passed_over: dict[Path, str] = {}
    if arguments.paths:
        jobs = jobs_for(arguments, passed_over)
        results = _run(jobs, arguments)
    elif open_documents:
        from ..formats.blend.reader import completed
        from .jobs import check_documents

        documents = open_documents()
        source = documents[0].source if documents else ""
        jobs = [job_for(source, settings_from(arguments, source or Path.cwd()), arguments)]
        results = [check_documents([completed(model, jobs[0].settings) for model in documents], jobs[0])]
    else:
        raise KinelintError("give a file or a folder to check, such as `kinelint check .`")
    reports = [report for result in results for report in result]
    checked = {job.path for job, result in zip(jobs, results, strict=True) if result}
    why = "no change reaches it" if arguments.changed_since else "it holds no complete robot"
    passed_over |= {Path(job.path): why for job in jobs if job.path not in checked}
    if not (reports or arguments.shard or arguments.changed_since):
        raise KinelintError(NO_MODELS, ", ".join(arguments.paths))
    if reports and not any(report["rules"] for report in reports):
        raise KinelintError("none of the selected rules applies to these files, so nothing was checked")
    if arguments.write_baseline:
        from .baseline import write_baseline

        print(write_baseline(arguments.write_baseline, reports))
        return 0
    tell_shared_findings_once(jobs, results)
    strict = {job.path for job in jobs if job.settings.strict}
    for report in reports if arguments.omit_waived else ():
        for key in ("findings", "notes"):
            report[key] = [finding for finding in report[key] if not finding["waived"]]
    emit(_rendered(reports, arguments, strict), arguments.output)
    if arguments.summary:
        from ..reports import markdown

        emit(markdown.render(reports, arguments.verbose), arguments.summary)
    _tell_passed_over(passed_over, arguments)
    if unread := sum(report["rules"].get("input.readable") == "unknown" for report in reports):
        print(
            f"{count(unread, 'model')} could not be checked in full. The findings say what is missing.", file=sys.stderr
        )
        if unread == len(reports) and not (arguments.shard or arguments.changed_since):
            return 1
    failed = any(
        report["summary"]["errors"] or (job.settings.strict and report["summary"]["warnings"])
        for job, result in zip(jobs, results, strict=True)
        for report in result
    )
    return int(failed)


def _rendered(reports: list[ModelReport], arguments: Namespace, strict: set[str]) -> str:
    if arguments.format not in _WRITERS:
        return text_report(reports, arguments.format, arguments.output, arguments.verbose)
    writer = import_module(f"..reports.{_WRITERS[arguments.format]}", __package__)
    verbose = {"verbose": arguments.verbose}
    options = {"junit": {"strict": strict}, "github": verbose, "markdown": verbose}
    return writer.render(reports, **options.get(arguments.format, {}))


def _tell_passed_over(passed_over: dict[Path, str], arguments: Namespace) -> None:
    if arguments.verbose:
        lines = [f"{file} was not checked by itself, because {why}." for file, why in passed_over.items()]
        sys.stderr.writelines(text.printable(line) + "\n" for line in lines)
    elif passed_over:
        files = count(len(passed_over), "file")
        unchanged = f"not reached by a change since {arguments.changed_since}, " if arguments.changed_since else ""
        print(f"Skipped {files}: {unchanged}parts of other models, or excluded. --verbose lists them.", file=sys.stderr)


def _check_file(job: Job) -> list[ModelReport]:
    """Imports in the worker. What the command imports before it forks is slower for both, as its memory is shared."""
    from .jobs import check_file

    return check_file(job)


def _run(jobs: list[Job], arguments: Namespace) -> list[list[ModelReport]]:
    from .workers import run_jobs

    with ExitStack() as revision:
        if arguments.changed_since:
            from .changes import changes_since

            with_files = bool(arguments.summary) or arguments.format in _SHOW_DIFFERENCES
            changes = revision.enter_context(
                changes_since(arguments.changed_since, Path(arguments.paths[0]), with_files)
            )
            jobs = [replace(job, changes=changes) for job in jobs]
        return run_jobs(_check_file, jobs, arguments.jobs, arguments.timeout)
