"""Blender materials to dictionary entries, and back."""

import hashlib
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import bpy
import numpy as np

from ..core.data_paths import section
from ..geometry.triangle_mesh import Look, Mesh, Paint
from ..model.assets import AssetError, Assets
from .properties import STORE, custom_properties, merged, nested, store, stored, write_properties
from .transforms import tidy

_SHADERS = ("BSDF_PRINCIPLED", "EEVEE_SPECULAR", "BSDF_DIFFUSE")
_UNTOUCHED = [0.8, 0.8, 0.8, 1.0]


class MaterialRead(NamedTuple):
    block: str  # its name in Blender
    entry: dict[str, Any]
    image: bytes | None = None
    fault: list[str] | None = None


def _shader(material: Any) -> Any:
    # From Blender 5.0 every material has nodes, and asking `use_nodes` is deprecated.
    if not material.node_tree or (bpy.app.version < (5, 0) and not material.use_nodes):
        return None
    shaders = [node for node in material.node_tree.nodes if node.type in _SHADERS]
    return next((node for node in shaders if node.outputs[0].is_linked), None)


def _colour_socket(shader: Any) -> Any:
    """The shader's own colour, or that of the RGB node which feeds it."""
    socket = shader.inputs[0]
    return next((link.from_socket for link in socket.links if link.from_node.type == "RGB"), socket)


def _image_behind(socket: Any) -> Any:
    pending, seen = [socket], set()
    while pending:
        for link in pending.pop().links:
            node = link.from_node
            if node.type == "TEX_IMAGE":
                return node
            if node.name not in seen:
                seen.add(node.name)
                pending += [each for each in node.inputs if each.is_linked]
    return None


def read_material(material: Any) -> MaterialRead:
    data = stored(material)
    entry = merged(nested(custom_properties(material)), section(data, "material"))
    entry.setdefault("name", material.name)
    colour, shader = [tidy(value) for value in material.diffuse_color], _shader(material)
    texture = None
    if shader:
        base = [tidy(value) for value in _colour_socket(shader).default_value]
        if "Alpha" in shader.inputs:
            base[3] = tidy(shader.inputs["Alpha"].default_value)
        colour = colour if base == _UNTOUCHED else base
        if texture := _image_behind(shader.inputs[0]):
            # In Blender the image replaces the colour; elsewhere the two are multiplied.
            colour = [1.0] * 4 if colour == _UNTOUCHED and not data else colour
    if colour != _UNTOUCHED or "diffuseColor" not in data.get("omit", ()):
        entry["diffuseColor"] = colour
    if colour == _UNTOUCHED and "colour" in data:  # one that Blender cannot hold, until the user picks another
        entry["diffuseColor"] = data["colour"]
    if not texture:
        return MaterialRead(material.name, entry, None, data.get("fault"))
    if not (image := texture.image):
        entry["diffuseTexture"] = f"../textures/{material.name}.png"
        return MaterialRead(material.name, entry, None, ["missing", "its Image Texture node has no image"])
    name = Path(image.filepath.replace("\\", "/").lstrip("/")).name or f"{image.name}.png"
    entry["diffuseTexture"] = f"../textures/{name}"
    try:
        return MaterialRead(material.name, entry, _image_bytes(image))
    except (OSError, RuntimeError):
        return MaterialRead(
            material.name, entry, None, ["missing", f"the image file `{image.filepath}` does not exist"]
        )


def with_looks(mesh: Mesh, obj: Any) -> Mesh:
    """The mesh with the materials of the object's slots, if its faces use more than the first."""
    materials = [slot.material for slot in obj.material_slots] if mesh.paint else []
    if len(materials) < 2:
        return mesh
    assert mesh.paint
    used = set(np.unique(mesh.paint.faces.clip(max=len(materials) - 1)).tolist())
    looks = (_look(material) if material and slot in used else Look("") for slot, material in enumerate(materials))
    return mesh.measured(_painted, tuple(looks))


def _look(material: Any) -> Look:
    read = read_material(material)
    colour, image_name = read.entry.get("diffuseColor", ()), Path(read.entry.get("diffuseTexture", "")).name
    return Look(str(read.entry["name"]), tuple(colour) if _is_colour(colour) else None, read.image, image_name)


def _painted(mesh: Mesh, looks: tuple[Look, ...]) -> Mesh:
    assert mesh.paint
    return replace(mesh, paint=Paint(mesh.paint.faces.clip(max=len(looks) - 1), looks), _measured={})


def material_for(look: Look) -> Any:
    """The material of a look inside a mesh file. Meshes that have the same look share it."""
    key = hashlib.sha256(repr(look._replace(image=None)).encode() + (look.image or b"")).hexdigest()[:16]
    for material in bpy.data.materials:
        if key in str(material.get(STORE, "")) and _is_unchanged(material, look):
            return material
    entry: dict[str, Any] = {"name": look.name, "diffuseColor": list(look.colour or (1.0,) * 4)}
    assets = Assets()
    if look.image:
        entry["diffuseTexture"], assets.images[look.image_name] = look.image_name, look.image
    material = make_material(entry, assets)
    store(material, look=key)
    return material


def _is_unchanged(material: Any, look: Look) -> bool:
    now = _look(material)
    return now.image == look.image and np.allclose(now.colour or 1, look.colour or 1, atol=1e-5)


def _image_bytes(image: Any) -> bytes:
    if image.packed_file:
        return bytes(image.packed_file.data)
    if image.source != "GENERATED":
        return Path(bpy.path.abspath(image.filepath, library=image.library)).read_bytes()
    copy: Any = bpy.data.images.new(".kinelint", *image.size, alpha=True)
    try:
        pixels = np.empty(len(image.pixels), dtype=np.float32)
        image.pixels.foreach_get(pixels)
        copy.pixels.foreach_set(pixels)
        with tempfile.TemporaryDirectory() as folder:
            copy.filepath_raw, copy.file_format = str(Path(folder) / "image.png"), "PNG"
            copy.save()
            return Path(copy.filepath_raw).read_bytes()
    finally:
        bpy.data.images.remove(copy)


def _is_colour(value: Any) -> bool:
    return (
        isinstance(value, list) and len(value) == 4 and all(isinstance(x, int | float) and 0 <= x <= 1 for x in value)
    )


def set_colour(material: Any, colour: Any) -> None:
    store(material, colour=None if _is_colour(colour) else colour, omit=None)
    colour = colour if _is_colour(colour) else _UNTOUCHED
    material.diffuse_color = colour
    if shader := _shader(material):
        _colour_socket(shader).default_value = colour
        if "Alpha" in shader.inputs:
            shader.inputs["Alpha"].default_value = colour[3]


def make_material(entry: Mapping[str, Any], assets: Assets) -> Any:
    name = str(entry.get("name", ""))
    material = bpy.data.materials.new(name or "material")
    if bpy.app.version < (5, 0):
        material.use_nodes = True
    rest = {key: value for key, value in entry.items() if key not in ("name", "diffuseColor", "diffuseTexture")}
    if material.name != name:
        rest["name"] = name
    if "diffuseColor" in entry:
        set_colour(material, entry["diffuseColor"])
    else:
        store(material, omit=["diffuseColor"])
    if texture := entry.get("diffuseTexture"):
        try:
            _add_texture(material, str(texture), assets)
        except AssetError as error:
            rest["diffuseTexture"] = texture
            store(material, fault=[error.fault, error.cause])
    store(material, material=write_properties(material, "", rest))
    return material


def _add_texture(material: Any, filename: str, assets: Assets) -> None:
    path = assets.locate(filename)
    data = assets.images.get(filename)
    if path:
        with suppress(OSError):
            data = path.read_bytes()
    if not data:
        raise AssetError("corrupt", f"`{filename}` cannot be read")
    name = Path(filename.replace("\\", "/")).name
    image = bpy.data.images.new(name, 1, 1)
    image.pack(data=data, data_len=len(data))
    image.source, image.filepath_raw = "FILE", f"//textures/{name}"
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image, node.location = image, (-350, 300)
    material.node_tree.links.new(node.outputs["Color"], _shader(material).inputs[0])
