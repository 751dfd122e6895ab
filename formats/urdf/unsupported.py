"""Finds the data that URDF cannot store. A SMURF writes it as annotations, and a URDF export reports it."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...core.data_paths import section
from ...model.configurations import derived_keys
from ...model.dictionary import JOINT_TYPES, URDF_JOINT_TYPES, entries
from ...model.document import Model
from .schema import DYNAMICS, LIMITS

OTHER_JOINT_TYPES = tuple(kind for kind in JOINT_TYPES if kind not in URDF_JOINT_TYPES)
OTHER_GEOMETRY_TYPES = ("plane", "capsule", "ellipsoid")
MODELLED = ("name", "links", "joints", "materials", "sensors", "motors", "extensions", "annotations")

# The keys that URDF stores. A tuple lists the stored keys of a nested mapping.
_SHAPE = dict.fromkeys(("name", "pose", "geometry", "extensions"), ())
_HELD: dict[str, Mapping[str, tuple[str, ...]]] = {
    "links": {
        **dict.fromkeys(("name", "pose", "visual", "collision", "extensions"), ()),
        "inertial": ("name", "pose", "mass", "inertia"),
    },
    "joints": {
        **dict.fromkeys(("name", "type", "parent", "child", "origin", "state", "axis", "extensions"), ()),
        "limits": LIMITS,
        "dynamics": DYNAMICS,
        "mimic": ("joint", "multiplier", "offset"),
    },
    "visuals": {**_SHAPE, "material": ()},
    "collisions": _SHAPE,
    "materials": dict.fromkeys(("name", "diffuseColor", "diffuseTexture", "extensions"), ()),
}


def leftovers(model: Model) -> Iterator[tuple[str, dict[str, Any], dict[str, Any]]]:
    """Yields the SMURF kind, the identifying keys and the unsupported data of each entry that has any."""
    for kind in ("links", "joints", "materials"):
        for key, entry in entries(model, kind):
            rest = _rest(entry, _HELD[kind])
            if kind == "joints" and entry.get("type") in OTHER_JOINT_TYPES:
                rest["type"] = entry["type"]
            if kind == "links" and not rest.get("approxcollision"):
                rest.pop("approxcollision", None)
            if rest:
                yield kind, {"name": entry.get("name", key)}, rest
    for link_key, link in entries(model, "links"):
        for role in ("visual", "collision"):
            for key, shape in entries(link, role):
                rest = _rest(shape, _HELD[role + "s"])
                if section(shape, "geometry").get("type") in OTHER_GEOMETRY_TYPES:
                    rest["geometry"] = shape["geometry"]
                if rest:
                    yield role + "s", {"name": shape.get("name", key), "link": link.get("name", link_key)}, rest


def _rest(entry: Mapping[str, Any], held: Mapping[str, tuple[str, ...]]) -> dict[str, Any]:
    rest = {}
    for key, value in entry.items():
        if key not in held:
            rest[key] = value
        elif held[key] and (inner := {k: v for k, v in section(entry, key).items() if k not in held[key]}):
            rest[key] = inner
    return rest


def own_keys(model: Model) -> dict[str, Any]:
    """The top-level keys beside the robot itself, such as `build` and `semantics`."""
    held = {*MODELLED, *derived_keys(model)}
    return {key: value for key, value in model.items() if key not in held and value not in (None, "", [], {})}
