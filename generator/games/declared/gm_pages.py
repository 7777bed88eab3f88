"""A character in a cast, and the party's page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from generator.core.names import labelled
from generator.core.text import NONE
from generator.games.declared.definition import CHOICE, LIST, PROSE, SCORES, TEXT, title_of
from generator.games.declared.derive import Hero
from generator.games.declared.holdings import fields_of
from generator.games.kit.formulas.types import SOME_TEXT
from generator.games.kit.overview import OverviewSection, covered_items, side_by_side
from generator.games.kit.words import joined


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
