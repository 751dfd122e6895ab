"""The results that the sidebar and the viewport show. They hold no Blender data, so they survive undo and deletion."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import bpy

from ..core.errors import KinelintError
from .properties import uid

if TYPE_CHECKING:
    from ..core.cases import Case
    from ..core.settings import Settings
    from ..geometry.marks import Mark
    from ..model.document import Document, Model
    from ..validation.report import Finding, Report
    from .figures import Figure
    from .read_scene import SceneReader

LEVELS = ("error", "warning", "undecided", "note", "waived")


class Memory(dict[Any, Any]):
    """What the rules remember about one robot. Whatever a whole run did not ask for is forgotten."""

    def __init__(self) -> None:
        self._older: dict[Any, Any] = {}

    def __missing__(self, key: Any) -> Any:
        found = self[key] = self._older[key]
        return found

    def age(self) -> None:
        self._older = dict(self)
        self.clear()


@dataclass
class Result:
    model: "Document"
    report: "Report"


@dataclass(eq=False)
class Item:
    """A finding at one of its places."""

    result: Result
    finding: "Finding"
    case: "Case"
    level: str
    subject: str  # the names of its places
    link: str  # the name of the link that it is about, if any
    objects: list[int] = field(default_factory=list)  # the uids of the places' objects
    links: list[str] = field(default_factory=list)  # the keys of the places' links

    @cached_property
    def figures(self) -> "list[tuple[Mark, Figure]]":
        from .figures import figure_of

        model = cast("Model", self.result.model)

        def drawn(mark: "Mark") -> "Model":
            return session.compared if mark.get("compared") and session.compared else model

        marks = sorted(self.case.evidence.get("draw", ()), key=lambda mark: mark["role"] == "fault")  # on top
        return [(mark, figure) for mark in marks if (figure := figure_of(mark, drawn(mark)))]

    @property
    def row(self) -> str:
        """Identifies the sidebar's row for its cause. A selection is either this or an item's `key`."""
        rule = "" if self.case.follows else self.finding.rule
        return "\n".join((self.level, rule, self.case.cause or ""))

    @cached_property
    def key(self) -> str:
        """Finds the same item again in a later run."""
        where = "/".join(map(str, self.case.places[0].path)) + (self.case.places[0].object or "")
        parts = self.result.report.name, self.finding.rule, self.subject, where, self.case.cause or "", self.case.group
        return "\n".join((*parts, str(self.case.severity)))


def level_of(finding: "Finding") -> str:
    undecided = finding.verdict == "unknown" and finding.severity == "warning"
    return "waived" if finding.waived else "undecided" if undecided else finding.severity


def count_levels(results: list[Result]) -> Counter[str]:
    """The numbers of findings, which the sidebar, the status bar and the command line all show."""
    return Counter(level_of(each) for result in results for each in (*result.report.findings, *result.report.notes))


def current_settings() -> "Settings":
    from ..core.settings import Settings
    from ..validation.settings_file import settings_for

    return settings_for(bpy.data.filepath) if bpy.data.filepath else Settings()


class Session:
    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.edit_listeners: list[Callable[[], None]] = []
        self.busy = False
        self.edits = 0
        self.reset()

    def reset(self) -> None:
        self.reader: SceneReader | None = None
        self.memory: dict[int | None, Memory] = {}
        self.touched: set[int] | None = None  # since the last read; None: anything may have changed
        self.object_count = 0
        self.clear()

    def clear(self) -> None:
        self.results: list[Result] = []
        self.items: list[Item] = []
        self.current: Item | None = None  # the one whose evidence is drawn
        self.current_row = ""  # the selected cause, if no single item is selected
        self.open_row = ""  # the cause whose places are listed; only one is, so that the list stays short
        self.next_up: list[str] = []  # what follows the selection in the list: the keys of rows or items
        self.move_to: list[str] = []  # an operator asks the list to select the first of these that is still open
        self.uids: dict[str, int] = {}
        self.file: str | None = None  # set if the results are of another file than the open one
        self.compared: Model | None = None  # a file's robot, which each validation compares the scene with
        self.stale = False
        self.progress: float | None = None
        self.notes: list[str] = []  # what the last import, export or fix had to say

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    def edited(self, uids: set[int] | None) -> None:
        """Notes an edit to these objects and materials. None: to anything."""
        self.touched = None if uids is None or self.touched is None else self.touched | uids
        self.edits += 1
        if self.results and not self.file and not self.stale:
            self.stale = True
            self.changed()
        for listener in self.edit_listeners:
            listener()

    @contextmanager
    def working(self) -> Iterator[None]:
        """What Blender evaluates meanwhile is not a new edit."""
        was_busy, self.busy = self.busy, True
        try:
            yield
            bpy.context.view_layer.update()
        finally:
            self.busy = was_busy

    def read(self, trust_updates: bool = False) -> "list[Model]":
        """Blender reports no update when a script sets a property, so only live validation trusts its reports."""
        from ..formats.blend.reader import completed
        from ..formats.readers import collector_paused
        from .read_scene import SceneReader

        self.reader = self.reader or SceneReader()
        bpy.context.view_layer.update()
        touched, self.touched = self.touched, None
        if touched is not None and (active := bpy.context.view_layer.objects.active) and not active.visible_get():
            touched.add(uid(active))  # Blender reports no edits of an object that is disabled in the viewport
        with self.working(), collector_paused():
            models = self.reader.read(touched if trust_updates else None)
        self.touched, self.object_count = set(), len(bpy.data.objects)
        settings = current_settings()
        return [completed(model, settings) for model in models]

    def run(self, trust_updates: bool = False, simulate: bool = False) -> Generator[float, None, None]:
        """Validates the open file, pausing after each rule. Raises KinelintError if the settings are broken."""
        from ..fixes.trials import try_safe_fixes
        from ..validation.engine import steps
        from ..validation.simulated import steps_with_trials

        models, settings, results = self.read(trust_updates), current_settings(), []
        assert self.reader
        uids, edits = self.reader.uids, self.edits
        roots = [uids.get(model.locate(()).object or "") for model in models]
        memories = self.memory = {root: self.memory.get(root, Memory()) for root in roots}
        for index, (model, root) in enumerate(zip(models, roots, strict=True)):
            running = (steps_with_trials if simulate else steps)(model, settings, memories[root])
            while True:
                try:
                    done, total = next(running)
                except StopIteration as finished:
                    results.append(Result(model, try_safe_fixes(model, finished.value, settings, memories[root])))
                    break
                yield (index + done / total) / len(models)
        for memory in memories.values():
            memory.age()
        self._compare(results)
        self._show(results, uids, None)
        self.stale = self.edits != edits
        self.changed()

    def _compare(self, results: list[Result]) -> None:
        """With the robot of the same name, or else the first."""
        if self.compared is None or not results:
            return
        from .comparison import differences_from

        result = next((each for each in results if each.report.name == self.compared.get("name")), results[0])
        try:
            result.report.findings += differences_from(self.compared, cast("Model", result.model))
        except KinelintError as error:
            self.notes, self.compared = [f"The comparison has ended: {error}"], None

    def validate(self, trust_updates: bool = False) -> list[Result]:
        for _ in self.run(trust_updates):
            pass
        return self.results

    def check_file(self, path: str) -> list[Result]:
        from .. import api

        self._show([Result(document, api.validate(document)) for document in api.load(Path(path))], {}, path)
        self.changed()
        return self.results

    def _show(self, results: list[Result], uids: dict[str, int], file: str | None) -> None:
        self.results, self.uids, self.file, self.stale = results, uids, file, False
        self.items = [
            self._item(result, finding, case)
            for result in results
            for finding in (*result.report.findings, *result.report.notes)
            for case in finding.cases
        ]
        seen: Counter[str] = Counter()
        for item in self.items:
            item.key = f"{(key := item.key)}\n{seen[key]}"
            seen[key] += 1
        self.items.sort(key=lambda item: LEVELS.index(item.level))
        self.current = self.current and self.find(self.current.key)
        self.current_row = self.current_row if self.in_row(self.current_row) else ""

    def _item(self, result: Result, finding: "Finding", case: "Case") -> Item:
        from ..validation.findings import place_names

        model = result.model
        links = list(dict.fromkeys(key for place in case.places for key in _links_at(model, place.path)))
        names = [place.object for place in case.places if place.object]
        names = names or [model.locate(("links", key)).object or "" for key in links]
        objects = [self.uids[name] for name in dict.fromkeys(names) if name in self.uids]
        subject = place_names(case) or case.places[0].kind
        return Item(result, finding, case, level_of(finding), subject, links[0] if links else "", objects, links)

    def in_row(self, row: str) -> list[Item]:
        return [item for item in self.items if item.row == row]

    def is_selected(self, item: Item) -> bool:
        """With no selection, everything counts as selected."""
        return item is self.current if self.current else self.current_row in ("", item.row)

    def find(self, key: str) -> Item | None:
        return next((item for item in self.items if item.key == key), None)


def _links_at(model: "Document", path: tuple[Any, ...]) -> list[str]:
    from ..core.data_paths import section

    if path[:1] == ("links",) and len(path) > 1:
        found = [path[1]]
    elif path[:1] in (("joints",), ("sensors",)) and len(path) > 1:
        found = [section(section(model, path[0]), path[1]).get("child" if path[0] == "joints" else "link")]
    elif path[:2] in (("build", "parts"), ("build", "chassis")):
        owner = section(section(model, "build"), path[1])
        found = (section(owner, path[2]) if path[1] == "parts" and len(path) > 2 else owner).get("links") or []
    else:
        return []
    known = section(model, "links")
    return [key for key in found if isinstance(key, str) and key in known] if isinstance(found, list) else []


def objects_by_uid() -> dict[int, Any]:
    return {uid(obj): obj for obj in bpy.data.objects}


session = Session()
