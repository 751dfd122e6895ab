"""`--changed-since`, and the GitHub Action's script."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import trimesh
import yaml
from format_tools import ARM, changed, with_mesh, write

from kinelint.cli.main import main

ROOT = Path(__file__).parents[2]
XACRO = ARM.replace("<robot ", '<robot xmlns:xacro="http://www.ros.org/wiki/xacro" ', 1).replace(
    "<link ", '<xacro:include filename="sizes.xacro"/><link ', 1
)
SIZES = """<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
<xacro:property name="data" value="${xacro.load_yaml('sizes.yaml')}" lazy_eval="false"/></robot>"""


def git(*arguments):
    subprocess.run(["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *arguments], check=True)


def box(side):
    return trimesh.creation.box([side] * 3).export(file_type="stl")


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    files = {"plain/a b.urdf": ARM, "meshed/b.urdf": with_mesh("part.stl"), "meshed/part.stl": box(0.1)}
    files |= {"macros/c.urdf.xacro": XACRO, "macros/sizes.xacro": SIZES, "macros/sizes.yaml": "a: 1", "notes.txt": ""}
    for name, content in files.items():
        write(tmp_path / name, content)
    monkeypatch.chdir(tmp_path)
    git("init", "-qb", "main")
    git("add", ".")
    git("commit", "-qm", "Start")
    return tmp_path


def checked(capsys, *options):
    status = main(["check", ".", "--changed-since", "main", "--format", "json", *options])
    return status, {Path(each["source"]).name: each for each in json.loads(capsys.readouterr().out)["models"]}


@pytest.mark.parametrize(
    ("file", "content", "expected"),
    [
        ("notes.txt", "words", []),
        ("meshed/part.stl", box(0.11), ["b.urdf"]),
        ("meshed/part.stl", None, ["b.urdf"]),
        ("macros/sizes.xacro", SIZES + "\n", ["c.urdf.xacro"]),
        ("macros/sizes.xacro", None, ["c.urdf.xacro"]),
        ("macros/sizes.yaml", "a: 2", ["c.urdf.xacro"]),
        ("plain/a b.srdf", '<robot name="other"/>', ["a b.urdf"]),
        ("new.urdf", ARM, ["new.urdf"]),
        ("kinelint.yaml", "strict: false", ["a b.urdf", "b.urdf", "c.urdf.xacro"]),
    ],
    ids=range(9),
)
def test_what_a_change_reaches(repository, capsys, file, content, expected):
    (repository / file).unlink() if content is None else write(repository / file, content)
    assert sorted(checked(capsys)[1]) == expected


def test_what_the_base_branch_changed_later_does_not_count(repository, capsys):
    git("branch", "work")
    write(repository / "plain/a b.urdf", ARM + "\n")
    git("commit", "-qam", "Later")
    git("checkout", "-q", "work")
    assert checked(capsys) == (0, {})


def test_an_unknown_revision(capsys):
    assert main(["check", ".", "--changed-since", "nothing"]) == 2
    assert "fetch-depth" in capsys.readouterr().err


def test_waived_findings_can_be_left_out_of_sarif(repository, capsys):
    write(repository / "plain/a b.urdf", changed(ARM, 'xyz="0 0 1"', 'xyz="0 0 2"'))
    main(["check", "plain", "--write-baseline", "known.json"])
    for options, number in (([], 1), (["--omit-waived"], 0)):
        capsys.readouterr()
        main(["check", "plain", "--select", "joint.axis", "--baseline", "known.json", "--format", "sarif", *options])
        assert len(json.loads(capsys.readouterr().out)["runs"][0]["results"]) == number


@pytest.mark.skipif(sys.platform == "win32", reason="needs bash")
def test_the_action_annotates_and_summarises(repository, tmp_path_factory):
    faults = ('<mass value="1"/>', '<mass value="3"/>', 'lower="-1" upper="2"', 'lower="2" upper="-1"')
    write(repository / "plain/a b.urdf", changed(ARM, *faults))
    runner = tmp_path_factory.mktemp("runner")
    program = write(runner / "kinelint", f'#!/bin/sh\nexec "{sys.executable}" -m kinelint "$@"\n')
    program.chmod(0o755)
    inputs = {"PATHS": "plain\nmeshed\n", "SINCE": "main", "ARGUMENTS": "--jobs 1", "SARIF": str(runner / "a.sarif")}
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    environment = os.environ | inputs | {"KINELINT": str(program), "GITHUB_STEP_SUMMARY": str(runner / "summary")}
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "::error file=plain/a b.urdf,line=" in done.stdout
    summary = (runner / "summary").read_text()
    assert "3 kg instead of 1 kg" in summary
    assert "meshed" not in summary
    assert "joint.limits" in (runner / "a.sarif").read_text()
