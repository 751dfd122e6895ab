"""Collects the files of one export in memory, and gives each mesh and texture its path and its reference."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ..core.data_paths import section
from ..core.errors import ExportError, ReadError
from ..core.text_file import read_bytes
from ..geometry.triangle_mesh import Look, Mesh
from ..model.assets import AssetError
from ..model.dictionary import entries
from ..model.document import Model
from .file_names import is_file
from .meshes import MAX_MESH_BYTES, WRITTEN_FORMATS, mesh_bytes, obj
from .meshes.companions import IMAGES, referenced, with_references
from .ownership import Ownership
from .ros.packages import package_name

_COMPANIONS = (*IMAGES, ".mtl", ".bin", ".glbin", ".glbuf")
_BLENDERS_NUMBER = re.compile(r"\.\d{3}(?=_|$)")


class Bundle:
    def __init__(
        self, model: Model, file: Path, root: Path, mesh_format: str | None = None, ros_package: str | None = None
    ) -> None:
        """`file` is the model file. Its assets go into `root`/meshes and `root`/textures."""
        self.model = model
        self.file = file
        self.root = root
        self.mesh_format = mesh_format
        self.ros_package = ros_package
        self.files: dict[Path, bytes] = {}
        self.assets: set[Path] = set()  # the meshes, textures and material libraries among the files
        self.painted: set[str] = set()  # the references of the converted meshes that hold colours
        self.notes: list[str] = []
        self.ownership = Ownership(root, file, str(model.get("name") or ""))
        self._references: dict[str, str] = {}
        self._taken: dict[str, Path] = {}  # in lower case, because Windows and macOS ignore letter case
        self._placed: dict[tuple[Path, str, bytes], Path] = {}  # by folder, suffix and contents
        self._visuals = _visual_meshes(model)
        self._sources = set(_source_files(model))

    def mesh(self, filename: str, copied: tuple[str, ...] | None = None) -> str:
        """`copied` lists the formats that may be copied without conversion."""
        if filename not in self._references:
            try:
                self._references[filename] = self._reference(self._add_mesh(filename, copied))
            except AssetError as error:
                cause = error.cause if error.fault in ("missing", "unlocated") else f"it {error.cause}"
                self.notes.append(f"The mesh `{filename}` was not written, so its reference is unchanged: {cause}.")
                self._references[filename] = filename
        return self._references[filename]

    def converted_mesh(self, filename: str) -> str:
        """Converts the mesh, even if its format could be copied. Raises AssetError."""
        return self._reference(self._convert(filename, self.mesh_format or "stl"))

    def generated_mesh(self, name: str, mesh: Mesh) -> str:
        return self._reference(self._write_mesh(_BLENDERS_NUMBER.sub("", name), mesh, self.mesh_format or "stl"))

    def asset(self, folder: str, stem: str, suffix: str, data: bytes) -> str:
        """Adds a file that the writer has made itself."""
        return self._reference(self._place(self.root / folder, _BLENDERS_NUMBER.sub("", stem), suffix, data))

    def texture(self, filename: str) -> str:
        name = PurePosixPath(filename.replace("\\", "/"))
        try:
            source = self.model.assets.locate(filename)
            if source and name.suffix.lower() not in IMAGES:
                raise AssetError("unsupported", "its suffix is not an image format")
            data = _read(source) if source else self.model.assets.images[filename]
        except AssetError as error:
            self.notes.append(
                f"The texture `{filename}` was not written, so its reference is unchanged: {error.cause}."
            )
            return filename
        return self._reference(self._place(self.root / "textures", name.stem, name.suffix or ".png", data))

    def _add_mesh(self, filename: str, copied: tuple[str, ...] | None) -> Path:
        name = PurePosixPath(filename.replace("\\", "/"))
        own = name.suffix.lower().lstrip(".")
        source = self.model.assets.locate(filename)
        if source and self.mesh_format in (None, own) and (copied is None or own in copied):
            if own not in (*WRITTEN_FORMATS, "gltf", "ply", "msh", "vtk", "mesh", "fbx", "3ds", "off", "wrl"):
                raise AssetError("unsupported", "is not in a mesh format")
            folder = self.root / "meshes" / own
            return self._place(folder, name.stem, name.suffix, self._with_companions(source, folder))
        return self._convert(filename, self.mesh_format or (own if own in (copied or WRITTEN_FORMATS) else "stl"))

    def _convert(self, filename: str, format: str) -> Path:
        name, source = PurePosixPath(filename.replace("\\", "/")), self.model.assets.locate(filename)
        if filename in self._visuals:
            mesh, notes = self.model.assets.painted(filename)
        else:
            mesh, notes = replace(self.model.assets.mesh(filename), paint=None), []
        stem = name.stem if source else _BLENDERS_NUMBER.sub("", name.stem)
        needs_uv = self._visuals.get(filename) and mesh.uv is not None
        if format == "stl" and (needs_uv or mesh.has_colours):
            if self.mesh_format:
                lost = "shows no texture" if needs_uv else "loses the materials inside it"
                notes = [f"STL has no colours or texture coordinates, so `{stem}` {lost}. Use obj, dae or glb."]
            else:
                format = "obj"
        if source and name.suffix.lower() in (".dae", ".obj", ".glb", ".gltf") and filename in self._visuals:
            notes.append("Converted meshes lose their smooth shading.")
        self.notes += notes
        target = self._write_mesh(stem, mesh, format)
        if mesh.has_colours and format != "stl":
            self.painted.add(self._reference(target))
        return target

    def _write_mesh(self, stem: str, mesh: Mesh, format: str) -> Path:
        folder = self.root / "meshes" / format
        if mesh.paint and mesh.has_colours and format != "stl":
            looks = tuple(self._with_image(look, folder, format) for look in mesh.paint.looks)
            mesh = replace(mesh, paint=mesh.paint._replace(looks=looks))
            if format == "obj":
                library = self._place(folder, stem, ".mtl", obj.dump_materials(mesh))
                return self._place(folder, stem, ".obj", obj.dump(mesh, library.name))
        return self._place(folder, stem, f".{format}", mesh_bytes(mesh, format))

    def _with_image(self, look: Look, folder: Path, format: str) -> Look:
        """Puts the texture beside the mesh, where every viewer finds it."""
        if not look.image:
            return look
        if format == "glb":
            from .meshes.gltf import image_type

            if not image_type(look.image):
                self.notes.append(f"GLB holds only PNG and JPEG, so the texture `{look.image_name}` is left out.")
            return look
        name = PurePosixPath(look.image_name)
        return look._replace(image_name=self._place(folder, name.stem, name.suffix or ".png", look.image).name)

    def _with_companions(self, source: Path, folder: Path) -> bytes:
        """Copies the files that this one refers to, and returns its contents with the references updated."""

        def copy(name: str, file: Path | None) -> str | None:
            is_library = file is not None and file.suffix.lower() == ".mtl"
            if not file or file.suffix.lower() not in _COMPANIONS or (is_library and source.suffix.lower() != ".obj"):
                cause = "is not a texture, material library or buffer" if file else "does not exist"
                self.notes.append(f"`{name}`, which `{source.name}` uses, {cause} and was not copied.")
                return None
            wanted = Path(os.path.normpath(folder / os.path.relpath(file, source.parent)))
            if os.path.relpath(wanted, self.root).startswith(".."):
                wanted = folder / file.name
            data = self._with_companions(file, wanted.parent)
            if self._is_free(wanted, data):
                target = self._store(wanted, data)
            else:
                target = self._place(wanted.parent, wanted.stem, wanted.suffix, data)
            relative = Path(os.path.relpath(target, folder)).as_posix()
            return None if relative == name.removeprefix("./") else relative

        return with_references(_read(source), source, copy)

    def _place(self, folder: Path, stem: str, suffix: str, data: bytes) -> Path:
        """Identical contents are written once, under their first name."""
        plain = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()
        stem = re.sub(r"[^\w.-]+", "_", plain).strip("._")[:100] or "mesh"
        suffix = re.sub(r"[^\w.]", "", suffix)
        key = (folder, suffix.lower(), data)
        if key not in self._placed:
            target, count = folder / f"{stem}{suffix}", 1
            while not self._is_free(target, data):
                count += 1
                target = folder / f"{stem}_{count}{suffix}"
            self._placed[key] = self._store(target, data)
        return self._placed[key]

    def _store(self, target: Path, data: bytes) -> Path:
        self.files[target] = data
        self.assets.add(target)
        self._taken[str(target).lower()] = target
        return target

    def _is_free(self, target: Path, data: bytes) -> bool:
        if taken := self._taken.get(str(target).lower()):
            return taken == target and self.files[target] == data
        if not os.path.lexists(target) or holds(target, data):
            return True
        return os.path.realpath(target) not in self._sources and self.ownership.may_replace_asset(target)

    def _reference(self, target: Path) -> str:
        if not self.ros_package:
            return Path(os.path.relpath(target, self.file.parent)).as_posix()
        root = Path(os.path.normpath(self.root.absolute()))
        package = next((up for up in (root, *root.parents) if package_name(up) == self.ros_package), root)
        return f"package://{self.ros_package}/{Path(os.path.relpath(target, package)).as_posix()}"


def holds(file: Path, data: bytes) -> bool:
    return is_file(file) and file.stat().st_size == len(data) and _read(file) == data


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, MAX_MESH_BYTES)
    except ReadError as error:
        raise ExportError(error.cause, error.file) from None


def _visual_meshes(model: Model) -> dict[str, bool]:
    """For each mesh that a visual uses, whether the visual's material has a texture."""
    found: dict[str, bool] = {}
    for _, link in entries(model, "links"):
        for _, visual in entries(link, "visual"):
            name = str(section(visual, "geometry").get("filename"))
            texture = section(section(model, "materials"), str(visual.get("material"))).get("diffuseTexture")
            found[name] = found.get(name, False) or bool(texture)
    return found


def _source_files(model: Model) -> Iterator[str]:
    names = [material.get("diffuseTexture") for _, material in entries(model, "materials")]
    for _, link in entries(model, "links"):
        for role in ("visual", "collision"):
            names += [section(shape, "geometry").get("filename") for _, shape in entries(link, role)]
    for name in dict.fromkeys(name for name in names if isinstance(name, str)):
        with suppress(AssetError):
            if path := model.assets.locate(name):
                yield os.path.realpath(path)
                yield from (os.path.realpath(file) for _, file in referenced(path) if file)
