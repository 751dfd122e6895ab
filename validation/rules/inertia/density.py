"""The rule `inertia.density`."""

import numpy as np

from ....analysis.masses import masses
from ....analysis.solids import Solids, mass_solids
from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....geometry.mesh_measures import hull, solid
from ....geometry.shape_kinds import MESH
from ...rule import Cases, RobotFacts, Threshold, rule
from ...scenery import only_notes_in_scenery
from ...suspects import SHAPE_DOUBTS, blocked_links
from ._comparison import comparable, faulty_in_every_reading, why_shape_is_a_token
from ._from_shapes import inertia_marks
from ._meant_inertials import is_power_of_ten, why_idle

_SOLIDS = (100, 20_000)  # kg/m³, from a hollow plastic part to tungsten


@rule(
    "inertia.density",
    "warning",
    causes={"dense": "Density is too high", "light": "Density is too low"},
    builds_on=SHAPE_DOUBTS,
    doubts=True,
    most=Threshold(25_000.0, "In kg/m³. Osmium, the densest material, has 22,600."),
    least=Threshold(2.0, "In kg/m³. Air has 1.2; foam has 15."),
)
@only_notes_in_scenery
def density(facts: RobotFacts, most: float, least: float) -> Cases:
    """A link's density (its mass divided by the volume of its shapes) is higher or lower than that of any real
    material. A high density is only a note up to 1.5 times the threshold, for less than 0.2% of the robot's mass, and
    for a tiny or thin primitive whose inertia is that of a larger part. Up to 10 times, it is a note for a power of
    ten, and for a round mass that three links share. A low one is a note for a token mass, a power of ten, a plain
    object in SDFormat, and a base that is bolted down.

    Why: The usual causes are a mass in grams and a missing material density in the CAD program. The robot then sags, or
    is thrown around by small forces.

    Fix: Give the mass in kilograms.
    """
    judged, unsure = comparable(facts)
    yield from blocked_links(facts, unsure)
    mass, readings = masses(facts).mass, mass_solids(facts)
    dense = faulty_in_every_reading(facts, judged, lambda _, moments: mass > most * moments.volume)
    thin = faulty_in_every_reading(facts, judged, lambda _, moments: mass < least * moments.volume)
    for link in np.flatnonzero(dense | thin).tolist():
        volumes = [
            _outer_volume(each, link) if dense[link] else each.moments_at(link)[0]
            for each in readings
            if each.present[link]
        ]
        volume = max(volumes) if dense[link] else min(volumes)
        if volume <= 0 or (dense[link] and mass[link] <= most * volume):
            continue
        value = mass[link] / volume
        space = f"{volume:.3g} m³" if volume >= 0.1 else f"{float(f'{volume * 1e6:.3g}'):,g} cm³"
        verdict = "denser than any material" if dense[link] else "about as light as air, or lighter"
        in_grams = _SOLIDS[0] < value / 1000 < _SOLIDS[1]
        guess = f"if that is grams, use {mass[link] / 1000:g}" if in_grams else "check the mass and the shapes' size"
        case = fail(
            facts.place("links", robot(facts).keys[link], "inertial", "mass"),
            f"{mass[link]:g} kg in {space} is {float(f'{value:.3g}'):,.12g} kg/m³, {verdict}. Fix: {guess}.",
            cause="dense" if dense[link] else "light",
            extent=float(value if dense[link] else 1 / value),
            density=float(value),
            volume=float(volume),
            draw=inertia_marks(facts, link),
        )
        yield excused(case, _why_dense(facts, link, value / most) if dense[link] else _why_light(facts, link))


def _why_dense(facts: RobotFacts, link: int, excess: float) -> str | None:
    if excess < 1.5:
        return "shapes that leave out some of the part can explain it"
    if masses(facts).mass[link] < 0.002 * masses(facts).total:
        return "the mass is slight for the robot, so it is probably a minimum that keeps the simulation stable"
    mass = float(masses(facts).mass[link])
    is_shared = float(f"{mass:.1g}") == mass and np.count_nonzero(masses(facts).mass == mass) > 2
    if excess < 10 and (is_shared or is_power_of_ten(mass)):
        return "a power of ten, or one round number on several links, is usually a stand-in for the mass"
    return why_shape_is_a_token(facts, link)


def _why_light(facts: RobotFacts, link: int) -> str | None:
    is_nominal = is_power_of_ten(masses(facts).mass[link])
    return why_idle(facts, link) or ("a power of ten is usually a stand-in for the mass" if is_nominal else None)


def _outer_volume(solids: Solids, link: int) -> float:
    """The volume with each mesh replaced by its convex hull, because a mesh is often only the shell around motors and
    gears."""
    table, volume = solids.shapes, solids.moments_at(link)[0]
    for shape in np.flatnonzero((solids.owner == link) & (table.kind == MESH)).tolist():
        mesh = table.meshes[shape]
        if len(mesh.measured(hull).faces):
            extra = mesh.measured(hull).measured(solid).volume - mesh.measured(solid).volume
            volume += extra * abs(table.scale[shape].prod())
    return volume
