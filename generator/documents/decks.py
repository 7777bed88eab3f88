"""Finds decks of cards by the names that people type."""

from collections.abc import Iterable, Sequence

from generator.core.choices import chosen
from generator.core.names import spellings, split_list
from generator.core.problems import Fault
from generator.games.game import AnyGame

CREATURES = "creatures"
"""The deck of stat blocks that every game has. It is printed only if it is named."""


def deck_names(games: Iterable[AnyGame]) -> list[str]:
    """The names of these games' decks, each once."""
    return list(dict.fromkeys([*(deck.name for game in games for deck in game.decks), CREATURES]))


def decks_named(as_written: Iterable[str], games: Sequence[AnyGame]) -> list[str]:
    """The proper names of the decks that were typed. Raises Fault at one that none of the games has."""
    other_names = dict.fromkeys(("creature", "monsters", "bestiary", "companions"), CREATURES)
    for game in games:
        for deck in game.decks:
            other_names |= dict.fromkeys((deck.name.removesuffix("s"), *deck.aliases), deck.name)
    known = spellings(deck_names(games), other_names)
    return list(dict.fromkeys(chosen(name, known) for words in as_written for name in split_list(words)))


def check_decks(names: Sequence[str], games: Sequence[AnyGame]) -> None:
    """Raises Fault at a deck that belongs to some other game than these."""
    for name in names:
        if name not in deck_names(games):
            titles = " or ".join(dict.fromkeys(game.title for game in games))
            raise Fault(f"{titles} has no deck of {name}.", f"Choose from: {', '.join(deck_names(games))}.")
