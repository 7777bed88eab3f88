"""The player characters side by side."""

from collections.abc import Iterator, Sequence

from generator.games.envious import encumbrance
from generator.games.envious.gm.block import resisting, scores_of, write_ins
from generator.games.envious.rules import ATTRIBUTE, SKILL, SPECIALTY, STATUS
from generator.games.envious.values.derive import TURN_ORDER, Hero
from generator.games.kit.overview import OverviewSection, covered_items, side_by_side

# What a player should not see the result of, besides the actions that have a check.
_HIDDEN_ROLLS = {
    "Notice": ("Wits", "Investigation"),
    "See through a lie": ("Wits", "Insight"),
    "Lie": ("Charisma", "Bluff"),
}


def overview(party: Sequence[Hero]) -> Iterator[OverviewSection]:
    yield side_by_side("To roll in secret: CVs", map(_hidden_rolls, party))
    yield side_by_side("Resisting a spell", map(resisting, party))
    yield side_by_side("In a fight", map(_fighting, party))
    for kind in (ATTRIBUTE, SKILL):
        blank = dict.fromkeys(kind.of(party[0].rules), "")
        yield side_by_side(kind.plural.title(), (blank | dict(scores_of(kind, hero)) for hero in party))
    yield side_by_side("Who they are", map(_person, party), words=True)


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
        "Under a cover": covered_items(hero.character, hero.rules),
    }
