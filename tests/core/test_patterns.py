import re

import pytest

from kinelint.core.patterns import deferred


def test_a_deferred_pattern_acts_as_the_compiled_one():
    pattern = deferred(r"a.(?P<last>c)", re.DOTALL)
    assert (pattern.sub("", "xa\ncx"), pattern.match("abc")["last"], pattern.groups) == ("xx", "c", 1)


def test_it_is_compiled_only_on_first_use():
    broken = deferred("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.match("")
