"""Arranges the fields and values that a game's own layout does not place: all of them, if it has none."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from generator.games.declared.definition import CHOICE, LIST, NUMBER, TEXT
from generator.games.declared.sheet.measuring import heading_width, label_width, natural_width
from generator.games.declared.sheet.panels import Panels
from generator.games.declared.sheet.things import (
    DETAILS,
    NOTES,
    Boxes,
    ItemTable,
    Lines,
    Reference,
    Row,
    ScoreTiles,
    Single,
    Stack,
    Thing,
    Tiles,
    Writing,
)

_MOST_IN_HEADER = 8
# In mm.
_WHOLE = 190
_GUTTER = 5
_HALF = 92.5
_TILE = 19
_BOX = 6.3
_TALLEST_TABLE = 125
_TALLEST_ROW = 70
_ROOM_WITH_CHANCES = 150
_USUAL_HEIGHT = 33


def usual_header(panels: Panels) -> tuple[Single, ...]:
    """Takes the texts and choices, and the numbers such as a level that the file lists among its first fields."""
    names: list[str] = []
    is_among_the_first = True
    for field in panels.symbols.fields.values():
        is_among_the_first = is_among_the_first and field.type in (TEXT, CHOICE, NUMBER)
        fits = field.type in (TEXT, CHOICE) or (is_among_the_first and not field.roll and bool(names))
        if fits and not (field.hidden or panels.has_place(field.name) or panels.values_for_each(field.name)):
            names.append(field.name)
    return tuple(filter(None, map(panels.single, names[:_MOST_IN_HEADER])))


def remaining_things(panels: Panels) -> list[Thing]:
    """Lists what has no place yet, in the file's order. All single numbers are one thing, and so are all lines."""
    symbols = panels.symbols
    things: list[Thing | None] = []
    for field in symbols.fields.values():
        catalogue = symbols.catalogue_of(field.name) if field.type == LIST else None
        if catalogue and field in panels.lists_to_tick(catalogue) and panels.values_for_each(catalogue):
            things.append(panels.thing(catalogue))
        if not field.hidden and not panels.has_place(field.name):
            things.append(panels.thing(field.name))
    for quantity in symbols.quantities.values():
        is_a_mistake = quantity.each and symbols.proper_each(quantity.each) is None
        if not (quantity.is_hidden or is_a_mistake or panels.has_place(quantity.key)):
            shows_them_all = quantity.each and not panels.has_place(quantity.each)
            things.append(panels.thing(quantity.each if shows_them_all else quantity.key))

    joined: list[Thing] = []
    for kind in (Tiles, Lines):
        if singles := tuple(thing.singles[0] for thing in things if isinstance(thing, kind)):
            joined.append(kind(singles=singles))
    scores = [thing for thing in things if isinstance(thing, ScoreTiles)]
    return [
        *scores,
        *joined,
        *(thing for thing in things if thing and not isinstance(thing, Tiles | Lines | ScoreTiles)),
    ]


def usual_rows(things: Sequence[Thing], panels: Panels, may_add_chances: bool) -> list[Row]:
    """Puts numbers and tracks first, and the rest in two columns. A sparse sheet gains the first roll's chances."""
    rows = _rows_of_numbers([thing for thing in things if isinstance(thing, ScoreTiles | Tiles | Boxes)])
    rows += [_row(thing) for thing in things if isinstance(thing, Lines)]
    tables = [thing for thing in things if isinstance(thing, ItemTable)]
    wide = [table for table in tables if _is_wide(table, panels)]
    narrow: list[Thing] = [table for table in tables if table not in wide]
    prose = [thing for thing in things if isinstance(thing, Writing)]

    height = 20 * len(rows) + sum(_height(thing, panels) for thing in wide)
    height += sum(_height(thing, panels) for thing in (*narrow, *prose)) / 2
    first_roll = next(iter(panels.symbols.rules.rolls), None)
    if may_add_chances and first_roll and height < _ROOM_WITH_CHANCES and not panels.has_place(first_roll):
        chances = panels.thing(first_roll)
        narrow += [chances] if isinstance(chances, Reference) else []

    rows += [_row(table) for table in wide if table.field is None]
    rows += _in_two_columns(narrow, panels)
    rows += [_row(table) for table in wide if table.field]
    return rows + _in_two_columns(prose, panels)


def closing_row(panels: Panels) -> list[Row]:
    """Gives the row of the details and the notes, unless the layout has placed them."""
    has_entries = any(field.type in (CHOICE, LIST) for field in panels.symbols.fields.values())
    names = [name for name in (DETAILS, NOTES) if not panels.has_place(name) and (has_entries or name == NOTES)]
    things = [thing for name in names if (thing := panels.thing(name))]
    return [_row(*things)] if things else []


def money_box(panels: Panels) -> Writing | None:
    """Gives a line for money under its own heading, unless the game has its own money or its layout places this."""
    field = panels.symbols.models.usual_money
    if field is None or panels.has_place(field.name):
        return None
    panels.shown.add(field.name)
    return Writing(title=field.title, slot=field.key, field=field, rows=1)


def above_the_notes(thing: Thing, row: Row) -> Row:
    """Adds a thing to the row if that holds the notes, which can give up the room for it."""
    stacks = []
    for stack in row.stacks:
        things: list[Thing] = []
        for other in stack.things:
            things += [thing, other] if isinstance(other, Writing) and other.slot == NOTES else [other]
        stacks.append(replace(stack, things=tuple(things)))
    return replace(row, stacks=tuple(stacks))


def _row(*things: Thing) -> Row:
    return Row(tuple(Stack((thing,)) for thing in things))


def _rows_of_numbers(things: Sequence[Thing]) -> list[Row]:
    """Fills each row with as many scores, tiles and tracks as fit side by side."""
    scores = [thing for thing in things if isinstance(thing, ScoreTiles)]
    if len(scores) > 1:
        titled = [replace(thing, title=thing.quantities[0].title) for thing in scores]
        things = [*titled, *(thing for thing in things if thing not in scores)]
    rows: list[list[Stack]] = []
    for thing in things:
        stack = Stack((thing,), _width(thing))
        last = rows[-1] if rows else []
        has_room = sum(other.share + _GUTTER for other in last) + stack.share <= _WHOLE
        # A lone tile or two would look lost in a row of their own.
        is_lonely = sum(other.share for other in last) < _WHOLE / 2
        if last and has_room and (is_lonely or bool(last[-1].things[0].title) == bool(thing.title)):
            last.append(stack)
        else:
            rows.append([stack])
    return [Row(tuple(row)) for row in rows]


def _width(thing: Thing) -> float:
    """Gives the least width at which all of some tiles or boxes stand in one row."""
    if isinstance(thing, ScoreTiles):
        return len(thing.members) * (_TILE + (len(thing.quantities) - 1) * _TILE / 2)
    if isinstance(thing, Tiles):
        return len(thing.singles) * _TILE
    assert isinstance(thing, Boxes)
    formula = thing.boxes.formula.strip()
    return (
        max(int(formula) * max(_BOX, label_width(thing)), _WHOLE / 4.4, heading_width(thing.title))
        if formula.isdecimal()
        else _WHOLE
    )


def _is_wide(table: ItemTable, panels: Panels) -> bool:
    width = natural_width(table, panels.symbols.rules)
    return width > _HALF * 1.12 or (width <= _HALF and _height(table, panels) > _TALLEST_TABLE)


def _height(thing: Thing, panels: Panels) -> float:
    """Guesses how tall a thing is in one column, with the gap under it."""
    if isinstance(thing, ItemTable) and thing.field is None:
        return 9 + 6 * len(panels.symbols.fixed_members(thing.each) or ())
    return _USUAL_HEIGHT


def _in_two_columns(things: Sequence[Thing], panels: Panels) -> list[Row]:
    """Adds each thing to the shorter column. A row ends when it is tall, so that a page can end there."""
    total = sum(_height(thing, panels) for thing in things)
    tallest = total / 2 / max(1, ceil(total / 2 / _TALLEST_ROW))
    rows = []
    columns: tuple[list[Thing], list[Thing]] = [], []
    for thing in things:
        heights = [sum(_height(other, panels) for other in column) for column in columns]
        if min(heights) >= tallest - 1:
            rows.append(columns)
            columns, heights = ([], []), [0, 0]
        columns[heights.index(min(heights))].append(thing)
    rows.append(columns)
    return [Row(tuple(Stack(tuple(column)) for column in row if column)) for row in rows if any(row)]
