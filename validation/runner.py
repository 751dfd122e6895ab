"""Runs each rule once, after the rules that it builds on."""

import os

import numpy as np

from ..analysis.facts import Undecided
from ..core.cases import Case, blocked
from ..core.errors import KinelintError
from ..model.document import Document
from .plan import matches_any
from .reuse import READ_NO_POSE, may_have_read_poses
from .rule import CRASH, NotApplicable, Rule, RuleFacts, never_applies
from .waivers import Waivers


class Runner:
    def __init__(self, facts: RuleFacts[Document]) -> None:
        self.facts = facts
        self.waivers = Waivers(facts.model, facts.settings)
        self._cases: dict[str, list[Case] | None] = {}
        self._failures: dict[str, list[Case]] = {}

    def cases(self, rule: Rule) -> list[Case] | None:
        """What the rule finds. None if it does not apply."""
        if rule.check is never_applies:
            return None
        if rule.id not in self._cases:
            self.facts.foundations = {other: self.failures(other) for other in rule.builds_on}
            self._cases[rule.id] = (self._run_or_reuse if rule.id in READ_NO_POSE else self._run)(rule)
        return self._cases[rule.id]

    def failures(self, id: str) -> list[Case]:
        """The failures that block dependent rules. A rule is run for them even if it is not selected."""
        if id not in self._failures:
            cases = None if matches_any(id, self.facts.settings.ignore) else self.cases(self.facts.rules[id])
            failed = [case for case in cases or () if case.verdict == "fail" and case.severity != "note"]
            self._failures[id] = [case for case in failed if not self.waivers.fitting(id, case)]
        return self._failures[id]

    def _run_or_reuse(self, rule: Rule) -> list[Case] | None:
        """Only a result without cases is kept, because the marks and the fixes of a case depend on poses."""
        facts = self.facts
        if facts.memory is None or any(facts.foundations.values()):
            return self._run(rule)
        key = rule.id, *(facts.threshold(rule.id, name) for name in rule.thresholds)
        if key in facts.despite_moves:
            return facts.despite_moves[key]
        facts.asked.clear()
        if not (cases := self._run(rule)) and not may_have_read_poses(facts):
            facts.despite_moves[key] = cases
        return cases

    def _run(self, rule: Rule) -> list[Case] | None:
        facts, cases = self.facts, []
        try:
            with np.errstate(all="ignore"):  # unreadable numbers are NaN, and flow through the facts on purpose
                for case in rule.check(facts, **{name: facts.threshold(rule.id, name) for name in rule.thresholds}):
                    cases.append(case)
        except NotApplicable:
            return None
        except Undecided as undecided:
            cases.append(blocked(undecided.places or facts.place(), undecided.reason))
        except ModuleNotFoundError as missing:
            cases.append(blocked(facts.place(), f"the Python package `{missing.name}` is not installed"))
        except Exception as crash:
            if isinstance(crash, KinelintError) or os.environ.get("KINELINT_DEBUG"):
                raise
            # An error, so that a crash can never be taken for a pass.
            message = (
                f"kinelint itself failed in this rule ({type(crash).__name__}: {crash}), so the model is unchecked. "
                "Please report it with the traceback that KINELINT_DEBUG=1 gives. To continue, ignore the rule."
            )
            return [Case("unknown", "error", message, (facts.place(),), CRASH)]
        return cases
