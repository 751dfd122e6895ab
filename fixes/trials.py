"""Tries fixes on a copy of the model and validates it again, before they are offered or applied.

This is the one place that guarantees that a safe fix brings no new finding. One that does becomes unsafe, and an unsafe
fix says what it would bring.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from ..core.cases import Case, Edit, Fix
from ..core.data_paths import copied, section
from ..core.errors import UnfitEdit
from ..core.settings import Settings
from ..model.document import Document, Model
from ..validation.engine import Memory, run_rules
from ..validation.findings import subject
from ..validation.report import Report

Found = tuple[str, Case]  # with its rule
# A copy of the dictionary still carries what was observed in the scene, and a fix may leave a waiver unused.
_NOT_COMPARED = ("scene.", "simulation.", "waiver.")
_CHANGES_THE_ROBOT = ("rename", "add_hull")
_MOST_TOLD = 3


def try_safe_fixes(document: Document, report: Report, settings: Settings, memory: Memory | None = None) -> Report:
    """Updates the report's safe fixes, and returns the report. It costs nothing if there are none."""
    offers = [offer for offer in report.offers() if fix_of(offer).safe]
    if offers and isinstance(document, Model):
        from .obstacles import mark_obstacles

        for _, case in offers:
            if case.fix and any(edit["op"] in _CHANGES_THE_ROBOT for edit in case.fix.edits):
                case.fix = case.fix._replace(safe=False)
        mark_obstacles(document, [case for _, case in offers])
        _Trials(document, report, settings, memory).judge([offer for offer in offers if fix_of(offer).safe])
    return report


def try_unsafe_fixes(document: Document, report: Report, settings: Settings, chosen: Iterable[Found]) -> None:
    """Adds to each of the chosen unsafe fixes what it would bring."""
    offers = [offer for offer in chosen if not (fix_of(offer).safe or fix_of(offer).brings)]
    if offers and isinstance(document, Model):
        _Trials(document, report, settings, None).judge_by_rule(offers)


def fix_of(offer: Found) -> Fix:
    assert offer[1].fix
    return offer[1].fix


def _identity(rule: str, case: Case) -> tuple[object, ...]:
    return rule, case.verdict, case.cause, frozenset(place.path[:2] or place.name for place in case.places[:1])


def _all_cases(report: Report) -> list[Found]:
    return [each for finding in report.findings for each in finding.by_rule() if not each[0].startswith(_NOT_COMPARED)]


class _Trials:
    def __init__(self, model: Model, report: Report, settings: Settings, memory: Memory | None) -> None:
        self.model, self.report, self.selected = model, report, bool(settings.select)
        # A fix can do harm that only a rule outside the selection sees.
        self.settings = replace(settings, select=(), simulate=False)
        self.memory = {} if memory is None else memory

    @cached_property
    def before(self) -> set[tuple[object, ...]]:
        report = run_rules(self.model, self.settings, self.memory) if self.selected else self.report
        return {_identity(*each) for each in _all_cases(report)}

    def judge(self, offers: list[Found]) -> None:
        """Afterwards, the fixes that are still safe cause no new finding when they are applied together."""
        if self.new_cases(offers):
            self.judge_by_rule(offers)
            rest = [offer for offer in offers if fix_of(offer).safe]
            if len({rule for rule, _ in rest}) > 1 and (new := self.new_cases(rest)):
                self.blame(rest, new, everyone=True)

    def judge_by_rule(self, offers: list[Found]) -> None:
        for _, same_rule in groupby(sorted(offers, key=lambda offer: offer[0]), key=lambda offer: offer[0]):
            left = list(same_rule)
            while left and (new := self.new_cases(left)):
                left = self.blame(left, new)

    def blame(self, offers: list[Found], new: list[Found], everyone: bool = False) -> list[Found]:
        """Attributes each new case to the fixes at its link or joint, or else to all. Returns the other fixes."""
        at: dict[object, list[Found]] = {}
        for found in new:
            for owner in self.owners(place.path for place in found[1].places):
                at.setdefault(owner, []).append(found)
        near = [
            [
                found
                for owner in self.owners(edit.get("path", ()) for edit in fix_of(offer).edits)
                for found in at.get(owner, ())
            ]
            for offer in offers
        ]
        if everyone or not any(near):
            near = [own or new for own in near]
        for offer, own in zip(offers, near, strict=True):
            if own:
                offer[1].fix = fix_of(offer)._replace(safe=False, brings=_told(own))
        return [offer for offer, own in zip(offers, near, strict=True) if not own]

    def owners(self, paths: Iterable[Iterable[object]]) -> dict[object, None]:
        """A joint and the link that it moves count as one place."""
        heads = [tuple(path)[:2] for path in paths]
        joints = section(self.model, "joints")
        return dict.fromkeys(
            ("links", str(section(joints, str(head[-1])).get("child"))) if head[:1] == ("joints",) else head
            for head in heads
        )

    def new_cases(self, offers: list[Found]) -> list[Found]:
        # An edit of a Blender object, such as applying its scale, leaves the dictionary as it is.
        edits = [edit for offer in offers for edit in fix_of(offer).edits if "object" not in edit]
        if not edits:
            return []
        try:
            edited = _edited(self.model, edits)
        except UnfitEdit:
            return []  # applying it fails in the same way, and says so
        old_keys: dict[tuple[object, ...], str] = {
            (edit["path"][0], edit["value"]): edit["path"][-1] for edit in edits if edit["op"] == "rename"
        }
        report = run_rules(edited, self.settings, self.memory)
        found = [(rule, _under_old_keys(case, old_keys)) for rule, case in _all_cases(report)]
        return [each for each in found if _identity(*each) not in self.before]


def _edited(model: Model, edits: list[Edit]) -> Model:
    """A copy with the edits made. It shares the entries that they do not touch."""
    from .dictionary import apply_edits

    edited = copy(model)
    edited.locations, edited.assets = dict(model.locations), copy(model.assets)
    edited.assets.meshes = dict(model.assets.meshes)
    touched = {tuple(edit["path"][:2]) for edit in edits}
    if any(edit["op"] == "rename" for edit in edits):
        touched = {(key,) for key in model}
    for top in {path[0] for path in touched} & set(model):
        entries = [path[1] for path in touched if path[0] == top and path[1:]]
        if isinstance(model[top], dict) and (top,) not in touched:
            edited[top] = model[top] | {key: copied(model[top][key]) for key in entries if key in model[top]}
        else:
            edited[top] = copied(model[top])
    apply_edits(edited, edits)
    return edited


def _under_old_keys(case: Case, old_keys: Mapping[tuple[object, ...], str]) -> Case:
    first = case.places[0]
    if not old_keys or (old := old_keys.get(first.path[:2])) is None:
        return case
    return replace(case, places=(first._replace(path=(first.path[0], old, *first.path[2:])), *case.places[1:]))


def _kind(case: Case) -> str:
    return "an undecided finding" if case.verdict != "fail" else "an error" if case.severity == "error" else "a warning"


def _told(new: list[Found]) -> tuple[str, ...]:
    told = dict.fromkeys(f"{_kind(case)} of `{rule}` at {subject(case)}" for rule, case in new)
    rest = len(told) - _MOST_TOLD
    return (*list(told)[:_MOST_TOLD], *[f"and {rest} more"] * (rest > 0))
