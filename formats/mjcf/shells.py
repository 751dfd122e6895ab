"""Lets MuJoCo compile a model with flat meshes, so that they do not hide the rest of it.

The cases are for `input.readable`.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...core.cases import Case, Place, fail, warn
from ...core.errors import ReadError
from ...core.xml_file import Node


def move_shells_to_meshes(spec: Any, nodes: Mapping[tuple[str, str], Node], path: Path) -> list[Case]:
    """Earlier versions of MuJoCo took `shellinertia` on the geom of a mesh."""
    import mujoco

    kinds, cases = mujoco.mjtGeomInertia, []
    shells = [geom for geom in spec.geoms if geom.typeinertia == kinds.mjINERTIA_SHELL]
    for geom in (geom for geom in shells if geom.type == mujoco.mjtGeom.mjGEOM_MESH):
        geom.typeinertia, node = kinds.mjINERTIA_VOLUME, nodes.get(("geom", geom.name))
        for mesh in (mesh for mesh in spec.meshes if geom.meshname == (mesh.name or Path(mesh.file).stem)):
            mesh.inertia = mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL
        file, line = (node.file, node.line) if node else (str(path), None)
        message = 'today\'s MuJoCo refuses it on a mesh geom. Fix: give the mesh `inertia="shell"` instead.'
        places = [Place("attribute", "shellinertia", None, file, line), Place("file", Path(file).name, None, file)]
        cases.append(warn(places, message, cause="removed", group="shellinertia"))
    return cases


def make_shell(spec: Any, refusal: ReadError) -> Case | None:
    """None if the refusal is not about a mesh without a volume."""
    import mujoco

    flat, shell = (
        re.search(r"mesh volume is too small: (.+?) \. Try", refusal.cause),
        mujoco.mjtMeshInertia.mjMESH_INERTIA_SHELL,
    )
    mesh = next((each for each in spec.meshes if flat and flat[1] == each.name), None)
    if mesh is None or mesh.inertia == shell:
        return None
    mesh.inertia, file = shell, str(refusal.file)
    return fail(
        Place("file", Path(file).name, None, file, refusal.line),
        f'MuJoCo refuses the model, because the mesh `{mesh.name}` has no volume. Fix: give it `inertia="shell"`.',
        cause="unreadable",
        alone=True,
    )
