"""Whether a robot moves about or is bolted down, where its source does not say."""

import re

from ...model.document import Model
from ..facts import Facts, Undecided, fact
from ..tree import robot, tree
from .inference import seen_wheels

_LEG_PART = re.compile(
    r"(?i)knee|ankle|thigh|femur|tibia|calf|shank|shin(?![a-z])|foot(?!print)|(?<![a-z])leg(?![a-z]{2})"
)


@fact
def legs(facts: Facts[Model]) -> list[int]:
    """The last rigid body of each limb that has the name of a leg's part. There are none unless there are two."""
    shape, keys = tree(facts), robot(facts).keys
    named = {
        int(top)
        for top, *names in zip(shape.body, keys, shape.joint_keys, strict=True)
        if top and any(map(_LEG_PART.search, names))
    }
    ends = [top for top in sorted(named) if not any(top < other < shape.end[top] for other in named)]
    return ends if len(ends) > 1 else []


def has_free_base(facts: Facts[Model]) -> bool:
    """A robot is free if it has wheels, legs or a chassis in its build sheet, and its root is not called `world`."""
    built = robot(facts)
    if built.base or built.keys[0] == "world":
        return built.base == "free"
    if any(joint.type in ("floating", "planar") for joint in built.joints.values()):
        return False  # the root is the world, under another name
    if isinstance(sheet := facts.model.get("build"), dict) and sheet.get("chassis"):
        return True
    try:
        return bool(legs(facts) or seen_wheels(facts))
    except Undecided:
        return False


def idle_wheel_joints(facts: Facts[Model]) -> set[str]:
    """The joints of casters and of a wheel's rollers. A motor on one of them would act as a brake."""
    shape, links = tree(facts), list[int | None]()
    try:
        wheels = seen_wheels(facts)
    except Undecided:
        return set()
    for wheel in (each for each in wheels if each.axle):
        links += [wheel.axle, wheel.pivot] if wheel.caster else []
        links += range(wheel.link + 1, shape.end[wheel.link])
    return {shape.joint_keys[link] for link in links if link}
