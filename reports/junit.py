"""JUnit XML: a suite for each model, and a test for each rule that applies to it."""

from collections.abc import Container
from typing import Any

from ..core.xml_file import XmlElement, element, xml_bytes
from . import ModelReport
from .places import file_of, repository_path
from .text import finding_line, printable, with_notes


def render(reports: list[ModelReport], strict: Container[str] = ()) -> str:
    """In the sources that are `strict`, warnings are failures too. Notes never are; they go to `system-out`."""
    suites = [_suite(report, report["source"] in strict) for report in reports]
    cases = [case for suite in suites for case in suite["children"]]
    return xml_bytes(element("testsuites", {"name": "kinelint", **_counts(cases)}, *suites)).decode()


def _counts(cases: list[XmlElement]) -> dict[str, int]:
    outcomes = [child["tag"] for case in cases for child in case["children"]]
    return {
        "tests": len(cases),
        "failures": outcomes.count("failure"),
        "errors": 0,
        "skipped": outcomes.count("skipped"),
    }


def _suite(report: ModelReport, is_strict: bool) -> XmlElement:
    name = repository_path(report["source"]) if report["source"] else ""
    name += "".join(f" {argument}={value}" for argument, value in report.get("variant", {}).items())
    name = printable(f"{name} ({report['name']})".strip() if report["name"] else name)
    by_rule: dict[str, list[dict[str, Any]]] = {rule: [] for rule in report["rules"]}
    for finding in with_notes(report):
        by_rule.setdefault(finding["rule"], []).append(finding)
    applied = [rule for rule in by_rule if by_rule[rule] or report["rules"][rule] != "not_applicable"]
    cases = [_case(report, name, rule, by_rule[rule], is_strict) for rule in applied]
    return element("testsuite", {"name": name, **_counts(cases)}, *cases)


def _case(report: ModelReport, suite: str, rule: str, findings: list[dict[str, Any]], is_strict: bool) -> XmlElement:
    blocking = ("error", "warning") if is_strict else ("error",)
    failing = [each for each in findings if not each["waived"] and each["severity"] in blocking]
    others = [each for each in findings if not any(each is other for other in failing)]
    children, attributes = [], {"classname": suite, "name": rule}
    if failing:
        first = failing[0]
        summary = {"message": printable(first["message"]), "type": first["severity"]}
        children.append(_listed("failure", summary, failing, report))
        attributes["file"] = file_of(first["places"][0], report)
    elif report["rules"].get(rule) == "unknown":  # never a pass
        children.append(element("skipped", {"message": "It could not be decided."}))
    if others:
        children.append(_listed("system-out", {}, others, report))
    return element("testcase", attributes, *children)


def _listed(tag: str, attributes: dict[str, str], findings: list[dict[str, Any]], report: ModelReport) -> XmlElement:
    listed = element(tag, attributes)
    listed["text"] = "\n".join(finding_line(finding, report["source"]) for finding in findings)
    return listed
