"""Pairs the lines that open and close ::: boxes, and takes the secret ones out of a players' copy."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from generator.core.names import fold, spellings, suggest
from generator.press.book.markdown.file_warnings import FileWarnings
from generator.press.book.markdown.numbered import CODE, MARGIN, NumberedText, continued
from generator.press.book.markdown.secrets import IN_A_LINE, SECRET, is_secret

READ_ALOUD = "read-aloud"
LABELS = {"example": "Example", "optional": "Optional rule", "note": "Note", SECRET: "Secret", READ_ALOUD: ""}
"""The boxes that a GM can ask for, and the phrase at the head of each."""
PLAIN, STAT_BLOCK, WIDE, UNPRINTED = "plain-box", "stat-block", "page-wide", "unprinted"
"""What the boxes of other programs become. A wide one has no frame."""

_KINDS = spellings(LABELS)
_FENCE = re.compile(rf"(?P<margin>{MARGIN})(?P<colons>:{{3,}}+)(?P<words>.*)")
_NAME = re.compile(r"[{.\s]*(read[ _]aloud\b|[\w-]*)[\s}:.]*(.*)", re.IGNORECASE)
_HEADING = re.compile(" {0,3}#{1,6} ")
# A box ends at the first line with as many colons as it began with, so each gets fewer than the one around it.
_MOST_COLONS = 30
_CHECK_THE_BOXES = 'Check that each box above starts with a line like "::: note".'
Line = tuple[int, str]


@dataclass
class _Box:
    kind: str
    title: str
    margin: str
    colons: int
    start: int
    end: int | None = None
    """The index of the line that closes it, if one does."""


def with_boxes_paired(text: NumberedText, gm: bool, more_kinds: Container[str], warnings: FileWarnings) -> NumberedText:
    """Rewrites each box so that the parser nests it as it was meant, and gives it one of our kinds."""
    text = text.sub(rf"^({MARGIN})(:::+ *[\w-]+) +([^\n:].*?) *:::+[ \t]*$", _on_three_lines)
    text = text.sub(r"^(:::+)[ \t]*\n(?=secret[ \t]*$)", r"\1 ")
    lines, code = text.lines(), _code_lines(text.text)
    boxes: dict[int, _Box] = {}
    open_boxes: list[_Box] = []
    closed: _Box | None = None
    for index, (number, line) in enumerate(lines):
        fence = None if index in code else _FENCE.match(line)
        if not fence or re.match(IN_A_LINE, line[fence.start("colons") :], re.IGNORECASE):
            continue
        words, colons = fence["words"].strip(" \t:"), len(fence["colons"])
        if words:
            boxes[index] = _Box(*_kind_and_title(words, number, more_kinds, warnings), fence["margin"], colons, index)
            open_boxes.append(boxes[index])
        elif open_boxes and (open_boxes[-1].kind != SECRET or colons >= open_boxes[-1].colons):
            closed = open_boxes.pop()
            closed.end = index
        elif closed and closed.kind == SECRET and not open_boxes and closed is next(reversed(boxes.values())):
            # A mistyped box inside the secret has probably taken the secret's end.
            assert closed.end
            lines[closed.end], closed.end = (lines[closed.end][0], ""), index
            warnings.add(number, "this ::: closes no box, so the secret above runs to here.", _CHECK_THE_BOXES)
        else:
            lines[index] = number, fence["margin"]
            warnings.add(number, "this ::: closes no box.", _CHECK_THE_BOXES)
    for box in open_boxes:
        reach = "the rest of the file is secret" if box.kind == SECRET else "it ends at the next heading or box"
        warnings.add(lines[box.start][0], f"this box is never closed, so {reach}.", f"End it with {':' * box.colons}")
    text = text.with_lines(_rewritten(lines, boxes, [UNPRINTED] if gm else [UNPRINTED, SECRET]))
    return text if gm else text.sub(f" ?(?:{IN_A_LINE})", "")


def _on_three_lines(match: re.Match[str]) -> str:
    margin, opening, words = match.group(1, 2, 3)
    return f"{margin}{opening}\n{continued(margin)}{words}\n{continued(margin)}:::"


def _code_lines(text: str) -> set[int]:
    indexes: set[int] = set()
    index = end = 0
    for code in re.finditer(CODE, text, re.MULTILINE):
        index, end = index + text.count("\n", end, code.start()), code.start()
        indexes.update(range(index + 1, index + code[0].count("\n")))
    return indexes


def _kind_and_title(words: str, line: int, more_kinds: Container[str], warnings: FileWarnings) -> tuple[str, str]:
    if words.startswith("{{"):
        # Its name is not known until the directive is filled in.
        return words, ""
    parts = _NAME.match(words)
    assert parts
    name, title = parts[1], re.sub(r"^\[([^\[\]]*)\]$", r"\1", parts[2])
    if fold(name) != SECRET and is_secret(name, title):
        warnings.add(line, f'the box "{words}" is taken to be a secret.', 'Write "::: secret", or name another box.')
        return SECRET, title
    if fold(name) in _KINDS or name in more_kinds:
        return _KINDS.get(fold(name), name), title
    warnings.add(line, f'unknown box "{name}".', suggest(name, _KINDS), kind="unknown box")
    # One small word is a name for a program. Anything more is a title for the reader.
    return PLAIN, words if title or not name.islower() else ""


def _rewritten(lines: list[Line], boxes: dict[int, _Box], left_out: Container[str]) -> Iterator[Line]:
    open_boxes: list[_Box] = []
    index = 0
    while index < len(lines):
        number, line = lines[index]
        box = boxes.get(index)
        starts_anew = box or _HEADING.match(line)
        while starts_anew and open_boxes and open_boxes[-1].end is None and not _is_in_secret(open_boxes):
            yield number, continued(open_boxes.pop().margin) + _colons(len(open_boxes))
        if box and box.kind in left_out:
            yield number, continued(box.margin)
            index = len(lines) if box.end is None else box.end
        elif box:
            yield number, f"{box.margin}{_colons(len(open_boxes))} {box.kind} {box.title}"
            open_boxes.append(box)
        elif open_boxes and index == open_boxes[-1].end:
            yield number, continued(open_boxes.pop().margin) + _colons(len(open_boxes))
        else:
            yield number, line
        index += 1


def _is_in_secret(open_boxes: list[_Box]) -> bool:
    return any(box.kind == SECRET for box in open_boxes)


def _colons(depth: int) -> str:
    return ":" * max(3, _MOST_COLONS - depth)
