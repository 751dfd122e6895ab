"""Reads a robot's SRDF: its disabled collision pairs, and the other elements so that an export keeps them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from ...core.cases import Place, warn
from ...core.data_paths import Path as DataPath
from ...core.data_paths import section
from ...core.errors import ReadError
from ...core.text_file import head_of, read_text
from ...core.xml_file import Node, read_xml
from ...model.document import Location, Model
from ..copied_elements import unedited_copies
from ..file_names import beside
from ..folder_search import Search, root_of
from .srdf_slips import misspellings

_SEARCH = Search((".srdf", ".srdf.xacro"), ("include", "launch", "scripts"), most_folders=1500)
_PAIR_TAGS = ("disable_collisions", "enable_collisions", "disable_default_collisions")


def attach_srdf(model: Model, path: Path) -> None:
    """Looks beside the file, in `../srdf`, `../config` a MoveIt package and the repository: by file name, then by robot
    name."""
    own = [path, *([Path(model.observed["urdf"])] if "urdf" in model.observed else [])]  # a SMURF uses its URDF's name
    stems = [beside(file, "").name for file in own]
    folders = dict.fromkeys(folder for file in own for folder in _folders_near(file))
    try:
        candidates = [file for folder in folders if folder.is_dir() for file in sorted(folder.glob("*.srdf"))]
        configs = _moveit_packages(path)
        candidates += [
            file
            for each in configs
            for inner in ("config", "config/*", "srdf")
            for file in sorted(each.glob(f"{inner}/*.srdf"))
        ]
        candidates += _in_repository(path, [f"{name}.srdf" for name in (*stems, model["name"])])
    except OSError:
        return
    made_for = list(_made_for(path, configs))
    for file in sorted([*made_for, *candidates], key=lambda file: (file.stem not in stems, file not in made_for)):
        try:
            if file.stem not in stems and file not in made_for and str(model["name"]) not in head_of(file):
                continue
            root = read_xml(file)
        except ReadError as error:
            if file.stem in stems:
                place = Place("file", file.name, None, str(file), error.line)
                model.note(
                    "input.readable",
                    warn(
                        place, f"{error.cause}. Its disabled collision pairs are not used.", cause="sidecar", alone=True
                    ),
                )
                return
            continue
        # An SRDF that kinelint exported belongs to the URDF beside it, and to no other variant of the robot.
        is_shared = root.attributes.get("generator") != "kinelint"
        is_own = file.stem in stems or file in made_for
        if is_own or (is_shared and model["name"] and root.attributes.get("name") == model["name"]):
            read_pairs(model, root)
            model.observed["srdf_is_own"] = is_own
            model.observed["srdf_robot"] = {"name": root.attributes.get("name", ""), "line": root.line}
            return


def _in_repository(path: Path, names: list[str]) -> list[Path]:
    """The repository's SRDF with one of these names, if it has only one."""
    root = root_of(path.absolute())
    found = [file for file in (_SEARCH.files_below(root) if root else ()) if file.name in names]
    return found if len(found) == 1 else []


def xacro_srdfs(path: Path, robot: str) -> list[Path]:
    """The SRDF files near a model that need xacro, those of the model's own name first and files of macros last."""
    folders = [*_folders_near(path), *(each / name for each in _moveit_packages(path) for name in ("config", "srdf"))]
    with suppress(OSError):
        files = [file for folder in dict.fromkeys(folders) for file in sorted(folder.glob("*.srdf.xacro"))]
        own = path.name.partition(".")[0]
        files = files or _in_repository(path, [f"{name}.srdf.xacro" for name in (own, robot)])
        return sorted(files, key=lambda file: (file.name.partition(".")[0] != own, "macro" in file.name))
    return []


def _moveit_packages(path: Path) -> list[Path]:
    """The neighbours of the file's package that have `moveit` in their name."""
    folders = list(Path(os.path.normpath(path.absolute())).parents)[:4]
    marked = (each for each in folders for mark in ("package.xml", "manifest.xml") if os.path.exists(each / mark))
    return sorted(package.parent.glob("*moveit*")) if (package := next(marked, None)) else []


def _made_for(path: Path, packages: list[Path]) -> Iterator[Path]:
    """The SRDFs of the packages whose `.setup_assistant` names this file, or the URDF that is generated from it."""
    for package in packages:
        with suppress(ReadError):
            text = read_text(package / ".setup_assistant")
            owners, files = (re.findall(rf"{key}:\s*(\S+)", text) for key in ("package", "relative_path"))
            if owners and len(files) > 1:
                named, own = (
                    str(each).removesuffix(".xacro").removesuffix(".urdf")
                    for each in (package.parent / owners[0] / files[0], os.path.normpath(path.absolute()))
                )
                if named == own:
                    yield package / files[1]


def _folders_near(path: Path) -> list[Path]:
    package = path.absolute().parent.parent
    moveit = package.parent / f"{package.name.removesuffix('_description')}_moveit_config" / "config"
    return [path.parent, path.parent / "srdf", package / "srdf", package / "config", moveit]


def read_pairs(model: Model, root: Node) -> None:
    """Pairs with a link that the robot lacks are left out: one SRDF often serves several variants."""
    links = model["links"]
    pairs: dict[frozenset[str], Node] = {}
    for node in root.children:
        if node.tag == "disable_default_collisions" and (link := node.attributes.get("link", "")) in links:
            pairs.update({frozenset((link, other)): node for other in links})
    for node in root.children:
        pair = frozenset((node.attributes.get("link1", ""), node.attributes.get("link2", "")))
        if node.tag == "disable_collisions":
            pairs[pair] = node
        elif node.tag == "enable_collisions":
            pairs.pop(pair, None)
    known = {frozenset(pair) for pair in model.get("disabled_collisions", ())}
    for pair, node in pairs.items():
        if pair not in known and all(link in links for link in pair):
            for names in combinations(sorted(pair), 2):
                disabled = model.setdefault("disabled_collisions", [])
                model.locations["disabled_collisions", len(disabled)] = Location(node.file, node.line)
                disabled.append(list(names))
    model.observed["srdf"] = root.file
    if unused := [sorted(pair) for pair in pairs if not all(link in links for link in pair)]:
        model.observed["srdf_unused_pairs"] = unused
        lines = model.observed["srdf_unknown_links"] = {}
        for pair, node in pairs.items():
            lines.update({link: [node.file, node.line] for link in sorted(pair - links.keys() - lines.keys())})
    _note_slips(model, root)
    _keep_the_rest(model, root, {pair: node for pair, node in pairs.items() if pair <= links.keys()})


def _note_slips(model: Model, root: Node) -> None:
    for case in misspellings(root) if model.traits.is_urdf else ():
        model.note("input.unknown_element", case)
    groups = {node.attributes.get("name", "") for node in root.children if node.tag == "group"}
    for case in unedited_copies([root], {*model["links"], *model["joints"], *groups}):
        model.note("structure.copied", case)


def _keep_the_rest(model: Model, root: Node, pairs: dict[frozenset[str], Node]) -> None:
    """Groups, states, end effectors and the reasons of the pairs. An export keeps them."""
    reasons = {" ".join(sorted(pair)): node.attributes.get("reason", "User") for pair, node in pairs.items()}
    rest = {
        "elements": [node.plain() for node in root.children if node.tag not in _PAIR_TAGS],
        "reasons": {pair: reason for pair, reason in reasons.items() if reason != "User"},
        "attributes": {key: value for key, value in root.attributes.items() if key not in ("name", "generator")},
    }
    if rest := {key: value for key, value in rest.items() if value}:
        model["srdf"] = section(model, "srdf") | rest
        model.locations["srdf",] = Location(root.file, root.line)
        _locate(model, [node for node in root.children if node.tag not in _PAIR_TAGS], ("srdf", "elements"))


def _locate(model: Model, nodes: list[Node], path: DataPath) -> None:
    for index, node in enumerate(nodes):
        model.locations[(*path, index)] = Location(node.file, node.line)
        _locate(model, node.children, (*path, index, "children"))
