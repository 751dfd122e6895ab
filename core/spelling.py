"""Recognises a misspelt name, strictly enough to report it."""

import re
from collections.abc import Collection
from itertools import pairwise

_SYNONYMS = {
    **dict.fromkeys(("frequency", "freq", "hz"), "rate"),
    **{"odometry": "odom", "command": "cmd", "velocity": "vel", "acceleration": "accel", "rear": "back"},
    **{"maximum": "max", "minimum": "min", "body": "link", "seconds": "s", "sec": "s"},
}


def words_in(name: str) -> list[str]:
    """`leftIMU_link2` has `left`, `IMU`, `link` and `2`."""
    return re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)


def near_miss(name: str, known: Collection[str]) -> str | None:
    """The known name that differs by one letter, or by two if it is long. Letter case is ignored."""
    if ":" in name or name in known or len(name) > 80:
        return None
    # An edit changes at most three pairs of letters. This is much quicker to test than the distance itself.
    pairs = set(pairwise(name.lower()))
    similar = (
        word for word in known if abs(len(word) - len(name)) <= 2 and len(pairs - set(pairwise(word.lower()))) <= 6
    )
    distance, nearest = min(((_edit_distance(name.lower(), word.lower()), word) for word in similar), default=(0, None))
    return nearest if nearest and distance <= (1 if len(nearest) < 7 else 2) else None


def respelling(name: str, known: Collection[str]) -> str | None:
    """The known name that differs in its style, as `updateRate` does from `update_rate`, or by a slip in a long word.

    `linear.y` is no misspelling of `linear.x`, nor is `min_speed` one of `max_speed`.
    """
    if name in known:
        return None
    by_letters = {_letters(word): word for word in known}
    if (letters := _letters(name)) in by_letters:
        return by_letters[letters]
    for other, word in by_letters.items():
        if len(other) > 6 and abs(len(other) - len(letters)) <= 1 and _edit_distance(letters, other) == 1:
            replaced = {each for pair in zip(letters, other, strict=False) if pair[0] != pair[1] for each in pair}
            if len(other) != len(letters) or not (replaced <= set("xyz") or replaced <= set("0123456789")):
                return word
    return None


def rewording(name: str, known: Collection[str]) -> str | None:
    """The only known name of a setting that says the same in other words, or has one word more or fewer: `frameId` for
    `frameName`, `odom_topic` for `odometryTopic`, or `windDirectionMean` for `windDirection`."""
    own, others = _meaning(name), {word: _meaning(word) for word in known}
    same = [word for word, meaning in others.items() if meaning == own]
    near = [word for word, meaning in others.items() if len(meaning ^ own) == 1 and len(meaning & own) > 1]
    found = same or near
    return found[0] if own and len(found) == 1 and name not in known else None


def _meaning(name: str) -> set[str]:
    words = (word.lower() for word in words_in(name))
    return {_SYNONYMS.get(word, word) for word in words} - {"name", "id", "in"}


def nearly_named(name: str, known: Collection[str]) -> str | None:
    """The only known name that respells this one, or adds a prefix or a suffix such as `_link` to it."""
    if len(name) < 4 or name in known:
        return None
    longer = [
        each for each in known if each.endswith((f"/{name}", f"_{name}")) or each in (f"{name}_link", f"{name}_joint")
    ]
    return respelling(name, known) or (longer[0] if len(longer) == 1 else None)


def differs_by_a_slip(word: str, other: str) -> bool:
    """By one letter, but not as a plural, an axis or a side does. Many short words differ by one letter."""
    if abs(len(word) - len(other)) > 1 or len(other) < 5 or word[0] != other[0] or word == other:
        return False
    return word.rstrip("sxyz") != other.rstrip("sxyz") and _edit_distance(word, other) == 1


def _letters(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "")


def _edit_distance(first: str, second: str) -> int:
    """The Damerau-Levenshtein distance: letters added, removed, changed or swapped."""
    rows = [list(range(len(second) + 1))]
    for i, a in enumerate(first, 1):
        row = [i]
        for j, b in enumerate(second, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (a != b))
            if i > 1 and j > 1 and a == second[j - 2] and first[i - 2] == b:
                cost = min(cost, rows[-2][j - 2] + 1)
            row.append(cost)
        rows.append(row)
    return rows[-1][-1]
