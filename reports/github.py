"""Workflow commands, which GitHub Actions shows beside the lines of a pull request."""

from typing import Any

from . import ModelReport
from .places import file_of
from .text import printable, tally

_IN_MESSAGE = {ord("%"): "%25"}
_IN_PROPERTY = _IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def render(reports: list[ModelReport]) -> str:
    found = [(finding, report) for report in reports for finding in report["findings"] if not finding["waived"]]
    return "\n".join([*(_command(*each) for each in found), f"kinelint: {tally(reports)}"]) + "\n"


def _command(finding: dict[str, Any], report: ModelReport) -> str:
    place = finding["places"][0]
    title = finding["rule"] + (" (undecided)" if finding["verdict"] == "unknown" else "")
    properties = {"file": file_of(place, report), "line": place["line"], "title": title}
    listed = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    return f"::{finding['severity']} {listed}::{printable(finding['message']).translate(_IN_MESSAGE)}"
