"""Finds the files near a robot that still use a name after it was renamed in the URDF."""

import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from ..core.errors import ReadError
from ..core.text_file import read_text

_SUFFIXES = (".xacro", ".urdf", ".srdf", ".smurf", ".xml", ".yaml", ".yml", ".launch", ".py", ".rviz", ".gazebo")
_MOST_FILES = 5000
_MOST_BYTES = 2**21


def mentions_near(path: Path, names: list[str]) -> dict[Path, list[str]]:
    """The other files of the robot's ROS package, or else of its folder, with the names that each one uses."""
    if not names:
        return {}
    folders = [path.parent, *path.absolute().parents[1:4]]
    root = next((folder for folder in folders if (folder / "package.xml").is_file()), path.parent)
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, names))})(?![\w-])")
    found = {}
    for file in sorted(islice(root.rglob("*"), _MOST_FILES)):
        with suppress(ReadError, OSError):
            if file.suffix.lower() in _SUFFIXES and not file.samefile(path):
                found[file] = sorted(set(pattern.findall(read_text(file, _MOST_BYTES))))
    return {file: used for file, used in found.items() if used}
