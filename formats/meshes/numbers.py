"""Parses long lists of decimal numbers, several times faster than `np.fromstring` and with the same results.

Eight characters are read as one 64-bit word, and three multiplications turn the word into the number that it spells.
Whatever is unusual, such as an exponent or a value that is no number, is left to numpy.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ...geometry.triangle_mesh import Floats, Ints

Text = str | bytes | memoryview | None

_SHORT = 4000  # bytes; numpy is faster for less
_CHUNK = 1 << 17  # bytes at a time, so that temporary arrays stay in the processor's cache
_PADDING = 16  # spaces before a chunk, because a word is read backwards from a number's end
_EXACT_DIGITS = 15  # such an integer is exact as a float, so one division rounds correctly
_POWERS = 10.0 ** np.arange(17)
_ZEROS = np.uint64(0x3030303030303030)
_LAST_BYTES = np.array([2**64 - 2 ** (64 - 8 * count) for count in range(9)], np.uint64)


def floats(text: Text) -> Floats:
    return _parsed(text, np.float64, _decimals)


def integers(text: Text) -> Ints:
    return _parsed(text, np.int64, _naturals)


def _parsed(text: Text, kind: type, fast: Callable[[Any], Any]) -> Any:
    data = text.encode(errors="replace") if isinstance(text, str) else text or b""
    if len(data) < _SHORT:
        return _with_numpy(bytes(data), kind)
    parts, is_usual = list[Any](), True
    for chunk in _chunks(np.frombuffer(data, np.uint8)):
        values = fast(chunk) if is_usual else None
        is_usual = values is not None  # one program wrote the list, so the rest of it will be alike
        parts.append(values if is_usual else _with_numpy(chunk.tobytes(), kind))
    return np.concatenate(parts)


def _with_numpy(data: bytes, kind: type) -> Any:
    return np.fromstring(data, dtype=kind, sep=" ") if data and not data.isspace() else np.zeros(0, kind)


def _chunks(characters: Any) -> Iterator[Any]:
    """Copies of whole numbers, with spaces around them."""
    start = 0
    while start < len(characters):
        end = start + _CHUNK
        spaces = np.flatnonzero(characters[end : end + 64] <= ord(" "))
        end = end + int(spaces[0]) if len(spaces) else len(characters)
        chunk = np.empty(_PADDING + end - start + 1, np.uint8)
        chunk[:_PADDING], chunk[_PADDING:-1], chunk[-1] = ord(" "), characters[start:end], ord(" ")
        yield chunk
        start = end


def _words(chunk: Any) -> tuple[Ints, Ints] | None:
    """Where each run of characters starts and ends, or None if there is a control character that is no white space."""
    if chunk.min() < ord(" ") and ((chunk < ord(" ")) & (chunk - np.uint8(ord("\t")) > 4)).any():
        return None
    spaces = np.flatnonzero(chunk <= ord(" "))[_PADDING - 1 :]
    starts, ends = spaces[:-1] + 1, spaces[1:]
    filled = ends > starts
    return (starts, ends) if filled.all() else (starts[filled], ends[filled])


def _digits(chunk: Any, ends: Ints, counts: Ints) -> Any:
    """The last `counts` characters before each end, at most eight, as one word with a digit in each byte."""
    words = np.ndarray(len(chunk) - 7, "<u8", chunk, strides=(1,))[ends - 8]
    words ^= _ZEROS
    words &= _LAST_BYTES.take(counts, mode="clip")
    return words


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


def _naturals(chunk: Any) -> Ints | None:
    if chunk.max() > ord("9") or (chunk - np.uint8(ord("!"))).min() < ord("0") - ord("!"):
        return None
    if (found := _words(chunk)) is None or (counts := found[1] - found[0]).max(initial=0) > 8:
        return None
    return _value(_digits(chunk, found[1], counts))


def _decimals(chunk: Any) -> Floats | None:
    if (found := _words(chunk)) is None:
        return None
    starts, ends = found
    points = np.flatnonzero(chunk == ord("."))
    if len(points) != len(ends) or ((points < starts) | (points >= ends)).any():
        present, points = points, ends.copy()
        points[_owners(present, ends)] = present
    negative = chunk.take(starts) == ord("-")
    before, after = points - starts - negative, np.maximum(ends - points - 1, 0)
    whole, fraction = _digits(chunk, points, before), _digits(chunk, ends, after)
    unusual = _has_other_characters(whole) | _has_other_characters(fraction)
    unusual |= (before < 1) | (before > 8) | (before + after > _EXACT_DIGITS)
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
    text = chunk.data
    others = [text[start:end] for start, end in zip(starts[rows].tolist(), ends[rows].tolist(), strict=True)]
    if len(parsed := _with_numpy(b" ".join(others), np.float64)) != len(rows):
        return None
    values[rows] = parsed
    return values


def _owners(positions: Ints, ends: Ints) -> Ints:
    """The word that each position lies in."""
    words: Any = np.repeat(np.arange(len(ends), dtype=np.int32), np.diff(ends, prepend=0))
    return words.take(positions)
