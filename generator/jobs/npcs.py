"""The requests for NPCs: a pack's encounters, and the batch that `dicepress npcs` rolls or loads."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from generator.core.scalars import Flag
from generator.core.text import counted
from generator.core.tree import Place
from generator.documents.cards import CardPages
from generator.documents.encounters import EncounterContents, EncounterPages, SetEncounter
from generator.documents.npcs import StatBlocks
from generator.documents.roster import roster
from generator.documents.sheet import Sheets
from generator.files.reading import shown
from generator.games.kit.npc_roller import Names
from generator.jobs.cards import idle_offset
from generator.jobs.cast import CAST_TITLE, cast_printout
from generator.jobs.context import JobContext
from generator.jobs.idle_options import CARD_OPTIONS, IdleOption, warn_of_flags, without_pages
from generator.jobs.paths import destinations, stem_of, with_game, with_gm
from generator.jobs.request import GM, DocumentRequest, Job, NothingToPrint, Output, Printout, Subject
from generator.jobs.usage import WrongUsage, wrong_usage_of
from generator.library.cast.everyone import LoadedCast
from generator.library.cast.loading import CastReader
from generator.library.cast.recognising import is_cast
from generator.library.characters import saving
from generator.library.characters.batches import Batch, batch_of, game_for
from generator.library.characters.loaded import Loaded
from generator.library.characters.wanted import Wanted, WantedFile
from generator.library.packs.loading import LoadedEncounter, check_one_game
from generator.library.packs.model import BLOCKS, CARDS, CAST, ROSTER, SHEETS, NpcLayoutName
from generator.library.settings import CardSettings, Settings
from generator.press.cards.sizes import JUMBO

_USUAL_TITLE = "Non-player characters"


class EncountersRequest(DocumentRequest, CardSettings):
    gm_changes_nothing: ClassVar[str] = "a pack's encounters are always your copy"

    layout: NpcLayoutName = BLOCKS
    odds: Flag = True

    @property
    def layout_stem(self) -> str:
        return {BLOCKS: "npcs", CAST: "cast"}.get(self.layout, f"npc-{self.layout}")

    @property
    def usual_title(self) -> str:
        return CAST_TITLE if self.layout == CAST else _USUAL_TITLE

    def given(self, characters: Sequence[Loaded], context: JobContext) -> Subject:
        """A program's characters are the NPCs, and there is no party."""
        subject = super().given(characters, context)
        title = subject.rule_set.rules.say(self.usual_title)
        encounters = [LoadedEncounter(title, "", Batch(characters, subject.rule_set))] if characters else []
        return replace(subject, party=(), encounters=encounters)

    def file_stem(self, job: Job, subject: Subject, context: JobContext) -> str:
        return with_game(self.layout_stem, subject.rule_set.game)

    def printouts(self, subject: Subject, settings: Settings, context: JobContext) -> Iterator[Printout]:
        if not subject.encounters:
            raise NothingToPrint("are no encounters", "encounters")
        rule_sets = [subject.rule_set] if subject.party else []
        rule_sets += [rule_set for encounter in subject.encounters for rule_set in encounter.batch.rule_sets]
        pages = EncounterPages(settings.stock, rule_sets, subject.seed, context.workers)
        waiting: list[SetEncounter] = []
        for encounter in subject.encounters:
            layout = encounter.layout or self.layout
            is_fought = layout != CAST and bool(encounter.batch.members)
            # Without notes or anyone to fight, it is only a batch of NPCs.
            has_a_page = bool(encounter.notes) or (is_fought and bool(subject.party))
            if has_a_page:
                npcs = encounter.batch.groups() if is_fought else ()
                odds = self.odds if encounter.odds is None else encounter.odds
                waiting.append(
                    pages.set(
                        EncounterContents(encounter.name, encounter.notes, subject.party, npcs, layout == BLOCKS, odds)
                    )
                )
            if layout != BLOCKS or not has_a_page:
                # Cards go into a file of their own, so they part no two encounters.
                if layout != CARDS:
                    yield from _printouts_of(waiting, pages)
                    waiting = []
                yield from self._of_batch(encounter, layout, subject, settings, context)
        yield from _printouts_of(waiting, pages)

    def _of_batch(
        self, encounter: LoadedEncounter, layout: str, subject: Subject, settings: Settings, context: JobContext
    ) -> Iterator[Printout]:
        """An encounter's NPCs, on pages of their own."""
        title, batch, seed, paper = encounter.name, encounter.batch, subject.seed, settings.stock
        if layout == CAST and (batch.members or encounter.plain_people):
            yield cast_printout(LoadedCast(encounter.plain_people, batch), title, paper, seed)
        if not batch.members:
            return

        # Cards and sheets can be handed to players, unless they are a pack's.
        gm = self.gm or subject.is_pack
        count = len(batch.members)
        if layout == BLOCKS:
            blocks = StatBlocks(paper, batch.rule_sets, seed, context.workers)
            yield Printout(GM, title, blocks.document(batch.groups(), count, title))
        elif layout == ROSTER:
            yield Printout(
                GM, title, roster(batch.groups(), count, title, paper, batch.rule_sets, seed, context.workers)
            )
        elif layout == SHEETS:
            sheets = Sheets(paper, gm=gm, seed=seed, rules_named=subject.rules_named)
            yield Printout(GM, title, sheets.document(batch.characters()))
        elif layout == CARDS:
            pages = CardPages.by(settings, gm, seed=seed, large_print_size=JUMBO)
            cards = pages.of_npcs(batch.groups(), context.workers)
            yield Printout("gm-npc-cards", title, pages.document(cards, title), pages.advice(cards))

    def idle_options(self, subject: Subject, settings: Settings) -> Iterator[IdleOption]:
        yield from super().idle_options(subject, settings)
        encounters = subject.encounters
        if any((encounter.layout or self.layout) == CARDS for encounter in encounters):
            yield from idle_offset(self, settings)
        else:
            for key in self.given_of(CARD_OPTIONS):
                yield IdleOption(key, "no cards are printed", "Ask for the layout cards.")
        if self.was_given("layout") and subject.loader and all(encounter.layout for encounter in encounters):
            yield IdleOption("layout", "every encounter has its own")
        if self.was_given("odds") or any(encounter.odds is not None for encounter in encounters):
            key = "odds" if self.odds or subject.loader else "no-odds"
            if not subject.rule_set.game.judges_danger:
                yield IdleOption(key, f"dicepress cannot judge a fight in {subject.rule_set.game.title}")
            elif not subject.party:
                yield IdleOption(key, "there is no party for the NPCs to fight")

    def given_of(self, keys: Iterable[str]) -> list[str]:
        """Lists those of these keys that were given."""
        return [key for key in keys if self.was_given(key.replace("-", "_"))]

    def remarks(self, printout: Printout, settings: Settings) -> list[str]:
        return [line for line in (printout.advice, printout.headline) if line]


def _printouts_of(encounters: Sequence[SetEncounter], pages: EncounterPages) -> Iterator[Printout]:
    """A printout for each encounter, or for those that share a page."""
    for together in pages.sharing_pages(encounters):
        document, danger = pages.document(together), together[0].danger
        headline = "; ".join(f"{what}: {figure}" for what, figure in danger.figures) + "." if danger else ""
        yield Printout(GM, document.title, document, headline=headline)


def _characters_in(path: Path, context: JobContext) -> list[Loaded]:
    """Loads a file's characters. If that fails because it is a cast, a warning says how to print it."""
    loader, problems = context.loader, context.problems
    errors_before = len(problems.errors)
    characters = loader.characters([path])
    if len(problems.errors) > errors_before and is_cast(path, loader.game, loader.registry):
        problems.warn(Place(shown(path)), "these people have no scores.", "If they only talk, add --layout cast.")
    return characters


@dataclass(frozen=True)
class NpcsRequest:
    """Rolls or loads one batch, which is then saved, or printed as an encounter is, or both."""

    uses_folder_rules: ClassVar[bool] = True

    pages: EncountersRequest
    who: Sequence[WantedFile | Wanted] = ()
    crowd: int = 0
    """How many to mix from the archetypes that have no count, or else from all."""
    party: Sequence[Path] = ()
    title: str = ""

    @property
    def files(self) -> Sequence[Path]:
        return [*(Path(word.reference) for word in self.who if isinstance(word, WantedFile)), *self.party]

    @property
    def gm(self) -> bool:
        return self.pages.gm

    def load(self, context: JobContext) -> Subject:
        """Loads the party and calls the batch up, as the subject's one encounter. Raises Stopped."""
        loader, seed = context.loader, context.seed()
        party = loader.characters(self.party)
        who: list[Wanted | Sequence[Loaded]] = []
        loaded = list(party)
        cast_reader = CastReader(loader, context.access, context.problems)
        for word in self.who:
            if isinstance(word, WantedFile):
                path = Path(word.reference)
                characters = cast_reader.read(path) if self.pages.layout == CAST else _characters_in(path, context)
                loaded += characters
                who.append(word.repeated(characters))
            else:
                who.append(word)
        rule_set = loader.rule_set(game_for(who, party, loader))
        plain_people = cast_reader.people
        check_one_game(loaded, rule_set, context.problems)
        context.stop_if_failed()

        names = Names(someone.character.name for someone in loaded)
        names.reserve(person.name for person in plain_people)
        batch = batch_of(who, self.crowd, rule_set, str(seed), names, lambda _: wrong_usage_of("WHO"))
        if not batch.members and not plain_people:
            raise WrongUsage("that is no one at all.", option="WHO")
        usual_title = "Encounter" if self.party else self.pages.usual_title
        title = " ".join(self.title.split()) or rule_set.rules.say(usual_title)
        return Subject(
            rule_set=rule_set,
            party=party,
            encounters=[LoadedEncounter(title, "", batch, plain_people)],
            rules_named=loader.rules_named,
            seed=seed if batch.recruits or party else None,
        )

    def make(self, job: Job, context: JobContext) -> Output:
        context.load_styles()
        subject = self.load(context)
        seed, batch, plain_people = subject.seed, subject.encounters[0].batch, subject.encounters[0].plain_people

        paths = destinations(job.output, with_gm(self._file_stem(subject), self.gm), saving.ENDINGS)
        to_save = [path for path in paths if path.suffix.lower() in saving.ENDINGS]
        to_print = [path for path in paths if path not in to_save]
        if to_save and plain_people:
            message = f'{plain_people[0].name} has no numbers, and so cannot be saved as a character in "{to_save[0]}".'
            raise WrongUsage(message, "Save the rolled NPCs with a command of their own.", option="-o")
        context.will_save(to_save)
        context.stop_if_failed()
        warn_of_flags(self._idle_options(job, bool(to_print), seed is not None), context.problems)

        comment = f"Rolled with seed {seed}." if batch.recruits else ""
        saved = {
            path: saving.batch_file(batch.characters(), subject.rules_named, path, comment, context.workers)
            for path in to_save
        }
        output = self.pages.print(subject, to_print, context) if to_print else Output()
        output.files = saved | output.files
        if seed is not None:
            rolled = counted(len(batch.recruits), "NPC") if batch.recruits else "the dice"
            output.remarks.append(f"Rolled {rolled} with seed {seed}.")
        return output

    def _idle_options(self, job: Job, prints: bool, rolls: bool) -> Iterator[IdleOption]:
        if not prints:
            own = self.pages.given_of([*CARD_OPTIONS, "odds"])
            own += ["layout"] if self.pages.layout not in (BLOCKS, CAST) else []
            own += ["title"] if self.title else []
            yield from without_pages(job.options, own)
        if job.options.seed is not None and not rolls:
            yield IdleOption("seed", "no one is rolled")

    def _file_stem(self, subject: Subject) -> str:
        kind = "encounter" if self.party else self.pages.layout_stem
        if len(self.who) == 1 and isinstance(self.who[0], WantedFile):
            return f"{stem_of([Path(self.who[0].reference)])}-{kind}"
        return with_game(kind, subject.rule_set.game)
