"""Reads YAML as plain data with line numbers. It runs no tags, and bounds nesting and aliases.

Scalars follow YAML 1.2, as users expect: `1e-3` is a number, `on` and `no` are text. Keys are always text.
"""

from collections.abc import Container
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from .data_paths import Path
from .text_file import read_text
from .yaml_scalars import scalar as scalar

MAX_YAML_BYTES = 32 * 1024 * 1024


class YamlFile(NamedTuple):
    data: Any
    lines: dict[Path, int]
    file: str
    repeated: list[tuple[Path, int]]  # repeated keys, if they were tolerated; the last value counts

    def line(self, path: Path) -> int:
        """The line of a value, or of the nearest value that holds it."""
        return next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), 1)


def read_yaml(path: FilePath | str, *, gather: Container[str] = (), tolerate_repeats: bool = False) -> YamlFile:
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path), gather=gather, tolerate_repeats=tolerate_repeats)


def parse_yaml(
    text: str, file: str, *, gather: Container[str] = (), tolerate_repeats: bool = False, merge_mappings: bool = False
) -> YamlFile:
    """Raises ReadError. A key in `gather` may repeat, and its values come as one list. With `merge_mappings`, a key may
    repeat if its values are mappings, and they come as one."""
    from .yaml_parser import parsed  # PyYAML is slow to import, and many robots come without any YAML

    return YamlFile(*parsed(text, file, gather, tolerate_repeats, merge_mappings))
