"""The rule `mesh.budget`."""

from ....analysis.shape_table import shapes
from ....core.cases import Fix, fail
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import file_name, unloaded

_DECIMATED_FACES = 2000


@rule(
    "mesh.budget",
    "note",
    causes={"faces": "Collision mesh has too many faces"},
    faces=Threshold(
        20_000, "A few hundred faces are enough for most parts. This many suggest an unsimplified CAD export."
    ),
)
def budget(facts: RobotFacts, faces: float) -> Cases:
    """A collision mesh has far more faces (triangles) than a simulator needs.

    Why: The cost of every contact grows with the number of faces, and most engines keep only the convex hull anyway.

    Fix: Decimate the mesh, or replace it with primitives or a convex hull. Keep the detail in the visual.
    """
    yield from unloaded(facts, ("collision",))
    table = shapes(facts)["collision"]
    for shape in sorted(table.meshes, key=lambda shape: -len(table.meshes[shape].faces)):
        if (number := len(table.meshes[shape].faces)) > faces:
            path, goal = table.paths[shape], max(int(min(faces, _DECIMATED_FACES)), 12)
            change = f"Decimate the collision mesh `{file_name(table, shape)}` of `{path[1]}` to at most {goal:,} faces"
            yield fail(
                facts.place(*table.paths[shape], "geometry"),
                f"its collision mesh `{file_name(table, shape)}` has {number:,} faces, which slows every contact. "
                "Fix: decimate it to a few thousand, or use primitives or its convex hull.",
                cause="faces",
                fix=Fix(change, [{"op": "decimate", "path": list(path), "value": goal}], safe=False),
                extent=number,
                faces=number,
            )
