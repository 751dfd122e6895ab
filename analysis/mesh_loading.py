"""The model's meshes, each loaded once. This is the only fact that reads files."""

from ..core.data_paths import Path, section
from ..geometry.triangle_mesh import Mesh
from ..model.assets import AssetError
from ..model.dictionary import shape_entries
from ..model.document import Model
from .facts import Facts, fact


@fact
def mesh_uses(facts: Facts[Model]) -> dict[str, list[Path]]:
    """The paths of the shapes that use each mesh file."""
    uses: dict[str, list[Path]] = {}
    for path, shape in shape_entries(facts.model):
        geometry = section(shape, "geometry")
        if geometry.get("type") == "mesh" and isinstance(geometry.get("filename"), str):
            uses.setdefault(geometry["filename"], []).append(path)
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
