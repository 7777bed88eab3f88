"""Reads a list whose items may have counts, as in `Arrows ×20`."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from generator.core.table import Table
from generator.core.text import one_line
from generator.games.kit.gear import COUNT
from generator.games.kit.returned_sheet.lists import ListedNames, NameInField, read_list, without_repeats
from generator.games.kit.returned_sheet.names import Identify, as_item_map, identity, identity_in, name_of
from generator.games.kit.returned_sheet.sheet import ReturnedSheet
from generator.games.kit.returned_sheet.spelling import corrected

# The x of "Plank 2 x 4" is no count.
_TIMES = re.compile(r"(?P<name>.*\S)(?: ?×|(?<!\d) [xX*]) ?(?P<count>\d{1,9})")
# "17 arrows", "Arrows (17)" and "Arrows 17" are counts only of an item that the file counts or the rules list.
_OTHER_FORMS = (
    re.compile(r"(?P<count>\d{1,9}) ?[×xX*]? (?P<name>.+)"),
    re.compile(r"(?P<name>.+?):? \(?[×xX]?(?P<count>\d{1,9})\)?"),
)


class _Row(NamedTuple):
    """One item as a field has it. `typed` is its name and its count together."""

    typed: str
    field: str
    name: str
    how_many: int


def read_counted_list(
    sheet: ReturnedSheet,
    key: str,
    names: ListedNames,
    table: Table[Any] | None = None,
    own_names: Collection[str] = (),
) -> None:
    """Does what `read_list` does, and sets each item's count. Later readers find the fields without the counts."""
    items = sheet.items(key)
    names = without_repeats(sheet, names, len(items))
    was = [_Row(*listed, *_name_and_count(listed.name, items, table)) for listed in names.was]
    now = [_Row(*listed, *_name_and_count(listed.name, items, table)) for listed in names.now]
    if table is not None:
        printed = {row.name for row in was}
        for place, row in enumerate(now):
            if row.name != row.typed and row.name not in printed:
                now[place] = row._replace(name=corrected(sheet, row.field, row.name, table.known))

    without_counts = ListedNames(*([NameInField(row.name, row.field) for row in rows] for rows in (was, now)))
    read_list(sheet, key, without_counts, table, own_names=[row.name for row in now if row.typed in own_names])
    identify = str if table is None else identity_in(table)
    for wanted in dict.fromkeys(identify(row.name) for row in now):
        rows = [row for row in now if identify(row.name) == wanted]
        printed_counts = [row.how_many for row in was if identify(row.name) == wanted]
        if sorted(printed_counts) != sorted(row.how_many for row in rows):
            _set_counts(sheet, key, rows, identify)

    for row in (*was, *now):
        if row.name != row.typed:
            box = sheet[row.field]
            sheet.replace_field(row.field, box._replace(was=_uncounted(box.was, row), now=_uncounted(box.now, row)))


def _name_and_count(text: str, items: Sequence[Any], table: Table[Any] | None) -> tuple[str, int]:
    """Splits what a row says. Where the file has the count as a part of the item's name, it stays there."""
    names_in_file = [name_of(item) for item in items]
    if text in names_in_file or (table and table.key_for(text)):
        return text, 1
    if found := _TIMES.fullmatch(text):
        matches = filter(None, map(_TIMES.fullmatch, names_in_file))
        if found["name"] not in names_in_file and any(other["name"] == found["name"] for other in matches):
            return text, 1
        return found["name"], int(found["count"])

    counted = {identity(name_of(item)): name_of(item) for item in items if COUNT in as_item_map(item)}
    for found in filter(None, (form.fullmatch(text) for form in _OTHER_FORMS)):
        if name := counted.get(identity(found["name"])) or (table and table.key_for(found["name"])):
            return name, int(found["count"])
    return text, 1


def _set_counts(sheet: ReturnedSheet, key: str, rows: Sequence[_Row], identify: Identify) -> None:
    """Gives the items of one name the counts of their rows, in order."""
    wanted = identify(rows[0].name)
    places = [place for place, item in enumerate(sheet.items(key)) if identify(name_of(item)) == wanted]
    for row, place in zip(rows, places, strict=False):
        items = sheet.items(key)
        item = as_item_map(items[place])
        if item.get(COUNT, 1) != row.how_many:
            items[place] = item | {COUNT: row.how_many}
            sheet.attempt(row.field, [key], items, row.typed)
    # Of an item that was refused, the notes have only the name so far.
    sheet.for_notes += [row.typed for row in rows[len(places) :] if row.how_many != 1]


def _uncounted(text: str, row: _Row) -> str:
    """Takes the count out of each line that starts with this row's item."""
    lines = []
    for line in map(one_line, text.splitlines()):
        is_the_item = f"{line}:".startswith(f"{row.typed}:")
        lines.append(row.name + line.removeprefix(row.typed) if is_the_item else line)
    return "\n".join(lines)
