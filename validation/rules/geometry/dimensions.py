"""The rule `geometry.dimensions`."""

from itertools import islice
from math import isnan
from typing import Any

import numpy as np

from ....core.cases import blocked, fail, warn
from ....core.data_paths import section
from ....core.reasons import BAD_NUMBER
from ....core.wording import vector
from ....geometry.arrays import number
from ....model.dictionary import shape_entries
from ...rule import Cases, RobotFacts, needs, rule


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
