"""The rule `mesh.portable`."""

import os
from pathlib import Path as FilePath

from ....analysis.mesh_loading import mesh_uses
from ....core.cases import Fix, fail, set_value
from ....model.assets import AssetError
from ...rule import Cases, RobotFacts, needs, rule
from ._common import places_of_uses


@rule(
    "mesh.portable",
    "warning",
    causes={
        "absolute": "Mesh path is absolute",
        "backslashes": "Mesh path has backslashes",
        "relative": "One mesh path is relative, and the others are URLs",
        "find": "Mesh path contains `$(find …)`",
    },
)
def portable(facts: RobotFacts) -> Cases:
    """A mesh's path is absolute, has backslashes, or holds an unexpanded `$(find …)`. Or it is relative, while most
    paths of the robot are URLs.

    Why: The path may work on the author's computer, but it fails on others.

    Fix: Use forward slashes, in a `package://` path or one relative to the model's file.
    """
    from ....formats.file_assets import is_absolute

    for filename, uses in needs(mesh_uses(facts)).items():
        if is_absolute(filename):
            cause, fault, effect = "absolute", "is absolute", "it is not found on other machines"
        elif "\\" in filename:
            cause, fault, effect = "backslashes", "has backslashes", "it is not found on Linux or macOS"
        elif "$(find " in filename:
            cause, fault, effect = "find", "contains `$(find …)`", "only xacro can resolve it"
        elif (
            facts.model.traits.is_urdf
            and "://" not in filename
            and 2 * sum("://" in each for each in mesh_uses(facts)) > len(mesh_uses(facts))
        ):
            cause, fault, effect = "relative", "is relative, unlike most others", "RViz and MoveIt do not find it"
        else:
            continue
        places, better = places_of_uses(facts, uses), None if cause == "relative" else _portable_name(facts, filename)
        usual = "use a `package://` path" + ", or one relative to the model" * (cause != "relative")
        advice = f"write `{better}`" if better else usual
        edits = [set_value(place.path, better) for place in places]
        # Consumers differ in which kinds of path they resolve, so only the slashes can be changed safely.
        fix = Fix(f"Name the mesh `{better}`", edits, safe=better == filename.replace("\\", "/")) if better else None
        message = f"the path `{filename}` {fault}, so {effect}. Fix: {advice}."
        yield fail(places, message, cause=cause, group=fault, fix=fix, mesh=filename)


def _portable_name(facts: RobotFacts, filename: str) -> str | None:
    from ....formats.file_assets import FileAssets, is_absolute, split_package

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
