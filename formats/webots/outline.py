"""Points on the outside of a PROTO's shapes, in its root's frame, with every field at its default."""

from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Floats
from ...model.assets import AssetError
from ...model.pose import pose_from_quaternion
from ..meshes.primitives import surface_points
from .nodes import PARENTS, lineage
from .reader import Proto
from .syntax import Node, Value, misfit

MAX_POINTS = 3_000_000
TEMPLATED = "it depends on template code, which kinelint never runs"
UNREAD_PROTO = "it depends on another PROTO, which is not a local file that kinelint could read"
UNREAD_MESH = "it depends on a mesh that kinelint could not read"

_NO_POINTS = np.zeros((0, 3))


class Unknowable(Exception):
    """Holds the reason."""


class Outline:
    """The outline of the visible shapes, or with `bounding` of the bounding objects. `points` raises Unknowable."""

    def __init__(self, proto: Proto, bounding: bool) -> None:
        self.proto = proto
        self.bounding = bounding
        self.geometries: list[str] = []
        self.known: dict[tuple[Node, bool], Floats] = {}

    def points(self, root: Node) -> Floats:
        try:
            return self.contents(root, not self.bounding)
        except RecursionError:
            raise Unknowable("its shapes are nested too deeply") from None

    def items(self, node: Node, name: str, default: list[Any]) -> list[Any]:
        value: Value | None = node.get(name)
        if value is None:
            if node.open:
                raise Unknowable(TEMPLATED)
            return default
        if value.computed:
            raise Unknowable(TEMPLATED)
        if value.link:
            linked = self.proto.field(value.link)
            value = linked.default if linked else None
        if value is None or ((kind := self.proto.type_of(node, name)) and misfit(value, kind)):
            raise Unknowable("a field's value is not usable")
        return value.items

    def below(self, node: Node, name: str, counts: bool) -> list[Floats]:
        return [self.placed(item, counts) for item in self.items(node, name, []) if isinstance(item, Node)]

    def contents(self, node: Node, counts: bool) -> Floats:
        parts = [part for name in ("children", "endPoint", "geometry") for part in self.below(node, name, counts)]
        if self.bounding:
            parts += self.below(node, "boundingObject", True)
        if sum(map(len, parts)) > MAX_POINTS:
            raise Unknowable(f"its shapes have more points than the limit of {MAX_POINTS:,}")
        return np.concatenate([_NO_POINTS, *parts, self.own(node) if counts else _NO_POINTS])

    def placed(self, node: Node, counts: bool) -> Floats:
        if node.type not in PARENTS:
            if counts or node.type is None:
                raise Unknowable(UNREAD_PROTO if node.type else TEMPLATED)
            return _NO_POINTS
        if (node, counts) not in self.known:
            self.known[node, counts] = _NO_POINTS  # a default that is linked into itself ends here
            points = self.contents(node, counts)
            if "Pose" in lineage(node.type) and len(points):
                *axis, angle = self.items(node, "rotation", [0, 0, 1, 0])
                turn = [np.cos(angle / 2), *(np.sin(angle / 2) * np.array(axis) / (np.linalg.norm(axis) or 1))]
                matrix = np.array(pose_from_quaternion(self.items(node, "translation", [0, 0, 0]), turn)["matrix"])
                scale = self.items(node, "scale", [1, 1, 1]) if self.proto.type_of(node, "scale") else 1
                points = points * scale @ matrix[:3, :3].T + matrix[:3, 3]
            self.known[node, counts] = points
        return self.known[node, counts]

    def own(self, node: Node) -> Floats:
        points = self.geometry(node)
        if len(points):
            self.geometries.append(str(node.type))
        return points

    def geometry(self, node: Node) -> Floats:
        kind, assets = str(node.type), self.proto.assets
        if kind in ("Box", "Plane"):
            size = self.items(node, "size", [2, 2, 2] if kind == "Box" else [1, 1])
            return surface_points({"type": kind.lower(), "size": size}, assets)
        if kind in ("Sphere", "Cylinder", "Capsule", "Cone"):
            (radius,) = self.items(node, "bottomRadius" if kind == "Cone" else "radius", [1])
            (length,) = [0] if kind == "Sphere" else self.items(node, "height", [2])
            shape = (
                "cylinder" if kind == "Cone" else kind.lower()
            )  # a cone has the same base and extents as its cylinder
            return surface_points({"type": shape, "radius": radius, "length": length}, assets)
        if kind == "IndexedFaceSet":
            holders = [item for item in self.items(node, "coord", []) if item and item.type == "Coordinate"]
            return np.array([self.items(holder, "point", []) for holder in holders], dtype=float).reshape(-1, 3)
        if kind in ("Mesh", "CadShape") and (urls := self.items(node, "url", [])):
            try:
                if is_upright(assets.locate(urls[0])):
                    return assets.mesh(urls[0]).vertices
            except AssetError:
                pass
            raise Unknowable(UNREAD_MESH)
        if kind in ("ElevationGrid", "Skin"):
            raise Unknowable(f"kinelint does not measure a `{kind}`")
        return _NO_POINTS


def is_upright(file: Any) -> bool:
    """Whether Webots places a mesh file as ROS does. Webots turns a COLLADA file by its up axis, and ROS does not."""
    if file is None or file.suffix.lower() != ".dae":
        return True
    with file.open("rb") as stream:
        return b">Z_UP" in stream.read(65536)
