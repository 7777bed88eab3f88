"""The player characters side by side."""

from collections.abc import Sequence
from functools import partial

from generator.games.envious import encumbrance
from generator.games.envious.record.block import resisting, scores_of, write_ins
from generator.games.envious.rules import ATTRIBUTE, SKILL, SPECIALTY, STATUS, ScoreKind
from generator.games.envious.values.derive import TURN_ORDER, Hero
from generator.games.kit.record import PartySection

# What a player should not see the result of, besides the actions that have a check.
_HIDDEN_ROLLS = {
    "Notice": ("Wits", "Investigation"),
    "See through a lie": ("Wits", "Insight"),
    "Lie": ("Charisma", "Bluff"),
}


def sections() -> list[PartySection]:
    return [
        PartySection.of("To roll in secret: CVs", _hidden_rolls),
        PartySection.of("Resisting a spell", resisting),
        PartySection.of("In a fight", _fighting),
        *(PartySection.of(kind.plural.title(), partial(_scores, kind)) for kind in (ATTRIBUTE, SKILL)),
        PartySection.of("Who they are", _person, has_words=True),
    ]


def _scores(kind: ScoreKind, hero: Hero) -> dict[str, str]:
    return dict.fromkeys(kind.of(hero.rules), "") | dict(scores_of(kind, hero))


def _hidden_rolls(hero: Hero) -> dict[str, str]:
    """Gives the CVs of the checks that the GM rolls for a player."""
    rules = hero.rules
    checks: dict[str, Sequence[str]] = dict(_HIDDEN_ROLLS)
    for action in rules.actions.values():
        if action.check:
            checks[f"To {action.name} them" if action.opponents else action.name] = action.check
    cvs = {}
    for label, names in checks.items():
        if all(map(rules.abilities.key_for, names)):
            cvs[f"{label} ({' + '.join(names)})"] = str(sum(hero.values[rules.ability(name)[1]] for name in names))
    return cvs


def _fighting(hero: Hero) -> dict[str, str]:
    return {"Turn order": hero.values.shown(TURN_ORDER), **write_ins(hero), "Damage taken": hero.character.damage}


def _person(hero: Hero) -> dict[str, str]:
    scores = {kind.plural.title(): scores_of(kind, hero) for kind in (SPECIALTY, STATUS)}
    works = {"Spells": hero.spells, "Modifications": hero.modifications}
    return {
        **{title: ", ".join(f"{name}\u00a0{score}" for name, score in pairs) for title, pairs in scores.items()},
        **{title: ", ".join(work.name for work in some) for title, some in works.items()},
        "Perks": ", ".join(hero.character.perks),
        "Encumbrance": encumbrance.penalty_text(hero.burden, hero.rules) if hero.burden else "",
        "Wants": hero.character.want,
        "Money": hero.character.money,
    }
