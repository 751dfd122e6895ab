"""Webots' guidelines for objects: PROTOs whose root is a plain `Solid`, not a robot or a device."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from ...analysis.facts import Undecided, fact
from ...core.cases import blocked, fail
from ...core.wording import distance, vector
from ...formats.webots.outline import TEMPLATED, UNREAD_PROTO, Outline, Unknowable
from ...formats.webots.reader import Proto
from ...formats.webots.syntax import Node
from ...geometry.triangle_mesh import Floats
from ..rule import Cases, NotApplicable, Threshold, rule
from .webots_file import ProtoFacts, all_nodes, why_no_body

_FIXTURES = ("building/", "traffic/", "exterior/tree", "exterior/street furniture")
_RANGE = re.compile(
    r"[\[(]\s*-?[\d.]+[^\])]*[,;].*[\])]|\d\s*(to|\.\.+|-|–)\s*-?\d|[<>≤≥]=?\s*-?\d"
    r"|\b(between|at (least|most)|up to|(greater|less|more|larger|smaller) than|min\w*|max\w*)\b[^.]*\d|\bpositive\b",
    re.IGNORECASE,
)


def _of_objects(check: Callable[..., Cases]) -> Callable[..., Cases]:
    """Where it cannot be told whether the PROTO is an object, what would fail in one is unknown."""

    @wraps(check)
    def guarded(facts: ProtoFacts, **thresholds: Any) -> Cases:
        proto = facts.model
        base = proto.base_of(proto.parsed.root_type)
        if base not in ("Solid", None):
            raise NotApplicable
        cases = list(check(facts, **thresholds))
        reason = UNREAD_PROTO if proto.parsed.root_type else why_no_body(proto)
        return [blocked(facts.place("name"), reason)] if base is None and cases else cases

    return guarded


def _body(proto: Proto) -> Node:
    """Raises Undecided unless the whole object is written in this file."""
    root = proto.parsed.root
    if root is None or root.type != "Solid":
        reason = why_no_body(proto) if root is None else UNREAD_PROTO if root.type else TEMPLATED
        raise Undecided(reason, proto.place("name"))
    return root


def _has(proto: Proto, name: str, kind: str) -> bool:
    field = proto.field(name)
    return field is not None and field.type == kind


def _is_fixture(proto: Proto) -> bool:
    return any(keyword.startswith(_FIXTURES) for keyword in proto.listed("keywords"))


def _nodes_with(proto: Proto, name: str) -> list[Node]:
    """The nodes that give the field anything but NULL."""
    _body(proto)
    found = []
    for node in all_nodes(proto):
        if value := node.get(name):
            linked = proto.field(value.link)
            if value.computed or any((linked.default if linked else value).items):
                found.append(node)
    return found


@fact
def _outlines(facts: ProtoFacts) -> list[tuple[Floats, list[str]] | str]:
    """Of the visible shapes and of the bounding objects: the points and the kinds of geometry, or why not."""
    found: list[tuple[Floats, list[str]] | str] = []
    for bounding in (False, True):
        outline = Outline(facts.model, bounding)
        try:
            points = outline.points(_body(facts.model))
            found += [(points, outline.geometries)] if len(points) and np.isfinite(points).all() else []
        except (Unknowable, Undecided) as reason:
            found.append(str(reason))
    return found


def _has_no_base(facts: ProtoFacts) -> bool:
    """Balls, wheels and legged robots have their origin in their middle."""
    proto = facts.model
    if {"robot/legged", "vehicle/wheel"} & set(proto.listed("keywords")) or re.search(r"(?i)ball\d*$", proto["name"]):
        return True
    return any(not isinstance(outline, str) and outline[1] == ["Sphere"] for outline in _outlines(facts))


@rule("webots.pose_fields", "warning")
@_of_objects
def pose_fields(facts: ProtoFacts) -> Cases:
    """An object lacks the field `SFVec3f translation` or `SFRotation rotation`.

    Why: It cannot be moved or turned in the world.

    Fix: Declare both, and tie them to the root with `IS`.
    """
    for name, kind in (("translation", "SFVec3f"), ("rotation", "SFRotation")):
        if not _has(facts.model, name, kind):
            yield fail(facts.place("name"), f"it cannot be placed without the field `{kind} {name}`. Fix: declare it.")


def _default_is(proto: Proto, name: str, kind: str, wanted: list[float]) -> Cases:
    field = proto.field(name)
    if field is None or field.type != kind:
        raise NotApplicable
    if field.default.items != wanted:
        words = " ".join(f"{value:g}" for value in wanted)
        yield fail(proto.place_of(field), f"its default is not `{words}`, as in every other object. Fix: make it so.")


@rule("webots.translation_default", "warning")
@_of_objects
def translation_default(facts: ProtoFacts) -> Cases:
    """An object's default `translation` is not `0 0 0`. Balls, wheels and legged robots are exempt.

    Why: A new object should appear standing on the floor at the world's origin.

    Fix: Move the shapes inside the PROTO instead.
    """
    if _has_no_base(facts):
        raise NotApplicable
    return _default_is(facts.model, "translation", "SFVec3f", [0, 0, 0])


@rule("webots.rotation_default", "warning")
@_of_objects
def rotation_default(facts: ProtoFacts) -> Cases:
    """An object's default `rotation` is not `0 0 1 0`.

    Why: With z as the axis, changing the angle alone turns the object on the floor.

    Fix: Write `0 0 1 0`, and turn the shapes inside the PROTO if need be.
    """
    return _default_is(facts.model, "rotation", "SFRotation", [0, 0, 1, 0])


@rule(
    "webots.origin",
    "warning",
    tolerance=Threshold(0.05, "As a share of the object's size. Feet and trim are off by less."),
)
@_of_objects
def origin(facts: ProtoFacts, tolerance: float) -> Cases:
    """An object's origin is not the middle of the face that it stands on. Balls, wheels and legged robots are exempt.

    Why: Placed at a height of 0, it should stand on the floor. Worlds are east-north-up: a thing's front faces +X, its
    left +Y and its top +Z. A pot has only a top, and a ball neither. A file does not say where its front is, so that is
    not checked.

    Fix: Shift the shapes and the bounding object inside the PROTO.
    """
    proto = facts.model
    if _has_no_base(facts) or not _outlines(facts):
        raise NotApplicable
    if proto.release and proto.release < "R2022a":
        raise Undecided("before R2022a, Webots had y up", facts.place())
    offsets = [_offset(outline[0], tolerance) for outline in _outlines(facts) if not isinstance(outline, str)]
    if not offsets:
        yield blocked(facts.place("name"), str(_outlines(facts)[0]))
    elif all(offset is not None for offset in offsets):
        offset = np.asarray(offsets[0])
        message = (
            f"the middle of its base is at {vector(offset.tolist())}, {distance(float(np.linalg.norm(offset)))} from"
        )
        message += (
            f" its origin, so it is not placed where it is put. Fix: shift its shapes by {vector((-offset).tolist())}."
        )
        yield fail(facts.place("name"), message, base=offset.tolist())


def _offset(points: Floats, tolerance: float) -> Floats | None:
    """The middle of the base, unless that or the middle of the whole footprint is at the origin."""
    low, high = points.min(axis=0), points.max(axis=0)
    slack = tolerance * np.maximum(high - low, 0.2 * (high - low).max())
    feet = points[points[:, 2] <= low[2] + slack[2]]
    middles = [np.append((part.min(axis=0) + part.max(axis=0))[:2] / 2, low[2]).round(6) for part in (feet, points)]
    return None if any((np.abs(middle) <= slack).all() for middle in middles) else middles[0]


@rule("webots.enable_bounding_object", "warning")
@_of_objects
def enable_bounding_object(facts: ProtoFacts) -> Cases:
    """An object has a `boundingObject`, but no field `SFBool enableBoundingObject`.

    Why: Users switch collisions off for scenery that nothing touches, to keep the simulation fast.

    Fix: Declare the field, and write the `boundingObject` inside a template's `if`.
    """
    proto = facts.model
    if not _has(proto, "enableBoundingObject", "SFBool") and (nodes := _nodes_with(proto, "boundingObject")):
        message = "its bounding object cannot be switched off. Fix: add the field `SFBool enableBoundingObject`."
        yield fail(proto.at(nodes[0].line), message)


@rule("webots.enable_physics", "warning")
@_of_objects
def enable_physics(facts: ProtoFacts) -> Cases:
    """A movable object has `Physics`, but no field `SFBool enablePhysics`.

    Why: Users switch physics off for things that need not move, to keep the simulation fast.

    Fix: Declare the field, and write the `physics` inside a template's `if`.
    """
    proto = facts.model
    if _is_fixture(proto):
        raise NotApplicable
    if not _has(proto, "enablePhysics", "SFBool") and (nodes := _nodes_with(proto, "physics")):
        yield fail(
            proto.at(nodes[0].line), "its physics cannot be switched off. Fix: add the field `SFBool enablePhysics`."
        )


@rule("webots.static_physics", "warning")
@_of_objects
def static_physics(facts: ProtoFacts) -> Cases:
    """A fixture has `Physics` or the field `enablePhysics`. Keywords tell: buildings, roads and signs, trees and street
    furniture.

    Why: It costs simulation time, and the thing can topple.

    Fix: Remove both.
    """
    proto = facts.model
    if not _is_fixture(proto):
        raise NotApplicable
    if field := proto.field("enablePhysics"):
        yield fail(proto.place_of(field), "by its keywords the PROTO is a fixture, which never moves. Fix: remove it.")
    elif nodes := _nodes_with(proto, "physics"):
        yield fail(proto.at(nodes[0].line), "by its keywords it is a fixture, yet it has `Physics`. Fix: remove that.")


@rule("webots.mass_scale_field", "warning")
@_of_objects
def mass_scale_field(facts: ProtoFacts) -> Cases:
    """An object has a field `mass` or `scale`.

    Why: A PROTO stands for a real thing, whose mass and size users should not have to know or be able to get wrong.

    Fix: Set them inside the PROTO. Where sizes really vary, offer a bounded `size`.
    """
    for field in facts.model.parsed.fields:
        if field.name in ("mass", "scale") and field.kind not in ("deprecatedField", "hiddenField"):
            yield fail(facts.model.place_of(field), "a real object's is fixed. Fix: set it inside the PROTO instead.")


@rule("webots.unbounded_number", "warning")
@_of_objects
def unbounded_number(facts: ProtoFacts) -> Cases:
    """An object's `size`, float or integer field has no restriction, and no range in its comment.

    Why: Users cannot tell which values give a sensible object.

    Fix: List the allowed values, as in `SFInt32{1, 2}`, or end the comment with a range such as `[0.5, 2]`.
    """
    for field in facts.model.parsed.fields:
        is_number = field.name == "size" or field.type[2:] in ("Float", "Int32")
        is_shown = field.kind not in ("deprecatedField", "hiddenField")
        if is_number and is_shown and not field.allowed and not _RANGE.search(field.comment):
            message = "nothing says which values it may take. Fix: restrict it, or give a range in its comment."
            yield fail(facts.model.place_of(field), message, cause="unbounded")
