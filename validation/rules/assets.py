"""Rules about the mesh files that a model names."""

import os
from pathlib import Path as FilePath

from ...analysis.mesh_loading import loaded_meshes, mesh_uses
from ...core.cases import Fix, Place, blocked, fail, set_value, unknown, warn
from ...core.data_paths import Path
from ...core.reasons import BAD_MESH
from ...model.assets import AssetError
from ..rule import Cases, RobotFacts, needs, rule


def _places(facts: RobotFacts, uses: list[Path]) -> list[Place]:
    return [facts.place(*path, "geometry", "filename") for path in uses]


@rule("mesh.found", "error")
def found(facts: RobotFacts) -> Cases:
    """A mesh file is not there, or differs in letter case. If its package cannot be located, that is unknown.

    Why: Viewers show the link without it, and simulators refuse the robot or let the link pass through things.

    Fix: Correct the path or add the file. Name the folder of a package that is elsewhere with `--package NAME=DIR`.
    """
    for filename, uses in needs(mesh_uses(facts)).items():
        error, places = loaded_meshes(facts)[filename], _places(facts, uses)
        if isinstance(error, AssetError) and error.fault == "unlocated":
            yield unknown(
                places,
                f"its mesh cannot be looked for: {error.cause}.",
                cause="unlocated",
                group=error.cause,
                mesh=filename,
            )
        elif isinstance(error, AssetError) and error.fault == "missing":
            message = f"the mesh {error.cause}. Simulators refuse the robot or drop the shape. Fix: correct the path."
            folder = filename.rpartition("/")[0] if "letter case" not in error.cause else filename
            yield fail(places, message, cause="missing", group=folder, mesh=filename)


@rule("mesh.portable", "warning")
def portable(facts: RobotFacts) -> Cases:
    """A mesh's path is absolute, has backslashes, or holds an unexpanded `$(find …)`.

    Why: It works on the author's machine at best.

    Fix: Use forward slashes, in a `package://` path or one relative to the model's file.
    """
    from ...formats.file_assets import is_absolute

    for filename, uses in needs(mesh_uses(facts)).items():
        if is_absolute(filename):
            cause, fault, effect = "absolute", "is absolute", "it is not found on other machines"
        elif "\\" in filename:
            cause, fault, effect = "backslashes", "has backslashes", "it is not found on Linux or macOS"
        elif "$(find " in filename:
            cause, fault, effect = "find", "holds `$(find …)`", "it is not found by anything but xacro"
        else:
            continue
        places, better = _places(facts, uses), _portable_name(facts, filename)
        advice = f"write `{better}`" if better else "use a `package://` path, or one relative to the model"
        edits = [set_value(place.path, better) for place in places]
        # Consumers differ in which kinds of path they resolve, so only the slashes can be changed safely.
        fix = Fix(f"Name the mesh `{better}`", edits, safe=better == filename.replace("\\", "/")) if better else None
        message = f"the path `{filename}` {fault}, so {effect}. Fix: {advice}."
        yield fail(places, message, cause=cause, group=fault, fix=fix, mesh=filename)


def _portable_name(facts: RobotFacts, filename: str) -> str | None:
    from ...formats.file_assets import FileAssets, is_absolute, split_package

    assets = facts.model.assets
    if packaged := split_package(filename):
        return "package://{}/{}".format(*packaged)
    if not is_absolute(filename):
        return filename.replace("\\", "/")
    try:
        file = assets.locate(filename)
    except AssetError:
        return None
    if file and isinstance(assets, FileAssets):
        file, folder = FilePath(os.path.normpath(file)), assets.packages.folder
        # Further away, a relative path would be no more portable than this one.
        if file.is_relative_to(folder.parent):
            return FilePath(os.path.relpath(file, folder)).as_posix()
    return None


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
                yield warn(_places(facts, uses), message, mesh=filename, line=line)
            continue
        places = _places(facts, uses)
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
