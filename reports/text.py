"""The report for people at a terminal."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ..core.wording import count
from . import ModelReport

if TYPE_CHECKING:
    from ..validation.report import Report

_COLOURS = {"error": "1;31", "warning": "1;33", "undecided": "1;36", "waived": "2"}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Names come from the model, and must not steer the terminal."""
    return _CONTROLS.sub(lambda match: (r"\x{:02x}" if match[0] < "\xff" else r"\u{:04x}").format(ord(match[0])), text)


def level(finding: dict[str, Any]) -> str:
    if finding["waived"]:
        return "waived"
    return "undecided" if finding["verdict"] == "unknown" and finding["severity"] != "error" else finding["severity"]


def finding_line(finding: dict[str, Any], source: str, colour: bool = False) -> str:
    place = finding["places"][0]
    where = place["file"] or source
    where += f":{place['line']}" if place["line"] else f" [{place['object']}]" if place["object"] else ""
    label = f"\x1b[{_COLOURS[level(finding)]}m{level(finding)}\x1b[0m" if colour else level(finding)
    return f"{printable(where)} {label} `{finding['rule']}` {printable(finding['message'])}".lstrip()


def render(reports: list[ModelReport], *, colour: bool = False, verbose: bool = False) -> str:
    lines = [line for report in reports for line in _model_lines(report, colour, verbose)]
    if len(reports) != 1:
        lines += ["", f"{count(len(reports), 'model')}: {tally(reports)}"]
    for in_blender, how in ((False, "`kinelint fix`"), (True, "Fix All in Blender")):
        chosen = [report for report in reports if report["source"].lower().endswith(".blend") == in_blender]
        if fixable := sum(report["fixable"] for report in chosen):
            lines.append(f"{count(fixable, 'place')} can be fixed safely with {how}.")
    return "\n".join(lines).lstrip("\n") + "\n"


def describe_errors(report: "Report") -> str:
    lines = [finding_line(finding.to_json(), report.source) for finding in report.errors]
    return "\n".join([f"`{report.name or report.source}` has {count(len(lines), 'error')}:", *lines])


def _model_lines(report: ModelReport, colour: bool, verbose: bool) -> Iterator[str]:
    shown = [finding for finding in report["findings"] if verbose or not finding["waived"]]
    if shown:
        yield ""
    for finding in shown:
        yield finding_line(finding, report["source"], colour)
        if verbose:
            for case in finding["evidence"].get("cases", ())[1:]:
                yield printable(f"    `{' + '.join(case['places'])}`: {case['message']}")
    counts = report["counts"]
    about = [report["name"]] if report["name"] else []
    if counts["links"]:
        about += [count(counts["links"], "link"), count(counts["joints"], "joint"), f"{report['mass']:.4g} kg"]
    title = report["source"] + (f" ({', '.join(about)})" if about else "")
    yield printable(f"{title.strip()}: {tally([report])}")


def tally(reports: list[ModelReport]) -> str:
    levels = [level(finding) for report in reports for finding in report["findings"]]
    parts = [count(levels.count(name), name) for name in ("error", "warning") if name in levels]
    parts += [f"{levels.count(name)} {name}" for name in ("undecided", "waived") if name in levels]
    return ", ".join(parts) or "no findings"
