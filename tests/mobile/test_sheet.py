import copy
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inputs import ROOT
from robots import arm, check, verdict
from rovers import EXAMPLES, NAMES, example, mobile_verdicts

import kinelint
from kinelint.cli.main import main
from kinelint.core.errors import SettingsError

SHEET = (EXAMPLES / "differential.build.yaml").read_text()


def saved(folder, sheet, name="differential.build.yaml"):
    shutil.copy(EXAMPLES / "differential.urdf", folder)
    (folder / name).write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
    return folder / "differential.urdf"


@pytest.mark.parametrize("name", NAMES)
def test_the_examples_have_no_findings_with_or_without_their_sheets(name):
    assert check(example(name)).findings == []
    assert check(example(name).without_sheet()).findings == []


def test_the_examples_are_what_their_script_builds(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "build_mobile_examples.py", tmp_path], check=True)
    for name in NAMES:
        assert (tmp_path / f"{name}.urdf").read_text() == (EXAMPLES / f"{name}.urdf").read_text()


def test_all_27_rules_are_listed_and_not_applicable_for_an_arm():
    assert list(mobile_verdicts(arm()).values()) == ["not_applicable"] * 27
    assert verdict(arm(), "build.sheet") == "not_applicable"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("links: [left_wheel]", "links: [left_whel]", "Did you mean `left_wheel`?"),
        ("supply: pack", "supply: pak", "Did you mean `pack`?"),
        ("supply: pack", "supply: sonar", "which is not a battery"),
        ("channel_current: 3", "chanel_current: 3", "Did you mean `channel_current`?"),
        ("channels: 2", "channels: two", "must be a number"),
        ("channels: 2", "channels: 2.5", "whole number"),
        ("range: 2.0", "range: .nan", "finite"),
        ("type: differential", "type: diferential", "Did you mean `differential`?"),
        ("kind: battery", "kind: batery", "Did you mean `battery`?"),
        ("type: caster", "type: castor", "Did you mean `caster`?"),
        ("tail: {mount: free}", "tail: {mount: free, kingpin: caster_jont}", "Did you mean `caster_joint`?"),
        ("deck: {}", "deck: {drives: [lefty]}", "Did you mean `left`?"),
        ("min: 9.9", "min: 19.9", "out of order"),
        ("links: [sonar]", "links: [pack]", "belongs to `pack` already"),
        ("version: 1", "version: 2", "later kinelint"),
        ("version: 1", "stance: {left_wheel_jont: 1}", "Did you mean `left_wheel_joint`?"),
        ("version: 1", "stance: {caster_joint: 1}", "fixed joint"),
        ("spin: [left, right]", "spin: [left, rigt]", "Did you mean `right`?"),
        ("  links: [base_link]", "\tlinks: [base_link]", "not valid YAML"),
        ("glue: chassis.nose", "glue: chassis.nos", "Did you mean `chassis.nose`?"),
        ("glue: chassis.nose", "glue: sonar.tip, connectors: {tip: {}}", "`sonar` → `sonar`"),
    ],
)
def test_a_wrong_sheet_gives_one_error_with_its_line(tmp_path, old, new, said):
    (model,) = kinelint.load(saved(tmp_path, SHEET.replace(old, new)))
    (finding,) = check(model).errors
    assert said in finding.message
    line = SHEET[: SHEET.index(old)].count("\n") + 1
    assert (finding.places[0].file, finding.places[0].line) == (str(tmp_path / "differential.build.yaml"), line)


def test_values_that_only_some_parts_need():
    rover = example("differential")
    del rover.parts["left_motor"]["stall_current"], rover.parts["bridge"]["channel_current"]
    assert [each.places[0].name for each in check(rover).errors] == ["left_motor", "bridge"]


def test_a_stance_must_be_within_the_limits():
    rover = example("quadruped")
    rover["build"]["stance"]["front_left_thigh_joint"] = 1.2
    assert verdict(rover, "build.sheet") == "pass"
    rover["build"]["stance"]["front_left_thigh_joint"] = 1.21
    assert verdict(rover, "build.sheet") == "fail"


def test_a_fault_leaves_undecided_only_what_depends_on_it():
    rover = example("differential")
    rover.parts["bridge"]["supply"] = "pak"
    verdicts = mobile_verdicts(rover)
    assert {rule.split(".")[0] for rule, found in verdicts.items() if found == "unknown"} == {"power", "command"}
    assert len(check(rover).undecided) == 1


def test_a_connector_may_be_left_empty(tmp_path):
    assert check(kinelint.load(saved(tmp_path, SHEET.replace("deck: {}", "deck:")))[0]).findings == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_as_people_save_it(tmp_path, encoding):
    text = SHEET.replace("  sonar:", "  télémètre:").replace("\n", "\r\n")
    (model,) = kinelint.load(saved(tmp_path, text.encode(encoding)))
    assert "télémètre" in model["build"]["parts"]
    assert check(model).findings == []


def test_the_build_option_replaces_the_sheet_beside_the_robot(tmp_path):
    robot = saved(tmp_path, SHEET)
    saved(tmp_path, SHEET.replace("max: 12.6", "max: 14"), "other.yaml")
    assert main(["check", str(robot)]) == 0
    assert main(["check", str(robot), "--build", str(tmp_path / "other.yaml")]) == 1


@pytest.mark.parametrize("suffix", ["urdf", "smurf"])
def test_the_sheet_survives_export(tmp_path, suffix):
    rover = example("ackermann")
    kinelint.export(rover, tmp_path / f"car.{suffix}")
    (back,) = kinelint.load(tmp_path / f"car.{suffix}")
    assert back["build"] == rover["build"]
    assert check(back).rules["assembly.steering_declared"] == "pass"


def test_users_can_add_a_chassis_type(tmp_path):
    rover, types = example("mecanum"), tmp_path / "types.yaml"
    rover.chassis["type"] = "crab"
    types.write_text("chassis:\n  crab: {drive_mounts: [4, 6], takes: [mecanum], spins: true}\n")
    assert [each.rule for each in check(rover, chassis=(types,)).findings] == ["kinematics.strafe_supported"]
    types.write_text("chassis:\n  crab: {drive_mounts: 4, spin: true}\n")
    with pytest.raises(SettingsError, match="Did you mean `spins`"):
        check(rover, chassis=(types,))


def paths_of(value, path):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path, *(found for key, child in children for found in paths_of(child, (*path, key)))]


JUNK = [None, "", "x", -1, 0, 1e9, float("nan"), True, [], {}, [1, 2], [[1]], {"a": 1}, "base_link", "pack", "wheel"]
JUNK += ["leg", "track", "motor", "chassis.deck", "bridge.port", ["pack"], "pack_joint", "legged", "omni", "ackermann"]
MODELS = {name: example(name) for name in NAMES}


@settings(max_examples=400)
@given(st.sampled_from(NAMES), st.data())
def test_no_sheet_crashes_a_rule(name, data):
    rover = copy.copy(MODELS[name])
    rover["build"] = copy.deepcopy(rover["build"])
    *path, last = data.draw(st.sampled_from(paths_of(rover["build"], ("build",))))
    owner = rover
    for key in path:
        owner = owner[key]
    owner[last] = copy.deepcopy(data.draw(st.sampled_from(JUNK)))
    assert len(mobile_verdicts(rover)) == 27
