"""Annotation types, and the `semantics.*` rules."""

from copy import deepcopy
from dataclasses import dataclass, field

import numpy as np
import pytest
from format_tools import read

import kinelint
from kinelint import spec
from kinelint.model.pose import pose_from_xyz_rpy
from kinelint.spec import (
    Aperture,
    BodySpecification,
    Door,
    Drawer,
    Handle,
    Hinge,
    Milk,
    RegionSpecification,
    Scale,
    Slider,
    SpecificationError,
    Table,
    Vector3,
    Wall,
    World,
)

at = spec.HomogeneousTransformationMatrix.from_xyz_rpy
SURFACE = RegionSpecification.box(None, Scale(0.8, 1.2, 0.01), parent_T_self=at(z=0.38))


def usual(kind, name, scale=None, pose=None, **options):
    return kind.get_specification(name, kind.get_default_root_specification(scale, parent_T_self=pose), **options)


def wall():
    windows = [usual(Aperture, f"window_{n}", Scale(0.1, 0.5, 0.5), at(y=y)) for n, y in enumerate((-0.8, 0.8))]
    return usual(Wall, "wall", Scale(0.1, 3, 3), part_specifications={"apertures": windows})


def volume(shapes):
    return pytest.approx(sum(np.prod(list(box.scale)) for box in shapes))


@pytest.fixture
def world():
    return World.create_with_root_body()


@pytest.mark.parametrize("kind", spec.ANNOTATION_TYPES.values())
def test_each_type_spawns_with_its_usual_shape_and_is_valid(world, kind):
    made = usual(kind, "thing", Scale(0.3, 0.2, 0.5))
    annotation = made.spawn(world, name="other", parent_T_self=at(z=0.25))
    assert (made.root_specification.name, made.root_specification.scale) == (None, Scale(0.3, 0.2, 0.5))
    assert (annotation.name, annotation.root.name, type(annotation)) == ("other", "other", kind)
    assert world.semantic_annotations == world.get_semantic_annotations_by_type(kind) == [annotation]
    assert isinstance(annotation.root, spec.Region) == (kind is Aperture)
    wanted = {Hinge: spec.RevoluteConnection, Slider: spec.PrismaticConnection}.get(kind, spec.FixedConnection)
    assert type(annotation.root.parent_connection) is wanted
    assert wanted is spec.FixedConnection or annotation.root.parent_connection.axis == Vector3.Z()
    assert not kinelint.validate(world).findings


def test_hollow_shapes():
    handle = Handle.get_default_root_specification(Scale(0.05, 0.2, 0.02), thickness=0.01)
    assert (len(handle.shapes), volume(handle.shapes)) == (3, 0.02 * (0.05 * 0.2 - 0.04 * 0.18))
    case = Drawer.get_default_root_specification(Scale(0.4, 0.5, 0.2), wall_thickness=0.02)
    assert (len(case.shapes), volume(case.shapes)) == (5, 0.4 * 0.5 * 0.2 - 0.36 * 0.46 * 0.18)


def test_the_roots_own_connection_replaces_the_types(world):
    turning = spec.RevoluteConnectionSpecification(Vector3.X())
    root = BodySpecification.box("ignored", Scale(), connection_specification=turning)
    made = spec.SemanticAnnotationWithRootSpecification("milk", Milk, root)
    assert made.spawn(world).root.parent_connection.axis == Vector3.X()
    fixed = Milk.get_specification(
        "cream", root, parent_connection_specification=Milk.parent_connection_specification()
    )
    assert isinstance(fixed.spawn(world).root.parent_connection, spec.FixedConnection)
    assert (root.name, root.connection_specification) == ("ignored", turning)


def test_a_wall_with_two_apertures_is_five_boxes(world):
    made = wall()
    spawned = made.spawn(world)
    assert (len(spawned.root.collision), len(spawned.apertures), len(made.root_specification.shapes)) == (5, 2, 1)
    assert volume(spawned.root.collision) == 0.1 * (9 - 2 * 0.25)
    assert spawned.root.inertial.mass == pytest.approx(1800 * 0.85)


def test_a_mechanical_joint_carries_its_whole(world):
    parts = {
        "handle": usual(Handle, "handle", pose=at(0.04, -0.3)),
        "mechanical_joint": usual(Hinge, "hinge", pose=at(y=0.45)),
    }
    door = usual(Door, "door", part_specifications=parts).spawn(world, parent_T_self=at(1, 0, 1, yaw=np.pi / 2))
    hinge = door.mechanical_joint.root
    assert (type(hinge.parent_connection), hinge.parent_connection.parent) == (spec.RevoluteConnection, world.root)
    assert (type(door.root.parent_connection), door.root.parent_connection.parent) == (spec.FixedConnection, hinge)
    for entity, wanted in ((door.root, [1, 0, 1]), (hinge, [0.55, 0, 1]), (door.handle.root, [1.3, 0.04, 1])):
        assert list(entity.global_pose.to_position()) == pytest.approx(wanted)


def test_a_slider_travels_the_length_of_its_drawer(world):
    slider = usual(
        Slider, "slider", parent_connection_specification=Slider.parent_connection_specification(Vector3.X())
    )
    drawer = usual(Drawer, "drawer", Scale(0.45, 0.5, 0.1), part_specifications={"mechanical_joint": slider})
    loose = drawer.to_domain_object()
    assert drawer.spawn(world).mechanical_joint.root.parent_connection.entry["limits"]["upper"] == 0.45
    with pytest.raises(SpecificationError, match="Connect that body instead"):
        spec.FixedConnectionSpecification().connect(world, child=loose.root)
    Slider.parent_connection_specification().connect(world, child=loose.mechanical_joint.root)
    assert (loose.name, loose.root.name, loose.mechanical_joint.name) == ("drawer_2", "drawer_2", "slider_2")
    assert world.get_semantic_annotations_by_type(Drawer)[1] is loose


def test_a_field_takes_a_specification_a_loose_region_or_one_of_the_world(world):
    own = SURFACE.spawn(world, "own")
    for given in (SURFACE, SURFACE.to_domain_object("loose"), own):
        made = usual(Table, "table", annotation_kwargs={"supporting_surface": given})
        first, second = made.spawn(world), made.spawn(world)
        assert (first.supporting_surface is second.supporting_surface) == (given is own)
        assert list(first.supporting_surface.global_pose.to_position()) == [0, 0, 0.38]
    other = World.create_with_root_body()
    with pytest.raises(SpecificationError, match="not in this world"):
        made.spawn(other)
    assert dict(other.model) == dict(World.create_with_root_body().model)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Milk.parent_connection_specification(axis=Vector3.Z()), "`axis` does not apply"),
        (lambda: usual(Drawer, "a", part_specifications={"handle": [usual(Handle, "h")]}), "cannot take a list"),
        (lambda: usual(Drawer, "a", part_specifications={"handel": usual(Handle, "h")}), "Did you mean `handle`"),
        (lambda: usual(Drawer, "a", part_specifications={"handle": usual(Milk, "h")}), "of a Handle"),
        (lambda: usual(Drawer, "a", annotation_kwargs={"handle": usual(Handle, "h")}), "part_specifications"),
        (lambda: usual(Table, "a", annotation_kwargs={"surface": SURFACE}), "no field `surface`"),
        (lambda: usual(Table, "a", part_specifications={"supporting_surface": SURFACE}), "no part"),
        (lambda: Aperture.get_specification("a", BodySpecification.box("a", Scale())), "RegionSpecification"),
        (lambda: Handle.get_default_root_specification(Scale(0.1, 0.1, 0.1), thickness=0.05), "no hollow"),
    ],
)
def test_misuse_is_refused_when_the_specification_is_made(make, cause):
    with pytest.raises(SpecificationError, match=cause):
        make()


def test_types_of_ones_own_survive_a_smurf(world, tmp_path):
    @dataclass(eq=False)
    class Freezer(Drawer):
        celsius: float = -18.0
        labels: list = field(default_factory=list)
        contents = spec.Part(Milk, many=True)

    labels = ["cold"]
    parts = {"contents": [usual(Milk, "milk")], "handle": usual(Handle, "handle", pose=at(x=0.22))}
    freezer = usual(Freezer, "freezer", part_specifications=parts, annotation_kwargs={"labels": labels}).spawn(world)
    labels.append("warm")
    assert (freezer.celsius, freezer.labels) == (-18, ["cold"])
    kinelint.export(world, tmp_path / "a.smurf")
    model = read(tmp_path / "a.smurf")
    assert model["semantics"] == world.model["semantics"]
    assert len(World(model, [Freezer]).get_semantic_annotations_by_type(Freezer)) == 1
    (unknown,) = World(model).get_semantic_annotations_by_type(Drawer)
    assert (unknown.labels, unknown.contents[0].name, unknown.handle.name) == (["cold"], "milk", "handle")


@pytest.fixture(scope="module")
def room():
    world = World.create_with_root_body()
    wall().spawn(world, parent_T_self=at(-2, 0, 1.5, yaw=0.3))
    usual(Table, "table", annotation_kwargs={"supporting_surface": SURFACE}).spawn(
        world, parent_T_self=at(2, 0, 0.375, yaw=1)
    )
    for kind, joint in ((Drawer, Slider), (Door, Hinge)):
        name = kind.__name__.lower()
        parts = {"handle": usual(Handle, f"{name}_handle"), "mechanical_joint": usual(joint, joint.__name__.lower())}
        usual(kind, name, part_specifications=parts).spawn(world)
    return dict(world.model)


def judged(room, *changes):
    model = deepcopy(room)
    for path, value in zip(changes[::2], changes[1::2], strict=True):
        *above, last = path.split("/")
        holder = model
        for key in above:
            holder = holder[key]
        holder[last] = pose_from_xyz_rpy(value) if last == "pose" else value
    return kinelint.validate(model, kinelint.Settings(select=("semantics",)))


SURFACE_POSE, WINDOW_POSE = "links/table_supporting_surface/pose", "links/window_1/pose"


def test_a_sound_room_passes_and_a_plain_robot_is_not_judged(room):
    assert list(judged(room).rules.values()) == ["pass"] * 5
    assert set(judged(room, "semantics", {}).rules.values()) == {"not_applicable"}


@pytest.mark.parametrize(
    ("change", "rule", "severity"),
    [
        (("semantics/drawer/link", "drawr"), "references", "error"),
        (("semantics/drawer/parts/handle", "none"), "references", "error"),
        (("semantics/table/fields/supporting_surface", {"link": "none"}), "references", "error"),
        (("semantics/table", ["Table"]), "references", "error"),
        (("semantics", ["Table"]), "references", "error"),
        (("joints/drawer_handle_joint/parent", "map"), "part_attached", "error"),
        (("joints/drawer_joint/parent", "map"), "part_attached", "error"),
        (("joints/drawer_joint/type", "continuous"), "part_attached", "error"),
        (("joints/hinge_joint/type", "prismatic"), "joint_type", "error"),
        (("joints/slider_joint/type", "fixed"), "joint_type", "error"),
        (("semantics/table/is_a", ["Hinge"]), "joint_type", "error"),
        ((WINDOW_POSE, (0.11, 0.8, 0)), "aperture", "error"),
        ((WINDOW_POSE, (0, 1.26, 0)), "aperture", "warning"),
        ((WINDOW_POSE, (0, 0.8, 1)), "aperture", "warning"),
        ((SURFACE_POSE, (0, 0, 0.39)), "supporting_surface", "error"),
        ((SURFACE_POSE, (0, 0, 0.2)), "supporting_surface", "error"),
        ((SURFACE_POSE, (1, 0, 0.38)), "supporting_surface", "error"),
        ((SURFACE_POSE, (0.01, 0, 0.38)), "supporting_surface", "warning"),
        (("semantics/table/fields/supporting_surface", "top"), "supporting_surface", "error"),
    ],
)
def test_one_fault_is_one_finding(room, change, rule, severity):
    found = [(each.rule, each.severity) for each in judged(room, *change).findings if each.verdict == "fail"]
    assert found == [(f"semantics.{rule}", severity)]


@pytest.mark.parametrize(
    "change",
    [
        (SURFACE_POSE, (0.004, 0, 0.384)),
        (WINDOW_POSE, (0.1, 0.8, 0)),
        ("joints/door_handle_joint/type", "continuous"),
        ("joints/hinge_joint/type", "revolute"),
    ],
)
def test_narrow_passes(room, change):
    assert not judged(room, *change).findings


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        (("joints/door_joint/parent", "none"), {"part_attached", "joint_type", "aperture", "supporting_surface"}),
        (("semantics/hinge/link", "none"), {"part_attached", "joint_type"}),
        (("semantics/window_0/link", "none"), {"part_attached", "aperture"}),
        (("semantics/table/link", "none"), {"supporting_surface"}),
        (("links/window_0/region", {"shapes": [{"geometry": 3}]}), {"aperture"}),
        (("links/table/collision", {}, "links/table/visual", {}), {"supporting_surface"}),
        (("links/wall/collision/wall_collision/geometry/size", [1, float("nan"), 1]), {"aperture"}),
    ],
)
def test_unknown(room, change, rules):
    assert {rule[10:] for rule, verdict in judged(room, *change).rules.items() if verdict == "unknown"} == rules
