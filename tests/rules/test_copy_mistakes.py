"""Mistakes that come from copying a part of a description and not changing all of it."""

import pytest
import trimesh
from robots import verdict
from ros_robots import arm, findings, frame, interface, joint, link, ros2_control, said, tags, trolley, wheel, write

import kinelint

STL = trimesh.creation.box([0.1, 0.1, 0.1]).export(file_type="stl_ascii")


@pytest.mark.parametrize(("front", "expected"), [(0.3, []), (-0.3, ["swapped"])])
def test_front_and_rear_lie_as_they_are_named(tmp_path, front, expected):
    wheels = wheel("FL", 0.3, 0.2) + wheel("RL", -0.3, 0.2) + wheel("FR", front, -0.2) + wheel("RR", -front, -0.2)
    assert said(write(tmp_path, link("base_link") + wheels), "frames.sides") == expected


@pytest.mark.parametrize(("front", "expected"), [(0.3, []), (-0.3, ["swapped"])])
def test_parts_with_one_origin_lie_where_their_shapes_are(tmp_path, front, expected):
    body = (
        link("base_link")
        + wheel("FL", 0.3, 0.2)
        + wheel("RL", -0.3, 0.2)
        + wheel("FR", 0.3, -0.2)
        + wheel("RR", -0.3, -0.2)
    )
    for name, x in (("front_cover", front), ("rear_cover", -front)):
        body += link(name, '<sphere radius="0.05"/>', f"{x} 0 0") + joint(f"{name}_joint", "base_link", name)
    assert said(write(tmp_path, body), "frames.sides") == expected


def test_left_and_right_lie_as_they_are_named(tmp_path):
    sonars = frame("sonar_left", "base_link", xyz="0 -0.1 0") + frame("sonar_right", "base_link", xyz="0 0.1 0")
    assert said(write(tmp_path, trolley() + sonars), "frames.sides") == ["swapped"]
    assert verdict(write(tmp_path, trolley() + link("stray")), "frames.sides") == "unknown"


def sensor(on, kind, inner):
    return f'<gazebo reference="{on}"><sensor name="s" type="{kind}">{inner}</sensor></gazebo>'


@pytest.mark.parametrize(
    ("stamp", "pose", "expected"),
    [
        ("fore", "0 0 0.02 0 0 0", []),
        ("upper", "", ["elsewhere"]),
        ("fore", "0 0 0.2 0 0 0", ["elsewhere"]),
        ("fore", "0 0 0 0 0 3.14", ["elsewhere"]),
    ],
)
def test_a_laser_names_its_own_frame(tmp_path, stamp, pose, expected):
    model = write(tmp_path, arm() + sensor("fore", "ray", tags(pose=pose, gz_frame_id=stamp)))
    assert said(model, "frames.sensors") == expected


@pytest.mark.parametrize(
    ("on", "collision", "expected"),
    [
        ("fore", "fore_collision", []),
        ("fore", "forearm_collision", ["contact"]),
        ("pad", "fore_fixed_joint_lump__pad_collision_1", []),
        ("pad", "pad_collision", ["contact"]),
    ],
)
def test_a_contact_sensor_names_a_collision(tmp_path, on, collision, expected):
    pad = link("pad", '<sphere radius="0.1"/>') + joint("mount", "fore", "pad")
    model = write(tmp_path, arm() + pad + sensor(on, "contact", tags(contact=tags(collision=collision))))
    assert said(model, "control.gazebo_settings") == expected


@pytest.mark.parametrize(("tag", "expected"), [("mu1", []), ("gravity", []), ("mindepth", ["misspelt"])])
def test_gazebo_settings_are_spelt_right(tmp_path, tag, expected):
    model = write(tmp_path, f'{arm()}<gazebo reference="fore"><{tag}>1</{tag}></gazebo>')
    assert said(model, "control.gazebo_settings") == expected


@pytest.mark.parametrize(("y", "expected"), [(-0.2135, []), (-0.2136, []), (-0.2153, ["digits"])])
def test_swapped_digits(tmp_path, y, expected):
    model = write(tmp_path, link("base_link") + wheel("left", 0, 0.2135) + wheel("right", 0, y))
    assert said(model, "symmetry.slips") == expected


def test_wheels_of_unequal_radius(tmp_path):
    body = link("base_link") + wheel("left", 0, 0.2) + wheel("right", 0, -0.2).replace('"0.1"', '"0.101"')
    assert said(write(tmp_path, body), "symmetry.slips") == ["radius"]


@pytest.mark.parametrize(
    ("last", "expected"), [("collision/link4", []), ("visual/link4", ["visual?"]), ("collision/link3", ["other_link"])]
)
def test_each_link_has_its_own_meshes(tmp_path, last, expected):
    body, files = "", {f"{role}/link{n}.stl": STL for role in ("visual", "collision") for n in range(5)}
    for n in range(5):
        own = link(f"l{n}", f'<mesh filename="collision/link{n}.stl"/>').replace('"collision/', '"visual/', 1)
        body += own.replace("collision/link4", last) + joint(f"j{n}", f"l{n - 1}", f"l{n}") * bool(n)
    assert said(write(tmp_path, body, files), "mesh.assignment") == expected


@pytest.mark.parametrize(("file", "expected"), [("a", ["other_package"]), ("b", [])])
def test_a_mesh_path_names_another_package(tmp_path, file, expected):
    files = {"package.xml": "<package><name>new</name></package>", "meshes/a.stl": STL}
    model = write(tmp_path, link("l", f'<mesh filename="package://old/meshes/{file}.stl"/>'), files, "urdf/bot.urdf")
    assert said(model, "mesh.found") == expected


def test_a_wrong_mesh_folder_is_a_place_of_the_finding(tmp_path):
    (tmp_path / "a.xml").write_text(
        '<mujoco>\n<compiler meshdir="absent"/>\n<asset><mesh name="m" file="m.stl"/></asset>\n'
        '<worldbody><body name="b"><geom type="mesh" mesh="m"/></body></worldbody></mujoco>'
    )
    (finding,) = findings(kinelint.load(tmp_path / "a.xml")[0], "mesh.found")
    assert 2 in [place.line for place in finding.places]


@pytest.mark.parametrize(("z", "expected"), [(0, ["at_joint"]), (0.01, [])])
def test_a_centre_of_mass_that_was_left_at_the_joint(tmp_path, z, expected):
    tensor = '<inertia ixx="0.01" iyy="0.01" izz="0.001" ixy="0" ixz="0" iyz="0"/>'
    inertial = f'<link name="fore"><inertial><origin xyz="0 0 {z}"/><mass value="1"/>{tensor}</inertial>'
    model = write(tmp_path, arm().replace('<link name="fore">', inertial))
    assert said(model, "inertia.centre_of_mass") == expected
    assert verdict(model, "joint.holds_gravity") == "pass"


@pytest.mark.parametrize(("multiplier", "expected"), [(-1, []), (1, ["same_way"])])
def test_fingers_move_towards_each_other(tmp_path, multiplier, expected):
    finger, mimic = ('<box size="0.01 0.01 0.1"/>', "0 0 0.05"), f'<mimic joint="finger_a" multiplier="{multiplier}"/>'
    body = (
        link("palm") + link("a", *finger) + link("b", *finger) + joint("finger_a", "palm", "a", "revolute", "0.03 0 0")
    )
    body += joint("finger_b", "palm", "b", "revolute", "-0.03 0 0", more=mimic)
    assert said(write(tmp_path, body), "joint.gripper") == expected


@pytest.mark.parametrize(("low", "expected"), [(-1, []), (-0.8, ["odd"]), (-1.2, ["beyond"])])
def test_one_command_range_differs(tmp_path, low, expected):
    body = link("l0") + "".join(link(f"l{n + 1}") + joint(f"j{n}", f"l{n}", f"l{n + 1}", "revolute") for n in range(4))
    ranges = {f"j{n}": interface("command", min=-1 if n else low, max=1) for n in range(4)}
    assert said(write(tmp_path, body + ros2_control(**ranges)), "control.range") == expected


@pytest.mark.parametrize(("name", "expected"), [("elbow", []), ("elbows", ["unknown"])])
def test_joints_in_hardware_parameters_and_in_moveit(tmp_path, name, expected):
    order = f'<ros2_control><hardware><param name="joint_order">shoulder, {name}</param></hardware></ros2_control>'
    files = {
        "bot/package.xml": "<package/>",
        "a_moveit_config/config/arm/a.srdf": '<robot name="bot"/>',
        "a_moveit_config/config/arm/controllers.yaml": f"controller_list:\n- name: c\n  joints: [shoulder, {name}]",
    }
    model = write(tmp_path, arm() + order, files, "bot/bot.urdf")
    assert said(model, "structure.references") == said(model, "control.controllers") == expected


@pytest.mark.parametrize(("speed", "expected"), [(1, ["placeholder"]), (0.9, [])])
def test_moveit_velocities_that_are_all_one(tmp_path, speed, expected):
    joints = (joint(f"j{n}", f"l{n}", f"l{n + 1}", "revolute").replace('"2"', f'"{n + 2}"') for n in range(3))
    limits = "".join(f"  j{n}: {{has_velocity_limits: true, max_velocity: {speed}}}\n" for n in range(3))
    body = "".join(link(f"l{n}") for n in range(4)) + "".join(joints)
    model = write(tmp_path, body, {"config/joint_limits.yaml": f"joint_limits:\n{limits}"})
    assert said(model, "control.moveit_limits") == expected


@pytest.mark.parametrize(("passed", "expected"), [('size="$(arg size)"', []), ("", ["not_passed"])])
def test_an_argument_reaches_its_macro(tmp_path, passed, expected):
    part = link("l", '<sphere radius="${size}"/>')
    macro = f'<xacro:arg name="size" default="1"/><xacro:macro name="ball" params="size:=2">{part}</xacro:macro>'
    assert said(write(tmp_path, f"{macro}<xacro:ball {passed}/>", name="bot.xacro"), "xacro") == expected


def chain(*joints):
    """Revolute joints in a row, each given as its name and its axis."""
    names = ["base", *(f"{name}_link" for name, _ in joints)]
    rows = zip(joints, names, names[1:], strict=False)
    return "".join(map(link, names)) + "".join(
        joint(name, parent, child, "revolute", "0 0 0.1", axis=axis) for (name, axis), parent, child in rows
    )


@pytest.mark.parametrize(
    ("second", "axis", "expected"),
    [("hip_pitch", "1 0 0", ["parallel"]), ("hip_pitch", "0 1 0", []), ("knee_roll", "1 0 0", [])],
)
def test_roll_and_pitch_are_not_parallel(tmp_path, second, axis, expected):
    assert said(write(tmp_path, chain(("hip_roll", "1 0 0"), (second, axis))), "joint.slips") == expected


@pytest.mark.parametrize(("upper", "expected"), [(3.05, ["one_way"]), (2.8, []), (3.1416, [])])
def test_one_joint_has_lost_its_lower_limit(tmp_path, upper, expected):
    body = chain(*((name, "0 1 0") for name in "abcde")).replace('"-1" upper="1"', f'"0" upper="{upper}"', 1)
    assert said(write(tmp_path, body), "joint.slips") == expected


@pytest.mark.parametrize(("count", "expected"), [(4, ["no_axis"]), (3, [])])
def test_one_joint_states_no_axis_among_mixed_ones(tmp_path, count, expected):
    body = chain(*zip("abcd"[:count], ("", "1 0 0", "0 1 0", "0 0 1"), strict=False)).replace('<axis xyz=""/>', "")
    assert said(write(tmp_path, body), "joint.slips") == expected


@pytest.mark.parametrize(
    ("parent", "leader", "expected"),
    [("right", "right", []), ("left", "right", ["other_side"]), ("right", "left", ["other_side"])],
)
def test_a_copied_part_still_belongs_to_the_other_side(tmp_path, parent, leader, expected):
    body = link("base")
    for side, on, follows in (("left", "left", "left"), ("right", parent, leader)):
        mimic = f'<mimic joint="{follows}_arm_joint"/>'
        body += frame(f"{side}_arm", "base", kind="revolute")
        body += frame(f"{side}_hand", f"{on}_arm", kind="revolute", more=mimic)
    found = findings(write(tmp_path, body), "symmetry.slips")
    assert [(each.cases[0].cause, each.places[0].name) for each in found] == [(x, "right_hand_joint") for x in expected]


@pytest.mark.parametrize(("count", "expected"), [(3, ["missing"]), (4, ["missing?"])])
def test_a_whole_limb_may_be_passive(tmp_path, count, expected):
    body = link("base")
    for n in range(count):
        body += "".join(frame(f"{side}_{n}", "base", kind="revolute") for side in ("left", "right"))
        body += f'<transmission name="t{n}"><joint name="left_{n}_joint"/></transmission>'
    assert said(write(tmp_path, body), "symmetry.settings") == expected


def rotors(last):
    places = ((0.2, -0.2), (-0.2, 0.2), (0.2, 0.2), (-0.2, last))
    spinning = {"kind": "continuous", "axis": "0 0 1"}
    return link("base") + "".join(
        frame(f"rotor_{n}", "base", xyz=f"{x} {y} 0", **spinning) for n, (x, y) in enumerate(places)
    )


@pytest.mark.parametrize(("last", "expected"), [(-0.202, []), (-0.22, ["position"])])
def test_one_rotor_is_farther_out(tmp_path, last, expected):
    assert said(write(tmp_path, rotors(last)), "symmetry") == expected


def test_a_pattern_needs_the_poses(tmp_path):
    assert verdict(write(tmp_path, rotors("x")), "symmetry.pattern") == "unknown"
    assert verdict(write(tmp_path, rotors(-0.2) + link("stray")), "symmetry.pattern") == "unknown"


@pytest.mark.parametrize(("root", "expected"), [("base_link", ["swapped"]), ("body", [])])
def test_the_left_wheel_of_a_ros_base_is_on_the_left(tmp_path, root, expected):
    body = link("base_link") + wheel("left", 0, -0.2) + wheel("right", 0, 0.2)
    assert said(write(tmp_path, body.replace("base_link", root)), "frames.sides") == expected


@pytest.mark.parametrize(("word", "expected"), [("gipper", ["misspelt"]), ("grippers", []), ("gripper", [])])
def test_a_link_is_spelt_unlike_what_it_carries(tmp_path, word, expected):
    body = link("gripper") + frame(f"{word}_camera", "gripper") + frame("gripper_camera_rgb", f"{word}_camera")
    assert said(write(tmp_path, body), "naming.slips") == expected
