"""The files that MuJoCo may open while it compiles an MJCF file."""

import os
from itertools import product
from pathlib import Path

from ...core.lenient_xml import read_lenient
from ...core.xml_file import Node
from ..file_names import is_file

_FOLDER_OPTIONS = ("assetdir", "meshdir", "texturedir")


def mjcf_inputs(path: Path, _models: object) -> list[Path] | None:
    """Every place where MuJoCo may look for a named file, because its rules for that differ between versions. None if
    an attached model or a plugin may open more."""
    files, nodes = {os.path.realpath(path): path.absolute()}, list[Node]()
    pending = list(files.values())
    while pending:
        nodes += (found := list(read_lenient(pending.pop()).root.walk()))
        names = (node.attributes.get("file", "") for node in found if node.tag == "include")
        for name, folder in product(names, {file.parent for file in files.values()}):
            if is_file(file := folder / name) and files.setdefault(os.path.realpath(file), file) is file:
                pending.append(file)
    if any(node.tag in ("model", "plugin") for node in nodes):
        return None
    folders = {file.parent for file in files.values()}
    options = [node.attributes for node in nodes if node.tag == "compiler"]
    inner = {"", *(each.get(option, "") for each in options for option in _FOLDER_OPTIONS)}
    named = {value for node in nodes for key, value in node.attributes.items() if key.startswith("file")}
    named |= {name.replace("\\", "/") for name in named}
    if any("strippath" in each for each in options):
        named |= {Path(name).name for name in named}
    top, places = path.absolute().parent, set[Path]()
    for folder, below, name in product(folders, inner, named):
        places |= {folder / below / name, top / below / os.path.relpath(folder, top) / name}
    return sorted(places)
