"""The rule `mesh.readable`."""

from ....analysis.mesh_loading import loaded_meshes, mesh_uses
from ....core.cases import blocked, fail, unknown, warn
from ....core.reasons import BAD_MESH
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, needs, rule
from ._common import places_of_uses


@rule("mesh.readable", "error")
def readable(facts: RobotFacts) -> Cases:
    """A mesh file is corrupt, is cut short, has merge conflict markers or has no faces. A line that is not part of
    the format is a warning. A format that kinelint does not read is unknown.

    Why: Consumers refuse it, or load the part of it that they can.

    Fix: Export the mesh again, or restore it from version control.
    """
    for filename, uses in needs(mesh_uses(facts)).items():
        error = loaded_meshes(facts)[filename]
        if not isinstance(error, AssetError):
            if error.stray_line:
                line, text = error.stray_line
                message = (
                    f"line {line} of the mesh `{filename}`, `{text}`, is not part of its format, so the file may be "
                    "damaged. Some programs skip such lines and others refuse the file. Fix: export it again."
                )
                yield warn(places_of_uses(facts, uses), message, mesh=filename, line=line)
            continue
        places = places_of_uses(facts, uses)
        if error.fault == "corrupt":
            message = (
                f"the mesh `{filename}` {error.cause}. Consumers refuse it. Fix: export or restore the file again."
            )
            yield fail(places, message, mesh=filename)
        elif error.fault == "unsupported":
            yield unknown(
                places, f"the mesh `{filename}` {error.cause}.", cause="unsupported", group=error.cause, mesh=filename
            )
        else:
            yield blocked(places, BAD_MESH)
