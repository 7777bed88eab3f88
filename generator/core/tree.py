"""Text, maps and lists that know the file and line where they were typed, so that a problem can point there.

Throughout the code, a `piece` is one of these: some part of a file, as it was typed.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar


@dataclass(frozen=True, slots=True)
class Place:
    """Where something was typed. `key` is its path in the document, such as "weapons.damage"."""

    file: str = ""
    line: int | None = None
    key: str = ""


class Placed:
    """The base of all that has a `place`."""

    __slots__ = ()
    place: Place


class Text(Placed, str):
    """A scalar exactly as typed: the model that reads it decides whether it is a number."""

    # A large batch has a million of these, and a dictionary for each would be most of their weight.
    __slots__ = ("place",)


class Map(Placed, dict[str, Any]):
    """Pairs, as they were typed."""


class Seq(Placed, list[Any]):
    """A list, as it was typed."""


class Items(Placed, tuple[Any, ...]):
    """A list that a model has read."""


P = TypeVar("P", bound=Placed)
_NOWHERE = Place()


def place_of(piece: object) -> Place:
    """Where a piece was typed. For what came from no file, the place is empty."""
    if isinstance(piece, Place):
        return piece
    return getattr(piece, "place", _NOWHERE) if isinstance(piece, Placed) else _NOWHERE


def placed(piece: P, at: object) -> P:
    """Gives `piece` the place of `at`, and returns it."""
    piece.place = place_of(at)
    return piece


def number_items(piece: object, key: str = "") -> None:
    """Gives the piece and all that it holds keys that count the items of lists, such as "weapons.1.damage"."""
    if isinstance(piece, Placed):
        placed(piece, replace(piece.place, key=key))
    if isinstance(piece, dict):
        for name, value in piece.items():
            inner_key = f"{key}.{name}" if key else str(name)
            number_items(name, inner_key)
            number_items(value, inner_key)
    elif isinstance(piece, list):
        for number, item in enumerate(piece):
            number_items(item, f"{key}.{number}")
