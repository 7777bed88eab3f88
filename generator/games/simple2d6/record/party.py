"""The player characters side by side."""

from collections.abc import Sequence

from generator.core.text import counted, signed
from generator.games.kit.record import Figures, PartySection, Record
from generator.games.simple2d6.entries import STEALTH, Check
from generator.games.simple2d6.record.block import MELEE, SHOT
from generator.games.simple2d6.record.person import languages_text
from generator.games.simple2d6.references import SkillName
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.magic import spell_key
from generator.games.simple2d6.values.scores import GENERAL, skill_names
from generator.games.simple2d6.values.weapons import weapon_in_hand
from generator.games.simple2d6.values.wounds import can_tire

_NOTICING = "per"
# What a player should not see the result of.
_HIDDEN_SKILLS = (STEALTH, "Track", "Trickery", "Social")


class _HiddenRolls(Figures):
    def pairs(self, record: Record) -> list[tuple[str, str]]:
        return list(_hidden_rolls(record.subject, record.party).items())


def sections() -> list[PartySection]:
    return [
        PartySection("To roll in secret", [_HiddenRolls("hidden-rolls")]),
        PartySection.of("Statistics and modifiers", _statistics),
        PartySection.of("In a fight", _fighting),
        PartySection.of("Other skills", _skills),
        PartySection.of("Who they are", _person, has_words=True),
    ]


def _hidden_rolls(hero: Hero, party: Sequence[Hero]) -> dict[str, str]:
    """Gives the bonuses that the GM rolls with for a player.

    Where a trait singles a roll out for one of the party, the others have their ordinary bonus for it.
    """
    values = hero.values
    checks: dict[str, Check] = {}
    labels: dict[str, str] = {}
    for member in party:
        for effect in member.build.effects:
            checks |= {name.casefold(): check for name, check in effect.checks.items()}
        labels |= {figure.key: figure.label for figure in member.values if figure.key.startswith(("check.", "resist."))}

    cells = {f"Notice ({hero.build.rules.stats[_NOTICING].title})": values.shown(f"mod.{_NOTICING}")}
    general = f"resist.{GENERAL}"
    # Checks come first, then general resistance, then each hazard.
    for key in sorted(labels, key=lambda key: (key.startswith("resist."), key != general)):
        check = checks.get(labels[key].casefold())
        if key in values:
            parts = [key]
        elif check:
            parts = [SkillName(check.skill).key, f"mod.{check.stat}"]
        else:
            parts = [general]
        cells[labels[key]] = signed(sum(values[part] for part in parts if part in values))
    return cells | {name: values.shown(SkillName(name).key) for name in _HIDDEN_SKILLS if SkillName(name).key in values}


def _statistics(hero: Hero) -> dict[str, str]:
    values, stats = hero.values, hero.build.rules.stats
    return {stats[stat].title: f"{values.shown(f'stat.{stat}')} ({values.shown(f'mod.{stat}')})" for stat in STATS}


def _fighting(hero: Hero) -> dict[str, str]:
    build, values = hero.build, hero.values
    armour = {"in melee": "melee", "against missiles": "missile", "if surprised": "surprised"}
    penalty = values["wounds.penalty"]
    return {
        "Best melee weapon": weapon_in_hand(build, values).name,
        "Bonus with it": MELEE.value(hero),
        "Best shot": SHOT.value(hero),
        "Defending": values.shown("melee.defending"),
        "Dodge": values.shown("dodge"),
        **{f"Armour {when}": values.shown(f"armour.{key}") for when, key in armour.items()},
        "Damage taken": f"{build.character.damage}, out at {values.shown('wounds.out-at')}",
        "Wound penalty": signed(-penalty) if penalty else "",
        "Drain taken": f"{build.character.drain}, threshold {values.shown('drain.threshold')}" if build.spells else "",
        "Tires after": counted(values["tires-after"], "round") if can_tire(build) else "",
    }


def _skills(hero: Hero) -> dict[str, str]:
    """Gives the totals of the other skills. The specialisations of one skill share its row."""
    found: dict[str, list[str]] = {name: [] for name in sorted(hero.build.rules.skills) if name not in _HIDDEN_SKILLS}
    for name in skill_names(hero.build):
        if name.skill in found and hero.values[name.key]:
            found[name.skill].append(f"{name.label} {hero.values.shown(name.key)}".strip())
    return {name: ", ".join(totals) for name, totals in found.items()}


def _person(hero: Hero) -> dict[str, str]:
    build, concept = hero.build, hero.build.character.concept
    spells = (f"{spell.name}\u00a0{hero.values.shown(f'{spell_key(spell)}.tn')}" for spell in build.spells)
    return {
        "Race and traits": ", ".join(effect.name for effect in build.effects if effect.name),
        "Spells, with TN": ", ".join(spells),
        "Languages": languages_text(build),
        "Wants": concept.want,
        "Money": build.character.money,
    }
