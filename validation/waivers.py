"""Matches cases against the waivers of the settings and of the model."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from ..core.cases import Case, Place, Verdict, fail
from ..core.data_paths import section
from ..core.settings import Settings, Waiver
from ..model.document import Document
from .findings import place_names
from .rule import matches

UNUSED = "waiver.unused"


def _fits(name: str, pattern: str) -> bool:
    return name == pattern or fnmatchcase(name, pattern)


class Waivers:
    def __init__(self, document: Document, settings: Settings) -> None:
        self.document = document
        name = str(document.get("name") or "")
        saved = [
            Waiver(entry.get("rule", ""), entry.get("place", ""), entry.get("reason", ""), name, document.source)
            for entry in getattr(document, "waivers", ())
        ]
        self.all = [waiver for waiver in (*settings.waivers, *saved) if _fits(name, waiver.model)]
        self.used: set[Waiver] = set()

    def fitting(self, rule: str, case: Case) -> list[Waiver]:
        if not self.all or rule == self.document.stopped_by:
            return []
        names = [place_names(case), *(place.name for place in case.places)]
        return [w for w in self.all if matches(rule, w.rule) and any(_fits(name, w.place) for name in names)]

    def covers(self, rule: str, case: Case) -> bool:
        if fitting := self.fitting(rule, case):
            self.used.update(fitting)
            case.evidence = {**case.evidence, "waiver": fitting[0].reason}
            return True
        return False

    def unused(self, verdicts: Mapping[str, Verdict]) -> Iterator[Case]:
        for waiver in self.all:
            judged = [verdict for rule, verdict in verdicts.items() if matches(rule, waiver.rule)]
            if waiver not in self.used and judged and "unknown" not in judged and self._is_meant_here(waiver):
                yield fail(
                    Place("waiver", waiver.place, None, waiver.file, waiver.line),
                    f"`{waiver.rule}` no longer fails here, so the waiver ({waiver.reason}) would only hide a new "
                    "fault. Fix: remove it.",
                    cause="unused",
                    alone=True,
                    rule=waiver.rule,
                )

    def _is_meant_here(self, waiver: Waiver) -> bool:
        """One kinelint.yaml may serve many robots. A waiver that names no model speaks of those with its place."""
        if waiver.model != "*":
            return True
        name = waiver.place.split(" + ")[0]
        collections = ("links", "joints", "sensors", "motors", "materials")
        return name == self.document.get("name") or any(name in section(self.document, key) for key in collections)
