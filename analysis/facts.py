"""Derives each fact about a document once, when a rule first asks for it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..core.cases import Place
from ..model.document import Document

if TYPE_CHECKING:
    from ..core.settings import Settings

D = TypeVar("D", bound=Document)
F = TypeVar("F", bound="Facts[Any]")
T = TypeVar("T")


class Undecided(Exception):
    """A fact cannot be derived because something is broken. The reason completes a sentence that ends in "because"."""

    def __init__(self, reason: str, *places: Place) -> None:
        super().__init__(reason)
        self.reason = reason
        self.places = places


class Facts(Generic[D]):
    def __init__(self, model: D, settings: "Settings", memory: dict[Any, Any] | None = None) -> None:
        self.model = model
        self.settings = settings
        self.place = model.place
        # Results that a caller carries from one run to the next. Such a caller never changes an entry in place.
        self.memory = memory
        self.draws = True  # False if the report will not be drawn, so that costly marks can be left out
        self.derived: dict[Callable[..., Any], Any] = {}
        self.asked: set[Callable[..., Any]] = set()  # the facts that were asked for; the runner clears it
        self.despite_moves: dict[Hashable, Any] = {}  # a later run takes these over if only poses have changed

    def remembered(self, topic: Hashable, inputs: object, derive: Callable[[], T]) -> T:
        """Returns `derive()`, or its result for this topic from an earlier run if the inputs have not changed.

        Wrap a large input in a list: Python then skips the comparison while it is still the same object.
        """
        if self.memory is None:
            return derive()
        try:
            then, found = self.memory[topic]
            if then == inputs:
                return found
        except KeyError:
            pass
        self.memory[topic] = inputs, (found := derive())
        return found

    @property
    def version(self) -> object:
        """Stays the same object from run to run while only poses change."""
        return self.without_poses("version", object)

    def without_poses(self, topic: Hashable, derive: Callable[[], T]) -> T:
        """Returns `derive()`, which reads no pose and no file, or an earlier result if only poses have changed."""
        if topic not in self.despite_moves:
            self.despite_moves[topic] = derive()
        return self.despite_moves[topic]


def fact(derive: Callable[[F], T]) -> Callable[[F], T]:
    """Makes `derive(facts)` run once per validation. If it raises Undecided, so does every later call."""

    @wraps(derive)
    def once(facts: F) -> T:
        facts.asked.add(once)
        if derive not in facts.derived:
            try:
                facts.derived[derive] = derive(facts)
            except Undecided as undecided:
                facts.derived[derive] = undecided
        known = facts.derived[derive]
        if isinstance(known, Undecided):
            raise known
        return known

    return once


def fact_without_poses(derive: Callable[[F], T]) -> Callable[[F], T]:
    """A fact that outlasts a move, as `Facts.without_poses` describes."""
    return fact(wraps(derive)(lambda facts: facts.without_poses(derive, lambda: derive(facts))))
