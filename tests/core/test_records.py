from dataclasses import FrozenInstanceError, replace

import pytest

from kinelint.core.records import record


@record
class Pair:
    first: int
    second: str


def test_a_record_takes_values_by_position_or_name():
    assert repr(Pair(1, second="b")) == repr(Pair(second="b", first=1)) == "Pair(first=1, second='b')"
    assert vars(replace(Pair(1, "b"), first=2)) == {"first": 2, "second": "b"}


@pytest.mark.parametrize(
    ("values", "named"), [((1,), {}), ((1, "b", 3), {}), ((1,), {"third": 3}), ((1, "b"), {"first": 1})]
)
def test_a_record_refuses_missing_extra_and_repeated_values(values, named):
    with pytest.raises(TypeError, match="first, second"):
        Pair(*values, **named)


def test_a_record_is_frozen_and_compares_by_identity():
    with pytest.raises(FrozenInstanceError):
        Pair(1, "b").first = 2
    assert Pair(1, "b") != Pair(1, "b")
