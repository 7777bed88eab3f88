"""Envious's inventory: numbered slots, then what is carried beyond them, then money."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from generator.core.text import Cell, Cells
from generator.games.kit.record import Items, OneLine, Record
from generator.pages.widget import HEADING, PENCIL, Sized, Space, Widget

OVERLOAD = "overload"
_NOTE = 7
_MOST_ROWS_OF_SLOTS, _MOST_ROWS_BEYOND = 6, 8


class InventorySlots(Widget):
    """Its first part has a row for each item, and its `most` is the number of slots. Its second is money."""

    style = "inventory"
    shows = (Items,)
    is_chosen_by_game = True

    def joined(self, following: Widget) -> Widget | None:
        if len(self.parts) == 1 and following.style == "box" and isinstance(following.part, OneLine):
            return replace(self, parts=(self.part, following.part))
        return None

    def cells(self, record: Record) -> Iterator[tuple[str, Cell | None]]:
        for part in (self.part.note, *self.parts[1:]):
            yield part.slot, record[part]

    def tables(self, record: Record) -> Iterator[tuple[str, list[Cells]]]:
        slots = self.part.most
        items = [row["item"] for row in record[self.part] or ()]
        items += [""] * (slots - len(items))
        rows: list[Cells] = [{"number": str(number), "item": item} for number, item in enumerate(items, 1)]
        yield self.part.slot, rows[:slots]
        yield OVERLOAD, rows[slots:]

    @property
    def least_width(self) -> float:
        return 55

    def measure(self, width: float, space: Space) -> list[Sized]:
        """Money takes the last row or, where small paper has none to spare, stands beside the heading."""
        paper = space.paper
        is_tight = paper.is_small and not paper.is_large_print and width > 90
        has_money_row = len(self.parts) > 1 and not is_tight
        head = HEADING + _NOTE + (PENCIL if has_money_row else 0)
        rows = self.panel.rows or min(ceil(self.part.most / paper.either(3, 2)), paper.either(4, _MOST_ROWS_OF_SLOTS))
        sized = Sized(
            self,
            width,
            head,
            max(1, min(rows, space.most_rows(head, PENCIL))),
            PENCIL,
            self.panel.rows or rows + _MOST_ROWS_BEYOND,
        )
        sized.details["has_money_row"] = has_money_row
        return [sized]
