from math import nan

import numpy as np
import pytest
import trimesh
from robots import Robot, arm, box, check, diagonal, mesh_arm, moments, names, only, sphere, verdict

import kinelint
import kinelint.analysis.shape_table
from kinelint.model.pose import pose_from_xyz_rpy

ROD = moments({"type": "box", "size": [0.04, 0.04, 0.4]}, 1.0)
SHAPE_RULES = ["inertia.density", "inertia.matches_geometry", "inertia.centre_of_mass"]


def with_inertial(**changes):
    robot = arm()
    robot.inertial("fore").update(changes)
    return robot


def weighing(mass):
    return with_inertial(mass=mass, inertia=diagonal(*(mass * moment for moment in ROD)))


def test_a_negative_mass_is_one_error_and_one_open_question():
    error, undecided = check(with_inertial(mass=-1.0)).findings
    assert (error.rule, error.severity, names(error)) == ("inertia.mass", "error", ["fore"])
    assert {"inertia.physical", "inertia.balance", *SHAPE_RULES} <= set(undecided.evidence["rules"])


@pytest.mark.parametrize("part", ["mass", "inertia"])
def test_an_incomplete_inertial(part):
    robot = arm()
    del robot.inertial("fore")[part]
    assert [finding.rule for finding in check(robot).errors] == ["inertia.mass"]


def test_a_moving_group_needs_a_mass_somewhere():
    robot = arm()
    del robot["links"]["fore"]["inertial"]
    assert only(robot, "inertia.mass").severity == "warning"
    robot.add("weight", sphere(0.02), 0.1, parent="fore")
    assert verdict(robot, "inertia.mass") == "pass"
    assert verdict(with_inertial(mass=nan), "inertia.mass") == "unknown"


@pytest.mark.parametrize(
    ("inertia", "severity"),
    [
        (diagonal(0.0027, 0.0247, 0.0447), "error"),
        (diagonal(0.0100001, 0.0100001, 0.0200301), "error"),
        (diagonal(-0.001, 0.01, 0.01), "error"),
        ([0.01, 0.008, 0, 0.01, 0, 0.01], "error"),  # the diagonal alone looks fine
        (diagonal(0, 0, 0), "warning"),
        (diagonal(0.01, 0.01, 0), "warning"),  # MuJoCo refuses a moving body with a moment of zero
        ([0, 0, 1e-20, 0, 0, 0], "warning"),
    ],
)
def test_impossible_tensors(inertia, severity):
    assert only(with_inertial(inertia=inertia), "inertia.physical").severity == severity


@pytest.mark.parametrize("inertia", [diagonal(0.0833, 0.0833, 0.167), diagonal(0.01, 0.01, 1e-9), diagonal(1, 2, 3)])
def test_plates_and_rods_pass_even_when_rounded(inertia):
    assert verdict(with_inertial(inertia=inertia), "inertia.physical") == "pass"


def test_a_negligible_mass_with_an_impossible_tensor_is_a_note():
    assert only(with_inertial(mass=1e-6, inertia=[1e-6] * 6), "inertia.physical").severity == "note"


def test_the_fix_is_the_textbook_tensor():
    (edit,) = only(with_inertial(inertia=diagonal(1, 1, 9)), "inertia.physical").fix.edits
    assert edit["value"]["inertia"] == pytest.approx(diagonal(*ROD))


def test_an_unreadable_tensor_is_unknown():
    report = check(with_inertial(inertia=diagonal(1, nan, 1)))
    assert report.rules["inertia.physical"] == report.rules["inertia.matches_geometry"] == "unknown"
    assert [finding.rule for finding in report.errors] == ["input.numbers"]


@pytest.mark.parametrize(
    ("inertia", "words"),
    [
        (diagonal(*(5.1 * moment for moment in ROD)), "5.1 times too large"),
        (diagonal(*(moment / 26 for moment in ROD)), "26 times too small"),
        (diagonal(0.001, 0.001, 0.001), "placeholder"),
        (diagonal(*ROD[::-1]), "principal axes that do not match"),
    ],
)
def test_inertia_against_the_shapes(inertia, words):
    finding = only(with_inertial(inertia=inertia), "inertia.matches_geometry")
    assert words in finding.message
    assert finding.evidence["implied_inertia"] == pytest.approx(diagonal(*ROD))


@pytest.mark.parametrize("factor", [4.9, 1 / 9])
def test_inertia_that_passes_narrowly(factor):
    """One moment is changed a little, or this would be the rod's formula with another mass."""
    robot = with_inertial(inertia=diagonal(*(factor * np.multiply(ROD, (1, 1, 1.1)))))
    assert verdict(robot, "inertia.matches_geometry") == "pass"


def test_the_inertials_own_rotation_counts():
    robot = with_inertial(inertia=diagonal(*ROD[::-1]), pose=pose_from_xyz_rpy((0, 0, 0.2), (0, np.pi / 2, 0)))
    assert verdict(robot, "inertia.matches_geometry") == "pass"


def test_an_inertial_may_stand_for_massless_links_fixed_to_it():
    robot = Robot().add("hub", box(0.03, 0.03, 0.05), 1.0, like=box(0.3, 0.3, 0.3))
    assert verdict(robot, "inertia.matches_geometry") == "fail"
    assert check(robot.add("shell", box(0.3, 0.3, 0.3), parent="hub")).findings == []


def test_centre_of_mass():
    def shifted(x):
        return with_inertial(pose=pose_from_xyz_rpy((0.02 + x, 0, 0.2)))

    assert only(shifted(0.07), "inertia.centre_of_mass").evidence["outside"] == pytest.approx(0.07, abs=0.004)
    assert verdict(shifted(0.055), "inertia.centre_of_mass") == "pass"


def test_the_centre_of_a_ring_is_inside_its_hull():
    robot = Robot()
    robot.add("ring", robot.mesh(trimesh.creation.annulus(0.19, 0.2, 0.02)), 0.5, like=box(0.4, 0.4, 0.02))
    robot.inertial("ring")["pose"] = pose_from_xyz_rpy((0.1, 0, 0))
    assert verdict(robot, "inertia.centre_of_mass") == "pass"


def test_density():
    volume = 0.04 * 0.04 * 0.4
    assert only(weighing(1000.0), "inertia.density").evidence["density"] == pytest.approx(1000 / volume)
    assert verdict(weighing(22_600 * volume), "inertia.density") == "pass"
    assert verdict(weighing(1.9 * volume), "inertia.density") == "fail"
    assert verdict(weighing(2.1 * volume), "inertia.density") == "pass"


def test_grams_for_kilograms_is_told_once():
    failed = [finding.rule for finding in check(with_inertial(mass=1000.0)).findings if finding.verdict == "fail"]
    assert failed == ["inertia.density"]


@pytest.mark.parametrize("rule", SHAPE_RULES)
@pytest.mark.parametrize("geometry", [{"filename": "gone.stl"}, {"scale": [1000] * 3}, {"scale": [0, 1, 1]}])
def test_shapes_in_doubt_leave_the_inertial_unknown(rule, geometry):
    robot = mesh_arm()
    robot.collision("fore")["geometry"].update(geometry)
    assert verdict(robot, rule) == "unknown"


def test_a_light_link_that_carries_a_heavy_one():
    def with_upper(mass):
        robot = arm()
        robot.inertial("upper")["mass"] = mass
        return robot

    assert names(only(with_upper(0.004), "inertia.balance")) == ["upper", "fore"]
    assert verdict(with_upper(0.006), "inertia.balance") == "pass"


@pytest.mark.parametrize(("left", "right"), [("left_arm", "right_arm"), ("arm_l", "arm_r"), ("FL_hip", "FR_hip")])
def test_twins(left, right):
    def pair(mass):
        robot = Robot().add("base", box(0.2, 0.2, 0.2), 5.0)
        return robot.add(left, box(0.1, 0.1, 0.1), 1.0, parent="base").add(
            right, box(0.1, 0.1, 0.1), mass, parent="base"
        )

    assert names(only(pair(1.6), "inertia.balance")) == [right, left]
    assert verdict(pair(1.4), "inertia.balance") == "pass"


@pytest.mark.parametrize("scale", [0.03, 20])
def test_thresholds_scale_with_the_robot(scale):
    rod = box(0.04 * scale, 0.04 * scale, 0.4 * scale, xyz=(0, 0, 0.2 * scale))
    robot = Robot().add("l0", rod, scale**3)
    for i in (1, 2, 3):
        robot.add(
            f"l{i}", rod, scale**3, parent=f"l{i - 1}", joint="revolute", xyz=(0, 0, 0.4 * scale), effort=20 * scale**4
        )
    assert check(robot).findings == []


def test_rounding_does_not_excuse_a_negative_moment():
    assert verdict(with_inertial(inertia=diagonal(0.0135, 0.0135, 1e-9)), "inertia.physical") == "pass"
    finding = only(with_inertial(inertia=diagonal(0.0135, 0.0135, -5e-5)), "inertia.physical")
    assert (finding.severity, "negative" in finding.message) == ("error", True)


def test_a_visual_mesh_is_measured_only_where_the_collision_shapes_leave_a_doubt(monkeypatch):
    trimesh = pytest.importorskip("trimesh")
    measured, solid = [], kinelint.analysis.shape_table.solid
    monkeypatch.setattr("kinelint.analysis.shape_table.solid", lambda mesh: measured.append(mesh) or solid(mesh))
    for side, visuals in ((0.1, 0), (0.01, 1)):  # 1 kg in the smaller box is 1,000,000 kg/m³
        robot = Robot().add("base", box(side, side, side), 1.0)
        (visual,) = robot["links"]["base"]["visual"].values()
        visual["geometry"] = robot.mesh(trimesh.creation.box([0.1] * 3))["geometry"]
        report = kinelint.validate(robot, kinelint.Settings(select=("inertia.density",)))
        assert (report.rules["inertia.density"], len(measured)) == ("pass", visuals)
