"""Mistakes that show against a link's mesh, or in how the mesh is named."""

import pytest
import trimesh
from robots import check, verdict
from ros_robots import findings, joint, link, said, trolley, write


def stl(*sides, at=(0, 0, 0)):
    return trimesh.creation.box(sides).apply_translation(at).export(file_type="stl_ascii")


def mesh(name, scale="1 1 1"):
    return f'<mesh filename="{name}" scale="{scale}"/>'


def weighing(text, xyz, products="0"):
    tensor = f'ixx="0.002" ixy="{products}" ixz="0" iyy="0.003" iyz="0" izz="0.004"'
    return text.replace(
        "</link>", f'<inertial><origin xyz="{xyz}"/><mass value="1"/><inertia {tensor}/></inertial></link>'
    )


@pytest.mark.parametrize(
    ("at", "centre", "expected"),
    [
        ((0.06, 0.02, 0), "0.06 0.02 0", []),
        ((0.06, 0.02, 0), "0.02 0.06 0", ["order"]),
        ((0.06, 0.02, 0), "0.03 0.06 0", []),
        ((0.06, 0.02, 0), "0.06 -0.02 0", ["sign"]),
        ((0.06, 0, 0), "0.06 0.065 0", ["one_sided"]),
        ((0.06, 0, 0), "0.06 0.055 0", []),
    ],
)
def test_slips_in_a_centre_of_mass(tmp_path, at, centre, expected):
    model = write(tmp_path, weighing(link("part", mesh("a.stl")), centre), {"a.stl": stl(0.2, 0.2, 0.1, at=at)})
    assert said(model, "inertia.centre_of_mass") == expected


@pytest.mark.parametrize(("length", "products", "expected"), [(0.3, 1e-4, ["copied"]), (0.22, 1e-4, []), (0.3, 0, [])])
def test_an_inertial_that_was_copied_to_another_part(tmp_path, length, products, expected):
    parts = (link(name, f'<box size="0.05 0.05 {size}"/>') for name, size in (("a", 0.2), ("b", length)))
    body = "".join(weighing(each, "0 0 0.01", products) for each in parts) + joint("j", "a", "b", "revolute")
    assert said(write(tmp_path, body), "inertia.balance") == expected


def folding(folder, reach, name="rod.stl"):
    """Two rods of 0.4 by 0.04 m. The middle of the second is 0.2 m from the joint, so it is within 0.016 m of the first
    one's centre line, and well inside it, from π − 0.08 rad."""
    body = link("upper", mesh(name)) + link("fore", mesh(name))
    body += joint("elbow", "upper", "fore", "revolute", "0 0 0.4", reach=reach)
    return write(folder, body, {"rod.stl": stl(0.04, 0.04, 0.4, at=(0, 0, 0.2))})


def test_limits_let_a_link_fold_through_its_parent(tmp_path):
    (found,) = findings(folding(tmp_path, 3.07), "geometry.folds_through")
    assert abs(found.cases[0].evidence["position"]) == pytest.approx(3.07)
    assert verdict(folding(tmp_path, 3.05), "geometry.folds_through") == "pass"


@pytest.mark.parametrize(("reach", "name"), [(3.14, "absent.stl"), (180, "rod.stl"), ("x", "rod.stl")])
def test_folding_needs_the_meshes_and_the_limits(tmp_path, reach, name):
    assert verdict(folding(tmp_path, reach, name), "geometry.folds_through") == "unknown"


@pytest.mark.parametrize(
    "name", ["../meshes/A.stl", "meshes/a.stl", "/home/someone/bot/meshes/a.stl", "package://other/meshes/a.stl"]
)
def test_a_wrong_path_hides_no_fault_in_the_mesh_that_was_meant(tmp_path, name):
    files = {"meshes/a.stl": stl(0.1, 0.1, 0.1), "package.xml": "<package><name>bot</name></package>"}
    model = write(tmp_path, weighing(link("part", mesh(name)), "0 0 0.5"), files, "urdf/bot.urdf")
    failed = {each.rule for each in check(model).findings if each.verdict == "fail"}
    assert {"mesh.found", "inertia.centre_of_mass"} <= failed


@pytest.mark.parametrize(("shift", "expected"), [(0.01, "fail"), (0.001, "unknown")])
def test_one_absent_mesh_in_two_places(tmp_path, shift, expected):
    body = link("part", mesh("absent.stl")).replace(
        '<collision><origin xyz="0 0 0"', f'<collision><origin xyz="{shift} 0 0"'
    )
    assert verdict(write(tmp_path, body), "geometry.collision_matches_visual") == expected


@pytest.mark.parametrize(("height", "expected"), [(0.16, ["shifted"]), (0.13, [])])
def test_a_box_that_was_not_raised_to_its_visual(tmp_path, height, expected):
    visual = f"<visual><geometry>{mesh('a.stl')}</geometry></visual>"
    body = f'<link name="part">{visual}<collision><geometry><box size="1 0.8 {height}"/></geometry></collision></link>'
    model = write(tmp_path, body, {"a.stl": stl(1, 0.8, 0.2, at=(0, 0, 0.1))})
    assert said(model, "geometry.collision_matches_visual") == expected


@pytest.mark.parametrize(
    ("name", "scale", "expected"),
    [
        ("a.stl", "0.001 0.001 0.01", ["factor"]),
        ("a.stl", "0.001 0.001 0.002", []),
        ("absent.stl", "1000 1000 1000", ["factor"]),
        ("absent.stl", "99 99 99", []),
    ],
)
def test_a_scale_with_a_wrong_power_of_ten(tmp_path, name, scale, expected):
    model = write(tmp_path, link("part", mesh(name, scale)), {"a.stl": stl(100, 100, 100)})
    assert said(model, "mesh.scale") == expected


@pytest.mark.parametrize(("visual", "collision"), [("full_{}.stl", "col_{}.stl"), ("{}.stl", "{}_hull.stl")])
@pytest.mark.parametrize(("others", "expected"), [("abc", ["visual?"]), ("ab", [])])
def test_one_link_collides_with_its_visual_mesh(tmp_path, visual, collision, others, expected):
    body = link("z", mesh(visual.format("z")))
    for name in others:
        start, _, end = link(name, mesh(visual.format(name))).rpartition(visual.format(name))
        body += start + collision.format(name) + end + joint(f"{name}_joint", "z", name)
    files = {each.format(name): stl(0.1, 0.1, 0.1) for each in (visual, collision) for name in f"{others}z"}
    assert said(write(tmp_path, body, files), "mesh.assignment") == expected


@pytest.mark.parametrize(("radius", "expected"), [(0.102, []), (0.105, ["radius"])])
def test_a_wheel_rolls_on_the_radius_that_it_shows(tmp_path, radius, expected):
    start, _, end = trolley().rpartition('radius="0.1"')
    assert said(write(tmp_path, f'{start}radius="{radius}"{end}'), "geometry.wheel_axis") == expected


def test_an_absent_mesh_on_the_base_hides_no_wheel_in_the_air(tmp_path):
    body = (
        trolley().replace('<box size="0.5 0.3 0.1"/>', mesh("absent.stl")).replace('xyz="0 0.2 0"', 'xyz="0 0.2 0.02"')
    )
    assert said(write(tmp_path, body), "assembly.wheels_touch_one_plane") == ["above"]
    assert verdict(write(tmp_path, body), "statics.mass_inside_the_wheel_contacts") == "unknown"


def test_a_link_may_rest_in_its_parent_at_a_stop(tmp_path):
    model = folding(tmp_path, 3.14)
    model["joints"]["elbow"]["limits"]["lower"] = -1.0
    assert verdict(model, "geometry.folds_through") == "pass"
    model["joints"]["elbow"]["limits"]["upper"] = 3.6
    assert verdict(model, "geometry.folds_through") == "fail"


def test_a_wheel_of_another_radius_is_still_checked_against_the_body(tmp_path):
    start, _, end = trolley().rpartition('radius="0.1"')
    assert verdict(write(tmp_path, f'{start}radius="0.105"{end}'), "assembly.wheels_clear_other_parts") == "pass"


@pytest.mark.parametrize(("name", "expected"), [("wheel", ["offset"]), ("cam", [])])
def test_a_wheel_that_swings_around_a_distant_joint(tmp_path, name, expected):
    disc = link(name, '<cylinder radius="0.1" length="0.04"/>', "0.3 0 0")
    body = link("base") + disc + joint("j", "base", name, "continuous", axis="0 0 1")
    assert said(write(tmp_path, body), "geometry.wheel_axis") == expected


@pytest.mark.parametrize(
    ("left", "right", "expected"), [(0.05, -0.05, "tilt?"), (0.05, 0, "tilt"), (0.1, -0.1, "tilt")]
)
def test_camber(tmp_path, left, right, expected):
    assert said(write(tmp_path, trolley(f"0 1 {left}", f"0 1 {right}")), "assembly.axles_horizontal") == [expected]


@pytest.mark.parametrize(("name", "expected"), [("rotor_0", ["large?"]), ("disc", ["large"])])
def test_a_simulated_rotor_has_more_inertia(tmp_path, name, expected):
    disc = weighing(link(name, '<cylinder radius="0.03" length="0.02"/>'), "0 0 0")
    body = link("base") + disc + joint("j", "base", name, "continuous", axis="0 0 1")
    assert said(write(tmp_path, body), "inertia.matches_geometry") == expected


def test_no_fix_changes_the_mesh_that_a_wrong_path_seems_to_mean(tmp_path):
    (inside_out := trimesh.creation.box([0.1] * 3)).invert()
    files = {"meshes/a.stl": inside_out.export(file_type="stl_ascii")}
    (found,) = findings(write(tmp_path, link("part", mesh("meshes/a.stl")), files, "urdf/bot.urdf"), "mesh.solid")
    assert [(case.fix, case.evidence["fix_waits_for"]) for case in found.cases] == [(None, ["mesh.found"])]


def shown_and_solid(visual, collision, xyz="0 0 0", rpy="0 0 0"):
    solid = f'<collision><origin xyz="{xyz}" rpy="{rpy}"/><geometry>{collision}</geometry></collision>'
    return f'<link name="a"><visual><geometry>{visual}</geometry></visual>{solid}</link>'


SOLE, THINNER = '<box size="0.2 0.1 0.012"/>', '<box size="0.2 0.1 0.006"/>'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (shown_and_solid('<sphere radius="0.1"/>', '<sphere radius="0.119"/>'), []),
        (shown_and_solid('<sphere radius="0.1"/>', '<sphere radius="0.121"/>'), ["scaled"]),
        (shown_and_solid(SOLE, THINNER, "0 0 -0.003"), []),
        (shown_and_solid(SOLE, THINNER, "0 0 0.021"), ["shifted"]),
    ],
)
def test_a_collision_primitive_that_nearly_repeats_the_visual(tmp_path, body, expected):
    assert said(write(tmp_path, body), "geometry.collision_matches_visual") == expected


@pytest.mark.parametrize(("rpy", "expected"), [("0 0 3.14159", []), ("3.14159 0 0", ["turned"])])
def test_the_same_mesh_turned_within_its_outline(tmp_path, rpy, expected):
    """A cone's centroid is a quarter of its height from its base."""
    trimesh.creation.cone(0.1, 0.2).apply_translation((0, 0, -0.1)).export(tmp_path / "cone.stl")
    body = shown_and_solid(*['<mesh filename="cone.stl"/>'] * 2, rpy=rpy)
    assert said(write(tmp_path, body), "geometry.collision_matches_visual") == expected
