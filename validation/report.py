"""The result of validating one document."""

from dataclasses import dataclass, field
from typing import Any

from ..core.cases import Case, Fix, Place, Severity, Verdict

REPORT_SCHEMA = 1


@dataclass
class Finding:
    """One cause, at one or more places. `evidence` describes the first; with several cases it lists all in `cases`."""

    rule: str
    verdict: Verdict
    severity: Severity
    message: str
    cases: list[Case]
    waived: bool = False
    merged: list[tuple[str, Case]] = field(default_factory=list, repr=False)
    title: str = ""  # of its cause

    def by_rule(self) -> list[tuple[str, Case]]:
        """The cases as their rules gave them. Those that follow from one fault are merged in `cases`."""
        return self.merged or [(self.rule, case) for case in self.cases]

    @property
    def places(self) -> list[Place]:
        distinct = {place[:5]: place for case in self.cases for place in case.places}
        return list(distinct.values())

    @property
    def evidence(self) -> dict[str, Any]:
        if len(self.cases) == 1:
            return self.cases[0].evidence
        cases = [
            {"places": [place.name for place in case.places], "message": case.message, **case.evidence}
            for case in self.cases
        ]
        return {**self.cases[0].evidence, "cases": cases}

    @property
    def fix(self) -> Fix | None:
        fixes = [case.fix for case in self.cases if case.fix]
        if len(fixes) < 2:
            return fixes[0] if fixes else None
        edits = [edit for fix in fixes for edit in fix.edits]
        brings = tuple(dict.fromkeys(each for fix in fixes for each in fix.brings))
        return Fix("; ".join(fix.description for fix in fixes), edits, all(fix.safe for fix in fixes), brings=brings)

    def to_json(self) -> dict[str, Any]:
        fix = self.fix
        return {
            "rule": self.rule,
            "verdict": self.verdict,
            "severity": self.severity,
            "cause": None if self.merged else self.cases[0].cause,
            "title": self.title,
            "message": self.message,
            "places": [place._asdict() | {"path": list(place.path)} for place in self.places],
            "evidence": self.evidence,
            "fix": {"description": fix.explained, "edits": fix.edits, "safe": fix.safe} if fix else None,
            "waived": self.waived,
        }


@dataclass
class Report:
    """The verdict of each rule on one document, and the findings."""

    source: str
    name: str
    counts: dict[str, int] = field(default_factory=lambda: {"links": 0, "joints": 0})
    mass: float = 0.0
    degrees_of_freedom: int = 0
    rules: dict[str, Verdict] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)  # they never block, and are not among the findings

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error" and not finding.waived]

    @property
    def warnings(self) -> list[Finding]:
        """The warnings that are not waived, including the undecided findings."""
        return [finding for finding in self.findings if finding.severity == "warning" and not finding.waived]

    @property
    def undecided(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict == "unknown" and not finding.waived]

    def offers(self) -> list[tuple[str, Case]]:
        """The cases that have a fix and are not waived, each with its rule."""
        return [(each.rule, case) for each in self.findings if not each.waived for case in each.cases if case.fix]

    @property
    def fixable(self) -> int:
        """The number of safe fixes that `kinelint fix` or Fix All will apply."""
        return sum(1 for _, case in self.offers() if case.fix and case.fix.safe and not case.fix.obstacle)

    @property
    def ok(self) -> bool:
        return not self.errors

    def to_json(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "name": self.name,
            "counts": self.counts,
            "mass": self.mass,
            "degrees_of_freedom": self.degrees_of_freedom,
            "rules": self.rules,
            "findings": [finding.to_json() for finding in self.findings],
            "notes": [note.to_json() for note in self.notes],
            "summary": {"errors": len(self.errors), "warnings": len(self.warnings), "undecided": len(self.undecided)},
            "fixable": self.fixable,
        }
