"""Paper sizes, in mm, and the theme in which they are printed."""

from dataclasses import dataclass, replace

from generator.core.names import spellings
from generator.core.scalars import chosen

FORM_WIDTH = 190
_MARGIN = 10
CLASSIC, INK, LARGE_PRINT = THEMES = ("classic", "ink", "large-print")


@dataclass(frozen=True)
class Paper:
    name: str
    width: float
    height: float
    zoom: float = 1
    """Large papers print a smaller one's layout, enlarged."""
    theme: str = CLASSIC

    @property
    def room(self) -> float:
        """The height between the margins."""
        return self.height - 2 * _MARGIN

    @property
    def is_small(self) -> bool:
        """Small papers lie on their side, so that a form keeps its width and type size and takes more pages."""
        return self.width > self.height

    def turned(self, landscape: bool) -> "Paper":
        """At its true size, for pages that are not forms."""
        short, long = sorted(round(side * self.zoom, 3) for side in (self.width, self.height))
        return Paper(self.name, *((long, short) if landscape else (short, long)), theme=self.theme)

    @property
    def title(self) -> str:
        return self.name.capitalize()


PAPERS = {
    paper.name: paper
    for paper in (
        Paper("a4", 210, 297),
        Paper("letter", 215.9, 279.4),
        Paper("a5", 210, 148),
        Paper("half-letter", 215.9, 139.7),
        Paper("a3", 210, 420 * 210 / 297, zoom=297 / 210),
        Paper("tabloid", 210, 431.8 * 210 / 279.4, zoom=279.4 / 210),
    )
}
# A booklet's sheet, and its pages.
FOLDS = {"a4": "a5", "letter": "half-letter", "a3": "a4", "tabloid": "letter"}
OTHER_NAMES = {"us-letter": "letter", "ledger": "tabloid"}
DEFAULT = "a4"


def theme_named(typed: str) -> str:
    return chosen(typed, spellings(THEMES))


def paper_named(typed: str, theme: str = CLASSIC) -> Paper:
    return replace(PAPERS[chosen(typed, spellings(PAPERS, OTHER_NAMES))], theme=theme)
