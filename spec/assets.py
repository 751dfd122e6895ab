"""The meshes and textures of a world, which come from many folders."""

import os
from pathlib import Path, PurePosixPath

from ..geometry.triangle_mesh import Mesh
from ..model.assets import AssetError, Assets


class WorldAssets(Assets):
    def __init__(self, source: Assets | None = None) -> None:
        """`source` provides the assets that were not copied into this collection."""
        super().__init__()
        self.source = source or Assets()
        self.meshes, self.images = dict(self.source.meshes), dict(self.source.images)
        self.borrowed: dict[str, tuple[Assets, str]] = {}

    def locate(self, filename: str) -> Path | None:
        if filename in self.meshes or filename in self.images:
            return None
        assets, name = self.borrowed.get(filename, (self.source, filename))
        return assets.locate(name)

    def mesh(self, filename: str) -> Mesh:
        if filename in self.meshes:
            return self.meshes[filename]
        assets, name = self.borrowed.get(filename, (self.source, filename))
        return assets.mesh(name)

    def take_in(self, assets: Assets, filename: str, wanted: str | None = None) -> str:
        """Returns the name that the asset has here: `wanted` or its own, unless another asset has that."""
        name = wanted = wanted or filename
        identity, suffix, count = _identity(assets, filename), PurePosixPath(wanted).suffix, 1
        while (taken := _identity(self, name)) != identity and (taken or name in self.borrowed):
            count += 1
            name = f"{wanted.removesuffix(suffix)}_{count}{suffix}"
        if filename in assets.meshes:
            self.meshes[name] = assets.meshes[filename]
        elif filename in assets.images:
            self.images[name] = assets.images[filename]
        else:
            self.borrowed.setdefault(name, (assets, filename))
        return name


def _identity(assets: Assets, filename: str) -> object:
    """The result is None if the asset does not exist."""
    try:
        path = assets.locate(filename)
    except AssetError:
        return None
    return os.path.realpath(path) if path else assets.meshes.get(filename) or assets.images.get(filename)
