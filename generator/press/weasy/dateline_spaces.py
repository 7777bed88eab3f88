"""Lists, on each page of a PDF, where its layout left the spaces for a dateline."""

from collections.abc import Sequence
from typing import Any

from pydyf import Array, String

from generator.core.papers import POINT
from generator.press.dateline.spaces import PAGE_KEY, PREFIX, Space
from generator.press.weasy.boxes import POINTS_PER_PIXEL


def find_spaces(page: Any, zoom: float) -> list[Any]:
    """Returns the id of each space on a laid-out page, followed by the six numbers of its matrix."""
    scale = POINTS_PER_PIXEL * zoom
    found = []
    for element_id, (x1, y1, x2, y2) in page.anchors.items():
        if element_id.startswith(PREFIX):
            space = Space.from_id(element_id)
            # As complex numbers, the diagonal on the page divided by the space's own gives its turn and enlargement.
            corner = complex(x1, page.height - y1) * scale
            diagonal = complex(x2 - x1, y1 - y2) * scale
            turn = diagonal / (complex(space.width, -space.height) / POINT)
            matrix = turn.real, turn.imag, -turn.imag, turn.real, corner.real, corner.imag
            found.append(Array([String(element_id), *(round(number, 3) for number in matrix)]))
    return found


def list_spaces(pdf: Any, spaces_by_page: Sequence[list[Any]]) -> None:
    """Adds what `find_spaces` found to the pages of a pydyf PDF."""
    for reference, spaces in zip(pdf.page_references, spaces_by_page, strict=True):
        if spaces:
            pdf.objects[int(reference.split()[0])][PAGE_KEY] = Array(spaces)
