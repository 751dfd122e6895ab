from math import nan, pi

import numpy as np
import pytest
import trimesh
from robots import ALONG_Y, Robot, arm, box, check, cylinder, mesh_arm, names, only, sphere, verdict

from kinelint.model.pose import pose_from_xyz_rpy


def with_collision(solid):
    robot = arm()
    robot.collision("fore").update(solid)
    return robot


def with_mesh(solid, **changes):
    robot = mesh_arm()
    robot.collision("fore")["geometry"] = robot.mesh(solid)["geometry"] | changes
    return robot


def rod():
    return trimesh.creation.box([0.04, 0.04, 0.4])


@pytest.mark.parametrize("solid", [box(0.1, 0, 0.1), sphere(-0.1), cylinder(0.1, 0)])
def test_dimensions_must_be_positive(solid):
    assert [(each.rule, names(each)) for each in check(with_collision(solid)).errors] == [
        ("geometry.dimensions", ["fore"])
    ]


def test_a_box_that_is_a_point_is_an_error_only_where_it_is_refused():
    robot = with_collision(box(0, 0, 0))
    assert (only(robot, "geometry.dimensions").severity, check(robot).errors) == ("note", [])
    assert check(robot, profile="mujoco").errors


def test_dimensions_of_meshes_and_specks():
    assert only(with_mesh(rod(), scale=[1, 0, 1]), "geometry.dimensions").severity == "error"
    assert only(with_mesh(rod(), scale=[1, -1, 1]), "geometry.dimensions").severity == "note"
    assert verdict(with_collision(sphere(1e-9)), "geometry.dimensions") == "pass"
    assert verdict(with_collision(sphere(nan)), "geometry.dimensions") == "unknown"


def test_a_missing_collision_gets_a_fitted_one():
    robot = mesh_arm()
    robot["links"]["fore"]["collision"] = {}
    added = only(robot, "geometry.has_collision").fix.edits[0]["value"]
    assert added["geometry"] == {"type": "box", "size": [0.04, 0.04, 0.4]}
    assert added["pose"]["translation"] == [0, 0, 0.2]


def test_a_label_on_a_part_needs_no_collision():
    robot = arm().add("label", box(0.03, 0.001, 0.1), parent="fore", xyz=(0, 0.021, 0.2))
    robot["links"]["label"]["collision"] = {}
    assert verdict(robot, "geometry.has_collision") == "pass"
    for link in robot["links"].values():
        link["collision"] = {}
    assert verdict(robot, "geometry.has_collision") == "not_applicable"


@pytest.mark.parametrize(
    ("solid", "words"),
    [
        (box(0.04, 0.04, 0.4, xyz=(0.11, 0, 0.2)), "shifted 110 mm"),
        (box(0.04, 0.04, 0.4), "shifted 200 mm"),
        (box(0.4, 0.04, 0.04, xyz=(0, 0, 0.2)), "differ in orientation"),
        (box(0.08, 0.08, 0.8, xyz=(0, 0, 0.2)), "differ in size"),
        (box(0.004, 0.004, 0.04, xyz=(0, 0, 0.2)), "differ in size"),
    ],
)
def test_collision_apart_from_visual(solid, words):
    assert words in only(with_collision(solid), "geometry.collision_matches_visual").message


@pytest.mark.parametrize(
    "solid",
    [box(0.05, 0.05, 0.4, xyz=(0.09, 0, 0.2)), cylinder(0.03, 0.42, xyz=(0, 0, 0.2)), sphere(0.035, xyz=(0, 0, 0.37))],
)
def test_simplified_collisions_pass(solid):
    assert verdict(with_collision(solid), "geometry.collision_matches_visual") == "pass"


def wheeled(solid, axis=(0, 1, 0)):
    robot = Robot().add("base", box(0.3, 0.2, 0.1), 2.0)
    solid = robot.mesh(solid, rpy=ALONG_Y) if isinstance(solid, trimesh.Trimesh) else solid
    return robot.add("wheel", solid, parent="base", joint="continuous", axis=axis, xyz=(0, 0.15, 0))


def test_wheel_axis():
    rule = "geometry.wheel_axis"
    assert only(wheeled(cylinder(0.05, 0.02)), rule).evidence["tilt"] == pytest.approx(90)
    assert only(wheeled(cylinder(0.05, 0.02, rpy=ALONG_Y, xyz=(0.01, 0, 0))), rule).evidence["offset"] == pytest.approx(
        0.01
    )
    assert verdict(wheeled(cylinder(0.05, 0.02, rpy=(1.53, 0, 0), xyz=(0.003, 0.04, 0))), rule) == "pass"
    assert verdict(wheeled(trimesh.creation.cylinder(0.05, 0.02, sections=16)), rule) == "pass"
    assert verdict(wheeled(trimesh.creation.cylinder(0.05, 0.02, sections=16), axis=(1, 0, 0)), rule) == "fail"
    assert verdict(wheeled(cylinder(0.01, 0.3)), rule) == "not_applicable"  # a pendulum
    assert verdict(wheeled(cylinder(0.05, 0.02), axis=(0, 0, 0)), rule) == "unknown"
    assert verdict(wheeled(cylinder(nan, 0.02)), rule) == "unknown"


@pytest.mark.parametrize(("times", "factor"), [(1000, 0.001), (100, 0.01), (1 / 0.0254, 0.0254), (0.001, 1000)])
def test_mesh_units(times, factor):
    report = check(with_mesh(rod().apply_scale(times)))
    (finding,) = (each for each in report.findings if each.verdict == "fail")
    assert (finding.rule, names(finding), finding.evidence["factor"]) == ("mesh.scale", ["fore"], factor)


def test_a_robot_wholly_in_millimetres():
    robot = arm()
    for link in robot["links"].values():
        for shown in (*link["visual"].values(), *link["collision"].values()):
            shown["geometry"] = robot.mesh(trimesh.creation.box(np.multiply(shown["geometry"]["size"], 1000)))[
                "geometry"
            ]
    assert {case["factor"] for case in only(robot, "mesh.scale").evidence["cases"]} == {0.001}


def test_a_mesh_that_is_only_large_passes():
    assert verdict(with_mesh(rod().apply_scale(9)), "mesh.scale") == "pass"


def damaged(change):
    solid = rod()
    return with_mesh(trimesh.Trimesh(solid.vertices, change(np.array(solid.faces)), process=False))


@pytest.mark.parametrize(
    ("change", "defect"),
    [
        (lambda faces: faces[1:], "open"),
        (lambda faces: faces[np.abs(rod().face_normals[:, 2]) < 0.5], "open"),  # a tube, whose holes cancel
        (lambda faces: faces[:, ::-1], "inverted"),
        (lambda faces: np.vstack([faces[:1, ::-1], faces[1:]]), "mixed"),
        (lambda faces: np.vstack([faces, [[0, 0, 1]]]), "degenerate"),
    ],
)
def test_unsound_meshes(change, defect):
    assert only(damaged(change), "mesh.solid").evidence["defect"] == defect


def test_loose_edges_and_unmerged_vertices():
    soup = trimesh.Trimesh(rod().triangles.reshape(-1, 3), np.arange(36).reshape(-1, 3), process=False)
    robot = with_mesh(soup)
    assert verdict(robot, "mesh.solid") == "pass"
    robot.assets.meshes["meshes/1.stl"].loose_edges = np.array([[0, 20]])
    assert only(robot, "mesh.solid").evidence["defect"] == "loose"


def test_mesh_budget():
    robot = with_mesh(trimesh.creation.icosphere(5, 0.2))
    assert only(robot, "mesh.budget").evidence["faces"] == 20 * 4**5
    assert verdict(robot, "mesh.budget", thresholds={"mesh.budget": {"faces": 20 * 4**5}}) == "pass"


@pytest.mark.parametrize(
    "rule",
    [
        "mesh.scale",
        "mesh.solid",
        "mesh.budget",
        "geometry.collision_matches_visual",
        "geometry.self_collision",
        "geometry.joint_sweep",
    ],
)
def test_a_missing_mesh_is_unknown(rule):
    assert verdict(with_mesh(rod(), filename="gone.stl"), rule) == "unknown"


def posed(**changes):
    robot = arm()
    robot["links"]["fore"]["pose"].update(changes)
    return robot


@pytest.mark.parametrize(
    "change",
    [
        {"matrix": np.diag([1.01, 1, 1, 1]).tolist()},
        {"matrix": np.diag([-1.0, 1, 1, 1]).tolist()},
        {"translation": [0, 0, 0.41]},
        {"rotation_euler": [0.01, 0, 0]},
        {"rotation_quaternion": [0, 0, 0, 1]},
    ],
)
def test_poses_that_are_not_rigid_or_disagree(change):
    assert [(each.rule, names(each)) for each in check(posed(**change)).errors] == [("pose.rigid", ["fore"])]


def test_a_pose_printed_to_three_digits_is_rigid():
    pose = {key: np.round(value, 3).tolist() for key, value in pose_from_xyz_rpy((0, 0, 0.4), (0.3, 2, -1)).items()}
    pose["rotation_quaternion"] = [-value for value in pose["rotation_quaternion"]]
    assert verdict(posed(**pose), "pose.rigid") == "pass"


def test_an_unreadable_pose():
    report = check(posed(**pose_from_xyz_rpy((0, nan, 0))))
    assert [finding.rule for finding in report.errors] == ["input.numbers"]
    assert report.rules["pose.rigid"] == report.rules["pose.plausible"] == "unknown"


def test_angles_in_degrees():
    finding = only(posed(**pose_from_xyz_rpy((0, 0, 0.4), (0, 0, 90))), "pose.plausible")
    assert names(finding) == ["fore", "fore_joint"]
    assert finding.fix.edits[0]["value"]["rotation_euler"] == pytest.approx([0, 0, pi / 2])
    assert verdict(posed(**pose_from_xyz_rpy((0, 0, 0.4), (0, 0, 2.5 * pi))), "pose.plausible") == "pass"


def test_a_floating_link():
    assert only(posed(**pose_from_xyz_rpy((0, 0, 1.05))), "pose.plausible").evidence["gap"] == pytest.approx(0.65)
    assert verdict(posed(**pose_from_xyz_rpy((0, 0, 0.95))), "pose.plausible") == "pass"


def painted(**material):
    robot = arm()
    robot.visual("fore")["material"] = "paint"
    robot["materials"] = {"paint": {"name": "paint", **material}} if material else {}
    return robot


def test_materials():
    assert names(only(painted(), "material.valid")) == ["paint", "fore"]
    assert only(painted(diffuseColor=[255, 51, 0, 1]), "material.valid").fix.edits[0]["value"] == [1, 0.2, 0, 1]
    assert "texture" in only(painted(diffuseTexture="gone.png"), "material.valid").message
    assert verdict(painted(diffuseColor=[1, 0, 0, 1]), "material.valid") == "pass"
    assert verdict(painted(diffuseColor=[nan, 0, 0, 1]), "material.valid") == "unknown"
    assert verdict(dict(painted(diffuseTexture="package://nowhere/a.png")), "material.valid") == "unknown"


@pytest.mark.parametrize("size", [[1, 2], [1, "0,435", 1], [1, float("inf"), 1], "big", [1, None, 1]])
def test_bad_numbers_are_one_error(size):
    robot = arm()
    robot.collision("fore")["geometry"]["size"] = size
    assert [(each.rule, names(each)) for each in check(robot).errors] == [("input.numbers", ["fore"])]


@pytest.mark.parametrize(
    ("root", "height", "expected"), [("footprint", 2.9, "pass"), ("footprint", 3.1, "fail"), ("world", 98, "pass")]
)
def test_a_robot_far_from_its_own_root(root, height, expected):
    robot = Robot().add(root).add("marker", parent=root).add("ball", sphere(0.1), 1.0, parent=root, xyz=(0, 0, height))
    robot.add("centre", parent="ball")
    assert verdict(robot, "pose.plausible") == expected
