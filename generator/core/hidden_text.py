"""Finds the comments and secret boxes in a text of a YAML file, such as a character's notes.

A book has its own reader, which knows many more of Markdown's forms. Here, whatever is in doubt hides all that follows.
"""

import re
from dataclasses import dataclass

_SECRET_NAME = r"(?:secrets?|hidden|hide|private|spoilers?|referee|keeper|[gd]m)\b"
_OPENING = re.compile(
    # Percentile dice and an escaped sign open nothing.
    r"(?P<kept>(?:\b|(?<=\d))d%%|\\%%?)"
    r"|(?P<comment>%%|<!--)"
    rf"|(?P<box>(?<!:):{{3,}}+[\s{{.]*+{_SECRET_NAME}[}}:]?)"
    rf"|(?P<tag><secret>)|\[! *+{_SECRET_NAME} *\]",
    re.IGNORECASE,
)
_FENCE = re.compile(r":{3,}")
_REST_OF_LINE = re.compile(r"[ \t]*\n?")
_CLOSINGS = {"%%": re.compile("%%"), "<!--": re.compile("-->"), "<secret>": re.compile("</secret>", re.IGNORECASE)}


@dataclass(frozen=True)
class HiddenPart:
    start: int
    end: int
    """Both count its marks in."""
    words: str
    is_comment: bool
    is_closed: bool
    """If not, it runs to the end of the text."""


def hidden_parts(text: str) -> list[HiddenPart]:
    """Lists what the players may not read, in order."""
    return _with_doubt_hidden(marked_parts(text), text)


def marked_parts(text: str) -> list[HiddenPart]:
    """Lists the comments and secrets, each from its opening mark to the first that could close it."""
    parts: list[HiddenPart] = []
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if opening["kept"]:
            continue
        closing = _closing_of(opening, text)
        words = text[position : closing.start() if closing else len(text)]
        position = closing.end() if closing else len(text)
        parts.append(HiddenPart(opening.start(), position, words.strip(), bool(opening["comment"]), bool(closing)))
    return parts


def _closing_of(opening: re.Match[str], text: str) -> re.Match[str] | None:
    pattern = _FENCE if opening["box"] else _CLOSINGS.get(opening[0].lower())
    return pattern.search(text, opening.end()) if pattern else None


def _with_doubt_hidden(parts: list[HiddenPart], text: str) -> list[HiddenPart]:
    """Hides all from the first part on if a mark is left over, since the others may then be paired wrongly."""
    if not parts:
        return parts
    has_box = any(text[part.start] == ":" for part in parts)
    has_spare_fence = has_box and _FENCE.search(without_parts(text, parts))
    if parts[-1].is_closed and not has_spare_fence:
        return parts
    if len(parts) == 1 and not parts[0].is_closed:
        return parts
    first = parts[0]
    return [HiddenPart(first.start, len(text), text[first.start :].strip(), first.is_comment, is_closed=False)]


def without_parts(text: str, parts: list[HiddenPart]) -> str:
    """Takes those parts out. One that has its lines to itself takes them with it."""
    pieces = []
    position = 0
    for part in parts:
        before = text[position : part.start].rstrip(" \t")
        if before:
            pieces.append(before)
        position = part.end
        starts_line = not pieces or pieces[-1].endswith("\n")
        if starts_line and (gap := _REST_OF_LINE.match(text, position)):
            position = gap.end()
    return ("".join(pieces) + text[position:]).rstrip() if parts else text


def shown_text(text: str) -> str:
    """Returns what the players may read of a text."""
    return without_parts(text, hidden_parts(text))
