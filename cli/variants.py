"""Merges the reports of a xacro file's variants, so that a finding that they share is reported once."""

from collections import defaultdict
from typing import Any

from ..core.settings import variant_name
from ..core.wording import count
from ..reports import ModelReport
from .job import Job


def tell_shared_findings_once(jobs: list[Job], results: list[list[ModelReport]]) -> None:
    """A shared finding stays in the report of its first variant, and lists all of them under `variants`."""
    by_file: dict[str, list[tuple[dict[str, str], ModelReport]]] = defaultdict(list)
    for job, reports in zip(jobs, results, strict=True):
        by_file[job.path] += [(job.variant, report) for report in reports]
    for variants in by_file.values():
        if any(variant for variant, _ in variants):
            _merge(variants)


def _merge(variants: list[tuple[dict[str, str], ModelReport]]) -> None:
    first: dict[str, dict[str, Any]] = {}
    for variant, report in variants:
        report["variant"] = variant
        for section in ("findings", "notes"):
            kept = []
            for finding in report[section]:
                key = repr([finding[part] for part in ("rule", "severity", "waived", "message", "places")])
                first.setdefault(key, finding).setdefault("variants", []).append(variant)
                if first[key] is finding:
                    kept.append(finding)
                elif not finding["waived"]:
                    _uncount(finding, report)
            report[section] = kept
    for finding in first.values():
        shared = finding["variants"]
        if len(shared) < len(variants):
            others = f" and {count(len(shared) - 1, 'other variant')}" if shared[1:] else ""
            finding["message"] += f" This applies to {variant_name(shared[0])}{others}."


def _uncount(finding: dict[str, Any], report: ModelReport) -> None:
    summary = report["summary"]
    if (level := f"{finding['severity']}s") in summary:
        summary[level] -= 1
    if finding["verdict"] == "unknown" and finding["severity"] != "note":
        summary["undecided"] -= 1
