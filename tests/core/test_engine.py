import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robots import arm, check, mesh_arm

import kinelint
from kinelint.core.errors import ReadError, SettingsError
from kinelint.core.settings import Waiver
from kinelint.core.yaml_file import parse_yaml
from kinelint.reports.json_report import plain
from kinelint.validation.catalogue import all_rules
from kinelint.validation.settings_file import settings_for


def faulty():
    robot = arm()
    for link in ("upper", "fore"):
        robot.joint(link)["limits"]["velocity"] = 0
    robot.joint("fore")["dynamics"] = {"damping": -1}
    return robot


def test_every_rule_is_documented():
    for rule in all_rules().values():
        assert all(rule.docs.values()), rule.id
        assert all(threshold.reason.endswith(".") for threshold in rule.thresholds.values()), rule.id


def test_select_ignore_and_regrade():
    assert set(check(arm(), select=("joint.axis", "mesh.s*", "pose")).rules) == {
        *("joint.axis", "mesh.scale", "mesh.solid", "pose.rigid", "pose.plausible")
    }
    assert check(faulty(), ignore=("joint",)).findings == []
    assert check(faulty(), severity={"joint.actuation": "warning"}).ok


def test_validation_changes_nothing():
    robot = faulty()
    before = copy.deepcopy(dict(robot))
    check(robot)
    assert robot == before


def test_ensure_valid_takes_a_plain_dictionary():
    assert kinelint.ensure_valid(dict(arm())).ok
    with pytest.raises(kinelint.InvalidModelError, match=r"joint `fore_joint`: its damping is -1") as refused:
        kinelint.ensure_valid(dict(faulty()))
    assert len(refused.value.report.errors) == 1


def test_a_waiver_covers_one_rule_at_one_place():
    report = check(faulty(), waivers=(Waiver("joint.actuation", "fore_joint", "passive"),))
    assert [(each.places[0].name, each.waived) for each in report.findings] == [
        *(("upper_joint", False), ("fore_joint", True), ("fore_joint", True))
    ]
    assert report.ok
    assert (report.rules["joint.actuation"], report.rules["waiver.unused"]) == ("fail", "pass")


def test_a_waiver_that_is_no_longer_needed_is_reported():
    robot = arm()
    robot.waivers = [{"rule": "joint.axis", "place": "gone", "reason": "old"}]
    waivers = (Waiver("joint.limits", "fore_joint", "old"), Waiver("joint.limits", "another_robots_joint", "needed"))
    found = [(each.rule, each.evidence["rule"]) for each in check(robot, waivers=waivers).findings]
    assert found == [("waiver.unused", "joint.limits"), ("waiver.unused", "joint.axis")]
    assert check(robot, waivers=waivers, ignore=("joint",)).findings == []


def test_a_crash_in_a_rule_is_an_error_and_the_rest_still_run(monkeypatch):
    monkeypatch.delenv("KINELINT_DEBUG")
    monkeypatch.setattr("kinelint.validation.rules.geometry.dimensions.robot", None)
    report = check(faulty())
    assert [(each.rule, each.verdict) for each in report.errors] == [
        *(("joint.actuation", "fail"), ("geometry.dimensions", "unknown"))
    ]


def paths_of(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, child in children for found in ((*path, key), *paths_of(child, (*path, key)))]


PATHS = [path for path in paths_of(mesh_arm()) if "matrix" not in path[:-1]]
JUNK = [None, "", "x", -1, 0, 1e300, 1e-300, float("nan"), True, [], {}, [1, 2], [[1]], {"a": 1}, "fore", 10**400]


@settings(max_examples=250)
@given(st.lists(st.tuples(st.sampled_from(PATHS), st.sampled_from(JUNK)), min_size=1, max_size=3))
def test_no_dictionary_crashes_a_rule(changes):
    robot = mesh_arm()
    for path, value in sorted(changes, key=lambda change: -len(change[0])):
        owner = robot
        for key in path[:-1]:
            owner = owner[key]
        owner[path[-1]] = copy.deepcopy(value)
    report = check(robot)
    assert json.loads(json.dumps(plain(report.to_json()), allow_nan=False))["rules"] == report.rules


def test_the_nearest_settings_apply_however_they_were_saved(tmp_path):
    (tmp_path / "kinelint.yaml").write_text("strict: true\n")
    (folder := tmp_path / "bräu arm" / "urdf").mkdir(parents=True)
    text = "ignore: joint\r\nwaivers:\r\n  - {rule: mesh, place: Fuß, reason: für später}\r\npackages: {a: ../a}\r\n"
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        (folder.parent / "kinelint.yaml").write_bytes(text.encode(encoding))
        found = settings_for(folder / "robot.urdf")
        assert (found.strict, found.ignore, found.waivers[0][:3]) == (False, ("joint",), ("mesh", "Fuß", "für später"))
        assert found.packages["a"].resolve() == tmp_path / "a"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ignor: [joint]", "Did you mean `ignore`"),
        ("ignore: [joint.axes]", "Did you mean `joint.axis`"),
        ("severity: {joint: fatal}", "`error`, `warning` and `note`"),
        ("thresholds: {joint.axis: {tol: 1}}", "It has `tolerance`"),
        ("waivers: [{rule: joint, place: a}]", "reason"),
        ("profile: mujocco", "no profile"),
        ("version: 2", "later kinelint"),
    ],
)
def test_broken_settings_name_the_line(tmp_path, text, words):
    (tmp_path / "kinelint.yaml").write_text(f"# settings\n{text}\n")
    with pytest.raises(SettingsError, match=r"kinelint\.yaml:2: ") as refused:
        settings_for(tmp_path)
    assert words in str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "[" * 5000 + "]" * 5000,
        "a: &a0 [1, 1]\n" + "".join(f"k{i}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)),
        "a: &a [*a]",
        "a: 1\n---\nb: 2",
        "a: \x00",
    ],
)
def test_yaml_past_a_limit_is_refused(text):
    with pytest.raises(ReadError):
        parse_yaml(text, "file.yaml")


def test_yaml_scalars_mean_what_users_mean():
    data = parse_yaml(
        "a: [1e-3, on, '1', 010, ~, True]\n1: &b {x: 1}\nc: {<<: *b, y: !!python/name:os.system z}", ""
    ).data
    assert data == {"a": [0.001, "on", "1", 10, None, True], "1": {"x": 1}, "c": {"x": 1, "y": "z"}}


def test_what_is_undecided_is_told_before_what_follows_from_it(tmp_path):
    kinelint.export(mesh_arm(), tmp_path / "arm.urdf")
    text = (tmp_path / "arm.urdf").read_text().replace('filename="', 'filename="package://elsewhere/')
    (tmp_path / "arm.urdf").write_text(text)
    cause, consequence = check(kinelint.load(tmp_path / "arm.urdf")[0]).findings
    assert (cause.rule, "could not be decided" in consequence.message) == ("mesh.found", True)


def test_what_is_waived_is_judged_by_the_rules_that_build_on_it():
    robot = arm()
    robot.inertial("fore")["mass"] = 110.0  # 172,000 kg/m³, and some 550 N·m on an effort of 100
    assert check(robot).rules["joint.holds_gravity"] == "unknown"
    report = check(robot, waivers=(Waiver("inertia.density", "fore", "It stands in for the payload."),))
    assert (report.rules["joint.holds_gravity"], report.undecided) == ("fail", [])
