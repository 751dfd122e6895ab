"""Reads a URDF. Invalid values are stored or noted and reading continues, so that one run shows every fault."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import isfinite, nan
from pathlib import Path as FilePath
from typing import Any

from ...core.cases import Case, Place, fail, note, warn
from ...core.data_paths import Path
from ...core.errors import NoRobotError, ReadError
from ...core.patterns import deferred
from ...core.settings import Settings
from ...core.text_file import head_of
from ...core.xml_file import Node, XmlElement, parse_xml, read_xml, read_xml_text
from ...model.dictionary import Pose, free_key
from ...model.document import Location, Model
from ...model.pose import identity_pose, pose_from_quaternion, pose_from_xyz_rpy
from ...model.urdf_version import parse_version
from ..copied_elements import unedited_copies
from ..file_assets import FileAssets
from ..registry import Inspection
from ..stray_text import URDF_CONTAINERS, stray_text_in
from .schema import (
    ATTRIBUTES,
    CHILDREN,
    DIMENSIONS,
    DYNAMICS,
    INERTIA,
    LIMITS,
    OVERLAY,
    Doubt,
    doubt_about_attribute,
    doubt_about_element,
)
from .versions import version_faults
from .waivers import WAIVERS_TAG, read_waivers

_LATE_DECLARATION = deferred(r"\ufeff?(?>\s*<!--.*?-->)++\s*(<\?xml\s[^>]*>)", re.DOTALL)
_ZERO = (0.0, 0.0, 0.0)
_REPEATABLE = frozenset({("link", "visual"), ("link", "collision")})


def read_urdf(path: FilePath, settings: Settings) -> Model:
    """Raises ReadError if the file holds no robot."""
    model = UrdfReader(Model(format="urdf", source=str(path))).read_text(read_xml_text(path))
    model.assets = FileAssets(path.parent, settings.packages)
    return model


def inspect_urdf(path: FilePath) -> Inspection:
    if path.suffix.lower() != ".xml" and "<link" in head_of(path):
        return Inspection()
    if path.suffix.lower() == ".xml" and "<link" not in read_xml_text(path):
        return Inspection("part")  # other programs have a `<robot>` too, and YARP's is often not valid XML
    root = read_xml(path)
    is_part = root.find("link") is None and (path.suffix.lower() == ".xml" or _is_fragment(root))
    return Inspection("part" if is_part else "model")


def is_one_tree(robot: Node) -> bool:
    """Whether the links have one root, and every joint joins links of this file. A fragment's do not."""
    links = {node.attributes.get("name") for node in robot.children if node.tag == "link"}
    ends = [end for node in robot.children if node.tag == "joint" for end in node.children]
    parents, children = ({end.attributes.get("link") for end in ends if end.tag == tag} for tag in ("parent", "child"))
    return bool(links) and (parents | children) - {"world"} <= links and len((links | parents) - children) == 1


def _is_fragment(root: Node) -> bool:
    """It is made to be included, or holds only extensions such as the device settings of webots_ros2."""
    if root.tag != "robot" or root.find("link"):
        return False
    return "name" not in root.attributes or (bool(root.children) and not root.find("joint"))


class UrdfReader:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.nodes: dict[Path, Node] = {}  # the element behind each path of the source map
        self.notes: list[tuple[str, Path, Node, Doubt]] = []
        self.idle: set[Node] = set()  # the unread elements that would change nothing
        self.version = (1, 0)
        self.made_up_names: list[Path] = []
        self.named_for: dict[Path, Path] = {}  # a link's pose is written in its joint
        self.parsed: dict[str, list[float]] = {}  # most texts of numbers, such as "0 0 0", occur many times

    def read_text(self, text: str) -> Model:
        if late := _LATE_DECLARATION.match(text):
            message = (
                "the XML declaration comes after a comment. ROS Humble accepts that, but xacro and later versions of "
                "urdfdom refuse the file. Fix: move `<?xml … ?>` to the first line."
            )
            file, line = self.model.source, text.count("\n", 0, late.start(1)) + 1
            place = Place("file", FilePath(file).name, None, file, line)
            self.model.note("input.readable", warn(place, message, cause="late_declaration"))
            text = text[: late.start(1)] + re.sub(r"[!-~]", " ", late[1]) + text[late.end() :]
        self.read(robot := parse_xml(text, self.model.source))
        parents = [robot, *(node for node in robot.children if node.tag in ("gazebo", "ros2_control"))]
        for case in unedited_copies(parents, {*self.model["links"], *self.model["joints"]}):
            self.model.note("structure.copied", case)
        for case in stray_text_in(text, self.model.source, URDF_CONTAINERS):
            self.model.note("input.stray_text", case)
        return self.model

    def read(self, robot: Node) -> Model:
        model = self.model
        if _is_fragment(robot) and robot.find("webots"):
            message = "it holds only device settings for webots_ros2, so there is no robot to check."
            model.give_up("input.readable", note(model.place()._replace(line=robot.line), message, cause="no_robot"))
            return model
        _require_robot(robot)
        model["name"] = robot.attributes.get("name", "")
        self.nodes[()] = robot
        self.version = parse_version(robot.attributes.get("version"))
        for tag, read in (("material", self.material), ("link", self.link), ("joint", self.joint)):
            for node in robot.children:
                if node.tag == tag:
                    read(node)
        self.declare_world()
        if "xmlns:drake" in robot.attributes or "joints_to_implicit_world" in model.observed:
            for joint in model["joints"].values():
                if joint.get("type") == "prismatic" and "limits" not in joint:  # Drake reads that as unlimited
                    joint["unlimited"] = True
        for link in model["links"].values():
            if "pose" not in link:
                link["pose"] = identity_pose()
        unread = [node for node in robot.children if node.tag not in (*CHILDREN["robot"], WAIVERS_TAG)]
        read_waivers(model, robot)
        self.keep(model, (), robot, unread, [])
        model.observed["urdf_version"] = robot.attributes.get("version")
        model.observed["made_up_names"] = self.made_up_names
        new = tuple.__new__  # several times faster than Location(), and there is one for each element
        model.locations.update({path: new(Location, (at.file, at.line, None)) for path, at in self.nodes.items()})
        for rule, path, node, doubt in sorted(self.notes, key=lambda each: each[2].line):
            case = self.case(path, node, *doubt)
            is_harmless = doubt.cause == "redundant" or (rule == "input.unknown_element" and node in self.idle)
            model.note(rule, replace(case, severity="note") if is_harmless else case)
        for path, severity, cause, message in version_faults(self.nodes):
            case = self.case(path, self.nodes[path], cause, message)
            model.note("input.urdf_version", replace(case, severity=severity))
        return model

    def declare_world(self) -> None:
        """Drake lets a joint's parent be `world` without a link of that name."""
        links, joints = self.model["links"], self.model["joints"]
        if "world" in links or not (keys := [key for key in joints if joints[key].get("parent") == "world"]):
            return
        links["world"] = {"name": "world", "visual": {}, "collision": {}, "approxcollision": []}
        self.model.observed["joints_to_implicit_world"] = keys
        node = self.nodes[path := ("joints", keys[0], "parent")]
        self.model.locations["links", "world"] = Location(node.file, node.line)
        message = 'its parent `world` is not declared. Drake accepts that, but ROS needs `<link name="world"/>`.'
        self.model.note("structure.tree", replace(self.case(path, node, "implicit_world", message), severity="note"))

    def case(self, path: Path, node: Node, cause: str, message: str) -> Case:
        kind, name = self.model.describe(self.named_for.get(path, path))
        group = re.sub(r'(="|<xacro:)[^`]*`', "", message)  # the same mistake with other values is one finding
        return fail(
            Place(kind, name, None, node.file, node.line, path), message, cause=cause, group=group, element=node.tag
        )

    def join(self, collection: str, node: Node) -> tuple[dict[str, Any], Path]:
        name = node.attributes.get("name", "")
        key = free_key(name, self.model[collection])
        entry = self.model[collection][key] = {"name": name}
        self.nodes[collection, key] = node
        return entry, (collection, key)

    def link(self, node: Node) -> None:
        link, path = self.join("links", node)
        link["visual"], link["collision"], link["approxcollision"] = {}, {}, []
        parts, unread = _sort_children(node)
        for child in node.children:
            if child.tag in ("visual", "collision"):
                self.shape(link, path, child)
        if "inertial" in parts:
            link["inertial"] = self.inertial(parts["inertial"], (*path, "inertial"))
        self.keep(link, path, node, unread, parts.values())

    def inertial(self, node: Node, path: Path) -> dict[str, Any]:
        self.nodes[path] = node
        parts, _ = _sort_children(node)
        inertial: dict[str, Any] = {"name": f"{path[1]}_inertial"}
        inertial["pose"] = self.pose(parts.get("origin"), (*path, "pose"))
        if (mass := parts.get("mass")) and "value" in mass.attributes:
            self.nodes[here := (*path, "mass")] = mass
            inertial["mass"] = self.numbers(mass, "value", 1, here)[0]
        if tensor := parts.get("inertia"):
            self.nodes[here := (*path, "inertia")] = tensor
            given = self.scalars(tensor, INERTIA, here)
            inertial["inertia"] = [given.get(name, nan) for name in INERTIA]
            if len(given) < len(INERTIA):
                missing = ", ".join(f"`{name}`" for name in INERTIA if name not in given)
                message = f"`<inertia>` lacks {missing}, so urdfdom drops the inertial. Fix: give all six."
                self.notes.append(("inertia.mass", here, tensor, Doubt("incomplete_tensor", message)))
        return inertial

    def shape(self, link: dict[str, Any], link_path: Path, node: Node) -> None:
        shapes = link[node.tag]
        given = node.attributes.get("name")
        name = given or f"{link_path[1]}_{node.tag}" + (f"_{len(shapes)}" if shapes else "")
        key = free_key(name, shapes)
        path = (*link_path, node.tag, key)
        self.nodes[path] = node
        if not given:
            self.made_up_names.append(path)
        parts, unread = _sort_children(node)
        shape = shapes[key] = {"name": name, "pose": self.pose(parts.get("origin"), (*path, "pose"))}
        if "geometry" in parts:
            shape["geometry"] = self.geometry(parts["geometry"], (*path, "geometry"))
        if "material" in parts:
            self.nodes[(*path, "material")] = parts["material"]
            if material := self.use_material(parts["material"], name, path):
                shape["material"] = material
        self.keep(shape, path, node, unread, parts.values())

    def geometry(self, holder: Node, path: Path) -> dict[str, Any]:
        self.nodes[path] = node = holder.children[0] if holder.children else holder
        if node is holder:
            return {}
        geometry: dict[str, Any] = {"type": node.tag}
        for name, count in DIMENSIONS.get(node.tag, {}).items():
            if name in node.attributes:
                values = self.numbers(node, name, count, (*path, name))
                geometry[name] = values if count > 1 else values[0]
        if node.tag == "mesh" and "filename" in node.attributes:
            geometry["filename"] = node.attributes["filename"]
        if len(holder.children) > 1 and (second := holder.children[1]).tag in DIMENSIONS and second.tag != node.tag:
            message = f"`<geometry>` holds a second shape, `<{second.tag}>`, which is ignored. Fix: split them."
            self.notes.append(("input.unknown_element", path, second, Doubt("second_shape", message)))
        return geometry

    def material(self, node: Node) -> None:
        material, path = self.join("materials", node)
        material.update(self.appearance(node, path))
        parts, unread = _sort_children(node)
        self.keep(material, path, node, unread, parts.values())

    def use_material(self, node: Node, shape_name: str, path: Path) -> str:
        """The key of a visual's material. An inline material is added to the robot's materials."""
        name, materials = node.attributes.get("name", ""), self.model["materials"]
        if "name" not in node.attributes and path[2] == "visual":
            message = "its `<material>` has no `name`, so urdfdom does not read the visual. Fix: give it one."
            self.notes.append(("urdfdom.refuses", path, node, Doubt("unnamed_material", message)))
        if not any(child.tag in CHILDREN["material"] and child.attributes for child in node.children):
            return name
        look = self.appearance(node, None)
        key, count = name or f"{shape_name}_material", 1
        while key in materials and any(materials[key].get(part) != value for part, value in look.items()):
            count += 1
            key = f"{name or shape_name}_{count}" if count < 20 else f"{name}_{len(materials)}_{count}"
        if key not in materials:
            self.nodes["materials", key] = node
            if name and key != name:
                self.model.observed.setdefault("renamed_materials", {})[key] = name
            materials[key] = {"name": key, **self.appearance(node, ("materials", key))}
        return key

    def appearance(self, node: Node, path: Path | None) -> dict[str, Any]:
        """Without a path, nothing is noted or mapped."""
        look: dict[str, Any] = {}
        if (color := node.find("color")) and "rgba" in color.attributes:
            if path:
                self.nodes[here := (*path, "diffuseColor")] = color
                look["diffuseColor"] = self.numbers(color, "rgba", 4, here)
            else:
                look["diffuseColor"] = [_number(word) for word in color.attributes["rgba"].split()]
        if (texture := node.find("texture")) and texture.attributes.get("filename"):
            look["diffuseTexture"] = texture.attributes["filename"]
            if path:
                self.nodes[(*path, "diffuseTexture")] = texture
        return look

    def joint(self, node: Node) -> None:
        joint, path = self.join("joints", node)
        parts, unread = _sort_children(node)
        if "type" in node.attributes:
            joint["type"] = node.attributes["type"]
        for end in ("parent", "child"):
            if (named := parts.get(end)) and "link" in named.attributes:
                self.nodes[(*path, end)] = named
                joint[end] = named.attributes["link"]
        here: Path
        child = self.model["links"].get(joint.get("child"))
        if child is not None and "pose" not in child:
            self.nodes[here := ("links", joint["child"], "pose")] = node
            child["pose"] = self.pose(parts.get("origin"), here)
            self.named_for[here] = path
        else:  # no link can hold it, and a forced export must not lose it
            joint["origin"] = self.pose(parts.get("origin"), (*path, "origin"))
        joint["state"] = identity_pose()
        if (axis := parts.get("axis")) and "xyz" in axis.attributes:
            self.nodes[here := (*path, "axis")] = axis
            joint["axis"] = self.numbers(axis, "xyz", 3, here)
        for tag, key, names in (
            ("limit", "limits", LIMITS),
            ("dynamics", "dynamics", DYNAMICS),
            ("mimic", "mimic", ("multiplier", "offset")),
        ):
            if part := parts.get(tag):
                self.nodes[here := (*path, key)] = part
                joint[key] = self.scalars(part, names, here)
        if "mimic" in parts and "joint" in parts["mimic"].attributes:
            joint["mimic"]["joint"] = parts["mimic"].attributes["joint"]
        self.keep(joint, path, node, unread, parts.values())

    def pose(self, origin: Node | None, path: Path) -> Pose:
        if origin is None:
            return identity_pose()
        self.nodes[path] = origin
        given = origin.attributes
        xyz = self.numbers(origin, "xyz", 3, path) if "xyz" in given else _ZERO
        if "quat_xyzw" in given and self.version >= (1, 1):
            x, y, z, w = self.numbers(origin, "quat_xyzw", 4, path)
            return pose_from_quaternion(xyz, (w, x, y, z))
        return pose_from_xyz_rpy(xyz, self.numbers(origin, "rpy", 3, path) if "rpy" in given else _ZERO)

    def scalars(self, node: Node, names: tuple[str, ...], path: Path) -> dict[str, Any]:
        given = node.attributes
        try:
            values = {name: float(given[name]) for name in names if name in given}
            if isfinite(sum(values.values())) and _is_plain("".join(given.values())):
                return values
        except ValueError:
            pass
        return {name: self.numbers(node, name, 1, path)[0] for name in names if name in given}

    def numbers(self, node: Node, attribute: str, count: int, path: Path) -> list[float]:
        text = node.attributes[attribute]
        if (known := self.parsed.get(text)) and len(known) == count:
            return known.copy()
        words = text.split()
        try:
            values = list(map(float, words))
            if len(values) == count and isfinite(sum(values)) and _is_plain(text):
                self.parsed[text] = values
                return values.copy()
        except ValueError:
            pass
        values = [_number(word) for word in words]
        if len(values) != count or not text.isascii():
            values = [nan] * count
        if not all(map(isfinite, values)):
            shown = text if len(text) <= 60 else text[:59] + "…"
            cause, fault = _fault_in(text, count)
            self.notes.append(
                ("input.numbers", path, node, Doubt(cause, f'`<{node.tag} {attribute}="{shown}">` {fault}'))
            )
        return values

    def keep(self, entry: dict[str, Any], path: Path, node: Node, unread: list[Node], parts: Iterable[Node]) -> None:
        """Stores the unmodelled attributes and children of an element, so that a writer can restore them."""
        overlay = self.overlay(node, path, parts, [])
        if not (unread or overlay):
            return
        extensions = entry["extensions"] = []
        for child in unread:
            self.doubt_child(path, node, child)
            self.map_extension(child, (*path, "extensions", len(extensions)))
            extensions.append(child.plain())
        if overlay:
            extensions.append({**overlay, "tag": OVERLAY})

    def overlay(self, node: Node, path: Path, parts: Iterable[Node], unread: list[Node]) -> XmlElement | None:
        children = []
        for part in parts:
            if part.children:
                inner, rest = _sort_children(part)
                found = self.overlay(part, path, inner.values(), rest)
            elif ATTRIBUTES[part.tag].issuperset(part.attributes):
                continue
            else:
                found = self.overlay(part, path, [], [])
            if found:
                children.append(found)
        for child in unread:
            self.doubt_child(path, node, child)
            children.append(child.plain())
        known = ATTRIBUTES[node.tag]
        if not children and known.issuperset(node.attributes):
            return None
        attributes = {name: value for name, value in node.attributes.items() if name not in known}
        for name in attributes:
            self.doubt(path, node, doubt_about_attribute(node.tag, name, known <= node.attributes.keys()))
        return {"tag": node.tag, "attributes": attributes, "text": "", "children": children}

    def doubt_child(self, path: Path, parent: Node, child: Node) -> None:
        if doubt := doubt_about_element(parent.tag, child.tag):
            self.doubt(path, child, doubt)
            self.idle |= {child} if _loses_nothing(parent, child) else set()

    def doubt(self, path: Path, node: Node, doubt: Doubt | None) -> None:
        if doubt:
            self.notes.append(("input.unknown_element", path, node, doubt))

    def map_extension(self, node: Node, path: Path, depth: int = 6) -> None:
        self.nodes[path] = node
        for index, child in enumerate(node.children if depth else ()):
            self.map_extension(child, (*path, "children", index), depth - 1)


def _loses_nothing(parent: Node, unread: Node) -> bool:
    """It repeats its first, is a pose of zeros, or is the `<origin>` at which old Gazebo spawned the robot."""
    first, values = parent.find(unread.tag), unread.attributes
    is_zero = bool(values) and values.keys() <= {"xyz", "rpy"} and not "".join(values.values()).strip("0.- ")
    is_copy = first is not None and first is not unread and first.plain() == unread.plain()
    return is_copy or is_zero or (parent.tag, unread.tag) == ("robot", "origin")


def _sort_children(node: Node) -> tuple[dict[str, Node], list[Node]]:
    """Returns the modelled children by tag, and the children that are not read."""
    known = CHILDREN.get(node.tag, ())
    parts: dict[str, Node] = {}
    unread = []
    for child in node.children:
        tag = child.tag
        if tag not in known or tag in parts:
            unread.append(child)
        elif (node.tag, tag) not in _REPEATABLE:
            parts[tag] = child
    return parts, unread


def _require_robot(root: Node) -> None:
    if root.tag != "robot":
        advice = " kinelint reads SDFormat from a .sdf, .world or .xacro file." if root.tag == "sdf" else ""
        raise ReadError(
            f"the file holds no robot: it starts with `<{root.tag}>`, not `<robot>`.{advice}", root.file, root.line
        )
    if root.find("link") is None:
        cause = "the file holds no robot: `<robot>` has no `<link>`" + (
            "" if root.attributes.get("name") else " and no name"
        )
        if any(child.tag.startswith("xacro:") for child in root.children):
            cause += ". It holds unexpanded xacro, so give it the suffix .xacro"
        raise (NoRobotError if _is_fragment(root) else ReadError)(cause, root.file, root.line)


def _is_plain(text: str) -> bool:
    """Python reads `1_000` and the digits of every script, and URDF parsers do not."""
    return text.isascii() and "_" not in text


def _number(word: str) -> float:
    try:
        return value if isfinite(value := float(word)) and _is_plain(word) else nan
    except ValueError:
        return nan


def _fault_in(text: str, count: int) -> tuple[str, str]:
    words = text.split()
    if "${" in text or "$(" in text:
        return (
            "unexpanded",
            "holds an unexpanded xacro expression. Fix: run xacro on the file, or give it the suffix .xacro.",
        )
    if "," in text:
        return (
            "comma",
            "has a comma, which URDF parsers refuse. Fix: write decimals with a point, and spaces between numbers.",
        )
    if odd := next((letter for letter in text if not letter.isascii()), None):
        return "character", f"has the character U+{ord(odd):04X}, which URDF parsers refuse. Fix: retype it."
    if len(words) != count:
        return (
            "length",
            f"has {len(words)} value{'' if len(words) == 1 else 's'} and needs {count}, so URDF parsers refuse it.",
        )
    word = next(word for word in words if not isfinite(_number(word)))
    return (
        "not_a_number",
        f"holds `{word[:60]}`, which is not a finite number. Fix: write it in SI units, without the unit.",
    )
