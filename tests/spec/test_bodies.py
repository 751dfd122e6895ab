"""Bodies, regions and connections."""

import subprocess
import sys
from copy import deepcopy
from itertools import combinations, product
from math import pi

import numpy as np
import pytest
import trimesh
from format_tools import assert_same, read
from hypothesis import given
from hypothesis import strategies as st

import kinelint
from kinelint import spec
from kinelint.spec import (
    BodySpecification,
    Box,
    Color,
    DegreeOfFreedomLimits,
    Event,
    FixedConnectionSpecification,
    Inertial,
    Point3,
    PrismaticConnectionSpecification,
    RegionSpecification,
    RevoluteConnectionSpecification,
    Scale,
    ScrewConnectionSpecification,
    SpecificationError,
    Vector3,
    World,
)

at = spec.HomogeneousTransformationMatrix.from_xyz_rpy
CUBE = Scale(0.1, 0.1, 0.1)


@pytest.fixture
def world():
    return World.create_with_root_body()


def position(entity):
    return pytest.approx(list(entity.global_pose.to_position()), abs=1e-9)


def containers(value):
    if isinstance(value, dict | list):
        yield id(value)
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def test_a_hollow_cube_is_four_boxes():
    outer, inner = (Scale(*sides).to_simple_event().as_composite_set() for sides in ([0.3] * 3, [0.26, 0.26, 0.3]))
    crate = BodySpecification.from_event("crate", outer - inner)
    assert (len(crate.to_domain_object().collision.shapes), crate.scale) == (4, Scale(0.3, 0.3, 0.3))
    assert sum(np.prod(list(box.scale)) for box in crate.shapes) == pytest.approx(0.3**3 - 0.26**2 * 0.3)


def test_a_table_from_one_leg_is_six_bodies(world):
    top, leg = BodySpecification.box("top", Scale(1, 1, 0.05)).spawn(world), BodySpecification.box("leg", CUBE)
    for x, y in product((-0.4, 0.4), repeat=2):
        assert position(leg.spawn(world, parent=top, parent_T_self=at(x, y, -0.4))) == [x, y, -0.4]
    assert (len(world.bodies), world.root.name, len(top.children)) == (6, "map", 4)


def test_a_connected_crate_is_found_by_forward_kinematics(world):
    lid = BodySpecification.box("lid", CUBE, parent_T_self=at(x=1))
    crate = BodySpecification.box("crate", CUBE, child_specifications=[lid]).to_domain_object()
    assert (crate.parent_connection, len(world.bodies)) == (None, 1)
    connection = FixedConnectionSpecification().connect(world, child=crate, parent_T_connection=at(1, 2, 3, yaw=pi / 2))
    assert (connection.parent, connection.child, crate.parent_connection) == (world.root, crate, connection)
    assert world.compute_forward_kinematics(world.root, crate).to_position() == Point3(1, 2, 3)
    assert position(world.get_body_by_name("lid")) == [1, 3, 3]
    back = world.compute_forward_kinematics(world.get_body_by_name("lid"), world.root)
    assert list(back.to_position()) == pytest.approx([-3, 1, -3])


def test_connecting_again_moves_a_body_but_makes_no_loop(world):
    first, second = (BodySpecification.box(name, CUBE).spawn(world, parent_T_self=at(z=1)) for name in "ab")
    FixedConnectionSpecification().connect(world, child=second, parent=first, parent_T_connection=at(x=1))
    assert (position(second), len(world.connections)) == ([1, 0, 1], 2)
    for child in (first, second, world.root):
        with pytest.raises(SpecificationError, match="is an ancestor of"):
            FixedConnectionSpecification().connect(world, child=child, parent=second)


BOXES = st.lists(
    st.tuples(
        st.tuples(*[st.sampled_from((2, 4, 6))] * 3), st.tuples(*[st.integers(-2, 2)] * 3), st.sampled_from("|-&")
    ),
    max_size=5,
)


@given(BOXES)
def test_events_agree_with_sets_of_cells(steps):
    def cells(box):
        return set(product(*(range(round(low), round(high)) for low, high in zip(*box, strict=True))))

    event = Event.box((4, 4, 4))
    wanted = cells(event.boxes[0])
    for size, centre, sign in steps:
        other, method = Event.box(size, centre), {"|": "__or__", "-": "__sub__", "&": "__and__"}[sign]
        event, wanted = getattr(event, method)(other), getattr(wanted, method)(cells(other.boxes[0]))
    assert set().union(*map(cells, event.boxes)) == wanted
    assert not any(cells(first) & cells(second) for first, second in combinations(event.boxes, 2))


def test_extents_and_inertia_of_each_shape(world, tmp_path):
    trimesh.creation.box((1, 2, 3)).export(tmp_path / "box.stl")
    corners = [Point3(*corner) for corner in product((0, 0.1), (0, 0.2), (0, 0.3))]
    heavy, box = {"inertial": Inertial(mass=2)}, [2 / 12 * each for each in (0.13, 0.1, 0.05)]
    for made, extents, moments, centre in [
        (BodySpecification.box("a", Scale(0.1, 0.2, 0.3), **heavy), (0.1, 0.2, 0.3), box, [0] * 3),
        (BodySpecification.sphere("b", 0.1, **heavy), (0.2, 0.2, 0.2), [0.4 * 2 * 0.01] * 3, [0] * 3),
        (BodySpecification.cylinder("c", 0.2, 0.3, **heavy), (0.2, 0.2, 0.3), [0.02, 0.02, 0.01], [0] * 3),
        (BodySpecification.mesh("d", tmp_path / "box.stl", CUBE, **heavy), (0.1, 0.2, 0.3), box, [0] * 3),
        (
            BodySpecification.from_3d_points("e", [*corners, Point3(0.05, 0.1, 0.1)], **heavy),
            (0.1, 0.2, 0.3),
            box,
            [0.05, 0.1, 0.15],
        ),
    ]:
        body = made.spawn(world)
        assert (list(made.scale), len(body.collision)) == (pytest.approx(extents), 1)
        assert list(body.collision.scale) == pytest.approx(extents)
        assert body.inertial.inertia == pytest.approx([moments[0], 0, 0, moments[1], 0, moments[2]], abs=1e-8)
        assert list(body.inertial.center_of_mass) == pytest.approx(centre, abs=1e-8)
    assert not kinelint.validate(world).errors
    assert len(kinelint.export(world, tmp_path / "out/all.urdf").files) == 3


def test_a_density_over_turned_shapes_agrees_with_trimesh():
    shapes = [Box(Scale(0.1, 0.2, 0.3), origin=at(1, 0, 0, 0.3, 0.4, 0.5)), Box(CUBE, origin=at(0, 0.5, 0.2))]
    mesh = trimesh.util.concatenate([trimesh.creation.box(list(box.scale), box.origin.to_np()) for box in shapes])
    mesh.density = 700
    inertial = BodySpecification("a", shapes, inertial=Inertial(density=700)).to_domain_object().inertial
    assert inertial.mass == pytest.approx(mesh.mass)
    assert list(inertial.center_of_mass) == pytest.approx(mesh.center_mass)
    assert inertial.inertia == pytest.approx(mesh.moment_inertia[np.triu_indices(3)])


def test_a_given_tensor_and_other_looks_are_kept(world):
    inertial, looks = Inertial(3, Point3(z=0.01), np.diag([1.0, 2, 2.5])), [spec.Sphere(0.07, color=Color(1, 0, 0))]
    body = BodySpecification.box("a", CUBE, inertial=inertial, visual_shapes=looks).spawn(world)
    assert (body.inertial, list(body.visual), list(body.collision)) == (inertial, looks, [Box(CUBE)])


def test_a_region_has_no_shapes_and_survives_a_smurf(world, tmp_path):
    child = BodySpecification.box("flag", CUBE, parent_T_self=at(z=1))
    RegionSpecification.box("zone", Scale(1, 2, 3), parent_T_self=at(x=1), child_specifications=[child]).spawn(world)
    RegionSpecification.from_3d_points("corner", [(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)]).spawn(world)
    link = world.model["links"]["zone"]
    assert not (link["visual"] or link["collision"] or "inertial" in link)
    assert [body.name for body in world.bodies] == ["map", "flag"]
    kinelint.export(world, tmp_path / "a.smurf")
    again = World(read(tmp_path / "a.smurf"))
    assert [region.area.scale for region in again.regions] == [Scale(1, 2, 3)] * 2
    assert position(again.get_region_by_name("zone")) == [1, 0, 0]
    assert position(again.get_body_by_name("flag")) == [1, 0, 1]
    assert any("region" in note for note in kinelint.export(world, tmp_path / "a.urdf").notes)


LIMITS = DegreeOfFreedomLimits(-1, 2, velocity=3, effort=4)


@pytest.mark.parametrize(
    ("made", "kind", "joint", "limits"),
    [
        (None, spec.FixedConnection, "fixed", None),
        (spec.Connection6DoFSpecification(), spec.Connection6DoF, "floating", None),
        (PrismaticConnectionSpecification(Vector3.Y()), spec.PrismaticConnection, "prismatic", [0, 0.2, 1000, 10]),
        (RevoluteConnectionSpecification(Vector3.Z()), spec.RevoluteConnection, "continuous", [1000, 10]),
        (
            RevoluteConnectionSpecification((0, 0, 2), dof_limits=LIMITS),
            spec.RevoluteConnection,
            "revolute",
            [-1, 2, 4, 3],
        ),
        (
            RevoluteConnectionSpecification((0, 0, 1), -2, dof_limits=LIMITS),
            spec.RevoluteConnection,
            "revolute",
            [-4, 2, 2, 6],
        ),
        (ScrewConnectionSpecification(Vector3.Z(), screw_pitch=0.002), spec.ScrewConnection, "screw", [1000, 10]),
    ],
)
def test_connections(world, tmp_path, made, kind, joint, limits):
    options = {"connection_specification": made, "inertial": Inertial(mass=1)}
    connection = BodySpecification.box("a", Scale(0.1, 0.2, 0.3), **options).spawn(world).parent_connection
    assert (type(connection), connection.entry["type"]) == (kind, joint)
    assert list(connection.entry.get("limits", {}).values()) == (limits or [])
    assert not kinelint.validate(world).findings
    kinelint.export(world, tmp_path / "a.smurf")
    assert_same(read(tmp_path / "a.smurf")["joints"], world.model["joints"])
    assert any("no screw" in note for note in kinelint.export(world, tmp_path / "a.urdf").notes) == (joint == "screw")


def test_an_offset_moves_the_child(world):
    screw = ScrewConnectionSpecification(Vector3.Z(), offset=pi, screw_pitch=0.01)
    body = BodySpecification.box("a", CUBE, connection_specification=screw).spawn(world, parent_T_self=at(x=1))
    assert body.global_pose.to_np() == pytest.approx(at(1, 0, 0.005, yaw=pi).to_np())
    assert (body.parent_connection.offset, body.parent_connection.screw_pitch) == (pi, 0.01)


def test_limits_as_derivative_maps():
    ends = spec.DerivativeMap(position=-1, velocity=-3), spec.DerivativeMap(position=2, velocity=3)
    assert DegreeOfFreedomLimits(*ends, effort=4) == LIMITS


def test_spawns_share_no_state(world):
    turning = RevoluteConnectionSpecification(Vector3.Z(), dof_limits=LIMITS)
    child = BodySpecification.from_3d_points("child", [*np.eye(3), (0, 0, 0)], connection_specification=turning)
    made = BodySpecification.box("a", CUBE, color=Color(1, 0, 0), inertial=Inertial(1), child_specifications=[child])
    before, other = deepcopy(made), World.create_with_root_body()
    made.spawn(world), made.spawn(world, name="b", parent_T_self=at(x=1)), made.spawn(other)
    held = [*containers(world.model), *containers(other.model)]
    assert len(held) == len(set(held))
    assert made == before
    assert [body.name for body in world.bodies] == ["map", "a", "child", "b", "child_2"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: FixedConnectionSpecification(axis=Vector3.Z()),
        lambda: spec.Connection6DoFSpecification(multiplier=2),
        lambda: RevoluteConnectionSpecification(Vector3.Z(), screw_pitch=1),
        lambda: ScrewConnectionSpecification(Vector3.Z()),
        lambda: RegionSpecification.box("a", CUBE, inertial=Inertial(1)),
        lambda: BodySpecification.box("a", CUBE, inertial=2),
        lambda: BodySpecification.box("a", CUBE, parent_T_self=(1, 2, 3)),
        lambda: Inertial(mass=1, density=1),
        lambda: DegreeOfFreedomLimits(lower=0),
    ],
)
def test_parameters_that_do_not_apply(make):
    with pytest.raises(TypeError):
        make()


@pytest.mark.parametrize(
    "make",
    [
        lambda: BodySpecification.box("a", Scale(1, 0, 1)),
        lambda: BodySpecification.sphere("a", float("nan")),
        lambda: BodySpecification.from_3d_points("a", [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]),
        lambda: BodySpecification.from_event("a", Event.box(CUBE) - Event.box(CUBE)),
        lambda: Color(255, 0, 0),
        lambda: Inertial(mass=-1),
        lambda: DegreeOfFreedomLimits(1, 0),
        lambda: spec.HomogeneousTransformationMatrix(np.diag([2, 1, 1, 1])),
    ],
)
def test_impossible_values(make):
    with pytest.raises(SpecificationError):
        make()


@pytest.mark.parametrize(
    ("last", "error"),
    [
        *(
            (BodySpecification.box("z", CUBE, connection_specification=kind()), spec.MissingConnectionAxisError)
            for kind in (
                PrismaticConnectionSpecification,
                RevoluteConnectionSpecification,
                ScrewConnectionSpecification,
            )
        ),
        (BodySpecification.mesh("z", "none.stl"), SpecificationError),
        (BodySpecification("z", inertial=Inertial(1)), SpecificationError),
        (BodySpecification.box(None, CUBE), spec.ParameterError),
        (spec.RobotSpecification("none.urdf"), SpecificationError),
    ],
)
def test_a_failed_spawn_leaves_the_world_as_it_was(world, last, error):
    kept = spec.Milk.get_specification("milk").spawn(world)
    before = deepcopy(dict(world.model))
    hull = BodySpecification.from_3d_points("hull", [*np.eye(3), (0, 0, 0)], color=Color(0, 1, 0))
    with pytest.raises(error):
        BodySpecification.box("a", CUBE, child_specifications=[hull, spec.Milk.get_specification("b"), last]).spawn(
            world
        )
    assert (dict(world.model), world.model.assets.meshes, world.semantic_annotations) == (before, {}, [kept])


def test_a_failed_connect_leaves_both_as_they_were(world):
    body = BodySpecification.box("a", CUBE).to_domain_object()
    with pytest.raises(spec.MissingConnectionAxisError):
        RevoluteConnectionSpecification().connect(world, child=body)
    assert (len(world.bodies), body.world is world) == (1, False)


def test_names_and_parents_are_checked(world):
    made = BodySpecification.box("crate", CUBE)
    stranger = made.spawn(World.create_with_root_body())
    for options, cause in (({"name": "map"}, "taken"), ({"parent": stranger}, "not in this world")):
        with pytest.raises(SpecificationError, match=cause):
            made.spawn(world, **options)
    with pytest.raises(spec.EntityNotFoundError, match="Did you mean `map`"):
        world.get_body_by_name("mop")


def test_it_needs_no_blender():
    script = "import sys, kinelint.spec; sys.exit('bpy' in sys.modules or 'mathutils' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
