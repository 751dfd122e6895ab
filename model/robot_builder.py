"""Makes the typed robot from a model dictionary, which may be malformed."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from math import isfinite, isnan
from typing import Any, Protocol, TypeVar

import numpy as np

from ..core.data_paths import Path, section
from ..geometry.arrays import number, stack
from ..geometry.triangle_mesh import Floats
from . import robot as typed
from .dictionary import DEFAULT_AXIS, ROLES, entries
from .wiring import wiring_of

STANDARD_GRAVITY = 9.81
_ALL_BITS = 2**62 - 1
_UNMASKED = (_ALL_BITS, _ALL_BITS, _ALL_BITS)
T = TypeVar("T")
PoseOf = Callable[[Path], Floats]  # the matrix of the pose that the entry at a path has
Earlier = tuple[dict[str, Any], Any] | None  # the entry under the same key in the last run, and what was made of it


class Remember(Protocol):
    def __call__(self, topic: Hashable, inputs: object, derive: Callable[[], T]) -> T: ...


def build_robot(model: Mapping[str, Any], pose_of: PoseOf, remember: Remember) -> typed.Robot:
    """`remember` lets a later run keep the parts whose entries have not changed."""
    links = dict(entries(model, "links"))
    joints = _converted(dict(entries(model, "joints")), _joint, remember("joints", None, dict))
    names = {key: link.get("name") for key, link in links.items()}
    ends = {joint.key: (joint.parent, joint.child) for joint in joints.values()}
    wiring = remember("wiring", (list(names), list(ends), names, ends), partial(wiring_of, names, ends))
    keys = wiring.order if wiring.sound else list(links)
    by_key = _converted(links, partial(_body, pose_of), remember("bodies", None, dict))
    bodies = tuple(map(by_key.__getitem__, keys))
    configurations = {
        name: {str(joint): number(position) for joint, position in positions.items()}
        for name, positions in entries(model, "configurations")
    }
    stance = {str(joint): number(position) for joint, position in section(section(model, "build"), "stance").items()}
    return typed.Robot(
        name=str(model.get("name") or ""),
        bodies=bodies,
        keys=keys,
        index={key: index for index, key in enumerate(keys)},
        joints=joints,
        wiring=wiring,
        base=model["base"] if model.get("base") in ("fixed", "free") else None,
        gravity=_gravity(model, bodies),
        closures=tuple(_closure(key, entry) for key, entry in entries(model, "closures")),
        configurations=configurations,
        home=configurations.get(str(model.get("home")), stance),
        actuators=tuple(
            typed.Actuator(key, str(entry.get("type") or ""), _text(entry.get("joint")))
            for key, entry in entries(model, "motors")
        ),
        sensors=tuple(
            typed.Sensor(key, str(entry.get("type") or ""), _text(entry.get("link")), pose_of(("sensors", key)))
            for key, entry in entries(model, "sensors")
        ),
        excluded_pairs=_pairs(model.get("disabled_collisions")),
        required_pairs=_pairs(model.get("enabled_collisions")),
    )


def _converted(given: dict[str, Any], convert: Callable[[str, Any, Earlier], T], last: dict[str, Any]) -> dict[str, T]:
    """Converts the entries that are not those of the last run. `last` holds that run's, and then this one's."""
    old, made = last.get("given", {}), last.get("made", {})
    last["made"] = {
        key: made[key] if old.get(key) is entry else convert(key, entry, (old[key], made[key]) if key in old else None)
        for key, entry in given.items()
    }
    last["given"] = given
    return last["made"]


class _Numbers:
    """Reads the numbers of one entry, and lists those that cannot be used."""

    def __init__(self, *path: str) -> None:
        self.path = path
        self.unreadable: tuple[typed.Unreadable, ...] = ()

    def one(self, owner: Mapping[str, Any], key: str, *within: str) -> float | None:
        if (value := owner.get(key)) is None or (type(value) is float and isfinite(value)):
            return value
        if isnan(found := number(value)):
            self.unreadable += (typed.Unreadable((*self.path, *within, key), value, None),)
        return found

    def several(self, owner: Mapping[str, Any], key: str, length: int, *within: str) -> typed.Vector | None:
        if (value := owner.get(key)) is None:
            return None
        if type(value) is list and len(value) == length:
            for item in value:
                if type(item) is not float or not isfinite(item):
                    break
            else:
                return tuple(value)
        found = tuple(stack([value], length)[0].tolist())
        if isnan(found[0]):
            self.unreadable += (typed.Unreadable((*self.path, *within, key), value, length),)
        return found

    def fields(self, entry: Mapping[str, Any], part: str, names: tuple[str, ...]) -> list[float | None]:
        owner = section(entry, part)
        return [self.one(owner, name, part) for name in names] if owner else [None] * len(names)


def _text(value: Any) -> str | None:
    return value if isinstance(value, str) else None


def _body(pose_of: PoseOf, key: str, link: dict[str, Any], earlier: Earlier) -> typed.Body:
    """The parts that equal the earlier ones keep their identity, so that what is derived from them can be kept too."""
    numbers, inertial = _Numbers("links", key, "inertial"), None
    if link.get("inertial") is not None:
        given = section(link, "inertial")
        inertial = typed.Inertial(
            pose_of(numbers.path), numbers.one(given, "mass"), numbers.several(given, "inertia", 6)
        )
        if earlier and earlier[0].get("inertial") == link["inertial"]:
            inertial = earlier[1].inertial
    visuals, collisions = (
        earlier[1].shapes(role)
        if earlier and earlier[0].get(role) == link.get(role)
        else _shapes(key, link, role, pose_of)
        for role in ROLES
    )
    name, pose = str(link.get("name") or key), pose_of(("links", key))
    return typed.Body(key, name, pose, inertial, visuals, collisions, bool(link.get("virtual")), numbers.unreadable)


def _shapes(link_key: str, link: dict[str, Any], role: str, pose_of: PoseOf) -> tuple[typed.Shape, ...]:
    found = []
    for key, shape in entries(link, role):
        given, numbers = section(shape, "geometry"), _Numbers("links", link_key, role, key, "geometry")
        kind = str(given.get("type"))
        geometry = typed.Geometry(
            kind,
            numbers.several(given, "size", 2 if kind == "plane" else 3),
            numbers.one(given, "radius"),
            numbers.one(given, "length"),
            _text(given.get("filename")),
            numbers.several(given, "scale", 3),
        )
        masks = _UNMASKED
        if "bitmask" in shape or "contype" in shape or "conaffinity" in shape:
            masks = _mask(shape.get("bitmask")), _mask(shape.get("contype")), _mask(shape.get("conaffinity"))
        pose = pose_of(numbers.path[:-1])
        found.append(typed.Shape(key, pose, geometry, _text(shape.get("material")), masks, numbers.unreadable))
    return tuple(found)


def _mask(value: Any) -> int:
    return value & _ALL_BITS if isinstance(value, int) else _ALL_BITS


def _joint(key: str, joint: dict[str, Any], _: Earlier) -> typed.Joint:
    numbers, mimic = _Numbers("joints", key), None
    if coupling := section(joint, "mimic"):
        multiplier, offset = numbers.fields(joint, "mimic", ("multiplier", "offset"))
        mimic = typed.Mimic(str(coupling.get("joint") or ""), 1.0 if multiplier is None else multiplier, offset or 0.0)
    if "screw" in joint:
        numbers.fields(joint, "screw", ("thread_pitch",))
    return typed.Joint(
        key,
        str(joint.get("type") or ""),
        _text(joint.get("parent")),
        _text(joint.get("child")),
        numbers.several(joint, "anchor", 3) or typed.ORIGIN,
        numbers.several(joint, "axis", 3) or DEFAULT_AXIS,
        typed.Limits(*numbers.fields(joint, "limits", typed.Limits._fields)),
        typed.Dynamics(*numbers.fields(joint, "dynamics", typed.Dynamics._fields))
        if "dynamics" in joint
        else typed.NO_DYNAMICS,
        mimic,
        joint.get("unlimited") is True,
        numbers.unreadable,
    )


def _closure(key: str, entry: dict[str, Any]) -> typed.Closure:
    poses = [section(entry, end).get("matrix", np.eye(4)) for end in ("parent_pose", "child_pose")]
    parent_pose, child_pose = stack(poses, 4, 4)
    axis = _Numbers().several(entry, "axis", 3) or DEFAULT_AXIS
    kind, parent, child = (str(entry.get(field) or "") for field in ("type", "parent", "child"))
    return typed.Closure(key, kind, parent, child, parent_pose, child_pose, axis)


def _gravity(model: Mapping[str, Any], bodies: tuple[typed.Body, ...]) -> typed.Vector:
    """Gravity in the root's frame. If the source gives none, the root's z axis points up, whatever the robot's pose."""
    stated = _Numbers().several(model, "gravity", 3)
    if stated is None or not bodies:
        return 0.0, 0.0, -STANDARD_GRAVITY
    return tuple((np.array(stated) @ bodies[0].pose[:3, :3]).tolist())


def _pairs(pairs: Any) -> tuple[tuple[str, str], ...]:
    return tuple((str(first), str(second)) for first, second in pairs or ())
