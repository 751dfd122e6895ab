"""Reads a model's joints. SDFormat allows any graph, so this chooses a tree, and the other joints become closures."""

from collections import defaultdict
from math import nan, pi
from typing import Any, NamedTuple

import numpy as np

from ...core.cases import note
from ...core.data_paths import Path
from ...core.xml_file import Node
from ...geometry.transforms import inverse
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import LIMITED, Pose, free_key
from ...model.pose import identity_pose, pose_from_matrix, pose_from_xyz_rpy
from .frames import Frame, Scope, link_of
from .links import LinkReader
from .values import OWN, is_true

WORLD = "world"
UNLIMITED = 1e15  # SDFormat before 1.10 writes ±1e16 for "no limit"
DYNAMICS = ("damping", "friction", "spring_stiffness", "spring_reference")
_WITHOUT_AXIS = ("fixed", "ball")


class Edge(NamedTuple):
    frame: Frame
    parent: str
    child: str


def tidy(values: Floats) -> Any:
    """As lists, without the rounding noise that changing frames leaves."""
    return (np.round(values, 14) + 0.0).tolist()


class JointReader:
    def __init__(self, links: LinkReader, top: Scope, keys: dict[Frame, str]) -> None:
        """`keys` has the key of each link."""
        self.links, self.top, self.keys = links, top, keys
        self.model, self.values, self.poses = links.model, links.values, links.poses
        self.origins = {key: self.poses.in_world(frame) for frame, key in keys.items()}
        self.axis_frames: dict[str, Floats] = {}  # for each joint, what takes its `<xyz>` to its `axis`

    def read(self) -> str:
        """Gives every link its pose, and returns the root."""
        edges = [edge for frame in self.top.all("joint") if (edge := self.edge(frame))]
        sound = [edge for edge in edges if edge.parent in self.origins and edge.child in self.origins]
        tree = _spanning(sound)
        root = self.grow(tree, misses_links=len(sound) < len(edges))
        in_tree, is_sound = set(tree), set(sound)
        for edge in edges:
            if edge not in is_sound:
                self.top.raise_if_incomplete()
                ends = {"type": "fixed", "parent": edge.parent, "child": edge.child}
                self.add(edge.frame.full_name, edge.frame.node, ends)
            elif edge not in in_tree:
                self.closure(edge)
        for frame in self.top.all("frame"):
            self.explicit_frame(frame)
        return root

    def edge(self, frame: Frame) -> Edge | None:
        if frame.node.attributes.get("type") == "gearbox":
            message = "kinelint does not follow the coupling that a gearbox joint makes. An export keeps it."
            place = self.model.place()._replace(kind="joint", name=frame.full_name, line=frame.node.line)
            self.model.note("input.readable", note(place._replace(file=frame.node.file), message, cause="unread"))
            return None
        self.values.taken.add(frame.node)
        return Edge(frame, self.end(frame, "parent"), self.end(frame, "child"))

    def end(self, joint: Frame, tag: str) -> str:
        name = self.values.text(joint.node, tag)
        # Gazebo Classic also looks in the enclosing models, and takes a name that starts with that of a model itself.
        scope = joint.scope
        while scope.frame:
            own = name.removeprefix(scope.node.attributes.get("name", "") + "::")
            if link := link_of(scope.find(name) or scope.find(own)):
                return self.keys[link]
            scope = scope.frame.scope
        if name == WORLD and WORLD not in self.origins:
            self.origins[self.links.add(WORLD, joint.node)] = np.eye(4)
        return name

    def grow(self, tree: list[Edge], misses_links: bool) -> str:
        around = defaultdict(list)
        for edge in tree:
            around[edge.parent].append(edge)
            around[edge.child].append(edge)
        below = {edge.child: edge.parent for edge in reversed(tree)}
        canonical = link_of(self.top.frame)
        root = WORLD if WORLD in self.origins else self.keys[canonical] if canonical else next(iter(self.origins))
        while root in below and root != WORLD:
            root = below[root]
        static = {key for frame, key in self.keys.items() if frame.scope.is_static}
        for start in (root, *(key for key in self.origins if key not in below)):
            if "pose" in self.model["links"][start]:
                continue
            self.place(start, None if start == root else root)
            if start != root and not misses_links:  # a part that no joint holds
                kind = "fixed" if start in static else "floating"
                ends = {"type": kind, "parent": root, "child": start}
                self.add(f"{start}_{kind}", self.links.nodes["links", start], ends | {"virtual": True})
            reached = [start]
            for parent in reached:
                for edge in around[parent]:
                    child = edge.child if edge.parent == parent else edge.parent
                    if "pose" not in self.model["links"][child]:
                        self.place(child, parent)
                        self.joint(edge, parent, child)
                        reached.append(child)
        return root

    def relative(self, matrix: Floats, link: str | None) -> Pose:
        return pose_from_matrix(tidy(inverse(self.origins[link]) @ matrix if link else matrix))

    def place(self, link: str, parent: str | None) -> None:
        is_unreadable = self.links.nodes.get(("links", link, "pose")) in self.values.faults
        unknown = pose_from_xyz_rpy([nan] * 3)
        self.model["links"][link]["pose"] = unknown if is_unreadable else self.relative(self.origins[link], parent)

    def add(self, name: str, node: Node, fields: dict[str, Any]) -> str:
        while node.tag != "joint" and self.top.find(name):  # a made-up name must not take a real one
            name += "_"
        key = free_key(name, self.model["joints"])
        self.model["joints"][key] = {"name": name, **fields, "state": identity_pose()}
        self.links.mark(("joints", key), node)
        for end in ("parent", "child"):
            self.links.mark(("joints", key, end), node.find(end))
        return key

    def joint(self, edge: Edge, parent: str, child: str) -> None:
        frame, origin = edge.frame, self.origins[child]
        key = self.add(frame.full_name, frame.node, {"parent": parent, "child": child})
        joint = self.model["joints"][key]
        # A joint that is followed from its child to its parent keeps its positions if its axis is reversed.
        joint |= self.motion(frame, ("joints", key), origin, 1.0 if child == edge.child else -1.0)
        anchor = self.relative(self.poses.in_world(frame), child)["translation"]
        if any(abs(value) > 1e-12 for value in anchor) and joint["type"] != "fixed":
            joint["anchor"] = anchor
        start = self.values.number(frame.node, "axis/initial_position", 0.0)
        if start:
            self.model.setdefault("configurations", {}).setdefault("initial", {})[key] = start
            self.model["home"] = "initial"
        self.links.sensors(frame, child, origin, joint=key)
        joint |= self.kept(frame)

    def closure(self, edge: Edge) -> None:
        closures, frame = self.model.setdefault("closures", {}), edge.frame
        key, origin = free_key(frame.full_name, closures), self.poses.in_world(frame)
        self.links.mark(("closures", key), frame.node)
        closures[key] = {"name": frame.full_name, "parent": edge.parent, "child": edge.child}
        closures[key] |= {f"{end}_pose": self.relative(origin, getattr(edge, end)) for end in ("parent", "child")}
        closures[key] |= self.motion(frame, ("closures", key), origin, 1.0)
        closures[key] |= self.kept(frame)

    def kept(self, frame: Frame) -> dict[str, str]:
        self.values.take(frame.node, "pose")
        return self.values.kept(frame.node, *(() if frame.node.attributes.get("type") == "revolute2" else ("type",)))

    def motion(self, frame: Frame, path: Path, origin: Floats, sign: float) -> dict[str, Any]:
        """The type and what belongs to it. Axes are given in the frame that is at `origin` in the world."""
        values, kind = self.values, frame.node.attributes.get("type", "")
        found: dict[str, Any] = {"type": "universal" if kind == "revolute2" else kind}
        if kind in _WITHOUT_AXIS:
            values.take(frame.node, "axis")
            return found
        for tag in ("axis", "axis2")[: 1 + (found["type"] == "universal")]:
            axis = values.open(frame.node, tag)
            turn = sign * origin[:3, :3].T @ self.axis_frame(frame, axis)[:3, :3]
            found[tag] = tidy(turn @ values.numbers(axis, "xyz", [0.0, 0.0, 1.0]))
            self.links.mark((*path, tag), axis and axis.find("xyz"))
            self.axis_frames.setdefault(str(path[1]), turn)
        axis = frame.node.find("axis")
        for key, tag in (("limits", "limit"), ("dynamics", "dynamics"), ("mimic", "mimic")):
            self.links.mark((*path, key), axis and axis.find(tag))
        limits = self.limits(axis)
        if kind in ("revolute", "continuous") and (kind == "continuous" or "lower" not in limits):
            found["type"], limits = "continuous", {k: v for k, v in limits.items() if k not in ("lower", "upper")}
        elif kind == "prismatic" and "lower" not in limits:
            found["unlimited"] = True
        elif kind in LIMITED and frame.scope.version < (1, 6) and limits.get("lower") == 0 == limits.get("upper"):
            values.take(frame.node, "axis")
            return {"type": "fixed"}  # which these versions could only write like this
        dynamics = {name: value for name in DYNAMICS if (value := values.number(axis, f"dynamics/{name}", 0.0))}
        parts = {"limits": limits, "dynamics": dynamics, "mimic": self.mimic(frame, values.take(axis, "mimic"))}
        if kind == "screw":
            # The older element counts radians for each metre of a left-handed thread.
            older = values.number(frame.node, "thread_pitch", 0.0)
            pitch = values.number(frame.node, "screw_thread_pitch", -2 * pi / older if older else 1.0)
            parts["screw"] = {"thread_pitch": pitch}
        return found | {key: part for key, part in parts.items() if part}

    def axis_frame(self, joint: Frame, axis: Node | None) -> Floats:
        xyz = axis and axis.find("xyz")
        in_model = is_true(self.values.text(axis, "use_parent_model_frame")) and joint.scope.version < (1, 7)
        if axis and (in_model or joint.scope.version < (1, 5)):
            return self.poses.in_world(joint.scope.frame)
        if xyz and (name := xyz.attributes.get("expressed_in")):
            return self.poses.named(name, joint.scope, xyz)
        return self.poses.in_world(joint)

    def limits(self, axis: Node | None) -> dict[str, float]:
        lower, upper = (
            self.values.number(axis, f"limit/{end}", far) for end, far in (("lower", -1e16), ("upper", 1e16))
        )
        limits = {}
        if not (lower <= -UNLIMITED and upper >= UNLIMITED):
            limits = {"lower": max(lower, -1e16), "upper": min(upper, 1e16)}
        for name in ("effort", "velocity"):
            value = self.values.number(axis, f"limit/{name}", -1.0)
            if not (value < 0 or value >= UNLIMITED):  # any negative value means that there is no limit
                limits[name] = value
        return limits

    def mimic(self, joint: Frame, node: Node | None) -> dict[str, Any]:
        if node is None:
            return {}
        multiplier, offset, reference = (
            self.values.number(node, tag, default)
            for tag, default in (("multiplier", 1.0), ("offset", 0.0), ("reference", 0.0))
        )
        leader = joint.scope.prefix + node.attributes.get("joint", "")
        return {"joint": leader, "multiplier": multiplier, "offset": offset - multiplier * reference}

    def explicit_frame(self, frame: Frame) -> None:
        """A `<frame>` becomes a link without mass, as in URDF."""
        name = frame.node.attributes.get("attached_to") or "__model__"
        link = link_of(frame)
        if link is None:
            frame.scope.refuse(name, frame.node)
        key, target = self.links.add(frame.full_name, frame.node), frame.scope.find(name)
        parent = self.keys[target if target in self.keys else link]
        self.keys[frame], self.origins[key] = key, self.poses.in_world(frame)
        self.place(key, parent)
        joint = frame.node.attributes.get(OWN + "joint") or f"{frame.full_name}_fixed"
        self.add(joint, frame.node, {"type": "fixed", "parent": parent, "child": key})
        self.values.taken.add(frame.node)


def _spanning(edges: list[Edge]) -> list[Edge]:
    """The first joint of each child, and then whatever else joins parts that are still apart."""
    group: dict[str, str] = {}

    def find(link: str) -> str:
        while (above := group.setdefault(link, link)) != link:
            group[link] = link = group[above]
        return link

    tree, held = [], set[str]()
    for may_reverse in (False, True):
        for edge in edges:
            if (may_reverse or edge.child not in held) and find(edge.parent) != find(edge.child):
                group[find(edge.child)] = find(edge.parent)
                held.add(edge.child)
                tree.append(edge)
    return tree
