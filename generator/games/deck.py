"""A kind of card. Each game declares its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from generator.core.card import Card
from generator.games.edition import Edition


@dataclass(frozen=True)
class Deck:
    name: str
    icon: str
    """One of those in templates/icons.html.j2."""
    whole: Callable[[Any, Edition], Iterable[Card]]
    """From the rules."""
    own: Callable[[Any, Edition], Iterable[Card]]
    """From a character."""
    blank: Callable[[Any], Card]
    aliases: tuple[str, ...] = ()
