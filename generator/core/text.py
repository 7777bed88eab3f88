"""Numbers and styled words, as a page prints them."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False


Paragraph = tuple[Run, ...]
Cell = str | list[Paragraph] | bool
"""What fills a slot: words, prose or a tick."""
Cells = dict[str, Cell]


def lead(name: str, rest: str) -> Paragraph:
    """A paragraph that opens with a name in bold."""
    return (Run(name, bold=True), Run(f" {rest}"))


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """The nearest whole per cent, halves up."""
    return str(int(chance * 100 + Fraction(1, 2)))


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"
