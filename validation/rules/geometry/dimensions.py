"""The rule `geometry.dimensions`."""

from math import isnan

import numpy as np

from ....analysis.tree import robot
from ....core.cases import blocked, fail, note
from ....core.data_paths import Path
from ....core.reasons import BAD_NUMBER
from ....core.wording import vector
from ....model.dictionary import ROLES
from ....model.robot import Geometry
from ...rule import Cases, RobotFacts, needs, rule


@rule(
    "geometry.dimensions",
    "error",
    causes={
        "size": ("Box size is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "radius": ("Radius is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "length": ("Length is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "scale": ("Mesh scale is zero", "Physics engines refuse a shape without volume, or compute NaN."),
        "mirrored": (
            "Mesh scale is negative",
            "A negative scale mirrors the mesh, which turns it inside out in some programs.",
        ),
    },
)
def dimensions(facts: RobotFacts) -> Cases:
    """A size, radius or length is not positive, or a mesh's scale is zero. A negative mesh scale is a note.

    Why: Physics engines refuse a shape without volume, or give it NaN. A negative scale mirrors the mesh, which turns
    it inside out in some consumers.

    Fix: Give positive dimensions. Mirror a mesh in the modelling tool and save it as a file of its own.
    """
    bodies = needs([body for body in robot(facts).bodies if body.visuals or body.collisions])
    for body in bodies:
        for role in ROLES:
            for shape in body.shapes(role):
                if not _is_positive(shape.geometry):
                    yield from _faults(facts, ("links", body.key, role, shape.key), shape.geometry)


def _is_positive(geometry: Geometry) -> bool:
    return all(
        value is None or value > 0
        for value in (geometry.radius, geometry.length, *(geometry.size or geometry.scale or ()))
    )


def _faults(facts: RobotFacts, path: Path, geometry: Geometry) -> Cases:
    primitive = {"size": geometry.size, "radius": geometry.radius, "length": geometry.length}
    for key, stored in ({"scale": geometry.scale} if geometry.type == "mesh" else primitive).items():
        given = list(stored) if isinstance(stored, tuple) else stored
        values = [] if given is None else given if isinstance(given, list) else [given]
        if not all(value > 0 for value in values) and (geometry.type, key, values) != ("capsule", "length", [0]):
            place = facts.place(*path, "geometry", key)
            stated = (
                f"the {key} of its {path[2]} `{path[3]}` is {vector(values) if len(values) > 1 else f'{values[0]:g}'}"
            )
            if isnan(sum(values)):
                yield blocked(place, BAD_NUMBER)
            elif key != "scale" or 0 in values:
                message = f"{stated}, so it has no volume and simulators refuse it. Fix: make it positive."
                yield fail(place, message, cause=key, group=str(values), value=given)
            elif not facts.model.traits.is_scene or np.prod(values) > 0:  # scene.scale reports a scene's mirrors
                effect = "turns it inside out in some consumers" if np.prod(values) < 0 else "some consumers refuse"
                message = f"{stated}, which {effect}. Fix: save a mirrored mesh, and use a positive scale."
                yield note(place, message, cause="mirrored", value=given)
