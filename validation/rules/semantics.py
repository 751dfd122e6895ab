"""Rules about what a model's annotations claim: that a handle is on its drawer, or that a hinge turns."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import zero_frames
from ...analysis.shape_table import Shapes, shapes
from ...analysis.tree import robot, tree
from ...core.cases import Case, Place, blocked, fail, unknown, warn
from ...core.constraints import Violation, load_constraints
from ...core.data_files import BUILT_IN
from ...core.data_paths import section
from ...core.wording import distance, suggestion
from ...geometry import marks
from ...geometry.shape_kinds import BOX
from ...geometry.transforms import apply, frame, inverse
from ...geometry.triangle_mesh import Floats
from ..rule import Cases, RobotFacts, Threshold, needs, rule

BAD_ANNOTATION = "an annotation is malformed or names something that does not exist"
_JOINTS = {"Hinge": ("revolute", "continuous"), "Slider": ("prismatic",)}
_TOLERANCE = Threshold(0.005, "In metres: this is a typical error when an object is placed by eye.")


@fact
def _malformed(facts: RobotFacts) -> list[Violation]:
    given = {"semantics": needs([facts.model["semantics"]] if facts.model.get("semantics") else [])[0]}
    return load_constraints(BUILT_IN / "shapes" / "semantics.yaml").check(given)


@fact
def _annotations(facts: RobotFacts) -> dict[str, dict[str, Any]]:
    """The annotations that are well formed."""
    broken = {violation.path[1:2] for violation in _malformed(facts)}
    return {name: entry for name, entry in section(facts.model, "semantics").items() if (name,) not in broken}


def _parts(facts: RobotFacts) -> Iterator[tuple[str, str, str]]:
    """Yields (whole, field, part) for each part of each annotation."""
    for name, entry in _annotations(facts).items():
        for field, value in section(entry, "parts").items():
            yield from ((name, field, part) for part in (value if isinstance(value, list) else [value]))


def _link(facts: RobotFacts, annotation: str) -> int | None:
    return robot(facts).index.get(str(_annotations(facts).get(annotation, {}).get("link")))


def _places(facts: RobotFacts, *annotations: str) -> list[Place]:
    """The places of these annotations and of their links, so that a viewer can show them."""
    numbered = [link for name in annotations if (link := _link(facts, name)) is not None]
    on_links = [facts.place("links", robot(facts).keys[link]) for link in numbered]
    own = [facts.place("semantics", name) for name in annotations]
    if on_links and not (own[0].line or own[0].object):
        own[0] = own[0]._replace(object=on_links[0].object, file=on_links[0].file, line=on_links[0].line)
    return own + on_links


@rule(
    "semantics.references",
    "error",
    causes={"malformed": "Annotation is malformed", "unknown": "Annotation refers to something that does not exist"},
)
def references(facts: RobotFacts) -> Cases:
    """An annotation lacks its type or its link, or names a link or a part that does not exist.

    Why: A program that reads the annotation cannot find the thing that it describes.

    Fix: Correct the name, or remove the annotation.
    """
    yield from (
        fail(facts.place(*violation.path), violation.message, cause="malformed", alone=True)
        for violation in _malformed(facts)
    )
    known = {"link": robot(facts).index, "annotation": section(facts.model, "semantics")}
    named = [(whole, "annotation", part) for whole, _, part in _parts(facts)]
    for name, entry in _annotations(facts).items():
        values = [
            each
            for value in section(entry, "fields").values()
            for each in (value if isinstance(value, list) else [value])
        ]
        held = [{"link": entry["link"]}, *(value for value in values if isinstance(value, dict) and len(value) == 1)]
        named += [(name, kind, str(value[kind])) for value in held for kind in known if kind in value]
    for name, kind, target in named:
        if target not in known[kind]:
            advice = suggestion(target, known[kind]) or " Fix: correct the name, or remove the annotation."
            yield fail(
                facts.place("semantics", name),
                f"it names the {kind} `{target}`, which does not exist.{advice}",
                cause="unknown",
                alone=True,
            )


@rule(
    "semantics.part_attached",
    "error",
    causes={
        "not_attached": "Part is not attached to its whole",
        "not_fixed": "Hinge or slider does not carry its whole",
    },
)
def part_attached(facts: RobotFacts) -> Cases:
    """A part, such as a handle, is not attached to its whole, such as a drawer; or the whole is not fixed to its
    `mechanical_joint`.

    Why: Pulling the handle would not open the drawer.

    Fix: Make the whole the part's parent. For a hinge or a slider, fix the whole to it.
    """
    for whole, field, part in needs(list(_parts(facts))):
        above, below, shape = _link(facts, whole), _link(facts, part), tree(facts)
        if above is None or below is None:
            yield blocked(facts.place("semantics", whole), BAD_ANNOTATION)
        elif field == "mechanical_joint":
            if not (shape.carries(below, above) and shape.body[above] == shape.body[below]):
                message = f"it is the mechanical joint of `{whole}`, which is not fixed to it and so does not follow it"
                yield fail(
                    _places(facts, part, whole),
                    f"{message}. Fix: attach `{whole}` to it by a fixed joint.",
                    cause="not_fixed",
                    alone=True,
                )
        elif not shape.carries(above, below):
            message = (
                f"it is a part (`{field}`) of `{whole}`, but is not attached to it, so it stays behind when the "
                "whole moves"
            )
            yield fail(
                _places(facts, part, whole),
                f"{message}. Fix: make `{robot(facts).keys[above]}` its parent.",
                cause="not_attached",
                alone=True,
            )


@rule("semantics.joint_type", "error", causes={"wrong_joint": "Hinge or slider has the wrong joint type"})
def joint_type(facts: RobotFacts) -> Cases:
    """The joint of a hinge is not revolute or continuous, or the joint of a slider is not prismatic.

    Why: A planner would try to move it in a way that it cannot.

    Fix: Change the joint's type, or the annotation's.
    """
    kinds = {name: (entry["type"], *(entry.get("is_a") or ())) for name, entry in _annotations(facts).items()}
    for name, kind in needs([(name, kind) for name in kinds for kind in _JOINTS if kind in kinds[name]]):
        if (link := _link(facts, name)) is None:
            yield blocked(facts.place("semantics", name), BAD_ANNOTATION)
        elif (actual := tree(facts).joints[link].type) not in _JOINTS[kind]:
            found = f"its joint `{tree(facts).joint_keys[link]}` is {actual}" if link else "it is the root"
            yield fail(
                _places(facts, name),
                f"it is a {kind}, but {found}. Fix: give it a {_JOINTS[kind][0]} joint.",
                cause="wrong_joint",
                alone=True,
            )


class _Scene:
    """A region, and the shapes of the thing that it belongs to, in that thing's frame."""

    def __init__(self, facts: RobotFacts, owner: int, region: int) -> None:
        shape, frames = tree(facts), zero_frames(facts)
        self.world_frame = frames[owner]
        frames = inverse(frames[owner]) @ frames
        self.table: Shapes = shapes(facts)["collision"]
        self.reason = self.table.broken.get(owner)
        chosen = self.table.of_link(owner)
        if not len(chosen):
            self.table = shapes(facts)["visual"]
            chosen = self.table.of_link(owner)
        if not len(chosen):  # a frame, with the shapes on links that are fixed to it
            self.table = table = shapes(facts)["collision"]
            is_below = (table.link >= owner) & (table.link < shape.end[owner]) & (table.link != region)
            chosen = np.flatnonzero(is_below & (shape.body[table.link] == shape.body[owner]))
        self.chosen, self.frames = chosen, frames[self.table.link[chosen]] @ self.table.pose[chosen]
        self.lows, self.highs = self.table.extents(chosen, self.frames, np.eye(3))
        self.points = apply(frames[region], _region_points(facts, region))

    @property
    def bounds(self) -> tuple[Floats, Floats]:
        return self.points.min(axis=0), self.points.max(axis=0)

    def undecided(self, places: list[Place]) -> Case | None:
        if self.reason:
            return blocked(places[0], self.reason)
        if not (len(self.chosen) and len(self.points)):
            return unknown(
                places,
                "it, or what it belongs to, has no usable shape to compare. Fix: give each one.",
                cause="no_shape",
                alone=True,
            )
        return None

    def beyond(self) -> Floats:
        """Along each axis, how far the region sticks out of the box around the shapes."""
        low, high = self.bounds
        return np.maximum(self.lows.min(axis=0) - low, high - self.highs.max(axis=0))

    def marks(self) -> list[marks.Mark]:
        boxes = ((*self.bounds, "fault"), (self.lows.min(axis=0), self.highs.max(axis=0), "context"))
        drawn: list[Any] = [(self.world_frame @ frame(np.eye(3), (a + b) / 2), b - a, "", role) for a, b, role in boxes]
        return [marks.box(*arguments) for arguments in drawn]


def _region_points(facts: RobotFacts, link: int) -> Floats:
    """The points of a region, or of a body that is used as one. The result is empty if they are not usable."""
    from ...formats.meshes.primitives import surface_points
    from ...model.assets import AssetError

    entry, clouds = facts.model["links"][robot(facts).keys[link]], [np.zeros((0, 3))]
    try:
        for shape in section(entry, "region").get("shapes") or section(entry, "collision").values():
            geometry = shape["geometry"]
            points = geometry["vertices"] if "vertices" in geometry else surface_points(geometry, facts.model.assets)
            clouds.append(apply(np.array(shape["pose"]["matrix"], dtype=float), np.array(points, dtype=float)))
        points = np.concatenate(clouds)
    except (KeyError, TypeError, ValueError, IndexError, AssetError):
        return clouds[0]
    return points if np.isfinite(points).all() else clouds[0]


@rule(
    "semantics.aperture",
    "error",
    causes={
        "apart": "Aperture is outside its wall",
        "overhang": "Aperture sticks out of its wall",
        "not_cut": "Wall is not cut at its aperture",
        "no_shape": "Aperture or wall has no usable shape",
    },
    tolerance=_TOLERANCE,
)
def aperture(facts: RobotFacts, tolerance: float) -> Cases:
    """An aperture (an opening) does not intersect its wall. It is a warning if the aperture sticks out over the wall's
    edge, or the wall's boxes are not cut around it.

    Why: A planner would steer through an opening that is not there.

    Fix: Move the aperture into the wall, and spawn the wall again so that it is cut there.
    """
    for wall, _, name in needs([part for part in _parts(facts) if part[1] == "apertures"]):
        owner, region, places = _link(facts, wall), _link(facts, name), _places(facts, name, wall)
        if owner is None or region is None:
            yield blocked(facts.place("semantics", wall), BAD_ANNOTATION)
            continue
        scene = _Scene(facts, owner, region)
        if case := scene.undecided(places):
            yield case
            continue
        (low, high), wall_low, wall_high = scene.bounds, scene.lows.min(axis=0), scene.highs.max(axis=0)
        gap = float(np.maximum(wall_low - high, low - wall_high).max())
        overhang = float(np.delete(scene.beyond(), np.argmin(wall_high - wall_low)).max())
        inside = np.abs(apply(inverse(scene.frames), (low + high) / 2)) < scene.table.half[scene.chosen] - tolerance
        if gap > tolerance:
            message = (
                f"it is {distance(gap)} away from its wall `{wall}`, so it makes no opening. Fix: move it into the "
                "wall."
            )
            yield fail(places, message, cause="apart", alone=True, gap=gap, draw=scene.marks())
        elif overhang > tolerance:
            message = f"it sticks out {distance(overhang)} over the edge of `{wall}`. Fix: move it in, or shrink it."
            yield warn(places, message, cause="overhang", alone=True, overhang=overhang, draw=scene.marks())
        elif (inside.all(axis=1) & (scene.table.kind[scene.chosen] == BOX)).any():
            message = (
                f"`{wall}` is solid in its middle, so nothing passes through. Fix: cut the wall's shapes around it."
            )
            yield warn(places, message, cause="not_cut", alone=True, draw=scene.marks())


@rule(
    "semantics.supporting_surface",
    "error",
    causes={
        "no_region": "Supporting surface has no region",
        "beside": "Supporting surface is beside its table",
        "height": "Supporting surface is at the wrong height",
        "overhang": "Supporting surface sticks out over the edge",
        "no_shape": "Surface or table has no usable shape",
    },
    tolerance=_TOLERANCE,
)
def supporting_surface(facts: RobotFacts, tolerance: float) -> Cases:
    """A supporting surface does not lie on the top of any shape of its table. A surface that sticks out over the edge
    is a warning.

    Why: Things that are put down on it would fall, or start inside the table.

    Fix: Move the surface onto the table's top.
    """
    fields = {name: section(entry, "fields").get("supporting_surface") for name, entry in _annotations(facts).items()}
    for name, surface in needs({name: value for name, value in fields.items() if value is not None}).items():
        owner, places = _link(facts, name), _places(facts, name)
        if not (isinstance(surface, dict) and "link" in surface):
            yield fail(
                places,
                f"its supporting surface is `{str(surface)[:60]}`. Fix: give it a region.",
                cause="no_region",
                alone=True,
            )
        elif owner is None or (region := robot(facts).index.get(str(surface["link"]))) is None:
            yield blocked(places[0], BAD_ANNOTATION)
        else:
            scene = _Scene(facts, owner, region)
            places.append(facts.place("links", surface["link"]))
            yield from filter(None, [scene.undecided(places) or _off_the_table(scene, places, tolerance)])


def _off_the_table(scene: _Scene, places: list[Place], tolerance: float) -> Case | None:
    (low, high), what = scene.bounds, f"its supporting surface `{places[-1].name}`"
    tops = scene.highs[((scene.lows < high) & (scene.highs > low))[:, :2].all(axis=1), 2]
    if not len(tops):
        return fail(
            places,
            f"{what} is beside it, with nothing beneath. Fix: move it onto the top.",
            cause="beside",
            alone=True,
            draw=scene.marks(),
        )
    gaps = np.maximum(low[2] - tops, tops - high[2])
    if (gap := float(gaps.min())) > tolerance:
        side = "above" if low[2] > tops[np.argmin(gaps)] else "below"
        message = (
            f"{what} is {distance(gap)} {side} its top, so things would not rest there. Fix: move it onto the top."
        )
        return fail(places, message, cause="height", alone=True, gap=gap, draw=scene.marks())
    if (overhang := float(scene.beyond()[:2].max())) > tolerance:
        message = f"{what} sticks out {distance(overhang)} over its edge. Fix: move it in, or shrink it."
        return warn(places, message, cause="overhang", alone=True, overhang=overhang, draw=scene.marks())
    return None
