"""Findings that are notes because the model is probably meant that way. Each has a near case that is a warning."""

import pytest
import trimesh
from robots import Robot, arm, box, cylinder, diagonal, sphere
from ros_robots import arm as urdf_arm
from ros_robots import findings, frame, joint, link, said, trolley, write

import kinelint
from kinelint.model.pose import pose_from_xyz_rpy

CUBE = box(0.1, 0.1, 0.1)


def chain(joints, root="base", mass=1.0):
    """A base of 5 kg, and rods of 0.4 m that stand straight up."""
    robot, parent = Robot().add(root, box(0.2, 0.2, 0.1), 5.0), root
    for number in range(joints):
        rod = box(0.04, 0.04, 0.4, xyz=(0, 0, 0.2))
        robot.add(f"rod{number}", rod, mass, parent=parent, joint="revolute", xyz=(0, 0, 0.4 if number else 0.05))
        parent = f"rod{number}"
    return robot


def loaded(folder, text, name="model.xml"):
    (folder / name).write_text(text)
    return kinelint.load(folder / name)[0]


def stl(*sides, at=(0, 0, 0)):
    return trimesh.creation.box(sides).apply_translation(at).export(file_type="stl_ascii")


@pytest.mark.parametrize(
    ("joints", "root", "base", "mark"),
    [
        (1, "world", None, "?"),
        (0, "world", None, ""),
        (1, "base", "fixed", "?"),
        (5, "base", None, "?"),
        (4, "base", None, ""),
        (5, "base", "free", ""),
    ],
)
@pytest.mark.parametrize(
    ("values", "rule", "cause"),
    [
        ({"inertia": diagonal(9, 9, 9)}, "inertia.matches_geometry", "placeholder"),
        ({"inertia": diagonal(0, 0, 0)}, "inertia.physical", "zero"),
        ({"pose": pose_from_xyz_rpy([0.5, 0, 0])}, "inertia.centre_of_mass", "outside"),
        ({"mass": 0.006}, "inertia.density", "light"),
    ],
)
def test_a_base_that_is_bolted_down(joints, root, base, mark, values, rule, cause):
    robot = chain(joints, root)
    robot.update({"base": base} if base else {})
    robot.inertial(root).update(values)
    assert said(robot, rule) == [cause + mark]


def test_a_base_with_an_arm_and_a_wheel_moves():
    robot = chain(5).add("wheel", sphere(0.05), 1.0, parent="base", joint="continuous", xyz=(0, 0.2, 0))
    robot.inertial("base")["inertia"] = diagonal(9, 9, 9)
    assert said(robot, "inertia.matches_geometry") == ["placeholder"]


@pytest.mark.parametrize(("mass", "expected"), [(1e-5, "outside?"), (2e-5, "outside")])
def test_a_robot_of_token_masses(mass, expected):
    robot = Robot().add("a", box(0.01, 0.01, 0.01), mass)
    robot.inertial("a")["pose"] = pose_from_xyz_rpy([0.1, 0, 0])
    assert said(robot, "inertia.centre_of_mass") == [expected]


@pytest.mark.parametrize(
    ("kind", "mass", "moment", "mark"),
    [
        ("fixed", 0.06, 1e-3, "?"),
        ("fixed", 0.08, 1e-3, ""),
        ("fixed", 0.06, 2e-2, ""),
        ("revolute", 0.006, 2e-4, "?"),
        ("revolute", 0.008, 2e-4, ""),
    ],
)
def test_a_light_link_on_an_arm_of_seven_kilograms(kind, mass, moment, mark):
    robot = arm().add("camera", box(0.05, 0.05, 0.05), mass, parent="fore", joint=kind, xyz=(0, 0, 0.42))
    robot.inertial("camera")["inertia"] = diagonal(moment, moment, 1.1 * moment)
    assert said(robot, "inertia.matches_geometry") == ["large" + mark]


@pytest.mark.parametrize(("mass", "expected"), [(0.1, "outside?"), (0.5, "outside")])
def test_a_centre_of_mass_counts_by_its_share_of_the_rigid_body(mass, expected):
    """The common centre moves by 14 mm or by 50 mm."""
    robot = arm().add("camera", CUBE, mass, parent="fore", xyz=(0, 0, 0.45))
    robot.inertial("camera")["pose"] = pose_from_xyz_rpy([0.15, 0, 0])
    assert said(robot, "inertia.centre_of_mass") == [expected]


@pytest.mark.parametrize(("joints", "expected"), [(5, "at_joint?"), (4, "at_joint")])
def test_many_links_share_one_inertial(joints, expected):
    robot = chain(joints)
    robot.inertial("rod1")["pose"] = pose_from_xyz_rpy([0, 0, 0])
    assert said(robot, "inertia.centre_of_mass") == [expected]


@pytest.mark.parametrize(("least", "expected"), [(0.01, ["one_moment?"]), (0.011, ["one_moment"])])
def test_small_moments_are_raised_to_a_minimum(least, expected):
    robot = chain(3)
    for number in range(3):
        robot.inertial(f"rod{number}")["inertia"][5] = least
    assert said(robot, "inertia.matches_geometry") == expected


def test_a_placeholder_is_not_blamed_on_a_diameter():
    """A cylinder of 2 kg and 0.5 m radius has 0.25 kg·m² about its axis."""
    robot = Robot().add("drum", cylinder(0.5, 2.0), 2.0)
    robot.inertial("drum")["inertia"] = diagonal(1, 1, 1)
    assert said(robot, "inertia.matches_geometry") == []


@pytest.mark.parametrize(("mass", "expected"), [(37.0, "dense?"), (38.0, "dense")])
def test_a_litre_that_is_a_little_too_dense(mass, expected):
    assert said(Robot().add("a", CUBE, mass), "inertia.density") == [expected]


@pytest.mark.parametrize(("side", "expected"), [(0.0005, "dense?"), (0.003, "dense")])
def test_a_link_that_is_drawn_as_a_line(side, expected):
    robot = arm().add("line", box(side, side, 0.2), 0.2, parent="fore", like=CUBE)
    assert said(robot, "inertia.density") == [expected]


@pytest.mark.parametrize(("visual", "expected"), [("absent.stl", "dense?"), (None, "dense")])
def test_a_small_collision_for_an_absent_visual(visual, expected):
    robot = Robot().add("a", box(0.01, 0.01, 0.01), 1.0, like=CUBE)
    if visual:
        robot.visual("a")["geometry"] = {"type": "mesh", "filename": visual, "scale": [1, 1, 1]}
    assert said(robot, "inertia.density") == [expected]


@pytest.mark.parametrize(("share", "expected"), [(0.75, "negated"), (0.6, "negated?")])
def test_products_of_the_opposite_sign_and_another_size(share, expected):
    rod = trimesh.creation.box([0.04, 0.04, 0.4], trimesh.transformations.rotation_matrix(0.4, [0, 1, 0]))
    (ixx, _, ixz), (_, iyy, _), (*_, izz) = (rod.moment_inertia / rod.volume).tolist()
    robot = Robot()
    robot.add("rod", robot.mesh(rod), 1.0, like=CUBE).inertial("rod")["inertia"] = [ixx, 0, -share * ixz, iyy, 0, izz]
    assert said(robot, "symmetry.product_signs") == [expected]


@pytest.mark.parametrize(("kind", "expected"), [("fixed", "portable?"), ("revolute", "portable")])
def test_a_space_in_the_name_of_a_joint(tmp_path, kind, expected):
    assert said(write(tmp_path, link("a") + link("b") + joint("a b", "a", "b", kind)), "structure.names") == [expected]


@pytest.mark.parametrize(
    ("rpy", "limits", "expected"),
    [
        (0, (-3.14, 3.14), "parent?"),
        (0, (-1, 3.6), "parent"),
        (3.0, (-0.7, 0.7), "parent?"),
        (2.9, (-0.7, 0.7), "parent"),
    ],
)
def test_a_link_that_folds_through_its_parent(rpy, limits, expected):
    """The second rod's middle is inside the first from 3.06 rad."""
    robot = Robot()
    rod = robot.mesh(trimesh.creation.box([0.04, 0.04, 0.4]), xyz=(0, 0, 0.2))
    robot.add("upper", rod)
    robot.add("fore", rod, parent="upper", joint="revolute", xyz=(0, 0, 0.4), rpy=(0, rpy, 0), limits=limits)
    assert said(robot, "geometry.folds_through") == [expected]


@pytest.mark.parametrize(("x", "expected"), [(0.095, "off_axis?"), (0.2, "off_axis")])
def test_an_axis_that_misses_one_link_by_the_size_of_a_motor(x, expected):
    robot = Robot()
    rod = robot.mesh(trimesh.creation.box([0.04, 0.04, 0.4]), xyz=(0, 0, 0.2))
    robot.add("upper", rod).add("fore", rod, parent="upper", joint="revolute", xyz=(x, 0, 0.4))
    robot.add("mast", box(0.04, 0.04, 0.1), parent="fore", joint="prismatic", xyz=(0, 0, 1.6))
    assert said(robot, "geometry.links_meet") == [expected]


def test_visuals_without_geometry_are_no_copies(tmp_path):
    assert said(write(tmp_path, '<link name="a"><visual/><visual/></link>'), "geometry.repeated") == []


@pytest.mark.parametrize(("side", "expected"), [(0.009, "overlap?"), (0.011, "overlap")])
def test_a_tiny_collision_inside_another_link(side, expected):
    hinge = {"joint": "revolute", "axis": (0, 0, 1), "limits": (0.0, 0.01)}
    robot = Robot().add("a", CUBE).add("b", CUBE, parent="a", xyz=(0, 0, 0.25), **hinge)
    robot.add("c", CUBE, parent="b", xyz=(0, 0, -0.25), **hinge).collision("c")["geometry"]["size"] = [side] * 3
    assert said(robot, "geometry.self_collision") == [expected]


@pytest.mark.parametrize(("z", "expected"), [(0.0, []), (0.1, ["overlap"])])
def test_moveit_sees_only_the_surface_of_a_mesh(tmp_path, z, expected):
    body = link("a", '<mesh filename="a.stl"/>') + link("b", '<box size="0.05 0.05 0.05"/>') + frame("c", "a")
    srdf = (
        '<robot name="bot"><disable_collisions link1="a" link2="c"/><disable_collisions link1="b" link2="c"/></robot>'
    )
    files = {"urdf/a.stl": stl(0.2, 0.2, 0.2), "config/bot.srdf": srdf}
    model = write(tmp_path, body + joint("j", "a", "b", "revolute", f"0 0 {z}"), files, "urdf/bot.urdf")
    assert said(model, "srdf.neighbours") == expected


@pytest.mark.parametrize(("parent", "expected"), [("fore", "end_effector?"), ("upper", "end_effector")])
def test_a_group_that_is_its_own_end_effector(tmp_path, parent, expected):
    srdf = '<robot name="bot"><group name="arm"><chain base_link="base_link" tip_link="fore"/></group>'
    srdf += f'<end_effector name="e" group="arm" parent_link="{parent}"/></robot>'
    assert said(write(tmp_path, urdf_arm(), {"config/bot.srdf": srdf}, "urdf/bot.urdf"), "srdf.groups") == [expected]


def servo(folder, attributes, ctrlrange, key=""):
    body = f'<worldbody><body><joint name="j" {attributes}/><geom size="0.1"/></body></worldbody>'
    motor = f'<actuator><position joint="j" ctrlrange="{ctrlrange}"/></actuator><keyframe>{key}</keyframe>'
    return loaded(folder, f'<mujoco><compiler angle="radian"/>{body}{motor}</mujoco>')


@pytest.mark.parametrize(
    ("attributes", "ctrlrange", "expected"),
    [
        ('range="-1 0" ref="-0.7"', "-1 0", []),
        ('range="-1 0" ref="-0.7"', "-0.3 0.7", ["beyond"]),
        ('type="slide" range="0 0.04"', "0 0.08", ["beyond?"]),
        ('type="slide" range="0 0.04"', "0 0.09", ["beyond"]),
        ('range="0 0.04"', "0 0.08", ["beyond"]),
    ],
)
def test_the_range_of_a_servo(tmp_path, attributes, ctrlrange, expected):
    assert said(servo(tmp_path, attributes, ctrlrange), "control.range") == expected


@pytest.mark.parametrize(("ctrl", "expected"), [(-0.8, []), (-0.1, ["differs"])])
def test_a_keyframe_counts_from_the_joints_ref(tmp_path, ctrl, expected):
    model = servo(tmp_path, 'range="-1 0" ref="-0.7"', "-1 0", f'<key name="k" qpos="-0.8" ctrl="{ctrl}"/>')
    assert said(model, "state.targets") == expected
    assert all("`ctrl` to -0.8." in each.message for each in findings(model, "state.targets"))


@pytest.mark.parametrize(("speed", "expected"), [("2", "velocity?"), ("3", "velocity")])
def test_moveit_is_faster_than_one_nominal_velocity(tmp_path, speed, expected):
    body = link("l0") + "".join(link(f"l{n + 1}") + joint(f"j{n}", f"l{n}", f"l{n + 1}", "revolute") for n in range(4))
    files = {
        "config/bot.srdf": '<robot name="bot"/>',
        "config/joint_limits.yaml": "joint_limits:\n  j3: {has_velocity_limits: true, max_velocity: 9.0}",
    }
    model = write(tmp_path, body.replace('velocity="2"', f'velocity="{speed}"', 1), files, "urdf/bot.urdf")
    assert said(model, "control.moveit_limits") == [expected]


def painted(geometry, material):
    return f"<visual><geometry>{geometry}</geometry>{material}</visual>"


@pytest.mark.parametrize(("name", "expected"), [("motor_material", "two_colours?"), ("motor", "two_colours")])
def test_an_exporters_material_with_two_colours(tmp_path, name, expected):
    materials = (f'<material name="{name}"><color rgba="{rgb} 1"/></material>' for rgb in ("1 0 0", "0 0 1"))
    visuals = "".join(painted('<sphere radius="1"/>', each) for each in materials)
    assert said(write(tmp_path, f'<link name="a">{visuals}</link>'), "control.material_colours") == [expected]


@pytest.mark.parametrize(("side", "expected"), [(0.001, "undefined?"), (0.002, "undefined")])
def test_an_undefined_material_on_a_speck(tmp_path, side, expected):
    visual = painted(f'<box size="0.001 0.001 {side}"/>', '<material name="green"/>')
    assert said(write(tmp_path, f'<link name="a">{visual}</link>'), "material.valid") == [expected]


@pytest.mark.parametrize(("folder", "expected"), [("bot-main", "texture_missing?"), ("other", "texture_missing")])
def test_a_texture_in_a_renamed_folder(tmp_path, folder, expected):
    visual = painted('<sphere radius="1"/>', '<material name="m"><texture filename="../bot/skins/a.png"/></material>')
    model = write(tmp_path / folder, f'<link name="a">{visual}</link>', {"skins/a.png": ""})
    assert said(model, "material.valid") == [expected]


def weighed(body, mass):
    inertial = f'<inertial><mass value="{mass}"/><inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/></inertial>'
    return body.replace('<link name="fore">', f'<link name="fore">{inertial}')


@pytest.mark.parametrize(
    ("other", "part", "expected"),
    [
        (weighed(urdf_arm(), 2), "parts.xacro", "inertial"),
        (weighed(urdf_arm(), 2), "bot.edited.xacro", "inertial?"),
        (urdf_arm(), "parts.xacro", "inertial?"),
    ],
)
def test_a_copy_that_is_edited_or_only_for_display(tmp_path, other, part, expected):
    files = {part: f'<robot name="bot">{weighed(urdf_arm(), 1)}</robot>', ".git/HEAD": ""}
    files["bot.urdf"] = f'<robot name="bot">{other}</robot>'
    model = write(tmp_path, f'<xacro:include filename="{part}"/>', files, "bot.urdf.xacro")
    assert said(model, "copies.drifted") == [expected]


@pytest.mark.parametrize(("holder", "expected"), [("base_link", "shapes?"), ("fore", "shapes")])
def test_a_copy_on_a_pedestal(tmp_path, holder, expected):
    block = '<link name="block"><visual><geometry><box size="2 2 2"/></geometry></visual></link>'
    mount = f'<joint name="mount" type="fixed"><parent link="{holder}"/><child link="block"/></joint>'
    files = {"bot.urdf": f'<robot name="bot">{urdf_arm()}</robot>', ".git/HEAD": ""}
    assert said(write(tmp_path, urdf_arm() + block + mount, files, "bot.urdf.xacro"), "copies.drifted") == [expected]


def with_pieces(robot, role, pieces):
    robot["links"]["fore"][role] |= {f"piece{n}": {"name": f"piece{n}", **each} for n, each in enumerate(pieces)}
    return robot


@pytest.mark.parametrize(("others", "expected"), [(3, "inverted?"), (2, "inverted")])
def test_one_of_many_pieces_is_inside_out(others, expected):
    robot, inverted = arm(), trimesh.creation.box([0.02] * 3)
    inverted.invert()
    pieces = [robot.mesh(inverted), *(sphere(0.01, xyz=(0, 0, n / 10)) for n in range(others))]
    assert said(with_pieces(robot, "collision", pieces), "mesh.solid") == [expected]


@pytest.mark.parametrize(
    ("scales", "side", "expected"),
    [((0.1, 0.1), 0.005, "small?"), ((0.2, 0.1), 0.005, "small"), ((0.001, 0.001), 0.5, "small")],
)
def test_a_small_piece_among_meshes_of_its_scale(scales, side, expected):
    robot = arm()
    large, small = trimesh.creation.box([0.2 / scales[0]] * 3), trimesh.creation.box([side] * 3)
    pieces = [robot.mesh(large, scales[0]), robot.mesh(small, scales[1])]
    assert said(with_pieces(robot, "visual", pieces), "mesh.scale") == [expected]


@pytest.mark.parametrize(
    ("kind", "x", "expected"), [("sdf", 1.0, "length?"), ("sdf", 11.0, "length"), ("urdf", 1.0, "length")]
)
def test_sdformat_normalises_an_axis(kind, x, expected):
    robot = arm()
    robot.joint("fore")["axis"], robot.format = [x, 0.0, -1.0], kind
    assert said(robot, "joint.axis") == [expected]


@pytest.mark.parametrize(("arms", "overload", "expected"), [(2, 4.8, "weak?"), (2, 5.2, "weak"), (1, 4.8, "weak")])
def test_a_trunk_is_kept_near_upright(arms, overload, expected):
    """10 kg in all lie 0.5 m from the waist."""
    waist = {"joint": "revolute", "limits": (-1.6, 1.6), "effort": 10 * 9.81 * 0.5 / overload}
    robot = Robot().add("pelvis", CUBE, 5.0)
    robot.add("trunk", box(0.2, 0.2, 0.2, xyz=(0, 0, 0.5)), 10.0 - arms, parent="pelvis", **waist)
    for number in range(arms):
        robot.add(f"arm{number}", CUBE, 1.0, parent="trunk", joint="revolute", xyz=(0, 0.4 * number - 0.2, 0.5))
    assert said(robot, "joint.holds_gravity") == [expected]


@pytest.mark.parametrize(("stiffness", "expected"), [(2000.0, "above?"), (0.0, "above")])
def test_a_wheel_on_a_spring(tmp_path, stiffness, expected):
    body = trolley().replace('<parent link="base_link"/>', '<parent link="strut"/>', 1) + link("strut")
    model = write(tmp_path, body + joint("spring", "base_link", "strut", "prismatic", "0 0 0.02", axis="0 0 1"))
    model["joints"]["spring"] |= {"limits": {"lower": -0.1, "upper": 0.1}, "dynamics": {"spring_stiffness": stiffness}}
    assert said(model, "assembly.wheels_touch_one_plane") == [expected]


@pytest.mark.parametrize(("mass", "expected"), [(0.013, "dense?"), (0.015, "dense")])
def test_a_dense_link_that_is_light_for_an_arm_of_seven_kilograms(mass, expected):
    assert said(arm().add("tip", box(0.005, 0.005, 0.01), mass, parent="fore"), "inertia.density") == [expected]


@pytest.mark.parametrize(("mass", "expected"), [(1.0, "placeholder?"), (3.0, "placeholder")])
def test_the_inertia_of_a_stand_in_mass(mass, expected):
    robot = Robot().add("crate", box(1, 1, 1), mass)
    robot.inertial("crate")["inertia"] = diagonal(9, 9, 9)
    assert said(robot, "inertia.matches_geometry") == [expected]


@pytest.mark.parametrize(
    ("name", "moment", "mark"), [("finger", 0.01, "?"), ("finger", 0.02, ""), ("finger", 1e-6, ""), ("wheel", 0.01, "")]
)
def test_a_small_round_inertia_steadies_a_link(name, moment, mark):
    robot = Robot().add(name, box(0.04, 0.04, 0.04), 0.3)
    robot.inertial(name)["inertia"] = diagonal(moment, moment, moment)
    assert said(robot, "inertia.matches_geometry") == ["placeholder" + mark]


@pytest.mark.parametrize(("factor", "expected"), [(400, "large?"), (1000, "large"), (0.001, "small")])
def test_a_wrong_unit_counts_in_a_base_too(factor, expected):
    robot = chain(1, "world")
    robot.inertial("world")["inertia"] = [factor * each for each in robot.inertial("world")["inertia"]]
    assert said(robot, "inertia.matches_geometry") == [expected]
