"""Finds the meshes and textures that a model names on disk, and loads each mesh once."""

import os
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote

from ..core.patterns import deferred
from ..core.spelling import near_miss
from ..model.assets import AssetError, Assets
from .file_names import DRIVE, is_absolute, is_file, split_package
from .file_stamps import stamp
from .ros.packages import Packages, is_folder

if TYPE_CHECKING:
    from ..geometry.triangle_mesh import Mesh

_REMOTE = deferred(r"(?!file:)[a-zA-Z][\w+.-]+://")


T = TypeVar("T")


def _once(known: dict[str, T | AssetError], key: str, find: Callable[[], T]) -> T:
    """Caches a result. A failure is cached too, and raised again."""
    if key not in known:
        try:
            known[key] = find()
        except AssetError as error:
            known[key] = error
    if isinstance(found := known[key], AssetError):
        raise found
    return found


class FileAssets(Assets):
    """Looks in memory first, then on disk. A relative name starts at `folder`. With `has_resource_path`, a relative
    `file://` may start at a folder above it too, as on Gazebo's resource path."""

    def __init__(
        self, folder: Path | str, packages: Mapping[str, Path] | None = None, has_resource_path: bool = False
    ) -> None:
        super().__init__()
        self.has_resource_path = has_resource_path
        self.folder = Path(folder).absolute()
        self.packages = Packages(self.folder, packages)
        self._located: dict[str, Path | AssetError] = {}
        self._loaded: dict[str, Mesh | AssetError] = {}
        self._real_folders: dict[str, str] = {}
        self._stamps: dict[str, dict[Path, object]] = {}  # the state of each mesh's files when it was loaded

    @property
    def asked(self) -> list[str]:
        """The names that have been looked for on disk."""
        return list(self._located)

    def locate(self, filename: str) -> Path | None:
        if filename in self.meshes or filename in self.images:
            return None
        return _once(self._located, filename, lambda: self._search(filename))

    def mesh(self, filename: str) -> "Mesh":
        from .meshes import load_mesh

        path = self.locate(filename)
        if path is None:
            return super().mesh(filename)
        key = self._real_path(path)
        if key not in self._loaded:
            from .meshes.companions import referenced

            files = [path, *(file for _, file in (referenced(path) if path.suffix.lower() == ".gltf" else ()) if file)]
            self._stamps[key] = {file: stamp(file) for file in files}
        return _once(self._loaded, key, lambda: load_mesh(path))

    def _real_path(self, path: Path) -> str:
        """Resolves each folder once, because that asks the system about every folder above it."""
        folder, name = os.path.split(path)
        if folder not in self._real_folders:
            self._real_folders[folder] = os.path.realpath(folder)
        return os.path.realpath(path) if path.is_symlink() else f"{self._real_folders[folder]}{os.sep}{name}"

    def painted(self, filename: str) -> tuple["Mesh", list[str]]:
        from .meshes.colours import painted

        path = self.locate(filename)
        return painted(self.mesh(filename), path) if path else super().painted(filename)

    def changed(self) -> list[str]:
        return [key for key, files in self._stamps.items() if any(stamp(file) != old for file, old in files.items())]

    def refresh(self) -> None:
        for key in self.changed():
            del self._stamps[key]
            self._loaded.pop(key, None)
        self._real_folders.clear()
        self._located = {name: at for name, at in self._located.items() if isinstance(at, Path) and is_file(at)}

    def _search(self, filename: str) -> Path:
        if not filename.strip() or "\0" in filename:
            raise AssetError("missing", "the file name is empty or unusable")
        lookalikes: list[Path] = []
        if packaged := split_package(filename):
            package, rest = packaged
            folders, lookalikes = self.packages.find(package), self.packages.lookalikes(package)
        elif _REMOTE.match(filename) and (meant := near_miss(filename.partition(":")[0], ("package", "model", "file"))):
            raise AssetError("missing", f"`{filename}` starts with a misspelt `{meant}://`")
        elif _REMOTE.match(filename):
            raise AssetError("unlocated", f"`{filename}` is not a local file, and kinelint does not download files")
        else:
            folders, rest = [self.folder], filename.replace("\\", "/").removeprefix("file://")
            if rest.startswith("//"):  # on Windows, opening a network share would be a download
                rest = rest[len(rest) - len(rest.lstrip("/")) - 1 :]
            rest = rest.lstrip("/") if DRIVE.match(rest) else rest
            if self.has_resource_path and filename.startswith("file://"):
                lookalikes = list(self.folder.parents[:2])
        spellings = dict.fromkeys(
            [rest, unquote(rest), *(unicodedata.normalize(form, rest) for form in ("NFC", "NFD"))]
        )
        for folder in (*folders, *lookalikes):
            for spelling in spellings:
                if is_file(folder / spelling):
                    return folder / spelling
        for folder in folders if packaged else ():
            if (source := self.packages.layout(folder).source_of(rest)) and is_file(source):
                return source
            if self.packages.layout(folder).may_generate(rest):
                raise AssetError("unlocated", f"the build of `{package}` makes such files, and it has not been run")
        if packaged and not folders and not rest and is_file(self.folder / package):
            return self.folder / package  # onshape-to-robot writes `package://part.stl` for a file beside the URDF
        if not folders and filename.startswith("model://") and (held := self.packages.model_folder_with(package, rest)):
            return held
        if not folders:
            cause = f"the package `{package}` cannot be located. Name its folder with `--package {package}=DIR`"
            if own := self._in_own_package(rest):
                cause += f". The model's own package has `{own[1]}`"
                raise AssetError("unlocated", cause, "other_package", str(own[0]))
            if other := self.packages.namesake_with(package, rest):
                holder = other.parents[len(Path(rest).parts) - 1].name
                cause += f". The package in `{holder}` has this file"
                raise AssetError("unlocated", cause, "other_package", str(other))
            if moved := self.packages.moved_here(package, rest):
                cause += f". The model's own folders have `{moved.parent.name}/{moved.name}`"
                raise AssetError("unlocated", cause, "other_package", str(moved))
            raise AssetError("unlocated", cause)
        raise AssetError("missing", *_why_missing(filename, folders[0], rest))

    def _in_own_package(self, rest: str) -> tuple[Path, str] | None:
        """The same file below the model's package, where a copied description often keeps its old package's name."""
        folders = [self.folder, *self.folder.parents][:5]
        marks = ("package.xml", "manifest.xml", "model.config")
        top = next((rank for rank, each in enumerate(folders) if any(is_file(each / mark) for mark in marks)), -1)
        found = next((each / rest for each in folders[: top + 1] if "/" in rest and is_file(each / rest)), None)
        return (found, Path(os.path.relpath(found, folders[top])).as_posix()) if found else None


def _why_missing(filename: str, folder: Path, rest: str) -> tuple[str, str, str]:
    """Returns the explanation, its code, and the file that was evidently meant."""
    if actual := _in_any_case(folder, rest):
        cause = f"`{filename}` differs in letter case from the file, `{actual}`, so it is not found on Linux"
        return cause, "letter_case", str(folder / actual)
    if is_folder(folder / rest):
        return f"`{filename}` is a folder, not a file", "folder", ""
    if rest != rest.strip() and is_file(folder / rest.strip()):
        return f"`{filename}` is not found because of the spaces around its name", "spaces", str(folder / rest.strip())
    if not (split_package(filename) or is_absolute(rest)) and is_file(folder.parent / rest):
        cause = f"`{filename}` does not exist, but `../{rest}` does. A relative path starts at the model's own folder"
        return cause, "parent_folder", str(folder.parent / rest)
    if moved := _with_same_ending([folder] if split_package(filename) else [folder, folder.parent], rest):
        nearby = Path(os.path.relpath(moved, folder)).as_posix()
        return f"`{filename}` does not exist, but `{nearby}` does", "absent", str(moved)
    looked = "" if is_absolute(rest) else f" (looked in {os.path.normpath((folder / rest).parent)})"
    return f"`{filename}` does not exist{looked}", "absent", ""


def _with_same_ending(folders: list[Path], rest: str) -> Path | None:
    """A path from another computer, or with a folder too many, still ends in the right folder and file name."""
    parts = rest.split("/")
    endings = ("/".join(parts[start:]) for start in range(1, len(parts) - 1) if parts[start] not in ("", ".", ".."))
    return next((folder / each for each in endings for folder in folders if is_file(folder / each)), None)


def _in_any_case(folder: Path, rest: str) -> str | None:
    parts: list[str] = []
    for part in Path(rest).parts:
        if not os.path.exists(folder / part):
            try:
                part = min(entry.name for entry in folder.iterdir() if entry.name.lower() == part.lower())
            except (OSError, ValueError):
                return None
        parts.append(part)
        folder /= part
    return Path(*parts).as_posix() if is_file(folder) else None
