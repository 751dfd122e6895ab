"""Runs the rules on a document and gathers their cases into a report."""

import os
from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ..core.cases import Case, Severity, Verdict
from ..core.settings import Settings
from ..model.document import Document, Model
from ..model.summary import summary
from .baseline import Baseline, Known
from .catalogue import rules_for
from .doubts import Doubts
from .early_trials import early_trials
from .findings import gather_findings
from .malformed import stopped_if_malformed
from .plan import Step, plan_for
from .preconditions import idle_modules
from .profiles import load_profile
from .report import Report
from .reuse import kept_despite_moves
from .rule import RuleFacts
from .runner import Runner
from .waivers import UNUSED

Memory = dict[Any, Any]


def run_rules(
    document: Document,
    settings: Settings,
    memory: Memory | None = None,
    known: Sequence[Known] = (),
    draws: bool = True,
) -> Report:
    """`memory` carries costly results from one run to the next. Cases in `known`, a baseline, count as waived. Without
    `draws`, the cases have no marks and no points of contact."""
    progress = steps(document, settings, memory, known, draws)
    while True:
        try:
            next(progress)
        except StopIteration as finished:
            return finished.value


def steps(
    document: Document,
    settings: Settings,
    memory: Memory | None = None,
    known: Sequence[Known] = (),
    draws: bool = True,
) -> Generator[tuple[int, int], None, Report]:
    """`run_rules`, pausing after each rule with (done, total)."""
    kept = kept_despite_moves(document, settings, memory)
    # Only a well-formed model leaves results behind, and a move cannot make it malformed.
    if not kept and (stopped := stopped_if_malformed(document)) is not document:
        document, kept = stopped, {}
    settings = _with_saved_choices(settings, document)
    facts = RuleFacts(document, settings, memory)
    facts.draws, facts.despite_moves = draws, kept
    idle = facts.without_poses(idle_modules, partial(idle_modules, document, settings))
    verifying = bool(os.environ.get("KINELINT_DEBUG"))
    facts.rules = {rule.id: rule for rule in rules_for(document.traits, None if verifying else idle)}
    facts.profile = load_profile(settings.profile)
    runner = Runner(facts)
    report, doubts = Report(document.source, str(document.get("name") or "")), Doubts(runner)
    always = document.stopped_by or ("input.readable" if document.why_incomplete() else None)
    plan = plan_for(facts.rules.values(), settings, facts.profile, always=always)
    cases: dict[str, list[Case]] = {}
    with early_trials(facts, plan):
        for done, step in enumerate(plan, 1):
            report.rules[step.rule.id], cases[step.rule.id] = _judge(step, runner, doubts)
            yield done, len(plan)
    if verifying:
        _verify_idle(idle, report)

    waivers, baseline = runner.waivers, Baseline(known)
    judged = [
        (rule, case, waivers.covers(rule, case) or (case.severity != "note" and baseline.excuses(rule, case)))
        for rule in cases
        for case in cases[rule]
    ]
    if UNUSED in report.rules and not document.stopped_by:
        step = next(step for step in plan if step.rule.id == UNUSED)
        unused = [_graded(case, step) for case in waivers.unused(report.rules)]
        judged += [(UNUSED, case, False) for case in unused]
        report.rules[UNUSED] = _verdict(unused, bool(waivers.all))
    if isinstance(document, Model) and (part := document.readable_part):
        judged += _judge_part(part, report, settings, baseline)
    report.findings = gather_findings((each for each in judged if each[1].severity != "note"), facts.rules)
    notes = (each for each in judged if each[1].severity == "note" and not each[1].follows)
    report.notes = gather_findings(notes, facts.rules)
    if isinstance(document, Model) and not document.stopped_by:
        counts, report.mass, report.degrees_of_freedom = facts.without_poses(summary, partial(summary, document))
        report.counts = dict(counts)
    return report


def _judge_part(part: Model, report: Report, settings: Settings, baseline: Baseline) -> list[tuple[str, Case, bool]]:
    """A rule that fails on the part fails in the report. One that passes there stays unknown."""
    from .readable_part import as_provisional, holds_for_the_whole, is_local, scope_note

    if not (rules := tuple(filter(is_local, report.rules))):
        return []
    of_part = run_rules(part, replace(settings, select=rules), draws=False)
    judged = [
        (found.rule, case, found.waived or (case.severity != "note" and baseline.excuses(found.rule, case)))
        for found in (*of_part.findings, *of_part.notes)
        for case in map(as_provisional, found.cases)
        if holds_for_the_whole(part, found.rule, case)
    ]
    report.rules |= {rule: "fail" for rule, case, _ in judged if case.severity != "note"}
    return [*judged, ("input.readable", scope_note(part), False)]


def _verify_idle(idle: dict[str, list[str]], report: Report) -> None:
    for id, verdict in report.rules.items():
        is_stood_in = any(id in ids for ids in idle.values())
        if verdict != "not_applicable" if is_stood_in else id in idle or id.partition(".")[0] in idle:
            raise AssertionError(f"validation/preconditions.py would have hidden `{id}`, whose verdict is {verdict}")


def _with_saved_choices(settings: Settings, document: Document) -> Settings:
    """A scene can save a profile and constraints files, so that a headless run says what the sidebar says."""
    saved = getattr(document, "observed", {}).get("settings")
    if not saved:
        return settings
    constraints = dict.fromkeys(Path(file).resolve() for file in (*settings.constraints, *saved.get("constraints", ())))
    return replace(settings, profile=settings.profile or saved.get("profile"), constraints=tuple(constraints))


def _judge(step: Step, runner: Runner, doubts: Doubts) -> tuple[Verdict, list[Case]]:
    document = runner.facts.model
    cases = list(document.noted.get(step.rule.id, ()))
    if document.stopped_by:
        if step.rule.id == document.stopped_by:
            cases = [replace(case, severity=case.severity or "error") for case in cases]
            return _verdict(cases, applies=True), cases
        return "pass" if step.rule.id == "input.readable" and not cases else "unknown", []
    if not (checked := runner.cases(step.rule)) and not cases:
        return "not_applicable" if checked is None else "pass", cases
    cases = [_graded(doubts.without_doubtful_fix(step.rule.id, case), step) for case in (*cases, *(checked or ()))]
    for case in () if runner.facts.draws else cases:
        case.evidence.pop("draw", None)
    return _verdict(cases, checked is not None), cases


def _verdict(cases: list[Case], applies: bool) -> Verdict:
    """A note does not make its rule fail."""
    if any(case.verdict == "fail" and case.severity != "note" for case in cases):
        return "fail"
    if any(case.verdict == "unknown" for case in cases):
        return "unknown"
    return "pass" if applies or cases else "not_applicable"


def _graded(case: Case, step: Step) -> Case:
    severity: Severity = case.severity or step.rule.severity
    if case.verdict == "fail":
        severity = step.severity_for(case.cause) or severity
    elif severity == "warning" and (step.severity_for(None) or step.rule.severity) == "note":
        severity = "note"  # what could at most have been a note is not worth a warning
    return case if severity == case.severity else replace(case, severity=severity)
