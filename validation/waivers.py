"""Matches cases against the waivers of the settings and of the model."""

from collections.abc import Iterator, Mapping
from copy import copy
from fnmatch import fnmatchcase
from pathlib import PurePath

from ..core.cases import Case, Place, Verdict, fail
from ..core.data_paths import section
from ..core.settings import Settings, Waiver
from ..model.document import Document, Model
from .findings import OLD_SYNTAX, place_names
from .report import Report
from .rule import matches

UNUSED = "waiver.unused"
_ABOUT_THE_SOURCE = ("scene", "xacro", "mesh.portable")  # what these rules find does not survive a conversion


def _fits(name: str, pattern: str) -> bool:
    """The order of the names in `hand + torso` does not matter, because an export can reorder the links."""
    return fnmatchcase(name, pattern) or sorted(name.split(" + ")) == sorted(pattern.split(" + "))


def with_waivers(model: Model, report: Report) -> Model:
    """A copy for an export or an import. It holds the model's own waivers, and those from the settings that the
    report has used."""
    waivers = {(each["rule"], each["place"]): each["reason"] for each in model.waivers}
    own_reasons = set(waivers.values())
    for finding in (*report.findings, *report.notes):
        for rule, case in finding.by_rule():
            if (reason := case.evidence.get("waiver")) and reason not in own_reasons and place_names(case):
                waivers.setdefault((rule, place_names(case)), reason)
    travelling = copy(model)
    travelling.waivers = [
        {"rule": rule, "place": place, "reason": reason}
        for (rule, place), reason in waivers.items()
        if not any(matches(rule, pattern) for pattern in _ABOUT_THE_SOURCE)
    ]
    return travelling


class Waivers:
    def __init__(self, document: Document, settings: Settings) -> None:
        self.document = document
        name = str(document.get("name") or "")
        saved = []
        for index, entry in enumerate(getattr(document, "waivers", ())):
            at = document.locations.get(("waivers", index))
            file, line = (at.file, at.line) if at else (document.source, None)
            rule, place, reason = (entry.get(key, "") for key in ("rule", "place", "reason"))
            saved.append(Waiver(rule, place, reason, name, file, line))
        self.all = [waiver for waiver in (*settings.waivers, *saved) if _fits(name, waiver.model)]
        self.used: set[Waiver] = set()

    def fitting(self, rule: str, case: Case) -> list[Waiver]:
        if not self.all or rule == self.document.stopped_by:
            return []
        names = [place_names(case), *(place.name for place in case.places)]
        # Old syntax used to be reported once, at one file, so a waiver for any file covers the model.
        if rule == OLD_SYNTAX and isinstance(self.document, Model):
            files = (self.document.source, *self.document.observed.get("included", ()))
            names += [PurePath(file).name for file in files if file]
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
        """One kinelint.yaml may serve many robots. A waiver without a model applies to those that have its place."""
        if waiver.model != "*":
            return True
        name = waiver.place.split(" + ")[0]
        collections = ("links", "joints", "sensors", "motors", "materials")
        return name == self.document.get("name") or any(name in section(self.document, key) for key in collections)
