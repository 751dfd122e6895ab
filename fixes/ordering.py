"""Decides which fixes can be applied together, before the model is validated again."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from ..core.cases import Fix

T = TypeVar("T")
_SHARED = ("home", "configurations", "disabled_collisions")  # each fix adds to these, whatever the others add
OBJECTS, VALUES, INERTIAS, RENAMES = range(4)


def stage(fix: Fix) -> int:
    """Scales change shapes, and shapes change inertias. Renames change the keys of everything, so they come last."""
    if any(edit["op"] == "rename" for edit in fix.edits):
        return RENAMES
    if any("object" in edit for edit in fix.edits):
        return OBJECTS
    return INERTIAS if any("inertial" in edit["path"][2:3] for edit in fix.edits) else VALUES


def next_batch(offers: Iterable[T], fix_of: Callable[[T], Fix]) -> list[T]:
    """Takes the earliest stage, and one fix for each link, joint or material, since it may change the next one."""
    offers = list(offers)
    first = min((stage(fix_of(offer)) for offer in offers), default=None)
    batch: list[T] = []
    taken: set[tuple[object, ...]] = set()
    for offer in offers:
        owners = {tuple(edit.get("path", [edit.get("object")])[:2]) for edit in fix_of(offer).edits}
        owners = {owner for owner in owners if owner[0] not in _SHARED}
        if stage(fix_of(offer)) == first and not owners & taken:
            batch.append(offer)
            taken |= owners
    return batch
