"""A form field, as it comes back from a player."""

from typing import NamedTuple

TICKED = "x"


class Field(NamedTuple):
    was: str
    """What was printed. A tick box holds TICKED or nothing."""
    now: str
    title: str = ""

    @property
    def is_changed(self) -> bool:
        """Viewers differ in the spaces that they save."""
        return [line.split() for line in lines_of(self.was)] != [line.split() for line in lines_of(self.now)]


def lines_of(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]
