"""The order of turns, as a game's file gives it."""

from generator.core.names import fold
from generator.core.problems import Fault
from generator.games.declared.definition import ROLLED, Definition
from generator.games.declared.derive import Hero
from generator.games.declared.evaluation import at_formula
from generator.games.kit.fights import TurnOrder
from generator.games.kit.formulas.terms import as_number


def turn_order(rules: Definition) -> TurnOrder | None:
    if not rules.turn_order:
        return None
    if fold(rules.turn_order) == ROLLED:
        return TurnOrder(None)

    def score(hero: Hero) -> float:
        try:
            return float(as_number(hero.evaluation.program.compiled(rules.turn_order))(hero.evaluation, None))
        except Fault as fault:
            raise at_formula(fault, rules.turn_order) from None

    return TurnOrder(score)
