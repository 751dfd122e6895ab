"""What a rule is."""

from collections.abc import Callable, Iterable, Mapping, Sized
from fnmatch import fnmatchcase
from functools import cached_property
from inspect import cleandoc
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..analysis.facts import D, Facts
from ..core.cases import Case, Severity
from ..core.records import record
from ..model.document import Model

if TYPE_CHECKING:
    from ..simulation.run import TrialRun

Cases = Iterable[Case]
Check = Callable[..., Cases]
Declared = Mapping[str, str | tuple[str, str]]
S = TypeVar("S", bound=Sized)


class Threshold(NamedTuple):
    """A number that users can change in kinelint.yaml. The check receives it as a keyword argument."""

    default: float
    reason: str


class Cause(NamedTuple):
    """One of the ways in which a rule fails or stays undecided."""

    title: str
    why: str


CRASH = "crash"  # the cause of a case that reports an exception in a rule


class NotApplicable(Exception):
    """The rule has nothing to judge in this model."""


def needs(subjects: S) -> S:
    """Returns what the rule judges, or ends the rule as not applicable if there is none."""
    if not len(subjects):
        raise NotApplicable
    return subjects


def never_applies(_: object) -> Cases:
    """The check of a rule that stands in for one whose module was not imported."""
    raise NotApplicable


class Profile(NamedTuple):
    """What one consumer of robot models refuses, drops and changes."""

    consumer: str
    enable: tuple[str, ...]
    severity: dict[str, Severity]
    thresholds: dict[str, dict[str, float]]
    effects: dict[str, dict[str, str]]  # by effect: each condition, with what the consumer then does


class RuleFacts(Facts[D]):
    """What a rule is given: the facts, and what the engine knows about the other rules."""

    profile: Profile
    rules: "dict[str, Rule]"
    foundations: dict[str, list[Case]]  # the failures of the rules that the running rule builds on
    trials: "TrialRun | None" = None  # the simulation, if it was started before the rules

    def failures(self, rule: str) -> list[Case]:
        """The failures of a rule in `builds_on`. Waived failures, and those of an ignored rule, do not block dependent
        rules."""
        if rule not in self.foundations:
            raise LookupError(f"the rule uses `{rule}`, but does not list it in `builds_on`")
        return self.foundations[rule]

    def threshold(self, rule: str, name: str) -> float:
        chosen = self.profile.thresholds.get(rule, {}) | (self.settings.thresholds.get(rule) or {})
        return chosen.get(name, self.rules[rule].thresholds[name].default)


RobotFacts = RuleFacts[Model]


def matches(rule: str, pattern: str) -> bool:
    """A pattern is a rule's id, a family (`joint`), or has wildcards (`joint.*`)."""
    return rule == pattern or rule.startswith(pattern + ".") or ("*" in pattern and fnmatchcase(rule, pattern))


@record
class Rule:
    id: str
    severity: Severity
    check: Check
    declared: Declared | Callable[[], Declared]
    thresholds: dict[str, Threshold]
    builds_on: tuple[str, ...]  # the rules whose failures it reads; the engine runs them first
    only: str | None  # a field of `Traits` that the source must have
    opt_in: bool  # runs only where a profile switches it on
    doubts: bool  # a failure means that the value at its place cannot be trusted, so no fix may be computed from it

    @cached_property
    def causes(self) -> dict[str, Cause]:
        """The causes by code. `why` is empty where the rule's own reason fits."""
        declared = self.declared() if callable(self.declared) else self.declared
        return {code: Cause(text, "") if isinstance(text, str) else Cause(*text) for code, text in declared.items()}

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

    def explain(self, cause: str | None) -> Cause:
        """The title of a cause and the reason why it matters. The rule's own texts stand in for missing ones."""
        if cause == CRASH:
            return Cause("A rule crashed", "The rule did not finish, so the model has not been checked completely.")
        title, why = self.causes.get(cause or "", ("", ""))
        return Cause(title or self.summary.rstrip("."), why or self.docs["why"])


def rule(
    id: str,
    severity: Severity,
    *,
    causes: Declared | Callable[[], Declared],
    builds_on: tuple[str, ...] = (),
    only: str | None = None,
    opt_in: bool = False,
    doubts: bool = False,
    **thresholds: Threshold,
) -> Callable[[Check], Rule]:
    """Declares a rule. Its docstring says what fails, then `Why: …`, then `Fix: …`, as three paragraphs.

    The function takes the facts and its thresholds, and yields cases. It passes if it yields none. The engine adds
    whatever the reader noted under the same id.

    `causes` gives each cause code a short title, or a title and a reason where the rule's own `Why` does not fit. It
    may be a function, if the causes come from a module that is slow to import.
    """
    return lambda check: Rule(id, severity, check, causes, thresholds, builds_on, only, opt_in, doubts)
