"""Stat blocks, lines in a roster of NPCs, and the party's page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from generator.core.card import Card, Numbers, Track
from generator.core.dice import is_dice
from generator.core.markdown import paragraphs
from generator.core.names import fold, labelled
from generator.core.text import NONE, Paragraph, Run, bold, dotted, figures, with_label
from generator.games.declared.columns import FLAGS
from generator.games.declared.definition import CHOICE, LIST, PROSE, SCORES, TEXT, Definition, title_of
from generator.games.declared.derive import Hero
from generator.games.declared.describing import summary
from generator.games.declared.formulas.names import Member
from generator.games.declared.formulas.program import program_of
from generator.games.declared.holdings import fields_of
from generator.games.declared.sheet.contents import block_contents, sheet_contents
from generator.games.declared.sheet.things import (
    Boxes,
    ItemTable,
    Lines,
    Reminder,
    ScoreTiles,
    Single,
    TableColumn,
    Thing,
    Tiles,
    Writing,
)
from generator.games.declared.sheet.view import prose_of, text_of
from generator.games.kit.formulas.types import SOME_TEXT
from generator.games.kit.overview import OverviewSection, covered_items, side_by_side
from generator.games.kit.words import joined

_MOST_TILES = 7
_MOST_ROWS_OF_TILES = 3
_MOST_BOXES = 60
_LONGEST_LABEL = 3
_MOST_IN_HEADING = 2
_MOST_ROSTER_COLUMNS = 12
_LONGEST_TEXT_IN_A_BLOCK = 100


def stat_block(hero: Hero) -> Card:
    contents = block_contents(hero.rules)
    tiles: list[Numbers] = []
    text: list[Paragraph] = []
    tracks = []
    header = contents.header or _usual_header(hero)
    for thing in (*contents.things, *_other_marked_tracks(hero)):
        if isinstance(thing, Lines):
            thing = replace(thing, singles=tuple(single for single in thing.singles if single not in header))
        pairs = _figures(thing, hero)
        if pairs and len(tiles) + len(rows := _rows_of(pairs)) <= _MOST_ROWS_OF_TILES:
            tiles += rows
        elif isinstance(thing, Boxes) and 0 < hero.values[thing.boxes.key] <= _MOST_BOXES:
            tracks.append(_track(thing, hero))
            if any(len(label) > _LONGEST_LABEL for label in thing.labels):
                text.append(
                    with_label(
                        thing.title, ", ".join(f"{box}\u00a0{label}" for box, label in enumerate(thing.labels, 1))
                    )
                )
        else:
            text += [figures(thing.title, pairs)] if pairs else _paragraphs(thing, hero)
    text += _entries_words(hero)
    named = [_in_heading(single.label, text_of(single, hero)) for single in header]
    return Card(hero.character.name, dotted(_role(hero), *named), tiles, text, tracks)


def _other_marked_tracks(hero: Hero) -> list[Boxes]:
    """Lists the sheet's tracks that the block's layout leaves out, and that have marks on them now."""
    in_block = {thing.track for thing in block_contents(hero.rules).things if isinstance(thing, Boxes)}
    tracks = [thing for thing in sheet_contents(hero.rules).things if isinstance(thing, Boxes)]
    return [thing for thing in tracks if thing.track not in in_block and hero.values[thing.track.key]]


def _usual_header(hero: Hero) -> tuple[Single, ...]:
    """Picks the choices that open a game's fields, such as kin and calling, to stand beside the name."""
    if hero.rules.block.rows:
        return ()
    opening = list(takewhile(lambda field: field.type == CHOICE, fields_of(hero.rules)))[:_MOST_IN_HEADING]
    lines = [thing for thing in block_contents(hero.rules).things if isinstance(thing, Lines)]
    return tuple(single for thing in lines for single in thing.singles if single.field in opening)


def _in_heading(label: str, text: str) -> str:
    return f"{label} {text}" if text[:1].isdigit() else text


def _rows_of(pairs: Sequence[tuple[str, str]]) -> list[Numbers]:
    count = -(-len(pairs) // _MOST_TILES)
    return [Numbers(pairs[len(pairs) * row // count : len(pairs) * (row + 1) // count]) for row in range(count)]


def _figures(thing: Thing, hero: Hero) -> list[tuple[str, str]]:
    """Gives the labels and numbers of tiles. A score is followed by its values, in brackets."""
    if isinstance(thing, Tiles):
        return [(single.label, text_of(single, hero)) for single in thing.singles]
    if not isinstance(thing, ScoreTiles):
        return []
    pairs = []
    for member in thing.members:
        score, *values = (hero.shown(quantity, member) for quantity in thing.quantities)
        pairs.append((str(member.name), f"{score} ({', '.join(values)})" if values else score))
    return pairs


def _track(thing: Boxes, hero: Hero) -> Track:
    count = hero.values[thing.boxes.key]
    marked = [box for box in hero.marked(thing.track) if box <= count]
    if all(len(label) <= _LONGEST_LABEL for label in thing.labels):
        return Track([*thing.labels, *[""] * count][:count], marked, f"{thing.title} {_marked(thing, hero)}")
    return Track([str(box) for box in range(1, count + 1)], marked, thing.title)


def _marked(thing: Boxes, hero: Hero) -> str:
    """Gives the marked boxes and all boxes, as "2 / 14". After "HP lost", the 14 alone would read as damage."""
    return f"{hero.shown(thing.track)}\u00a0/\u00a0{hero.shown(thing.boxes)}"


def _paragraphs(thing: Thing, hero: Hero) -> list[Paragraph]:
    if isinstance(thing, Lines):
        runs: list[Run] = []
        for single in thing.singles:
            if text := text_of(single, hero):
                if runs:
                    runs.append(Run(" · "))
                runs += with_label(single.label, text)
        return [tuple(runs)] if runs else []
    if isinstance(thing, Boxes):
        which = hero.listed_boxes(thing.track)
        return [with_label(thing.title, f"{_marked(thing, hero)} ({which})" if which else _marked(thing, hero))]
    if isinstance(thing, Writing) and thing.field and (prose := prose_of(thing.field, hero)):
        return prose if thing.field.type == LIST else [(Run(f"{thing.title} ", bold=True), *prose[0]), *prose[1:]]
    if isinstance(thing, Reminder):
        return paragraphs(thing.markdown)
    if isinstance(thing, ItemTable) and (items := _items(thing, hero)):
        return [(Run(f"{thing.title} ", bold=True), *items)]
    return []


def _items(table: ItemTable, hero: Hero) -> Paragraph:
    """Writes a table as a list: "Sling (attack +6, damage d6), Knife". Of a catalogue, only what is ticked."""
    members = hero.evaluation.members(table.each)
    if ticks := [column.ticks.name for column in table.columns if column.ticks]:
        had = {own.key for field in ticks for own in hero.evaluation.members(field)}
        members = [member for member in members if member.key in had]
    columns = [column for column in table.columns if column.quantity or (column.column and table.field)]
    if not hero.rules.block.rows and not (table.field and table.field.columns):
        columns = [column for column in columns if not _only_feeds_formulas(column, hero.rules)]
    if len(columns) == 1 and columns[0].quantity:
        return figures("", ((member.counted_title, hero.shown(columns[0].quantity, member)) for member in members))
    if table.field is None and columns:
        # Every row has every number, so the heads are said once.
        quantities = [column.quantity for column in columns if column.quantity]
        pairs = ((member.title, "/".join(hero.shown(value, member) for value in quantities)) for member in members)
        return (Run(f"({'/'.join(column.head for column in columns)}) ", italic=True), *figures("", pairs))
    phrases = []
    for member in members:
        cells = ", ".join(filter(None, (_cell(column, member, hero) for column in columns)))
        phrases.append(f"{member.counted_title} ({cells})" if cells else str(member.counted_title))
    return (Run(("; " if columns else ", ").join(phrases)),) if phrases else ()


def _only_feeds_formulas(column: TableColumn, rules: Definition) -> bool:
    """Says whether a catalogue's column, such as a weight, is already counted in the block's values. Dice never are."""
    if column.column is None or is_dice(str(column.column.default)):
        return False
    return fold(column.column.name) in program_of(rules).symbols.models.used_by_formulas


def _cell(column: TableColumn, member: Member, hero: Hero) -> str:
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


def _entries_with_text(hero: Hero) -> Iterator[tuple[Member, bool]]:
    """Goes through the entries that have text, each with whether the block itself should hold that."""
    in_prose = [thing.field for thing in block_contents(hero.rules).things if isinstance(thing, Writing)]
    for field in fields_of(hero.rules):
        if field.type in (CHOICE, LIST) and field not in in_prose:
            for member in filter(lambda member: member.entry, hero.evaluation.members(field.name)):
                listed = hero.rules.entries(field.from_).find(member.name)
                is_own = listed is None or listed.text != member.entry.text
                if member.entry.text:
                    yield member, is_own or len(member.entry.text) <= _LONGEST_TEXT_IN_A_BLOCK


def _entries_words(hero: Hero) -> list[Paragraph]:
    texts = [(member.name, member.entry.text) for member, in_block in _entries_with_text(hero) if in_block]
    for adjustment in hero.character.adjustments:
        texts.append((adjustment.name, joined(summary(adjustment, (), hero.rules), adjustment.text)))
    return [with_label(f"{name}:", text) if text else bold(name) for name, text in dict.fromkeys(texts)]


def glossary(hero: Hero) -> dict[str, str]:
    return {member.name: member.entry.text for member, in_block in _entries_with_text(hero) if not in_block}


def roster_line(hero: Hero) -> dict[str, str]:
    return {hero.rules.say("Role"): _role(hero)} | dict(_all_figures(hero)[:_MOST_ROSTER_COLUMNS])


def _role(hero: Hero) -> str:
    """Gives the archetype, unless the name says it already."""
    character = hero.character
    return "" if character.name.startswith(character.role) else character.role


def _all_figures(hero: Hero) -> list[tuple[str, str]]:
    pairs = []
    for thing in block_contents(hero.rules).things:
        pairs += [(thing.title, _marked(thing, hero))] if isinstance(thing, Boxes) else _figures(thing, hero)
    return pairs


def personality(hero: Hero) -> list[Paragraph]:
    """Gives all that a stat block says and the roster's columns do not."""
    contents = block_contents(hero.rules)
    found = [figures("", _all_figures(hero)[_MOST_ROSTER_COLUMNS:])]
    for thing in (Lines(singles=contents.header), *contents.things):
        if not isinstance(thing, Boxes | Reminder):
            found += _paragraphs(thing, hero)
    return [paragraph for paragraph in (*found, *_entries_words(hero)) if paragraph]


def particulars(hero: Hero) -> dict[str, str]:
    """Gives the fields that hold words, and the choices before the first list or scores, such as kin and calling."""
    fields = list(fields_of(hero.rules))
    opening = list(takewhile(lambda field: field.type not in (SCORES, LIST), fields))
    found = {}
    for field in fields:
        if field.type in (TEXT, PROSE):
            found[field.title] = str(hero.evaluation.held(field.name))
        elif field.type == CHOICE and field in opening:
            found[field.title] = str(hero.evaluation.held(field.name).name)
    return found


def overview(party: Sequence[Hero]) -> Iterator[OverviewSection]:
    """Sets the party side by side: their numbers, who they are, and then what they have."""
    sections = [_sections(hero) for hero in party]
    for title, are_words in dict.fromkeys(key for own in sections for key in own):
        section = side_by_side(title, [own.get((title, are_words), {}) for own in sections], are_words)
        yield replace(section, rows=[row for row in section.rows if not all(map(_is_nothing, row[1:]))])


def _is_nothing(cell: str) -> bool:
    """Says whether a cell has only zeros, as for coins or spell slots that no one has. A bonus of +0 is something."""
    return set(cell) <= set(f"0 /(),{NONE}")


def _sections(hero: Hero) -> dict[tuple[str, bool], dict[str, str]]:
    """Gives a character's cells by label, under each section's title and whether it holds words."""
    rules, evaluation = hero.rules, hero.evaluation
    symbols = evaluation.program.symbols
    fields = [field for field in fields_of(rules) if not field.hidden]
    who = {field.title: evaluation.held(field.name) for field in fields if field.type == TEXT}
    chosen = {field.title: evaluation.held(field.name).name for field in fields if field.type == CHOICE}
    sections: dict[tuple[str, bool], dict[str, str]] = {(rules.say("Values"), False): {}}
    for field in (field for field in fields if field.type == SCORES):
        title, cells = _scores_with_values(field.name, hero)
        sections[title, False] = cells
    # These have their values beside them.
    listed = {field.name for field in fields_of(rules) if field.type != SCORES or not field.hidden}
    sections[rules.say("Character"), True] = chosen | who
    for quantity in symbols.quantities.values():
        if quantity.is_hidden or quantity.each in listed:
            continue
        is_text = symbols.types[quantity] == SOME_TEXT
        if quantity.each:
            members = evaluation.members(quantity.each)
            # A label such as "Bonus" heads a column, and means little without its catalogue.
            title = labelled(title_of(quantity.each), quantity.title) if quantity.definition.label else quantity.title
            sections[title, is_text] = {member.title: hero.shown(quantity, member) for member in members}
        elif quantity in symbols.boxes:
            marked = f"{hero.shown(quantity)} / {hero.shown(symbols.boxes[quantity])}"
            sections[rules.say("Values"), False][quantity.title] = marked
        else:
            sections[rules.say("Character" if is_text else "Values"), is_text][quantity.title] = hero.shown(quantity)

    lists = sections.setdefault((rules.say("Lists"), True), {})
    for field in (field for field in fields if field.type == LIST):
        values = [other for other in symbols.quantities.values() if other.each == field.name and not other.is_hidden]
        members = evaluation.members(field.name)
        items = (joined(member.counted_title, *(hero.shown(value, member) for value in values)) for member in members)
        lists[field.title] = ", ".join(items)
    lists[rules.say("Under a cover")] = covered_items(hero.character, rules)
    # Numbers are looked up most often, so they come first.
    return dict(sorted(sections.items(), key=lambda section: section[0][1]))


def _scores_with_values(field: str, hero: Hero) -> tuple[str, dict[str, str]]:
    """Gives a title such as "Stats (Mod)", and for each score a cell such as "15 (+2)"."""
    quantities = hero.evaluation.program.symbols.quantities.values()
    score, *values = (quantity for quantity in quantities if quantity.each == field and not quantity.is_hidden)
    cells = {}
    for member in hero.evaluation.members(field):
        shown = ", ".join(hero.shown(value, member) for value in values)
        cells[member.title] = labelled(hero.shown(score, member), shown)
    return labelled(score.title, ", ".join(value.title for value in values)), cells
