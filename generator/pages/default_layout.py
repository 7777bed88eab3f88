"""Arranges the parts that a layout does not place: all of them, if there is none."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil

from generator.core.names import fold
from generator.games.kit.common_parts import DETAILS, NOTES
from generator.games.kit.layouts import PLAIN
from generator.games.kit.record import Holds, Items, OneLine, Part, Prose, RulesTable
from generator.pages.binding import Binder
from generator.pages.contents import Row, Stack
from generator.pages.widget import Placement, Widget
from generator.pages.widgets.box import FramedLine

_MOST_IN_HEADER = 8
_MOST_IN_A_BLOCKS_HEADER = 2
# In mm.
_WHOLE = 190
_GUTTER = 5
_HALF = 92.5
_TALLEST_TABLE = 125
_TALLEST_ROW = 70
_ROOM_WITH_CHANCES = 150


def usual_header(binder: Binder) -> tuple[Part, ...]:
    keys = [part.key for part in binder.record.parts if part.is_in_header and not binder.has_place(part.key)]
    return binder.lines(keys[:_MOST_IN_HEADER])


def opening_choices(binder: Binder) -> tuple[Part, ...]:
    """Picks the choices that open a game's fields, such as kin and calling, to stand beside the name in a block."""
    opening = list(takewhile(lambda part: isinstance(part, OneLine) and part.table, binder.record.parts))
    return binder.lines(part.key for part in opening[:_MOST_IN_A_BLOCKS_HEADER] if not part.is_hidden)


def section_pages(binder: Binder) -> list[Row]:
    """Gives a page to each section, such as a caster's, of which the layout names nothing. It has its reminders."""
    rows = []
    parts = [part for part in binder.record.parts if part.usual_style and part.section and part.section.label]
    for section in dict.fromkeys(part.section for part in parts):
        own = [part for part in parts if part.section is section]
        if not any(binder.is_shown(part.key) for part in own):
            widgets = [binder.widget_for(part) for part in own if not binder.has_place(part.key)]
            words = [widget for widget in widgets if isinstance(widget.part, Prose)]
            page = [*(Row.of(widget) for widget in widgets if widget not in words), *_in_two_columns(words)]
            rows += [replace(row, starts_page=row is page[0]) for row in page]
    return rows


def remaining_widgets(binder: Binder) -> list[Widget]:
    """Lists what has no place yet, in the record's order. All single numbers are one widget, and so are all lines."""
    widgets = []
    for part in binder.record.parts:
        if part.is_hidden or not part.usual_style or part.key in (DETAILS, NOTES) or binder.has_place(part.key):
            continue
        if host := _host_for(part, binder):
            widgets.append(binder.widget_for(host))
        if not binder.has_place(part.key):
            widgets.append(binder.widget_for(part))

    sharing: dict[str, Widget] = {}
    for widget in sorted((widget for widget in widgets if widget.shares_rows), key=lambda one: one.placement.value):
        first = sharing.get(widget.style)
        sharing[widget.style] = (first.joined(widget) or first) if first else widget
    scores = [widget for widget in widgets if widget.placement is Placement.SCORES]
    others = [widget for widget in widgets if widget.placement is not Placement.SCORES and not widget.shares_rows]
    return [*scores, *sharing.values(), *others]


def _host_for(part: Part, binder: Binder) -> Items | None:
    """Finds a table that has no place yet, and that would show this part as a column beside some values."""
    host = binder.parts.get(fold(part.host)) if isinstance(part, Items) else None
    if not isinstance(host, Items) or binder.has_place(host.key):
        return None
    columns = [column for column in binder.usual_columns(host) if column.part]
    has_values = any(column.holds is not Holds.TICKS for column in columns)
    return host if has_values and any(column.part == part.key for column in columns) else None


def usual_rows(widgets: Sequence[Widget], binder: Binder, may_add_chances: bool) -> list[Row]:
    """Puts numbers and tracks first, and the rest in two columns. A sparse sheet gains the first roll's chances."""

    def placed_as(*placements: Placement) -> list[Widget]:
        return [widget for widget in widgets if widget.placement in placements]

    rows = _rows_of_numbers(placed_as(Placement.SCORES, Placement.NUMBERS, Placement.TRACKS))
    rows += map(Row.of, placed_as(Placement.LINES))
    wide = [table for table in placed_as(Placement.LISTS) if _is_wide(table)]
    narrow = [table for table in placed_as(Placement.LISTS) if not _is_wide(table)]
    prose = placed_as(Placement.PROSE)

    height = 20 * len(rows) + sum(table.usual_height for table in wide)
    height += sum(widget.usual_height for widget in (*narrow, *prose)) / 2
    chances = next((part for part in binder.record.parts if isinstance(part, RulesTable) and part.is_roll), None)
    if may_add_chances and chances and height < _ROOM_WITH_CHANCES and not binder.has_place(chances.key):
        narrow.append(binder.widget_for(chances))

    rows += [Row.of(table) for table in wide if table.part.titles is not None]
    rows += _in_two_columns(narrow)
    rows += [Row.of(table) for table in wide if table.part.titles is None]
    return rows + _in_two_columns(prose)


def closing_row(binder: Binder) -> list[Row]:
    """Gives the row of the details and the notes, unless the layout has placed them."""
    parts = [binder.parts.get(key) for key in (DETAILS, NOTES) if not binder.has_place(key)]
    widgets = [binder.widget_for(part) for part in parts if part and not part.is_hidden]
    return [Row.of(*widgets)] if widgets else []


def before_closing_notes(rows: Sequence[Row], added: Sequence[Row]) -> list[Row]:
    """Adds rows at the end or, if the last row has the notes, above that. Below them they would be overlooked."""
    ends_with_notes = rows and not rows[-1].starts_page and any(widget.part.key == NOTES for widget in rows[-1])
    return [*rows[:-1], *added, rows[-1]] if ends_with_notes else [*rows, *added]


def money_above_the_notes(rows: Sequence[Row], money: Widget) -> list[Row]:
    """Adds money to the row that holds the notes, which can give up the room for it, or else as a last row."""
    if not any(widget.part.key == NOTES for row in rows for widget in row):
        return [*rows, Row.of(money)]

    def with_money(stack: Stack) -> Stack:
        widgets: list[Widget] = []
        for widget in stack.widgets:
            widgets += [money, widget] if widget.part.key == NOTES else [widget]
        return replace(stack, widgets=tuple(widgets))

    return [replace(row, stacks=tuple(map(with_money, row.stacks))) for row in rows]


def spare_money(binder: Binder) -> Widget | None:
    """Gives the box for money, if the record has the usual one and the layout does not place it."""
    for part in binder.record.parts:
        if isinstance(part, OneLine) and part.is_money and not binder.has_place(part.key):
            return binder.widget_for(part, PLAIN.model_copy(update={"style": FramedLine.style}))
    return None


def _rows_of_numbers(widgets: Sequence[Widget]) -> list[Row]:
    """Fills each row with as many scores, tiles and tracks as fit side by side."""
    if sum(widget.placement is Placement.SCORES for widget in widgets) > 1:
        widgets = [replace(one, title=one.part.label) if one.placement is Placement.SCORES else one for one in widgets]
    rows: list[list[Stack]] = []
    for widget in widgets:
        stack = Stack((widget,), widget.natural_width)
        last = rows[-1] if rows else []
        has_room = sum(other.share + _GUTTER for other in last) + stack.share <= _WHOLE
        # A lone tile or two would look lost in a row of their own.
        is_lonely = sum(other.share for other in last) < _WHOLE / 2
        if last and has_room and (is_lonely or bool(last[-1].widgets[0].title) == bool(widget.title)):
            last.append(stack)
        else:
            rows.append([stack])
    return [Row(tuple(row)) for row in rows]


def _is_wide(table: Widget) -> bool:
    width = table.natural_width
    return width > _HALF * 1.12 or (width <= _HALF and table.usual_height > _TALLEST_TABLE)


def _in_two_columns(widgets: Sequence[Widget]) -> list[Row]:
    """Adds each widget to the shorter column. A row ends when it is tall, so that a page can end there."""
    total = sum(widget.usual_height for widget in widgets)
    tallest = total / 2 / max(1, ceil(total / 2 / _TALLEST_ROW))
    rows = []
    columns: tuple[list[Widget], list[Widget]] = [], []
    for widget in widgets:
        heights = [sum(other.usual_height for other in column) for column in columns]
        if min(heights) >= tallest - 1:
            rows.append(columns)
            columns, heights = ([], []), [0, 0]
        columns[heights.index(min(heights))].append(widget)
    rows.append(columns)
    return [Row(tuple(Stack(tuple(column)) for column in row if column)) for row in rows if any(row)]
