"""Valid files, damaged at random, give findings and never a traceback."""

import contextlib
import os
import random

import numpy as np
import pytest
import trimesh
from format_tools import ARM, check, damaged, read, write

from kinelint.core.errors import ExportError
from kinelint.formats.export import write_model
from kinelint.formats.meshes import WRITTEN_FORMATS, load_mesh, mesh_bytes
from kinelint.geometry.triangle_mesh import Mesh
from kinelint.model.assets import AssetError

ROUNDS = int(os.environ.get("KINELINT_DAMAGE_ROUNDS", "60"))
ANNOTATIONS = """links:
  - name: base
    approxcollision: [{center: [0, 0, 0], radius: 1}]
    inertial: {weighed: true}
joints:
  - {name: shoulder, type: screw, screw: {thread_pitch: 0.01}, dynamics: {spring_stiffness: 2}}
collisions:
  - {name: upper_collision, bitmask: 3, geometry: {type: capsule, radius: 0.05, length: 0.1}}
materials:
  - {name: red, diffuseColor: {r: 1, g: 0, b: 0}}
sensors:
  - {name: eye, type: Camera, link: upper, position_offset: {x: 0, y: 0, z: 1}}
motors:
  - {name: m, joint: shoulder}
disabled_collisions:
  - [base, upper]
submechanisms:
  - {name: s, jointnames: [shoulder]}
"""
XACRO = ARM.replace('<link name="base">', '<xacro:property name="m" value="2"/>\n<link name="base">')
FILES = {
    "a.urdf": ARM.replace("><", ">\n<"),
    "a.xacro": XACRO.replace('value="1"', 'value="${m / 2}"'),
    "a.smurf": "modelname: arm\nfiles:\n  - a.urdf\n  - a.yml\n",
    "a.yml": ANNOTATIONS,
}


@pytest.mark.parametrize("name", FILES)
def test_models(tmp_path, name):
    for other, text in FILES.items():
        write(tmp_path / other, text)
    path = tmp_path / name.replace(".yml", ".smurf")
    assert check(path).ok
    verdicts = set()
    for seed in range(ROUNDS):
        write(tmp_path / name, damaged(FILES[name].encode(), random.Random(seed)))
        verdicts.add(check(path).ok)
        with contextlib.suppress(ExportError):
            write_model(read(path), tmp_path / "out" / f"a{('.urdf', '.smurf')[seed % 2]}")
    assert False in verdicts


@pytest.mark.parametrize("format", WRITTEN_FORMATS)
def test_meshes(tmp_path, format):
    box, refused = trimesh.creation.box(), 0
    data = mesh_bytes(Mesh(np.array(box.vertices), np.array(box.faces), np.zeros((12, 3, 2))), format)
    for seed in range(ROUNDS):
        try:
            mesh = load_mesh(write(tmp_path / f"a.{format}", damaged(data, random.Random(seed))))
            assert np.isfinite(mesh.vertices[mesh.faces]).all()
        except AssetError:
            refused += 1
    assert refused
