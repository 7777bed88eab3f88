"""Finds where a layout left the spaces for a dateline."""

from typing import Any

from generator.core.papers import POINT
from generator.press.dateline.spaces import PREFIX, DatelineSpace
from generator.press.rendering.result import POINTS_PER_PIXEL


def find_spaces(page: Any, zoom: float) -> list[tuple[DatelineSpace, tuple[float, ...]]]:
    """Returns each space on a laid-out page, with the six numbers of its matrix."""
    scale = POINTS_PER_PIXEL * zoom
    found = []
    for element_id, (x1, y1, x2, y2) in page.anchors.items():
        if element_id.startswith(PREFIX):
            space = DatelineSpace.from_id(element_id)
            # As complex numbers, the diagonal on the page divided by the space's own gives its turn and enlargement.
            corner = complex(x1, page.height - y1) * scale
            diagonal = complex(x2 - x1, y1 - y2) * scale
            turn = diagonal / (complex(space.width, -space.height) / POINT)
            matrix = turn.real, turn.imag, -turn.imag, turn.real, corner.real, corner.imag
            found.append((space, tuple(round(number, 3) for number in matrix)))
    return found
