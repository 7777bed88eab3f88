"""Stacks bands down a page. A band is as wide as the page, or is divided into its columns."""

import pickle
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator.core.tree import Place
from generator.press.blocks.page_frame import PageFrame, paginate
from generator.press.text.strips import Strip, height_of


@dataclass(frozen=True)
class Piece:
    """Strips that stay together in one column, such as a stat block."""

    title: str
    height: float
    packed_strips: bytes
    """Compressed, since ten thousand may be held until it is known which page each goes on."""
    source: Place

    @classmethod
    def of(cls, strips: Sequence[Strip], title: str = "", source: Place | None = None) -> "Piece":
        return cls(title, height_of(strips), zlib.compress(pickle.dumps(list(strips)), 1), source or Place())

    @property
    def strips(self) -> list[Strip]:
        strips: list[Strip] = pickle.loads(zlib.decompress(self.packed_strips))
        return strips


@dataclass(frozen=True)
class Band:
    columns: Sequence[Sequence[Piece]]
    above: float = 0
    """The space between it and the band before."""
    between: float = 0
    """The space between the pieces of a column."""

    @property
    def height(self) -> float:
        heights = (sum(piece.height + self.between for piece in column) - self.between for column in self.columns)
        return self.above + max(heights)


@dataclass
class BandedPages:
    """Pages that are filled from the top. What does not fit on one goes on to the next."""

    frame: PageFrame
    pages: list[list[Band]] = field(default_factory=lambda: [[]])

    @property
    def room_left(self) -> float:
        return self.frame.room - sum(band.height for band in self.pages[-1])

    def add_wide(self, rows: Sequence[Sequence[Strip]], above: float = 0, head: Sequence[Strip] = ()) -> None:
        """Adds rows as wide as the page. The `head` stands above the first on each page."""
        needs_head = True
        for row in rows:
            if self.pages[-1] and above + height_of([*head, *row] if needs_head else row) > self.room_left:
                self.pages.append([])
                needs_head = True
            strips = [replace(strip, width=self.frame.whole_width) for strip in ([*head, *row] if needs_head else row)]
            self._add(Band([[Piece.of(strips)]], above))
            above, needs_head = 0, False

    def add_columns(self, pieces: Sequence[Piece], above: float, between: float) -> None:
        """Adds pieces in columns that end as level as they can."""
        heights = [piece.height for piece in pieces]
        room = self.room_left - above if self.pages[-1] else self.frame.room
        count = 0
        while count < len(pieces) and heights[count] <= room and self._fit(heights[: count + 1], room, between):
            count += 1
        if count:
            (columns,) = paginate(heights[:count], room, self.frame.across, between)
            self._add(Band([pieces[column.start : column.stop] for column in columns], above, between))
        rest = pieces[count:]
        for columns in paginate(heights[count:], self.frame.room, self.frame.across, between) if rest else ():
            if self.pages[-1]:
                self.pages.append([])
            self._add(Band([rest[column.start : column.stop] for column in columns], 0, between))

    def _fit(self, heights: Sequence[float], room: float, between: float) -> bool:
        return len(paginate(heights, room, self.frame.across, between)) == 1

    def _add(self, band: Band) -> None:
        self.pages[-1].append(band if self.pages[-1] else replace(band, above=0))


def columns_of(page: Sequence[Band], across: int) -> list[list[Strip]]:
    """Gives `across` columns for each band in turn. Each starts with a gap that takes it down to its band."""
    columns = []
    top = 0.0
    for band in page:
        for pieces in [*band.columns, *[()] * (across - len(band.columns))]:
            strips: list[Strip] = []
            for piece in pieces:
                strips += [Strip(band.between if strips else top + band.above), *piece.strips]
            columns.append(strips)
        top += band.height
    return columns
