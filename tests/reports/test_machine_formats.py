"""JSON, SARIF, JUnit and GitHub's commands, each read by a parser or schema that is not ours."""

import json
import re
from os.path import relpath
from pathlib import Path
from urllib.parse import unquote

import pytest
from inputs import ROOT, shared

jsonschema = pytest.importorskip("jsonschema")
FAULTY = "robots/bras, élevé #1.urdf"


def loaded(path):
    return json.loads(Path(path).read_text())


def findings_in(report, *arguments):
    return [found for model in loaded(report("json", *arguments))["models"] for found in model["findings"]]


def test_the_fixture_has_every_kind_of_finding(report):
    kinds = {(found["verdict"], found["severity"], found["waived"]) for found in findings_in(report)}
    assert kinds == {
        ("fail", "error", False),
        ("fail", "warning", False),
        ("fail", "warning", True),
        ("unknown", "warning", False),
    }


def test_json_fits_its_schema_and_the_schema_names_every_field(report):
    schema = loaded(ROOT / "reports/report.schema.json")
    jsonschema.Draft202012Validator.check_schema(schema)
    data = loaded(report("json", "robots", str(ROOT / "examples/mobile"), str(ROOT / "examples/kitchen.spec.yaml")))
    jsonschema.validate(data, schema)
    found = data["models"][0]["findings"][0]
    for name, sample in (("model", data["models"][0]), ("finding", found), ("place", found["places"][0])):
        assert set(sample) == set(schema["$defs"][name]["properties"]) - {"diff"}  # only with --changed-since
    found["verdict"] = "pass"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, schema)


def test_sarif_fits_the_oasis_schema(report, hostile):
    schema = loaded(shared("sarif/sarif-2.1.0-rtm.5.json"))
    for paths in ([".", str(ROOT / "examples/mobile")], ["robots/clean.urdf", "--ignore", "waiver"]):
        jsonschema.validate(loaded(report("sarif", *paths)), schema)


def test_sarif_holds_each_finding(report):
    (run,) = pytest.importorskip("sarif_pydantic").Sarif.model_validate(data := loaded(report("sarif"))).runs
    findings = findings_in(report)
    assert len(run.results) == len(findings)
    for result, found in zip(run.results, findings, strict=True):
        place, where = found["places"][0], result.locations[0].physical_location
        assert run.tool.driver.rules[result.rule_index].id == result.rule_id == found["rule"]
        assert (result.level.value, result.message.text) == (found["severity"], found["message"])
        assert (unquote(where.artifact_location.uri), where.region.start_line) == (
            relpath(place["file"]),
            place["line"],
        )
        assert re.fullmatch(r"[\w%/.]+", where.artifact_location.uri, re.ASCII)
    reasons = [result.get("suppressions", [{}])[0].get("justification") for result in data["runs"][0]["results"]]
    assert reasons == ["It is <b>meant</b>." if found["waived"] else None for found in findings]


def test_sarif_alerts_keep_their_identity_when_lines_move_or_the_path_is_absolute(report, repository):
    def prints(path):
        return [result["partialFingerprints"] for result in loaded(report("sarif", path))["runs"][0]["results"]]

    before, file = prints(FAULTY), repository / FAULTY
    file.write_text(file.read_text().replace("<robot", "\n\n<robot"))
    assert prints(str(file)) == before
    assert len({str(each) for each in before}) == len(before) > 2


def test_a_name_makes_no_link_or_placeholder_in_sarif(report, hostile):
    text = loaded(report("sarif", "hostile.urdf"))["runs"][0]["results"][0]["message"]["text"]
    assert r"\[a\](javascript:b){{0}}" in text


def suites_of(path):
    return list(pytest.importorskip("junitparser").JUnitXml.fromfile(str(path)))


def outcomes(suite):
    return {case.name: type(case.result[0]).__name__ for case in suite if case.result}


def test_junit(report):
    faulty, clean, cut = suites = suites_of(report("junit"))
    assert (faulty.name, outcomes(clean).get("joint.limits")) == (f"{FAULTY} (arm)", None)
    assert [name for name, outcome in outcomes(faulty).items() if outcome == "Failure"] == ["joint.limits"]
    assert outcomes(faulty)["geometry.joint_sweep"] == "Skipped"
    assert "has length 2" in next(case for case in faulty if case.name == "joint.axis").system_out
    assert (outcomes(cut)["input.readable"], set(outcomes(cut).values())) == ("Failure", {"Failure", "Skipped"})
    for suite in suites:
        stated = (suite.tests, suite.failures, suite.skipped)
        suite.update_statistics()
        assert stated == (suite.tests, suite.failures, suite.skipped)


def test_junit_fails_warnings_under_strict_but_not_waived_ones(report):
    (suite,) = suites_of(report("junit", FAULTY, "--strict"))
    assert (outcomes(suite)["joint.axis"], outcomes(suite).get("material.valid")) == ("Failure", None)


def test_a_name_stays_text_in_junit(report, hostile):
    (suite,) = suites_of(report("junit", "hostile.urdf"))
    assert hostile.replace("\n", "\\x0a") in suite.name


def commands_in(path):
    """As the Actions runner splits them."""
    commands = []
    for line in path.read_text().splitlines():
        if line.lstrip().startswith("::"):
            head, _, message = line[2:].partition("::")
            level, _, listed = head.partition(" ")
            properties = dict(pair.split("=", 1) for pair in listed.split(","))
            commands.append((level, {key: unquote(value) for key, value in properties.items()}, unquote(message)))
    return commands


def test_github(report):
    commands, findings = commands_in(report("github")), [found for found in findings_in(report) if not found["waived"]]
    assert [(level, where["file"], int(where["line"]), text) for level, where, text in commands] == [
        (found["severity"], relpath(found["places"][0]["file"]), found["places"][0]["line"], found["message"])
        for found in findings
    ]


def test_a_name_makes_no_command(report, hostile):
    commands = commands_in(report("github", "hostile.urdf"))
    assert len(commands) == len([found for found in findings_in(report, "hostile.urdf") if not found["waived"]])
    assert hostile.replace("\n", "\\x0a") in commands[0][2]
