"""Results to standard output and messages to standard error. Users' text is never taken for markup."""

import sys
from collections.abc import Container, Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

_PIPED_WIDTH = 160


def tell(message: str) -> None:
    print(message, file=sys.stderr)


def give(result: str) -> None:
    sys.stdout.write(result)


def _console() -> Console:
    return Console(highlight=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)


def heading(text: str) -> None:
    _console().print(Text(text, style="bold"))


def columns(rows: Iterable[Sequence[str]], right: Container[int] = ()) -> None:
    """The columns in `right` hold numbers. A column that is empty all the way down is left out."""
    cells = list(rows)
    kept = [number for number, column in enumerate(zip(*cells, strict=True)) if any(column)]
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2), collapse_padding=True)
    for number in kept:
        table.add_column(justify="right" if number in right else "left", overflow="fold")
    for row in cells:
        table.add_row(*(Text(row[number]) for number in kept))
    console = _console()
    with console.capture() as captured:
        console.print(table)
    give("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))
