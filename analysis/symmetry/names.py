"""Reads the side of the robot from a name."""

from collections.abc import Iterator
from functools import lru_cache

from ...core.patterns import deferred

_WORDS = {"left": "right", "Left": "Right", "LEFT": "RIGHT"}
_OPPOSITE = _WORDS | {right: left for left, right in _WORDS.items()}
_LETTERS = str.maketrans("lrLR", "rlRL")
_WORD = deferred("|".join(_OPPOSITE))
# l_hip, LHip, leg_l1, FL_thigh, lh_palm: one or two letters that stand alone, or before a capital.
_CODE = deferred(
    r"(?<![A-Za-z])(?:[lr][fhmbra]?|[fhmbr][lr]|[LR][FHMBRA]?|[FHMBR][LR])(?![a-z])|(?<=[a-z])[LR](?![a-z])"
)
_JOINED = deferred(r"(?!link|left|right|rear|leg|lower|rot|roll)[lr][a-z]{3}")  # lfemur and rfemur
_ENDS = deferred(r"(?i)front|rear|hind|back|middle|mid")


def opposite_names(name: str) -> Iterator[str]:
    """What the same part on the other side may be called, the most likely name first."""
    return iter(_remembered_opposites(name))


@lru_cache(maxsize=4096)
def _remembered_opposites(name: str) -> tuple[str, ...]:
    return tuple(_opposites(name))


def _opposites(name: str) -> Iterator[str]:
    if _WORD.search(name):
        yield _WORD.sub(lambda word: _OPPOSITE[word[0]], name)
        for word in _WORD.finditer(name):
            yield name[: word.start()] + _OPPOSITE[word[0]] + name[word.end() :]
    places = [at for code in _CODE.finditer(name) for at in reversed(range(*code.span())) if name[at] in "lrLR"]
    swapped = [name[:at] + name[at].translate(_LETTERS) + name[at + 1 :] for at in places]
    yield from swapped
    for each in swapped[:1] if _WORD.search(name) else ():
        yield _WORD.sub(lambda word: _OPPOSITE[word[0]], each)
    if _JOINED.match(name):
        yield name[0].translate(_LETTERS) + name[1:]
    if len(places) > 1:
        yield "".join(letter.translate(_LETTERS) if at in places else letter for at, letter in enumerate(name))


def is_left(name: str, opposite: str) -> bool:
    """Of two names that differ in their side."""
    return next((a.lower() < b.lower() for a, b in zip(name, opposite, strict=False) if a != b), True)


@lru_cache(maxsize=4096)
def without_side(name: str) -> str:
    """The same for all four legs."""
    return _CODE.sub("", _ENDS.sub("", _WORD.sub("", name)))
