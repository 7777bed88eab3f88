"""What an entry does, in words made from its numbers, so that a house rule changes the words too."""

from collections.abc import Iterable, Iterator

from generator.core.model import Entry, Model
from generator.core.text import counted, signed
from generator.games.kit.words import capitalised, joined
from generator.games.simple2d6.archetypes import Archetype, Kit, Rank
from generator.games.simple2d6.entries import (
    Armour,
    Effects,
    Race,
    School,
    Shield,
    Skill,
    Spell,
    Stat,
    Trait,
    Weapon,
    WeaponTrait,
)
from generator.games.simple2d6.play.harm import knockout_text, traits_on
from generator.games.simple2d6.references import skill_or_none
from generator.games.simple2d6.rules import OptionalRule, Rules, WoundMode
from generator.games.simple2d6.stats import STATS, abbreviation

_CHIEF_SKILLS = 3


def describe(entry: Model, rules: Rules) -> str:
    """Says in one sentence what the entry's numbers do. It is empty for an entry that has none."""
    return _as_sentence(_phrases(entry, rules))


def describe_with_text(entry: Entry, rules: Rules) -> str:
    """Says what the entry's numbers do, and then adds its own text."""
    return joined(describe(entry, rules), entry.text)


def describe_as_counted(trait: WeaponTrait, rules: Rules) -> str:
    """Describes a weapon trait for a card whose Damage and Pierce already include it."""
    in_figures = list(_damage_phrases(trait, rules))
    if in_figures:
        in_figures.append("counted above")
    return joined(_as_sentence(in_figures), _as_sentence(_other_weapon_trait_phrases(trait)), trait.text)


def _as_sentence(phrases: Iterable[str]) -> str:
    words = joined(*phrases, between=", ")
    return f"{capitalised(words)}." if words else ""


def _phrases(entry: Model, rules: Rules) -> Iterator[str]:
    match entry:
        case Effects():
            yield from _effects(entry, rules)
        case WeaponTrait():
            yield from _damage_phrases(entry, rules)
            yield from _other_weapon_trait_phrases(entry)
        case Weapon():
            yield from _weapon(entry, rules)
        case Armour():
            yield f"armour {entry.value}, Stealth {signed(-entry.stealth_penalty)}"
            if not entry.layers:
                yield "worn alone"
            elif entry.underlayer:
                yield "an underlayer"
        case Shield():
            yield f"armour {entry.value}"
            yield "against missiles only" if entry.missiles_only else f"Melee {signed(entry.melee)}"
        case Spell():
            yield from (f"difficulty {entry.difficulty}", entry.range, entry.duration, *entry.categories)
        case School():
            ways = {"silent": entry.silent, "still": entry.still, "improvised": entry.improvised}
            yield from (f"{way} {signed(tn)} TN" for way, tn in (ways | entry.categories).items() if tn)
            if entry.least_modifier is not None:
                yield f"needs a {rules.stats[rules.magic.stat].title} modifier of {signed(entry.least_modifier)}"
        case Stat():
            words = entry.descriptors
            at = rules.scale.descriptor_at
            yield f"{entry.title}: {words.low} at {signed(-at)}, {words.middle} at 0, {words.high} at {signed(at)}"
        case Skill() if entry.specialised:
            yield f"specialised, for instance in {'; '.join(entry.specialisations) or 'a field of your choice'}"
        case WoundMode():
            yield "damage over Toughness is a penalty" if entry.penalties else "no penalty from damage"
            yield f"out at {knockout_text(entry, abbreviation)}"
        case OptionalRule():
            yield f"switched on by options: {{{entry.switch}}}"
        case Archetype():
            skills = sorted(entry.skills, key=lambda name: -entry.skills[name])
            yield from (*map(abbreviation, entry.stats), *skills[:_CHIEF_SKILLS], *entry.inborn)
        case Rank():
            more = {"skill level": entry.levels, "statistic point": entry.stats, "trait": entry.traits}
            yield from (f"{counted(count, noun)} more" for noun, count in more.items() if count)
            cap = f"{entry.cap} past the starting cap" if entry.cap else "the starting cap"
            yield f"no skill above {entry.best}, or {cap}"
        case Kit():
            yield f"for {entry.skill} {entry.level}" if entry.skill else "for everyone"
            yield from (f"{abbreviation(stat)} {least}" for stat, least in entry.stats.items())
            yield " or ".join(weapon.name for weapon in entry.weapons)
            yield " or ".join(entry.armour)
            yield " or ".join(entry.shields)
            yield entry.off_hand
            yield from (item.label for item in entry.gear)


def _weapon(weapon: Weapon, rules: Rules) -> Iterator[str]:
    yield from (trait.name for trait in traits_on(weapon, rules))
    bonuses = {"attack": weapon.attack, "damage": weapon.damage, "piercing": weapon.piercing}
    yield from (f"{signed(bonus)} {what}" for what, bonus in bonuses.items() if bonus)
    yield f"{weapon.skill_used} to {counted(weapon.range, 'yard')}" if weapon.range else weapon.skill
    poison_tn = rules.resistances.find(weapon.poison)
    if poison_tn is not None:
        yield f"poison at TN {poison_tn}"
    if weapon.extra:
        yield "an extra from the weapon traits' examples"


def _effects(effects: Effects, rules: Rules) -> Iterator[str]:
    for stat in STATS:
        if effects.stats.get(stat):
            yield f"{signed(effects.stats[stat])} {abbreviation(stat)}"
    yield from (f"{abbreviation(stat)} is raised to {floor} if lower" for stat, floor in effects.floors.items())
    for typed, bonus in effects.skills.items():
        if skill := skill_or_none(typed, rules):
            yield f"{signed(bonus)} {skill}"
    for situation, check in effects.checks.items():
        base = check.skill or abbreviation(check.stat)
        target = f"to {base} for" if base else "to any test of"
        yield f"{signed(check.bonus)} {target} {situation}"
    for hazard, bonus in effects.resist.items():
        yield f"{signed(bonus)} to resist {'anything' if hazard.lower() == 'general' else hazard}"
    if effects.armour:
        yield f"{signed(effects.armour)} armour"
    if effects.ignores_wounds:
        moot = "" if rules.wound_mode.penalties else f" (no effect with {rules.options.wounds} wounds)"
        yield f"ignores {counted(effects.ignores_wounds, 'point')} of wound penalty{moot}"
    if effects.stamina_divisor > 1:
        yield f"tires in 1/{effects.stamina_divisor} of the usual rounds"
    if effects.unarmed:
        yield f"unarmed blows are {' and '.join(effects.unarmed)}"
    for bonus, sizes in _grouped(effects.weapon_bonus):
        yield f"{signed(bonus)} with {sizes} weapons"
    for limit, sizes in _grouped(effects.melee_level_limit):
        yield f"at most {counted(limit, 'Melee level')} count with {sizes} weapons"
    if isinstance(effects, Race):
        yield from effects.traits
    if isinstance(effects, Trait) and effects.skill_bonus:
        yield f"{signed(effects.skill_bonus)} to the {effects.wants} named in brackets"
    if isinstance(effects, Trait) and effects.resist_bonus:
        yield f"{signed(effects.resist_bonus)} to resist the {effects.wants} named in brackets"


def _grouped(by_size: dict[str, int]) -> Iterator[tuple[int, str]]:
    """Gives each amount once, with all the sizes that have it, like "Large or Massive"."""
    for amount in dict.fromkeys(by_size.values()):
        yield amount, " or ".join(size for size, other in by_size.items() if other == amount)


def _damage_phrases(trait: WeaponTrait, rules: Rules) -> Iterator[str]:
    if trait.staging:
        least = f" (a hit still does {rules.combat.least_damage})" if trait.staging < 0 else ""
        yield f"{signed(trait.staging)} damage before armour{least}"
    if trait.piercing:
        yield f"ignores {trait.piercing} armour"
    if trait.net_damage:
        yield f"{signed(trait.net_damage)} damage if any gets through"


def _other_weapon_trait_phrases(trait: WeaponTrait) -> Iterator[str]:
    if trait.armour:
        yield f"{signed(trait.armour)} armour in melee unless surprised"
    if through := trait.passes_through:
        yield f"at {through} or more damage it goes on to hit what is behind, for {through} less"
