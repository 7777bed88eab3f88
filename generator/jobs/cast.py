"""The request for the GM's page of people who only talk."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from generator.core.option import Option
from generator.core.papers import Paper
from generator.core.scalars import Line
from generator.documents.cast import CastPages
from generator.jobs.context import JobContext
from generator.jobs.paths import with_game
from generator.jobs.request import GM, AlwaysGm, DocumentRequest, Job, NothingToPrint, Printout, Subject
from generator.library.cast.everyone import LoadedCast
from generator.library.cast.loading import CastReader
from generator.library.characters.batches import Batch, game_for
from generator.library.settings import Settings

CAST_TITLE = "The cast"


class CastRequest(DocumentRequest):
    gm_changes_nothing: ClassVar[str] = "the cast is always your copy"

    title: Annotated[Line, Option("A heading for each page.", "TEXT", label="Title")] = ""
    gm: AlwaysGm = False

    def subject_of(self, job: Job, context: JobContext) -> Subject:
        """A program may give both files and characters that it has loaded."""
        context.load_styles()
        loader = context.loader
        reader = CastReader(loader, context.access, context.problems)
        characters = [character for path in job.files for character in reader.read(path)]
        characters += job.characters or ()
        rule_set = loader.rule_set(game_for([], characters, loader))
        context.stop_if_failed()
        return Subject(rule_set=rule_set, cast=LoadedCast(reader.people, Batch(characters, rule_set)))

    def file_stem(self, job: Job, subject: Subject, context: JobContext) -> str:
        return with_game("cast", subject.rule_set.game)

    def printouts(self, subject: Subject, settings: Settings, context: JobContext) -> Iterator[Printout]:
        if not subject.cast or not subject.cast.count:
            raise NothingToPrint("is no cast", "cast")
        title = self.title or subject.rule_set.rules.say(CAST_TITLE)
        yield cast_printout(subject.cast, title, settings.stock, subject.seed)


def cast_printout(cast: LoadedCast, title: str, paper: Paper, seed: int | None) -> Printout:
    """A cast's pages, which are always the GM's. The seed is printed only if someone was rolled."""
    pages = CastPages(cast.people(), paper, cast.batch.rule_sets, seed if cast.batch.recruits else None)
    return Printout(GM, title, pages.document(title))
