"""Finds the name that a copied path would have had, if it had been edited for its new owner."""

import re
from collections.abc import Iterator
from functools import lru_cache

_WORD = re.compile(r"[A-Za-z]*\d[A-Za-z\d]*|[A-Za-z]+")
_SIDES = ({"left", "right"}, {"l", "r"}, {"front", "rear", "back"}, {"fl", "fr", "rl", "rr", "hl", "hr"})

_SETS = ({"x", "y", "z"}, {"roll", "pitch", "yaw"}, {"lower", "upper"}, {"min", "max"}, {"xyz", "rpy"})


def are_counterparts(first: str, second: str) -> bool:
    """Whether two names stand for parts of one value, as `cam_roll` and `cam_yaw` do."""
    ours, theirs = first.lower().split("_"), second.lower().split("_")
    unequal = [{a, b} for a, b in zip(ours, theirs, strict=False) if a != b]
    return len(ours) == len(theirs) and len(unequal) == 1 and any(unequal[0] <= each for each in _SETS)


def own_versions(path: str, owner: str) -> Iterator[str]:
    """`meshes/arm5/link2.stl` gives `meshes/arm6/link2.stl` for `arm6`, and `meshes/arm5/link3.stl` for `link3`."""
    own = _WORD.findall(owner)
    words = _WORD.findall(path)
    for word in dict.fromkeys(word for word in words if word not in own):
        for meant in (each for each in own if each not in words and _are_rivals(word.lower(), each.lower())):
            yield re.sub(rf"(?<![A-Za-z\d]){word}(?![A-Za-z\d])", meant, path)


@lru_cache(maxsize=4096)
def _are_rivals(first: str, second: str) -> bool:
    """Two sides, or two words that differ only in their numbers."""
    return re.sub(r"\d+", "#", first) == re.sub(r"\d+", "#", second) or any({first, second} <= each for each in _SIDES)
