"""The rule `geometry.dimensions`."""

from math import isnan

import numpy as np

from ....analysis.tree import robot
from ....core.cases import blocked, fail, note, warn
from ....core.data_paths import Path
from ....core.reasons import BAD_NUMBER
from ....core.wording import vector
from ....model.dictionary import ROLES
from ....model.robot import Geometry
from ....model.urdf_version import urdf_version
from ...rule import Cases, RobotFacts, needs, rule


@rule(
    "geometry.dimensions",
    "error",
    causes={
        "size": ("Box size is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "radius": ("Radius is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "length": ("Length is not positive", "Physics engines refuse a shape without volume, or compute NaN."),
        "scale": ("Mesh scale is zero", "Physics engines refuse a shape without volume, or compute NaN."),
        "empty_visual": ("Visual has no volume", "Viewers accept it, but some simulators refuse it."),
        "point": ("Collision shape is a point", "Only some simulators support point contacts."),
        "mirrored": (
            "Mesh scale is negative",
            "A negative scale mirrors the mesh, which turns it inside out in some programs.",
        ),
    },
)
def dimensions(facts: RobotFacts) -> Cases:
    """A size, radius or length is not positive, or a mesh's scale is zero. A flat visual is a warning. A shape that is
    only a point, which is a common way to switch it off, and a negative mesh scale are notes.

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
    may_be_zero = urdf_version(facts.model) < (1, 2) and geometry.type != "mesh"  # URDF 1.2 forbids it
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
            elif may_be_zero and path[2] == "visual" and min(values) == 0:
                report = warn if any(values) else note
                message = f"{stated}, so it is flat or invisible. ROS accepts that, but some simulators refuse it."
                yield report(place, message, cause="empty_visual", value=given)
            elif may_be_zero and values == [0, 0, 0]:
                message = f"{stated}. Gazebo Classic uses a box of 0.1 mm in its place, but other simulators refuse it."
                yield note(
                    place, f"{message} Fix: remove the collision, or give it a size.", cause="point", value=given
                )
            elif may_be_zero and geometry.type == "cylinder" and geometry.radius == geometry.length == 0:
                message = (
                    f"{stated}, and so is its length. Gazebo Classic accepts that, but other simulators refuse it."
                )
                if key == "radius":
                    yield note(place, f"{message} Fix: remove the collision.", cause="point", value=given)
            elif may_be_zero and geometry.type == "sphere" and values == [0]:
                message = f"{stated}. Drake reads that as a point contact, but other simulators refuse or ignore it."
                yield note(place, f"{message} Fix: give it a small positive radius.", cause="point", value=given)
            elif key != "scale" or 0 in values:
                message = f"{stated}, so it has no volume and simulators refuse it. Fix: make it positive."
                yield fail(place, message, cause=key, group=str(values), value=given)
            elif not facts.model.traits.is_scene or np.prod(values) > 0:  # scene.scale reports a scene's mirrors
                effect = "turns it inside out in some consumers" if np.prod(values) < 0 else "some consumers refuse"
                message = f"{stated}, which {effect}. Fix: save a mirrored mesh, and use a positive scale."
                yield note(place, message, cause="mirrored", value=given)
