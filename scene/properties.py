"""Phobos's mark-up and kinelint's own stored data, as Blender custom properties."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..core.errors import KinelintError

ROLES = (
    *("undefined", "link", "inertial", "visual", "collision", "sensor", "controller", "approxsphere", "light"),
    *("entity", "frame", "interface", "submodel", "annotation", "submechanism"),
)
COLLECTIONS = ("links", "joints", "sensors", "motors", "materials")  # of a model: what becomes objects and materials
AXIAL_JOINTS = ("revolute", "continuous", "prismatic", "planar", "screw")  # their bone points along the axis
STORE = "kinelint"  # JSON text, for what a custom property cannot hold
STORE_VERSION = 1
BUILD_SHEET = "kinelint/build"  # the text block that holds the model's build sheet; see `sheet_of`
PRIMITIVE = "geometry/primitive"  # the real type of a shape that Phobos can only export as a mesh
MIMIC_DEFAULTS = {"multiplier": 1.0, "offset": 0.0}
NOT_IN_PHOBOS = ("capsule", "ellipsoid", "plane")
_NOT_ANNOTATIONS = {"phobostype", "phobosmatrixinfo", "_RNA_UI", "cycles", "cycles_visibility", STORE, BUILD_SHEET}
_OLD_SPELLINGS = {
    "modelname": "model/name",
    "joint/maxeffort": "joint/limits/effort",
    "joint/maxvelocity": "joint/limits/velocity",
    "joint/mimic_joint": "joint/mimic/joint",
    "joint/mimic_multiplier": "joint/mimic/multiplier",
    "joint/mimic_offset": "joint/mimic/offset",
    "inertial/mass": "mass",
    "inertial/inertia": "inertia",
}
_STORED_KINDS = {"waivers": list, "profile": str, "constraints": str, "omit": list, "fault": list}
_MAX_KEY_BYTES = 63
_SCALARS = (str, float, int, bool)


def uid(block: Any) -> int:
    """An identity that outlasts renames and undo. Blender 3 has only the address, which is enough for one read."""
    return getattr(block, "session_uid", None) or block.as_pointer()


def uids_of(blocks: Any) -> list[int]:
    """The `uid` of each member of a Blender collection, read in one call."""
    if not hasattr(next(iter(blocks), None), "session_uid"):
        return [uid(block) for block in blocks]
    found = [0] * len(blocks)
    blocks.foreach_get("session_uid", found)
    return found


def _registered_values(obj: Any) -> Any:
    """From Blender 5.0, what Phobos registers is kept apart from the custom properties."""
    getter = getattr(obj, "bl_system_properties_get", None)
    return (getter() if getter else None) or {}


def role_of(obj: Any) -> str:
    value = _registered_values(obj).get("phobostype")
    if not isinstance(value, int):  # text there is a copy from an older file, never Phobos's own enum
        value = obj.get("phobostype")
    if isinstance(value, str):
        value = value.strip().lower()
        return value if value in ROLES else "undefined"
    return ROLES[int(value)] if isinstance(value, int | float) and 0 <= value < len(ROLES) else "undefined"


def set_role(obj: Any, role: str) -> None:
    obj["phobostype"] = ROLES.index(role)
    if "phobostype" in obj.bl_rna.properties and hasattr(obj, "bl_system_properties_get"):
        obj.phobostype = role
    elif "phobostype" in (registered := _registered_values(obj)):
        registered["phobostype"] = ROLES.index(role)


def _plain(value: Any) -> Any:
    if type(value) in _SCALARS or value is None:
        return value
    if hasattr(value, "to_list"):
        return value.to_list()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "bl_rna"):
        return value.name
    return {key: _plain(item) for key, item in value.items()}


def _spelling(key: str) -> str:
    key = key.removeprefix("$")
    return _OLD_SPELLINGS.get(key, key)


def custom_properties(block: Any) -> dict[str, Any]:
    """The mark-up and annotations as plain data, in today's spelling. That spelling wins where both are there."""
    found: dict[str, Any] = {}
    for key, value in block.items():
        if key in _NOT_ANNOTATIONS:
            continue
        if type(value) not in _SCALARS:
            registered = block.bl_rna.properties.get(key)
            if registered and registered.is_runtime:  # the settings of another add-on
                continue
            value = _plain(value)
        if (name := _spelling(key)) == key or name not in found:
            found[name] = value
    if found.get(PRIMITIVE) in NOT_IN_PHOBOS:
        primitive = found.pop(PRIMITIVE)
        if found.get("geometry/type") == "mesh":
            found["geometry/type"] = primitive
    return found


def remove_properties(block: Any, key: str) -> None:
    """Removes a property, in every spelling, with all that is below it."""
    for held in list(block.keys()):
        if held not in _NOT_ANNOTATIONS and (_spelling(held) + "/").startswith(key + "/"):
            del block[held]


def set_property(block: Any, key: str, value: Any) -> None:
    remove_properties(block, key)
    block[key] = value


def set_geometry_type(obj: Any, kind: Any) -> None:
    remove_properties(obj, PRIMITIVE)
    set_property(obj, "geometry/type", "mesh" if kind in NOT_IN_PHOBOS else kind)
    if kind in NOT_IN_PHOBOS:
        obj[PRIMITIVE] = kind


def complete_mimic(link: Any) -> None:
    """Phobos needs a mimic's multiplier and offset. Those that are only filled in stay out of the model."""
    properties = custom_properties(link)
    missing = [name for name in MIMIC_DEFAULTS if f"joint/mimic/{name}" not in properties]
    if missing and "joint/mimic/joint" in properties:
        store(link, omit=missing)
        for name in missing:
            link[f"joint/mimic/{name}"] = MIMIC_DEFAULTS[name]


def follows_shape(obj: Any) -> bool:
    """Whether a primitive is exported as a mesh once it has another shape. A type that the user chose is kept."""
    kind, saved = custom_properties(obj).get("geometry/type"), stored(obj)
    modified = bool(obj.modifiers or getattr(obj.data, "shape_keys", None))
    return kind != saved.get("chosen_type") and (modified or kind == saved.get("detected_type"))


def sheet_of(link: Any) -> Any:
    """The pointer is on the armature, because Phobos cannot export an object with one. Version 0.1 put it there."""
    return link.get(BUILD_SHEET) or (link.data.get(BUILD_SHEET) if link.data else None)


def nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """{"a/b": 1} as {"a": {"b": 1}}. A key whose head is taken by a plain value keeps its slash."""
    tree: dict[str, Any] = {}
    for key in sorted(flat, key=lambda key: key.count("/")):
        branch, rest = tree, key
        while "/" in rest:
            head, tail = rest.split("/", 1)
            if not isinstance(branch.setdefault(head, {}), dict):
                break
            branch[head] = dict(branch[head])
            branch, rest = branch[head], tail
        branch[rest] = flat[key]
    return tree


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    result = dict(base)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(result.get(key), dict)
        result[key] = merged(result[key], value) if both else value
    return result


def _fits_a_property(key: str, value: Any) -> bool:
    if len(key.encode()) > _MAX_KEY_BYTES or key in _NOT_ANNOTATIONS or _spelling(key) != key:
        return False
    items = value if isinstance(value, list) else [value]
    if isinstance(value, list) and not (items and all(type(item) in (int, float) for item in items)):
        return False
    return all(type(item) in _SCALARS and (type(item) is not int or abs(item) < 2**31) for item in items)


def write_properties(block: Any, prefix: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """Writes values as properties that the user can edit, and returns those that no property can hold."""
    left = {}
    for name, value in values.items():
        key = f"{prefix}{name}"
        if not isinstance(name, str) or "/" in name:
            left[name] = value
        elif isinstance(value, dict) and value:
            if rest := write_properties(block, key + "/", value):
                left[name] = rest
        elif _fits_a_property(key, value):
            mixed = isinstance(value, list) and any(isinstance(item, float) for item in value)
            block[key] = [float(item) for item in value] if mixed else value
        else:
            left[name] = value
    return left


def parse_store(text: Any, owner: str) -> dict[str, Any]:
    if text is None:
        return {}
    try:
        data = json.loads(text)
    except (TypeError, ValueError):
        data = None
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > STORE_VERSION:
        raise KinelintError(f"the custom property `{STORE}` of `{owner}` is from a newer kinelint. Update the add-on")
    if not isinstance(version, int) or not _is_well_formed(data):
        raise KinelintError(f"the custom property `{STORE}` of `{owner}` is damaged. Restore or delete it")
    return data


def _is_well_formed(data: dict[str, Any]) -> bool:
    """The text can be edited under Custom Properties."""
    return all(isinstance(data[key], kind) for key, kind in _STORED_KINDS.items() if key in data) and all(
        isinstance(waiver, dict) and all(isinstance(waiver.get(key), str) for key in ("rule", "place", "reason"))
        for waiver in data.get("waivers", ())
    )


def stored(block: Any) -> dict[str, Any]:
    return parse_store(block.get(STORE), block.name)


def store(block: Any, **values: Any) -> None:
    """Changes some keys of the stored data. An empty value removes its key."""
    data = {key: value for key, value in {**stored(block), **values}.items() if value and key != "version"}
    if data:
        block[STORE] = json.dumps({"version": STORE_VERSION, **data}, ensure_ascii=False, default=str)
    elif STORE in block:
        del block[STORE]


def without_prefix(name: Any) -> str:
    """A name without its `model::`."""
    return str(name).split("::", 1)[-1]


def ancestors(obj: Any) -> Iterator[Any]:
    while obj := obj.parent:
        yield obj


def link_of(obj: Any) -> Any:
    """The object itself if it is a link, else the nearest link above it, else None."""
    return next((each for each in (obj, *ancestors(obj)) if role_of(each) == "link"), None) if obj else None


def root_of(obj: Any) -> Any:
    links = [each for each in (obj, *ancestors(obj)) if role_of(each) == "link"] if obj else []
    return links[-1] if links else None
