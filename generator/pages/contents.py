"""The widgets of a sheet or a stat block, in their rows, before it is known how large they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.games.kit.layouts import Layout
from generator.games.kit.record import Column, Part, Record
from generator.pages.widget import Placement, Widget, joined


@dataclass(frozen=True)
class Stack:
    """Widgets under one another, in a share of a row's width."""

    widgets: tuple[Widget, ...]
    share: float = 1

    @property
    def is_bare_numbers(self) -> bool:
        """Whether it is just the names of some numbers, without a title or any other setting."""
        first, *others = self.widgets
        return not others and first.placement is Placement.NUMBERS and first.panel.model_fields_set <= {"show", "share"}


@dataclass(frozen=True)
class Row:
    stacks: tuple[Stack, ...]
    starts_page: bool = False

    @classmethod
    def of(cls, *widgets: Widget) -> "Row":
        """Makes a row of widgets side by side."""
        return cls(tuple(Stack((widget,)) for widget in widgets))

    def __iter__(self) -> Iterator[Widget]:
        return (widget for stack in self.stacks for widget in stack.widgets)

    def in_one_column(self) -> Iterator[Widget]:
        """Lists its widgets for where they stand under one another. Bare numbers side by side stay so."""
        numbers = [stack.widgets[0] for stack in self.stacks if stack.is_bare_numbers]
        for stack in self.stacks:
            if not stack.is_bare_numbers:
                yield from stack.widgets
            elif stack.widgets[0] is numbers[0]:
                yield from joined(numbers)


@dataclass(frozen=True)
class Contents:
    layout: Layout
    """For its settings."""
    rows: tuple[Row, ...]
    lines: tuple[Part, ...] = ()
    """What stands on lines under the name."""
    header: tuple[Widget, ...] = ()
    """The panels that follow those lines."""
    beside_name: tuple[Part, ...] = ()

    @cached_property
    def widgets(self) -> list[Widget]:
        return [*self.header, *(widget for row in self.rows for widget in row)]

    @cached_property
    def _lists_shown(self) -> dict[Part, Sequence[Column] | None]:
        return {part: columns for widget in self.widgets for part, columns in widget.lists_shown.items()}

    def record_of(self, record: Record, subject: object) -> Record:
        """Returns a character's record, which knows how these contents show its lists."""
        return replace(record, subject=subject, shown=self._lists_shown)
