"""What a rule is."""

from collections.abc import Callable, Iterable, Sized
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any, NamedTuple, TypeVar

from ..analysis.facts import Facts, Undecided
from ..core.cases import Case, Severity, blocked
from ..model.document import Model
from .profiles import load_profile

RobotFacts = Facts[Model]
Cases = Iterable[Case]
Check = Callable[..., Cases]
S = TypeVar("S", bound=Sized)


class Threshold(NamedTuple):
    """A number that users can change in kinelint.yaml. The check receives it as a keyword argument."""

    default: float
    reason: str


class NotApplicable(Exception):
    """The rule has nothing to judge in this model."""


def needs(subjects: S) -> S:
    """Returns what the rule judges, or ends the rule as not applicable if there is none."""
    if not len(subjects):
        raise NotApplicable
    return subjects


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    severity: Severity
    check: Check
    thresholds: dict[str, Threshold]
    formats: tuple[str, ...]  # empty: all that its module is listed for in the catalogue
    opt_in: bool  # runs only where a profile switches it on
    doubts: bool  # a failure means that the value at its place cannot be trusted, so no fix may be computed from it

    def cases(self, facts: Facts[Any]) -> list[Case] | None:
        """What the check finds, worked out once. None if the rule does not apply."""
        if self.check not in facts.derived:
            thresholds = {name: self.threshold(facts, name) for name in self.thresholds}
            cases: list[Case] = []
            facts.derived[self.check] = cases
            try:
                for case in self.check(facts, **thresholds):
                    cases.append(case)
            except Undecided as undecided:
                cases.append(blocked(undecided.places or facts.place(), undecided.reason))
            except ModuleNotFoundError as missing:
                cases.append(blocked(facts.place(), f"the Python package `{missing.name}` is not installed"))
            except NotApplicable:
                facts.derived[self.check] = None
            except BaseException:
                del facts.derived[self.check]
                raise
        return facts.derived[self.check]

    def failures(self, facts: Facts[Any]) -> list[Case]:
        """The failures that block dependent rules. Waived failures and those of an ignored rule do not."""
        from .plan import is_ignored  # both need the catalogue of rules
        from .waivers import Waivers

        if is_ignored(self.id, facts.settings):
            return []
        failed = [case for case in self.cases(facts) or () if case.verdict == "fail"]
        waivers = Waivers(facts.model, facts.settings)
        return [case for case in failed if not waivers.fitting(self.id, case)]

    def threshold(self, facts: Facts[Any], name: str) -> float:
        profile = load_profile(facts.settings.profile)
        chosen = profile.thresholds.get(self.id, {}) | facts.settings.thresholds.get(self.id, {})
        return chosen.get(name, self.thresholds[name].default)

    @property
    def docs(self) -> dict[str, str]:
        """The docstring's three parts: `what`, `why` and `fix`."""
        what, _, rest = cleandoc(self.check.__doc__ or "").partition("\n\nWhy: ")
        why, _, fix = rest.partition("\n\nFix: ")
        return {"what": " ".join(what.split()), "why": " ".join(why.split()), "fix": " ".join(fix.split())}

    @property
    def summary(self) -> str:
        """The docstring's first sentence."""
        return self.docs["what"].partition(". ")[0].rstrip(".") + "."


def rule(
    id: str,
    severity: Severity,
    *,
    formats: tuple[str, ...] = (),
    opt_in: bool = False,
    doubts: bool = False,
    **thresholds: Threshold,
) -> Callable[[Check], Rule]:
    """Declares a rule. Its docstring says what fails, then `Why: …`, then `Fix: …`, as three paragraphs.

    The function takes the facts and its thresholds, and yields cases; none is a pass. The engine adds whatever the
    reader noted under the same id.
    """
    return lambda check: Rule(id, severity, check, thresholds, formats, opt_in, doubts)
