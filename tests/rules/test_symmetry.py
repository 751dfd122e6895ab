"""The `symmetry` rules, on a torso with two arms that are mirror images in y."""

import numpy as np
import pytest
import trimesh
from robots import Robot, box, check, names, only, verdict

import kinelint
from kinelint.fixes.dictionary import apply_edits
from kinelint.model.pose import pose_from_xyz_rpy

TENSOR = np.array([0.008, 0.0006, 0.0004, 0.008, 0.0009, 0.0015])
MIRRORED = np.array([1, -1, 1, 1, -1, 1])


def add_limb(robot, name, side, x=0.0):
    """It swings sideways about x, then bends about y twice. `side` is 1 on the left and -1 on the right."""
    upper, swing = box(0.05, 0.05, 0.25, xyz=(0, side * 0.02, -0.15)), sorted((side * -0.3, side * 2.0))
    robot.add(
        f"{name}upper",
        upper,
        1.5,
        parent="torso",
        joint="revolute",
        xyz=(x, side * 0.25, 0.15),
        axis=(1, 0, 0),
        limits=swing,
    )
    robot.inertial(f"{name}upper")["inertia"] = (TENSOR * (MIRRORED if side < 0 else 1)).tolist()
    bend = {"joint": "revolute", "limits": (-1.5, 0.2), "effort": 20.0}
    robot.add(
        f"{name}fore",
        box(0.05, 0.05, 0.2, xyz=(0, 0, -0.13)),
        0.8,
        parent=f"{name}upper",
        xyz=(0, side * 0.02, -0.3),
        **bend,
    )
    return robot.add(
        f"{name}hand", box(0.04, 0.04, 0.08, xyz=(0, 0, -0.07)), 0.3, parent=f"{name}fore", xyz=(0, 0, -0.25), **bend
    )


def two_arms(left="left_", right="right_"):
    return add_limb(add_limb(Robot().add("torso", box(0.6, 0.3, 0.4), 10.0), left, 1), right, -1)


def move(entry, xyz, rpy=(0, 0, 0)):
    entry["pose"] = pose_from_xyz_rpy(xyz, rpy)


def faults(right="right_"):
    """By cause: the rule, the place, and how to make the fault."""
    return {
        "origin": ("joint", "hand_joint", lambda r: move(r["links"][f"{right}hand"], (0, 0, -0.27))),
        "angle": ("joint", "fore_joint", lambda r: move(r["links"][f"{right}fore"], (0, -0.02, -0.3), (0.2, 0, 0))),
        "axis": ("joint", "hand_joint", lambda r: r.joint(f"{right}hand").update(axis=[1.0, 0.0, 0.0])),
        "type": ("joint", "hand_joint", lambda r: r.joint(f"{right}hand").update(type="continuous")),
        "limits": ("joint", "upper_joint", lambda r: r.joint(f"{right}upper")["limits"].update(lower=-0.3, upper=2.0)),
        "effort": ("joint", "hand_joint", lambda r: r.joint(f"{right}hand")["limits"].update(effort=200.0)),
        "velocity": ("joint", "hand_joint", lambda r: r.joint(f"{right}hand")["limits"].update(velocity=3.0)),
        "mass": ("inertial", "fore", lambda r: r.inertial(f"{right}fore").update(mass=1.1)),
        "centre": ("inertial", "upper", lambda r: move(r.inertial(f"{right}upper"), (0, 0.02, -0.15))),
        "moments": ("inertial", "upper", lambda r: r.inertial(f"{right}upper").update(inertia=(2 * TENSOR).tolist())),
        "products": ("inertial", "upper", lambda r: r.inertial(f"{right}upper").update(inertia=TENSOR.tolist())),
        "shapes": ("shapes", "upper", lambda r: move(r.collision(f"{right}upper"), (0, 0.02, -0.15))),
        "missing_shapes": ("shapes", "hand", lambda r: r["links"][f"{right}hand"].update(collision={})),
    }


def findings(robot):
    report = check(robot, select="symmetry")
    return report.findings + report.notes


@pytest.mark.parametrize("cause", faults())
@pytest.mark.parametrize(("left", "right"), [("left_", "right_"), ("l_", "r_"), ("FL_", "FR_"), ("one_", "two_")])
def test_each_fault_is_told_once_and_either_fix_removes_it(cause, left, right):
    rule, place, plant = faults(right)[cause]
    assert findings(two_arms(left, right)) == []
    for side in ("fix", "other_fix"):
        plant(robot := two_arms(left, right))
        (found,) = findings(robot)
        (case,) = found.cases
        assert (found.rule, found.severity, case.cause, names(found)) == (
            f"symmetry.{rule}",
            "warning",
            cause,
            [right + place, left + place],
        )
        assert case.evidence["draw"][-1]["type"] == "ghost"
        if fix := getattr(case, side):
            assert not fix.safe
            apply_edits(robot, fix.edits)
            assert findings(robot) == []
        else:
            assert cause in ("type", "missing_shapes")


@pytest.mark.parametrize(
    ("limits", "expected"), [((-1.41, 0.17), "note"), ((-1.5, 0.3), "warning"), ((-1.2, 0.17), "warning")]
)
def test_limits_that_all_differ_a_little_were_measured(limits, expected):
    robot = two_arms()
    robot.joint("right_fore")["limits"] |= dict(zip(("lower", "upper"), limits, strict=True))
    assert only(robot, "symmetry.joint").severity == expected


def test_a_front_and_a_rear_limb_may_have_other_motors():
    robot = two_arms("front_", "back_")
    robot.joint("back_hand")["limits"]["effort"] = 200.0
    assert only(robot, "symmetry.joint").severity == "note"


def test_the_ghost_is_the_mirror_image():
    faults()["centre"][2](robot := two_arms())
    (frame,) = only(robot, "symmetry.inertial").evidence["draw"][-1]["links"].values()
    assert np.array(frame) == pytest.approx(np.array([[1, 0, 0, 0], [0, -1, 0, -0.25], [0, 0, 1, 0.15], [0, 0, 0, 1]]))


def test_an_opposite_axis_with_opposite_limits_is_the_same_joint():
    robot = two_arms()
    robot.joint("right_fore")["axis"] = [0.0, -1.0, 0.0]
    assert only(robot, "symmetry.joint").cases[0].cause == "limits"
    robot.joint("right_fore")["limits"] |= {"lower": -0.2, "upper": 1.5}
    assert findings(robot) == []


def test_other_frames_and_another_zero_are_no_fault():
    robot = two_arms()
    move(robot["links"]["right_hand"], (0, 0.03, -0.25), (0, 0, np.pi))  # along its axis, and turned about z
    robot.joint("right_hand")["axis"] = [0.0, -1.0, 0.0]
    for entry in (robot.inertial("right_hand"), robot.visual("right_hand"), robot.collision("right_hand")):
        move(entry, (0, 0.03, -0.07))
    move(robot["links"]["right_fore"], (0, -0.02, -0.3), (0, 0.4, 0))
    robot.joint("right_fore")["limits"] |= {"lower": -1.9, "upper": -0.2}
    assert findings(robot) == []


@pytest.mark.parametrize(("factor", "expected"), [(1.19, "pass"), (1.21, "fail")])
def test_calibration_noise_passes(factor, expected):
    robot = two_arms()
    move(robot["links"]["right_hand"], (0.002, -0.001, -0.252), (0.01, 0.02, 0))
    robot.inertial("right_fore")["mass"] *= factor
    assert (verdict(robot, "symmetry.joint"), verdict(robot, "symmetry.inertial")) == ("pass", expected)


def test_the_same_part_on_both_sides_is_no_fault():
    robot = two_arms()
    part = robot.mesh(trimesh.creation.box([0.04, 0.04, 0.08]).apply_translation([0, 0.015, -0.07]))
    for link in ("left_hand", "right_hand"):
        robot["links"][link] |= {"visual": {"v": part}, "collision": {"c": part}}
        move(robot.inertial(link), (0, 0.015, -0.07))
    assert findings(robot) == []


def test_limbs_that_differ_in_much_are_not_compared():
    robot = two_arms()
    for link in ("right_upper", "right_fore", "right_hand"):
        robot.joint(link).update(type="prismatic")
        robot.visual(link)["geometry"]["size"] = [0.2, 0.2, 0.2]
    assert verdict(robot, "symmetry.joint") == "not_applicable"


def test_of_four_legs_the_odd_one_is_named_first():
    robot = Robot().add("torso", box(0.6, 0.3, 0.4), 10.0)
    for name, side, x in (("FL_", 1, 0.2), ("FR_", -1, 0.2), ("RL_", 1, -0.2), ("RR_", -1, -0.2)):
        add_limb(robot, name, side, x)
    robot.inertial("RL_fore")["mass"] = 1.6
    assert names(only(robot, "symmetry.inertial")) == ["RL_fore", "RR_fore"]


def test_of_repeated_fingers_the_odd_one_is_reported():
    robot = Robot().add("torso", box(0.6, 0.3, 0.4), 10.0)
    for number in range(4):
        add_limb(robot, f"finger{number}_", 1, 0.1 * number)
    assert findings(robot) == []
    robot.joint("finger0_hand")["limits"]["effort"] = 2.0
    assert names(only(robot, "symmetry.joint"))[0] == "finger0_hand_joint"


def test_a_left_and_a_right_hand_in_two_files(tmp_path):
    for name, side in (("left", 1), ("right", -1)):
        robot = add_limb(add_limb(Robot().add("torso", box(0.6, 0.3, 0.4), 10.0), "a_", side), "b_", side, 0.2)
        robot.joint("b_fore")["limits"]["effort"] = 30.0 + 10 * side
        kinelint.export(robot, tmp_path / f"hand_{name}.urdf", force=True)
    finding = only(kinelint.load(tmp_path / "hand_right.urdf")[0], "symmetry.joint")
    assert [(place.name, place.file[-9:]) for place in finding.places] == [
        ("b_fore_joint", "ight.urdf"),
        ("b_fore_joint", "left.urdf"),
    ]
    assert only(kinelint.load(tmp_path / "hand_left.urdf")[0], "symmetry.joint").places[0].file.endswith("left.urdf")


@pytest.mark.parametrize("rule", ["joint", "inertial", "shapes"])
def test_a_broken_tree_is_undecided(rule):
    robot = two_arms()
    robot.joint("left_hand")["parent"] = "nowhere"
    assert verdict(robot, f"symmetry.{rule}") == "unknown"


def slanted(angle, sign):
    """The tensor comes from trimesh."""
    rod = trimesh.creation.box([0.3, 0.04, 0.04]).apply_transform(
        trimesh.transformations.rotation_matrix(angle, (0, 0, 1))
    )
    robot = Robot().add("rod", box(1, 1, 1), 1.0)
    robot["links"]["rod"] |= {"visual": {"v": robot.mesh(rod)}, "collision": {}}
    six = (rod.moment_inertia / rod.volume)[np.triu_indices(3)]
    robot.inertial("rod")["inertia"] = (six * (1, sign, sign, 1, sign, 1)).tolist()
    return robot


def test_products_of_inertia_with_the_sign_of_a_cad_program():
    assert [verdict(slanted(*each), "symmetry.product_signs") for each in ((0.4, 1), (0.02, -1), (0.04, -1))] == [
        "pass",
        "pass",
        "fail",
    ]
    fixed = only(slanted(0.4, -1), "symmetry.product_signs").fix.edits[0]["value"]
    assert fixed == pytest.approx(slanted(0.4, 1).inertial("rod")["inertia"])
    (robot := slanted(0.4, -1)).assets.meshes.clear()
    assert verdict(robot, "symmetry.product_signs") == "unknown"


@pytest.mark.parametrize(("effort", "expected"), [(20.1, "pass"), (21.0, "fail")])
def test_the_only_number_in_which_two_sides_differ(effort, expected):
    robot = two_arms()
    robot.joint("right_fore")["limits"]["effort"] = effort
    assert verdict(robot, "symmetry.slips") == expected
    for name in ("right_upper", "right_hand"):  # now the two sides were measured separately
        robot.inertial(name)["mass"] *= 1.02
    assert verdict(robot, "symmetry.slips") == "pass"


def test_sides_are_paired_by_a_letter_before_the_name():
    robot = two_arms("l", "r")
    robot.inertial("rfore")["mass"] = 0.82
    assert only(robot, "symmetry.slips").cases[0].cause == "lone"


@pytest.mark.parametrize(("centre", "expected"), [(-0.03, []), (0.03, ["shapes"])])
def test_a_mesh_that_is_turned_instead_of_mirrored(centre, expected):
    robot = two_arms()
    for name, side, x in (("left_hand", 1, 0.03), ("right_hand", -1, centre)):
        part = trimesh.creation.box([0.04, 0.04, 0.08]).apply_translation([side * 0.03, side * 0.01, -0.07])
        robot["links"][name] |= {"collision": {}, "visual": {name: {"name": name, **robot.mesh(part)}}}
        move(robot.inertial(name), (x, side * 0.01, -0.07))
    assert [each.cases[0].cause for each in findings(robot)] == expected


def test_the_fingers_of_a_hand_that_is_mounted_at_an_angle():
    robot = Robot().add("wrist", box(0.1, 0.1, 0.1), 1.0)
    for name, side in (("left_finger", 1), ("right_finger", -1)):
        finger = box(0.01, 0.02, 0.05, xyz=(0, side * 0.013, 0.04))
        robot.add(name, finger, 0.1, parent="wrist", joint="prismatic", axis=(0, side, 0), limits=(0, 0.04))
        move(robot["links"][name], (0, 0, 0.06), (0, 0, -0.785))
    assert findings(robot) == []


@pytest.mark.parametrize(("slid", "is_reported"), [((0, 0.04, 0), False), ((0.04, 0, 0), True)])
def test_a_hinge_without_shapes_may_have_its_origin_anywhere_on_its_axis(slid, is_reported):
    robot = two_arms()
    for side in ("left", "right"):
        robot["links"][f"{side}_hand"].update(visual={}, collision={})
        robot.joint(f"{side}_hand").update(axis=[0.0, 1.0, 0.0])
    move(robot["links"]["right_hand"], np.add((0, 0, -0.25), slid).tolist())
    move(robot.inertial("right_hand"), np.subtract((0, 0, -0.07), slid).tolist())
    report = check(robot, select=("symmetry.joint", "symmetry.inertial"))
    assert bool(report.findings + report.notes) == is_reported


@pytest.mark.parametrize(("first", "second", "level"), [("single_", "double_", "note"), ("left_", "right_", "warning")])
def test_parts_with_other_names_and_absent_meshes(first, second, level):
    robot = two_arms(first, second)
    for name in (f"{first}fore", f"{second}fore"):
        robot.visual(name)["geometry"] = {"type": "mesh", "filename": f"{name}.stl", "scale": [1, 1, 1]}
    robot.inertial(f"{second}fore").update(mass=1.1)
    assert only(robot, "symmetry.inertial").severity == level


@pytest.mark.parametrize("has_frame", [False, True])
@pytest.mark.parametrize(("stays", "expected"), [(True, "pass"), (False, "fail")])
def test_a_hinge_may_be_slid_along_its_axis_if_its_contents_stay(has_frame, stays, expected):
    """With a frame, the hand hangs from a link without contents, as a body of two joints does in MJCF."""
    robot, shift = two_arms(), np.array([0, 0.04, 0])
    for side in ("left", "right") if has_frame else ():
        robot.add(f"{side}_wrist", parent=f"{side}_fore", joint="revolute", xyz=(0, 0, -0.25))
        robot.joint(f"{side}_hand")["parent"] = f"{side}_wrist"
        move(robot["links"][f"{side}_hand"], (0, 0, 0))
    move(robot["links"]["right_wrist" if has_frame else "right_hand"], np.add(shift, (0, 0, -0.25)).tolist())
    for part in (robot.visual, robot.collision, robot.inertial) if stays else ():
        move(part("right_hand"), ((0, 0, -0.07) - shift).tolist())
    assert verdict(robot, "symmetry.joint") == expected


@pytest.mark.parametrize(("first", "second", "level"), [("thumb_", "index_", "note"), ("a1_", "a2_", "warning")])
def test_parts_with_other_names_and_other_meshes(first, second, level):
    robot = two_arms(first, second)
    for name, side in ((f"{first}fore", 0.05), (f"{second}fore", 0.051)):
        robot.visual(name)["geometry"] = robot.mesh(trimesh.creation.box([side, 0.05, 0.2]))["geometry"]
    robot.inertial(f"{second}fore").update(mass=1.1)
    assert only(robot, "symmetry.inertial").severity == level


@pytest.mark.parametrize(("kind", "level"), [("prismatic", "note"), ("revolute", "warning")])
def test_the_products_of_a_link_that_slides(kind, level):
    robot = two_arms()
    for side in ("left", "right"):
        robot.joint(f"{side}_upper")["type"] = kind
    robot.inertial("right_upper")["inertia"] = TENSOR.tolist()
    assert only(robot, "symmetry.inertial").severity == level


@pytest.mark.parametrize(("effort", "level"), [(20.5, "note"), (20.7, "warning")])
def test_a_lone_difference_may_be_a_calibration(effort, level):
    robot = two_arms()
    robot.joint("right_fore")["limits"]["effort"] = effort
    assert only(robot, "symmetry.slips").severity == level


@pytest.mark.parametrize(("x", "expected"), [(0.011, "pass"), (0.03, "fail")])
def test_the_image_of_a_left_sensor_is_a_right_one(x, expected):
    """The right hand's `RR` sensor is the image of the left hand's `RL`, to within 1 mm or 20 mm."""
    robot = two_arms()
    for side, spots in (("left", ((0.01, 0.03), (0.01, -0.015))), ("right", ((x, 0.015), (x, -0.03)))):
        for corner, spot in zip(("RL", "RR"), spots, strict=True):
            robot.add(f"{side}_Fsr{corner}", box(0.005, 0.005, 0.005), parent=f"{side}_hand", xyz=(*spot, -0.1))
    assert verdict(robot, "symmetry.joint") == expected


@pytest.mark.parametrize(("third", "expected"), [(-0.2, "pass"), (-0.5, "fail")])
def test_three_limbs_in_a_ring_are_not_mirror_images(third, expected):
    """Each wheel is 20 mm to the same side of its mount."""
    robot = Robot().add("base", box(0.3, 0.3, 0.05), 5.0)
    mesh = robot.mesh(trimesh.creation.icosphere(radius=0.02))
    for name, turn, radius in (("left", np.pi / 3, 0.2), ("right", -np.pi / 3, 0.2), ("back", np.pi, -third)):
        out, across = np.array([np.cos(turn), np.sin(turn), 0]), np.array([-np.sin(turn), np.cos(turn), 0])
        robot.add(f"{name}_mount", mesh, parent="base", xyz=(radius * out).tolist())
        wheel = {"joint": "continuous", "axis": out.tolist(), "xyz": (0.04 * out + 0.02 * across).tolist()}
        robot.add(f"{name}_wheel", box(0.05, 0.05, 0.05), 0.2, parent=f"{name}_mount", **wheel)
    assert verdict(robot, "symmetry.joint") == expected


@pytest.mark.parametrize(("reach", "expected"), [(0.045, "pass"), (0.03, "fail")])
def test_two_fingers_that_start_at_one_point_are_mirrored_across_their_slide(reach, expected):
    """One finger is the other turned by 180°, so their shapes lie apart in y, although they close along x."""
    robot = Robot().add("palm", box(0.1, 0.1, 0.02), 0.5)
    for name, side, upper in (("left_finger", 1, 0.045), ("right_finger", -1, reach)):
        finger = box(0.01, 0.02, 0.1, xyz=(0, side * 0.005, 0.07))
        robot.add(name, finger, 0.1, parent="palm", joint="prismatic", axis=(side, 0, 0), limits=(0, upper))
    assert verdict(robot, "symmetry.joint") == expected
