"""Applies edits to a model dictionary."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ..core.cases import Edit
from ..core.data_paths import section, store
from ..core.errors import UnfitEdit
from ..formats.meshes.primitives import surface_points
from ..geometry.mesh_measures import hull_of
from ..geometry.triangle_mesh import Mesh
from ..model.dictionary import entries, free_key, shape_entries
from ..model.document import Model
from ..model.pose import identity_pose
from ..model.references import slots
from .new_meshes import with_new_meshes


def apply_edits(model: Model, edits: Iterable[Edit]) -> None:
    """Changes the model in place. Raises UnfitEdit. Renames come last, because the other edits use the old keys."""
    edits = with_new_meshes(model, edits, lambda _, stem, mesh: keep_mesh(model, f"{stem}.stl", mesh))
    # Among renames, the deeper one goes first for the same reason.
    for edit in sorted(edits, key=lambda edit: (0, 0) if edit["op"] != "rename" else (1, -len(edit["path"]))):
        if edit["op"] == "set":
            store(model, edit["path"], edit["value"])
        elif edit["op"] == "rename":
            _rename(model, edit["path"], edit["value"])
        elif edit["op"] == "exclude_pair":
            pairs, pair = list(model.get("disabled_collisions") or ()), list(edit["path"][1:])
            model["disabled_collisions"] = pairs if pair in pairs or pair[::-1] in pairs else [*pairs, pair]
        elif edit["op"] == "add_hull":
            _add_hull(model, edit["path"], edit["value"])
        elif edit["op"] == "flip_normals":
            _flip_normals(model, edit["path"])
        else:
            raise UnfitEdit(f"`{edit['op']}` can only be done in Blender")


def _find(model: Model, path: Sequence[str]) -> dict[str, Any]:
    found: dict[str, Any] = model
    for key in path:
        if not isinstance(found.get(key), dict):
            raise UnfitEdit(f"the model no longer has `{key}`")
        found = found[key]
    return found


def _rekey(mapping: dict[str, Any], old: str, new: str) -> None:
    ordered = {new if key == old else key: value for key, value in mapping.items()}
    mapping.clear()
    mapping.update(ordered)


def _rename(model: Model, path: Sequence[str], name: str) -> None:
    if list(path) == ["name"]:
        model["name"] = name
        return
    entry, siblings, key = _find(model, path), _find(model, path[:-1]), path[-1]
    if name != key and name in siblings:
        raise UnfitEdit(f"the name `{name}` is taken")
    entry["name"] = name
    _rekey(siblings, key, name)
    old, new = tuple(path), (*path[:-1], name)
    for located in [located for located in model.locations if located[: len(old)] == old]:
        model.locations[new + located[len(old) :]] = model.locations.pop(located)
    # References hold the key. An entry whose name was missing or taken has a key that nothing refers to.
    if len(path) == 2:
        for holder, slot in list(slots(model, path[0])):
            if holder[slot] == key:
                holder[slot] = name
        if path[0] == "joints":
            _rekey(section(section(model, "build"), "stance"), key, name)
            for _, positions in entries(model, "configurations"):
                _rekey(positions, key, name)


def _add_hull(model: Model, path: Sequence[str], visuals: list[str]) -> None:
    link, clouds = _find(model, path[:2]), []
    for key in visuals:
        visual = _find(model, [*path[:2], "visual", key])
        pose = np.array(visual["pose"]["matrix"])
        clouds.append(surface_points(visual["geometry"], model.assets) @ pose[:3, :3].T + pose[:3, 3])
    hull = hull_of(np.concatenate(clouds))
    geometry = {"type": "mesh", "filename": keep_mesh(model, f"{path[-1]}.stl", hull)}
    name = free_key(path[-1], section(link, "collision"))
    store(link, ["collision", name], {"name": name, "pose": identity_pose(), "geometry": geometry})


def _flip_normals(model: Model, path: Sequence[str]) -> None:
    geometry = _find(model, [*path, "geometry"])
    mesh, _ = model.assets.painted(geometry["filename"])
    uv = None if mesh.uv is None else mesh.uv[:, ::-1]
    flipped = Mesh(mesh.vertices, np.ascontiguousarray(mesh.faces[:, ::-1]), uv, mesh.loose_edges, paint=mesh.paint)
    geometry["filename"] = keep_mesh(model, geometry["filename"].replace("\\", "/").rpartition("/")[2], flipped)


def keep_mesh(model: Model, name: str, mesh: Mesh) -> str:
    """Holds a new mesh in memory, under a name that no other shape uses."""
    taken = {section(shape, "geometry").get("filename") for _, shape in shape_entries(model)}
    while name in taken or name in model.assets.meshes:
        name = "_" + name
    model.assets.meshes[name] = mesh
    return name
