"""Published robots, from URDF through MJCF and SDFormat back to URDF."""

import numpy as np
import pytest
from format_tools import read
from inputs import corpus

import kinelint
from kinelint.formats.export import write_model

pytest.importorskip("mujoco")
pinocchio = pytest.importorskip("pinocchio")

ROBOTS = [
    "panda_description/urdf/panda.urdf",
    "solo_description/robots/solo12.urdf",
    "ur_description/urdf/ur5_robot.urdf",
]


def round_trip(file, folder):
    notes = []
    for name in ("mjcf/robot.xml", "sdf/model.sdf", "urdf/robot.urdf"):
        exported = write_model(read(file), folder / name)
        file, notes = exported.files[0], notes + exported.notes
    return file, " ".join(notes)


def mass_matrix(file, angles):
    model = pinocchio.buildModelFromUrdf(str(file))
    steps = np.zeros(model.nv)
    columns = [model.joints[model.getJointId(name)].idx_v for name in angles]
    steps[columns] = list(angles.values())
    upper = np.triu(
        pinocchio.crba(model, model.createData(), pinocchio.integrate(model, pinocchio.neutral(model), steps))
    )
    return (upper + np.triu(upper, 1).T)[np.ix_(columns, columns)]


@pytest.mark.parametrize("name", ROBOTS)
def test_the_robot_stays_the_same(name, tmp_path):
    result, _ = round_trip(source := corpus(name), tmp_path)
    differences = kinelint.compare(read(source), read(result))["differences"]
    assert [each["text"] for each in differences] == []
    moving = [key for key, joint in read(source)["joints"].items() if joint["type"] != "fixed"]
    for row in np.random.default_rng(0).uniform(-1, 1, (3, len(moving))):
        angles = dict(zip(moving, row, strict=True))
        assert mass_matrix(result, angles) == pytest.approx(mass_matrix(source, angles), abs=1e-6)
