"""Finds the GM's secrets that a player's typing could gain or overwrite."""

from collections.abc import Iterator

from generator.core.model import Entry
from generator.core.names import fold, split_label
from generator.core.problems import Problems
from generator.core.table import Table
from generator.games.kit.model import BaseCharacter, BaseRules, Own
from generator.games.kit.references import given_by, named_items, references_of, sections_of
from generator.games.kit.returned_sheet.names import identity
from generator.games.kit.returned_sheet.sheet import Data, Secrets
from generator.library.rules.house_rules import RuleSet


def secret_names(rules: BaseRules) -> set[str]:
    names = set()
    for table in sections_of(rules).values():
        names |= {name for name, entry in table.items() if entry.secret}
    return names


def secrets_for(
    printed: BaseCharacter, gms: BaseCharacter | None, rule_set: RuleSet, players_rules: BaseRules
) -> Secrets:
    """Returns the secrets to guard while one character's sheet is read.

    `gms` is that character in the GM's file, if there is one. `players_rules` are the rules as their sheet shows them.
    """
    rules = rule_set.rules
    already_had = {fold(name) for name in _hidden_names(printed, rules, players_rules)}

    def gained_by(data: Data) -> list[str]:
        if players_rules is rules:
            return []
        character = rule_set.game.character_model.read(data, Problems())
        return [name for name in _hidden_names(character, rules, players_rules) if fold(name) not in already_had]

    uncovered = set(_uncovered_items(printed, rule_set))
    if gms:
        uncovered |= set(_uncovered_items(gms, rule_set))
    # Only a sheet printed for the GM carries an item's `secret`, and there its text is the GM's to change.
    shown_in_full = {(key, identity(item.name)) for key, item in _items(printed) if item.secret}
    return Secrets(secret_names(rules), gained_by, uncovered - shown_in_full)


def _hidden_names(character: BaseCharacter, rules: BaseRules, players_rules: BaseRules) -> Iterator[str]:
    """Yields the names in a character that mean an entry or a variant to the GM, and nothing to the player."""
    for (section, _), spelling in given_by(character, rules):
        if not getattr(players_rules, section).key_for(spelling):
            yield spelling.strip()
    for field, reference in references_of(type(character)).items():
        section = reference.sections[0]
        for name, _item in named_items(getattr(character, field)):
            if _is_variant(name, getattr(rules, section)) and not _is_variant(name, getattr(players_rules, section)):
                yield name


def _is_variant(name: str, table: Table[Entry]) -> bool:
    """Whether a name like `Dissolve (wood)` is an entry of the table and one of its variants."""
    head, label = split_label(name)
    variants = getattr(table.find(head), "variants", None)
    return isinstance(variants, Table) and variants.key_for(label) is not None


def _uncovered_items(character: BaseCharacter, rule_set: RuleSet) -> Iterator[tuple[str, str]]:
    """Yields the key and the name's identity of each secret item that has no cover text."""
    for key, item in _items(character):
        entry = rule_set.game.entry_of(item, rule_set.rules) if isinstance(item, Own) else item
        has_cover = item.was_given("text") and not item.was_given("secret")
        if entry and entry.secret and not has_cover:
            yield key, identity(item.name or item.source)


def _items(character: BaseCharacter) -> Iterator[tuple[str, Entry]]:
    for key, value in character:
        if isinstance(value, tuple):
            yield from ((key, item) for item in value if isinstance(item, Entry))
