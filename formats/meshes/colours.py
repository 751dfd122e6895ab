"""The colours and textures inside OBJ, DAE and glTF files. They are read only for an export or an import."""

import base64
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from ...core.errors import ReadError
from ...core.text_file import decode, read_bytes, read_text
from ...geometry.triangle_mesh import Look, Mesh
from . import MAX_MESH_BYTES
from .companions import IMAGES, MAP_OPTIONS, find, referenced, split_glb

# Patterns that detect vertex colours, which are not kept.
_DETAILS = {
    ".obj": rb"\nv(?:[ \t]+\S+){6}",
    ".dae": rb'semantic="COLOR"',
    ".gltf": rb'"COLOR_0"',
    ".glb": rb'"COLOR_0"',
    ".ply": rb"property \w+ (?:diffuse_)?red",
}


def painted(mesh: Mesh, path: Path) -> tuple[Mesh, list[str]]:
    """Returns the mesh with its materials, and notes on what was not kept."""
    suffix, notes, looks = path.suffix.lower(), list[str](), dict[str, Look]()
    if suffix not in _DETAILS:
        return mesh, notes
    try:
        data = read_bytes(path, MAX_MESH_BYTES)
        if re.search(_DETAILS[suffix], data):
            notes.append(f"The vertex colours of `{path.name}` are not kept.")
        if mesh.paint:
            looks = {".obj": _of_obj, ".dae": _of_dae}.get(suffix, _of_gltf)(data, path, notes)
    except (ReadError, ValueError, LookupError, TypeError, AttributeError) as error:
        notes.append(f"The materials of `{path.name}` cannot be read ({error}), so its colours are not kept.")
    if not mesh.paint:
        return mesh, notes
    if looks:
        notes.append(
            "Materials inside converted meshes keep their base colour and its texture, but not gloss or other maps."
        )
    paint = mesh.paint._replace(looks=tuple(looks.get(look.name, look) for look in mesh.paint.looks))
    return replace(mesh, paint=paint, _measured={}), notes


def _colour(values: Iterable[Any]) -> tuple[float, ...]:
    return tuple(min(1.0, max(0.0, float(value))) for value in (*values, 1, 1, 1, 1))[:4]


def _with_image(look: Look, name: str, owner: Path, notes: list[str]) -> Look:
    if (file := find(name, owner.parent)) and file.suffix.lower() in IMAGES:
        with suppress(ReadError):
            return look._replace(image=read_bytes(file, MAX_MESH_BYTES), image_name=file.name)
    notes.append(f"The texture `{name}`, which `{owner.name}` uses, cannot be read and is not kept.")
    return look


def _of_obj(data: bytes, path: Path, notes: list[str]) -> dict[str, Look]:
    looks: dict[str, Look] = {}
    for name, file in referenced(path, data):
        if not name.lower().endswith(".mtl"):
            continue
        if file is None:
            notes.append(f"The material library `{name}`, which `{path.name}` uses, does not exist.")
            continue
        for block in re.split(r"(?m)^[ \t]*newmtl[ \t]+", read_text(file))[1:]:
            look = Look(block.partition("\n")[0].strip())
            if colour := re.search(r"(?m)^\s*Kd((?:[ \t]+[-+.\deE]+){3})", block):
                opacity = re.search(r"(?m)^\s*d[ \t]+([-+.\deE]+)", block)
                look = look._replace(colour=_colour([*colour[1].split(), opacity[1] if opacity else 1]))
            if image := re.search(rf"(?mi)^\s*map_Kd[ \t]+{MAP_OPTIONS}(.*\S)", block):
                look = _with_image(look, image[1], file, notes)
            looks.setdefault(look.name, look)
    return looks


def _of_dae(data: bytes, path: Path, notes: list[str]) -> dict[str, Look]:
    from .dae import parse

    root, looks = parse(data), {}
    effects = {effect.get("id"): effect for effect in root.iterfind(".//{*}effect")}
    images = {image.get("id"): "".join(image.itertext()).strip() for image in root.iterfind(".//{*}image")}
    for material in root.iterfind(".//{*}library_materials/{*}material"):
        instance = material.find("{*}instance_effect")
        if instance is None or (effect := effects.get(instance.get("url", "")[1:])) is None:
            continue
        look = Look(material.get("name") or material.get("id", ""))
        colour = effect.findtext(".//{*}diffuse/{*}color") or effect.findtext(".//{*}constant/{*}emission/{*}color")
        if colour:
            look = look._replace(colour=_colour(colour.replace(",", ".").split()))
        if (texture := effect.find(".//{*}diffuse/{*}texture")) is not None:
            image = _image_id(effect, texture.get("texture", ""))
            look = _with_image(look, images.get(image, image), path, notes)
        looks[material.get("id", "")] = look
    return looks


def _image_id(effect: Element, name: str) -> str:
    """A texture names a sampler, which names a surface, which names the image. Exporters may skip any step."""
    parameters = {each.get("sid"): each for each in effect.iterfind(".//{*}newparam")}
    while (parameter := parameters.pop(name, None)) is not None:
        if (instance := parameter.find(".//{*}instance_image")) is not None:
            return instance.get("url", "")[1:]
        name = (parameter.findtext(".//{*}source") or parameter.findtext(".//{*}init_from") or "").strip()
    return name


def _of_gltf(data: bytes, path: Path, notes: list[str]) -> dict[str, Look]:
    text, chunks = split_glb(data)
    tree, looks = json.loads(decode(text)), {}
    for index, material in enumerate(tree.get("materials", ())):
        base = material.get("pbrMetallicRoughness", {})
        look = Look(str(material.get("name") or f"material_{index}"), _colour(base.get("baseColorFactor", ())))
        if "baseColorTexture" in base:
            image = tree["images"][tree["textures"][base["baseColorTexture"]["index"]]["source"]]
            if not image.get("uri", "data:").startswith("data:"):
                look = _with_image(look, image["uri"], path, notes)
            else:
                if "uri" in image:
                    pixels = _buffer(image, chunks, path)
                else:
                    view = tree["bufferViews"][image["bufferView"]]
                    start = view.get("byteOffset", 0)
                    pixels = _buffer(tree["buffers"][view["buffer"]], chunks, path)[start : start + view["byteLength"]]
                suffix = ".jpg" if pixels.startswith(b"\xff\xd8") else ".png"
                look = look._replace(image=pixels, image_name=f"{image.get('name') or look.name}{suffix}")
        looks[str(index)] = look
    return looks


def _buffer(entry: dict[str, Any], chunks: bytes, path: Path) -> bytes:
    if "uri" not in entry:
        return chunks[8:]
    if entry["uri"].startswith("data:"):
        return base64.b64decode(entry["uri"].partition(",")[2])
    if not (file := find(entry["uri"], path.parent)):
        raise ValueError(f"`{entry['uri']}` does not exist")
    return read_bytes(file, MAX_MESH_BYTES)
