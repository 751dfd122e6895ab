"""What the mesh rules share: where a mesh is used, and which meshes cannot be judged."""

from ....analysis.mesh_loading import mesh_uses
from ....analysis.shape_table import Shapes, shapes
from ....analysis.tree import robot
from ....core.cases import Place, blocked
from ....core.data_paths import Path
from ....core.reasons import BAD_MESH
from ...rule import Cases, RobotFacts, needs


def places_of_uses(facts: RobotFacts, uses: list[Path]) -> list[Place]:
    return [facts.place(*path, "geometry", "filename") for path in uses]


def unloaded(facts: RobotFacts, roles: tuple[str, ...]) -> Cases:
    """Unknown, at each link that has a mesh in one of these roles which cannot be judged."""
    judged = {each.paths[shape] for each in shapes(facts).values() for shape in each.meshes}
    for path in needs([path for paths in mesh_uses(facts).values() for path in paths if path[2] in roles]):
        if path not in judged:
            reason = shapes(facts)[str(path[2])].broken[robot(facts).index[str(path[1])]]
            yield blocked(facts.place(*path), reason, quietly=(path[2], reason) == ("visual", BAD_MESH))


def file_name(table: Shapes, shape: int) -> str:
    return str(table.sources[shape].geometry.filename).replace("\\", "/").rpartition("/")[2]
