"""What a release promised still holds. The files `names-*.json` and `stored/` come from releases, and never change."""

import json
import shutil
from pathlib import Path

import pytest
import surface
from inputs import corpus

import kinelint
from kinelint.cli.main import main

HERE = Path(__file__).parent
RELEASES = [json.loads(file.read_text(encoding="utf-8")) for file in sorted(HERE.glob("names-*.json"))]
NAMES = {kind: sorted({name for release in RELEASES for name in release.get(kind, ())}) for kind in RELEASES[-1]}
REPORTS = json.loads((HERE / "reports.json").read_text(encoding="utf-8"))
CHECK = ["check", "cart.urdf", "--config", "settings.yaml"]


@pytest.fixture
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "stored", tmp_path / "stored"))


@pytest.mark.parametrize("kind", ["rule_names", "cause_names", "condition_names", "option_names", "python_names"])
def test_no_released_name_is_gone(kind):
    assert set(NAMES[kind]) - set(getattr(surface, kind)()) == set()


def test_no_released_function_needs_a_new_argument():
    def required(names):
        return {
            name for name in names if name.endswith(")") and not name.endswith("=)") and name[:-1] + "=)" not in names
        }

    released = set(NAMES["python_names"])
    new = required(set(surface.python_names())) - required(released)
    assert {name for name in new if name.partition("(")[0] in released} == set()


@pytest.mark.parametrize("name", REPORTS)
def test_the_findings_are_the_recorded_ones(name):
    """After a deliberate change, run `scripts/surface.py reports tests/released/reports.json` and read the diff."""
    path = surface.EXAMPLES.parent / name if name.startswith("examples/") else corpus(name)
    assert surface.outline(path) == REPORTS[name]


def fields(value, path=""):
    """Every field of JSON data, with the type of its value."""
    if isinstance(value, dict):
        return {each for key, item in value.items() for each in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {each for item in value for each in fields(item, f"{path}[]")}
    return {(path, "number" if type(value) in (int, float) else type(value).__name__)}


def test_stored_settings_give_the_same_findings_and_json_fields(stored, capsys):
    assert main([*CHECK, "--format", "json"]) == 1
    now, then = json.loads(capsys.readouterr().out), json.loads(Path("report.json").read_text())
    assert fields(then) - fields(now) == set()
    old, new = (
        {
            (each["rule"], each["severity"], each["places"][0]["name"], each["waived"])
            for each in report["models"][0]["findings"]
        }
        for report in (then, now)
    )
    assert new == old
    assert now["models"][0]["rules"]["build.sheet"] == "pass"


def test_a_stored_baseline_hides_what_it_recorded(stored):
    assert main([*CHECK, "--baseline", "baseline.json"]) == 0


def test_a_stored_smurf_opens_whole(stored):
    (model,) = kinelint.load("exported/smurf/rover.smurf")
    pose = model["sensors"]["imu"]["pose"]
    assert [*pose["translation"], *pose["rotation_euler"]] == pytest.approx([0.01, 0.02, 0.03, 0, 0, 0.5])
    assert model["build"]["chassis"]["type"] == "differential"
    assert kinelint.validate(model).findings == []


def test_a_stored_specification_opens(stored):
    report = kinelint.validate(kinelint.load("kitchen.spec.yaml")[0])
    assert (report.counts["links"], report.findings) == (10, [])


def test_a_stored_scene_keeps_its_waivers_profile_and_sheet(stored):
    (model,) = kinelint.load("rover.blend")
    report = kinelint.validate(model)
    assert {(each.rule, each.evidence["waiver"]) for each in report.findings} == {
        ("joint.actuation", "Mesuré à la main"),
        ("target.drops", "Mesuré à la main"),
    }
    assert report.rules["power.supply_voltage_accepted"] == "pass"
