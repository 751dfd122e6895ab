"""Picks the reader for a file, and finds the files in a folder that are worth reading."""

import gc
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.cases import Place, fail
from ..core.errors import KinelintError, ReadError, SettingsError
from ..core.text_file import decode
from ..model.document import Document, Model

if TYPE_CHECKING:
    from ..core.settings import Settings

_SUFFIXES = {
    ".urdf": "urdf",
    ".xacro": "xacro",
    ".smurf": "smurf",
    ".mjcf": "mjcf",
    ".blend": "blend",
    ".spec.yaml": "spec",
    ".spec.yml": "spec",
    ".proto": "proto",
    ".cfg": "hebi",
    ".cfg.yaml": "hebi",
    ".cfg.yml": "hebi",
}
_SNIFFED_BYTES = 64 * 1024
_CONFLICT_MARKER = re.compile(r"(?m)^(?:<{7}|={7}|>{7}|\|{7}).*")
_ROOT_TAG = re.compile(r"(?:\s|<\?[^>]*>|<!--.*?-->|<![^>\[]*(?:\[.*?\]\s*)?>)*+<([\w:.-]+)", re.DOTALL)


def read_documents(path: Path | str, settings: "Settings") -> list[Document]:
    """The models in a file. Bad input does not raise: it gives one empty document that says why."""
    format = format_of(Path(path))
    try:
        if format is None:
            raise ReadError(_why_unknown(Path(path)), path)
        with collector_paused():
            return _READERS[format](Path(path), settings)
    except SettingsError:
        raise
    except KinelintError as error:
        return [unreadable(path, format or "urdf", error)]
    except Exception as error:
        if os.environ.get("KINELINT_DEBUG"):
            raise
        cause = f"kinelint crashed while reading it ({type(error).__name__}: {error}). Please report this"
        return [unreadable(path, format or "urdf", ReadError(cause))]


def unreadable(path: Path | str, format: str, error: KinelintError) -> Document:
    document = Model(format=format, source=str(path))
    file = error.file or str(path)
    message = error.cause if error.cause.endswith((".", "?")) else error.cause + "."
    document.give_up("input.readable", fail(Place("file", Path(file).name, None, file, error.line), message))
    return document


def format_of(path: Path) -> str | None:
    """By the suffix, and where programs share one, by how the file starts."""
    suffix = path.suffix.lower()
    if suffix == ".xml":
        # Behind the marker of a merge conflict, the file is still a model, and reading it reports the fault.
        root = _ROOT_TAG.match(head := _CONFLICT_MARKER.sub("", head_of(path)))
        if root and root[1] == "robot":
            return "xacro" if "<xacro:" in head else "urdf"
        return "mjcf" if root and root[1] == "mujoco" else None
    return _SUFFIXES.get(suffix) or _SUFFIXES.get("".join(path.suffixes[-2:]).lower())


def head_of(path: Path) -> str:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return decode(file.read(_SNIFFED_BYTES))
    return ""


def discover(folder: Path | str) -> list[Path]:
    """The models below a folder, sorted. Parts of other models and other programs' files are passed over."""
    from .discovery import survey

    return survey(Path(folder)).models


def _why_unknown(path: Path) -> str:
    if os.path.isdir(path):
        return "this folder cannot be listed, so the models in it are not checked. Check its permissions"
    if path.suffix.lower() == ".xml":
        from ..core.xml_file import read_xml

        return f"the file holds no robot: it starts with `<{read_xml(path).tag}>`, not `<robot>` or `<mujoco>`"
    kind = f"`{path.suffix}` files" if path.suffix else "files without a suffix"
    return f"kinelint does not read {kind}. It reads {', '.join(_SUFFIXES)} and .xml"


@contextmanager
def collector_paused() -> Iterator[None]:
    """A reader makes many small containers and no cycles; collecting meanwhile would double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _urdf(path: Path, settings: "Settings") -> list[Document]:
    from .file_assets import FileAssets
    from .urdf.reader import read_urdf

    model = read_urdf(path)
    model.assets = FileAssets(path.parent, settings.packages)
    return [with_companions(model, path, settings)]


def _xacro(path: Path, settings: "Settings") -> list[Document]:
    from .xacro.reader import read_xacro

    return [with_companions(read_xacro(path, settings), path, settings)]


def _smurf(path: Path, settings: "Settings") -> list[Document]:
    from .smurf.reader import read_smurf

    return [with_companions(read_smurf(path, settings), path, settings)]


def _mjcf(path: Path, settings: "Settings") -> list[Document]:
    from .mjcf.reader import read_mjcf

    return [with_companions(read_mjcf(path), path, settings)]


def _blend(path: Path, settings: "Settings") -> list[Document]:
    from .blend.reader import read_blend

    return list(read_blend(path, settings))


def _spec(path: Path, settings: "Settings") -> list[Document]:
    from ..spec.yaml_world import read_spec

    return [with_companions(read_spec(path, settings), path, settings)]


def _proto(path: Path, settings: "Settings") -> list[Document]:
    from .webots.reader import read_proto

    return [read_proto(path)]


def _hebi(path: Path, settings: "Settings") -> list[Document]:
    from .hebi.config import read_config

    return [read_config(path)]


def with_companions(model: Model, path: Path, settings: "Settings") -> Model:
    """Adds what lies beside a model's file."""
    from .build_sheet import attach_sheet_beside
    from .hebi.attach import attach_config
    from .urdf.srdf import attach_srdf
    from .webots.attach import attach_header

    attach_srdf(model, path)
    attach_sheet_beside(model, path, settings)
    attach_config(model, path)
    attach_header(model, path)
    return model


_READERS: dict[str, Callable[[Path, "Settings"], list[Document]]] = {
    "urdf": _urdf,
    "xacro": _xacro,
    "smurf": _smurf,
    "mjcf": _mjcf,
    "blend": _blend,
    "spec": _spec,
    "proto": _proto,
    "hebi": _hebi,
}
