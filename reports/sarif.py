"""SARIF 2.1.0, for code scanning and for editors."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .. import __version__
from ..validation.catalogue import all_rules
from . import ModelReport
from .places import file_of
from .text import LEVELS, level, with_notes

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MOST_RELATED = 100  # GitHub shows no more
MOST_RESULTS = 25_000  # GitHub refuses a run with more


def render(reports: list[ModelReport]) -> str:
    found = [(finding, report) for report in reports for finding in with_notes(report)]
    if (surplus := len(found) - MOST_RESULTS) > 0:
        found = sorted(found, key=lambda each: LEVELS.index(level(each[0])))[:MOST_RESULTS]
    rules = {rule: index for index, rule in enumerate(sorted({finding["rule"] for finding, _ in found}))}
    known = all_rules() if rules else {}
    driver = {"name": "kinelint", "version": __version__, "rules": [_rule(rule, known.get(rule)) for rule in rules]}
    run: dict[str, Any] = {
        "tool": {"driver": driver},
        "results": [_result(*each, rules[each[0]["rule"]]) for each in found],
    }
    if surplus > 0:
        notice = {"level": "warning", "message": _text(f"The {surplus:,} least severe findings are left out.")}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notice]}]
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _text(message: str) -> dict[str, str]:
    """In SARIF, braces mark placeholders and `[a](b)` is a link."""
    if "](" in message:
        message = message.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
    return {"text": message.replace("{", "{{").replace("}", "}}")}


def _rule(id: str, rule: Any) -> dict[str, Any]:
    if rule is None:
        return {"id": id}
    docs = rule.docs
    return {
        "id": id,
        "shortDescription": _text(rule.summary),
        "fullDescription": _text(docs["what"]),
        "help": _text(f"Why: {docs['why']}\n\nFix: {docs['fix']}"),
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: dict[str, Any], report: ModelReport, index: int) -> dict[str, Any]:
    first, *others = finding["places"]
    # Without lines or numbers, so that an alert stays the same one while the file changes around it.
    identity = [
        file_of(first, report),
        report["name"],
        finding["rule"],
        finding["verdict"],
        first["kind"],
        first["name"],
    ]
    result = {
        "ruleId": finding["rule"],
        "ruleIndex": index,
        "level": finding["severity"],
        "message": _text(finding["message"]),
        "locations": [_location(first, report)],
        "partialFingerprints": {
            "kinelintPlace/v1": _fingerprint(identity),
            # GitHub reads only this key. Without it, two findings on one line would be one alert.
            "primaryLocationLineHash": _fingerprint([*identity, finding["cause"], report.get("variant")]),
        },
        "properties": {"verdict": finding["verdict"], "cause": finding["cause"], "model": report["name"]},
    }
    if others:
        result["relatedLocations"] = [
            {"id": number, **_location(place, report), "message": _text(f"{place['kind']} `{place['name']}`")}
            for number, place in enumerate(others[:MOST_RELATED], 1)
        ]
    if finding["waived"]:
        reason = finding["evidence"].get("waiver") or "It is in the baseline."
        result["suppressions"] = [{"kind": "external", "justification": reason}]
    return result


def _fingerprint(identity: list[Any]) -> str:
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:32]


def _location(place: dict[str, Any], report: ModelReport) -> dict[str, Any]:
    location: dict[str, Any] = {"logicalLocations": [{"name": place["name"], "kind": place["kind"]}]}
    if file := file_of(place, report):
        uri = Path(file).as_uri() if Path(file).is_absolute() else quote(os.fsencode(file))
        # Code scanning drops a result without a line, and a .blend has none.
        location["physicalLocation"] = {"artifactLocation": {"uri": uri}, "region": {"startLine": place["line"] or 1}}
    return location
