"""Patterns for the parts of Markdown that must be known before a text is parsed."""

import re
from collections.abc import Iterator

# A fence that is never closed does not count, or it would keep every later secret from being hidden.
CODE = (
    r"^[ \t>]*+(?P<fence>`{3,20}+|~{3,20}+)[^`\n]*\n(?:(?![ \t>]*+(?P=fence)).*\n)*+[ \t>]*+(?P=fence)[`~]*[ \t]*$"
    r"|(?<![\w`\\])(?P<ticks>`{1,3}+)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
)
"""A pattern for a block or a span of code."""
MARGIN = r"[ \t>]*+(?:(?:[-*+]|\d{1,9}[.)])[ \t][ \t>]*+)?"
"""A pattern for what stands before a line's words in a quote or a list."""
HEADING = re.compile(" {0,3}#{1,6} ")


def outside_code(pattern: str, text: str) -> Iterator[re.Match[str]]:
    """Yields each match that is not in code, without regard to case. `^` and `$` match at every line."""
    matches = re.finditer(f"(?:{pattern})|(?P<code>{CODE})", text, re.MULTILINE | re.IGNORECASE)
    return (match for match in matches if not match["code"])


def code_lines(text: str) -> set[int]:
    """Finds the indexes of the lines inside blocks of code."""
    indexes: set[int] = set()
    index = end = 0
    for code in re.finditer(CODE, text, re.MULTILINE):
        index, end = index + text.count("\n", end, code.start()), code.start()
        indexes.update(range(index + 1, index + code[0].count("\n")))
    return indexes
