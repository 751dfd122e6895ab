"""A bounded cache of reports, keyed by the content of everything that a report depends on."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from ..core.data_paths import section
from ..core.settings import Settings
from ..formats.dependencies import asset_names, settings_files
from ..formats.model_json import model_to_json
from ..formats.registry import FORMATS
from ..formats.related_files import related_files
from ..model.document import Document, Model
from ..reports import ModelReport
from ..validation.plan import wants_simulation
from ..validation.related_models import already_read
from .cache_entries import digest, fetch, key_of, store
from .job import Job
from .outlines import Outline, asked_names, asset_states, held_digests, outlines, read_and_outline

Related = dict[Path, list[Document]]


def stored_report(document: Document, job: Job) -> ModelReport | None:
    with suppress(OSError):
        if isinstance(document, Model) and _is_cacheable(document, job):
            return _fetched(_key(document, _related(document, job.settings), job), document)
    return None


def through_cache(check: Callable[[Document, Job], ModelReport], document: Document, job: Job) -> ModelReport:
    if not isinstance(document, Model) or not _is_cacheable(document, job):
        return check(document, job)
    try:
        key = _key(document, related := _related(document, job.settings), job)
        if report := _fetched(key, document):
            return report
    except OSError:
        return check(document, job)
    with already_read({file: each[0] for file, each in related.items() if not isinstance(each[0], Outline)}):
        report = check(document, job)
    if not any(found["verdict"] == "unknown" and found["severity"] == "error" for found in report["findings"]):
        # Some rules look for files that the model does not name, such as a better mesh beside the one that it uses.
        others = set(asked_names(document)).difference(asset_names(document))
        with suppress(OSError):
            store(key, {"report": report, "asked": asset_states(document.assets, sorted(others))})
    return report


def _is_cacheable(model: Model, job: Job) -> bool:
    """The result of a simulation depends on a time limit."""
    format = FORMATS.get(model.format)
    return bool(format and format.cacheable) and not model.stopped_by and not wants_simulation(job.settings)


def _fetched(key: str, model: Model) -> ModelReport | None:
    saved = fetch(key)
    return saved["report"] if saved and asset_states(model.assets, saved["asked"]) == saved["asked"] else None


def _related(model: Model, settings: Settings) -> Related:
    """The copies and the other hand, which some rules compare the model with."""
    files = related_files(Path(model.source)) if model.source and not model.traits.is_scene else []
    return {file: outlines(file, settings) or read_and_outline(file, settings) for file in files}


def _key(model: Model, related: Related, job: Job) -> str:
    saved = section(model.observed, "settings")  # what a scene has chosen in the sidebar
    files = [*settings_files(job.settings), *map(Path, saved.get("constraints", ()))]
    choices = (job.settings, job.picture, job.draws, job.case_keys, job.known, [digest(file) for file in files])
    others = [(file, _contents(each[0])) for file, each in related.items() if isinstance(each[0], Model)]
    return key_of(_contents(model), others, choices)


def _contents(model: Model) -> object:
    """The same for a model and for its outline, whose tuples have become lists."""
    held, data = held_digests(model), model_to_json(model)
    with np.printoptions(threshold=sys.maxsize, floatmode="unique"):
        try:
            text = json.dumps(data, default=repr)
        except TypeError:  # a key that JSON does not allow
            text = repr(data)
    return text, held, asset_states(model.assets, (name for name in asset_names(model) if name not in held))
