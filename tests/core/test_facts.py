import numpy as np
import pytest
import trimesh
from robots import Robot, box, cylinder, shape, sphere
from scipy.spatial.transform import Rotation

from kinelint import Settings
from kinelint.analysis.facts import Facts
from kinelint.analysis.masses import inertia_of
from kinelint.analysis.solids import DIRECTIONS, own_solids
from kinelint.model.pose import pose_from_matrix, pose_from_quaternion, pose_from_xyz_rpy


@pytest.mark.parametrize("seed", range(30))
def test_poses_agree_with_scipy(seed):
    angles = np.random.default_rng(seed).uniform(-np.pi, np.pi, 3)
    angles[1] = {0: np.pi / 2, 1: -np.pi / 2, 2: np.pi / 2 - 1e-8}.get(seed, angles[1])
    rotation = Rotation.from_euler("xyz", angles)
    first = pose_from_xyz_rpy((1, 2, 3), angles)
    for pose in (
        first,
        pose_from_matrix(first["matrix"]),
        pose_from_quaternion((1, 2, 3), first["rotation_quaternion"]),
    ):
        assert np.array(pose["matrix"])[:3, :3] == pytest.approx(rotation.as_matrix(), abs=1e-7)
        assert (Rotation.from_euler("xyz", pose["rotation_euler"]) * rotation.inv()).magnitude() < 1e-6
        assert (Rotation.from_quat(np.roll(pose["rotation_quaternion"], -1)) * rotation.inv()).magnitude() < 1e-6


@pytest.mark.parametrize("seed", range(12))
def test_mass_properties_and_extents_agree_with_trimesh(seed):
    random, robot, meshes = np.random.default_rng(seed), Robot().add("link"), []
    for index in random.choice(6, 3, replace=False):
        x, y, z = random.uniform(0.05, 0.3, 3).tolist()
        pose = {"xyz": random.uniform(-0.3, 0.3, 3).tolist(), "rpy": random.uniform(-3, 3, 3).tolist()}
        ring = trimesh.creation.annulus(0.5, 1, 0.4).apply_translation([0.3, 0, 1])
        mirrored = robot.mesh(ring, **pose)
        mirrored["geometry"]["scale"] = [x, -y, z]
        solid, mesh = [
            (box(x, y, z, **pose), trimesh.creation.box([x, y, z])),
            (cylinder(x, z, **pose), trimesh.creation.cylinder(x, z, sections=256)),
            (sphere(x, **pose), trimesh.creation.icosphere(4, x)),
            (shape({"type": "capsule", "radius": x, "length": z}, **pose), trimesh.creation.capsule(z, x, [96, 96])),
            (
                shape({"type": "ellipsoid", "size": [x, y, z]}, **pose),
                trimesh.creation.icosphere(4, 0.5).apply_scale([x, y, z]),
            ),
            (mirrored, ring.copy().apply_scale([x, -y, z])),
        ][index]
        robot["links"]["link"]["collision"][str(index)] = solid
        meshes.append(mesh.apply_transform(solid["pose"]["matrix"]))
    whole, solids = trimesh.util.concatenate(meshes), own_solids(Facts(robot, Settings()))["collision"]
    with np.errstate(all="ignore"):
        volume, centroid, covariance = (each[0] for each in solids.moments)
    assert volume == pytest.approx(whole.volume, rel=4e-3)
    assert centroid == pytest.approx(whole.center_mass, abs=1e-3)
    assert inertia_of(covariance) * volume == pytest.approx(whole.moment_inertia, abs=6e-3 * whole.moment_inertia.max())
    assert solids.extents[1][0] == pytest.approx((whole.vertices @ DIRECTIONS.T).max(axis=0), abs=1e-3)
