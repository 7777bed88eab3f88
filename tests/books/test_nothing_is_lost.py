"""However blocks fall on the columns and pages, each word is printed once, whole, and clear of the others."""

import re
from collections import Counter
from itertools import count
from random import Random

import pytest

from tests.books.helpers import printed, table

LAYOUTS = [[], ["--paper", "letter"], ["--paper", "a5"], ["--theme", "large-print"], ["--columns", "1"]]


def random_book(seed, blocks):
    """Returns Markdown in which each word like w12x is different. Those that may be repeated are like h12x."""
    random, numbers = Random(seed), count()

    def words(most, letter="w"):
        return " ".join(f"{letter}{next(numbers)}x" for _ in range(random.randint(1, most)))

    def a_table():
        columns, rows, length = random.choice([(2, 40, 1), (3, 14, 9), (2, 2, 300), (9, 6, 2), (30, 3, 1), (2, 3, 3)])
        cells = [[words(1, "h"), *(words(length) for _ in range(columns - 1))] for _ in range(rows)]
        return table([words(2, "h") for _ in range(columns)], cells)

    makers = [
        *[lambda: words(120)] * 5,
        lambda: f"{'#' * random.randint(1, 4)} {words(3, 'h')}",
        lambda: f"{words(40)} ^[{words(40)}] {words(30)}",
        lambda: "\n".join(f"1. {words(20)}" for _ in range(random.randint(1, 12))),
        lambda: f"::: note\n{words(random.choice([20, 500]))} ^[{words(9)}]\n:::",
        lambda: f"::: read-aloud\n{a_table()}:::",
        lambda: f"> {words(80)}",
        lambda: random.choice(["\\column", "\\page", "***"]),
        a_table,
        a_table,
    ]
    return "\n\n".join(random.choice(makers)() for _ in range(blocks))


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))])
def test_every_word_is_printed_once(desk, seed):
    text = random_book(seed, 30)
    pages = printed(desk, text, *LAYOUTS[seed % len(LAYOUTS)])
    found = Counter(name for page in pages for word in page.words for name in re.findall(r"[wh]\d+x", word.text))
    assert set(found) == set(re.findall(r"[wh]\d+x", text))
    assert [name for name, times in found.items() if times > 1 and name[0] == "w"] == []
