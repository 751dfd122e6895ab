"""The rules about a shape's own numbers, and about the size of the whole robot."""

from itertools import islice
from math import isnan
from typing import Any

import numpy as np

from ...analysis.proportions import link_sizes, robot_size, skeleton_size
from ...core.cases import Fix, blocked, fail, warn
from ...core.data_paths import section
from ...core.reasons import BAD_NUMBER
from ...core.wording import distance, vector
from ...geometry.arrays import number
from ...model.dictionary import shape_entries
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from .mesh import scale


@rule("geometry.dimensions", "error")
def dimensions(facts: RobotFacts) -> Cases:
    """A size, radius or length is not positive, or a mesh's scale is zero. A warning: a mesh's scale is negative.

    Why: Physics engines refuse a shape without volume, or give it NaN. A negative scale mirrors the mesh, which turns
    it inside out in some consumers.

    Fix: Give positive dimensions. Mirror a mesh in the modelling tool and save it as a file of its own.
    """
    needs(list(islice(shape_entries(facts.model), 1)))
    return facts.of_changed("dimensions", lambda model: _faults(facts, model))


def _faults(facts: RobotFacts, model: Any) -> Cases:
    for path, shape in shape_entries(model):
        geometry = section(shape, "geometry")
        for key in ("scale",) if geometry.get("type") == "mesh" else ("size", "radius", "length"):
            if (given := geometry.get(key)) is None:
                continue
            values = [number(each) for each in given] if isinstance(given, list | tuple) else [number(given)]
            if all(value > 0 for value in values) or (geometry.get("type"), key, values) == ("capsule", "length", [0]):
                continue
            place = facts.place(*path, "geometry", key)
            stated = (
                f"the {key} of its {path[2]} `{path[3]}` is {vector(values) if len(values) > 1 else f'{values[0]:g}'}"
            )
            if isnan(sum(values)):
                yield blocked(place, BAD_NUMBER)
            elif key != "scale" or 0 in values:
                message = f"{stated}, so it has no volume and simulators refuse it. Fix: make it positive."
                yield fail(place, message, cause=key, group=str(values), value=given)
            elif facts.model.format != "blend" or np.prod(values) > 0:  # scene.scale reports a scene's mirrors
                effect = "turns it inside out in some consumers" if np.prod(values) < 0 else "some consumers refuse"
                message = f"{stated}, which {effect}. Fix: save a mirrored mesh, and use a positive scale."
                yield warn(place, message, cause="mirrored", value=given)


@rule(
    "geometry.overall_size",
    "warning",
    doubts=True,
    most=Threshold(30.0, "In metres. A gripper of 30 mm is read as this; few machines are as large."),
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
        yield from needs([blocked(facts.place(), BAD_NUMBER) for _ in islice(shape_entries(facts.model), 1)])
        return
    if not (size > most and np.median(known) > most_part):
        return
    if not skeleton_size(facts) > most_part and scale.failures(facts):  # only the meshes are too large
        return
    seen, fix = facts.model.observed, None
    advice = "export it from the CAD program in metres, or multiply every length by 0.001"
    if facts.model.format == "blend":
        edits = [{"op": "rescale", "object": seen["root"], "value": 0.001, "size": size}]
        fix = Fix(f"Scale the whole robot by 0.001, to {distance(size / 1000)}", edits, safe=False)
        advice = "scale the whole robot by 0.001"
    yield fail(
        facts.place(),
        f"the robot is about {distance(size)} across, so its lengths seem to be millimetres that are read as metres. "
        f"It would then be {distance(size / 1000)}. Fix: {advice}.",
        fix=fix,
        size=size,
    )
