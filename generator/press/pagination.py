"""Shares items of known height between pages, columns or cards, in their order.

`rooms` is the height of each page in turn, and its last is that of every further page. `gap` is the space between two
items on a page. A page is returned as the indexes of its items.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_ROUNDING = 1e-6
_SHARES = [step / 200 for step in range(1, 201)]


class PageItem(NamedTuple):
    height: float
    keep_with_next: bool = False
    """Items that are kept together are parted only if no page can hold them."""
    starts_page: bool = False
    height_at_top: float | None = None
    """Its height where it opens a page: more under a head that is repeated, and 0 for a space that is left out."""


def paginate(items: Sequence[PageItem], rooms: Sequence[float], gap: float = 0) -> list[range]:
    """Fills one page after another. There is always at least one.

    A page is left empty if its first item needs a taller one that follows. An item too tall for any stands alone.
    """
    return _fill(items, rooms, gap, share=1)


def paginate_evenly(
    items: Sequence[PageItem],
    rooms: Sequence[float],
    gap: float = 0,
    *,
    spread_over: int = 1,
    accept: Callable[[list[range]], bool] | None = None,
) -> list[range]:
    """Takes as few pages as possible, or up to `spread_over` if that is more, and fills them as evenly as it can.

    With `accept`, it returns the most even pages that pass that test, or those of `paginate` if none do.
    """
    fullest = paginate(items, rooms, gap)
    most_pages = max(len(fullest), spread_over)
    if most_pages == 1:
        return fullest
    least = bisect_left(_SHARES, True, key=lambda share: len(_fill(items, rooms, gap, share)) <= most_pages)
    for share in _SHARES[least:]:
        pages = _fill(items, rooms, gap, share)
        if len(pages) <= most_pages and (accept is None or accept(pages)):
            return pages
    return fullest


def paginate_in_columns(heights: Sequence[float], room: float, across: int, gap: float) -> list[list[range]]:
    """Returns the columns of each page, which has `across` of them. Those of the last end as level as they can."""
    items = [PageItem(height) for height in heights]
    columns = paginate(items, [room], gap)
    pages = [columns[first : first + across] for first in range(0, len(columns), across)]
    start = pages[-1][0].start
    level = paginate_evenly(items[start:], [room], gap, spread_over=across)
    pages[-1] = [range(start + column.start, start + column.stop) for column in level]
    return pages


def _fill(items: Sequence[PageItem], rooms: Sequence[float], gap: float, share: float) -> list[range]:
    """Fills each page to this share of its room. What opens a page may take all of it."""
    starts = [0]
    used = 0.0

    def room() -> float:
        return rooms[min(len(starts), len(rooms)) - 1] + _ROUNDING

    for group in _kept_together(items):
        first = items[group.start]
        others = sum(gap + items[index].height for index in group[1:])
        if used and (first.starts_page or used + gap + first.height + others > room() * share):
            starts.append(group.start)
            used = 0
        while not used and room() < min(_height_at_top(first) + others, max(rooms[len(starts) :], default=0)):
            starts.append(group.start)
        for index in group:
            item = items[index]
            if used and used + gap + item.height > room():
                starts.append(index)
                used = 0
            used += gap + item.height if used else _height_at_top(item)
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(items)], strict=True)]


def _height_at_top(item: PageItem) -> float:
    return item.height if item.height_at_top is None else item.height_at_top


def _kept_together(items: Sequence[PageItem]) -> Iterator[range]:
    start = 0
    for stop, item in enumerate(items, 1):
        if not item.keep_with_next or stop == len(items) or items[stop].starts_page:
            yield range(start, stop)
            start = stop
