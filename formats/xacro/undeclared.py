"""Tells an argument that the author forgot to declare from one that a launch file passes."""

import re
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from ...core.errors import MissingInputError, ReadError
from ...core.text_file import read_text
from ..folder_search import Search, root_of
from ..ros.launch import is_launch_file
from .expansion import Expansion
from .macros import Sources

_SCRIPTS = ("cmakelists.txt", ".sh")  # these run xacro too
_SEARCH = Search((".launch", ".py", ".xml", ".yaml", *_SCRIPTS), ("include", "urdf"), most_folders=1500)


def why_undeclared(expansion: Expansion, error: MissingInputError) -> str | None:
    """A message about the argument that stopped the expansion, if it seems to be a mistake."""
    if len(error.arguments) != 1 or (name := error.arguments[0]) in {*expansion.declared, *expansion.arguments}:
        return None
    sources = Sources(expansion.trees.values(), expansion.called)
    unread = sources.all_arguments - sources.read_arguments
    if meant := next(iter(get_close_matches(name, sorted(unread), 1, 0.65)), None):
        return f"it reads the argument `{name}`, which is not declared, and never reads `{meant}`. Fix: use one name."
    texts = _launch_texts(expansion.path)
    if error.line == sources.roots[0].line or any(
        re.search(rf"""\b{re.escape(name)}["' ]*:""", text) for text in texts
    ):
        return None  # the robot's name cannot have a default, because xacro reads it first
    for later in (each for each in sources.nodes if each.tag == "xacro:arg" and each.attributes.get("name") == name):
        where = f"line {later.line} of {Path(later.file).name}"
        return f"the argument `{name}` is read before {where} declares it. Fix: declare it first."
    if sources.all_arguments or any(expansion.path.name in text for text in texts):
        return f"it reads the argument `{name}`, which no launch file passes. Fix: declare it, with a default."
    return None


def _launch_texts(model: Path) -> list[str]:
    root = root_of(model.absolute())
    texts = []
    files = _SEARCH.files_below(root) if root else ()
    for file in (file for file in files if is_launch_file(file) or file.name.lower().endswith(_SCRIPTS)):
        with suppress(ReadError):
            texts.append(read_text(file, 1024 * 1024))
    return texts
