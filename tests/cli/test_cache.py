"""A second run spares the work, and still notices a change of any file that the result depends on."""

import hashlib
import json
import os

import pytest
from blender_tools import bpy, open_example, save
from format_tools import write
from inputs import corpus
from robots import arm

import kinelint
from kinelint.cli.jobs import Job, check_file
from kinelint.cli.outlines import asset_states
from kinelint.core.settings import Settings
from kinelint.formats.file_assets import FileAssets

trimesh = pytest.importorskip("trimesh")
_READERS = ("blend.reader.read_blend", "mjcf.reader.read_mjcf", "sdf.reader.read_sdf")


@pytest.fixture
def notices(tmp_path, monkeypatch):
    """Checks that `file` is served from the cache, and that after `change` its report is that of a run without it."""
    monkeypatch.delenv("KINELINT_NO_CACHE")
    monkeypatch.setenv("KINELINT_CACHE_DIR", str(tmp_path / ".cache"))
    monkeypatch.chdir(tmp_path)

    def report(file, cache=True):
        return json.dumps(check_file(Job(str(file), Settings(), cache=cache)))

    def check(file, change, spared=_READERS):
        first = report(file)
        with monkeypatch.context() as patch:
            for function in ("validation.engine.run_rules", *(f"formats.{each}" for each in spared)):
                patch.setattr(f"kinelint.{function}", lambda *_, **__: pytest.fail("the work was done again"))
            assert report(file) == first
        change()
        assert first != report(file) == report(file, cache=False)

    return check


def cube(side):
    return trimesh.creation.box([side] * 3).export(file_type="stl")


def replace_in(file, old, new):
    """Keeps the file's time, as `cp -p` and rsync do."""
    status, text = file.stat(), file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))


MJCF = """<mujoco><compiler meshdir="parts"/><include file="inner/assets.xml"/><worldbody><body name="base">
<inertial pos="0 0 0" mass="1" diaginertia="0.002 0.003 0.004"/><geom type="mesh" mesh="m"/>
<body name="arm" pos="0 0 0.2"><joint name="j" range="-1 1"/><geom size="0.05"/></body></body></worldbody></mujoco>"""


@pytest.mark.parametrize("change", ["file", "include", "mesh", "mesh removed", "mesh added", "sheet", "copy"])
def test_mjcf(tmp_path, notices, change):
    pytest.importorskip("mujoco")
    file, mesh = write(tmp_path / "robot.xml", MJCF), tmp_path / "parts/m.stl"
    assets = write(tmp_path / "inner/assets.xml", '<mujoco><asset><mesh name="m" file="m.stl"/></asset></mujoco>')
    if change != "mesh added":
        write(mesh, cube(0.1))

    def add_copy():
        (model,) = kinelint.load(file)
        model["links"]["base"]["inertial"]["mass"] = 3
        kinelint.export(model, tmp_path / "robot.urdf", force=True)

    changes = {
        "file": lambda: replace_in(file, 'mass="1"', 'mass="999"'),
        "include": lambda: replace_in(assets, 'name="m"', 'name="m" scale="0.1 0.1 0.1"'),
        "mesh": lambda: write(mesh, cube(0.01)),
        "mesh removed": mesh.unlink,
        "mesh added": lambda: write(mesh, cube(0.1)),
        "sheet": lambda: write(tmp_path / "robot.build.yaml", "chassis: ["),
        "copy": add_copy,
    }
    notices(file, changes[change])


SDF = """<sdf version="1.11"><model name="m"><link name="base"><inertial auto="true"/><collision name="c">
<geometry><mesh><uri>m.stl</uri></mesh></geometry></collision></link></model></sdf>"""


@pytest.mark.parametrize("change", ["file", "mesh"])
def test_sdformat_whose_inertia_comes_from_a_mesh(tmp_path, notices, change):
    file, mesh = write(tmp_path / "robot.sdf", SDF), write(tmp_path / "m.stl", cube(0.1))
    changes = {"file": lambda: replace_in(file, "m.stl", "n.stl"), "mesh": lambda: write(mesh, cube(100))}
    notices(file, changes[change])


def test_sdformat_with_an_include(tmp_path, notices):
    inner = write(tmp_path / "part/model.sdf", SDF)
    write(tmp_path / "part/m.stl", cube(0.1))
    text = '<sdf version="1.11"><world name="w"><include><uri>part/model.sdf</uri></include></world></sdf>'
    notices(write(tmp_path / "all.sdf", text), lambda: replace_in(inner, "m.stl", "n.stl"), spared=())


@pytest.mark.parametrize("suffix", ["sdf", "xml"])
def test_a_copy_in_another_format(tmp_path, notices, suffix):
    pytest.importorskip("mujoco")
    robot = arm()
    for name in ("robot.urdf", f"robot.{suffix}"):
        kinelint.export(robot, tmp_path / name, force=True)
    robot.inertial("fore")["mass"] *= 2
    notices("robot.urdf", lambda: kinelint.export(robot, tmp_path / f"robot.{suffix}", force=True))


def test_a_controller_file(tmp_path, notices):
    kinelint.export(arm(), tmp_path / "robot/urdf/robot.urdf", force=True)
    parameters = "<parameters>../config/controllers.yaml</parameters>"
    plugin = f'<plugin name="c" filename="gz_ros2_control-system">{parameters}</plugin>'
    replace_in(tmp_path / "robot/urdf/robot.urdf", "</robot>", f"<gazebo>{plugin}</gazebo></robot>")
    write(tmp_path / "robot/package.xml", "<package><name>robot</name></package>")
    names = ", ".join(key for key, joint in arm()["joints"].items() if joint["type"] != "fixed")
    kind = "joint_trajectory_controller/JointTrajectoryController"
    manager = "controller_manager: {ros__parameters: {arm: {type: " + kind + "}}}"
    file = write(
        tmp_path / "robot/config/controllers.yaml", f"{manager}\narm: {{ros__parameters: {{joints: [{names}]}}}}"
    )
    notices("robot/urdf/robot.urdf", lambda: replace_in(file, "]", "x]"))


def test_a_mesh_that_the_model_does_not_name(tmp_path, notices):
    """`mesh.assignment` compares the mesh that a link uses with the one that has the link's name."""
    links = [("upper", "upper"), ("lower", "upper"), ("hand", "hand"), ("base", "base")]
    shape = '<collision><geometry><mesh filename="meshes/{}.stl"/></geometry></collision>'
    text = "".join(f'<link name="{link}">{shape.format(mesh)}</link>' for link, mesh in links)
    for link, _ in links[:3]:
        text += f'<joint name="to_{link}" type="fixed"><parent link="base"/><child link="{link}"/></joint>'
    for link, _ in links:
        write(tmp_path / f"meshes/{link}.stl", cube(0.1))
    file = write(tmp_path / "robot.urdf", f'<robot name="r">{text}</robot>')
    notices(file, lambda: write(tmp_path / "meshes/lower.stl", cube(0.2)))


def test_the_other_hand(tmp_path, notices):
    for side in ("left", "right"):
        text = (corpus() / f"allegro_hand_description/urdf/allegro_{side}_hand.urdf").read_text()
        write(tmp_path / f"hand_{side}.urdf", text)
    notices("hand_right.urdf", lambda: replace_in(tmp_path / "hand_left.urdf", 'effort="15"', 'effort="99"'))


@pytest.mark.parametrize("change", ["file", "library", "library removed", "sheet"])
def test_blend(tmp_path, notices, change):
    pytest.importorskip("bpy")
    library, file = tmp_path / "library.blend", tmp_path / "robot.blend"

    def write_library(size):
        data = bpy.data.meshes.new("linked")
        box = trimesh.creation.box([size] * 3)
        data.from_pydata(box.vertices.tolist(), [], box.faces.tolist())
        bpy.data.libraries.write(str(library), {data}, fake_user=True)
        bpy.data.meshes.remove(data)

    def rename():
        bpy.data.objects["right_finger"]["joint/mimic/joint"] = "absent"
        save(file)

    objects = open_example("arm")
    write_library(0.02)
    with bpy.data.libraries.load(str(library), link=True) as (_, wanted):
        wanted.meshes = ["linked"]
    objects["left_finger_collision"].data = wanted.meshes[0]
    save(file)
    changes = {
        "file": rename,
        "library": lambda: (open_example("arm"), write_library(50.0)),
        "library removed": library.unlink,
        "sheet": lambda: write(tmp_path / "robot.build.yaml", "chassis: ["),
    }
    notices(file, changes[change])


@pytest.mark.parametrize("is_settled", [False, True])
def test_the_texture_of_a_collada_mesh_is_part_of_its_state(tmp_path, monkeypatch, is_settled):
    monkeypatch.setattr("kinelint.formats.file_stamps._COARSEST_CLOCK", -(10**12) if is_settled else 10**12)
    numbers = f"<float_array>{'0 ' * 5000}</float_array>"
    write(tmp_path / "m.dae", f"<COLLADA>{numbers}<image><init_from>wood.png</init_from></image></COLLADA>")
    states = [asset_states(FileAssets(tmp_path), ["m.dae"])]
    for contents in (b"a", b"bc"):
        write(tmp_path / "wood.png", contents)
        states.append(asset_states(FileAssets(tmp_path), ["m.dae"]))
    digests = [None, *(hashlib.sha256(each).hexdigest() for each in (b"a", b"bc"))]
    assert [each["m.dae"][2:] for each in states] == [[["wood.png", digest]] for digest in digests]
