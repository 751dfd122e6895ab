"""Import into Blender, and the way back out."""

import numpy as np
import pytest
from blender_tools import bpy, found, model, open_file, report, save, session, world_points
from format_tools import ARM, assert_same, changed, with_mesh, write
from inputs import corpus, shared

import kinelint

ROBOTS = [
    "ur_description/urdf/ur5_robot.urdf",
    "panda_description/urdf/panda.urdf",
    "solo_description/robots/solo12.urdf",
    "anymal_b_simple_description/robots/anymal.urdf",
    "hyq_description/robots/hyq_no_sensors.urdf",
    "double_pendulum_description/urdf/double_pendulum_continuous.urdf",
    "kinova_description/robots/kinova.urdf",
    "hector_description/robots/quadrotor_base.urdf",
    "simple_humanoid_description/urdf/simple_humanoid.urdf",
    "tiago_description/robots/tiago.urdf",
    "allegro_hand_description/urdf/allegro_right_hand.urdf",
    "romeo_description/urdf/romeo_small.urdf",
]


def shape_facts(robot, shape):
    geometry = shape["geometry"]
    if geometry["type"] == "mesh":
        mesh = robot.assets.mesh(geometry["filename"])
        corners = (mesh.vertices * geometry.get("scale", 1))[mesh.faces].reshape(-1, 3)
        summary = np.concatenate([corners.min(axis=0), corners.max(axis=0), corners.mean(axis=0)])
        geometry = {"faces": len(mesh.faces), "summary": summary.tolist()}
    colour = robot["materials"].get(shape.get("material"), {}).get("diffuseColor")
    return {"pose": shape["pose"]["matrix"], "geometry": geometry, "colour": colour}


def essentials(robot):
    links = {}
    for name, link in robot["links"].items():
        links[name] = {"pose": link["pose"]["matrix"]}
        for role in ("visual", "collision"):
            links[name][role] = [shape_facts(robot, shape) for _, shape in sorted(link[role].items())]
        if body := link.get("inertial"):
            links[name]["inertial"] = [body["mass"], body["inertia"], body["pose"]["matrix"]]
    joints = {name: {k: v for k, v in joint.items() if k != "state"} for name, joint in robot["joints"].items()}
    return {"name": robot["name"], "links": links, "joints": joints, "extensions": robot.get("extensions")}


def verdicts(result):
    """Of the rules that judge the robot, not its file or a file beside it, such as the other hand. An import gives two
    colours of one material name a name each."""
    of_files = ("scene.", "input.", "xacro.", "urdfdom.", "symmetry.", "structure.copied", "control.material_colours")
    return {rule: verdict for rule, verdict in result.rules.items() if not rule.startswith(of_files)}


@pytest.mark.parametrize("name", ROBOTS)
def test_urdf_to_scene_to_urdf(tmp_path, name):
    (before,) = kinelint.load(corpus(name))
    bpy.ops.kinelint.import_robot(filepath=str(corpus(name)))
    in_scene = session.results[0].report
    assert in_scene.rules["scene.bone"] == "pass"
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "robot.urdf"), force=True)
    (after,) = kinelint.load(tmp_path / "robot.urdf")
    assert_same(essentials(after), essentials(before), 1e-5)
    assert verdicts(kinelint.validate(after)) == verdicts(in_scene) == verdicts(kinelint.validate(before))


def test_smurf_to_scene_to_smurf(tmp_path):
    source = shared("phobos/example_mechanism/smurf/example_mechanism.smurf")
    bpy.ops.kinelint.import_robot(filepath=str(source))
    open_file(save(tmp_path / "mechanism.blend"))
    bpy.ops.kinelint.export_smurf(filepath=str(tmp_path / "smurf" / "example_mechanism.smurf"))
    (before,), (after,) = kinelint.load(source), kinelint.load(tmp_path / "smurf" / "example_mechanism.smurf")
    assert before["annotations"]["submechanisms"]
    assert before["sensors"]
    assert_same(dict(after), dict(before), 1e-5)


MJCF = """<mujoco model="pendulum"><worldbody><body name="rod" pos="0 0 1">
<joint name="pivot" axis="0 1 0" range="-45 45"/><geom name="bar" type="capsule" size="0.02 0.2" pos="0 0 -0.2"/>
<geom name="bob" type="ellipsoid" size="0.05 0.04 0.03" pos="0 0 -0.4"/></body></worldbody></mujoco>"""
XACRO = ARM.replace("<robot ", '<robot xmlns:xacro="http://www.ros.org/wiki/xacro" ').replace('"0.06"', '"${0.03*2}"')


@pytest.mark.parametrize(("name", "text", "library"), [("a.xml", MJCF, "mujoco"), ("a.urdf.xacro", XACRO, "xacro")])
def test_mjcf_and_xacro_read_back_the_same(tmp_path, name, text, library):
    pytest.importorskip(library)
    bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / name, text)))
    assert_same(essentials(model()), essentials(kinelint.load(tmp_path / name)[0]), 1e-5)


def test_a_collada_mesh_arrives_where_trimesh_puts_it(tmp_path):
    import trimesh

    mesh = corpus("ur_description/meshes/ur5/visual/forearm.dae")
    bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / "arm.urdf", with_mesh(mesh))), validate=False)
    shown = next(obj for obj in bpy.data.objects["upper"].children if obj.get("phobostype") == 3)
    frame = np.array(bpy.data.objects["upper"].matrix_world)
    points = (world_points(shown) - frame[:3, 3]) @ frame[:3, :3]
    assert np.array([points.min(axis=0), points.max(axis=0)]) == pytest.approx(trimesh.load(mesh).bounds, abs=1e-5)


FAULTS = {
    "joint.axis": ('xyz="0 0 1"', 'xyz="0 0 0"'),
    "joint.limits": ('lower="-1"', 'lower="3"'),
    "joint.type": ('"revolute"', '"revolve"'),
    "inertia.mass": ('value="1"', 'value="-1"'),
    "input.numbers": ('value="1"', 'value="0,4"'),
    "geometry.dimensions": ('radius="0.06"', 'radius="-0.06"'),
    "mesh.found": ('<sphere radius="0.06"/>', '<mesh filename="gone.stl"/>'),
    "structure.tree": ('<parent link="base"/>', '<parent link="bsae"/>'),
    "structure.names": ('name="arm"', 'name=""'),
    "material.valid": ('rgba="0 1 0 1"', 'rgba="0 255 0 1"'),
}


@pytest.mark.parametrize("rule", FAULTS)
def test_a_fault_survives_import(tmp_path, rule):
    bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / "arm.urdf", changed(ARM, *FAULTS[rule]))))
    assert found(rule)


def test_an_unreadable_file_changes_nothing(tmp_path):
    with pytest.raises(RuntimeError, match=r"arm\.urdf:\d+"):
        bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / "arm.urdf", ARM[:400])))
    with pytest.raises(RuntimeError, match="no such file"):
        bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "gone.urdf"))
    assert not bpy.data.objects


def test_a_second_import_keeps_its_names_and_a_millimetre_scene_its_size(tmp_path):
    bpy.context.scene.unit_settings.scale_length = 0.001
    path = write(tmp_path / "arm.urdf", ARM.replace("upper", "très_long_" * 9))
    for _ in range(2):
        bpy.ops.kinelint.import_robot(filepath=str(path))
    assert max(obj.dimensions.x for obj in bpy.data.objects) == pytest.approx(120)
    first, second = session.read()
    for robot in (first, second):
        assert_same(essentials(robot), essentials(kinelint.load(path)[0]), 1e-6)


def test_an_imported_robot_has_no_scene_findings_and_its_joints_move(tmp_path):
    bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / "arm.urdf", ARM)))
    assert not [finding for finding in report().findings if finding.rule.startswith("scene.")]
    bpy.data.objects["upper"].kinelint_angle = 5
    assert model()["joints"]["shoulder"]["state"]["rotation_euler"] == pytest.approx([0, 0, 2], abs=1e-5)


def test_xacro_arguments_choose_a_variant(tmp_path):
    pytest.importorskip("xacro")
    path = str(
        write(tmp_path / "a.urdf", XACRO.replace('"10"', '"$(arg e)"').replace("<link", "<xacro:if value='0'/><link"))
    )
    with pytest.raises(RuntimeError, match="xacro Arguments"):
        bpy.ops.kinelint.import_robot(filepath=path)
    write(tmp_path / "kinelint.yaml", "variants: {a.urdf: [{e: 5}, {e: 7}]}")
    bpy.ops.kinelint.import_robot(filepath=path, xacro_args="e:=7")
    assert model()["joints"]["shoulder"]["limits"]["effort"] == 7


def test_the_urdf_version_survives_a_scene(tmp_path):
    text = ARM.replace('name="arm"', 'name="arm" version="1.2"').replace('effort="10" velocity="3"', 'jerk="4"')
    bpy.ops.kinelint.import_robot(filepath=str(write(tmp_path / "a.urdf", text)))
    assert session.results[0].report.rules["joint.actuation"] == "pass"
    bpy.ops.kinelint.export_urdf(filepath=str(tmp_path / "out/a.urdf"))
    written = (tmp_path / "out/a.urdf").read_text("utf-8")
    assert ('version="1.2"' in written, 'jerk="4"' in written, "effort" in written) == (True, True, False)


def test_a_folder_check_skips_the_source_of_a_mesh(tmp_path, capsys):
    from kinelint.cli.main import main

    bpy.ops.mesh.primitive_cube_add()
    source = save(tmp_path / "cube.blend")
    write(tmp_path / "a.urdf", ARM)
    assert main(["check", str(tmp_path), "--jobs", "1"]) == 0
    assert "Skipped 1 file" in capsys.readouterr().err
    assert main(["check", str(source), "--jobs", "1"]) == 1
