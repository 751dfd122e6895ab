"""Rules about names, and how the parts refer to each other."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from ...analysis.tree import robot
from ...core.cases import Fix, blocked, excused, fail, note, warn
from ...core.data_paths import Path, section
from ...core.patterns import deferred
from ...core.reasons import BROKEN_TREE
from ...core.wording import count, listing, suggestion
from ...model.dictionary import entries
from ...model.document import Model
from ...model.extensions import Element, extensions
from ..rule import Cases, RobotFacts, needs, rule

_PORTABLE = deferred(r"[A-Za-z0-9_][A-Za-z0-9_.\-/]*")
_MOST_SUGGESTIONS = 20  # each compares with every name, which a generated file full of faults would feel


def portable_name(name: str) -> str | None:
    """None if the name would lose a part of its meaning: letters of another script, or an unexpanded expression."""
    plain = "".join(
        each for each in unicodedata.normalize("NFKD", name.replace("ß", "ss")) if not unicodedata.combining(each)
    )
    if re.search(r"\$[{(]", name) or any(letter.isalnum() and not letter.isascii() for letter in plain):
        return None
    return re.sub(r"[^A-Za-z0-9_]+", "_", plain).strip("_") or None


def _rename(path: Path, old: str, new: str | None, taken: set[str]) -> Fix | None:
    """Never safe: controllers, launch files and other descriptions use the name too."""
    if new is None or new in taken:
        return None
    taken.add(new)
    return Fix(f"Rename `{old}` to `{new}`", [{"op": "rename", "path": list(path), "value": new}], safe=False)


@rule(
    "structure.names",
    "error",
    causes={
        "unnamed": ("Name is missing", "URDF parsers refuse a robot, link or joint without a name."),
        "repeated": ("Name is used twice", "URDF parsers refuse a robot with repeated names."),
        "portable": (
            "Name has non-portable characters",
            "ROS topics, USD paths and generated code accept only some characters.",
        ),
        "shared": ("Joint and link share a name", "Gazebo (SDFormat) keeps links and joints in one namespace."),
    },
)
def names(facts: RobotFacts) -> Cases:
    """The robot, a link or a joint has no name, or a name is used twice. It is a warning if the name of a link or a
    joint has spaces, accents or other characters that are not portable. It is a note if the name of the robot or of a
    fixed joint has them. A joint with a link's name is a warning, or a note if that is the robot's convention. Neither
    is reported for MJCF.

    Why: URDF parsers refuse missing and repeated names. Gazebo keeps links and joints in one namespace, and ROS topics,
    USD paths and generated code take only some characters.

    Fix: Rename it. The offered fix changes the references within the model. It is unsafe, because controllers and other
    files use the name too.
    """
    model = facts.model
    own_name = str(model.get("name") or "")
    if not own_name.strip():
        how = "set `model/name` on the root link" if model.traits.is_scene else "give it one"
        yield fail(
            facts.place("name"),
            f"the robot has no name, so URDF parsers refuse it. Fix: {how}.",
            cause="unnamed",
            alone=True,
        )
    elif not (_PORTABLE.fullmatch(own_name) or model.traits.is_mujoco):
        fix = _rename(("name",), own_name, portable_name(own_name), set())
        yield note(facts.place("name"), _not_portable(own_name), cause="portable", fix=fix)
    link_names = {str(link.get("name")) for _, link in entries(model, "links")}
    taken = link_names | {str(joint.get("name")) for _, joint in entries(model, "joints")}
    for collection in ("links", "joints"):
        first: dict[str, str] = {}
        for key, entry in entries(model, collection):
            name, path, kind = str(entry.get("name") or ""), (collection, key), collection[:-1]
            if not name.strip():
                yield fail(
                    facts.place(*path),
                    "it has no name, so URDF parsers refuse it. Fix: give it one.",
                    cause="unnamed",
                    alone=True,
                )
            elif first.setdefault(name, key) != key:
                other = facts.place(collection, first[name])
                where = f" (line {other.line})" if other.line else f" (`{other.object}`)" if other.object else ""
                message = f"another {kind}{where} has this name, so URDF parsers refuse the robot. "
                message += "Fix: rename or remove one."
                # In a file, nothing says which of two links a joint means.
                free = next(new for n in range(2, len(taken) + 3) if (new := f"{name}_{n}") not in taken)
                fix = _rename(path, name, free, taken) if kind == "joint" or model.traits.is_scene else None
                yield fail([facts.place(*path), other], message, cause="repeated", alone=True, fix=fix)
            elif model.traits.is_mujoco:
                continue
            elif not _PORTABLE.fullmatch(name.replace("::", "/") if model.traits.is_sdf else name):
                fix = _rename(path, name, portable_name(name), taken)
                case = warn(facts.place(*path), _not_portable(name), cause="portable", fix=fix)
                is_tf_style = name[0] == "/" and _PORTABLE.fullmatch(name[1:])
                is_unused = kind == "joint" and entry.get("type") == "fixed" and "$" not in name
                reason = "no topic or controller names a fixed joint" if is_unused else None
                yield excused(case, "ROS 1 allows a leading `/`" if is_tf_style else reason)
            elif kind == "joint" and name in link_names:
                message = "a link has the same name, which SDFormat (Gazebo) does not allow. Fix: rename the joint."
                fix = _rename(path, name, f"{name}_joint", taken)
                report = warn if _is_exception(model, link_names) else note
                yield report(facts.place(*path), message, cause="shared", fix=fix)


def _is_exception(model: Model, link_names: set[str]) -> bool:
    """Whether the robot's other joints have names of their own. Some exporters name every joint after its link."""
    joints = section(model, "joints")
    return 10 * len(link_names & joints.keys()) <= min(len(joints), 20)


def _not_portable(name: str) -> str:
    odd = dict.fromkeys(re.sub(r"[A-Za-z0-9_.\-/]", "", name) or name[0])
    return f"the name has {listing(odd).replace('` `', 'a space')}, which ROS names and USD paths cannot hold. " + (
        f"Fix: call it `{better}`." if (better := portable_name(name)) else "Fix: use only A to Z, digits and `_`."
    )


@rule(
    "structure.tree",
    "error",
    causes={
        "empty": "Robot has no links",
        "unknown": "Joint refers to an unknown link",
        "incomplete": "Joint has no parent or child",
        "implicit_world": ("Link `world` is not declared", "Drake accepts that, but ROS refuses the robot."),
        "world_is_child": ("Link `world` is a child", "Simulators fix a robot to the world only if that is the root."),
        "two_parents": "Link has more than one parent",
        "loop": "Joints form a loop",
        "several_roots": "Robot has more than one root",
    },
)
def tree(facts: RobotFacts) -> Cases:
    """A joint names an unknown link, there is not exactly one root, a link has two parents, or there is a loop. It is a
    warning if `world` is the child of a joint.

    Why: A robot description must be a single kinematic tree. Parsers refuse anything else, or silently drop a joint or
    a whole branch.

    Fix: Correct the joint's parent or child. Close a kinematic loop with the simulator's own constraint instead.
    """
    wired, joints, all_links = robot(facts).wiring, section(facts.model, "joints"), section(facts.model, "links")
    if not all_links:
        yield fail(
            facts.place(), "the robot has no links, so no parser accepts it. Fix: add one.", cause="empty", alone=True
        )
    for number, (key, end) in enumerate(wired.dangling if all_links else ()):
        name = joints[key].get(end)
        fault = f"its {end} `{name}` is not a link." if name else f"it has no {end}."
        advice = suggestion(name, all_links) if name and number < _MOST_SUGGESTIONS else ""
        advice = advice or " Fix: name an existing link."
        message = (
            f"{fault} {'Gazebo refuses' if facts.model.traits.is_sdf else 'URDF parsers refuse'} the robot.{advice}"
        )
        yield fail(
            facts.place("joints", key, end),
            message,
            cause="unknown" if name else "incomplete",
            alone=not name,
            group=str(name),
            link=name,
        )
    for key in wired.parents.get("world", ()) if facts.model.traits.is_urdf else ():
        message = "its child is `world`, so the world hangs from the robot. Fix: swap its parent and its child."
        yield warn(facts.place("joints", key, "child"), message, cause="world_is_child")
    for link, above in wired.parents.items():
        if len(above) > 1:
            yield fail(
                [facts.place("links", link), *(facts.place("joints", key) for key in above)],
                f"it is the child of {count(len(above), 'joint')}, {listing(above)}. A link can have one parent; "
                "simulators refuse the robot or drop a joint. Fix: remove one, or correct its child.",
                cause="two_parents",
                alone=True,
            )
    for loop in wired.loops:
        yield fail(
            [facts.place("joints", key) for key in loop],
            f"following the parents from here leads back here, through {listing(loop)}, so these links form a loop "
            "without a root. Fix: correct a joint's parent.",
            cause="loop",
            alone=True,
        )
    # A joint that misses its child leaves that link as a second root: the same fault.
    misdirected = any(end == "child" for _, end in wired.dangling) or any(len(j) > 1 for j in wired.parents.values())
    if len(wired.roots) > 1 and not misdirected:
        starts = [wired.order.index(root) for root in wired.roots[:200]]
        sizes = [end - start for start, end in zip(starts, [*starts[1:], len(wired.order)], strict=True)]
        main = wired.roots[sizes.index(max(sizes))]
        strays = [root for root in wired.roots if root != main]
        yield fail(
            [facts.place("links", root) for root in (*strays, main)],
            f"no joint connects it to the other links, so the robot has {len(wired.roots)} roots: "
            f"{listing([main, *strays])}. URDF parsers refuse it. Fix: add the missing joint, or remove the link.",
            cause="several_roots",
            alone=True,
            roots=wired.roots,
        )
    if wired.unnamed:
        yield blocked([facts.place("links", key) for key in wired.unnamed], BROKEN_TREE)


@rule("structure.references", "warning", causes={"unknown": "Reference to something that does not exist"})
def references(facts: RobotFacts) -> Cases:
    """A sensor, motor, transmission, `gazebo`, `ros2_control`, SRDF or SMURF entry refers to a link or joint that does
    not exist. A `gazebo` element is a note if other xacro arguments add its link, or if it has no sensor or plugin,
    and no link without such an element has a similar name.

    Why: The entry is ignored, or the controller that needs it fails when it starts.

    Fix: Correct the name, or remove the entry.
    """
    model = facts.model
    referenced = {each.get("reference") for each in extensions(model, "gazebo")}
    for number, (path, owner, collections, name) in enumerate(needs(list(_references(model)))):
        if not any(name in section(model, collection) for collection in collections):
            known = [key for collection in collections for key in section(model, collection)]
            if "<gazebo>" in owner:  # a part that has its own element is not the one that was meant
                known = [key for key in known if key not in referenced]
            advice = suggestion(name, known) if number < 10 * _MOST_SUGGESTIONS else ""
            kinds = " or ".join(collection[:-1] for collection in collections)
            place = facts.place(*path)
            case = fail(
                place._replace(kind="reference", name=name) if place.kind == "model" else place,
                f"{owner} names the {kinds} `{name}`, which does not exist, so it has no effect."
                + (advice or " Fix: correct the name, or remove the entry."),
                cause="unknown",
                group=owner,
                name=name,
            )
            is_optional = "<gazebo>" in owner and name in model.observed.get("optional_names", ())
            if is_optional:
                yield excused(case, "the xacro defines that name with other arguments")
            else:
                is_idle = "<gazebo>" in owner and _is_a_leftover(model, path, name, known)
                yield excused(case, "it only has settings for a part that seems to be gone" if is_idle else None)


def _is_a_leftover(model: Model, path: Path, name: str, known: list[str]) -> bool:
    """Whether a `<gazebo>` element is empty, or adds nothing to the robot and has a reference that is near no name."""
    from difflib import get_close_matches

    tags = {each.tag for each in Element(model["extensions"][path[1]], path).children()}
    likeness = 0.75 if tags <= {"material", "visual", "turnGravityOff"} else 0.6
    return not tags or not (tags & {"sensor", "plugin"} or "{" in name or get_close_matches(name, known, 1, likeness))


@rule(
    "structure.copied",
    "warning",
    causes={
        "copied": "A copy still has a name of its original",
        "sibling": (
            "Robot or macro has the name of another one",
            "The file was copied and not fully edited. Tools tell robots and macros apart by name.",
        ),
    },
)
def copied(facts: RobotFacts) -> Cases:
    """Among like elements of a file, such as the motors of four legs or `joint_1` to `joint_6`, each refers to names
    with its own number or side, except one, which has another's. Or a robot or a macro has the name of the one in a
    neighbouring file or package. Or an MJCF sensor is named for another quantity than it measures.

    Why: The element was copied and not fully edited. It drives, measures or takes the value of the wrong part.

    Fix: Correct the number, the side or the name.
    """
    return ()  # only the reader can tell


Reference = tuple[Path, str, tuple[str, ...], str]


def _references(model: Model) -> Iterator[Reference]:
    for collection in ("sensors", "motors"):
        for key, entry in entries(model, collection):
            for field in ("link", "joint"):
                if isinstance(entry.get(field), str) and entry[field]:
                    yield (collection, key, field), f"the {collection[:-1]}", (f"{field}s",), entry[field]
    for index, pair in enumerate(model.get("disabled_collisions") or ()):
        for name in pair:
            yield ("disabled_collisions", index), "a disabled collision pair", ("links",), str(name)
    for key, closure in entries(model, "closures"):
        for end in ("parent", "child"):
            yield ("closures", key, end), "the closing joint", ("links",), str(closure.get(end))
    mechanisms = section(model, "annotations").get("submechanisms")
    for index, mechanism in enumerate(mechanisms if isinstance(mechanisms, list) else ()):
        lists = [v for k, v in mechanism.items() if k.startswith("jointnames")] if isinstance(mechanism, dict) else []
        for name in dict.fromkeys(str(name) for each in lists if isinstance(each, list) for name in each):
            yield ("annotations", "submechanisms", index), "a submechanism", ("joints",), name
    for index, element in enumerate(model.get("extensions") or ()):
        yield from _extension_references(("extensions", index), element)


def _extension_references(path: Path, element: dict[str, Any]) -> Iterator[Reference]:
    tag = element.get("tag")
    if tag == "gazebo" and (name := section(element, "attributes").get("reference")):
        yield path, "a `<gazebo>` element", ("links", "joints"), name
    if tag in ("transmission", "ros2_control"):
        for index, child in enumerate(element.get("children", ())):
            if child.get("tag") == "joint" and (name := section(child, "attributes").get("name")):
                yield (*path, "children", index), f"a `<{tag}>` element", ("joints",), name
    for block in Element(element, path).children("hardware") if tag == "ros2_control" else ():
        for param in block.children("param"):
            is_joint = re.fullmatch(r"\w*(joints?(_names?|_order)?|wheel_names?)", param.name)
            for name in re.findall(r"[^\s,\[\]\"']+", param.text) if is_joint else ():
                if name[0].isalpha() and name.lower() not in ("true", "false"):
                    yield param.path, f"the hardware parameter `{param.name}`", ("joints",), name
