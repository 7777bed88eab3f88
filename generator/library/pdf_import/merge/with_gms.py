"""Makes a player's changes in the GM's character, without losing its hidden parts or making it invalid."""

from generator.core.model import plain
from generator.core.problems import Problems
from generator.games.kit.model import BaseCharacter
from generator.games.kit.returned_sheet.sheet import Data
from generator.games.kit.secrets.hidden_text import hidden_notes, with_notes
from generator.library.characters.loaded import Loaded
from generator.library.pdf_import.applying import trial_by
from generator.library.pdf_import.merge.target import CharacterInFile
from generator.library.pdf_import.merge.three_way import Conflict, editable_part, merge, spelled_out
from generator.library.rules.house_rules import RuleSet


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
