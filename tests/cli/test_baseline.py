"""A baseline hides what was there, and nothing that is new or much worse."""

import json
from pathlib import Path

import pytest
from robots import Robot, arm, box, shape

import kinelint
from kinelint.cli.main import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def save(robot, meshes=()):
    kinelint.export(robot, "r.urdf", force=True)
    missing = "".join(f'<collision><geometry><mesh filename="m/{name}.stl"/></geometry></collision>' for name in meshes)
    Path("r.urdf").write_text(Path("r.urdf").read_text().replace("</link>", missing + "</link>", 1))


def record(*options):
    assert main(["check", "r.urdf", "--write-baseline", "known.json", *options]) == 0


def passes():
    return main(["check", "r.urdf", "--baseline", "known.json", "--strict"]) == 0


def overlapping(depth):
    cube, hinge = box(0.1, 0.1, 0.1), {"joint": "revolute", "axis": (0, 0, 1), "limits": (0.0, 0.01)}
    robot = Robot().add("a", cube, 1.0).add("b", cube, 1.0, parent="a", xyz=(0, 0, 0.15), **hinge)
    return robot.add("c", cube, 1.0, parent="b", xyz=(0, 0, -0.05 - depth), **hinge)


def weak(effort):
    robot = arm()
    robot.joint("fore")["limits"]["effort"] = effort
    return robot


def heavy(mass):
    return Robot().add("a", box(0.1, 0.1, 0.1), mass)


@pytest.mark.parametrize(
    ("make", "known", "similar", "worse"),
    [(overlapping, 0.006, 0.008, 0.1), (weak, 0.9, 0.7, 0.001), (heavy, 40, 50, 900)],
)
def test_a_fault_that_grows_fails(make, known, similar, worse, capsys):
    save(make(known))
    record()
    save(make(similar))
    assert passes()
    save(make(worse))
    assert not passes()
    assert "times as bad as the baseline recorded" in capsys.readouterr().out


@pytest.mark.parametrize("meshes", [("logo", "body"), ("body",)])
def test_another_missing_mesh_fails(meshes):
    save(arm(), ["logo"])
    record()
    assert passes()
    save(arm(), meshes)
    assert not passes()


def test_a_second_fault_of_the_same_kind_at_the_same_place_fails():
    robot = arm()
    robot["links"]["fore"]["collision"]["one"] = shape({"type": "sphere", "radius": -1.0})
    save(robot)
    record()
    robot["links"]["fore"]["collision"]["two"] = shape({"type": "sphere", "radius": -1.0})
    save(robot)
    assert not passes()


def test_a_selection_keeps_the_entries_of_other_rules(folder):
    save(weak(1.0), ["logo"])
    record()
    before = (folder / "known.json").read_text()
    record("--select", "mesh")
    assert (folder / "known.json").read_text() == before
    (folder / "r.urdf").write_text("<robot")
    record()
    assert (folder / "known.json").read_text() == before


def test_a_cause_is_a_code(folder):
    robot = arm()
    robot.joint("fore")["limits"]["lower"] = 1.1
    save(robot)
    (folder / "r.urdf").write_text((folder / "r.urdf").read_text().replace("</link>", "<colision/></link>", 1))
    record()
    causes = {entry["cause"] for entry in json.loads((folder / "known.json").read_text())["findings"]}
    assert causes == {"", "swapped", "misspelt_element"}


def test_version_1_still_works_and_survives_a_partial_rewrite(folder):
    robot = arm()
    robot.joint("fore")["limits"] |= {"lower": 0.5}
    save(robot, ["logo"])
    old = [("joint.limits", "warning", "fore_joint", "excludes zero"), ("mesh.found", "error", "base", "m")]
    entries = [
        {
            "source": "r.urdf",
            "model": "arm",
            "rule": rule,
            "verdict": "fail",
            "severity": level,
            "place": at,
            "cause": why,
        }
        for rule, level, at, why in old
    ]
    (folder / "known.json").write_text(json.dumps({"version": 1, "findings": entries}))
    arguments = ["check", "r.urdf", "--baseline", "known.json", "--strict", "--select", "joint.limits,mesh.found"]
    assert main(arguments) == 0
    record("--select", "mesh.found")
    assert main(arguments) == 0
    robot.joint("fore")["limits"] |= {"lower": -90.0, "upper": 90.0}
    save(robot, ["logo"])
    assert main(arguments) == 1


@pytest.mark.parametrize("kind", ["baseline", "waiver"])
def test_old_syntax_that_was_recorded_once_for_the_whole_model_stays_known(kind):
    robot = '<robot name="r" xmlns:xacro="http://www.ros.org/wiki/xacro">{}</robot>'
    Path("part.xacro").write_text(robot.format('<macro name="m"><link name="b"/></macro>'))
    Path("r.xacro").write_text(robot.format('<include filename="part.xacro"/><m/>'))
    assert main(["check", "r.xacro", "--strict"]) == 1
    if kind == "waiver":
        Path("kinelint.yaml").write_text("waivers: [{rule: xacro.old_syntax, place: r.xacro, reason: Melodic.}]")
        assert main(["check", "r.xacro", "--strict"]) == 0
    else:
        assert main(["check", "r.xacro", "--write-baseline", "known.json"]) == 0
        saved = json.loads(Path("known.json").read_text())
        saved["findings"] = [saved["findings"][0] | {"place": "r.xacro", "cases": 1, "extent": 3}]
        Path("known.json").write_text(json.dumps(saved))
        assert main(["check", "r.xacro", "--baseline", "known.json", "--strict"]) == 0
