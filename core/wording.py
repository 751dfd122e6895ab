"""Small pieces that messages are made of."""

from collections.abc import Iterable
from functools import lru_cache
from math import degrees


def nearest(name: object, known: Iterable[str]) -> str | None:
    return _nearest(str(name), tuple(known))


@lru_cache(maxsize=256)  # a slip is often repeated on every joint
def _nearest(name: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    by_lowercase = {candidate.lower(): candidate for candidate in known}
    matches = get_close_matches(name.lower(), by_lowercase, n=1, cutoff=0.6)
    return by_lowercase[matches[0]] if matches else None


def suggestion(name: object, known: Iterable[str]) -> str:
    """A sentence that names the nearest valid name, with a leading space; or nothing."""
    match, (stem, _, suffix) = nearest(name, known), str(name).rpartition("_")
    # A suffix that most names have does not make two of them alike.
    if match and suffix in ("link", "joint", "frame") and match.endswith(f"_{suffix}"):
        match = match if nearest(stem, [match.removesuffix(f"_{suffix}")]) else None
    return f" Did you mean `{match}`?" if match else ""


def listing(names: Iterable[object], most: int = 6) -> str:
    """`a`, `b` and `c`; or `a`, `b` and 7 more."""
    words = [f"`{name}`" for name in names]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def vector(values: Iterable[float]) -> str:
    return "(" + ", ".join(f"{value + 0.0:.4g}" for value in values) + ")"


def joint_position(position: float, turns: bool) -> str:
    return f"{position:.3g} rad ({degrees(position):.0f}°)" if turns else distance(position)


def distance(metres: float) -> str:
    return f"{metres * 1000:.3g} mm" if abs(metres) < 0.9995 else f"{metres:.4g} m"
