"""Rolls a character of an archetype. The game shares out points and rolls nothing, so the dice only vary the shares."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from random import Random
from typing import Any

from generator.core.model import plain
from generator.core.names import fold
from generator.games.envious.entries import Archetype
from generator.games.envious.growth import cost, least_xp
from generator.games.envious.rolling.draft import Draft
from generator.games.envious.rules import ATTRIBUTE, KINDS, SKILL, STATUS, Craft, Rules, ScoreKind
from generator.games.envious.values.works import statuses_of
from generator.games.envious.write_ins import is_ours, raised
from generator.games.kit.archetypes import Recruit
from generator.games.kit.drafting import shuffled
from generator.games.kit.secrets.secret_filter import rollable

# The archetype's own spells come up this many times as often as others of the same Status.
_FAVOUR = 200
# A skill is this many times as likely to grow as another score in the same place of its list.
_SKILLS_FIRST = 4


def npc(rules: Rules, random: Random, recruit: Recruit) -> dict[str, Any]:
    """Rolls the contents of an NPC's file, with the numbers that it needs for a fight."""
    data = of_archetype(rules, random, recruit)
    return Draft(rules, None, **data, **_fighting_numbers(recruit, rules)).finished()


def _fighting_numbers(recruit: Recruit, rules: Rules) -> dict[str, str]:
    """Gives the archetype's Health, Defence and Movement at this rank. Ours are left out where there is a formula."""
    bonuses = {"health": recruit.rank.health, "defence": recruit.rank.defence, "movement": 0}
    numbers = {}
    for key, bonus in bonuses.items():
        write_in = getattr(recruit.archetype, key) or getattr(rules.rolling, key)
        if not (is_ours(write_in) and getattr(rules.formulas, key)):
            numbers[key] = raised(write_in, bonus)
    return numbers


def of_archetype(
    rules: Rules, random: Random, recruit: Recruit, chosen: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Rolls the contents of a character's file. `chosen` is the part of it that the user fixed."""
    archetype: Archetype = recruit.archetype
    draft = Draft(rules, chosen, name=recruit.name, archetype=archetype.name, rank=recruit.rank.name)
    draft.data["xp"] = draft.chosen.get("xp", recruit.rank.xp)
    draft.data |= {"look": recruit.look, "manner": recruit.manner, "want": recruit.want}
    needed = draft.needed_scores()
    favoured = {kind: list(dict.fromkeys([*needed[kind], *_favoured(kind, archetype, rules)])) for kind in KINDS}
    for kind in KINDS:
        draft.data[kind.plural] = _spend(kind, favoured[kind], draft.chosen_scores(kind), rules, random)
    # Chosen scores may have used some XP already.
    spent = sum(least_xp(draft.data[kind.plural].values(), rules.pool(kind)) for kind in KINDS) if chosen else 0
    _grow(draft, favoured, max(0, draft.data["xp"] - spent), random)
    draft.data["specialties"] = _specialties(archetype, draft.chosen.get("specialties", {}), rules, random)
    _learn(draft, "spells", rules.casting, rules.rolling.extra_spells, recruit, random)
    _learn(draft, "modifications", rules.modifying, rules.rolling.extra_modifications, recruit, random)
    trinket = shuffled(rules.rolling.trinkets, random)[:1]
    free_slots = max(0, rules.inventory.slots - len(draft.chosen.get("inventory", ())))
    draft.data["inventory"] = [*plain(archetype.inventory), *trinket][:free_slots]
    return draft.finished()


def _favoured(kind: ScoreKind, archetype: Archetype, rules: Rules) -> list[str]:
    """Lists the proper names of the scores that the archetype favours, each once."""
    entries = kind.of(rules).found(kind.of(archetype))
    return list(dict.fromkeys(entry.name for entry in entries))


def _craft_skills(rules: Rules) -> list[str]:
    return [rules.proper(SKILL, craft.skill) for craft in (rules.casting, rules.modifying)]


def _specialties(archetype: Archetype, chosen: Collection[str], rules: Rules, random: Random) -> dict[str, int]:
    """Chooses the archetype's specialties, but for one that comes from the game's general list."""
    count = rules.creation.specialties
    ideas = shuffled(archetype.specialties, random)[: max(1, count - 1)]
    ideas += shuffled(rules.rolling.specialties, random)
    distinct = {fold(name): str(name) for name in (*chosen, *ideas)}
    return dict.fromkeys(list(distinct.values())[:count], rules.creation.specialty_score)


def _spend(
    kind: ScoreKind, favoured: Sequence[str], chosen: dict[str, int], rules: Rules, random: Random
) -> dict[str, int]:
    """Shares out one kind's starting points, the favoured first. They go in lumps, so that some scores stand out."""
    pool = rules.pool(kind)
    room = max(0, pool.most - pool.start)
    allowed = {*favoured, *(entry.name for entry in rollable(kind.of(rules), rules))}
    names = [name for name in kind.of(rules) if name in allowed and name not in chosen]
    favoured = [name for name in favoured if name not in chosen]
    points_left = max(0, pool.points - sum(max(0, score - pool.start) for score in chosen.values()))
    others = shuffled((name for name in names if name not in favoured), random)
    order = [*favoured, *others]
    if kind is SKILL and favoured:
        # No one casts or modifies by chance, while there is anything else to learn.
        without_crafts = [*favoured, *(name for name in others if name not in _craft_skills(rules))]
        if room * len(without_crafts) >= points_left:
            order = without_crafts

    left = min(points_left, room * len(order))
    raised = dict.fromkeys(names, 0)
    while left:
        for place, name in enumerate(order):
            # Attributes have few points and a high ceiling, so no one of them may take more than half.
            most = min(room, ceil(left / 2)) if kind is ATTRIBUTE else room
            least = 1
            if name in favoured:
                spread = 2 if kind is ATTRIBUTE else 1
                if place == 0:
                    spread -= 1
                least = max(1, most - spread)
            elif favoured:
                most = max(1, most - 1)
            points = min(left, room - raised[name], random.randint(min(least, most), most))
            raised[name] += points
            left -= points
    scores = {name: pool.start + points for name, points in raised.items() if points or kind is ATTRIBUTE} | chosen
    return {name: scores[name] for name in kind.of(rules) if name in scores}


def _grow(draft: Draft, favoured: dict[ScoreKind, list[str]], xp: int, random: Random) -> None:
    """Spends XP on favoured scores. None passes an attribute's starting limit, and Statuses grow only if used."""
    rules, data = draft.rules, draft.data
    uses_statuses = any(data["skills"].get(skill) for skill in _craft_skills(rules))
    weights = {}
    for kind in KINDS:
        if kind is STATUS and not uses_statuses:
            continue
        for place, name in enumerate(favoured[kind] or data[kind.plural], 1):
            if name in data[kind.plural] and name not in draft.chosen_scores(kind):
                weights[kind, name] = (_SKILLS_FIRST if kind is SKILL else 1) / place**2

    def price(kind: ScoreKind, name: str) -> int:
        return cost(data[kind.plural][name], data[kind.plural][name] + 1, rules.pool(kind))

    def may_grow(kind: ScoreKind, name: str) -> bool:
        # Nothing outgrows what the archetype puts first.
        scores, first = data[kind.plural], next(iter(favoured[kind]), name)
        top = rules.pool(ATTRIBUTE).most if name == first else scores.get(first, 0)
        return bool(scores[name] < top and price(kind, name) <= xp)

    while xp:
        growable = [choice for choice in weights if may_grow(*choice)]
        if not growable:
            break
        kind, name = random.choices(growable, [weights[choice] for choice in growable])[0]
        xp -= price(kind, name)
        data[kind.plural][name] += 1


def _learn(draft: Draft, key: str, craft: Craft, extra: int, recruit: Recruit, random: Random) -> None:
    """Chooses the character's "spells" or "modifications", mostly the archetype's own, and their Repeats."""
    rules, data = draft.rules, draft.data
    skill = data["skills"].get(rules.proper(SKILL, craft.skill), rules.pool(SKILL).start)
    if skill < craft.least:
        return
    designs = getattr(rules, key)
    own = [design.name for design in designs.found(getattr(recruit.archetype, key))]

    def weight(name: str) -> int:
        best = max(1, *(data["statuses"].get(status, 0) for status in statuses_of(designs[name], rules)))
        return int(best**2 * (_FAVOUR if name in own else 1))

    chosen = draft.chosen.get(key, ())
    taken = {designs.key_for(item.get("base") or item["name"]) for item in chosen}
    candidates = shuffled((name for name in draft.can_attempt(key) if name not in taken), random, weight)
    count = max(0, skill + random.randint(0, extra) - len(chosen))
    known = sorted(candidates[:count])
    most = min(recruit.rank.repeat, rules.repeat.most)
    repeats = {name: random.randint(most // 2, most) for name in known}
    data[key] = [{"name": name, "repeat": repeat} if repeat else name for name, repeat in repeats.items()]
