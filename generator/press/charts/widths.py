"""Shares a table's width among its columns."""

from collections.abc import Sequence
from typing import NamedTuple


class ColumnNeeds(NamedTuple):
    """The widths at which a column breaks no word, no cell, and not even its head."""

    for_words: float
    for_cells: float
    for_head: float


def needed_widths(needs: Sequence[ColumnNeeds], width: float, weights: Sequence[float] = ()) -> list[float]:
    """Meets the columns' needs as far as the width allows. Together they may be less than it.

    Columns whose cells must wrap get widths in proportion to their `weights`, or else equal ones.
    """
    for_words, for_cells, for_heads = zip(*needs, strict=True)
    if sum(for_words) > width:
        return _share_width([0] * len(needs), for_words, width)
    if sum(for_cells) > width:
        return _share_width(for_words, for_cells, width, weights)
    if sum(for_heads) > width:
        return _share_width(for_cells, for_heads, width)
    return list(for_heads)


def spread(widths: Sequence[float], figures: Sequence[bool], width: float, size: float) -> list[float]:
    """Widens columns to fill the width. Those of figures are evened out, up to a point, and words take the rest."""
    limits = [max(own, 2 * size) if is_figures else width for own, is_figures in zip(widths, figures, strict=True)]
    if sum(limits) <= width:
        limits = [width] * len(widths)
    widths = _share_width(widths, limits, width)
    return [own * width / sum(widths) for own in widths]


def _share_width(
    least: Sequence[float], most: Sequence[float], width: float, weights: Sequence[float] = ()
) -> list[float]:
    """Gives each column a width between its least and its most. Those that want more share what is left."""
    weights = weights or [1] * len(most)

    def widths_at(level: float) -> list[float]:
        columns = zip(least, most, weights, strict=True)
        return [max(narrowest, min(widest, level * weight)) for narrowest, widest, weight in columns]

    low, high = 0.0, max(most) / min(weights)
    for _ in range(20):
        middle = (low + high) / 2
        if sum(widths_at(middle)) > width:
            high = middle
        else:
            low = middle
    return widths_at(low)
