"""What carrying too much does."""

from generator.games.envious.entries import Burden
from generator.games.envious.rules import Rules


def stages(strength: int, rules: Rules) -> dict[int, Burden]:
    """By the number of items at which each begins. Of two that begin together, the worse counts."""
    slots = rules.inventory.slots
    in_order = sorted(rules.encumbrance.values(), key=lambda burden: (burden.times, burden.penalty))
    return {slots + max(1, burden.times * strength): burden for burden in in_order}


def burden_of(items: int, strength: int, rules: Rules) -> Burden | None:
    return next((burden for start, burden in reversed(stages(strength, rules).items()) if items >= start), None)


def told(burden: Burden, rules: Rules) -> str:
    return f"−{burden.penalty} to {rules.ability(rules.inventory.hinders)[0]} checks, −{burden.metres}\u00a0m movement"


def start_told(burden: Burden, rules: Rules, carried_by: str) -> str:
    """Where a stage begins for anyone, like "12 + 2 × Strength". Empty for the first, which is just over the slots."""
    return f"{rules.inventory.slots} + {f'{burden.times} × ' * (burden.times > 1)}{carried_by}" if burden.times else ""
