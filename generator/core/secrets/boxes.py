"""Pairs the lines that open and close ::: boxes. Boxes of every kind count, since one may stand inside a secret."""

import re
from dataclasses import dataclass, field

from generator.core.markdown_patterns import HEADING, MARGIN, code_lines
from generator.core.secrets.names import SECRET, is_secret, words_in_secret_name

_FENCE = re.compile(rf"(?P<margin>{MARGIN})(?P<colons>:{{3,}}+)(?P<words>.*)")
_NAME = re.compile(r"[{.\s]*(read[ _]aloud\b|[\w-]*)[\s}:.]*(.*)", re.IGNORECASE)


@dataclass
class FencedBox:
    words: str
    """All that follows its colons, which are its name and any title."""
    margin: str
    colons: int
    start: int
    end: int | None = None
    """The index of the line that closes it, if one does."""
    is_secret: bool = False

    @property
    def name_and_title(self) -> tuple[str, str]:
        parts = _NAME.match(self.words)
        assert parts
        return parts[1], re.sub(r"^\[([^\[\]]*)\]$", r"\1", parts[2])


@dataclass
class Pairing:
    """A text's boxes, and the indexes of the lines of ::: that close none."""

    boxes: list[FencedBox] = field(default_factory=list)
    spare: list[int] = field(default_factory=list)
    late_ends: list[int] = field(default_factory=list)
    """Spare lines that are taken for the end of the secret above them."""
    early_ends: list[int] = field(default_factory=list)
    """The lines that would otherwise have ended those secrets."""


def paired_boxes(text: str) -> Pairing:
    """Finds the boxes of more than one line."""
    lines, code = text.split("\n"), code_lines(text)
    pairing = Pairing()
    open_boxes: list[FencedBox] = []
    last_secret: FencedBox | None = None
    for index, line in enumerate(lines):
        fence = None if index in code else _FENCE.match(line)
        if not fence:
            continue
        box = _box_opened(fence, index, lines)
        if box:
            pairing.boxes.append(box)
            if box.end is None:
                open_boxes.append(box)
            elif box.is_secret:
                last_secret = box
        elif open_boxes and (not open_boxes[-1].is_secret or len(fence["colons"]) >= open_boxes[-1].colons):
            closed = open_boxes.pop()
            closed.end = index
            last_secret = closed if closed.is_secret else last_secret
        elif last_secret and not open_boxes and _may_run_on(last_secret, pairing.boxes[-1], lines, index):
            # A mistyped box inside the secret has probably taken the secret's end.
            if last_secret.end and last_secret.end != last_secret.start:
                pairing.early_ends.append(last_secret.end)
            last_secret.end = index
            pairing.late_ends.append(index)
        else:
            pairing.spare.append(index)
    pairing.boxes = [box for box in pairing.boxes if box.end != box.start]
    return pairing


def _box_opened(fence: re.Match[str], index: int, lines: list[str]) -> FencedBox | None:
    """Returns the box that a line of colons opens, or None if it has no name. One may end on its own line."""
    words = fence["words"].strip(" \t:")
    if not words and [line.strip().lower() for line in lines[index + 1 : index + 2]] == [SECRET]:
        words = SECRET
    if not words:
        return None
    box = FencedBox(words, fence["margin"], len(fence["colons"]), index)
    inside, closing, _ = fence["words"].partition(":::")
    name_length = words_in_secret_name(inside) if closing else 0
    # Colons after a name alone are an ornament, as in "::: secret :::".
    if closing and len(inside.split()) > max(1, name_length):
        box.end = index
    box.is_secret = not words.startswith("{{") and (bool(name_length) or is_secret(*box.name_and_title))
    return box


def _may_run_on(secret: FencedBox, last_box: FencedBox, lines: list[str], index: int) -> bool:
    return secret is last_box or not any(HEADING.match(line) for line in lines[secret.end : index])
