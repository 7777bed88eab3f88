"""Sets an encounter's notes, in which a quote is text to read aloud."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from generator.core.markdown import paragraphs
from generator.press.text.strips import Strip, Typesetter

_QUOTE = re.compile(r"\s*>+ ?")
_FENCE = re.compile(r"\s*:::+\s*(?P<read_aloud>read[-_ ]?aloud)?\s*", re.IGNORECASE)
_STARTS_A_BLOCK = re.compile(r"\s*([-*+#]|\d+[.)]\s)")
_SHORTEST_WRAPPED_LINE = 60
# In mm.
_INSET, _PADDING, _BETWEEN = 3, 1.2, 1.8


def notes_strips(notes: str, width: float, size: float) -> list[Strip]:
    strips: list[Strip] = []
    for is_read_aloud, lines in groupby(_marked_lines(notes), key=lambda line: line[0]):
        found = paragraphs(_unwrapped([words for _, words in lines]))
        if not found:
            continue
        if strips:
            strips.append(Strip(_BETWEEN))
        if not is_read_aloud:
            strips += Typesetter(width, size, 1).text(found)
            continue
        slanted = [tuple(run._replace(italic=not run.italic) for run in paragraph) for paragraph in found]
        *text, last = Typesetter(width - 2 * _INSET, size + 0.5, 1).text(slanted)
        padded = [Strip(_PADDING, keep_with_next=True), *text, replace(last, keep_with_next=True), Strip(_PADDING)]
        strips += map(_read_aloud, padded)
    return strips


def _read_aloud(strip: Strip) -> Strip:
    slots = [replace(slot, box=replace(slot.box, width=slot.box.width + _INSET, inset=_INSET)) for slot in strip.slots]
    return replace(strip, slots=slots, look="read-aloud")


def _marked_lines(notes: str) -> Iterator[tuple[bool, str]]:
    """Gives each line after whether it is to be read aloud. The box of a book's chapter counts as a quote."""
    in_a_box = False
    for line in notes.splitlines():
        fence = _FENCE.fullmatch(line)
        if fence and (fence["read_aloud"] or in_a_box):
            in_a_box = bool(fence["read_aloud"])
        elif quote := _QUOTE.match(line):
            yield True, line[quote.end() :]
        else:
            yield in_a_box, line


def _unwrapped(lines: list[str]) -> str:
    """Joins the lines that were broken only to keep them short. Any other line stays a paragraph of its own."""
    joined: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        is_unfinished = len(before) >= _SHORTEST_WRAPPED_LINE and not before.rstrip('*_"”’) ').endswith(tuple(".!?:…"))
        runs_on = before.strip() and line.strip() and (line.lstrip()[0].islower() or is_unfinished)
        if runs_on and not _STARTS_A_BLOCK.match(line.replace("**", "")) and not before.startswith("#"):
            joined[-1] += f" {line.strip()}"
        else:
            joined.append(line)
    return "\n".join(joined)
