"""Rules about how a link's shapes fit each other and its joint."""

from contextlib import suppress
from math import degrees
from typing import Any

import numpy as np

from ...analysis.facts import Undecided
from ...analysis.kinematics import frame_to_draw, kinematics, zero_frames
from ...analysis.primitive_fitting import fitted_primitive
from ...analysis.proportions import specks
from ...analysis.round_shapes import Round, rounds
from ...analysis.solids import DIRECTIONS, Solids, body_solids, own_solids
from ...analysis.tree import links, tree
from ...core.cases import Case, Fix, fail, set_value
from ...core.data_paths import section
from ...core.reasons import BAD_NUMBER
from ...core.wording import distance, vector
from ...geometry import marks
from ...geometry.arrays import lengths
from ...geometry.mesh_measures import hull, solid
from ...geometry.shape_kinds import MESH
from ...geometry.transforms import angle_between_lines, frame
from ...model.dictionary import ROLES, free_key
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..suspects import blocked_joints, blocked_links, doubtful_shapes, mask_of

_MOST_FITTED = 200


@rule(
    "geometry.has_collision",
    "warning",
    overhang=Threshold(0.2, "As a share of the visual's size. One that sticks out less is covered by its neighbour."),
)
def has_collision(facts: RobotFacts, overhang: float) -> Cases:
    """A link has a visual and no collision, in a robot whose other links have both. A visual that lies within the
    collision shapes of the links that it is fixed to needs none of its own.

    Why: The part passes through the floor and through whatever it should push.

    Fix: Add a collision shape. The offered fix fits a primitive, or the convex hull, around the visuals.
    """
    entries = links(facts).entries
    seen, solid_ = (np.array([bool(section(link, role)) for link in entries], dtype=bool) for role in ROLES)
    needs(np.flatnonzero(seen & solid_))
    for rank, link in enumerate(np.flatnonzero(seen & ~solid_).tolist()):
        if not _is_covered(facts, link, overhang):
            yield fail(
                facts.place("links", links(facts).keys[link]),
                "it has a visual but no collision shape, so it passes through everything. Fix: add one.",
                cause="missing",
                fix=collision_fix(facts, link) if rank < _MOST_FITTED else None,
                draw=_outline(facts, own_solids(facts)["visual"], link, "no collision", "fault"),
            )


def _is_covered(facts: RobotFacts, link: int, overhang: float) -> bool:
    try:
        body, (visuals, collisions) = tree(facts).body[link], body_solids(facts).values()
    except Undecided:
        return False
    owned = visuals.shapes.of_link(link)
    if not len(owned):
        return False
    low, high = visuals.shapes.extents(owned, visuals.pose[owned], DIRECTIONS)
    low, high = low.min(axis=0), high.max(axis=0)
    beyond = max((high - collisions.extents[1][body]).max(), (collisions.extents[0][body] - low).max())
    return bool(beyond <= max(overhang * (high - low).max(), 0.05 * collisions.size[body]))


def collision_fix(facts: RobotFacts, link: int) -> Fix | None:
    """Adds a primitive around the link's visuals, or their hull where a primitive would be much larger."""
    visuals, key, entry = own_solids(facts)["visual"], links(facts).keys[link], links(facts).entries[link]
    if not visuals.present[link] or link in doubtful_shapes(facts)["visual"]:
        return None
    name = free_key(f"{key}_collision", section(entry, "collision"))
    path, table, owned = ("links", key, "collision", name), visuals.shapes, visuals.shapes.of_link(link)
    (shape, volume), basis = fitted_primitive(visuals, link), (("links", key, "visual"),)
    # Only a scene can take a new mesh; a URDF's fix changes that one file.
    if facts.model.format == "blend" and (table.kind[owned] == MESH).all():
        hulls = [(table.meshes[each].measured(hull), abs(table.scale[each].prod())) for each in owned]
        if 0 < sum(mesh.measured(solid).volume * scale for mesh, scale in hulls if len(mesh.faces)) < 0.55 * volume:
            edit = {"op": "add_hull", "path": list(path), "value": [table.paths[each][3] for each in owned]}
            return Fix(f"Add the convex hull of its visuals to `{key}` as a collision", [edit], False, basis)
    sizes = [value for field, value in shape["geometry"].items() if field != "type"]
    description = (
        f"Add a collision {shape['geometry']['type']} {vector(np.hstack(sizes))} around the visuals of `{key}`"
    )
    return Fix(description, [set_value(path, {"name": name, **shape})], False, basis)


def _outline(facts: RobotFacts, solids: Solids, link: int, label: str, role: marks.Role) -> list[marks.Mark]:
    at = frame_to_draw(facts, links(facts).keys[link])
    if at is None or not solids.present[link]:
        return []
    return [marks.box(at @ frame(np.eye(3), solids.middle[link]), solids.sides[link], label, role)]


@rule(
    "geometry.collision_matches_visual",
    "warning",
    doubts=True,
    shift=Threshold(0.25, "As a share of the link's size, both sticking out and left bare. Simplifying does one only."),
    most_ratio=Threshold(1.8, "A generous safety margin stays below this; a diameter typed as the radius does not."),
    least_ratio=Threshold(0.15, "A foot's contact sphere on a whole shin is about this small."),
)
def collision_matches_visual(facts: RobotFacts, shift: float, most_ratio: float, least_ratio: float) -> Cases:
    """A link's collision shapes and its visuals are shifted, turned or scaled apart.

    Why: The robot touches things where it is not, and reaches through them where it is. Nobody sees it, because
    viewers draw the visuals.

    Fix: Give the collision the visual's origin and scale. A cylinder's length runs along z.
    """
    entries, doubts = links(facts).entries, doubtful_shapes(facts)
    both = np.array([bool(section(link, "visual") and section(link, "collision")) for link in entries], dtype=bool)
    needs(np.flatnonzero(both))
    unsure = {link: reason for link, reason in (doubts["visual"] | doubts["collision"]).items() if both[link]}
    yield from blocked_links(facts, unsure)

    def compare(pair: dict[str, Solids]) -> tuple[Any, Any, Any]:
        visual, collision = pair["visual"], pair["collision"]
        beyond = np.concatenate([collision.extents[1] - visual.extents[1], visual.extents[0] - collision.extents[0]], 1)
        apart = np.minimum(beyond.max(axis=1), -beyond.min(axis=1))
        ratio = collision.size / visual.size
        # A radius that is doubled on a long shape does not show in its greatest width.
        swollen = ((collision.sides > most_ratio * visual.sides).sum(axis=1) >= 2) & (
            beyond.max(axis=1) > visual.size / 25
        )
        return apart, ratio, (apart > shift * visual.size) | (ratio > most_ratio) | (ratio < least_ratio) | swollen

    apart, ratio, differs = compare(own_solids(facts))
    differs &= both & ~mask_of(facts, unsure) & ~(specks(facts)["visual"] & ~(ratio > 500))
    if differs.any():
        with suppress(Undecided):
            # The two may be spread differently over links that are fixed to each other.
            visual, collision = own_solids(facts).values()
            same_form = (np.abs(collision.sides / visual.sides - 1) < 0.25).all(axis=1)
            differs &= compare(body_solids(facts))[2][tree(facts).body] | _stands_alone(facts) | same_form
    for link in np.flatnonzero(differs).tolist():
        yield _differing(
            facts,
            link,
            float(apart[link]),
            float(ratio[link]),
            least_ratio < ratio[link] and apart[link] > shift * own_solids(facts)["visual"].size[link],
        )


def _stands_alone(facts: RobotFacts) -> Any:
    """The links in rigid bodies where every link has both roles or neither, so that none stands in for another."""
    visual, collision = own_solids(facts).values()
    body = tree(facts).body
    return np.bincount(body, visual.present != collision.present, len(body))[body] == 0


def _differing(facts: RobotFacts, link: int, apart: float, ratio: float, displaced: bool) -> Case:
    visual, collision = own_solids(facts).values()
    offset = collision.middle[link] - visual.middle[link]
    if displaced and 0.5 < ratio < 2 and lengths(offset) > apart / 2:
        cause, fault = (
            "shifted",
            f"is shifted {distance(float(lengths(offset)))} from its visual, by {vector(offset.round(6))}",
        )
    else:
        cause = "turned" if displaced and 0.5 < ratio < 2 else "scaled"
        sizes = [vector(each.sides[link].round(6)) for each in (collision, visual)]
        fault = f"spans {sizes[0]} m where its visual spans {sizes[1]}: it is {cause} apart"
    return fail(
        facts.place(*collision.shapes.paths[collision.shapes.of_link(link)[0]]),
        f"its collision shape {fault}. Fix: give both the same origin and scale.",
        cause=cause,
        extent=max(ratio, 1 / ratio) if cause == "scaled" else apart,
        offset=offset.tolist(),
        ratio=ratio,
        draw=_outline(facts, collision, link, "collision", "fault")
        + _outline(facts, visual, link, "visual", "expected"),
    )


@rule(
    "geometry.wheel_axis",
    "warning",
    most_tilt=Threshold(3.0, "In degrees. A right angle typed as 1.57 is 0.05° off."),
    most_offset=Threshold(0.08, "As a share of the radius; a tread makes the measured centre this uncertain."),
)
def wheel_axis(facts: RobotFacts, most_tilt: float, most_offset: float) -> Cases:
    """A round link on a continuous joint is not turning about its own axis. It counts as a wheel if it is no longer
    than it is wide, the joint passes through it, and it carries no other joint.

    Why: The wheel tumbles or hobbles instead of rolling. A URDF cylinder lies along z, and the default axis is x.

    Fix: Set the joint's axis to the wheel's, or turn the shape, and put the joint's origin at its centre.
    """
    shape, doubts = tree(facts), doubtful_shapes(facts)
    moving_below = shape.carried((shape.body == np.arange(len(shape.body))).astype(float))
    ends = [
        link for link, joint in enumerate(shape.joints) if joint.get("type") == "continuous" and moving_below[link] == 1
    ]
    motion, judged = kinematics(facts), []
    for link in needs(ends):
        if motion.unusable[link]:
            judged.append(link)
            yield from blocked_joints(facts, {link: BAD_NUMBER})
            continue
        for role in ("collision", "visual"):
            if unsure := {each: why for each, why in doubts[role].items() if shape.body[each] == link}:
                judged.append(link)
                yield from blocked_links(facts, unsure)
            elif (found := rounds(facts).of_body(link, role)) and _is_wheel(found[0], motion.axis[link]):
                judged.append(link)
                if case := _wobble(facts, link, role, found[0], most_tilt, most_offset):
                    yield case
                    break
    needs(judged)


def _is_wheel(round_: Round, axis: np.ndarray) -> bool:
    return bool(round_.width <= 2.001 * round_.radius and lengths(np.cross(round_.centre, axis)) < round_.radius * 0.9)


def _wobble(facts: RobotFacts, link: int, role: str, wheel: Round, most_tilt: float, most_offset: float) -> Case | None:
    motion, at = kinematics(facts), zero_frames(facts)[link]
    axis, key = motion.axis[link], motion.tree.joint_keys[link]
    tilt = 0.0 if wheel.axis is None else degrees(angle_between_lines(axis, wheel.axis))
    offset = float(lengths(np.cross(wheel.centre, axis)))
    if tilt > most_tilt and wheel.axis is not None:
        fault = (
            f"its axis {vector(axis)} is {tilt:.0f}° off the axis {vector(wheel.axis.round(4))} of the wheel's {role}"
        )
        fault += " shape, so the wheel tumbles. Fix: set the joint's axis, or turn the shape."
    elif offset > most_offset * wheel.radius:
        fault = f"its axis passes {distance(offset)} from the centre of the wheel's {role} shape, so the wheel hobbles."
        fault += " Fix: put the shape's centre on the axis."
    else:
        return None
    placed, turning = wheel.moved(at), at[:3, :3] @ axis * wheel.radius * 1.5
    own = turning if placed.axis is None else placed.axis * wheel.radius * 1.5
    return fail(
        [facts.place("joints", key, "axis"), facts.place("links", links(facts).keys[link])],
        fault,
        cause="tilt" if tilt > most_tilt else "offset",
        extent=tilt if tilt > most_tilt else offset,
        tilt=tilt,
        offset=offset,
        draw=[
            marks.arrow(at[:3, 3] - turning, at[:3, 3] + turning, "joint axis"),
            marks.arrow(placed.centre - own, placed.centre + own, "wheel axis", "expected"),
        ],
    )
