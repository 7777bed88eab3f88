"""Values whose labels differ between characters: a table on a sheet, and large numbers anywhere else."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from generator.games.kit.layouts import Panel
from generator.games.kit.record import Figures, Record
from generator.pages.widget import UNLIMITED, Widget
from generator.pages.widgets.table import ItemTable
from generator.press.text.strips import Strip, Typesetter

if TYPE_CHECKING:
    from generator.pages.binding import Binder


class NamedFigures(ItemTable):
    style = "figures"
    most_figures = UNLIMITED

    @classmethod
    def of(cls, part: Any, panel: Panel, binder: "Binder") -> Widget | None:
        return super().of(part, panel, binder) if isinstance(part, Figures) else None

    def figures(self, record: Record) -> list[tuple[str, str]]:
        return list(self.part.pairs(record))

    def strips(self, record: Record, setter: Typesetter) -> Iterator[Strip]:
        return setter.tiles(self.figures(record))
