"""What is on a game's sheet and in its stat block: its own layout, and then whatever that leaves out."""

from collections.abc import Iterator
from functools import lru_cache

from generator.core.problems import Problems
from generator.games.declared.definition import Definition, Layout, Panel
from generator.games.declared.formulas.program import Program, program_of
from generator.games.declared.sheet.default_layout import (
    above_the_notes,
    closing_row,
    money_box,
    remaining_things,
    usual_header,
    usual_rows,
)
from generator.games.declared.sheet.panels import Panels
from generator.games.declared.sheet.things import Contents, Row, Stack


def sheet_contents(rules: Definition) -> Contents:
    return _cached(program_of(rules))[0]


def block_contents(rules: Definition) -> Contents:
    return _cached(program_of(rules))[1]


def check_layouts(rules: Definition, problems: Problems) -> None:
    """Reports each name in a layout, or in a field's `columns`, that stands for nothing."""
    _sheet(program_of(rules), problems)
    _block(program_of(rules), problems)


@lru_cache(maxsize=16)
def _cached(program: Program) -> tuple[Contents, Contents]:
    return _sheet(program, Problems()), _block(program, Problems())


def _sheet(program: Program, problems: Problems) -> Contents:
    layout = program.symbols.rules.sheet
    panels = Panels(program.symbols, problems, list(_names_in(layout)))
    header = tuple(filter(None, map(panels.single, layout.header)))
    rows = _rows(layout, panels)
    money = money_box(panels)
    if not layout.was_given("header"):
        header = usual_header(panels)
    rows += usual_rows(remaining_things(panels), panels, may_add_chances=not layout.rows)
    rows += closing_row(panels)
    return Contents(header, tuple(above_the_notes(money, row) if money else row for row in rows))


def _block(program: Program, problems: Problems) -> Contents:
    """A block with a layout shows only what that names, since it is meant to be short."""
    layout = program.symbols.rules.block
    panels = Panels(program.symbols, problems, list(_names_in(layout)))
    header = tuple(filter(None, map(panels.single, layout.header)))
    rows = _rows(layout, panels) or [Row((Stack(tuple(remaining_things(panels))),))]
    return Contents(header, tuple(rows))


def _rows(layout: Layout, panels: Panels) -> list[Row]:
    rows = []
    for row in layout.rows:
        stacks = [Stack(tuple(panels.things(panel)), panel.share) for panel in row]
        if stacks := [stack for stack in stacks if stack.things]:
            rows.append(Row(tuple(stacks), any(panel.new_page for panel in row)))
    return rows


def _names_in(layout: Layout) -> Iterator[str]:
    yield from layout.header
    waiting: list[Panel] = [panel for row in layout.rows for panel in row]
    while waiting:
        panel = waiting.pop()
        yield from (*panel.show, *panel.columns)
        waiting += panel.panels
