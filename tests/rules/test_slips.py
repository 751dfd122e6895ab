"""Slips of the hand: stray text, unedited copies, and values that are valid but not meant."""

import re
from contextlib import nullcontext

import numpy as np
import pytest
import trimesh
from robots import Robot, box, cylinder, diagonal, mesh_arm, verdict
from robots import arm as solid_arm
from ros_robots import arm, findings, frame, joint, link, said, trolley, wheel, write

import kinelint
from kinelint.model.pose import pose_from_xyz_rpy


@pytest.mark.parametrize("name", ["bot.urdf", "bot.xacro"])
@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('<link name="a"/>\n\n  >\n', 4),
        ('<link name="a"><visual><origin/> rpy="0 0 1"</visual></link>', 2),
        ('<link name="a"/><!-- > --><gazebo><plugin><parent>a</parent></plugin></gazebo>', None),
    ],
)
def test_stray_text(tmp_path, name, text, line):
    found = findings(write(tmp_path, text, name=name), "input.stray_text")
    assert [each.places[0].line for each in found] == [line] * bool(line)


def mjcf(folder, inner, part="<mujoco><option/></mujoco>"):
    legs = "".join(f'<body><joint name="{leg}_hip"/><geom size="0.1"/></body>' for leg in ("FL", "FR", "RL", "RR"))
    (folder / "part.xml").write_text(part)
    world = f'<worldbody><body><geom size="0.1"/>{legs}</body></worldbody>'
    (folder / "dog.xml").write_text(f'<mujoco><include file="part.xml"/>{world}{inner}</mujoco>')
    return kinelint.load(folder / "dog.xml")[0]


def test_stray_text_in_an_included_mjcf(tmp_path):
    (found,) = findings(mjcf(tmp_path, "", "<mujoco>\n<option/>></mujoco>"), "input.stray_text")
    assert (found.places[0].name, found.places[0].line) == ("part.xml", 2)


def test_mujocos_refusal_is_placed_in_the_included_file(tmp_path):
    (found,) = findings(mjcf(tmp_path, "", '<mujoco>\n\n<default class="legs"/></mujoco>'), "input.readable")
    assert (found.places[0].name, found.places[0].line) == ("part.xml", 3)


def test_a_blank_texture_does_not_hide_the_rest_of_an_mjcf(tmp_path):
    (tmp_path / "fur.png").write_text("version https://git-lfs.example/spec/v1\n")
    model = mjcf(tmp_path, '<asset><texture type="2d" file="fur.png"/></asset>')
    (found,) = findings(model, "input.readable")
    assert (found.severity, found.places[0].name, len(model["joints"])) == ("error", "fur.png", 4)


@pytest.mark.parametrize(
    ("driven", "expected"), [("FL FR RL RR", []), ("FL FR RL RL", ["RR"]), ("FR FL RL RR", ["FL", "FR"])]
)
def test_each_motor_drives_its_own_leg(tmp_path, driven, expected):
    pairs = zip(("FL", "FR", "RL", "RR"), driven.split(), strict=True)
    motors = "".join(f'<motor name="{own}" joint="{leg}_hip"/>' for own, leg in pairs)
    found = findings(mjcf(tmp_path, f"<actuator>{motors}</actuator>"), "structure.copied")
    assert [each.places[0].name for each in found] == expected


@pytest.mark.parametrize(("driven", "expected"), [("right", []), ("left", ["copied"])])
def test_each_transmission_drives_its_own_side(tmp_path, driven, expected):
    body = "".join(
        f'<transmission name="{own}_drive"><joint name="{side}"/></transmission>'
        for own, side in (("left", "left"), ("right", driven))
    )
    assert said(write(tmp_path, trolley() + body), "structure.copied") == expected


def test_a_shared_mesh_or_leader_is_no_slip(tmp_path):
    fingers = "".join(
        link(f"finger_{n}", '<mesh filename="finger_1.stl"/>')
        + joint(f"joint_{n}", "fore", f"finger_{n}", "revolute", more='<mimic joint="joint_1"/>')
        for n in (1, 2, 3, 4)
    )
    assert said(write(tmp_path, arm() + fingers), "structure.copied") == []


def xacro(folder, body, files=None):
    return write(folder, body, files, "bot.xacro")


def define(**values):
    return "".join(f'<xacro:property name="{name}" value="{value}"/>' for name, value in values.items())


@pytest.mark.parametrize(("last", "expected"), [(4, []), (2, ["copied"])])
def test_each_joint_reads_its_own_number(tmp_path, last, expected):
    reaches = enumerate((1, 2, 3, last), 1)
    joints = (
        link(f"l{n}") + joint(f"j{n}", "fore", f"l{n}", "revolute", reach=f"${{reach['j{own}']}}") for n, own in reaches
    )
    body = define(reach="${dict(j1=1, j2=1, j3=2, j4=3)}") + arm() + "".join(joints)
    assert said(xacro(tmp_path, body), "structure.copied") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<gazebo><kp lower="${arm_lower}" upper="${arm_upper}"/></gazebo>', []),
        ('<gazebo><kp lower="${arm_lower}" upper="${arm_lower}"/></gazebo>', ["unread"]),
        ("<gazebo><kp>{arm_lower}</kp></gazebo>", ["expression"]),
        ("<gazebo><kp>$arm_lower</kp></gazebo>", ["expression"]),
        (define(pi=3.14), ["built_in"]),
        (define(pi=3.14159265), ["built_in?"]),
        ("<gazebo><kp>{model_name}</kp></gazebo>", []),
    ],
)
def test_expressions(tmp_path, body, expected):
    assert said(xacro(tmp_path, define(arm_lower=1, arm_upper=2) + arm() + body), "xacro.slips") == expected


@pytest.mark.parametrize(("second", "expected"), [(3.1416, []), (2, ["redefined"])])
def test_two_files_define_one_property(tmp_path, second, expected):
    part = '<robot xmlns:xacro="x">{}<xacro:macro name="{}"><gazebo><kp>${{size}}</kp></gazebo></xacro:macro></robot>'
    files = {f"{name}.xacro": part.format(define(size=size), name) for name, size in (("a", 3.14159), ("b", second))}
    body = '<xacro:include filename="a.xacro"/><xacro:include filename="b.xacro"/><xacro:a/><xacro:b/>'
    assert said(xacro(tmp_path, arm() + body, files), "xacro.slips") == expected


ARGUMENTS = '<xacro:arg name="tip_rpy" default="0 0 0"/>'


@pytest.mark.parametrize(
    ("body", "launch", "expected"),
    [
        (ARGUMENTS + frame("tip", "fore", rpy="$(arg tip_ryp)"), "", "never reads `tip_rpy`"),
        (frame("tip", "fore", rpy="$(arg tip_rpy)") + ARGUMENTS, "", "is read before"),
        (frame("tip", "fore", xyz="$(arg place)"), '<launch><param command="xacro bot.xacro"/></launch>', "no launch"),
        (
            frame("tip", "fore", xyz="$(arg place)"),
            '<launch><param command="xacro bot.xacro place:=0"/></launch>',
            None,
        ),
        (frame("tip", "fore", xyz="$(arg place)"), "", None),
    ],
)
def test_an_argument_that_was_not_declared(tmp_path, body, launch, expected):
    (tmp_path / ".git").mkdir()
    found = findings(xacro(tmp_path, arm() + body, {"view.launch": launch}), "input.readable")
    assert [expected in each.message and each.severity for each in found] == ["warning"] * bool(expected)


def test_an_include_that_names_the_packages_old_name(tmp_path):
    files = {"package.xml": "<package><name>new</name></package>", "urdf/arm.xacro": f"<robot>{arm()}</robot>"}
    model = xacro(tmp_path, '<xacro:include filename="$(find old)/urdf/arm.xacro"/>', files)
    assert (said(model, "input.readable"), len(model["links"])) == (["other_package"], 3)


def four_wheels(last="0 1 0", others="0 1 0"):
    wheels = wheel("a", 0.3, 0.2) + wheel("b", -0.3, 0.2) + wheel("c", 0.3, -0.2, others) + wheel("d", -0.3, -0.2, last)
    return link("base_link") + wheels


def wrist(kind="revolute", reach=1, speed=2):
    limit = f'<limit lower="-{reach}" upper="{reach}" effort="1" velocity="{speed}"/>'
    return arm() + link("hand") + joint("wrist", "fore", "hand", "?", more=limit).replace("?", kind)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (wrist(), []),
        (wrist().replace('<axis xyz="0 1 0"/>', "", 1), ["no_axis"]),
        (wrist().replace('<axis xyz="0 1 0"/>', ""), []),
        (wrist("continuous"), ["ignored_limits"]),
        (wrist("continuous", 3.14), []),
        (wrist(speed=59), []),
        (wrist(speed=180), ["fast"]),
        (wrist(speed=100), []),
        (trolley(kind="revolute").replace('"-1" upper="1"', '"-3.14" upper="3.14"'), ["limited_wheel"]),
        (trolley(kind="revolute").replace('"-1" upper="1"', '"-1e6" upper="1e6"'), []),
        (four_wheels("0 -1 0"), ["reversed_wheel"]),
        (four_wheels("0 -1 0", "0 -1 0"), []),
        (arm().replace('"elbow"', '"upper_to_fore"'), []),
        (arm().replace('"elbow"', '"base_to_upper"'), ["name"]),
        (arm().replace('"elbow"', '"base_to_upper_joint"').replace('"fore"', '"base_to_upper"'), []),
        (arm().replace('"elbow"', '"upper-base"').replace('"fore"', '"iiwa_base"'), []),
        (link("base_link") + frame("torso", "base_link").replace('"torso_joint"', '"base_link_to_base"'), []),
    ],
)
def test_joints(tmp_path, body, expected):
    assert said(write(tmp_path, body), "joint.slips") == expected


@pytest.mark.parametrize(("others", "expected"), [(9, ["shared"]), (2, ["shared?"])])
def test_a_joint_with_a_links_name_is_a_warning_if_it_is_the_exception(tmp_path, others, expected):
    body = arm().replace('"elbow"', '"fore"') + "".join(frame(f"f{n}", "fore") for n in range(others))
    assert said(write(tmp_path, body), "structure.names") == expected


def meshed(fore=(0, 0, 0.4), offset=0.0, cap=None):
    """Two rods of 0.4 m, whose diagonal is 0.404 m. The elbow is at the end of the first."""
    robot, rod = Robot("arm"), trimesh.creation.box([0.04, 0.04, 0.4])
    robot.add("upper", robot.mesh(rod, xyz=(0, 0, 0.2)))
    robot.add("fore", robot.mesh(rod, xyz=(0, offset, 0.2)), parent="upper", joint="revolute", xyz=fore)
    return robot.add("cap", robot.mesh(rod, xyz=(0, 0, 0.2)), parent="fore", joint="fixed", xyz=cap) if cap else robot


@pytest.mark.parametrize(
    ("robot", "expected"),
    [
        ({"offset": 0.04 + 0.027}, []),
        ({"offset": 0.04 + 0.03}, ["gap"]),
        ({"fore": (0.2, 0, 0.4)}, ["off_axis"]),
        ({"cap": (0, 0, 0.45)}, []),
        ({"cap": (0, 0, 0.46)}, ["floating"]),
    ],
)
def test_links_meet(robot, expected):
    assert said(meshed(**robot), "geometry.links_meet") == expected


def test_links_without_their_mesh_are_undecided():
    robot = meshed()
    robot.visual("fore")["geometry"] = {"type": "mesh", "filename": "absent.stl"}
    assert verdict(robot, "geometry.links_meet") == "unknown"


@pytest.mark.parametrize(("shift", "expected"), [(0.015, []), (0.018, ["shifted"])])
def test_a_collision_of_the_visuals_form_coincides_with_it(shift, expected):
    robot = solid_arm()
    robot.collision("fore")["pose"] = pose_from_xyz_rpy((shift, 0, 0.2))
    assert said(robot, "geometry.collision_matches_visual") == expected


@pytest.mark.parametrize(("order", "expected"), [((0, 1, 2), []), ((1, 0, 2), ["turned"])])
def test_a_boxs_formula_with_its_sides_in_another_order(order, expected):
    sides = np.array([0.3, 0.22, 0.16])
    robot = Robot().add("base", box(*sides), 12.0)
    robot.inertial("base")["inertia"] = diagonal(*((sides**2).sum() - sides**2)[list(order)])
    assert said(robot, "inertia.matches_geometry") == expected


@pytest.mark.parametrize(
    ("factors", "expected"),
    [
        ((1, 1, 1.16), ["one_moment"]),
        ((1, 1, 1.14), []),
        ((1, 1.01, 1.16), []),
    ],
)
def test_a_boxs_formula_with_a_slip(factors, expected):
    sides = np.array([0.3, 0.22, 0.2])
    robot = Robot().add("base", box(*sides), 12.0)
    robot.inertial("base")["inertia"] = diagonal(*((sides**2).sum() - sides**2) * factors)
    assert said(robot, "inertia.matches_geometry") == expected


@pytest.mark.parametrize(("height", "expected"), [(-0.05, ["sign"]), (-0.03, []), (0.05, [])])
def test_a_centre_of_mass_with_a_wrong_sign(height, expected):
    robot = mesh_arm()
    for entry in (robot.visual("fore"), robot.collision("fore")):
        entry["pose"] = pose_from_xyz_rpy((0, 0, 0.05))
    robot.inertial("fore")["pose"] = pose_from_xyz_rpy((0, 0, height))
    assert said(robot, "inertia.centre_of_mass") == expected


@pytest.mark.parametrize(
    ("first", "second", "size", "expected"),
    [("link_1", "link_2", 0.1, []), ("link_1", "link_2", 0.2, ["unused_own?"]), ("arm", "hand", 0.2, ["unused_own"])],
)
def test_a_link_whose_own_mesh_is_unused(tmp_path, first, second, size, expected):
    sizes = {first: 0.1, second: size}
    files = {
        f"m/{name}.stl": trimesh.creation.box([each] * 3).export(file_type="stl_ascii") for name, each in sizes.items()
    }
    body = "".join(link(name, f'<mesh filename="m/{first}.stl"/>') for name in sizes) + joint("j", first, second)
    assert said(write(tmp_path, body, files), "mesh.assignment") == expected


@pytest.mark.parametrize(
    ("branch", "expected"),
    [
        ('<xacro:lidar reach="${max([pi * each for each in (size, 2)])}"/>', []),
        ('<xacro:lidar reach="${sise}"/>', ["broken"]),
        ("<xacro:lidar/>", ["broken"]),
        ('<xacro:lidar reach="1" rate="2"/>', ["broken"]),
        ("<xacro:radar/>", ["broken"]),
        ("<xacro:ERROR_a_reach_is_needed/>", []),
        ('<link name="${unsupported_model}"/>', []),
        ('<xacro:include filename="radar.xacro"/>\n<xacro:radar/>', []),
    ],
)
def test_a_branch_that_is_not_taken(tmp_path, branch, expected):
    body = define(size=1) + '<xacro:macro name="lidar" params="reach tilt:=0"/>' + arm()
    assert said(xacro(tmp_path, f'{body}<xacro:if value="0">\n{branch}</xacro:if>'), "xacro.branches") == expected


@pytest.mark.parametrize(
    ("body", "words", "other"),
    [
        ('<xacro:lidar reach="1"/>', "`reech` is not defined|name 'reech'", "bot.xacro"),
        ('<xacro:lidar rate="1"/>', "defined in line 1 of lidar.xacro", "lidar.xacro"),
        ("<xacro:lydar/>", "Line 1 of lidar.xacro defines `lidar`", "lidar.xacro"),
        ("<xacro:radar/>", "radar.xacro defines it, but is not included", "radar.xacro"),
    ],
)
def test_an_error_of_xacro_names_the_other_places_where_it_may_be_mended(tmp_path, body, words, other):
    macro = (
        '<robot xmlns:xacro="x"><xacro:macro name="{}" params="reach"><link name="${{reech}}"/></xacro:macro></robot>'
    )
    files = {f"{name}.xacro": macro.format(name) for name in ("lidar", "radar")}
    files["package.xml"] = "<package><name>bot</name></package>"
    (found,) = findings(xacro(tmp_path, f'<xacro:include filename="lidar.xacro"/>\n{body}', files), "input.readable")
    assert re.search(words, found.message)
    assert other in [place.name for place in found.places[1:]]


@pytest.mark.parametrize(("y", "expected"), [(-0.2, []), (0.2, ["link"])])
def test_two_wheels_in_one_place(tmp_path, y, expected):
    body = link("base_link") + wheel("left", 0, 0.2) + wheel("right", 0, y)
    assert said(write(tmp_path, body), "geometry.repeated") == expected


@pytest.mark.parametrize(("y", "expected"), [(-0.1, []), (0.1, ["shape?"])])
def test_one_shape_twice(tmp_path, y, expected):
    shapes = (
        f'<visual><origin xyz="0 {each} 0"/><geometry><sphere radius="1"/></geometry></visual>' for each in (0.1, y)
    )
    assert said(write(tmp_path, f'<link name="a">{"".join(shapes)}</link>'), "geometry.repeated") == expected


@pytest.mark.parametrize(("second", "expected"), [("", []), ('contype="0" conaffinity="0"', ["shape?"])])
def test_a_geom_that_is_shown_and_its_twin_that_collides(tmp_path, second, expected):
    geoms = f'<geom size="0.1" contype="0" conaffinity="0" group="1"/><geom size="0.1" {second}/>'
    (tmp_path / "a.xml").write_text(f"<mujoco><worldbody><body>{geoms}</body></worldbody></mujoco>")
    assert said(kinelint.load(tmp_path / "a.xml")[0], "geometry.repeated") == expected


@pytest.mark.parametrize(("y", "level"), [(0.2, "note"), (0.15, "warning")])
def test_a_primitive_may_stand_for_the_next_motor(tmp_path, y, level):
    trimesh.creation.box([0.1, 0.1, 0.1]).export(tmp_path / "hip.stl")
    visual = '<visual><geometry><mesh filename="hip.stl"/></geometry></visual>'
    collision = f'<collision><origin xyz="0 {y} 0"/><geometry><box size="0.1 0.1 0.1"/></geometry></collision>'
    thigh = link("thigh") + joint("pitch", "hip", "thigh", "revolute", xyz="0 0.2 0")
    path = write(tmp_path, f'<link name="hip">{visual}{collision}</link>{thigh}')
    assert [each.severity for each in findings(path, "geometry.collision_matches_visual")] == [level]


@pytest.mark.parametrize(("side", "scale", "level"), [(0.0005, 1, "note"), (0.5, 0.001, "warning")])
def test_a_speck_that_marks_a_frame(tmp_path, side, scale, level):
    trimesh.creation.box([side] * 3).export(tmp_path / "imu.stl")
    speck = f'<mesh filename="imu.stl" scale="{scale} {scale} {scale}"/>'
    visuals = "".join(f"<visual><geometry>{each}</geometry></visual>" for each in ('<box size="1 1 1"/>', speck))
    path = write(tmp_path, f'<link name="a">{visuals}</link>')
    assert [each.severity for each in findings(path, "mesh.scale")] == [level]


@pytest.mark.parametrize(
    ("name", "side", "level"), [("world", 90, "note"), ("world", 110, "warning"), ("stand", 90, "warning")]
)
def test_a_backdrop_may_be_large(tmp_path, name, side, level):
    trimesh.creation.box([side / 3**0.5] * 3).export(tmp_path / "hall.stl")
    hall = f'<link name="{name}"><visual><geometry><mesh filename="hall.stl"/></geometry></visual></link>'
    path = write(tmp_path, hall + arm() + joint("mount", name, "base_link", "fixed", "0 0 0.1"))
    assert [each.severity for each in findings(path, "mesh.scale")] == [level]


@pytest.mark.parametrize(
    ("turns", "expected"), [(["pi/2"] * 2, []), (["turn_0", "turn_1", "turn_2", "turn_0"], ["copied"])]
)
def test_a_value_is_not_the_number_of_a_part(tmp_path, turns, expected):
    shape = '<geometry><sphere radius="1"/></geometry>'
    body = "".join(f'<xacro:property name="{name}" value="1"/>' for name in ("side", *(f"turn_{n}" for n in range(4))))
    for at, turn in enumerate(turns):
        body += f'<link name="${{side}}_finger[{at}]"><visual><origin rpy="${{{turn}}} 0 0"/>{shape}</visual></link>'
    assert said(write(tmp_path, body, name="bot.xacro"), "structure.copied") == expected


@pytest.mark.parametrize(("name", "expected"), [("ground_plane", []), ("airplane", ["millimetres"])])
def test_the_ground_may_be_large(tmp_path, name, expected):
    shape = '<collision><geometry><box size="30 30 10"/></geometry></collision>'
    (tmp_path / "a.urdf").write_text(f'<robot name="{name}"><link name="a">{shape}</link></robot>')
    assert said(kinelint.load(tmp_path / "a.urdf")[0], "geometry.overall_size") == expected


@pytest.mark.parametrize(("scheme", "expected"), [("ppackage", "fail"), ("https", "unknown")])
def test_a_misspelt_scheme_is_no_remote_file(tmp_path, scheme, expected):
    assert verdict(write(tmp_path, link("a", f'<mesh filename="{scheme}://bot/a.stl"/>')), "mesh.found") == expected


@pytest.mark.parametrize(("shift", "expected"), [(0.024, []), (0.026, ["shifted"])])
def test_a_box_that_is_made_to_enclose_the_visual(shift, expected):
    robot = Robot().add("camera", box(0.1, 0.4, 0.1))
    robot.collision("camera").update(box(0.11, 0.41, 0.11, xyz=(shift, 0, 0)))
    assert said(robot, "geometry.collision_matches_visual") == expected


@pytest.mark.parametrize(("height", "expected"), [(0.039, []), (0.05, ["at_joint"])])
def test_the_inertia_of_a_box_belongs_at_its_centre(height, expected):
    robot = Robot().add("base", box(0.04, 0.04, 0.4, xyz=(0, 0, height)), 1.0)
    robot.inertial("base")["pose"] = pose_from_xyz_rpy((0, 0, 0))
    assert said(robot, "inertia.centre_of_mass") == expected


@pytest.mark.parametrize(("lift", "expected"), [(0.005, ["above?"]), (0.02, ["above"])])
def test_a_caster_may_be_a_little_off_the_ground(tmp_path, lift, expected):
    casters = "".join(
        link(f"caster_{x}", '<sphere radius="0.03"/>')
        + joint(f"j{x}", "base_link", f"caster_{x}", "continuous", f"{x} 0 {z}")
        for x, z in ((0.22, -0.07), (-0.22, lift - 0.07))
    )
    body = trolley().replace("0.5 0.3 0.1", "0.5 0.3 0.04") + casters
    assert said(write(tmp_path, body), "assembly.wheels_touch_one_plane") == expected


@pytest.mark.parametrize(
    ("unit", "attributes", "expected"),
    [
        ("degree", 'euler="0 0 1.57"><joint', ["radians"]),
        ("degree", 'euler="0 0 1.5"><joint', []),
        ("degree", '><joint range="-1.2 2.62"', ["radians"]),
        ("degree", '><joint range="-5 2.5"', []),
        ("radian", 'euler="0 0 1.57"><joint range="-1.2 2.62"', []),
    ],
)
def test_radians_in_an_mjcf_of_degrees(tmp_path, unit, attributes, expected):
    body = f'<worldbody><body {attributes}/><geom size="0.1"/></body></worldbody>'
    (tmp_path / "flap.xml").write_text(f'<mujoco><compiler angle="{unit}"/>{body}</mujoco>')
    assert said(kinelint.load(tmp_path / "flap.xml")[0], "input.angle_units") == expected


@pytest.mark.parametrize(("files", "expected"), [(("arm5", "arm6"), ["other_variant"]), (("arm5",), [])])
def test_a_variant_reads_its_own_file(tmp_path, files, expected):
    body = arm() + define(limits="${xacro.load_yaml('config/arm5.yaml')}") + "<gazebo><kp>${limits.a}</kp></gazebo>"
    model = write(tmp_path, body, {f"config/{name}.yaml": "a: 1" for name in files}, "arm6.xacro")
    assert said(model, "xacro.slips") == expected


@pytest.mark.parametrize(("radius", "expected"), [(0.1, ["diameter"]), (0.098, [])])
def test_a_cylinders_formula_with_its_diameter(radius, expected):
    robot, across = Robot().add("can", cylinder(0.05, 0.3), 1.0), (3 * radius**2 + 0.3**2) / 12
    robot.inertial("can")["inertia"] = diagonal(across, across, radius**2 / 2)
    assert said(robot, "inertia.matches_geometry") == expected


JOINED = '</link><joint name="j" type="fixed"><parent>a</parent><child>b</child></joint>'


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        ("<pose>0 0 0 0 0 0</pose><enable_wind>true</enable_wind>", []),
        ("<origin>0 0 1 0 0 0</origin>", ["misspelt_element"]),
        ("<colision/>", ["misspelt_element"]),
        ("<pose>0 0 0 0 0 0</pose><pose>0 0 1 0 0 0</pose>", ["repeated"]),
        ('<sensor name="s" type="imu"/><sensor name="t" type="imu"/>', []),
        ('<sensor name="s" type="imu"/>' * 2, ["name"]),
        ('<sensor type="imu"/>', ["name"]),
        (JOINED + '<link name="b">', []),
        (JOINED + '<link name="b"/><link name="imu">', ["unattached"]),
        ("<mass>2</mass>", ["misplaced"]),
        ("pose>0 0 1 0 0 0", ["stray"]),
    ],
)
def test_slips_in_sdformat(tmp_path, inner, expected):
    (tmp_path / "model.sdf").write_text(
        f'<sdf version="1.6"><model name="m"><link name="a">{inner}</link></model></sdf>'
    )
    assert said(kinelint.load(tmp_path / "model.sdf")[0], "input") == expected


@pytest.mark.parametrize(("package", "expected"), [("bot_descripton", "fail"), ("camera_models", "unknown")])
def test_a_misspelt_package_of_the_same_workspace(tmp_path, package, expected):
    files = {
        f"{name}/package.xml": f"<package><name>{name}</name></package>" for name in ("bringup", "bot_description")
    }
    files["bot_description/meshes/a.stl"] = ""
    body = link("a", f'<mesh filename="package://{package}/meshes/a.stl"/>')
    assert verdict(write(tmp_path, body, files, "bringup/bot.urdf"), "mesh.found") == expected


@pytest.mark.parametrize(
    ("moments", "expected"),
    [
        (("y*y+z*z", "x**2+z**2", "pow(x,2)+pow(y,2)"), []),
        (("y*y+z*z", "x*x+z*z", "x*x+z*z"), ["box_formula"]),
        (("x*x+z*z", "y*y+z*z", "x*x+y*y"), ["box_formula"]),
        (("3*x*x+z*z", "3*x*x+z*z", "6*x*x"), []),
    ],
)
def test_the_formula_for_a_box(tmp_path, moments, expected):
    diagonal = " ".join(f'i{axis}{axis}="${{({text})/12}}"' for axis, text in zip("xyz", moments, strict=True))
    inertial = f'<inertial><mass value="1"/><inertia {diagonal} ixy="0" ixz="0" iyz="0"/></inertial>'
    assert said(xacro(tmp_path, define(x=1, y=1, z=1) + f'<link name="a">{inertial}</link>'), "xacro.slips") == expected


@pytest.mark.parametrize(("compiler", "loads"), [("", False), ('<compiler discardvisual="true"/>', True)])
def test_a_missing_mesh_that_no_geom_uses(tmp_path, compiler, loads):
    mujoco = pytest.importorskip("mujoco")
    model = mjcf(tmp_path, f'{compiler}\n<asset><mesh name="mug" file="mug.stl"/></asset>')
    found = findings(model, "input.readable")
    assert [(each.severity, each.places[0].name, each.places[0].line) for each in found] == [("error", "mug", 2)] * (
        not loads
    )
    with nullcontext() if loads else pytest.raises(ValueError, match="mug"):
        mujoco.MjModel.from_xml_path(model.source)


@pytest.mark.parametrize(("right", "expected"), [(-0.05, ["sign"]), (0.05, [])])
def test_both_sides_have_a_centre_of_mass_with_a_wrong_sign(tmp_path, right, expected):
    """Where only one side is wrong, `symmetry.inertial` reports it."""
    trimesh.creation.box([0.04, 0.04, 0.4]).export(tmp_path / "rod.stl")
    tensor = '<mass value="1"/><inertia ixx="0.01" iyy="0.01" izz="0.001" ixy="0" ixz="0" iyz="0"/></inertial></link>'
    body = link("base_link")
    for side, height in (("left", -0.05), ("right", right)):
        rod = link(f"{side}_leg", '<mesh filename="rod.stl"/>', "0 0 0.05")
        body += rod.replace("</link>", f'<inertial><origin xyz="0 0 {height}"/>{tensor}')
        body += joint(side, "base_link", f"{side}_leg", "revolute")
    assert said(write(tmp_path, body), "inertia.centre_of_mass") == expected
