"""Exported PROTOs against urdf2webots, and against Pinocchio for the inertias."""

import subprocess
import sys

import numpy as np
import pytest
from format_tools import ARM, changed, check, read, with_mesh, write
from inputs import ROOT, corpus, shared
from scipy.spatial.transform import Rotation

import kinelint
from kinelint.core.errors import ExportError
from kinelint.formats.meshes import load_mesh
from kinelint.model.pose import pose_from_xyz_rpy

HEADER = {"license": "MIT", "license_url": "https://opensource.org/license/mit", "keywords": ["robot/arm"]}
PUBLISHED = [
    "ur_description/urdf/ur5_robot.urdf",
    "panda_description/urdf/panda.urdf",
    "solo_description/robots/solo12.urdf",
    "kinova_description/robots/kinova.urdf",
    "anymal_b_simple_description/robots/anymal.urdf",
    "double_pendulum_description/urdf/double_pendulum.urdf",
]
EXAMPLES = sorted(
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.urdf", "*.blend", "*.spec.yaml")
    for path in (ROOT / "examples").rglob(pattern)
    if not any(word in path.stem for word in ("broken", "faulty"))
)


def values(node, name, default=None):
    return node.get(name).items if node.get(name) else default


def exported(model, path, **options):
    notes = kinelint.export(model, path, force=True, **options).notes
    return read(path).parsed.root, notes


def of_type(root, *types):
    return [node for node in root.walk() if node.type in types]


def placed(root):
    """Each node with the frame that its own fields are given in, at the joints' starting positions."""
    pending = [(node, np.eye(4)) for node in values(root, "children", [])]
    while pending:
        node, frame = pending.pop()
        yield node, frame
        *axis, angle = values(node, "rotation", [0, 0, 1, 0])
        own = np.eye(4)
        own[:3, :3] = Rotation.from_rotvec(angle * np.array(axis) / (np.linalg.norm(axis) or 1)).as_matrix()
        own[:3, 3] = values(node, "translation", [0, 0, 0])
        pending += [(inner, frame @ own) for name in ("children", "endPoint") for inner in values(node, name, [])]


def joints_of(root):
    """Anchor and axis in the parent's frame, by the motor's name."""
    found = {}
    for joint in of_type(root, "HingeJoint", "SliderJoint"):
        (parameters,) = values(joint, "jointParameters")
        # We always write the axis. urdf2webots leaves out x, even on a slider, where Webots would then take z.
        axis = np.array(values(parameters, "axis", [1, 0, 0]))
        name = values(values(joint, "device")[0], "name")[0]
        found[name] = [*values(parameters, "anchor", [0, 0, 0]), *(axis / np.linalg.norm(axis))]
    return found


def physics_of(root):
    solids = [node for node in of_type(root, "Solid", "Robot") if node.get("physics")]
    return {values(solid, "name")[0] if solid is not root else "": values(solid, "physics")[0] for solid in solids}


def by_urdf2webots(urdf, folder):
    pytest.importorskip("urdf2webots")
    script = "import sys; from urdf2webots.importer import convertUrdfFile as c; c(sys.argv[1], sys.argv[2])"
    subprocess.run([sys.executable, "-c", script, urdf, folder / "Peer.proto"], check=True, capture_output=True)
    return read(folder / "Peer.proto").parsed.root


def assert_agrees(model, urdf, folder):
    root, _ = exported(model, folder / "Ours.proto")
    report = check(folder / "Ours.proto")
    assert not report.errors
    peer = by_urdf2webots(urdf, folder)
    ours, theirs = joints_of(root), joints_of(peer)
    motors = {motor["joint"]: motor["name"] for motor in model.get("motors", {}).values() if "joint" in motor}
    assert set(ours) == {motors.get(name, name) for name in theirs}
    for name in theirs:
        assert ours[motors.get(name, name)] == pytest.approx(theirs[name], abs=2e-5), name
    ours, theirs = physics_of(root), physics_of(peer)
    children = {joint["child"] for joint in model["joints"].values()}
    for name, link in model["links"].items():
        inertial, key = link.get("inertial", {}), name if name in children else ""
        if inertial.get("mass", 0) > 0:
            assert values(ours[key], "mass") == pytest.approx([inertial["mass"]], rel=1e-9)
            assert values(ours[key], "mass") == pytest.approx(values(theirs.get(key, theirs.get("")), "mass"), abs=1e-6)
            xx, xy, xz, yy, yz, zz = inertial["inertia"]
            turn = Rotation.from_euler("xyz", inertial["pose"]["rotation_euler"]).as_matrix()
            tensor = turn @ [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]] @ turn.T
            wanted = [*np.diag(tensor), tensor[0, 1], tensor[0, 2], tensor[1, 2]]
            assert values(ours[key], "inertiaMatrix") == pytest.approx(wanted, rel=1e-8, abs=2e-9)
            assert values(ours[key], "centerOfMass") == pytest.approx(inertial["pose"]["translation"], abs=1e-9)
    return report


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_robots(tmp_path, name):
    model = read(corpus(name))
    kinelint.export(model, tmp_path / "robot.urdf", force=True)  # urdf2webots cannot find the package
    assert_agrees(model, tmp_path / "robot.urdf", tmp_path)


def test_the_walker(tmp_path):
    blend = shared("phobos/simple_walker_finished.blend")
    pytest.importorskip("bpy")
    model = read(blend)
    kinelint.export(model, tmp_path / "robot.urdf", force=True)
    assert_agrees(model, tmp_path / "robot.urdf", tmp_path)


@pytest.mark.parametrize("name", EXAMPLES)
def test_our_examples_lint_without_warnings(tmp_path, name):
    if name.endswith(".blend"):
        pytest.importorskip("bpy")
    model = read(ROOT / name)
    kinelint.export(model, tmp_path / "robot.urdf", force=True)
    assert not assert_agrees(model, tmp_path / "robot.urdf", tmp_path).findings


@pytest.fixture
def arm(tmp_path):
    model = read(write(tmp_path / "arm.urdf", ARM))
    model["webots"] = dict(HEADER)
    return model


def test_a_turned_inertia_agrees_with_pinocchio(tmp_path):
    pinocchio = pytest.importorskip("pinocchio")
    turned = '<link name="upper">\n    <inertial><origin xyz="0.01 0 0" rpy="0.3 0.5 0.7"/>'
    text = changed(ARM, '<link name="upper">\n    <inertial>', turned).replace('ixx="0.0017"', 'ixx="0.001"')
    root, _ = exported(read(path := write(tmp_path / "arm.urdf", text)), tmp_path / "Arm.proto")
    tensor = pinocchio.buildModelFromUrdf(str(path)).inertias[1].inertia
    wanted = [*np.diag(tensor), tensor[0, 1], tensor[0, 2], tensor[1, 2]]
    assert values(physics_of(root)["upper"], "inertiaMatrix") == pytest.approx(wanted, abs=1e-12)


def test_the_header_comes_from_the_model_and_the_result_is_clean(arm, tmp_path):
    arm["webots"]["description"] = "A small arm.\nlicense: none"
    exported(arm, path := tmp_path / "Arm.proto")
    assert not check(path).findings
    assert read(path)["header"] == {"license": "MIT", "license url": HEADER["license_url"], "keywords": "robot/arm"}
    assert read(path)["description"].startswith("A small arm.")


def test_the_header_of_a_urdf_comes_from_the_file_beside_it(tmp_path):
    write(tmp_path / "arm.webots.yaml", "license: MIT\nlicense_url: https://opensource.org/license/mit\n")
    exported(read(write(tmp_path / "arm.urdf", ARM)), tmp_path / "Arm.proto")
    assert not check(tmp_path / "Arm.proto").findings
    write(tmp_path / "arm.webots.yaml", "\nlicence: MIT\n")
    (found,) = check(tmp_path / "arm.urdf", select=("input",)).findings
    assert (found.places[0].line, "Did you mean `license`" in found.message) == (2, True)


def test_motor_and_stops(arm, tmp_path):
    root, _ = exported(arm, tmp_path / "Arm.proto")
    (motor,), (parameters,) = of_type(root, "RotationalMotor"), of_type(root, "HingeJointParameters")
    assert [values(motor, name)[0] for name in ("minPosition", "maxPosition", "maxTorque", "maxVelocity")] == [
        -1,
        2,
        10,
        3,
    ]
    assert (values(parameters, "minStop"), values(parameters, "maxStop")) == ([-1], [2])
    arm["joints"]["shoulder"]["limits"]["upper"] = 4.0
    (parameters,) = of_type(exported(arm, tmp_path / "Arm.proto")[0], "HingeJointParameters")
    assert values(parameters, "maxStop") is None


@pytest.mark.parametrize("kind", ["revolute", "prismatic"])
def test_a_range_without_zero_starts_inside_it(arm, tmp_path, kind):
    arm["joints"]["shoulder"] |= {"type": kind, "limits": {"lower": 1.0, "upper": 2.0, "effort": 1, "velocity": 1}}
    arm["links"]["upper"]["pose"] = pose_from_xyz_rpy((0, 0, 0.1))
    root, _ = exported(arm, tmp_path / "Arm.proto")
    assert values(of_type(root, "HingeJointParameters", "JointParameters")[0], "position") == [1.5]
    frame = next(frame for node, frame in placed(root) if node.type == "Shape" and frame[2, 3])
    assert frame[2, 3] == pytest.approx(1.6 if kind == "prismatic" else 0.1)
    assert np.arctan2(frame[1, 0], frame[0, 0]) == pytest.approx(0 if kind == "prismatic" else 1.5)


@pytest.mark.parametrize("kind", ["planar", "floating", "screw"])
def test_joints_that_webots_lacks_are_reported(arm, tmp_path, kind):
    arm["joints"]["shoulder"]["type"] = kind
    assert any(f"{kind} joint `shoulder`" in note for note in exported(arm, tmp_path / "Arm.proto")[1])


def test_sensors(arm, tmp_path):
    arm["sensors"] = {
        "eye": {"name": "eye", "type": "CameraSensor", "link": "upper", "width": 640, "opening_width": 90},
        "imu": {"name": "imu", "type": "IMU", "link": "base", "pose": pose_from_xyz_rpy((0, 0, 0.2))},
        "nose": {"name": "nose", "type": "smell", "link": "base"},
    }
    root, notes = exported(arm, tmp_path / "Arm.proto")
    (camera,), (gyro,) = of_type(root, "Camera"), of_type(root, "Gyro")
    assert values(camera, "width") + values(camera, "fieldOfView") == pytest.approx([640, np.pi / 2])
    assert values(gyro, "translation") == [0, 0, 0.2]
    assert any("`nose`" in note for note in notes)
    assert not check(tmp_path / "Arm.proto").findings


def test_a_bounding_mesh_has_its_scale_baked_in(tmp_path):
    trimesh = pytest.importorskip("trimesh")
    trimesh.creation.box((100, 100, 100)).export(tmp_path / "part.stl")
    model = read(write(tmp_path / "arm.urdf", with_mesh("part.stl", "0.001 0.001 0.002")))
    root, _ = exported(model, tmp_path / "out/Arm.proto")
    (upper,) = of_type(root, "Solid")
    mesh = load_mesh(tmp_path / "out" / values(values(upper, "boundingObject")[0], "url")[0])
    assert np.ptp(mesh.vertices, axis=0) == pytest.approx([0.1, 0.1, 0.2])
    assert values(of_type(root, "Transform")[0], "scale") == [0.001, 0.001, 0.002]


def test_names_stay_text(arm, tmp_path):
    arm["name"] = arm["webots"]["description"] = 'a" }\n%< evil() >% %{ x }% \\'
    arm["motors"] = {"m": {"name": arm["name"], "joint": "shoulder"}}
    exported(arm, path := tmp_path / "Arm.proto")
    assert not read(path).parsed.code
    assert "%<" not in path.read_text()
    assert not check(path).errors


def test_the_gate_and_wrong_names(arm, tmp_path):
    for name in ("Solid.proto", "my arm.proto", "2Arm.proto"):
        with pytest.raises(ExportError, match="named after its file"):
            kinelint.export(arm, tmp_path / name)
    arm["links"]["upper"]["inertial"]["mass"] = -1.0
    with pytest.raises(kinelint.InvalidModelError):
        kinelint.export(arm, tmp_path / "Arm.proto")
    assert not list(tmp_path.glob("*.proto"))


def test_the_longest_chain_is_read_back(tmp_path):
    def chain(length):
        joint = (
            '<link name="l{1}"/><joint name="j{1}" type="continuous"><parent link="l{0}"/><child link="l{1}"/></joint>'
        )
        joints = "".join(joint.format(index, index + 1) for index in range(length))
        return read(write(tmp_path / "snake.urdf", f'<robot name="snake"><link name="l0"/>{joints}</robot>'))

    assert len(joints_of(exported(chain(95), tmp_path / "Snake.proto")[0])) == 95
    with pytest.raises(ExportError, match="limit of 95"):
        exported(chain(96), tmp_path / "Snake.proto")


@pytest.mark.parametrize(("root", "is_pinned"), [("base_footprint", False), ("world", True), ("map", True)])
def test_a_massless_root_pins_the_robot_only_if_it_is_the_world(tmp_path, root, is_pinned):
    above = f'<link name="{root}"/><joint name="j" type="fixed"><parent link="{root}"/><child link="base"/></joint>'
    model = read(write(tmp_path / "arm.urdf", changed(ARM, "</robot>", above + "</robot>")))
    assert ("" not in physics_of(exported(model, tmp_path / "Arm.proto")[0])) == is_pinned
