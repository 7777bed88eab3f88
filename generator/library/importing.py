"""Characters back from a sheet's PDF."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.core.field import Field
from generator.core.model import as_map, plain, reporting
from generator.core.problems import Fault, Problem, Problems
from generator.core.tree import Place
from generator.files.access import Access
from generator.files.parsing import parse
from generator.files.pdfs import MOST_PDF_BYTES, carried
from generator.files.reading import STDIN, documents_in, read_bytes, shown
from generator.files.writing import as_json
from generator.games.filled import Data, Filled
from generator.games.model import BaseCharacter, Derived
from generator.games.protocol import AnyGame
from generator.games.registry import all_games
from generator.library import attachments, kinds
from generator.library.changes import changes
from generator.library.characters import derived_from
from generator.library.house_rules import RuleSet, RulesFile, game_of
from generator.library.notes import read_notes
from generator.library.saving import heading, in_order, references
from generator.library.shelf import Shelf

_STILL_NAMED = "The new file still names them, and needs them at that path from its own folder."
_FIELD = re.compile(r"c(\d{1,6})_(\w+)")


@dataclass(frozen=True)
class Imported:
    data: Data
    printed_as: str = ""
    changes: Sequence[str] = ()
    ignored: Sequence[Field] = ()
    lost_portrait: str = ""


@dataclass(frozen=True)
class Importer:
    pdf: Path
    target: Path
    """Where the characters are going, since their paths must lead from there."""
    shelf: Shelf
    access: Access
    problems: Problems

    @property
    def _at(self) -> Place:
        return Place(shown(self.pdf))

    def characters(self) -> list[Imported]:
        found: list[Imported] = []
        with reporting(self._at, self.problems):
            if (data := read_bytes(self.pdf, self.problems, most=MOST_PDF_BYTES)) is not None:
                found = list(self._from(data))
        if not found and not self.problems.errors:
            self.problems.error(self._at, "nothing has been typed into this sheet.", "Fill it in, and save it.")
        return found

    def with_secrets(self, imported: Sequence[Imported]) -> list[Data]:
        """Overwriting the GM's file must not lose what a player's sheet never had."""
        there = self.target != STDIN and os.path.isfile(self.target)  # noqa: PTH113
        earlier = {it.name: plain(it) for it in self.shelf.as_written(self.target)} if there else {}
        return [
            attachments.with_secrets(it.data, earlier.get(it.printed_as) or earlier.get(it.data.get("name", "")))
            for it in imported
        ]

    def _from(self, data: bytes) -> Iterator[Imported]:
        held = carried(data, attachments.NAMES)
        forms: dict[int, dict[str, Field]] = defaultdict(dict)
        for name, field in held.fields.items():
            if match := _FIELD.fullmatch(name):
                forms[int(match[1])][match[2]] = field
        if held.attachments:
            documents = [it for name, text in held.attachments.items() for it in self._documents(name, text)]
            read = (self._attached(it, forms.get(number, {})) for number, it in enumerate(documents, 1))
        elif any("name" in fields for fields in forms.values()):
            lost = "What the sheet does not show, such as items' own numbers, is lost."
            self.problems.warn(self._at, "its attachment has been removed, so only its fields are read.", lost)
            read = (self._typed(fields) for _, fields in sorted(forms.items()))
        else:
            hint = 'Only what "dicepress sheet" made has one, and "Print to PDF" in a viewer drops it.'
            raise Fault("this PDF holds no character.", hint)
        yield from filter(None, read)

    def _documents(self, name: str, text: bytes) -> list[object]:
        pieces = documents_in(text, Path(f"{shown(self.pdf)} ({name})"), self.problems) or []
        return [it for piece in pieces for it in (piece if isinstance(piece, list) else [piece])]

    def _attached(self, piece: object, fields: Mapping[str, Field]) -> Imported | None:
        document = as_map(piece)
        game = kinds.is_readable(document, self.problems) and game_of(document, self.shelf.game, self.problems)
        if not game:
            return None
        character = game.character_model.read(document, self.problems)
        return None if self.problems.errors else self._applied(game, character, fields)

    def _typed(self, fields: Mapping[str, Field]) -> Imported | None:
        """As if into a blank sheet of the game that knows most of its fields."""
        fields = {name: field._replace(was="") for name, field in fields.items()}

        def understood(game: AnyGame) -> int:
            game.read_sheet(sheet := Filled(fields, {}, _untried, "", Problems()), RuleSet.plain(game).rules)
            return sheet.understood

        game = max(all_games(), key=understood)
        imported = self._applied(game, game.character_model.model_construct(), fields)
        return imported and Imported(imported.data)

    def _applied(self, game: AnyGame, character: BaseCharacter, fields: Mapping[str, Field]) -> Imported | None:
        old = plain(character)
        rules = {name: self._find(name, "the house rules", _STILL_NAMED) for name in character.rules}
        rule_set = self.shelf.rule_set(game, [RulesFile(path) for path in rules.values() if path])

        def trial(data: Data) -> tuple[Derived | None, Sequence[Problem]]:
            own = Problems()
            return derived_from(game.character_model.read(data, own), self._at, rule_set, own), own.errors

        # Without all its house rules, there is no telling what is valid.
        is_sound = all(rules.values())
        for error in trial(old)[1][:1] if is_sound and character.name and (rules or fields) else ():
            is_sound, hint = False, "It may have been printed under other house rules."
            self.problems.warn(self._at, f"{character.name} cannot be worked out here: {error.message}", hint)
        sheet = Filled(fields, old, trial if is_sound else _untried, shown(self.pdf), self.problems)
        if any(field.is_changed for field in fields.values()):
            self._read(sheet, game, rule_set)
        elif not character.name:
            return None
        new = plain(game.character_model.read(sheet.data, Problems()))
        told, lost = list(changes(old, new)), ""
        if new != old and is_sound:
            self._check(new, game, rule_set)
        if character.portrait:
            portrait = self._find(character.portrait, "the portrait", "The new file does without it.")
            lost = "" if portrait else new.pop("portrait")
            new |= {"portrait": references([portrait], self.target)[0]} if portrait else {}
        head = heading(rule_set, [], self.target)
        named = [references([path], self.target)[0] if path else str(name) for name, path in rules.items()]
        if named := list(dict.fromkeys(named + references(self.shelf.rules_named, self.target))):
            head["rules"] = named
        return Imported(in_order(head, new), character.name, told, sheet.ignored, lost)

    def _read(self, sheet: Filled, game: AnyGame, rule_set: RuleSet) -> None:
        # A later page repeats the name, and a blank one may have it only there.
        for field in sheet.matching(r"[a-z]+_name") * (not sheet.data.get("name")):
            sheet.line(field, ["name"])
        sheet.line("name", ["name"])
        sheet.line("player", ["player"])
        game.read_sheet(sheet, rule_set.rules)
        sheet.settle()
        read_notes(sheet)

    def _check(self, data: Data, game: AnyGame, rule_set: RuleSet) -> None:
        """Read as a file would be, so that each problem names its key."""
        own = Problems()
        for document in parse(as_json(data), shown(self.pdf), own) or ():
            derived_from(game.character_model.read(document, own), self._at, rule_set, own)
        for it in own:
            hint = it.suggestion if it.severity == "warning" else "Fill it in on the sheet."
            self.problems.add(Problem(it.severity, Place(shown(self.pdf), None, it.place.key), it.message, hint))

    def _find(self, reference: str, what: str, hint: str) -> Path | None:
        """From where it was printed, or beside the PDF or the new file. --rules can stand in for one of its name."""
        name = Path(reference).name
        folders = (Path(), self.target.parent, self.pdf.parent)
        paths = [self.access.follow(it, folder / "x", Problems()) for it in (reference, name) for folder in folders]
        paths = [*(path for path in self.shelf.rules_named if path.name == name), *paths]
        if found := next((path for path in paths if path and os.path.isfile(path)), None):  # noqa: PTH113
            return found
        self.problems.warn(self._at, f'cannot find {what} "{reference}".', hint)
        return None


def _untried(data: Data) -> tuple[None, Sequence[Problem]]:
    return None, ()
