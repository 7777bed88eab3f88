"""A character's stat block, and their line in a table of NPCs, from the layout of the block."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from generator.core.card import Card, Numbers, Track
from generator.core.text import Paragraph, dotted, figures
from generator.games.kit.model import Derived
from generator.games.kit.record import Line, Part, Record
from generator.pages.character_pages import CharacterPages
from generator.pages.widget import Widget
from generator.pages.widgets.boxes import TrackBoxes
from generator.pages.widgets.lines import Lines
from generator.pages.widgets.reminder import Reminder

_MOST_TILES = 7
_MOST_ROWS_OF_TILES = 3
_MOST_IN_HEADING = 2
_MOST_ROSTER_COLUMNS = 12


def stat_block(pages: CharacterPages, derived: Derived) -> Card:
    record = pages.block.record_of(pages.record, derived)
    tiles: list[Numbers] = []
    text: list[Paragraph] = []
    tracks: list[Track] = []
    header = pages.block.lines or _usual_header(pages)
    for widget in (*pages.block.widgets, *_other_marked_tracks(pages, record)):
        if isinstance(widget, Lines):
            widget = replace(widget, parts=tuple(part for part in widget.parts if part not in header))
        pairs = widget.figures(record)
        if pairs and len(tiles) + len(rows := _rows_of(pairs)) <= _MOST_ROWS_OF_TILES:
            tiles += rows
        elif pairs:
            text.append(figures(widget.title, pairs))
        tracks += widget.tracks(record)
        text += widget.paragraphs(record)
    text += record.block_ending(record) if record.block_ending else []
    named = [_in_heading(part.label, record.in_words(part)) for part in header]
    return Card(derived.character.name, dotted(_role(derived), *named), tiles, text, tracks)


def glossary(pages: CharacterPages, derived: Derived) -> dict[str, str]:
    record = pages.block.record_of(pages.record, derived)
    return record.glossary(record) if record.glossary else {}


def roster_line(pages: CharacterPages, derived: Derived) -> dict[str, str]:
    record = pages.block.record_of(pages.record, derived)
    return {record.phrasebook.say("Role"): _role(derived)} | dict(_all_figures(pages, record)[:_MOST_ROSTER_COLUMNS])


def personality(pages: CharacterPages, derived: Derived) -> list[Paragraph]:
    """Gives all that a stat block says and the roster's columns do not."""
    record = pages.block.record_of(pages.record, derived)
    found = [figures("", _all_figures(pages, record)[_MOST_ROSTER_COLUMNS:])]
    for widget in (Lines(parts=pages.block.lines), *pages.block.widgets):
        if not isinstance(widget, TrackBoxes | Reminder):
            found += widget.paragraphs(record)
    found += record.block_ending(record) if record.block_ending else []
    return [paragraph for paragraph in found if paragraph]


def _other_marked_tracks(pages: CharacterPages, record: Record) -> list[Widget]:
    """Lists the sheet's tracks that the block's layout leaves out, and that have marks on them now."""
    in_block = {widget.part for widget in pages.block.widgets}
    tracks = [widget for widget in pages.sheet().widgets if isinstance(widget, TrackBoxes)]
    return [widget for widget in tracks if widget.part not in in_block and record[widget.part].marked]


def _usual_header(pages: CharacterPages) -> Sequence[Part]:
    """Picks the choices that open a game's fields, such as kin and calling, to stand beside the name."""
    if pages.block.layout.rows:
        return ()
    opening = list(takewhile(lambda part: isinstance(part, Line) and part.table, pages.record.parts))
    return [part for part in opening[:_MOST_IN_HEADING] if not part.is_hidden]


def _in_heading(label: str, text: str) -> str:
    return f"{label} {text}" if text[:1].isdigit() else text


def _rows_of(pairs: Sequence[tuple[str, str]]) -> list[Numbers]:
    count = -(-len(pairs) // _MOST_TILES)
    return [Numbers(pairs[len(pairs) * row // count : len(pairs) * (row + 1) // count]) for row in range(count)]


def _role(derived: Derived) -> str:
    """Gives the archetype, unless the name says it already."""
    character = derived.character
    return "" if character.name.startswith(character.role) else character.role


def _all_figures(pages: CharacterPages, record: Record) -> list[tuple[str, str]]:
    pairs = []
    for widget in pages.block.widgets:
        pairs += [(widget.title, widget.figure(record))] if isinstance(widget, TrackBoxes) else widget.figures(record)
    return pairs
