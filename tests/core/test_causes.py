"""Every case has a cause that its rule declares."""

import ast
from pathlib import Path

import pytest

import kinelint
from kinelint.cli.main import main
from kinelint.core.cases import Place, fail
from kinelint.validation.catalogue import all_rules
from kinelint.validation.findings import gather_findings


def test_every_case_in_the_source_names_a_cause():
    root = Path(kinelint.__file__).parent
    files = [
        file for layer in ("validation", "formats", "scene", "spec", "cli") for file in (root / layer).rglob("*.py")
    ]
    without = [
        f"{file.relative_to(root)}:{call.lineno}"
        for file in files
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("fail", "warn", "unknown", "note")
        if not any(keyword.arg == "cause" for keyword in call.keywords)
    ]
    assert without == []


@pytest.mark.parametrize("cause", ["made_up", None])
def test_an_undeclared_cause_is_refused_while_debugging(cause):
    with pytest.raises(LookupError, match="does not declare"):
        gather_findings([("joint.axis", fail(Place("joint", "a"), "it is wrong.", cause=cause), False)], all_rules())


@pytest.mark.parametrize(("alone", "findings"), [(False, 1), (True, 2)])
def test_cases_of_one_cause_are_merged_unless_they_stand_alone(alone, findings):
    cases = [fail(Place("joint", name), "it is zero.", cause="zero", alone=alone) for name in "ab"]
    assert len(gather_findings([("joint.axis", case, False) for case in cases], all_rules())) == findings


@pytest.mark.parametrize(
    ("term", "rule"),
    [
        ("triangle inequality", "inertia.physical"),
        ("self-collision", "geometry.self_collision"),
        ("watertight", "mesh.solid"),
    ],
)
def test_the_standard_term_finds_the_rule(term, rule):
    assert term in all_rules()[rule].summary.lower()


def test_explain_lists_the_causes(capsys):
    main(["explain", "joint.limits"])
    assert "Cause `swapped`: Joint limits are swapped." in capsys.readouterr().out
