"""Writes a URDF, with its meshes and textures, and an SRDF and a build sheet beside it where the model has them."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from ...core.data_paths import section
from ...core.errors import ReadError
from ...core.wording import count, listing
from ...core.xml_file import XmlElement, element, xml_bytes
from ...core.yaml_file import read_yaml
from ...core.yaml_writer import yaml_bytes
from ...model.configurations import INITIAL, initial_values, with_states
from ...model.dictionary import entries
from ...model.document import Model
from ...model.urdf_version import urdf_version
from ..bundle import Bundle
from ..file_names import is_file
from ..meshes.primitives import rounded_mesh
from .elements import inertial_element, joint_element, material_element, shape_element, with_extensions
from .schema import LIMITS
from .unsupported import OTHER_GEOMETRY_TYPES, leftovers, own_keys
from .waivers import waiver_elements

PLANE_THICKNESS = 0.001
_NEAREST_JOINT = {"ball": "fixed", "universal": "fixed", "screw": "revolute", "gearbox": "revolute"}


def bundle_urdf(model: Model, path: Path, mesh_format: str | None, ros_package: str | None) -> Bundle:
    root = path.parent.parent if path.parent.name == "urdf" else path.parent
    bundle = Bundle(model, path, root, mesh_format, ros_package)
    # Gazebo names a nameless collision itself, and contact sensors refer to it by that name.
    add_urdf(bundle, nameless={tuple(where) for where in model.observed.get("made_up_names", ())})
    add_srdf(bundle)
    add_sheet(bundle)
    bundle.notes += _losses(model)
    return bundle


def add_urdf(bundle: Bundle, nameless: set[Any]) -> None:
    model = bundle.model
    children = [_material(bundle, key, material) for key, material in entries(model, "materials")]
    children += [_link(bundle, key, link, nameless) for key, link in entries(model, "links")]
    children += [_joint(bundle, key, joint) for key, joint in entries(model, "joints")]
    robot = element("robot", {"name": model.get("name") or None}, *children, *waiver_elements(model))
    bundle.files[bundle.file] = xml_bytes(with_extensions(robot, model))


def _material(bundle: Bundle, key: str, material: dict[str, Any]) -> XmlElement:
    texture = material.get("diffuseTexture")
    return material_element({"name": key} | material | {"diffuseTexture": texture and bundle.texture(texture)})


def _link(bundle: Bundle, key: str, link: dict[str, Any], nameless: set[Any]) -> XmlElement:
    children = [inertial_element(link["inertial"])] if section(link, "inertial") else []
    for role in ("visual", "collision"):
        for shape_key, shape in entries(link, role):
            name = shape.get("name", shape_key)
            written = dict(shape)
            if "geometry" in shape:
                written["geometry"] = _geometry(bundle, name, section(shape, "geometry"))
            if material := section(section(bundle.model, "materials"), str(shape.get("material"))).get("name"):
                written["material"] = material
            children.append(shape_element(role, written, None if ("links", key, role, shape_key) in nameless else name))
    return with_extensions(element("link", {"name": link.get("name", key)}, *children), link)


def _geometry(bundle: Bundle, name: str, geometry: dict[str, Any]) -> dict[str, Any]:
    kind = geometry.get("type")
    if kind == "mesh" and "filename" in geometry:
        return geometry | {"filename": bundle.mesh(geometry["filename"])}
    if kind not in OTHER_GEOMETRY_TYPES or (kind == "capsule" and urdf_version(bundle.model) >= (1, 1)):
        return geometry
    bundle.notes.append(f"URDF has no {kind}: each is written as a {'box 1 mm thick' if kind == 'plane' else 'mesh'}.")
    if kind == "plane":
        return {"type": "box", "size": [*geometry["size"][:2], PLANE_THICKNESS]}
    return {"type": "mesh", "filename": bundle.generated_mesh(name, rounded_mesh(geometry))}


def _joint(bundle: Bundle, key: str, joint: dict[str, Any]) -> XmlElement:
    name, kind, limits = joint.get("name", key), joint.get("type"), section(joint, "limits")
    if kind in _NEAREST_JOINT:
        nearest = _NEAREST_JOINT[kind]
        nearest = "continuous" if nearest == "revolute" and "lower" not in limits else nearest
        bundle.notes.append(f"URDF has no {kind} joint: `{name}` is written as {nearest}.")
        kind = nearest
    if kind == "prismatic" and joint.get("unlimited"):
        bundle.notes.append(f"URDF has no unlimited prismatic joint: `{name}` is limited to ±1000 m.")
        limits = {"lower": -1000.0, "upper": 1000.0} | limits
    child = section(section(bundle.model, "links"), str(joint.get("child")))
    is_incomplete = any(part in limits for part in LIMITS) and not ("effort" in limits and "velocity" in limits)
    if is_incomplete and urdf_version(bundle.model) < (1, 2):
        bundle.notes.append("URDF before 1.2 requires effort and velocity limits, so a missing one is written as 0.")
        limits = {"effort": 0.0, "velocity": 0.0} | limits
    written = joint | {"name": name, "type": kind, "limits": limits}
    return joint_element(written, joint.get("origin") or child.get("pose"))


def add_srdf(bundle: Bundle) -> None:
    model, path = bundle.model, bundle.file.with_suffix(".srdf")
    pairs, rest = model.get("disabled_collisions") or (), section(model, "srdf")
    if elements := with_states(model):
        rest = rest | {"elements": elements}
        if model.get("home") and initial_values(model) and model["home"] != INITIAL:
            bundle.notes.append("The home is written to the SRDF. The initial values of ros2_control are unchanged.")
    if bundle.ownership.objection(path):
        if (pairs or rest) and os.path.realpath(path) != os.path.realpath(model.observed.get("srdf", "")):
            bundle.notes.append(
                f"`{path.name}` was edited or is not from an export of this robot, so it was left alone. It may "
                "lack the model's disabled collisions and groups."
            )
        return
    if not (pairs or rest or is_file(path)):
        return
    children = list(rest.get("elements", ()))
    for a, b in pairs:
        reason = section(rest, "reasons").get(" ".join(sorted((a, b))), "User")
        children.append(element("disable_collisions", {"link1": a, "link2": b, "reason": reason}))
    attributes = {"name": model.get("name"), "generator": "kinelint", **section(rest, "attributes")}
    bundle.files[path] = xml_bytes(element("robot", attributes, *children))
    if unused := model.observed.get("srdf_unused_pairs"):
        bundle.notes.append(f"Left out of the SRDF: {count(len(unused), 'pair')} with a link that the robot lacks.")
    if absent := [
        name for name in _names_in(rest.get("elements", ())) if name not in (*model["links"], *model["joints"])
    ]:
        bundle.notes.append(
            f"The SRDF's groups and states name {listing(dict.fromkeys(absent))}, which the robot lacks."
        )


def _names_in(elements: Sequence[XmlElement]) -> Iterator[str]:
    """The links and joints that SRDF elements refer to. A virtual joint is the SRDF's own."""
    own = {each["attributes"].get("name") for each in elements if each["tag"] == "virtual_joint"}
    for each in (*elements, *(child for parent in elements for child in parent.get("children", ()))):
        keys = ("base_link", "tip_link", "parent_link", "child_link", *(["name"] * (each["tag"] in ("link", "joint"))))
        yield from (name for key in keys if (name := each["attributes"].get(key)) and name not in own)


def add_sheet(bundle: Bundle) -> None:
    if sheet := bundle.model.get("build"):
        path = bundle.file.with_suffix(".build.yaml")
        with suppress(ReadError):
            if read_yaml(path).data == sheet:  # an unchanged sheet keeps its comments
                return
        bundle.files[path] = yaml_bytes(sheet)


def _placed_root(model: Model) -> str | None:
    children = {joint.get("child") for _, joint in entries(model, "joints")}
    for key, link in entries(model, "links"):
        if key not in children and not np.allclose(section(link, "pose").get("matrix", np.eye(4)), np.eye(4)):
            return key
    return None


def _losses(model: Model) -> Iterator[str]:
    advice = "Export a SMURF to keep them."
    for kind in ("sensors", "motors"):
        if names := list(section(model, kind)):
            yield f"URDF holds no {kind}: left out {listing(names)}. {advice}"
    if closures := list(section(model, "closures")):
        yield f"URDF holds only a tree, so these loops are left open: {listing(closures)}. MJCF and SDFormat keep them."
    # Where a robot stands in a scene is not a part of it.
    if not model.traits.is_scene and (root := _placed_root(model)):
        yield f"URDF has no world, so the pose of the root link `{root}` is left out. {advice}"
    keys: dict[str, dict[str, None]] = defaultdict(dict)
    owners: dict[str, int] = defaultdict(int)
    for kind, _, rest in leftovers(model):
        lost = [
            f"{key}/{inner}" if inner else key
            for key, value in rest.items()
            if key not in ("type", "geometry", "unlimited")  # these have a note of their own
            for inner in (value if isinstance(value, dict) else [""])
        ]
        if lost:
            keys[kind].update(dict.fromkeys(lost))
            owners[kind] += 1
    for kind, lost_keys in keys.items():
        yield f"URDF cannot hold {listing(lost_keys, 12)} of {count(owners[kind], kind[:-1])}. {advice}"
    annotations = [*section(model, "annotations"), *own_keys(model)]
    if annotations := [
        key
        for key in annotations
        if key not in ("build", "disabled_collisions", "srdf", "webots", "closures", "configurations", "home")
    ]:
        yield f"URDF cannot hold the annotations {listing(annotations, 12)}. {advice}"
