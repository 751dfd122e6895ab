import json
import subprocess
import sys

import pytest
from robots import arm

import kinelint
from kinelint.validation import preconditions
from kinelint.validation.catalogue import FAMILIES, _rules_in


def wheeled(wheels):
    robot = arm()
    for joint in list(robot["joints"].values())[:wheels]:
        joint["type"] = "continuous"
    return robot


def test_the_preconditions_list_the_rules_of_their_modules():
    for precondition in preconditions.PRECONDITIONS:
        for module, ids in preconditions.rule_ids(precondition).items():
            assert module in FAMILIES["robot"]
            assert ids == [rule.id for rule in _rules_in(module)]


@pytest.mark.parametrize("wheels", [0, 1, 2])
@pytest.mark.parametrize("extra", [{}, {"build": {"parts": 3}}, {"semantics": {"cup": {}}}, {"links": {}}])
def test_the_report_is_the_same_with_every_module_imported(monkeypatch, wheels, extra):
    robot = wheeled(wheels)
    robot.update(extra)
    complete = kinelint.validate(robot).to_json()
    monkeypatch.delenv("KINELINT_DEBUG")
    assert json.dumps(kinelint.validate(robot).to_json()) == json.dumps(complete)


def test_a_precondition_that_hides_a_verdict_fails_every_test_that_has_one(monkeypatch):
    wrong = preconditions.Precondition(lambda model: False, {"joint.axis": ""})
    monkeypatch.setattr(preconditions, "PRECONDITIONS", (wrong,))
    with pytest.raises(AssertionError, match=r"would have hidden `joint\.axis`"):
        kinelint.validate(arm())


def test_a_plain_arm_needs_neither_yaml_nor_the_mobile_rules(tmp_path, monkeypatch):
    monkeypatch.delenv("KINELINT_DEBUG")
    kinelint.export(arm(), file := tmp_path / "arm.urdf")
    program = "import sys, kinelint; kinelint.validate(kinelint.load(sys.argv[1])[0]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program, file], capture_output=True, text=True).stdout.split()
    assert "kinelint.validation.rules.joint.axis" in modules
    assert not {"yaml", "kinelint.analysis.mobile", "kinelint.simulation"} & set(modules)
