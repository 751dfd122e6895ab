from math import asin, atan, hypot

import numpy as np
import pytest
import trimesh
from robots import Robot, box, cylinder, names, only, shape, sphere, verdict

from kinelint.geometry.arrays import unit
from kinelint.geometry.colliders import Placed, contact_point, mesh_collider, surfaces_meet
from kinelint.geometry.triangle_mesh import Mesh

RULE = "geometry.self_collision"


def siblings(first, second):
    """Two links that hang from one frame, so that they are not neighbours. A trimesh becomes a mesh shape."""
    robot = Robot().add("root")
    for name, solid in (("a", first), ("b", second)):
        solid = robot.mesh(solid) if isinstance(solid, trimesh.Trimesh) else solid
        robot.add(name, solid, parent="root", joint="revolute", limits=(-1e-3, 1e-3))
    return robot


def cube(side, x=0.0):
    return trimesh.creation.box([side] * 3).apply_translation([x, 0, 0])


@pytest.mark.parametrize("make", [cube, lambda side, x=0: box(side, side, side, xyz=(x, 0, 0))])
def test_overlap_touch_and_containment(make):
    evidence = only(siblings(make(0.1), make(0.1, 0.09)), RULE).evidence
    assert evidence["depth"] == pytest.approx(0.01, abs=5e-4)
    assert evidence["point"][0] == pytest.approx(0.045, abs=0.006)
    assert verdict(siblings(make(0.1), make(0.1, 0.1)), RULE) == "pass"
    assert verdict(siblings(make(0.1), make(0.1, 0.099)), RULE) == "fail"
    assert only(siblings(cube(0.1), make(0.02)), RULE).evidence["depth"] == pytest.approx(0.06, abs=2e-3)
    assert verdict(siblings(make(0.1), cube(0.02)), RULE) == "fail"


def test_a_peg_in_a_hole():
    ring = trimesh.creation.annulus(0.02, 0.1, 0.05, sections=48)
    assert verdict(siblings(ring, cylinder(0.02, 0.1)), RULE) == "pass"
    assert verdict(siblings(ring, trimesh.creation.cylinder(0.02, 0.1)), RULE) == "pass"
    assert verdict(siblings(ring, cylinder(0.022, 0.1)), RULE) == "fail"


def test_two_links_with_one_mesh():
    robot = siblings(cube(0.1), box(1, 1, 1))
    for x, expected in ((0.11, "pass"), (0.09, "fail")):
        for shown in (robot.collision("b"), robot.visual("b")):
            shown.update(shape(robot.collision("a")["geometry"], xyz=(x, 0, 0), rpy=(0.1, 0, 0)))
        assert verdict(robot, RULE) == expected


def test_neighbours_are_skipped_even_through_frames_and_fixed_links():
    robot = Robot().add("a", sphere(0.1)).add("fixed", sphere(0.1), parent="a")
    robot.add("frame", parent="fixed", joint="revolute").add("b", sphere(0.1), parent="frame", joint="revolute")
    assert verdict(robot, RULE) == "pass"
    assert set(names(only(robot.add("c", sphere(0.1), parent="b", joint="revolute"), RULE))) == {"a", "fixed", "c"}


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({"bitmask": 1}, {"bitmask": 2}, "pass"),
        ({"bitmask": 3}, {"bitmask": 2}, "fail"),
        ({"contype": 1, "conaffinity": 0}, {"contype": 1, "conaffinity": 0}, "pass"),
        ({"contype": 1, "conaffinity": 0}, {"contype": 0, "conaffinity": 1}, "fail"),
    ],
)
def test_masks(first, second, expected):
    robot = siblings(sphere(0.1), sphere(0.1))
    robot.collision("a").update(first)
    robot.collision("b").update(second)
    assert verdict(robot, RULE) == expected


def test_disabled_pairs_and_the_budget():
    robot = siblings(sphere(0.1), sphere(0.1))
    assert verdict(robot, RULE, thresholds={RULE: {"budget": 0}}) == "unknown"
    robot["disabled_collisions"] = [["b", "a"]]
    assert verdict(robot, RULE) == "pass"


def test_random_shapes_agree_with_manifolds_booleans():
    manifold = pytest.importorskip("manifold3d")
    random, outcomes = np.random.default_rng(11), []

    def random_solid(robot):
        x, y, z = random.uniform(0.03, 0.2, 3).tolist()
        pose = {"xyz": random.uniform(-0.08, 0.08, 3).tolist(), "rpy": random.uniform(-3, 3, 3).tolist()}
        solid, mesh = [
            (box(x, y, z, **pose), trimesh.creation.box([x, y, z])),
            (cylinder(x / 2, z, **pose), trimesh.creation.cylinder(x / 2, z, sections=96)),
            (sphere(x / 2, **pose), trimesh.creation.icosphere(3, x / 2)),
            (None, trimesh.creation.annulus(x * 0.6, x * 0.8, z / 2, sections=12)),
        ][random.integers(4)]
        solid = solid or robot.mesh(mesh, **pose)
        placed = mesh.copy().apply_transform(solid["pose"]["matrix"])
        return solid, manifold.Manifold(manifold.Mesh(placed.vertices.astype("f4"), placed.faces.astype("u4")))

    for _ in range(150):
        robot = Robot().add("root")
        (first, one), (second, other) = random_solid(robot), random_solid(robot)
        robot.add("a", first, parent="root", joint="revolute").add("b", second, parent="root", joint="revolute")
        common = one ^ other
        thickness = 0 if common.is_empty() else 2 * common.volume() / common.surface_area()
        if thickness > 1e-3 or (common.is_empty() and one.min_gap(other, 0.01) > 1e-3):
            outcomes.append(thickness > 0)
            assert verdict(robot, RULE) == ("fail" if thickness else "pass")
    assert min(outcomes.count(True), outcomes.count(False)) > 35


def test_the_broad_phase_misses_no_pair_and_tries_few():
    from kinelint.geometry.broad_phase import BroadPhase

    random = np.random.default_rng(5)
    centres, radii = random.uniform(0, 10, (1500, 3)), random.uniform(0.02, 0.2, 1500)
    near = np.linalg.norm(centres[:, None] - centres, axis=2) <= radii[:, None] + radii
    broad = BroadPhase(centres, radii)
    assert np.array_equal(broad.at_rest(np.inf), np.nonzero(np.triu(near, 1)))
    assert broad.tests < near.size / 8


SWEEP = "geometry.joint_sweep"


def swinging(limits, obstacle=None, joint="revolute"):
    """A ball on a 0.5 m arm that swings about z, and a post that is not its neighbour."""
    robot = Robot().add("root").add("post", obstacle or sphere(0.05, xyz=(0, 0.5, 0)), parent="root", joint="floating")
    return robot.add("arm", sphere(0.05, xyz=(0.5, 0, 0)), parent="root", joint=joint, axis=(0, 0, 1), limits=limits)


def test_the_position_of_first_contact():
    contact = np.pi / 2 - 2 * asin(0.05 / 0.5)
    finding = only(swinging((-1, 3)), SWEEP)
    assert names(finding) == ["arm_joint", "arm", "post"]
    assert finding.evidence["position"] == pytest.approx(contact, abs=5e-3)
    assert verdict(swinging((-3, contact)), SWEEP) == "pass"
    assert verdict(swinging((-1, contact + 0.01)), SWEEP) == "fail"


def test_a_thin_wall_is_not_stepped_over():
    robot = Robot().add("root").add("wall", box(0.002, 0.2, 0.2, xyz=(0.013, 0.5, 0)), parent="root", joint="floating")
    robot.add("arm", sphere(0.004, xyz=(0.5, 0, 0)), parent="root", joint="continuous", axis=(0, 0, 1))
    expected = np.pi / 2 - atan(0.018 / (0.5**2 - 0.018**2) ** 0.5)
    assert only(robot, SWEEP).evidence["position"] == pytest.approx(expected, abs=5e-3)


def test_a_sliding_joint():
    robot = swinging((0, 0.5), sphere(0.05, xyz=(0.5, 0.06, 0.3)), "prismatic")
    assert only(robot, SWEEP).evidence["position"] == pytest.approx(0.3 - (0.1**2 - 0.06**2) ** 0.5, abs=2e-3)
    assert hypot(*only(robot, SWEEP).evidence["point"][:2]) == pytest.approx(0.5, abs=0.01)


def test_a_mimicking_finger_moves_too():
    robot = Robot().add("palm")
    for name, side in (("left", 1), ("right", -1)):
        finger = box(0.02, 0.02, 0.1, xyz=(0, side * 0.05, 0))
        robot.add(name, finger, parent="palm", joint="prismatic", axis=(0, -side, 0), limits=(0, 0.05))
    assert verdict(robot, SWEEP) == "pass"
    robot.joint("right")["mimic"] = {"joint": "left_joint"}
    assert only(robot, SWEEP).evidence["position"] == pytest.approx(0.04, abs=5e-4)


def test_a_sweep_is_unknown_without_budget_or_a_usable_range():
    assert verdict(swinging((-1, 3)), SWEEP, thresholds={SWEEP: {"budget": 0}}) == "unknown"
    assert verdict(swinging((-90, 90)), SWEEP) == "unknown"
    assert verdict(swinging((1, -1)), SWEEP) == "unknown"


@pytest.mark.parametrize("seed", range(40))
def test_a_sweep_finds_what_turning_the_joint_in_small_steps_finds(seed):
    """The steps are judged at rest, by the rule that agrees with manifold's booleans."""
    random = np.random.default_rng(seed)
    paddle, post = (
        box(
            *random.uniform(0.1, 0.4, 3),
            xyz=random.uniform(-0.35, 0.35, 3).tolist(),
            rpy=random.uniform(-3, 3, 3).tolist(),
        )
        for _ in range(2)
    )

    def turned(angle, **joint):
        robot = Robot().add("frame").add("post", post, parent="frame", joint="floating")
        return robot.add("paddle", paddle, parent="frame", joint="revolute", axis=(0, 0, 1), rpy=(0, 0, angle), **joint)

    stepped = [verdict(turned(angle), RULE) == "fail" for angle in np.linspace(-1.0, 2.0, 31)]
    swept = verdict(turned(0, limits=(-1.0, 2.0)), "geometry.joint_sweep") == "fail"
    assert swept == (any(stepped) and not stepped[10])


def test_a_large_mesh_gives_the_same_answers_by_pieces_as_a_sphere_does():
    trimesh = pytest.importorskip("trimesh")
    ball, random = trimesh.creation.icosphere(5, radius=1.0), np.random.default_rng(3)
    mesh = Mesh(np.array(ball.vertices), np.array(ball.faces))
    first, second = (mesh_collider(mesh, (1.0, 1.0, 1.0), 0.0) for _ in range(2))
    for apart in (2.01, 1.99) * 20:
        placed = trimesh.transformations.random_rotation_matrix(random.random(3))
        direction = unit(random.normal(size=3))
        placed[:3, 3] = apart * direction
        pair = Placed(first, np.eye(4)), Placed(second, placed)
        assert surfaces_meet(*pair) == (apart < 2)
        if apart < 2:
            assert contact_point(*pair) == pytest.approx(direction, abs=0.11)  # the circle where they cross
    assert 0 < len(first.pieces.trees) < len(first.pieces.groups)


@pytest.mark.parametrize("faces", [601, 1000, 5003])
def test_pieces_miss_no_contact_that_the_whole_tree_finds(faces):
    import fcl

    trimesh, random = pytest.importorskip("trimesh"), np.random.default_rng(faces)
    corners = random.uniform(-1, 1, (faces, 1, 3)) + random.normal(size=(faces, 3, 3)) * 0.3 / faces**0.5
    mesh = Mesh(
        corners.reshape(-1, 3) - (corners.min((0, 1)) + corners.max((0, 1))) / 2, np.arange(3 * faces).reshape(-1, 3)
    )
    whole, answers = fcl.BVHModel(), []
    whole.beginModel(faces, 3 * faces)
    whole.addSubModel(mesh.vertices, mesh.faces)
    whole.endModel()
    for _ in range(40):
        placed = trimesh.transformations.random_rotation_matrix(random.random(3))
        placed[:3, 3] = random.uniform(-1.3, 1.3, 3)
        moved = fcl.CollisionObject(whole, fcl.Transform(placed[:3, :3], placed[:3, 3]))
        answers.append(bool(fcl.collide(fcl.CollisionObject(whole), moved)))
        collider = mesh_collider(mesh, (1.0, 1.0, 1.0), 0.0)
        assert surfaces_meet(Placed(collider, np.eye(4)), Placed(collider, placed)) == answers[-1]
    assert set(answers) == {True, False}
