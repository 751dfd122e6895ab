"""Reads a text file however it was saved."""

import codecs
from contextlib import suppress
from pathlib import Path

from .errors import ReadError

MAX_TEXT_BYTES = 128 * 1024 * 1024
HEAD_BYTES = 64 * 1024
LFS_POINTER = b"version https://git-lfs"  # how it starts

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path | str, limit: int = MAX_TEXT_BYTES) -> bytes:
    file = Path(path)
    try:
        if file.exists() and not file.is_file():
            raise ReadError("this is not a regular file", path)
        if (size := file.stat().st_size) > limit:
            raise ReadError(
                f"the file has {size / 2**20:.0f} MiB, which exceeds the limit of {limit / 2**20:.0f} MiB", path
            )
        return file.read_bytes()
    except (OSError, ValueError) as error:
        raise ReadError(f"the file cannot be opened: {getattr(error, 'strerror', error)}", path) from None


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """Detects the encoding: by the byte-order mark, else UTF-8 if that is valid, else the declared encoding, else
    Windows-1252 or Latin-1."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) >= 4 and data[1] == data[3] == 0 and data[0]:
        return "utf-16-le"
    if len(data) >= 4 and data[0] == data[2] == 0 and data[1]:
        return "utf-16-be"
    usable = declared if declared and not declared.lower().startswith(("utf", "ucs")) else None
    for candidate in ("utf-8", usable, "cp1252"):
        try:
            if candidate:
                data.decode(candidate)
                return candidate
        except (UnicodeError, LookupError, ValueError):
            continue
    return "latin-1"


def decode(data: bytes, declared: str | None = None) -> str:
    """The text, with every line ending as a newline."""
    text = data.decode(encoding_of(data, declared), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_text(path: Path | str, limit: int = MAX_TEXT_BYTES) -> str:
    return decode(read_bytes(path, limit))


def head_of(path: Path) -> str:
    """The start of a file, which is enough to identify its format. It is empty if the file cannot be read."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return decode(file.read(HEAD_BYTES))
    return ""
