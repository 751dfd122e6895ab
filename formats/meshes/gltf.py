"""Reads glTF through trimesh. The format is y-up, and is rotated to z-up as in Blender and Drake."""

import io
import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import trimesh

from ...core.text_file import decode
from ...geometry.triangle_mesh import Mesh
from ...model.assets import AssetError
from ..file_names import is_file
from .arrays import by_look, joined, paint_of, placed, within_budget
from .companions import join_glb, split_glb

_Y_UP_TO_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


def load(data: bytes, path: Path) -> Mesh:
    if data.startswith(b"glTF") and len(data) < int.from_bytes(data[8:12], "little"):
        raise AssetError("corrupt", "is cut short: it is smaller than its header says")
    if b"KHR_draco_mesh_compression" in data or b"_meshopt_compression" in data:
        raise AssetError("unsupported", "is compressed with Draco or meshopt, which kinelint cannot decompress")
    resolver = trimesh.resolvers.FilePathResolver(str(path))
    scene = trimesh.load(
        io.BytesIO(_with_numbered_materials(data, path)),
        path.suffix.lower()[1:],
        resolver,
        force="scene",
        process=False,
    )
    assert isinstance(scene, trimesh.Scene)
    parts, faces = [], 0
    for node in scene.graph.nodes_geometry:
        matrix, name = scene.graph[node]
        if isinstance(found := scene.geometry[name], trimesh.Trimesh):
            faces = within_budget(faces + len(found.faces))
            parts.append(placed(from_trimesh(found), _Y_UP_TO_Z_UP @ matrix))
    return joined(parts)


def _with_numbered_materials(data: bytes, path: Path) -> bytes:
    """Keeps trimesh from decoding images, while each part keeps its material's identity."""
    text, chunks = split_glb(data)
    tree = json.loads(decode(text))
    for buffer in tree.get("buffers", ()):  # a URI writes a space as %20, which trimesh takes literally
        if "%" in (uri := buffer.get("uri", "")) and not is_file(path.parent / uri):
            buffer["uri"] = unquote(uri)
    tree["materials"] = [{"name": str(index)} for index in range(len(tree.get("materials", ())))]
    text = json.dumps({key: value for key, value in tree.items() if key not in ("images", "textures")}).encode()
    return join_glb(text, chunks) if data.startswith(b"glTF") else text


def from_trimesh(found: trimesh.Trimesh) -> Mesh:
    faces = np.array(found.faces, dtype=np.int64).reshape(-1, 3)
    points = getattr(found.visual, "uv", None)
    uv = (
        np.array(points, dtype=np.float64)[faces] if points is not None and len(points) == len(found.vertices) else None
    )
    name = getattr(getattr(found.visual, "material", None), "name", None)
    paint = paint_of([(name, len(faces))]) if name else None
    return Mesh(np.array(found.vertices, dtype=np.float64), faces, uv, paint=paint)


def dump(mesh: Mesh) -> bytes:
    mesh = placed(mesh, _Y_UP_TO_Z_UP.T)
    if mesh.has_colours:
        return _dump_with_materials(mesh)
    if mesh.uv is None:
        written = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    else:  # glTF has one texture coordinate for each vertex
        corners = mesh.vertices[mesh.faces].reshape(-1, 3)
        visual = trimesh.visual.TextureVisuals(mesh.uv.reshape(-1, 2), trimesh.visual.material.PBRMaterial())
        written = trimesh.Trimesh(corners, np.arange(len(corners)).reshape(-1, 3), visual=visual, process=False)
    return trimesh.exchange.gltf.export_glb(trimesh.Scene(written), include_normals=False)


def image_type(image: bytes) -> str | None:
    """glTF holds only PNG and JPEG."""
    return "image/png" if image.startswith(b"\x89PNG") else "image/jpeg" if image.startswith(b"\xff\xd8") else None


def _dump_with_materials(mesh: Mesh) -> bytes:
    """trimesh would need Pillow for the images, which Blender does not have."""
    tree: dict[str, Any] = {key: [] for key in ("bufferViews", "accessors", "materials", "images", "textures")}
    binary, primitives = bytearray(), []

    def add(kind: str, entry: dict[str, Any]) -> int:
        tree[kind].append(entry)
        return len(tree[kind]) - 1

    def view(data: bytes) -> int:
        index = add("bufferViews", {"buffer": 0, "byteOffset": len(binary), "byteLength": len(data)})
        binary.extend(data + b"\0" * (-len(data) % 4))
        return index

    def accessor(values: Any) -> int:
        values = values.astype("<f4")
        entry = {"componentType": 5126, "count": len(values), "type": f"VEC{values.shape[1]}"}
        limits = {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
        return add("accessors", {"bufferView": view(values.tobytes()), **entry, **limits})

    for look, faces in by_look(mesh):
        primitive: dict[str, Any] = {"attributes": {"POSITION": accessor(mesh.vertices[mesh.faces[faces].ravel()])}}
        if mesh.uv is not None:  # glTF counts from the top of the image
            primitive["attributes"]["TEXCOORD_0"] = accessor(mesh.uv[faces].reshape(-1, 2) * (1, -1) + (0, 1))
        if not look.is_blank:
            base: dict[str, Any] = {"baseColorFactor": list(look.colour or (1.0,) * 4), "metallicFactor": 0.0}
            if look.image and (kind := image_type(look.image)):
                image = add("images", {"bufferView": view(look.image), "mimeType": kind})
                base["baseColorTexture"] = {"index": add("textures", {"source": image})}
            mode = "BLEND" if base["baseColorFactor"][3] < 1 else "OPAQUE"
            primitive["material"] = add(
                "materials", {"name": look.name, "pbrMetallicRoughness": base, "alphaMode": mode}
            )
        primitives.append(primitive)
    tree = {key: value for key, value in tree.items() if value}
    tree |= {"asset": {"version": "2.0", "generator": "kinelint"}, "buffers": [{"byteLength": len(binary)}]}
    tree |= {"scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": primitives}]}
    return join_glb(json.dumps(tree).encode(), len(binary).to_bytes(4, "little") + b"BIN\0" + binary)
