"""Numbers and styled words, as a page prints them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

NONE = "–"
"""In a cell that has no number."""


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True)
class Marks:
    """Pips or tally boxes, of which the first are filled."""

    filled: int
    count: int


Paragraph = tuple[Run, ...]
Cell = str | list[Paragraph] | bool | Marks
"""What fills a slot: words, prose, a tick or a row of marks."""
Cells = dict[str, Cell]


def lead(name: str, rest: str) -> Paragraph:
    """A paragraph that opens with a name in bold."""
    return (Run(name, bold=True), Run(f" {rest}"))


def bold(text: str) -> Paragraph:
    return (Run(text, bold=True),)


def figures(title: str, pairs: Iterable[tuple[str, str]], between: str = ", ") -> Paragraph:
    """After any title, names that each have a number in bold."""
    runs: list[Run] = []
    for name, figure in pairs:
        runs += [Run(f"{between * bool(runs)}{name}\u00a0"), Run(figure, bold=True)]
    return (*([Run(f"{title} ", bold=True)] if title else []), *runs) if runs else ()


def sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def dotted(*remarks: str) -> str:
    return " · ".join(filter(None, remarks))


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: Fraction) -> str:
    """The nearest whole per cent, halves up. Only what is impossible is 0, and only what is certain is 100."""
    nearest = int(chance * 100 + Fraction(1, 2))
    return {0: "<1", 100: ">99"}.get(nearest, str(nearest)) if 0 < chance < 1 else str(nearest)


def exactly(chance: Fraction) -> str:
    hundredths = int(chance * 10_000 + Fraction(1, 2))
    return f"{hundredths // 100}.{hundredths % 100:02}%"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{number(count)} {noun if count == 1 else plural or f'{noun}s'}"
