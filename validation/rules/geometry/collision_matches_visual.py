"""The rule `geometry.collision_matches_visual`."""

from contextlib import suppress
from typing import Any

import numpy as np

from ....analysis.facts import Undecided
from ....analysis.kinematics import frame_to_draw
from ....analysis.proportions import robot_size, specks
from ....analysis.solids import Solids, body_solids, own_solids
from ....analysis.tree import is_rotor, robot, tree
from ....core.cases import Case, blocked, excused, fail
from ....core.reasons import BAD_MESH
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, doubtful_shapes, mask_of
from ._drawing import outline

_ROUNDING = 0.002  # metres
_MARGIN = 0.2  # of a side; a primitive that is padded on purpose grows by less


@rule(
    "geometry.collision_matches_visual",
    "warning",
    causes={
        "shifted": "Collision is offset from the visual",
        "turned": "Collision is rotated against the visual",
        "scaled": "Collision and visual differ in size",
    },
    builds_on=SHAPE_DOUBTS,
    doubts=True,
    shift=Threshold(
        0.25,
        "As a fraction of the link's size. The collision must both stick out and leave the visual uncovered by this "
        "much; a simplified shape does only one of these.",
    ),
    same=Threshold(
        0.04, "As a fraction of the link's size, where both have the very same form and so should coincide."
    ),
    most_ratio=Threshold(1.8, "A generous safety margin stays below this; a diameter typed as the radius does not."),
    least_ratio=Threshold(0.15, "A foot's contact sphere on a whole shin is about this small."),
)
def collision_matches_visual(
    facts: RobotFacts, shift: float, same: float, most_ratio: float, least_ratio: float
) -> Cases:
    """A link's collision shapes do not match its visuals in position, orientation or size. It is only a note for a
    token or partial collision shape, a margin around a small part, a larger primitive around a mesh, the size of
    scenery, a turned rotor, and a glTF mesh, which not every program turns upright.

    Why: The robot collides where it appears to be clear, and passes through objects that it appears to touch. This is
    easy to miss, because viewers draw only the visuals.

    Fix: Give the collision the visual's origin and scale. A cylinder's length runs along z.
    """
    bodies, doubts = robot(facts).bodies, doubtful_shapes(facts)
    both = np.array([bool(body.visuals and body.collisions) for body in bodies], dtype=bool)
    needs(np.flatnonzero(both))
    unsure = {link: reason for link, reason in (doubts["visual"] | doubts["collision"]).items() if both[link]}
    for link, reason in unsure.items():
        if reason == BAD_MESH and (case := _same_file_elsewhere(facts, link)):
            yield case
            continue
        is_only_visual = reason == BAD_MESH and link not in doubts["collision"]
        yield blocked(facts.place("links", bodies[link].key), reason, quietly=is_only_visual)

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

    (apart, ratio, differs), is_displaced = compare(own_solids(facts)), _is_displaced_copy(facts, same)
    differs &= both & ~mask_of(facts, unsure) & ~(specks(facts)["visual"] & ~(ratio > 500))
    if differs.any():
        with suppress(Undecided):
            # The two may be spread differently over links that are fixed to each other.
            visual, collision = own_solids(facts).values()
            same_form = (np.abs(collision.sides / visual.sides - 1) < 0.25).all(axis=1)
            differs &= compare(body_solids(facts))[2][tree(facts).body] | _stands_alone(facts) | same_form
    for link in np.flatnonzero(both & ~mask_of(facts, unsure) & ~differs).tolist():
        if is_displaced[link] or _is_turned_copy(facts, link, same):
            yield _differing(facts, link, float(apart[link]), float(ratio[link]), True)
        elif _is_resized_copy(facts, link):
            yield _differing(facts, link, float(apart[link]), float(ratio[link]), False)
    for link in np.flatnonzero(differs).tolist():
        yield _differing(
            facts,
            link,
            float(apart[link]),
            float(ratio[link]),
            least_ratio < ratio[link] and apart[link] > shift * own_solids(facts)["visual"].size[link],
        )


def _same_file_elsewhere(facts: RobotFacts, link: int) -> Case | None:
    """One file for both roles belongs in one place, whether or not it can be loaded."""
    body = robot(facts).bodies[link]
    (visual, *more), (collision, *others) = body.visuals, body.collisions
    offset = collision.pose[:3, 3] - visual.pose[:3, 3]
    if more or others or visual.geometry != collision.geometry or not lengths(offset) > _ROUNDING:
        return None
    if not np.allclose(visual.pose[:3, :3], collision.pose[:3, :3], atol=0.01):
        return None  # a symmetric part can be turned onto itself
    at = frame_to_draw(facts, body.key)
    return fail(
        facts.place("links", body.key, "collision", collision.key),
        f"its collision has the mesh of its visual, but is shifted {distance(float(lengths(offset)))} from it, by "
        f"{vector(offset.round(6))}. Fix: give both the same origin and scale.",
        cause="shifted",
        extent=float(lengths(offset)),
        offset=offset.tolist(),
        ratio=1.0,
        draw=[] if at is None else [marks.arrow((at @ visual.pose)[:3, 3], (at @ collision.pose)[:3, 3], "shift")],
    )


def _is_displaced_copy(facts: RobotFacts, same: float) -> Any:
    """The links whose only collision has the form of their visual, but another pose."""
    visual, collision = own_solids(facts).values()
    sides = np.full((2, visual.count, 3), np.nan)
    for row, solids in enumerate((visual, collision)):
        sides[row, solids.owner] = np.sort(solids.shapes.half, axis=1)
        sides[row, np.bincount(solids.owner, minlength=solids.count) != 1] = np.nan
    is_copy = (np.abs(sides[0] - sides[1]) < 0.01 * sides[0]).all(axis=1) & ~specks(facts)["visual"]
    moved = np.abs(np.subtract(visual.extents, collision.extents))[..., :3].max(axis=(0, 2))
    # One primitive that is made to enclose the visual is off once it has moved by a good part of its own side.
    encloses = ~np.isnan(sides[1, :, 0]) & _are_alike(collision.sides, visual.sides)
    is_off = (
        np.abs(collision.middle - visual.middle) > np.maximum(0.25 * visual.sides, same * visual.size[:, None])
    ).any(axis=1)
    # A thin plate may be made thinner, but it does not lie beside the visual whose outline it has.
    gap = (np.abs(collision.middle - visual.middle) - (collision.sides + visual.sides) / 2).max(axis=1)
    is_beside = (gap > same * visual.size) & ((np.abs(collision.sides / visual.sides - 1) < 0.15).sum(axis=1) >= 2)
    return (is_copy & (moved > same * visual.size)) | (((encloses & is_off) | is_beside) & ~specks(facts)["visual"])


def _is_turned_copy(facts: RobotFacts, link: int, same: float) -> bool:
    """The same mesh in another orientation. Its outline may stay, but its volume moves."""
    visual, collision = (robot(facts).bodies[link].shapes(role) for role in ("visual", "collision"))
    if (
        len(visual) + len(collision) > 2
        or not visual[0].geometry.filename
        or visual[0].geometry != collision[0].geometry
    ):
        return False
    if np.abs(visual[0].pose[:3, :3] - collision[0].pose[:3, :3]).max() < 0.1:
        return False
    seen, solid = own_solids(facts).values()
    return bool(lengths(seen.moments_at(link)[1] - solid.moments_at(link)[1]) > same * seen.size[link])


def _is_resized_copy(facts: RobotFacts, link: int) -> bool:
    """The same kind of primitive, with a side that is clearly longer or shorter than a margin would make it."""
    visual, collision = (robot(facts).bodies[link].shapes(role) for role in ("visual", "collision"))
    if len(visual) + len(collision) > 2 or visual[0].geometry.filename or visual[0].geometry == collision[0].geometry:
        return False
    seen, solid = own_solids(facts).values()
    change = np.abs(solid.sides[link] - seen.sides[link])
    is_clear = (change > np.maximum(_MARGIN * seen.sides[link], 0.04 * seen.size[link])).any()
    return visual[0].geometry.type == collision[0].geometry.type and bool(
        is_clear and not specks(facts)["visual"][link]
    )


def _are_alike(collision: Floats, visual: Floats) -> Any:
    """Of the sides of two boxes. One side may differ more, because a collision often leaves out what sticks out."""
    return (np.sort(np.abs(collision / visual - 1)) < (0.15, 0.15, 0.3)).all(axis=-1)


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
        fault = (
            f"spans {sizes[0]} m where its visual spans {sizes[1]}, so they differ in "
            f"{'orientation' if cause == 'turned' else 'size'}"
        )
    case = fail(
        facts.place(*collision.shapes.paths[collision.shapes.of_link(link)[0]]),
        f"its collision shape {fault}. Fix: give both the same origin and scale.",
        cause=cause,
        extent=max(ratio, 1 / ratio) if cause == "scaled" else apart,
        offset=offset.tolist(),
        ratio=ratio,
        draw=outline(facts, collision, link, "collision", "fault") + outline(facts, visual, link, "visual", "expected"),
    )
    return excused(case, _why_meant(facts, link, cause, ratio))


def _why_meant(facts: RobotFacts, link: int, cause: str, ratio: float) -> str | None:
    body, size = robot(facts).bodies[link], own_solids(facts)["collision"].size[link]
    files = [(shape.geometry.filename or "").lower() for shape in (*body.visuals, *body.collisions)]
    if 0.5 < ratio < 2 and any(name.endswith((".glb", ".gltf")) for name in files):
        return "programs differ in whether they turn a glTF mesh from y up to z up"
    if cause == "turned" and is_rotor(facts, link):
        return "a rotor spins, so the angle of its collision shape hardly matters"
    if cause == "scaled" and ratio < 1 and not any(files[len(body.visuals) :]) and size < 0.02 * robot_size(facts):
        return "a tiny primitive is a common way to switch a link's collision off"
    visual, collision = own_solids(facts).values()
    offset = np.abs(collision.middle[link] - visual.middle[link])
    overhang = offset + (collision.sides[link] - visual.sides[link]) / 2
    is_inside = overhang.max() < 0.1 * visual.size[link] and (offset <= visual.sides[link] / 2).all()
    is_a_part = cause == "shifted" and not any(files[len(body.visuals) :]) and is_inside
    is_a_part = is_a_part and not _are_alike(collision.sides[link], visual.sides[link])
    if is_a_part or (cause == "scaled" and 0.25 < ratio < 1):
        return "a simplified collision shape often covers only a part of the link"
    is_stand_in = cause == "shifted" and any(files) and not any(files[len(body.visuals) :])
    if is_stand_in and _is_at_next_joint(facts, body.key, collision.middle[link], size / 5):
        return "a primitive at the next joint often stands for that joint's motor"
    if cause == "scaled" and (body.key == "world" or facts.model.observed.get("is_scenery")):
        return "the ground and the scenery are often drawn to another extent than they collide"
    if cause != "scaled" or not 1 < ratio < 3:
        return None
    if size < 0.1 * robot_size(facts):
        return "small parts, such as feet, often get a larger collision shape on purpose"
    is_doubled = (np.abs(collision.sides[link] / visual.sides[link] - 2) < 0.15).sum() >= 2  # a diameter as the radius
    is_envelope = any(files) and not any(files[len(body.visuals) :]) and not is_doubled
    return "a primitive around a mesh often also covers a tool, a rotor or the next link" if is_envelope else None


def _is_at_next_joint(facts: RobotFacts, key: str, point: Floats, reach: float) -> bool:
    built = robot(facts)
    moved = {joint.child for joint in built.joints.values() if joint.parent == key and joint.type != "fixed"}
    return any(lengths(body.pose[:3, 3] - point) < reach for body in built.bodies if body.key in moved)
