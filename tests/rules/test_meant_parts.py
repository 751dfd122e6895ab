"""More findings that are notes or no findings, each with a near case that is a warning. See also test_meant.py."""

import numpy as np
import pytest
import trimesh
from mechanisms import four_bar
from robots import Robot, arm, box, check, cylinder, diagonal, only, sphere
from ros_robots import joint, link, said, write

import kinelint
from kinelint.model.pose import pose_from_xyz_rpy

CUBE = box(0.1, 0.1, 0.1)
TORSO = box(0.6, 0.3, 0.4)


def loaded(folder, text, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return kinelint.load(folder / name)[0]


@pytest.mark.parametrize(
    ("kind", "lid", "mark"), [("sdf", "fixed", "?"), ("sdf", "revolute", ""), ("urdf", "fixed", "")]
)
def test_a_plain_object_for_a_world(kind, lid, mark):
    robot = Robot().add("crate", CUBE, 1.0).add("lid", CUBE, 0.1, parent="crate", joint=lid, xyz=(0, 0, 0.1))
    robot.inertial("crate")["inertia"], robot.format = diagonal(1, 1, 1), kind
    assert said(robot, "inertia.matches_geometry") == ["placeholder" + mark]


@pytest.mark.parametrize(
    ("factor", "expected"), [(2.1, "turned"), (2.3, "turned?"), (0.42, "turned"), (0.38, "turned?")]
)
def test_turned_axes_count_if_the_size_fits(factor, expected):
    robot = arm()
    across, *_, along = robot.inertial("fore")["inertia"]
    robot.inertial("fore")["inertia"] = diagonal(factor * along, factor * across, factor * across)
    assert said(robot, "inertia.matches_geometry") == [expected]


@pytest.mark.parametrize(("moment", "expected"), [(0.01, "outside?"), (0.011, "outside")])
def test_a_centre_at_the_origin_beside_a_placeholder(moment, expected):
    robot = Robot().add("a", box(0.1, 0.1, 0.1, xyz=(0, 0, 0.2)), 1.0)
    robot.inertial("a").update(pose=pose_from_xyz_rpy([0, 0, 0]), inertia=diagonal(0.01, 0.01, moment))
    assert said(robot, "inertia.centre_of_mass") == [expected]


@pytest.mark.parametrize(("is_absent", "x", "mark"), [(True, 0.095, "?"), (True, 0.105, ""), (False, 0.095, "")])
def test_a_centre_beside_the_foot_of_an_unseen_shin(is_absent, x, mark):
    robot = Robot().add("shin", sphere(0.05), 1.0)
    robot.inertial("shin")["pose"] = pose_from_xyz_rpy([x, 0, 0])
    if is_absent:
        robot.visual("shin")["geometry"] = {"type": "mesh", "filename": "absent.stl", "scale": [1, 1, 1]}
    assert said(robot, "inertia.centre_of_mass") == ["outside" + mark]


@pytest.mark.parametrize(("mass", "expected"), [(None, "massless?"), (1.0, "massless")])
def test_two_links_without_any_mass(mass, expected):
    assert said(Robot().add("a", CUBE, mass).add("b", CUBE, parent="a", joint="revolute"), "inertia.mass") == [expected]


@pytest.mark.parametrize(
    ("sides", "mark"), [((0.25, 0.25, 0.25), "?"), ((0.31, 0.31, 0.31), ""), ((0.2, 0.2, 0.2), "")]
)
def test_a_larger_primitive_around_a_mesh(sides, mark):
    robot = Robot()
    robot.add("a", robot.mesh(trimesh.creation.box([0.1] * 3))).collision("a")["geometry"] = box(*sides)["geometry"]
    assert said(robot, "geometry.collision_matches_visual") == ["scaled" + mark]


@pytest.mark.parametrize(("name", "expected"), [("world", "scaled?"), ("plate", "scaled")])
def test_the_ground_collides_beyond_what_is_drawn(name, expected):
    robot = Robot().add(name, box(1, 1, 0.1))
    robot.collision(name)["geometry"]["size"] = [10, 10, 0.1]
    assert said(robot, "geometry.collision_matches_visual") == [expected]


@pytest.mark.parametrize(("depth", "expected"), [(0.0095, "overlap?"), (0.0105, "overlap")])
def test_an_overlap_that_is_slight_for_a_robot_of_one_metre(depth, expected):
    hinge = {"joint": "revolute", "axis": (0, 0, 1), "limits": (0.0, 0.01)}
    robot = Robot().add("a", CUBE).add("b", CUBE, parent="a", xyz=(0, 0, 1), **hinge)
    robot.add("c", CUBE, parent="b", xyz=(0, 0, -0.9 - depth), **hinge)
    assert said(robot, "geometry.self_collision") == [expected]


@pytest.mark.parametrize(("root", "expected"), [("world", []), ("base", ["floating"])])
def test_an_object_may_stand_anywhere_in_the_world(root, expected):
    robot = Robot().add(root, CUBE)
    robot.add("goal", robot.mesh(trimesh.creation.box([0.1] * 3)), parent=root, xyz=(0.5, 0, 0))
    assert said(robot, "geometry.links_meet") == expected


@pytest.mark.parametrize(
    ("above", "name", "expected"), [(3, "scoop", []), (2, "scoop", ["offset"]), (3, "wheel", ["offset"])]
)
def test_a_round_tool_is_no_wheel(above, name, expected):
    robot = Robot().add("link0", CUBE)
    for number in range(above):
        robot.add(f"link{number + 1}", CUBE, parent=f"link{number}", joint="revolute", xyz=(0, 0, 0.2))
    disc = cylinder(0.05, 0.02, xyz=(0.01, 0, 0))
    robot.add(name, disc, parent=f"link{above}", joint="continuous", axis=(0, 0, 1), xyz=(0, 0, 0.1))
    assert said(robot, "geometry.wheel_axis") == expected


@pytest.mark.parametrize(("reach", "expected"), [(1.5, ["rubs_steered?"]), (0.1, [])])
def test_an_inferred_wheel_that_is_steered_into_the_chassis(reach, expected):
    robot, tyre = Robot().add("base", box(0.5, 0.2, 0.1), 5.0), cylinder(0.1, 0.04, rpy=(np.pi / 2, 0, 0))
    for side, y in (("left", 0.15), ("right", -0.15)):
        steering = {"joint": "revolute", "axis": (0, 0, 1), "limits": (-reach, reach)}
        robot.add(f"{side}_knuckle", parent="base", xyz=(0.2, y, 0), **steering)
        robot.add(f"{side}_front_wheel", tyre, 1.0, parent=f"{side}_knuckle", joint="continuous")
        robot.add(f"{side}_rear_wheel", tyre, 1.0, parent="base", joint="continuous", xyz=(-0.2, y, 0))
    assert said(robot, "assembly.wheels_clear_other_parts") == expected


@pytest.mark.parametrize(("kind", "other", "mark"), [("urdf", 0.0, "?"), ("urdf", 5.0, ""), ("sdf", 5.0, "?")])
def test_no_effort_in_a_model_without_drives(kind, other, mark):
    robot = arm()
    robot.joint("fore")["limits"]["effort"], robot.joint("upper")["limits"]["effort"], robot.format = 0.0, other, kind
    assert said(robot, "joint.actuation") == ["zero" + mark]


@pytest.mark.parametrize(("travel", "expected"), [(1000.0, []), (800.0, ["millimetres"])])
def test_a_slide_without_a_limit(travel, expected):
    robot = arm().add("slide", CUBE, 1.0, parent="fore", joint="prismatic", limits=(-travel, travel))
    assert said(robot, "joint.limits") == expected


@pytest.mark.parametrize(("angle", "expected"), [(0.015, "open?"), (0.1, "open")])
def test_a_loop_that_is_slightly_open(tmp_path, angle, expected):
    """The rocker of 0.1 m leaves a gap of 1.5 mm or 10 mm, in a loop of about 0.3 m."""
    text = four_bar(tail=f'<keyframe><key name="home" qpos="0 0 {angle}"/></keyframe>')
    assert said(loaded(tmp_path, text, "bars.xml"), "joint.loop") == [expected]


@pytest.mark.parametrize(("has_motor", "expected"), [(False, "stopped?"), (True, "stopped")])
def test_a_passive_joint_that_the_loop_stops(tmp_path, has_motor, expected):
    text = four_bar(rocker_joint='axis="0 1 0" range="-0.1 0.1"', crank="-0.5 0.5")
    text = text if has_motor else text.replace('<motor joint="a" ctrlrange="-100 100"/>', "")
    assert said(loaded(tmp_path, text, "bars.xml"), "joint.loop") == [expected]


@pytest.mark.parametrize(("folder", "expected"), [("rock", []), ("stone", ["fail"])])
def test_a_gazebo_model_without_a_manifest(tmp_path, folder, expected):
    (tmp_path / ".git").mkdir()
    (tmp_path / "models" / folder).mkdir(parents=True)
    (tmp_path / "models" / folder / "a.stl").write_text(trimesh.creation.box().export(file_type="stl_ascii"))
    (tmp_path / "package.xml").write_text("<package><name>rock_sim</name></package>")
    visual = '<visual name="v"><geometry><mesh><uri>model://rock/a.stl</uri></mesh></geometry></visual>'
    model = loaded(
        tmp_path, f'<sdf version="1.7"><model name="m"><link name="l">{visual}</link></model></sdf>', "worlds/a/m.sdf"
    )
    assert [each.verdict for each in check(model, select=("mesh.found",)).findings] == expected


def two_arms(**upper):
    """It is 0.84 m across. Each arm has three links, and starts 0.25 m to its side."""
    robot = Robot().add("torso", TORSO, 10.0)
    for side, sign in (("left_", 1), ("right_", -1)):
        rod, bend = box(0.05, 0.05, 0.2, xyz=(0, 0, -0.1)), {"joint": "revolute"}
        robot.add(f"{side}upper", rod, 1.0, parent="torso", xyz=(0, sign * 0.25, 0), **bend | upper)
        robot.add(f"{side}fore", rod, 1.0, parent=f"{side}upper", xyz=(0, sign * 0.09, -0.25), **bend)
        robot.add(f"{side}hand", rod, 1.0, parent=f"{side}fore", xyz=(0.05, 0, -0.25), **bend)
    return robot


@pytest.mark.parametrize(("x", "expected"), [(0.0124, "centre?"), (0.0129, "centre")])
def test_two_centres_that_differ_slightly(x, expected):
    robot = two_arms()
    robot.inertial("right_fore")["pose"] = pose_from_xyz_rpy([x, 0, -0.1])
    assert said(robot, "symmetry.inertial") == [expected]


@pytest.mark.parametrize(("product", "expected"), [(0.00022, "products?"), (0.00026, "products")])
def test_products_that_were_not_mirrored(product, expected):
    """They differ by twice their size, and the largest moment is 0.004."""
    robot = two_arms()
    for side in ("left", "right"):
        robot.inertial(f"{side}_fore")["inertia"] = [0.004, 0, 0, 0.003, product, 0.0015]
    assert said(robot, "symmetry.inertial") == [expected]


def test_swapped_moments_are_named_as_moments():
    robot = two_arms()
    robot.inertial("left_fore")["inertia"] = diagonal(0.004, 0.003, 0.0015)
    robot.inertial("right_fore")["inertia"] = diagonal(0.003, 0.004, 0.0015)
    assert "(ixx, iyy, izz) are (0.003, 0.004, 0.0015)" in only(robot, "symmetry.inertial").message


@pytest.mark.parametrize(("sign", "expected"), [(-1, []), (1, ["centre"])])
def test_the_same_part_faces_its_twin(sign, expected):
    """Half a turn about z negates x, y, ixz and iyz."""
    robot = two_arms()
    for side, turn, products in (("left", 1, 1), ("right", -1, sign)):
        inertia = [0.004, 5e-5, products * 5e-5, 0.003, products * 5e-5, 0.0015]
        pose = pose_from_xyz_rpy([turn * 0.02, turn * 0.02, -0.1])
        robot.inertial(f"{side}_hand").update(pose=pose, inertia=inertia)
    assert said(robot, "symmetry.inertial") == expected


def test_a_mesh_that_was_not_mirrored_does_not_turn_the_joint():
    robot = two_arms()
    mesh = robot.mesh(trimesh.creation.box([0.05] * 3).apply_translation([0, 0.1, 0]))
    for side in ("left", "right"):
        robot["links"][f"{side}_fore"]["pose"]["translation"][2] = 0.0
        for shape in (robot.visual(f"{side}_upper"), robot.collision(f"{side}_upper")):
            shape.update(mesh)
    assert said(robot, "symmetry.joint") == []


@pytest.mark.parametrize(("degrees", "expected"), [(11, "axis?"), (13, "axis")])
def test_an_axis_that_is_slightly_tilted(degrees, expected):
    robot = two_arms()
    robot.joint("right_fore")["axis"] = [np.sin(np.radians(degrees)), np.cos(np.radians(degrees)), 0.0]
    assert said(robot, "symmetry.joint") == [expected]


@pytest.mark.parametrize(("reach", "expected"), [(np.pi, "axis?"), (3.0, "axis")])
def test_the_free_axes_of_a_ball_joint(reach, expected):
    robot = two_arms()
    for side in ("left", "right"):
        robot["links"][f"{side}_hand"]["pose"] = pose_from_xyz_rpy([0, 0, 0])
        for part in ("fore", "hand"):
            robot.joint(f"{side}_{part}")["limits"] |= {"lower": -reach, "upper": reach}
    robot.joint("right_hand")["axis"] = [1.0, 0.0, 0.0]
    assert said(robot, "symmetry.joint") == [expected]


@pytest.mark.parametrize(("rpy", "expected"), [((0, np.pi, 0), "angle?"), ((0, np.pi / 2, 0), "angle")])
def test_a_limb_that_is_mounted_half_a_turn_about_its_joint(rpy, expected):
    robot = two_arms()
    robot["links"]["right_fore"]["pose"] = pose_from_xyz_rpy([0, -0.09, -0.25], rpy)
    for side, y in (("left", 0.05), ("right", -0.05)):
        robot["links"][f"{side}_hand"]["pose"] = pose_from_xyz_rpy([0.05, y, -0.25])
    assert said(robot, "symmetry.joint") == [expected]


@pytest.mark.parametrize(("length", "expected"), [(0.23, "shapes?"), (0.21, "shapes")])
def test_two_sides_that_show_different_parts(length, expected):
    robot = two_arms()
    robot.visual("left_hand").update(robot.mesh(trimesh.creation.box([0.05, 0.05, 0.2]), xyz=(0, 0, -0.1)))
    robot.visual("right_hand").update(robot.mesh(trimesh.creation.box([0.05, 0.05, length]), xyz=(0, 0, -0.15)))
    assert said(robot, "symmetry.shapes") == [expected]


@pytest.mark.parametrize(("prefix", "expected"), [("right_", []), ("", ["other_side"])])
def test_both_fingers_of_one_hand(tmp_path, prefix, expected):
    body = link("base") + "".join(
        link(side) + joint(f"to_{side}", "base", side) for side in ("left_hand", "right_hand")
    )
    for finger in (f"{prefix}l_finger", f"{prefix}r_finger"):
        body += link(finger) + joint(f"to_{finger}", "right_hand", finger, "revolute")
    assert said(write(tmp_path, body), "symmetry.slips") == expected
