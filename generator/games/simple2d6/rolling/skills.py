"""Spending a rolled character's levels: on what their statistics suit, or by an archetype's weights."""

from math import ceil
from random import Random
from statistics import fmean

from generator.core.ledger import Ledger
from generator.core.names import labelled
from generator.games.kit.drafting import shuffled
from generator.games.kit.secrets.secret_filter import rollable, without_secrets
from generator.games.simple2d6.entries import MELEE, MISSILES, SPELLCRAFT, THROWING, Skill
from generator.games.simple2d6.references import SkillName, skill_or_none
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.rules import Rules

# Each point of modifier makes a skill this much likelier to come early.
_APTITUDE = 3.0
_MOST_APTITUDE = 6
# These make an NPC what it is, so they keep to their weights, and none is ever a pastime.
CALLINGS = (MELEE, MISSILES, THROWING, SPELLCRAFT)


def _aptitude(skill: Skill, values: Ledger) -> float:
    """Gives a skill's weight for this character: higher, the better the statistics that it suits."""
    modifier = fmean(values[f"mod.{stat}"] for stat in skill.suits) if skill.suits else 0
    return float(skill.weight * _APTITUDE ** max(-_MOST_APTITUDE, min(modifier, _MOST_APTITUDE)))


def needed_skills(draft: Draft) -> list[SkillName]:
    """Lists the skills that the chosen spells and weapons are used with, unless their levels are chosen too."""
    rules = draft.rules
    typed = [weapon.skill_used for weapon in draft.chosen_weapons]
    if draft.chosen.get("spells"):
        typed.insert(0, SPELLCRAFT)
    names = (skill_or_none(name, rules) for name in typed)
    return [name for name in dict.fromkeys(names) if name and not is_chosen(name, draft)]


def is_chosen(name: SkillName, draft: Draft) -> bool:
    """Says whether the user has set this skill's level. Any one kind of Spellcraft stands for all."""
    return any(name.covers(own) or name.skill == own.skill == SPELLCRAFT for own in draft.chosen_levels)


def left_to_spend(draft: Draft, budget: int, cap: int) -> tuple[int, int]:
    """Gives the levels that the chosen skills leave, and how many more skills may reach the cap."""
    levels = draft.chosen_levels.values()
    at_cap = draft.rules.creation.skills_at_cap - sum(level >= cap for level in levels)
    return max(0, budget - sum(levels)), at_cap


def preferences(draft: Draft, calling: Skill | None, random: Random) -> list[tuple[Skill, str]]:
    """Lists every skill worth learning, the likeliest first, each with the name that the file will give it."""
    rules = draft.rules
    values = draft.worked_out().values
    needed = [name.skill for name in needed_skills(draft)]
    gifted = values[f"mod.{rules.magic.stat}"] > 0 or SPELLCRAFT in needed
    skills = [skill for skill in rollable(rules.skills, rules) if gifted or skill.name != SPELLCRAFT]
    order = shuffled(skills, random, lambda skill: _aptitude(skill, values))
    order.sort(key=lambda skill: (skill.name not in needed, skill is not calling))
    # One without magic takes a second field instead, so that everyone has as many skills to fill.
    spare = [] if gifted else [skill for skill in order if skill.specialised][:1]
    named: dict[str, Skill] = {}
    for skill in order + spare:
        labels = shuffled(without_secrets(skill, rules).specialisations, random) if skill.specialised else [""]
        for label in labels:
            name = labelled(skill.name, label)
            if is_chosen(SkillName(skill.name, label), draft):
                break
            if name not in named and (not skill.specialised or _usable(draft, name)):
                named[name] = skill
                break
    return [(skill, name) for name, skill in named.items()]


def _usable(draft: Draft, name: str) -> bool:
    """Says whether the character can use this specialisation, since a school can ask for more than they have."""
    return draft.allows(skills={name: draft.rules.magic.least_level}, experienced=True)


def spend(names: list[str], budget: int, cap: int, at_cap: int, random: Random) -> dict[str, int]:
    """Spends levels down the list, fewer on each later skill. What cannot be placed under the cap stays unspent."""
    ceilings = {name: cap if rank < at_cap else max(0, cap - 1) for rank, name in enumerate(names)}
    levels: dict[str, int] = {}
    wanted = cap
    for name in names:
        levels[name] = min(wanted, ceilings[name], budget)
        budget -= levels[name]
        wanted = max(1, min(wanted, ceilings[name]) - random.choice((0, 0, 1)))
    for _ in range(cap):
        for name in names:
            if budget and levels[name] < ceilings[name]:
                levels[name] += 1
                budget -= 1
    return {name: level for name, level in levels.items() if level}


def _ceilings(
    weights: dict[SkillName, int], pastimes: list[SkillName], budget: int, cap: int, at_cap: int, rules: Rules
) -> dict[SkillName, int]:
    """Picks an NPC's skills, the heaviest first and then enough pastimes, each with the highest level it may reach."""
    order = sorted(weights, key=lambda name: -weights[name])
    ceilings: dict[SkillName, int] = {}
    for name in [*order, *(name for name in pastimes if name not in weights)]:
        if len(ceilings) >= len(order) + rules.rolling.pastimes and sum(ceilings.values()) >= budget:
            break
        ceiling = cap if len(ceilings) < at_cap else cap - 1
        ceiling = max(0, ceiling)
        if name.skill in CALLINGS:
            ceiling = min(ceiling, ceil(cap * weights[name] / weights[order[0]]))
        elif name not in weights:
            ceiling = min(ceiling, ceil(cap / 2))
        ceilings[name] = ceiling
    return ceilings


def spend_by_weight(
    weights: dict[SkillName, int],
    pastimes: list[SkillName],
    budget: int,
    cap: int,
    at_cap: int,
    rules: Rules,
    random: Random,
) -> dict[SkillName, int]:
    """Spends an NPC's levels. The heaviest skill nears the cap, and each other gets one level before any gets two."""
    ceilings = _ceilings(weights, pastimes, budget, cap, at_cap, rules)
    levels: dict[SkillName, int] = {}
    for name, ceiling in ceilings.items():
        start = 1 if levels else max(1, cap - 1)
        if name.skill == SPELLCRAFT:
            start = max(start, rules.magic.least_level)
        levels[name] = start if start <= min(ceiling, budget) else 0
        budget -= levels[name]
    for _ in range(budget):
        growable = [name for name, ceiling in ceilings.items() if 0 < levels[name] < ceiling]
        if not growable:
            break
        # Squared, since otherwise a long budget would level everything off at the cap.
        (name,) = random.choices(growable, [weights.get(name, 1) ** 2 for name in growable])
        levels[name] += 1
    return {name: levels[name] for name in sorted(levels, key=lambda name: -levels[name]) if levels[name]}
