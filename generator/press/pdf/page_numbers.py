"""Writes page numbers into the gaps that a layout left for them, and closes up the lines that they are in."""

import re
from collections.abc import Mapping, Sequence

from generator.press.layouts.result import NumberGap

_COMMENT = re.compile(rb"^%(gap|shift) (\d+)$", re.MULTILINE)


def gap_comment(index: int) -> bytes:
    """Stands in a page's operators where a gap is to be filled."""
    return b"%%gap %d" % index


def shift_comment(index: int) -> bytes:
    """Stands before the operators for text that follows a gap in its line."""
    return b"%%shift %d" % index


def numbers_for(gaps: Sequence[NumberGap], own: int, pages_of_targets: Mapping[str, int]) -> list[int | None]:
    """Returns the number for each gap of the page `own`, or None for one that stays empty."""
    numbers: list[int | None] = []
    for gap in gaps:
        number = pages_of_targets.get(gap.target) if gap.target else own
        is_on_other_side = gap.side == ("left" if own % 2 else "right")
        # Two chapters can share a page, which an index should name only once.
        is_repeated = gap.before.startswith(",") and any(numbers[index] == number for index in gap.earlier)
        numbers.append(None if is_on_other_side or is_repeated else number)
    return numbers


def with_numbers(operators: bytes, gaps: Sequence[NumberGap], numbers: Sequence[int | None]) -> bytes:
    """Fills the gaps in a page's operators."""
    fillings: list[bytes] = []
    shifts: list[float] = []
    for gap, number in zip(gaps, numbers, strict=True):
        pieces = [] if number is None else [gap.drawn[text] for text in (gap.before, *str(number), gap.after)]
        spare = gap.width - sum(piece.width for piece in pieces)
        shift = shifts[gap.earlier[-1]] if gap.earlier else 0
        x, y = gap.start
        x += spare if gap.is_flush_right else -shift
        shifts.append(shift if gap.is_flush_right else shift + spare)
        filling = []
        for piece in pieces:
            filling.append(b"q 1 0 0 1 %.3f %.3f cm\n%s\nQ" % (x, y, piece.operators))
            x += piece.width
        fillings.append(b"\n".join(filling))

    def replacement(comment: re.Match[bytes]) -> bytes:
        index = int(comment[2])
        return fillings[index] if comment[1] == b"gap" else b"1 0 0 1 %.3f 0 cm" % -shifts[index]

    return _COMMENT.sub(replacement, operators)
