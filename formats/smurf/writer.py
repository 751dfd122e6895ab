"""Writes a SMURF: a URDF, and annotation files for everything that URDF cannot store."""

import os
import re
from pathlib import Path
from typing import Any

from ...core.data_paths import section
from ...core.yaml_writer import json_subset_bytes
from ...model.dictionary import entries
from ...model.document import Model
from ..bundle import Bundle
from ..urdf.unsupported import leftovers, own_keys
from ..urdf.writer import add_urdf
from .reader import TOP_LEVEL_KINDS, root_of


def bundle_smurf(model: Model, path: Path, mesh_format: str | None, ros_package: str | None) -> Bundle:
    root = path.parent.parent if path.parent.name == "smurf" else path.parent
    urdf = root / "urdf" / f"{path.stem}.urdf"
    bundle = Bundle(model, urdf, root, mesh_format, ros_package)
    add_urdf(bundle, nameless=set())
    own = own_keys(model)
    if section(own, "hebi").get("config") and "hebi" in model.observed:
        own["hebi"] = own["hebi"] | {"config": _from(path.parent, model.observed["hebi"]["file"])}
    index: dict[str, Any] = {"modelname": model.get("name", ""), "description": own.pop("description", "")}
    index["files"] = [_from(path.parent, urdf)]
    kinds = _annotations(model)
    for kind, value in own.items():
        if kind in kinds:
            bundle.notes.append(
                f"The model has `{kind}` both as a top-level key and under `annotations`. The first is kept."
            )
        kinds[kind] = value
    for kind, value in kinds.items():
        name = f"{path.stem}_{re.sub(r'[^a-z0-9_]+', '_', kind.lower())[:60]}"
        while f"{name}.yml" in index["files"]:
            name += "_"
        index["files"].append(f"{name}.yml")
        bundle.files[path.with_name(f"{name}.yml")] = json_subset_bytes({kind: value})
    if unusual := [key for key in own if key not in TOP_LEVEL_KINDS]:
        index["kinelint"] = {"version": 1, "top_level": unusual}
    bundle.files[path] = json_subset_bytes(index)
    return bundle


def _from(folder: Path, file: Path | str) -> str:
    return Path(os.path.relpath(file, folder)).as_posix()


def _annotations(model: Model) -> dict[str, Any]:
    kinds: dict[str, Any] = {}
    for kind, identity, rest in leftovers(model):
        kinds.setdefault(kind, []).append(rest | identity)
    for kind in ("sensors", "motors"):
        for key, entry in entries(model, kind):
            kinds.setdefault(kind, []).append(_with_origin({"name": key} | entry, model))
    for kind, value in section(model, "annotations").items():
        kinds[kind] = kinds[kind] + value if kind in kinds and isinstance(value, list) else kinds.get(kind, value)
    return kinds


def _with_origin(entry: dict[str, Any], model: Model) -> dict[str, Any]:
    """Writes a pose as Phobos reads it. Phobos also needs the link, which is the root if the entry names none."""
    pose = section(entry, "pose")
    if "translation" in pose and "rotation_euler" in pose:
        link = entry.get("link") or root_of(model)
        entry["origin"] = {"xyz": list(pose["translation"]), "rpy": list(pose["rotation_euler"]), "relative_to": link}
        del entry["pose"]
    return entry
