"""The turn order of an encounter, and the numbers that stand beside it."""

from generator.core.text import counted, number
from generator.games.envious.record.block import resisting
from generator.games.envious.rules import Rules
from generator.games.envious.values.derive import TURN_ORDER, Hero
from generator.games.kit.fights import TurnOrder


def _score(hero: Hero) -> int:
    """Gives the character's turn order, less any encumbrance that counts against it."""
    rules = hero.rules
    score = hero.values[TURN_ORDER]
    if rules.ability(rules.inventory.hinders) in map(rules.ability, rules.combat.turn_order):
        score -= hero.values["encumbrance.penalty"]
    return score


def turn_order(rules: Rules) -> TurnOrder:
    combat = rules.combat
    note = (
        f"Turn is {' + '.join(combat.turn_order)}, less any encumbrance. The highest acts first, with "
        f"{counted(combat.actions, 'action')}, and ties are already rolled off."
    )
    return TurnOrder(_score, note)


def key_numbers(hero: Hero) -> dict[str, str]:
    return {"Turn": number(_score(hero)), "Defence": hero.write_ins["defence"], **resisting(hero)}
