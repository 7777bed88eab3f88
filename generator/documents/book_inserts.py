"""Draws the tables, articles and lines that a chapter's directives have asked for, and marks house rules in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from generator.core.chart import Chart
from generator.core.names import slug
from generator.core.tree import Place
from generator.documents.book_figures import figure_html
from generator.documents.directives import Directives
from generator.press.book.chapter import HOUSE_MARK, Chapter
from generator.press.book.source import Placeholder
from generator.press.charts.measuring import SMALLEST, measure_chart
from generator.press.templating import render
from generator.press.user_styles import UserStyles

TABLE_TYPE_SIZE = 8.5
# A table spans the page if one column would make it this many times as tall, and taller than so many mm.
_MUCH_TALLER = 1.9
_TALL = 60


@dataclass(frozen=True)
class Inserts:
    in_force: Directives
    usual: Directives
    """Under the game's own rules. Whatever differs from these is marked as a house rule."""
    column_width: float
    page_width: float
    """Those of the text, in mm."""
    user_styles: UserStyles
    smallest_heads: float = SMALLEST
    """The size in which the heads of tables are measured, if they would otherwise be smaller."""
    tables_drawn: set[str] = field(default_factory=set)
    entries_drawn: set[tuple[str, str]] = field(default_factory=set)
    """Each is a section and an entry's name."""

    def __call__(self, kind: str, name: str, chapter: Chapter) -> Markup:
        """The HTML for one placeholder in a chapter."""
        if kind == "one_column":
            chapter.one_column = True
        is_table = kind == "table" and name in self.in_force.charts
        if not is_table and Placeholder.of(kind, name) not in self.in_force.asked_for:
            message = "a table or the like was changed after its directive made it."
            chapter.problems.error(Place(chapter.source.file), message, "Take it out of its {% filter %}.")
            return Markup()
        if kind == "figure":
            return figure_html(name, self.in_force, self.usual, self.user_styles)

        has_one_column = self.column_width == self.page_width
        context = {"kind": kind, "name": name, "chapter": chapter, "mark": HOUSE_MARK, "pocket": has_one_column}
        if kind == "table":
            context |= self._table(name, chapter)
        elif kind == "entries":
            context |= self._entries(name)
        return Markup(render("book/block.html.j2", self.user_styles, **context))

    def _table(self, name: str, chapter: Chapter) -> dict[str, Any]:
        """The template's variables for a table."""
        chart, usual = self.in_force.charts[name], self.usual.charts.get(name)
        self.tables_drawn.add(name)
        narrow = measure_chart(chart, self.column_width, TABLE_TYPE_SIZE, self.smallest_heads)
        wide = measure_chart(chart, self.page_width, TABLE_TYPE_SIZE, self.smallest_heads)
        is_cramped = narrow.split_a_word or narrow.height > max(_MUCH_TALLER * wide.height, _TALL)
        spans = self.column_width < self.page_width and is_cramped
        return {
            "set": wide if spans or chapter.one_column else narrow,
            "spans": spans,
            "rows": [_with_changes(row, usual) for row in chart.rows],
            "changed": chart != usual,
            "id": chapter.outline.add(f"table {name}", chart.title, chapter.title.id).id,
        }

    def _entries(self, asked_for: str) -> dict[str, Any]:
        """The template's variables for articles. `asked_for` is a section, and then the slugs of any chosen entries."""
        kind, *chosen = asked_for.split()
        usual = self.usual.articles(kind)
        articles = [
            (name, *article, article != usual.get(name))
            for name, article in self.in_force.articles(kind).items()
            if slug(name) in chosen or not chosen
        ]
        self.entries_drawn.update((kind, name) for name, *_ in articles)
        return {"noun": kind, "articles": articles}


def _with_changes(row: Sequence[str], usual: Chart | None) -> list[tuple[str, bool]]:
    """Each cell, with whether a house rule has changed it. In a new row, only the first cell is marked."""
    if usual is None:
        return [(cell, False) for cell in row]
    before = {usual_row[0]: usual_row for usual_row in usual.rows}.get(row[0])
    if before is None:
        return [(cell, column == 0) for column, cell in enumerate(row)]
    return [(cell, column >= len(before) or before[column] != cell) for column, cell in enumerate(row)]
