"""Finds the elements of an SDFormat file that are misspelt, misplaced, repeated or left unattached."""

from collections.abc import Iterator

from ...core.cases import Case, excused, fail
from ...core.spelling import near_miss, respelling
from ...core.xml_file import Node
from ..node_places import place_of
from .schema import CHILDREN, MEANT, homes_of, key_of
from .values import is_true

_NAMED = ("link", "joint", "collision", "visual", "sensor", "frame")
_SWITCHES = ("static", "self_collide", "kinematic", "gravity")
_BEFORE_FRAMES = ("", "1.0", "1.2", "1.3", "1.4", "1.5", "1.6")
_REPEATABLE = (
    *(*_NAMED, "model", "world", "actor", "include", "plugin", "gripper", "polyline", "model_state"),
    *("light", "projector", "battery", "audio_sink", "audio_source", "particle_emitter"),
    "velocity_decay",  # Gazebo's own converter writes it twice
)


def element_faults(root: Node) -> Iterator[Case]:
    yield from _misspelt(root, "sdf")
    yield from _removed(root) if root.attributes.get("version", "") not in _BEFORE_FRAMES else ()
    for model in (node for node in root.children if node.tag == "model"):
        yield from _unattached(model)


def _removed(root: Node) -> Iterator[Case]:
    for node in root.walk():
        if node.tag == "use_parent_model_frame" and is_true(node.text):
            fault = (
                "`<use_parent_model_frame>`. Fix: remove it. If the axis is given in the model's frame, write "
                '`<xyz expressed_in="__model__">`'
            )
        elif node.tag == "pose" and node.attributes.get("frame"):
            fault = "the attribute `frame` of a `<pose>`. Fix: write `relative_to`"
        else:
            continue
        yield fail(place_of(node), f"since version 1.7, SDFormat ignores {fault}.", cause="removed", group=node.tag)


def _unattached(model: Node) -> Iterator[Case]:
    """A loose part that collides may be meant as one, but a sensor or a mere frame falls through the floor."""
    joints = (joint for joint in model.children if joint.tag == "joint")
    ends = {part for joint in joints for end in joint.children for part in (end.text, *end.text.split("::"))}
    for part in (node for node in model.children if node.tag in ("link", "model") and ends and not _is_static(model)):
        held = {node.tag for node in part.walk()}
        is_loose = part.attributes.get("name") not in ends and not _is_static(part)
        if is_loose and ("sensor" in held or (part.tag == "link" and "collision" not in held)):
            message = "no joint holds it, so it falls off the robot. Fix: add a fixed joint."
            yield fail(place_of(part), message, cause="unattached")


def _is_static(model: Node) -> bool:
    return bool((static := model.find("static")) and is_true(static.text))


def _repeated(parent: Node, known: tuple[str, ...]) -> Iterator[Case]:
    seen: dict[tuple[str, str], Node] = {}
    for node in (node for node in parent.children if node.tag in known):
        name = node.attributes.get("name", "")
        first = seen.setdefault((node.tag, name), node)
        if node.tag in _NAMED[2:] and not name:
            yield fail(
                place_of(node), f"a `<{node.tag}>` has no name, which SDFormat requires. Fix: add one.", cause="name"
            )
        elif first is not node and node.tag in _NAMED[2:]:  # `structure.names` judges links and joints
            message = f"another {node.tag} of `{parent.attributes.get('name')}` has this name, which SDFormat refuses."
            yield fail([place_of(node), place_of(first)], f"{message} Fix: rename one.", cause="name")
        elif first is not node and node.tag not in _REPEATABLE:
            message = f"`<{parent.tag}>` has a second `<{node.tag}>`, and only the first is read. Fix: remove one."
            case = fail([place_of(node), place_of(first)], message, cause="repeated", group=node.tag)
            is_zero = node.tag == "pose" and not (node.attributes or node.text.strip("0.- "))
            is_same = node.plain() == first.plain() or is_zero or not (node.text or node.children)
            yield excused(case, "the second one changes nothing" if is_same else None)


def _misspelt(parent: Node, key: str) -> Iterator[Case]:
    known, given = CHILDREN[key], {node.tag for node in parent.children}
    yield from _repeated(parent, known)
    for node in parent.children:
        place = place_of(node)
        if node.tag in known:
            inner = key_of(key, node.tag)
            if node.tag in _SWITCHES and node.text.lower() not in ("true", "false", "1", "0", ""):
                message = f"`<{node.tag}>` is `{node.text[:40]}`. Fix: write `true` or `false`."
                yield fail(place, message, cause="switch", group=node.tag)
            yield from _attributes(node, CHILDREN[inner] if inner else ()) if node.attributes else ()
            yield from _misspelt(node, inner) if inner else ()
        elif key != "sdf" and (home := homes_of(node.tag)):
            message = f"`<{node.tag}>` is ignored directly inside `<{parent.tag}>`. Fix: move it into {home}."
            yield fail(place, message, cause="misplaced", group=node.tag)
        elif node.tag == "gazebo":
            message = "`<gazebo>` belongs to URDF, so it is skipped with all that it holds. Fix: remove its two tags."
            yield fail(place, message, cause="misplaced", group=node.tag)
        else:
            meant = MEANT.get(node.tag) or respelling(node.tag, known) or near_miss(node.tag, known)
            if meant in known and meant not in given:
                message = (
                    f"`<{parent.tag}>` has no `<{node.tag}>` in SDFormat, so it is skipped. Did you mean `<{meant}>`?"
                )
                yield fail(place, message, cause="misspelt_element", group=node.tag)


def _attributes(node: Node, children: tuple[str, ...]) -> Iterator[Case]:
    """URDF writes values as attributes, and SDFormat as text."""
    for name in node.attributes:
        if MEANT.get(name, name) in children or name in ("value", "xyz", "rpy"):
            where = f"an element `<{MEANT.get(name, name)}>`" if children else "the element's text"
            message = f"`<{node.tag}>` has the attribute `{name}`, as in URDF, and Gazebo skips it."
            yield fail(place_of(node), f"{message} Fix: give the value as {where}.", cause="attribute", group=node.tag)
            return
