"""The rule about materials."""

from collections.abc import Mapping
from math import isnan
from pathlib import PurePath
from typing import Any

from ...analysis.facts import fact
from ...core.cases import Fix, blocked, excused, fail, set_value, unknown
from ...core.data_paths import section
from ...core.reasons import BAD_NUMBER
from ...core.wording import suggestion, vector
from ...geometry.arrays import stack
from ...model.assets import AssetError
from ...model.dictionary import entries, shape_entries
from ...model.extensions import number_in
from ..rule import Cases, RobotFacts, needs, rule

_COLOURS = ("diffuseColor", "ambientColor", "specularColor", "emissionColor")
_SPECK = 0.001  # metres
_TEXTURES = ("diffuseTexture", "normalTexture", "displacementTexture")


@fact
def _lost_textures(facts: RobotFacts) -> dict[tuple[str, str], AssetError]:
    lost = {}
    for key, material in entries(facts.model, "materials"):
        for field in _TEXTURES:
            try:
                if isinstance(material.get(field), str) and material[field]:
                    facts.model.assets.locate(material[field])
            except AssetError as error:
                lost[key, field] = error
    return lost


@rule(
    "material.valid",
    "warning",
    causes={
        "undefined": "Material is not defined",
        "range": "Colour is outside 0 to 1",
        "texture_missing": "Texture file is missing",
        "unlocated": (
            "Texture package was not found",
            "The texture cannot be checked until the folder of its package is known.",
        ),
    },
)
def valid(facts: RobotFacts) -> Cases:
    """A material is used and never defined, a colour is outside 0 to 1, or a texture is missing. An undefined material
    is a note on a collision, on a mesh with its own colours, and on a primitive of at most 1 mm. So is a texture whose
    path only needs the folder to have its original name.

    Why: The part is drawn in a default colour, and some parsers refuse the robot.

    Fix: Define the material once at the top, give colours as fractions, and ship the texture with the model.
    """
    materials = section(facts.model, "materials")
    uses = [(path, str(shape["material"])) for path, shape in shape_entries(facts.model) if shape.get("material")]
    needs(uses or materials)
    for path, name in uses:
        if name not in materials:
            link = facts.place(*path, "material")
            case = fail(
                [link._replace(kind="material", name=name), link],
                f"`{link.name}` uses it, but it is never defined, so the part gets a default colour."
                + (suggestion(name, materials) or " Fix: define it with a colour."),
                cause="undefined",
                group=name,
            )
            geometry = section(facts.model["links"][path[1]][path[2]][path[3]], "geometry")
            file = str(geometry.get("filename")).lower()
            has_own = path[2] == "collision" or file.endswith((".dae", ".obj", ".glb", ".gltf"))
            reason = "the shape is too small to be seen" if _is_speck(geometry) else None
            yield excused(case, "the shape is a collision, or its mesh file has its own colours" if has_own else reason)
    for key, material in entries(facts.model, "materials"):
        for field in _COLOURS:
            if isinstance(colour := material.get(field), list) and colour:
                yield from _colour(facts, key, field, stack([colour], len(colour))[0].tolist())
    for (key, field), error in _lost_textures(facts).items():
        place = facts.place("materials", key, field)
        if error.fault == "unlocated":
            yield unknown(place, f"its texture cannot be checked: {error.cause}.", cause="unlocated")
        else:
            case = fail(
                place,
                f"its texture is missing: {error.cause}. Fix: correct the path, or add the file.",
                cause="texture_missing",
                alone=True,
            )
            yield excused(case, _why_found_elsewhere(materials[key][field], error.meant))


def _is_speck(geometry: Mapping[str, Any]) -> bool:
    size = geometry.get("size")
    lengths = size if isinstance(size, list) else [geometry[key] for key in ("radius", "length") if key in geometry]
    return bool(lengths) and all(abs(number_in(each) or 0.0) <= _SPECK for each in lengths)


def _why_found_elsewhere(filename: str, meant: str) -> str | None:
    """A path may leave the repository and enter it again by its name, which a download such as `name-main` changes."""
    parts = [part for part in PurePath(filename).parts if part != ".."]
    if not (filename.startswith("../") and 1 < len(parts) < len(found := PurePath(meant).parts)):
        return None
    folder, *rest = found[-len(parts) :]
    is_renamed = rest == parts[1:] and parts[0] in folder and parts[0] != folder
    return f"the path is right if the folder `{folder}` is called `{parts[0]}`" if is_renamed else None


def _colour(facts: RobotFacts, key: str, field: str, colour: list[float]) -> Cases:
    place = facts.place("materials", key, field)
    if isnan(sum(colour)):
        yield blocked(place, BAD_NUMBER)
    elif min(colour) < 0 or max(colour) > 1 + 1e-6:
        # Whole numbers up to 255 are bytes, unless all are so small that the colour would be black.
        in_bytes = (
            min(colour) >= 0 and 16 <= max(colour[:3]) <= max(colour) <= 255 and all(map(float.is_integer, colour[:3]))
        )
        wanted = [round(value / 255 if index < 3 or value > 1 else value, 6) for index, value in enumerate(colour)]
        fix = Fix(f"Set the colour of `{place.name}` to {vector(wanted)}", [set_value(place.path, wanted)], False)
        advice = f"use {vector(wanted)}" if in_bytes else "give each value as a fraction"
        message = f"its colour {vector(colour)} is outside 0 to 1, so viewers clip or drop it. Fix: {advice}."
        yield fail(place, message, cause="range", fix=fix if in_bytes else None, colour=colour)
