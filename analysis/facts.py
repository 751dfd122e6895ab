"""Derives each fact about a document once, when a rule first asks for it."""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..core.cases import Place
from ..core.data_paths import section
from ..model.document import Document

if TYPE_CHECKING:
    from ..core.settings import Settings

D = TypeVar("D", bound=Document)
T = TypeVar("T")


class Undecided(Exception):
    """A fact cannot be derived because something is broken. The reason reads on from "… because"."""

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
        self.derived: dict[Callable[..., Any], Any] = {}

    def remembered(self, key: Hashable, derive: Callable[[], T]) -> T:
        """`derive()`, or what it gave in an earlier run. The key holds all that it depends on."""
        if self.memory is None:
            return derive()
        try:
            return self.memory[key]
        except KeyError:
            found = self.memory[key] = derive()
            return found

    def remembered_for(self, entry: object, topic: Hashable, derive: Callable[[], T]) -> T:
        """For what depends on one entry of the dictionary alone. Keeping the entry keeps its id from being reused."""
        return derive() if self.memory is None else self.remembered((topic, id(entry)), lambda: (entry, derive()))[1]

    def while_equal(self, topic: Hashable, inputs: object, derive: Callable[[], T]) -> T:
        """The last run's result, if its inputs were equal. Comparing entries that are still the same is quick."""
        last: list[Any] = self.remembered(topic, list)
        if not last or last[0] != inputs:
            last[:] = inputs, derive()
        return last[1]

    def of_changed(self, topic: str, find: Callable[[Any], Iterable[T]]) -> list[T]:
        """`find(model)`, for a search that looks at each link and joint alone. If the last run found nothing, those
        that it saw are left out."""
        if self.memory is None:
            return list(find(self.model))
        clean: dict[int, Any] = self.remembered(topic, dict)
        seen = {kind: section(self.model, kind) for kind in ("links", "joints")}
        new = {kind: {key: each for key, each in seen[kind].items() if id(each) not in clean} for kind in seen}
        found = list(find({**self.model, **new}))
        clean.clear()
        clean |= {id(each): each for kind in seen if not found for each in seen[kind].values()}
        return found


def fact(derive: Callable[[Facts[D]], T]) -> Callable[[Facts[D]], T]:
    """Makes `derive(facts)` run once per validation. If it raises Undecided, so does every later call."""

    @wraps(derive)
    def once(facts: Facts[D]) -> T:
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
