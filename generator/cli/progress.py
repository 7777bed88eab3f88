"""Shows that work is going on, once it has taken a while: as a bar in a terminal, or else as lines of text."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import TypeVar

from generator.cli.terminal import print_message

T = TypeVar("T")

# In seconds. Starting the program has taken some time before any of this is counted.
DELAY = 1.5
_REDRAW_EVERY = 0.1
_LOG_EVERY = 4


@dataclass(eq=False)
class _Step:
    doing: str
    count: int = 0
    done: int = 0

    def __str__(self) -> str:
        return f"{self.doing}: {self.done:,} of {self.count:,}" if self.count > 1 else f"{self.doing}…"


@dataclass
class _Display:
    steps: list[_Step] = field(default_factory=lambda: [_Step("Working")])
    """Those that have begun and not ended. The last is shown."""
    finished: Event = field(default_factory=Event)

    def show(self) -> None:
        if not self.finished.wait(DELAY):
            # The command reports a closed or full stream itself.
            with suppress(OSError):
                self._draw_bar() if sys.stderr and sys.stderr.isatty() else self._log()

    def _log(self) -> None:
        print_message(str(self.steps[-1]))
        while not self.finished.wait(_LOG_EVERY):
            print_message(str(self.steps[-1]))

    def _draw_bar(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn

        columns = SpinnerColumn("line"), "{task.description}", BarColumn()
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task("", total=1)
            while not self.finished.is_set():
                step = self.steps[-1]
                bar.update(task, description=str(step), completed=step.done / (step.count + 0.001))
                self.finished.wait(_REDRAW_EVERY)


_displays: list[_Display] = []


@contextmanager
def showing_progress() -> Iterator[_Display]:
    """Shows progress while the block runs. A block inside another shares its display."""
    if _displays:
        yield _displays[0]
        return
    display = _Display()
    thread = Thread(target=display.show, daemon=True)
    _displays.append(display)
    try:
        thread.start()
        yield display
    finally:
        _displays.clear()
        display.finished.set()
        thread.join()


def progress(items: Iterable[T], count: int, doing: str) -> Iterator[T]:
    """Yields the items, and shows how many have gone by."""
    step = _Step(doing, count)
    with showing_progress() as display:
        display.steps.append(step)
        try:
            for item in items:
                step.done += 1
                yield item
        finally:
            display.steps.remove(step)
