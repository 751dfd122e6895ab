"""Reads a HEBI config, together with the HRDF and gains files that it names."""

import os
import re
from collections.abc import Iterator
from pathlib import Path as FilePath
from typing import Any, NamedTuple

import yaml

from ...core.cases import Place, fail, warn
from ...core.data_paths import Path
from ...core.errors import ReadError
from ...core.text_file import decode, encoding_of, read_bytes
from ...core.yaml_file import MAX_YAML_BYTES, parse_yaml
from ...model.document import Document, Location
from ..file_names import is_file
from .gains import read_gains
from .hrdf import read_hrdf
from .results import Contents

_OWN_KEY = re.compile(r"""(?m)(?:^|[{,])[ \t]*["']?(names|families|hrdf|gains)["']?[ \t]*:""")
_INI_SECTION = re.compile(r"(?m)^\[[\w .:-]+\][ \t]*$")


class NamedFile(NamedTuple):
    written: str
    beside_config: bool  # found from the config's folder, where today's loader looks
    in_working_folder: bool  # found from the working directory, where the proposal looks
    contents: Contents | None  # None if it is in neither place


class HebiConfig(Document):
    """The dictionary is the file's own mapping, with the values that hebi-py would get."""

    def __init__(self, source: str) -> None:
        super().__init__(format="hebi", source=source)
        self.files: dict[Path, NamedFile] = {}  # by the path of the value that names each

    @property
    def is_proposal(self) -> bool:
        """Whether the config is in HEBI's first format, which had no version."""
        return self.source.lower().endswith(".cfg") and "version" not in self

    def describe(self, path: Path) -> tuple[str, str]:
        plugins = self.get("plugins")
        if len(path) > 1 and path[0] == "plugins" and isinstance(plugins, list):
            plugin = plugins[int(path[1])] if isinstance(plugins[int(path[1])], dict) else {}
            return "plugin", str(plugin.get("name") or plugin.get("type") or f"number {int(path[1]) + 1}")
        return ("key", str(path[0])) if path else ("config", FilePath(self.source).name)

    def texts(self, key: str) -> list[str] | None:
        """`names` or `families` as a list, or None if it is not usable."""
        value = self.get(key)
        listed: list[Any] = value if isinstance(value, list) else [value]
        return listed if listed and all(isinstance(item, str) and item for item in listed) else None


def is_hebi(text: str) -> bool:
    """Many programs call their settings .cfg."""
    keys = set(_OWN_KEY.findall(text))
    return (len(keys) > 1 or bool(keys & {"families", "hrdf"})) and not _INI_SECTION.search(text)


def read_config(path: FilePath, _settings: object = None) -> HebiConfig:
    config = HebiConfig(str(path))
    try:
        _read_mapping(config, path)
    except ReadError as error:
        message = f"{error.cause}. HEBI's loaders refuse it."
        config.give_up(
            "hebi.syntax", fail(config.place()._replace(line=error.line), message, cause="unreadable", alone=True)
        )
        return config
    for key, written in _paths_in(config):
        name = written.replace("\\", "/")
        places = [path.parent / name, FilePath(name)]
        found = ["\0" not in name and is_file(place) for place in places]
        file = places[found[1] if config.is_proposal else not found[0]]
        read = read_hrdf if key == ("hrdf",) else read_gains
        contents = read(FilePath(os.path.normpath(file))) if any(found) else None
        config.files[key] = NamedFile(written, found[0], found[1], contents)
    return config


def _read_mapping(config: HebiConfig, path: FilePath) -> None:
    data = read_bytes(path, MAX_YAML_BYTES)
    text = decode(data)
    file = parse_yaml(text, str(path), tolerate_repeats=True)  # first, because it enforces the limits
    if not isinstance(file.data, dict):
        raise ReadError("the file is empty" if file.data is None else "the file is not a YAML mapping", path, 1)
    try:
        config.update(_as_hebi_reads(yaml.safe_load(text), file.data, ()))
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"this is not plain YAML: {getattr(error, 'problem', error)}"
        raise ReadError(cause, path, mark.line + 1 if mark else None) from None
    config.locations = {(): Location(str(path), 1)} | {key: Location(str(path), at) for key, at in file.lines.items()}
    for key, line in file.repeated:
        message = (
            f"`{key[-1]}` is repeated (first on line {file.line(key)}), and only the last value is used. Fix: keep one."
        )
        config.note(
            "hebi.syntax",
            fail(Place("key", str(key[-1]), None, str(path), line), message, cause="repeated_key", alone=True),
        )
    if (encoding := encoding_of(data)).startswith(("utf-16", "utf-32")):
        message = f"it is saved as {encoding[:6].upper()}, which hebi-py cannot read. Fix: save it as UTF-8."
        config.note("hebi.syntax", fail(config.place(), message, cause="encoding", alone=True))
    elif not encoding.startswith("utf-8"):
        message = "it is not saved as UTF-8, so hebi-py reads it on Windows only. Fix: save it as UTF-8."
        config.note("hebi.syntax", warn(config.place(), message, cause="encoding", alone=True))


def _as_hebi_reads(old: Any, new: Any, path: Path) -> Any:
    """hebi-py reads YAML 1.1 (`old`), where `on` is a boolean and `1e-3` text. Plugins turn such text into numbers."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {str(key): _as_hebi_reads(item, new.get(str(key)), (*path, str(key))) for key, item in old.items()}
    if isinstance(old, list) and isinstance(new, list):
        return [_as_hebi_reads(item, twin, (*path, 0)) for item, twin in zip(old, new, strict=False)]
    return new if path[0] == "plugins" and isinstance(old, str) and isinstance(new, float) else old


def _paths_in(config: HebiConfig) -> Iterator[tuple[Path, str]]:
    for key in ("hrdf", "gains"):
        if isinstance(config.get(key), str):
            yield (key,), config[key]
    if isinstance(gains := config.get("gains"), dict):
        yield from ((("gains", key), name) for key, name in gains.items() if isinstance(name, str))
