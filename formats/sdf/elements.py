"""Turns the parts of a model dictionary into SDFormat elements. The exporter and the text editor both use it."""

from collections.abc import Mapping
from typing import Any

from ...core.data_paths import section
from ...core.errors import ReadError
from ...core.xml_file import XmlElement, element, parse_xml, words_of
from ...model.pose import pose_from_matrix
from ..urdf.schema import INERTIA, LIMITS
from .gltf_axes import converted
from .joints import DYNAMICS

Entry = Mapping[str, Any]
SIZES = {
    "box": ("size",),
    "plane": ("size",),
    "sphere": ("radius",),
    "cylinder": ("radius", "length"),
    "capsule": ("radius", "length"),
    "mesh": ("scale",),
}


def leaf(tag: str, value: Any, attributes: dict[str, Any] | None = None) -> XmlElement:
    return {**element(tag, attributes), "text": words_of(value)}


def leaves(entry: Entry, *names: str) -> list[XmlElement]:
    return [leaf(name, entry[name]) for name in names if entry.get(name) is not None]


def child_of(parent: XmlElement, tag: str) -> XmlElement | None:
    return next((child for child in parent.get("children", ()) if child["tag"] == tag), None)


def put(parent: XmlElement, path: str, value: Any) -> None:
    """Stores a value at a path such as `image/width`, unless there is one."""
    tag, _, rest = path.partition("/")
    if (child := child_of(parent, tag)) is None:
        parent["children"].append(child := element(tag) if rest else leaf(tag, value))
    if rest:
        put(child, rest, value)


def pose_element(pose: Entry | None, relative_to: str | None = None) -> XmlElement:
    pose = pose or {}
    if "matrix" in pose and not ("translation" in pose and "rotation_euler" in pose):
        pose = pose_from_matrix(pose["matrix"])
    numbers = [*pose.get("translation", (0, 0, 0)), *pose.get("rotation_euler", (0, 0, 0))]
    return leaf("pose", [0.0 if abs(each) < 1e-15 else float(each) for each in numbers], {"relative_to": relative_to})


def inertial_element(inertial: Entry) -> XmlElement:
    written = element("inertial", None, pose_element(inertial.get("pose")), *leaves(inertial, "mass"))
    if "inertia" in inertial:
        moments = dict(zip(INERTIA, inertial["inertia"], strict=True))
        written["children"].append(element("inertia", None, *leaves(moments, *INERTIA)))
    return written


def shape_element(role: str, shape: Entry, name: str) -> XmlElement:
    shape = converted(shape, to_gazebo=True)
    geometry = section(shape, "geometry")
    kind = geometry.get("type", "empty")
    sizes = leaves(geometry, *SIZES.get(kind, ()))
    if kind == "ellipsoid":
        sizes = [leaf("radii", [extent / 2 for extent in geometry["size"]])]
    elif kind == "mesh":
        sizes.insert(0, leaf("uri", geometry.get("filename", "")))
    form = element("geometry", None, element(kind, None, *sizes))
    return element(role, {"name": name}, pose_element(shape.get("pose")), form)


def axis_element(joint: Entry, direction: Any) -> XmlElement:
    """Without a lower and an upper limit, a joint is unlimited."""
    axis, limits = element("axis", None, leaf("xyz", list(direction))), section(joint, "limits")
    if joint.get("type") == "continuous" or joint.get("unlimited"):
        limits = {name: value for name, value in limits.items() if name not in ("lower", "upper")}
    elif joint.get("type") in ("revolute", "prismatic"):
        limits = {"lower": 0.0, "upper": 0.0} | limits
    parts = {"limit": leaves(limits, *LIMITS), "dynamics": leaves(section(joint, "dynamics"), *DYNAMICS)}
    axis["children"] += [element(tag, None, *inner) for tag, inner in parts.items() if inner]
    if mimic := section(joint, "mimic"):
        factors = leaves(
            {"multiplier": 1.0, "offset": 0.0, "reference": 0.0} | mimic, "multiplier", "offset", "reference"
        )
        axis["children"].append(element("mimic", {"joint": mimic.get("joint")}, *factors))
    return axis


def with_kept(written: XmlElement, entry: Entry) -> XmlElement:
    """Adds what the reader kept in the entry's `sdf` annotation. Raises ValueError if that is no longer XML."""
    if isinstance(text := entry.get("sdf"), str) and text:
        try:
            lay_over(written, parse_xml(text, "").plain())
        except ReadError as error:
            raise ValueError(f"the `sdf` annotation of `{entry.get('name')}` is broken: {error.cause}") from None
    return written


def lay_over(written: XmlElement, extra: XmlElement) -> None:
    written["attributes"] |= extra.get("attributes") or {}
    own = {child["tag"]: child for child in written["children"] if "name" not in child["attributes"]}
    for child in extra.get("children") or ():
        if child["tag"] in own:
            lay_over(own.pop(child["tag"]), child)
        elif written["tag"] != "geometry":  # if the shape was replaced, the rest of the old one does not apply
            written["children"].append(child)
