from math import nan, pi, sin

import numpy as np
import pytest
from robots import Robot, arm, box, check, names, only, verdict


def with_joint(**changes):
    robot = arm()
    limits = robot.joint("fore")["limits"] | changes.pop("limits", {})
    robot.joint("fore").update(changes, limits=limits)
    return robot


@pytest.mark.parametrize("kind", [None, "revolut", "Fixed"])
def test_type(kind):
    assert [finding.rule for finding in check(with_joint(type=kind)).errors] == ["joint.type"]


def test_types_that_urdf_lacks_are_types():
    assert verdict(with_joint(type="ball"), "joint.type") == "pass"


def test_axis():
    assert only(with_joint(axis=[0, 0, 0]), "joint.axis").severity == "error"
    finding = only(with_joint(axis=[0, 3, 4]), "joint.axis")
    assert (finding.severity, finding.fix.edits[0]["value"]) == ("warning", [0, 0.6, 0.8])
    assert verdict(with_joint(axis=[0.577, 0.577, 0.577]), "joint.axis") == "pass"
    assert verdict(with_joint(axis=[0, nan, 1]), "joint.axis") == "unknown"
    assert verdict(with_joint(axis=[0, 0, 0], type="fixed"), "joint.axis") == "pass"


@pytest.mark.parametrize(
    ("kind", "lower", "upper", "severity", "words", "fixed"),
    [
        ("revolute", 1, -1, "error", "above", [-1, 1]),
        ("revolute", 0.5, 0.5, "warning", "cannot move", None),
        ("revolute", 0.01, 1, "note", "excludes zero", [0.01, "home"]),
        ("revolute", -90, 45, "warning", "degrees", [-pi / 2, pi / 4]),
        ("prismatic", 0, 200, "warning", "millimetres", [0, 0.2]),
    ],
)
def test_bad_limits(kind, lower, upper, severity, words, fixed):
    finding = only(with_joint(type=kind, limits={"lower": lower, "upper": upper}), "joint.limits")
    assert (finding.severity, names(finding)) == (severity, ["fore_joint"])
    assert words in finding.message
    assert (finding.fix and [edit["value"] for edit in finding.fix.edits]) == (fixed and pytest.approx(fixed))


@pytest.mark.parametrize(
    ("kind", "lower", "upper"),
    [
        ("revolute", 0, 1),
        ("revolute", -12.57, 12.57),
        ("revolute", -31.416, 31.416),
        ("revolute", -1e16, 1e16),
        ("prismatic", 0, 3),
        ("continuous", 1, -1),
    ],
)
def test_limits_that_pass_narrowly(kind, lower, upper):
    assert verdict(with_joint(type=kind, limits={"lower": lower, "upper": upper}), "joint.limits") == "pass"


def test_missing_and_unreadable_limits():
    robot = arm()
    del robot.joint("fore")["limits"]
    assert [finding.rule for finding in check(robot).errors] == ["joint.limits"]
    assert verdict(with_joint(limits={"upper": nan}), "joint.limits") == "unknown"


@pytest.mark.parametrize(
    ("part", "name"), [("limits", "effort"), ("limits", "velocity"), ("dynamics", "damping"), ("dynamics", "friction")]
)
def test_actuation(part, name):
    assert only(with_joint(**{part: {name: -1e-3}}), "joint.actuation").severity == "error"
    assert verdict(with_joint(**{part: {name: 1e-9}}), "joint.actuation") == "pass"
    assert verdict(with_joint(**{part: {name: nan}}), "joint.actuation") == "unknown"
    assert verdict(with_joint(**{part: {name: 0}}), "joint.actuation") == ("fail" if part == "limits" else "pass")


def test_one_cause_is_one_finding_with_several_places():
    robot = with_joint(limits={"effort": 0})
    robot.joint("upper")["limits"]["velocity"] = 0
    finding = only(robot, "joint.actuation")
    assert (finding.severity, names(finding)) == ("warning", ["upper_joint", "fore_joint"])
    assert [case["missing"] for case in finding.evidence["cases"]] == [["velocity"], ["effort"]]


def test_mimic():
    assert verdict(arm(), "joint.mimic") == "not_applicable"
    assert verdict(with_joint(mimic={"joint": "upper_joint", "multiplier": -1}), "joint.mimic") == "pass"
    for offset, severity in ((0.05, "note"), (0.49, "note"), (0.51, "warning")):  # the range is 2 rad
        assert only(with_joint(mimic={"joint": "upper_joint", "offset": offset}), "joint.mimic").severity == severity
    assert verdict(with_joint(mimic={"joint": "upper_joint", "offset": nan}), "joint.mimic") == "unknown"
    assert "Did you mean `upper_joint`" in only(with_joint(mimic={"joint": "uper_joint"}), "joint.mimic").message
    robot = with_joint(mimic={"joint": "upper_joint"})
    robot.joint("upper")["mimic"] = {"joint": "fore_joint"}
    assert [(each.rule, set(names(each))) for each in check(robot).errors] == [("joint.mimic", set(robot["joints"]))]
    robot.joint("upper")["type"] = "fixed"
    assert "fixed" in only(robot, "joint.mimic").message


# Both rods straight, leaning by the shoulder's limit of 1 rad; the elbow's best is to bring the forearm level.
SHOULDER_TORQUE = 9.81 * (0.2 * sin(1) + 0.4 * sin(1) + 0.2)


def test_gravity_finds_the_worst_pose():
    robot = arm()
    robot.joint("upper")["limits"]["effort"] = SHOULDER_TORQUE * 0.96
    evidence = only(robot, "joint.holds_gravity").evidence
    assert evidence["needed"] == pytest.approx(SHOULDER_TORQUE, rel=2e-3)
    assert abs(evidence["pose"]["upper_joint"] + evidence["pose"]["fore_joint"]) == pytest.approx(pi / 2, abs=0.1)
    robot.joint("upper")["limits"]["effort"] = SHOULDER_TORQUE
    assert verdict(robot, "joint.holds_gravity") == "pass"


def test_gravity_on_a_lift_and_on_an_upright_axis():
    robot = Robot().add("base", box(0.1, 0.1, 0.1), 1.0)
    robot.add(
        "table", box(0.4, 0.1, 0.1, xyz=(0.2, 0, 0)), 2.0, parent="base", joint="revolute", axis=(0, 0, 1), effort=0.01
    )
    robot.add("lift", box(0.1, 0.1, 0.1), 3.0, parent="table", joint="prismatic", axis=(0, 0.6, 0.8), effort=20)
    finding = only(robot, "joint.holds_gravity")
    assert (names(finding), finding.evidence["needed"]) == (["lift_joint"], pytest.approx(3 * 9.81 * 0.8))


def test_gravity_agrees_with_pinocchio_in_the_pose_that_it_names(tmp_path):
    import kinelint

    pinocchio = pytest.importorskip("pinocchio")
    random = np.random.default_rng(3)
    robot = Robot().add("l0", box(0.1, 0.1, 0.1), 1.0)
    for i in range(1, 7):
        axis, solid = random.normal(size=3), box(0.05, 0.05, 0.2, xyz=(0, 0, 0.1))
        where = {"xyz": (0, 0, 0.2), "rpy": random.uniform(-1, 1, 3).tolist(), "axis": axis / np.linalg.norm(axis)}
        robot.add(f"l{i}", solid, 1.0, parent=f"l{i - 1}", joint="revolute", effort=0.05, limits=(-2, 2), **where)
    kinelint.export(robot, tmp_path / "r.urdf", force=True)
    model = pinocchio.buildModelFromUrdf(str(tmp_path / "r.urdf"))
    data = model.createData()
    sampled = np.max(
        [abs(pinocchio.computeGeneralizedGravity(model, data, q)) for q in random.uniform(-2, 2, (3000, 6))], 0
    )
    for case in only(robot, "joint.holds_gravity").evidence["cases"]:
        joint = model.getJointId(case["places"][0]) - 1
        pose = np.array([case["pose"].get(name, 0) for name in model.names[1:]])
        assert abs(pinocchio.computeGeneralizedGravity(model, data, pose)[joint]) == pytest.approx(case["needed"], 1e-4)
        assert case["needed"] > 0.95 * sampled[joint]


@pytest.mark.parametrize(
    "damage",
    [
        lambda robot: robot.inertial("fore").update(mass=-1.0),
        lambda robot: robot.inertial("fore").update(mass=1000.0),
        lambda robot: robot.joint("fore").update(axis=[0, 0, 0]),
        lambda robot: robot.joint("fore")["limits"].update(lower=-90, upper=90),
        lambda robot: robot.joint("fore")["limits"].update(effort=nan),
    ],
)
def test_gravity_is_unknown_where_its_inputs_are_in_doubt(damage):
    robot = arm()
    damage(robot)
    assert verdict(robot, "joint.holds_gravity") == "unknown"


def test_gravity_is_unknown_without_budget():
    robot = arm()
    robot.joint("upper")["limits"]["effort"] = SHOULDER_TORQUE * 1.05
    assert verdict(robot, "joint.holds_gravity", thresholds={"joint.holds_gravity": {"budget": 0}}) == "unknown"


def test_limits_in_degrees_are_not_told_again_at_the_joint_that_follows():
    robot = with_joint(mimic={"joint": "upper_joint"})
    robot.joint("upper")["limits"] |= {"lower": -45.0, "upper": 45.0}
    assert [finding.rule for finding in check(robot).findings if finding.verdict == "fail"] == ["joint.limits"]
    assert verdict(robot, "joint.mimic") == "unknown"


@pytest.mark.parametrize(("end", "expected"), [(round(960 * pi / 180, 4), "pass"), (16.8, "fail"), (22.25, "fail")])
def test_a_round_angle_of_several_turns_is_in_radians(end, expected):
    assert verdict(with_joint(type="revolute", limits={"lower": -end, "upper": end}), "joint.limits") == expected
