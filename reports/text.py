"""The report with one line for each finding, for pipes, logs and editors."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.patterns import deferred
from ..core.wording import count
from . import ModelReport

if TYPE_CHECKING:
    from ..validation.report import Report

LEVELS = ("error", "warning", "undecided", "note", "waived")
COLOURS = {"error": "1;31", "warning": "1;33", "undecided": "1;36", "note": "1;32", "waived": "2"}
_CONTROLS = deferred(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Names come from the model, and must not contain control codes for the terminal."""
    return _CONTROLS.sub(lambda match: (r"\x{:02x}" if match[0] < "\xff" else r"\u{:04x}").format(ord(match[0])), text)


def level(finding: dict[str, Any]) -> str:
    if finding["waived"]:
        return "waived"
    return "undecided" if finding["verdict"] == "unknown" and finding["severity"] == "warning" else finding["severity"]


def with_notes(report: ModelReport) -> list[dict[str, Any]]:
    return [*report["findings"], *report["notes"]]


def listed(report: ModelReport, verbose: bool) -> list[dict[str, Any]]:
    """Notes and waived findings are only counted, unless the report is verbose."""
    return with_notes(report) if verbose else [finding for finding in report["findings"] if not finding["waived"]]


def counted(number: int, level: str) -> str:
    return f"{number:,} {level}" if level in ("undecided", "waived") else count(number, level)


def finding_line(finding: dict[str, Any], source: str, colour: bool = False) -> str:
    place = finding["places"][0]
    where = place["file"] or source
    where += f":{place['line']}" if place["line"] else f" [{place['object']}]" if place["object"] else ""
    label = f"\x1b[{COLOURS[level(finding)]}m{level(finding)}\x1b[0m" if colour else level(finding)
    return f"{printable(where)} {label} `{finding['rule']}` {printable(finding['message'])}".lstrip()


def render(reports: list[ModelReport], *, colour: bool = False, verbose: bool = False) -> str:
    lines = [line for report in reports for line in _model_lines(report, colour, verbose)]
    if len(reports) != 1:
        lines += ["", f"{count(len(reports), 'model')}: {tally(reports)}"]
    return "\n".join([*lines, *closing_lines(reports)]).lstrip("\n") + "\n"


def closing_lines(reports: list[ModelReport]) -> Iterator[str]:
    for in_blender, how in ((False, "`kinelint fix`"), (True, "Fix All in Blender")):
        chosen = [report for report in reports if report["source"].lower().endswith(".blend") == in_blender]
        if fixable := sum(report["fixable"] for report in chosen):
            yield f"{count(fixable, 'place')} can be fixed safely with {how}."


def describe_errors(report: "Report") -> str:
    lines = [finding_line(finding.to_json(), report.source) for finding in report.errors]
    return "\n".join([f"`{report.name or report.source}` has {count(len(lines), 'error')}:", *lines])


def _model_lines(report: ModelReport, colour: bool, verbose: bool) -> Iterator[str]:
    shown = listed(report, verbose)
    if shown:
        yield ""
    for finding in shown:
        yield finding_line(finding, report["source"], colour)
        if verbose:
            for case in finding["evidence"].get("cases", ())[1:]:
                yield printable(f"    `{' + '.join(case['places'])}`: {case['message']}")
    yield printable(f"{model_title(report)}: {tally([report])}")


def model_title(report: ModelReport) -> str:
    counts = report["counts"]
    about = [report["name"]] if report["name"] else []
    about += [f"{name}={value}" for name, value in report.get("variant", {}).items()]
    if counts["links"]:
        about += [count(counts["links"], "link"), count(counts["joints"], "joint"), f"{report['mass']:.4g} kg"]
    return (report["source"] + (f" ({', '.join(about)})" if about else "")).strip()


def tally(reports: list[ModelReport]) -> str:
    levels = [level(finding) for report in reports for finding in with_notes(report)]
    parts = [counted(levels.count(name), name) for name in LEVELS if name in levels]
    return ", ".join(parts if any(report["findings"] for report in reports) else ["no findings", *parts])
