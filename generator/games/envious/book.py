"""The rules of play, as a chapter calls them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from generator.core.problems import Fault, Problems
from generator.games.envious import encumbrance, growth, odds
from generator.games.envious.casting import resistance
from generator.games.envious.entries import Modification, Spell
from generator.games.envious.rules import Rules
from generator.games.envious.terms import attempts_needed
from generator.games.envious.values.works import Design, scored


def book_functions(rules: Rules) -> Mapping[str, Callable[..., Any]]:
    def work(kind: type[Design], skill: int, status: int, repeat: int = 0, **keys: Any) -> dict[str, Any]:
        """Its CV, its chance, and each term's score. `keys` are as in a file."""
        problems = Problems()
        design = kind.read({key: str(value) for key, value in keys.items()}, problems)
        for problem in problems.errors:
            raise Fault(problem.message, problem.suggestion)
        done = scored(design, skill, [("", status)], repeat, rules)
        return {
            "cv": done.cv,
            "chance": odds.casting_chance(done.cv),
            **{it.name.lower(): it.score for it in done.terms},
        }

    return {
        "check_chance": partial(odds.check_chance, rules=rules),
        "casting_chance": odds.casting_chance,
        "spell": partial(work, Spell),
        "modification": partial(work, Modification),
        "resistance": lambda *scores: resistance(scores, rules),
        "attempts_needed": attempts_needed,
        "xp_cost": lambda kind, old, new: growth.cost(old, new, getattr(rules.creation, kind)),
        "burden": partial(encumbrance.burden_of, rules=rules),
    }
