"""Opens and saves a pack as a form's data, and keeps or rerolls the NPCs of its encounters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from generator.core.model import as_map, plain
from generator.core.problems import Fault, Problems
from generator.files.reading import decoded, documents_in
from generator.files.writing import as_yaml
from generator.games.game import Wishes
from generator.games.kit.archetypes import Recruit
from generator.games.kit.model import FORMAT
from generator.games.kit.returned_sheet.sheet import Data
from generator.jobs.context import Stopped, fresh_seed
from generator.jobs.pack_file import Pack
from generator.library.characters import saving
from generator.library.characters.creatures import creature_named
from generator.library.characters.loaded import Loaded, rolled
from generator.library.characters.wanted import Wanted, WantedFile, wanted
from generator.library.pdf_import.merge.three_way import spelled_out
from generator.library.pdf_import.merge.yaml_editor import CharacterEdit
from generator.library.pdf_import.merge.yaml_file import with_edits
from generator.library.rules.house_rules import RuleSet
from generator.library.settings import game_chosen
from generator.web.changes.change import Change
from generator.web.changes.receipts import Receipts
from generator.web.changes.settling import Settlement, settle
from generator.web.folder.characters import read_form
from generator.web.folder.folder import Folder
from generator.web.folder.history import GM, Contents, Edit, Files, contents_of
from generator.web.folder.paths import free_path
from generator.web.making.night_tasks import load_night

KEYS = ("title", "date", "party", "encounters", "handouts", "cast", "seed", "paper", "theme")
"""Those that the form has. Any others stay as they are in the file."""
NPC_FOLDER = "npcs"


@dataclass(frozen=True)
class OpenNight:
    path: Path
    contents: bytes
    pack: Pack

    @property
    def data(self) -> Data:
        return form_data(self.pack)

    def rule_set(self, folder: Folder) -> RuleSet:
        loader = folder.loader
        game = game_chosen(self.pack.system, loader.registry, Problems())
        if not game:
            in_party = (folder.file(self.path.parent / name).characters for name in self.pack.party[:1])
            game = next((found.game for characters in in_party for found in characters), None)
        return loader.for_pack(game, self.pack.rules, self.path).rule_set()


def form_data(pack: Pack) -> Data:
    return {key: value for key, value in spelled_out(pack).items() if key in KEYS}


def open_night(path: Path) -> OpenNight:
    """Raises Fault if the pack cannot be read whole."""
    contents = contents_of(path)
    if contents is None:
        raise Fault(f"{path.as_posix()} is no longer there.")
    return OpenNight(path, contents, _pack_in(contents, path))


def _pack_in(contents: bytes, path: Path) -> Pack:
    problems = Problems()
    first, *_ = documents_in(contents, path, problems) or [{}]
    pack = Pack.read(as_map(first), problems)
    if problems.errors:
        raise Fault(str(problems.errors[0]), "Mend it as text first.")
    return pack


def create(folder: Folder, title: str) -> Path:
    """Starts a pack. It gets a seed, so that its NPCs stay the same from one printing to the next."""
    path = free_path(title, ".yaml")
    text = as_yaml({"format": FORMAT, "kind": "pack", "title": title, "seed": fresh_seed()})
    folder.history.write({path: (None, text.encode())}, GM, f"started {title}")
    return path


def make_changes(folder: Folder, night: OpenNight, form_changes: Sequence[Change]) -> Settlement[tuple[Data, bytes]]:
    """Saves those of a form's changes that can be made and have not been yet. Raises Fault if it cannot write."""
    subject = night.path.as_posix()
    receipts = Receipts(subject)
    settlement = settle(night.data, receipts.not_yet_made(form_changes), partial(_rewritten, night))
    if settlement.result:
        after, contents = settlement.result
        edit = Edit(subject, _plain_keys(night.data), after, sorted({change.place for change in settlement.made}))
        logs = receipts.with_ids(change.id for change in settlement.made)
        folder.history.write_edit({night.path: (night.contents, contents)}, edit, GM, _changing(night), logs)
    return settlement


def save(folder: Folder, night: OpenNight, data: Data, others: Files | None = None, what: str = "") -> None:
    """Writes a form's data into the pack's text, together with any other files. Raises Fault."""
    after, contents = _rewritten(night, data)
    files = {**(others or {}), night.path: (night.contents, contents)}
    edit = Edit(night.path.as_posix(), _plain_keys(night.data), after)
    folder.history.write_edit(files, edit, GM, what or _changing(night), {})


def _changing(night: OpenNight) -> str:
    return f"changed {night.pack.title or night.path.name}"


def _rewritten(night: OpenNight, data: Data) -> tuple[Data, bytes]:
    """Returns a form's data as the pack would have it, and the pack's text. Raises Fault."""
    before, after = _plain_keys(night.data), _plain_keys({key: value for key, value in data.items() if key in KEYS})
    if after == before:
        return after, night.contents
    contents = edited(night.contents, night.path, Pack, before, after)
    if _plain_keys(form_data(_pack_in(contents, night.path))) != after:
        raise Fault("that change cannot be written into the file as it is laid out.", "Make it in the text.")
    return after, contents


def edited(contents: bytes, path: Path, model: Any, before: Data, after: Data) -> bytes:
    """Changes some keys of a file that holds one document, and keeps its comments and the rest."""
    old = decoded(contents, path, Problems()) or ""
    text = old.replace("\r\n", "\n").removesuffix("\n") + "\n"
    text = with_edits(text, {0: CharacterEdit(model, before, after)}, path.suffix.lower() == ".json")
    return (text.replace("\n", "\r\n") if "\r\n" in old else text).encode()


def _plain_keys(data: Data) -> Data:
    problems = Problems()
    pack = Pack.read({key: value for key, value in data.items() if value not in ("", [])}, problems)
    problems.raise_first_error()
    plain_data: Data = plain(pack)
    return plain_data


def keep_npcs(folder: Folder, night: OpenNight, number: int, rerolled: str = "") -> None:
    """Saves an encounter's rolled NPCs as files, which it then names. The one called `rerolled` is rolled anew.

    The others must be saved too, since the pack's one seed rolls them all. Raises Fault.
    """
    try:
        _, subject, context = load_night(night.path)
    except Stopped as stopped:
        raise Fault(str(stopped.context.problems.errors[0])) from None
    if number not in range(len(subject.encounters)):
        raise Fault("that encounter is no longer there.")
    rule_set, batch = subject.rule_set, subject.encounters[number].batch
    files: dict[Path, tuple[Contents, Contents]] = {}

    def saved(character: Data) -> str:
        path = free_path(character["name"], ".yaml", NPC_FOLDER, files)
        files[path] = None, _as_file(character, rule_set, subject.rules_named, path)
        return saving.references([path], night.path)[0]

    data = night.data
    encounter = data["encounters"][number]
    words = []
    for word in encounter.get("npcs", []):
        what = wanted(word, night.path.parent, context.loader.registry)
        if isinstance(what, WantedFile):
            # The old file stays, since it may have been edited.
            in_file = context.loader.characters([night.path.parent / what.reference])
            if [npc.character.name for npc in in_file] == [rerolled]:
                word = word.replace(what.reference, saved(_rerolled(in_file[0])))
        if not _is_rolled(what, rule_set):
            words.append(word)
    for member in batch.members:
        if isinstance(member, Recruit):
            npc = rolled(member, rule_set)
            words.append(saved(_rerolled(npc) if member.name == rerolled else plain(npc.character)))
    if not files:
        raise Fault(f"{rerolled} shares a file with others, so cannot be rerolled here.")
    encounter["npcs"] = words
    encounter.pop("count", None)
    save(folder, night, data, files)


def _is_rolled(what: object, rule_set: RuleSet) -> bool:
    return isinstance(what, Wanted) and not creature_named(what.name_in(rule_set.rules), rule_set)


def _rerolled(npc: Loaded) -> Data:
    character, rule_set = npc.character, npc.rule_set
    wishes = Wishes(archetype=character.archetype, rank=character.rank or None)
    return dict(rule_set.game.roll(rule_set.rules, Random(), wishes))


def _as_file(data: Data, rule_set: RuleSet, rules: Any, path: Path) -> bytes:
    character = plain(read_form(data, rule_set, Problems()))
    return as_yaml(saving.in_order(saving.heading(rule_set, rules, path), character)).encode()
