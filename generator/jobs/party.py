"""The request for the GM's page of the player characters side by side."""

from collections.abc import Iterator
from typing import ClassVar

from generator.documents.party import party_page
from generator.jobs.context import JobContext
from generator.jobs.paths import stem_of
from generator.jobs.request import GM, AlwaysGm, DocumentRequest, Job, NothingToPrint, Printout, Subject
from generator.library.packs.loading import check_one_game
from generator.library.settings import Settings


class PartyRequest(DocumentRequest):
    gm_changes_nothing: ClassVar[str] = "the party's page is always your copy"

    gm: AlwaysGm = False

    def load(self, job: Job, context: JobContext) -> Subject:
        party = context.loader.characters(job.files)
        context.stop_if_failed()
        check_one_game(party, party[0].rule_set, context.problems)
        return Subject(rule_set=party[0].rule_set, party=party)

    def file_stem(self, job: Job, subject: Subject, context: JobContext) -> str:
        stem = stem_of(job.files)
        return "party" if stem == "party" else f"{stem}-party"

    def printouts(self, subject: Subject, settings: Settings, context: JobContext) -> Iterator[Printout]:
        if not subject.party:
            raise NothingToPrint("is no party", "party")
        yield Printout(GM, subject.rule_set.rules.say("The party"), party_page(subject.party, settings.stock))
