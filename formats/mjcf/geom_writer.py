"""Writes visuals and collisions as geoms, with the meshes, materials and textures that they need."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from ...core.data_paths import section
from ...core.xml_file import XmlElement, element
from ...geometry.triangle_mesh import Look, Mesh
from ...model.assets import AssetError
from ...model.dictionary import entries
from ..meshes import mesh_bytes
from ..urdf.writer import PLANE_THICKNESS
from .document import MjcfDocument, matrix_of, placement

MOST_STL_FACES = 200_000  # MuJoCo's limit
_VISUAL = {"contype": 0, "conaffinity": 0, "group": 2}
_COLLISION_GROUP = 3  # hidden when the viewer starts
_ALL_BITS = 2**31 - 1


class GeomWriter:
    def __init__(self, document: MjcfDocument) -> None:
        self.document, self.model, self.notes = document, document.model, document.notes
        self.assets: dict[Any, str] = {}  # the names of those written, by what they were made from
        self.parts: dict[tuple[str, bool], list[tuple[Mesh, Look | None]]] = {}
        self.files: dict[tuple[Mesh, bool], str] = {}
        self.has_visuals = any(body.visuals for body in document.setup.robot.bodies)
        self.colliders: dict[str, list[str]] = {}  # geom names, by link

    def geoms(self, key: str, link: dict[str, Any]) -> Iterator[XmlElement]:
        visuals = dict(entries(link, "visual"))
        for name, shape in entries(link, "collision"):
            twin = visuals.get(name, {})
            is_both = all(twin.get(part) == shape.get(part) for part in ("geometry", "pose"))
            own: dict[str, Any] = {mask: shape.get(mask) for mask in ("contype", "conaffinity")}
            if isinstance(bits := shape.get("bitmask"), int) and own["contype"] is None:
                own = dict.fromkeys(own, bits & _ALL_BITS)
            is_shown = is_both or not (self.has_visuals or self.document.setup.is_native)
            if is_shown and not is_both:
                self.notes.append("The robot has no visuals, so its collision shapes are shown.")
            own["group"] = None if is_shown else _COLLISION_GROUP
            if is_both and self.document.setup.is_native:
                own["material"] = self.material(visuals.pop(name).get("material"))
            elif is_both:
                own["group"] = _COLLISION_GROUP
            for geom in self.shape(name, shape, own, is_visual=False):
                self.colliders.setdefault(key, []).append(geom["attributes"]["name"])
                yield geom
        for name, shape in visuals.items():
            yield from self.shape(name, shape, _VISUAL | {"material": self.material(shape.get("material"))}, True)

    def shape(self, key: str, shape: dict[str, Any], own: dict[str, Any], is_visual: bool) -> Iterator[XmlElement]:
        geometry, name = section(shape, "geometry"), str(shape.get("name") or key)
        own = placement(matrix_of(shape)) | own | section(shape, "mujoco")
        forms = self.mesh(shape, is_visual) if geometry.get("type") == "mesh" else [self.primitive(geometry)]
        for form in forms:
            if "size" in form and min(form["size"]) <= 0:
                self.notes.append(f"MJCF has no shape of size zero, so `{name}` is left out.")
            else:
                yield element("geom", {"name": self.document.claim("geom", name), "type": None} | own | form)

    def primitive(self, geometry: dict[str, Any]) -> dict[str, Any]:
        kind = geometry["type"]
        if kind == "sphere":
            return {"type": kind, "size": [geometry["radius"]]}
        if kind in ("cylinder", "capsule"):
            return {"type": kind, "size": [geometry["radius"], geometry["length"] / 2]}
        if kind == "plane":
            self.notes.append("A plane in MJCF is infinite, so each plane is written as a box 1 mm thick.")
            return {"type": "box", "size": [side / 2 for side in (*geometry["size"][:2], PLANE_THICKNESS)]}
        return {"type": kind, "size": [side / 2 for side in geometry["size"]]}

    def mesh(self, shape: dict[str, Any], is_visual: bool) -> Iterator[dict[str, Any]]:
        filename, scale = shape["geometry"]["filename"], tuple(shape["geometry"].get("scale") or (1.0, 1.0, 1.0))
        try:
            parts = self.split(filename, is_visual)
        except AssetError as error:
            self.notes.append(f"The mesh `{filename}` is left out: {error.cause}.")
            return
        texture = section(section(self.model, "materials"), str(shape.get("material"))).get("diffuseTexture")
        for mesh, look in parts:
            if not is_visual and _is_flat(mesh):
                self.notes.append(f"MuJoCo cannot collide with a flat mesh, so the collision `{filename}` is left out.")
                continue
            stem = PurePosixPath(filename.replace("\\", "/")).stem
            form = {"type": "mesh", "mesh": self.mesh_asset(stem, mesh, scale, bool(look.image if look else texture))}
            yield form | ({"material": self.look(look)} if look else {})
        if not is_visual and not self.document.setup.is_native:
            self.notes.append("MuJoCo collides with the convex hull of each collision mesh, which fills its hollows.")

    def split(self, filename: str, is_visual: bool) -> list[tuple[Mesh, Look | None]]:
        """A geom has one material, so a visual with several becomes one mesh for each."""
        if (filename, is_visual) not in self.parts:
            mesh, notes = self.model.assets.painted(filename) if is_visual else (self.model.assets.mesh(filename), [])
            self.notes += notes
            parts: list[tuple[Any, Look | None]] = [(slice(None), None)]
            if is_visual and mesh.paint and mesh.has_colours:
                looks = enumerate(mesh.paint.looks)
                parts = [(mesh.paint.faces == index, None if look.is_blank else look) for index, look in looks]
            self.parts[filename, is_visual] = [
                (_part(mesh, faces), look) for faces, look in parts if len(mesh.faces[faces])
            ]
        return self.parts[filename, is_visual]

    def mesh_asset(self, stem: str, mesh: Mesh, scale: tuple[float, ...], is_textured: bool) -> str:
        needs_obj = (is_textured and mesh.uv is not None) or len(mesh.faces) > MOST_STL_FACES
        needs_obj |= self.document.bundle.mesh_format == "obj"
        if (mesh, needs_obj) not in self.files:
            format = "obj" if needs_obj else "stl"
            file = self.document.bundle.asset(f"meshes/{format}", stem, f".{format}", mesh_bytes(mesh, format))
            self.files[mesh, needs_obj] = file
        file = self.files[mesh, needs_obj]
        # Masses are stated, so the inertia of the mesh is never used. That of a shell also exists for a flat one.
        attributes = {"file": file, "scale": list(scale) if scale != (1, 1, 1) else None, "inertia": "shell"}
        return self.asset("mesh", PurePosixPath(file).stem, attributes)

    def asset(self, tag: str, name: str, attributes: dict[str, Any]) -> str:
        if (key := (tag, name, repr(attributes))) not in self.assets:
            self.assets[key] = self.document.claim(tag, name)
            self.document.sections["asset"].append(element(tag, {"name": self.assets[key]} | attributes))
        return self.assets[key]

    def material(self, key: object) -> str | None:
        if not (material := section(section(self.model, "materials"), str(key))):
            return None
        texture = None
        if filename := material.get("diffuseTexture"):
            reference = self.document.bundle.texture(filename) if filename.lower().endswith(".png") else filename
            is_written = self.document.bundle.file.parent / reference in self.document.bundle.files
            texture = self.texture(reference, is_written)
        attributes = {"rgba": material.get("diffuseColor"), "texture": texture}
        return self.asset("material", str(material.get("name") or key), attributes)

    def look(self, look: Look) -> str:
        texture = None
        if look.image:
            reference, is_png = look.image_name, look.image.startswith(b"\x89PNG")
            if is_png:
                reference = self.document.bundle.asset("textures", PurePosixPath(reference).stem, ".png", look.image)
            texture = self.texture(reference, is_png)
        return self.asset("material", look.name or "material", {"rgba": look.colour, "texture": texture})

    def texture(self, reference: str, is_written: bool) -> str | None:
        if not is_written:
            self.notes.append(f"The texture `{reference}` is left out, because MuJoCo needs it as a PNG file.")
            return None
        return self.asset("texture", PurePosixPath(reference).stem, {"type": "2d", "file": reference})


def _part(mesh: Mesh, chosen: Any) -> Mesh:
    faces, uv = mesh.faces[chosen], None if mesh.uv is None else mesh.uv[chosen]
    used, faces = np.unique(faces, return_inverse=True)
    vertices, faces = mesh.vertices[used], faces.reshape(-1, 3)
    if len(faces) == 1:  # MuJoCo needs four vertices, so a single triangle is cut in two
        vertices, faces = (
            np.vstack([vertices[faces[0]], vertices[faces[0, 1:]].mean(axis=0)]),
            np.array([[0, 1, 3], [0, 3, 2]]),
        )
        uv = None
    return Mesh(vertices, faces, uv)


def _is_flat(mesh: Mesh) -> bool:
    spread = np.linalg.eigvalsh(np.cov(mesh.vertices.T))
    return bool(spread[0] <= 1e-12 * spread[2])
