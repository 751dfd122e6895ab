"""The 69 published URDFs of example-robot-data, against Pinocchio."""

import numpy as np
import pytest
from format_tools import assert_same, link_frames, read
from inputs import corpus

from kinelint.formats.export import write_model
from kinelint.formats.file_assets import FileAssets
from kinelint.model.assets import Assets
from kinelint.model.dictionary import shape_entries


@pytest.fixture(scope="module")
def models():
    return {path: read(path) for path in sorted(corpus().rglob("*.urdf"))}


def test_all_are_read_and_their_packages_found(models):
    assert len(models) == 69
    assert [path.name for path, model in models.items() if model.stopped_by] == ["ur3.urdf"]
    for model in models.values():
        for _, shape in shape_entries(model):
            if shape["geometry"].get("filename", "").startswith("package:"):
                assert isinstance(model.assets, FileAssets)
                assert model.assets.locate(shape["geometry"]["filename"]).is_file()


def test_masses_and_poses_agree_with_pinocchio(models):
    pinocchio = pytest.importorskip("pinocchio")
    random, compared = np.random.default_rng(1), 0
    for path, model in models.items():
        try:
            oracle = pinocchio.buildModelFromUrdf(str(path), pinocchio.JointModelFreeFlyer())
        except ValueError:
            continue
        q, positions = pinocchio.neutral(oracle), {}
        for name, joint in list(zip(oracle.names, oracle.joints, strict=True))[2:]:
            if joint.nv == 1:
                angle = positions[name] = random.uniform(-1.5, 1.5)
                q[joint.idx_q : joint.idx_q + joint.nq] = [np.cos(angle), np.sin(angle)] if joint.nq == 2 else angle
        data = oracle.createData()
        pinocchio.framesForwardKinematics(oracle, data, q)
        mass, moment = 0.0, np.zeros(3)
        for name, frame in link_frames(model, positions).items():
            expected = data.oMf[oracle.getFrameId(name, pinocchio.BODY)].homogeneous
            assert np.allclose(frame, expected, rtol=0, atol=1e-6), (path.name, name)
            if inertial := model["links"][name].get("inertial"):
                mass += inertial["mass"]
                moment += inertial["mass"] * (frame @ inertial["pose"]["matrix"])[:3, 3]
        assert mass == pytest.approx(pinocchio.computeTotalMass(oracle), abs=1e-6), path.name
        if mass:
            assert moment / mass == pytest.approx(pinocchio.centerOfMass(oracle, data, q), abs=1e-6), path.name
        compared += 1
    assert compared >= 66


def test_urdf_to_urdf_keeps_the_whole_dictionary(models, tmp_path):
    for path, model in models.items():
        if not model.stopped_by:
            model = read(path)
            model.assets = Assets()  # so that the meshes keep their names, and are not copied
            written = write_model(model, tmp_path / path.parent.parent.name / path.name).files[0]
            assert_same(dict(model), dict(read(written)), path=(path.name,))
