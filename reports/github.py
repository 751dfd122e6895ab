"""Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from typing import Any

from . import ModelReport
from .places import file_of
from .text import listed, printable, tally

_IN_MESSAGE = {ord("%"): "%25"}
_IN_PROPERTY = _IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def render(reports: list[ModelReport], verbose: bool = False) -> str:
    """Notes are counted in the last line. A verbose report also writes each as a notice."""
    found = [(each, report) for report in reports for each in listed(report, verbose) if not each["waived"]]
    return "\n".join([*(_command(*each) for each in found), f"kinelint: {tally(reports)}"]) + "\n"


def _command(finding: dict[str, Any], report: ModelReport) -> str:
    place = finding["places"][0]
    title = finding["rule"] + (" (undecided)" if finding["verdict"] == "unknown" else "")
    properties = {"file": file_of(place, report), "line": place["line"], "title": title}
    joined = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    command = "notice" if finding["severity"] == "note" else finding["severity"]
    return f"::{command} {joined}::{printable(finding['message']).translate(_IN_MESSAGE)}"
