"""The fixes that write new mesh files beside the old ones."""

import numpy as np
import pytest
import trimesh

from kinelint import api
from kinelint.cli.main import main
from kinelint.geometry import decomposition
from kinelint.geometry.decimation import decimated
from kinelint.geometry.triangle_mesh import Mesh

URDF = """<robot name="r"><link name="ring">
  <inertial><mass value="1"/><inertia ixx="0.02" iyy="0.02" izz="0.04" ixy="0" ixz="0" iyz="0"/></inertial>
  <collision><origin xyz="0 0 0.01"/><geometry><mesh filename="meshes/part.stl" scale="2 2 2"/></geometry></collision>
</link></robot>
"""


def robot_with(folder, mesh):
    (folder / "meshes").mkdir()
    mesh.export(folder / "meshes" / "part.stl")
    (folder / "robot.urdf").write_text(URDF)
    return folder / "robot.urdf"


def collisions(path):
    shapes = list(api.load(path)[0]["links"]["ring"]["collision"].values())
    assert all(s["geometry"]["scale"] == [2, 2, 2] and s["pose"]["translation"] == [0, 0, 0.01] for s in shapes)
    return [trimesh.load(path.parent / shape["geometry"]["filename"]) for shape in shapes]


def test_a_ring_is_replaced_by_convex_pieces_that_leave_its_hole_open(tmp_path):
    path = robot_with(tmp_path, ring := trimesh.creation.annulus(0.09, 0.1, 0.02))
    old = (tmp_path / "meshes" / "part.stl").read_bytes()
    (taken := tmp_path / "meshes" / "part_convex_1.stl").write_text("mine")
    main(["fix", str(path), "--profile", "mujoco"])
    main(["fix", str(path), "--profile", "mujoco", "--unsafe", "--diff"])
    assert path.read_text() == URDF and len(list(taken.parent.iterdir())) == 2
    main(["fix", str(path), "--profile", "mujoco", "--unsafe"])
    pieces = collisions(path)
    assert 4 < len(pieces) <= 16 and all(len(piece.faces) <= 64 for piece in pieces)
    assert ring.volume * 0.9 < sum(piece.convex_hull.volume for piece in pieces) < ring.volume * 1.6
    assert (tmp_path / "meshes" / "part.stl").read_bytes() == old and taken.read_text() == "mine"


def test_a_dense_mesh_is_decimated_only_if_its_note_is_selected(tmp_path):
    path = robot_with(tmp_path, trimesh.creation.icosphere(5, 0.1))
    main(["fix", str(path), "--unsafe"])
    assert "part.stl" in path.read_text()
    main(["fix", str(path), "--unsafe", "--select", "mesh.budget"])
    (mesh,) = collisions(path)
    assert len(mesh.faces) <= 2000 and mesh.is_watertight
    assert mesh.volume == pytest.approx(4 / 3 * np.pi * 0.1**3, rel=0.03)


def test_an_open_mesh_is_decimated_too():
    ball = trimesh.creation.icosphere(5)
    result = decimated(Mesh(np.array(ball.vertices), np.array(ball.faces[500:])), 1000)
    assert 300 < len(result.faces) <= 1000
    assert np.linalg.norm(result.vertices, axis=1) == pytest.approx(1, abs=0.02)


def test_another_process_does_the_work_and_can_be_stopped(monkeypatch):
    ring = trimesh.creation.annulus(0.05, 0.1, 0.02)
    mesh = Mesh(np.array(ring.vertices), np.array(ring.faces))
    monkeypatch.setattr(decomposition.vhacd_worker, "hull_corners", None)
    stopped = decomposition.prepare_pieces(mesh, 4, 32)
    next(stopped)
    process = stopped.gi_frame.f_locals["process"]
    stopped.close()
    assert process.returncode not in (None, 0)
    assert list(decomposition.prepare_pieces(mesh, 4, 32))
    assert len(decomposition.convex_pieces(mesh, 4, 32)) == 4
