"""Turns the edits that replace a collision mesh into plain `set` edits, which name new meshes."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from pathlib import Path, PurePosixPath

from ..core.cases import Edit, set_value
from ..core.data_paths import section
from ..core.errors import UnfitEdit
from ..geometry.triangle_mesh import Mesh
from ..model.assets import AssetError, Assets
from ..model.dictionary import free_key
from ..model.document import Model

_SUFFIXES = {"decompose": "convex", "decimate": "decimated"}
Keep = Callable[[str, str, Mesh], str]  # takes the old file name, a stem and a mesh, and returns the mesh's file name


def with_new_meshes(model: Model, edits: Iterable[Edit], keep: Keep) -> list[Edit]:
    """Raises UnfitEdit."""
    return [each for edit in edits for each in (_replace(model, edit, keep) if edit["op"] in _SUFFIXES else [edit])]


def rehearsed(edits: Iterable[Edit]) -> list[Edit]:
    """Edits of the same kind that cost no time, to find out whether a file can take them."""
    return [set_value((*e["path"], "geometry", "filename"), "new.stl") if e["op"] in _SUFFIXES else e for e in edits]


def _replace(model: Model, edit: Edit, keep: Keep) -> list[Edit]:
    from ..geometry.decimation import decimated
    from ..geometry.decomposition import convex_pieces

    *above, key = edit["path"]
    taken = dict(section(section(section(model, "links"), above[1]), "collision"))
    if not (old := section(section(taken, key), "geometry").get("filename")):
        raise UnfitEdit(f"the model no longer has the mesh of `{key}`")
    try:
        mesh = model.assets.mesh(old)
    except AssetError as error:
        raise UnfitEdit(error.cause) from None
    meshes = convex_pieces(mesh) if edit["op"] == "decompose" else [mesh.measured(decimated, edit["value"])]
    stem = PurePosixPath(old.replace("\\", "/")).stem + "_" + _SUFFIXES[edit["op"]]
    names = [keep(old, f"{stem}_{n}" if meshes[1:] else stem, each) for n, each in enumerate(meshes, 1)]
    edits = [set_value((*above, key, "geometry", "filename"), names[0])]
    for number, filename in enumerate(names[1:], 2):
        name = free_key(f"{key}_{number}", taken)
        taken[name] = piece = deepcopy(taken[key]) | {"name": name}
        piece["geometry"]["filename"] = filename
        edits.append(set_value((*above, name), piece))
    return edits


class MeshFiles:
    """Plans an STL file for each new mesh, beside the old mesh. No existing file is replaced."""

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.planned: dict[Path, Mesh] = {}
        self._folders: dict[str, Path] = {}

    def keep(self, old: str, stem: str, mesh: Mesh) -> str:
        folder = located.parent if (located := self.assets.locate(old)) else self._folders[old]
        path = folder / f"{stem}.stl"
        while path.exists() or self.planned.get(path, mesh) is not mesh:
            path = path.with_stem(path.stem + "_new")
        filename = old[: old.replace("\\", "/").rfind("/") + 1] + path.name
        self.planned[path], self.assets.meshes[filename], self._folders[filename] = mesh, mesh, folder
        return filename
