"""Transfers models from the process that opened a .blend to the one that checks them, as JSON and raw arrays.

The two may have different versions of Python and numpy, and another package name, so nothing is pickled.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Look, Mesh, Paint
from ...model.assets import AssetError, Assets
from ...model.document import Model
from ..model_json import model_from_json, model_to_json

_ARRAYS = ("vertices", "faces", "uv", "loose_edges")


class SceneAssets(Assets):
    """A scene's meshes and images, with the reason for each one that is missing."""

    def __init__(self) -> None:
        super().__init__()
        self.faults: dict[str, Any] = {}  # the fault and its cause

    def locate(self, filename: str) -> Path | None:
        if filename in self.faults and self.faults[filename][0] in ("missing", "unlocated"):
            raise AssetError(*self.faults[filename])
        return None if filename in self.faults else super().locate(filename)

    def mesh(self, filename: str) -> Mesh:
        if filename in self.faults:
            raise AssetError(*self.faults[filename])
        return super().mesh(filename)


def save_models(models: list[Model], file: Path) -> None:
    arrays: dict[str, Any] = {}
    keys: dict[int, str] = {}

    def put(array: Any) -> str | None:
        if array is not None and id(array) not in keys:
            keys[id(array)] = key = f"a{len(arrays)}"
            arrays[key] = array
        return keys.get(id(array))

    images: dict[bytes, Any] = {}  # so that a texture which many meshes use is saved once

    def put_paint(paint: Paint) -> list[Any]:
        looks = [
            [name, colour, put(images.setdefault(image, np.frombuffer(image, np.uint8))) if image else None, file]
            for name, colour, image, file in paint.looks
        ]
        return [put(paint.faces), looks]

    index = [
        {
            **model_to_json(model),
            "meshes": {name: [put(getattr(mesh, a)) for a in _ARRAYS] for name, mesh in model.assets.meshes.items()},
            "paint": {name: put_paint(mesh.paint) for name, mesh in model.assets.meshes.items() if mesh.paint},
            "images": {name: put(np.frombuffer(data, np.uint8)) for name, data in model.assets.images.items()},
            "faults": getattr(model.assets, "faults", {}),
        }
        for model in models
    ]
    with file.open("wb") as stream:
        np.savez(stream, index=np.frombuffer(json.dumps(index).encode(), np.uint8), **arrays)


def load_models(file: Path, source: str) -> list[Model]:
    models = []
    with np.load(file) as arrays:
        for saved in json.loads(arrays["index"].tobytes()):
            model = model_from_json(saved | {"format": "blend", "source": source}, Model)
            model.assets = assets = SceneAssets()
            for name, keys in saved["meshes"].items():
                assets.meshes[name] = Mesh(*(key and arrays[key] for key in keys))
            for name, (faces, looks) in saved["paint"].items():
                assets.meshes[name].paint = Paint(arrays[faces], tuple(_look(look, arrays) for look in looks))
            assets.images = {name: arrays[key].tobytes() for name, key in saved["images"].items()}
            assets.faults = saved["faults"]
            models.append(model)
    return models


def _look(saved: list[Any], arrays: Any) -> Look:
    name, colour, image, file = saved
    return Look(name, colour and tuple(colour), image and arrays[image].tobytes(), file)
