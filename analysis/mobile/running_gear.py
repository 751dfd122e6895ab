"""The running gear: the wheels, tracks and feet that a robot stands on, from its sheet or by inference."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...core.cases import Place
from ...geometry.transforms import apply
from ...geometry.triangle_mesh import Floats, Ints
from ...model.document import Model
from ..facts import Facts, fact
from ..round_shapes import rounds
from ..tree import robot
from .assembly import Assembly, Part, assembly
from .inference import SeenWheel, seen_wheels
from .stance import MOST_TILT, Stance, Standing, stance, tilt_from_level


@dataclass(eq=False)
class Runner:
    """One wheel, track or foot."""

    kind: str
    places: list[Place]
    links: list[int]
    standing: Standing
    shapes: Ints
    contacts: Floats  # K×3; none if it has no shape
    rolls: bool = False  # on a fixed axle
    axle: int | None = None  # joints, each as the link below it
    pivot: int | None = None  # its kingpin, or a caster's swivel
    axis: Floats | None = None  # of the axle, or of its shape where it has no joint
    part: Part | None = None

    @property
    def name(self) -> str:
        return self.places[0].name


@dataclass
class Gear:
    inferred: bool
    runners: list[Runner]
    skids: list[tuple[Place, Floats]] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Runner]:
        return [runner for runner in self.runners if runner.kind in kinds]


@fact
def gear(facts: Facts[Model]) -> Gear | None:
    """None if the robot has no sheet and does not look mobile."""
    if built := assembly(facts):
        return _stated(facts, built, stance(facts))
    wheels = seen_wheels(facts)
    return Gear(True, [_inferred(facts, wheel) for wheel in wheels]) if wheels else None


def part_places(facts: Facts[Model], part: Part) -> list[Place]:
    return [facts.place(*part.path), *(facts.place("links", robot(facts).keys[link]) for link in part.links[:1])]


def part_frame(pose: Stance, part: Part) -> Floats:
    """The frame of the part's first link or, if it has no links, of the part that it is glued to."""
    return next(pose.frames[each.links[0]] for each in part.chain() if each.links)


def _inferred(facts: Facts[Model], wheel: SeenWheel) -> Runner:
    pose, place = stance(facts), facts.place("links", robot(facts).keys[wheel.link])
    owned, axis = ([], None) if wheel.axle is None else (list(pose.carried_by(wheel.axle)), pose.axis(wheel.axle))
    contact = wheel.standing.lowest_point(wheel.shapes)[None]
    return Runner(
        "wheel", [place], owned, wheel.standing, wheel.shapes, contact, not wheel.caster, wheel.axle, wheel.pivot, axis
    )


def _stated(facts: Facts[Model], built: Assembly, pose: Stance) -> Gear:
    runners = [_wheel_or_track(facts, built, pose, part, mount) for part, mount in built.seated().items()]
    runners += [_foot(facts, pose, name, []) for name in built.chassis.entry.get("feet", ())]
    runners += [_foot(facts, pose, leg.entry["foot"], [facts.place(*leg.path)]) for leg in built.placed("leg")]
    skids = [
        (facts.place(*part.path, "skids", index), apply(part_frame(pose, part), np.array(point, dtype=float)))
        for part in (built.chassis, *built.placed())
        for index, point in enumerate(part.entry.get("skids", ()))
    ]
    return Gear(False, runners, skids)


def _foot(facts: Facts[Model], pose: Stance, name: Any, leg: list[Place]) -> Runner:
    link = robot(facts).index[str(name)]
    standing, shapes = pose.best_shapes([link])
    contact = standing.lowest_point(shapes) if len(shapes) else pose.origin(link)
    return Runner("foot", [*leg, facts.place("links", str(name))], [link], standing, shapes, contact[None])


def _wheel_or_track(facts: Facts[Model], built: Assembly, pose: Stance, part: Part, mount: str | None) -> Runner:
    standing, shapes = pose.best_shapes(part.links)
    if "run" in part.entry:
        contacts = apply(part_frame(pose, part), np.array(part.entry["run"], dtype=float))
    elif not len(shapes):
        contacts = np.empty((0, 3))
    else:
        contacts = standing.sole(shapes)[:2] if part.kind == "track" else standing.lowest_point(shapes)[None]
    connector = built.chassis.connectors.get(mount or "", {})
    kingpins = [pose.joint(each["kingpin"]) for each in (*part.attachments(), connector) if "kingpin" in each]
    axle, pivot = _joints(pose, built, part, kingpins)
    axis: Floats | None
    if axle is not None:
        axis = pose.axis(axle)
    else:
        seen = part.links and rounds(facts).of_link(part.links[0], "collision")
        axis = seen[0].moved(pose.frames[part.links[0]]).axis if seen else None
    places = part_places(facts, part)
    return Runner(part.kind, places, part.links, standing, shapes, contacts, part.rolls, axle, pivot, axis, part)


def _joints(pose: Stance, built: Assembly, part: Part, kingpins: list[int]) -> tuple[int | None, int | None]:
    """The axle and the pivot, among the joints that turn the part against the chassis."""
    shared = set(pose.joints_above(built.chassis.links[0]))
    chains = [pose.joints_above(link) for link in part.links]
    turning = [each for chain in chains for each in chain if pose.motion.turns[each] and each not in shared]
    own = [chain[0] for chain in chains if chain and chain[0] in turning and chain[0] not in kingpins]
    swivels = [each for each in turning if not part.rolls and tilt_from_level(pose.axis(each)) > MOST_TILT]
    pivot = next((each for each in (*kingpins, *swivels) if each in turning), None)
    if "hub" in part.entry:
        hub = pose.joint(part.entry["hub"])
        return hub if pose.motion.turns[hub] else None, pivot
    own.sort(key=lambda each: pose.motion.tree.joints[each].type != "continuous")
    return next((each for each in own if each != pivot), None), pivot
