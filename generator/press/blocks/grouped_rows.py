"""Shares a table's rows out among pages, under the titles of their groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.press.text.strips import Strip, height_of

_TALLEST_WHOLE = 0.25
"""A row that takes more of a page than this may be split, so that it does not leave a gap as large before it."""
_LEAST_PIECE = 14
"""Of a row that is split, at least this many mm stay on its first page."""
_LAST_STRIPS = 3
"""At least this many strips of a row that is split go on to its last page: two lines and a rule."""


@dataclass(frozen=True)
class Row:
    name: str
    strips: Sequence[Strip]


@dataclass(frozen=True)
class RowGroup:
    title: Sequence[Strip]
    continued: Sequence[Strip]
    """The title for a later page."""
    rows: Sequence[Row]


@dataclass
class PageOfRows:
    strips: list[Strip] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    """The numbers of the rows that are on it, wholly or in part, counted through all the groups."""


def paginate_groups(
    groups: Sequence[RowGroup], room: float, continued_row: Callable[[str], Sequence[Strip]]
) -> list[PageOfRows]:
    """Fills pages of height `room`. No title ends a page. `continued_row` heads the rest of a row, given its name."""
    pages = [PageOfRows()]
    number = 0
    for group in groups:
        title = list(group.title)
        for row in group.rows:
            rest = [*title, *row.strips]
            while rest:
                page = pages[-1]
                count = _count_to_take(rest, height_of(title), room - height_of(page.strips), room, not page.rows)
                if count:
                    page.strips += rest[:count]
                    page.rows.append(number)
                    rest, title = rest[count:], []
                if rest:
                    opening = [] if title else list(group.continued)
                    if count:
                        opening += continued_row(row.name)
                    pages.append(PageOfRows(opening))
            number += 1
    return pages


def _count_to_take(strips: Sequence[Strip], title_height: float, left: float, room: float, is_first: bool) -> int:
    """Counts the strips that go on a page with `left` mm to spare. The first row on a page always gets some."""
    fitting = 0
    used = 0.0
    for strip in strips:
        if used + strip.height > left:
            break
        used += strip.height
        fitting += 1
    if fitting == len(strips):
        return fitting

    count = min(fitting, len(strips) - _LAST_STRIPS)
    while count > 0 and strips[count - 1].keep_with_next:
        count -= 1
    if is_first:
        return count if count > 0 else max(1, fitting)
    is_tall = height_of(strips) - title_height > room * _TALLEST_WHOLE
    return count if is_tall and count > 0 and height_of(strips[:count]) >= title_height + _LEAST_PIECE else 0
