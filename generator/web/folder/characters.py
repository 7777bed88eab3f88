"""Opens one character of a file, checks what a form holds, and saves changes without disturbing the rest."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from generator.core.model import plain
from generator.core.problems import Fault, Problem, Problems
from generator.files.reading import as_document
from generator.files.writing import as_yaml
from generator.games.kit.model import BaseCharacter
from generator.games.kit.returned_sheet.sheet import Data
from generator.games.kit.secrets.hidden_text import with_hidden_text_moved
from generator.library.characters import saving
from generator.library.characters.loaded import Loaded, derived_from
from generator.library.loader import Loader
from generator.library.pdf_import.changes import changes
from generator.library.pdf_import.merge.target import CharacterInFile, Target
from generator.library.pdf_import.merge.three_way import KEYS_OF_THE_GM, editable_part, merge, spelled_out
from generator.library.rules.house_rules import RuleSet
from generator.library.size_limits import is_small_enough
from generator.web.folder.folder import Folder
from generator.web.folder.history import GM
from generator.web.folder.paths import free_path, inside
from generator.web.sources import Source

_DOCUMENT_START = re.compile(r"^---(?=\s|$)")
_KEY_IN_A_FILE = re.compile(r'"[\w-]+:"')
IF_UNKNOWN = "Pick one from the list. An item of your own needs its text or one of its numbers."


@dataclass(frozen=True)
class Who:
    """Names a character. Its position would not do, since others may be added to its file or taken out."""

    file: str
    name: str
    namesakes_before: int = 0


@dataclass(frozen=True)
class OpenCharacter:
    """Two are equal if they are the same character, and neither its file nor the rules changed between them."""

    target: Target
    in_file: CharacterInFile = field(compare=False)
    rule_set: RuleSet = field(compare=False)
    index: int

    @property
    def who(self) -> Who:
        return self.called(str(self.in_file.character.name))

    def called(self, name: str) -> Who:
        """Returns how it would be named after taking this name."""
        earlier = (other for other in self.target.characters if other.index < self.index)
        return Who(self.target.path.as_posix(), name, sum(other.character.name == name for other in earlier))

    @property
    def data(self) -> Data:
        """What the GM's form holds."""
        return editable_part(self.in_file.character)

    def whole(self, data: Data | None = None) -> Data:
        """Returns a form's data with the keys that no form has: the game, the house rules and the portrait."""
        in_file = spelled_out(self.in_file.character)
        fixed = {key: value for key, value in in_file.items() if key not in self.data}
        game = saving.heading(self.rule_set, (), self.target.path)["system"]
        editable = self.data if data is None else _without_fixed_keys(data)
        return {"system": game} | editable | fixed


def _without_fixed_keys(data: Data) -> Data:
    """Drops the keys that no form has, in case a request has sent them."""
    return {key: value for key, value in data.items() if key not in KEYS_OF_THE_GM}


def open_character(folder: Folder, who: Who, may_be_renamed: bool = False) -> OpenCharacter:
    """Finds a character as its file has it now. Raises Fault if it is gone, or cannot be read whole.

    With `may_be_renamed`, a file's only character is taken whatever its name.
    """
    path, loader = inside(who.file), folder.loader
    if path.suffix.lower() not in saving.ENDINGS:
        raise Fault("this kind of file cannot be changed here.", "Drop it on the page of characters, to copy them.")
    target, errors = _target(Source.now(path), loader)
    namesakes = [in_file for in_file in target.characters if in_file.character.name == who.name]
    if not namesakes and may_be_renamed and len(target.characters) == 1:
        namesakes = target.characters
    if who.namesakes_before not in range(len(namesakes)):
        mistake = next(iter([*errors, *target.errors]), None)
        raise Fault(str(mistake) if mistake else f'{who.file} no longer has a character called "{who.name}".')
    in_file = namesakes[who.namesakes_before]
    if mistakes := target.errors_in(in_file):
        # What cannot be read would not be in the form, and so would be lost.
        raise Fault(str(mistakes[0]), "Mend it as text first.")
    rule_set = loader.rule_set(in_file.game.original, loader.own_rules(plain(in_file.character), path, Problems()))
    if not rule_set.is_usable:
        files = [*rule_set.files, *([rule_set.game.file] if rule_set.game.file else [])]
        raise Fault("the rules have a mistake.", " ".join(map(str, folder.problems_in_rules(files)[:1])))
    return OpenCharacter(target, in_file, rule_set, in_file.index)


@lru_cache(maxsize=64)
def _target(source: Source, loader: Loader) -> tuple[Target, Sequence[Problem]]:
    problems = Problems()
    return Target(source.path, loader, problems), problems.errors


def read_form(data: Data, rule_set: RuleSet, problems: Problems) -> BaseCharacter:
    """Reads a form's data as a file's would be, so that each problem knows its key."""
    document = as_document(data, "", problems) or {}
    model = rule_set.game.character_model
    character: BaseCharacter = model.read(
        document if is_small_enough(document, "a character", problems) else {}, problems
    )
    return character


def tidied(data: Data, rule_set: RuleSet) -> Data:
    """Returns a form's data as a file would give it back."""
    return editable_part(read_form(data, rule_set, Problems()))


def checked(data: Data, rule_set: RuleSet) -> dict[str, Any]:
    """Works a form's data out, and returns its values, the points that are left, and its problems."""
    problems = Problems()
    character = with_hidden_text_moved(read_form(data, rule_set, problems), problems)
    derived = derived_from(character, None, rule_set, problems)
    report: dict[str, Any] = {"problems": list(map(_for_a_form, problems))}
    if derived and not problems.errors:
        say = rule_set.game.phrasebook
        report["budgets"] = [vars(budget) for budget in rule_set.game.budgets(derived)]
        report["sections"] = [
            {
                "title": title,
                "figures": [
                    [figure.label, figure.shown, "" if figure.is_as_given else figure.working_in(say), figure.remark]
                    for figure in figures
                ],
            }
            for title, figures in derived.values.sections().items()
        ]
    return report


def _for_a_form(problem: Problem) -> dict[str, Any]:
    """Describes a problem without its file and line, and without advice that needs a terminal."""
    described = problem.as_json() | {"file": None, "line": None}
    if problem.suggestion.startswith('"dicepress list'):
        described["suggestion"] = IF_UNKNOWN
    elif _KEY_IN_A_FILE.search(problem.suggestion):
        described["suggestion"] = None
    return described


def merged_by_key(base: Data, edited: Data, current: Data) -> tuple[Data, list[str]]:
    """Makes the changes from `base` to `edited` in `current`. Returns that, and the keys at which they conflict."""
    merged, conflicts = dict(current), []
    for key in {**base, **edited}:
        was, ours, theirs = base.get(key), edited.get(key), current.get(key)
        if ours in (was, theirs):
            continue
        if theirs != was:
            both, clashes = merge(*({} if value is None else {key: value} for value in (was, ours, theirs)))
            ours = both.get(key)
            conflicts += [key] if clashes else []
        merged[key] = ours
    return {key: value for key, value in merged.items() if value is not None}, conflicts


def save(folder: Folder, opened: OpenCharacter, whole: Data, by: str) -> Who:
    """Writes a character's new data into its file, and returns its name from now on. Raises Fault if it has errors."""
    loaded_or_fault(folder, whole, opened.target.path)
    before = plain(opened.in_file.character)
    if "system" not in before:
        whole = {key: value for key, value in whole.items() if key != "system"}
    character = read_form(whole, opened.rule_set, Problems())
    after = plain(character)
    if after != before:
        target = opened.target
        new_file = target.rewritten({opened.in_file.index: after}, [])
        what = f"changed {opened.who.name}"
        # Hidden text that a player's edit has left without its place is moved to the GM's notes, by us and not by them.
        details = [line for line in changes(before, after) if by == GM or not line.startswith("gm-notes")]
        folder.history.write({target.path: (target.data, new_file)}, by, what, details)
    return opened.called(str(character.name))


def loaded_or_fault(folder: Folder, whole: Data, path: Path) -> Loaded:
    problems = Problems()
    loaded = folder.loader.character_at(whole, path, problems)
    if loaded is None:
        problems.raise_first_error()
        raise Fault("this character cannot be worked out by the rules as they stand.")
    return loaded


def new_file(rule_set: RuleSet, data: Data, subfolder: str = "", taken: Iterable[Path] = ()) -> tuple[Path, Data]:
    """Returns a free path for a new character, and all that its file should hold."""
    character = read_form(_without_fixed_keys(data), rule_set, Problems())
    path = free_path(character.name, ".yaml", subfolder, set(taken))
    return path, saving.in_order(saving.heading(rule_set, (), path), plain(character))


def create(folder: Folder, rule_set: RuleSet, data: Data, by: str) -> Who:
    """Saves a new character in a file of its own. Raises Fault if it has errors."""
    path, whole = new_file(rule_set, data)
    loaded_or_fault(folder, whole | _without_fixed_keys(data), path)
    folder.history.write({path: (None, as_yaml(whole).encode())}, by, f"made {whole['name']}")
    return Who(path.as_posix(), whole["name"])


def delete(folder: Folder, opened: OpenCharacter) -> None:
    """Takes a character out of its file, and deletes the file if that was all that it held. Raises Fault."""
    target = opened.target
    rest = None if len(target.characters) == 1 and not target.other_kinds else _without_document(opened)
    folder.history.write({target.path: (target.data, rest)}, GM, f"deleted {opened.who.name}")


def _without_document(opened: OpenCharacter) -> bytes:
    """Cuts out the lines between the two `---` around a character."""
    lines = opened.target.data.splitlines(keepends=True)
    starts = [index for index, line in enumerate(lines) if _DOCUMENT_START.match(line.decode("latin-1"))]
    own_line = (opened.in_file.at.line or 1) - 1
    start = max((index for index in starts if index <= own_line), default=0)
    end = min((index for index in starts if index > own_line), default=len(lines))
    if sum(start < (other.at.line or 1) <= end for other in opened.target.characters) != 1:
        raise Fault("this character shares a list with others.", "Open its file as text, and take it out there.")
    return b"".join([*lines[:start], *lines[end:]])
