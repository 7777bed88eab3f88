"""Small numbers in a row, without frames. Without a title they stand close against a table."""

from generator.games.kit.record import Number, OneLine, Record
from generator.pages.widget import HEADING, Placement, Sized, Space, Widget


class Counts(Widget):
    style = "counts"
    shows = (OneLine, Number)
    placement = Placement.NUMBERS
    shares_rows = True

    def measure(self, width: float, space: Space) -> list[Sized]:
        is_bare = not self.title
        return [Sized(self, width, 0 if is_bare else HEADING, 1, 9, touches_above=is_bare, touches_below=is_bare)]

    def figures(self, record: Record) -> list[tuple[str, str]]:
        return [(part.label, record.in_words(part)) for part in self.parts]
