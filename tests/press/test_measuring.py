"""Properties of the line breaker, the table sizer and the paginator, on random input."""

from random import Random

import pytest

from generator.core.text import bold
from generator.press.column_widths import UNLIMITED, share_width
from generator.press.pagination import PageItem, paginate, paginate_evenly, paginate_in_columns
from generator.press.text.measuring import break_lines, count_lines, widest, width_of

WORDS = ["a", "of", "sword", "two-handed", "Wyrmwood", "+12", "長い剣", "incomprehensibilities"]


def randoms(count=200):
    return map(Random, range(count))


def test_lines_hold_every_letter_and_none_is_too_wide():
    for random in randoms():
        text = " ".join(random.choices(WORDS, k=random.randint(1, 30)))
        width, size, face = random.uniform(8, 90), random.uniform(6.5, 14), random.choice(["sans", "serif"])
        lines = [line.runs for line in break_lines(text, width, size, face)]
        assert "".join(run.text for line in lines for run in line).replace(" ", "") == text.replace(" ", "")
        assert widest(lines, size, face) <= width * 1.01
        assert count_lines(text, width, size, face) == len(lines)
        assert count_lines(bold(text), width_of(bold(text), size, face), size, face) == 1


def test_columns_fill_the_width_and_reach_each_step_together():
    for random in randoms():
        least = [random.uniform(1, 20) for _ in range(random.randint(1, 8))]
        wanted = [own + random.choice([0, random.uniform(0, 40)]) for own in least]
        weights = random.choice([(), [random.uniform(1, 5) for _ in least]])
        width = random.uniform(10, 250)
        widths = share_width(width, least, wanted, [UNLIMITED, *wanted[1:]], weights=weights)
        assert sum(widths) == pytest.approx(width)
        for step in (least, wanted):
            sign = 1 if sum(step) <= width else -1
            assert all(sign * (own - limit) > -1e-9 for own, limit in zip(widths, step, strict=True))
        if sum(wanted) <= width:
            assert widths[1:] == pytest.approx(wanted[1:])


def test_columns_that_are_short_of_a_step_share_by_weight():
    assert share_width(60, [10, 10, 10], [12, 40, 40]) == pytest.approx([12, 24, 24])
    assert share_width(60, [10, 10, 10], [12, 40, 40], weights=[9, 1, 2]) == pytest.approx([12, 16, 32])
    assert share_width(60, [1, 2]) == pytest.approx([20, 40])


def height_on_page(items, gap):
    if not items:
        return 0
    return (items[0].height_at_top or items[0].height) + sum(gap + item.height for item in items[1:])


@pytest.mark.parametrize("share_out", [paginate, paginate_evenly])
def test_pages_hold_every_item_in_order_and_none_is_overfull(share_out):
    for random in randoms():
        heights = [random.uniform(1, 30) for _ in range(random.randint(0, 25))]
        items = [
            PageItem(height, index % 3 == 0, random.random() < 0.05, random.choice([None, height + 5]))
            for index, height in enumerate(heights)
        ]
        rooms, gap = [random.uniform(5, 100), 100], random.choice([0, 3])
        pages = share_out(items, rooms, gap)
        assert [index for page in pages for index in page] == list(range(len(items)))
        assert len(pages) <= len(paginate(items, rooms, gap))
        for number, page in enumerate(pages):
            assert height_on_page(items[page.start : page.stop], gap) <= rooms[min(number, 1)] + 1e-6
            assert not any(items[index].starts_page for index in page[1:])
            if page and page.stop < len(items) and not items[page.stop].starts_page:
                assert not items[page[-1]].keep_with_next


def test_even_pages_are_level_unless_that_is_refused():
    items = [PageItem(10)] * 12
    assert list(map(len, paginate(items, [100]))) == [10, 2]
    assert list(map(len, paginate_evenly(items, [100]))) == [6, 6]
    assert list(map(len, paginate_evenly(items, [100], accept=lambda pages: len(pages[1]) < 5))) == [8, 4]
    assert paginate_in_columns([10] * 24, 100, 2, 0) == [[range(10), range(10, 20)], [range(20, 22), range(22, 24)]]


def test_what_no_page_holds_is_parted_or_stands_alone():
    assert list(map(len, paginate([PageItem(40, keep_with_next=True)] * 3, [100]))) == [2, 1]
    assert list(map(len, paginate([PageItem(10), PageItem(150), PageItem(10)], [100]))) == [1, 1, 1]
