"""Rolls a whole, legal character. The game shares out points and rolls nothing, so an archetype guides the dice."""

from collections.abc import Sequence
from random import Random
from typing import Any

from generator.core.names import fold, split_list
from generator.core.problems import Fault
from generator.core.scalars import as_whole
from generator.games.drafting import public, shuffled
from generator.games.envious.entries import Archetype
from generator.games.envious.rolling.draft import Draft
from generator.games.envious.rules import ATTRIBUTE, KINDS, SKILL, STATUS, Kind, Rules
from generator.games.envious.values.works import statuses_of
from generator.games.protocol import Wishes


def roll(rules: Rules, random: Random, wishes: Wishes) -> dict[str, Any]:
    if wishes.method:
        raise Fault("Envious shares out points, and has no methods of rolling.", "Drop --method.")
    if wishes.race:
        raise Fault("Envious has no races.", "Drop --race.")
    draft = Draft(rules, name=rules.rolling.random_name(random, wishes.name))
    attributes = _typed(wishes.stats, draft) if wishes.stats else None
    archetype = _archetype(rules, attributes, random)
    draft.data["concept"] = archetype.name
    for kind in KINDS:
        draft.data[kind.plural] = _spend(
            kind, [it.name for it in kind.of(rules).found(kind.of(archetype))], rules, random
        )
    draft.data["attributes"] = attributes or draft.data["attributes"]

    # One specialty comes from outside the calling.
    count = rules.creation.specialties
    ideas = [
        *shuffled(archetype.specialties, random)[: max(1, count - 1)],
        *shuffled(rules.rolling.specialties, random),
    ]
    unlike = {fold(name): str(name) for name in ideas}
    draft.data["specialties"] = dict.fromkeys(list(unlike.values())[:count], rules.creation.specialty_score)
    _learn(draft, "spells", rules.casting.skill, rules.rolling.extra_spells, random)
    _learn(draft, "modifications", rules.modifying.skill, rules.rolling.extra_modifications, random)
    draft.data["inventory"] = [*archetype.inventory, *shuffled(rules.rolling.trinkets, random)[:1]][
        : rules.inventory.slots
    ]
    return draft.finished()


def _typed(stats: str, draft: Draft) -> dict[str, int]:
    numbers, names = [as_whole(number) for number in split_list(stats, r"[,;\s]")], draft.rules.attributes
    if len(numbers) != len(names):
        raise Fault(f"--stats needs {len(names)} numbers.", f"Give them for {', '.join(names)}.")
    attributes = dict(zip(names, numbers, strict=True))
    try:
        draft.trial(attributes=attributes)
    except Fault as fault:
        raise Fault(f"--stats: {fault.message}") from None
    return attributes


def _archetype(rules: Rules, attributes: dict[str, int] | None, random: Random) -> Archetype:
    """Where the attributes are fixed, one that they suit."""

    def suits(archetype: Archetype) -> int:
        return sum((attributes or {}).get(it.name, 0) for it in rules.attributes.found(archetype.attributes[:1]))

    return max(shuffled(public(rules.archetypes), random), key=suits, default=Archetype.model_construct())


def _spend(kind: Kind, favoured: Sequence[str], rules: Rules, random: Random) -> dict[str, int]:
    """The favoured come first and get most. Points go in lumps, since a little of everything is good for nothing."""
    pool, names = rules.pool(kind), [entry.name for entry in public(kind.of(rules))]
    favoured = [name for name in dict.fromkeys(favoured) if name in names]
    order = [*favoured, *shuffled((name for name in names if name not in favoured), random)]
    room = max(0, pool.most - pool.start)
    left, raised = min(pool.points, room * len(names)), dict.fromkeys(names, 0)
    while left:
        for rank, name in enumerate(order):
            # Attributes have few points and a high ceiling, so no one of them may take more than half.
            most = min(room, -(-left // 2)) if kind is ATTRIBUTE else room
            least = max(1, most - 1 - (kind is ATTRIBUTE) + (rank == 0)) if name in favoured else 1
            points = min(left, room - raised[name], random.randint(min(least, most), most))
            raised[name] += points
            left -= points
    return {name: pool.start + points for name, points in raised.items() if points or kind is ATTRIBUTE}


def _learn(draft: Draft, key: str, skill: str, extra: int, random: Random) -> None:
    rules, values = draft.rules, draft.trial().values
    designs = getattr(rules, key)

    def aptness(name: str) -> int:
        return max(1, *(values[STATUS.key(status)] for status in statuses_of(designs[name], rules))) ** 2

    count = max(0, values[SKILL.key(rules.proper(SKILL, skill))] + random.randint(0, extra))
    draft.data[key] = sorted(shuffled(draft.within_reach(key), random, aptness)[:count])
