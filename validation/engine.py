"""Runs the rules on a document and gathers their cases into a report."""

import os
from collections.abc import Generator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.facts import Facts
from ..core.cases import Case, Severity, Verdict
from ..core.errors import KinelintError
from ..core.settings import Settings
from ..model.document import Document, Model
from ..model.summary import summary
from .baseline import Baseline, Known
from .doubts import without_doubtful_fix
from .findings import gather_findings
from .malformed import stopped_if_malformed
from .plan import Step, plan_for
from .report import Report
from .rule import Rule
from .waivers import UNUSED, Waivers

Memory = dict[Any, Any]


def run_rules(
    document: Document, settings: Settings, memory: Memory | None = None, known: Sequence[Known] = ()
) -> Report:
    """`memory` carries costly results from one run to the next. Cases in `known`, a baseline, count as waived."""
    progress = steps(document, settings, memory, known)
    while True:
        try:
            next(progress)
        except StopIteration as finished:
            return finished.value


def steps(
    document: Document, settings: Settings, memory: Memory | None = None, known: Sequence[Known] = ()
) -> Generator[tuple[int, int], None, Report]:
    """`run_rules`, pausing after each rule with (done, total)."""
    document = stopped_if_malformed(document)
    settings = _with_saved_choices(settings, document)
    facts = Facts(document, settings, memory)
    report = Report(document.source, str(document.get("name") or ""))
    plan = plan_for(document.format, settings, always=document.stopped_by)
    cases: dict[str, list[Case]] = {}
    for done, step in enumerate(plan, 1):
        report.rules[step.rule.id], cases[step.rule.id] = _judge(step, facts)
        yield done, len(plan)

    waivers, baseline = Waivers(document, settings), Baseline(known)
    judged = [
        (rule, case, waivers.covers(rule, case) or baseline.excuses(rule, case))
        for rule in cases
        for case in cases[rule]
    ]
    if UNUSED in report.rules and not document.stopped_by:
        step = next(step for step in plan if step.rule.id == UNUSED)
        unused = [_graded(case, step) for case in waivers.unused(report.rules)]
        judged += [(UNUSED, case, False) for case in unused]
        report.rules[UNUSED] = "fail" if unused else "pass" if waivers.all else "not_applicable"
    report.findings = gather_findings(judged)
    if isinstance(document, Model) and not document.stopped_by:
        report.counts, report.mass, report.degrees_of_freedom = summary(document)
    return report


def _with_saved_choices(settings: Settings, document: Document) -> Settings:
    """A scene can save a profile and constraints files, so that a headless run says what the sidebar says."""
    saved = getattr(document, "observed", {}).get("settings")
    if not saved:
        return settings
    constraints = dict.fromkeys(Path(file).resolve() for file in (*settings.constraints, *saved.get("constraints", ())))
    return replace(settings, profile=settings.profile or saved.get("profile"), constraints=tuple(constraints))


def _judge(step: Step, facts: Facts[Any]) -> tuple[Verdict, list[Case]]:
    document = facts.model
    cases = list(document.noted.get(step.rule.id, ()))
    if document.stopped_by:
        if step.rule.id == document.stopped_by:
            return "fail", [replace(case, severity="error") for case in cases]
        return "pass" if step.rule.id == "input.readable" and not cases else "unknown", []
    checked = _checked(step.rule, facts)
    cases += checked or ()
    verdicts = {case.verdict for case in cases}
    otherwise: Verdict = "not_applicable" if checked is None else "pass"
    verdict = "fail" if "fail" in verdicts else "unknown" if verdicts else otherwise
    with np.errstate(all="ignore"):
        return verdict, [_graded(without_doubtful_fix(facts, step.rule.id, case), step) for case in cases]


def _checked(rule: Rule, facts: Facts[Any]) -> list[Case] | None:
    try:
        with np.errstate(all="ignore"):  # unreadable numbers are NaN, and flow through the facts on purpose
            return rule.cases(facts)
    except KinelintError:
        raise
    except Exception as crash:
        if os.environ.get("KINELINT_DEBUG"):
            raise
        # An error, so that a crash can never be taken for a pass.
        message = (
            f"kinelint itself failed in this rule ({type(crash).__name__}: {crash}), so the model is unchecked. "
            "Please report it with the traceback that KINELINT_DEBUG=1 gives; to go on, ignore the rule."
        )
        return [Case("unknown", "error", message, (facts.place(),))]


def _graded(case: Case, step: Step) -> Case:
    severity: Severity = (step.severity if case.verdict == "fail" else None) or case.severity or step.rule.severity
    return case if severity == case.severity else replace(case, severity=severity)
