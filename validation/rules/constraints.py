"""Reports what the constraint interpreter finds, one rule for each kind of check."""

from typing import Any

from ...analysis.facts import fact
from ...core.cases import Case, Fix, set_value
from ...core.constraints import Violation, load_constraints
from ...core.constraints.interpreter import NO_DEFAULT, Constraints
from ...core.constraints.sensors import sensor_cases
from ...core.data_files import BUILT_IN
from ...core.data_paths import dotted
from ...model.dictionary import entries
from ..rule import Cases, RobotFacts, rule


def _checked(facts: RobotFacts, document: Constraints, sensors: Any) -> list[Violation]:
    """Links and joints that passed in the last run, and are still the same entries, are not looked at again."""
    passed: dict[int, Any] = facts.remembered(("passed", id(document)), [document], dict)
    violations = document.check(facts.model, sensors, passed)
    if facts.memory is not None:
        failed = {violation.path[:2] for violation in violations}
        passed.clear()
        for kind in ("links", "joints"):
            passed |= {id(entry): entry for key, entry in entries(facts.model, kind) if (kind, key) not in failed}
    return violations


@fact
def _violations(facts: RobotFacts) -> list[Violation]:
    model, settings = facts.model, facts.settings
    sensors = sensor_cases(settings.sensors) if model.get("sensors") else {}
    found: dict[object, Violation] = {}
    for file in (BUILT_IN / "model.yaml", *settings.constraints):
        for violation in _checked(facts, load_constraints(file), sensors):
            # Two documents that ask for the same thing have found one fault; the stricter one reports it.
            key = (violation.check, violation.path, violation.check in ("required", "selection") or violation.message)
            if key not in found or violation.severity == "error":
                found[key] = violation
    # A rule or the reader has already said why these are missing.
    told = {place.path for cases in model.noted.values() for case in cases for place in case.places}
    return [
        violation
        for violation in found.values()
        if not (violation.check == "required" and violation.path in told)
        and not (model.traits.is_scene and violation.path[-2:] == ("geometry", "type") and violation.check in _SHAPE)
    ]


_SHAPE = ("required", "selection")


def _cases(facts: RobotFacts, check: str) -> Cases:
    for violation in _violations(facts):
        if violation.check != check:
            continue
        path, fix = violation.path, None
        if violation.default is not NO_DEFAULT:
            description = f"Fill in the constraint's default for `{dotted(path)}`: {str(violation.default)[:80]}"
            fix = Fix(description, [set_value(path, violation.default)], safe=False)
        evidence = {"path": list(path), "file": violation.file, "line": violation.line}
        places = (facts.place(*path),)
        yield Case("fail", violation.severity, violation.message, places, check, fix, evidence, alone=True)


@rule("constraints.required", "error", causes={"required": "Required value is missing"})
def required(facts: RobotFacts) -> Cases:
    """A key that the built-in document or a constraints file requires is missing.

    Why: Exporters and simulators rely on it, or your team has agreed that every model has it.

    Fix: Add the value. Filling in the constraint's default is offered, but defaults are often placeholders.
    """
    return _cases(facts, "required")


@rule(
    "constraints.kind",
    "error",
    causes={"kind": "Value has the wrong type", "malformed": "Model has the wrong structure"},
)
def kind(facts: RobotFacts) -> Cases:
    """A value does not have the type (number, text, boolean, list or mapping) that its constraint's default or `$kind`
    requires.

    Why: Programs that read the value will refuse or misread it.

    Fix: Give a value of that type.
    """
    return _cases(facts, "kind")


@rule("constraints.selection", "error", causes={"selection": "Type is not supported"})
def selection(facts: RobotFacts) -> Cases:
    """A value that selects a case of a `$selection__`, such as a geometry's or a sensor's type, matches none of the
    cases.

    Why: The value is misspelt or unsupported, so the element's required fields are unknown.

    Fix: Use one of the listed cases. Define a sensor type of your own under `sensors` in kinelint.yaml.
    """
    return _cases(facts, "selection")


@rule("constraints.range", "error", causes={"range": "Value is out of range"})
def in_range(facts: RobotFacts) -> Cases:
    """A number is outside its constraint's `$min` and `$max`.

    Why: It breaks a rule in one of your team's constraints files.

    Fix: Change the value, or waive the finding with a reason.
    """
    return _cases(facts, "range")


@rule("constraints.one_of", "error", causes={"one_of": "Value is not allowed"})
def one_of(facts: RobotFacts) -> Cases:
    """A value is not among its constraint's `$oneOf`.

    Why: It breaks a rule in one of your team's constraints files.

    Fix: Use one of the listed values.
    """
    return _cases(facts, "one_of")


@rule("constraints.pattern", "error", causes={"pattern": "Text does not match the pattern"})
def pattern(facts: RobotFacts) -> Cases:
    """A text does not fully match its constraint's `$pattern`.

    Why: It breaks a rule in one of your team's constraints files.

    Fix: Rename the element, or change the text.
    """
    return _cases(facts, "pattern")


@rule("constraints.length", "error", causes={"length": "Value has the wrong length"})
def length(facts: RobotFacts) -> Cases:
    """A list, collection or text is longer or shorter than its constraint's `$length`.

    Why: It breaks a rule in one of your team's constraints files.

    Fix: Add or remove elements.
    """
    return _cases(facts, "length")


@rule("constraints.unknown_key", "error", causes={"unknown_key": "Key is unknown"})
def unknown_key(facts: RobotFacts) -> Cases:
    """A mapping whose constraint is `$closed` has a key that the constraint does not name.

    Why: A misspelt key is otherwise kept as an annotation, and has no effect.

    Fix: Correct the spelling, or remove the key.
    """
    return _cases(facts, "unknown_key")
