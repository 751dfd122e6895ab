"""The visuals and collisions, as arrays."""

from dataclasses import dataclass
from functools import cached_property, partial
from math import nan

import numpy as np

from ..core.data_paths import Path
from ..core.reasons import BAD_MESH, BAD_NUMBER
from ..geometry.arrays import finite, lengths
from ..geometry.mesh_measures import bounds, columns, extents, solid
from ..geometry.shape_kinds import BOX, CAPSULE, CYLINDER, ELLIPSOID, MESH
from ..geometry.transforms import apply, rotate
from ..geometry.triangle_mesh import Floats, Ints, Mesh
from ..model.dictionary import ROLES
from ..model.document import Model
from ..model.robot import Geometry, Shape, Vector
from .facts import Facts, fact
from .mesh_loading import meant_meshes
from .tree import robot

_KINDS = {"box": BOX, "plane": BOX, "cylinder": CYLINDER, "capsule": CAPSULE, "mesh": MESH}
_KINDS |= {"sphere": ELLIPSOID, "ellipsoid": ELLIPSOID}
_PLANE_THICKNESS = 1e-4  # of its longer side


@dataclass(eq=False)
class Shapes:
    """The usable shapes of one role, ordered by link. A sphere is an ellipsoid, and a plane a thin box."""

    paths: list[Path]
    sources: list[Shape]
    link: Ints
    kind: Ints
    pose: Floats  # in the link's frame
    middle: Floats  # of the bounding box, in the shape's own frame
    half: Floats  # half the sides of that box
    meshes: dict[int, Mesh]
    scale: Floats
    broken: dict[int, str]  # the links that have an unusable shape too, with the reason

    def __len__(self) -> int:
        return len(self.paths)

    @property
    def size(self) -> Floats:
        return 2 * lengths(self.half)

    def of_link(self, link: int) -> Ints:
        return np.arange(*self.link.searchsorted((link, link + 1)).tolist())

    def extents(self, chosen: Ints, frames: Floats, directions: Floats) -> tuple[Floats, Floats]:
        """S×K: the exact minimum and maximum extents of the chosen shapes, placed at `frames`, along unit
        directions."""
        local = directions @ frames[:, :3, :3]
        is_mesh = self.kind[chosen] == MESH
        high = np.empty(local.shape[:2]) if is_mesh.all() else self._primitive_reach(chosen, np.abs(local))
        low = -high
        for row in is_mesh.nonzero()[0].tolist():
            scaled = local[row] * self.scale[chosen[row]]
            low[row], high[row] = self.meshes[chosen[row]].measured(extents, scaled.tobytes())
        origins = frames[:, :3, 3] @ directions.T
        return low + origins, high + origins

    def _primitive_reach(self, chosen: Ints, local: Floats) -> Floats:
        half, kind = self.half[chosen, None], self.kind[chosen, None]
        radius, along = half[..., 0], local[..., 2]
        return np.select(
            [kind == BOX, kind == CYLINDER, kind == CAPSULE],
            [
                (local * half).sum(axis=2),
                radius * np.hypot(local[..., 0], local[..., 1]) + half[..., 2] * along,
                radius + (half[..., 2] - radius) * along,
            ],
            lengths(local * half),
        )

    def farthest(self, shape: int, frame: Floats, direction: Floats) -> Floats:
        """The point of one shape, placed at `frame`, that lies farthest along a unit direction."""
        local, half, kind = direction @ frame[:3, :3], self.half[shape], self.kind[shape]
        local[np.abs(local) < 1e-9] = 0
        if kind == MESH:
            points, scale = self.meshes[shape].measured(columns), self.scale[shape]
            point = points[:, ((local * scale) @ points).argmax()] * scale
        elif kind == BOX:
            point = np.sign(local) * half
        elif kind == CYLINDER:
            point = half * np.append(local[:2] / (np.hypot(*local[:2]) or 1), np.sign(local[2]))
        elif kind == CAPSULE:
            point = half[0] * local + (0, 0, np.sign(local[2]) * (half[2] - half[0]))
        else:
            point = half**2 * local / lengths(half * local)
        return apply(frame, point)

    def solids(self, chosen: Ints) -> tuple[Floats, Floats, Floats]:
        """Each chosen shape's volume, centroid and covariance at a uniform density, in its own frame."""
        half, kind = self.half[chosen], self.kind[chosen]
        volume = half.prod(axis=1) * np.array([8, 2 * np.pi, 4 / 3 * np.pi, 0, 0])[kind]
        variance = half**2 / np.array([[3, 3, 3], [4, 4, 3], [5, 5, 5], [1, 1, 1], [1, 1, 1]])[kind]
        for shape in np.flatnonzero(kind == CAPSULE):
            r, h = half[shape, 0], half[shape, 2] - half[shape, 0]
            barrel, caps = 2 * np.pi * r * r * h, 4 / 3 * np.pi * r**3
            volume[shape] = barrel + caps
            across = barrel * r * r / 4 + caps * r * r / 5
            along = barrel * h * h / 3 + caps * (h * h + 3 * h * r / 4 + r * r / 5)
            variance[shape] = np.array([across, across, along]) / volume[shape]
        centroid, covariance = np.zeros((len(chosen), 3)), variance[:, :, None] * np.eye(3)
        for index in np.flatnonzero(kind == MESH).tolist():
            own, scale = self.meshes[chosen[index]].measured(solid), self.scale[chosen[index]]
            volume[index], centroid[index] = own.volume * abs(scale.prod()), own.centroid * scale
            covariance[index] = own.covariance * np.outer(scale, scale)
        return volume, centroid, covariance

    @cached_property
    def boxes_in_links(self) -> Floats:
        frames = self.pose.copy()
        frames[:, :3, 3] += rotate(frames, self.middle)
        return frames

    def boxes(self, link_frames: Floats) -> Floats:
        """The frames of the shapes' own bounding boxes, with the links at `link_frames`."""
        return link_frames.take(self.link, axis=-3) @ self.boxes_in_links


def _sides(geometry: Geometry) -> Vector:
    """A primitive's full extents, or a mesh's scale."""
    kind, size, unknown = geometry.type, geometry.size, (nan, nan, nan)
    if kind == "mesh":
        return geometry.scale or (1.0, 1.0, 1.0)
    if kind in ("box", "ellipsoid", "plane"):
        return unknown if not size else (*size, max(size) * _PLANE_THICKNESS) if kind == "plane" else size
    diameter, length = 2 * (geometry.radius or nan), nan if geometry.length is None else geometry.length
    if kind == "sphere":
        return diameter, diameter, diameter
    if kind == "capsule" and length >= 0:
        return diameter, diameter, length + diameter
    return (diameter, diameter, length) if kind == "cylinder" else unknown


def _shapes(facts: Facts[Model], role: str) -> Shapes:
    built, loaded = robot(facts), meant_meshes(facts)
    found = [(link, shape) for link, body in enumerate(built.bodies) for shape in body.shapes(role)]
    paths: list[Path] = [("links", built.keys[link], role, shape.key) for link, shape in found]
    geometries = [shape.geometry for _, shape in found]
    link = np.array([link for link, _ in found], dtype=np.int64)
    kind = np.array([_KINDS.get(geometry.type, BOX) for geometry in geometries], dtype=np.int64)
    pose = np.array([shape.pose for _, shape in found]).reshape(-1, 4, 4)
    sides = np.array([_sides(geometry) for geometry in geometries]).reshape(-1, 3)
    is_mesh = (kind == MESH)[:, None]
    usable = finite(pose) & (np.where(is_mesh, np.abs(sides), sides) > 1e-15).all(axis=1)
    usable &= (np.abs(sides) < 1e15).all(axis=1)
    broken = dict.fromkeys(link[~usable].tolist(), BAD_NUMBER)
    scale, half, middle, meshes = np.where(is_mesh, sides, 1.0), sides / 2, np.zeros_like(sides), {}
    for row in np.flatnonzero(usable & (kind == MESH)).tolist():
        mesh = loaded.get(str(geometries[row].filename))
        if isinstance(mesh, Mesh) and len(mesh.faces) and np.isfinite(box := mesh.measured(bounds)).all():
            low, high = box * scale[row]
            meshes[row], middle[row], half[row] = mesh, (low + high) / 2, np.abs(high - low) / 2
        if row not in meshes or not half[row].any():
            usable[row], broken[int(link[row])] = False, BAD_MESH if mesh else BAD_NUMBER
    rows = np.flatnonzero(usable).tolist()
    return Shapes(
        [paths[row] for row in rows],
        [found[row][1] for row in rows],
        *(link[usable], kind[usable], pose[usable], middle[usable], half[usable]),
        {shape: meshes[row] for shape, row in enumerate(rows) if row in meshes},
        scale[usable],
        broken,
    )


@fact
def shapes(facts: Facts[Model]) -> dict[str, Shapes]:
    """The shape tables by role: "visual" and "collision"."""
    built, found = robot(facts), {}
    for role in ROLES:
        inputs = built.keys, [body.shapes(role) for body in built.bodies], meant_meshes(facts)
        found[role] = facts.remembered(("shapes", role), inputs, partial(_shapes, facts, role))
    return found
