"""A summary in Markdown, for a pull request or the page of a CI job."""

from collections import Counter

from . import ModelReport
from .diff import as_markdown, markdown
from .places import file_of, repository_path
from .text import LEVELS, counted, level, listed, tally

MOST_FINDINGS = 30  # for one robot
MOST_BYTES = 1_000_000  # GitHub refuses a job summary of more than 1 MiB


def render(reports: list[ModelReport], verbose: bool = False) -> str:
    parts, size = [f"## kinelint: {markdown(tally(reports))}\n"], 0
    worst_first = sorted(reports, key=lambda report: (-report["summary"]["errors"], -report["summary"]["warnings"]))
    for number, report in enumerate(worst_first):
        part = _robot(report, verbose)
        if (size := size + len(part.encode())) > MOST_BYTES:
            parts.append(f"{len(reports) - number} more are left out, to keep this summary within its size limit.\n")
            break
        parts.append(part)
    return "\n".join(filter(None, parts))


def _robot(report: ModelReport, verbose: bool) -> str:
    findings = listed(report, verbose)
    if not findings and "diff" not in report:
        return ""
    levels = Counter(map(level, findings))
    variant = "".join(f" {key}:={value}" for key, value in report.get("variant", {}).items())
    lines = [f"### {markdown(repository_path(report['source']) + variant)}", ""]
    lines += [(", ".join(counted(levels[name], name) for name in LEVELS if levels[name]) or "No findings") + ".", ""]
    if findings:
        lines += ["| Level | Where | Finding |", "|---|---|---|"]
    for finding in findings[:MOST_FINDINGS]:
        place = finding["places"][0]
        where = file_of(place, report).rpartition("/")[2] + (f":{place['line']}" if place["line"] else "")
        said = markdown(f"`{finding['rule']}` {finding['message']}")
        lines.append(f"| {level(finding)} | {markdown(where)} | {said} |")
    lines += [f"| | | and {len(findings) - MOST_FINDINGS} more |"] * (len(findings) > MOST_FINDINGS)
    if "diff" in report:
        lines += [""] * bool(findings) + as_markdown(report["diff"]).splitlines()[2:]
    return "\n".join(lines).rstrip() + "\n"
