"""A table of two columns, such as the chance at each target, turned to run across the page."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from generator.core.text import Cells
from generator.games.kit.record import Record
from generator.pages.widget import HEADING, LABEL_SIZE, Sized, Space
from generator.pages.widgets.chart import ChartTable, remark_that_fits
from generator.press.text.measuring import count_lines, widest
from generator.press.text.strips import Strip, Typesetter

_ROW, _CAPTION_LINE = 8.2, 2.9


class ChartStrip(ChartTable):
    style = "strip"

    def tables(self, record: Record) -> Iterator[tuple[str, list[Cells]]]:
        yield from ()

    def measure(self, width: float, space: Space) -> list[Sized]:
        chart = self.chart
        if chart is None:
            return []
        pairs = [(row[0], row[-1]) for row in chart.rows]
        narrowest = min(width, widest((cell for pair in pairs for cell in pair), 6.5) + space.paper.either(0.2, 2))
        rows = min(ceil(len(pairs) / int(width // narrowest)), space.most_rows(HEADING, _ROW))
        title = self.title or chart.title
        # A note that does not fit beside the title goes under the strip.
        caption = "" if remark_that_fits(chart.note, title, width) == chart.note else chart.note
        caption_height = count_lines(caption, width - 1, LABEL_SIZE) * _CAPTION_LINE + 1 if caption else 0
        details = {"pairs": pairs, "caption": caption, "caption_height": caption_height}
        sized = Sized(replace(self, title=title), width, HEADING + caption_height, rows, _ROW, details=details)
        return [replace(sized, across=ceil(len(pairs) / rows), touches_below=True)]

    def strips(self, record: Record, setter: Typesetter) -> Iterator[Strip]:
        if chart := self.chart:
            heads = chart.heads or [""] * len(chart.rows[0])
            yield from setter.sideways_table(list(zip(heads, *chart.rows, strict=True)))
