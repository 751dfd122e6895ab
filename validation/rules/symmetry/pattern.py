"""The rule `symmetry.pattern`."""

import re

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.symmetry.names import without_side
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....core.wording import distance, listing
from ....geometry.arrays import median
from ....geometry.transforms import apply, inverse
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ..control._common import link_marks


@rule(
    "symmetry.pattern",
    "warning",
    causes={"position": "One wheel or rotor breaks the pattern"},
    builds_on=("symmetry.joint",),
    tolerance=Threshold(0.015, "As a fraction of their distance from the body's origin. Rounding changes less."),
)
def pattern(facts: RobotFacts, tolerance: float) -> Cases:
    """Of four or more like-named wheels or rotors on one body, all but one have the same distance from the body's
    origin along x, y or z.

    Why: It is a typing mistake. The robot pulls to one side, or its controller assumes a wrong lever.

    Fix: Give this joint the origin of the others, with its own signs.
    """
    needs([key for key, joint in robot(facts).joints.items() if joint.type == "continuous"][3:])
    shape, keys, frames, groups = tree(facts), robot(facts).keys, zero_frames(facts), dict[tuple[int, str], list[int]]()
    for link in (link for link, joint in enumerate(shape.joints) if joint.type == "continuous"):
        stem = re.sub(r"\d+", "", without_side(keys[link]))
        groups.setdefault((int(shape.body[shape.parent[link]]), stem), []).append(link)
    reported = {place.name for case in facts.failures("symmetry.joint") for place in case.places}
    for body, links in needs([(body, links) for (body, _), links in groups.items() if links[3:]]):
        offsets = np.abs(apply(inverse(frames[body]), frames[links, :3, 3]))
        for axis, column in zip("xyz", offsets.T, strict=True):
            usual = median(column)
            odd = np.flatnonzero(np.abs(column - usual) > tolerance * offsets.max())
            if len(odd) == 1 and shape.joint_keys[link := links[odd[0]]] not in reported:
                others = listing([keys[each] for each in links if each != link])
                yield fail(
                    [facts.place("links", keys[link], "pose"), facts.place("joints", shape.joint_keys[link])],
                    f"it is {distance(column[odd[0]])} from `{keys[body]}` along {axis}, but {others} are "
                    f"{distance(usual)} from it. Fix: correct its origin.",
                    cause="position",
                    extent=float(abs(column[odd[0]] - usual)),
                    draw=link_marks(facts, keys[link]),
                )
