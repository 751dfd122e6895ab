"""One HTML file that needs no network. The findings are plain markup; scripts add the filters and the pictures."""

import hashlib
import json
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import Any

from .. import __version__
from ..core.wording import count
from ..validation.catalogue import all_rules
from ..validation.rule import Rule
from . import ModelReport
from .text import LEVELS, counted, level, printable, with_notes

MOST_MARKS = 400  # for one finding
_PAGE = Path(__file__).with_name("page")
_VERDICTS = {"fail": "failed", "unknown": "undecided", "pass": "passed", "not_applicable": "not applicable"}


def render(reports: list[ModelReport]) -> str:
    style = (_PAGE / "report.css").read_text("utf-8")
    script = "".join((_PAGE / name).read_text("utf-8") for name in ("marks.js", "picture.js", "report.js"))
    # Nothing but this style and this script may run, and nothing may be fetched.
    policy = f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}"
    findings = [finding for report in reports for finding in with_notes(report)]
    rules = all_rules() if findings else {}
    title = _title(reports[0]) if len(reports) == 1 else count(len(reports), "model")
    data = json.dumps([_drawing(report) for report in reports], separators=(",", ":")).replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>kinelint: {_text(title)}</title>
<style>{style}</style>
</head>
<body>
<header><h1>kinelint <span>{_text(title)}</span></h1>{_filters(findings)}</header>
<main>
{"".join(_model(report, rules) for report in reports)}<p id="nothing" hidden>No finding matches the filters.</p>
</main>
<footer>kinelint {__version__}</footer>
<script type="application/json" id="drawings">{data}</script>
<script>{script}</script>
</body>
</html>
"""


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _text(text: object) -> str:
    return escape(printable(str(text)))


def _prose(message: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", _text(message))


def _title(report: ModelReport) -> str:
    return report["name"] or Path(report["source"]).name or "model"


def _filters(findings: list[dict[str, Any]]) -> str:
    levels, rules = [level(finding) for finding in findings], sorted({finding["rule"] for finding in findings})
    boxes = "".join(
        f'<label class="chip {name}"><input type="checkbox" name="level" value="{name}"'
        f"{'' if name in ('note', 'waived') else ' checked'}>{counted(levels.count(name), name)}</label>"
        for name in LEVELS
    )
    options = "".join(f"<option>{_text(rule)}</option>" for rule in rules)
    return (
        f'<form id="filters">{boxes}'
        f'<select name="rule" aria-label="Rule"><option value="">All rules</option>{options}</select>'
        '<input type="search" name="words" placeholder="Link, joint, file or words" aria-label="Search"></form>'
    )


def _model(report: ModelReport, rules: dict[str, Rule]) -> str:
    counts, levels = report["counts"], [level(finding) for finding in with_notes(report)]
    about = [report["source"]] if report["source"] else []
    if counts["links"]:
        about += [count(counts["links"], "link"), count(counts["joints"], "joint"), f"{report['mass']:.4g} kg"]
    chips = "".join(
        f'<span class="chip {name}">{counted(levels.count(name), name)}</span>' for name in LEVELS if name in levels
    )
    figure = ""
    if report.get("picture"):
        figure = (
            '<figure><canvas role="img" tabindex="0" aria-label="The robot, with a numbered pin for each finding">'
            "</canvas><figcaption>Drag to rotate, Ctrl+wheel to zoom. Select a finding to see its "
            "evidence.</figcaption></figure>"
        )
    items = "".join(_finding(number, each, report, rules) for number, each in enumerate(with_notes(report), 1))
    return (
        f'<section class="model" data-name="{_text(report["name"])} {_text(report["source"])}">'
        f"""<h2>{_text(_title(report))}{chips or '<span class="chip clean">no findings</span>'}</h2>"""
        f'<p class="about">{_text(" · ".join(about))}</p>'
        f'<div class="columns">{figure}<div><ol>\n{items}</ol>{_verdicts(report)}</div></div></section>\n'
    )


def _finding(number: int, finding: dict[str, Any], report: ModelReport, rules: dict[str, Rule]) -> str:
    place, evidence = finding["places"][0], finding["evidence"]
    where = Path(place["file"] or report["source"]).name + (f":{place['line']}" if place["line"] else "")
    where = f"object {place['object']}" if place["object"] and not place["line"] else where
    more = [f"<p><b>Waived:</b> {_text(evidence['waiver'])}</p>"] if "waiver" in evidence else []
    if finding["fix"]:
        kind = "Automatic fix" if finding["fix"]["safe"] else "Unsafe fix"
        more.append(f"<p><b>{kind}:</b> {_prose(finding['fix']['description'])}.</p>")
    if finding["rule"] in rules:
        why = rules[finding["rule"]].explain(finding["cause"]).why
        more.append(f"<p><b>Why it matters:</b> {_prose(why)}</p>")
    for case in evidence.get("cases", ())[1:]:
        more.append(f"<p><code>{_text(' + '.join(case['places']))}</code>: {_prose(case['message'])}</p>")
    return (
        f'<li class="finding {level(finding)}" data-level="{level(finding)}" data-rule="{_text(finding["rule"])}">'
        f'<details><summary><span class="pin">{number}</span><span class="head"><b>{level(finding)}</b> '
        f"<strong>{_prose(finding['title'])}</strong> "
        f'<code>{_text(finding["rule"])}</code><span class="where">{_text(where)}</span></span>'
        f'<span class="message">{_prose(finding["message"])}</span></summary>{"".join(more)}</details></li>\n'
    )


def _verdicts(report: ModelReport) -> str:
    groups = {
        word: [rule for rule, its in report["rules"].items() if its == verdict] for verdict, word in _VERDICTS.items()
    }
    summary = ", ".join(f"{len(rules)} {word}" for word, rules in groups.items() if rules)
    rows = "".join(
        f"<p><b>{word.capitalize()}:</b> {_text(', '.join(rules))}</p>" for word, rules in groups.items() if rules
    )
    return f'<details class="verdicts"><summary>Rules: {summary or "none ran"}</summary>{rows}</details>'


def _drawing(report: ModelReport) -> dict[str, Any] | None:
    """The picture, and for each finding its places on it and its marks."""
    if not (picture := report.get("picture")):
        return None
    owners = {("link", link["name"]): [index] for index, link in enumerate(picture["links"])}
    for kind, name, link in picture["owners"]:
        owners.setdefault((kind, name), []).append(link)
    findings = []
    for finding in with_notes(report):
        evidence = finding["evidence"]
        places = [
            (each["kind"], link) for each in finding["places"] for link in owners.get((each["kind"], each["name"]), ())
        ]
        # Of several ghosts, only the first: they would hide each other and the robot.
        later = [
            mark for case in evidence.get("cases", ())[1:] for mark in case.get("draw", ()) if mark["type"] != "ghost"
        ]
        marks = [*evidence.get("draw", ()), *(mark | {"label": ""} for mark in later)][:MOST_MARKS]
        findings.append({"places": places, "marks": marks})
    return {"links": picture["links"], "parts": picture["parts"], "findings": findings}
