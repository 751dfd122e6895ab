"""The rule `mesh.found`."""

from ....analysis.mesh_loading import loaded_meshes, mesh_uses
from ....core.cases import fail, unknown, warn
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, needs, rule
from ._common import places_of_uses


@rule(
    "mesh.found",
    "error",
    causes={
        "missing": "Mesh file is missing",
        "other_package": "Mesh path names another package",
        "unlocated": (
            "Mesh package was not found",
            "The mesh cannot be checked until the folder of its package is known.",
        ),
    },
)
def found(facts: RobotFacts) -> Cases:
    """A mesh file does not exist, or its name differs in letter case. The result is undecided if its package cannot be
    located, and a warning if the model's own package, or one of a like name, has the file instead. If it is clear which
    file was meant, the other rules check that one.

    Why: Viewers show the link without it, and simulators refuse the robot or let the link pass through things.

    Fix: Correct the path or add the file. Name the folder of a package that is elsewhere with `--package NAME=DIR`.
    """
    for filename, uses in needs(mesh_uses(facts)).items():
        error, places = loaded_meshes(facts)[filename], places_of_uses(facts, uses)
        if isinstance(error, AssetError) and error.code == "other_package":
            message = f"its mesh seems to name the wrong package: {error.cause}. Fix: name the package that has it."
            yield warn(places, message, cause="other_package", group=error.cause.partition(".")[0], mesh=filename)
        elif isinstance(error, AssetError) and error.fault == "unlocated" and _has_moved(facts, filename):
            message = f"the mesh `{filename}` is not where the other meshes of that folder have moved to."
            yield warn(places, f"{message} Fix: correct the path, or add the file.", cause="missing", mesh=filename)
        elif isinstance(error, AssetError) and error.fault == "unlocated":
            yield unknown(
                places,
                f"its mesh cannot be checked: {error.cause}.",
                cause="unlocated",
                group=error.cause,
                mesh=filename,
            )
        elif isinstance(error, AssetError) and error.fault == "missing":
            message = f"the mesh {error.cause}. Simulators refuse the robot or drop the shape. Fix: correct the path."
            if ("mesh_folder",) in facts.model.locations and _all_are_missing(facts):
                places.append(facts.place("mesh_folder"))  # the setting that every mesh's path starts with
            folder = filename.rpartition("/")[0] if error.code != "letter_case" else filename
            yield fail(places, message, cause="missing", group=folder, mesh=filename)


def _has_moved(facts: RobotFacts, filename: str) -> bool:
    """Whether most meshes of its folder were found in another package."""
    folder = filename.rpartition("/")[0]
    others = [each for name, each in loaded_meshes(facts).items() if name.rpartition("/")[0] == folder]
    return 2 * sum(isinstance(each, AssetError) and each.code == "other_package" for each in others) > len(others)


def _all_are_missing(facts: RobotFacts) -> bool:
    return all(isinstance(each, AssetError) for each in loaded_meshes(facts).values())
