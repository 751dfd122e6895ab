"""Finds the elements of an SDFormat file that are misspelt, or are written as URDF writes them."""

from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.spelling import near_miss, respelling
from ...core.xml_file import Node

_SHAPE = ("pose", "geometry")
# The elements that decide how a model moves, weighs and collides, by their parent.
CHILDREN = {
    "sdf": ("model",),
    "model": ("link", "joint", "model", "frame", "include", "plugin", "static", "self_collide", "pose"),
    "link": ("inertial", "collision", "visual", "sensor", "pose", "gravity", "self_collide", "kinematic"),
    "inertial": ("mass", "inertia", "pose"),
    "inertia": ("ixx", "ixy", "ixz", "iyy", "iyz", "izz"),
    "collision": (*_SHAPE, "surface"),
    "visual": (*_SHAPE, "material"),
    "geometry": ("box", "cylinder", "sphere", "capsule", "ellipsoid", "mesh", "plane"),
    "box": ("size",),
    "cylinder": ("radius", "length"),
    "capsule": ("radius", "length"),
    "sphere": ("radius",),
    "mesh": ("uri", "scale"),
    "joint": ("parent", "child", "pose", "axis", "axis2", "sensor", "physics"),
    "axis": ("xyz", "limit", "dynamics"),
    "limit": ("lower", "upper", "effort", "velocity"),
    "dynamics": ("damping", "friction", "spring_stiffness", "spring_reference"),
}
_MEANT = {"origin": "pose", "height": "length", "filename": "uri"}
_BELONGS_IN = {
    ("link", "mass"): "inertial",
    ("link", "inertia"): "inertial",
    ("link", "geometry"): "collision>` or `<visual",
    ("joint", "limit"): "axis",
    ("joint", "dynamics"): "axis",
    ("geometry", "pose"): "collision>` or `<visual",
    ("geometry", "scale"): "mesh",
}


def misspelt_elements(parent: Node) -> Iterator[Case]:
    known, given = CHILDREN[parent.tag], {node.tag for node in parent.children}
    for node in parent.children:
        place = Place("file", Path(node.file).name, None, node.file, node.line)
        if node.tag in known:
            yield from misspelt_elements(node) if node.tag in CHILDREN else ()
        elif home := _BELONGS_IN.get((parent.tag, node.tag)):
            message = f"`<{node.tag}>` is ignored directly inside `<{parent.tag}>`. Fix: move it into `<{home}>`."
            yield fail(place, message, cause="misplaced", group=node.tag)
        else:
            meant = _MEANT.get(node.tag) or respelling(node.tag, known) or near_miss(node.tag, known)
            if meant in known and meant not in given:
                message = (
                    f"`<{parent.tag}>` has no `<{node.tag}>` in SDFormat, so it is skipped. Did you mean `<{meant}>`?"
                )
                yield fail(place, message, cause="misspelt_element", group=node.tag)
