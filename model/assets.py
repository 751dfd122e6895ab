"""The meshes and textures that a model names."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ..core.errors import KinelintError

if TYPE_CHECKING:
    from ..geometry.triangle_mesh import Mesh

AssetFault = Literal["missing", "unlocated", "corrupt", "unsupported"]


class AssetError(KinelintError):
    """`missing`: the file does not exist. `unlocated`: its package is not known, so the file cannot be looked up.
    `corrupt`: the file exists but is broken. `unsupported`: kinelint cannot read that format. `code` is a stable code
    for why a file is missing, and `meant` is the path of the file that the name evidently stands for, if there is one.
    """

    def __init__(self, fault: AssetFault, cause: str, code: str = "", meant: str = "") -> None:
        super().__init__(cause)
        self.args = (fault, cause, code, meant)
        self.fault = fault
        self.code = code
        self.meant = meant


class Assets:
    """Assets held in memory, by the name that the dictionary uses. File readers subclass it to look on disk too."""

    def __init__(self) -> None:
        self.meshes: dict[str, Mesh] = {}
        self.images: dict[str, bytes] = {}

    def locate(self, filename: str) -> Path | None:
        """The asset's file, or None if it is held in memory. Raises AssetError."""
        if filename in self.meshes or filename in self.images:
            return None
        raise AssetError("missing", f"`{filename}` is not part of the model")

    def mesh(self, filename: str) -> "Mesh":
        """The mesh in metres, z up, before the geometry's `scale`. Raises AssetError."""
        if filename not in self.meshes:
            raise AssetError("missing", f"`{filename}` is not part of the model")
        return self.meshes[filename]

    def painted(self, filename: str) -> tuple["Mesh", list[str]]:
        """The mesh with the colours and textures inside its file, and notes on what of those is lost."""
        return self.mesh(filename), []

    def changed(self) -> list[str]:
        """The mesh files that have changed on disk since they were loaded."""
        return []

    def refresh(self) -> None:
        """Forgets what is out of date, so that the next check sees the files as they are now."""
