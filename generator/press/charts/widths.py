"""The widths of the columns of a reference table, on the screen or in a book."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.press.column_widths import UNLIMITED, share_width


class ColumnNeeds(NamedTuple):
    """The widths at which a column breaks no word, no cell, and not even its head."""

    for_words: float
    for_cells: float
    for_head: float


def table_widths(
    needs: Sequence[ColumnNeeds], figures: Sequence[bool], width: float, size: float, weights: Sequence[float] = ()
) -> list[float]:
    """Meets the columns' needs in turn. Then those of `figures` are evened out, up to a point, and words take the rest.

    If cells must wrap, their columns get widths in proportion to the `weights`, or else equal ones.
    """
    for_words, for_cells, for_heads = zip(*needs, strict=True)
    if sum(for_words) <= width < sum(for_cells):
        return share_width(width, for_words, for_cells, weights=weights)
    evened = [2 * size if is_figures else UNLIMITED for is_figures in figures]
    return share_width(width, [0] * len(needs), for_words, for_cells, for_heads, evened, [UNLIMITED] * len(needs))
