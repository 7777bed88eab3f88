"""Makes a character by asking, and takes no answer that the rules would refuse."""

from random import Random
from typing import Any

from generator.core.names import split_list
from generator.core.problems import Fault, NameAdvice
from generator.core.text import counted
from generator.games.envious.rolling.draft import Draft
from generator.games.envious.rules import ATTRIBUTE, KINDS, SPECIALTY, Rules, ScoreKind
from generator.games.envious.values.derive import Hero
from generator.games.game import Asker
from generator.games.kit.interviewing import Scores, share_out
from generator.games.kit.model import public


def interview(rules: Rules, random: Random, asker: Asker) -> dict[str, Any]:
    """Asks for each part of a character in turn, and returns the contents of its file."""
    draft = Draft(rules, name=asker.ask("Name", str, rules.rolling.random_name(random)))
    draft.data |= {"player": asker.ask("Player", str), "concept": asker.ask("Who are you?", str)}
    for kind in KINDS:
        _spend(kind, draft, asker)

    def specialties(answer: str) -> dict[str, int]:
        hero = _judged(draft, specialties=answer or None)
        return {str(name): hero.values[SPECIALTY.key(name)] for name in hero.specialties}

    question = f"Specialties of your own invention (up to {rules.creation.specialties}), with commas"
    draft.data["specialties"] = asker.ask(question, specialties)
    draft.data["perks"] = asker.ask("Perks, with commas", split_list)
    for key in ("spells", "modifications"):
        _learn(key, draft, asker)
    draft.data["inventory"] = asker.ask(
        f"Inventory ({counted(rules.inventory.slots, 'slot')}), with commas", split_list
    )
    return draft.finished()


def _judged(draft: Draft, **changes: Any) -> Hero:
    """Tries the changes. Its Fault keeps only the advice that helps someone who is not editing a file."""
    try:
        return draft.trial(**changes)
    except Fault as fault:
        # Most advice is for editing a file.
        advice = fault.suggestion
        offers_names = isinstance(advice, NameAdvice) and (advice.likely or advice.lists_choices)
        raise Fault(fault.message, advice if offers_names else "") from None


def _spend(kind: ScoreKind, draft: Draft, asker: Asker) -> None:
    """Asks how the points for one kind of score are shared out."""
    rules, pool = draft.rules, draft.rules.pool(kind)
    names = [entry.name for entry in public(kind.of(rules))]
    chosen = dict.fromkeys(names if kind is ATTRIBUTE else [], pool.start)
    example = ", ".join(f"{name} {pool.start + 2 - rank}" for rank, name in enumerate(names[:2]))
    asker.say(
        f"{kind.plural.title()} start at {pool.start} and go up to {pool.most}. "
        f'Type their scores like "{example}"; type one again to change it.'
    )

    def points_left(scores: Scores) -> int:
        return pool.points - sum(score - pool.start for score in scores.values())

    def changed(scores: Scores, answer: str) -> Scores:
        typed = kind.of(_judged(draft, **{kind.plural: answer, "experienced": True}).character)
        wanted = scores | {rules.proper(kind, name): score for name, score in typed.items()}
        _judged(draft, **{kind.plural: wanted})
        return {name: score for name, score in wanted.items() if score > pool.start or kind is ATTRIBUTE}

    draft.data[kind.plural] = share_out(asker, kind.plural.title(), "point", chosen, points_left, changed, names)


def _learn(key: str, draft: Draft, asker: Asker) -> None:
    """Asks for "spells" or "modifications", if the character can attempt any."""

    def read(answer: str) -> list[str]:
        return [work.name for work in getattr(_judged(draft, **{key: answer or None}), key)]

    if choices := draft.can_attempt(key):
        draft.data[key] = asker.ask(f"{key.title()}, with commas", read, choices=choices)
