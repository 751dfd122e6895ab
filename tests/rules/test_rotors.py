"""The rule `control.rotors`."""

import pytest
from robots import verdict
from ros_robots import arm, joint, link, plugin, said, write

RULE = "control.rotors"
CORNERS = ("0.1 0.1 0", "-0.1 -0.1 0", "0.1 -0.1 0", "-0.1 0.1 0")  # each is 0.1414 m from the middle


def quadcopter(centre=0, mass=1, axis="0 0 1", ways=("cw", "cw", "ccw", "ccw"), **last):
    """`last` changes the settings of the last motor."""
    inertia = '<inertia ixx="1" ixy="0" ixz="0" iyy="1" iyz="0" izz="1"/>'
    body = f'<link name="body"><inertial><origin xyz="{centre} 0 0"/><mass value="{mass}"/>{inertia}</inertial></link>'
    for n, (corner, way) in enumerate(zip(CORNERS, ways, strict=True)):
        settings = {"jointName": f"j{n}", "linkName": f"rotor{n}", "turningDirection": way, "motorNumber": n}
        body += link(f"rotor{n}") + joint(f"j{n}", "body", f"rotor{n}", "continuous", corner, axis=axis)
        body += plugin("libgazebo_motor_model.so", f"motor{n}", **settings | (last if n == 3 else {}))
    return body


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"motorNumber": 2}, ["repeated"]),
        ({"motorNumber": 2, "commandSubTopic": "other"}, []),
        ({"jointName": "j2", "linkName": "rotor2"}, ["repeated"]),
        ({"linkName": "rotor2"}, ["link"]),
        ({"turningDirection": "cw"}, ["direction"]),
        ({"turningDirection": "CCW"}, ["direction"]),
        ({"ways": ("cw", "ccw", "cw", "ccw")}, ["direction"]),
        ({"ways": ("cw",) * 4, "axis": "1 0 0"}, []),
        ({"centre": 0.035}, []),
        ({"centre": 0.036}, ["balance"]),
    ],
)
def test_a_quadcopter(tmp_path, change, expected):
    assert said(write(tmp_path, quadcopter(**change)), RULE) == expected


@pytest.mark.parametrize("change", [{"mass": "x"}, {"axis": "0 0 x"}])
def test_a_number_that_cannot_be_read_leaves_it_undecided(tmp_path, change):
    assert verdict(write(tmp_path, quadcopter(**change)), RULE) == "unknown"


def test_a_broken_tree_leaves_it_undecided(tmp_path):
    assert verdict(write(tmp_path, quadcopter() + link("loose")), RULE) == "unknown"


def test_it_does_not_apply_without_motors(tmp_path):
    assert verdict(write(tmp_path, arm() + plugin("libmine.so")), RULE) == "not_applicable"
