"""Slips in the actuators, sensors and cameras of an MJCF file, and the entries that MuJoCo refuses."""

import mujoco
import pytest
from ros_robots import findings, said

import kinelint
from kinelint.cli.main import main

LEG = """<mujoco model="leg"><compiler angle="radian"/><worldbody>
<body name="thigh"><joint name="hip" range="-1.57 1.57"/><geom name="bone" size="0.1"/><site name="imu"/>{camera}
<body name="shin" pos="0 0 -0.3"><joint name="knee" range="-1 1"/><geom size="0.1" euler="0 0 90"/></body></body>
</worldbody>
{more}</mujoco>"""
FIRST_LINE = 5  # of `more`


def leg(folder, more="", camera=""):
    (folder / "leg.xml").write_text(LEG.format(more=more, camera=camera))
    return kinelint.load(folder / "leg.xml")[0]


@pytest.mark.parametrize(
    ("sensor", "expected"),
    [
        ('<jointvel name="knee_vel" joint="knee"/>', []),
        ('<jointpos name="knee_vel" joint="knee"/>', ["copied"]),
        ('<jointpos name="knee_pos_for_vel" joint="knee"/>', []),
        ('<gyro name="angular_velocity" site="imu"/>', []),
        ('<gyro name="imu_acc" site="imu"/>', ["copied"]),
    ],
)
def test_a_sensor_measures_what_its_name_says(tmp_path, sensor, expected):
    assert said(leg(tmp_path, f"<sensor>{sensor}</sensor>"), "structure.copied") == expected


@pytest.mark.parametrize(
    ("camera", "expected"),
    [('fovy="1.05"', 1), ('fovy="60"', 0), ('fovy="2"', 0), ('fovy="1.05" projection="orthographic"', 0)],
)
def test_a_field_of_view_is_in_degrees(tmp_path, camera, expected):
    assert said(leg(tmp_path, camera=f"<camera {camera}/>"), "input.angle_units").count("radians") == expected


@pytest.mark.parametrize(
    ("actuator", "expected"),
    [
        ('motor joint="hip" ctrlrange="-1.57 1.57"', ["torque"]),
        ('motor joint="hip" ctrlrange="-1.58 1.58"', []),
        ('motor joint="knee" ctrlrange="-1 1"', []),
        ('position joint="hip" ctrlrange="-1.57 1.57"', []),
    ],
)
def test_a_motor_takes_a_torque(tmp_path, actuator, expected):
    assert said(leg(tmp_path, f"<actuator><{actuator}/></actuator>"), "control.range") == expected


WRONG_MOTOR = '<actuator><motor name="a" joint="hip"/>\n<motor name="b" joint="kne"/></actuator>\n'


@pytest.mark.parametrize(
    ("more", "lines"),
    [
        (WRONG_MOTOR, [[1]]),
        (WRONG_MOTOR + '<sensor><actuatorfrc actuator="b"/></sensor>\n<keyframe><key ctrl="0 0"/></keyframe>', [[1]]),
        (WRONG_MOTOR + '<keyframe><key qpos="0 0 0"/></keyframe>', [[1], [2]]),
        ('<contact><pair geom1="bone" geom2="floor"/>\n<pair geom1="bone" geom2="floor"/></contact>', [[0, 1]]),
        ('<tendon><fixed name="t">\n<joint joint="kne" coef="1"/></fixed></tendon>', [[0]]),
    ],
)
def test_a_refused_entry_is_one_error_and_hides_nothing(tmp_path, more, lines):
    model = leg(tmp_path, more)
    with pytest.raises(ValueError, match="Error"):
        mujoco.MjModel.from_xml_path(str(tmp_path / "leg.xml"))
    errors = findings(model, "input.readable")
    assert {each.severity for each in errors} == {"error"}
    assert sorted([place.line - FIRST_LINE for place in each.cases[0].places] for each in errors) == lines
    assert "degrees" in said(model, "input.angle_units")


@pytest.mark.parametrize("option", ["--select=geometry", "--ignore=input.readable"])
def test_a_refused_entry_fails_whichever_rules_are_chosen(tmp_path, option):
    leg(tmp_path, WRONG_MOTOR)
    assert main(["check", str(tmp_path / "leg.xml"), "--no-cache", option]) == 1


def test_a_refused_entry_of_an_included_file(tmp_path):
    (tmp_path / "motörs.xml").write_text(f"<mujoco><!-- é -->\n{WRONG_MOTOR}</mujoco>", "utf-8")
    model = leg(tmp_path, '<include file="motörs.xml"/>')
    (error,) = findings(model, "input.readable")
    assert (error.cases[0].places[0].file, error.cases[0].places[0].line) == (str(tmp_path / "motörs.xml"), 3)
    assert list(model["motors"]) == ["a"]


@pytest.mark.parametrize(
    "command",
    [["export", "{}", "{}.urdf"], ["fix", "{}", "--unsafe"], ["check", "{}", "--simulate"], ["diff", "{}", "{}"]],
)
def test_a_model_that_lacks_an_entry_is_neither_written_nor_compared(tmp_path, capsys, command):
    leg(tmp_path, WRONG_MOTOR)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert main([word.format(tmp_path / "leg.xml") for word in command]) != 0
    assert "kne" in "".join(capsys.readouterr())
    assert {file: file.read_bytes() for file in tmp_path.iterdir() if file.is_file()} == before
