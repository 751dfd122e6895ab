"""The other files that a mesh file refers to: material libraries, textures and glTF buffers."""

import html
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from ...core.errors import ReadError
from ...core.text_file import decode, encoding_of, read_bytes
from ..file_names import is_absolute, is_file
from . import MAX_MESH_BYTES

IMAGES = (".png", ".jpg", ".jpeg", ".bmp", ".tga", ".tif", ".tiff", ".gif", ".dds", ".exr", ".hdr", ".webp", ".ktx2")
MAP_OPTIONS = r"(?:-(?:[ost](?:[ \t]+[-+.\d]+(?=[ \t])){1,3}|mm[ \t]+\S+[ \t]+\S+|\w+[ \t]+\S+)[ \t]+)*"
_GLTF = re.compile(rb'"uri"\s*:\s*"(?!data:)((?:[^"\\]|\\.)+)"')
_REFERENCES = {
    ".obj": re.compile(rb"mtllib[ \t]+([^\r\n]*[^\s])"),
    ".mtl": re.compile(rb"(?i)(?<!\S)(?:map_\w+|bump|disp|decal|refl|norm)[ \t]+%b([^\r\n]*\S)" % MAP_OPTIONS.encode()),
    ".dae": re.compile(rb"<init_from>\s*(?:<ref>)?([^<]+\.[A-Za-z]{3,4}2?)\s*<"),
    ".gltf": _GLTF,
    ".glb": _GLTF,
}
# Takes the name as the file gives it, and the file if it exists. Returns a new name, or None to keep it.
Rename = Callable[[str, Path | None], str | None]


def find(name: str, folder: Path) -> Path | None:
    """An absolute path is valid only on the author's machine, so this looks beside the mesh, as viewers do."""
    name = name.replace("\\", "/").removeprefix("file://")
    for spelling in (name, unquote(name)):
        if is_file(file := folder / (PurePosixPath(spelling).name if is_absolute(spelling) else spelling)):
            return file
    return None


def split_glb(data: bytes) -> tuple[bytes, bytes]:
    """Returns the JSON, and the chunks that follow it. A .gltf is all JSON."""
    if not data.startswith(b"glTF"):
        return data, b""
    end = 20 + int.from_bytes(data[12:16], "little")
    return data[20:end], data[end:]


def join_glb(text: bytes, chunks: bytes) -> bytes:
    text += b" " * (-len(text) % 4)
    sizes = [number.to_bytes(4, "little") for number in (2, 20 + len(text) + len(chunks), len(text))]
    return b"".join([b"glTF", *sizes, b"JSON", text, chunks])


def with_references(data: bytes, source: Path, rename: Rename) -> bytes:
    """Returns the file's contents with `rename` applied to every reference. Nothing else changes."""
    suffix = source.suffix.lower()
    if suffix not in _REFERENCES:
        return data
    text, chunks = split_glb(data)
    if suffix in (".obj", ".mtl") and b"\0" in text[:4] and encoding_of(text).startswith("utf-16"):
        text = decode(text).encode()

    def replacement(found: re.Match[bytes]) -> bytes:
        if suffix in (".obj", ".mtl") and b"#" in text[max(text.rfind(b"\n", 0, found.start()), 0) : found.start()]:
            return found[0]
        names = _names(decode(found[1]).strip(), source)
        new = [rename(name, find(name, source.parent)) for name in names]
        if not any(new):
            return found[0]
        escape = str if suffix in (".obj", ".mtl") else quote
        words = " ".join(escape(after or before) for before, after in zip(names, new, strict=True))
        return text[found.start() : found.start(1)] + words.encode() + text[found.end(1) : found.end()]

    changed = _REFERENCES[suffix].sub(replacement, text)
    return data if changed == text else join_glb(changed, chunks) if data.startswith(b"glTF") else changed


def _names(written: str, source: Path) -> list[str]:
    suffix = source.suffix.lower()
    if suffix == ".dae":
        return [html.unescape(written)]
    if suffix in (".gltf", ".glb"):
        with suppress(ValueError):
            return [json.loads(f'"{written}"')]
    if suffix == ".obj" and not find(written, source.parent):  # a list, unless it is one name with spaces
        return re.split(r"(?i)(?<=\.mtl)\s+", written)
    return [written]


def referenced(source: Path, data: bytes | None = None) -> Iterator[tuple[str, Path | None]]:
    """Yields each name that the mesh and its material libraries refer to, with the file if it exists."""
    found: dict[str, Path | None] = {}
    if source.suffix.lower() in _REFERENCES:
        with suppress(ReadError):
            with_references(read_bytes(source, MAX_MESH_BYTES) if data is None else data, source, found.__setitem__)
    for name, file in found.items():
        yield name, file
        if file and file.suffix.lower() == ".mtl" and source.suffix.lower() == ".obj":
            yield from referenced(file)
