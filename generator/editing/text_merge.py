"""Merges two people's changes to a text, line by line."""

from difflib import SequenceMatcher

_Change = tuple[int, int, tuple[str, ...]]
"""The start and end of some lines of the original, and what takes their place."""


def merged_text(original: str, ours: str, theirs: str) -> str | None:
    """Returns the text with both sets of changes, or None if any two are to the same lines."""
    if original in (ours, theirs) or ours == theirs:
        return theirs if ours == original else ours
    lines = original.splitlines(keepends=True)
    changes = sorted({*_changes(lines, ours), *_changes(lines, theirs)})
    merged: list[str] = []
    done, last_start = 0, -1
    for start, end, replacement in changes:
        if start < done or start == last_start:
            return None
        merged += [*lines[done:start], *replacement]
        done, last_start = end, start
    return "".join([*merged, *lines[done:]])


def _changes(lines: list[str], text: str) -> list[_Change]:
    new = text.splitlines(keepends=True)
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [(start, end, tuple(new[first:last])) for kind, start, end, first, last in steps if kind != "equal"]
