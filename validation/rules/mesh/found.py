"""The rule `mesh.found`."""

from ....analysis.mesh_loading import loaded_meshes, mesh_uses
from ....core.cases import fail, unknown
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, needs, rule
from ._common import places_of_uses


@rule(
    "mesh.found",
    "error",
    causes={
        "missing": "Mesh file is missing",
        "unlocated": (
            "Mesh package was not found",
            "The mesh cannot be checked until the folder of its package is known.",
        ),
    },
)
def found(facts: RobotFacts) -> Cases:
    """A mesh file does not exist, or its name differs in letter case. The result is undecided if its package cannot be
    located.

    Why: Viewers show the link without it, and simulators refuse the robot or let the link pass through things.

    Fix: Correct the path or add the file. Name the folder of a package that is elsewhere with `--package NAME=DIR`.
    """
    for filename, uses in needs(mesh_uses(facts)).items():
        error, places = loaded_meshes(facts)[filename], places_of_uses(facts, uses)
        if isinstance(error, AssetError) and error.fault == "unlocated":
            yield unknown(
                places,
                f"its mesh cannot be checked: {error.cause}.",
                cause="unlocated",
                group=error.cause,
                mesh=filename,
            )
        elif isinstance(error, AssetError) and error.fault == "missing":
            message = f"the mesh {error.cause}. Simulators refuse the robot or drop the shape. Fix: correct the path."
            folder = filename.rpartition("/")[0] if error.code != "letter_case" else filename
            yield fail(places, message, cause="missing", group=folder, mesh=filename)
