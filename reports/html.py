"""One HTML file that needs no network. The findings are plain markup; scripts add the filters and the pictures."""

import hashlib
import json
from base64 import b64encode
from collections import Counter
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from .. import __version__
from ..core.wording import count
from ..validation.catalogue import all_rules
from . import ModelReport
from .html_findings import Anchors, cases_by_place, finding_item, prose, text
from .places import repository_path
from .text import LEVELS, counted, level, with_notes

MOST_MARKS = 400  # for one finding
_PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("marks.js", "pose.js", "gestures.js", "picture.js", "stage.js", "filters.js", "report.js")
_VERDICTS = {"fail": "failed", "unknown": "undecided", "pass": "passed", "not_applicable": "not applicable"}
_COUNTED = ("error", "warning", "undecided")  # a robot without these is clean


class _Robot(NamedTuple):
    report: ModelReport
    anchor: str
    title: str
    levels: Counter[str]

    @property
    def is_clean(self) -> bool:
        return not any(self.levels[name] for name in _COUNTED) and not self.report.get("diff", {}).get("differences")


def render(reports: list[ModelReport]) -> str:
    style = (_PAGE / "report.css").read_text("utf-8")
    script = "".join((_PAGE / name).read_text("utf-8") for name in _SCRIPTS)
    # Nothing but this style and this script may run, and nothing may be fetched.
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}"
    anchors = Anchors()
    robots = [
        _Robot(
            report,
            anchors.new("robot", report["source"], report["name"]),
            title,
            Counter(map(level, with_notes(report))),
        )
        for report, title in zip(reports, _titles(reports), strict=True)
    ]
    robots.sort(key=lambda robot: [-robot.levels[name] for name in _COUNTED])
    findings = [finding for report in reports for finding in with_notes(report)]
    title = robots[0].title if len(robots) == 1 else count(len(robots), "model")
    data = json.dumps([_drawing(robot.report) for robot in robots], separators=(",", ":")).replace("<", "\\u003c")
    sections = "".join(_section(robot, anchors, is_folded=robot.is_clean and len(robots) > 1) for robot in robots)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>kinelint: {text(title)}</title>
<style>{style}</style>
</head>
<body>
<header><h1>kinelint <span>{text(title)}</span></h1>{_filters(findings)}</header>
<main>
{_overview(robots) if len(robots) > 1 else ""}{sections}<p id="nothing" hidden>No finding matches the filters.</p>
</main>
<footer>kinelint {__version__}</footer>
<script type="application/json" id="drawings">{data}</script>
<script>{script}</script>
</body>
</html>
"""


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _titles(reports: list[ModelReport]) -> list[str]:
    """Robots of one name also get as much of the end of their paths as tells them apart."""
    names = [report["name"] or Path(report["source"]).name or "model" for report in reports]
    namesakes: dict[str, set[tuple[str, ...]]] = {}
    for name, report in zip(names, reports, strict=True):
        namesakes.setdefault(name, set()).add(PurePath(report["source"]).parts)
    titles = []
    for name, report in zip(names, reports, strict=True):
        own, paths = PurePath(report["source"]).parts, namesakes[name]
        length = next((n for n in range(1, len(own)) if sum(path[-n:] == own[-n:] for path in paths) == 1), len(own))
        details = ["/".join(own[-length:])] * (len(paths) > 1)
        details += [f"{key}:={value}" for key, value in report.get("variant", {}).items()]
        titles.append(f"{name} ({', '.join(details)})" if details else name)
    return titles


def _filters(findings: list[dict[str, Any]]) -> str:
    levels, rules = Counter(map(level, findings)), sorted({finding["rule"] for finding in findings})
    boxes = "".join(
        f'<label class="chip {name}"><input type="checkbox" name="level" value="{name}"'
        f'{" checked" * (name in _COUNTED)}><span data-count="{name}">{counted(levels[name], name)}</span></label>'
        for name in LEVELS
    )
    options = "".join(f"<option>{text(rule)}</option>" for rule in rules)
    return (
        f'<form id="filters">{boxes}'
        f'<select name="rule" aria-label="Rule"><option value="">All rules</option>{options}</select>'
        '<input type="search" name="words" placeholder="Link, joint, file or words" aria-label="Search">'
        '<button type="reset">Clear filters</button></form>'
    )


def _chips(robot: _Robot) -> str:
    chips = "".join(
        f'<span class="chip {name}" data-count="{name}">{counted(robot.levels[name], name)}</span>'
        for name in LEVELS
        if robot.levels[name]
    )
    if differences := robot.report.get("diff", {}).get("differences"):
        chips += f'<span class="chip note">{count(len(differences), "change")}</span>'
    return '<span class="chip clean">no findings</span>' * bool(robot.is_clean and robot.report["rules"]) + chips


def _overview(robots: list[_Robot]) -> str:
    def rows(is_clean: bool) -> str:
        return "".join(
            f'<li data-robot="{robot.anchor}"><a href="#{robot.anchor}">{text(robot.title)}</a>'
            f'<span class="where">{text(_path(robot))}</span><span class="chips">{_chips(robot)}</span></li>\n'
            for robot in robots
            if robot.is_clean == is_clean
        )

    number = sum(robot.is_clean for robot in robots)
    clean = f'<details id="clean"><summary>{count(number, "clean model")}</summary><ul>{rows(True)}</ul></details>'
    return f'<nav id="overview"><h2>Overview</h2><ul>{rows(False)}</ul>{clean * bool(number)}</nav>\n'


def _path(robot: _Robot) -> str:
    return repository_path(robot.report["source"]) if robot.report["source"] else ""


def _section(robot: _Robot, anchors: Anchors, is_folded: bool) -> str:
    report, counts = robot.report, robot.report["counts"]
    about = [_path(robot)] if report["source"] else []
    if counts["links"]:
        about += [count(counts["links"], "link"), count(counts["joints"], "joint"), f"{report['mass']:.4g} kg"]
    rules = all_rules() if robot.levels else {}
    items = "".join(
        finding_item(number, each, report, rules.get(each["rule"]), anchors)
        for number, each in enumerate(with_notes(report), 1)
    )
    return (
        f'<section class="model" id="{robot.anchor}"><details{" open" * (not is_folded)}>'
        f'<summary><h2><span class="name">{text(robot.title)}</span>{_chips(robot)}</h2></summary>'
        f'<p class="about">{text(" · ".join(about))}</p><div class="columns">{_FIGURE * bool(report.get("picture"))}'
        f"<div>{_changes(report)}<ol>\n{items}</ol>{_verdicts(report)}</div></div></details></section>\n"
    )


_FIGURE = (
    '<figure><canvas role="img" tabindex="0" aria-label="The robot, with a numbered pin for each finding"></canvas>'
    '<div class="tools"><button class="reset">Reset view</button><button class="play" hidden>Pause</button>'
    '<input class="time" type="range" aria-label="Time" min="0" value="0" hidden>'
    '<details class="joints" hidden><summary>Joints</summary><div></div></details></div>'
    "<figcaption>Drag to rotate, Shift+drag to pan. Ctrl+wheel or pinch to zoom.</figcaption></figure>"
)


def _changes(report: ModelReport) -> str:
    if not (diff := report.get("diff")):
        return ""
    lines = "".join(f"<p>{prose(line)}</p>" for line in (*diff["summary"], *diff["remarks"]))
    rows = "".join(
        f"<tr><td>{text(each['kind'])} <code>{text(each['name'])}</code></td><td>{prose(each['text'])}.</td></tr>"
        for each in diff["differences"]
    )
    verdict = count(len(diff["differences"]), "physical difference")
    table = f"<table><tr><th>Where</th><th>Change</th></tr>{rows}</table>" if rows else ""
    return f'<div class="changes"><h3>Compared with {text(diff["a"])}: {verdict}</h3>{lines}{table}</div>'


def _verdicts(report: ModelReport) -> str:
    groups = {
        word: [rule for rule, its in report["rules"].items() if its == verdict] for verdict, word in _VERDICTS.items()
    }
    summary = ", ".join(f"{len(rules)} {word}" for word, rules in groups.items() if rules)
    rows = "".join(
        f"<p><b>{word.capitalize()}:</b> {text(', '.join(rules))}</p>" for word, rules in groups.items() if rules
    )
    return f'<details class="verdicts"><summary>Rules: {summary}</summary>{rows}</details>' if summary else ""


def _drawing(report: ModelReport) -> dict[str, Any] | None:
    """The picture, and for each finding its marks and its places, each with the links that show it."""
    if not (picture := report.get("picture")):
        return None
    owners = {("link", link["name"]): [index] for index, link in enumerate(picture["links"])}
    for kind, name, link in picture["owners"]:
        owners.setdefault((kind, name), []).append(link)
    findings = []
    for finding in with_notes(report):
        evidence = finding["evidence"]
        # Of several ghosts, only the first: they would hide each other and the robot.
        later = [
            mark for case in evidence.get("cases", ())[1:] for mark in case.get("draw", ()) if mark["type"] != "ghost"
        ]
        marks = [*evidence.get("draw", ()), *(mark | {"label": ""} for mark in later)][:MOST_MARKS]
        places = [
            {"kind": place["kind"], "name": place["name"], "links": owners.get((place["kind"], place["name"]), [])}
            | {key: case[key] for key in ("draw", "motion") if key in case and "cases" in evidence}
            for place, case in cases_by_place(finding)
        ]
        findings.append({"places": places, "marks": marks, "motion": evidence.get("motion")})
    return {"links": picture["links"], "parts": picture["parts"], "findings": findings}
