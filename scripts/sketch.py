"""Sketches robots of primitives as model dictionaries, for the examples, the benchmarks and the tests.

The inertias come from the textbook formulas and not from kinelint, so that they can be used to test it.
"""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

import kinelint
from kinelint.geometry.triangle_mesh import Mesh
from kinelint.model.pose import identity_pose, pose_from_xyz_rpy

Entry = dict[str, Any]
Vector = Sequence[float]
ALONG_Y = (np.pi / 2, 0, 0)


def shape(geometry: Entry, xyz: Vector = (0, 0, 0), rpy: Vector = (0, 0, 0)) -> Entry:
    return {"pose": pose_from_xyz_rpy(xyz, rpy), "geometry": geometry}


def box(x: float, y: float, z: float, **pose: Vector) -> Entry:
    return shape({"type": "box", "size": [x, y, z]}, **pose)


def cylinder(radius: float, length: float, **pose: Vector) -> Entry:
    return shape({"type": "cylinder", "radius": radius, "length": length}, **pose)


def sphere(radius: float, **pose: Vector) -> Entry:
    return shape({"type": "sphere", "radius": radius}, **pose)


def moments(geometry: Entry, mass: float) -> list[float]:
    if geometry["type"] == "box":
        x, y, z = geometry["size"]
        return [mass * (y * y + z * z) / 12, mass * (x * x + z * z) / 12, mass * (x * x + y * y) / 12]
    r = geometry["radius"]
    if geometry["type"] == "sphere":
        return [0.4 * mass * r * r] * 3
    across = mass * (3 * r * r + geometry["length"] ** 2) / 12
    return [across, across, mass * r * r / 2]


def diagonal(xx: float, yy: float, zz: float) -> list[float]:
    return [xx, 0.0, 0.0, yy, 0.0, zz]


class Robot(kinelint.Model):
    def __init__(self, name: str = "robot") -> None:
        super().__init__()
        self["name"] = name

    def add(
        self,
        name: str,
        solid: Entry | None = None,
        mass: float | None = None,
        *,
        parent: str | None = None,
        joint: str = "fixed",
        xyz: Vector = (0, 0, 0),
        rpy: Vector = (0, 0, 0),
        **more: Any,
    ) -> Self:
        """A link with `solid` as its visual and collision, below the joint NAME_joint."""
        link: Entry = {"name": name, "pose": pose_from_xyz_rpy(xyz, rpy), "visual": {}, "collision": {}}
        self["links"][name] = link | {"approxcollision": []}
        if solid:
            for role in ("visual", "collision"):
                link[role][role] = {
                    "name": f"{name}_{role}",
                    "pose": dict(solid["pose"]),
                    "geometry": dict(solid["geometry"]),
                }
        if solid and mass is not None:
            tensor = diagonal(*moments(more.pop("like", solid)["geometry"], mass))
            inertial = {"name": name, "pose": dict(solid["pose"]), "mass": mass, "inertia": tensor}
            self["links"][name]["inertial"] = inertial
        if parent:
            entry: Entry = {"name": f"{name}_joint", "type": joint, "parent": parent, "child": name}
            if joint != "fixed":
                entry["axis"] = list(more.pop("axis", (0, 1, 0)))
                entry["limits"] = {"effort": more.pop("effort", 100.0), "velocity": more.pop("velocity", 2.0)}
            if joint in ("revolute", "prismatic"):
                entry["limits"]["lower"], entry["limits"]["upper"] = more.pop("limits", (-1.0, 1.0))
            self["joints"][entry["name"]] = entry | {"state": identity_pose()} | more
        return self

    def mesh(self, solid: Any, scale: float = 1.0, **pose: Vector) -> Entry:
        """A shape of this trimesh, held in memory."""
        name = f"meshes/{len(self.assets.meshes)}.stl"
        self.assets.meshes[name] = Mesh(np.array(solid.vertices, dtype=float), np.array(solid.faces, dtype=np.int64))
        return shape({"type": "mesh", "filename": name, "scale": [scale] * 3}, **pose)

    def joint(self, link: str) -> Entry:
        return self["joints"][f"{link}_joint"]

    def inertial(self, link: str) -> Entry:
        return self["links"][link]["inertial"]

    def collision(self, link: str) -> Entry:
        return self["links"][link]["collision"]["collision"]

    def visual(self, link: str) -> Entry:
        return self["links"][link]["visual"]["visual"]
