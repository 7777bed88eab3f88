"""The GM's pages and the descriptions of a game that does not write its own, made from its values and entries."""

from collections.abc import Iterator, Sequence
from typing import get_args

from generator.core.card import Card, Numbers
from generator.core.ledger import Figure
from generator.core.model import Entry, Model, key_of, plain
from generator.core.problems import Problems
from generator.core.text import figures, number, sentence
from generator.games.kit.model import BaseCharacter, BaseRules, Derived, Own
from generator.games.kit.overview import OverviewSection, side_by_side
from generator.games.kit.references import references_of
from generator.games.kit.words import capitalised

_MOST_TILES = 8
_MOST_ROSTER_COLUMNS = 12
_UNTITLED_SECTION = "Values"


def stat_block(derived: Derived) -> Card:
    """Shows the first section of values as large tiles if they fit, and each other section as a paragraph."""
    tiles = []
    paragraphs = []
    for index, (title, section) in enumerate(derived.values.sections().items()):
        cells = _cells(section)
        if index == 0 and len(cells) <= _MOST_TILES:
            tiles.append(Numbers(list(cells.items())))
        else:
            paragraphs.append(figures(title, cells.items()))
    return Card(derived.character.name, derived.character.role, tiles, paragraphs)


def key_numbers(block: Card) -> dict[str, str]:
    """Takes the first row of a stat block's large numbers."""
    return next((dict(row.figures) for row in block.top if isinstance(row, Numbers)), {})


def roster_line(derived: Derived) -> dict[str, str]:
    """Gives the character's role, and as many of its first values as a line has room for."""
    first_values = list(derived.values)[:_MOST_ROSTER_COLUMNS]
    return {"Role": derived.character.role} | _cells(first_values)


def overview(party: Sequence[Derived]) -> Iterator[OverviewSection]:
    """Sets every value of every character side by side, in the sections that the values were entered in."""
    sections_by_character = [derived.values.sections() for derived in party]
    titles = dict.fromkeys(title for sections in sections_by_character for title in sections)
    for title in titles:
        columns = [_cells(sections.get(title, [])) for sections in sections_by_character]
        yield side_by_side(title or _UNTITLED_SECTION, columns)


def _cells(section: Sequence[Figure]) -> dict[str, str]:
    return {figure.label: figure.shown for figure in section}


def describe(entry: Model) -> str:
    """Lists the fields that the entry has beyond those of every entry, like "Damage 3, hands 2."."""
    phrases = []
    for field, value in entry:
        is_common = isinstance(entry, Entry) and field in Entry.model_fields
        if is_common or not entry.was_given(field) or value is False:
            continue
        label = key_of(field).replace("-", " ")
        phrases.append(label if value is True else f"{label} {_in_words(plain(value))}")
    if not phrases:
        return ""
    words = ", ".join(phrases)
    return sentence(capitalised(words))


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return "(" + ", ".join(f"{key} {_in_words(item)}" for key, item in value.items()) + ")"
    if isinstance(value, list):
        return "(" + ", ".join(map(_in_words, value)) + ")"
    return number(value) if isinstance(value, int) else str(value)


def entry_of(item: Own, character_model: type[BaseCharacter], rules: BaseRules) -> Entry | None:
    """Looks the item up in the section of the rules that its field of the character refers to.

    Returns None if no field holds such items, or if the item names nothing there.
    """
    entry_models = [base for base in type(item).__mro__ if issubclass(base, Entry) and not issubclass(base, Own)]
    for field, reference in references_of(character_model).items():
        if entry_models and type(item) in get_args(character_model.model_fields[field].annotation):
            table = getattr(rules, reference.sections[0])
            return item.resolved(entry_models[0], table, "entry", Problems())
    return None
