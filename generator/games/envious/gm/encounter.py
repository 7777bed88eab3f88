"""Who acts when."""

from collections.abc import Iterator, Sequence
from random import Random

from generator.core.card import Block, Card, Content, Note, Rows
from generator.core.text import Run, counted, number
from generator.games.envious.gm.block import resisting
from generator.games.envious.values.derive import TURN_ORDER, Hero


def _score(hero: Hero) -> int:
    rules = hero.rules
    hindered = rules.ability(rules.inventory.hinders) in map(rules.ability, rules.combat.turn_order)
    return hero.values[TURN_ORDER] - hero.values["encumbrance.penalty"] * hindered


def encounter(party: Sequence[Hero], npcs: Sequence[Hero], random: Random) -> Iterator[Card]:
    combat, heads = npcs[0].rules.combat, list(resisting(npcs[0]))
    # A tie goes to a die, rolled until it settles the matter: that is a fair draw.
    draws = [(_score(hero), random.random(), hero) for hero in (*party, *npcs)]
    rows: list[tuple[Content, ...]] = [
        (
            (Run(f"{place}.\u00a0"), Run(hero.character.name, bold=any(hero is it for it in party))),
            number(score) + "*" * (score != hero.values[TURN_ORDER]),
            *(resisting(hero).get(head, "") for head in heads),
        )
        for place, (score, _, hero) in enumerate(sorted(draws, key=lambda draw: draw[:2], reverse=True), 1)
    ]
    note = (
        f"Highest {' + '.join(combat.turn_order)} first; ties are already rolled off. The party is in bold. "
        f"A turn is {counted(combat.actions, 'action')}. The other scores resist spells."
    )
    note += " * After encumbrance." * any(score != hero.values[TURN_ORDER] for score, _, hero in draws)
    top: list[Block] = [Rows(("", "Order", *heads), rows), Note([(Run(note),)])]
    yield Card("Turn order", f"{len(party)} against {len(npcs)}", top)
