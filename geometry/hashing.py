"""Finds equal numbers by hashing, which is several times faster than the sorting in `np.unique`."""

from typing import Any

import numpy as np

from .triangle_mesh import Ints

_FACTORS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)  # of SplitMix64


def scrambled(numbers: Any) -> Any:
    """Maps 64-bit unsigned integers one to one, so that similar numbers become unlike."""
    for factor in _FACTORS:
        numbers = (numbers ^ numbers >> np.uint64(31)) * factor
    return numbers


def representatives(keys: Ints) -> Ints:
    """For each key, the index of one key that equals it: the same index for all that are equal."""
    found, waiting, hashes = np.empty(len(keys), np.int64), np.arange(len(keys)), keys.view(np.uint64)
    while len(waiting):
        # All keys go into a table, where one stays in each slot. Those that differ from it try again in another.
        hashes, bits = scrambled(hashes), len(waiting).bit_length()
        slots, table = (hashes >> np.uint64(64 - bits)).view(np.int64), np.empty(1 << bits, np.int64)
        table[slots] = waiting
        found[waiting] = stayed = table.take(slots)
        differs = (keys.take(stayed) != keys.take(waiting)).nonzero()[0]
        waiting, hashes = waiting.take(differs), hashes.take(differs)
    return found
