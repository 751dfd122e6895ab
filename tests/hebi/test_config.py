"""Each rule where it fails, passes narrowly and is unknown; hebi-py is the oracle where it can be."""

import random
from pathlib import Path

import pytest
from format_tools import ARM, SAVED_AS, changed, check, damaged, findings, read, write
from inputs import shared

import kinelint
from kinelint.core.settings import Waiver
from kinelint.formats.discovery import discover
from kinelint.model.source_traits import TRAITS
from kinelint.validation.catalogue import rules_for

HRDF = '<robot version="1.2.0"><actuator type="X5-1"/><bracket type="X5LightLeft"/><actuator type="X5-4"/></robot>'
GAINS = "<group_gains>\n<position>\n<kp>1 2</kp>\n<ki>0 inf</ki>\n<kd/>\n</position>\n</group_gains>"
CONFIG = """# Bras à deux axes
version: 1.1
families: [Arm]
names: [base, épaule]
hrdf: arm.hrdf
gains:
  default: gains/arm.xml
  gripper: gains/one.xml
feedback_frequency: 0
command_lifetime: 0.1
user_data:
  _seed1: [1, {free: form}]
plugins:
  - type: GravityCompensationEffort
    name: gravity
    enabled: yes
    imu_feedback_index: 1
  - type: EffortOffset
    name: spring
    offset: [0, -7e-1]
  - type: ImpedanceController
    name: impedance
    gains_in_end_effector_frame: true
    kp: [1, 1, 1, 0, 0, 0]
    kd: [2, 2, 2, 0, 0, 0]
  - {type: DoubledJointMirror, name: twin, group_family: Arm, group_name: [second], index: 1}
"""
PLUGINS = CONFIG[CONFIG.index("plugins:") :]
GAINS_KEY = CONFIG[CONFIG.index("gains:") : CONFIG.index("feedback")]
PROPOSAL = """names: [base, shoulder]
families: Arm
hrdf: arm.hrdf
gains: {default: gains/arm.xml}
plugins:
  - {name: gravity, type: GravityCompensation, mine: [a, b]}
  - {name: dynamics, type: DynamicCompensation}
  - {name: spring, type: ImpedanceController, gainsInEndEffector: true, kp: [1, 1, 1, 0, 0, 0], kd: [2, 2, 2, 0, 0, 0]}
waypoints: [{any: thing}]
my_offset: 3
"""
E, W = "error", "warning"
# What to replace, the rule, its severity and line, and whether `hebi.config.load_config` refuses it too.
FAULTS = [
    (("names: [base,", "names: [[base,"), "syntax", E, 5, True),
    ((CONFIG, "# nothing\n"), "syntax", E, 1, True),
    ((CONFIG, "- a\n"), "syntax", E, 1, True),
    (("arm.hrdf", "!path arm.hrdf"), "syntax", E, 5, True),
    (("hrdf: arm.hrdf", "hrdf: arm.hrdf\nhrdf: arm.hrdf"), "syntax", E, 6, False),
    (("version: 1.1\n", ""), "version", E, 1, True),
    (("1.1", "2.0"), "version", W, 2, False),
    (("user_data:", "userdata:"), "unknown_key", E, 11, True),
    (("names: [base, épaule]\n", ""), "names", E, 1, True),
    (("[base, épaule]", "[]"), "names", E, 4, False),
    (("[base, épaule]", "[base, on]"), "names", E, 4, False),
    (("[base, épaule]", "[base, 1]"), "names", E, 4, False),
    (("[base, épaule]", "[base, base]"), "names", E, 4, False),
    (("families: [Arm]\n", ""), "families", E, 1, True),
    (("[Arm]", "[A, B, C]"), "families", E, 3, False),
    (("[Arm]", "{A: B}"), "families", E, 3, False),
    (("épaule]", 'épaule"]'), "stray_quote", W, 4, False),
    (("[second]", '[second"]'), "stray_quote", W, 26, False),
    (("gains/arm.xml", "gains\\arm.xml"), "path_style", W, 7, False),
    (("gains/one.xml", "gains/none.xml"), "file_missing", E, 8, False),
    (("arm.hrdf", "none.hrdf"), "file_missing", E, 5, False),
    (("arm.hrdf", "[arm.hrdf]"), "hrdf", E, 5, True),
    (("arm.hrdf", ""), "hrdf", E, 5, True),
    (("arm.hrdf", "gains/arm.xml"), "hrdf", E, 1, False),
    ((GAINS_KEY, "gains: [gains/arm.xml]\n"), "gains", E, 6, True),
    ((GAINS_KEY, "gains:\n"), "gains", E, 6, True),
    (("gains/one.xml", "3"), "gains", E, 8, True),
    (("gains/one.xml", "arm.hrdf"), "gains", E, 1, False),
    (("default:", "arm:"), "gains_default", W, 6, False),
    (("frequency: 0", "frequency: -1"), "timing", E, 9, False),
    (("frequency: 0", "frequency: .nan"), "timing", E, 9, False),
    (("lifetime: 0.1", "lifetime: 1e-1"), "timing", E, 10, False),
    ((PLUGINS, "plugins: {a: b}"), "plugins", E, 13, True),
    ((PLUGINS, "plugins:"), "plugins", E, 13, True),
    ((PLUGINS, "plugins: [gravity]"), "plugins", E, 13, False),
    (("type: EffortOffset", "kind: EffortOffset"), "plugins", E, 18, False),
    (("    name: spring\n", ""), "plugin_name", W, 18, False),
    (("name: spring", "name: gravity"), "plugin_name", W, 19, False),
    (("GravityCompensationEffort", "GravityCompensation"), "plugin_type", E, 14, False),
    (("DoubledJointMirror", "DoubledJoint"), "plugin_type", E, 26, False),
    (("    kd: [2, 2, 2, 0, 0, 0]\n", ""), "plugin_parameter", E, 21, False),
    (("[2, 2, 2, 0, 0, 0]", "[2, 2]"), "plugin_parameter", E, 25, False),
    (("[2, 2, 2, 0, 0, 0]", "[2, 2, 2, 0, 0, x]"), "plugin_parameter", E, 25, False),
    (("[0, -7e-1]", "[0, 0, 0]"), "plugin_parameter", E, 20, False),
    (("frame: true", "frame: 1"), "plugin_parameter", E, 23, False),
    (("index: 1\n", "index: 2\n"), "plugin_parameter", E, 17, False),
    (("index: 1}", "index: 0.5}"), "plugin_parameter", E, 26, False),
    (("[second]", "[second, third]"), "plugin_parameter", E, 26, False),
    (("enabled: yes", "ramp_time:"), "plugin_parameter", E, 16, False),
    (("enabled: yes", "enable: yes"), "plugin_parameter", W, 16, False),
    (("_seed1", "1seed"), "user_data", W, 12, False),
    (("  _seed1:", "  -"), "user_data", W, 11, False),
    (("arm.hrdf", "three.hrdf"), "dof_count", E, 4, False),
    (("gains/arm.xml", "gains/three.xml"), "gains_length", E, 7, False),
    (("gains/arm.xml", "gains/one.xml"), "gains_length", W, 7, False),
]


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "arm.hrdf", HRDF)
    write(tmp_path / "three.hrdf", changed(HRDF, "</robot>", '<joint axis="tz"/></robot>'))
    write(tmp_path / "gains/arm.xml", GAINS)
    write(tmp_path / "gains/one.xml", changed(GAINS, "1 2", "1", "0 inf", "0"))
    write(tmp_path / "gains/three.xml", changed(GAINS, "1 2", "1 2 3", "0 inf", "0 0 0"))
    return tmp_path


def failures(report):
    return [(found.rule, found.severity, found.places[0].line) for found in report.findings if found.verdict == "fail"]


def hebi_py_refuses(path):
    load_config = pytest.importorskip("hebi.config").load_config
    try:
        load_config(str(path))
    except Exception:
        return True
    return False


def test_a_sound_config_passes_every_rule(folder):
    path = write(folder / "arm.cfg.yaml", CONFIG)
    assert {rule for rule, verdict in check(path).rules.items() if verdict != "pass"} == {"waiver.unused"}
    assert not hebi_py_refuses(path)


@pytest.mark.parametrize(("change", "rule", "severity", "line", "refused"), FAULTS)
def test_one_fault_is_one_finding(folder, change, rule, severity, line, refused):
    path = write(folder / "arm.cfg.yaml", changed(CONFIG, *change))
    assert failures(check(path)) == [(f"hebi.{rule}", severity, line)]
    assert hebi_py_refuses(path) == refused


def test_every_rule_has_a_fault():
    assert {rule.id for rule in rules_for(TRAITS["hebi"])} == {f"hebi.{fault[1]}" for fault in FAULTS} | {
        "waiver.unused"
    }


@pytest.mark.parametrize(
    "change",
    [
        ("[base, épaule]", "[base, base]", "[Arm]", "[Left, Right]"),
        ("[base, épaule]", '["on", "1"]', "[Arm]", "Arm"),
        (GAINS_KEY, "gains: gains/arm.xml\n"),
        ("1.1", '"1.0"'),
    ],
)
def test_narrow_passes(folder, change):
    assert not check(write(folder / "arm.cfg.yaml", changed(CONFIG, *change))).findings


@pytest.mark.parametrize(
    ("change", "undecided"),
    [
        (("[base, épaule]", "3", "[Arm]", "[A, B]"), {"families", "plugin_parameter", "dof_count", "gains_length"}),
        (("arm.hrdf", "none.hrdf"), {"hrdf", "dof_count"}),
        (("gains/arm.xml", "none.xml"), {"gains", "gains_length"}),
        (("EffortOffset", "Offset"), {"plugin_parameter"}),
    ],
)
def test_what_hangs_on_a_fault_is_unknown(folder, change, undecided):
    report = check(write(folder / "arm.cfg.yaml", changed(CONFIG, *change)))
    assert {rule[5:] for rule, verdict in report.rules.items() if verdict == "unknown"} == undecided
    assert len(report.undecided) == 1


def test_an_absolute_path(folder):
    path = write(folder / "arm.cfg.yaml", changed(CONFIG, "arm.hrdf", str(folder / "arm.hrdf")))
    assert failures(check(path)) == [("hebi.path_style", W, 5)]


def test_the_proposal_has_one_warning_that_says_what_to_change(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (found,) = check(write(folder / "configs/arm.cfg", PROPOSAL)).findings
    assert (found.rule, found.severity) == ("hebi.version", W)
    for advice in ("`my_offset` under `user_data`", "`GravityCompensationEffort`", "`gains_in_end", "config's folder"):
        assert advice in found.message
    monkeypatch.chdir(folder / "gains")
    (found,) = check(write(folder / "arm.cfg", PROPOSAL)).findings
    assert "found relative to the config's folder" in found.message


@pytest.mark.parametrize(
    ("change", "rule", "severity"),
    [
        (("families: Arm", "families: [Arm]"), "families", E),
        (("[base, shoulder]", "base", "hrdf: arm.hrdf\n", "", "arm.xml", "one.xml"), "names", E),
        (("gainsInEndEffector: true, ", ""), "plugin_parameter", E),
        (("[a, b]", "[a, 1]"), "plugin_parameter", W),
        (("type: DynamicCompensation", "type: Magic"), "plugin_type", E),
        (("my_offset", "my-offset"), "user_data", W),
    ],
)
def test_faults_of_the_proposal(folder, change, rule, severity):
    found = failures(check(write(folder / "arm.cfg", changed(PROPOSAL, *change))))
    assert [each[:2] for each in found if each[0] != "hebi.version"] == [(f"hebi.{rule}", severity)]


def test_a_versioned_cfg_is_judged_as_today(folder, monkeypatch):
    monkeypatch.chdir(folder)
    report = check(write(folder / "configs/arm.cfg", "version: 1.0\n" + PROPOSAL))
    assert {"hebi.unknown_key", "hebi.plugin_type", "hebi.file_missing"} <= {found.rule for found in report.errors}
    assert "only from the working directory" in findings(report, "hebi.file_missing")[0].message


def test_published_configs_show_exactly_their_real_faults():
    import_from_hrdf = pytest.importorskip("hebi.robot_model").import_from_hrdf
    files = discover(shared("hebi"))
    assert len(files) == 6
    assert {file.name: found for file in files if (found := failures(check(file)))} == {
        "A-2085-03.cfg.yaml": [("hebi.version", E, 1)],
        "A-2099-07G.cfg.yaml": [("hebi.file_missing", E, 8), ("hebi.stray_quote", W, 4), ("hebi.stray_quote", W, 35)],
    }
    for file in files:
        hrdf = read(file).files["hrdf",]
        assert hrdf.contents.count == import_from_hrdf(str(file.parent / hrdf.written)).dof_count


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(folder, saved):
    clean = read(write(folder / "arm.cfg.yaml", CONFIG))
    write(folder / "arm.hrdf", SAVED_AS[saved](HRDF))
    write(folder / "gains/arm.xml", SAVED_AS[saved](GAINS))
    path = write(folder / "bras élevé.cfg.yaml", SAVED_AS[saved](CONFIG))
    assert read(path) == clean
    assert path in discover(folder)
    severity = {"utf-16": E, "utf-16-be": E, "cp1252": W}.get(saved)
    assert failures(check(path)) == ([("hebi.syntax", severity, 1)] if severity else [])
    assert severity == W or hebi_py_refuses(path) == bool(severity)


def test_other_programs_files_are_passed_over(folder):
    write(folder / "setup.cfg", "[metadata]\nnames: a\nfamilies: b\n")
    write(folder / "Params.cfg", "#!/usr/bin/env python\ngen = ParameterGenerator()\n")
    write(folder / "app.cfg.yaml", "names: [a]\nport: 80\n")
    broken = write(folder / "broken.cfg", "names: [a\nhrdf: b\n")
    assert discover(folder) == [broken]


def test_waivers_apply(folder):
    path = write(folder / "arm.cfg.yaml", changed(CONFIG, "enabled: yes", "mine: 1"))
    report = check(path, waivers=(Waiver("hebi.plugin_parameter", "gravity", "Our fork reads it."),))
    assert [found.waived for found in report.findings] == [True]


@pytest.mark.parametrize("name", ["arm.cfg.yaml", "old.cfg", "arm.hrdf", "gains/arm.xml"])
def test_damage_raises_nothing(folder, name):
    configs = [write(folder / "arm.cfg.yaml", CONFIG), write(folder / "old.cfg", PROPOSAL)]
    sound, chance, errors = (folder / name).read_bytes(), random.Random(7), 0
    for _ in range(150):
        write(folder / name, damaged(sound, chance))
        errors += bool(check(configs[name == "old.cfg"]).errors)
    assert errors > 50


TWO_JOINTS = changed(
    ARM,
    "</robot>",
    '<link name="tip"/><joint name="wrist" type="continuous"><parent link="upper"/><child link="tip"/></joint></robot>',
)


@pytest.mark.parametrize(
    ("urdf", "names", "verdict", "severity"),
    [
        (TWO_JOINTS, "[J1, J2]", "pass", None),
        (TWO_JOINTS, "[shoulder, wrist]", "pass", None),
        (TWO_JOINTS, "[wrist, shoulder]", "fail", W),
        (TWO_JOINTS, "[J1]", "fail", W),
        (ARM, "[J1, J2]", "fail", E),
        (changed(TWO_JOINTS, '"tip"/></joint>', '"tip"/><mimic joint="shoulder"/></joint>'), "[J1]", "pass", None),
        (TWO_JOINTS, "3", "unknown", W),
        (changed(TWO_JOINTS, '<child link="tip"/>', '<child link="x"/>'), "[J1, J2]", "unknown", W),
    ],
    ids=range(8),
)
def test_a_config_beside_a_robot_is_compared_with_its_joints(tmp_path, urdf, names, verdict, severity):
    write(tmp_path / "arm.cfg.yaml", f"version: 1.0\nfamilies: Arm\nnames: {names}\n")
    report = check(write(tmp_path / "arm.urdf", urdf), select=("hebi",))
    assert report.rules == {"hebi.model_joints": verdict}
    assert [found.severity for found in report.findings] == [severity] * bool(severity)


def test_a_smurf_names_its_config_and_an_export_keeps_the_way_to_it(tmp_path):
    write(tmp_path / "arm.urdf", ARM)
    path = write(tmp_path / "robot.smurf", "files: [arm.urdf]\nhebi: {config: configs/one.cfg.yaml}\n")
    assert "does not exist" in findings(check(path), "hebi.model_joints")[0].message
    write(tmp_path / "configs/one.cfg.yaml", "version: 1.0\nfamilies: Arm\nnames: J1\n")
    kinelint.export(read(path), exported := Path(tmp_path, "far/away/robot.smurf"))
    assert check(exported).rules["hebi.model_joints"] == "pass"
    assert check(tmp_path / "arm.urdf").rules["hebi.model_joints"] == "not_applicable"
