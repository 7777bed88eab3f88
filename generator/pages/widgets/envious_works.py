"""Envious's spells and modifications: a line of scores over a line of words, beside the CV and a tally of attempts."""

from collections.abc import Iterator
from typing import Any

from generator.core.text import Cell, Cells
from generator.games.kit.record import Items, Record
from generator.pages.widget import HEADING, UNLIMITED, Sized, Space, Widget
from generator.pages.widgets.table import filled_piece
from generator.press.forms.form import Form, Grid

_TABLES = ("spells", "modifications")
_MOST_ROWS = 60
# In mm.
_ROW, _LOWEST_ROW, _NARROW_ROW, _NARROW_HEAD = 15, 12, 23, 8.6
_REST_OF_THE_PAGE, _REST_OF_A_SMALL_PAGE = 85.1, 50.6


class Works(Widget):
    """Its part has the columns in the order in which they are printed, and a blank row as its `blank`."""

    style = "works"
    shows = (Items,)
    is_chosen_by_game = True

    @property
    def natural_width(self) -> float:
        return 190

    def cells(self, record: Record) -> Iterator[tuple[str, Cell | None]]:
        yield from ()

    def tables(self, record: Record) -> Iterator[tuple[str, list[Cells]]]:
        yield self.part.slot, [] if record.subject is None else record[self.part]

    @property
    def least_width(self) -> float:
        return 102

    def measure(self, width: float, space: Space) -> list[Sized]:
        """Rows are tall enough for a tally of 4 mm boxes, unless lower ones keep them all on one page."""
        form = space.form
        is_narrow = width < 189
        pitch: float = _NARROW_ROW if is_narrow else _ROW
        if space.paper.is_small:
            fitting = (space.depth - _REST_OF_A_SMALL_PAGE) / form.count(self.part.slot, 1, _MOST_ROWS)
        else:
            fitting = (space.depth - _REST_OF_THE_PAGE) / sum(form.count(table, 1, _MOST_ROWS) for table in _TABLES)
        if not is_narrow and _LOWEST_ROW <= fitting < _ROW:
            pitch = fitting
        head = _NARROW_HEAD if is_narrow else HEADING
        # In large print, a blank sheet has a page for each table.
        least = space.most_rows(head, pitch) if is_narrow and not form.has("name") else 1
        rows = form.count(self.part.slot, self.panel.rows or least, _MOST_ROWS)
        sized = Sized(self, width, head, rows, pitch, rows if self.panel.rows else UNLIMITED, pitch * 1.14)
        sized.head_of_rest = head
        sized.details["is_narrow"] = is_narrow
        # What is spare goes mostly to the craft that the character has.
        used = [table for table in _TABLES if form.has(f"uses_{table}")]
        if len(used) == 1:
            sized.growth_weight = 1 if self.part.slot in used else 0.15
        elif self.part.slot != _TABLES[0]:
            sized.growth_weight = 0.65
        return [sized]

    def grid(self, sized: Sized, form: Form, columns: Any) -> Grid:
        part = self.part
        return filled_piece(sized, form, part.slot, self.title, columns, sized.all_rows, self.style, blank=part.blank)
