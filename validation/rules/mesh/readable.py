"""The rule `mesh.readable`."""

from ....analysis.mesh_loading import meant_meshes, mesh_uses
from ....core.cases import blocked, fail, unknown, warn
from ....core.reasons import BAD_MESH
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, needs, rule
from ._common import places_of_uses


@rule(
    "mesh.readable",
    "error",
    causes={
        "corrupt": "Mesh file is corrupt",
        "stray_line": ("Mesh file has an invalid line", "Some programs skip such a line, and others refuse the file."),
        "unsupported": (
            "Mesh format cannot be checked",
            "kinelint cannot read this file, so the rules that need the mesh are undecided.",
        ),
    },
)
def readable(facts: RobotFacts) -> Cases:
    """A mesh file is corrupt, is truncated, has merge conflict markers or has no faces. A line that is not part of
    the format is a warning. The result is undecided for a format that kinelint does not read.

    Why: Consumers refuse it, or load only a part of it.

    Fix: Export the mesh again, or restore it from version control.
    """
    for filename, uses in needs(mesh_uses(facts)).items():
        error = meant_meshes(facts)[filename]
        if not isinstance(error, AssetError):
            if error.stray_line:
                line, text = error.stray_line
                message = (
                    f"line {line} of the mesh `{filename}`, `{text}`, is not part of its format, so the file may be "
                    "damaged. Some programs skip such lines and others refuse the file. Fix: export it again."
                )
                yield warn(
                    places_of_uses(facts, uses), message, cause="stray_line", alone=True, mesh=filename, line=line
                )
            continue
        places = places_of_uses(facts, uses)
        if error.fault == "corrupt":
            message = (
                f"the mesh `{filename}` {error.cause}. Consumers refuse it. Fix: export or restore the file again."
            )
            yield fail(places, message, cause="corrupt", alone=True, mesh=filename)
        elif error.fault == "unsupported":
            yield unknown(
                places, f"the mesh `{filename}` {error.cause}.", cause="unsupported", group=error.cause, mesh=filename
            )
        else:
            yield blocked(places, BAD_MESH, quietly=all(path[2] == "visual" for path in uses))
