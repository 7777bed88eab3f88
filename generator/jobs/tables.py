"""The request for reference tables as a handout."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from generator.core.chart import Chart
from generator.core.model import Listed
from generator.core.option import Option
from generator.core.scalars import Line
from generator.documents.screen import handout
from generator.jobs.context import JobContext
from generator.jobs.paths import with_game
from generator.jobs.request import GM, PLAYERS, DocumentRequest, Job, NothingToPrint, Printout, Subject
from generator.jobs.usage import wrong_usage_of
from generator.library.rules.charts import charts_named, charts_of
from generator.library.settings import Settings

_LONGEST_STEM = 60


class TablesRequest(DocumentRequest):
    shorthand: ClassVar[str] = "names"
    other_keys: ClassVar[Mapping[str, str]] = {"tables": "names"}

    names: Annotated[
        Listed[Line],
        Option(
            'Tables or topics from "dicepress list tables". Default: all.',
            "NAME",
            label="Only these tables",
            is_argument=True,
        ),
    ] = ()

    def _charts(self, subject: Subject) -> list[Chart]:
        """Those that are named, or else all."""
        charts = charts_of(subject.rule_set.seen_by(self.gm))
        with wrong_usage_of():
            return charts_named(self.names, charts) or list(charts.values())

    def load(self, job: Job, context: JobContext) -> Subject:
        return Subject(rule_set=context.loader.rule_set_with_tables(self.names, self.gm))

    def file_stem(self, job: Job, subject: Subject, context: JobContext) -> str:
        charts = self._charts(subject)
        stem = f"{charts[0].name[:_LONGEST_STEM]}-table" if len(charts) == 1 else "tables"
        return with_game(stem, subject.rule_set.game)

    def printouts(self, subject: Subject, settings: Settings, context: JobContext) -> Iterator[Printout]:
        charts = self._charts(subject)
        if not charts:
            message = f"{subject.rule_set.game.title} has no tables."
            raise NothingToPrint("are no tables", "system", message, 'Give it "rolls", "catalogues" or "tables".')
        document = handout(charts, subject.rule_set, settings.stock, self.gm)
        yield Printout(GM if self.gm else PLAYERS, subject.rule_set.rules.say("Tables"), document)
