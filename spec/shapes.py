"""Shapes, and what can be measured on them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..analysis.facts import Facts
from ..analysis.solids import Solids, own_solids
from ..core.data_paths import section
from ..core.settings import Settings
from ..formats.file_assets import FileAssets
from ..formats.meshes.primitives import scaled_mesh
from ..geometry import triangle_mesh as triangles
from ..geometry.mesh_measures import hull_of
from ..geometry.triangle_mesh import Floats
from ..model.assets import AssetError, Assets
from ..model.document import Model
from ..model.pose import identity_pose
from .assets import WorldAssets
from .errors import ParameterError, SpecificationError
from .values import Color, Event, HomogeneousTransformationMatrix, Point3, Scale, positive


@dataclass(frozen=True)
class Shape:
    _: KW_ONLY
    origin: HomogeneousTransformationMatrix = field(default_factory=HomogeneousTransformationMatrix)
    color: Color | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "origin", HomogeneousTransformationMatrix(self.origin))
        object.__setattr__(self, "color", None if self.color is None else Color.of(self.color))

    def as_shape_collection(self) -> "ShapeCollection":
        return ShapeCollection([self])

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        """The shape as an entry of the model dictionary. A mesh is added to `assets`, under `name` if it has none."""
        raise NotImplementedError


@dataclass(frozen=True)
class Box(Shape):
    scale: Scale = field(default_factory=Scale)

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "scale", Scale.of(self.scale))
        positive(min(self.scale), "each side of a box")

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        return {"type": "box", "size": list(self.scale)}


@dataclass(frozen=True)
class Sphere(Shape):
    radius: float = 0.5

    def __post_init__(self) -> None:
        super().__post_init__()
        positive(self.radius, "a sphere's radius")

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        return {"type": "sphere", "radius": float(self.radius)}


@dataclass(frozen=True)
class Cylinder(Shape):
    """A cylinder along z. `width` is the diameter."""

    width: float = 0.5
    height: float = 0.5

    def __post_init__(self) -> None:
        super().__post_init__()
        positive(self.width, "a cylinder's width")
        positive(self.height, "a cylinder's height")

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        return {"type": "cylinder", "radius": self.width / 2, "length": float(self.height)}


@dataclass(frozen=True)
class Mesh(Shape):
    """A mesh file. `scale` multiplies its coordinates."""

    filename: str | Path
    scale: Scale = field(default_factory=Scale)
    assets: Assets = field(default_factory=lambda: FileAssets(Path.cwd()), repr=False, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "scale", Scale.of(self.scale))
        positive(min(self.scale), "a mesh's scale")

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        filename = str(self.filename)
        try:
            self.assets.mesh(filename)
        except AssetError as error:
            is_absent = error.fault in ("missing", "unlocated")
            raise SpecificationError(f"the mesh {'' if is_absent else f'`{filename}` '}{error.cause}") from None
        portable = Path(filename).name if Path(filename).is_absolute() else filename
        return {"type": "mesh", "filename": assets.take_in(self.assets, filename, portable), "scale": list(self.scale)}


@dataclass(frozen=True)
class ConvexHull(Shape):
    points: Sequence[Point3]
    _hull: triangles.Mesh = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "points", tuple(map(Point3.of, self.points)))
        points = np.array([tuple(point) for point in self.points])
        if len(points) < 4 or np.linalg.matrix_rank(points - points[0], tol=1e-7 * np.ptp(points, axis=0).max()) < 3:
            raise SpecificationError("a convex hull needs at least four points that are not in one plane")
        object.__setattr__(self, "_hull", hull_of(points))

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        held = Assets()
        held.meshes["hull"] = self._hull
        return {"type": "mesh", "filename": assets.take_in(held, "hull", f"{name}.stl"), "scale": [1.0, 1.0, 1.0]}


@dataclass(frozen=True)
class StoredShape(Shape):
    """A shape from a loaded model that has no class of its own, such as a capsule."""

    stored: Mapping[str, Any]
    assets: Assets = field(repr=False, compare=False)

    def geometry(self, assets: WorldAssets, name: str) -> dict[str, Any]:
        geometry: dict[str, Any] = {
            key: list(value) if isinstance(value, list) else value for key, value in self.stored.items()
        }
        source = self.assets
        if "vertices" in geometry:
            source, geometry["filename"] = Assets(), f"{name}.stl"
            vertices, faces = np.array(geometry.pop("vertices"), dtype=float), np.array(geometry.pop("faces"))
            source.meshes[geometry["filename"]] = triangles.Mesh(vertices, faces)
        if "filename" in geometry:
            geometry["filename"] = assets.take_in(source, geometry["filename"])
        return geometry


def shape_from(entry: Mapping[str, Any], model: Model) -> Shape:
    geometry, material = section(entry, "geometry"), section(section(model, "materials"), str(entry.get("material")))
    common: Any = {"origin": section(entry, "pose").get("matrix"), "color": material.get("diffuseColor")}
    if geometry.get("type") == "box":
        return Box(geometry["size"], **common)
    if geometry.get("type") == "sphere":
        return Sphere(geometry["radius"], **common)
    if geometry.get("type") == "cylinder":
        return Cylinder(2 * geometry["radius"], geometry["length"], **common)
    if "filename" in geometry and min(scale := geometry.get("scale", (1, 1, 1))) > 0:
        return Mesh(geometry["filename"], scale, assets=model.assets, **common)
    return StoredShape(dict(geometry), model.assets, **common)


@dataclass(frozen=True)
class ShapeCollection:
    shapes: Sequence[Shape] = ()

    def __post_init__(self) -> None:
        given: Any = self.shapes
        shapes = tuple(given) if isinstance(given, Iterable) else (given,)
        if not all(isinstance(shape, Shape) for shape in shapes):
            raise ParameterError(f"expected shapes such as `Box`, but got `{given}`")
        object.__setattr__(self, "shapes", shapes)

    def __len__(self) -> int:
        return len(self.shapes)

    def __iter__(self) -> Iterator[Shape]:
        return iter(self.shapes)

    def __getitem__(self, index: int) -> Shape:
        return self.shapes[index]

    @classmethod
    def from_event(cls, event: Event, color: Color | None = None) -> "ShapeCollection":
        if not isinstance(event, Event) or not event.boxes:
            raise SpecificationError("expected an Event that is not empty")
        boxes = []
        for low, high in np.array(event.boxes):
            origin = HomogeneousTransformationMatrix.from_xyz_rpy(*((low + high) / 2).round(12))
            boxes.append(Box(Scale(*(high - low).round(12)), origin=origin, color=color))
        return cls(boxes)

    @property
    def scale(self) -> Scale:
        """The extents along the owner's axes."""
        low, high = self.reach(np.eye(3))
        return Scale(*(high - low).round(12))

    def reach(self, directions: Floats) -> tuple[Floats, Floats]:
        """The exact minimum and maximum extents of the shapes along unit directions."""
        solids = self._solids()
        if not len(solids.shapes):
            return np.zeros(len(directions)), np.zeros(len(directions))
        low, high = solids.shapes.extents(np.arange(len(solids.shapes)), solids.pose, directions)
        return low.min(axis=0), high.max(axis=0)

    def moments(self) -> tuple[float, Floats, Floats]:
        """Volume, centroid and covariance at a uniform density. Where shapes overlap, the overlap counts twice."""
        with np.errstate(all="ignore"):
            volume, centroid, covariance = self._solids().moments
        return float(np.nan_to_num(volume[0])), centroid[0], covariance[0]

    def inlined(self) -> list[dict[str, Any]]:
        """Entries that need no file, as a region holds them."""
        assets, found = WorldAssets(), []
        for shape in self:
            geometry = shape.geometry(assets, "shape")
            if geometry["type"] == "mesh":
                mesh = scaled_mesh(geometry, assets)
                vertices, corners = np.unique(mesh.vertices, axis=0, return_inverse=True)
                faces = corners.reshape(-1)[mesh.faces]
                geometry = {"type": "mesh", "vertices": vertices.tolist(), "faces": faces.tolist()}
            found.append({"pose": shape.origin.to_pose(), "geometry": geometry})
        return found

    def _solids(self) -> Solids:
        assets = WorldAssets()
        collision = {
            str(index): {"pose": shape.origin.to_pose(), "geometry": shape.geometry(assets, "shape")}
            for index, shape in enumerate(self)
        }
        model = Model({"links": {"body": {"name": "body", "pose": identity_pose(), "collision": collision}}})
        model.assets = assets
        return own_solids(Facts(model, Settings()))["collision"]
