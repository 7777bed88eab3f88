"""How wide words and the columns of tables are, in mm."""

from collections.abc import Iterable, Sequence
from math import ceil

from generator.core.fonts import FACES
from generator.core.papers import POINT
from generator.games.declared.columns import FLAGS, NUMBERS
from generator.games.declared.definition import Definition
from generator.games.declared.formulas.program import program_of
from generator.games.declared.sheet.things import NAME, NUMBER, TEXT, Boxes, ItemTable, TableColumn
from generator.games.kit.formulas.types import SOME_TEXT

LABEL_SIZE = 7
_CELL_SIZE = 8.5
_PADDING = 2
_NAMES = 28, 50
_WORDS = 12, 30
_A_NUMBER = 10
_A_TICK = 6
_A_TEXT = 56
_A_TEXT_VALUE = 18


def width_of(text: str, size: float, face: str = "sans") -> float:
    return FACES[face].width(text) * size * POINT


def widest(texts: Iterable[str], size: float, face: str = "sans") -> float:
    return max((width_of(text, size, face) for text in texts), default=0)


def heading_width(title: str, size: float = 10.5) -> float:
    """Measures small capitals, which are about four fifths as wide as capitals and are spaced out."""
    letters = sum(width_of(letter.upper(), size if letter.isupper() else size * 0.82, "serif") for letter in title)
    return letters + len(title) * 0.03 * size * POINT


def lines_needed(text: str, width: float, size: float) -> int:
    """Counts the lines that words take, where one that is too long is broken."""
    lines, used = 1, 0.0
    space = width_of(" ", size)
    for word in text.split():
        length = width_of(word, size)
        if used and used + length > width:
            lines, used = lines + 1, 0
        lines += max(0, ceil(length / width) - 1)
        used += (length % width if length > width else length) + space
    return lines


def label_width(track: Boxes) -> float:
    """Gives the width of a box under which no word of the track's labels is broken."""
    return widest((word for label in track.labels for word in label.split()), LABEL_SIZE) + 1.5


def natural_width(table: ItemTable, rules: Definition) -> float:
    return sum(_natural(column, table, rules) for column in table.columns)


def column_widths(table: ItemTable, rules: Definition, width: float) -> list[float]:
    """Shares a width out. Names and text take what is spare, and are the first to give way when there is too little."""
    widths = [_natural(column, table, rules) for column in table.columns]
    keys = [column.key for column in table.columns]
    spare = width - sum(widths)
    if spare >= 0:
        # Numbers get a little more air first, unless there is text that needs the room.
        narrow = [place for place, key in enumerate(keys) if key not in (NAME, TEXT, NUMBER)]
        air = 0 if TEXT in keys or not narrow else min(4, spare / 3 / len(narrow))
        for place in narrow:
            widths[place] += air
        widths[keys.index(TEXT if TEXT in keys else NAME)] += width - sum(widths)
        return widths
    for key, least in ((TEXT, _A_TEXT * 0.6), (NAME, _NAMES[0] * 0.8)):
        if key in keys:
            widths[keys.index(key)] = max(least, widths[keys.index(key)] + width - sum(widths))
    return scaled(widths, width)


def scaled(widths: Sequence[float], total: float) -> list[float]:
    return [width * total / sum(widths) for width in widths]


def _natural(column: TableColumn, table: ItemTable, rules: Definition) -> float:
    symbols = program_of(rules).symbols
    entries = rules.entries(symbols.catalogue_of(table.each) or "").values()
    if column.key == NUMBER:
        return _A_TICK
    if column.key == TEXT:
        return _A_TEXT
    if column.key == NAME:
        names = [entry.name for entry in entries] or [
            member.title for member in symbols.fixed_members(table.each) or ()
        ]
        least = _NAMES[0] if table.field else 12
        return max(
            _clamped(widest(names, _CELL_SIZE) + _PADDING, least, _NAMES[1]), min(heading_width(table.title), 40) + 1
        )
    head = widest(column.head.split(), LABEL_SIZE) + _PADDING * 0.7
    if column.ticks:
        return max(_A_TICK, head)
    if column.quantity:
        return max(_A_TEXT_VALUE if symbols.types[column.quantity] == SOME_TEXT else _A_NUMBER, head)
    assert column.column is not None
    if column.column.kind in (NUMBERS, FLAGS):
        return max(_A_NUMBER, head)
    cells = widest(map(column.column.shown, entries), _CELL_SIZE)
    return max(_clamped(cells + _PADDING, *_WORDS), head)


def _clamped(amount: float, least: float, most: float) -> float:
    return max(least, min(amount, most))
