"""Rules about what is in a mesh."""

from math import log10

import numpy as np

from ...analysis.facts import Undecided, fact
from ...analysis.kinematics import frame_to_draw
from ...analysis.masses import equivalent_box, masses
from ...analysis.mesh_loading import mesh_uses
from ...analysis.pose_table import poses
from ...analysis.proportions import skeleton_size
from ...analysis.shape_table import Shapes, shapes
from ...analysis.solids import own_solids
from ...analysis.tree import links, tree
from ...core.cases import Case, Fix, blocked, fail, set_value
from ...core.wording import count, distance, vector
from ...geometry import marks
from ...geometry.arrays import lengths
from ...geometry.mesh_measures import defects, integrals, welded
from ...geometry.shape_kinds import MESH
from ...geometry.transforms import apply, frame
from ...geometry.triangle_mesh import Floats
from ..rule import Cases, RobotFacts, Threshold, needs, rule

_UNITS = {0.001: "millimetres", 0.01: "centimetres", 0.0254: "inches"}
_MOST_DRAWN_EDGES = 400


def unloaded(facts: RobotFacts, roles: tuple[str, ...]) -> Cases:
    """Unknown, at each link that has a mesh in one of these roles which cannot be judged."""
    judged = {each.paths[shape] for each in shapes(facts).values() for shape in each.meshes}
    for path in needs([path for paths in mesh_uses(facts).values() for path in paths if path[2] in roles]):
        if path not in judged:
            yield blocked(facts.place(*path), shapes(facts)[str(path[2])].broken[links(facts).index[str(path[1])]])


@fact
def _witnesses(facts: RobotFacts) -> Floats:
    """N×2: what each link's inertia and its joints say about its size, whatever its meshes say. NaN: nothing."""
    table, numbered = masses(facts), links(facts)
    by_inertia = lengths(equivalent_box(table.moments, table.mass))
    by_joints = np.zeros(len(numbered))
    try:
        offsets = lengths(poses(facts).matrices([("links", key) for key in numbered.keys])[:, :3, 3])
        np.fmax.at(by_joints, tree(facts).parent[1:], offsets[1:])
        by_joints[1:] = np.where(by_joints[1:] > 0, by_joints[1:], offsets[1:])
    except Undecided:
        pass
    both = np.stack([by_inertia, by_joints], axis=1)
    return np.where((both > 0) & np.isfinite(both), both, np.nan)


@rule(
    "mesh.scale",
    "warning",
    doubts=True,
    ratio=Threshold(10.0, "The smallest slip of units, inches for metres, is 39 times."),
)
def scale(facts: RobotFacts, ratio: float) -> Cases:
    """A mesh's size is out of all proportion to its link and the robot.

    Why: STL and OBJ files have no units, and CAD programs write millimetres. The part is then a thousand times too
    large: it hides the robot, or collides with everything.

    Fix: Give the mesh the suggested `scale`, or export it in metres.
    """
    yield from unloaded(facts, ("visual", "collision"))
    tables, witnesses = shapes(facts), _witnesses(facts)
    sizes = np.concatenate([table.size for table in tables.values()])
    primitives = np.concatenate([table.size[table.kind != MESH] for table in tables.values()])
    known = np.concatenate([witnesses[np.isfinite(witnesses)], primitives])
    typical = float(np.median(known)) if len(known) else np.nan
    peers = float(np.median(sizes)) if len(sizes) else np.nan
    span = np.fmax(skeleton_size(facts), typical)
    for role, table in tables.items():
        other = own_solids(facts)["collision" if role == "visual" else "visual"].size
        size_of = table.size
        for shape in table.meshes:
            link, size = table.link[shape], size_of[shape]
            inertia, joints, twin = witnesses[link, 0], witnesses[link, 1], other[link]
            expected = _too_large(size, ratio, span, peers, np.fmin(inertia, span * 2), joints, twin)
            expected = expected or _too_small(size, ratio, typical, peers, inertia, joints, twin)
            if expected:
                yield _misscaled(facts, table, shape, expected)


def _median(*values: float) -> float:
    known = [value for value in values if value > 0]
    return float(np.exp(np.median(np.log(known)))) if known else np.nan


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
    # Millimetres are by far the commonest slip, so they win a near tie.
    factor = min(factors, key=lambda each: abs(log10(size * each / expected)) - 0.25 * (each in (0.001, 1000)))
    wanted = [float(f"{value * factor:.9g}") for value in table.scale[shape].tolist()]
    guess = f"It seems to be in {_UNITS[factor]}" if factor < 1 else "It seems to be scaled to metres twice"
    at = frame_to_draw(facts, path[1])
    drawn = []
    if at is not None:
        for times, label, role in ((1, distance(size), "fault"), (factor, distance(size * factor), "expected")):
            box = at @ table.pose[shape] @ frame(np.eye(3), table.middle[shape] * times)
            drawn.append(marks.box(box, 2 * table.half[shape] * times, label, role))  # type: ignore[arg-type]
    edit = set_value((*path, "geometry"), {**table.entries[shape]["geometry"], "scale": wanted})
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


@rule(
    "mesh.solid",
    "warning",
    open_share=Threshold(1e-3, "The holes' area, or the faulty edges' number, as a share: less is a harmless crack."),
    degenerate_share=Threshold(0.01, "Exporters leave a few collapsed faces, which every engine skips."),
)
def solid(facts: RobotFacts, open_share: float, degenerate_share: float) -> Cases:
    """A collision mesh is open, inside out, or has loose edges or many degenerate faces.

    Why: Engines take volume, inertia and the direction of contact from the surface. Through a hole or a reversed face,
    other parts fall in or are pulled in.

    Fix: Close the mesh and recalculate its normals, or replace it with a primitive or its convex hull.
    """
    yield from unloaded(facts, ("collision",))
    table = shapes(facts)["collision"]
    for shape, mesh in table.meshes.items():
        found, whole, path = mesh.measured(defects), mesh.measured(integrals), table.paths[shape]
        joined, few = mesh.measured(welded).vertices, open_share * len(mesh.faces) * 1.5
        fix, edges, advice = None, None, "Fix: repair it, or use a primitive or its convex hull."
        if len(found.open_edges) and whole.leak > open_share:
            cause, edges = "open", joined[found.open_edges]
            fault = f"is open along {count(len(edges), 'edge')}, so it has no inside"
        elif len(found.flipped_edges) > few:
            cause, edges = "mixed", joined[found.flipped_edges]
            fault = f"has faces that point opposite ways along {count(len(edges), 'edge')}"
            advice = "Fix: recalculate its normals."
        elif whole.volume < 0 and whole.leak <= open_share:
            cause, fault, advice = "inverted", "is inside out, so its volume is negative", "Fix: flip its normals."
            fix = Fix(f"Flip the normals of `{path[3]}` in `{path[1]}`", [{"op": "flip_normals", "path": list(path)}])
        elif mesh.loose_edges is not None and len(mesh.loose_edges):
            cause, edges = "loose", mesh.vertices[mesh.loose_edges]
            fault, advice = f"has {count(len(edges), 'loose edge')}, which export drops", "Fix: delete or fill them."
        elif len(flat := found.degenerate) > degenerate_share * len(mesh.faces):
            cause, edges = "degenerate", mesh.vertices[mesh.faces[flat]][:, [[0, 1], [1, 2]]].reshape(-1, 2, 3)
            fault = f"has {count(len(flat), 'face')} without area, whose normals are undefined"
            advice = "Fix: merge its vertices by distance."
        else:
            continue
        at, drawn = frame_to_draw(facts, path[1]), []
        if at is not None and edges is not None:
            pairs = apply(at @ table.pose[shape], edges[:_MOST_DRAWN_EDGES] * table.scale[shape])
            drawn.append(marks.segments(pairs, f"{cause} edges"))
        message = f"its collision mesh `{_name(table, shape)}` {fault}. {advice}"
        yield fail(facts.place(*path, "geometry"), message, cause=cause, fix=fix, defect=cause, draw=drawn)


def _name(table: Shapes, shape: int) -> str:
    return table.entries[shape]["geometry"]["filename"].replace("\\", "/").rpartition("/")[2]


@rule("mesh.budget", "warning", faces=Threshold(20_000, "A few hundred do for most parts; this is a CAD export."))
def budget(facts: RobotFacts, faces: float) -> Cases:
    """A collision mesh has far more faces than a simulator wants.

    Why: The cost of every contact grows with them, and most engines keep only the convex hull anyway.

    Fix: Decimate the mesh, or replace it with primitives or a convex hull. Keep the detail in the visual.
    """
    yield from unloaded(facts, ("collision",))
    table = shapes(facts)["collision"]
    for shape in sorted(table.meshes, key=lambda shape: -len(table.meshes[shape].faces)):
        if (number := len(table.meshes[shape].faces)) > faces:
            yield fail(
                facts.place(*table.paths[shape], "geometry"),
                f"its collision mesh `{_name(table, shape)}` has {number:,} faces, which slows every contact. "
                "Fix: decimate it to a few thousand, or use primitives or its convex hull.",
                cause="faces",
                extent=number,
                faces=number,
            )
