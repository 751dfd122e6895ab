"""Finds the elements of an SDFormat file that are misspelt, misplaced, repeated or left unattached."""

from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.spelling import near_miss, respelling
from ...core.xml_file import Node
from .values import is_true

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
_NAMED = ("link", "joint", "collision", "visual", "sensor", "frame")
_REPEATABLE = (*_NAMED, "model", "include", "plugin")


def element_faults(root: Node) -> Iterator[Case]:
    yield from _misspelt(root)
    for model in (node for node in root.children if node.tag == "model"):
        yield from _unattached(model)


def _place(node: Node) -> Place:
    name = node.attributes.get("name")
    return Place(node.tag if name else "file", name or Path(node.file).name, None, node.file, node.line)


def _unattached(model: Node) -> Iterator[Case]:
    """A loose part that collides may be meant as one, but a sensor or a mere frame falls through the floor."""
    ends = {end.text.rpartition("::")[2] for joint in model.children if joint.tag == "joint" for end in joint.children}
    is_static = (static := model.find("static")) and is_true(static.text)
    for link in (node for node in model.children if node.tag == "link" and ends and not is_static):
        if link.attributes.get("name") not in ends and (link.find("sensor") or not link.find("collision")):
            message = "no joint holds it, so it falls off the robot. Fix: add a fixed joint."
            yield fail(_place(link), message, cause="unattached")


def _repeated(parent: Node) -> Iterator[Case]:
    seen: dict[tuple[str, str], Node] = {}
    for node in (node for node in parent.children if node.tag in CHILDREN[parent.tag]):
        name = node.attributes.get("name", "")
        first = seen.setdefault((node.tag, name), node)
        if node.tag in _NAMED[2:] and not name:
            yield fail(
                _place(node), f"a `<{node.tag}>` has no name, which SDFormat requires. Fix: add one.", cause="name"
            )
        elif first is not node and node.tag in _NAMED[2:]:  # `structure.names` judges links and joints
            message = f"another {node.tag} of `{parent.attributes.get('name')}` has this name, which SDFormat refuses."
            yield fail([_place(node), _place(first)], f"{message} Fix: rename one.", cause="name")
        elif first is not node and node.tag not in _REPEATABLE:
            message = f"`<{parent.tag}>` has a second `<{node.tag}>`, and only the first is read. Fix: remove one."
            yield fail([_place(node), _place(first)], message, cause="repeated", group=node.tag)


def _misspelt(parent: Node) -> Iterator[Case]:
    known, given = CHILDREN[parent.tag], {node.tag for node in parent.children}
    yield from _repeated(parent)
    for node in parent.children:
        place = _place(node)
        if node.tag in known:
            yield from _misspelt(node) if node.tag in CHILDREN else ()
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
