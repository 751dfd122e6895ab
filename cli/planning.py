"""Turns the paths on the command line into jobs: one for each file, or for each variant of a xacro file."""

import os
from argparse import Namespace
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import KinelintError
from ..core.settings import Settings
from .arguments import settings_from
from .job import Job

if TYPE_CHECKING:
    from ..formats.discovery import Survey

NO_MODELS = "there is no robot model, PROTO or HEBI config here"


def jobs_for(arguments: Namespace, passed_over: dict[Path, str]) -> list[Job]:
    """Adds to `passed_over` the files of a folder that get no job, each with the reason."""
    for path in arguments.paths:
        if not os.path.lexists(path):
            raise KinelintError("there is no such file or folder", path)
    by_file: dict[str, Job] = {}
    for path in arguments.paths:
        if Path(path).is_dir():
            from ..formats.discovery import survey

            for job in _jobs_in(survey(Path(path)), arguments, passed_over):
                by_file.setdefault(os.path.realpath(job.path), job)
        else:
            by_file[os.path.realpath(path)] = job_for(path, settings_from(arguments, path), arguments)
    if not by_file:
        raise KinelintError(NO_MODELS, ", ".join(arguments.paths))
    index, total = arguments.shard or (1, 1)
    # Each shard is a contiguous run of files, so the shards' reports in order make up the whole report.
    shard = list(by_file.values())[len(by_file) * (index - 1) // total : len(by_file) * index // total]
    return [_for_variant(job, variant) for job in shard for variant in job.settings.variants_of(job.path)]


def _jobs_in(found: "Survey", arguments: Namespace, passed_over: dict[Path, str]) -> list[Job]:
    jobs = []
    for file in sorted([*found.models, *found.passed_over]):
        settings = settings_from(arguments, file)
        is_listed = Path(os.path.realpath(file)) in settings.variants
        if file in found.passed_over and not is_listed:
            passed_over[file] = found.passed_over[file]
        elif _is_excluded(file, settings):
            passed_over[file] = "the settings exclude it"
        else:
            job = job_for(str(file), settings, arguments)
            jobs.append(
                replace(job, role="possible_part" if file in found.possible_parts and not is_listed else "found")
            )
    return jobs


def job_for(path: str, settings: Settings, arguments: Namespace) -> Job:
    draws = arguments.format in ("html", "json")
    job = Job(path, settings, picture=arguments.format == "html", draws=draws, cache=not arguments.no_cache)
    if arguments.write_baseline:
        return replace(job, case_keys=True)
    if settings.baseline:
        from .baseline import known_cases

        return replace(job, known=known_cases(settings.baseline, path))
    return job


def _for_variant(job: Job, variant: dict[str, str]) -> Job:
    settings = replace(job.settings, xacro_args=job.settings.xacro_args | variant, variants={})
    return replace(job, settings=settings, variant=variant)


def _is_excluded(file: Path, settings: Settings) -> bool:
    file = Path(os.path.realpath(file))
    if not (settings.exclude and settings.file and file.is_relative_to(settings.file.parent.resolve())):
        return False
    relative = file.relative_to(settings.file.parent.resolve())
    names = [name for part in (relative, *relative.parents) for name in (part.as_posix(), part.name)]
    return any(fnmatchcase(name, pattern.rstrip("/")) for name in names for pattern in settings.exclude)
