import re

import pytest
import rule_pages
from inputs import ROOT
from robots import arm, check

import kinelint
from kinelint.validation.catalogue import all_rules
from kinelint.validation.settings_file import read_settings

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_rule_pages_are_up_to_date():
    written = {file.name: file.read_text(encoding="utf-8") for file in rule_pages.FOLDER.glob("*.md")}
    assert written == rule_pages.pages(), "run scripts/rule_pages.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_the_python_examples_run(tmp_path, monkeypatch):
    kinelint.export(arm(), tmp_path / "robot.urdf")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("python.md", "python")), {})
    assert (tmp_path / "out" / "robot.smurf").exists()


def test_the_example_settings_and_constraints_work_together(tmp_path):
    (tmp_path / "kinelint.yaml").write_text(blocks("settings.md", "yaml")[0])
    (tmp_path / "house.yaml").write_text(blocks("constraints.md", "yaml")[0])
    (tmp_path / "vendor" / "gripper").mkdir(parents=True)
    robot = arm()
    robot.joint("fore")["limits"]["velocity"] = 9.0
    report = kinelint.validate(robot, read_settings(tmp_path / "kinelint.yaml"))
    assert [each.rule for each in report.errors] == ["constraints.range"]


def test_the_example_rule_works(monkeypatch):
    names = {}
    exec(
        blocks("architecture.md", "python")[0]
        .replace("from ....", "from kinelint.")
        .replace("from ...", "from kinelint.validation."),
        names,
    )
    monkeypatch.setattr("kinelint.validation.engine.rules_for", lambda *_: [names["too_fast"]])
    robot = arm()
    assert check(robot).rules == {"joint.too_fast": "pass"}
    robot.joint("fore")["limits"]["velocity"] = 1000.0
    assert check(robot).rules == {"joint.too_fast": "fail"}
    assert "joint.too_fast" not in all_rules()


def test_the_first_command_shows_warnings_and_succeeds():
    file = re.search(r"dev.py check (\S+)", (ROOT / "README.md").read_text(encoding="utf-8"))[1]
    report = kinelint.validate(kinelint.load(ROOT / file)[0])
    assert [each.rule for each in report.findings] == ["inertia.matches_geometry", "symmetry.joint", "control.drive"]
    assert not report.errors
