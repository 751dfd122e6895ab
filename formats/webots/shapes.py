"""A link's visuals and collisions as Webots nodes."""

from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from ...core.data_paths import section
from ...model.assets import AssetError
from ...model.dictionary import entries
from ..bundle import Bundle
from ..meshes.primitives import rounded_mesh, scaled_mesh
from ..urdf.writer import PLANE_THICKNESS
from .outline import is_upright
from .printer import Out, node, placement, vector

_READ_BY_WEBOTS = ("stl", "obj", "dae")


def visuals(bundle: Bundle, link: dict[str, Any]) -> list[Out]:
    return [_visual(bundle, key, shape) for key, shape in entries(link, "visual")]


def bounding_object(bundle: Bundle, link: dict[str, Any]) -> Out | None:
    parts = [_posed(_geometry(bundle, key, shape["geometry"]), shape) for key, shape in entries(link, "collision")]
    return node("Group", children=parts) if len(parts) > 1 else parts[0] if parts else None


def _posed(inner: Out, shape: dict[str, Any], scale: tuple[float, ...] | None = None) -> Out:
    fields = placement(shape["pose"]["matrix"]) if "pose" in shape else {}
    if scale and scale != (1, 1, 1):
        return node("Transform", **fields, scale=scale, children=[inner])
    return node("Pose", **fields, children=[inner]) if any(fields.values()) else inner


def _visual(bundle: Bundle, name: str, shape: dict[str, Any]) -> Out:
    geometry = shape["geometry"]
    material = section(section(bundle.model, "materials"), str(shape.get("material")))
    scale = vector(geometry.get("scale", (1, 1, 1))) if geometry["type"] == "mesh" else None
    if scale is None or min(scale) <= 0:
        if scale and not geometry["filename"].lower().endswith(".stl"):
            bundle.notes.append(
                f"Webots cannot mirror a mesh, so `{name}` is rewritten without the colours in its file."
            )
        return _posed(
            node("Shape", appearance=_appearance(bundle, material), geometry=_geometry(bundle, name, geometry)), shape
        )
    url = _url(bundle, geometry["filename"])
    # A COLLADA file, and an OBJ that the model gives no material, bring their own colours.
    suffix = PurePosixPath(url).suffix.lower()
    is_copy = geometry["filename"].lower().endswith(suffix) and geometry["filename"] not in bundle.model.assets.meshes
    is_painted = url in bundle.painted
    if is_painted or (is_copy and (suffix == ".dae" or (suffix == ".obj" and not material))):
        return _posed(node("CadShape", url=url), shape, scale)
    return _posed(node("Shape", appearance=_appearance(bundle, material), geometry=node("Mesh", url=url)), shape, scale)


def _url(bundle: Bundle, filename: str) -> str:
    with suppress(AssetError):
        if not is_upright(bundle.model.assets.locate(filename)):
            bundle.notes.append("Webots would turn COLLADA files that are not z up, so those are rewritten.")
            return bundle.converted_mesh(filename)
    return bundle.mesh(filename, _READ_BY_WEBOTS)


def _stem(filename: str) -> str:
    return PurePosixPath(filename.replace("\\", "/")).stem


def _geometry(bundle: Bundle, name: str, geometry: dict[str, Any]) -> Out:
    """A bounding object cannot be scaled, so a mesh's scale is baked in."""
    kind = geometry["type"]
    if kind in ("box", "plane"):  # Webots' own Plane collides without end
        return node("Box", size=vector([*geometry["size"], PLANE_THICKNESS][:3]))
    if kind == "sphere":
        return node("Sphere", radius=geometry["radius"], subdivision=3)
    if kind in ("cylinder", "capsule"):
        return node(kind.title(), radius=geometry["radius"], height=geometry["length"])
    if kind == "ellipsoid":
        bundle.notes.append("Webots has no ellipsoid: each is written as a mesh.")
        return node("Mesh", url=bundle.generated_mesh(name, rounded_mesh(geometry)))
    filename = geometry["filename"]
    if vector(geometry.get("scale", (1, 1, 1))) != (1, 1, 1):
        with suppress(AssetError):
            baked = scaled_mesh(geometry, bundle.model.assets)
            return node("Mesh", url=bundle.generated_mesh(f"{_stem(filename)}_scaled", baked))
        bundle.notes.append(f"The mesh `{filename}` could not be read, so its scale is lost.")
    return node("Mesh", url=_url(bundle, filename))


def _appearance(bundle: Bundle, material: dict[str, Any]) -> Out:
    texture = material.get("diffuseTexture")
    colour = material.get("diffuseColor") or ([1.0] * 3 if texture else [0.7] * 3)
    *rgb, alpha = (min(max(value, 0.0), 1.0) for value in [*colour, 1.0][:4])
    image = node("ImageTexture", url=bundle.texture(texture)) if texture else None
    return node(
        "PBRAppearance",
        baseColor=vector(rgb),
        baseColorMap=image,
        transparency=1 - alpha or None,
        roughness=1,
        metalness=0,
    )
