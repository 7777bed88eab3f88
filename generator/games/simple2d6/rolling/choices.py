"""Chooses the traits, languages and spells of any rolled character."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from generator.core.names import labelled
from generator.core.problems import Fault, Problems
from generator.games.kit.drafting import shuffled
from generator.games.kit.secrets.secret_filter import rollable
from generator.games.simple2d6.entries import SPELLCRAFT, Spell, Trait
from generator.games.simple2d6.references import skill_named, trait_named
from generator.games.simple2d6.rolling.draft import Draft
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.traits import bound, clash, resolved_trait
from generator.games.simple2d6.values.magic import chance_of


def any_traits(rules: Rules, random: Random) -> Iterator[str]:
    """Draws every trait that may be rolled, by weight, each with a parameter if it needs one."""
    skills = [skill.name for skill in rollable(rules.skills, rules) if not skill.specialised]
    for trait in shuffled(rollable(rules.traits, rules), random, lambda trait: trait.weight):
        parameters = trait.examples or (skills if trait.skill_bonus else ())
        yield labelled(trait.name, random.choice(parameters) if trait.wants and parameters else "")


def _traits(names: Iterable[str], rules: Rules) -> Iterator[Trait]:
    """Looks the traits up, and skips any that a house rule removed."""
    for name in names:
        try:
            yield bound(*trait_named(name, rules))
        except Fault:
            continue


def choose_traits(draft: Draft, candidates: Iterable[str], count: int, inborn: Sequence[str] = ()) -> None:
    """Gives the character the `inborn` traits, and then candidates until there are `count`, no two of a family."""
    rules = draft.rules
    race = draft.race
    racial = list(_traits(race.traits if race else (), rules))
    own_items = draft.chosen_build.character.traits if "traits" in draft.chosen else ()
    own = [trait for item in own_items if (trait := resolved_trait(item, rules, Problems()))]
    chosen = list(own)

    def fits(trait: Trait) -> bool:
        return not any(trait.name == other.name or clash(trait, other, rules) for other in racial + chosen)

    for trait in _traits(inborn, rules):
        if fits(trait):
            chosen.append(trait)
    for trait in _traits(candidates, rules):
        if len(chosen) >= count:
            break
        has_relative = trait.family and any(trait.family == other.family for other in racial + chosen)
        if fits(trait) and not has_relative:
            chosen.append(trait)
    draft.data["traits"] = [*draft.chosen.get("traits", ()), *(trait.name for trait in chosen[len(own) :])]


def choose_languages(draft: Draft, intellect: int, random: Random) -> None:
    """Gives the character the usual language, and literacy or a second language if they are clever enough."""
    rules = draft.rules
    *lesser, native = rules.usual_fluencies
    literacy = {"reads": random.choice(rules.usual_fluencies)} if intellect >= rules.rolling.literate_at else {}
    languages = {rules.creation.language: {"speaks": native} | literacy}
    others = [language.name for language in rollable(rules.languages, rules) if language.name not in languages]
    if others and lesser and "languages" not in draft.chosen and intellect >= rules.rolling.second_language_at:
        languages[random.choice(others)] = {"speaks": random.choice(lesser)}
    draft.data["languages"] = languages


def choose_spells(draft: Draft, candidates: Sequence[Spell]) -> None:
    """Gives a caster spells from the candidates in order, taking first those that they have a fair chance to cast."""
    rules = draft.rules
    levels = [level for name, level in draft.data["skills"].items() if skill_named(name, rules).skill == SPELLCRAFT]
    if not levels:
        return
    own = draft.chosen.get("spells", ())
    own_names = {rules.spells.key_for(spell.get("base") or spell["name"]) for spell in own}
    candidates = [spell for spell in candidates if spell.name not in own_names]
    values = draft.worked_out(spells=[spell.name for spell in candidates]).values

    def shortfall(spell: Spell) -> float:
        return max(0, rules.rolling.fair_chance - float(100 * chance_of(spell, values, rules)))

    count = max(0, max(levels) + rules.rolling.extra_spells - len(own))
    known = [spell for spell in sorted(candidates, key=shortfall)[:count] if chance_of(spell, values, rules)]
    draft.data["spells"] = [spell.name for spell in sorted(known, key=lambda spell: (spell.difficulty, spell.name))]
