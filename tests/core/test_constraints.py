import pytest
from inputs import shared
from robots import arm, check, names

from kinelint.core import data_files
from kinelint.core.constraints import load_constraints
from kinelint.core.constraints.parser import REPEATABLE
from kinelint.core.data_files import BUILT_IN
from kinelint.core.errors import SettingsError
from kinelint.core.yaml_file import read_yaml


@pytest.fixture
def write(tmp_path):
    def write(body, root="ModelConstraints"):
        file = tmp_path / f"rules{len(list(tmp_path.iterdir()))}.yaml"
        file.write_text(f"{root}:\n" + "".join(f"  {line}\n" for line in body.splitlines()))
        return file

    return write


@pytest.mark.parametrize(
    ("constraint", "passing", "failing", "kind"),
    [
        ("{required: true}", 0, None, "required"),
        ("{required: yes}", "", None, "required"),
        ("{default: 1.0}", 2, True, "kind"),
        ("{default: 1e-3}", 0.5, "1e-3", "kind"),
        ("{default: no}", "on", False, "kind"),
        ("{default: [0, 0, 0]}", [1, 0, 0, 0], "x", "kind"),
        ("{default: {a: 1}}", {}, [], "kind"),
        ("{$min: 1, $max: 25}", 25, 25.001, "range"),
        ("{$min: 1}", [1, 2], [2, 0.99], "range"),
        ("{$max: 1}", None, "heavy", "kind"),
        ("{$oneOf: [on, 1]}", "on", True, "one_of"),
        ("{$pattern: '[a-z]+'}", "abc", "abc1", "pattern"),
        ("{$length: 3}", [1, 2, 3], [1, 2], "length"),
        ("{$length: [1, 2], $forElem: {}}", {"a": 1, "b": 2}, None, "length"),
        ("{$kind: [text, list]}", [], 3, "kind"),
        ("{$closed: true, a: {}}", {"a": 1}, {"b": 1}, "unknown_key"),
        ("{a: {required: true}}", {"a": 1}, None, "required"),
        ("{$optional: true, a: {required: true}}", None, {}, "required"),
        ("{a: {$max: 1}}", None, {"a": 2}, "range"),
        ("{$forElem: {a: {required: true}}}", None, [{"a": 1}, {}], "required"),
        ("{default: {required: true}}", {"default": 1}, {}, "required"),
        ("{t: {}, $selection__t: {a: , b: {x: {required: true}}}}", {"t": "a"}, {"t": "b"}, "required"),
        ("{t: {}, $selection__t: {a: , b: }}", {"t": "b"}, {"t": "c"}, "selection"),
    ],
)
def test_each_form_through_its_rule(write, constraint, passing, failing, kind):
    robot, files = arm(), (write(f"value: {constraint}"),)
    robot["value"] = passing
    assert check(robot, constraints=files).findings == []
    robot["value"] = failing
    assert [(each.rule, each.severity) for each in check(robot, constraints=files).findings] == [
        (f"constraints.{kind}", "error")
    ]


@pytest.mark.parametrize("references", ["$reference: a\n$reference: b", "$reference: [a, b]"])
def test_every_reference_applies(write, references):
    structures = "a: {isReference: true, x: {required: true}}\nb: {isReference: true, y: {required: true}}\n"
    violations = load_constraints(write(structures + references, "DictConstraints")).check({"a": {}, "b": {}})
    assert [violation.path for violation in violations] == [("a", "x"), ("b", "y")]


def test_a_finding_names_the_link_the_path_and_the_constraint(write):
    file = write("links:\n  $severity: warning\n  $forElem:\n    inertial:\n      mass: {$max: 4, $message: Lift it.}")
    (finding,) = check(arm(), constraints=(file,)).findings
    assert (finding.severity, names(finding)) == ("warning", ["base"])
    assert finding.message.endswith("above the maximum, 4. Lift it.")
    assert finding.evidence == {"path": ["links", "base", "inertial", "mass"], "file": str(file), "line": 6}


def test_a_default_is_offered_and_never_filled_in(write):
    robot = arm()
    (finding,) = check(robot, constraints=(write("owner: {required: true, default: lab}"),)).findings
    assert (finding.fix.edits, finding.fix.safe) == ([{"op": "set", "path": ["owner"], "value": "lab"}], False)
    assert robot == arm()


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("a:\n  $mx: 1", 3, "Did you mean `$max`"),
        ("a:\n  $reference: b", 3, "unknown"),
        ("a: {isReference: true, $reference: b}\nb: {isReference: true, $reference: a}", 3, "circular"),
        ("a:\n  $selection__type: {x: }", 3, "sibling"),
        ("a: {$pattern: '('}", 2, "regular expression"),
        ("a: {}\na: {}", 3, "repeated"),
        ("a: {$length: [3, 1]}", 2, "minimum"),
        ("a: {$severity: fatal}", 2, "warning"),
        ("a: {requird: true}", 2, "Did you mean `required`"),
        ("a: {$min: 2, $max: 1}", 2, "nothing could pass"),
        ("a: [", 3, "not valid YAML"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(write, body, line, words):
    with pytest.raises(SettingsError) as refused:
        load_constraints(file := write(body))
    assert str(refused.value).startswith(f"{file}:{line}: ")
    assert words in str(refused.value)


def with_sensor(**sensor):
    robot = arm()
    robot["sensors"] = {"eye": {"name": "eye", "link": "fore", **sensor}}
    return robot


@pytest.mark.parametrize("kind", ["Camera", "camera", "CameraSensor"])
def test_sensor_types_have_many_spellings(kind):
    assert check(with_sensor(type=kind, depth_image=0)).findings == []
    assert [each.rule for each in check(with_sensor(type=kind, depth_image=2)).findings] == ["constraints.kind"]


def test_users_add_sensor_types_and_no_code_runs(tmp_path):
    file = tmp_path / "sensors.yaml"
    file.write_text(f'sensors:\n  Whisker: {{length: 0.1, angle: \'&open("{tmp_path}/ran", "w")&\'}}\n')
    robot = with_sensor(type="whisker", length=0.2, angle=1)
    assert [(each.rule, each.severity) for each in check(robot).findings] == [("constraints.selection", "warning")]
    assert check(robot, sensors=(file,)).findings == []
    assert not (tmp_path / "ran").exists()


def test_the_published_documents_are_read_unchanged():
    settings = {
        "constraints": (shared("constraints/phobos-0.6.yml"),),
        "sensors": (shared("phobos/defaultSensors.yml"),),
    }
    robot = with_sensor(type="Scanning_sonar", left_limit=3.0)
    assert check(robot, **settings).findings == []
    del robot.visual("fore")["pose"], robot.collision("fore")["pose"], robot["links"]["base"]["inertial"]
    paths = [each.evidence["path"][1:3] for each in check(robot, **settings).errors]
    assert sorted(paths) == [["base", "inertial"], ["fore", "collision"], ["fore", "visual"]]


def test_the_stored_form_of_the_built_in_document_is_up_to_date():
    """If this fails, run scripts/parse_built_in_constraints.py."""
    file = BUILT_IN / "model.yaml"
    assert file.with_suffix(".json").read_text("utf-8") == data_files.parsed_form(file, REPEATABLE)
    assert data_files.read_settings_yaml(file, REPEATABLE) == read_yaml(file, gather=REPEATABLE)


def test_a_stored_form_is_used_only_while_its_yaml_is_unchanged(tmp_path, monkeypatch):
    monkeypatch.setattr(data_files, "BUILT_IN", tmp_path)
    (file := tmp_path / "a.yaml").write_text("key: old\n")
    file.with_suffix(".json").write_text(data_files.parsed_form(file).replace("old", "stored"))
    assert data_files.read_settings_yaml(file).data == {"key": "stored"}
    file.write_text("key: new\n")
    assert data_files.read_settings_yaml(file).data == {"key": "new"}
