"""Finds text that is printed over other text."""

import unicodedata
from collections.abc import Iterator
from functools import cache, reduce
from math import dist

from generator.core.papers import POINT
from generator.proof.findings import Area, Finding, FindingKind
from generator.proof.page import Page, Span

# In ems. Kerning, an italic's overhang and tight lines all make letters' boxes overlap by less.
_LEAST_OVERLAP = 0.2
# Lines whose baselines are nearer than this are not tightly set, but printed through each other.
_LEAST_LINE_SPACING = 0.9
# The letters of such lines need not overlap to be unreadable. It is enough that they come this near.
_LEAST_GAP = 0.1
# The same letter again, this near, is a false bold or a shadow.
_SHADOW_DISTANCE = 0.1
# Half the side of a square that a letter fills at any angle.
_CORE = 0.25
_ACCENTS = ("Mn", "Mc", "Me", "Sk", "Lm")


def overlaps(page: Page) -> Iterator[Finding]:
    spans = sorted(page.spans, key=lambda span: span.area.top)
    letters = cache(lambda index: list(_letters(page, spans[index])))
    for index, span in enumerate(spans):
        for below in range(index + 1, len(spans)):
            other = spans[below]
            if other.area.top >= span.area.bottom + _LEAST_GAP * span.size * POINT:
                break
            if not _may_collide(span, other):
                continue
            hits = _collisions(span, letters(index), other, letters(below))
            if hits:
                under, over = sorted((span, other), key=lambda drawn: min(drawn.letters))
                yield Finding(
                    FindingKind.OVERLAP, page.number, f'over "{under.text}"', over.text, reduce(Area.joined, hits)
                )
                # One is enough: a heap of a thousand words has half a million pairs.
                break


def _letters(page: Page, span: Span) -> Iterator[tuple[str, Area]]:
    """Yields each letter but accents, with the area of its ink."""
    for number, letter in span.letters.items():
        if unicodedata.category(letter) not in _ACCENTS:
            ink = page.ink(number)
            if span.is_slanted:
                # Its upright box is mostly empty.
                x, y, half = (ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2, _CORE * span.size * POINT
                ink = Area(x - half, y - half, x + half, y + half)
            yield letter, ink


def _may_collide(span: Span, other: Span) -> bool:
    """Says whether two spans are near enough for their letters to be worth comparing."""
    across, down = span.area.depths_in(other.area)
    gap = _LEAST_GAP * min(span.size, other.size) * POINT
    return max(across, down) > 0 and min(across, down) > -gap


def _are_interleaved(span: Span, other: Span) -> bool:
    """Says whether two spans run the same way, on baselines that leave too little room for a line."""
    if span.is_slanted or other.is_slanted or span.is_sideways != other.is_sideways:
        return False
    return abs(span.baseline - other.baseline) < _LEAST_LINE_SPACING * max(span.size, other.size) * POINT


def _collisions(span: Span, ours: list[tuple[str, Area]], other: Span, theirs: list[tuple[str, Area]]) -> list[Area]:
    """Returns the area of each pair of letters that collide, given two spans and their letters."""
    em = min(span.size, other.size) * POINT
    are_interleaved = _are_interleaved(span, other)
    areas = []
    for letter, ink in ours:
        for other_letter, other_ink in theirs:
            across, down = ink.depths_in(other_ink)
            along_line, between_lines = (down, across) if span.is_sideways else (across, down)
            if along_line <= 0:
                continue
            # Two thin letters can cover each other wholly, and still overlap by less than kerning does.
            widest = max(_width(ink, span), _width(other_ink, span))
            least_along = min(_LEAST_OVERLAP * em, widest / 2)
            # Words are meant to stand close above a row of dots or underscores.
            needs_gap = are_interleaved and letter.isalnum() and other_letter.isalnum()
            least_between = -_LEAST_GAP * em if needs_gap else _LEAST_OVERLAP * em
            if along_line <= least_along or between_lines <= least_between:
                continue
            distance = dist((ink.left, ink.top), (other_ink.left, other_ink.top))
            if letter != other_letter or distance > _SHADOW_DISTANCE * em:
                areas.append(ink.joined(other_ink))
    return areas


def _width(ink: Area, span: Span) -> float:
    """Returns the length of a letter's ink in the direction that a span runs."""
    return ink.bottom - ink.top if span.is_sideways else ink.right - ink.left
