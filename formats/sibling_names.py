"""Finds a robot or a macro that still has the name of the neighbour from which its file was copied."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core.cases import Case, Place, fail
from ..core.patterns import deferred
from ..core.rival_names import own_versions
from ..core.text_file import head_of
from ..core.xml_file import Node
from ..model.document import Model
from .folder_search import Search, root_of

_GENERIC = deferred(r"urdf|xacro|sdf|xml|macros?|robots?|models?|standalone|description|support|gazebo|main|ros2?")
_SEARCH = Search((".urdf", ".xacro", ".sdf"), (), most_folders=100)
_MOST_LEVELS = 4
_MOST_FILES = 100


def borrowed_robot_name(model: Model, path: Path) -> Iterator[Case]:
    name, path = str(model.get("name") or ""), Path(os.path.normpath(path.absolute()))
    if model.observed.get("name_is_variable"):
        return
    included = {os.path.normpath(Path(each).absolute()) for each in model.observed.get("included", ())}
    for sibling in _named_for(name, path):
        files = _SEARCH.files_below(sibling)[:_MOST_FILES] if os.path.isdir(sibling) else (sibling,)
        tag = "model" if model.traits.is_sdf else "robot"  # in another format, it may well be the same robot
        declaration = re.compile(rf"""<{tag}\b[^>]*\sname\s*=\s*["']{re.escape(name)}["']""")
        owners = [file for file in files if file.name.endswith(_SEARCH.suffixes) and declaration.search(head_of(file))]
        if owners and included.isdisjoint(map(str, owners)):  # a file may add something to the robot that it includes
            owner = owners[0].relative_to(sibling.parent).as_posix()
            message = f"it has the name of the robot in `{owner}`, so it seems to be a copy of that file."
            yield fail(model.place("name"), f"{message} Fix: give it a name of its own.", cause="sibling")
            return


def borrowed_macro_names(roots: list[Node]) -> Iterator[Case]:
    """The only macro of `arm6.xacro` is called `arm5`, and there is a file or a package for `arm5`."""
    for root in roots:
        macros = [node for node in root.children if node.tag == "xacro:macro"]
        path = Path(os.path.normpath(Path(root.file).absolute()))
        if len(macros) != 1 or not (own := _model_numbers(path.name)):
            continue
        name = macros[0].attributes.get("name", "")
        if _model_numbers(name) - own and own - _model_numbers(name):
            for sibling in (each for each in _named_for(name, path) if _model_numbers(each.name) - own):
                yield fail(
                    Place("macro", name, None, root.file, macros[0].line),
                    f"its name fits `{sibling.name}`, not its own file. A robot that includes both gets only one of "
                    "the two macros. Fix: rename it.",
                    cause="sibling",
                )
                break


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[a-z0-9]+", text.lower()) if not _GENERIC.fullmatch(word)]


def _model_numbers(text: str) -> set[str]:
    return {word for word in _words(text) if not word.isalpha()}


def _named_for(name: str, path: Path) -> Iterator[Path]:
    """The neighbours of the file, or of a folder above it, that the name fits while it does not fit the file."""
    words = _words(name)
    letters, stem = "".join(words), "".join(_words(path.name))
    if len(letters) < 2 or (stem and (stem in letters or letters in stem)) or not (root := root_of(path)):
        return
    for sibling in (path.with_name(each) for each in own_versions(path.name, name)):
        yield from [sibling] * os.path.isfile(sibling)  # `sub8.urdf` for `sub9.urdf`, whatever their folder is called
    own = " ".join("".join(_words(part)) for part in path.relative_to(root.parent).parts)
    if not (foreign := {word for word in words if word not in own}):
        return
    for level in (path, *path.parents)[: min(_MOST_LEVELS, len(path.relative_to(root).parts))]:
        with suppress(OSError):
            for entry in sorted(os.listdir(level.parent)) if _words(level.name) else ():
                is_alike = foreign <= set(_words(entry)) <= set(words) or "".join(_words(entry)) == letters
                if is_alike and os.path.isdir(level.parent / entry) == (level is not path):
                    yield level.parent / entry
