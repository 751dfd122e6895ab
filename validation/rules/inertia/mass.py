"""The rule `inertia.mass`."""

import numpy as np

from ....analysis.masses import masses
from ....analysis.tree import robot, tree
from ....core.cases import Fix, blocked, excused, fail, set_value, warn
from ....core.reasons import BAD_NUMBER
from ....geometry.arrays import finite
from ....model.dictionary import JOINT_TYPES
from ....model.extensions import gazebo_plugins
from ...rule import Cases, RobotFacts, needs, rule
from ._from_shapes import inertia_fix, inertia_marks


@rule(
    "inertia.mass",
    "error",
    causes={
        "negative": ("Mass is negative", "No simulator accepts a negative mass."),
        "incomplete": ("Inertial lacks its mass or inertia", "Parsers refuse the link, or drop its shapes."),
        "incomplete_tensor": ("Inertia tensor is incomplete", "Parsers refuse the link, or drop its shapes."),
        "massless": "Moving link has no mass",
    },
)
def mass(facts: RobotFacts) -> Cases:
    """A mass is negative, or an inertial lacks its mass or its tensor. A moving link that has no mass, even with the
    links that are fixed to it, is a warning. It is a note if the link has no shapes and the robot no Gazebo plugin, or
    if the model is only kinematic.

    Why: No simulator accepts a negative mass. If a moving link has no mass, Gazebo drops it together with its child
    links, PyBullet gives it 1 kg, and MuJoCo computes one from the shapes or refuses it.

    Fix: Weigh the part, or take its mass from the CAD model. Links that are only frames need none.
    """
    table, bodies = masses(facts), needs(robot(facts).bodies)
    for link in np.flatnonzero(table.present & ~((table.mass >= 0) & finite(table.six))).tolist():
        key, inertial = bodies[link].key, bodies[link].inertial
        place = facts.place("links", key, "inertial", "mass")
        if table.mass[link] < 0:
            value = float(table.mass[link])
            yield fail(
                place,
                f"its mass is {value:g} kg. Simulators refuse it, or become unstable. Fix: give the part's real mass.",
                cause="negative",
                alone=True,
                fix=Fix(f"Set the mass of `{key}` to {-value:g} kg", [set_value(place.path, -value)], safe=False),
                mass=value,
                draw=inertia_marks(facts, link)[:1],
            )
        elif missing := [name for name in ("mass", "inertia") if getattr(inertial, name) is None]:
            yield fail(
                facts.place("links", key, "inertial"),
                f"its inertial has no {' and no '.join(missing)}, so parsers refuse it or drop the link's shapes. "
                f"Fix: {'give the mass' if 'mass' in missing else 'compute the inertia from the shapes'}.",
                cause="incomplete",
                alone=True,
                fix=inertia_fix(facts, link),
                missing=missing,
            )
        elif np.isnan(table.mass[link]):
            yield blocked(place, BAD_NUMBER)
    shape = tree(facts)
    visible = {top for top, body in zip(shape.body.tolist(), bodies, strict=True) if body.visuals or body.collisions}
    weight = np.bincount(shape.body, np.abs(table.mass), len(bodies))
    has_mass = weight[1:].any() or (weight.any() and len(visible) < 3)
    for link in np.flatnonzero((weight == 0) & (shape.body == np.arange(len(bodies)))).tolist():
        if link and shape.joints[link].type in JOINT_TYPES and not bodies[link].virtual:
            case = warn(
                facts.place("links", bodies[link].key, "inertial"),
                f"`{shape.joint_keys[link]}` moves it, but it has no mass. Gazebo drops it together with its child "
                "links, PyBullet gives it 1 kg, and MuJoCo estimates a mass or refuses it. Fix: give it a mass and "
                "an inertia.",
                cause="massless",
            )
            # Gazebo also drops the links that hang from a frame.
            matters = link in visible or (gazebo_plugins(facts.model) and weight[link : shape.end[link]].any())
            is_frame = not matters or "virtual" in bodies[link].key.lower()
            reason = "a link without shapes is usually only a frame between two joints" if is_frame else None
            yield excused(case, reason if has_mass else "no moving link has a mass, so the model is only kinematic")
