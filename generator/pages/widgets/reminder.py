"""The game's own words, which take only the height that they need."""

from collections.abc import Iterator

from generator.core.text import Paragraph
from generator.games.kit.record import Prose, Record
from generator.pages.widget import HEADING, Placement, Sized, Space, Widget
from generator.press.forms.slots import Box
from generator.press.text.fitting import FittedText
from generator.press.text.strips import Strip, Typesetter

_USUAL_SIZE = 7.5
_LOWEST = 4.5
"""In mm: enough for the line that says where words that do not fit go on."""


class Reminder(Widget):
    style = "reminder"
    shows = (Prose,)
    placement = Placement.PROSE

    @property
    def size(self) -> float:
        return self.panel.size or _USUAL_SIZE

    def measure(self, width: float, space: Space) -> list[Sized]:
        """Measures the blank sheet's words. A character's may be a little longer, and are then set smaller."""
        frame = Box(width, 0, self.size, kind="prose").frame
        needed = FittedText(frame.lines(self.part.value_for(None) or []), self.size, frame.gap).height + 1.2
        height = min(max(self.panel.height or needed, _LOWEST), space.depth - HEADING)
        head = HEADING if self.title else 0
        return [Sized(self, width, head, 1, height, most_pitch=height + 1.5 if self.panel.height else 0)]

    def paragraphs(self, record: Record) -> list[Paragraph]:
        found: list[Paragraph] = self.part.paragraphs(record)
        return found

    def in_roster(self, record: Record) -> tuple[list[tuple[str, str]], list[Paragraph]]:
        return [], []

    def strips(self, record: Record, setter: Typesetter) -> Iterator[Strip]:
        return setter.small_print(self.paragraphs(record))
