"""Limits how much one run takes on. Laying out is slow, so what would take minutes is refused before it starts."""

from collections.abc import Iterator

from generator.core.limits import check_limit
from generator.core.model import reporting
from generator.core.problems import Problems
from generator.core.tree import RawValue

MOST_CHARACTERS = 10_000
MOST_LETTERS = 200_000
"""In one character, or one pack."""
MOST_LINES = 3000
"""In one character, or one pack. Each value counts as a line, or as more if it has line breaks or emphasis."""
MOST_ERRORS = 1000


def is_small_enough(document: object, what: str, problems: Problems) -> bool:
    """Whether a character or a pack is within the limits on its size. If it is not, this reports an error."""
    texts = list(_texts_in(document))
    with reporting(document, problems):
        check_limit(sum(map(len, texts)), MOST_LETTERS, f"letters to {what}", "Leave some out.")
        unit = f"values and lines to {what}"
        check_limit(sum(1 + text.count("\n") for text in texts), MOST_LINES, unit, "Leave some out.")
        unit += ", where every four asterisks or underscores count as a line"
        check_limit(sum(map(_count_lines, texts)), MOST_LINES, unit, "Leave some out.")
        return True
    return False


def has_room_for_characters(count: int, at: object, problems: Problems) -> bool:
    """Whether a run may load this many characters. If it may not, this reports an error."""
    with reporting(at, problems):
        check_limit(count, MOST_CHARACTERS, "characters at a time", "Take fewer.")
        return True
    return False


def has_too_many_errors(at: object, problems: Problems) -> bool:
    """Whether there are so many errors that checking should stop. If there are, this adds one that says so."""
    if len(problems.errors) < MOST_ERRORS:
        return False
    problems.error(at, f"the limit of {MOST_ERRORS:,} errors is reached, so the rest is not checked.", "Mend these.")
    return True


def _texts_in(raw: RawValue) -> Iterator[str]:
    """Yields every value in a document. The keys of each map come joined, as one more."""
    if isinstance(raw, str):
        yield raw
    elif isinstance(raw, dict):
        yield "".join(raw)
        for value in raw.values():
            yield from _texts_in(value)
    elif isinstance(raw, list):
        for item in raw:
            yield from _texts_in(item)


def _count_lines(text: str) -> int:
    # A bold word, with its four marks, takes about as long to lay out as a line does.
    emphasis_marks = text.count("*") + text.count("_")
    return 1 + text.count("\n") + emphasis_marks // 4
