"""Reads what a link holds: its inertial, shapes, materials and sensors."""

import os
from contextlib import suppress
from math import isfinite
from pathlib import Path as FilePath
from typing import Any

import numpy as np

from ...core.cases import note, unknown
from ...core.data_paths import Path
from ...core.xml_file import Node
from ...geometry.arrays import unit
from ...geometry.transforms import perpendicular
from ...geometry.triangle_mesh import Floats
from ...model.assets import AssetError
from ...model.dictionary import ROLES, free_key
from ...model.document import Location, Model
from ...model.pose import pose_from_matrix
from ..file_names import is_absolute
from ..urdf.schema import INERTIA
from .auto_inertia import inertial_of
from .frames import Frame, Poses
from .gltf_axes import converted
from .sensors import parameters
from .values import OWN, Values, children, is_true

TOKEN_MASS = 1e-6  # in kg; an export gives it to a link without mass, because Gazebo needs some
TOKEN_INERTIA = [1e-10, 0.0, 0.0, 1e-10, 0.0, 1e-10]
_DEFAULT_DENSITY = 1000.0
_DEFAULT_SIZES: dict[str, dict[str, list[float]]] = {
    "box": {"size": [1.0] * 3},
    "plane": {"size": [1.0] * 2},
    "sphere": {"radius": [1.0]},
    "cylinder": {"radius": [1.0], "length": [1.0]},
    "capsule": {"radius": [0.5], "length": [1.0]},
    "ellipsoid": {"radii": [1.0] * 3},
    "mesh": {"scale": [1.0] * 3},
}


class LinkReader:
    def __init__(self, model: Model, values: Values, poses: Poses) -> None:
        self.model, self.values, self.poses = model, values, poses
        self.nodes: dict[Path, Node] = {}  # the element behind each path of the source map

    def mark(self, path: Path, node: Node | None) -> None:
        if node:
            self.nodes[path] = node
            self.model.locations[path] = Location(node.file, node.line)

    def add(self, name: str, node: Node) -> str:
        """Adds a link that holds nothing, and returns its key."""
        key = free_key(name, self.model["links"])
        self.model["links"][key] = {"name": name, "visual": {}, "collision": {}, "approxcollision": []}
        self.mark(("links", key), node)
        return key

    def link(self, frame: Frame) -> str:
        key = self.add(frame.full_name, frame.node)
        link, origin = self.model["links"][key], self.poses.in_world(frame)
        self.mark(("links", key, "pose"), self.values.take(frame.node, "pose"))
        for node in frame.node.children:
            if node.tag in ROLES:
                self.shape(node, frame, key, origin)
        if inertial := self.inertial(frame, key):
            link["inertial"] = {"name": f"{key}_inertial", **inertial}
        self.sensors(frame, key, origin)
        link.update(self.values.kept(frame.node))
        return key

    def inertial(self, frame: Frame, key: str) -> dict[str, Any] | None:
        values, path = self.values, ("links", key, "inertial")
        node = values.open(frame.node, "inertial")
        if node is None and frame.scope.is_static:
            return None  # Gazebo's default of 1 kg has no effect here
        self.mark(path, node)
        for part in ("pose", "mass", "inertia"):
            self.mark((*path, part), node and node.find(part))
        pose = pose_from_matrix(values.matrix(values.take(node, "pose")).tolist())
        mass = values.number(node, "mass", 1.0)
        inertia = [values.number(node, f"inertia/{name}", float(name[1] == name[2])) for name in INERTIA]
        if node and is_true(node.attributes.get(OWN + "massless")) and mass == TOKEN_MASS:
            return None if inertia == TOKEN_INERTIA else {"pose": pose, "mass": 0.0, "inertia": inertia}
        if node and is_true(node.attributes.get("auto")):
            return self.automatic(node, frame, key, mass if node.find("mass") else None)
        return {"pose": pose, "mass": mass, "inertia": inertia}

    def automatic(self, node: Node, frame: Frame, key: str, mass: float | None) -> dict[str, Any] | None:
        """If it cannot be computed here, it is left to Gazebo: `auto` is then kept for an export."""
        shapes, why = self.model["links"][key]["collision"], "it has no collision shape that kinelint can measure"
        if shapes and len(shapes) == len(children(frame.node, "collision")):
            common = self.values.number(node, "density", _DEFAULT_DENSITY)
            owners = [self.nodes["links", key, "collision", name] for name in shapes]
            densities = [self.values.number(owner, "density", common) for owner in owners]
            try:
                inertial = inertial_of(zip(shapes.values(), densities, strict=True), self.model.assets, mass)
            except AssetError:
                why = "a collision mesh cannot be loaded"
            else:
                self.values.taken.add(node)
                return inertial
        message = f"its automatic inertia is unknown, because {why}."
        self.model.note("input.readable", unknown(self.model.place("links", key, "inertial"), message, cause="unread"))
        return None

    def shape(self, node: Node, frame: Frame, key: str, origin: Floats) -> None:
        values, shapes = self.values, self.model["links"][key][node.tag]
        holder = node.find("geometry")
        form = holder.children[0] if holder and holder.children else None
        name = node.attributes.get("name", "")
        if form is None or form.tag not in _DEFAULT_SIZES or form.find("submesh"):
            kind = "empty" if form is None else "submesh" if form.tag == "mesh" else form.tag
            message = f"kinelint does not measure `<{kind}>`, so this {node.tag} is not checked. An export keeps it."
            place = self.model.place("links", key)._replace(file=node.file, line=node.line)
            if kind != "empty":
                self.model.note("input.readable", note(place, message, cause="unread", group=kind))
            return
        path = ("links", key, node.tag, free_key(name, shapes))
        pose = values.take(node, "pose")
        values.open(node, f"geometry/{form.tag}")
        for where, at in ((path, node), ((*path, "pose"), pose), ((*path, "geometry"), form)):
            self.mark(where, at)
        matrix = self.poses.of_part(pose, frame, origin)
        if form.tag == "plane" and (normal := values.numbers(form, "normal", [0.0, 0.0, 1.0]))[:2] != [0, 0]:
            across = perpendicular(up := unit(np.array(normal)))
            matrix[:3, :3] = matrix[:3, :3] @ np.array([across, np.cross(up, across), up]).T
        shape: dict[str, Any] = {
            "name": name,
            "pose": pose_from_matrix(matrix.tolist()),
            "geometry": self.geometry(form),
        }
        if node.tag == "visual" and (material := self.material(values.open(node, "material"))):
            shape["material"] = material
        if node.tag == "collision" and (mask := values.text(node, "surface/contact/collide_bitmask")):
            with suppress(ValueError):
                shape["bitmask"] = int(mask, 16 if "x" in mask.lower() else 10)
        shapes[path[-1]] = converted(shape, to_gazebo=False) | values.kept(node)
        values.taken.add(node)

    def geometry(self, form: Node) -> dict[str, Any]:
        geometry: dict[str, Any] = {"type": form.tag}
        for name, default in _DEFAULT_SIZES[form.tag].items():
            numbers = self.values.numbers(form, name, default)
            if name == "radii":
                geometry["size"] = [2 * radius for radius in numbers]
            else:
                geometry[name] = numbers if numbers[1:] else numbers[0]
        if form.tag == "mesh" and (uri := self.values.take(form, "uri") or self.values.take(form, "filename")):
            geometry["filename"] = self.filename(uri)
        return geometry

    def filename(self, uri: Node) -> str:
        """A relative name in an included file starts at that file's folder."""
        name = uri.text
        if uri.file == self.model.source or "://" in name.removeprefix("file://") or is_absolute(name):
            return name
        file = FilePath(uri.file).parent / name.removeprefix("file://")
        return FilePath(os.path.relpath(file, FilePath(self.model.source).parent)).as_posix()

    def material(self, node: Node | None) -> str | None:
        look: dict[str, Any] = {}
        colour, texture = self.values.take(node, "diffuse"), self.values.take(node, "pbr/metal/albedo_map")
        if colour and colour.text:
            look["diffuseColor"] = [*self.values.parse(colour, 3 if len(colour.text.split()) == 3 else 4), 1.0][:4]
        if texture and texture.text:
            look["diffuseTexture"] = self.filename(texture)
        if not (node and look):
            return None
        digits = "".join(f"{round(255 * min(abs(v), 1)):02x}" for v in look.get("diffuseColor", ()) if isfinite(v))
        name = node.attributes.get(OWN + "name") or FilePath(look.get("diffuseTexture", "")).stem or f"rgba_{digits}"
        materials, key, count = self.model["materials"], name, 1
        while key in materials and materials[key] != {"name": key, **look}:
            count += 1
            key = f"{name}_{count}"
        if key not in materials:
            materials[key] = {"name": key, **look}
            self.mark(("materials", key), node)
            self.mark(("materials", key, "diffuseColor"), colour)
        return key

    def sensors(self, owner: Frame, link: str, origin: Floats, **more: str) -> None:
        """Those of a link or a joint. `origin` is the pose of `link` in the world."""
        values = self.values
        for node in children(owner.node, "sensor"):
            name, kind = node.attributes.get("name", ""), node.attributes.get("type", "")
            pose = pose_from_matrix(self.poses.of_part(values.take(node, "pose"), owner, origin).tolist())
            sensor: dict[str, Any] = {"name": name, "type": kind, "link": link, "pose": pose, **more}
            for field, (path, factor, is_count) in parameters(kind, "ray" if node.find("ray") else "lidar").items():
                if (found := values.take(node, path)) and found.text:
                    number = values.parse(found, 1)[0] * factor
                    sensor[field] = int(number) if is_count and isfinite(number) else number
            key = free_key(name, self.model["sensors"])
            self.model["sensors"][key] = sensor | values.kept(node, "type")
            self.mark(("sensors", key), node)
            values.taken.add(node)
            self.model.observed.setdefault("sdf_sensors", {})[key] = node.plain()
            self.locate_settings(("sensors", key, "source"), node)

    def locate_settings(self, path: Path, node: Node) -> None:
        self.model.locations[path] = Location(node.file, node.line)
        for index, child in enumerate(node.children):
            self.locate_settings((*path, "children", index), child)
