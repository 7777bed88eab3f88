"""Applies what a player typed into a sheet to the character's data."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Any

from generator.core.field import lines_of
from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.scalars import as_flag
from generator.games.declared.columns import FLAGS, NAMES, NUMBERS, CatalogueColumn, exact
from generator.games.declared.definition import CHOICE, LIST, Definition, FieldDefinition
from generator.games.declared.formulas.names import Quantity
from generator.games.declared.formulas.program import program_of
from generator.games.declared.holdings import catalogue_of, fields_of
from generator.games.declared.sheet.contents import sheet_contents
from generator.games.declared.sheet.repeats import OneNumber, read_repeats
from generator.games.declared.sheet.things import DETAILS, NAME, TEXT, Boxes, ItemTable, Single, Writing, slot_for
from generator.games.declared.sheet.view import times_counted, usual_boxes
from generator.games.kit.gear import COUNT
from generator.games.kit.returned_sheet.counts import read_counted_list
from generator.games.kit.returned_sheet.lists import ListedNames, names_in, read_list
from generator.games.kit.returned_sheet.names import as_item_map, identity, identity_in, index_of, name_of
from generator.games.kit.returned_sheet.numbers import changed_total, read_boxes, read_count
from generator.games.kit.returned_sheet.prose import read_prose
from generator.games.kit.returned_sheet.rows import follow_moved_items, has_other_item
from generator.games.kit.returned_sheet.scores import set_score, total_of
from generator.games.kit.returned_sheet.sheet import CONTINUATION, ReturnedSheet, one_line
from generator.games.kit.returned_sheet.spelling import corrected
from generator.games.kit.returned_sheet.wording import change_item, read_descriptions, text_change, text_of


def read_sheet(sheet: ReturnedSheet, rules: Definition) -> None:
    """Reads every field that a character's file has a key for. What the game works out is left unread."""
    contents = sheet_contents(rules)
    # These are found first, while each track still has the number of boxes that was printed.
    ticks = {thing.track: _tick_fields(sheet, thing) for thing in contents.things if isinstance(thing, Boxes)}
    in_tables: dict[str, OneNumber] = {}
    for single in contents.singles:
        _read_single(sheet, single, rules)
    for thing in contents.things:
        if isinstance(thing, ItemTable) and thing.field:
            _read_items(sheet, thing, thing.field, rules)
        elif isinstance(thing, ItemTable):
            in_tables |= _read_fixed_rows(sheet, thing, rules)
        elif isinstance(thing, Boxes):
            _read_track(sheet, thing.track, ticks[thing.track])
        elif isinstance(thing, Writing) and thing.field:
            _read_writing(sheet, thing.slot, thing.field, rules)
    lists = {field.key: rules.entries(field.from_) for field in fields_of(rules) if field.type == LIST}
    read_descriptions(sheet, DETAILS, items=lists, effects={"adjustments": None})
    _keep_new_details(sheet)
    read_repeats(sheet, contents, program_of(rules), in_tables)


def _read_single(sheet: ReturnedSheet, single: Single, rules: Definition) -> None:
    if single.quantity and not single.quantity.formula:
        _read_number(sheet, single.slot, OneNumber(single.quantity, single.member))
    elif single.field and single.field.type == CHOICE:
        _read_choice(sheet, single.slot, single.field, rules)
    elif single.field:
        sheet.read_line(single.slot, [single.field.key])


def _read_number(sheet: ReturnedSheet, slot: str, stored: OneNumber) -> None:
    change = changed_total(sheet, slot)
    if change is None:
        return
    key = stored.key_in_file(sheet)
    if change.now is None:
        sheet.put(key, None)
    else:
        set_score(sheet, slot, key, stored.value_key, change.was, change.now)


def _tick_fields(sheet: ReturnedSheet, thing: Boxes) -> list[str]:
    """Lists a track's boxes. An earlier release began the continuation with a copy of each whose label was cut."""
    fields = sheet.column(slot_for(thing.track.key), "tick")
    further = [name for name in fields if name.startswith(CONTINUATION)]
    if not (further and thing.labels):
        return fields
    count = usual_boxes(thing) or total_of(sheet, thing.boxes.key, sheet.data) or len(fields)
    copies = further[: max(0, len(fields) - count)]
    return [name for name in fields if name not in copies]


def _read_track(sheet: ReturnedSheet, track: Quantity, boxes: list[str]) -> None:
    """Reads a track's ticks as just those boxes, or as a count if the game marks them from the left."""
    field = track.definition
    assert isinstance(field, FieldDefinition)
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
        hint = f'If they stand for all {marked[-1]}, give the track "any-order: false" in the game, or else "true".'
        sheet.warn(boxes[0], message, hint)


def _read_choice(sheet: ReturnedSheet, slot: str, field: FieldDefinition, rules: Definition) -> None:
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
    if field.type != LIST:
        read_prose(sheet, field.key, sheet[slot])
        return
    table = rules.entries(field.from_)
    items = sheet.items(field.key)
    names = [*(name_of(item) for item in items if field.from_ or isinstance(item, dict)), *table]

    def name_on(line: str) -> str:
        named = (re.match(rf"{re.escape(name)}( ?[×xX] ?\d+)?(?=:|$)", line) for name in names)
        # Without a catalogue, a new line is all one item, whatever colons it has.
        usual = line.partition(":")[0] if field.from_ else line
        return max((found[0] for found in named if found), key=len, default=usual)

    _read_list(sheet, field, names_in(sheet, [slot], lambda text: map(name_on, lines_of(text))), rules)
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


def _read_items(sheet: ReturnedSheet, thing: ItemTable, field: FieldDefinition, rules: Definition) -> None:
    """Reads a list's names, and then the cells that the player has changed in each row."""
    name_fields = sheet.column(thing.slot, NAME)
    if field.type == CHOICE:
        for name_field in name_fields[:1]:
            _read_choice(sheet, name_field, field, rules)
        return
    table = rules.entries(field.from_)
    rows = sheet.rows(thing.slot, NAME)
    described = {one_line(sheet[f"{row}_{NAME}"].now) for row in rows if _has_new_cells(sheet, row, thing)}
    _read_list(sheet, field, names_in(sheet, name_fields), rules, described)
    moved = follow_moved_items(sheet, thing.slot, identity_in(table))
    for row in rows:
        index = index_of(one_line(sheet[f"{row}_{NAME}"].now), sheet.items(field.key), identity_in(table))
        if index is not None:
            is_new = row not in moved and has_other_item(sheet, row, identity_in(table))
            _read_cells(sheet, row, thing, field, index, rules, is_new)


def _has_new_cells(sheet: ReturnedSheet, row: str, thing: ItemTable) -> bool:
    """Says whether the player has given a row's item numbers or words, which makes it an entry of their own."""
    keys = [column.key for column in thing.columns if column.column or column.key == TEXT]
    return any(sheet[f"{row}_{key}"].is_changed and sheet[f"{row}_{key}"].now.strip() for key in keys)


def _read_cells(
    sheet: ReturnedSheet,
    row: str,
    thing: ItemTable,
    field: FieldDefinition,
    index: int,
    rules: Definition,
    is_new: bool,
) -> None:
    """`is_new` says that the row's item was not printed under this name, so that a blank cell is no 0."""
    table = rules.entries(field.from_)
    is_in_catalogue = table.key_for(one_line(sheet[f"{row}_{NAME}"].now))
    for column in thing.columns:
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
            changes = text_change(sheet, field.key, name_of(item), sheet[slot], text_of(item, table))
        elif is_new and not typed:
            changes = {column.column.key: ""} if column.column.key in as_item_map(item) else {}
        else:
            entry = table.find(as_item_map(item).get("base") or name_of(item))
            times = times_counted(column, thing, _count_of(item, field, rules), rules)
            value = _cell_value(typed, column.column, times, rules)
            is_as_listed = entry is not None and (
                column.column.shown(entry, times) == typed or getattr(entry, column.column.attribute) == value
            )
            if is_as_listed and column.column.key not in as_item_map(item):
                continue
            changes = {column.column.key: value}
        if changes:
            change_item(sheet, slot, field.key, index, changes, typed)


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


def _read_fixed_rows(sheet: ReturnedSheet, thing: ItemTable, rules: Definition) -> dict[str, OneNumber]:
    """Reads the scores, or the ticks, in a table whose rows are the game's. Returns its numbers by their fields."""
    numbers = {}
    scores = {member.title: member for member in program_of(rules).symbols.fixed_members(thing.each) or ()}
    for row in sheet.rows(thing.slot, NAME):
        name_field = sheet[f"{row}_{NAME}"]
        name = one_line(name_field.was or name_field.now)
        # A blank sheet may print a score's default after its name.
        name = name if name in scores else re.sub(r" \([+−]?\d+\)$", "", name)
        for column in thing.columns:
            slot = f"{row}_{column.key}"
            if column.quantity and name in scores:
                numbers[slot] = OneNumber(column.quantity, scores[name])
                if not column.quantity.formula:
                    _read_number(sheet, slot, numbers[slot])
            elif column.ticks and name:
                _read_tick(sheet, f"{slot}_1", column.ticks.key, name, identity_in(rules.entries(thing.each)))
    return numbers


def _read_tick(sheet: ReturnedSheet, slot: str, key: str, name: str, identify: Callable[[str], str]) -> None:
    if not sheet[slot].is_changed:
        return
    items = sheet.items(key)
    index = index_of(name, items, identify)
    if sheet[slot].now and index is None:
        sheet.attempt(slot, [key], [*items, name], name)
    elif not sheet[slot].now and index is not None:
        sheet.put([key], items[:index] + items[index + 1 :])


def _keep_new_details(sheet: ReturnedSheet) -> None:
    """Moves what the player has added under Details, and that belongs to no item, into the notes."""
    details = sheet[DETAILS]
    if not sheet.is_as_printed:
        printed = set(map(one_line, lines_of(details.was)))
        sheet.for_notes += [line for line in map(one_line, lines_of(details.now)) if line not in printed]
