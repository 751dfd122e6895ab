"""The rule `mesh.scale`."""

from math import log10

import numpy as np

from ....analysis.facts import Undecided, fact
from ....analysis.kinematics import frame_to_draw
from ....analysis.masses import equivalent_box, masses
from ....analysis.mesh_loading import meant_meshes, mesh_uses
from ....analysis.proportions import skeleton_size
from ....analysis.shape_table import Shapes, shapes
from ....analysis.solids import own_solids
from ....analysis.tree import robot, tree
from ....core.cases import Case, Fix, excused, fail, set_value
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths, median
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import frame
from ....geometry.triangle_mesh import Floats
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, Threshold, rule
from ..control._common import link_marks
from ._common import unloaded

_UNITS = {0.001: "millimetres", 0.01: "centimetres", 0.0254: "inches"}
_LARGEST_BACKDROP = 100.0  # metres; a table in millimetres is larger


@fact
def _witnesses(facts: RobotFacts) -> Floats:
    """N×2: what each link's inertia and its joints say about its size, whatever its meshes say. NaN: nothing."""
    table, bodies = masses(facts), robot(facts).bodies
    by_inertia = lengths(equivalent_box(table.moments, table.mass))
    by_joints = np.zeros(len(bodies))
    try:
        offsets = lengths(np.array([body.pose[:3, 3] for body in bodies]))
        np.fmax.at(by_joints, tree(facts).parent[1:], offsets[1:])
        by_joints[1:] = np.where(by_joints[1:] > 0, by_joints[1:], offsets[1:])
    except Undecided:
        pass
    both = np.stack([by_inertia, by_joints], axis=1)
    return np.where((both > 0) & np.isfinite(both), both, np.nan)


@rule(
    "mesh.scale",
    "warning",
    causes={
        "large": "Mesh is far too large",
        "small": (
            "Mesh is far too small",
            "A mesh in metres that is scaled as if it were in millimetres is too small to see or to collide.",
        ),
        "factor": (
            "Scale has a wrong power of ten",
            "No unit needs such a scale, so the mesh is stretched or blown up by mistake.",
        ),
    },
    doubts=True,
    ratio=Threshold(10.0, "Common unit mistakes are larger than this: inches read as metres are 39 times too large."),
)
def scale(facts: RobotFacts, ratio: float) -> Cases:
    """A mesh's size is far too large or too small for its link and the robot, which suggests wrong units. An unscaled
    speck among a link's other visuals is a note, and so are a small piece with the same scale as its link's
    larger meshes, a visual of `world` that may be a backdrop, and large scenery whose visuals and collisions agree. A
    scale is also reported if one of its three numbers has a zero more or less than the others, or if it is 100 or more
    on a mesh that cannot be measured.

    Why: STL and OBJ files have no units, and CAD programs write millimetres. The part is then a thousand times too
    large: it hides the robot, or collides with everything.

    Fix: Give the mesh the suggested `scale`, or export it in metres.
    """
    yield from unloaded(facts, ("visual", "collision"))
    yield from (mistyped := list(_mistyped_scales(facts)))
    tables, witnesses, told = shapes(facts), _witnesses(facts), {case.places[0].path[:4] for case in mistyped}
    sizes = np.concatenate([table.size for table in tables.values()])
    primitives = np.concatenate([table.size[table.kind != MESH] for table in tables.values()])
    known = np.concatenate([witnesses[np.isfinite(witnesses)], primitives])
    typical = median(known) if len(known) else np.nan
    peers = median(sizes) if len(sizes) else np.nan
    span = np.fmax(skeleton_size(facts), typical)
    for role, table in tables.items():
        other = own_solids(facts)["collision" if role == "visual" else "visual"].size
        size_of = table.size
        for shape in table.meshes:
            link, size = table.link[shape], size_of[shape]
            inertia, joints, twin = witnesses[link, 0], witnesses[link, 1], other[link]
            expected = _too_large(size, ratio, span, peers, np.fmin(inertia, span * 2), joints, twin)
            expected = expected or _too_small(size, ratio, typical, peers, inertia, joints, twin)
            if expected and table.paths[shape] not in told:
                is_vast = size > expected and _may_be_vast(facts, link, size > ratio * twin)
                reason = "scenery can be of any size" if is_vast else _why_meant(table, shape, expected, ratio)
                yield excused(_misscaled(facts, table, shape, expected), reason)


def _may_be_vast(facts: RobotFacts, link: int, dwarfs_twin: bool) -> bool:
    """A plane collides without end, whatever size it is given."""
    is_ground = any(shape.geometry.type == "plane" for shape in robot(facts).bodies[link].collisions)
    return bool(facts.model.observed.get("is_scenery") and (is_ground or not dwarfs_twin))


def _why_meant(table: Shapes, shape: int, expected: float, ratio: float) -> str | None:
    (_, link, role, *_), size = table.paths[shape], table.size[shape]
    if size > expected:
        is_backdrop = role == "visual" and link == "world" and size < _LARGEST_BACKDROP
        return "a visual of the world may be a backdrop" if is_backdrop else None
    others = table.of_link(table.link[shape])
    larger = others[table.size[others] > size * ratio]
    is_like = (table.kind[larger] == MESH) & (table.scale[larger] == table.scale[shape]).all(axis=1)
    may_be_scaled_twice = size < abs(table.scale[shape, 0]) < 0.002  # the file is less than one unit across
    if is_like.any() and not may_be_scaled_twice:
        return "larger meshes of the link have the same scale, so it may be a small piece"
    is_speck = role == "visual" and (table.scale[shape] == 1).all() and len(larger)
    return "an unscaled speck beside the link's other visuals often only marks a frame" if is_speck else None


def _mistyped_scales(facts: RobotFacts) -> Cases:
    if facts.model.traits.is_scene or facts.model.observed.get("is_scenery"):
        return  # there, a plain cube is often stretched into a plate or a wall
    built = robot(facts)
    for filename, paths in mesh_uses(facts).items():
        mesh = meant_meshes(facts)[filename]
        for _, link, role, key in paths:
            own = next(each for each in built.bodies[built.index[str(link)]].shapes(str(role)) if each.key == key)
            low, middle, high = sorted(map(abs, given := own.geometry.scale or (1, 1, 1)))
            is_uneven = (
                low > 0 and middle in (low, high) and round(high / low, 6) in (10, 100, 1000) and middle == 0.001
            )
            if is_uneven or (low >= 100 and isinstance(mesh, AssetError)):
                advice = "give all three the same value" if is_uneven else "use 0.001 for a mesh in millimetres"
                yield fail(
                    facts.place("links", link, role, key, "geometry", "scale"),
                    f"its {role} mesh has the scale {vector(given)}, which fits no unit. Fix: {advice}.",
                    cause="factor",
                    draw=link_marks(facts, str(link)),
                )


def _median(*values: float) -> float:
    known = [value for value in values if value > 0]
    return float(np.exp(median(np.log(known)))) if known else np.nan


def _too_large(size: float, ratio: float, span: float, peers: float, *own: float) -> float | None:
    """The size that the mesh should have, if it is far above it."""
    inertia, joints, twin = own
    dwarfs_robot = size > ratio * span and size > 1.0
    dwarfs_twin = size > ratio * twin and not size < ratio / 2 * np.fmax(inertia, joints) and size > ratio / 3 * peers
    dwarfs_link = size > ratio * np.fmax(inertia, joints) and size > 2 * span and size > ratio / 2 * peers
    if not (dwarfs_robot or dwarfs_twin or dwarfs_link):
        return None
    return float(twin) if size > ratio * twin else _median(inertia, joints) if inertia > 0 or joints > 0 else span


def _too_small(size: float, ratio: float, typical: float, peers: float, *own: float) -> float | None:
    inertia, joints, twin = own
    if size * ratio * 3 < twin and not size * ratio > np.fmin(inertia, joints) and size * ratio < peers:
        return float(twin)
    if size * ratio * 5 < typical and not size * ratio * 3 > np.fmin(inertia, joints) and size < 0.002:
        return _median(inertia, joints) if inertia > 0 or joints > 0 else typical
    return None


def _misscaled(facts: RobotFacts, table: Shapes, shape: int, expected: float) -> Case:
    path, size = table.paths[shape], float(table.size[shape])
    factors = list(_UNITS) if size > expected else [1 / factor for factor in _UNITS]
    # Millimetres are by far the most common mistake, so they win a near tie.
    factor = min(factors, key=lambda each: abs(log10(size * each / expected)) - 0.25 * (each in (0.001, 1000)))
    wanted = [float(f"{value * factor:.9g}") for value in table.scale[shape].tolist()]
    guess = f"It seems to be in {_UNITS[factor]}" if factor < 1 else "It seems to be scaled to metres twice"
    at = frame_to_draw(facts, path[1])
    drawn = []
    if at is not None:
        for times, label, role in ((1, distance(size), "fault"), (factor, distance(size * factor), "expected")):
            box = at @ table.pose[shape] @ frame(np.eye(3), table.middle[shape] * times)
            drawn.append(marks.box(box, 2 * table.half[shape] * times, label, role))  # type: ignore[arg-type]
    edit = set_value(
        (*path, "geometry"), {**facts.model["links"][path[1]][path[2]][path[3]]["geometry"], "scale": wanted}
    )
    fix: Fix | None = Fix(f"Scale the {path[2]} `{path[3]}` of `{path[1]}` by {factor:.4g}", [edit], safe=False)
    advice = f"{guess}. Fix: set its scale to {vector(wanted)}."
    if abs(log10(size * factor / expected)) > 1:
        fix, advice = None, "No common unit explains that. Fix: check the mesh and its scale."
    return fail(
        facts.place(*path, "geometry"),
        f"its {path[2]} mesh is {distance(size)} across, where about {distance(float(f'{expected:.2g}'))} would fit "
        f"the robot. {advice}",
        cause="large" if factor < 1 else "small",
        extent=max(size / expected, expected / size),
        fix=fix,
        size=size,
        factor=factor,
        scale=wanted,
        draw=drawn,
    )
