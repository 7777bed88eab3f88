"""Cards for the rows of a group's table, such as one of loot."""

from collections.abc import Iterator, Sequence

from generator.core.card import Card
from generator.core.phrases import Phrasebook
from generator.core.text import Paragraph, Run, dotted, with_label
from generator.games.kit.deck import small_print, tiles
from generator.games.kit.own_tables import OwnTable, chart_of
from generator.games.kit.record import Part
from generator.games.kit.words import capitalised

_LONGEST_TITLE = 45
_LONGEST_FIGURE = 10
_MOST_FIGURES = 3
_AFTER_A_NAME = (": ", ". ", "; ", " – ", " — ", ", ", " (")


def cards_of(table: OwnTable, phrasebook: Phrasebook) -> Iterator[Card[Part]]:
    """Writes a card for each row. The first cell is its title, and a column of short cells is a large figure."""
    chart = chart_of(table, chances=False, phrasebook=phrasebook)
    start = 1 if table.roll else 0
    heads = list(chart.heads[start + 1 :]) or [""] * (len(chart.rows[0]) - start - 1)
    columns = [[row[start + 1 + place] for row in chart.rows] for place in range(len(heads))]
    short = [place for place, head in enumerate(heads) if head and max(map(len, columns[place])) <= _LONGEST_FIGURE]
    as_figures = short[:_MOST_FIGURES]
    foot = [small_print([(Run(chart.note),)])] if chart.note else []
    for row in chart.rows:
        first, *cells = row[start:]
        title, text = _title_and_text(first or chart.title)
        figures = [(heads[place], cells[place]) for place in as_figures if cells[place]]
        for place, cell in enumerate(cells):
            if cell and place not in as_figures:
                text.append(with_label(f"{heads[place]}:", cell) if heads[place] else (Run(cell),))
        kind = dotted(chart.title, f"{table.roll}: {row[0]}" if table.roll else "")
        yield Card(title, kind, [tiles(figures)] if figures else [], text, foot)


def _title_and_text(cell: str) -> tuple[str, list[Paragraph]]:
    """Splits `Name: words` at its colon. Any other cell that is too long for a title is titled by its opening."""
    name, _, words = cell.partition(": ")
    if words and len(name) <= _LONGEST_TITLE:
        return name, [(Run(capitalised(words)),)]
    if len(cell) <= _LONGEST_TITLE:
        return cell, []
    return _opening(cell, _AFTER_A_NAME), [(Run(cell),)]


def _opening(cell: str, endings: Sequence[str]) -> str:
    opening = min((cell.partition(ending)[0] for ending in endings), key=len)
    if 0 < len(opening) <= _LONGEST_TITLE:
        return opening
    whole_words = cell[:_LONGEST_TITLE].rpartition(" ")[0]
    return f"{whole_words or cell[:_LONGEST_TITLE]}…"
