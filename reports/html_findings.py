"""The markup of one finding in the HTML report."""

import hashlib
import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from ..formats.registry import format_of
from ..validation.rule import Rule
from . import ModelReport
from .places import repository_path
from .text import level, printable

_UNDECIDED = (
    "The check could not be completed here, so a fault may be hidden. Correct what the message names, then check again."
)


class Anchors:
    """Element ids that stay the same from one run to the next, so that a link to a finding keeps working."""

    def __init__(self) -> None:
        self.uses: Counter[str] = Counter()

    def new(self, kind: str, *identity: object) -> str:
        anchor = f"{kind}-{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:8]}"
        self.uses[anchor] += 1
        return anchor if self.uses[anchor] == 1 else f"{anchor}-{self.uses[anchor]}"


def text(value: object) -> str:
    return escape(printable(str(value)))


def prose(message: str) -> str:
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", text(message))


def cases_by_place(finding: dict[str, Any]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each place, with the evidence of the case that it belongs to."""
    cases: dict[str, list[dict[str, Any]]] = {}
    for case in finding["evidence"].get("cases", ()):
        for name in case["places"]:
            cases.setdefault(name, []).append(case)
    for place in finding["places"]:
        own = cases.get(place["name"], [{}])
        yield place, own.pop(0) if len(own) > 1 else own[0]


def finding_item(number: int, finding: dict[str, Any], report: ModelReport, rule: Rule | None, anchors: Anchors) -> str:
    first, evidence = finding["places"][0], finding["evidence"]
    anchor = anchors.new("finding", report["source"], report["name"], finding["rule"], finding["cause"], first["name"])
    more = [f"<p><b>Waived:</b> {text(evidence['waiver'])}</p>"] if "waiver" in evidence else []
    if why := _why(finding, rule):
        more.append(f"<p><b>Why it matters:</b> {prose(why)}</p>")
    if fix := finding["fix"]:
        kind = "Automatic fix" if fix["safe"] else "Unsafe fix"
        more.append(f"<p><b>{kind}:</b> {prose(fix['description'])}. {prose(_how_to_apply(finding, report))}</p>")
    return (
        f'<li class="finding {level(finding)}" id="{anchor}" data-level="{level(finding)}" '
        f'data-rule="{text(finding["rule"])}">'
        f'<details><summary><span class="pin">{number}</span><span class="head"><b>{level(finding)}</b> '
        f"<strong>{prose(finding['title'])}</strong> "
        f'<code>{text(finding["rule"])}</code> <span class="where">{text(_where(first, report))}</span></span> '
        f'<span class="message">{prose(finding["message"])}</span></summary>{"".join(more)}</details>'
        f'<ul class="places">{"".join(_places(finding, report))}</ul></li>\n'
    )


def _why(finding: dict[str, Any], rule: Rule | None) -> str:
    """An undecided finding says nothing about the robot, so the rule's reason would mislead."""
    cause = rule.causes.get(finding["cause"] or "") if rule else None
    if finding["verdict"] == "unknown":
        return cause[1] if cause and cause[1] else _UNDECIDED
    return rule.explain(finding["cause"]).why if rule else ""


def _how_to_apply(finding: dict[str, Any], report: ModelReport) -> str:
    format = format_of(Path(report["source"])) if report["source"] else None
    if format and format.editor and finding["severity"] != "note":
        options = f"--select {finding['rule']}" + " --unsafe" * (not finding["fix"]["safe"])
        return f"To apply it, run `kinelint fix {shlex.quote(repository_path(report['source']))} {options}`."
    if format is None or format.name == "blend":
        return "To apply it, press Fix in Blender's sidebar."
    return "Make this change in the file, at the places below."


def _where(place: dict[str, Any], report: ModelReport) -> str:
    if place["object"] and not place["line"]:
        return f"object {place['object']}"
    return Path(place["file"] or report["source"]).name + (f":{place['line']}" if place["line"] else "")


def _places(finding: dict[str, Any], report: ModelReport) -> Iterator[str]:
    told = {id(case) for case in finding["evidence"].get("cases", ())[:1]}
    for place, case in cases_by_place(finding):
        own = f' <span class="own">{prose(case["message"])}</span>' if case and id(case) not in told else ""
        told.add(id(case))
        yield (
            f"<li><button>{text(place['kind'])} <code>{text(place['name'])}</code></button> "
            f'<span class="where" title="{text(repository_path(place["file"] or report["source"]))}">'
            f"{text(_where(place, report))}</span>{own}</li>"
        )
