"""A kind of card. Each game declares its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from generator.core.card import Card
from generator.core.model import Entry
from generator.core.text import Paragraph, Run


@dataclass(frozen=True)
class Deck:
    """One kind of card, such as spells, with the functions that write its cards."""

    name: str
    icon: str
    """One of those in templates/icons.html.j2."""
    whole: Callable[[Any, bool], Iterable[Card]] | None
    """Writes a card for each entry. It takes the rules, and whether the cards are too small for long reminders.

    None for things that only characters have, such as gear. Such a deck gets blank cards only if it is named.
    """
    own: Callable[[Any, bool], Iterable[Card]]
    """Writes one character's cards. It takes the derived character, and the same flag."""
    blank: Callable[[Any], Card]
    """Writes a card to fill in by hand. It takes the rules."""
    aliases: tuple[str, ...] = ()
    title: str = ""
    """What the backs and bookmarks call it, if that is not its name."""
    has_named_backs: bool = True
    """False for cards that are drawn unseen, whose backs must be all alike."""


def words_of(entry: Entry) -> list[Paragraph]:
    """Writes a card's paragraphs for the entry's text and then its description."""
    return [(run,) for run in (Run(entry.text), Run(entry.about, italic=True)) if run.text]
