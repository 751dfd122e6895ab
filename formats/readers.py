"""Reads a file with the reader that the registry gives for it."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.cases import Place, fail, unknown, warn
from ..core.errors import KinelintError, MissingInputError, NoRobotError, ReadError, SettingsError
from ..core.settings import Settings
from ..model.document import Document, Model
from .companion_files import with_companions
from .registry import BY_SUFFIX, FORMATS, Format, format_of, load


def read_documents(
    path: Path | str, settings: Settings, when_read: Callable[[list[Any]], None] | None = None
) -> list[Document]:
    """Returns the models in a file. Bad input does not raise: it gives one empty document that states the cause.

    `when_read` sees them before the files beside them are added.
    """
    format = format_of(Path(path))
    name = format.name if format else "urdf"
    try:
        if format is None:
            raise ReadError(_why_unknown(Path(path)), path)
        with collector_paused():
            read = load(format.reader)(Path(path), settings)
            documents = read if isinstance(read, list) else [read]
            if when_read:
                when_read(documents)
            add_companions(documents, format, Path(path), settings)
            return documents
    except SettingsError:
        raise
    except KinelintError as error:
        document = unreadable(path, name, error)
        if format and format.part_reader and not isinstance(error, NoRobotError):
            document.readable_part = part = _readable_part(format.part_reader, Path(path), settings)
            document["name"] = part["name"] if part else ""  # a baseline knows a model by its name
        return [document]
    except Exception as error:
        if os.environ.get("KINELINT_DEBUG"):
            raise
        cause = f"kinelint crashed while reading it ({type(error).__name__}: {error}). Please report this"
        return [unreadable(path, name, ReadError(cause))]


def _readable_part(reader: str, path: Path, settings: Settings) -> Model | None:
    """The file's first fault is reported anyway, so a second one must not replace it."""
    try:
        part = load(reader)(path, settings)
        return part and with_companions(part, path, settings)
    except Exception as error:
        if os.environ.get("KINELINT_DEBUG") and not isinstance(error, KinelintError):
            raise
        return None


def add_companions(documents: list[Any], format: Format, path: Path, settings: Settings) -> None:
    if format.completion:
        for document in documents:
            load(format.completion)(document, settings)
    elif format.is_robot and len(documents) == 1:  # the files beside a world describe none of its models
        with_companions(documents[0], path, settings)


def unreadable(path: Path | str, format: str, error: KinelintError, name: str = "") -> Model:
    document = Model(format=format, source=str(path))
    document["name"] = name
    file = error.file or str(path)
    message = error.cause if error.cause.endswith((".", "?")) else error.cause + "."
    place = Place("file", Path(file).name, None, file, error.line)
    if isinstance(error, MissingInputError):
        needs = {"arguments": error.arguments, "packages": error.packages}
        # An error, unless a folder's check lowers it: nobody may export or approve a robot that was not read.
        case = replace(unknown(place, message, cause="missing_input", needs=needs), severity="error")
    else:
        related = error.related if isinstance(error, ReadError) else ()
        places = [place, *(Place("file", Path(other).name, None, other, line) for other, line in related)]
        case = fail(places, message, cause="no_robot" if isinstance(error, NoRobotError) else "unreadable", alone=True)
    document.give_up("input.readable", case)
    if isinstance(error, MissingInputError) and error.suspicion:
        document.note("input.readable", warn(place, error.suspicion, cause="undeclared_argument"))
    return document


def _why_unknown(path: Path) -> str:
    if os.path.isdir(path):
        return "this folder cannot be listed, so the models in it are not checked. Check its permissions"
    if path.suffix.lower() == ".xml":
        from ..core.xml_file import read_xml

        roots = " or ".join(dict.fromkeys(f"`<{each.xml_root}>`" for each in FORMATS.values() if each.xml_root))
        return f"the file holds no robot: it starts with `<{read_xml(path).tag}>`, not {roots}"
    kind = f"`{path.suffix}` files" if path.suffix else "files without a suffix"
    return f"kinelint does not read {kind}. It reads {', '.join(BY_SUFFIX)} and .xml"


@contextmanager
def collector_paused() -> Iterator[None]:
    """Readers create many small containers without cycles, so garbage collection would only double their time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
