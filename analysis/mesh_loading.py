"""The model's meshes, each loaded once. This is the only fact that reads files."""

from ..core.data_paths import Path
from ..geometry.triangle_mesh import Mesh
from ..model.assets import AssetError
from ..model.dictionary import ROLES, entries
from ..model.document import Model
from .facts import Facts, fact, fact_without_poses
from .tree import robot


@fact_without_poses
def mesh_uses(facts: Facts[Model]) -> dict[str, list[Path]]:
    """The paths of the shapes that use each mesh file."""
    uses: dict[str, list[Path]] = {}
    built = robot(facts)
    for body in (built.bodies[built.index[key]] for key, _ in entries(facts.model, "links")):  # in the file's order
        for role in ROLES:
            for shape in body.shapes(role):
                if shape.geometry.type == "mesh" and shape.geometry.filename is not None:
                    uses.setdefault(shape.geometry.filename, []).append(("links", body.key, role, shape.key))
    return uses


@fact
def loaded_meshes(facts: Facts[Model]) -> dict[str, Mesh | AssetError]:
    loaded: dict[str, Mesh | AssetError] = {}
    for filename in mesh_uses(facts):
        try:
            loaded[filename] = facts.model.assets.mesh(filename)
        except AssetError as error:
            loaded[filename] = error
    return loaded


@fact
def meant_meshes(facts: Facts[Model]) -> dict[str, Mesh | AssetError]:
    """As `loaded_meshes`, but a wrong path gives the file that it evidently stands for, so that it hides no other
    fault."""
    meshes = dict(loaded_meshes(facts))
    # MuJoCo places the shapes itself, and cannot do so for a mesh that it does not find.
    for filename, error in () if facts.model.traits.is_mujoco else loaded_meshes(facts).items():
        if isinstance(error, AssetError) and error.meant:
            try:
                meshes[filename] = facts.model.assets.mesh(error.meant)
            except AssetError as broken:
                meshes[filename] = broken
    return meshes
