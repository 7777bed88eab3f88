"""The part for a list, some scores or a catalogue: its rows on a sheet, and its words in a stat block."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.core.dice import is_dice
from generator.core.names import fold
from generator.core.text import Cell, Cells, Marks, Paragraph, Run, bold, figures, number, titled, with_label
from generator.games.declared.columns import FLAGS, CatalogueColumn
from generator.games.declared.definition import Definition, FieldDefinition
from generator.games.declared.derive import Hero
from generator.games.declared.describing import summary
from generator.games.declared.formulas.names import Member
from generator.games.declared.formulas.program import program_of
from generator.games.declared.holdings import catalogue_of, default_number
from generator.games.declared.record.columns import GameColumn
from generator.games.declared.record.numbers import on_sheet
from generator.games.declared.record.reading import read_table, times_counted
from generator.games.declared.record.slots import slot_for
from generator.games.kit.record import NAME, TEXT, Column, Items, Record
from generator.games.kit.returned_sheet.sheet import ReturnedSheet
from generator.games.kit.words import joined


@dataclass(frozen=True, eq=False, kw_only=True)
class GameItems(Items):
    columns: Sequence[GameColumn] = ()
    rules: Definition
    each: str
    """The field or catalogue whose members are its rows."""
    field: FieldDefinition | None = None
    """The list or choice, if the rows are the character's own. Otherwise a blank sheet has them too."""

    @property
    def has_rows(self) -> bool:
        return True

    def read(self, sheet: ReturnedSheet) -> None:
        for score in self.score.numbers if self.score else ():
            score.read(sheet)
        read_table(sheet, self)

    # On a sheet

    def rows(self, subject: Any, columns: Sequence[Column]) -> list[Cells]:
        own_columns = [column for column in columns if isinstance(column, GameColumn)]
        rows = []
        for member in self._members(subject):
            cells = {column.key: self._cell(column, member, columns, subject) for column in own_columns}
            if subject is None and (default := self._own_default(member)):
                cells[NAME] = f"{member.title} ({number(default)})"
            rows.append(cells)
        return rows

    def _members(self, hero: Hero | None) -> Sequence[Member]:
        symbols = program_of(self.rules).symbols
        if hero:
            return hero.evaluation.members(self.each)
        if self.field:
            return []
        if fold(self.each) in symbols.fields:
            return symbols.fixed_members(self.each) or []
        return [Member.of(entry.name, entry=entry) for entry in self.rules.entries(self.each).values()]

    def _own_default(self, score: Member) -> int:
        """Gives a score's default, such as a skill's base chance, if each score has its own. Otherwise it gives 0."""
        field = program_of(self.rules).symbols.fields.get(fold(self.each))
        return default_number(field, score.name) if field and isinstance(field.default, dict) else 0

    def _cell(self, column: GameColumn, member: Member, columns: Sequence[Column], hero: Hero | None) -> Cell:
        if column.quantity:
            return on_sheet(column.quantity, member, hero) if hero else ""
        if column.ticks:
            had = hero.evaluation.members(column.ticks.name) if hero else []
            return Marks(int(any(own.key == member.key for own in had)), 1)
        if fact := column.column:
            if fact.kind == FLAGS:
                return self.rules.say("yes") if fact.shown(member.entry) else ""
            if getattr(member.entry, fact.attribute) == fact.default == 0:
                return ""
            return fact.shown(member.entry, times_counted(fact, self.field, member.count, self.rules))
        if column.key == TEXT:
            return words_about(member, self.field, columns, self.rules)
        return str(member.counted_title if self.field else member.title)

    def paragraphs(self, record: Record) -> list[Paragraph]:
        members = self._members(record.subject)
        return [about(member.counted_title, words_about(member, self.field, (), self.rules)) for member in members]

    # In a stat block

    def _usual_brief(self, record: Record, title: str, columns: Sequence[Column]) -> list[Paragraph]:
        return titled(title, self._run_on(record.subject, columns))

    def _run_on(self, hero: Hero, columns: Sequence[Column]) -> Paragraph:
        """Writes "Sling (attack +6, damage d6), Knife". Of a catalogue, it has only what is ticked."""
        members = hero.evaluation.members(self.each)
        shown = [column for column in columns if isinstance(column, GameColumn)]
        if ticks := [column.ticks.name for column in shown if column.ticks]:
            had = {own.key for field in ticks for own in hero.evaluation.members(field)}
            members = [member for member in members if member.key in had]
        shown = [column for column in shown if column.quantity or (column.column and self.field)]
        if not self.rules.block.rows and not self.chosen_columns:
            shown = [column for column in shown if not self._only_feeds_formulas(column)]
        quantities = [column.quantity for column in shown if column.quantity]
        if len(shown) == len(quantities) == 1:
            return figures("", ((member.counted_title, hero.shown(quantities[0], member)) for member in members))
        if self.field is None and shown:
            # Every row has every number, so the heads are said once.
            pairs = ((member.title, "/".join(hero.shown(value, member) for value in quantities)) for member in members)
            return (Run(f"({'/'.join(column.head for column in shown)}) ", italic=True), *figures("", pairs))
        phrases = []
        for member in members:
            cells = ", ".join(filter(None, (_phrase(column, member, hero) for column in shown)))
            phrases.append(f"{member.counted_title} ({cells})" if cells else str(member.counted_title))
        return (Run(("; " if shown else ", ").join(phrases)),) if phrases else ()

    def _only_feeds_formulas(self, column: GameColumn) -> bool:
        """Says whether a column, such as a weight, is already counted in the block's values. Dice never are."""
        if column.column is None or is_dice(str(column.column.default)):
            return False
        return fold(column.column.name) in program_of(self.rules).symbols.models.used_by_formulas


def _phrase(column: GameColumn, member: Member, hero: Hero) -> str:
    """Gives a cell after its head. A catalogue's number that is only the default is left out."""
    if column.quantity:
        shown = hero.shown(column.quantity, member)
    else:
        assert column.column is not None
        cell = getattr(member.entry, column.column.attribute)
        if cell == column.column.default and not isinstance(cell, str):
            return ""
        shown = column.column.shown(member.entry)
        if column.column.kind == FLAGS:
            return shown
    head = column.head.lower() if column.head[1:].islower() and hero.rules.is_in_english else column.head
    return f"{head}\u00a0{shown}" if shown else ""


def about(name: str, words: str) -> Paragraph:
    return with_label(f"{name}:", words) if words else bold(name)


def words_about(member: Member, field: FieldDefinition | None, in_table: Sequence[Column], rules: Definition) -> str:
    """Gives what a table's cells do not say of an item: its other columns, what it adds, and its text."""
    if member.entry is None:
        return ""
    return joined(summary(member.entry, _columns_left(field, in_table, rules), rules), member.entry.text)


def _columns_left(
    field: FieldDefinition | None, in_table: Sequence[Column], rules: Definition
) -> list[CatalogueColumn]:
    """Lists the columns that a field shows, apart from those in its table."""
    catalogue = catalogue_of(field, rules) if field else None
    if field is None or catalogue is None:
        return []
    columns = catalogue.columns.found(field.columns) if field.columns else catalogue.shown_columns
    keys = {column.key for column in in_table}
    return [column for column in columns if slot_for(column.key) not in keys]
