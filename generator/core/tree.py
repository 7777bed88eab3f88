"""What a file holds, with every piece remembering where it was typed."""

from dataclasses import dataclass
from typing import Any, TypeVar


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int | None = None
    key: str = ""


class Placed:
    place: Place = Place()


class Text(Placed, str):
    """A scalar exactly as typed: the model that reads it decides whether it is a number."""


class Map(Placed, dict[str, Any]):
    pass


class Seq(Placed, list[Any]):
    pass


class Items(Placed, tuple[Any, ...]):
    """A list that a model has read."""


P = TypeVar("P", bound=Placed)


def place_of(piece: object) -> Place:
    if isinstance(piece, Place):
        return piece
    return piece.place if isinstance(piece, Placed) else Place()


def placed(piece: P, at: object) -> P:
    """`piece`, now pointing where `at` does."""
    piece.place = place_of(at)
    return piece
