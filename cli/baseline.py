"""Reads and writes the baseline file."""

import json
import os
from pathlib import Path
from typing import Any

from ..core.data_files import cached_by_file
from ..core.errors import ReadError, SettingsError
from ..core.text_file import read_text
from ..core.wording import count
from ..reports import ModelReport
from ..reports.text import printable
from ..validation.baseline import Known
from .output import emit

VERSION = 2  # version 1 has no `item`, `cases` and `extent`, and is read as it is
Entry = tuple[str, str, Known]  # with its file and its model


def _relative(source: str, baseline: Path) -> str:
    return Path(os.path.relpath(os.path.realpath(source), baseline.resolve().parent)).as_posix()


def _entry(stored: dict[str, Any]) -> Entry:
    rule, verdict, severity, place, cause = (str(stored[key]) for key in Known._fields[:5])
    cases = int(stored["cases"]) if "cases" in stored else None
    extent = float(stored["extent"]) if "extent" in stored else None
    known = Known(rule, verdict, severity, place, cause, str(stored.get("item", "")), cases, extent)
    return str(stored["source"]), str(stored["model"]), known


def _line(source: str, model: str, known: Known) -> str:
    fields = {key: value for key, value in known._asdict().items() if value or key in Known._fields[:5]}
    return "  " + json.dumps({"source": source, "model": model, **fields}, ensure_ascii=False)


@cached_by_file
def _read(baseline: Path) -> list[Entry]:
    try:
        data = json.loads(read_text(baseline))
        if data["version"] not in (1, VERSION):
            raise SettingsError(f"this baseline has version {data['version']}, and needs a later kinelint", baseline)
        return list(map(_entry, data["findings"]))
    except ReadError as error:
        raise SettingsError(f"{error.cause}. --write-baseline makes a baseline.", baseline) from None
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        cause = "this is not a baseline. Write it again with --write-baseline."
        raise SettingsError(cause, baseline, getattr(error, "lineno", None)) from None


def known_cases(baseline: Path, source: str) -> dict[str, list[Known]]:
    """One file's entries, by model."""
    relative, by_model = _relative(source, baseline), dict[str, list[Known]]()
    for file, model, known in _read(baseline):
        if file == relative:
            by_model.setdefault(model, []).append(known)
    return by_model


def write_baseline(baseline: Path, reports: list[ModelReport]) -> str:
    """Replaces the entries of the rules that ran on the files that were read. Other entries stay while their file
    exists. A file of which only a part was read only adds entries."""
    readable = [report for report in reports if "baseline" in report]
    judged = {(_relative(report["source"], baseline), rule) for report in readable for rule in report["rules"]}
    entries = [
        (source, model, known)
        for source, model, known in (_read(baseline) if baseline.exists() else ())
        if (source, known.rule) not in judged and (baseline.parent / source).exists()
    ]
    for report in readable:
        source = _relative(report["source"], baseline)
        entries += [(source, report["name"], Known(*known)) for known in report["baseline"]]
    stored = {(source, model, known[:6]) for source, model, known in entries}
    for report in reports:
        source, model = _relative(report["source"], baseline), report["name"]
        of_part = (Known(*known) for known in report.get("baseline_of_part", ()))
        entries += [(source, model, known) for known in of_part if (source, model, known[:6]) not in stored]
    lines = ",\n".join(sorted({_line(*entry) for entry in entries}))
    emit(f'{{"version": {VERSION}, "findings": [\n{lines}\n]}}\n', baseline)
    unreadable = [report["source"] for report in reports if "baseline" not in report]
    left_out = f" That a file cannot be read is never recorded: {', '.join(unreadable)}." if unreadable else ""
    return printable(f"Recorded {count(len(entries), 'finding')} in {baseline}.{left_out}")
