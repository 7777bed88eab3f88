"""Prints results on standard output and messages on standard error. Users' text is never read as Rich markup."""

import os
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from generator.core.letters import escaped, on_one_line

if TYPE_CHECKING:
    from rich.console import Console


_PIPED_WIDTH = 160


def print_message(message: str) -> None:
    """Prints a message for the user, as one line on standard error."""
    print(on_one_line(message), file=sys.stderr)


def print_result(result: str) -> None:
    """Prints a result on standard output, with no line break added."""
    print(escaped(result), end="")


@contextmanager
def last_resort() -> Iterator[None]:
    """Ends a command with one line at most, and no traceback, on a full disk, a closed pipe or a lack of memory."""
    try:
        try:
            yield
        finally:
            # A failed write must show up here, not at exit. Unlike `sys.stdout.flush`, this allows for no stdout.
            print(end="", flush=True)
    except (OSError, MemoryError) as error:
        cause = "There is not enough memory"
        if isinstance(error, OSError):
            cause = error.strerror or str(error)
        with suppress(OSError):
            if not isinstance(error, BrokenPipeError):
                print_message(f"error: cannot finish: {cause}.")
        # Python would try the streams again on its way out, and complain.
        for stream in filter(None, (sys.stdout, sys.stderr)):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise SystemExit(1) from None


def _console() -> "Console":
    from rich.console import Console

    is_terminal = sys.stdout is not None and sys.stdout.isatty()
    return Console(highlight=False, width=None if is_terminal else _PIPED_WIDTH)


def heading(text: str) -> None:
    """Prints a line of a result in bold."""
    _console().print(escaped(text), style="bold", markup=False, emoji=False)


def columns(rows: Iterable[Sequence[str]], right: Container[int] = ()) -> None:
    """Prints rows in aligned columns, without the empty columns. `right` has the indexes of those to align right."""
    from rich.table import Table
    from rich.text import Text

    cells = list(rows)
    in_use = [number for number, column in enumerate(zip(*cells, strict=True)) if any(column)]
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2), collapse_padding=True)
    for number in in_use:
        table.add_column(justify="right" if number in right else "left", overflow="fold")
    for row in cells:
        table.add_row(*(Text(escaped(row[number])) for number in in_use))
    console = _console()
    with console.capture() as captured:
        console.print(table)
    print_result("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))
