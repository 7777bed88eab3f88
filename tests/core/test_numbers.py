from fractions import Fraction

import pytest

from generator.core.dice import chance_at_least
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.core.text import percent
from generator.core.units import YARD, duration, length


@pytest.mark.parametrize(("target", "ways"), [(2, 36), (4, 33), (6, 26), (7, 21), (9, 10), (11, 3), (12, 1), (13, 0)])
def test_chances_on_two_dice(target, ways):
    assert chance_at_least(2, target) == Fraction(ways, 36)


def test_per_cent_rounds_to_the_nearest():
    assert [percent(Fraction(n, 36)) for n in (0, 1, 3, 10, 35, 36)] == ["0", "3", "8", "28", "97", "100"]


@pytest.mark.parametrize(("typed", "number"), [("7", 7), ("+7", 7), ("007", 7), ("7.0", 7), ("7,0", 7), ("−2", -2)])
def test_whole_numbers_as_typed(typed, number):
    assert as_whole(typed) == number


@pytest.mark.parametrize("typed", ["7.5", "1,000", "1.000", "2d6", "", "1e3", "9" * 5000])
def test_what_is_no_small_whole_number_is_refused(typed):
    with pytest.raises(Fault):
        as_whole(typed)


@pytest.mark.parametrize("typed", ["40", "40 yards", "40yd", "40 YDS.", "120 ft", "36.576 m"])
def test_lengths_as_typed(typed):
    assert length(typed, YARD) == 40


@pytest.mark.parametrize("typed", ["90", "90s", "90 Secs.", "1.5 min", "1,5 min", "1 min and 30 s", "1:30", "9 rounds"])
def test_times_as_typed(typed):
    assert duration(typed, 10) == 90


@pytest.mark.parametrize(
    "typed", ["", "-5 s", "5 km", "30 s 1 min", "1 min 30", "1:75", "1,000 s", "5-10 s", "1/2 min"]
)
def test_what_is_no_plain_time_is_refused(typed):
    with pytest.raises(Fault):
        duration(typed, 10)


def test_only_the_certain_rounds_to_0_or_100():
    assert [percent(Fraction(n, 7776)) for n in (1, 7775)] == ["<1", ">99"]
