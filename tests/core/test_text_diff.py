import difflib
import re

from hypothesis import given
from hypothesis import strategies as st

from kinelint.core.text_diff import unified_diff

LINES = st.lists(st.integers(0, 25).map("{}\n".format), max_size=40)


def patched(old, diff):
    new, position = [], 0
    for line in diff[2:]:
        if hunk := re.match(r"@@ -(\d+)(,0 )?\S* ?\+(\d+)(,0 )?", line):
            start = int(hunk[1]) - (not hunk[2])
            new, position = new + old[position:start], start
            assert len(new) == int(hunk[3]) - (not hunk[4])
            continue
        if line[0] != "+":
            assert old[position] == line[1:]
            position += 1
        new += [line[1:]] * (line[0] != "-")
    return new + old[position:]


@given(LINES, LINES, LINES, LINES)
def test_the_patch_turns_the_old_text_into_the_new(start, removed, added, end):
    for old, new in ((start + removed + end, start + added + end), (start + end, end + start)):
        assert patched(old, list(unified_diff(old, new, "f"))) == new


def test_scattered_changes_are_written_as_difflib_writes_them():
    old = [line for n in range(30) for line in (f"<joint {n}>\n", "<axis/>\n", "<limit 1 -1/>\n", "</joint>\n")]
    new = ["<limit -1 1/>\n" if index in (2, 6, 50, 118) else line for index, line in enumerate(old)]
    assert list(unified_diff(old, new, "f")) == list(difflib.unified_diff(old, new, "f", "f"))
    assert not list(unified_diff(old, old, "f"))
