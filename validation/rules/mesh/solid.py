"""The rule `mesh.solid`."""

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.shape_table import shapes
from ....core.cases import Fix, excused, fail, note
from ....core.wording import count
from ....geometry import marks
from ....geometry.mesh_measures import defects, integrals, welded
from ....geometry.transforms import apply
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import file_name, unloaded

_MOST_DRAWN_EDGES = 400
_MANY_PIECES = 5
_NO_VOLUME = 1e-6  # of the bounding box; that of a mesh with two faces for each triangle is zero, but for rounding


@rule(
    "mesh.solid",
    "warning",
    causes={
        "open": "Collision mesh is not watertight",
        "mixed": "Collision mesh has inconsistent normals",
        "inverted": "Collision mesh is inside out",
        "loose": (
            "Collision mesh has loose edges",
            "Mesh formats store only faces, so loose edges are lost at export.",
        ),
        "degenerate": (
            "Collision mesh has degenerate faces",
            "A face without area has no normal, so contacts with it are undefined.",
        ),
    },
    open_share=Threshold(
        1e-3,
        "The area of the holes, or the number of faulty edges, as a fraction of the whole mesh. Less is a harmless "
        "crack.",
    ),
    degenerate_share=Threshold(
        0.01, "As a fraction of all faces. Exporters leave a few collapsed faces, which every engine skips."
    ),
)
def solid(facts: RobotFacts, open_share: float, degenerate_share: float) -> Cases:
    """A collision mesh is not watertight, is inside out, or has inconsistent normals, loose edges or many degenerate
    faces. Only a mesh that is inside out is a warning, unless its link has five or more collision shapes; the others
    are notes, because most engines use the convex hull.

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
            fault = f"is not watertight: it is open along {count(len(edges), 'edge')}, so it encloses no volume"
        elif len(found.flipped_edges) > few:
            cause, edges = "mixed", joined[found.flipped_edges]
            fault = f"has faces that point opposite ways along {count(len(edges), 'edge')}"
            advice = "Fix: recalculate its normals."
        elif whole.volume < -_NO_VOLUME * np.ptp(joined, axis=0).prod() and whole.leak <= open_share:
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
        message = f"its collision mesh `{file_name(table, shape)}` {fault}. {advice}"
        report = fail if cause == "inverted" else note
        case = report(facts.place(*path, "geometry"), message, cause=cause, fix=fix, defect=cause, draw=drawn)
        is_piece = cause == "inverted" and len(table.of_link(table.link[shape])) >= _MANY_PIECES
        yield excused(case, "it is only one of the link's many pieces" if is_piece else None)
