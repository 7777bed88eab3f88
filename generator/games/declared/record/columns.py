"""The columns that a table of some scores, a list or a catalogue can have."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from generator.core.names import fold
from generator.games.declared.columns import FLAGS, NAMES, NUMBERS, CatalogueColumn
from generator.games.declared.definition import LIST, Definition, FieldDefinition
from generator.games.declared.formulas.names import Quantity
from generator.games.declared.formulas.program import program_of
from generator.games.declared.record.numbers import number_part
from generator.games.declared.record.slots import slot_for
from generator.games.kit.formulas.types import SOME_TEXT
from generator.games.kit.record import NAME, TEXT, Column, Holds

_LONGEST_CELL = 18
_LONGEST_TEXT_IN_A_ROW = 120
_A_TEXT_VALUE = ("A few words",)


@dataclass(frozen=True, eq=False)
class GameColumn(Column):
    """It has a quantity, a catalogue's column or a list to tick, unless it is for the names or the text."""

    quantity: Quantity | None = None
    column: CatalogueColumn | None = None
    ticks: FieldDefinition | None = None


def columns_for(each: str, rules: Definition) -> list[GameColumn]:
    """Lists the columns for the members of a field or a catalogue, in their usual order."""
    symbols = program_of(rules).symbols
    catalogue = symbols.catalogue_of(each)
    entries = list(rules.entries(catalogue or "").values())
    titles = (
        [entry.name for entry in entries] if catalogue else [one.title for one in symbols.fixed_members(each) or ()]
    )
    names = GameColumn(NAME, holds=Holds.NAMES, samples=titles.copy if titles or catalogue else None)
    values = [_value_column(quantity, rules) for quantity in symbols.quantities.values() if quantity.each == each]
    replaced = {column.key for column in values if column.is_usual}
    facts = [column for column in _fact_columns(catalogue, rules) if column.key not in replaced] if catalogue else []

    lengths = [len(entry.text) for entry in entries if entry.text]
    has_short_texts = 2 * len(lengths) >= len(entries) and max(lengths, default=0) <= _LONGEST_TEXT_IN_A_ROW
    is_a_field = fold(each) in symbols.fields
    text = GameColumn(TEXT, holds=Holds.TEXT, is_usual=bool(is_a_field and catalogue and has_short_texts))
    if is_a_field:
        return [names, *values, *facts, text]
    lists = [
        field for field in symbols.fields.values() if field.type == LIST and symbols.catalogue_of(field.name) == each
    ]
    return [names, *facts, *map(_tick_column, lists), *values, text]


def _value_column(quantity: Quantity, rules: Definition) -> GameColumn:
    symbols = program_of(rules).symbols
    return GameColumn(
        slot_for(quantity.key),
        quantity.title,
        Holds.TOTALS if quantity.formula else Holds.FIGURES,
        name=quantity.key,
        samples=partial(tuple, _A_TEXT_VALUE) if symbols.types[quantity] == SOME_TEXT else None,
        part=quantity.key,
        numbers=[number_part(quantity, member, rules) for member in symbols.fixed_members(quantity.each) or ()],
        is_usual=bool(quantity.formula) and not quantity.is_hidden,
        is_faint=quantity.is_faint,
        quantity=quantity,
    )


def _fact_columns(catalogue: str, rules: Definition) -> Iterator[GameColumn]:
    """A column is usually shown if all its cells are short."""
    declared = program_of(rules).symbols.models.catalogues[catalogue]
    for column in declared.columns.values():
        cells = [column.shown(entry) for entry in rules.entries(catalogue).values()]
        is_short = column.kind != NAMES and all(len(cell) <= _LONGEST_CELL for cell in cells)
        yield GameColumn(
            slot_for(column.key),
            column.title,
            name=column.name,
            samples=None if column.kind in (NUMBERS, FLAGS) else cells.copy,
            is_usual=is_short and column in declared.shown_columns,
            column=column,
        )


def _tick_column(field: FieldDefinition) -> GameColumn:
    key = slot_for(field.key)
    return GameColumn(key, field.title, Holds.TICKS, field.key, part=field.key, is_usual=not field.hidden, ticks=field)
