"""What a new character's form starts with."""

from pathlib import Path
from random import Random

from generator.core.problems import Problems
from generator.files.yaml.parsing import parse
from generator.games.game import Wishes
from generator.games.kit.returned_sheet.sheet import Data
from generator.library.characters.saving import starter_file
from generator.library.pdf_import.merge.three_way import editable_part
from generator.library.rules.house_rules import RuleSet
from generator.web.folder.characters import tidied


def starting_data(rule_set: RuleSet) -> Data:
    """Returns what `dicepress new` would start a file with, but for the name."""
    (document,) = parse(starter_file(rule_set, (), Path("new.yaml")), "", Problems()) or [{}]
    data = editable_part(rule_set.game.character_model.read(document, Problems()))
    return {key: value for key, value in data.items() if key != "name" and value not in ({}, [], "")}


def rolled_data(rule_set: RuleSet, archetype: str = "") -> Data:
    """Rolls a character. Raises Fault if the game cannot."""
    data = rule_set.game.roll(rule_set.rules, Random(), Wishes(archetype=archetype or None))
    return tidied(dict(data), rule_set)
