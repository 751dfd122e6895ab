"""Nothing passes in silence."""

import json
import os

import pytest
from format_tools import ARM, changed, write
from robots import arm, check

import kinelint
from kinelint.cli.main import main

BROKEN = changed(ARM, 'lower="-1" upper="2"', 'lower="2" upper="-1"')


def failing(capsys, folder):
    status = main(["check", str(folder), "--format", "json", "--jobs", "1"])
    models = json.loads(capsys.readouterr().out)["models"]
    assert status == any(model["summary"]["errors"] for model in models)
    return [os.path.relpath(model["source"], folder) for model in models if model["summary"]["errors"]]


@pytest.mark.parametrize(
    "settings",
    [
        {"select": ("joint.limitz",)},
        {"ignore": ["inertia.densty"]},
        {"severity": {"joint.limits": "fatal"}},
        {"thresholds": {"joint.limits": {"most_degrees": 3}}},
    ],
)
def test_settings_made_in_python_are_checked(settings):
    with pytest.raises(kinelint.KinelintError, match=r"limitz|densty|fatal|most_degrees"):
        check(arm(), **settings)


def test_one_name_stands_for_a_list_of_one():
    assert "joint.limits" in check(arm(), select="joint").rules
    assert "joint.limits" not in check(arm(), ignore="joint").rules


def test_a_selection_that_runs_no_rule_is_refused(tmp_path):
    assert main(["check", str(write(tmp_path / "a.urdf", ARM)), "--select", "target"]) == 2


def test_an_ignored_rule_blocks_no_other():
    robot = arm()
    robot.inertial("fore").update(mass=30.0, inertia=[0.404, 0, 0, 0.404, 0, 0.008])
    assert check(robot).undecided
    assert check(robot, ignore="inertia.density").undecided == []


def test_an_expression_is_not_taken_for_a_decimal_comma(tmp_path):
    path = write(tmp_path / "a.urdf", changed(ARM, 'value="1"', 'value="${command_mass}"'))
    report = check(kinelint.load(path)[0], profile="drake")
    conditions = {finding.evidence.get("condition") for finding in report.findings}
    assert conditions & {"not_a_number", "decimal_comma"} == {"not_a_number"}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("extensions",), "gazebo"),
        (("extensions",), [{"tag": "gazebo", "attributes": {"reference": [1]}}]),
        (("disabled_collisions",), 5),
        (("disabled_collisions",), ["base", "fore"]),
        (("annotations",), []),
        (("links", 7), {"name": "7"}),
        (("links", "base", "extensions"), {"a": 1}),
        (("links", "base", "collision", "collision", "bitmask"), "3"),
        (("links", "base", "visual", "visual", "name"), ["a"]),
        (("motors", "m"), {"name": "m", "joint": 3}),
    ],
)
def test_a_wrongly_typed_dictionary_gets_a_finding(path, value):
    holder = robot = arm()
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    assert [finding.rule for finding in check(robot).findings] == ["constraints.kind"]
    assert robot.stopped_by is None


def test_broken_models_in_a_folder_are_reported(tmp_path, capsys):
    write(tmp_path / "sound.urdf", ARM)
    write(tmp_path / "conflict.xml", "<<<<<<< HEAD\n<mujoco/>\n=======\n<mujoco/>\n>>>>>>> other\n")
    write(tmp_path / "nameless.urdf.xacro", changed(BROKEN, ' name="arm"', ""))
    assert failing(capsys, tmp_path) == ["conflict.xml", "nameless.urdf.xacro"]


def test_symbolic_links_are_followed_once_and_a_loop_costs_one_finding(tmp_path, capsys):
    write(tmp_path / "elsewhere/robot.urdf", BROKEN)
    write(tmp_path / "src/z/own.urdf", BROKEN)
    for name, target in {"linked": "../elsewhere", "a": "z", "up": "..", "loop.urdf": "loop.urdf"}.items():
        (tmp_path / "src" / name).symlink_to(target)
    write(tmp_path / "src/kinelint.yaml", "exclude: [build]")
    assert failing(capsys, tmp_path / "src") == ["linked/robot.urdf", "loop.urdf", "z/own.urdf"]


def test_a_folder_that_cannot_be_listed_is_reported(tmp_path, capsys, monkeypatch):
    write(tmp_path / "sound.urdf", ARM)
    write(tmp_path / "locked/robot.urdf", ARM)
    listdir = os.listdir

    def refuse(folder):  # the superuser may list any folder, whatever its mode
        if str(folder).endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return listdir(folder)

    monkeypatch.setattr(os, "listdir", refuse)
    assert failing(capsys, tmp_path) == ["locked"]


def test_skipped_files_are_counted_and_listed(tmp_path, capsys):
    write(tmp_path / "sound.urdf", ARM)
    write(tmp_path / "macros.xacro", '<robot xmlns:xacro="x"><xacro:macro name="m"/></robot>')
    main(["check", str(tmp_path)])
    assert "Skipped 1 file" in capsys.readouterr().err
    main(["check", str(tmp_path), "--verbose"])
    assert "macros.xacro was not checked by itself" in capsys.readouterr().err
