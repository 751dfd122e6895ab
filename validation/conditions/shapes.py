"""Conditions on visuals, collisions and their meshes."""

import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from ...analysis.mesh_loading import loaded_meshes
from ...core.cases import Fix
from ...core.data_paths import Path, section
from ...geometry.arrays import number
from ...geometry.mesh_measures import columns, hull, solid
from ...geometry.triangle_mesh import Mesh
from ...model.assets import AssetError
from ...model.dictionary import ROLES, entries, shape_entries
from ..rule import RobotFacts
from .condition import Found, condition, is_urdf_text, mujoco_option

_URDF_SHAPES = ("box", "cylinder", "sphere", "mesh")
_COLLISION = ("collision",)
Roles = tuple[str, ...]


def _geometries(facts: RobotFacts, roles: Roles) -> Iterator[tuple[Path, dict[str, Any]]]:
    for path, shape in shape_entries(facts.model):
        if path[2] in roles:
            yield (*path, "geometry"), section(shape, "geometry")


def _meshes(facts: RobotFacts, roles: Roles, fault: Callable[[Mesh | AssetError, str], Any]) -> Found:
    """`fault` takes a mesh and its suffix. A scene's meshes have no file yet, and are written as the user chooses."""
    for path, geometry in _geometries(facts, roles):
        if geometry.get("type") == "mesh" and isinstance(name := geometry.get("filename"), str):
            suffix = (
                "" if name in facts.model.assets.meshes and facts.model.traits.is_scene else PurePosixPath(name).suffix
            )
            if found := fault(loaded_meshes(facts)[name], suffix.lower()):
                yield path, f"its {path[2]} mesh `{PurePosixPath(name).name}` {found}"


def _read_by_mujoco(facts: RobotFacts) -> Roles:
    return ROLES if mujoco_option(facts, "discardvisual") == "false" else _COLLISION


def _not_positive(facts: RobotFacts, roles: Roles) -> Found:
    for path, geometry in _geometries(facts, roles):
        sizes = geometry["size"] if isinstance(geometry.get("size"), list) else []
        if any(number(each) <= 0 for each in (*sizes, geometry.get("radius"), geometry.get("length"))):
            yield path, f"a size of its {path[2]} shape is not positive"


def _flattened(facts: RobotFacts, roles: Roles) -> Found:
    for path, geometry in _geometries(facts, roles):
        if isinstance(scale := geometry.get("scale"), list) and any(abs(number(each)) < 1e-8 for each in scale):
            yield path, f"its {path[2]} mesh has a scale of 0"


@condition("make it positive")
def size_not_positive(facts: RobotFacts) -> Found:
    """A primitive's size is zero or negative."""
    return _not_positive(facts, ROLES)


@condition("give it its real size")
def size_not_positive_but_point(facts: RobotFacts) -> Found:
    """A primitive's size is zero or negative. A sphere of radius 0 is a point contact, and is allowed."""
    found = _geometries(facts, ROLES)
    points = {path[:4] for path, geometry in found if geometry.get("type") == "sphere" and geometry.get("radius") == 0}
    return [(path, fault) for path, fault in size_not_positive(facts) if path[:4] not in points]


@condition("give it its real scale")
def zero_mesh_scale(facts: RobotFacts) -> Found:
    """A mesh's scale is zero."""
    return _flattened(facts, ROLES)


@condition("use a box, a cylinder, a sphere or a mesh")
def unknown_shape(facts: RobotFacts) -> Found:
    """A shape's type is unknown. It is not a box, cylinder, sphere, mesh or capsule."""
    for path, geometry in _geometries(facts, ROLES if is_urdf_text(facts) else ()):
        if geometry.get("type") not in (*_URDF_SHAPES, "capsule"):
            yield path, f"its {path[2]} has the shape `{geometry.get('type')}`"


@condition("use a box, a cylinder, a sphere or a mesh")
def pybullet_shape(facts: RobotFacts) -> Found:
    """A shape's type is unknown to PyBullet. It is not a box, cylinder, sphere, mesh, capsule, `plane` or `cdf`."""
    return [(path, fault) for path, fault in unknown_shape(facts) if not fault.endswith(("`plane`", "`cdf`"))]


@condition("use a cylinder and two spheres")
def capsule(facts: RobotFacts) -> Found:
    """A shape is a capsule."""
    found = _geometries(facts, ROLES if is_urdf_text(facts) else ())
    return [(path, f"its {path[2]} is a capsule") for path, geometry in found if geometry.get("type") == "capsule"]


@condition("correct the path")
def missing_mesh(facts: RobotFacts) -> Found:
    """A mesh file is missing."""
    return _meshes(facts, ROLES, lambda mesh, _: getattr(mesh, "fault", "") == "missing" and "does not exist")


@condition("correct the path")
def pybullet_mesh(facts: RobotFacts) -> Found:
    """A mesh file is missing. It is not found at that path from any parent folder either. Or it is a glTF file."""

    def fault(mesh: Mesh | AssetError, suffix: str) -> Any:
        if suffix in (".glb", ".gltf"):
            return "is a glTF file"
        return (
            isinstance(mesh, AssetError)
            and mesh.fault == "missing"
            and mesh.code != "parent_folder"
            and "does not exist"
        )

    return _meshes(facts, ROLES, fault)


@condition("export it as a binary STL")
def ascii_stl(facts: RobotFacts) -> Found:
    """A collision mesh is an ASCII STL."""
    return _meshes(facts, _COLLISION, lambda mesh, _: getattr(mesh, "encoding", "") == "ascii" and "is an ASCII STL")


@condition("convert it to OBJ, as `kinelint export --mesh-format obj` does")
def collision_mesh_not_obj(facts: RobotFacts) -> Found:
    """A collision mesh is not an OBJ, glTF or VTK file."""
    return _meshes(facts, _COLLISION, lambda _, suffix: suffix not in ("", ".obj", ".gltf", ".vtk") and f"is {suffix}")


@condition("save it with normals, or convert it, as `kinelint export --mesh-format stl` does")
def obj_without_normals(facts: RobotFacts) -> Found:
    """A collision mesh is an OBJ file without normals."""
    for path, geometry in _geometries(facts, _COLLISION):
        name = str(geometry.get("filename"))
        if name.lower().endswith(".obj") and isinstance(loaded_meshes(facts).get(name), Mesh):
            file = facts.model.assets.locate(name)
            if file and not re.search(rb"(?m)^[ \t]*vn\s", file.read_bytes()):
                yield path, f"its collision mesh `{PurePosixPath(name).name}` has no normals"


@condition("convert it, as `kinelint export --mesh-format dae` does")
def gltf_mesh(facts: RobotFacts) -> Found:
    """A mesh is a glTF file. That format has y up, and not every program turns it to z up."""
    return _meshes(facts, ROLES, lambda _, suffix: suffix in (".glb", ".gltf") and "is a glTF file, which has y up")


@condition("join them, or give each a file of its own")
def several_objects(facts: RobotFacts) -> Found:
    """A collision mesh is an OBJ with more than one object."""

    def fault(mesh: Mesh | AssetError, suffix: str) -> Any:
        return suffix == ".obj" and isinstance(mesh, Mesh) and mesh.objects > 1 and f"holds {mesh.objects} objects"

    return _meshes(facts, _COLLISION, fault)


def _decomposition(path: Path) -> Fix:
    change = f"Replace the collision mesh `{path[3]}` of `{path[1]}` by convex pieces"
    return Fix(change, [{"op": "decompose", "path": list(path[:4])}], safe=False)


@condition("split it into convex pieces, if its concave parts matter", _decomposition)
def concave_mesh(facts: RobotFacts) -> Found:
    """A collision mesh fills less than half of its convex hull."""

    def fault(mesh: Mesh | AssetError, _: str) -> Any:
        if isinstance(mesh, Mesh) and mesh.objects == 1 and (volume := mesh.measured(solid).volume) > 0:
            share = volume / mesh.measured(hull).measured(solid).volume
            return share < 0.5 and f"fills only {share:.0%} of its convex hull"

    return _meshes(facts, _COLLISION, fault)


@condition('add a collision shape, or `<mujoco><compiler discardvisual="false"/></mujoco>`')
def mujoco_visual_only(facts: RobotFacts) -> Found:
    """A link has visuals and no collision, and MuJoCo is not told to keep visuals."""
    for key, link in entries(facts.model, "links") if _read_by_mujoco(facts) == _COLLISION else ():
        if section(link, "visual") and not section(link, "collision"):
            yield ("links", key), "it has only visuals"


@condition("make it positive")
def mujoco_size(facts: RobotFacts) -> Found:
    """A shape that MuJoCo reads has a size that is not positive, or a scale of zero."""
    return [*_not_positive(facts, _read_by_mujoco(facts)), *_flattened(facts, _read_by_mujoco(facts))]


@condition("give it a solid OBJ or binary STL, as `kinelint export --mesh-format obj` writes")
def mujoco_mesh(facts: RobotFacts) -> Found:
    """MuJoCo cannot load a mesh. It is missing, corrupt or flat, is not an STL, OBJ or MSH file, or is an STL in ASCII
    or with over 200,000 faces."""

    def fault(mesh: Mesh | AssetError, suffix: str) -> Any:
        if suffix not in ("", ".stl", ".obj", ".msh"):
            return f"is {suffix}"
        if isinstance(mesh, AssetError):
            return {"missing": "does not exist", "corrupt": "is corrupt"}.get(mesh.fault)
        if suffix == ".stl" and (mesh.encoding == "ascii" or len(mesh.faces) > 200_000):
            return "is an ASCII STL" if mesh.encoding == "ascii" else f"is an STL of {len(mesh.faces):,} faces"
        spread = np.linalg.eigvalsh(np.cov(mesh.measured(columns)))
        return spread[0] <= 1e-14 * spread[2] and "is flat"

    return _meshes(facts, _read_by_mujoco(facts), fault)


@condition("write paths relative to the file, as `kinelint export` does")
def mujoco_package_path(facts: RobotFacts) -> Found:
    """A mesh that MuJoCo reads has a `package://` path."""
    for path, geometry in _geometries(facts, _read_by_mujoco(facts)):
        if str(geometry.get("filename")).startswith("package://") and mujoco_option(facts, "strippath") != "true":
            yield path, f"its {path[2]} mesh has a `package://` path"
