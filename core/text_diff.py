"""Writes a unified diff. difflib alone needs quadratic time where many lines are alike, as they are in a robot."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import pairwise


def unified_diff(old: list[str], new: list[str], file: str) -> Iterator[str]:
    """The lines keep their endings. Yields nothing if the texts are equal."""
    for number, hunk in enumerate(_PatienceMatcher(old, new).get_grouped_opcodes()):
        if not number:
            yield from (f"--- {file}\n", f"+++ {file}\n")
        yield f"@@ -{_span(hunk[0][1], hunk[-1][2])} +{_span(hunk[0][3], hunk[-1][4])} @@\n"
        for tag, old_start, old_end, new_start, new_end in hunk:
            yield from ((" " if tag == "equal" else "-") + line for line in old[old_start:old_end])
            if tag != "equal":
                yield from ("+" + line for line in new[new_start:new_end])


def _span(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"


class _PatienceMatcher(SequenceMatcher[str]):
    """Cuts both texts at the lines that occur once in each, and leaves only the pieces between them to difflib."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self.old, self.new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self.old, self.new
        cuts = [(0, 0), *_anchors(old, new), (len(old), len(new))]
        blocks = [Match(0, 0, 0)]
        for (a, b), (a_end, b_end) in pairwise(cuts):
            ours, theirs = old[a:a_end], new[b:b_end]
            found = [(0, 0, len(ours))] if ours == theirs else SequenceMatcher(None, ours, theirs).get_matching_blocks()
            for i, j, size in found:
                last = blocks[-1]
                if (last.a + last.size, last.b + last.size) == (a + i, b + j):
                    blocks[-1] = Match(last.a, last.b, last.size + size)
                elif size:
                    blocks.append(Match(a + i, b + j, size))
        return [*blocks, Match(len(old), len(new), 0)]


def _anchors(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """The positions of as many unique lines as are in the same order in both texts."""
    in_old, in_new = Counter(old), Counter(new)
    position = {line: index for index, line in enumerate(new) if in_new[line] == in_old[line] == 1}
    ends: list[int] = []  # the least position in `new` at which an increasing run of each length can end
    ranked = []
    for index, line in enumerate(old):
        if line in position:
            length = bisect_left(ends, position[line])
            ends[length : length + 1] = [position[line]]
            ranked.append((length, index, position[line]))
    run: list[tuple[int, int]] = []
    for length, a, b in reversed(ranked):
        if length == len(ends) - 1 - len(run):
            run.append((a, b))
    return run[::-1]
