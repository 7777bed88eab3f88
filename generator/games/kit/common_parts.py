"""The parts that every game's record has."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from generator.core.markdown import paragraphs
from generator.core.phrases import GM_HEADING
from generator.core.text import Paragraph, bold, with_label
from generator.games.kit.model import BaseRules, Derived
from generator.games.kit.record import Number, OneLine, Part, Prose

NOTES, DETAILS, MONEY, FOOTNOTE = "notes", "details", "money", "footer_note"


def player(rules: BaseRules) -> OneLine:
    return OneLine("player", rules.say("Player"), lambda hero: hero.character.player, path=["player"], is_hidden=True)


def notes(rules: BaseRules, opening: Callable[[Any], Sequence[Paragraph]] = lambda hero: ()) -> Prose:
    """Makes the notes, which follow the words that a game puts first. The import reads them, after all else."""

    def all_notes(hero: Derived) -> list[Paragraph]:
        character = hero.character
        found = [with_label(rules.say("Move"), character.move)] if character.move else []
        found += [*opening(hero), *paragraphs(character.notes)]
        if character.gm_notes:
            found += [bold(rules.say(GM_HEADING)), *paragraphs(character.gm_notes)]
        return found

    return Prose(NOTES, rules.say("Notes"), all_notes)


def with_help(part: Prose, words: list[Paragraph]) -> Prose:
    """Gives a blank sheet, in the place of this part, words on how to fill it in."""
    helping = Prose("making", "Filling it in", words, remark="with room for notes", is_fixed=True)
    return replace(part, on_blank=helping)


def money() -> OneLine:
    return OneLine(MONEY, "Money", lambda hero: hero.character.money, path=[MONEY], style="box", is_money=True)


def footnote(words: str | Callable[[Any], str]) -> Part:
    """Makes the words that follow the rules in a sheet's footer."""
    return Part(FOOTNOTE, value=words)


def derived(key: str, label: str, value_key: str, **details: Any) -> Number:
    """Makes the part for one of the character's derived values."""
    return Number(key, label, lambda hero: hero.values.shown(value_key), **details)


def in_block(key: str, brief: Callable[[Any], Iterable[Paragraph]]) -> Prose:
    """Makes a part for words that usually only a stat block has."""
    return Prose(key, value=lambda hero: [paragraph for paragraph in brief(hero) if paragraph], is_hidden=True)


def reminder(key: str, label: str, words: Any, **details: Any) -> Prose:
    """Makes a part for some rules of play. A layout that does not name it does without it."""
    return Prose(key, label, words, is_fixed=True, is_hidden=True, **details)
