"""Parses long lists of decimal numbers, several times faster than `np.fromstring` and with the same results.

Eight characters are read as one 64-bit word, and three multiplications turn the word into the number that it spells.
Whatever is unusual, such as an exponent or a value that is no number, is left to numpy.
"""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Floats, Ints

Text = str | bytes | memoryview | None

_SHORT = 4000  # bytes; numpy is faster for less
_CHUNK = 1 << 18  # bytes at a time, so that temporary arrays stay in the processor's cache
_PADDING = 16  # spaces around a chunk, because a word may reach past its first or last number
_EXACT_DIGITS = 15  # such an integer is exact as a float, so one division rounds correctly
_SPACE = re.compile(rb"\s")
_POWERS = 10.0 ** np.arange(17)
_ZEROS = np.uint64(0x3030303030303030)
_LAST_BYTES = np.array([2**64 - 2 ** (64 - 8 * count) for count in range(9)], np.uint64)


def floats(text: Text) -> Floats:
    parts, is_usual = list[Floats](), True
    for chunk in _chunks(text):
        values = _decimals(chunk) if is_usual and len(chunk) > _SHORT else None
        is_usual = values is not None  # one program wrote the list, so the rest of it will be alike
        parts.append(_with_numpy(bytes(chunk), np.float64) if values is None else values)
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def integers(text: Text) -> Ints:
    return integer_column(text, 1, 0)[0]


def integer_column(text: Text, width: int, column: int) -> tuple[Ints, int]:
    """One column of a table that is written row by row, and how many numbers the whole table has."""
    parts, count = list[Ints](), 0
    for chunk in _chunks(text):
        wanted = slice((column - count) % width, None, width)
        if len(chunk) > _SHORT and (found := _naturals(chunk, wanted)):
            values, more = found
        else:
            whole = _with_numpy(bytes(chunk), np.int64)
            values, more = whole[wanted], len(whole)
        parts.append(values)
        count += more
    return parts[0] if len(parts) == 1 else np.concatenate(parts), count


def words_per_line(text: str) -> Ints:
    characters = np.frombuffer(f" {text}\n".encode(errors="replace"), np.uint8)
    is_space = characters <= ord(" ")
    starts = np.flatnonzero(is_space[:-1] > is_space[1:])
    return np.diff(starts.searchsorted(np.flatnonzero(characters == ord("\n"))), prepend=0)


def _with_numpy(data: bytes, kind: type) -> Any:
    return np.fromstring(data, dtype=kind, sep=" ") if data and not data.isspace() else np.zeros(0, kind)


def _chunks(text: Text) -> Iterator[Any]:
    """A short text as it is. Of a long one, arrays of whole numbers with spaces around them."""
    data = text.encode(errors="replace") if isinstance(text, str) else text or b""
    if len(data) <= _SHORT:
        yield data
        return
    characters, start = np.frombuffer(data, np.uint8), 0
    while start < len(data):
        space = _SPACE.search(data, start + _CHUNK)
        end = space.start() if space else len(data)
        chunk = np.empty(end - start + 2 * _PADDING, np.uint8)
        chunk[:_PADDING], chunk[_PADDING:-_PADDING], chunk[-_PADDING:] = ord(" "), characters[start:end], ord(" ")
        yield chunk
        start = end


def _words(chunk: Any) -> tuple[Ints, Ints] | None:
    """The positions of the spaces before and after each word. None if there is a control character that is no white
    space."""
    if chunk.min() < ord(" ") and ((chunk < ord(" ")) & (chunk - np.uint8(ord("\t")) > 4)).any():
        return None
    is_space = chunk <= ord(" ")
    first, last = int(is_space.argmin()), len(chunk) - int(is_space[::-1][:256].argmin())
    if first and not (is_space[first : last - 1] & is_space[first + 1 : last]).any() and not is_space[last - 1]:
        spaces = is_space[: last + 1].nonzero()[0][first - 1 :]  # single spaces: one list serves for both
        return spaces[:-1], spaces[1:]
    edges = (is_space[:-1] != is_space[1:]).nonzero()[0]
    return edges[::2].copy(), edges[1::2] + 1


def _eight_from(chunk: Any, starts: Ints) -> Any:
    """Eight characters as one word, with the first in its lowest byte. A digit's byte holds its value."""
    words: Any = np.ndarray(len(chunk) - 7, "<u8", chunk, strides=(1,))[starts]
    words ^= _ZEROS
    return words


def _digits(chunk: Any, ends: Ints, counts: Ints) -> Any:
    """The last `counts` characters before each end, at most eight, with zeros before them."""
    words = _eight_from(chunk, ends - 8)
    words &= _LAST_BYTES.take(counts, mode="clip")
    return words


def _leading_digits(chunk: Any, starts: Ints) -> tuple[Any, Ints]:
    """The characters before a point, an exponent or a space, as `_digits` gives them, and their number. That number is
    0 if there are more than seven."""
    words = _eight_from(chunk, starts)
    others = words >> np.uint64(4) & np.uint64(0x0101010101010101)
    counts = (others & -others) * np.uint64(0x0001020304050607) >> np.uint64(56)  # the lowest byte that is marked
    return words << (np.uint64(64) - counts * np.uint64(8)), counts.view(np.int64)


def _value(words: Any) -> Ints:
    """Joins the digits in pairs, then in fours, then all eight. It overwrites `words`."""
    for bits, base, mask in ((8, 10, 0x00FF00FF00FF00FF), (16, 100, 0x0000FFFF0000FFFF), (32, 10_000, 0)):
        words *= np.uint64(base << bits | 1)
        words >>= np.uint64(bits)
        if mask:
            words &= np.uint64(mask)
    return words.view(np.int64)


def _has_other_characters(words: Any) -> Any:
    return (words | (words + np.uint64(0x0606060606060606))) & np.uint64(0xF0F0F0F0F0F0F0F0) != 0


def _naturals(chunk: Any, wanted: slice) -> tuple[Ints, int] | None:
    """The wanted numbers, and how many there are in all."""
    if chunk.max() > ord("9") or (chunk - np.uint8(ord("!"))).min() < ord("0") - ord("!"):
        return None
    if (found := _words(chunk)) is None:
        return None
    ends = found[1][wanted]
    counts = ends - found[0][wanted] - 1
    return None if counts.max(initial=0) > 8 else (_value(_digits(chunk, ends, counts)), len(found[1]))


def _decimals(chunk: Any) -> Floats | None:
    if (found := _words(chunk)) is None:
        return None
    starts, ends = found[0] + 1, found[1]
    negative = chunk.take(starts) == ord("-")
    whole, before = _leading_digits(chunk, starts + negative)
    points = starts + negative + before
    after = np.maximum(ends - points - 1, 0)
    fraction = _digits(chunk, ends, after)
    unusual = _has_other_characters(whole) | _has_other_characters(fraction)
    unusual |= (before < 1) | (before + after > _EXACT_DIGITS) | ((points < ends) & (chunk.take(points) != ord(".")))
    scale = _POWERS.take(after, mode="clip")
    values = _value(whole) * scale + _value(fraction)
    long = np.flatnonzero(after > 8)
    leading = _digits(chunk, ends[long] - 8, after[long] - 8)
    unusual[long] |= _has_other_characters(leading)
    values[long] += _value(leading) * 1e8
    values /= scale
    values *= 1 - 2.0 * negative
    if len(rows := np.flatnonzero(unusual)) > len(values) // 4:
        return None
    sizes = ends[rows] - starts[rows] + 1  # with the space that follows
    others = chunk.take(np.arange(sizes.sum()) + np.repeat(starts[rows] - sizes.cumsum() + sizes, sizes))
    if len(parsed := _with_numpy(bytes(others), np.float64)) != len(rows):
        return None
    values[rows] = parsed
    return values
