"""Scores a modification."""

from generator.core.problems import Fault
from generator.core.text import counted
from generator.games.envious.entries import Modification
from generator.games.envious.measures import in_people, people
from generator.games.envious.rules import Rules
from generator.games.envious.terms import HELPER_TERM, Term


def size_term(size: str, rules: Rules) -> Term:
    """Without a size, the easiest. Raises Fault at one that is neither named nor a number of people."""
    if named := rules.sizes.find(size) if size else max(rules.sizes.values(), key=lambda named: named.score):
        return Term("Size", named.name, named.score)
    if count := people(size):
        return Term("Size", in_people(count), rules.ladders.people.score(count))
    fault = rules.sizes.no_such(size, "size")
    raise Fault(fault.message, f'{fault.suggestion} A larger item goes by who must carry it, like "3 people".')


def effect_term(modification: Modification, rules: Rules) -> Term:
    beings, items = rules.ladders.beings, rules.ladders.items
    if not modification.beings:
        return Term("Effect", items.told(modification.items), items.score(modification.items))
    label = beings.told(modification.beings) + (f", {items.told(modification.items)}" if modification.items else "")
    return Term("Effect", label, beings.score(modification.beings) + items.score(modification.items) - items.score(0))


def modification_terms(modification: Modification, rules: Rules) -> list[Term]:
    """Those that are the same whoever makes it."""
    uses = rules.ladders.uses
    return [
        size_term(modification.size, rules),
        effect_term(modification, rules),
        Term("Uses", uses.told(modification.uses), uses.score(modification.uses)),
        *(Term(HELPER_TERM, item, helper.score) for item, helper in modification.helpers.items()),
    ]


def unhelped(statuses: int, modification: Modification) -> str:
    """Why it cannot be made with so many Statuses, if it cannot."""
    short = statuses - 1 > len(modification.helpers)
    return f"{statuses} Statuses need {counted(statuses - 1, 'helping item')}" if short else ""


def suits_combat(modification: Modification, rules: Rules) -> bool:
    sizes = [size.name for size in rules.sizes.found(rules.combat.sizes)]
    return size_term(modification.size, rules).label in sizes and modification.uses <= rules.combat.uses


def combat_limits(rules: Rules) -> str:
    sizes = " or ".join(size.name for size in rules.sizes.found(rules.combat.sizes))
    return f"only {sizes} items, for {counted(rules.combat.uses, 'use')}" if sizes else "no items"
