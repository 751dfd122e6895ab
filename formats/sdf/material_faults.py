"""Finds the material scripts and textures of an SDFormat file that do not exist."""

from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node
from ...model.assets import AssetError
from ...model.document import Model
from ..dependencies import asset_names
from .gazebo_materials import why_unknown


def material_faults(model: Model, root: Node) -> Iterator[Case]:
    """The model's own textures are left to the rule."""
    materials = [
        each for node in root.walk() if node.tag == "visual" for each in node.children if each.tag == "material"
    ]
    judged = set(asset_names(model)) if materials else ()
    for material in materials:
        files = [node for node in material.walk() if node.text.startswith("model://")]
        for node in (node for node in files if node.text not in judged):
            try:
                model.assets.locate(node.text)
            except AssetError as error:
                if error.fault == "missing" and error.code != "folder":
                    place = Place("file", Path(node.text).name, None, node.file, node.line)
                    message = f"a material needs it, but {error.cause}. Fix: correct the path, or add the file."
                    yield fail(place, message, cause="texture_missing", group=node.text)
        name = script.find("name") if (script := material.find("script")) and not files else None
        if name and (message := why_unknown(name.text) or ""):
            yield fail(
                Place("material", name.text, None, name.file, name.line), message, cause="undefined", group=name.text
            )
