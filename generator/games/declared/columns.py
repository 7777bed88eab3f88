"""The columns of a catalogue. The default that the game gives each one decides what it may hold."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any

from generator.core.choices import typed
from generator.core.dice_reader import is_dice
from generator.core.model import Listed
from generator.core.names import fold, slug
from generator.core.problems import Fault
from generator.core.scalars import NO_WORDS, YES_WORDS, Flag, Line, scalar
from generator.core.text import number, signed
from generator.core.typed_numbers import COMMA, POINT, ExactNumber, read_number
from generator.games.declared.definition import MOST_IN_A_FILE, attribute_for, title_of
from generator.games.kit.references import Measure, StandIn

NUMBERS, FLAGS, NAMES, WORDS = "numbers", "flags", "names", "words"
_NUMBER_WITH_A_UNIT = re.compile(r"[+−-]?\d[\d.,/]*(?:\s?[^\W\d]{1,7}\.?)?")
_FINEST = 1_000_000


@dataclass(frozen=True)
class CatalogueColumn:
    name: str
    kind: str
    default: Any
    is_signed: bool = False
    """Whether its default has a sign, as in `+0`. Its numbers are then printed with theirs."""

    has_decimal_comma: bool = False

    @classmethod
    def of(cls, name: str, default: Any, has_decimal_comma: bool) -> "CatalogueColumn":
        if isinstance(default, tuple):
            return cls(name, NAMES, default)
        if default.lower() in (*YES_WORDS, *NO_WORDS):
            return cls(name, FLAGS, default.lower() in YES_WORDS)
        try:
            return cls(name, NUMBERS, as_number(default, has_decimal_comma), default.startswith("+"), has_decimal_comma)
        except Fault:
            return cls(name, WORDS, default)

    @property
    def attribute(self) -> str:
        return attribute_for(self.name)

    @property
    def key(self) -> str:
        return slug(self.name)

    @property
    def title(self) -> str:
        return title_of(self.name)

    def annotation(self, used_by_formulas: Collection[str]) -> Any:
        """Gives the type of its field in an entry's model.

        A secret entry keeps the words that formulas need, and its dice and measures. It loses all other words.
        """
        is_used = fold(self.name) in used_by_formulas
        if self.kind == NUMBERS:
            return Annotated[float, scalar(self.read_number, {"type": ["number", "string"]})]
        if self.kind == FLAGS:
            return Flag
        if self.kind == NAMES:
            return Annotated[Listed[Line], Measure()] if is_used else Listed[Line]
        return Annotated[Line, Measure() if is_used else StandIn("", unless=self._tells_nothing)]

    def read_number(self, piece: object) -> int | float:
        return as_number(piece, self.has_decimal_comma)

    def _tells_nothing(self, text: str) -> bool:
        return text == self.default or is_dice(text) or bool(_NUMBER_WITH_A_UNIT.fullmatch(text))

    def shown(self, entry: Any, count: int = 1) -> str:
        """Gives an entry's cell as a page prints it, a number `count` times. A flag is its column's name, or ""."""
        cell = getattr(entry, self.attribute)
        if self.kind == NUMBERS:
            if count != 1:
                total = exact(cell) * count
                cell = total.numerator if total.denominator == 1 else float(total)
            shown = signed(cell) if self.is_signed else number(cell)
            return shown.replace(".", ",") if self.has_decimal_comma else shown
        if self.kind == FLAGS:
            return self.name.replace("-", " ") if cell else ""
        return ", ".join(cell) if self.kind == NAMES else str(cell)


def as_number(piece: object, has_decimal_comma: bool = False) -> int | float:
    """Reads a whole number, a decimal or a fraction such as 1/4. A dash alone is 0, as in a printed table.

    `has_decimal_comma` says whether the game's language writes 1,250 for one and a quarter.
    """
    given = piece if isinstance(piece, ExactNumber) else typed(piece, "a number")
    if given.strip() in ("-", "−", "–", "—"):
        return 0
    # A number that dicepress has worked out comes as a float, whose point is a decimal point in any language.
    amount = Fraction(piece) if isinstance(piece, float) else read_number(given, COMMA if has_decimal_comma else POINT)
    if amount is None:
        hint = 'Write digits alone. For a column of words or dice, give it a default like "" or d6 under "catalogues".'
        raise Fault(f'"{given}" is not a number.', hint)
    if abs(amount) > MOST_IN_A_FILE:
        raise Fault(f"{given} is out of range.", f"Use a number up to {MOST_IN_A_FILE:,}.")
    return amount.numerator if amount.denominator == 1 else float(amount)


def exact(amount: int | float) -> int | Fraction:
    """Gives the fraction that was typed for a number in a column."""
    return amount if isinstance(amount, int) else Fraction(amount).limit_denominator(_FINEST)
