"""Opens a model's file for editing."""

import codecs
from pathlib import Path

from ..core.errors import ReadError, UnfitEdit
from ..core.text_file import encoding_of, read_bytes
from ..core.xml_file import declared_encoding
from ..formats.registry import Editor, Format, editable_formats, load

_BIG_ENDIAN = {"utf-16": codecs.BOM_UTF16_BE, "utf-32": codecs.BOM_UTF32_BE}


def editor_for(format: Format | None, path: Path, text: str | None = None) -> Editor:
    """Raises UnfitEdit if the format has no editor. By default, the text is that of the file."""
    if not (format and format.editor):
        raise UnfitEdit(f"`kinelint fix` edits only {editable_formats()} files")
    return load(format.editor)(read_exactly(path)[0] if text is None else text, path)


def read_exactly(path: Path) -> tuple[str, str]:
    """The text with its byte-order mark and line endings, and the encoding that gives the same bytes back."""
    data = read_bytes(path)
    encoding = encoding_of(data, declared_encoding(data)).removesuffix("-sig")
    if encoding in _BIG_ENDIAN:
        encoding += "-be" if data.startswith(_BIG_ENDIAN[encoding]) else "-le"
    text = data.decode(encoding, "replace")
    if text.encode(encoding, "replace") != data:
        raise ReadError(f"the file is not valid {encoding.upper()}, so writing it back would change its text", path)
    return text, encoding
