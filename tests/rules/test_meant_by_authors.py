"""What public robots do on purpose, each beside a near case that is a warning. See also test_meant.py."""

import numpy as np
import pytest
import trimesh
from robots import Robot, arm, box, cylinder, diagonal, sphere, verdict
from ros_robots import arm as arm_text
from ros_robots import frame, joint, link, plugin, said, trolley, write

import kinelint
from kinelint.model.pose import pose_from_xyz_rpy

CUBE = box(0.1, 0.1, 0.1)


def mjcf(folder, bodies):
    (folder / "bot.xml").write_text(f"<mujoco><worldbody>{bodies}</worldbody></mujoco>")
    return kinelint.load(folder / "bot.xml")[0]


def row_of_cubes(*masses):
    robot = Robot().add("0", CUBE, masses[0])
    for index, mass in enumerate(masses[1:]):
        robot.add(str(index + 1), CUBE, mass, parent=str(index), joint="revolute", xyz=(0.2, 0, 0))
    return robot


@pytest.mark.parametrize(
    ("masses", "expected"),
    [((100,), "dense?"), ((110,), "dense"), ((1000,), "dense"), ((50, 50, 50), "dense?"), ((50, 50), "dense")],
)
def test_a_round_mass_in_a_litre(masses, expected):
    assert said(row_of_cubes(*masses), "inertia.density") == [expected]


@pytest.mark.parametrize(("guesses", "moment", "mark"), [(2, 0.08, "?"), (2, 0.09, ""), (1, 0.08, "")])
def test_a_robot_whose_inertias_are_all_guessed(guesses, moment, mark):
    robot = row_of_cubes(1, 1, 1)  # each cube has 1/600 kg·m², so 0.08 is 48 times too large
    for name in "12"[:guesses]:
        robot.inertial(name)["inertia"] = diagonal(moment, moment, moment)
    assert said(robot, "inertia.matches_geometry") == ["placeholder" + mark]


@pytest.mark.parametrize(("moment", "mark"), [(0.001, "?"), (0.002, "")])
def test_a_small_wheel_that_is_steadied(moment, mark):
    robot = Robot().add("base", CUBE, 1).add("wheel", cylinder(0.03, 0.02), 0.02, parent="base", joint="continuous")
    robot.inertial("wheel")["inertia"] = diagonal(moment, moment, moment)
    assert said(robot, "inertia.matches_geometry") == ["placeholder" + mark]


@pytest.mark.parametrize(("thickness", "mark"), [(0.02, "?"), (0.03, "")])
def test_a_centre_beside_a_plate(thickness, mark):
    robot = Robot().add("foot", box(0.1, 0.1, thickness), 1.0)
    robot.inertial("foot")["pose"] = pose_from_xyz_rpy([0, 0, 0.05])
    assert said(robot, "inertia.centre_of_mass") == ["outside" + mark]


@pytest.mark.parametrize(("z", "mark"), [(0.155, "?"), (0.145, "")])
def test_a_centre_on_the_way_to_the_next_joint_of_an_unseen_link(z, mark):
    robot = Robot().add("elbow", sphere(0.05), 1.0).add("wrist", parent="elbow", xyz=(0, 0, z))
    robot.inertial("elbow")["pose"] = pose_from_xyz_rpy([0, 0, 0.2])
    robot.visual("elbow")["geometry"] = {"type": "mesh", "filename": "absent.stl", "scale": [1, 1, 1]}
    assert said(robot, "inertia.centre_of_mass") == ["outside" + mark]


@pytest.mark.parametrize(("radius", "expected"), [(0, ["point?"]), (0.1, ["length"])])
def test_a_cylinder_that_is_only_a_point(radius, expected):
    robot = arm()
    robot.collision("fore").update(cylinder(radius, 0))
    assert said(robot, "geometry.dimensions") == expected


def test_a_mesh_with_faces_on_both_sides_is_not_inside_out():
    robot, rod = arm(), trimesh.creation.icosphere(1, 0.1).apply_translation([0.013, 0.7, 0.21])
    for faces in (np.vstack([rod.faces, rod.faces[:, ::-1]]), np.vstack([rod.faces[:, ::-1], rod.faces])):
        robot.collision("fore").update(robot.mesh(trimesh.Trimesh(rod.vertices, faces, process=False)))
        assert "inverted" not in said(robot, "mesh.solid")


@pytest.mark.parametrize(("undone", "expected"), [(15, []), (0, ["tilt"])])
def test_a_wheel_that_is_tilted_in_its_file(undone, expected):
    disc = trimesh.creation.cylinder(0.2, 0.02, sections=48)
    disc.apply_transform(trimesh.transformations.rotation_matrix(np.radians(15), [1, 0, 0]))
    robot = Robot().add("base", CUBE, 1.0)
    robot.add(
        "wheel", robot.mesh(disc, rpy=(-np.radians(undone), 0, 0)), parent="base", joint="continuous", axis=(0, 0, 1)
    )
    assert said(robot, "geometry.wheel_axis") == expected


@pytest.mark.parametrize(("hold", "expected"), [("<freejoint/>", ["overlap?"]), ('<joint type="slide"/>', ["overlap"])])
def test_two_robots_that_start_in_one_place(tmp_path, hold, expected):
    rotor = '<body pos="0 0 {}"><joint/><geom size="0.01"/></body>'
    robots = (f'<body name="{at}">{hold}<geom size="0.1"/>{rotor.format(at)}</body>' for at in (1, 2))
    assert said(mjcf(tmp_path, "".join(robots)), "geometry.self_collision") == expected


@pytest.mark.parametrize(("anchor", "expected"), [(-0.1, []), (0, ["origin"])])
def test_a_joint_that_makes_up_for_its_bodys_frame(tmp_path, anchor, expected):
    def limb(side, y, shift, back):
        hand = f'<joint name="{side}_wrist" pos="0 0 {back}" axis="0 1 0"/><geom size="0.03" pos="0 0 {back}"/>'
        hand = f'<body name="{side}_hand" pos="0 0 {shift - 0.3}">{hand}</body>'
        upper = (
            f'<joint name="{side}_shoulder" axis="0 1 0"/><geom type="capsule" size="0.02" fromto="0 0 0 0 0 -0.2"/>'
        )
        return f'<body name="{side}_arm" pos="0 {y} 0">{upper}{hand}</body>'

    torso = f'<body name="torso"><geom size="0.1"/>{limb("left", 0.2, 0, 0)}{limb("right", -0.2, 0.1, anchor)}</body>'
    assert said(mjcf(tmp_path, torso), "symmetry.joint") == expected


@pytest.mark.parametrize(("file", "expected"), [("libLiftDragPlugin.so", "not_applicable"), ("libother.so", "fail")])
def test_propellers_are_no_wheels(tmp_path, file, expected):
    body = trolley().replace('"0.5 0.3 0.1"', '"0.5 0.3 0.25"')
    body += "".join(plugin(file, side, link_name=f"{side}_wheel") for side in ("left", "right"))
    assert verdict(write(tmp_path, body), "assembly.links_clear_the_ground") == expected


@pytest.mark.parametrize(("below", "expected"), [(0, ["height"]), (1, [])])
def test_wheels_far_above_the_lowest_part_are_no_wheels(tmp_path, below, expected):
    stand = link("stand", '<box size="0.1 0.1 0.1"/>') + joint("j", "base_link", "stand", xyz=f"0 0 {-below}")
    assert (
        said(write(tmp_path, trolley() + stand + frame("base_footprint", "base_link")), "frames.footprint") == expected
    )


@pytest.mark.parametrize(("switch", "mark"), [("true", "?"), ("false", "")])
def test_a_weak_joint_without_gravity(switch, mark):
    robot = arm()
    robot.joint("fore")["limits"]["effort"] = 0.1
    setting = {"tag": "turnGravityOff", "text": switch}
    robot["extensions"] = [{"tag": "gazebo", "attributes": {"reference": "fore"}, "children": [setting]}]
    assert said(robot, "joint.holds_gravity") == ["weak" + mark]


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ('<origin xyz="0 0 0.4" rpy="0 0 0"/>', "repeated?"),
        ('<origin xyz="0 0 0"/>', "repeated?"),
        ('<origin xyz="0 0 0.5"/>', "repeated"),
        ('<origion xyz="0 0 0"/>', "misspelt_element?"),
    ],
)
def test_an_unread_element_that_loses_nothing(tmp_path, more, expected):
    assert said(write(tmp_path, arm_text(more)), "input.unknown_element") == [expected]


@pytest.mark.parametrize(("template", "expected"), [("${prefix}_link", []), ("${prefix}_lamp_link", ["reference"])])
def test_a_prefix_that_is_a_parts_whole_name(tmp_path, template, expected):
    name = template.replace("${prefix}", "front")
    part = f'<xacro:macro name="part" params="prefix">{link(template)}</xacro:macro><xacro:part prefix="front"/>'
    glow = f'<xacro:macro name="glow" params="prefix"><gazebo reference="{name}"/></xacro:macro><xacro:glow prefix=""/>'
    assert said(write(tmp_path, part + glow, name="bot.xacro"), "xacro.prefix") == expected


@pytest.mark.parametrize(("other", "mark"), [("0.8 0.8 0.8", "?"), ("1 1 1", ""), ("0.8 0.3 0.3", "")])
def test_one_name_for_two_greys(tmp_path, other, mark):
    body = arm_text()
    for colour in ("0.3 0.3 0.3", other):
        paint = f'<material name="grey"><color rgba="{colour} 1"/></material>'
        body = body.replace("</geometry></visual>", f"</geometry>{paint}</visual>", 1)
    assert said(write(tmp_path, body), "control.material_colours") == ["two_colours" + mark]


@pytest.mark.parametrize(("pins", "expected"), [(3, []), (0, ["copied"])])
def test_a_numbered_property_with_another_role(tmp_path, pins, expected):
    body = '<xacro:property name="d1" value="0.1"/><xacro:property name="d2" value="0.2"/>' + link("base")
    body += "".join(frame(f"flex_{at}", "base", xyz="${d2} 0 0") for at in (1, 2))
    body += "".join(frame(name, "base", xyz="${d1} 0 0") for name in ("pin", "peg", "bolt")[:pins])
    assert said(write(tmp_path, body, name="bot.xacro"), "structure.copied") == expected


@pytest.mark.parametrize(("suffix", "expected"), [("_propeller", "not_applicable"), ("_propulsion_wheel", "fail")])
def test_a_wheel_may_be_named_for_propulsion(tmp_path, suffix, expected):
    body = trolley().replace('"0.5 0.3 0.1"', '"0.5 0.3 0.25"').replace("_wheel", suffix)
    assert verdict(write(tmp_path, body), "assembly.links_clear_the_ground") == expected


@pytest.mark.parametrize(("kind", "mark"), [("sdf", "?"), ("urdf", "")])
def test_a_footprint_that_only_gazebo_reads(tmp_path, kind, mark):
    model = write(tmp_path, trolley() + frame("base_footprint", "base_link"))
    model.format = kind
    assert said(model, "frames.footprint") == ["height" + mark]


@pytest.mark.parametrize(("name", "expected"), [("lamp", []), ("${prefix}lamp", ["not_passed"])])
def test_a_macro_that_has_no_use_for_its_prefix(tmp_path, name, expected):
    inner = f"""<xacro:macro name="inner" params="prefix:=''">{link(name)}</xacro:macro>"""
    outer = f'<xacro:macro name="outer" params="prefix">{link("${prefix}base")}<xacro:inner/></xacro:macro>'
    assert (
        said(write(tmp_path, f'{inner}{outer}<xacro:outer prefix=""/>', name="bot.xacro"), "xacro.prefix") == expected
    )


@pytest.mark.parametrize(("held_by", "mark"), [("fixed", "?"), ("revolute", "")])
def test_negated_products_of_a_small_part(held_by, mark):
    rod = trimesh.creation.box([0.1, 0.02, 0.02], trimesh.transformations.rotation_matrix(0.7, [0, 0, 1]))
    rod.density = 2000
    robot = Robot().add("base", box(0.5, 0.5, 0.5), 5.0)
    robot.add("bracket", robot.mesh(rod), parent="base", joint=held_by, xyz=(0, 0, 0.3))
    six = (rod.moment_inertia[np.triu_indices(3)] * (1, -1, -1, 1, -1, 1)).tolist()
    robot["links"]["bracket"]["inertial"] = robot.inertial("base") | {"mass": rod.mass, "inertia": six}
    assert said(robot, "symmetry.product_signs") == ["negated" + mark]
