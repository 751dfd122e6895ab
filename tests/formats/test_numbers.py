"""The fast parser of number lists, against Python's own `float` and `int`."""

import numpy as np
import pytest

from kinelint.formats.meshes.numbers import floats, integer_column, integers, words_per_line

pytestmark = pytest.mark.filterwarnings("error:string or file could not be read")
SEPARATORS = [" ", " ", " ", "\n", "\r\n    ", "\t"]


def spaced(words, random):
    gaps = random.choice(SEPARATORS, len(words))
    return "".join(word + gap for word, gap in zip(words, gaps, strict=True)).encode()


@pytest.mark.parametrize("style", ["%.7g", "%.9g", "%.6f", "%.12f", "%.15g", "%.17g", "%e", "%.0f", "%+.3f"])
def test_floats_are_rounded_as_python_rounds_them(style):
    random = np.random.default_rng(0)
    words = [style % value for value in random.normal(size=40_000) * 10.0 ** random.integers(-4, 4, 40_000)]
    rare = ["-0", "0", "1.", ".5", "-.5", "1E3", "1e-30", "123456789", "99999999.9999999", "0.0000000000000001", "inf"]
    for word, at in zip(rare * 3, random.integers(0, len(words), 3 * len(rare)), strict=True):
        words[at] = word
    expected = np.array([float(word) for word in words])
    assert floats(spaced(words, random)).tobytes() == expected.tobytes()
    assert floats(" ".join(words)).tobytes() == expected.tobytes()


@pytest.mark.parametrize("last", ["7", "99999999", "100000000", "-3", "+3", "007"])
def test_integers(last):
    random = np.random.default_rng(1)
    words = [*map(str, random.integers(0, 10 ** random.integers(1, 9, 60_000))), last]
    assert integers(memoryview(spaced(words, random))).tolist() == [int(word) for word in words]


@pytest.mark.parametrize("parse", [floats, integers])
@pytest.mark.parametrize("word", ["x", "1x", "-", "1.2.3", "--1", "1:2", "1/2", "\x01", "é", "0.1x23456789", "."])
def test_a_word_that_is_no_number_is_refused(parse, word):
    with pytest.raises((ValueError, DeprecationWarning)):
        parse("12 " * 3000 + word + ";" * (word == "-") + " 12" * 3000)


@pytest.mark.parametrize("text", [None, "", " \n", " " * 300_000])
def test_no_numbers(text):
    assert len(floats(text)) == len(integers(text)) == 0


@pytest.mark.parametrize(("width", "column"), [(1, 0), (2, 1), (3, 0), (5, 3)])
@pytest.mark.parametrize("separator", [" ", " \n"])
def test_a_column_of_a_table_that_spans_several_chunks(width, column, separator):
    numbers = np.random.default_rng(2).integers(0, 10**6, 100_001).tolist()
    values, count = integer_column(separator.join(map(str, numbers)), width, column)
    assert (values.tolist(), count) == (numbers[column::width], len(numbers))


def test_words_per_line():
    lines = ["1 2 3", "", "  a/b\tc ", "é", " "]
    assert words_per_line("\n".join(lines)).tolist() == [len(line.split()) for line in lines]
