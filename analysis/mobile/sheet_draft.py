"""Drafts a build sheet from what can be inferred."""

from typing import Any

import numpy as np

from ...core.errors import KinelintError
from ...core.settings import Settings
from ...geometry.arrays import lengths
from ...geometry.broad_phase import boxes_overlap
from ...geometry.transforms import apply, frame, inverse
from ...model.document import Model
from ..facts import Facts, Undecided
from ..tree import robot
from .ground import ground_under
from .inference import SeenWheel, seen_wheels
from .running_gear import gear
from .stance import Stance, stance
from .support import seen_skids

_GROUND_TOLERANCE = 0.002
_MOST_SKIDS = 4


def first_sheet(model: Model, settings: Settings) -> dict[str, Any]:
    """Raises KinelintError where the model shows neither wheels nor legs. A sheet that it has already is not read."""
    bare = Model({key: value for key, value in model.items() if key != "build"}, source=model.source)
    bare.assets = model.assets
    facts = Facts(bare, settings)
    try:
        with np.errstate(all="ignore"):
            sheet = _wheeled(facts) if seen_wheels(facts) else _legged(facts)
    except Undecided as undecided:
        cause = f"nothing can be inferred, because {undecided.reason}. Run `kinelint check` to see where"
        raise KinelintError(cause, model.source or None) from None
    return {"version": 1, **sheet}


def _base_links(facts: Facts[Model], pose: Stance, ends: list[int], without: set[int]) -> list[str]:
    """The rigid body that all the wheels or feet are attached to, starting with a link that has a shape."""
    shared = set.intersection(*(set(pose.joints_above(link)) for link in ends))
    body = np.flatnonzero(pose.motion.tree.body == max(shared, default=0)).tolist()
    shown = [link for link in body if link not in without and len(pose.best_shapes([link])[1])]
    return [robot(facts).keys[link] for link in shown or body[:1]]


def _wheeled(facts: Facts[Model]) -> dict[str, Any]:
    pose, keys, wheels = stance(facts), robot(facts).keys, seen_wheels(facts)
    # A ball that is only one of its link's shapes cannot be a part.
    skids = [each for each in wheels if each.axle is None and len(each.standing.of_links([each.link])) > 1]
    own = [each for each in wheels if not any(each is skid for skid in skids)]
    rolling = [wheel for wheel in wheels if not wheel.caster]
    chassis_type, wheel_type = _types(pose, keys, rolling)
    connectors, parts = dict[str, dict[str, Any]](), {}
    for wheel in own:
        name = keys[wheel.link] if keys[wheel.link] != "chassis" else "chassis_wheel"
        steered = wheel.pivot is not None and not wheel.caster
        driven = not wheel.caster and {"ackermann": not steered, "tricycle": steered}.get(chassis_type, True)
        connectors[name] = {"mount": "drive" if driven else "free"} | (
            {"steered": True, "kingpin": pose.motion.tree.joint_keys[wheel.pivot or 0]} if steered else {}
        )
        carried = [wheel.link] if wheel.axle is None else pose.carried_by(wheel.axle)
        parts[name] = {
            "kind": "wheel",
            "type": "caster" if wheel.caster else wheel_type,
            "links": [keys[link] for link in carried],
            "glue": f"chassis.{name}",
        }
    base = _base_links(facts, pose, [wheel.link for wheel in wheels], {wheel.link for wheel in own})
    chassis: dict[str, Any] = {"type": chassis_type, "links": base, "connectors": connectors}
    for wheel, connector in zip(own, connectors.values(), strict=True):
        if wheel.caster and (well := _well(pose, wheel, [robot(facts).index[link] for link in base])):
            connector["well"] = well
    points = [skid.standing.lowest_point(skid.shapes) for skid in skids] or _low_points(facts)
    if len(points):
        local = apply(inverse(pose.frames[robot(facts).index[base[0]]]), np.array(points))
        chassis["skids"] = (local.round(5) + 0.0).tolist()
    return {"chassis": chassis, "parts": parts}


def _well(pose: Stance, caster: SeenWheel, base: list[int]) -> dict[str, list[float]] | None:
    """A box around the space that a caster takes, if that reaches into the base. Inference grants it such a recess."""
    standing, shapes, local = caster.standing, caster.shapes, inverse(pose.frames[base[0]])
    low, high = standing.shapes.extents(shapes, local @ standing.frames[shapes], np.eye(3))
    middle, half = (low.min(axis=0) + high.max(axis=0)) / 2, (high.max(axis=0) - low.min(axis=0)) / 2
    if caster.pivot is not None:
        swivel = apply(local, pose.origin(caster.pivot))
        half[:2], middle[:2] = lengths((np.abs(middle - swivel) + half)[:2]), swivel[:2]
    solid = pose.standing["collision"]
    chosen = solid.of_links(base)
    boxes, halves = local @ solid.shapes.boxes(pose.frames)[chosen], solid.shapes.half[chosen]
    if not boxes_overlap(frame(np.eye(3), middle), 0.999 * half, boxes, halves).any():
        return None
    return {"size": (2.02 * half).round(5).tolist(), "xyz": (middle.round(5) + 0.0).tolist()}


def _low_points(facts: Facts[Model]) -> list[Any]:
    if (found := gear(facts)) is None:
        return []
    points = np.unique(seen_skids(stance(facts), found, ground_under(found, _GROUND_TOLERANCE)).round(6), axis=0)
    return list(points[np.argsort(points[:, 2], kind="stable")[:_MOST_SKIDS]])


def _types(pose: Stance, keys: list[str], rolling: list[SeenWheel]) -> tuple[str, str]:
    """The types of the chassis and of its wheels. Rollers are rarely modelled, so a name may be the only sign of a
    mecanum wheel."""
    steered = sum(wheel.pivot is not None for wheel in rolling)
    axles = np.array([pose.axis(wheel.link) for wheel in rolling])
    names = " ".join(keys[wheel.link].lower() for wheel in rolling)
    if steered in (1, 2) and len(rolling) > steered:
        return "tricycle" if steered == 1 else "ackermann", "standard"
    if len(rolling) < 3:
        return "differential", "standard"
    if lengths(np.cross(axles, axles[0])).max() > 0.25 or "omni" in names:
        return "omni", "omni"
    has_rollers = all(len(set(pose.motion.tree.body[pose.carried_by(wheel.link)])) > 2 for wheel in rolling)
    return ("mecanum", "mecanum") if has_rollers or "mecanum" in names else ("skid_steer", "standard")


def _legged(facts: Facts[Model]) -> dict[str, Any]:
    pose, keys = stance(facts), robot(facts).keys
    standing, everything = pose.best_shapes(range(len(keys)))
    feet: dict[int, int] = {}  # by rigid body
    if len(everything):
        heights = standing.bottoms - standing.bottoms.min()
        low = np.flatnonzero(heights <= 0.05 * heights.max())
        for link in standing.shapes.link[low[np.argsort(heights[low], kind="stable")]].tolist():
            if len(pose.joints_above(link)) > 1:
                feet.setdefault(pose.joints_above(link)[0], link)
    ends = sorted(link for body, link in feet.items() if not set(feet) & set(pose.carried_by(body)[1:]))
    hips = {pose.joints_above(link)[-1] for link in ends}
    if len(ends) < 2 or (len(hips) < len(ends) and len(hips) > 1):  # fingers hang from a shared arm
        cause = (
            "the robot has no wheeled base (round shapes on continuous joints that carry it) and no legs to stand on"
        )
        raise KinelintError(cause, facts.model.source or None)
    chassis = {"type": "legged", "links": _base_links(facts, pose, ends, set()), "feet": [keys[link] for link in ends]}
    return {"stance": {}, "chassis": chassis, "parts": {}}
