"""The file formats that kinelint reads, writes and edits. A new format needs one folder and one entry in `FORMATS`.

Functions are named like entry points, `module:function`, and are imported on first use, which keeps start-up fast.
"""

import re
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from ..core.cases import Edit
from ..core.patterns import deferred
from ..core.text_file import head_of
from ..model.document import Model

_CONFLICT_MARKER = deferred(r"(?m)^(?:<{7}|={7}|>{7}|\|{7})(?![<=>|]).*")
_ROOT_TAG = deferred(r"(?:\s|<\?[^>]*>|<!--.*?-->|<![^>\[]*(?:\[.*?\]\s*)?>)*+<([\w:.-]+)", re.DOTALL)


class Editor(Protocol):
    """Edits the text of a model file in place, for `kinelint fix`."""

    model: Model

    def apply(self, edits: Sequence[Edit]) -> None:
        """Makes all of the edits, or raises UnfitEdit and makes none."""

    def result(self) -> str:
        """The edited text."""


class Inspection(NamedTuple):
    """What a file is, for a check of its folder. A part is skipped and counted; a foreign file is ignored."""

    role: Literal["model", "part", "foreign"] = "model"
    includes: Sequence[Path] = ()  # the files that are checked as parts of this one
    may_include: Sequence[str] = ()  # patterns for the includes whose names depend on an argument or a property


class Format(NamedTuple):
    name: str
    title: str
    suffixes: tuple[str, ...]
    reader: str  # (path, settings) -> a document or a list of them
    xml_root: str | None = None  # the format also claims an .xml file that has this root element …
    marker: str = ""  # … if this pattern occurs near the start of the file
    inspector: str | None = None  # (path) -> Inspection; without one, every file is a model
    recogniser: str | None = None  # (start of the file) -> bool, where other programs use the same suffix
    writer: str | None = None  # (model, path, mesh_format, ros_package) -> Bundle
    export_suffixes: tuple[str, ...] = ()
    has_anchors: bool = False  # the writer takes joints that are away from their child link's origin
    editor: str | None = None  # (text, path) -> Editor
    fix_advice: str = ""  # what to do instead of `kinelint fix`, if there is no editor
    is_robot: bool = True  # it holds a robot that can be imported, and files beside it (SRDF, build sheet) apply
    cacheable: bool = False  # the model dictionary names every file that a report depends on
    # (path, models) -> the other files, present or absent, that the reader's result depends on; None if not known.
    # With it, the cache can spare the reading too. Meshes that the reader found through `assets` need not be listed.
    inputs: str | None = None
    completion: str | None = None  # (model, settings) -> the same model; in place of adding the files beside a robot
    part_reader: str | None = None  # (path, settings) -> what can be read of a robot that `reader` refuses, or None
    takes_arguments: bool = False  # it has variants, which depend on xacro arguments
    profile: str | None = None  # the profile of its usual consumer, for `kinelint init`


_FIX_BY_HAND = "Its values come from expressions, so `kinelint check` names the lines to change."
_ENTRIES = (
    Format(
        "xacro",
        "xacro",
        (".xacro",),
        "formats.xacro.reader:read_xacro",
        xml_root="robot",
        marker="<xacro:|<macro |<include filename",
        inspector="formats.xacro.inspection:inspect_xacro",
        part_reader="formats.xacro.readable_part:read_part",
        fix_advice=_FIX_BY_HAND,
        takes_arguments=True,
        profile="ros",
        cacheable=True,
    ),
    Format(
        "urdf",
        "URDF",
        (".urdf",),
        "formats.urdf.reader:read_urdf",
        xml_root="robot",
        inspector="formats.urdf.reader:inspect_urdf",
        writer="formats.urdf.writer:bundle_urdf",
        export_suffixes=(".urdf",),
        editor="formats.urdf.editor:edit_urdf",
        profile="ros",
        cacheable=True,
    ),
    Format(
        "smurf",
        "SMURF",
        (".smurf",),
        "formats.smurf.reader:read_smurf",
        inspector="formats.smurf.reader:inspect_smurf",
        writer="formats.smurf.writer:bundle_smurf",
        export_suffixes=(".smurf",),
        fix_advice="Run it on the SMURF's URDF.",
        cacheable=True,
    ),
    Format(
        "mjcf",
        "MJCF",
        (".mjcf",),
        "formats.mjcf.reader:read_mjcf",
        xml_root="mujoco",
        inspector="formats.mjcf.reader:inspect_mjcf",
        writer="formats.mjcf.writer:bundle_mjcf",
        export_suffixes=(".xml", ".mjcf"),
        has_anchors=True,
        editor="formats.mjcf.editor:edit_mjcf",
        profile="mujoco",
        inputs="formats.mjcf.inputs:mjcf_inputs",
        cacheable=True,
    ),
    Format(
        "sdf",
        "SDFormat",
        (".sdf", ".world"),
        "formats.sdf.reader:read_sdf",
        inspector="formats.sdf.files:inspect_sdf",
        recogniser="formats.sdf.files:is_xml",
        writer="formats.sdf.writer:bundle_sdf",
        export_suffixes=(".sdf",),
        editor="formats.sdf.editor:edit_sdf",
        profile="gazebo",
        inputs="formats.sdf.files:sdf_inputs",
        cacheable=True,
    ),
    Format(
        "sdf_xacro",
        "SDFormat with xacro",
        (),
        "formats.sdf.with_xacro:read_sdf_xacro",
        inspector="formats.xacro.inspection:inspect_xacro",
        fix_advice=_FIX_BY_HAND,
        takes_arguments=True,
        profile="gazebo",
    ),
    Format(
        "blend",
        "Blender",
        (".blend",),
        "formats.blend.reader:read_blend",
        fix_advice="Use the Fix buttons in Blender's sidebar.",
        is_robot=False,  # it holds scenes
        inputs="formats.blend.reader:blend_inputs",
        completion="formats.blend.reader:completed",
        cacheable=True,
    ),
    Format(
        "spec",
        "specification",
        (".spec.yaml", ".spec.yml"),
        "spec.yaml_world:read_spec",
        recogniser="spec.yaml_world:is_specification",
    ),
    Format(
        "proto",
        "Webots PROTO",
        (".proto",),
        "formats.webots.reader:read_proto",
        recogniser="formats.webots.reader:is_webots",
        writer="formats.webots.writer:bundle_proto",
        export_suffixes=(".proto",),
        is_robot=False,
    ),
    Format(
        "hebi",
        "HEBI config",
        (".cfg", ".cfg.yaml", ".cfg.yml"),
        "formats.hebi.config:read_config",
        recogniser="formats.hebi.config:is_hebi",
        is_robot=False,
    ),
)
FORMATS = {format.name: format for format in _ENTRIES}
BY_SUFFIX = {suffix: format for format in _ENTRIES for suffix in format.suffixes}
WRITERS = {suffix: format.writer for format in _ENTRIES if format.writer for suffix in format.export_suffixes}


def load(entry_point: str) -> Callable[..., Any]:
    module, _, function = entry_point.partition(":")
    return getattr(import_module(f"..{module}", __package__), function)


def format_of(path: Path) -> Format | None:
    """Identifies a file by its suffix and, where several formats share the suffix, by the start of its text."""
    suffix = path.suffix.lower()
    if suffix == ".urdf" and _holds_xacro(head_of(path)):  # some projects run xacro on their .urdf files
        return FORMATS["xacro"]
    if suffix == ".xacro" and (root := _ROOT_TAG.match(head_of(path))) and root[1] == "sdf":
        return FORMATS["sdf_xacro"]
    if suffix == ".sdf" and _holds_xacro(head_of(path)):
        return FORMATS["sdf_xacro"]
    if path.name == "model.config":  # it names a Gazebo model's file
        return FORMATS["sdf"]
    if suffix == ".xml":
        # A file with a merge conflict is still a model, and reading it reports the conflict.
        root = _ROOT_TAG.match(head := _CONFLICT_MARKER.sub("", head_of(path)))
        return next(
            (each for each in _ENTRIES if root and each.xml_root == root[1] and re.search(each.marker, head)), None
        )
    return BY_SUFFIX.get(suffix) or BY_SUFFIX.get("".join(path.suffixes[-2:]).lower())


def _holds_xacro(text: str) -> bool:
    """A stray macro call without any definition is a leftover in a plain URDF, which parsers skip."""
    if "xmlns:xacro" not in text or "<xacro:" not in text:
        return False
    return bool(re.search(r"<xacro:(property|macro|include|arg|if|unless)\s", re.sub(r"(?s)<!--.*?(-->|\Z)", "", text)))


def import_patterns() -> str:
    """The filter for Blender's file browser."""
    suffixes = [suffix for suffix, format in BY_SUFFIX.items() if format.is_robot]
    return ";".join(f"*{suffix}" for suffix in (*suffixes, ".xml"))


def editable_formats() -> str:
    *others, last = (format.title for format in _ENTRIES if format.editor)
    return f"{', '.join(others)} or {last}"
