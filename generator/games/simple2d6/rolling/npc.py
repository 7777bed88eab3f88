"""Rolls a character of an archetype."""

from collections.abc import Mapping
from random import Random
from typing import Any

from generator.core.names import labelled, split_list
from generator.core.problems import Fault
from generator.games.kit.archetypes import Recruit
from generator.games.kit.drafting import shuffled
from generator.games.kit.secrets.secret_filter import rollable, without_secrets
from generator.games.simple2d6.archetypes import Archetype, Rank
from generator.games.simple2d6.entries import SPELLCRAFT
from generator.games.simple2d6.references import SkillName, skill_or_none
from generator.games.simple2d6.rolling import statistics
from generator.games.simple2d6.rolling.choices import any_traits, choose_languages, choose_spells, choose_traits
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.rolling.kits import Outfitter
from generator.games.simple2d6.rolling.skills import CALLINGS, is_chosen, left_to_spend, needed_skills, spend_by_weight
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS, abbreviation

_REROLLS = 200


def npc(
    rules: Rules,
    random: Random,
    recruit: Recruit,
    method: str = statistics.ARRANGE,
    rolls: str | None = None,
    race: str | None = None,
    chosen: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Rolls the contents of an NPC's file. `rolls` are typed statistics. Raises Fault at a wish that cannot be met."""
    archetype: Archetype = recruit.archetype
    rank: Rank = recruit.rank
    concept = {"appearance": recruit.look, "stranger": recruit.manner, "want": recruit.want}
    draft = Draft(rules, chosen, name=recruit.name, archetype=archetype.name, rank=rank.name)
    draft.data["earned"] = earned = draft.chosen.get("earned", rank.levels)
    draft.data["concept"] = {key: words for key, words in concept.items() if words}
    if race and not rules.races.key_for(race):
        raise rules.races.no_such(race, "race")
    draft.data["race"] = rules.races.key_for(race or archetype.race)

    weights = _weights(archetype, rules, random)
    for name in needed_skills(draft):
        if not any(name.covers(other) for other in weights):
            weights[_with_field(name, rules, random)] = max(weights.values(), default=1)
    weights = {name: weight for name, weight in weights.items() if not is_chosen(name, draft)}
    stats = _statistics(archetype, _least(archetype, weights, draft), method, rolls, rules, random)
    if not rolls:
        stats = {stat: min(roll, archetype.most.get(stat, roll)) for stat, roll in stats.items()}
    for stat in random.choices(archetype.stats or STATS, k=rank.stats):
        if stats[stat] < archetype.most.get(stat, max(statistics.possible_rolls(rules))):
            stats[stat] += 1
    stats |= draft.chosen.get("stats", {})
    draft.data["stats"] = stats

    likely = shuffled(archetype.traits, random) if archetype.traits or archetype.beast else any_traits(rules, random)
    count = max(rules.creation.traits, len(archetype.inborn)) + rank.traits
    allowed = (trait for trait in likely if not _passes_most(trait, stats, archetype, rules))
    choose_traits(draft, allowed, count, archetype.inborn)
    preview = draft.preview()

    cap = preview.values["skills.cap"]
    if earned:
        # Only earned levels lift the starting cap.
        cap += rank.cap
    cap = min(cap, rank.best)
    pastimes = [] if archetype.beast else _pastimes(archetype, rules, random)
    pastimes = [name for name in pastimes if not is_chosen(name, draft)]
    budget, at_cap = left_to_spend(draft, preview.values["skills.budget"] + earned, cap)
    levels = draft.chosen_levels | spend_by_weight(weights, pastimes, budget, cap, at_cap, rules, random)
    draft.data["skills"] = {str(name): level for name, level in levels.items()}

    if not archetype.beast:
        choose_languages(draft, preview.values["stat.int"], random)
    Outfitter(draft, preview, random, secrets=archetype.secret).by_archetype(archetype, rank)
    if any(name.skill == SPELLCRAFT for name in levels):
        spells = rules.spells.found(archetype.spells) or shuffled(rollable(rules.spells, rules), random)
        # An archetype's first spell is the one that it is known for.
        choose_spells(draft, [*spells[:1], *shuffled(spells[1:], random)])
    return draft.finished()


def _passes_most(name: str, stats: dict[str, int], archetype: Archetype, rules: Rules) -> bool:
    """Says whether this trait would lift a statistic over the archetype's `most`."""
    trait = rules.traits.find(name)
    if trait is None:
        return False
    for stat, most in archetype.most.items():
        if max(stats[stat] + trait.stats.get(stat, 0), trait.floors.get(stat, 0)) > max(most, stats[stat]):
            return True
    return False


def _with_field(name: SkillName, rules: Rules, random: Random) -> SkillName:
    """Gives a specialised skill a random specialisation, if it has none."""
    if name.label or not rules.skills[name.skill].specialised:
        return name
    skill = without_secrets(rules.skills[name.skill], rules)
    return SkillName(skill.name, random.choice(skill.specialisations or ["general"]))


def _weights(archetype: Archetype, rules: Rules, random: Random) -> dict[SkillName, int]:
    """Looks up the archetype's skills, with their weights."""
    named = ((skill_or_none(typed, rules), weight) for typed, weight in archetype.skills.items())
    return {_with_field(name, rules, random): weight for name, weight in named if name and weight}


def _pastimes(archetype: Archetype, rules: Rules, random: Random) -> list[SkillName]:
    """Lists skills that the archetype does not name, in a random order, for levels that are left over."""
    taken = {*CALLINGS, *map(rules.skills.key_for, archetype.skills)}
    free = [skill for skill in rollable(rules.skills, rules) if skill.name not in taken]
    order = shuffled(free, random, lambda skill: skill.weight)
    # One more field for a scholar would be a row too many for the sheet, so such a skill comes last.
    named = [skill_or_none(typed, rules) for typed in archetype.skills]
    has_field = {name.skill for name in named if name}
    order.sort(key=lambda skill: skill.name in has_field)
    return [_with_field(SkillName(skill.name), rules, random) for skill in order]


def _least(archetype: Archetype, weights: dict[SkillName, int], draft: Draft) -> dict[str, int]:
    """Gives the lowest roll that will do for each statistic. Raises Fault if no roll meets a school's demand."""
    rules = draft.rules
    possible = statistics.possible_rolls(rules)
    least = dict.fromkeys(STATS, min(possible))
    if not archetype.beast:
        least |= rules.rolling.least
    least |= archetype.least

    stat = rules.magic.stat
    race = draft.race
    racial_bonus = race.stats.get(stat, 0) if race else 0
    labels = [name.label for name in (*weights, *draft.chosen_levels) if name.skill == SPELLCRAFT]
    for school in rules.schools.found(split_list(", ".join(labels))):
        if school.least_modifier is None:
            continue
        enough = [roll for roll in possible if rules.modifier(roll + racial_bonus) >= school.least_modifier]
        if not enough:
            needs = f"{labelled(archetype.name, school.name)} needs more {abbreviation(stat)}"
            raise Fault(f"{needs} than the dice can give.", "Ask less of it in the house rules.")
        least[stat] = max(least[stat], enough[0])
    return least


def _statistics(
    archetype: Archetype, least: dict[str, int], method: str, rolls: str | None, rules: Rules, random: Random
) -> dict[str, int]:
    """Rolls and places the statistics until each is at its `least`. If that takes too long, it raises the low ones."""
    fixed = statistics.numbers_typed(rolls, rules) if rolls else None
    best = list(dict.fromkeys(archetype.stats))
    worst = [stat for stat in dict.fromkeys(archetype.worst) if stat not in best]
    rest = [stat for stat in STATS if stat not in best + worst]
    for _ in range(_REROLLS):
        numbers = fixed or statistics.numbers_for(method, rules, random)
        random.shuffle(rest)
        if method != statistics.IN_ORDER:
            placed = dict(zip([*best, *rest, *reversed(worst)], sorted(numbers, reverse=True), strict=True))
            numbers = [placed[stat] for stat in STATS]
        stats = dict(zip(STATS, numbers, strict=True))
        if all(stats[stat] >= least[stat] for stat in STATS):
            return stats

    if not fixed and method != statistics.ARRAY:
        return {stat: max(stats[stat], least[stat]) for stat in STATS}
    # Numbers that were given cannot be raised, and only a caster is no use without the right one.
    stat = rules.magic.stat
    is_caster = least[stat] > rules.rolling.least.get(stat, min(statistics.possible_rolls(rules)))
    if is_caster and stats[stat] < least[stat]:
        needs = f"{archetype.name} needs {abbreviation(stat)} {least[stat]}, and these numbers give {stats[stat]}."
        raise Fault(needs, "Choose another archetype, or roll again.")
    return stats
