"""`kinelint diff`, and the `copies` rule that is built on it."""

import json
import shutil
import subprocess

import numpy as np
import pytest
from robots import arm, box, check, mesh_arm, names, only, verdict

import kinelint
from kinelint.cli.main import main
from kinelint.model.pose import pose_from_matrix, pose_from_xyz_rpy

MJCF = """<mujoco model="arm"><compiler angle="radian"/><worldbody><body name="base">
  <geom type="box" size=".1 .1 .05" pos="0 0 .05" mass="5"/>
  <body name="upper" pos="0 0 .3">
    <joint name="upper_joint" pos="0 0 -.2" axis="0 1 0" range="-1 1" actuatorfrcrange="-100 100"/>
    <geom type="box" size=".02 .02 .2" mass="1"/>
    <body name="fore" pos="0 0 .2"><joint name="fore_joint" axis="0 1 0" range="-1 1" actuatorfrcrange="-100 100"/>
      <geom type="box" size=".02 .02 .2" pos="0 0 .2" mass="1"/></body></body></body></worldbody></mujoco>"""


def with_tool():
    return arm().add("tool", parent="fore", xyz=(0, 0, 0.4))


def changes(a, b):
    return [(each["kind"], each["name"], each["what"]) for each in kinelint.compare(a, b)["differences"]]


def move(entry, xyz, rpy=(0, 0, 0)):
    entry["pose"] = pose_from_xyz_rpy(xyz, rpy)


CHANGES = {
    ("link", "fore", "mass"): lambda r: r.inertial("fore").update(mass=1.4),
    ("link", "fore", "centre_of_mass"): lambda r: move(r.inertial("fore"), (0, 0, 0.21)),
    ("link", "upper", "inertia"): lambda r: r.inertial("upper").update(inertia=[0.02, 0, 0, 0.02, 0, 0.001]),
    ("link", "fore", "collision"): lambda r: r.collision("fore")["geometry"].update(size=[0.05, 0.04, 0.4]),
    ("link", "base", "visual"): lambda r: r["links"]["base"].update(visual={}),
    ("link", "tool", "position"): lambda r: move(r["links"]["tool"], (0, 0, 0.41)),
    ("joint", "upper_joint", "origin"): lambda r: move(r["links"]["upper"], (0, 0.01, 0.1)),
    ("joint", "upper_joint", "orientation"): lambda r: move(r["links"]["upper"], (0, 0, 0.1), (0.1, 0, 0)),
    ("joint", "fore_joint", "axis"): lambda r: r.joint("fore").update(axis=[1.0, 0.0, 0.0]),
    ("joint", "fore_joint", "direction"): lambda r: r.joint("fore").update(axis=[0.0, -1.0, 0.0]),
    ("joint", "fore_joint", "type"): lambda r: r.joint("fore").update(type="prismatic"),
    ("joint", "fore_joint", "limits"): lambda r: r.joint("fore")["limits"].update(upper=1.2),
    ("joint", "fore_joint", "effort"): lambda r: r.joint("fore")["limits"].update(effort=50.0),
    ("joint", "fore_joint", "damping"): lambda r: r.joint("fore").update(dynamics={"damping": 0.1}),
    ("joint", "fore_joint", "mimic"): lambda r: r.joint("fore").update(mimic={"joint": "upper_joint"}),
    ("joint", "lamp_joint", "added"): lambda r: r.add("lamp", parent="base", joint="continuous"),
    ("sensor", "imu", "added"): lambda r: r["sensors"].update(imu={"type": "IMU", "link": "fore"}),
}


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: change[2])
def test_one_change_is_one_difference(change):
    CHANGES[change](robot := with_tool())
    assert changes(with_tool(), robot) == [change]


@pytest.mark.parametrize("seed", range(5))
def test_other_frames_fixed_links_and_names_are_the_same_robot(seed):
    random, robot = np.random.default_rng(seed), with_tool()
    for link, child in (("upper", "fore"), ("fore", "tool")):
        shift = np.array(pose_from_xyz_rpy((0, random.uniform(-1, 1), 0), random.uniform(-3, 3, 3))["matrix"])
        entry = robot["links"][link]
        entry["pose"] = pose_from_matrix(entry["pose"]["matrix"] @ shift)
        robot.joint(link)["axis"] = (shift[:3, :3].T @ (0, 1, 0)).tolist()
        for part in (robot.inertial(link), robot.visual(link), robot.collision(link), robot["links"][child]):
            part["pose"] = pose_from_matrix(np.linalg.inv(shift) @ part["pose"]["matrix"])
    del robot["links"]["base"]
    robot.add("footprint").add(
        "base", box(0.2, 0.2, 0.1, xyz=(0, 0, 0.05)), 5.0, parent="footprint", xyz=(1, 2, 3), rpy=(0, 0, 1)
    )
    robot["joints"]["elbow"] = robot["joints"].pop("fore_joint") | {"name": "elbow"}
    report = kinelint.compare(with_tool(), robot)
    assert (report["differences"], report["remarks"]) == ([], ["Joints were renamed: `fore_joint` to `elbow`."])


def test_the_summary_says_how_much_further_and_heavier():
    robot = with_tool()
    move(robot["links"]["fore"], (0, 0, 0.412))
    robot.inertial("fore")["mass"] = 1.4
    assert (
        kinelint.compare(with_tool(), robot)["summary"][-1] == "`fore` reaches 12 mm further, and weighs 0.4 kg more."
    )


def test_the_command_and_its_formats(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = "<b>|*a*"
    for file, mass in (("a.urdf", 1.0), ("b.smurf", 2.0)):
        kinelint.export(arm().add(name, box(0.1, 0.1, 0.1), mass, parent="fore", joint="continuous"), file, force=True)
    assert (main(["diff", "a.urdf", "a.urdf"]), "the same robot" in capsys.readouterr().out) == (0, True)
    assert main(["diff", "a.urdf", "b.smurf", "--format", "json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert report["schema"] == 1
    assert {"kind": "link", "name": name, "what": "mass", "a": 1, "b": 2}.items() <= report["differences"][0].items()
    main(["diff", "a.urdf", "b.smurf", "--format", "markdown"])
    assert (
        "| link <code>&#60;b&#62;&#124;&#42;a&#42;</code> | It weighs 2 kg instead of 1 kg. |"
        in capsys.readouterr().out
    )
    (tmp_path / "c.urdf").write_text("<robot")
    assert [main(["diff", "a.urdf", other]) for other in ("c.urdf", "gone.urdf")] == [2, 2]
    assert main(["diff", "a.urdf", "b.smurf", "--output", "a.urdf"]) == 2


def test_against_a_git_revision_with_its_own_meshes(tmp_path, capsys, monkeypatch):
    if not shutil.which("git"):
        pytest.skip("needs git")
    monkeypatch.chdir(tmp_path)
    kinelint.export(mesh_arm(), "my robot/arm.urdf")
    for command in ("init", "add .", "-c user.name=a -c user.email=a@example.com commit -m first"):
        subprocess.run(["git", *command.split()], check=True, capture_output=True)
    assert main(["diff", "HEAD", "my robot/arm.urdf"]) == 0
    robot = mesh_arm()
    next(iter(robot.assets.meshes.values())).vertices[:, 0] *= 2
    kinelint.export(robot, "my robot/arm.urdf")
    assert main(["diff", "HEAD:my robot/arm.urdf", "my robot/arm.urdf"]) == 1
    assert "link `fore`: its collision shapes differ by up to" in capsys.readouterr().out
    assert [main(["diff", revision, "my robot/arm.urdf"]) for revision in ("nope", "HEAD:gone.urdf")] == [2, 2]


def with_mjcf(folder, text=MJCF, name="arm.xml"):
    pytest.importorskip("mujoco")
    kinelint.export(arm(), folder / "urdf/arm.urdf")
    (folder / "mjcf").mkdir()
    (folder / "mjcf" / name).write_text(text)
    return kinelint.load(folder / "urdf/arm.urdf")[0]


def test_mjcf_with_other_frames_differs_only_in_what_it_cannot_state(tmp_path):
    urdf = with_mjcf(tmp_path)
    assert {what for *_, what in changes(urdf, kinelint.load(tmp_path / "mjcf/arm.xml")[0])} == {"velocity"}
    assert verdict(urdf, "copies.drifted") == "pass"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"fore" pos="0 0 .2"', '"fore" pos="0 0 .2021"', ["fore_joint", "fore_joint"]),
        ('"fore" pos="0 0 .2"', '"fore" pos="0 0 .2019"', []),
        ('pos="0 0 .2" mass="1"', 'pos="0 0 .2" mass="1.3"', ["fore", "fore"]),
        ('actuatorfrcrange="-100 100"', 'actuatorfrcrange="-30 30"', []),
    ],
)
def test_a_urdf_and_its_mjcf_have_drifted(tmp_path, old, new, expected):
    found = check(with_mjcf(tmp_path, MJCF.replace(old, new)), select="copies").findings
    assert [name for each in found for name in names(each)] == expected
    assert all(each.places[1].file.endswith("arm.xml") and each.places[1].line for each in found)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("arm_long.xml", '"fore" pos="0 0 .2"', '"fore" pos="0 0 .3"'),
        ("arm.xml", '<joint name="fore_joint"', '<joint axis="1 0 0"/><joint name="fore_joint"'),
    ],
)
def test_a_variant_is_no_copy(tmp_path, name, old, new):
    assert check(with_mjcf(tmp_path, MJCF.replace(old, new), name), select="copies").findings == []


def test_a_generated_urdf_is_older_than_its_xacro(tmp_path):
    kinelint.export(arm(), tmp_path / "arm.urdf")
    text = (tmp_path / "arm.urdf").read_text()
    (tmp_path / "arm.urdf.xacro").write_text(text.replace('effort="100"', 'effort="${2 * 40}"', 1))
    model = kinelint.load(tmp_path / "arm.urdf")[0]
    assert (only(model, "copies.drifted").evidence["other_value"], only(model, "copies.drifted").severity) == (
        80,
        "warning",
    )
    model["joints"]["fore_joint"]["parent"] = "nowhere"
    assert verdict(model, "copies.drifted") == "unknown"


def test_a_generated_urdf_has_other_shapes_than_its_xacro(tmp_path):
    kinelint.export(arm(), tmp_path / "arm.urdf")
    text = (tmp_path / "arm.urdf").read_text()
    (tmp_path / "arm.urdf.xacro").write_text(text.replace('size="0.2 0.2 0.1"', 'size="0.4 0.2 0.1"'))
    assert only(kinelint.load(tmp_path / "arm.urdf")[0], "copies.drifted").cases[0].cause == "shapes"
