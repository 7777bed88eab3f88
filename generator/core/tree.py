"""What a file holds, with every piece remembering where it was typed."""

from dataclasses import dataclass
from typing import Any, TypeVar


@dataclass(frozen=True, slots=True)
class Place:
    file: str = ""
    line: int | None = None
    key: str = ""


class Placed:
    __slots__ = ()
    place: Place


class Text(Placed, str):
    """A scalar exactly as typed: the model that reads it decides whether it is a number."""

    # A large batch has a million of these, and a dictionary for each would be most of their weight.
    __slots__ = ("place",)


class Map(Placed, dict[str, Any]):
    pass


class Seq(Placed, list[Any]):
    pass


class Items(Placed, tuple[Any, ...]):
    """A list that a model has read."""


P = TypeVar("P", bound=Placed)
_NOWHERE = Place()


def place_of(piece: object) -> Place:
    if isinstance(piece, Place):
        return piece
    return getattr(piece, "place", _NOWHERE) if isinstance(piece, Placed) else _NOWHERE


def placed(piece: P, at: object) -> P:
    """`piece`, now pointing where `at` does."""
    piece.place = place_of(at)
    return piece
