"""A line in a frame, such as that for money. One that a game gives this style stands close under its list."""

from generator.games.kit.record import Number, OneLine
from generator.pages.widget import PENCIL, Sized, Space, Widget


class FramedLine(Widget):
    style = "box"
    shows = (OneLine, Number)

    def measure(self, width: float, space: Space) -> list[Sized]:
        pitch = max(self.panel.height, PENCIL)
        return [Sized(self, width, 0, 1, pitch, most_pitch=pitch + PENCIL, touches_above=bool(self.part.style))]

    @property
    def usual_height(self) -> float:
        return PENCIL
