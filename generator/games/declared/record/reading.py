"""Applies what a player typed into a sheet to the character's data."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.core.field import lines_of
from generator.core.names import fold, split_list
from generator.core.problems import Fault
from generator.core.scalars import as_flag
from generator.core.text import one_line
from generator.games.declared.columns import FLAGS, NAMES, NUMBERS, CatalogueColumn, exact
from generator.games.declared.definition import CHOICE, LIST, Definition, FieldDefinition
from generator.games.declared.formulas.names import Quantity
from generator.games.declared.formulas.program import program_of
from generator.games.declared.holdings import catalogue_of, fields_of
from generator.games.declared.record.repeats import OneNumber, named_rows, numbers_in_table
from generator.games.declared.record.slots import slot_for
from generator.games.kit.common_parts import DETAILS
from generator.games.kit.gear import COUNT
from generator.games.kit.record import NAME, TEXT
from generator.games.kit.returned_sheet.counts import read_counted_list
from generator.games.kit.returned_sheet.lists import ListedNames, names_in, read_list
from generator.games.kit.returned_sheet.names import as_item_map, identity, identity_in, index_of, name_of
from generator.games.kit.returned_sheet.numbers import changed_total, read_boxes, read_count
from generator.games.kit.returned_sheet.rows import follow_moved_items, has_other_item
from generator.games.kit.returned_sheet.scores import set_score, total_of
from generator.games.kit.returned_sheet.sheet import CONTINUATION, ReturnedSheet
from generator.games.kit.returned_sheet.spelling import corrected
from generator.games.kit.returned_sheet.wording import change_item, read_descriptions, text_change, text_of

if TYPE_CHECKING:
    from generator.games.declared.record.lists import GameItems


def read_number(slot: str, stored: OneNumber, sheet: ReturnedSheet, dots: str = "") -> None:
    """Reads a score's total, from its field or from the dots whose fields' names start with `dots`."""
    change = changed_total(sheet, slot, sheet.matching(rf"{dots or slot}_pips_\d+"))
    if change is None:
        return
    key = stored.key_in_file(sheet)
    if change.now is None:
        sheet.put(key, None)
    else:
        set_score(sheet, slot, key, stored.value_key, change.was, change.now)


def read_details(rules: Definition, sheet: ReturnedSheet) -> None:
    """Reads the items' words. What the player has added, and that belongs to no item, goes into the notes."""
    lists = {field.key: rules.entries(field.from_) for field in fields_of(rules) if field.type == LIST}
    read_descriptions(sheet, DETAILS, items=lists, effects={"adjustments": None})
    details = sheet[DETAILS]
    if not sheet.is_as_printed:
        printed = set(map(one_line, lines_of(details.was)))
        sheet.for_notes += [line for line in map(one_line, lines_of(details.now)) if line not in printed]


def _tick_fields(sheet: ReturnedSheet, field: FieldDefinition, length: Quantity) -> list[str]:
    """Lists a track's boxes. In format 1, the continuation may begin with a copy of each whose label was cut."""
    fields = sheet.column(slot_for(field.key), "tick")
    further = [name for name in fields if name.startswith(CONTINUATION)]
    if not (further and field.labels):
        return fields
    count = field.fixed_boxes or total_of(sheet, length.key, sheet.printed_data) or len(fields)
    copies = further[: max(0, len(fields) - count)]
    return [name for name in fields if name not in copies]


def read_track(field: FieldDefinition, track: Quantity, length: Quantity, sheet: ReturnedSheet) -> None:
    """Reads a track's ticks as just those boxes, or as a count if the game marks them from the left."""
    boxes = _tick_fields(sheet, field, length)
    if not boxes:
        return
    slot = slot_for(track.key)
    was_listed = isinstance(sheet.get([track.key]), list)
    if not (field.has_separate_boxes or was_listed or sheet.is_as_printed):
        read_count(sheet, slot, [track.key], boxes)
        return
    read_boxes(sheet, slot, [track.key], boxes)
    marked = sheet.get([track.key])
    is_known = was_listed or sheet.is_as_printed or field.labels or "any_order" in field.model_fields_set
    if isinstance(marked, list) and not is_known:
        message = f'"{track.key}" has a gap between its ticks, so only the ticked boxes are marked: {marked}.'
        hint = (
            'If a tick should also mark the boxes before it, give the track "any-order: false" in the game. '
            'If not, "any-order: true" stops this warning.'
        )
        sheet.warn(boxes[0], message, hint)


def read_choice(slot: str, field: FieldDefinition, rules: Definition, sheet: ReturnedSheet) -> None:
    """Reads a choice from its line, or from the first row of its table."""
    slot = next(iter(sheet.column(slot, NAME)), slot)
    if not sheet[slot].is_changed:
        return
    table = rules.entries(field.from_)
    name = one_line(sheet[slot].now)
    held = sheet.get([field.key])
    if not name:
        sheet.attempt(slot, [field.key], "none" if field.default else None)
    elif held is None or identity(name_of(held)) != identity(name):
        name = corrected(sheet, slot, name, table.known)
        if fold(name) != fold(field.default) or not sheet.is_implied([field.key]):
            sheet.attempt(slot, [field.key], name, name, table.known)


def _read_writing(sheet: ReturnedSheet, slot: str, field: FieldDefinition, rules: Definition) -> None:
    table = rules.entries(field.from_)
    items = sheet.items(field.key)
    names = [*(name_of(item) for item in items if field.from_ or isinstance(item, dict)), *table]

    def name_on(line: str) -> str:
        named = (re.match(rf"{re.escape(name)}( ?[×xX] ?\d+)?(?=:|$)", line) for name in names)
        # Without a catalogue, a new line is all one item, whatever colons it has.
        usual = line.partition(":")[0] if field.from_ else line
        return max((found[0] for found in named if found), key=len, default=usual)

    def names_on(line: str) -> list[str]:
        pieces = [str(piece) for piece in split_list(line, "[,;]")]
        is_a_list = not table.key_for(line) and len(pieces) > 1 and all(map(table.key_for, pieces))
        return pieces if is_a_list else [name_on(line)]

    listed = names_in(sheet, [slot], lambda text: [name for line in lines_of(text) for name in names_on(line)])
    _read_list(sheet, field, listed, rules)
    if field.from_ or any(isinstance(item, dict) for item in items):
        read_descriptions(sheet, slot, items={field.key: table}, effects={})


def _read_list(
    sheet: ReturnedSheet, field: FieldDefinition, names: ListedNames, rules: Definition, own_names: Collection[str] = ()
) -> None:
    catalogue = catalogue_of(field, rules)
    table = rules.entries(field.from_) if catalogue else None
    read = read_list if catalogue and not catalogue.has_counts else read_counted_list
    read(sheet, field.key, names, table, own_names=own_names)


# Tables


def read_table(sheet: ReturnedSheet, items: "GameItems") -> None:
    """Reads a list or some scores from whichever fields the sheet has for them: a table, or a box of prose."""
    field, rules = items.field, items.rules
    has_rows = bool(sheet.column(items.slot, NAME))
    if field is None:
        _read_fixed_rows(sheet, items)
    elif has_rows and field.type == CHOICE:
        read_choice(items.slot, field, rules, sheet)
    elif has_rows:
        _read_items(sheet, items, field, rules)
    elif items.has_prose and items.slot in sheet:
        _read_writing(sheet, items.slot, field, rules)


def _read_items(sheet: ReturnedSheet, table: "GameItems", field: FieldDefinition, rules: Definition) -> None:
    """Reads a list's names, and then the cells that the player has changed in each row."""
    name_fields = sheet.column(table.slot, NAME)
    entries = rules.entries(field.from_)
    rows = sheet.rows(table.slot, NAME)
    described = {one_line(sheet[f"{row}_{NAME}"].now) for row in rows if _has_new_cells(sheet, row, table)}
    _read_list(sheet, field, names_in(sheet, name_fields), rules, described)
    moved = follow_moved_items(sheet, table.slot, identity_in(entries))
    for row in rows:
        index = index_of(one_line(sheet[f"{row}_{NAME}"].now), sheet.items(field.key), identity_in(entries))
        if index is not None:
            is_new = row not in moved and has_other_item(sheet, row, identity_in(entries))
            _read_cells(sheet, row, table, field, index, rules, is_new)


def _has_new_cells(sheet: ReturnedSheet, row: str, table: "GameItems") -> bool:
    """Says whether the player has given a row's item numbers or words, which makes it an entry of their own."""
    keys = [column.key for column in table.columns if column.column or column.key == TEXT]
    return any(sheet[f"{row}_{key}"].is_changed and sheet[f"{row}_{key}"].now.strip() for key in keys)


def _read_cells(
    sheet: ReturnedSheet,
    row: str,
    table: "GameItems",
    field: FieldDefinition,
    index: int,
    rules: Definition,
    is_new: bool,
) -> None:
    """`is_new` says that the row's item was not printed under this name, so that a blank cell is no 0."""
    entries = rules.entries(field.from_)
    is_in_catalogue = entries.key_for(one_line(sheet[f"{row}_{NAME}"].now))
    for column in table.columns:
        slot = f"{row}_{column.key}"
        if not (column.column or column.key == TEXT):
            continue
        # What the player once typed for an item of their own stays with it under a new name.
        is_typed = sheet.is_typed(slot) if is_in_catalogue else sheet.is_typed(slot) or sheet[slot].is_changed
        if not (is_typed and (is_new or sheet[slot].is_changed)):
            continue
        item = sheet.items(field.key)[index]
        typed = one_line(sheet[slot].now)
        if column.column is None:
            changes = text_change(sheet, field.key, name_of(item), sheet[slot], text_of(item, entries))
        elif is_new and not typed:
            changes = {column.column.key: ""} if column.column.key in as_item_map(item) else {}
        else:
            entry = entries.find(as_item_map(item).get("base") or name_of(item))
            times = times_counted(column.column, field, _count_of(item, field, rules), rules)
            value = _cell_value(typed, column.column, times, rules)
            is_as_listed = entry is not None and (
                column.column.shown(entry, times) == typed or getattr(entry, column.column.attribute) == value
            )
            if is_as_listed and column.column.key not in as_item_map(item):
                continue
            changes = {column.column.key: value}
        if changes:
            change_item(sheet, slot, field.key, index, changes, typed)


def times_counted(column: CatalogueColumn, field: FieldDefinition | None, count: int, rules: Definition) -> int:
    """Says for how many of an item its cell stands: all of them in a column that is added up, and otherwise one."""
    return count if field and program_of(rules).is_summed(field.name, column.name) else 1


def _count_of(item: Any, field: FieldDefinition, rules: Definition) -> int:
    catalogue = catalogue_of(field, rules)
    return int(as_item_map(item).get(COUNT, 1)) if catalogue and catalogue.has_counts else 1


def _cell_value(typed: str, column: CatalogueColumn, times: int, rules: Definition) -> Any:
    """Reads one item's share of a cell that stands for `times` of them.

    What cannot be read is passed on as it is, so that the character's check reports it.
    """
    try:
        if column.kind == FLAGS:
            return bool(typed) and (fold(typed) == fold(rules.say("yes")) or as_flag(typed))
        if column.kind == NUMBERS:
            total = column.read_number(typed or "0")
            if times <= 1:
                return total
            share = Fraction(exact(total), times)
            return share.numerator if share.denominator == 1 else str(share)
    except Fault:
        return typed
    return [name.strip() for name in typed.split(",")] if column.kind == NAMES and typed else typed


def _read_fixed_rows(sheet: ReturnedSheet, items: "GameItems") -> None:
    """Reads the scores, or the ticks, in a table whose rows are the game's."""
    for slot, row, number in numbers_in_table(sheet, items):
        if not number.quantity.formula:
            read_number(slot, number, sheet, dots=row)
    identify = identity_in(items.rules.entries(items.each))
    for row, name in named_rows(sheet, items):
        for column in items.columns:
            if column.ticks and name:
                _read_tick(sheet, f"{row}_{column.key}_1", column.ticks.key, name, identify)


def _read_tick(sheet: ReturnedSheet, slot: str, key: str, name: str, identify: Callable[[str], str]) -> None:
    if not sheet[slot].is_changed:
        return
    items = sheet.items(key)
    index = index_of(name, items, identify)
    if sheet[slot].now and index is None:
        sheet.attempt(slot, [key], [*items, name], name)
    elif not sheet[slot].now and index is not None:
        sheet.put([key], items[:index] + items[index + 1 :])
