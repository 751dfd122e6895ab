"""Worlds from files, robots in them, and NAME.spec.yaml."""

import random

import pytest
import trimesh
from format_tools import ARM, SAVED_AS, assert_same, changed, check, damaged, read, refusal, with_mesh, write
from inputs import ROOT, corpus

import kinelint
from kinelint import spec
from kinelint.cli.main import main
from kinelint.formats.discovery import discover
from kinelint.formats.meshes import load_mesh
from kinelint.spec import Milk, Robot, RobotSpecification, World, WorldSpecification

at = spec.HomogeneousTransformationMatrix.from_xyz_rpy
KITCHEN = ROOT / "examples/kitchen.spec.yaml"
ROVER = ROOT / "examples/mobile/differential.urdf"


def test_each_world_from_a_urdf_is_new(tmp_path):
    made = WorldSpecification.from_urdf(write(tmp_path / "arm.urdf", ARM), objects=[Milk.get_specification("milk")])
    first, second = made.to_domain_object(), made.to_domain_object()
    Milk.get_specification("cream").spawn(first)
    first.model["joints"]["shoulder"]["limits"]["upper"] = 0
    assert [body.name for body in second.bodies] == ["base", "upper", "milk"]
    assert second.get_body_by_name("upper").parent_connection.entry["limits"]["upper"] == 2


def test_a_world_from_mjcf_keeps_its_floor_and_poses(tmp_path):
    pytest.importorskip("mujoco")
    body = '<geom type="plane" size="2 3 1"/>'
    body += '<body name="box" pos="1 0 0.1"><freejoint/><geom type="box" size=".1 .1 .1"/></body>'
    path = write(tmp_path / "room.xml", f"<mujoco><worldbody>{body}</worldbody></mujoco>")
    world = WorldSpecification.from_mjcf(path, robots=[RobotSpecification(ROVER)]).to_domain_object()
    box = world.get_body_by_name("box")
    assert (world.root.name, list(world.root.collision.scale)[:2]) == ("world", [4, 6])
    assert (list(box.global_pose.to_position()), type(box.parent_connection)) == ([1, 0, 0.1], spec.Connection6DoF)
    assert not kinelint.validate(world).errors


@pytest.mark.parametrize(("mobile", "drive"), [(True, spec.PlanarConnection), (False, spec.FixedConnection)])
def test_a_robot_hangs_on_root_odom_and_drive(tmp_path, mobile, drive):
    description = ROVER if mobile else write(tmp_path / "arm.urdf", ARM)
    world = World.create_with_root_body()
    first, second = (RobotSpecification(description, at(x=x), at(y=1)).spawn(world) for x in (2, -2))
    for robot, x in ((first, 2), (second, -2)):
        assert (type(robot.root.parent_connection), robot.root.parent_connection.parent) == (drive, robot.odom)
        assert robot.odom.parent_connection.parent is world.root
        assert list(robot.root.global_pose.to_position()) == [x, 1, 0]
    assert first.odom is not second.odom
    assert world.get_semantic_annotations_by_type(Robot) == [first, second]


@pytest.mark.parametrize("name", ["rover", "ur_description/urdf/ur5_robot.urdf", "panda_description/urdf/panda.urdf"])
def test_a_scene_with_two_copies_of_a_robot_loads_in_mujoco(tmp_path, name):
    mujoco = pytest.importorskip("mujoco")
    description = read(ROVER if name == "rover" else corpus(name))
    robots = [RobotSpecification(description, at(2, y)) for y in (-1.5, 1.5)]
    world = WorldSpecification(read(KITCHEN), robots=robots).to_domain_object()
    report = kinelint.validate(world)
    assert not report.errors
    assert (
        report.rules["structure.references"] != "fail"
        or check(description.source).rules["structure.references"] == "fail"
    )
    kinelint.export(world, tmp_path / "scene.urdf", mesh_format="stl")
    compiled = mujoco.MjModel.from_xml_path(str(tmp_path / "scene.urdf"))
    moving = sum(joint["type"] != "fixed" for joint in description["joints"].values())
    assert compiled.nv == 1 + 2 * (moving + 3 * (name == "rover"))
    data = mujoco.MjData(compiled)
    mujoco.mj_forward(compiled, data)
    for body in range(1, compiled.nbody):
        wanted = world.get_body_by_name(compiled.body(body).name).global_pose.to_position()
        assert data.xpos[body] == pytest.approx(list(wanted), abs=1e-6)


def test_a_copy_refers_to_its_own_links_and_joints(tmp_path):
    extra = '<gazebo reference="upper"/><transmission name="t"><joint name="shoulder"/></transmission></robot>'
    arm = read(write(tmp_path / "arm.urdf", changed(ARM, "</robot>", extra)))
    arm["sensors"]["eye"] = {"name": "eye", "type": "camera", "link": "upper"}
    arm["disabled_collisions"] = [["base", "upper"]]
    arm["semantics"] = {
        "grip": {"type": "Handle", "link": "upper"},
        "case": {"type": "Drawer", "link": "base", "parts": {"handle": "grip"}},
    }
    world = WorldSpecification(
        robots=[RobotSpecification(arm), RobotSpecification(arm, at(x=1), name="b")]
    ).to_domain_object()
    model = world.model
    assert (model["sensors"]["b_eye"]["link"], model["disabled_collisions"][1]) == ("b_upper", ["b_base", "b_upper"])
    assert [each["attributes"] for each in model["extensions"][2:]] == [{"reference": "b_upper"}, {"name": "b_t"}]
    assert model["extensions"][3]["children"][0]["attributes"] == {"name": "b_shoulder"}
    assert world.get_semantic_annotation_by_name("b_case").handle.root.name == "b_upper"
    assert list(model["materials"]) == ["grün"]


def test_two_robots_whose_meshes_have_one_name(tmp_path):
    for name, side in (("a", 0.1), ("b", 0.12)):
        write(tmp_path / name / "arm.urdf", with_mesh("part.stl"))
        trimesh.creation.box([side] * 3).export(tmp_path / name / "part.stl")
    robots = [RobotSpecification(tmp_path / name / "arm.urdf", at(x=x)) for x, name in enumerate("aba")]
    files = kinelint.export(WorldSpecification(robots=robots).to_domain_object(), tmp_path / "out/w.urdf").files
    assert [load_mesh(file).vertices.max() for file in files[1:]] == pytest.approx([0.05, 0.06])


def test_a_robots_own_faults_keep_their_place(tmp_path):
    path = write(tmp_path / "arm.urdf", changed(ARM, 'xyz="0 0 1"', 'xyz="0,0,1"'))
    world = WorldSpecification(robots=[RobotSpecification(path)] * 2).to_domain_object()
    places = {(found.rule, *found.places[0][3:5]) for found in kinelint.validate(world).errors}
    assert places == {("input.numbers", str(path), 19)}


def test_the_example_is_clean_and_a_smurf_holds_all_of_it(tmp_path):
    assert not check(KITCHEN).findings
    assert main(["export", str(KITCHEN), str(tmp_path / "kitchen.smurf")]) == 0
    before, after = read(KITCHEN), read(tmp_path / "kitchen.smurf")
    for key in ("links", "joints", "materials", "semantics"):
        assert_same(after[key], before[key])


TEXT = """# Une pièce
version: 1
types:
  Shelf: {part_lists: [items], fields: [label]}
robots:
  - {description: arm.urdf, name: left, odom: {xyz: [2, 0, 0]}, mobile: true}
objects:
  - name: étagère
    type: Shelf
    boxes: [{size: [1, 1, 0.1]}, {size: [1, 0.1, 1], xyz: [0, 0.45, 0.5]}]
    density: 500
    fields: {label: tea}
    parts:
      items: [{name: milk, type: Milk, xyz: [0, 0, 0.15]}]
    children:
      - name: knob
        cylinder: {width: 0.05, height: 0.02}
        visuals: [{sphere: 0.025, color: [1, 0, 0]}]
        xyz: [0.3, 0, 0.06]
        mass: 0.1
        connection: {type: screw, axis: [0, 0, 1], screw_pitch: 0.001, limits: {lower: 0, upper: 6}}
  - {name: zone, region: true, points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]], parent: knob}
"""


@pytest.fixture
def path(tmp_path):
    write(tmp_path / "arm.urdf", ARM)
    return write(tmp_path / "room.spec.yaml", TEXT)


def test_yaml_gives_what_python_gives(path):
    class Shelf(spec.SemanticAnnotation):
        items = spec.Part(Milk, many=True)
        label: str

    screw = spec.ScrewConnectionSpecification((0, 0, 1), dof_limits=spec.DegreeOfFreedomLimits(0, 6), screw_pitch=0.001)
    looks = [spec.Sphere(0.025, color=spec.Color(1, 0, 0))]
    options = {"visual_shapes": looks, "parent_T_self": at(0.3, 0, 0.06), "inertial": spec.Inertial(0.1)}
    knob = spec.BodySpecification.cylinder("knob", 0.05, 0.02, connection_specification=screw, **options)
    event = spec.Event.box((1, 1, 0.1)) | spec.Event.box((1, 0.1, 1), (0, 0.45, 0.5))
    root = spec.BodySpecification.from_event(
        None, event, inertial=spec.Inertial(density=500), child_specifications=[knob]
    )
    milk = Milk.get_specification("milk", Milk.get_default_root_specification(parent_T_self=at(z=0.15)))
    shelf = Shelf.get_specification(
        "étagère", root, part_specifications={"items": [milk]}, annotation_kwargs={"label": "tea"}
    )
    robot = RobotSpecification(path.with_name("arm.urdf"), at(x=2), name="left", mobile=True)
    world = WorldSpecification(objects=[shelf], robots=[robot], name="room").to_domain_object()
    zone = spec.RegionSpecification.from_3d_points("zone", [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)])
    zone.spawn(world, parent=world.get_body_by_name("knob"))
    assert dict(read(path)) == dict(world.model)


def test_findings_point_at_the_yaml(path):
    report = check(write(path, changed(TEXT, "mass: 0.1", "mass: 0.1\n        inertia: [1, 0, 0, 1, 0, 9]")))
    assert [(found.rule, *found.places[0][3:5]) for found in report.errors] == [("inertia.physical", str(path), 16)]


@pytest.mark.parametrize(
    ("change", "cause", "line"),
    [
        (("density:", "densty:"), "Did you mean `density`", 11),
        (("[0, 0, 0.15]", "[0, 0]"), "must have 3", 14),
        (("axis: [0, 0, 1], ", ""), "`connection.axis` is required", 21),
        (("type: screw", "type: fixed"), "not a known key", 21),
        (("type: Milk", "type: Mlik"), "Did you mean `Milk`", 14),
        (("      items:", "      item:"), "no part `item`", 8),
        (("parent: knob", "parent: knb"), "Did you mean `knob`", 22),
        (("name: zone", "name: knob"), "is taken", 22),
        (("region: true", "region: true, mass: 1"), "does not apply to a region", 22),
        (("mass: 0.1", "box: [1, 1, 1]"), "one shape", 16),
        (("arm.urdf", "none.urdf"), "no such file", 6),
        (("arm.urdf", "room.spec.yaml"), "must be a URDF", 6),
        (("version: 1", "version: 2"), "later kinelint", 2),
        (("[label]", "[root]"), "in use", 4),
        ((TEXT, "name: a"), "no `objects`", 1),
    ],
)
def test_faults_name_their_cause_and_line(path, change, cause, line):
    model = read(write(path, changed(TEXT, *change)))
    case = model.noted[model.stopped_by][0]
    assert (cause in case.message, case.places[0].line) == (True, line), case.message


def test_a_broken_description_is_told_at_its_own_line(path):
    write(path.with_name("arm.urdf"), changed(ARM, "</joint>", "</joimt>"))
    assert refusal(read(path))[1] == 21


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(path, saved):
    clean = dict(read(path))
    assert dict(read(write(path, SAVED_AS[saved](TEXT)))) == clean
    assert path in discover(path.parent)


def test_other_programs_specs_are_passed_over(tmp_path):
    write(tmp_path / "api.spec.yaml", "openapi: 3.0.0\npaths: {}\n")
    assert discover(tmp_path) == []


@pytest.mark.parametrize("text", [TEXT, KITCHEN.read_text()], ids=["room", "kitchen"])
def test_damage_raises_nothing(path, text):
    chance = random.Random(5)
    reports = [check(write(path, damaged(text.encode(), chance))) for _ in range(250)]
    assert 100 < sum(bool(report.errors) for report in reports) < 250


def test_a_world_is_not_taken_for_one_mobile_robot():
    robots = [RobotSpecification(ROVER, at(2, y, 0.05)) for y in (-1, 1)]
    assert not kinelint.validate(WorldSpecification(read(KITCHEN), robots=robots).to_domain_object()).findings
