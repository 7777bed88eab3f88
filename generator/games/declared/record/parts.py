"""Makes a part for each of a game's fields, values, catalogues, rolls and tables."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.core.chart import Chart
from generator.core.markdown import paragraphs
from generator.core.names import fold, slug
from generator.core.text import bold
from generator.games.declared.definition import (
    CHOICE,
    LIST,
    NUMBER,
    PROSE,
    SCORES,
    TEXT,
    TRACK,
    Definition,
    FieldDefinition,
    title_of,
)
from generator.games.declared.formulas.names import Quantity
from generator.games.declared.formulas.program import program_of
from generator.games.declared.odds import chart_of_roll
from generator.games.declared.record.columns import GameColumn, columns_for
from generator.games.declared.record.details import Details
from generator.games.declared.record.gm_parts import gm_parts
from generator.games.declared.record.lists import GameItems
from generator.games.declared.record.numbers import single_part, track_part
from generator.games.declared.record.reading import read_choice, read_details
from generator.games.declared.record.repeats import read_repeats
from generator.games.declared.record.slots import slot_for
from generator.games.kit import common_parts
from generator.games.kit.own_tables import OwnTable, chart_of
from generator.games.kit.record import Condition, Holds, OneLine, Part, Prose, Record, RulesTable

_MOST_DOTS = 10


def record(rules: Definition) -> Record:
    symbols = program_of(rules).symbols
    tables = _Tables(rules)
    parts = list(_fields(rules, tables))
    for quantity in symbols.quantities.values():
        if quantity.formula and not quantity.each:
            parts.append(single_part(quantity, rules))
        elif quantity.formula and symbols.proper_each(quantity.each):
            parts.append(tables.of_value(quantity))
    parts += _details(rules)
    parts.append(common_parts.notes(rules, lambda hero: [bold(hero.character.role)] if hero.character.role else []))
    parts.append(common_parts.player(rules))
    parts += [tables.of_catalogue(name) for name in symbols.models.catalogues if fold(name) not in symbols.fields]
    for roll in rules.rolls.values():
        parts.append(RulesTable(roll.name, chart=partial(chart_of_roll, roll, rules), is_roll=True, is_hidden=True))
    # The GM's rules have every table that a layout may name. The players' lack the secret ones.
    for name in symbols.rules.tables:
        parts.append(RulesTable(name, chart=partial(_chart, rules.tables.find(name), rules), is_hidden=True))
    every_table = [part for part in parts if isinstance(part, GameItems)]
    return Record(parts, rules.phrasebook, partial(read_repeats, every_table, rules), gm_parts(parts, rules))


def _chart(table: OwnTable | None, rules: Definition) -> Chart | None:
    return chart_of(table, phrasebook=rules.phrasebook) if table and table.rows else None


def _fields(rules: Definition, tables: "_Tables") -> Iterator[Part]:
    """Texts and choices go under the name, and so do numbers such as a level that are among the first fields."""
    symbols = program_of(rules).symbols
    is_among_the_first, has_header = True, False
    for field in symbols.fields.values():
        part = _field(field, rules, tables)
        is_among_the_first = is_among_the_first and field.type in (TEXT, CHOICE, NUMBER)
        has_values = any(one.each == field.name and not one.is_hidden for one in symbols.quantities.values())
        fits = field.type in (TEXT, CHOICE) or (is_among_the_first and has_header and not field.roll)
        if fits and not (field.hidden or has_values):
            part, has_header = replace(part, is_in_header=True), True
        yield part


def _field(field: FieldDefinition, rules: Definition, tables: "_Tables") -> Part:
    symbols = program_of(rules).symbols
    if field.type == TRACK:
        return track_part(field, symbols.quantities[fold(field.name)], rules)
    if field.type == NUMBER:
        return single_part(symbols.quantities[fold(field.name)], rules)
    if field.type in (SCORES, LIST):
        return tables.of_field(field)
    slot = slot_for(field.key)
    line = OneLine(field.key, field.title, slot=slot, path=[field.key], is_hidden=field.hidden)
    if field.type == CHOICE:
        return replace(
            line,
            value=lambda hero: str(hero.evaluation.held(field.name).name),
            reader=partial(read_choice, slot, field, rules),
            table=tables.of_field(field),
        )
    if field.type == PROSE:
        return Prose(
            field.key,
            field.title,
            lambda hero: paragraphs(hero.evaluation.held(field.name)),
            in_words=lambda hero: str(hero.evaluation.held(field.name)),
            slot=slot,
            path=[field.key],
            is_hidden=field.hidden,
        )
    is_money = field is symbols.models.usual_money
    return replace(line, value=lambda hero: str(hero.evaluation.held(field.name)), is_money=is_money)


def _details(rules: Definition) -> list[Part]:
    """In a game without entries, only a character who has adjustments needs the box."""
    details = Details(common_parts.DETAILS, rules.say("Details"), reader=partial(read_details, rules))
    if any(field.type in (CHOICE, LIST) for field in program_of(rules).symbols.fields.values()):
        return [details]
    has_details = Condition("has-details", value=lambda hero: bool(hero.character.adjustments))
    return [has_details, replace(details, section=has_details, is_hidden=True)]


class _Tables:
    """Makes the parts that are tables. Those with the same rows share their columns."""

    def __init__(self, rules: Definition) -> None:
        self._rules = rules
        self._symbols = program_of(rules).symbols
        self._columns: dict[str, list[GameColumn]] = {}

    def of_field(self, field: FieldDefinition) -> GameItems:
        items = self._items(field.key, field.title, field.name)
        items = replace(items, path=[field.key], chosen_columns=field.columns, is_hidden=field.hidden)
        if field.type != SCORES:
            return replace(items, has_prose=field.type == LIST, host=self._symbols.catalogue_of(field.name) or "")
        score = next(column for column in items.columns if column.part == field.key)
        most = field.most if field.most and 0 < field.most <= _MOST_DOTS else items.most
        return replace(items, score=replace(score, head=self._rules.say("Score")), most=most)

    def of_catalogue(self, name: str) -> GameItems:
        return replace(self._items(name, title_of(name), name), is_hidden=True)

    def of_value(self, quantity: Quantity) -> GameItems:
        """Makes the table of one value alone, beside any ticks."""
        items = self._items(quantity.key, quantity.title, quantity.each)
        columns = [
            replace(column, is_usual=column.part == quantity.key or (column.is_usual and column.holds is Holds.TICKS))
            for column in items.columns
        ]
        return replace(items, columns=columns, host=quantity.each, is_hidden=quantity.is_hidden)

    def _items(self, key: str, title: str, each: str) -> GameItems:
        if each not in self._columns:
            self._columns[each] = columns_for(each, self._rules)
        columns = self._columns[each]
        field = self._symbols.fields.get(fold(each))
        own_field = field if field and field.type != SCORES else None
        titles = None if own_field else columns[0].samples() if columns[0].samples else []
        slot = slot_for(slug(key))
        return GameItems(
            key, title, slot=slot, columns=columns, titles=titles, rules=self._rules, each=each, field=own_field
        )
