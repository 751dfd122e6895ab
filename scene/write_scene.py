"""A model dictionary as a Phobos-style scene. What the scene cannot show is stored on its objects."""

from collections.abc import Callable, Mapping
from math import hypot, isfinite
from pathlib import Path, PurePosixPath
from typing import Any

import bpy
import numpy as np

from ..core.data_paths import section
from ..core.yaml_writer import yaml_bytes
from ..model.assets import AssetError
from ..model.dictionary import DEFAULT_AXIS, LIMITED, entries
from ..model.document import Model
from ..model.joint_anchors import without_anchors
from ..model.pose import identity_pose, pose_from_matrix, pose_from_xyz_rpy
from .links import link_maker, shape_bone
from .materials import make_material
from .mesh_data import mesh_data, primitive_data, primitive_polygons
from .placing import hang, own_data
from .properties import (
    AXIAL_JOINTS,
    BUILD_SHEET,
    COLLECTIONS,
    NOT_IN_PHOBOS,
    PRIMITIVE,
    complete_mimic,
    remove_properties,
    set_geometry_type,
    set_role,
    sheet_of,
    store,
    stored,
    write_properties,
)
from .transforms import unit_of

_DIMENSIONS = ("size", "radius", "length", "filename", "scale")


def but(entry: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if key not in keys}


def protected(name: Any) -> str:
    """Reading drops one `model::`, so a name that holds `::` itself gets one."""
    return f"::{name}" if "::" in str(name) else str(name)


def write_sheet(root: Any, sheet: Any) -> Any:
    """The build sheet is YAML in a text block, where the user can edit it."""
    text = sheet_of(root) or bpy.data.texts.new(f"{root.get('model/name') or 'robot'}.build.yaml")
    text.from_string(sheet if isinstance(sheet, str) else yaml_bytes(sheet).decode())
    text.cursor_set(0)
    keep_sheet(root, text)
    return text


def keep_sheet(root: Any, text: Any) -> None:
    root.pop(BUILD_SHEET, None)
    (own_data(root) if root.type == "ARMATURE" else root)[BUILD_SHEET] = text


class PartMaker:
    """Makes the objects that are attached to a link."""

    def __init__(self, model: Model, unit: float) -> None:
        self.model, self.unit = model, unit
        self.notes: list[str] = []
        self.materials: dict[str, Any] = {}
        self._data: dict[str, Any] = {}

    def part(self, role: str, entry: Mapping[str, Any], link: Any, data: Any = None, collection: Any = None) -> Any:
        name = str(entry.get("name", f"{link.name}_{role}"))
        obj: Any = bpy.data.objects.new(name or role, data)
        (collection or link.users_collection[0]).objects.link(obj)
        set_role(obj, role)
        hang(obj, link)
        self.place(obj, entry.get("pose"))
        rest = but(entry, "name", "pose", "geometry")
        if obj.name != protected(name):
            rest["name"] = protected(name)
        store(obj, **{role: write_properties(obj, "", rest)})
        if not data:
            obj.empty_display_type = {"inertial": "SPHERE", "sensor": "ARROWS"}.get(role, "PLAIN_AXES")
            length = link.data.bones[0].length if link.type == "ARMATURE" and link.data.bones else 0.1 / self.unit
            obj.empty_display_size = length * (0.1 if role == "inertial" else 0.5)
        elif role != "visual":
            obj.display_type, obj.hide_render = "WIRE", True
        return obj

    def place(self, obj: Any, pose: Any) -> None:
        pose = pose if isinstance(pose, dict) and "matrix" in pose else identity_pose()
        matrix = np.array(pose["matrix"], dtype=float)
        if not np.isfinite(matrix).all():
            self.notes.append(
                f"The pose of `{obj.name}` contains a value that is not a number. That value was replaced by 0."
            )
            numbers = (
                np.nan_to_num(pose[key], posinf=0, neginf=0).tolist() for key in ("translation", "rotation_euler")
            )
            pose = pose_from_xyz_rpy(*numbers)
        elif not np.allclose(
            pose_from_xyz_rpy(matrix[:3, 3].tolist(), pose.get("rotation_euler", (0, 0, 0)))["matrix"], matrix
        ):
            pose = pose_from_matrix(matrix.tolist())
        obj.location = [value / self.unit for value in pose["translation"]]
        obj.rotation_euler = pose["rotation_euler"]

    def shape(self, role: str, shape: Mapping[str, Any], link: Any, collection: Any = None) -> Any:
        geometry, material = section(shape, "geometry"), self.materials.get(str(shape.get("material")))
        shown = role == "visual" and material is not None
        data, fault = self.data_for(geometry, str(shape.get("name") or role))
        obj = self.part(role, but(shape, "material") if shown else shape, link, data, collection)
        self.describe(obj, geometry, fault)
        if shown:
            if not data.materials:
                data.materials.append(None)
            obj.material_slots[0].link = "OBJECT"  # objects that share a mesh may differ in colour
            obj.material_slots[0].material = material
        return obj

    def describe(self, obj: Any, geometry: Mapping[str, Any], fault: list[str] | None) -> None:
        scale = geometry.get("scale", (1, 1, 1)) if geometry.get("type") == "mesh" else (1, 1, 1)
        if not all(map(isfinite, scale)):
            self.notes.append(
                f"The scale of `{obj.name}` contains a value that is not a number. That value was replaced by 1."
            )
        obj.scale = [value if isfinite(value) else 1 for value in scale]
        rest = write_properties(obj, "geometry/", but(geometry, *_DIMENSIONS))
        remove_properties(obj, PRIMITIVE)
        if geometry.get("type") in NOT_IN_PHOBOS:
            set_geometry_type(obj, geometry["type"])
        unshown = {} if obj.data.polygons else but(geometry, "scale", "type")
        store(obj, geometry={**unshown, **rest}, fault=fault, imported_mirrored=bool(np.prod(scale) < 0))

    def data_for(self, geometry: Mapping[str, Any], name: str) -> tuple[Any, list[str] | None]:
        if geometry.get("type") != "mesh":
            return primitive_data(name, geometry, self.unit), None
        filename = str(geometry.get("filename", ""))
        if filename not in self._data:
            stem = PurePosixPath(filename.replace("\\", "/")).stem or name
            try:
                mesh, notes = self.model.assets.painted(filename)
            except AssetError as error:
                self.notes.append(f"The mesh `{filename}` is shown empty: {error.cause}.")
                self._data[filename] = bpy.data.meshes.new(stem), [error.fault, error.cause]
            else:
                self._data[filename] = mesh_data(stem, mesh, self.unit), None
                self.notes += [note for note in notes if note not in self.notes]
        return self._data[filename]


def write_semantics(annotations: Mapping[str, Any], links: Mapping[str, Any]) -> dict[str, Any]:
    """Keeps each on its link, so that it follows a rename and goes with a deletion. Returns those that have no link."""
    held: dict[str, dict[str, Any]] = {}
    for name, entry in annotations.items():
        if isinstance(entry, dict) and str(entry.get("link")) in links:
            held.setdefault(entry["link"], {})[name] = but(entry, "link")
    for key, own in held.items():
        store(links[key], semantics=own)
    return but(annotations, *(name for own in held.values() for name in own))


def write_scene(
    model: Model, scene: Any, collection: Any = None, progress: Callable[[float], None] | None = None
) -> tuple[Any, list[str]]:
    """Adds the model, by default in collections of its own. Returns its root, and notes on what had to change."""
    saved = stored(scene).get("waivers", [])
    written = _SceneWriter(without_anchors(model), scene, collection).write(progress)
    waivers = [{**waiver, "model": str(model.get("name") or "")} for waiver in model.waivers]
    store(scene, waivers=[*saved, *(waiver for waiver in waivers if waiver not in saved)])
    return written


class _SceneWriter:
    def __init__(self, model: Model, scene: Any, collection: Any) -> None:
        self.model, self.unit = model, unit_of(scene)
        self.maker = PartMaker(model, self.unit)
        self.links = dict(entries(model, "links"))
        self.objects: dict[str, Any] = {}
        self.top, self.by_role = collection, not collection
        if self.by_role:
            self.top = bpy.data.collections.new(str(model.get("name") or "robot"))
            scene.collection.children.link(self.top)
        self.collections: dict[str, Any] = {}

    def collection(self, role: str) -> Any:
        if self.by_role and role not in self.collections:
            self.collections[role] = bpy.data.collections.new(f"{self.top.name} {role}s")
            self.top.children.link(self.collections[role])
        return self.collections.get(role, self.top)

    def write(self, progress: Callable[[float], None] | None) -> tuple[Any, list[str]]:
        model = self.model
        shapes = [shape for link in self.links.values() for _, shape in entries(link, "visual")]
        used = {str(shape.get("material")) for shape in shapes}
        for key, material in entries(model, "materials"):
            if key in used:
                self.maker.materials[key] = make_material({**material, "name": key}, model.assets)
        above = self._joints_by_child()
        steps = [hypot(*section(link, "pose").get("translation", (0,))) for link in self.links.values()]
        length = float(np.median([step for step in steps if 0 < step < 1e6] or [0.2])) / 2 / self.unit
        with link_maker() as make:
            for key in self.links:
                self.objects[key] = make(key or "link", self.collection("link"), length)
        top = next(key for key in self.links if key not in above)
        root = self.objects[top]
        for done, (key, link) in enumerate(self.links.items(), 1):
            self._link(self.objects[key], link, above.get(key), root)
            if progress:
                progress(done / len(self.links))
        left = {"materials": but(section(model, "materials"), *used), "motors": self._motors(above)}
        if semantics := section(model, "semantics"):
            left["semantics"] = write_semantics(semantics, self.objects)
        for _, sensor in entries(model, "sensors"):
            self._sensor(sensor, root)
        self._model(root, left)
        return root, self.maker.notes

    def _joints_by_child(self) -> dict[str, dict[str, Any]]:
        """A scene is a tree, so a joint that would give a link a second parent, or close a loop, has no place."""
        above: dict[str, dict[str, Any]] = {}
        group = {key: key for key in self.links}

        def find(key: str) -> str:
            while group[key] != key:
                group[key] = group[group[key]]
                key = group[key]
            return key

        for key, joint in entries(self.model, "joints"):
            parent, child = joint.get("parent"), joint.get("child")
            loops = parent in group and child in group and find(parent) == find(child)
            if child not in group or child in above or loops or len(above) == len(group) - 1:
                why = "is not a link" if child not in group else "would have two parents, or be part of a loop"
                self.maker.notes.append(f"The joint `{key}` was left out: its child `{child}` {why}.")
                continue
            above[child] = joint
            if parent in group:
                group[find(child)] = find(parent)
        return above

    def _link(self, obj: Any, link: dict[str, Any], joint: dict[str, Any] | None, root: Any) -> None:
        if obj is not root:
            hang(obj, self.objects.get(str((joint or {}).get("parent")), root))
        self.maker.place(obj, link.get("pose"))
        rest = but(link, "name", "pose", "visual", "collision", "inertial", "approxcollision")
        if obj.name != (name := protected(link.get("name", ""))):
            rest["name"] = name
        store(obj, link=write_properties(obj, "link/", rest))
        if joint is not None:
            self._joint(obj, joint)
        elif obj is not root:
            self.maker.notes.append(
                f"`{obj.name}` is not the child of any joint. It is now attached to `{root.name}`, with no joint type."
            )
        for role in ("visual", "collision"):
            for _, shape in entries(link, role):
                self.maker.shape(role, shape, obj, self.collection(role))
        if isinstance(link.get("inertial"), dict):
            self.maker.part("inertial", link["inertial"], obj, None, self.collection("inertial"))
        for shape in section(link, "region").get("shapes") or ():
            self._outline(shape, obj)
        for sphere in link.get("approxcollision") or ():
            data = primitive_data("approxsphere", {"type": "sphere", "radius": sphere["radius"]}, self.unit)
            entry = {"pose": pose_from_xyz_rpy(sphere["center"])}
            self.maker.part("approxsphere", entry, obj, data, self.collection("approxsphere"))

    def _outline(self, shape: Any, link: Any) -> None:
        """Shows where a region is. The region itself is stored on its link."""
        geometry = section(shape, "geometry") if isinstance(shape, dict) else {}
        polygons = primitive_polygons(geometry)
        points = polygons[0] if polygons else np.array(geometry.get("vertices", ()), dtype=float).reshape(-1, 3)
        if len(points) and "pose" in shape:
            outline = bpy.data.objects.new(f"{link.name}_region", None)
            self.collection("region").objects.link(outline)
            hang(outline, link)
            frame = np.array(shape["pose"]["matrix"], dtype=float)
            frame[:3, 3] += frame[:3, :3] @ (points.min(axis=0) + points.max(axis=0)) / 2
            self.maker.place(outline, pose_from_matrix(frame.tolist()))
            outline.empty_display_type = "SPHERE" if geometry.get("type") == "sphere" else "CUBE"
            outline.scale, outline.hide_select = np.ptp(points, axis=0) / 2 / self.unit, True

    def _joint(self, obj: Any, joint: dict[str, Any]) -> None:
        rest = {**but(joint, "parent", "child", "state"), "name": protected(joint.get("name", ""))}
        if joint.get("type") in AXIAL_JOINTS:
            rest.setdefault("axis", list(DEFAULT_AXIS))
        limits = section(joint, "limits") if self.model.traits.is_urdf and joint.get("type") in LIMITED else {}
        if limits and "lower" not in limits and "upper" not in limits:  # zero in a URDF, but an error in a scene
            rest["limits"] = {"lower": 0.0, "upper": 0.0, **limits}
        if "joint" in section(rest, "mimic"):
            rest["mimic"] = {**rest["mimic"], "joint": protected(rest["mimic"]["joint"])}
        left = write_properties(obj, "joint/", rest)
        if joint.get("parent") not in self.links:  # stays an error until the user attaches the link
            left["parent"] = joint.get("parent")
        store(obj, joint=left)
        complete_mimic(obj)
        shape_bone(obj, rest, self.unit)

    def _motors(self, above: dict[str, dict[str, Any]]) -> dict[str, Any]:
        free = {joint.get("name"): self.objects[child] for child, joint in above.items()}
        left = {}
        for key, motor in entries(self.model, "motors"):
            if obj := free.pop(str(motor.get("joint")), None):
                entry = {**but(motor, "joint"), "name": protected(motor.get("name", key))}
                store(obj, motor=write_properties(obj, "motor/", entry))
            else:
                left[key] = motor
        return left

    def _sensor(self, sensor: dict[str, Any], root: Any) -> None:
        link = self.objects.get(str(sensor.get("link")), root)
        entry = {**sensor, "link": protected(sensor["link"])} if "link" in sensor else sensor
        obj = self.maker.part("sensor", entry, link, None, self.collection("sensor"))
        store(obj, omit=[key for key in ("link", "pose") if key not in sensor])

    def _model(self, root: Any, left: dict[str, Any]) -> None:
        model = self.model
        root["model/name"] = str(model.get("name") or "")
        if model.get("build") is not None:
            write_sheet(root, model["build"])
        rest = but(model, "name", "build", *COLLECTIONS, *left)
        if isinstance(config := section(rest, "hebi").get("config"), str):
            rest["hebi"] = {**rest["hebi"], "config": str(Path(model.source).absolute().parent / config)}
        editable: dict[str, Any] = {key: rest.pop(key) for key in ("description", "webots", "hebi") if key in rest}
        rest |= write_properties(root, "model/", editable)
        if model.observed.keys() & {"controllers", "controller_files", "moveit_limits", "srdf"}:
            files = {"model": model.source, "srdf": model.observed.get("srdf")}
            store(root, imported={key: str(Path(file).absolute()) for key, file in files.items() if file})
        store(root, model=rest | {key: value for key, value in left.items() if value})
