"""A safe fix leaves the robot the same robot, and no fix is offered that the evidence does not support."""

import pytest
import trimesh
from format_tools import ARM, changed, write
from robots import arm, box, check, mesh_arm, only

import kinelint
from kinelint.cli.main import main
from kinelint.fixes.trials import try_unsafe_fixes
from kinelint.model.pose import pose_from_xyz_rpy

IMPOSSIBLE = [0.0135, 0, 0, 0.01, 0, 0.00027]


def exported(robot, folder):
    kinelint.export(robot, folder / "r.urdf", force=True)
    return folder / "r.urdf"


def with_limits(lower, upper, robot=None):
    robot = robot or arm()
    robot.joint("fore")["limits"] |= {"lower": lower, "upper": upper}
    return robot


def in_millimetres():
    robot = arm()
    rod = robot.mesh(trimesh.creation.box([40, 40, 400]), xyz=(0, 0, 0.2))
    for shape in (robot.visual("fore"), robot.collision("fore")):
        shape["geometry"] = dict(rod["geometry"])
    robot.inertial("fore")["inertia"] = IMPOSSIBLE
    return robot


def test_what_changes_a_name_a_mass_or_a_collision_is_not_applied_unasked(tmp_path):
    robot = mesh_arm().add("the hand", box(0.05, 0.05, 0.05), 0.2, parent="fore", joint="revolute", xyz=(0, 0, 0.43))
    robot.inertial("upper")["inertia"] = IMPOSSIBLE
    robot["links"]["fore"]["collision"] = {}
    path = exported(robot, tmp_path)
    report, before = check(kinelint.load(path)[0]), path.read_bytes()
    offered = {finding.rule: finding.fix.safe for finding in report.findings if finding.fix}
    assert offered == {"structure.names": False, "inertia.physical": False, "geometry.has_collision": False}
    assert (report.fixable, main(["fix", str(path)]), path.read_bytes()) == (0, 1, before)


def test_no_inertia_is_computed_from_a_mesh_in_millimetres(tmp_path, capsys):
    finding = only(in_millimetres(), "inertia.physical")
    assert finding.fix is None
    assert "`mesh.scale`" in finding.message
    path = exported(in_millimetres(), tmp_path)
    assert main(["fix", str(path)]) == 1
    assert "held back inertia.physical" in capsys.readouterr().out
    assert main(["fix", str(path), "--unsafe"]) == 0
    ixx = kinelint.load(path)[0]["links"]["fore"]["inertial"]["inertia"][0]
    assert ixx == pytest.approx((0.04**2 + 0.4**2) / 12)


def test_no_inertia_is_computed_from_a_mass_in_grams():
    robot = arm()
    robot.inertial("fore").update(mass=1000.0, inertia=IMPOSSIBLE)
    assert only(robot, "inertia.physical").evidence["fix_waits_for"] == ["inertia.density"]
    assert next(each for each in check(robot, ignore="inertia.density").errors).fix


def test_a_safe_fix_that_brings_a_finding_is_not_safe_and_the_others_stay(tmp_path, capsys):
    robot = with_limits(90.0, -90.0)  # swapped, and then in degrees
    robot.joint("fore")["axis"] = [0.0, 2.0, 0.0]
    robot.joint("upper")["limits"] |= {"lower": 1.0, "upper": -1.0}
    path = exported(robot, tmp_path)
    path.write_text(path.read_text().replace('<axis xyz="0 1 0"/>', '<axis xyz="0 2 0"/>'))
    for select in ((), ("joint.limits", "joint.axis")):
        fixes = {
            (rule, case.places[0].name): case.fix
            for rule, case in check(kinelint.load(path)[0], select=select).offers()
        }
        assert [key for key, fix in fixes.items() if not fix.safe] == [("joint.limits", "fore_joint")]
        assert "a warning of `joint.limits` at joint `fore_joint`" in fixes["joint.limits", "fore_joint"].explained
    main(["check", str(path)])
    assert "3 places can be fixed safely" in capsys.readouterr().out
    main(["fix", str(path)])
    assert "3 fixes made" in capsys.readouterr().out
    assert kinelint.load(path)[0]["joints"]["fore_joint"]["limits"]["lower"] == 90


def test_an_unsafe_fix_says_what_it_would_bring():
    robot = arm().add("cover", box(0.1, 0.1, 0.3), 0.1, parent="fore", xyz=(0, 0, -0.3))
    robot["links"]["cover"]["collision"] = {}
    settings = kinelint.Settings(severity={"geometry": "warning"})
    report = kinelint.validate(robot, settings)
    try_unsafe_fixes(robot, report, settings, report.offers())
    fix = next(each for each in report.findings if each.rule == "geometry.has_collision").to_json()["fix"]
    assert "It would cause a warning of `geometry.self_collision`" in fix["description"]
    assert robot["links"]["cover"]["collision"] == {}


@pytest.mark.parametrize(("lower", "upper"), [(0.95, 0.85), (-0.85, -0.95), (1.0, 0.0), (-3.14, 180.0)])
def test_limits_that_could_mean_two_things_get_no_fix(lower, upper):
    assert only(with_limits(lower, upper), "joint.limits").fix is None


def test_a_lost_minus_sign_is_named():
    assert "-0.95 to 0.85" in only(with_limits(0.95, 0.85), "joint.limits").message


@pytest.mark.parametrize(
    ("colour", "fixed"), [([2, 0, 0, 1], None), ([1.5, 20, 0, 1], None), ([51, 0, 255, 255], [0.2, 0, 1, 1])]
)
def test_only_a_colour_in_bytes_is_divided(colour, fixed):
    robot = arm()
    robot["materials"]["paint"] = {"name": "paint", "diffuseColor": [float(value) for value in colour]}
    fix = only(robot, "material.valid").fix
    assert (fix and fix.edits[0]["value"]) == fixed


def test_mixed_angles_and_an_effort_of_minus_one_get_no_fix():
    robot = arm()
    robot.visual("fore")["pose"] = pose_from_xyz_rpy((0, 0, 0.2), (1.5708, 0, 90))
    robot.joint("fore")["limits"]["effort"] = -1.0
    assert only(robot, "pose.plausible").fix is None
    assert only(robot, "joint.actuation").fix is None


@pytest.mark.parametrize(
    ("name", "new"), [("腕", None), ("${namespace}arm", None), ("base ", None), ("Gelenk ü", "Gelenk_u")]
)
def test_a_rename_never_gives_a_meaningless_name(name, new):
    robot = arm().add(name, joint="revolute", parent="fore")
    fix = next(case.fix for case in only(robot, "structure.names").cases if case.places[0].kind == "link")
    assert (fix and fix.edits[0]["value"]) == new


def test_a_rename_names_the_files_that_it_does_not_reach(tmp_path, capsys):
    path = write(tmp_path / "urdf/a.urdf", ARM.replace('"shoulder"', '"left shoulder"'))
    write(tmp_path / "package.xml", "<package><name>a</name></package>")
    write(tmp_path / "config/controllers.yaml", "joints: [left shoulder]")
    main(["fix", str(path), "--unsafe"])
    assert "controllers.yaml still uses `left shoulder`" in capsys.readouterr().out


def test_a_xacro_is_not_counted_as_fixable(tmp_path):
    text = changed(ARM, '"0 0 1"', '"0 0 2"')
    assert [check(kinelint.load(write(tmp_path / name, text))[0]).fixable for name in ("a.urdf", "a.xacro")] == [1, 0]


def test_names_cannot_steer_the_terminal_or_a_workflow(tmp_path, capsys):
    text = changed(ARM, '"0 0 1"', '"0 0 2"').replace('"shoulder"', '"a&#10;::error::b&#x9b;31m&#x202e;"')
    main(["fix", str(write(tmp_path / "a.urdf", text))])
    out = capsys.readouterr().out
    assert r"a\x0a::error::b\x9b31m\u202e" in out
    assert not any(line.startswith("::") for line in out.splitlines())
