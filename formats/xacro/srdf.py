"""Reads a robot's SRDF from a xacro file."""

from pathlib import Path

from ...core.settings import Settings
from ...core.xml_file import Node
from ...model.dictionary import entries
from ...model.document import Model
from ..ros.packages import Packages
from ..urdf.srdf import read_pairs
from .reader import expand

_MOST_TRIED = 4


def attach_xacro_srdf(model: Model, path: Path, candidates: list[Path], settings: Settings) -> None:
    """Its names depend on arguments that only a launch file knows, so it counts only if it fits the robot's links."""
    solid = {key for key, link in entries(model, "links") if link.get("collision")}
    arguments = model.observed.get("xacro_arguments") or settings.xacro_args
    for file in candidates[:_MOST_TRIED] if solid else ():
        expansion, root = expand(file, Packages(path.parent, settings.packages), arguments)
        pairs = root.children if isinstance(root, Node) else []
        named = {node.attributes[key] for node in pairs for key in ("link1", "link2") if key in node.attributes}
        if isinstance(root, Node) and 2 * len(named & solid) > len(solid) and len(named - model["links"].keys()) <= 2:
            read_pairs(model, root)
            model.observed["srdf_included"] = expansion.included
            return
