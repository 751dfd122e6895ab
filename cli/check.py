"""`kinelint check`."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

from ..core.errors import KinelintError
from ..core.settings import Settings
from ..core.wording import count
from ..model.document import Model
from ..reports import ModelReport, text
from .arguments import settings_from
from .job import Job
from .jobs import check_documents, check_file
from .output import emit, wants_colour

_WRITERS = {"json": "json_report", "sarif": "sarif", "junit": "junit", "html": "html", "github": "github"}


def check(arguments: Namespace, open_documents: Callable[[], Sequence[Model]] | None = None) -> int:
    passed_over: dict[Path, str] = {}
    if arguments.paths:
        jobs = _jobs(arguments, passed_over)
        results = _run(jobs, arguments)
    elif open_documents:
        from ..formats.blend.reader import completed

        documents = open_documents()
        source = documents[0].source if documents else ""
        jobs = [_job(source, settings_from(arguments, source or Path.cwd()), arguments)]
        results = [check_documents([completed(model, jobs[0].settings) for model in documents], jobs[0])]
    else:
        raise KinelintError("give a file or a folder to check, such as `kinelint check .`")
    reports = [report for result in results for report in result]
    if reports and not any(report["rules"] for report in reports):
        raise KinelintError("none of the selected rules applies to these files, so nothing was checked")
    if arguments.write_baseline:
        from .baseline import write_baseline

        print(write_baseline(arguments.write_baseline, reports))
        return 0
    strict = {job.path for job in jobs if job.settings.strict}
    emit(_rendered(reports, arguments, strict), arguments.output)
    _tell_passed_over(passed_over, arguments.verbose)
    failed = any(
        report["summary"]["errors"] or (job.settings.strict and report["summary"]["warnings"])
        for job, result in zip(jobs, results, strict=True)
        for report in result
    )
    return int(failed)


def _rendered(reports: list[ModelReport], arguments: Namespace, strict: set[str]) -> str:
    if arguments.format == "text":
        return text.render(reports, colour=wants_colour(arguments.output), verbose=arguments.verbose)
    writer = import_module(f"..reports.{_WRITERS[arguments.format]}", __package__)
    return writer.render(reports, strict) if arguments.format == "junit" else writer.render(reports)


def _tell_passed_over(passed_over: dict[Path, str], verbose: bool) -> None:
    if verbose:
        lines = [f"{file} was not checked by itself, because {why}." for file, why in passed_over.items()]
        sys.stderr.writelines(text.printable(line) + "\n" for line in lines)
    elif passed_over:
        files = count(len(passed_over), "file")
        print(f"Skipped {files}: parts of other models, or excluded. --verbose lists them.", file=sys.stderr)


def _jobs(arguments: Namespace, passed_over: dict[Path, str]) -> list[Job]:
    """Adds to `passed_over` the files of a folder that get no job, each with the reason."""
    from ..formats.discovery import Survey, survey

    for path in arguments.paths:
        if not os.path.lexists(path):
            raise KinelintError("there is no such file or folder", path)
    jobs: dict[str, Job] = {}
    for path in arguments.paths:
        is_folder = Path(path).is_dir()
        found = survey(Path(path)) if is_folder else Survey([path], {})
        passed_over |= found.passed_over
        for file in found.models:
            settings = settings_from(arguments, file)
            if is_folder and _is_excluded(Path(file), settings):
                passed_over[file] = "the settings exclude it"
            else:
                jobs.setdefault(os.path.realpath(file), _job(str(file), settings, arguments))
    if not jobs:
        raise KinelintError("there is no robot model, PROTO or HEBI config here", ", ".join(arguments.paths))
    index, total = arguments.shard or (1, 1)
    everything = list(jobs.values())
    # Runs of files, so that the shards' reports, one after the other, are the whole report.
    return everything[len(everything) * (index - 1) // total : len(everything) * index // total]


def _job(path: str, settings: Settings, arguments: Namespace) -> Job:
    job = Job(path, settings, picture=arguments.format == "html", cache=not arguments.no_cache)
    if arguments.write_baseline:
        return replace(job, case_keys=True)
    if settings.baseline:
        from .baseline import known_cases

        return replace(job, known=known_cases(settings.baseline, path))
    return job


def _is_excluded(file: Path, settings: Settings) -> bool:
    file = Path(os.path.realpath(file))
    if not (settings.exclude and settings.file and file.is_relative_to(settings.file.parent.resolve())):
        return False
    relative = file.relative_to(settings.file.parent.resolve())
    names = [name for part in (relative, *relative.parents) for name in (part.as_posix(), part.name)]
    return any(fnmatchcase(name, pattern.rstrip("/")) for name in names for pattern in settings.exclude)


def _run(jobs: list[Job], arguments: Namespace) -> list[list[ModelReport]]:
    from .workers import run_jobs

    return run_jobs(check_file, jobs, arguments.jobs, arguments.timeout)
