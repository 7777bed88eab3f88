"""Finds the things that a layout's panels name, and keeps track of what has been shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from generator.core.names import fold, slug, spellings, suggest
from generator.core.problems import Problems
from generator.games.declared.columns import NAMES
from generator.games.declared.definition import (
    CHOICE,
    LIST,
    PROSE,
    SCORES,
    TRACK,
    FieldDefinition,
    Panel,
    is_nothing,
    title_of,
)
from generator.games.declared.formulas.names import Quantity
from generator.games.declared.formulas.symbols import Symbols
from generator.games.declared.sheet.things import (
    DETAILS,
    NAME,
    NOTES,
    NUMBER,
    TEXT,
    Boxes,
    ItemTable,
    Lines,
    Reference,
    Reminder,
    ScoreTiles,
    Single,
    TableColumn,
    Thing,
    Tiles,
    Writing,
    slot_for,
)
from generator.games.kit.formulas.types import SOME_TEXT

_MOST_SCORE_TILES = 10
_MOST_IN_A_SCORE_TILE = 3
_MOST_COLUMNS = 7
_LONGEST_CELL = 18
_LONGEST_TEXT_IN_A_ROW = 120
PLAIN = Panel.model_construct()


class Panels:
    def __init__(self, symbols: Symbols, problems: Problems, named: Sequence[str] = ()) -> None:
        """`named` is all that the layout shows by name, which a table therefore does not take for a column."""
        self.symbols = symbols
        self.shown: set[str] = set()
        """The folded names of the fields, values and so on that have a place."""
        self._rules = symbols.rules
        self._problems = problems
        self._named = set(map(fold, named))
        self._numbers = count(1)

    def things(self, panel: Panel) -> list[Thing]:
        """Lists what a panel shows, from the top down. The first thing takes the panel's title."""
        things: list[Thing] = []
        for name in panel.show:
            thing = self.thing(name, panel)
            last = things[-1] if things else None
            if isinstance(thing, Lines | Tiles) and isinstance(last, Lines | Tiles) and type(last) is type(thing):
                things[-1] = replace(last, singles=last.singles + thing.singles)
            elif thing:
                things.append(replace(thing, across=panel.across, rows=panel.rows))
        if panel.text:
            things.append(Reminder(slot=f"reminder{next(self._numbers)}", markdown=panel.text))
        for inner in panel.panels:
            things += self.things(inner)
        if things and panel.was_given("title"):
            things[0] = replace(things[0], title=panel.title)
        return things

    def single(self, name: str) -> Single | None:
        """Finds a thing that fits on one line. Returns None after reporting any other."""
        thing = self.thing(name, PLAIN.model_copy(update={"style": "lines"}))
        if isinstance(thing, Lines):
            return thing.singles[0]
        if thing:
            self._problems.error(name, f'"{name}" does not fit on one line.', 'Show it under "rows".')
        return None

    def thing(self, name: str, panel: Panel = PLAIN) -> Thing | None:
        """Finds what a name stands for. Returns None after reporting an unknown name, or one that has a place."""
        if fold(name) in self.shown:
            self._problems.error(name, f'"{name}" has a place in this layout already.', "Keep one.")
            return None
        self.shown.add(fold(name))
        symbols = self.symbols
        if field := symbols.fields.get(fold(name)):
            return self._field(field, panel)
        if quantity := symbols.quantities.get(fold(name)):
            if quantity.each:
                return self._table(quantity.key, quantity.title, quantity.each, panel, only=quantity)
            return self._single(Single(quantity.title, quantity), panel)
        if single := self._one_member(name):
            return self._single(single, panel)
        if fold(name) in (NOTES, DETAILS):
            return Writing(title=self._rules.say(fold(name).title()), slot=fold(name))
        if catalogue := symbols.models.catalogues.key_for(name):
            return self._table(catalogue, title_of(catalogue), catalogue, panel)
        if source := self._rules.rolls.find(name) or self._rules.tables.find(name):
            return Reference(slot=f"chart{next(self._numbers)}", name=source.name)
        sections = (
            self._rules.fields,
            self._rules.values,
            self._rules.catalogues,
            self._rules.rolls,
            self._rules.tables,
        )
        known = spellings([NOTES, DETAILS, *(key for section in sections for key in section)])
        self._problems.error(name, f'there is nothing called "{name}" to show.', suggest(name, known))
        return None

    def values_for_each(self, each: str) -> list[Quantity]:
        """Lists the values that have a number for each of these, apart from the hidden ones and those with a place."""
        return [
            quantity
            for name, quantity in self.symbols.quantities.items()
            if quantity.formula and quantity.each == each
            if not (quantity.is_hidden or name in self.shown or name in self._named)
        ]

    def lists_to_tick(self, catalogue: str) -> list[FieldDefinition]:
        """Lists the fields that only say which of a catalogue's entries a character has."""
        if fold(catalogue) in self.symbols.fields:
            return []
        return [
            field
            for name, field in self.symbols.fields.items()
            if field.type == LIST and self.symbols.catalogue_of(field.name) == catalogue
            if not (field.hidden or name in self.shown or name in self._named or self.values_for_each(field.name))
        ]

    def _one_member(self, key: str) -> Single | None:
        """Finds a number by a key such as `mod.str`."""
        name, _, member_name = key.partition(".")
        quantity = self.symbols.quantities.get(fold(name))
        members = self.symbols.fixed_members(quantity.each) if quantity and quantity.each else None
        for member in members or ():
            if quantity and fold(member_name) in member.spellings:
                self._named.add(fold(name))
                return Single(quantity.title_for(member), quantity, member)
        return None

    def has_place(self, name: str) -> bool:
        return fold(name) in self.shown or fold(name) in self._named

    def _single(self, single: Single, panel: Panel) -> Thing:
        is_number = single.quantity is not None and self.symbols.types[single.quantity] != SOME_TEXT
        is_tile = panel.style == "tiles" or (is_number and panel.style != "lines")
        return Tiles(singles=(single,)) if is_tile else Lines(singles=(single,))

    def _field(self, field: FieldDefinition, panel: Panel) -> Thing:
        quantity = self.symbols.quantities.get(fold(field.name))
        if quantity and field.type == TRACK:
            return Boxes(title=field.title, track=quantity, boxes=self.symbols.boxes[quantity])
        if quantity and field.type == SCORES:
            return self._scores(field, quantity, panel)
        if quantity:
            return self._single(Single(field.title, quantity), panel)
        if field.type == PROSE or (field.type == LIST and panel.style == "prose"):
            return Writing(title=field.title, slot=slot_for(field.key), field=field)
        if field.type == LIST or (field.type == CHOICE and panel.style == "table"):
            return self._table(field.key, field.title, field.name, panel)
        return self._single(Single(field.title, field=field), panel)

    def _scores(self, field: FieldDefinition, scores: Quantity, panel: Panel) -> Thing:
        table = self._table(field.key, field.title, field.name, panel)
        values = (column.quantity for column in table.columns if column.quantity and column.quantity is not scores)
        quantities = (scores, *values)
        fits_tiles = len(field.names) <= _MOST_SCORE_TILES or panel.style == "tiles"
        if panel.style in ("table", "lines") or not fits_tiles or len(quantities) > _MOST_IN_A_SCORE_TILE:
            return table
        return ScoreTiles(quantities=quantities, members=tuple(self.symbols.fixed_members(field.name) or ()))

    # Tables

    def _table(self, key: str, title: str, each: str, panel: Panel, only: Quantity | None = None) -> ItemTable:
        field = self.symbols.fields.get(fold(each))
        wanted = panel.columns or (field.columns if field and not only else ())
        if wanted:
            columns = [column for name in wanted if not is_nothing(name) and (column := self._column(name, each))]
        elif only:
            columns = [*map(_tick_column, self.lists_to_tick(each)), _value_column(only)]
        else:
            columns = list(self._usual_columns(each))
        scores = self.symbols.quantities.get(fold(each))
        if scores and not only and (not wanted or all(map(is_nothing, wanted))):
            columns.insert(0, TableColumn(slot_for(scores.key), self._rules.say("Score"), scores))
        for column in columns:
            source = column.quantity.key if column.quantity else column.ticks.name if column.ticks else ""
            self.shown.add(fold(source))

        numbers = [column for column in columns if column.key == NUMBER]
        others = [column for column in columns if column.key != NUMBER]
        has_own_rows = field is not None and field.type != SCORES
        return ItemTable(
            title=title,
            slot=slot_for(slug(key)),
            each=each,
            columns=(*numbers, TableColumn(NAME, ""), *{column.key: column for column in others}.values()),
            field=field if has_own_rows else None,
        )

    def _usual_columns(self, each: str) -> Iterator[TableColumn]:
        """Takes the values, and as many short columns as there is room for. The rest is said in words."""
        values = self.values_for_each(each)
        catalogue = self.symbols.catalogue_of(each)
        entries = list(self._rules.entries(catalogue or "").values())
        columns = self.symbols.models.catalogues[catalogue].shown_columns if catalogue else ()
        short = [
            TableColumn(slot_for(column.key), column.title, column=column)
            for column in columns
            if column.kind != NAMES and fold(column.name) not in (fold(value.key) for value in values)
            if all(len(column.shown(entry)) <= _LONGEST_CELL for entry in entries)
        ][: max(0, _MOST_COLUMNS - len(values))]
        if fold(each) not in self.symbols.fields:
            yield from (*short, *map(_tick_column, self.lists_to_tick(each)), *map(_value_column, values))
            return
        yield from (*map(_value_column, values), *short)
        lengths = [len(entry.text) for entry in entries if entry.text]
        if catalogue and 2 * len(lengths) >= len(entries) and max(lengths, default=0) <= _LONGEST_TEXT_IN_A_ROW:
            yield TableColumn(TEXT, "")

    def _column(self, name: str, each: str) -> TableColumn | None:
        """Finds a column by name. Returns None after reporting an unknown one."""
        catalogue = self.symbols.catalogue_of(each)
        by_name = {key: TableColumn(key, "") for key in (NUMBER, TEXT)}
        for column in self.symbols.models.catalogues[catalogue].columns.values() if catalogue else ():
            by_name[column.name] = TableColumn(slot_for(column.key), column.title, column=column)
        for field in self.symbols.fields.values():
            is_of_these = self.symbols.catalogue_of(field.name) == each and fold(each) not in self.symbols.fields
            if field.type == LIST and is_of_these:
                by_name[field.key] = _tick_column(field)
        for quantity in self.symbols.quantities.values():
            if quantity.each == each:
                by_name[quantity.key] = _value_column(quantity)
        known = spellings(by_name)
        if fold(name) not in known:
            self._problems.error(name, f'"{each}" has no column or value "{name}".', suggest(name, known))
            return None
        return by_name[known[fold(name)]]


def _value_column(quantity: Quantity) -> TableColumn:
    return TableColumn(slot_for(quantity.key), quantity.title, quantity)


def _tick_column(field: FieldDefinition) -> TableColumn:
    return TableColumn(slot_for(field.key), field.title, ticks=field)
