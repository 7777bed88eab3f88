"""Works a character out after a change, to see whether the change can stand."""

from collections.abc import Sequence

from generator.core.problems import Problem, Problems
from generator.core.tree import Place
from generator.games.kit.model import Derived
from generator.games.kit.returned_sheet.sheet import Data, Trial
from generator.games.kit.secrets.hidden_text import with_hidden_text_moved
from generator.library.characters.loaded import derived_from
from generator.library.rules.house_rules import RuleSet


def trial_by(rule_set: RuleSet) -> Trial:
    """Returns a function that works a character out by these rules."""

    def trial(data: Data) -> tuple[Derived | None, Sequence[Problem]]:
        problems = Problems()
        character = with_hidden_text_moved(rule_set.game.character_model.read(data, problems), rule_set.rules)
        return derived_from(character, Place(), rule_set, problems), problems.errors

    return trial
