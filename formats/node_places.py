"""The place of an XML element that the model has no entry for."""

from pathlib import Path

from ..core.cases import Place
from ..core.xml_file import Node


def place_of(node: Node) -> Place:
    """An element without a name is known by its file."""
    name = node.attributes.get("name")
    return Place(node.tag if name else "file", name or Path(node.file).name, None, node.file, node.line)
