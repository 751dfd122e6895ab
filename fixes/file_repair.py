"""Repairs a model file: validates, edits and validates again until no fix is left."""

from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

from ..core.cases import Fix
from ..core.errors import UnfitEdit
from ..core.settings import Settings
from ..formats.companion_files import with_companions
from ..formats.file_assets import FileAssets
from ..formats.readers import collector_paused
from ..formats.registry import Editor, format_of
from ..geometry.triangle_mesh import Mesh
from ..validation.engine import Memory, run_rules
from ..validation.report import Report
from .new_meshes import MeshFiles, with_new_meshes
from .ordering import next_batch
from .source_text import editor_for, read_exactly
from .trials import Found, fix_of, try_safe_fixes, try_unsafe_fixes

MAX_ROUNDS = 50


@dataclass
class Repair:
    before: str
    after: str
    encoding: str
    report: Report  # of the fixed text
    applied: list[tuple[str, Fix]] = field(default_factory=list)  # with its rule
    unfit: list[tuple[str, Fix, str]] = field(default_factory=list)  # with its rule, and why it was not made
    held_back: list[Found] = field(default_factory=list)  # unsafe, and not asked for
    meshes: dict[Path, Mesh] = field(default_factory=dict)  # the new files that the fixed text names

    @property
    def data(self) -> bytes:
        return self.after.encode(self.encoding, "xmlcharrefreplace")


def repair_file(path: Path, settings: Settings, unsafe: bool = False) -> Repair:
    """Writes nothing. Raises ReadError."""
    text, encoding = read_exactly(path)
    repair = Repair(text, text, encoding, Report(str(path), ""))
    assets, seen = FileAssets(path.parent, settings.packages), {text}
    memory: Memory = {}
    files = MeshFiles(assets)
    while True:
        with collector_paused():
            editor = editor_for(format_of(path), path, repair.after)
        assets.meshes = editor.model.assets.meshes  # those of an MJCF come from its compiler
        editor.model.assets = assets
        model = with_companions(editor.model, path, settings)
        repair.report = try_safe_fixes(model, run_rules(model, settings, memory), settings, memory)
        applied = _one_round(editor, repair, settings, unsafe, files)
        repair.held_back = (
            [] if applied or unsafe else [each for each in _offers(repair.report, settings) if not fix_of(each).safe]
        )
        try_unsafe_fixes(model, repair.report, settings, applied or repair.held_back)
        if not applied:
            return repair
        if (text := editor.result()) in seen or len(seen) > MAX_ROUNDS:
            repair.unfit += [(each[0], fix_of(each), "the fixes undo each other") for each in applied]
            return repair
        seen.add(text)
        repair.after = text
        repair.meshes = {file: mesh for file, mesh in files.planned.items() if file.name in unescape(text)}
        repair.applied += [(each[0], fix_of(each)) for each in applied]


def _offers(report: Report, settings: Settings) -> list[Found]:
    """A note is often intended, so it is fixed only if its rule is selected by its full name."""
    notes = [each for each in report.notes if each.rule in settings.select and not each.waived]
    return report.offers() + [(each.rule, case) for each in notes for case in each.cases if case.fix]


def _one_round(editor: Editor, repair: Repair, settings: Settings, unsafe: bool, files: MeshFiles) -> list[Found]:
    """Applies the next batch of fixes that the text can take."""
    repair.unfit = []
    applied: list[Found] = []
    offers = [offer for offer in _offers(repair.report, settings) if unsafe or fix_of(offer).safe]
    while offers and not applied:
        batch = next_batch(offers, fix_of)
        for offer in batch:
            try:
                editor.apply(with_new_meshes(editor.model, fix_of(offer).edits, files.keep))
            except UnfitEdit as error:
                repair.unfit.append((offer[0], fix_of(offer), error.cause))
            else:
                applied.append(offer)
        tried = set(map(id, batch))
        offers = [offer for offer in offers if id(offer) not in tried]
    return applied
