"""Fixes a URDF file: validates, edits and validates again until nothing is left to do."""

import codecs
from dataclasses import dataclass, field
from pathlib import Path

from ..core.cases import Fix
from ..core.errors import ReadError, UnfitEdit
from ..core.settings import Settings
from ..core.text_file import encoding_of, read_bytes
from ..core.xml_file import declared_encoding, parse_xml
from ..formats.file_assets import FileAssets
from ..formats.readers import with_companions
from ..formats.urdf.editor import UrdfEditor
from ..formats.urdf.reader import UrdfReader
from ..model.document import Model
from ..validation.engine import Memory, run_rules
from ..validation.report import Report
from .ordering import next_batch
from .trials import Found, fix_of, try_safe_fixes, try_unsafe_fixes

MAX_ROUNDS = 50

_BIG_ENDIAN = {"utf-16": codecs.BOM_UTF16_BE, "utf-32": codecs.BOM_UTF32_BE}


@dataclass
class Repair:
    before: str
    after: str
    encoding: str
    report: Report  # of the fixed text
    applied: list[tuple[str, Fix]] = field(default_factory=list)  # with its rule
    unfit: list[tuple[str, Fix, str]] = field(default_factory=list)  # with its rule, and why it was not made
    held_back: list[Found] = field(default_factory=list)  # unsafe, and not asked for

    @property
    def data(self) -> bytes:
        return self.after.encode(self.encoding, "xmlcharrefreplace")


def repair_urdf(path: Path, settings: Settings, unsafe: bool = False) -> Repair:
    """Writes nothing. Raises ReadError."""
    text, encoding = read_exactly(path)
    repair = Repair(text, text, encoding, Report(str(path), ""))
    assets, seen = FileAssets(path.parent, settings.packages), {text}
    memory: Memory = {}
    while True:
        editor = editor_for(repair.after, path)
        editor.model.assets = assets
        model = with_companions(editor.model, path, settings)
        repair.report = try_safe_fixes(model, run_rules(model, settings, memory), settings, memory)
        applied = _one_round(editor, repair, unsafe)
        repair.held_back = (
            [] if applied or unsafe else [each for each in repair.report.offers() if not fix_of(each).safe]
        )
        try_unsafe_fixes(model, repair.report, settings, applied or repair.held_back)
        if not applied:
            return repair
        if (text := editor.result()) in seen or len(seen) > MAX_ROUNDS:
            repair.unfit += [(each[0], fix_of(each), "the fixes undo each other") for each in applied]
            return repair
        seen.add(text)
        repair.after = text
        repair.applied += [(each[0], fix_of(each)) for each in applied]


def editor_for(text: str, path: Path, same_as: Model | None = None) -> UrdfEditor:
    """`same_as` is the model that was read from this text before, if there is one."""
    reader = UrdfReader(Model(format="urdf", source=str(path)))
    model = reader.read(parse_xml(text, str(path)))
    if same_as is not None and any(list(model[key]) != list(same_as.get(key, ())) for key in ("links", "joints")):
        raise UnfitEdit("the model is no longer the one in its file")
    return UrdfEditor(text, model, reader.nodes)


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


def _one_round(editor: UrdfEditor, repair: Repair, unsafe: bool) -> list[Found]:
    """Applies the next batch of fixes that the text can take."""
    repair.unfit = []
    applied: list[Found] = []
    offers = [offer for offer in repair.report.offers() if unsafe or fix_of(offer).safe]
    while offers and not applied:
        batch = next_batch(offers, fix_of)
        for offer in batch:
            try:
                editor.apply(fix_of(offer).edits)
            except UnfitEdit as error:
                repair.unfit.append((offer[0], fix_of(offer), error.cause))
            else:
                applied.append(offer)
        tried = set(map(id, batch))
        offers = [offer for offer in offers if id(offer) not in tried]
    return applied
