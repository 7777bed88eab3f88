"""Imports a PDF's characters into a file that is there already: merges them, adds them, or replaces the file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.core.model import plain, reporting
from generator.core.problems import Problem, Problems
from generator.core.text import listed
from generator.core.tree import Place
from generator.files.reading import shown
from generator.games.kit.model import BaseCharacter
from generator.games.kit.returned_sheet.sheet import Data
from generator.games.kit.secrets.hidden_notes import hidden_notes, with_notes
from generator.library import file_kinds
from generator.library.characters.loaded import Loaded
from generator.library.pdf_import.applying import trial_by
from generator.library.pdf_import.changes import changes, in_words
from generator.library.pdf_import.importer import Imported, Importer
from generator.library.pdf_import.merge.matching import match_sheets
from generator.library.pdf_import.merge.target import CharacterInFile, Target
from generator.library.pdf_import.merge.three_way import Conflict, editable_part, merge, spelled_out
from generator.library.pdf_import.pdf_sheets import PdfSheet
from generator.library.rules.house_rules import RuleSet


@dataclass
class Outcome:
    """What an import has read, and what it is to write and say."""

    imported: list[Imported] = field(default_factory=list)
    files: dict[Path, bytes] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    is_replaced: bool = False
    """Whether the file has nothing to merge with, so that the caller writes it anew."""


def import_into(target: Target, sheets: Sequence[PdfSheet], importer: Importer, problems: Problems) -> Outcome:
    """Works out the target's new contents. It writes nothing itself."""
    matches = match_sheets(sheets, target.characters, problems)
    if errors := _errors_in_the_way(target, matches, len(sheets)):
        problems.add(*errors)
        hint = "Mend it and import again, or name a new file with -o."
        problems.error(target.at, "nothing is imported into a file with a mistake in it.", hint)
        return Outcome()
    if target.other_kinds and not matches:
        message = f"this is {file_kinds.DESCRIBED[target.other_kinds[0]]}, not a character."
        problems.error(target.at, message, "Name another file with -o.")
        return Outcome()
    if not matches and len(target.characters) <= 1:
        return _replacing(target, [importer.read(sheet) for sheet in sheets])

    outcome = Outcome()
    file = shown(target.path)
    changed: dict[int, Data] = {}
    added: list[Data] = []
    for index, sheet in enumerate(sheets):
        in_file = matches.get(index)
        imported = importer.read(sheet, in_file.character if in_file else None)
        name = imported.data.get("name", "")
        if in_file:
            before = plain(in_file.character)
            after = _merged(imported, in_file, problems)
            importer.check(sheet, after, imported.rule_set, earlier=before)
            imported = replace(imported, changes=list(changes(before, after)))
            if after != before:
                changed[in_file.index] = after
        elif matches and not imported.changes:
            outcome.remarks.append(f"{name} is not in {file} and has no changes, so is left out.")
        else:
            added.append(imported.data)
            outcome.remarks.append(f"{name} was not in {file}, and is added to it.")
        outcome.imported.append(imported)
    if not changed and not added:
        outcome.remarks.append(f"There is nothing new for {file}, so it is left as it is.")
    elif not problems.errors:
        with reporting(target.at, problems):
            outcome.files[target.path] = target.rewritten(changed, added)
    return outcome


def _errors_in_the_way(target: Target, matches: Mapping[int, CharacterInFile], sheet_count: int) -> list[Problem]:
    """Returns the matched characters' mistakes. Others matter only if they may hide a character that was looked for."""
    errors = []
    for in_file in matches.values():
        errors += target.errors_in(in_file)
    if len(matches) < sheet_count:
        errors += target.errors
        for in_file in target.characters:
            if not in_file.character.name:
                errors += in_file.errors
    return errors


def _replacing(target: Target, imported: list[Imported]) -> Outcome:
    """Has the target written anew, and keeps a copy of whatever it held."""
    outcome = Outcome(imported, is_replaced=True)
    if target.data.strip():
        backup = _free_backup_path(target.path)
        who = listed(in_file.character.name for in_file in target.characters) or "no character"
        outcome.files[backup] = target.data
        outcome.remarks.append(f"{shown(target.path)} held {who}, and is replaced. The old file is {shown(backup)}.")
    return outcome


def _free_backup_path(path: Path) -> Path:
    backup = path.with_name(f"{path.name}.bak")
    number = 1
    while os.path.lexists(backup):
        number += 1
        backup = path.with_name(f"{path.name}.bak{number}")
    return backup


def _merged(imported: Imported, in_file: CharacterInFile, problems: Problems) -> Data:
    """Returns the GM's character with the player's changes, and warns of each change that could not be made."""
    printed, players = editable_part(imported.printed), editable_part(imported.returned)
    merged, conflicts = merged_with_gms(printed, players, in_file, imported.rule_set)
    for conflict in conflicts:
        at = Place(in_file.at.file, None, f"{in_file.character.name}, {conflict.key}")
        hint = f"Yours is kept: {in_words(conflict.gms)}. The player's is {in_words(conflict.players)}."
        problems.warn(at, conflict.why, hint)
    return merged


def merged_with_gms(
    printed: Data, players: Data, in_file: CharacterInFile, rule_set: RuleSet
) -> tuple[Data, list[Conflict]]:
    """Makes a player's changes to what they were shown in the GM's character, and keeps its hidden parts."""
    if players == printed:
        return plain(in_file.character), []
    gms = spelled_out(in_file.character)
    merged, conflicts = merge(printed, players, gms, _as_shown(in_file, rule_set))
    merged, clashes = _without_clashes(merged, players, gms, rule_set)
    character = in_file.game.character_model.read(merged, Problems())
    return plain(_with_hidden_text_kept(character, in_file.character)), [*conflicts, *clashes]


def _with_hidden_text_kept(merged: BaseCharacter, gms: BaseCharacter) -> BaseCharacter:
    """Adds to `gm-notes` each comment or secret that was in a text which the player has rewritten or dropped."""
    kept = hidden_notes(merged)
    lost = [note for note in hidden_notes(gms) if note not in kept and note not in merged.gm_notes.split("\n\n")]
    return merged.model_copy(update={"gm_notes": with_notes(merged.gm_notes, lost)}) if lost else merged


def _as_shown(in_file: CharacterInFile, rule_set: RuleSet) -> Data | None:
    """Returns the GM's character as the players' sheet would carry it now, or None if it cannot be worked out."""
    derived, errors = trial_by(rule_set)(plain(in_file.character))
    if errors or not derived:
        return None
    return editable_part(Loaded(derived.character, rule_set, derived, in_file.at).seen_by(gm=False).character)


def _without_clashes(merged: Data, players: Data, gms: Data, rule_set: RuleSet) -> tuple[Data, list[Conflict]]:
    """Takes back the player's changes that do not go with the GM's, such as a shield from each side."""
    if merged == gms:
        return merged, []
    trial = trial_by(rule_set)
    old_messages = {error.message for error in trial(gms)[1]}

    def new_errors(data: Data) -> list[str]:
        return [error.message for error in trial(data)[1] if error.message not in old_messages]

    if not new_errors(merged):
        return merged, []
    accepted = gms
    clashes = []
    for key in {**merged, **gms}:
        with_change = {name: value for name, value in (accepted | {key: merged.get(key)}).items() if value is not None}
        errors = new_errors(with_change) if with_change != accepted else []
        if errors:
            why = f"the player's change does not go with your file: {errors[0]}"
            clashes.append(Conflict(key, players.get(key), gms.get(key), why))
        else:
            accepted = with_change
    return accepted, clashes
