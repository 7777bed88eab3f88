"""Says in words what an entry, a field or a value is."""

import re
from collections.abc import Iterable, Iterator

from generator.core.model import Entry, Model
from generator.core.names import fold
from generator.core.problems import Fault
from generator.core.text import sentence, signed
from generator.games.declared.columns import FLAGS, NAMES, CatalogueColumn
from generator.games.declared.definition import Definition, ValueDefinition, is_nothing
from generator.games.declared.formulas.program import program_of
from generator.games.declared.models import Archetype, CatalogueEntry, Creature
from generator.games.kit import defaults
from generator.games.kit.formulas.terms import AlreadyReported
from generator.games.kit.gear import COUNT, Gear, with_count
from generator.games.kit.model import Own
from generator.games.kit.words import capitalised, joined


def describe(entry: Model, rules: Definition) -> str:
    """Gives an entry's columns and what it adds, like "Value 4, weight 3. Defence +1."."""
    if isinstance(entry, ValueDefinition):
        return f"For each of {entry.each}: {entry.is_}" if entry.each else entry.is_
    for catalogue in program_of(rules).symbols.models.catalogues.values():
        if isinstance(entry, catalogue.entry_model):
            return summary(entry, catalogue.shown_columns, rules)
    if isinstance(entry, Archetype | Creature):
        return _what_is_fixed(entry, rules)
    return defaults.describe(entry) if isinstance(entry, Entry) else ""


def _what_is_fixed(archetype: Archetype | Creature, rules: Definition) -> str:
    """Lists the fields that an archetype or a creature fills, like "Calling: Rover. Weapons: Knife."."""
    sentences = []
    for field in program_of(rules).symbols.models.fields:
        given = getattr(archetype, field.attribute) if field.attribute in archetype.model_fields_set else ()
        if isinstance(given, dict):
            words = [f"{name} {score}" for name, score in given.items()]
        else:
            items = given if isinstance(given, tuple) else [given]
            words = [_name_of(item) for item in items]
        if words := [word for word in words if not is_nothing(word)]:
            sentences.append(sentence(f"{field.title}: {', '.join(words)}"))
    return joined(*sentences)


def _name_of(item: Own | Gear | str | int) -> str:
    if isinstance(item, str | int):
        return str(item)
    return with_count(item.name or item.source, getattr(item, COUNT, 1))


def summary(entry: CatalogueEntry, columns: Iterable[CatalogueColumn], rules: Definition) -> str:
    """Gives these columns of an entry, and what it adds, as sentences."""
    groups = (", ".join(column_phrases(entry, columns)), ", ".join(add_phrases(entry, rules)))
    return joined(*(sentence(capitalised(words)) for words in groups if words))


def column_phrases(entry: CatalogueEntry, columns: Iterable[CatalogueColumn]) -> Iterator[str]:
    """Lists the cells that say something, each after its column's name. A 0 says nothing if it is the default."""
    for column in columns:
        if getattr(entry, column.attribute) or (column.default and column.kind != FLAGS and column.shown(entry)):
            name = column.name.replace("-", " ")
            cell = f"({column.shown(entry)})" if column.kind == NAMES else column.shown(entry)
            yield name if column.kind == FLAGS else f"{name} {cell}"


def add_phrases(entry: CatalogueEntry, rules: Definition) -> Iterator[str]:
    """Lists what an entry adds, like "Might +2". Where the amount is a formula, it only says what it adds to."""
    program = program_of(rules)
    for key, amount in entry.adds.items():
        try:
            addition = program.addition(key, amount)
        except (Fault, AlreadyReported):
            continue
        quantity = addition.quantity
        title = quantity.title
        if addition.member:
            members = program.symbols.fixed_members(quantity.each) or []
            member = next((member for member in members if addition.member in member.spellings), None)
            title = quantity.title_for(member) if member else f"{title} ({key.partition('.')[2].replace('-', ' ')})"
        digits = amount.replace("−", "-").replace(" ", "")
        if re.fullmatch(r"[+-]?\d+", digits):
            yield f"{title}\u00a0{signed(int(digits))}"
        elif fold(entry.text) == "":
            yield rules.say("changes {name}", name=title)
