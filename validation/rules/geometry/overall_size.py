"""The rule `geometry.overall_size`."""

import re
from itertools import islice

from ....analysis.proportions import link_sizes, robot_size, skeleton_size
from ....analysis.tree import robot
from ....core.cases import Fix, blocked, fail
from ....core.reasons import BAD_NUMBER
from ....core.wording import distance
from ....geometry.arrays import median
from ....model.dictionary import shape_entries
from ...rule import Cases, RobotFacts, Threshold, needs, rule

_GROUND = re.compile(r"(?i)(?<![a-z])(ground|floor|plane|terrain)(?![a-z])")


@rule(
    "geometry.overall_size",
    "warning",
    causes={"millimetres": "Robot seems to be in millimetres"},
    builds_on=("mesh.scale",),
    doubts=True,
    most=Threshold(
        30.0, "In metres. A 30 mm gripper in the wrong units has this size, and few real machines are as large."
    ),
    most_part=Threshold(3.0, "In metres, for the median link. A large world of ordinary parts is not a mistake."),
)
def overall_size(facts: RobotFacts, most: float, most_part: float) -> Cases:
    """The whole robot is so large that its lengths seem to be millimetres.

    Why: CAD programs write millimetres, and robot formats read metres. When every part and every joint has the same
    mistake, the robot looks right, but it is a thousand times too large.

    Fix: Scale the whole robot by 0.001. In Blender the fix does it, and also corrects each mass, inertia and sliding
    limit that is impossible at the new size. For a file, export it from the CAD program in metres.
    """
    sizes, size = link_sizes(facts), robot_size(facts)
    if not len(known := sizes[sizes > 0]):
        yield from needs(
            [blocked(facts.place(), BAD_NUMBER, quietly=True) for _ in islice(shape_entries(facts.model), 1)]
        )
        return
    is_ground = not robot(facts).joints and _GROUND.search(str(facts.model.get("name")))
    if is_ground or facts.model.observed.get("is_scenery"):  # a building or the ground may well be so large
        return
    if not (size > most and median(known) > most_part):
        return
    if not skeleton_size(facts) > most_part and facts.failures("mesh.scale"):  # only the meshes are too large
        return
    seen, fix = facts.model.observed, None
    advice = "export it from the CAD program in metres, or multiply every length by 0.001"
    if facts.model.traits.is_scene:
        edits = [{"op": "rescale", "object": seen["root"], "value": 0.001, "size": size}]
        fix = Fix(f"Scale the whole robot by 0.001, to {distance(size / 1000)}", edits, safe=False)
        advice = "scale the whole robot by 0.001"
    yield fail(
        facts.place(),
        f"the robot is about {distance(size)} across, so its lengths seem to be millimetres that are read as metres. "
        f"It would then be {distance(size / 1000)}. Fix: {advice}.",
        cause="millimetres",
        alone=True,
        fix=fix,
        size=size,
    )
