"""Reads what can be read of a robot whose xacro needs an absent package, or cannot be expanded as a whole."""

from contextlib import suppress
from pathlib import Path

from ...core.errors import ReadError
from ...core.settings import Settings
from ...core.xml_file import Node
from ...model.document import Model
from ...model.wiring import wiring_of
from ..file_assets import FileAssets
from ..urdf.reader import UrdfReader
from .reader import note_sources
from .tolerant import GAP, TolerantExpansion


def read_part(path: Path, settings: Settings) -> Model | None:
    """The largest tree of links whose joints are whole. None if there is no such joint."""
    model = Model(format="xacro", source=str(path))
    model.assets = assets = FileAssets(path.parent, settings.packages)
    attempts = []
    with suppress(ReadError):
        for definitions_first in (False, True):
            expansion = TolerantExpansion(path, assets.packages, settings.xacro_args | settings.variants_of(path)[0])
            attempts.append((expansion, expansion.run(definitions_first)))
            if not expansion.gaps:
                break
    if not attempts:
        return None
    expansion, robot = min(attempts, key=lambda attempt: attempt[0].gaps)
    model.observed["emptied_links"] = _remove_gaps(robot)
    _keep_largest_tree(robot)
    if robot.tag != "robot" or not robot.find("joint"):
        return None
    UrdfReader(model).read(robot)
    note_sources(model, expansion, robot)
    return model


def _has_gap(node: Node) -> bool:
    return any(each.tag == GAP for each in node.walk())


def _remove_gaps(robot: Node) -> list[str]:
    """Returns the links that were emptied. A link keeps its shapes if only its inertial is lost."""
    emptied = []
    for link in (node for node in robot.children if node.tag == "link"):
        lost = [each for each in link.children if _has_gap(each)]
        if all("inertia" in each.attributes.get("of", each.tag).lower() for each in lost):
            link.children = [each for each in link.children if each not in lost]
        else:
            link.children = []
            emptied.append(link.attributes.get("name", ""))
    robot.children = [node for node in robot.children if not _has_gap(node)]
    return emptied


def _keep_largest_tree(robot: Node) -> None:
    """Nothing tells where the other trees are, because the links between them are missing."""
    links = {name: name for node in robot.children if node.tag == "link" and (name := node.attributes.get("name"))}
    ends = {node: (_end(node, "parent"), _end(node, "child")) for node in robot.children if node.tag == "joint"}
    wired = wiring_of(links, {str(index): pair for index, pair in enumerate(ends.values()) if {*pair} <= links.keys()})
    trees: list[set[str | None]] = []
    for link in wired.order:
        trees += [set()] * (link in wired.roots)
        trees[-1].add(link)
    kept: set[str | None] = max(trees, key=len, default=set())
    robot.children = [
        node
        for node in robot.children
        if (node.attributes.get("name") in kept if node.tag == "link" else kept.issuperset(ends.get(node, ())))
    ]


def _end(joint: Node, tag: str) -> str | None:
    return end.attributes.get("link") if (end := joint.find(tag)) else None
