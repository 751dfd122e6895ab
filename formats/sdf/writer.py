"""Writes an SDFormat model, with its model.config, meshes and textures."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import radians
from pathlib import Path
from typing import Any

import numpy as np

from ...analysis.masses import inertia_of, six_of, tensor_of
from ...core.data_paths import section
from ...core.wording import distance, listing
from ...core.xml_file import XmlElement, element, xml_bytes
from ...geometry.transforms import inverse
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import DEFAULT_AXIS, LIMITED, ROLES, entries
from ...model.document import Model
from ...model.pose import pose_from_matrix, pose_from_xyz_rpy
from ..bundle import Bundle
from ..urdf.schema import OVERLAY
from ..urdf.unsupported import own_keys
from ..urdf.waivers import waiver_elements
from ..urdf.writer import add_sheet, add_srdf
from .elements import axis_element, child_of, inertial_element, leaf, pose_element, put, shape_element, with_kept
from .files import CONFIG
from .gazebo_tags import apply_reference, renamed
from .joints import WORLD
from .links import TOKEN_INERTIA, TOKEN_MASS
from .sensors import LIDARS, parameters, sdf_type
from .values import OWN

_OLDEST = (1, 9)  # Gazebo Fortress reads it
_NEAREST_JOINT = {"planar": "fixed", "gearbox": "revolute"}
_HELD = ("base", "build", "closures", "configurations", "disabled_collisions", "home", "sdf", "srdf", "webots")
Entry = Mapping[str, Any]


def bundle_sdf(model: Model, path: Path, mesh_format: str | None, ros_package: str | None) -> Bundle:
    bundle = Bundle(model, path, path.parent, mesh_format, ros_package)
    writer = _Writer(bundle)
    root = writer.sdf()
    bundle.files[path] = xml_bytes(root)
    name, config = root["children"][0]["attributes"]["name"], path.with_name(CONFIG)
    if bundle.ownership.objection(config):
        bundle.notes.append(f"`{CONFIG}` was edited or is not from this export, so it was left alone.")
    else:
        about = leaf("name", name), leaf("version", "1.0"), leaf("sdf", path.name, {"version": writer.version})
        bundle.files[config] = xml_bytes(element("model", None, *about))
    add_srdf(bundle)
    add_sheet(bundle)
    bundle.notes += _losses(model)
    return bundle


def _matrix(entry: Entry, key: str = "pose") -> Floats:
    return np.array(section(entry, key).get("matrix", np.eye(4)), dtype=float)


def _pose(matrix: Floats, relative_to: str | None = None) -> XmlElement:
    return pose_element(pose_from_matrix(matrix.tolist()), relative_to)


def _nearest_possible(six: list[float]) -> list[float] | None:
    """None if the tensor is possible as it is. Dummy links and point masses often have one that is not."""
    tensor = tensor_of(np.array(six, dtype=float))
    if not np.isfinite(tensor).all():
        return None
    moments, axes = np.linalg.eigh(np.trace(tensor) / 2 * np.eye(3) - tensor)
    largest = np.abs(moments).max()
    if moments[0] >= -1e-16 * largest:
        return None
    return six_of(inertia_of(axes * np.maximum(moments, 1e-9 * largest) @ axes.T))


def _has_inertia(link: Entry) -> bool:
    return bool(section(link, "inertial").get("mass") or any(section(link, "inertial").get("inertia") or ()))


def _is_empty(link: Entry) -> bool:
    return not (_has_inertia(link) or any(link.get(key) for key in (*ROLES, "sdf")))


def _unique(name: str, taken: set[str]) -> str:
    """SDFormat reserves `::`, `world`, and names between double underscores."""
    base = name.replace("::", "__") or "unnamed"
    base = base.strip("_") or "unnamed" if re.fullmatch("__.*__", base) else base
    found, count = base, 1
    while found in taken:
        count += 1
        found = f"{base}_{count}"
    taken.add(found)
    return found


class _Writer:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle, self.model, self.notes = bundle, bundle.model, bundle.notes
        self.links, self.joints = dict(entries(self.model, "links")), dict(entries(self.model, "joints"))
        self.stated = section(self.model, "sdf")
        self.above = {joint.get("child"): key for key, joint in self.joints.items()}
        self.below: dict[Any, list[str]] = defaultdict(list)
        for key, joint in self.joints.items():
            self.below[joint.get("parent")].append(key)
        self.order = [key for key in self.links if key not in self.above]
        self.origins = {key: _matrix(self.links[key]) for key in self.order}
        for parent in self.order:
            for child in (self.joints[key].get("child") for key in self.below[parent]):
                if child in self.links and child not in self.origins:
                    self.order.append(child)
                    self.origins[child] = self.origins[parent] @ _matrix(self.links[child])
        if len(self.order) < len(self.links):
            raise ValueError("its joints form a loop")
        self.root = self.order[0]
        self.gazebo = [each for each in self.model.get("extensions") or () if each.get("tag") == "gazebo"]
        self.massless: list[str] = []
        self.mended: list[str] = []
        self.choose_forms()
        self.choose_names()
        needs = [_OLDEST, tuple(int(part) for part in re.findall(r"\d+", str(self.stated.get("version", ""))))]
        needs += [(1, 11) for joint in self.joints.values() if joint.get("mimic") or joint.get("type") == "screw"]
        self.version = ".".join(map(str, max(needs)))

    def choose_forms(self) -> None:
        """Links without mass become frames, the world, or the anchor of a joint, where they can."""
        users = [entry for kind in ("sensors", "closures") for _, entry in entries(self.model, kind)]
        used = {entry.get(end) for entry in users for end in ("link", "parent", "child")}
        used |= {
            section(each, "attributes").get("reference")
            for each in self.gazebo
            if any(child["tag"] in ("sensor", "light", "projector") for child in each.get("children", ()))
        }
        self.frames: set[str] = set()
        self.anchors: dict[str, str] = {}  # a virtual link, and the real one that is fixed to it
        for key in reversed(self.order[1:]):
            if not _is_empty(self.links[key]) or key in used or key not in self.above:
                continue
            joint, held = self.joints[self.above[key]], [self.joints[each] for each in self.below[key]]
            is_fixed = joint.get("type") == "fixed" and joint.get("parent") != WORLD
            if is_fixed and all(each.get("child") in self.frames for each in held):
                self.frames.add(key)
            elif self.links[key].get("virtual") and len(held) == 1 and held[0].get("type") == "fixed":
                child = held[0].get("child", "")
                if child in self.links and child not in self.frames and child not in self.anchors:
                    self.anchors[key] = child
        kinds = [self.joints[key].get("type") for key in self.below[self.root]]
        is_world = _is_empty(self.links[self.root]) and bool(kinds) and (self.root == WORLD or kinds == ["floating"])
        self.world = self.root if is_world else None

    def choose_names(self) -> None:
        """Links, joints and frames share one namespace."""
        taken = {WORLD}
        self.names: dict[str, dict[str, str]] = {"links": {}, "joints": {}, "closures": {}}
        for kind, names in self.names.items():
            for key, entry in entries(self.model, kind):
                if kind == "joints" and entry.get("parent") in self.anchors:
                    continue  # it is not written
                name = str(entry.get("name", key))
                wanted = f"{name}_joint" if kind != "links" and name in taken else name
                names[key] = WORLD if kind == "links" and key == self.world else _unique(wanted, taken)
        self.taken = taken
        changed = [f"{old} → {new}" for names in self.names.values() for old, new in names.items() if old != new]
        if changed:
            self.notes.append(f"SDFormat needs unique names without `::`, so these were renamed: {listing(changed)}.")

    def name(self, link: Any) -> str:
        return self.names["links"].get(self.anchors.get(link, link), str(link))

    def sdf(self) -> XmlElement:
        numbers = self.stated.get("frame") or [0.0] * 6
        self.own_frame = self.origins[self.root] @ pose_from_xyz_rpy(numbers[:3], numbers[3:])["matrix"]
        links = {key: self.link(key) for key in self.order if key != self.world and key not in self.anchors}
        joints = {key: written for key in self.joints if (written := self.tree_joint(key))}
        self.add_sensors(links, joints)
        model = element("model", {"name": _unique(str(self.model.get("name") or self.bundle.file.stem), {WORLD})})
        model["children"] += [_pose(self.own_frame), *links.values(), *joints.values()]
        model["children"] += [self.closure(key, closure) for key, closure in entries(self.model, "closures")]
        if self.stated.get("static"):
            model["children"].insert(0, leaf("static", "true"))
        elif self.model.get("base") == "fixed" and not self.world:
            ends = leaf("parent", WORLD), leaf("child", self.name(self.root))
            model["children"].append(element("joint", {"name": _unique("mount", self.taken), "type": "fixed"}, *ends))
        self.add_gazebo_tags(model, joints | links)
        model["children"] += [{**each, "tag": OWN + "waivers"} for each in waiver_elements(self.model)]
        namespaces = dict(pair.partition("=")[::2] for pair in str(self.stated.get("namespaces", "")).split())
        for prefix in sorted(_prefixes(model) - {"xml", "xmlns"}):
            namespaces.setdefault(f"xmlns:{prefix}", f"urn:{prefix}")
        if self.massless:
            self.notes.append(f"Gazebo needs a mass for every link, so {listing(self.massless)} got {TOKEN_MASS:g} kg.")
        if self.mended:
            self.notes.append(
                f"Gazebo tests the inertia of each link by itself, so that of {listing(self.mended)} was raised to a "
                "physically possible one."
            )
        return element("sdf", {"version": self.version, **namespaces}, model)

    def link(self, key: str) -> XmlElement:
        link, joint = self.links[key], self.joints.get(self.above.get(key, ""), {})
        parent = joint.get("parent")
        while parent in self.anchors:
            parent = self.joints[self.above[parent]].get("parent")
        if parent in self.origins and parent != self.world:
            pose = _pose(inverse(self.origins[parent]) @ self.origins[key], self.name(parent))
            pose = pose_element(link.get("pose"), self.name(parent)) if parent == joint["parent"] else pose
        else:
            pose = _pose(inverse(self.own_frame) @ self.origins[key])
        if key in self.frames:
            held = {"attached_to": self.name(parent), OWN + "joint": self.names["joints"][self.above[key]]}
            return element("frame", {"name": self.name(key), **held}, pose)
        written = element("link", {"name": self.name(key)}, pose)
        is_implied = self.stated.get("static") or "<inertial auto=" in str(link.get("sdf"))
        if _has_inertia(link) or not is_implied:
            written["children"].append(self.inertial(key))
        for role in ROLES:
            taken: set[str] = set()
            for name, shape in entries(link, role):
                written["children"].append(self.shape(role, shape, _unique(str(shape.get("name") or name), taken)))
        count = len(written["children"])
        for kept in with_kept(written, link)["children"][count:]:
            mesh = child_of(child_of(kept, "geometry") or {}, "mesh")
            if uri := child_of(mesh or {}, "uri"):  # a submesh
                uri["text"] = self.bundle.mesh(uri["text"])
        return written

    def inertial(self, key: str) -> XmlElement:
        inertial, marks = dict(section(self.links[key], "inertial")), {}
        if not inertial.get("mass"):
            self.massless.append(key)
            marks[OWN + "massless"] = "true"
            inertial |= {
                "mass": TOKEN_MASS,
                "inertia": inertial["inertia"] if _has_inertia(self.links[key]) else TOKEN_INERTIA,
            }
        if "inertia" in inertial and (possible := _nearest_possible(inertial["inertia"])):
            self.mended.append(key)
            inertial["inertia"] = possible
        return {**inertial_element(inertial), "attributes": marks}

    def shape(self, role: str, shape: Entry, name: str) -> XmlElement:
        geometry = section(shape, "geometry")
        if geometry.get("type") == "mesh" and "filename" in geometry:
            file = self.bundle.mesh(geometry["filename"], copied=("stl", "obj", "dae", "glb", "gltf"))
            shape = {**shape, "geometry": geometry | {"filename": file}}
        written = shape_element(role, shape, name)
        material = section(section(self.model, "materials"), str(shape.get("material"))) if role == "visual" else {}
        colour, texture = material.get("diffuseColor"), material.get("diffuseTexture")
        # A material would hide the colours inside the mesh.
        if (colour or texture) and section(shape, "geometry").get("filename") not in self.bundle.painted:
            written["children"].append(element("material", {OWN + "name": material.get("name")}))
            put(written, "material/diffuse", [*(colour or (1.0, 1.0, 1.0)), 1.0][:4])
            if texture:
                put(written, "material/pbr/metal/albedo_map", self.bundle.texture(texture))
        if role == "collision" and isinstance(shape.get("bitmask"), int):
            put(written, "surface/contact/collide_bitmask", shape["bitmask"])
        with_kept(written, shape)
        if diffuse := child_of(child_of(written, "material") or {}, "diffuse"):
            put(written, "material/ambient", diffuse["text"])
        return written

    def tree_joint(self, key: str) -> XmlElement | None:
        """A link that no joint holds is free in SDFormat, or at rest if the model is static."""
        joint = self.joints[key]
        child, parent = joint.get("child"), joint.get("parent")
        is_implied = joint.get("type") == "floating" or (joint.get("virtual") and self.stated.get("static"))
        if is_implied or child in self.frames or parent in self.anchors:
            return None
        frame = inverse(self.origins[self.anchors[child]]) @ self.origins[child] if child in self.anchors else np.eye(4)
        return self.joint(self.names["joints"][key], joint, frame)

    def closure(self, key: str, closure: Entry) -> XmlElement:
        ends = [self.origins[closure[end]] @ _matrix(closure, f"{end}_pose") for end in ("parent", "child")]
        if (gap := float(np.linalg.norm(ends[0][:3, 3] - ends[1][:3, 3]))) > 1e-5:
            self.notes.append(
                f"SDFormat closes a loop with all joints at zero, where the ends of `{key}` are {distance(gap)} apart. "
                "Gazebo will keep that gap."
            )
        return self.joint(self.names["closures"][key], closure, _matrix(closure, "child_pose"))

    def joint(self, name: str, joint: Entry, frame: Floats) -> XmlElement:
        kind = joint.get("type")
        if kind in _NEAREST_JOINT:
            self.notes.append(f"SDFormat has no such {kind} joint: `{name}` is written as {_NEAREST_JOINT[kind]}.")
            kind = _NEAREST_JOINT[kind]
        has_range = joint.get("unlimited") or {"lower", "upper"} & set(section(joint, "limits"))
        if kind in LIMITED and not has_range:
            joint = {**joint, "unlimited": True}
            if "parent_pose" not in joint:  # a closing pin needs no limits
                self.notes.append(f"`{name}` has no lower and upper limit, so it is written as unlimited.")
        if mimic := section(joint, "mimic"):
            joint = {**joint, "mimic": mimic | {"joint": self.names["joints"].get(mimic.get("joint", ""))}}
        written = element("joint", {"name": name, "type": "revolute" if kind == "continuous" else kind})
        written["children"] += [leaf(end, self.name(joint.get(end))) for end in ("parent", "child")]
        if not np.allclose(frame, np.eye(4), rtol=0, atol=1e-14):
            written["children"].append(_pose(frame))
        if kind not in ("fixed", "ball"):
            written["children"].append(axis_element(joint, joint.get("axis", DEFAULT_AXIS)))
        if "axis2" in joint:
            put(written, "axis2/xyz", list(joint["axis2"]))
        if kind == "screw":
            put(written, "screw_thread_pitch", section(joint, "screw").get("thread_pitch", 1.0))
        return with_kept(written, joint)

    def add_sensors(self, links: dict[str, XmlElement], joints: dict[str, XmlElement]) -> None:
        taken: dict[str, set[str]] = defaultdict(set)
        lost = []
        for key, sensor in entries(self.model, "sensors"):
            kind, link, joint = sdf_type(str(sensor.get("type"))), str(sensor.get("link")), str(sensor.get("joint"))
            pose, owner = _matrix(sensor), links.get(link)
            if kind == "force_torque":  # it belongs to a joint, and is placed in the joint's frame
                joint = joint if joint in joints else self.above.get(link, "")
                owner = joints.get(joint)
                if owner and link in self.origins:
                    pose = inverse(self.origins[self.joints[joint]["child"]]) @ self.origins[link] @ pose
            if not (owner and (kind or sensor.get("sdf"))):
                lost.append(key)
                continue
            name = _unique(str(sensor.get("name") or key), taken[owner["attributes"]["name"]])
            owner["children"].append(_sensor(sensor, name, kind or str(sensor.get("type")), pose))
        if lost:
            self.notes.append(f"SDFormat has no such sensor, or no link or joint for it: left out {listing(lost)}.")

    def add_gazebo_tags(self, model: XmlElement, owners: dict[str, XmlElement]) -> None:
        lost: dict[str, None] = {}
        for each in (renamed(each, self.names) for each in self.gazebo):
            reference = each["attributes"].get("reference")
            if not reference:
                model["children"] += each["children"]
            elif (owner := owners.get(reference)) and owner["tag"] != "frame":
                lost |= dict.fromkeys(apply_reference(owner, each))
            else:
                lost |= dict.fromkeys(child["tag"] for child in each["children"])
        if lost:
            self.notes.append(f"These settings in `<gazebo reference>` were left out: {listing(lost, 12)}.")


def _sensor(sensor: Entry, name: str, kind: str, pose: Floats) -> XmlElement:
    written = element("sensor", {"name": name, "type": kind}, _pose(pose))
    is_ray = "<ray>" in str(sensor.get("sdf")) or (kind.endswith("ray") and "<lidar>" not in str(sensor.get("sdf")))
    lidar = "ray" if is_ray else "lidar"
    for field, (path, factor, is_count) in parameters(kind, lidar).items():
        if isinstance(value := sensor.get(field), int | float):
            put(written, path, int(value) if is_count else value / factor)
    for field, way in (("opening_width", "horizontal"), ("opening_height", "vertical")) if kind in LIDARS else ():
        for end, share in (("min", -0.5), ("max", 0.5)) if field in sensor else ():
            put(written, f"{lidar}/scan/{way}/{end}_angle", share * radians(sensor[field]))
    with_kept(written, sensor)
    # libsdformat refuses a camera or a lidar that lacks these elements. The values are its defaults.
    if kind in LIDARS:
        put(written, f"{lidar}/scan/horizontal/samples", 640)
        put(written, f"{lidar}/range/min", 0.0)
    elif "opening_width" in parameters(kind, lidar):
        put(written, "camera/image/width", 320)
    return written


def _prefixes(node: XmlElement | None) -> set[str]:
    if node is None:
        return set()
    own = {name.partition(":")[0] for name in (node["tag"], *(node.get("attributes") or ())) if ":" in name}
    return own.union(*map(_prefixes, node.get("children") or ()))


def _losses(model: Model) -> Iterator[str]:
    owners = [model, *(entry for kind in ("links", "joints") for _, entry in entries(model, kind))]
    tags = dict.fromkeys(each.get("tag") for owner in owners for each in owner.get("extensions") or ())
    if lost := [tag for tag in tags if tag not in ("gazebo", OVERLAY)]:
        yield f"SDFormat has no place for these URDF elements, so they were left out: {listing(lost, 12)}."
    if motors := list(section(model, "motors")):
        yield f"SDFormat holds no motors: left out {listing(motors)}. Gazebo drives a joint through a plugin."
    if names := [key for key, joint in entries(model, "joints") if section(joint, "dynamics").get("armature")]:
        yield f"SDFormat holds no armature: left out that of {listing(names)}."
    if annotations := [key for key in (*section(model, "annotations"), *own_keys(model)) if key not in _HELD]:
        yield f"An SDFormat model cannot hold {listing(annotations, 12)}."
