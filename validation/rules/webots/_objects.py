"""What the rules about objects share. An object is a PROTO whose root is a plain `Solid`."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from ....analysis.facts import Undecided, fact
from ....core.cases import blocked, fail
from ....formats.webots.outline import TEMPLATED, UNREAD_PROTO, Outline, Unknowable
from ....formats.webots.reader import Proto
from ....formats.webots.syntax import Node
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, NotApplicable
from ._common import ProtoFacts, all_nodes, why_no_body

_FIXTURES = ("building/", "traffic/", "exterior/tree", "exterior/street furniture")


def of_objects(check: Callable[..., Cases]) -> Callable[..., Cases]:
    """Turns failures into undecided cases if it is not known whether the PROTO is an object."""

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


def object_body(proto: Proto) -> Node:
    """Raises Undecided unless the whole object is written in this file."""
    root = proto.parsed.root
    if root is None or root.type != "Solid":
        reason = why_no_body(proto) if root is None else UNREAD_PROTO if root.type else TEMPLATED
        raise Undecided(reason, proto.place("name"))
    return root


def has_field(proto: Proto, name: str, kind: str) -> bool:
    field = proto.field(name)
    return field is not None and field.type == kind


def is_fixture(proto: Proto) -> bool:
    return any(keyword.startswith(_FIXTURES) for keyword in proto.listed("keywords"))


def nodes_with(proto: Proto, name: str) -> list[Node]:
    """The nodes that give the field anything but NULL."""
    object_body(proto)
    found = []
    for node in all_nodes(proto):
        if value := node.get(name):
            linked = proto.field(value.link)
            if value.computed or any((linked.default if linked else value).items):
                found.append(node)
    return found


@fact
def outlines(facts: ProtoFacts) -> list[tuple[Floats, list[str]] | str]:
    """Of the visible shapes and of the bounding objects: the points and the kinds of geometry, or why not."""
    found: list[tuple[Floats, list[str]] | str] = []
    for bounding in (False, True):
        outline = Outline(facts.model, bounding)
        try:
            points = outline.points(object_body(facts.model))
            found += [(points, outline.geometries)] if len(points) and np.isfinite(points).all() else []
        except (Unknowable, Undecided) as reason:
            found.append(str(reason))
    return found


def has_no_base(facts: ProtoFacts) -> bool:
    """Balls, wheels and legged robots have their origin in their middle."""
    proto = facts.model
    if {"robot/legged", "vehicle/wheel"} & set(proto.listed("keywords")) or re.search(r"(?i)ball\d*$", proto["name"]):
        return True
    return any(not isinstance(outline, str) and outline[1] == ["Sphere"] for outline in outlines(facts))


def default_is(proto: Proto, name: str, kind: str, wanted: list[float]) -> Cases:
    field = proto.field(name)
    if field is None or field.type != kind:
        raise NotApplicable
    if field.default.items != wanted:
        words = " ".join(f"{value:g}" for value in wanted)
        yield fail(
            proto.place_of(field),
            f"its default is not `{words}`, which Webots' guidelines require for objects. Fix: use that default.",
            cause="default",
            alone=True,
        )
