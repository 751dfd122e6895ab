"""Spares a second reading of a file whose reader is slow, such as one that starts Blender or MuJoCo.

An outline is a model as its reader gave it, with digests in place of the meshes that it holds. That is enough to find
the files beside it again, and then its report in the cache. It is stored with the state of each file that the reader
depended on, present or absent.
"""

import hashlib
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from ..core.errors import ReadError
from ..core.settings import Settings
from ..core.text_file import read_bytes
from ..formats.file_assets import FileAssets
from ..formats.file_stamps import Stamp, settled_stamp, stamp
from ..formats.model_json import model_from_json, model_to_json
from ..formats.readers import add_companions, read_documents
from ..formats.registry import FORMATS, format_of, load
from ..model.assets import AssetError, Assets
from ..model.document import Document, Model
from .cache_entries import digest, fetch, key_of, store


class Outline(Model):
    held: dict[str, Any]


def read_and_outline(path: Path | str, settings: Settings) -> list[Document]:
    """As `read_documents`, but it leaves outlines for the next run."""
    if not (key := _key(Path(path), settings)):
        return read_documents(path, settings)
    return read_documents(path, settings, partial(_store, key, Path(path), time.time_ns()))


def outlines(path: Path, settings: Settings) -> list[Document] | None:
    """Stand-ins for `read_documents`, if nothing that the reader depends on has changed."""
    if not (key := _key(path, settings)) or not (saved := fetch(key)):
        return None
    models: list[Document] = []
    with suppress(Exception):  # a real reading reports whatever is wrong
        if any(digest(file) != state for file, state in saved["inputs"].items()):
            return None
        for each in saved["models"]:
            models.append(model := model_from_json(each, Outline))
            model.held = each["held"]
            if each["folder"]:
                model.assets = FileAssets(each["folder"], {name: Path(at) for name, at in each["packages"].items()})
            if asset_states(model.assets, each["asked"]) != each["asked"]:
                return None
        add_companions(models, FORMATS[models[0].format], path, settings)
        return models
    return None


def _key(path: Path, settings: Settings) -> str | None:
    with suppress(OSError):
        if (format := format_of(path)) and format.inputs:
            return key_of("outline", str(path), path.absolute(), path.resolve(), digest(path), settings.packages)
    return None


def _store(key: str, path: Path, started: int, models: list[Model]) -> None:
    format = format_of(path)
    # What cannot be stored, such as a value that JSON does not allow, is simply read again.
    with suppress(OSError, ReadError, TypeError, ValueError):
        if not (format and format.inputs) or (inputs := load(format.inputs)(path, models)) is None:
            return
        saved = {"inputs": {str(file): digest(file) for file in inputs}, "models": [_outline(each) for each in models]}
        # A file that was saved while it was being read may not be what the reader saw.
        if all(max(state.modified, state.changed) < started for state in filter(None, map(stamp, (path, *inputs)))):
            store(key, saved)


def _outline(model: Model) -> dict[str, Any]:
    on_disk = model.assets if isinstance(model.assets, FileAssets) else None
    return model_to_json(model) | {
        "held": held_digests(model),
        "asked": asset_states(model.assets, asked_names(model)),
        "folder": on_disk and str(on_disk.folder),
        "packages": on_disk and {name: str(folder) for name, folder in on_disk.packages.given.items()},
    }


def asked_names(model: Model) -> list[str]:
    """The files that a reader or a rule has looked for so far."""
    return model.assets.asked if isinstance(model.assets, FileAssets) else []


def held_digests(model: Model) -> dict[str, Any]:
    """Of the meshes and images that have no file, because they come from a scene or from MuJoCo's compiler."""
    if isinstance(model, Outline):
        return model.held
    found = {name: list(fault) for name, fault in getattr(model.assets, "faults", {}).items()}
    found |= {name: [hashlib.sha256(image).hexdigest()] for name, image in model.assets.images.items()}
    for name, mesh in model.assets.meshes.items():
        arrays = (each for each in (mesh.vertices, mesh.faces, mesh.loose_edges) if each is not None)
        found[name] = [hashlib.sha256(each.tobytes()).hexdigest() for each in arrays]
    return found


def asset_states(assets: Assets, names: Iterable[str]) -> dict[str, Any]:
    """Where each name leads, and what is there. Raises OSError."""
    states: dict[str, Any] = {}
    for name in names:
        try:
            file = assets.locate(name)
        except AssetError as error:
            states[name] = list(error.args)
            continue
        states[name] = file and [str(file), digest(file)]
        if file and file.suffix.lower() != ".stl":
            states[name] += [[other, at and digest(at)] for other, at in _referenced(file)]
    return states


def _referenced(file: Path) -> Iterable[tuple[str, Path | None]]:
    from ..formats.meshes.companions import find, referenced

    if file.suffix.lower() == ".dae" and (state := settled_stamp(file)):
        return ((name, find(name, file.parent)) for name in _textures_of(file, state))
    return referenced(file)


@lru_cache(maxsize=4096)
def _textures_of(file: Path, _: Stamp) -> list[str]:
    """COLLADA files are large, and many robots share them. Their lists of numbers need not be searched."""
    from ..formats.meshes import MAX_MESH_BYTES
    from ..formats.meshes.companions import referenced
    from ..formats.meshes.dae import without_arrays

    with suppress(ReadError):
        return [name for name, _ in referenced(file, without_arrays(read_bytes(file, MAX_MESH_BYTES))[0])]
    return []
