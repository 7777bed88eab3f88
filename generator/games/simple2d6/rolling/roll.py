"""Rolls a whole, legal character."""

from random import Random
from typing import Any

from generator.core.names import labelled
from generator.core.problems import Fault
from generator.games.drafting import public, shuffled
from generator.games.protocol import Wishes
from generator.games.simple2d6.entries import SPELLCRAFT, Skill
from generator.games.simple2d6.rolling import statistics
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.rolling.kits import equip
from generator.games.simple2d6.rolling.skills import preferences, spend
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.magic import chance_of


def roll(rules: Rules, random: Random, wishes: Wishes) -> dict[str, Any]:
    method = statistics.method_named(wishes.method or statistics.IN_ORDER)
    if wishes.stats and method == statistics.ARRAY:
        raise Fault("the array method has its own numbers.", "Drop --stats, or use in-order or arrange.")
    numbers = statistics.numbers_for(method, rules, random)
    numbers = statistics.numbers_typed(wishes.stats) if wishes.stats else numbers
    draft = Draft(rules, name=rules.rolling.random_name(random, wishes.name))

    calling = None
    if method == statistics.IN_ORDER:
        draft.data["stats"] = dict(zip(STATS, numbers, strict=True))
    else:
        calling = next(iter(shuffled(public(rules.skills), random, lambda skill: skill.weight)), None)
        draft.data["stats"] = statistics.arranged(numbers, calling, rules, random)
    draft.data["race"] = draft.trial(race=wishes.race or None).build.race.name or None

    _choose_traits(draft, random)
    _choose_skills(draft, calling, random)
    _choose_languages(draft, random)
    equip(draft, random)
    _choose_spells(draft, random)
    return draft.finished()


def _choose_traits(draft: Draft, random: Random) -> None:
    rules = draft.rules
    families = {trait.family for trait in draft.trial().build.traits}
    skills = [skill.name for skill in public(rules.skills) if not skill.specialised]
    chosen: list[str] = []
    for trait in shuffled(public(rules.traits), random, lambda trait: trait.weight):
        if len(chosen) >= rules.creation.traits:
            break
        parameters = trait.examples or (skills if trait.skill_bonus else ())
        name = labelled(trait.name, random.choice(parameters) if trait.wants and parameters else "")
        if not (trait.family and trait.family in families) and draft.tried(traits=[*chosen, name]):
            chosen.append(name)
            families.add(trait.family)
    draft.data["traits"] = chosen


def _choose_skills(draft: Draft, calling: Skill | None, random: Random) -> None:
    values, order = draft.trial().values, preferences(draft, calling, random)
    budget, cap, at_cap = values["skills.budget"], values["skills.cap"], draft.rules.creation.skills_at_cap
    draft.data["skills"] = spend([name for _, name in order], budget, cap, at_cap, random)
    if not draft.tried():
        # A house rule can ask for more Spellcraft than these levels came to.
        order = [(skill, name) for skill, name in order if skill.name != SPELLCRAFT]
        draft.data["skills"] = spend([name for _, name in order], budget, cap, at_cap, random)
    if draft.data["skills"] and order[0][0].trades:
        draft.data["concept"] = {"who": random.choice(order[0][0].trades)}


def _choose_languages(draft: Draft, random: Random) -> None:
    rules, intellect = draft.rules, draft.trial().values["stat.int"]
    *lesser, native = rules.fluencies
    literacy = {"reads": random.choice(list(rules.fluencies))} if intellect >= rules.rolling.literate_at else {}
    languages = {rules.creation.language: {"speaks": native} | literacy}
    others = [language.name for language in public(rules.languages) if language.name not in languages]
    if others and lesser and intellect >= rules.rolling.second_language_at:
        languages[random.choice(others)] = {"speaks": random.choice(lesser)}
    draft.data["languages"] = languages


def _choose_spells(draft: Draft, random: Random) -> None:
    rules = draft.rules
    level = max((level for name, level in draft.trial().build.levels.items() if name.skill == SPELLCRAFT), default=0)
    if not level:
        return
    spells = shuffled(public(rules.spells), random)
    values = draft.trial(spells=[spell.name for spell in spells]).values
    spells.sort(key=lambda spell: -min(float(100 * chance_of(spell, values)), rules.rolling.fair_chance))
    known = sorted(spells[: level + rules.rolling.extra_spells], key=lambda spell: (spell.difficulty, spell.name))
    draft.data["spells"] = [spell.name for spell in known]
