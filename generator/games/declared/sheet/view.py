"""What fills the slots of a sheet: a character's numbers and words, or the names on a blank one."""

from collections.abc import Iterator

from generator.core.chart import Chart
from generator.core.markdown import paragraphs
from generator.core.names import fold
from generator.core.text import Cell, Cells, Marks, Paragraph, bold, number, with_label
from generator.games.declared.columns import FLAGS, CatalogueColumn
from generator.games.declared.definition import CHOICE, LIST, Definition, FieldDefinition, ValueDefinition
from generator.games.declared.derive import Hero
from generator.games.declared.describing import summary
from generator.games.declared.formulas.names import Member, Quantity
from generator.games.declared.formulas.program import program_of
from generator.games.declared.holdings import catalogue_of, default_number, fields_of
from generator.games.declared.odds import chart_of_roll
from generator.games.declared.sheet.contents import sheet_contents
from generator.games.declared.sheet.things import (
    DETAILS,
    NAME,
    TEXT,
    Boxes,
    Contents,
    ItemTable,
    Reference,
    Reminder,
    Single,
    TableColumn,
    Writing,
    slot_for,
)
from generator.games.game import SheetView
from generator.games.kit.boxes import MOST_BOXES
from generator.games.kit.own_tables import chart_of
from generator.games.kit.words import joined

MOST_PAGES_WITH_A_NAME = 9


def sheet_view(rules: Definition, hero: Hero | None) -> SheetView:
    contents = sheet_contents(rules)
    cells: Cells = {}
    tables: dict[str, list[Cells]] = {}
    for thing in contents.things:
        if isinstance(thing, ItemTable):
            tables[thing.slot] = _rows(thing, rules, hero)
        elif isinstance(thing, Boxes):
            tables[slot_for(thing.track.key)] = _boxes(thing, hero)
            cells |= _track_cells(thing, hero)
        elif isinstance(thing, Reference) and (chart := chart_for(thing, rules)):
            tables[thing.slot] = [{f"c{place}": cell for place, cell in enumerate(row)} for row in chart.rows]
        elif isinstance(thing, Reminder):
            cells[thing.slot] = paragraphs(thing.markdown)
        elif isinstance(thing, Writing) and thing.field and hero:
            cells[thing.slot] = prose_of(thing.field, hero)
    if hero:
        for single in contents.singles:
            is_blank = single.quantity is not None and _is_left_blank(single.quantity, single.member, hero)
            cells[single.slot] = "" if is_blank else text_of(single, hero)
        cells |= {f"page{number}": hero.character.name for number in range(2, MOST_PAGES_WITH_A_NAME + 1)}
        cells[DETAILS] = list(_details(contents, hero))
        if hero.character.role:
            cells["notes"] = [bold(hero.character.role)]
    return SheetView(cells, tables)


def text_of(single: Single, hero: Hero) -> str:
    if single.quantity:
        return hero.shown(single.quantity, single.member)
    assert single.field is not None
    held = hero.evaluation.held(single.field.name)
    return str(held.name if single.field.type == CHOICE else held)


def _is_left_blank(quantity: Quantity, member: Member | None, hero: Hero) -> bool:
    """Says whether a number is a 0 that is left for the pencil, as that of a count such as damage is."""
    source = quantity.definition
    if isinstance(source, FieldDefinition):
        # A number that is rolled may really be 0, but not one that the file never gave.
        is_meant = source.roll and (member or hero.character.was_given(source.attribute))
        may_be_blank = not (is_meant or source.signed) and source.default in ("", "0")
    else:
        may_be_blank = isinstance(source, ValueDefinition) and source.blank_zero
    return may_be_blank and hero.evaluation.result(quantity, member) == 0


def chart_for(thing: Reference, rules: Definition) -> Chart | None:
    """Returns None for a table that these rules lack, since it is a secret."""
    if roll := rules.rolls.find(thing.name):
        return chart_of_roll(roll, rules)
    table = rules.tables.find(thing.name)
    return chart_of(table, phrasebook=rules.phrasebook) if table and table.rows else None


# Tables


def _rows(table: ItemTable, rules: Definition, hero: Hero | None) -> list[Cells]:
    if hero:
        members = hero.evaluation.members(table.each)
    elif table.field:
        members = []
    elif fold(table.each) in program_of(rules).symbols.fields:
        members = program_of(rules).symbols.fixed_members(table.each) or []
    else:
        members = [Member.of(entry.name, entry=entry) for entry in rules.entries(table.each).values()]
    rows = []
    for member in members:
        cells = {column.key: cell_of(column, member, table, rules, hero) for column in table.columns}
        if hero is None and (default := _own_default(member, table, rules)):
            cells[NAME] = f"{member.title} ({number(default)})"
        rows.append({key: cell for key, cell in cells.items() if cell is not None})
    return rows


def _own_default(score: Member, table: ItemTable, rules: Definition) -> int:
    """Gives a score's default, such as a skill's base chance, if each score has its own. Otherwise it gives 0."""
    field = program_of(rules).symbols.fields.get(fold(table.each))
    return default_number(field, score.name) if field and isinstance(field.default, dict) else 0


def cell_of(column: TableColumn, member: Member, table: ItemTable, rules: Definition, hero: Hero | None) -> Cell | None:
    """Returns None for the row's number, which the form fills in."""
    if column.quantity:
        return hero.shown(column.quantity, member) if hero and not _is_left_blank(column.quantity, member, hero) else ""
    if column.ticks:
        had = hero.evaluation.members(column.ticks.name) if hero else []
        return Marks(int(any(own.key == member.key for own in had)), 1)
    if column.column and column.column.kind == FLAGS:
        return rules.say("yes") if column.column.shown(member.entry) else ""
    if column.column:
        is_blank = getattr(member.entry, column.column.attribute) == column.column.default == 0
        return "" if is_blank else column.column.shown(member.entry, times_counted(column, table, member.count, rules))
    if column.key == TEXT:
        return words_about(member, table.field, table, rules)
    return str(member.counted_title if table.field else member.title) if column.key == NAME else None


def times_counted(column: TableColumn, table: ItemTable, count: int, rules: Definition) -> int:
    """Says for how many of an item its cell stands: all of them in a column that is added up, and otherwise one."""
    is_summed = table.field and column.column and program_of(rules).is_summed(table.field.name, column.column.name)
    return count if is_summed else 1


def words_about(member: Member, field: FieldDefinition | None, table: ItemTable | None, rules: Definition) -> str:
    """Gives what a table's cells do not say of an item: its other columns, what it adds, and its text."""
    if member.entry is None:
        return ""
    return joined(summary(member.entry, _columns_left(field, table, rules), rules), member.entry.text)


def _columns_left(field: FieldDefinition | None, table: ItemTable | None, rules: Definition) -> list[CatalogueColumn]:
    """Lists the columns that a field shows, apart from those in its table."""
    catalogue = catalogue_of(field, rules) if field else None
    if field is None or catalogue is None:
        return []
    columns = catalogue.columns.found(field.columns) if field.columns else catalogue.shown_columns
    in_table = {column.key for column in table.columns} if table else set()
    return [column for column in columns if slot_for(column.key) not in in_table]


# Tracks


def usual_boxes(thing: Boxes) -> int:
    """Gives the number of a track's boxes if it is the same for everyone, and otherwise 0."""
    formula = thing.boxes.formula.strip()
    return min(int(formula), MOST_BOXES) if formula.isdecimal() else 0


def _boxes(thing: Boxes, hero: Hero | None) -> list[Cells]:
    count = (
        hero.values[thing.boxes.key]
        if hero
        else usual_boxes(thing) or min(getattr(thing.track.definition, "most", 0) or 0, MOST_BOXES)
    )
    marked = set(hero.marked(thing.track)) if hero else set()
    labels = dict(enumerate(thing.labels, 1))
    return [{"number": str(box), "tick": box in marked, "label": labels.get(box, "")} for box in range(1, count + 1)]


def _track_cells(thing: Boxes, hero: Hero | None) -> Cells:
    if hero is None:
        return {}
    # What is 0 now is left for the pencil.
    marked = hero.shown(thing.track) if hero.values[thing.track.key] else ""
    return {slot_for(thing.track.key): marked, slot_for(thing.boxes.key): hero.shown(thing.boxes)}


# Prose


def prose_of(field: FieldDefinition, hero: Hero) -> list[Paragraph]:
    """Gives a prose field, or a paragraph for each item of a list."""
    if field.type != LIST:
        return paragraphs(hero.evaluation.held(field.name))
    members = hero.evaluation.members(field.name)
    return [_about(member.counted_title, words_about(member, field, None, hero.rules)) for member in members]


def _about(name: str, words: str) -> Paragraph:
    return with_label(f"{name}:", words) if words else bold(name)


def _details(contents: Contents, hero: Hero) -> Iterator[Paragraph]:
    """Says what the rest of the sheet does not: the text of each entry, what it adds, and the adjustments."""
    rules = hero.rules
    tables = [thing for thing in contents.things if isinstance(thing, ItemTable)]
    in_prose = [thing.field for thing in contents.things if isinstance(thing, Writing)]
    for field in fields_of(rules):
        table = next((table for table in tables if table.field is field), None)
        is_ticked = any(column.ticks is field for other in tables for column in other.columns)
        has_text_column = table is not None and any(column.key == TEXT for column in table.columns)
        if field.type not in (CHOICE, LIST) or field.hidden or has_text_column or field in in_prose:
            continue
        said = set()
        for member in hero.evaluation.members(field.name):
            paragraph = _about(member.name, words := words_about(member, None if is_ticked else field, table, rules))
            if words and paragraph not in said:
                said.add(paragraph)
                yield paragraph
    for adjustment in hero.character.adjustments:
        yield _about(adjustment.name, joined(summary(adjustment, (), rules), adjustment.text))
