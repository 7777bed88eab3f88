"""Who the character is: concept, statistics, skills, traits and belongings."""

from generator.core.model import Entry
from generator.core.text import Cells, Paragraph, Run, dotted, figures, number, signed, with_label
from generator.games.kit.gear import gear_texts
from generator.games.kit.words import joined
from generator.games.simple2d6.build import Build
from generator.games.simple2d6.describe import describe_with_text
from generator.games.simple2d6.entries import WeaponTrait
from generator.games.simple2d6.play.harm import traits_on
from generator.games.simple2d6.rules import Rules
from generator.games.simple2d6.stats import STATS
from generator.games.simple2d6.values.derive import Hero
from generator.games.simple2d6.values.scores import skill_names

SKILL_ROWS = 15


def cells(hero: Hero) -> Cells:
    build, values = hero.build, hero.values
    found: Cells = {**dict(build.character.concept), "who": dotted(build.character.role, build.character.concept.who)}
    found |= {
        "race": build.race.name,
        "languages": languages_text(build),
        "traits": [checks_paragraph(hero), *_traits(build), *gear_texts(build.character.gear)],
        "money": build.character.money,
    }
    for stat in STATS:
        found[f"stat_{stat}"] = values.shown(f"stat.{stat}")
        found[f"mod_{stat}"] = values.shown(f"mod.{stat}")
    found |= {key: values.shown(f"skills.{key}") for key in ("spent", "budget", "cap")}
    return found | {"earned": str(build.character.earned or "")}


def tables(hero: Hero) -> dict[str, list[Cells]]:
    build, values = hero.build, hero.values
    levels = {name.key: level for name, level in build.levels.items()}
    skills: list[Cells] = []
    names = skill_names(build)
    if len(names) > SKILL_ROWS:
        # Those that must go on to a further page are the ones that add nothing.
        names.sort(key=lambda name: not (levels.get(name.key) or values[name.key]))
    for name in names:
        level = levels.get(name.key, 0)
        other = values[name.key] - level
        skills.append(
            {
                "name": [(Run(str(name), bold=level > 0),)],
                "level": number(level) if level else "",
                "other": signed(other) if other else "",
                "total": values.shown(name.key),
            }
        )
    return {"skills": skills, "gear": [{"item": item.label} for item in build.character.gear]}


def blank_skills(rules: Rules) -> list[Cells]:
    skills = sorted(rules.skills.values(), key=lambda skill: (skill.specialised, skill.name))
    return [{"name": f"{skill.name}:" if skill.specialised else skill.name} for skill in skills]


def languages_text(build: Build) -> str:
    """Writes the languages, like "Common: native, reads basic; Elvish"."""
    languages = []
    for name, (speaks, reads) in build.languages.items():
        how = joined(speaks, f"reads {reads}" if reads else "", between=", ")
        languages.append(f"{name}: {how}" if how else name)
    return "; ".join(languages)


def _traits(build: Build) -> list[Paragraph]:
    """Describes the race, traits and adjustments, and then whatever about an item has no place in its row."""
    rules = build.rules
    paragraphs = []
    for effect in build.effects:
        words = describe_with_text(effect, rules)
        if words:
            paragraphs.append(with_label(f"{effect.name}:", words))
        elif effect is not build.race:
            paragraphs.append(with_label(effect.name, ""))

    items: list[Entry | None] = [*build.weapons, *build.armour, build.shield]
    paragraphs += [with_label(f"{item.name}:", item.text) for item in items if item and item.text]
    weapon_traits: dict[str, WeaponTrait] = {}
    for weapon in build.weapons:
        weapon_traits |= {trait.name: trait for trait in traits_on(weapon, rules)}
    for trait in weapon_traits.values():
        if trait.passes_through or trait.text:
            paragraphs.append(with_label(f"{trait.name}:", describe_with_text(trait, rules)))
    return paragraphs


def checks_paragraph(hero: Hero) -> Paragraph:
    """Writes the bonuses for resisting, and for the situations that traits single out."""
    checks = [figure for figure in hero.values if figure.key.startswith(("resist.", "check."))]
    return figures("", [(check.label, check.shown) for check in checks])
