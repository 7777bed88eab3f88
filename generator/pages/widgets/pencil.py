"""Bare lines for a pencil, which fill what a page has to spare."""

from generator.pages.widget import PENCIL, Sized, Space, Widget


class Pencil(Widget):
    style = "pencil"

    def measure(self, width: float, space: Space) -> list[Sized]:
        return []

    @classmethod
    def sized(cls, width: float, rows: int) -> Sized:
        return Sized(cls(parts=()), width, 0, rows, PENCIL, most_pitch=PENCIL + 1)
