"""What a new character's form starts with, and what "Roll the rest" makes of it."""

from pathlib import Path
from random import Random

from generator.core.problems import Fault, Problems
from generator.editing.three_way import editable_part
from generator.files.yaml.parsing import parse
from generator.games.game import Wishes
from generator.games.kit.archetypes import archetypes_of
from generator.games.kit.chosen import with_chosen
from generator.games.kit.references import NO_ENTRIES
from generator.games.kit.returned_sheet.sheet import Data
from generator.library.characters.saving import starter_file
from generator.library.rules.house_rules import RuleSet
from generator.web.folder.characters import read_form, tidied


class MistakeInTheForm(Fault):
    """Says only that there is one, and so may be shown to a player."""


def starting_data(rule_set: RuleSet) -> Data:
    """Returns what `dicepress new` would start a file with, but for the name."""
    (document,) = parse(starter_file(rule_set, (), Path("new.yaml")), "", Problems()) or [{}]
    data = editable_part(rule_set.game.character_model.read(document, Problems()))
    return {key: value for key, value in data.items() if key != "name" and value not in ({}, [], "")}


def rolled_data(rule_set: RuleSet, archetype: str = "", chosen: Data | None = None, seed: int | None = None) -> Data:
    """Rolls a character, around what is `chosen` if that is given. Raises Fault if the game cannot."""
    rules = rule_set.rules
    chosen = chosen or {}
    # An archetype or a rank that the rules lack only labels the character.
    archetype = archetype or archetypes_of(rules).key_for(chosen.get("archetype", "")) or ""
    rank = getattr(rules, "ranks", NO_ENTRIES).key_for(chosen.get("rank", "")) if archetype else None
    wishes = Wishes(archetype=archetype or None, rank=rank, chosen=chosen)
    rolled = tidied(dict(rule_set.game.making.roll(rules, Random(seed), wishes)), rule_set)
    return with_chosen(rolled, chosen)


def rest_rolled(chosen: Data, rule_set: RuleSet, seed: int | None = None) -> dict[str, Data]:
    """Answers "Roll the rest" with the whole character as `data`, and `chosen` as it is spelt there."""
    chosen = _without_mistakes(chosen, rule_set)
    return {"data": rolled_data(rule_set, chosen=chosen, seed=seed), "chosen": chosen}


def _without_mistakes(chosen: Data, rule_set: RuleSet) -> Data:
    """Returns it as a file would give it back. Raises Fault at a mistake, since tidying would drop what was typed."""
    problems = Problems()
    character = read_form(with_chosen(starting_data(rule_set), chosen), rule_set, problems)
    rule_set.game.derive(character, rule_set.rules, problems)
    if problems.errors:
        raise MistakeInTheForm("the rest cannot be rolled while the form shows a mistake.", "Mend it, or take it out.")
    return tidied(chosen, rule_set)
