"""Turns the parts of a model dictionary into URDF elements. The exporter and the text editor both write through it."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from ...core.data_paths import section
from ...core.xml_file import XmlElement, element
from ...model.pose import pose_from_matrix
from .schema import DIMENSIONS, DYNAMICS, INERTIA, LIMITS, OVERLAY

Entry = Mapping[str, Any]
JOINT_PARTS = {
    "limit": ("limits", LIMITS),
    "dynamics": ("dynamics", DYNAMICS),
    "mimic": ("mimic", ("joint", "multiplier", "offset")),
}


def origin_element(pose: Entry | None) -> XmlElement:
    pose = pose or {}
    if "matrix" in pose and not ("translation" in pose and "rotation_euler" in pose):
        pose = pose_from_matrix(pose["matrix"])
    xyz, rpy = pose.get("translation", (0, 0, 0)), pose.get("rotation_euler", (0, 0, 0))
    return element("origin", {"xyz": _without_noise(xyz), "rpy": _without_noise(rpy)})


def _without_noise(values: Any) -> list[float]:
    return [0.0 if abs(value) < 1e-15 else float(value) for value in values]


def inertial_element(inertial: Entry) -> XmlElement:
    children = [origin_element(inertial.get("pose"))]
    if "mass" in inertial:
        children.append(element("mass", {"value": inertial["mass"]}))
    if "inertia" in inertial:
        children.append(element("inertia", dict(zip(INERTIA, inertial["inertia"], strict=True))))
    return element("inertial", None, *children)


def geometry_element(geometry: Entry) -> XmlElement:
    if "type" not in geometry:
        return element("geometry")
    names = ("filename", "scale") if geometry["type"] == "mesh" else DIMENSIONS.get(geometry["type"], ())
    return element("geometry", None, element(geometry["type"], {name: geometry.get(name) for name in names}))


def shape_element(role: str, shape: Entry, name: str | None) -> XmlElement:
    children = [origin_element(shape.get("pose"))]
    if "geometry" in shape:
        children.append(geometry_element(section(shape, "geometry")))
    if role == "visual" and shape.get("material"):
        children.append(element("material", {"name": shape["material"]}))
    return with_extensions(element(role, {"name": name}, *children), shape)


def material_element(material: Entry) -> XmlElement:
    children = []
    if (colour := material.get("diffuseColor")) is not None:
        children.append(element("color", {"rgba": [*colour, 1.0][:4]}))
    if material.get("diffuseTexture"):
        children.append(element("texture", {"filename": material["diffuseTexture"]}))
    return with_extensions(element("material", {"name": material.get("name")}, *children), material)


def joint_element(joint: Entry, origin: Entry | None) -> XmlElement:
    children = [origin_element(origin)]
    children += [element(end, {"link": joint[end]}) for end in ("parent", "child") if end in joint]
    if "axis" in joint:
        children.append(element("axis", {"xyz": joint["axis"]}))
    for tag, (key, names) in JOINT_PARTS.items():
        if given := {name: joint[key][name] for name in names if name in section(joint, key)}:
            children.append(element(tag, given))
    return with_extensions(element("joint", {"name": joint.get("name"), "type": joint.get("type")}, *children), joint)


def with_extensions(written: XmlElement, entry: Entry) -> XmlElement:
    for extension in entry.get("extensions") or ():
        if extension.get("tag") == OVERLAY:
            _lay_over(written, extension)
        else:
            written["children"].append(extension)
    return written


def _lay_over(written: XmlElement, overlay: XmlElement) -> None:
    attributes, children = written.setdefault("attributes", {}), written.setdefault("children", [])
    for name, value in (overlay.get("attributes") or {}).items():
        attributes.setdefault(name, value)
    own = {child["tag"]: child for child in reversed(children)}
    for extra in overlay.get("children") or ():
        if extra["tag"] in own:
            _lay_over(own.pop(extra["tag"]), extra)
        elif written["tag"] != "geometry" or extra["tag"] not in DIMENSIONS:
            children.append(deepcopy(extra))
