"""Decides which files an export may replace: only those that an earlier export of the same robot wrote.

Each export leaves a hidden record of the files that it wrote, with their checksums, and of those that it reused.
Version 0.1 wrote no record, so a file without one is recognised by the exact layout that kinelint writes.
"""

import hashlib
import json
import os
import re
from collections.abc import Mapping, Set
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import ReadError
from ..core.text_file import read_bytes, read_text
from ..core.xml_file import parse_xml, words_of, xml_bytes
from ..core.yaml_file import read_yaml
from ..core.yaml_writer import json_subset_bytes, yaml_bytes
from .file_names import is_file
from .meshes import MAX_MESH_BYTES

_MODEL_SUFFIXES = (".urdf", ".xacro", ".proto", ".sdf", ".xml", ".mjcf")
_TEXT_SUFFIXES = (
    ".urdf",
    ".srdf",
    ".smurf",
    ".proto",
    ".yml",
    ".yaml",
    ".obj",
    ".mtl",
    ".dae",
    ".gltf",
    ".xml",
    ".mjcf",
)


class _Record(NamedTuple):
    robot: str
    wrote: dict[str, list[str]]  # the checksums that a file may have, by its path from the root
    uses: list[str]


class Ownership:
    def __init__(self, root: Path, file: Path, robot: str) -> None:
        """`file` is the URDF or PROTO that refers to the assets below `root`."""
        self.root, self.file, self.robot = root, file, robot
        self.record_file = root / f".{self._key(file).replace('/', '-')[-200:]}.kinelint"
        self._others = {path: record for path in root.glob(".*.kinelint") if (record := _read_record(path))}
        self._own = self._others.pop(self.record_file, None)

    def objection(self, target: Path) -> str | None:
        """Returns the reason, if any, not to replace a URDF, SRDF, annotation file or build sheet."""
        if not is_file(target) or not target.stat().st_size:
            return None
        if not self._own or self._key(target) not in self._own.wrote:
            return None if self._has_our_layout(target) else "no earlier export of this robot wrote it"
        if self._own.robot != self.robot:
            return f"it belongs to the export of another robot, `{self._own.robot}`"
        return None if self._is_as_written(target) else "it was changed after it was exported"

    def may_replace_asset(self, target: Path) -> bool:
        """True only if this export wrote the mesh or texture, and no other model uses it."""
        key, mention = self._key(target), f'/{target.name}"'
        if target.is_symlink() or not is_file(target):
            return False
        if self._own:
            is_ours = self._own.robot == self.robot and self._is_as_written(target)
        else:
            is_ours = f'{key}"' in self._unrecorded_export
        if not is_ours or any(key in record.uses for record in self._others.values()):
            return False
        return not any(mention in text for text in self._neighbours)

    def record(self, written: Mapping[Path, bytes], used: Set[Path]) -> bytes:
        """A replaced file's old checksum stays valid, so that an interrupted export can be repeated."""
        wrote = dict(self._own.wrote) if self._own and self._own.robot == self.robot else {}
        for target, data in written.items():
            was_ours = is_file(target) and (target in used or not self.objection(target))
            sums = {_checksum(data, target), _checksum_on_disk(target) if was_ours else ""}
            wrote[self._key(target)] = sorted(filter(None, sums))
        uses = sorted(map(self._key, used))
        if not self._own:  # the files that version 0.1 wrote still belong to this robot
            wrote |= {self._key(file): [_checksum_on_disk(file)] for file in used if self._is_inherited(file, written)}
        content = {"version": 1, "robot": self.robot, "wrote": dict(sorted(wrote.items())), "uses": uses}
        return json.dumps(content, indent=1).encode() + b"\n"

    def _is_inherited(self, file: Path, written: Mapping[Path, bytes]) -> bool:
        return file not in written and self.may_replace_asset(file)

    def _key(self, target: Path) -> str:
        return Path(os.path.relpath(target, self.root)).as_posix()

    def _is_as_written(self, target: Path) -> bool:
        return self._own is not None and _checksum_on_disk(target) in self._own.wrote.get(self._key(target), ())

    @cached_property
    def _unrecorded_export(self) -> str:
        return read_text(self.file) if self._has_our_layout(self.file) else ""

    @cached_property
    def _neighbours(self) -> list[str]:
        """The text of the other models in the export's folder and one level below."""
        texts = []
        for file in (*self.root.glob("*.*"), *self.root.glob("*/*.*")):
            if file.suffix.lower() in _MODEL_SUFFIXES and os.path.realpath(file) != os.path.realpath(self.file):
                with suppress(ReadError):
                    texts.append(read_text(file).replace("'", '"').replace("<", '"'))
        return texts

    def _has_our_layout(self, target: Path) -> bool:
        with suppress(ReadError, ValueError):
            text, suffix = read_text(target), target.suffix.lower()
            if suffix in (".urdf", ".srdf"):
                return _is_our_xml(text, self.robot, suffix)
            if suffix == ".proto":
                name = re.search(r'field SFString +name +(".*") +# Is `Solid.name`', text)
                is_same = name is not None and json.loads(name[1]) == (self.robot or target.stem)
                return is_same and "# Is `Robot.selfCollision`.\n]\n" in text
            if target != self.file and self._has_our_layout(self.file):
                return text.encode() == (yaml_bytes if suffix == ".yaml" else json_subset_bytes)(read_yaml(target).data)
        return False


def _is_our_xml(text: str, robot: str, suffix: str) -> bool:
    root = parse_xml(text, "")
    if root.attributes.get("name", "") != robot or xml_bytes(root.plain()) != text.encode():
        return False
    if suffix == ".srdf":
        is_plain = all(child.attributes.get("reason") == "User" for child in root.children)
        return is_plain and root.attributes.get("generator") == "kinelint"
    order = [("material", "link", "joint").index(n.tag) for n in root.children if n.tag in ("link", "joint")]
    posed = [child for link in root.children if link.tag == "link" for child in link.children]
    posed = [node for node in posed if node.tag in ("inertial", "visual", "collision")]
    for node in (*posed, *(child for child in root.children if child.tag == "joint")):
        origin = node.children[0] if node.children else None
        if origin is None or origin.tag != "origin" or list(origin.attributes)[:2] != ["xyz", "rpy"]:
            return False
        for words in (origin.attributes["xyz"], origin.attributes["rpy"]):
            if words != words_of([float(word) for word in words.split()]):
                return False
    return order == sorted(order)


def _read_record(file: Path) -> _Record | None:
    with suppress(ReadError, ValueError, KeyError, TypeError, AttributeError):
        data: Any = json.loads(read_text(file))
        wrote = {key: [str(each) for each in sums] for key, sums in data["wrote"].items()}
        return _Record(str(data["robot"]), wrote, list(data["uses"]))
    return None


def _checksum(data: bytes, file: Path) -> str:
    """Git may change the line endings of a text file, which does not count as an edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if file.suffix.lower() in _TEXT_SUFFIXES else data).hexdigest()


def _checksum_on_disk(file: Path) -> str:
    try:
        return _checksum(read_bytes(file, MAX_MESH_BYTES), file)
    except ReadError:
        return ""
