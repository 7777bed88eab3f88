"""Tells a cast from a roster or from characters, where nothing else says which it is."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from generator.core.names import closest, fold
from generator.core.problems import Problems
from generator.files.reading import is_special
from generator.files.spreadsheets.cells import Sheet
from generator.files.spreadsheets.headers import find_header_row, words_in
from generator.games.game import AnyGame
from generator.games.registry import Registry
from generator.library.cast.from_spreadsheets import sheets_of
from generator.library.cast.from_yaml import is_only_words
from generator.library.cast.people import MOST_HEADINGS
from generator.library.file_kinds import field
from generator.library.rosters.columns import Shape, meanings
from generator.library.rosters.roster_files import ENDINGS, read_roster


def is_cast(path: Path, game: AnyGame, registry: Registry, in_folder: bool = False) -> bool:
    """Whether a file is a spreadsheet of names with no game's scores in it, which would not do as a roster."""
    # A pipe can be read only once.
    if path.suffix.lower() not in ENDINGS or is_special(path):
        return False
    sheets = sheets_of(path, Problems(), in_folder) or []
    if not any(find_header_row(sheet.rows).known for sheet in sheets):
        return False
    if any(_has_scores(sheet, [game, *registry.games()]) for sheet in sheets):
        return False

    problems = Problems()
    documents = read_roster(path, game, problems, in_folder, registry) or []
    if any(True for _ in problems):
        return True
    for document in documents:
        needs = registry.named(document["system"]).character_model.needs if "system" in document else ()
        if any(key not in document for key in needs):
            return True
    return False


def are_plain_people(documents: Sequence[tuple[Mapping[str, Any], AnyGame]]) -> bool:
    """Whether a file's documents, each with its game, are people with only words, and keys that no character has."""
    has_own_headings = False
    for document, game in documents:
        name = field(document, "name")
        if not isinstance(name, str) or not is_only_words(document):
            return False
        known = game.character_model.known_keys()
        for key, value in document.items():
            if fold(key) not in known and closest(key, known):
                return False
            shapes = {column.shape for column in meanings(game, key)}
            if shapes & {Shape.SCORE, Shape.SCORES} and any(map(str.isdigit, str(value))):
                return False
            has_own_headings |= fold(key) not in known
    return has_own_headings


def _has_scores(sheet: Sheet, games: Sequence[AnyGame]) -> bool:
    """Whether a column that some game takes for scores holds a number. "Looks" may as well hold words."""
    header_row, known = find_header_row(sheet.rows)
    if not known:
        return False
    for index, header in enumerate(map(words_in, sheet.rows[header_row][:MOST_HEADINGS])):
        shapes = {column.shape for game in games for column in meanings(game, header)}
        if shapes & {Shape.SCORE, Shape.SCORES}:
            cells = [row[index] for row in sheet.rows[header_row + 1 :] if index < len(row)]
            if any(letter.isdigit() for cell in cells for letter in str(cell)):
                return True
    return False
