"""Pages of tables: the GM's screen, the players' quick reference, and handouts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.core.chart import Chart
from generator.core.tree import Place
from generator.documents.footer import in_force
from generator.library.house_rules import RuleSet
from generator.press.charts.packing import Packer, Panel
from generator.press.html import Document, part
from generator.press.papers import Paper

_MARGIN, _HEAD, _FOOT = 10, 9.5, 5
_USUAL_COLUMN = 92
_SCREEN_SIZE, _HANDOUT_SIZES = 14, (9, 11.5)


@dataclass(frozen=True)
class Reference:
    rule_set: RuleSet
    paper: Paper
    """As it will lie."""
    gm: bool

    def _packer(self, largest: float, across: int | None = None) -> Packer:
        width, height = self.paper.width - 2 * _MARGIN, self.paper.height - 2 * _MARGIN - _HEAD - _FOOT
        return Packer(width, height, across or max(1, round(width / _USUAL_COLUMN)), largest)

    def screen(self, charts: Sequence[Chart], wanted: int, exactly: bool) -> list[Panel]:
        """Unless `exactly` so many are wanted, a few tables take fewer panels."""
        return self._packer(_SCREEN_SIZE).panels(charts, wanted, at_least=wanted * exactly)

    def handout(self, charts: Sequence[Chart]) -> list[Panel]:
        least, largest = _HANDOUT_SIZES
        return self._packer(largest, 1 if len(charts) < 3 else None).panels(charts, least_size=least)

    def document(self, panels: Sequence[Panel], title: str, noun: str) -> Document:
        """`noun` is what a page is called."""
        parts = [
            part(
                "screen.html.j2",
                Place(),
                panel=panel,
                game=self.rule_set.game,
                paper=self.paper,
                title=title,
                footer=in_force([self.rule_set], self.gm),
                count=f"{noun} {number} of {len(panels)}",
                lengths={"margin": _MARGIN, "head": _HEAD, "foot": _FOOT},
            )
            for number, panel in enumerate(panels, 1)
        ]
        return Document(f"{self.rule_set.game.title}: {title}", self.paper, ["tables", "screen"], parts)


def split_ones(panels: Sequence[Panel]) -> list[str]:
    """The names of the tables that were too tall for a column."""
    pieces = Counter(it.chart.name for panel in panels for column in panel.columns for it in column.charts)
    return [name for name, count in pieces.items() if count > 1]
