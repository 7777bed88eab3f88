"""A pack with its files loaded and its NPCs called up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.core.model import as_map, reporting
from generator.core.names import slug
from generator.core.problems import Problems
from generator.core.tree import Place, place_of
from generator.files.access import Access
from generator.files.reading import read_documents, shown
from generator.games.muster import Names
from generator.games.registry import game_named
from generator.library import kinds
from generator.library.batches import Batch, Wanted, batch_of, game_for, is_file
from generator.library.characters import Loaded
from generator.library.house_rules import RuleSet
from generator.library.packs import Pack
from generator.library.shelf import Shelf


@dataclass(frozen=True)
class Scene:
    name: str
    notes: str
    batch: Batch
    place: Place


@dataclass(frozen=True)
class Night:
    pack: Pack
    path: Path
    seed: int
    shelf: Shelf
    rule_set: RuleSet
    party: Sequence[Loaded]
    scenes: Sequence[Scene]

    @property
    def title(self) -> str:
        return self.pack.title or "Game night"


def read_pack(path: Path, shelf: Shelf, problems: Problems) -> Pack:
    pieces = read_documents(path, problems)
    if pieces == []:
        problems.error(Place(shown(path)), "this file is empty.", 'A pack names a "party:" and "encounters:".')
    for other in (pieces or [])[1:]:
        problems.error(other, "a pack is one document.", 'Remove the "---" above this.')
    for piece in (pieces or [])[:1]:
        with reporting(piece, problems):
            if kinds.is_readable(document := as_map(piece), problems):
                if (kind := kinds.kind_of(document, path, shelf.game, problems)) in (kinds.PACK, None):
                    return Pack.read(document, problems)
                problems.error(document, f"this is {kinds.DESCRIBED[kind]}, not a pack.", 'A pack names a "party:".')
    return Pack.model_construct()


def night_of(pack: Pack, path: Path, seed: int, shelf: Shelf, access: Access, problems: Problems) -> Night:
    shelf = shelf.under(game_named(pack.system) if pack.system else None, pack.rules, path)

    def loaded(reference: str) -> list[Loaded]:
        file = access.follow(reference, path, problems)
        return shelf.characters([file], reference) if file else []

    party = [character for reference in pack.party for character in loaded(reference)]
    casts: list[list[Wanted | Sequence[Loaded]]] = [[] for _ in pack.encounters]
    for encounter, cast in zip(pack.encounters, casts, strict=True):
        for word in encounter.npcs:
            with reporting(word, problems):
                cast.append(loaded(word) if is_file(word, path.parent) else Wanted.of(word))
    everyone = [some for cast in casts for some in cast]
    rule_set = shelf.rule_set(game_for(everyone, party, shelf))
    files = [*party, *(it for some in everyone if not isinstance(some, Wanted) for it in some)]
    check_one_game(files, rule_set, problems)
    names, repeats, scenes = Names(it.character.name for it in files), Counter[str](), []
    for number, (encounter, cast) in enumerate(zip(pack.encounters, casts, strict=True), 1):
        # By name, so that adding an encounter leaves the others' NPCs as they were.
        repeats[key := slug(encounter.name)] += 1
        blame = partial(reporting, problems=problems)
        batch = batch_of(cast, encounter.count, rule_set, f"{seed}/{key}/{repeats[key]}", names, blame)
        place = place_of(encounter.name or encounter.npcs)
        scenes.append(Scene(encounter.name or f"Encounter {number}", encounter.notes, batch, place))
    return Night(pack, path, seed, shelf, rule_set, party, scenes)


def check_one_game(characters: Sequence[Loaded], rule_set: RuleSet, problems: Problems) -> None:
    for loaded in characters:
        if (game := loaded.rule_set.game) is not rule_set.game:
            message = f"{loaded.character.name} is for {game.title}, and the others for {rule_set.game.title}."
            problems.error(loaded.place, message, "The games share no numbers, so print them apart.")
