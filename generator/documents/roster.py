"""NPCs at a line each."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.text import counted
from generator.core.tree import Place
from generator.core.workers import each
from generator.documents.columns import Pages
from generator.documents.footer import in_force
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.press.blocks.columns import Frame, paged
from generator.press.blocks.tables import Lines, Tiers
from generator.press.html import Document
from generator.press.papers import Paper
from generator.press.strips import Strip, height_of

_SIZES = (9, 8.5, 8, 7.5, 7)
# A line is a reminder, so it stops here. The other layouts have the rest.
_LONGEST = 160


def _line(loaded: Loaded) -> dict[str, str]:
    cells = {"Name": loaded.character.name, **loaded.rule_set.game.roster_line(loaded.derived)}
    cells["Look"] = cells.get("Look") or " ".join(loaded.character.notes.replace("*", "").split())
    return {head: f"{cell[:_LONGEST]}…" if cell[_LONGEST:] else cell for head, cell in cells.items()}


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]], frame: Frame) -> Lines | Tiers:
    if frame.paper.is_large_print:
        return Tiers(heads, rows, frame.width, _SIZES[-1])
    for size in _SIZES:
        if (table := Lines(heads, rows, frame.width, size)).stretch >= 1:
            break
    return table


def roster(
    batch: Sequence[Loaded], title: str, paper: Paper, rule_sets: Sequence[RuleSet], seed: int | None
) -> Document:
    frame = Frame(paper.page(landscape=paper.is_small or not paper.is_large_print))
    frame, lines = frame.above(in_force(rule_sets, True, seed)), list(each(_line, batch, "Rolling"))
    heads = list(dict.fromkeys(head for line in lines for head, cell in line.items()))
    heads = [head for head in heads if any(line.get(head) for line in lines)]
    rows = [[line.get(head, "") for head in heads] for line in lines]
    table = _table(heads, rows, frame)
    heights = list(each(lambda row: height_of(table.line(row)), rows, "Measuring"))
    layout = paged(heights, frame.room - height_of(table.head), 1, 0)
    pages = Pages(title, counted(len(batch), "NPC"), rule_sets, frame, seed)

    def page(place: int) -> tuple[str, Place, list[list[Strip]]]:
        (places,) = layout[place]
        strips = [replace(it, look=it.look + " tinted" * (n % 2)) for n in places for it in table.line(rows[n])]
        return f"{rows[places[0]][0]} to {rows[places[-1]][0]}", Place(), [pages.with_notes([*table.head, *strips])]

    return pages.document(len(layout), page)
