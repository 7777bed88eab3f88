"""Writes words that happen to hold the marks of a comment or a secret so that they hide nothing, and print as typed."""

import re
from collections.abc import Collection

from generator.core.secrets.scanner import hidden_parts
from generator.core.text import ESCAPED_PERCENTS, printable

# Percentile dice start no comment.
_PERCENTS = re.compile(r"(?P<kept>\b\d*d%%|\\%%)|%%", re.IGNORECASE)
# These hide nothing alone, but could pair with a mark in the text that they are added to.
_HALF_OF_A_PAIR = re.compile(r":::|```|~~~|-->|#\}")
_BULLET = re.compile(r"\s*(?:[-*+] )?")
_SIGNS = re.compile(r"(?P<escapable>[`\\|#%:;>!?~=]|(?<=-)-)|[<\[{\u2039*_]+")


def with_percents_escaped(text: str) -> str:
    """Escapes each %%, which is the one mark that can be escaped in a text that is not Markdown."""
    return _PERCENTS.sub(lambda found: found["kept"] or ESCAPED_PERCENTS, text)


def without_marks(markdown: str, trusted: Collection[str] = ()) -> str:
    """Rewrites the lines that would hide something. The `trusted` lines are left alone."""
    lines = markdown.split("\n")

    def has_mark(line: str) -> bool:
        return line not in trusted and bool(hidden_parts(line) or _HALF_OF_A_PAIR.search(line))

    rewritten = "\n".join(_as_plain_words(line) if has_mark(line) else line for line in lines)
    if not hidden_parts(rewritten):
        return rewritten
    # Some marks take several lines, as a table with a column called "Secret" does.
    return "\n".join(line if line in trusted else _as_plain_words(line) for line in lines)


def _as_plain_words(line: str) -> str:
    """Escapes a line's signs. Where a backslash would leave the mark whole, as in `<secret>`, it uses backquotes."""
    bullet = _BULLET.match(line)
    assert bullet
    words = printable(line[bullet.end() :])
    return bullet[0] + _SIGNS.sub(lambda sign: f"\\{sign[0]}" if sign["escapable"] else f"`{sign[0]}`", words)
