"""A character's stat block, and their line in a table of NPCs."""

from collections.abc import Sequence

from generator.core.card import Card, Numbers, Track
from generator.core.text import Paragraph, Run, dotted, figures, number, with_label
from generator.games.envious import encumbrance
from generator.games.envious.casting import harm_reminder
from generator.games.envious.entries import Spell
from generator.games.envious.rules import ATTRIBUTE, SKILL, SPECIALTY, STATUS, Kind
from generator.games.envious.values.derive import TURN_ORDER, Hero
from generator.games.envious.values.works import Work
from generator.games.envious.write_ins import OURS_NOTE, amount_in, label_of
from generator.games.kit.archetypes import personality_of
from generator.games.kit.gear import belongings
from generator.games.kit.words import joined, unbroken

_DAMAGE_BOXES = 20
_MOST_BOXES = 300
_NUMBERED_EVERY = 5
_SKILLS_ON_A_LINE = 3
_WRITE_INS = ("health", "defence", "movement")
_OTHER_WRITE_INS = ("armour", "hitting", "grabbing", "swim_speed")


def scores_of(kind: Kind, hero: Hero) -> list[tuple[str, str]]:
    """Lists the character's scores of one kind that are not 0, best first."""
    totals = {
        name: hero.values[kind.key(name)] for name in (hero.specialties if kind is SPECIALTY else kind.of(hero.rules))
    }
    return [(name, number(total)) for name, total in sorted(totals.items(), key=lambda pair: -pair[1]) if total]


def resisting(hero: Hero) -> dict[str, str]:
    """Gives the character's scores that resist spells, by name."""
    rules = hero.rules
    abilities = dict(rules.ability(status.resisted_by) for status in rules.statuses.values())
    return {name: hero.values.shown(key) for name, key in abilities.items()}


def write_ins(hero: Hero, keys: Sequence[str] = _WRITE_INS) -> dict[str, str]:
    """Gives what the boxes that the rules leave open print, by their labels."""
    return {label_of(key): hero.write_ins[key] for key in keys}


def _works_paragraph(title: str, works: Sequence[Work]) -> Paragraph:
    runs: list[Run] = []
    for work in works:
        if runs:
            runs.append(Run("; "))
        runs += [Run(f"{work.name} "), Run("cannot attempt" if work.barred else work.cv_text, bold=True)]
        reach = ", ".join(term.label for term in work.terms if term.name in ("Distance", "Time", "Uses"))
        details = joined(work.variant, reach, between="; ")
        if details:
            # A line may break only after a comma.
            details = unbroken(details).replace(",\u00a0", ", ")
            runs.append(Run(f" ({details})"))
    return (Run(f"{title} ", bold=True), *runs) if runs else ()


def personality(hero: Hero) -> list[Paragraph]:
    return personality_of(hero.character.look, hero.character.manner, hero.character.want)


def particulars(hero: Hero) -> dict[str, str]:
    character = hero.character
    return {"Concept": character.concept, "Look": character.look, "Manner": character.manner, "Want": character.want}


def stat_block(hero: Hero) -> Card:
    character, rules, values = hero.character, hero.rules, hero.values
    attributes = [(name, values.shown(ATTRIBUTE.key(name))) for name in rules.attributes]
    others = [(label, words) for label, words in write_ins(hero, _OTHER_WRITE_INS).items() if words]
    perks = list(character.perks)
    for change in character.adjustments:
        perks.append(f"{change.name} ({change.text})" if change.text else change.name)
    text = [
        *personality(hero),
        figures("", attributes),
        figures("Skills", scores_of(SKILL, hero)),
        figures("Specialties", scores_of(SPECIALTY, hero)),
        # Statuses count only towards spells and modifications.
        figures("Statuses", scores_of(STATUS, hero)) if hero.spells or hero.modifications else (),
        _works_paragraph("Spells", hero.spells),
        _works_paragraph("Modifications", hero.modifications),
        *(with_label(label, words) for label, words in others),
        with_label("Perks", ", ".join(perks)) if perks else (),
        *belongings("Carries", character.inventory, character.money, ", "),
        with_label(hero.burden.name, encumbrance.penalty_text(hero.burden, rules)) if hero.burden else (),
    ]
    chief = {"Turn": values.shown(TURN_ORDER), **resisting(hero), **write_ins(hero)}
    health = hero.write_ins["health"]
    boxes = (amount_in(health) or 0) if health else _DAMAGE_BOXES
    damage = amount_in(character.damage) or 0
    tracks = []
    if 0 < boxes <= _MOST_BOXES:
        labels = ["" if box % _NUMBERED_EVERY else str(box) for box in range(1, boxes + 1)]
        tracks.append(Track(labels, range(1, damage + 1), "Damage"))
        if character.damage and not 0 < damage <= boxes:
            text.append(with_label("Damage", character.damage))
    else:
        # Too much Health for boxes, or words such as "12 or 15": damage gets a place for a pencil.
        chief["Damage"] = character.damage
    role = dotted(character.role, character.concept)
    top = [Numbers(list(chief.items()))]
    footnote = OURS_NOTE if hero.has_our_numbers else ""
    return Card(character.name, role, top, [line for line in text if line], tracks, footnote=footnote)


def glossary(hero: Hero) -> dict[str, str]:
    """Gives the text of each spell and modification that has any."""
    texts = {}
    for work in (*hero.spells, *hero.modifications):
        harm = harm_reminder(work.design, hero.rules) if isinstance(work.design, Spell) else ""
        if work.design.text or harm:
            texts[work.name] = joined(work.design.text, harm)
    return texts


def roster_line(hero: Hero) -> dict[str, str]:
    character, values = hero.character, hero.values
    heads = {name: name[:3] for name in hero.rules.attributes}
    if len(set(heads.values())) < len(heads):
        heads = {name: name for name in heads}
    return {
        "Who": dotted(character.role, character.concept),
        **{head: values.shown(ATTRIBUTE.key(name)) for name, head in heads.items()},
        "Turn": values.shown(TURN_ORDER),
        "Health": hero.write_ins["health"],
        "Def": hero.write_ins["defence"],
        "Move": hero.write_ins["movement"],
        "Best at": ", ".join(f"{name} {score}" for name, score in scores_of(SKILL, hero)[:_SKILLS_ON_A_LINE]),
    }
